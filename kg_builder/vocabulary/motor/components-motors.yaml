# Kinds of electrical machine and the parts inside them.
format: 1
concepts:
  - id: component:ac_motor
    zh: 交流电机
    en: AC motor
    description: A motor fed with alternating current.
    is_a: component:motor
    aliases: [交流电动机, 交流马达, a.c. motor]
  - id: component:induction_motor
    zh: 异步电机
    en: induction motor
    description: An AC motor whose rotor current is induced by the stator field.
    is_a: component:ac_motor
    aliases: [异步电动机, 感应电机, 感应电动机, 三相异步电机, 三相异步电动机, 三相电机, 三相电动机, asynchronous motor,
      three-phase motor, three phase motor, 3 phase motor, 3ph motor]
  - id: component:squirrel_cage_motor
    zh: 鼠笼式电机
    en: squirrel cage motor
    description: An induction motor with a rotor of shorted bars.
    is_a: component:induction_motor
    aliases: [鼠笼电机, 笼型电机, 笼型电动机, 鼠笼式电动机, 笼型异步电动机, 鼠笼式异步电动机, cage motor,
      squirrel cage induction motor, scim]
  - id: component:wound_rotor_motor
    zh: 绕线式电机
    en: wound rotor motor
    description: An induction motor with a rotor winding brought out to slip rings.
    is_a: component:induction_motor
    aliases: [绕线电机, 绕线式电动机, 绕线型电动机, 绕线式异步电动机, 滑环电机, slip ring motor, slipring motor, wrim]
  - id: component:single_phase_motor
    zh: 单相电机
    en: single-phase motor
    description: An AC motor for a single-phase supply.
    is_a: component:ac_motor
    aliases: [单相电动机, 单相异步电动机, 罩极电机, 电容电机, single phase motor, 1ph motor, shaded pole motor,
      capacitor start motor]
  - id: component:synchronous_motor
    zh: 同步电机
    en: synchronous motor
    description: An AC motor that turns in step with the supply frequency.
    is_a: component:ac_motor
    aliases: [同步电动机, 同步马达, sync motor]
  - id: component:permanent_magnet_motor
    zh: 永磁电机
    en: permanent magnet motor
    description: A motor whose field comes from permanent magnets.
    is_a: component:motor
    aliases: [永磁电动机, 永磁同步电机, 永磁同步电动机, pmsm, pm motor]
  - id: component:dc_motor
    zh: 直流电机
    en: DC motor
    description: A motor fed with direct current.
    is_a: component:motor
    aliases: [直流电动机, 直流马达, 有刷电机, 他励电机, 并励电机, 串励电机, 串激电机, d.c. motor, brushed motor,
      shunt motor, series motor]
  - id: component:brushless_motor
    zh: 无刷电机
    en: brushless motor
    description: A magnet motor that is commutated electronically.
    is_a: component:motor
    aliases: [无刷直流电机, 直流无刷电机, 无刷马达, bldc, bldc motor, ec motor]
  - id: component:servo_motor
    zh: 伺服电机
    en: servo motor
    description: A motor with position feedback, run in closed loop by a servo drive.
    is_a: component:motor
    aliases: [伺服电动机, 伺服马达, 私服电机, 司服电机, servomotor, servo mtr, 舵机]
  - id: component:stepper_motor
    zh: 步进电机
    en: stepper motor
    description: A motor that moves in fixed steps.
    is_a: component:motor
    aliases: [步进电动机, 步进马达, stepper, stepping motor, step motor]
  - id: component:linear_motor
    zh: 直线电机
    en: linear motor
    description: A motor that produces straight motion directly.
    is_a: component:motor
    aliases: [直线电动机, 线性马达, 音圈电机, voice coil motor]
  - id: component:torque_motor
    zh: 力矩电机
    en: torque motor
    description: A motor built for high torque at low speed or standstill.
    is_a: component:motor
    aliases: [力矩电动机, 直驱电机, dd马达, direct drive motor]
  - id: component:reluctance_motor
    zh: 磁阻电机
    en: reluctance motor
    description: A motor whose iron rotor aligns itself with the field.
    is_a: component:motor
    aliases: [开关磁阻电机, 磁阻电动机, switched reluctance motor, synrm]
  - id: component:gear_motor
    zh: 减速电机
    en: gear motor
    description: A motor built as one unit with a gearbox.
    is_a: component:motor
    aliases: [齿轮电机, 减速电动机, 减速马达, gearmotor, geared motor, motoreducer, motor reducer, motorreductor,
      motoreductor, motor-reducer, geard motor, motoriduttore]
  - id: component:variable_speed_motor
    zh: 变频电机
    en: variable speed motor
    description: A motor built to run at more than one speed.
    is_a: component:motor
    aliases: [变频电动机, 调速电机, 调速电动机, 双速电机, 多速电机, 滑差电机, inverter duty motor, two speed motor]
  - id: component:high_voltage_motor
    zh: 高压电机
    en: high-voltage motor
    description: A motor supplied at more than one kilovolt.
    is_a: component:motor
    aliases: [高压电动机, 中压电机, hv motor, mv motor, high voltage motor, medium voltage motor]
  - id: component:explosion_proof_motor
    zh: 防爆电机
    en: explosion-proof motor
    description: A motor certified for explosive atmospheres.
    is_a: component:motor
    aliases: [防爆电动机, 隔爆电机, ex motor, flameproof motor, explosion proof motor]
  - id: component:brake_motor
    zh: 制动电机
    en: brake motor
    description: A motor with a built-in brake.
    is_a: component:motor
    aliases: [刹车电机, 制动电动机, 锥形电机, braked motor]
  - id: component:vibration_motor
    zh: 振动电机
    en: vibration motor
    description: A motor with eccentric weights that shakes a screen or hopper.
    is_a: component:motor
    aliases: [震动电机, 振动马达, 震动马达, 振打电机, vibrator motor, vibrating motor, vibro motor, unbalance motor,
      exciter motor]
  - id: component:submersible_motor
    zh: 潜水电机
    en: submersible motor
    description: A sealed motor that runs under liquid.
    is_a: component:motor
    aliases: [潜水电动机, 潜油电机, sub motor]
  - id: component:traction_motor
    zh: 牵引电动机
    en: traction motor
    description: A motor that propels a vehicle.
    is_a: component:motor
    aliases: [轮毂电机, wheel motor, hub motor]
  - id: component:drum_motor
    zh: 电动滚筒
    en: drum motor
    description: A conveyor drum with its motor inside.
    is_a: component:motor
    aliases: [电滚筒, 滚筒电机, motorised pulley, motorized pulley]
  - id: component:motor_spindle
    zh: 电主轴
    en: motor spindle
    description: A machine tool spindle with a built-in motor.
    is_a: component:motor
    aliases: [electrospindle, motorized spindle, motorised spindle]
  - id: component:alternator
    zh: 交流发电机
    en: alternator
    description: A generator of alternating current.
    is_a: component:generator
    aliases: [同步发电机, ac generator, alternater]
  - id: component:diesel_generator
    zh: 柴油发电机
    en: diesel generator
    description: A generator driven by a diesel engine.
    is_a: component:generator
    aliases: [柴油发电机组, 柴发, 应急发电机, diesel genset, standby generator, emergency generator, edg, emergency diesel]
  - id: component:turbo_generator
    zh: 汽轮发电机
    en: turbine generator
    description: A generator driven by a turbine.
    is_a: component:generator
    aliases: [汽轮发电机组, 水轮发电机, 风力发电机, turbogenerator, hydro generator, tg set]
  - id: component:exciter
    zh: 励磁机
    en: exciter
    description: The source of a machine's field current.
    part_of: [component:generator, component:synchronous_motor]
    aliases: [励磁装置, 励磁系统, 励磁柜, 励磁器, excitation system, excitor, excitation]
  - id: component:field_winding
    zh: 励磁绕组
    en: field winding
    description: The winding that makes the main magnetic field.
    is_a: component:winding
    aliases: [励磁线圈, 激磁绕组, 激磁线圈, 磁场绕组, 磁场线圈, field coil, excitation winding, shunt field]
  - id: component:start_winding
    zh: 启动绕组
    en: start winding
    description: The auxiliary winding of a single-phase motor.
    is_a: component:winding
    aliases: [起动绕组, 副绕组, 辅助绕组, 启动线圈, starting winding, auxiliary winding]
  - id: component:main_winding
    zh: 主绕组
    en: main winding
    description: The running winding of a single-phase motor.
    is_a: component:winding
    aliases: [运行绕组, 工作绕组, run winding, running winding]
  - id: component:damper_winding
    zh: 阻尼绕组
    en: damper winding
    description: Shorted bars that start and steady a synchronous machine.
    is_a: component:winding
    aliases: [阻尼条, amortisseur winding, damper bar]
  - id: component:compensating_winding
    zh: 补偿绕组
    en: compensating winding
    description: A DC machine winding that cancels armature reaction.
    is_a: component:winding
    aliases: [换向绕组, compensation winding, commutating winding]
  - id: component:end_winding
    zh: 绕组端部
    en: end winding
    description: The part of a winding that stands out of the core.
    is_a: component:winding
    aliases: [线圈端部, 端部绕组, 端部线圈, winding overhang, end turn, endwinding, overhang, overhangs, coil end,
      coil ends, 定子端部, coil head, winding head, winding end, 线圈鼻端, 鼻部]
  - id: component:stator_bar
    zh: 线棒
    en: stator bar
    description: A formed half coil in a large machine.
    is_a: component:winding
    part_of: [component:stator]
    aliases: [成型线圈, roebel bar, formed coil]
  - id: component:moving_coil
    zh: 动圈
    en: moving coil
    description: The coil that moves in a shaker or voice coil motor.
    is_a: component:winding
    aliases: [音圈, 驱动线圈, voice coil, drive coil]
  - id: component:solenoid_coil
    zh: 电磁线圈
    en: solenoid coil
    description: The coil that pulls in a valve, contactor or brake.
    is_a: component:winding
    part_of: [component:solenoid_valve, component:contactor, component:brake]
    aliases: [吸合线圈, 吸引线圈, 分闸线圈, 合闸线圈, operating coil, trip coil, closing coil, 电磁头]
  - id: component:magnet_wire
    zh: 漆包线
    en: magnet wire
    description: Enamelled wire from which coils are wound.
    is_a: component:cable
    part_of: [component:winding]
    aliases: [电磁线, enamelled wire, enameled wire, winding wire]
  - id: component:lead_wire
    zh: 引出线
    en: lead wire
    description: A conductor from a winding to its terminal.
    is_a: component:cable
    part_of: [component:motor, component:winding, component:transformer]
    aliases: [引线, 引接线, 出线, lead, flying lead]
  - id: component:armature
    zh: 电枢
    en: armature
    description: The wound rotor of a commutator machine.
    is_a: component:rotor
    aliases: [电驱, 电枢总成, armiture, armature assembly]
  - id: component:cage_rotor
    zh: 鼠笼转子
    en: cage rotor
    description: A rotor of bars joined by end rings.
    is_a: component:rotor
    aliases: [鼠笼, 笼型转子, 铸铝转子, squirrel cage, squirrel cage rotor, rotor cage, 转子笼]
  - id: component:rotor_bar
    zh: 转子导条
    en: rotor bar
    description: A conductor in a slot of a cage rotor.
    part_of: [component:rotor]
    aliases: [导条, 笼条, 鼠笼条, 铜条, 铝条, 转子条, cage bar]
  - id: component:end_ring
    zh: 端环
    en: end ring
    description: The ring that joins the bars of a cage rotor.
    part_of: [component:rotor]
    aliases: [短路环, shorting ring, short circuit ring, endring, 阻尼环, shading ring, 分磁环, 短接环]
  - id: component:magnet
    zh: 磁钢
    en: magnet
    description: A permanent magnet.
    part_of: [component:rotor, component:stator]
    aliases: [永磁体, 磁铁, 磁瓦, 磁体, 永磁铁, 磁石, 磁环, permanent magnet]
  - id: component:pole
    zh: 磁极
    en: field pole
    description: An iron projection that carries a field winding.
    part_of: [component:rotor, component:stator]
    aliases: [主磁极, 主极, 极靴, 换向极, pole shoe, pole piece, main pole, interpole]
  - id: component:lamination
    zh: 硅钢片
    en: lamination
    description: One steel sheet of a magnetic core.
    is_a: component:core
    part_of: [component:stator, component:rotor, component:transformer]
    aliases: [矽钢片, 冲片, 叠片, 铁芯片, lamination stack, electrical steel]
  - id: component:core_slot
    zh: 铁芯槽
    en: core slot
    description: A groove in a core that holds conductors.
    part_of: [component:stator, component:rotor]
    aliases: [槽口, 定子槽, 转子槽, stator slot, rotor slot]
  - id: component:slot_wedge
    zh: 槽楔
    en: slot wedge
    description: A strip that holds the conductors in a slot.
    part_of: [component:stator, component:rotor]
    aliases: [槽契, 磁性槽楔, 槽锲, wedge, magnetic wedge]
  - id: component:slot_insulation
    zh: 槽绝缘
    en: slot liner
    description: Sheet insulation between a coil and the core.
    is_a: component:insulation
    part_of: [component:winding]
    aliases: [绝缘纸, 青壳纸, 对地绝缘, 主绝缘, slot insulation, insulating paper, ground wall insulation, groundwall,
      nomex, nomex paper]
  - id: component:turn_insulation
    zh: 匝间绝缘
    en: turn insulation
    description: Insulation between the turns of a coil.
    is_a: component:insulation
    part_of: [component:winding]
    aliases: [漆膜, 漆皮, 层间绝缘, interturn insulation, enamel]
  - id: component:phase_insulation
    zh: 相间绝缘
    en: phase insulation
    description: Insulation between the coils of different phases.
    is_a: component:insulation
    part_of: [component:winding]
    aliases: [相间纸, phase paper, phase separator]
  - id: component:varnish
    zh: 绝缘漆
    en: varnish
    description: Resin that impregnates and seals a winding.
    is_a: component:insulation
    part_of: [component:winding]
    aliases: [浸渍漆, 凡立水, insulating varnish, impregnating resin]
  - id: component:insulating_sleeve
    zh: 绝缘套管
    en: insulating sleeve
    description: A tube or tape of insulation over a conductor.
    is_a: component:insulation
    aliases: [黄蜡管, 黄腊管, 热缩管, 绝缘套, 绝缘管, 绝缘带, 绝缘胶带, 云母带, sleeving, heat shrink, insulating tape,
      mica tape, 绝缘套筒]
  - id: component:insulator
    zh: 绝缘子
    en: insulator
    description: A rigid support that insulates a live part.
    is_a: component:insulation
    aliases: [瓷瓶, 瓷套, 绝缘板, 绝缘垫, 绝缘柱, standoff insulator, 绝缘垫片, 绝缘垫块, 绝缘隔板, 绝缘衬垫, 绝缘挡板,
      胶木板, 环氧板]
  - id: component:mica
    zh: 云母片
    en: mica
    description: Mineral insulation, used between commutator segments.
    is_a: component:insulation
    part_of: [component:commutator, component:winding]
    aliases: [云母, 云母环, 云母板, mica segment]
  - id: component:banding
    zh: 绑扎带
    en: banding
    description: Cord or tape that braces coil ends.
    part_of: [component:winding, component:rotor]
    aliases: [绑线, 绑扎线, 无纬带, 端箍, lacing cord, banding tape, 绑带, 端部绑扎, surge ring, end winding ties]
  - id: component:slip_ring
    zh: 滑环
    en: slip ring
    description: A continuous ring that takes current to a turning part.
    is_a: component:commutator
    aliases: [集电环, 导电环, 导电滑环, 汇流环, slipring, collector ring, slip ring box]
  - id: component:commutator_segment
    zh: 换向片
    en: commutator segment
    description: One copper bar of a commutator.
    is_a: component:commutator
    aliases: [整流片, 升高片, commutator bar, comm bar, commutator riser, 换向器片, comm segment]
  - id: component:brush_holder
    zh: 刷握
    en: brush holder
    description: The box and rocker that hold a brush.
    part_of: [component:motor]
    aliases: [刷架, 电刷架, 碳刷架, 刷盒, 刷杆, 碳刷座, brushholder, brush gear, brushgear, brush box, brush rocker]
  - id: component:brush_pigtail
    zh: 刷辫
    en: brush pigtail
    description: The flexible lead of a brush.
    is_a: component:cable
    part_of: [component:brush]
    aliases: [刷辫线, pigtail, brush shunt]
  - id: component:grounding_brush
    zh: 接地碳刷
    en: grounding brush
    description: A brush or ring that drains shaft current to earth.
    is_a: component:brush
    aliases: [接地电刷, 接地环, earthing brush, grounding ring, 接地刷, earthing braid, shaft earthing]
  - id: component:air_gap
    zh: 气隙
    en: air gap
    description: The space between stator and rotor.
    part_of: [component:motor]
    aliases: [空气隙, airgap]
  - id: component:end_shield
    zh: 端盖
    en: end shield
    description: The plate that closes the end of a frame and carries a bearing.
    is_a: component:cover
    part_of: [component:motor, component:gearbox, component:pump]
    aliases: [前端盖, 后端盖, 大盖, 端罩, endshield, end bell, endbell, end cover, end cap, end bracket, 止口]
  - id: component:housing
    zh: 外壳
    en: housing
    description: The body that encloses a machine.
    is_a: component:cover
    aliases: [壳, 壳体, 机座, 箱体, casing, case, enclosure, hsg, carcass, 腔体, 筒体, bell housing, bellhousing, volute,
      pump body, 机壳, 泵壳, 蜗壳, 壳子, crankcase, 曲轴箱, motor body]
  - id: component:fan_cover
    zh: 风罩
    en: fan cover
    description: The cowl over a cooling fan.
    is_a: component:cover
    part_of: [component:motor, component:fan]
    aliases: [风扇罩, 风叶罩, 扇罩, 导风罩, 风帽, fan cowl, cowl, cowling, shroud, fan guard]
  - id: component:cooling_fan
    zh: 冷却风扇
    en: cooling fan
    description: A fan that cools a machine or cabinet.
    is_a: component:fan
    part_of: [component:motor, component:drive, component:control_cabinet]
    aliases: [散热风扇, 散热风机, 冷却风机, 散热扇, 强冷风机, 强冷风扇, 外风扇, 内风扇, forced cooling fan,
      force vent fan, fin fan, fin-fan]
  - id: component:fan_blade
    zh: 风叶
    en: fan blade
    description: The bladed wheel of a fan.
    is_a: component:fan
    aliases: [扇叶, 风扇叶, 风翅, 风轮, fan wheel, 风扇叶片, 扇片, 风叶片, fan hub]
  - id: component:cooling_fin
    zh: 散热片
    en: cooling fin
    description: A ribbed surface that sheds heat.
    part_of: [component:motor, component:drive]
    aliases: [散热筋, 散热翅片, 翅片, 散热板, fin, heat sink, heatsink, cooling rib]
  - id: component:air_passage
    zh: 风道
    en: air passage
    description: A path or opening for cooling air.
    part_of: [component:motor, component:drive]
    aliases: [通风道, 通风孔, 通风口, 进风口, 出风口, 风口, 风路, 散热孔, air vent, vent, air inlet, air outlet, louvre,
      louver, 百叶窗, 通气孔, grill, air grille, supply grille, return grille, plenum]
  - id: component:water_jacket
    zh: 水套
    en: water jacket
    description: A passage for cooling water in a machine body.
    part_of: [component:motor, component:extruder, component:engine]
    aliases: [冷却水套, 水道, 冷却水道, 夹套, cooling jacket, cooling channel, vessel jacket, mould jacket]
  - id: component:terminal_box
    zh: 接线盒
    en: terminal box
    description: The box in which supply cables join a machine.
    is_a: component:terminal
    part_of: [component:motor, component:generator, component:heater]
    aliases: [出线盒, 端子盒, 线盒, term box, t/box, connection box, peckerhead, 接线腔, terminal housing,
      terminal chamber, conduit box, termination box, cable box, lead box, terminal compartment, motor connection box,
      motor tb]
  - id: component:nameplate
    zh: 铭牌
    en: nameplate
    description: The plate that states a machine's ratings.
    aliases: [名牌, 标牌, name plate, rating plate, data plate, label, decal, sticker, tag plate, 标签, 标识牌]
  - id: component:foot
    zh: 底脚
    en: mounting foot
    description: A lug by which a machine is bolted down.
    part_of: [component:motor, component:pump, component:gearbox]
    aliases: [地脚, 机脚, 支脚, 脚座, foot, feet]
  - id: component:balance_weight
    zh: 平衡块
    en: balance weight
    description: A mass that balances a moving part.
    part_of: [component:rotor, component:fan]
    aliases: [配重, 配重块, 平衡片, 偏心块, balancing weight]
  - id: component:centrifugal_switch
    zh: 离心开关
    en: centrifugal switch
    description: A switch that cuts out the start winding at speed.
    is_a: component:switch
    part_of: [component:motor]
    aliases: [甩子开关, 离心式开关]
  - id: component:start_capacitor
    zh: 启动电容
    en: start capacitor
    description: A capacitor in circuit while a motor starts.
    is_a: component:capacitor
    part_of: [component:motor, component:compressor]
    aliases: [起动电容, 启动电容器, starting capacitor, start cap]
  - id: component:run_capacitor
    zh: 运行电容
    en: run capacitor
    description: A capacitor in circuit while a motor runs.
    is_a: component:capacitor
    part_of: [component:motor, component:compressor]
    aliases: [运转电容, 工作电容, running capacitor, run cap]
  - id: component:space_heater
    zh: 防潮加热器
    en: anti-condensation heater
    description: A heater that keeps idle equipment dry.
    is_a: component:heater
    part_of: [component:motor, component:control_cabinet]
    aliases: [空间加热器, 防冷凝加热器, space heater, anti condensation heater]
  - id: component:corona_protection
    zh: 防晕层
    en: corona protection
    description: A conducting layer that grades the field at a coil's surface.
    is_a: component:insulation
    part_of: [component:winding]
    aliases: [防晕带, stress grading, stress grading tape, corona shield]
