# Material handling, structure, building services, engines and mobile plant.
format: 1
concepts:
  - id: component:conveyor
    zh: 输送机
    en: conveyor
    description: A machine that carries material along a path.
    is_a: component:machine
    aliases: [传送机, 运输机, 皮带机, 输送线, 传送线, 皮带线, 滚筒线, 辊道, 刮板机, 排屑机, 排屑器, conveyer, belt conveyor, roller conveyor, conv,
      cnv, convyor, conveyour, convayor, convare, converyor, coveyor, belt system, bhs, baggage system,
      baggage handling system, 皮带输送机, 胶带机, 带式输送机, drag conveyor, chain conveyor, apron conveyor, tripper, 卸料小车,
      air slide, 斜槽, redler, dpc, tripper car, cane carrier, rake carrier, intermediate carrier, afc, 转载机, 拉链机, 链斗机,
      板链机, 捞渣机, 输渣机, 前溜, 后溜, 前部溜子, 后部溜子, 管带机, 埋刮板, 链板机, 冷床, 步进梁, 猴车, 架空乘人装置, airslide, cooling bed, roller table,
      run out table, runout table, 二运, 运输线, stacker conveyor, overland, konveyor, conveyer system, transportador,
      convyer, canveyor, belcon, belt con, beltconveyor, scraper conveyor, scraper chain conveyor, belt machine,
      scrap band, conveyor band, transport band, cake breaker conveyor, roller way, en masse, submerged scraper,
      walking beam, log deck, log haul, grasshopper, bagasse carrier, inter carrier, intercarrier, olbc, sorter,
      gapper, roller bed, roller deck, moving floor, walking floor, deslagger, slag remover, 废料线, 物流线, 振槽, 排削器,
      链道, 分拣线, 板链线]
  - id: component:screw_conveyor
    zh: 螺旋输送机
    en: screw conveyor
    description: A conveyor with a turning helix.
    is_a: component:conveyor
    aliases: [绞龙, 蛟龙, 螺旋机, auger, flighting, sand screw, worm screw, discharge screw, conveyor screw, ash screw,
      screw flight, 搅笼, archimedes screw, chip screw, dosing screw, snec, helezon, sinfin, grit screw,
      decanter scroll, coal screw, lime screw, cement screw, fuel screw, dust screw, sludge screw, bark screw,
      sugar screw, salt screw, spillage screw, reclaim screw, extractor screw, extraction screw, vertical screw,
      incline screw, inclined screw, transfer screw, metering screw, collecting screw, reject screw,
      return screw, cross screw, dewatering screw, bentonite screw, screw trough, 绞刀, 螺旋绞刀, kiln feed screw,
      meal screw, powder screw, flour screw, cake screw, screenings screw, fines screw, transport screw,
      transport worm, conveying screw]
  - id: component:conveyor_belt
    zh: 输送带
    en: conveyor belt
    description: The belt that carries the load.
    is_a: component:belt
    part_of: [component:conveyor]
    aliases: [传送带, 运输带, 传输带, 网带, 提升带, 输送皮带, conveyer belt, mesh belt, conv belt, belt top cover,
      belt bottom cover, belt carcass, steel cord, belting conveyor, 带芯, tapete, steel band, belt cover rubber,
      belt cord, belt ply, conveyor tape]
  - id: component:conveyor_chain
    zh: 链排
    en: conveyor chain
    description: A wide chain that carries the load.
    is_a: component:chain
    aliases: [链板, 输送链, 板链, 连排, 练排, slat chain, 圆环链, 大链, 底链, drag chain, apron chain, table top chain,
      tabletop chain]
  - id: component:roller
    zh: 辊
    en: roller
    description: A turning cylinder that carries or presses material.
    aliases: [辊子, 辊筒, 滚筒, 压辊, 导辊, 胶辊, 轧辊, 滚轮, 导轮, 压轮, 滚轴, 卷筒, roll, drum, nip roll, 辊面, 辊轴, 磨辊, roler, rollar,
      roller bar, brush bar, brush roll, beater bar, cots, cot, doffer, 挡轮, 卷纸缸, dancer, mdr, 辊体, workroll,
      back up roll, backup roll, rollor, rolar, rodillo, rolete, dryer can, reel spool, drying cylinder, yankee,
      罗拉, 行辘]
  - id: component:idler
    zh: 托辊
    en: idler
    description: A free roller that supports a belt or track.
    is_a: component:roller
    aliases: [托轮, 惰轮, idler roller, return roller, carry idler, carrying idler, return idler, impact idler,
      trough idler, troughing idler, carrying roller, impact roller, training idler, idlers set, idlar, idller,
      trough roller, troughing roller, carry roller, roller carry, roller return, roller impact, wing roller,
      centre roller, center roller, self aligning roller, tracking roller, training roller, side guide roller,
      garland, polin, roller idler, roller carrying, carrier idler, roller trough, roller training, roller guide belt,
      idler carry, steering idler, self aligning idler, transition idler, v return, polines, trough set,
      trougher]
  - id: component:scraper
    zh: 清扫器
    en: scraper
    description: A part that scrapes a surface clean.
    part_of: [component:conveyor, component:mixer]
    aliases: [刮板, 刮料板, 毛刷, belt cleaner, scrapper, belt scraper, scraper blade, belt scrapper, v plough, v-plough,
      刮泥板, primary cleaner, secondary cleaner, tertiary cleaner, scraper tips, scraper tip, cleaner blade, v plow,
      v-plow, belt plough, return plough, v cleaner, v-cleaner, skimmer arm, skimmer, rubber cleaner, cleaner belt,
      scraper belt, skraper, scrapar, raspador, rubber scraper, scraper rubber, blade scraper, blade cleaner,
      belt cleanner, primary scrapper, belt wiper, cleaner primary, cleaner secondary, scraper bar, racleur,
      jamb cleaner, door cleaner, scraper bridge, half bridge]
  - id: component:feeder
    zh: 上料机
    en: feeder
    description: A machine that supplies material to a process.
    is_a: component:machine
    aliases: [给料机, 喂料机, 送料机, 加料机, 吸料机, 吸料器, 升料机, 振动盘, 给煤机, hopper loader, vacuum loader, apron feeder, belt feeder,
      vibro feeder, vibrating feeder, rotary feeder, rotary airlock, 给粉机, 卸料器, 星型卸料器, fedder, ral, rotary valve,
      valve rotary, rotary air lock, rotor scale, 转子秤, 板喂机, 回转下料器, 分格轮, scraper feeder, silo unloader, wire feeder,
      weighfeeder, weigh feeder, air lock, batch charger, vgf, vibrofeeder, w/f, rav, star valve, rotary lock,
      poldos, pfister, schenck, tube feeder, wobbler feeder, 板喂, 给料器, 喂料器, dosifier]
  - id: component:hopper
    zh: 料斗
    en: hopper
    description: A bin that holds and discharges bulk material.
    aliases: [料仓, 储斗, 漏斗, 斗, 料桶, 料盘, 料筐, 料箱, silo, bin, bunker, 煤仓, 煤斗, 原煤仓, 煤粉仓, 灰斗, 灰库,
      矿仓, hoper, surge bin, 渣仓, 称重仓, 均化库, 水泥库, 生料库, 熟料库, 粉仓, 储仓, 缓冲仓, tolva, hooper, hoppar, hoppper]
  - id: component:chute
    zh: 溜槽
    en: chute
    description: A channel or opening through which material passes.
    aliases: [下料口, 上料口, 喂料口, 进料口, 出料口, 料道, 收集槽, feed throat, shute, chut, 落煤管, 落料管, 下料管, 落煤筒, 下料溜子, transfer chute,
      unloading spout, loading spout, underpan, under pan, feed box, feedbox, rock box, rockbox, dead box,
      discharge lip, turnhead, chute wall, 筛下漏斗, 溜管, 入料箱, 溜煤眼, 落煤斗, 溜筒, 伸缩头, chutte, cute transfer, chut discharge,
      排屑槽, goulotte, loadout spout, telescopic spout, feed boot, transfer point, 滑槽]
  - id: component:crane
    zh: 起重机
    en: crane
    description: A machine that lifts and moves loads.
    is_a: component:machine
    aliases: [行车, 天车, 吊车, 航车, 行吊, 龙门吊, 塔吊, 悬臂吊, overhead crane, gantry crane, jib crane, crain, carne,
      eot, eot crane, cran, davit, palfinger, hiab, 桥机, 门机, 桥式起重机, rtg, rmg crane, sts crane, quay crane,
      quayside crane, harbour crane, harbor crane, container crane, portal crane, level luffing crane, grua,
      cane unloader, mhc]
  - id: component:hoist
    zh: 电动葫芦
    en: hoist
    description: A machine that lifts on a rope or chain.
    is_a: component:machine
    aliases: [葫芦, 电葫芦, 卷扬机, 卷扬, 绞车, 倒链, winch, chain block, chain hoist, main host, aux hoist, 起升机构,
      主钩, 副钩, 导链, ceiling lift, come along, 启闭机, monorail, 单轨吊, tugger, hoise, hosit, wire rope hoist,
      table lifter, cage winder, mine winder, scraper winch, palan, windlass, chain pulley block, bin lifter]
  - id: component:lift
    zh: 升降机
    en: elevator
    description: A platform, car or bucket line that raises loads.
    is_a: component:machine
    aliases: [电梯, 货梯, 升降台, 升降平台, 提升机, 升降器, 扶梯, goods lift, scissor lift,
      escalator, 客梯, 自动扶梯, 轿厢, man lift, manlift, boom lift, ewp, cherry picker, travelator, moving walkway,
      moving walk, lift car, dock leveller, dock leveler, elevater, esclator, escalater, 直梯, 传菜梯, 医梯]
  - id: component:wire_rope
    zh: 钢丝绳
    en: wire rope
    description: A rope of steel strands.
    part_of: [component:crane, component:hoist, component:lift]
    aliases: [钢绳, 钢索, 绳, 绳子, 吊带, 吊索, 钢丝, 铁丝, rope, sling, steel cable, guy wire, guy rope, stay wire, tow line,
      wire sling, seling, wirerope, wire rop, hoist wire, boom wire, hoisting wire, luffing wire, closing wire,
      holding wire, trolley wire rope, fall arrest line, winch cable, take up cable, takeup cable,
      counterweight cable, lift wire, lifting wire, puller cable, drill line]
  - id: component:hook
    zh: 吊钩
    en: hook
    description: A fitting from which a load hangs.
    aliases: [钩, 钩子, 挂钩, 吊环, 吊耳, 挂耳, eyebolt, eye bolt, lifting lug, lifting eye, hook block]
  - id: component:trolley
    zh: 小车
    en: trolley
    description: A small carrier on wheels.
    aliases: [排车, 拍车, 台车, 推车, 小推车, 周转车, 料车, 平车, 芯棒车, 拖车, cart, trailer, bogie, trolly, trolli,
      troly, coil car, transfer car, ladle car, scrap car, troli, trolly car, kiln car, pallet car, grate car,
      end carriage, tundish car, charge car, charging car, larry car, quench car, quenching car, torpedo car,
      slag car, hot car, 钢包车, 中间包车]
  - id: component:wheel
    zh: 轮
    en: wheel
    description: A wheel on which something rolls or turns.
    aliases: [轮子, 车轮, 脚轮, 角轮, 万向轮, 轱辘, 行走轮, 轮毂, caster, castor, hub, rim, 轮缘, starwheel, star wheel, weel,
      whell, roda, rueda, 轮对, 轮组]
  - id: component:guard
    zh: 防护罩
    en: guard
    description: A cover that keeps people from moving parts.
    is_a: component:cover
    aliases: [护罩, 保护罩, 安全罩, 防护网, 护网, 网罩, 护板, 防护板, guarding, safety guard, grille, safety fence,
      mesh guard, gaurd, guad, belly plate, belly guard, belly pan]
  - id: component:dust_cover
    zh: 防尘罩
    en: dust cover
    description: A cover that keeps out dirt or weather.
    is_a: component:cover
    aliases: [防尘盖, 防尘套, 防尘布, 防雨罩, 风琴罩, 伸缩帘, way cover, rain hood, rubber boot, dust boot,
      cv boot, protective boot, way bellows, axis bellows, dust bellows, protective bellows, rod bellows,
      bellows cover]
  - id: component:frame
    zh: 机架
    en: frame
    description: The structure that carries a machine.
    aliases: [框架, 架子, 架, 机身, 床身, 车架, 车体, 立柱, 横梁, 梁, chassis, structure, beam, column, gantry, truss,
      girder, stanchion, 钢结构, 桁架, 主梁, main frame, mainframe, car body, carbody, stringer, stringers, brace,
      bracing, cross brace, boom forestay, forestay, gusset, trestle, pedestal, 斜撑, stiffener, stiffner, 龙门架,
      bunton]
  - id: component:base
    zh: 底座
    en: base
    description: The plate or foundation on which a machine stands.
    aliases: [基础, 基座, 底板, 座, 地基, baseplate, base plate, bedplate, foundation, plinth, skid, grout, grouting,
      灌浆层, 二次灌浆层, 台板, soleplate, sole plate, duckfoot, duck foot]
  - id: component:bracket
    zh: 支架
    en: bracket
    description: A part that supports another.
    aliases: [托架, 支座, 支撑, 固定架, 安装座, 吊架, mount, mounting, support, holder, hanger, pipe shoe, pipe rack, braket,
      breket, brecket, soporte]
  - id: component:plate
    zh: 板
    en: plate
    description: A flat part such as a baffle or liner.
    aliases: [挡板, 压板, 隔板, 钢板, 夹板, 挡片, 挡块, baffle, stopper, 铜片, grating, chequer plate, checker plate, deflector,
      deflector plate, bulkhead, baffling]
  - id: component:weld
    zh: 焊缝
    en: weld
    description: A welded joint.
    aliases: [焊口, 焊点, 焊道, weld seam, solder joint]
  - id: component:door
    zh: 门
    en: door
    description: A hinged or sliding closure.
    aliases: [大门, 安全门, 防护门, 柜门, 罐门, 卷帘门, 卸料门, 加料门, 闸门, 门帘, gate, hatch, roller door, roll up door, rollup door,
      shutter, rolling shutter, overhead door, boom gate, barrier, turnstile, 道闸, pintu, 门扇]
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
    aliases: [门锁, 锁扣, 搭扣, 锁具, latch, padlock, deadbolt, dead bolt, lockset, maglock, mag lock, strike, striker,
      door strike, panic bar, push bar, crash bar, lock cylinder, lock core, 锁芯]
  - id: component:handle
    zh: 手柄
    en: handle
    description: A part gripped to work a mechanism.
    aliases: [把手, 手把, 摇把, 拉手, 手轮, lever, handwheel, hand wheel, door knob, doorknob, valve wheel]
  - id: component:handrail
    zh: 护栏
    en: handrail
    description: A barrier or access way round equipment.
    aliases: [栏杆, 扶手, 防护栏, 防护杠, railing, guardrail, hand rail, kickplate, kick plate, toe board, toeboard,
      hand railing, handrill, hendrail]
  - id: component:window
    zh: 玻璃
    en: window
    description: A pane of glass.
    aliases: [窗, 窗户, 视窗, 观察窗, 挡风玻璃, glass, windscreen, windshield]
  - id: component:lagging
    zh: 保温层
    en: thermal lagging
    description: A layer that keeps heat in.
    aliases: [保温棉, 保温套, 隔热层, 隔热板, lagging, thermal insulation, heat shield, 保温, insulation blanket,
      insulation jacket, pipe insulation, duct insulation, exhaust blanket, thermal blanket]
  - id: component:chiller
    zh: 冷水机
    en: chiller
    description: A machine that cools water or oil by refrigeration.
    is_a: component:machine
    aliases: [冷水机组, 制冷机, 制冷机组, 冷冻机, 冰水机, 冷油机, 油冷机, 水冷机, 冰机, 冰箱, water chiller,
      refrigeration unit, freezer, chiller system, chiller plant, chiler, chillar, fridge, refrigerator, cold room,
      walk in cooler, 冷库, 冷柜, cooling unit, chilling plant, chilling unit, 油冷却机, fridge plant]
  - id: component:air_conditioner
    zh: 空调
    en: air conditioner
    description: A unit that cools or treats room air.
    is_a: component:machine
    aliases: [空调机, 空调机组, 风机盘管, 新风机组, 热泵, aircon, air con, a/c, hvac, ahu, air handling unit,
      air conditioning, heat pump, fan coil, ac unit, a/c unit, a.c, a.c., air handler, air handeler, a.h, rtu,
      rooftop unit, roof top unit, package unit, mini split, minisplit, split unit, split ac, ductless ac, air cond,
      air condition, airconditioner, air-con, air-conditioner, fcu, fan coil unit, crac, crac unit, pca unit, mau,
      ac system, 精密空调, 空调箱, 空调系统, airhandler, fahu, erv, hrv, vrf, vrv, ptac, 多联机, split system, acu,
      split a/c, crah, pau, mvhr, panel ac, room ac, cabin ac, cab ac, window ac, office ac,
      inverter air conditioner, inverter ac, split type unit, package ac, cassette ac, substation ac, mcc ac,
      shelter ac, container ac]
  - id: component:cooling_tower
    zh: 冷却塔
    en: cooling tower
    description: A tower that cools water by evaporation.
    aliases: [凉水塔, 冷水塔, 水塔, coolingtower]
  - id: component:cooling_system
    zh: 冷却系统
    en: cooling system
    description: The parts that carry heat away from a machine.
    aliases: [冷却装置, 水冷系统, 循环水系统, 通风系统, 散热系统, cooling circuit, ventilation system, 风冷系统, 水冷,
      冷却水系统, coolant system, cooling water system]
  - id: component:heat_exchanger
    zh: 换热器
    en: heat exchanger
    description: A device that passes heat between two fluids.
    aliases: [热交换器, 板换, 板式换热器, exchanger, phe, hx, heat exch, heatexchanger, tube bundle, 管束, heating coil,
      hot water coil, steam coil, reheat coil, heater core, preheat coil, 再沸器, 冷渣器, 空冷岛, preheater, pre-heater,
      预热器, attemperator, desuperheater, vaporizer, vaporiser, reboiler, recuperator, chiller coil, economiser coil,
      cooling water coil, frost coil, limpet coil, tube sheet, tubesheet, 减温器, 管板, cooler coil, hex,
      heating battery, calandria, ggh, htst]
  - id: component:cooler
    zh: 冷却器
    en: cooler
    description: A heat exchanger that cools oil, air or water.
    is_a: component:heat_exchanger
    aliases: [油冷器, 空冷器, 水冷器, 中冷器, 冷油器, oil cooler, air cooler, intercooler, aftercooler, 冷却盘管]
  - id: component:radiator
    zh: 散热器
    en: radiator
    description: A finned exchanger that gives heat to the air.
    is_a: component:heat_exchanger
    aliases: [暖气片, 暖气, rad, rad core, radiator core, radiater, raditor]
  - id: component:condenser
    zh: 冷凝器
    en: condenser
    description: An exchanger that turns vapour into liquid.
    is_a: component:heat_exchanger
    aliases: [凝汽器, condensor, condenser coil, steam condenser, surface condenser]
  - id: component:evaporator
    zh: 蒸发器
    en: evaporator
    description: An exchanger in which liquid boils off.
    is_a: component:heat_exchanger
    aliases: [表冷器, 盘管, evaporator coil, cooling coil, chilled water coil, chw coil, evap coil, evap, ahu coil,
      effet, atfd]
  - id: component:refrigerant
    zh: 制冷剂
    en: refrigerant
    description: The working fluid of a cooling circuit.
    aliases: [冷媒, 氟利昂, 雪种, freon, r22, r134a, r410a]
  - id: component:coolant
    zh: 冷却液
    en: coolant
    description: A liquid that carries heat away.
    aliases: [冷却水, 循环水, 冷却剂, 防冻液, 切削液, 乳化液, 导热油, cooling water, antifreeze, cutting fluid,
      thermal oil, 工作液, cooler water, jacket water]
  - id: component:boiler
    zh: 锅炉
    en: boiler
    description: A plant that raises steam or hot water.
    is_a: component:machine
    aliases: [蒸汽锅炉, 热水锅炉, 蒸汽发生器, 烧水锅, steam generator, boiler plant, boiler system, hrsg, 余热锅炉,
      steam gen, blr, whb, whrb]
  - id: component:burner
    zh: 燃烧器
    en: burner
    description: A device that burns fuel, with its igniter.
    part_of: [component:boiler, component:furnace, component:oven]
    aliases: [燃烧机, 烧嘴, 点火器, 烤火装置, igniter, pilot burner, ignitor, ignition electrode, 油枪, 喷煤管, 煤枪,
      点火枪, gas train, oil gun, hfo gun, igniter rod, flare pilot, ignition rod, spark rod, ignitor rod]
  - id: component:dust_collector
    zh: 除尘器
    en: dust collector
    description: A plant that cleans dust or fumes from air.
    is_a: component:machine
    aliases: [除尘机, 集尘器, 除尘设备, 废气处理设备, 喷淋塔, baghouse, scrubber, dust extractor, esp, precipitator, 电除尘, 电除尘器, 布袋除尘器,
      收尘器, fume extractor, dust suppression, mist collector, dust catcher, 袋收尘, 布袋收尘, 湿电, dust plant, bag house,
      electrofilter, 电收尘, 收尘, fume collector, wesp, de system, dedusting system, dust system, multiclone,
      multicyclone, 电捕焦油器]
  - id: component:water_treatment
    zh: 水处理设备
    en: water treatment plant
    description: A plant that purifies water or effluent.
    is_a: component:machine
    aliases: [水处理, 净水设备, 纯水机, 纯水系统, 软水器, 净水器, 污水处理, 污水处理设备, 压滤机, water softener,
      ro unit, filter press, softener, daf, ro plant, ro skid, ro train, dm plant, belt press, uv unit, uv bank, 气浮机,
      叠螺机, 混床, 阳床, 阴床, 板框, 陶瓷过滤机, 过滤机, 反渗透, 超滤, ozonator, 臭氧发生器, clariflocculator, water maker, demin plant,
      mixed bed, fresh water generator, ozone generator]
  - id: component:fire_system
    zh: 消防系统
    en: fire protection system
    description: Equipment that detects or puts out fire.
    aliases: [灭火器, 消防栓, 消火栓, fire extinguisher, fire suppression, fire system, hydrant, sprinkler system,
      fire sprinkler system, fire supression, fire supp, deluge, hose reel, extinguisher, afff, fire suppression system,
      fire suspression, fire monitor, firewater monitor, fire main, fire ring main, 消防炮, foam monitor]
  - id: component:turbine
    zh: 汽轮机
    en: turbine
    description: A machine turned by steam, gas, water or wind.
    is_a: component:machine
    aliases: [涡轮机, 燃气轮机, 水轮机, 透平, steam turbine, gas turbine, wind turbine, gtg]
  - id: component:engine
    zh: 发动机
    en: engine
    description: A machine that makes power by burning fuel.
    is_a: component:machine
    aliases: [柴油机, 汽油机, 内燃机, 引擎, diesel engine, petrol engine, eng, enginee, engin, engne, engine assembly, enjin,
      engien, starting diesel]
  - id: component:starter_motor
    zh: 起动机
    en: starter motor
    description: The motor that cranks an engine.
    is_a: component:motor
    part_of: [component:engine]
    aliases: [启动马达, 起动马达, 启动机, cranking motor, bendix, self starter]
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
    aliases: [喷油泵, 柴油泵, 输油泵, fuel lift pump, fuel injection pump, diesel injection pump]
  - id: component:fuel_filter
    zh: 燃油滤清器
    en: fuel filter
    description: A filter for fuel.
    is_a: component:filter
    part_of: [component:engine, component:burner]
    aliases: [柴滤, 柴油滤芯, 柴油滤清器, diesel filter, filter solar]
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
    aliases: [排气口, exhaust system, exhaust manifold, exhaust stack, 排气歧管]
  - id: component:vehicle_transmission
    zh: 变速箱
    en: transmission
    description: A gearbox with selectable ratios.
    is_a: component:gearbox
    aliases: [变速器, 波箱, 分动箱, transfer case, trans, tranny]
  - id: component:final_drive
    zh: 终传动
    en: final drive
    description: The last reduction before a wheel, track or slew ring.
    is_a: component:gearbox
    aliases: [travel drive, finaldrive, f/drive, travel gearbox, travel reduction, travel device, 行走减速机,
      hub reduction]
  - id: component:vehicle
    zh: 车辆
    en: vehicle
    description: A self-propelled carrier.
    is_a: component:machine
    aliases: [车, 卡车, 货车, 汽车, 电动车, 电瓶车, 自卸车, truck, haul truck, dump truck, agv, van, minivan, ute, bus,
      pickup truck, sweeper, street sweeper, tractor, tug, golf cart, locomotive, 机车, wagon, 车皮, dumper, tipper,
      prime mover, straddle carrier, reach stacker, bogger, shuttle car, ram car, dolly car, 矿卡, light vehicle,
      watercart, water cart, water truck, light truck, motor vehicle, loco, shunter, mine car, hostler,
      personnel carrier]
  - id: component:forklift
    zh: 叉车
    en: forklift
    description: A truck that lifts pallets.
    is_a: component:vehicle
    aliases: [堆高车, 地牛, 液压车, 搬运车, fork lift, fork truck, pallet jack, pallet truck, flt, bopt, order picker,
      empty handler, telehandler, 电叉, 柴油叉]
  - id: component:excavator
    zh: 挖掘机
    en: excavator
    description: A machine that digs with a bucket on a boom.
    is_a: component:vehicle
    aliases: [挖机, 钩机, 电铲, digger, shovel, backhoe, exca, excavater, face shovel, dragline, bwe, mini ex]
  - id: component:loader
    zh: 装载机
    en: loader
    description: A machine that scoops or pushes earth.
    is_a: component:vehicle
    aliases: [铲车, 推土机, 平地机, wheel loader, dozer, bulldozer, grader, payloader, front end loader, fel,
      skid steer, bobcat, lhd, motor grader]
  - id: component:bucket
    zh: 铲斗
    en: bucket
    description: The scoop of a digging or loading machine.
    part_of: [component:excavator, component:loader]
    aliases: [挖斗, bkt, buckt, dipper bucket, elevator cup, elevator cups, 畚斗]
  - id: component:boom
    zh: 动臂
    en: boom
    description: An arm that carries a tool or load.
    part_of: [component:excavator, component:crane, component:robot]
    aliases: [大臂, 吊臂, jib]
  - id: component:track
    zh: 履带
    en: track
    description: The endless tread of a crawler.
    part_of: [component:undercarriage]
    aliases: [crawler track, crawler, track chain, track group, track link, 链轨]
  - id: component:tyre
    zh: 轮胎
    en: tyre
    description: The rubber tread of a wheel.
    part_of: [component:vehicle]
    aliases: [车胎, 内胎, 外胎, tire, tayar, tyers, inner tube, tyer, tayer, llanta, pneu]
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
    aliases: [座位, 椅子, 安全带, seat belt, seatbelt, chair, chairs, bench, arm rest, armrest, seat belt buckle]
  - id: component:wiper
    zh: 雨刮器
    en: wiper
    description: An arm that clears a windscreen.
    part_of: [component:cab]
    aliases: [雨刷, 雨刮, wiper blade, window washer, windscreen washer, windshield washer]
  - id: component:steering
    zh: 转向系统
    en: steering
    description: The mechanism that steers a vehicle.
    part_of: [component:vehicle]
    aliases: [转向器, 方向盘, 方向机, steering wheel, steering system, orbitrol, steering gear]
  - id: component:stairs
    zh: 楼梯
    en: stairs
    description: Steps or a ladder that give access to plant.
    aliases: [stair, ladder, steps, step, tread, 梯子, 爬梯, 踏步, access ladder, stairway, staircase, stairwell, rung,
      梯级]
  - id: component:hitch
    zh: 挂接装置
    en: hitch
    description: A coupler between a machine and its tool or trailer.
    aliases: [artic, articulation]
  - id: component:breaker_hammer
    zh: 破碎锤
    en: rock breaker
    description: A hydraulic hammer carried on a boom.
    aliases: [rockbreaker, hydraulic hammer, pecker, hydraulic breaker]
  - id: component:electrode
    zh: 电极
    en: electrode
    description: A conductor through which current enters a process.
    aliases: [极板, 极线, 阴极线, 阳极板, 芒刺线, cathode, emitting wire, discharge wire, weld tip, welding tip]
  - id: component:grinding_head
    zh: 磨头
    en: grinding head
    description: The wheel spindle unit of a grinder.
    aliases: [grinding stone, 砂轮架]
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
    aliases: [床头箱, 主轴箱变档, 主轴箱变挡]
  - id: component:gib
    zh: 镶条
    en: gib
    description: A tapered strip that sets the play of a slide.
    aliases: [塞铁, 斜铁]
  - id: component:workpiece
    zh: 工件
    en: workpiece
    description: The thing being made or machined.
  - id: component:cable_shield
    zh: 屏蔽层
    en: cable screen
    description: The earthed layer that keeps interference out of a cable.
    aliases: [cable shield, 屏蔽网]
  - id: component:torque_converter
    zh: 变矩器
    en: torque converter
    description: A fluid drive between an engine and its transmission.
  - id: component:carousel
    zh: 行李转盘
    en: carousel
    description: A closed-loop conveyor.
    is_a: component:conveyor
    aliases: [carrousel, carosel, carousal, baggage claim, bag claim, make up unit, makeup unit, claim unit]
  - id: component:diverter
    zh: 分流器
    en: diverter
    description: A gate, plough or arm that sends material another way.
    part_of: [component:conveyor]
    aliases: [divertor, pusher, plough, plow, flap gate, flop gate, diverter gate, 犁煤器, 犁式卸料器, 三通挡板, 翻板,
      分料器, vertisorter, pop up transfer, two way gate, divert gate, kicker, trouser leg, upender, downender,
      flopper gate, divert, swivel wheel diverter]
  - id: component:conveyor_pulley
    zh: 输送机滚筒
    en: conveyor pulley
    description: A drum around which a conveyor belt turns.
    is_a: component:pulley
    part_of: [component:conveyor]
    aliases: [head pulley, tail pulley, bend pulley, snub pulley, take up pulley, take-up pulley, head drum, tail drum,
      drive drum, 改向滚筒, 传动滚筒, 驱动滚筒, 头部滚筒, 尾部滚筒, 头轮, 尾轮, boot pulley, he pulley, pulley head,
      pulley tail, pulley bend, pulley snub, pulley take up, takeup pulley, gtu pulley, wing pulley, discharge pulley,
      机头滚筒, 机尾滚筒, 卸载滚筒, 增面滚筒, 张紧滚筒, pulley drive, drive pulley, pulley drum, drum pulley, tension pulley,
      counterweight pulley, pulley counterweight, end pulley, return pulley, snap pulley, band pulley,
      tail pully, head pully, drum head, return drum, drum of return, tension drum, snub drum, tail end pulley]
  - id: component:pulley_lagging
    zh: 包胶
    en: pulley lagging
    description: The rubber or ceramic facing of a conveyor pulley.
    part_of: [component:pulley]
    aliases: [drum lagging, rubber lagging, ceramic lagging, 胶面, lagging pulley, rubber lagging pulley,
      lagging drum, lagging rubber]
  - id: component:belt_splice
    zh: 皮带接头
    en: belt splice
    description: The joint that closes a conveyor belt.
    is_a: component:belt
    part_of: [component:conveyor]
    aliases: [belt joint, belt lacing, belt clip, belt fastener, 皮带扣, 硫化接头, 胶带接头, 皮带接口, joint belt,
      clip joint, mechanical splice, splicing belt, super screw, flexco, 皮带卡子, belt splicing, splice joint,
      vulcanized joint, vulcanised joint, hot joint, cold joint, hot splice, cold splice, belt patch,
      splice belt, sambungan belt, belt join, belt jointing, belt vulcanizing joint, empalme]
  - id: component:skirt
    zh: 裙板
    en: skirt
    description: A strip that keeps material on a belt at a loading point.
    part_of: [component:conveyor]
    aliases: [skirt rubber, skirting, skirt board, skirtboard, skirting rubber, side skirt, rubber skirt, 导料槽, 挡皮,
      挡煤皮, 防溢裙板, skirt seal, spill plate, skirt plate, rubber skirting, skirt board rubber, rubber skirtboard,
      skert, skrit, side rubber, side seal rubber, guardera]
  - id: component:impact_bed
    zh: 缓冲床
    en: impact bed
    description: Bars that support a belt where material lands.
    part_of: [component:conveyor]
    aliases: [impact bar, impact table, slider bed, 缓冲条, impact bed bar]
  - id: component:slat
    zh: 板条
    en: slat
    description: One plate of a slat or apron conveyor.
    part_of: [component:conveyor]
    aliases: [flight, flight bar, apron pan, pallet plate, cleat, cleats, flight lug, 槽板]
  - id: component:stacker_reclaimer
    zh: 堆取料机
    en: stacker reclaimer
    description: A machine that builds or digs a stockpile.
    is_a: component:machine
    aliases: [斗轮机, 堆料机, 取料机, stacker, reclaimer, stacker/reclaimer, scraper reclaimer, bwr, str/rec]
  - id: component:bucket_wheel
    zh: 斗轮
    en: bucket wheel
    description: The digging wheel of a reclaimer.
    part_of: [component:stacker_reclaimer]
    aliases: [bucketwheel]
  - id: component:sampler
    zh: 采样机
    en: sampler
    description: A machine that takes samples of a bulk material.
    is_a: component:machine
    aliases: [取样机, 取样器, 采样器, auto sampler, sample cutter]
  - id: component:crane_travel
    zh: 行走机构
    en: travel mechanism
    description: The drive that moves a crane or machine along its rails.
    part_of: [component:crane]
    aliases: [long travel, cross travel, 走行, 走行机构, 大车, 大车行走, 小车行走, 运行机构, gantry travel, gantry drive,
      trolley travel]
  - id: component:door_closer
    zh: 闭门器
    en: door closer
    description: A device that shuts or opens a door.
    part_of: [component:door]
    aliases: [closer, door operator, door opener, door stop, door holder, door sweep]
  - id: component:mirror
    zh: 后视镜
    en: mirror
    description: A mirror on a vehicle or wall.
    part_of: [component:cab, component:vehicle]
    aliases: [镜子, 反光镜, 倒车镜]
  - id: component:vav_box
    zh: 变风量箱
    en: VAV box
    description: A unit that sets the air flow to one zone.
    part_of: [component:air_conditioner]
    aliases: [vav, 变风量末端]
  - id: component:evaporative_cooler
    zh: 蒸发式冷风机
    en: evaporative cooler
    description: A unit that cools air by evaporating water.
    is_a: component:air_conditioner
    aliases: [swamp cooler, swap cooler, evap cooler, portacool, porta cool, 水帘空调]
  - id: component:tower_fill
    zh: 冷却塔填料
    en: tower fill
    description: The packing over which water falls in a cooling tower.
    part_of: [component:cooling_tower]
    aliases: [fills, fill pack, drift eliminator, 收水器]
  - id: component:differential
    zh: 差速器
    en: differential
    description: The gears that share drive between two wheels.
    is_a: component:gearbox
    part_of: [component:vehicle]
    aliases: [diff, 驱动桥, 后桥, drive axle]
  - id: component:slew_drive
    zh: 回转减速机
    en: slew drive
    description: The gearbox that turns a machine's upper works.
    is_a: component:gearbox
    aliases: [swing drive, slew gearbox, swing gearbox, slew box, swing box, swing reduction, slew transmission,
      swing transmission, 回转减速器, swingbox]
  - id: component:pump_drive
    zh: 分动齿轮箱
    en: pump drive
    description: The gearbox through which an engine drives its pumps.
    is_a: component:gearbox
    part_of: [component:engine, component:excavator]
    aliases: [splitter box, splitter gearbox, pump drive gearbox, pto, pto box, power take off, 取力器]
  - id: component:slew_system
    zh: 回转机构
    en: slew system
    description: The parts that turn a machine's upper works.
    part_of: [component:excavator, component:crane]
    aliases: [slew, swing, swing system, slewing system, 回转系统, swing circle]
  - id: component:bucket_tooth
    zh: 斗齿
    en: bucket tooth
    description: A digging point or other wearing edge of a bucket.
    part_of: [component:bucket]
    aliases: [bucket teeth, bucket tip, bucket tips, tooth tip, tooth adaptor, tooth adapter, lip shroud, wing shroud,
      heel shroud, side cutter, bucket lip, ground engaging tools, ground engaging tool, g.e.t, 齿座, 齿尖, 铲齿,
      tooth bucket]
  - id: component:stick
    zh: 斗杆
    en: stick
    description: The arm between an excavator's boom and its bucket.
    part_of: [component:excavator]
    aliases: [小臂, dipper, dipper arm, dipper stick]
  - id: component:mast
    zh: 桅杆
    en: mast
    description: The upright frame of a drill rig or forklift.
    aliases: [门架, 钻架]
  - id: component:arm
    zh: 臂
    en: arm
    description: A part that reaches out from a machine.
    aliases: [手臂, 悬臂, 支臂]
  - id: component:bucket_linkage
    zh: 铲斗连杆
    en: bucket linkage
    description: The links between a bucket and its cylinder.
    is_a: component:linkage
    part_of: [component:excavator, component:loader]
    aliases: [h-link, h link, dog bone, dogbone, bucket link, tipping link]
  - id: component:ripper
    zh: 松土器
    en: ripper
    description: A tooth that a machine drags to break ground.
    part_of: [component:loader, component:excavator]
    aliases: [裂土器, ripper boot, ripper shank]
  - id: component:attachment
    zh: 工作装置
    en: attachment
    description: The working front of a machine, such as its boom, stick and bucket.
    aliases: [front attachment, implement, 属具]
  - id: component:undercarriage
    zh: 行走装置
    en: undercarriage
    description: The tracks of a machine, with what drives and carries them.
    part_of: [component:excavator, component:loader]
    aliases: [底盘, 四轮一带, under carriage, u/carriage, u/c, running gear]
  - id: component:track_shoe
    zh: 履带板
    en: track shoe
    description: One plate of a track.
    part_of: [component:track]
    aliases: [track pad, track plate, grouser, grouser plate, growser, crawler shoe, crawler pad]
  - id: component:track_roller
    zh: 支重轮
    en: track roller
    description: A roller that carries a machine's weight on its track.
    is_a: component:roller
    part_of: [component:undercarriage]
    aliases: [bottom roller, lower roller, load roller]
  - id: component:carrier_roller
    zh: 托链轮
    en: carrier roller
    description: A roller that holds up the top run of a track or belt.
    is_a: component:roller
    part_of: [component:undercarriage, component:conveyor]
    aliases: [top roller, 托带轮]
  - id: component:track_idler
    zh: 引导轮
    en: track idler
    description: The wheel that guides a track at its free end.
    is_a: component:idler
    part_of: [component:undercarriage]
    aliases: [front idler, idler wheel]
  - id: component:track_adjuster
    zh: 履带张紧装置
    en: track adjuster
    description: The cylinder and spring that tension a track.
    is_a: component:tensioner
    part_of: [component:undercarriage]
    aliases: [track tensioner, recoil spring, track adjuster cylinder]
  - id: component:track_frame
    zh: 履带架
    en: track frame
    description: The frame around which a track runs.
    is_a: component:frame
    part_of: [component:undercarriage]
    aliases: [side frame, crawler frame, 台车架]
  - id: component:suspension
    zh: 悬挂
    en: suspension
    description: The springs and struts between a vehicle and its wheels.
    part_of: [component:vehicle]
    aliases: [悬架, suspension strut]
  - id: component:fuel_system
    zh: 燃油系统
    en: fuel system
    description: The parts that store and deliver an engine's fuel.
    part_of: [component:engine]
    aliases: [供油系统, fast fill, wiggins]
  - id: component:drill_string
    zh: 钻杆
    en: drill string
    description: The rods and tools that a drill rig turns.
    aliases: [drill steel, drill rod, drill pipe, drill stem, sub saver, saver sub, drifter, rotary head, 凿岩机,
      drill head, reamer]
  - id: component:aircraft
    zh: 飞机
    en: aircraft
    description: A machine that flies.
    is_a: component:vehicle
    aliases: [airplane, aeroplane]
  - id: component:intake
    zh: 进气道
    en: intake
    description: The passage through which an engine or compressor draws air.
    part_of: [component:engine, component:compressor]
    aliases: [air intake, intake manifold, 进气歧管]
  - id: component:throttle
    zh: 油门
    en: throttle
    description: The control that sets an engine's power.
    part_of: [component:engine]
    aliases: [accelerator, 节气门]
  - id: component:magneto
    zh: 磁电机
    en: magneto
    description: A small generator that makes an engine's spark.
    part_of: [component:engine]
  - id: component:rake
    zh: 耙
    en: rake
    description: An arm with tines that gathers solids.
    aliases: [耙子, 耙架, rake arm, harrow]
  - id: component:leg
    zh: 支腿
    en: leg
    description: A post on which a machine stands.
    aliases: [outrigger, landing leg, stabiliser leg]
  - id: component:spreader
    zh: 吊具
    en: spreader
    description: The frame by which a crane holds its load.
    part_of: [component:crane]
    aliases: [spreader bar, twistlock, flipper, headblock, head block, twist lock, twist-lock, twislock,
      telescopic spreader]
  - id: component:paddle
    zh: 桨叶
    en: paddle
    description: A blade that stirs or pushes material.
    aliases: [搅拌叶, 搅拌叶片]
  - id: component:sealant
    zh: 密封胶
    en: sealant
    description: A paste that seals a joint.
    aliases: [rtv, silicone, 玻璃胶, caulking compound, 厌氧胶]
  - id: component:choke_valve
    zh: 阻流阀
    en: choke valve
    description: A valve that throttles a well's flow or an engine's air.
    is_a: component:valve
  - id: component:unnamed_system
    zh: 未指明的系统
    en: unnamed system
    description: A system that the text does not name, mostly the one that the record is about.
  - id: component:pallet
    zh: 托盘
    en: pallet
    description: A carrier for goods or workpieces.
  - id: component:product_strip
    zh: 带钢
    en: steel strip
    description: The metal strip that a mill or line works on.
    aliases: [钢带, 钢卷]
  - id: component:walkway
    zh: 走道
    en: walkway
    description: A platform or passage from which equipment is reached.
    aliases: [平台, platform, catwalk, grid mesh, gridmesh, floor grating, gangway, 走台, 栈桥]
  - id: component:condensing_unit
    zh: 冷凝机组
    en: condensing unit
    description: The outdoor half of a cooling machine.
    is_a: component:air_conditioner
    aliases: [condenser unit, condensor unit, outdoor unit, 室外机]
