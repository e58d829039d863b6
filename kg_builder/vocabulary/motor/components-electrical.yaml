# Supply, protection, starting and wiring.
format: 1
concepts:
  - id: component:inverter
    zh: 变频器
    en: variable frequency drive
    description: A drive that varies the frequency supplied to an AC motor.
    is_a: component:drive
    aliases: [变频, 变频柜, 变频调速器, 逆变器, 变流器, 变平器, 变屏器, 便频器, vfd, vsd, inverter, invertor, ac drive,
      variable speed drive, frequency converter, freq drive, vvvf, vvfd, v.f.d, vfd drive, vf drive, 变频装置,
      高压变频器, variator, freq converter, frequency drive, frequency inverter, variable drive, afd, asd, 高压变频,
      变频单元, vfd panel, vsd panel, vfd cabinet, drive panel, powerflex, altivar, sinamics, micromaster,
      cycloconverter, frequency convertor, freq convertor, variador, inversor, inventer, invater, vlt, vacon,
      sinamic, frequency changer, vdf, 辅逆]
  - id: component:servo_drive
    zh: 伺服驱动器
    en: servo drive
    description: A drive that runs a servo motor in closed loop.
    is_a: component:drive
    aliases: [伺服, 私服, 伺服器, 伺服放大器, 伺服控制器, 伺服驱动, servo, servo amplifier, servo amp, servo driver,
      servopack, 主轴放大器, 伺服放大模块, 伺服驱动器模块, 伺服驱动模块]
  - id: component:dc_drive
    zh: 直流调速器
    en: DC drive
    description: A drive that varies the voltage supplied to a DC motor.
    is_a: component:drive
    aliases: [直流驱动器, 直流调速装置, 直流调速柜, thyristor drive]
  - id: component:stepper_drive
    zh: 步进驱动器
    en: stepper drive
    description: A drive that pulses a stepper motor.
    is_a: component:drive
    aliases: [步进控制器, stepper driver]
  - id: component:soft_starter
    zh: 软启动器
    en: soft starter
    description: A unit that ramps up the voltage to start a motor.
    is_a: component:drive
    aliases: [软起动器, 软启, 软起, 软启动, 软启动柜, 软启柜, softstarter, soft start, softstart, s/starter, 软启器,
      软启动装置, 软起动装置]
  - id: component:starter
    zh: 启动器
    en: starter
    description: The switchgear that starts and stops a motor.
    aliases: [起动器, 启动柜, 起动柜, 启动装置, motor starter, dol starter, dol, starter box]
  - id: component:reduced_voltage_starter
    zh: 降压启动器
    en: reduced-voltage starter
    description: A starter that limits inrush by lowering the voltage.
    is_a: component:starter
    aliases: [星三角启动器, 星三角, 自耦减压启动器, 降压启动柜, star delta starter, star-delta starter,
      autotransformer starter]
  - id: component:rotor_starter
    zh: 水阻柜
    en: rotor resistance starter
    description: A starter that adds resistance to a wound rotor.
    is_a: component:starter
    aliases: [液阻柜, 频敏变阻器, 液体电阻启动器, liquid starter, liquid resistance starter, 水阻, 水阻箱, lrs, grr,
      lrs electrolyte, liquid resistance, liquid rheostat]
  - id: component:relay
    zh: 继电器
    en: relay
    description: A small electrically operated switch.
    is_a: component:contactor
    aliases: [中间继电器, 中继, 继电气, 寄电器, 续电器, control relay, aux relay, interposing relay, rly, rele, realy,
      relai, 瓦斯继电器, 气体继电器, buchholz, rellay, reley, riley, rilay]
  - id: component:overload_relay
    zh: 热继电器
    en: overload relay
    description: A relay that trips a motor on sustained excess current.
    is_a: component:relay
    aliases: [热继, 热过载继电器, 过载继电器, 过载保护器, 热保护器, 热元件, thermal overload relay, thermal relay,
      o/l relay, overload unit, olr, o/l unit, bimetal relay, thermal protector, overload protector, thermal overload,
      tor, eocr, 热保, o/l, o/load, overload block, bimetal, 双金属片, 热过载, thermic, thermic relay, termic,
      thermal protection, motor protection, motorprotection, thermic protection]
  - id: component:protection_relay
    zh: 保护继电器
    en: protection relay
    description: A relay that watches for electrical faults.
    is_a: component:relay
    aliases: [保护器, 综保, 综合保护器, 保护装置, 缺相保护器, 断相保护器, 相序继电器, 相序保护器, 过流继电器, protector,
      phase failure relay, earth fault relay, mpr, 继电保护, 继电保护装置, 零序保护, 差动保护, 后备保护, 微机保护,
      安全自动装置, 备自投, phase monitor, bearing monitor, 过载保护, 过流保护, 断相保护, 缺相保护, 堵转保护, 电机保护,
      速断保护, 负序保护, 失磁保护, 失步保护, 线路保护, 温度保护, numerical relay, protection unit, master trip, ground monitor,
      ground check monitor, voltage monitor, insulation monitor, earth protection, earth fault protection,
      phase guard, ground check relay]
  - id: component:timer_relay
    zh: 时间继电器
    en: timer relay
    description: A relay that acts after a delay.
    is_a: component:relay
    aliases: [延时继电器, 定时器, 计时器, 时控开关, timer, time delay relay]
  - id: component:solid_state_relay
    zh: 固态继电器
    en: solid state relay
    description: A semiconductor relay with no moving contacts.
    is_a: component:relay
    aliases: [固态, 固态模块, ssr]
  - id: component:safety_relay
    zh: 安全继电器
    en: safety relay
    description: A relay that monitors a safety circuit.
    is_a: component:relay
    aliases: [安全模块, safety module]
  - id: component:contact
    zh: 触点
    en: contact
    description: The surface at which a switch makes a circuit.
    part_of: [component:contactor, component:switch, component:breaker]
    aliases: [触头, 接点, 主触点, 主触头, 辅助触点, 辅助触头, 常开触点, 常闭触点, aux contact, auxiliary contact,
      contact tip, contact block, 触指, 动触桥, 触桥, 触点块, 节点, 动触头, 静触头, contactor tip, contactor tips,
      moving contact, fixed contact, contact kit, contact finger, contact points, contact point, 触头组,
      starter finger, controller finger]
  - id: component:arc_chute
    zh: 灭弧罩
    en: arc chute
    description: The chamber that quenches a switching arc.
    part_of: [component:contactor, component:breaker]
    aliases: [灭弧室, 灭弧栅, 真空泡, vacuum interrupter, 断口, 喷口, 极柱, interrupter, vacuum bottle]
  - id: component:trip_unit
    zh: 脱扣器
    en: trip unit
    description: The release that opens a breaker.
    part_of: [component:breaker]
    aliases: [分励脱扣器, 欠压脱扣器, shunt trip, undervoltage release]
  - id: component:moulded_case_breaker
    zh: 塑壳断路器
    en: moulded case breaker
    description: A low-voltage breaker in an insulating case.
    is_a: component:breaker
    aliases: [塑壳开关, 微断, 小型断路器, mccb, mcb, molded case breaker, control mcb, automat]
  - id: component:power_breaker
    zh: 真空断路器
    en: power circuit breaker
    description: A breaker for main or high-voltage circuits.
    is_a: component:breaker
    aliases: [框架断路器, 万能断路器, 高压断路器, vcb, acb, vacuum breaker, air circuit breaker, gcb]
  - id: component:residual_current_device
    zh: 漏电保护器
    en: residual current device
    description: A breaker that opens on leakage to earth.
    is_a: component:breaker
    aliases: [漏保, 漏电开关, 漏电断路器, 漏电保护开关, rcd, rcbo, elcb, gfci, 漏电保护, earth leakage relay,
      earth leakage unit, elr, rccb, gfi, fault current switch, elb]
  - id: component:motor_protection_breaker
    zh: 电机保护开关
    en: motor protection breaker
    description: A breaker with an adjustable motor overload release.
    is_a: component:breaker
    aliases: [电动机断路器, 马达保护开关, mpcb, manual motor starter, 电动机保护开关, guardamotor, motor protection switch,
      motor protector switch, motor protective switch, motor saver, motor circuit protector]
  - id: component:isolator
    zh: 隔离开关
    en: isolator
    description: A switch that disconnects equipment for work.
    is_a: component:switch
    aliases: [刀闸, 闸刀, 刀开关, 负荷开关, disconnect switch, disconnector, isolating switch, knife switch, local isolator, sfu,
      switch fuse unit, 接地开关, 接地刀闸, 地刀, earth switch, earthing switch, disconnects, fused disconnect, goab]
  - id: component:fuse_holder
    zh: 保险座
    en: fuse holder
    description: The base that carries a fuse.
    aliases: [熔断器座, 保险盒, fuse base, fuse box, fuse carrier, fuse block, fuse clip, 保险端子]
  - id: component:surge_protector
    zh: 浪涌保护器
    en: surge protector
    description: A device that diverts voltage surges.
    aliases: [避雷器, 防雷器, 压敏电阻, surge arrester, varistor, spd, 放电管, 过电压保护器, lightning arrester,
      lightning arrestor, surge suppressor, snubber, mov block, 浪涌吸收器, arrester, arrestor, 阻容吸收器, 阻容保护]
  - id: component:transformer
    zh: 变压器
    en: transformer
    description: A static device that changes AC voltage.
    aliases: [箱变, 主变, 干变, 控制变压器, 隔离变压器, 自耦变压器, 调压器, xfmr, trafo, variac, 接地变, 站用变, 厂变,
      配变, 励磁变, 整流变, autotransformer, transfomer, tranformer, transformar, txfr, xformer, main tx, isolation tx,
      gen tx, generator transformer, unit transformer, travo, transformador, transformator, tr set, t/r set,
      t/r, ngt, 移变]
  - id: component:reactor
    zh: 电抗器
    en: line reactor
    description: An inductor or network that smooths current.
    aliases: [电感, 扼流圈, 滤波器, choke, inductor, emc filter, harmonic filter, dc choke, line choke, input choke,
      output choke, dc chock]
  - id: component:resistor
    zh: 电阻器
    en: resistor
    description: A part that adds resistance to a circuit.
    aliases: [电阻箱, 变阻器, 限流电阻, 放电电阻, 取样电阻, 采样电阻, 均压电阻, 充电电阻, 启动电阻, rheostat,
      resistor bank, 电阻片, 电阻柜, resistance box, resistance grid, resistor grid, grid resistor, resister, 终端电阻,
      灭磁电阻, 分压电阻, 缓冲电阻, 保险电阻, 外置电阻, 门极电阻, 预充电电阻, 水泥电阻, 线绕电阻, 金属膜电阻,
      neutral earthing resistor, ngr, retard grid, retarding grid, grid box, 水电阻, 转子电阻]
  - id: component:braking_resistor
    zh: 制动电阻
    en: braking resistor
    description: A resistor that absorbs a motor's braking energy.
    is_a: component:resistor
    part_of: [component:drive]
    aliases: [刹车电阻, 再生电阻, brake resistor, regen resistor, db resistor]
  - id: component:rectifier
    zh: 整流器
    en: rectifier
    description: A device that turns AC into DC.
    part_of: [component:drive, component:brake, component:exciter]
    aliases: [整流桥, 整流模块, 整流块, 桥堆, 二极管, diode, bridge rectifier, 稳压管, 续流管, 整流管, rotating diode,
      整流盘, rectiformer, 整流机]
  - id: component:power_semiconductor
    zh: 功率模块
    en: power semiconductor
    description: A transistor or thyristor that switches power.
    part_of: [component:drive, component:power_supply]
    aliases: [igbt, igbt模块, 可控硅, 晶闸管, 功率管, 晶体管, 三极管, 场效应管, mos管, 逆变模块, thyristor, scr,
      transistor, mosfet, igbt module, 开关管, 功率器件, 可控硅模块, 晶闸管模块, ipm, ipm模块, gtr, 大功率管, 达林顿管,
      triac, thyrister, thyrestor, thyristor module, power device, 逆变管, 斩波管, 调整管, 制动管, 行管, 大功率晶体管, igbt stack,
      桥臂, power cell]
  - id: component:amplifier
    zh: 放大器
    en: amplifier
    description: A unit that boosts a signal.
    aliases: [功放, 功率放大器, 放大板, power amplifier]
  - id: component:capacitor_bank
    zh: 补偿电容
    en: capacitor bank
    description: Capacitors that correct power factor.
    is_a: component:capacitor
    aliases: [电容柜, 电容补偿柜, 无功补偿柜, 电容器组, pfc capacitor, cap bank, power factor bank]
  - id: component:switching_power_supply
    zh: 开关电源
    en: switch-mode power supply
    description: An electronic supply of low-voltage DC.
    is_a: component:power_supply
    aliases: [直流电源, 24v电源, 稳压电源, 电源适配器, 适配器, smps, dc supply, dc power supply, power adapter,
      power adaptor, ac adapter, ac adaptor, mains adaptor, mains adapter]
  - id: component:ups
    zh: 不间断电源
    en: uninterruptible power supply
    description: A battery-backed supply.
    is_a: component:power_supply
    aliases: [ups, ups电源, 应急电源, 备用电源]
  - id: component:voltage_regulator
    zh: 稳压器
    en: voltage regulator
    description: A unit that holds a voltage steady.
    aliases: [电压调节器, 励磁调节器, avr, voltage stabiliser, constant voltage transformer, fan regulator]
  - id: component:battery
    zh: 电池
    en: battery
    description: A chemical store of electricity.
    aliases: [电瓶, 蓄电池, 锂电池, 电池组, batteries, batt, battery pack, batery, battry, baterry, aki, battery bank,
      battery cell, li-ion battery, li-ion]
  - id: component:charger
    zh: 充电器
    en: charger
    description: A unit that charges a battery.
    aliases: [充电机, 充电桩, battery charger, 浮充器, charging unit, charging station, charging system]
  - id: component:control_cabinet
    zh: 控制柜
    en: control cabinet
    description: An enclosure for a machine's electrical controls.
    aliases: [电柜, 电控柜, 电气柜, 电器柜, 电箱, 电控箱, 控制箱, 操作箱, 柜, 机箱, cabinet, control panel, control box,
      electrical panel, cubicle, panel, pannel, panal, penal, cabnet, elec panel, 电器箱, 电气箱, 控制盘, plc柜, 柜子,
      现场箱, 操纵箱, 按钮箱, kiosk, local panel, starter panel, gate end box, 低压箱, panel control, tablero,
      panel listrik]
  - id: component:switchboard
    zh: 配电柜
    en: switchboard
    description: An assembly that distributes power to circuits.
    aliases: [配电箱, 配电盘, 配电屏, 开关柜, 高压柜, 低压柜, 动力柜, 抽屉柜, switchgear, distribution board, mcc, motor control centre,
      motor control center, dcdb, acdb, pcc, db board, mdb, panelboard, breaker panel, switch board, rmu,
      ring main unit, mcc bucket, mcc module, 开关箱, 母联柜, 进线柜, minisub, mini sub, 组合开关, consumer unit, switch gear,
      switch box, isolator box, pdu, tap-off box]
  - id: component:busbar
    zh: 母线
    en: busbar
    description: A rigid conductor that feeds several circuits.
    aliases: [母排, 铜排, 汇流排, 母线槽, bus bar, dc bus, busway, basbar, bus-bar, bus duct, busbar line, dc link]
  - id: component:conductor_rail
    zh: 滑触线
    en: conductor rail
    description: A bare rail and its collector, feeding a moving machine.
    part_of: [component:crane, component:trolley]
    aliases: [滑线, 集电器, 受电弓, current collector, conductor bar, dsl, dsl line, power collector, collector shoe,
      down shop lead, 集电靴, 集电刷, trolley line, trolley wire, pantograph, collector shoes, dsl joint, pickup shoe]
  - id: component:power_cable
    zh: 电源线
    en: power cable
    description: A cable that supplies power.
    is_a: component:cable
    aliases: [动力线, 动力电缆, 电力电缆, 供电线, 进线, 主线, 火线, 相线, 零线, 高压电缆, power cord, supply cable,
      power lead, trailing cable, feeder cable, neutral wire, extension cord, extension lead, mains lead, mains cable,
      mains cord, cable trailing, power line, overhead line, ht cable, lt cable, hv cable, 拖缆, cable supply,
      incoming cable, outgoing cable, cable feeder, kv line, ht line]
  - id: component:signal_cable
    zh: 信号线
    en: signal cable
    description: A cable for control signals or data.
    is_a: component:cable
    aliases: [控制线, 控制电缆, 信号电缆, 反馈线, 屏蔽线, 通讯线, 通信线, 数据线, 网线, 排线, 总线, 光纤, control cable,
      control wire, data cable, network cable, ethernet cable, ribbon cable, fiber optic, fibre optic, optical fiber,
      optic fibre, phone line, telephone line, data line, comms cable, profibus cable, encoder cable, coax,
      coaxial cable, patch lead, patch cord, cat5, cat6, cat5e, ofc, encoder line, signal line, fibre link,
      fiber link]
  - id: component:earth_wire
    zh: 接地线
    en: earth wire
    description: A protective conductor to earth.
    is_a: component:cable
    aliases: [地线, pe线, 接地带, ground wire, earth cable, earth strap, ground strap, earth lead, earthing strip,
      earth strip, earthing wire, earthing cable, grounding wire, ground cable, bonding strap, 接地排, 接地扁铁,
      接地引下线, 接地扁钢, lightning conductor, 接地铜带, grounding strap, earthing strap, earth bond, earth braid,
      bonding lead]
  - id: component:wiring_harness
    zh: 线束
    en: wiring harness
    description: A bound set of wires with connectors.
    is_a: component:cable
    aliases: [电缆束, harness, harnesses, loom, wiring loom]
  - id: component:circuit
    zh: 电路
    en: circuit
    description: A complete electrical path.
    aliases: [回路, 主回路, 主电路, 控制回路, 控制电路, 二次回路, 安全回路, 电气系统, control circuit, electrics,
      electrical system, cct, 电气, 电器, 电气部分, 电气线路, control loop, 接地系统, 直流系统]
  - id: component:terminal_block
    zh: 端子排
    en: terminal block
    description: A row or board of terminals.
    is_a: component:terminal
    aliases: [接线排, 接线板, 端子板, 接线座, terminal strip, terminal board, term block, term strip]
  - id: component:cable_lug
    zh: 线鼻子
    en: cable lug
    description: A fitting crimped on the end of a conductor.
    is_a: component:terminal
    aliases: [线鼻, 铜鼻子, 接线鼻, 线耳, 冷压端子, crimp, ferrule, 电缆鼻子, 鼻子, cable shoe, terminal lug, lug, skun, scun, cable skun,
      thimble lug]
  - id: component:cable_joint
    zh: 电缆接头
    en: cable joint
    description: A joint or end made in a cable.
    is_a: component:terminal
    aliases: [电缆头, 线接头, 中间接头, 终端头, cable termination, cable splice, 电缆中间头, 电缆终端, 电缆终端头,
      电缆中间接头, straight joint, 中间头, cable head]
  - id: component:connector
    zh: 连接器
    en: connector
    description: A separable electrical joint.
    is_a: component:terminal
    aliases: [插头, 接插件, 插接件, 航插, 航空插头, 插针, 水晶头, 接线器, plug, deutsch plug, 二次插件, 插孔, 插接头,
      接插头, 插接器, conector, connecter, mains plug, power plug, cable coupler, wire nut, 插头座, 插槽, konektor,
      socket connector, plug top, plug socket, stecker, plug pin, connector pin, socket pin, contact pin,
      coupler pin, power coupler, dp头, 网口]
  - id: component:socket
    zh: 插座
    en: socket
    description: An outlet that takes a plug.
    is_a: component:terminal
    aliases: [插排, 排插, 插线板, 插板, 插口, power outlet, receptacle, power point, gpo, power strip,
      electrical outlet, wall outlet, gfci outlet, gfi outlet, plug point, power socket, recepticle, 继电器座, 地插]
  - id: component:junction_box
    zh: 接线箱
    en: junction box
    description: A box in which field cables are joined.
    is_a: component:terminal
    aliases: [分线盒, 端子箱, 分线箱, j-box, jbox, j box, jb, juction box, 转接盒, 汇流箱, electrical box, elect box,
      pull box, marshalling box, combiner box, splice box, 接口盒, wiring box, wire box, joint box]
  - id: component:cable_gland
    zh: 格兰头
    en: cable gland
    description: A fitting that seals a cable entry.
    is_a: component:seal
    aliases: [电缆密封套, 防水接头, 葛兰头, cable entry]
  - id: component:cable_tray
    zh: 桥架
    en: cable tray
    description: A support or tube that carries cables.
    aliases: [线槽, 线管, 穿线管, 蛇皮管, conduit, trunking, cable ladder, cable duct, 电缆沟, 挠性管, 防爆挠性管,
      cable trench, seal tight, sealtight]
  - id: component:cable_carrier
    zh: 拖链
    en: cable carrier
    description: A jointed guide for moving cables.
    aliases: [坦克链, energy chain, festoon, cableveyor, cable veyor, cable chain, e-chain, tank chain, cable bear,
      cable track]
  - id: component:electromagnet
    zh: 电磁铁
    en: electromagnet
    description: A coil and plunger that pull when energised.
    aliases: [电磁吸盘, 衔铁, 螺线管, solenoid actuator, lifting magnet, magnate]
  - id: component:heating_element
    zh: 加热管
    en: heating element
    description: A resistive rod, wire or plate that gives heat.
    is_a: component:heater
    aliases: [加热棒, 加温棒, 电热管, 发热管, 加温管, 电热棒, 加热丝, 电热丝, 电阻丝, 发热丝, 加热片, 加热板, 加热元件,
      heater element, cartridge heater, immersion heater, heating rod, hot plate, sealing bar, seal wire,
      heater cartridge, booster element, booster elements, heater coil, heater bank, heat tape, 发热元件, 电热元件,
      heating tube, heating resistance, 化霜管, 硅碳棒, 烫头, 硅钼棒]
  - id: component:band_heater
    zh: 加热圈
    en: band heater
    description: A heater wrapped round a barrel, die or pipe.
    is_a: component:heater
    aliases: [发热圈, 加温圈, 电热圈, 加热瓦, 加热带, heater band, heating tape]
  - id: component:induction_heater
    zh: 电磁加热器
    en: induction heater
    description: A heater that induces current in the work.
    is_a: component:heater
    aliases: [感应加热器, 高频加热器, 中频加热器]
  - id: component:heat_gun
    zh: 热风枪
    en: heat gun
    description: A tool that blows hot air.
    is_a: component:heater
    aliases: [热风筒, hot air gun]
  - id: component:indicator_lamp
    zh: 指示灯
    en: indicator lamp
    description: A lamp that shows a state or warning.
    is_a: component:lamp
    aliases: [信号灯, 显示灯, 报警灯, 警示灯, 三色灯, 警灯, 故障灯, 运行灯, pilot light, indicator light, warning light,
      beacon, stack light, led, 发光管, 发光二极管, strobe, strobe light, flashing light, rotating beacon,
      revolving light, tower light, tower lamp, indication lamp, pilot lamp, warning lamp, alarm lamp,
      fault lamp, trip lamp]
  - id: component:buzzer
    zh: 蜂鸣器
    en: buzzer
    description: A device that sounds a warning.
    aliases: [报警器, 警报器, 喇叭, 电铃, 警铃, horn, siren, sounder, audible alarm, hooter, reverse alarm,
      backup alarm, speaker, 扬声器, beeper, reverse beeper, loudspeaker, annunciator, airhorn, sirine, alarm bell,
      pa system, foghorn, klaxon]
  - id: component:operating_mechanism
    zh: 操作机构
    en: operating mechanism
    description: The springs and links that open and close a breaker.
    part_of: [component:breaker, component:isolator]
    aliases: [操动机构, 储能机构, 弹簧机构, 机构箱, spring mechanism, charging mechanism, racking mechanism]
  - id: component:gas_switchgear
    zh: 组合电器
    en: gas-insulated switchgear
    description: High-voltage switchgear sealed in insulating gas.
    is_a: component:switchboard
    aliases: [gis, gis设备, hgis]
  - id: component:gas_compartment
    zh: 气室
    en: gas compartment
    description: A sealed section of gas-insulated switchgear.
    part_of: [component:gas_switchgear, component:breaker]
    aliases: [隔室, gas chamber]
  - id: component:tap_changer
    zh: 分接开关
    en: tap changer
    description: A switch that changes a transformer's ratio.
    is_a: component:switch
    part_of: [component:transformer]
    aliases: [有载分接开关, 有载开关, 有载调压开关, oltc, 分接头]
  - id: component:conservator
    zh: 储油柜
    en: conservator
    description: The expansion tank of an oil-filled transformer.
    part_of: [component:transformer]
    aliases: [油枕, conservator tank]
  - id: component:hv_bushing
    zh: 高压套管
    en: high-voltage bushing
    description: An insulator that carries a conductor through a wall.
    is_a: component:insulator
    part_of: [component:transformer, component:breaker]
    aliases: [出线套管, 穿墙套管, hv bushing, transformer bushing]
  - id: component:ballast
    zh: 镇流器
    en: ballast
    description: The unit that feeds a discharge or LED lamp.
    part_of: [component:lamp]
    aliases: [电子镇流器, led driver, lamp driver, lamp choke, ballest, balast]
  - id: component:cable_reel
    zh: 电缆卷筒
    en: cable reel
    description: A drum that pays out and takes up a cable.
    aliases: [卷缆器, 电缆卷盘, cable reeler, cable drum, cord reel, crd, cord rewind, hose reel drum]
  - id: component:lamp_holder
    zh: 灯座
    en: lamp holder
    description: The socket that holds a lamp.
    part_of: [component:lamp]
    aliases: [灯头, lampholder, light socket, bulb holder]
  - id: component:earth_electrode
    zh: 接地极
    en: earth electrode
    description: A rod or mat in the ground to which equipment is earthed.
    aliases: [earth mat, earth pit, earth rod, ground rod, earthing pit, earth grid, 接地网, 接地体]
  - id: component:substation
    zh: 变电站
    en: substation
    description: A place where power is transformed and switched.
    aliases: [sub station, sub-station, switchyard, switch yard, 变电所, 升压站, switchroom, switch room]
