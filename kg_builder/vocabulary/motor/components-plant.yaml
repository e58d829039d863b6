# Material handling, structure, building services, engines and mobile plant.
format: 1
concepts:
  - id: component:conveyor
    zh: 输送机
    en: conveyor
    description: A machine that carries material along a path.
    is_a: component:machine
    aliases: [传送机, 运输机, 皮带机, 输送线, 传送线, 皮带线, 滚筒线, 辊道, 刮板机, 排屑机, 排屑器, conveyer, belt conveyor,
      roller conveyor]
  - id: component:screw_conveyor
    zh: 螺旋输送机
    en: screw conveyor
    description: A conveyor with a turning helix.
    is_a: component:conveyor
    aliases: [绞龙, 蛟龙, 螺旋机, auger]
  - id: component:conveyor_belt
    zh: 输送带
    en: conveyor belt
    description: The belt that carries the load.
    is_a: component:belt
    part_of: [component:conveyor]
    aliases: [传送带, 运输带, 传输带, 网带, 提升带, 输送皮带, conveyer belt, mesh belt]
  - id: component:conveyor_chain
    zh: 链排
    en: conveyor chain
    description: A wide chain that carries the load.
    is_a: component:chain
    aliases: [链板, 输送链, 板链, 连排, 练排, slat chain]
  - id: component:roller
    zh: 辊
    en: roller
    description: A turning cylinder that carries or presses material.
    aliases: [辊子, 辊筒, 滚筒, 压辊, 导辊, 胶辊, 轧辊, 滚轮, 导轮, 压轮, 滚轴, 卷筒, roll, drum, nip roll]
  - id: component:idler
    zh: 托辊
    en: idler
    description: A free roller that supports a belt or track.
    is_a: component:roller
    aliases: [托轮, 惰轮, 支重轮, 引导轮, 托链轮, idler roller, return roller, track roller]
  - id: component:scraper
    zh: 清扫器
    en: scraper
    description: A part that scrapes a surface clean.
    part_of: [component:conveyor, component:mixer]
    aliases: [刮板, 刮料板, 毛刷, belt cleaner]
  - id: component:feeder
    zh: 上料机
    en: feeder
    description: A machine that supplies material to a process.
    is_a: component:machine
    aliases: [给料机, 喂料机, 送料机, 加料机, 吸料机, 吸料器, 升料机, 振动盘, 给煤机, hopper loader, vacuum loader]
  - id: component:hopper
    zh: 料斗
    en: hopper
    description: A bin that holds and discharges bulk material.
    aliases: [料仓, 储斗, 漏斗, 斗, 料桶, 料盘, 料筐, 料箱, silo, bin, bunker]
  - id: component:chute
    zh: 溜槽
    en: chute
    description: A channel or opening through which material passes.
    aliases: [下料口, 上料口, 喂料口, 进料口, 出料口, 料道, 收集槽, feed throat]
  - id: component:crane
    zh: 起重机
    en: crane
    description: A machine that lifts and moves loads.
    is_a: component:machine
    aliases: [行车, 天车, 吊车, 航车, 行吊, 龙门吊, 塔吊, 悬臂吊, overhead crane, gantry crane, jib crane]
  - id: component:hoist
    zh: 电动葫芦
    en: hoist
    description: A machine that lifts on a rope or chain.
    is_a: component:machine
    aliases: [葫芦, 电葫芦, 卷扬机, 卷扬, 绞车, 倒链, winch, chain block, chain hoist]
  - id: component:lift
    zh: 升降机
    en: elevator
    description: A platform, car or bucket line that raises loads.
    is_a: component:machine
    aliases: [电梯, 货梯, 升降台, 升降平台, 提升机, 斗提机, 升降器, 扶梯, goods lift, scissor lift, bucket elevator, escalator]
  - id: component:wire_rope
    zh: 钢丝绳
    en: wire rope
    description: A rope of steel strands.
    part_of: [component:crane, component:hoist, component:lift]
    aliases: [钢绳, 钢索, 绳, 绳子, 吊带, 吊索, 钢丝, 铁丝, rope, sling, steel cable]
  - id: component:hook
    zh: 吊钩
    en: hook
    description: A fitting from which a load hangs.
    aliases: [钩, 钩子, 挂钩, 吊环, 吊耳, 挂耳, 卸扣, shackle, eyebolt, eye bolt, lifting lug]
  - id: component:trolley
    zh: 小车
    en: trolley
    description: A small carrier on wheels.
    aliases: [排车, 拍车, 台车, 推车, 小推车, 周转车, 料车, 平车, 芯棒车, 拖车, cart, trailer, bogie]
  - id: component:wheel
    zh: 轮
    en: wheel
    description: A wheel on which something rolls or turns.
    aliases: [轮子, 车轮, 脚轮, 角轮, 万向轮, 轱辘, 行走轮, 轮毂, caster, castor, hub, rim]
  - id: component:guard
    zh: 防护罩
    en: guard
    description: A cover that keeps people from moving parts.
    is_a: component:cover
    aliases: [护罩, 保护罩, 安全罩, 防护网, 护网, 网罩, 护板, 防护板, guarding, safety guard, grille]
  - id: component:dust_cover
    zh: 防尘罩
    en: dust cover
    description: A cover that keeps out dirt or weather.
    is_a: component:cover
    aliases: [防尘盖, 防尘套, 防尘布, 防雨罩, 风琴罩, 伸缩帘, bellows, boot, way cover, rain hood]
  - id: component:frame
    zh: 机架
    en: frame
    description: The structure that carries a machine.
    aliases: [框架, 架子, 架, 机身, 床身, 车架, 车体, 立柱, 横梁, 梁, chassis, structure, beam]
  - id: component:base
    zh: 底座
    en: base
    description: The plate or foundation on which a machine stands.
    aliases: [基础, 基座, 底板, 座, 地基, baseplate, base plate, bedplate, foundation, plinth, skid]
  - id: component:bracket
    zh: 支架
    en: bracket
    description: A part that supports another.
    aliases: [托架, 支座, 支撑, 固定架, 安装座, 吊架, mount, mounting, support, holder, hanger]
  - id: component:plate
    zh: 板
    en: plate
    description: A flat part such as a baffle or liner.
    aliases: [挡板, 压板, 衬板, 隔板, 钢板, 夹板, 挡片, 挡块, baffle, liner, wear plate, stopper]
  - id: component:weld
    zh: 焊缝
    en: weld
    description: A welded joint.
    aliases: [焊口, 焊点, 焊道, weld seam, solder joint]
  - id: component:door
    zh: 门
    en: door
    description: A hinged or sliding closure.
    aliases: [大门, 安全门, 防护门, 柜门, 罐门, 卷帘门, 电动门, 卸料门, 加料门, 闸门, 门帘, gate, hatch, roller door]
  - id: component:hinge
    zh: 合页
    en: hinge
    description: A joint on which a door swings.
    part_of: [component:door, component:cover]
    aliases: [铰链, 合叶, 门轴]
  - id: component:lock
    zh: 锁
    en: lock
    description: A device that holds something shut.
    part_of: [component:door, component:cover]
    aliases: [门锁, 锁扣, 搭扣, 锁具, latch, padlock]
  - id: component:handle
    zh: 手柄
    en: handle
    description: A part gripped to work a mechanism.
    aliases: [把手, 手把, 摇把, 拉手, 手轮, lever, handwheel, hand wheel]
  - id: component:handrail
    zh: 护栏
    en: handrail
    description: A barrier or access way round equipment.
    aliases: [围栏, 栏杆, 扶手, 防护栏, 防护杠, 平台, railing, guardrail, hand rail, fence, walkway, platform]
  - id: component:window
    zh: 玻璃
    en: window
    description: A pane of glass.
    aliases: [窗, 窗户, 视窗, 观察窗, 挡风玻璃, 后视镜, glass, windscreen, windshield, mirror]
  - id: component:lagging
    zh: 保温层
    en: thermal lagging
    description: A layer that keeps heat in.
    aliases: [保温棉, 保温套, 隔热层, 隔热板, lagging, thermal insulation, heat shield, refractory]
  - id: component:chiller
    zh: 冷水机
    en: chiller
    description: A machine that cools water or oil by refrigeration.
    is_a: component:machine
    aliases: [冷水机组, 制冷机, 制冷机组, 冷冻机, 冰水机, 冷油机, 油冷机, 水冷机, 冰机, 冰箱, water chiller, refrigeration unit, freezer]
  - id: component:air_conditioner
    zh: 空调
    en: air conditioner
    description: A unit that cools or treats room air.
    is_a: component:machine
    aliases: [空调机, 空调机组, 风机盘管, 新风机组, 热泵, aircon, air con, a/c, hvac, ahu, air handling unit,
      air conditioning, heat pump, fan coil]
  - id: component:cooling_tower
    zh: 冷却塔
    en: cooling tower
    description: A tower that cools water by evaporation.
    aliases: [凉水塔, 冷水塔, 水塔]
  - id: component:cooling_system
    zh: 冷却系统
    en: cooling system
    description: The parts that carry heat away from a machine.
    aliases: [冷却装置, 水冷系统, 循环水系统, 通风系统, 散热系统, cooling circuit, ventilation system]
  - id: component:heat_exchanger
    zh: 换热器
    en: heat exchanger
    description: A device that passes heat between two fluids.
    aliases: [热交换器, 板换, 板式换热器, exchanger, phe]
  - id: component:cooler
    zh: 冷却器
    en: cooler
    description: A heat exchanger that cools oil, air or water.
    is_a: component:heat_exchanger
    aliases: [油冷器, 空冷器, 水冷器, 中冷器, 冷油器, oil cooler, air cooler, intercooler, aftercooler]
  - id: component:radiator
    zh: 散热器
    en: radiator
    description: A finned exchanger that gives heat to the air.
    is_a: component:heat_exchanger
    aliases: [暖气片, 暖气, rad]
  - id: component:condenser
    zh: 冷凝器
    en: condenser
    description: An exchanger that turns vapour into liquid.
    is_a: component:heat_exchanger
    aliases: [凝汽器, condensor, condenser coil]
  - id: component:evaporator
    zh: 蒸发器
    en: evaporator
    description: An exchanger in which liquid boils off.
    is_a: component:heat_exchanger
    aliases: [表冷器, 盘管, evaporator coil, cooling coil]
  - id: component:refrigerant
    zh: 制冷剂
    en: refrigerant
    description: The working fluid of a cooling circuit.
    aliases: [冷媒, 氟利昂, 雪种, freon, r22, r134a, r410a]
  - id: component:coolant
    zh: 冷却液
    en: coolant
    description: A liquid that carries heat away.
    aliases: [冷却水, 循环水, 冷却剂, 防冻液, 切削液, 乳化液, 导热油, cooling water, antifreeze, cutting fluid, thermal oil]
  - id: component:boiler
    zh: 锅炉
    en: boiler
    description: A plant that raises steam or hot water.
    is_a: component:machine
    aliases: [蒸汽锅炉, 热水锅炉, 蒸汽发生器, 烧水锅, steam generator]
  - id: component:burner
    zh: 燃烧器
    en: burner
    description: A device that burns fuel, with its igniter.
    part_of: [component:boiler, component:furnace, component:oven]
    aliases: [燃烧机, 烧嘴, 点火器, 烤火装置, igniter]
  - id: component:dust_collector
    zh: 除尘器
    en: dust collector
    description: A plant that cleans dust or fumes from air.
    is_a: component:machine
    aliases: [除尘机, 集尘器, 吸尘器, 除尘设备, 废气处理设备, 喷淋塔, baghouse, scrubber, dust extractor]
  - id: component:water_treatment
    zh: 水处理设备
    en: water treatment plant
    description: A plant that purifies water or effluent.
    is_a: component:machine
    aliases: [水处理, 净水设备, 纯水机, 纯水系统, 软水器, 净水器, 污水处理, 污水处理设备, 压滤机, water softener, ro unit, filter press]
  - id: component:fire_system
    zh: 消防系统
    en: fire protection system
    description: Equipment that detects or puts out fire.
    aliases: [灭火器, 消防栓, 消火栓, fire extinguisher, fire suppression, fire system, hydrant]
  - id: component:turbine
    zh: 汽轮机
    en: turbine
    description: A machine turned by steam, gas, water or wind.
    is_a: component:machine
    aliases: [涡轮机, 燃气轮机, 水轮机, 透平, steam turbine, gas turbine, wind turbine]
  - id: component:engine
    zh: 发动机
    en: engine
    description: A machine that makes power by burning fuel.
    is_a: component:machine
    aliases: [柴油机, 汽油机, 内燃机, 引擎, diesel engine, petrol engine, eng]
  - id: component:starter_motor
    zh: 起动机
    en: starter motor
    description: The motor that cranks an engine.
    is_a: component:motor
    part_of: [component:engine]
    aliases: [启动马达, 起动马达, 启动机, cranking motor]
  - id: component:turbocharger
    zh: 涡轮增压器
    en: turbocharger
    description: An exhaust-driven air charger.
    part_of: [component:engine]
    aliases: [增压器, turbo]
  - id: component:injector
    zh: 喷油器
    en: injector
    description: A metering nozzle for fuel or grease.
    part_of: [component:engine, component:lubricator]
    aliases: [喷油嘴, fuel injector]
  - id: component:fuel_pump
    zh: 燃油泵
    en: fuel pump
    description: A pump that delivers fuel.
    is_a: component:pump
    part_of: [component:engine, component:burner]
    aliases: [喷油泵, 柴油泵, 输油泵, injection pump, lift pump]
  - id: component:fuel_filter
    zh: 燃油滤清器
    en: fuel filter
    description: A filter for fuel.
    is_a: component:filter
    part_of: [component:engine, component:burner]
    aliases: [柴滤, 柴油滤芯, 柴油滤清器, diesel filter]
  - id: component:fuel
    zh: 燃油
    en: fuel
    description: A liquid or gas that is burnt for power.
    aliases: [柴油, 汽油, 燃料, 天然气, diesel, petrol, gasoline, fuel oil]
  - id: component:crankshaft
    zh: 曲轴
    en: crankshaft
    description: A shaft that converts between stroke and rotation.
    is_a: component:shaft
    part_of: [component:engine, component:compressor, component:press]
    aliases: [偏心轴, crank shaft]
  - id: component:camshaft
    zh: 凸轮轴
    en: camshaft
    description: A shaft that carries cams.
    is_a: component:shaft
    aliases: [cam shaft]
  - id: component:cylinder_head
    zh: 缸盖
    en: cylinder head
    description: The part that closes the top of a cylinder.
    is_a: component:cover
    part_of: [component:engine, component:compressor]
    aliases: [气缸盖, 缸头, cyl head]
  - id: component:spark_plug
    zh: 火花塞
    en: spark plug
    description: A plug that ignites or preheats the charge.
    part_of: [component:engine]
    aliases: [预热塞, glow plug]
  - id: component:exhaust_system
    zh: 排气系统
    en: exhaust
    description: The path by which spent gas leaves.
    part_of: [component:engine, component:furnace]
    aliases: [排气口, exhaust system]
  - id: component:vehicle_transmission
    zh: 变速箱
    en: transmission
    description: A gearbox with selectable ratios.
    is_a: component:gearbox
    aliases: [变速器, 波箱, 分动箱, transfer case]
  - id: component:final_drive
    zh: 终传动
    en: final drive
    description: The last reduction before a wheel, track or slew ring.
    is_a: component:gearbox
    aliases: [差速器, 驱动桥, 后桥, differential, diff, slew drive, swing drive, travel drive]
  - id: component:vehicle
    zh: 车辆
    en: vehicle
    description: A self-propelled carrier.
    is_a: component:machine
    aliases: [车, 卡车, 货车, 汽车, 电动车, 电瓶车, 自卸车, truck, haul truck, dump truck, agv]
  - id: component:forklift
    zh: 叉车
    en: forklift
    description: A truck that lifts pallets.
    is_a: component:vehicle
    aliases: [堆高车, 地牛, 液压车, 搬运车, fork lift, fork truck, pallet jack, pallet truck, flt]
  - id: component:excavator
    zh: 挖掘机
    en: excavator
    description: A machine that digs with a bucket on a boom.
    is_a: component:vehicle
    aliases: [挖机, 钩机, 电铲, digger, shovel, backhoe]
  - id: component:loader
    zh: 装载机
    en: loader
    description: A machine that scoops or pushes earth.
    is_a: component:vehicle
    aliases: [铲车, 推土机, 平地机, wheel loader, dozer, bulldozer, grader]
  - id: component:bucket
    zh: 铲斗
    en: bucket
    description: The scoop of a digging or loading machine.
    part_of: [component:excavator, component:loader]
    aliases: [挖斗, 抓斗, grab]
  - id: component:boom
    zh: 动臂
    en: boom
    description: An arm that carries a tool or load.
    part_of: [component:excavator, component:crane, component:robot]
    aliases: [大臂, 小臂, 斗杆, 吊臂, 臂, arm, jib, dipper, stick, mast]
  - id: component:track
    zh: 履带
    en: track
    description: The endless tread of a crawler.
    part_of: [component:excavator, component:loader]
    aliases: [履带板, 底盘, crawler track, track shoe, track pad, undercarriage]
  - id: component:tyre
    zh: 轮胎
    en: tyre
    description: The rubber tread of a wheel.
    part_of: [component:vehicle]
    aliases: [车胎, 内胎, 外胎, tire]
  - id: component:cab
    zh: 驾驶室
    en: cab
    description: The operator's compartment.
    part_of: [component:vehicle, component:crane]
    aliases: [司机室, 操作室, cabin]
  - id: component:seat
    zh: 座椅
    en: seat
    description: The operator's seat, with its restraint.
    aliases: [座位, 椅子, 安全带, seat belt, seatbelt]
  - id: component:wiper
    zh: 雨刮器
    en: wiper
    description: An arm that clears a windscreen.
    part_of: [component:cab]
    aliases: [雨刷, 雨刮, wiper blade]
  - id: component:steering
    zh: 转向系统
    en: steering
    description: The mechanism that steers a vehicle.
    part_of: [component:vehicle]
    aliases: [转向器, 方向盘, 方向机, steering wheel, steering system]
  - id: component:stairs
    zh: 楼梯
    en: stairs
    description: Steps or a ladder that give access to plant.
    aliases: [stair, ladder, steps, step, tread, 梯子, 爬梯, 踏步]
  - id: component:hitch
    zh: 挂接装置
    en: hitch
    description: A coupler between a machine and its tool or trailer.
  - id: component:breaker_hammer
    zh: 破碎锤
    en: rock breaker
    description: A hydraulic hammer carried on a boom.
  - id: component:electrode
    zh: 电极
    en: electrode
    description: A conductor through which current enters a process.
  - id: component:grinding_head
    zh: 磨头
    en: grinding head
    description: The wheel spindle unit of a grinder.
  - id: component:support
    zh: 支承
    en: bearing support
    description: The point at which a shaft or screw is carried.
  - id: component:tool_pocket
    zh: 刀套
    en: tool pocket
    description: A holder for one tool in a magazine.
    aliases: [刀夹]
  - id: component:headstock
    zh: 主轴箱
    en: headstock
    description: The housing and gearing of a machine tool's spindle.
    aliases: [床头箱]
  - id: component:gib
    zh: 镶条
    en: gib
    description: A tapered strip that sets the play of a slide.
  - id: component:workpiece
    zh: 工件
    en: workpiece
    description: The thing being made or machined.
  - id: component:cable_shield
    zh: 屏蔽层
    en: cable screen
    description: The earthed layer that keeps interference out of a cable.
  - id: component:torque_converter
    zh: 变矩器
    en: torque converter
    description: A fluid drive between an engine and its transmission.
