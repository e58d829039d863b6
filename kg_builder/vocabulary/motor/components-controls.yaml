# Controllers, switches, sensors and instruments.
format: 1
concepts:
  - id: component:plc
    zh: 可编程控制器
    en: PLC
    description: An industrial computer that runs machine logic.
    is_a: component:controller
    aliases: [可编程序控制器, plc模块, plc控制器, cpu, cpu模块, dcs, programmable controller,
      programmable logic controller, plc系统, plc rack, 下位机, 中央处理器]
  - id: component:io_module
    zh: 输入输出模块
    en: I/O module
    description: A module that connects field signals to a controller.
    is_a: component:controller
    aliases: [io模块, i/o模块, 输入模块, 输出模块, 模拟量模块, io板, io module, io card, i/o card, input card, output card, ai模块, ao模块,
      di模块, do模块, 输入单元, 输出单元, 输入板, 输出板, 输出点, 输入点, ai card, ao card, di card, do card, analog card, input module,
      output module, remote io, remote i/o, i/o rack, i/o, i/o单元, i/o接口, 接口模块, 测量模块, analog module, digital module,
      analog input card, card analog input, card analog output, module analog, module input, module output,
      input output card, remote station, io panel, i/o panel, io rack, io station, et200, flex io]
  - id: component:control_board
    zh: 控制板
    en: control board
    description: A printed circuit board with control electronics.
    is_a: component:controller
    aliases: [主板, 电路板, 线路板, 主控板, 板卡, 电脑板, 接口板, 控制卡, pcb, circuit board, main board, mainboard,
      motherboard, control card, controller board, controller card, electronic card, electronic board, logic board,
      pc board, printed circuit board, relay card, firing card, cpu板, ncu板, 触发板, 测量板, 存储板, 存储器板, 功率板,
      avr板, 印制板, 印刷板, 印刷电路板, 印制电路板, 电子板, 轴卡, 轴控制板, 位置控制板, 伺服板, 显卡, 通讯板, 通信板,
      采样板, 母板, 底板电路, 卡件, 插件板, 板子, pg卡, timer card, timer board, i/o板, 逻辑板, 图形板, 视频板, 功放板,
      检测板, 调节板, 励磁板, 定向板, 子板, 参数板, 位置板, 通道板, 键盘板, 门机板, 主回路板, 控制插件, power card,
      power board, interface card, interface board, trigger card, gate card, gate driver, pulse card, cpu card,
      cpu board, firing board, display card, pcb card, 系统板, 位控板, 译码板, ram板, rom板, 温控板, 定位控制板, 调节器板, 分压板, 高压板,
      焊盘, gate driver board]
  - id: component:cnc_system
    zh: 数控系统
    en: CNC control
    description: The numerical control of a machine tool.
    is_a: component:controller
    part_of: [component:machine_tool]
    aliases: [数控装置, cnc系统, nc系统, cnc, cnc controller, cnc system, numerical control, 数控单元, nc装置, cnc装置]
  - id: component:temperature_controller
    zh: 温控器
    en: temperature controller
    description: A controller that holds a set temperature.
    is_a: component:controller
    aliases: [温控仪, 温控表, 温度控制器, 温控模块, 恒温器, temp controller, pid controller]
  - id: component:computer
    zh: 电脑
    en: computer
    description: A computer that runs or supervises equipment.
    is_a: component:controller
    aliases: [工控机, 微机, 计算机, 上位机, 服务器, pc, industrial pc, ipc, server, workstation, operator station]
  - id: component:engine_controller
    zh: 发动机控制器
    en: engine control unit
    description: The controller of an engine.
    is_a: component:controller
    aliases: [行车电脑, ecu, ecm]
  - id: component:remote_control
    zh: 遥控器
    en: remote control
    description: A hand-held unit that commands a machine.
    is_a: component:controller
    aliases: [摇控器, 遥控, 手操器, 示教器, 手控盒, pendant, teach pendant, radio remote, 手轮脉冲发生器,
      手摇脉冲发生器, 手持单元, mpg, tele remote, teleremote, tele-remote, 手持盒]
  - id: component:network_device
    zh: 通讯模块
    en: communication module
    description: A unit that links devices over a network.
    aliases: [通信模块, 交换机, 路由器, 网关, 网卡, 接收器, 天线, comms module, comms card, network switch,
      ethernet switch, router, gateway, modem, antenna, network, profibus, wifi, access point, 光端机, 光纤收发器,
      two way radio, 2way, 2-way, 对讲机, intercom, telephone, phone, 电话, aerial, mine radio, comm radio, gps,
      am/fm radio, microphone, telemetry, media converter, radio link, repeater, profinet, data link,
      comms link]
  - id: component:software
    zh: 程序
    en: program
    description: The software that a controller runs.
    aliases: [软件, 固件, software, firmware, programme, 梯形图, ladder logic, plc program]
  - id: component:memory
    zh: 存储器
    en: memory
    description: A device that stores programs and data.
    part_of: [component:controller, component:computer]
    aliases: [内存, 硬盘, 存储卡, hard disk, hard drive, memory card, eeprom, rom, eprom, ram芯片, sram, 电子盘, cf卡,
      sd card, ssd, cf card, flash card, sim card]
  - id: component:touch_screen
    zh: 触摸屏
    en: touch screen
    description: An operator screen that takes touch input.
    is_a: component:display
    aliases: [触控屏, 人机界面, 触屏, 触模屏, 操作屏, hmi, touchscreen, touch panel, hmi screen, hmi panel, screen hmi]
  - id: component:operator_panel
    zh: 操作面板
    en: operator panel
    description: The station from which a machine is operated.
    aliases: [面板, 控制面板, 操作台, 控制台, 操作盘, 键盘, 仪表盘, console, keypad, keyboard, dashboard, dash, lcp,
      lcs, local control station, 操作站, 就地箱, 按钮盒, 事故按钮盒, push button station, key pad, 操作柱, mimic panel]
  - id: component:push_button
    zh: 按钮
    en: push button
    description: A switch worked by pressing.
    is_a: component:switch
    aliases: [按键, 按纽, 按扭, 按钮开关, 启动按钮, 停止按钮, 复位按钮, 操作键, 启动键, 停止键, 复位键, button,
      pushbutton, start button, stop button, reset button, pb, p/b, buton, botton, push botton, call button, 功能键,
      方向键, 点动键, 软键, 循环启动键, tombol, push buton, puss button, pus button, push button panel, local station,
      local stop station, lpbs, lpb, start stop station, pb station, field stop]
  - id: component:emergency_stop
    zh: 急停
    en: emergency stop
    description: A switch that stops a machine in an emergency.
    is_a: component:switch
    aliases: [急停按钮, 急停开关, 紧停, 紧急停止按钮, 拉绳开关, 拉线开关, e-stop, estop, e stop, e/stop, pull cord,
      pull wire, emergency stop button, pullwire, pullcord, pull chord, pull cord switch, pull wire switch,
      pull rope switch, pull rope, lanyard, trip wire, pcs, emergency switch, emergency push button, 事故按钮, 急停拉绳,
      emg stop, em stop, emerg stop, 急停键, pull cord sw, pull code, pull card, pullcord switch, pull cort,
      full cord, pull guard switch, emergency pull cord, emergency button, emergency pb, emergency stop line,
      tripwire, trip cord, emergency cable, emergency cord, emergency rope, emergency wire, pull key switch,
      safety cord, safety pull, grab wire, emergency key, emo, mushroom button, emergency mushroom,
      emergency pushbutton]
  - id: component:foot_switch
    zh: 脚踏开关
    en: foot switch
    description: A switch worked by the foot.
    is_a: component:switch
    aliases: [脚踏, 脚踏板, 踏板, 脚踩开关, pedal, foot pedal, footswitch, switch foot]
  - id: component:selector_switch
    zh: 转换开关
    en: selector switch
    description: A switch turned to choose a mode.
    is_a: component:switch
    aliases: [选择开关, 旋钮开关, 旋钮, 倒顺开关, 钥匙开关, 拨码开关, selector, key switch, rotary switch, knob,
      changeover switch, 波段开关, 旋转开关, 拨动开关, 倍率开关, 方式开关]
  - id: component:limit_switch
    zh: 限位开关
    en: limit switch
    description: A switch tripped by a moving part.
    is_a: component:switch
    aliases: [行程开关, 限位, 限位器, 微动开关, 极限开关, 原点开关, 线位开关, microswitch, micro switch, travel switch, home switch, limet,
      limit sw, l/s, hoist limit, door limit, upper limit, lower limit, travel limit, limit swich, end switch, 减速开关,
      回零开关, l.s, rotary limit, geared limit, limitswitch, limit switc, limit-switch, lim sw, lmt switch, lmt sw,
      limit s/w, end limit, overtravel limit, over travel limit, slack rope switch, end of course, fin de carrera,
      final switch, terminal switch, anti two block, load limiter, 超程开关, fin de course, final of career, zso, zsc,
      whisker, a2b, limit box, slack rope device, open feedback, close feedback, end of travel switch,
      end of stroke switch, course end, end position feedback, end contact, position contact, slowdown limit]
  - id: component:proximity_switch
    zh: 接近开关
    en: proximity switch
    description: A switch that detects a nearby part without contact.
    is_a: component:switch
    aliases: [感应开关, 磁性开关, 磁感应开关, 霍尔开关, 干簧管, prox, prox switch, proxy switch, reed switch, proxy,
      proxi, proximity, prox sw, initiator]
  - id: component:photoelectric_switch
    zh: 光电开关
    en: photoelectric switch
    description: A switch worked by a beam of light.
    is_a: component:switch
    aliases: [对射开关, 红外开关, photo switch]
  - id: component:pressure_switch
    zh: 压力开关
    en: pressure switch
    description: A switch that acts at a set pressure.
    is_a: component:switch
    aliases: [压力继电器, 压差开关, 真空开关, 风压开关, vacuum switch, dp switch, presostat, pressostat, presostato, pressure sw, 气压开关,
      psl, psh, pshh, psll, dps, pdsh, combustion air switch, pressurestat, vacuostat, lp cutout, hp cutout,
      oil press switch, air press switch, low press switch, high press switch]
  - id: component:flow_switch
    zh: 流量开关
    en: flow switch
    description: A switch that acts at a set flow.
    is_a: component:switch
    aliases: [水流开关, 流量继电器, fsl, fsll, flow monitor, flow relay]
  - id: component:level_switch
    zh: 液位开关
    en: level switch
    description: A switch that acts at a set level.
    is_a: component:switch
    aliases: [浮球开关, 浮球, 水位开关, 料位开关, float switch, float, 浮子, low water cutoff, lwco, float ball, mobrey, 油位开关, lsh,
      lshh, lsl, lsll, tuning fork, level fork, vibrating fork, bindicator, high level probe, low level probe, bcd,
      piling protection, rotary paddle, tilt probe, liquiphant, plug chute detector]
  - id: component:thermal_switch
    zh: 温度开关
    en: thermal switch
    description: A switch that acts at a set temperature.
    is_a: component:switch
    aliases: [温控开关, 热敏开关, 热保护开关, temperature switch, thermal cutout, klixon, 热控开关, tsh, tshh, temperature guard,
      freezestat, freeze stat, frost stat, firestat, aquastat, high limit stat, overheat stat, limit stat,
      safety thermostat, thermostat, t stat, t-stat, tstat, stat, themostat, thermostate]
  - id: component:interlock
    zh: 安全联锁
    en: interlock
    description: A switch that prevents operation while unsafe.
    is_a: component:switch
    aliases: [联锁, 连锁, 安全开关, 门开关, 联锁开关, safety switch, interlock switch, inter lock, inter-lock, poka yoke,
      interlock key, castell key, trapped key, castell lock, fortress lock, guard lock, safety bar, safety edge,
      safety mat, trip bar]
  - id: component:joystick
    zh: 操纵杆
    en: joystick
    description: A hand lever that commands motion.
    aliases: [摇杆, 操作杆, 控制杆, 主令控制器, control lever, joy stick, 主令, master controller, master switch,
      凸轮控制器]
  - id: component:potentiometer
    zh: 电位器
    en: potentiometer
    description: A variable resistor that sets a value.
    aliases: [可调电阻, 调速旋钮, speed pot, power pot, potmeter, feedback pot, drive pot, dancer pot]
  - id: component:temperature_sensor
    zh: 温度传感器
    en: temperature sensor
    description: A sensor of temperature.
    is_a: component:sensor
    aliases: [温度探头, 测温探头, 感温器, 感温探头, 感温线, 温感, 温杆器, 测温元件, 温度变送器, temp sensor,
      temperature probe, temp probe, temperature transmitter, 感温包, thermowell, temp element, temperature element,
      btd, wtd, 温度元件, 测温点, 温度测点, 测温装置, 感温元件, 温度检测元件, bearing temp monitor, shell scanner, kiln scanner,
      temp lance, temperature measurement, thermoresistance, thermo resistance, thermosonde, temperature feeler,
      temperature monitor]
  - id: component:thermocouple
    zh: 热电偶
    en: thermocouple
    description: A temperature sensor made of two joined metals.
    is_a: component:temperature_sensor
    aliases: [热电耦, 电偶, 热偶, 热电偶头, 热点偶, t/c, thermo couple, t/couple, skin couple, thermocople, thermocuple,
      thermoelement, thermal couple, thermopair, termocupla, termopar, termocouple, temperature string]
  - id: component:rtd
    zh: 热电阻
    en: resistance thermometer
    description: A temperature sensor whose metal resistance varies.
    is_a: component:temperature_sensor
    aliases: [铂电阻, 铂热电阻, 测温电阻, pt100, pt1000, rtd]
  - id: component:thermistor
    zh: 热敏电阻
    en: thermistor
    description: A semiconductor temperature sensor, often set in a winding.
    is_a: component:temperature_sensor
    aliases: [ptc, ntc, ptc thermistor]
  - id: component:pressure_sensor
    zh: 压力传感器
    en: pressure sensor
    description: A sensor of pressure.
    is_a: component:sensor
    aliases: [压力变送器, 差压变送器, 压力探头, pressure transmitter, pressure transducer, dp cell, dpt, pressure trans,
      pressure tx, 压变, 差变, pr tx, dp tx, pdt, dpit, pdit, pressure measurement, pressure monitor]
  - id: component:vibration_sensor
    zh: 振动传感器
    en: vibration sensor
    description: A sensor of vibration.
    is_a: component:sensor
    aliases: [震动传感器, 加速度计, 加速度传感器, 振动探头, 测振仪, accelerometer, vibration probe, vib sensor, vibration monitor,
      vib monitor, vibration pick up, velomitor, 前置器]
  - id: component:position_sensor
    zh: 位置传感器
    en: position sensor
    description: A sensor of position or distance.
    is_a: component:sensor
    aliases: [位移传感器, 接近传感器, 位置尺, 电子尺, 光栅尺, 磁栅尺, 角度传感器, proximity sensor, linear scale, lvdt,
      圆光栅, 感应同步器, temposonic, 滑尺, 定尺, 标尺, 读数尺, 磁尺, 尺身, sensor proximity, prox sensor, proxy sensor,
      inductive sensor, anti collision sensor, anti-collision sensor, anticollision sensor, 指示光栅, string pot,
      position indication, position feedback]
  - id: component:encoder
    zh: 编码器
    en: encoder
    description: A sensor that reports shaft angle as pulses or a code.
    is_a: component:sensor
    aliases: [旋转编码器, 光电编码器, 脉冲编码器, 码盘, 编玛器, 编马器, rotary encoder, incoder, 脉冲发生器, plg, pulse generator,
      pulse coder, pulse encoder, enkoder]
  - id: component:resolver
    zh: 旋转变压器
    en: resolver
    description: A wound sensor of shaft angle.
    is_a: component:sensor
    aliases: [旋变, 旋变器]
  - id: component:hall_sensor
    zh: 霍尔传感器
    en: Hall sensor
    description: A sensor of magnetic field.
    is_a: component:sensor
    aliases: [霍尔元件, 霍尔, hall effect sensor]
  - id: component:speed_sensor
    zh: 速度传感器
    en: speed sensor
    description: A sensor of speed.
    is_a: component:sensor
    aliases: [转速传感器, 测速机, 测速电机, 转速表, tachometer, tacho, tach, taco, tachogen, anemometer, 风速仪, 风速计, sensor speed,
      测速发电机, tachogenerator, tacho generator, tachometer generator, 测速装置, 测速器, zero speed sensor, speed monitor,
      speed meter, 速度检测器, speed pick up, motion monitor, rotation monitor, whirligig, underspeed monitor,
      speed wheel, tacho wheel, slip monitor, slip protection, rotation control]
  - id: component:photoelectric_sensor
    zh: 光电传感器
    en: photoelectric sensor
    description: A sensor that detects objects with light.
    is_a: component:sensor
    aliases: [光眼, 电眼, 光电眼, 光电, 光纤传感器, 激光传感器, 色标传感器, photo eye, photoeye, photocell, pe cell,
      laser sensor, pec, photo cell, photo sensor, pe sensor, photo-eye, electric eye, photoelectric, eye mark sensor,
      magic eye, 光电管, 光敏管, 光电池, jam sensor, jam eye, tracking eye, fotocelda, through beam, light beam, 色标头]
  - id: component:light_curtain
    zh: 安全光栅
    en: light curtain
    description: A row of beams that guards an opening.
    is_a: component:sensor
    aliases: [光栅, 光幕, 安全光幕, light guard, light barrier, safety grating, safety curtain, light gate, safety beam]
  - id: component:load_cell
    zh: 称重传感器
    en: load cell
    description: A sensor of weight, force or torque.
    is_a: component:sensor
    aliases: [力传感器, 张力传感器, 扭矩传感器, loadcell, torque sensor, strain gauge, load pin, cell of load, weigh cell,
      tensiometer]
  - id: component:instrument_transformer
    zh: 互感器
    en: instrument transformer
    description: A device that scales current or voltage for measurement.
    is_a: component:sensor
    aliases: [电流互感器, 电压互感器, 电流传感器, current transformer, voltage transformer, current sensor, 电流变换器, cvt]
  - id: component:gas_detector
    zh: 气体探测器
    en: gas detector
    description: A sensor of gas, smoke or flame.
    is_a: component:sensor
    aliases: [烟感, 烟雾探测器, 火焰探测器, 气体报警器, smoke detector, flame detector, gas sensor, gas monitor,
      co monitor, methane monitor, methane head, h2s monitor, lel detector, flame scanner, flame eye, 瓦斯探头,
      甲烷传感器, smoke alarm, heat detector, h2s sensor, h2s detector, co detector, methanometer, gas head,
      lel head, lel monitor, h2s det, gas det, hcn monitor, oxygen monitor, o2 monitor, co2 monitor,
      refrigerant monitor, so2 monitor, line of sight detector, smoke head, 可燃气报警器, 煤气报警器, 燃气报警器]
  - id: component:gauge
    zh: 仪表
    en: gauge
    description: An instrument that shows a measured value.
    is_a: component:sensor
    aliases: [表, 表头, 仪器, 仪, 计, 数显表, 记录仪, meter, instrument, guage, gage, indicator, transmitter, 变送器, 指针, 刻度盘, dial,
      密度继电器, 密度监视器, xmitter, 表针, speedometer, speedo, synchroscope, plug gauge]
  - id: component:pressure_gauge
    zh: 压力表
    en: pressure gauge
    description: A gauge of pressure.
    is_a: component:gauge
    aliases: [气压表, 油压表, 水压表, 真空表, 气表, 压差表, 压力计, manometer, vacuum gauge, magnehelic, dpg, pdg]
  - id: component:thermometer
    zh: 温度表
    en: thermometer
    description: A gauge of temperature.
    is_a: component:gauge
    aliases: [温度计, 测温仪, 测温枪, 水温表, 温度显示器, temperature gauge, temp gauge, pyrometer, 油温指示器,
      温度指示器, wti, oti]
  - id: component:ammeter
    zh: 电流表
    en: ammeter
    description: A meter of current.
    is_a: component:gauge
    aliases: [安培表, 钳形表, amp meter, clamp meter]
  - id: component:voltmeter
    zh: 电压表
    en: voltmeter
    description: A meter of voltage.
    is_a: component:gauge
    aliases: [伏特表, 万用表, volt meter, multimeter]
  - id: component:energy_meter
    zh: 电表
    en: energy meter
    description: A meter of electrical energy or power.
    is_a: component:gauge
    aliases: [电度表, 电能表, 功率表, power meter, kwh meter]
  - id: component:flow_meter
    zh: 流量计
    en: flow meter
    description: A meter of flow.
    is_a: component:gauge
    aliases: [流量表, 水表, 流量传感器, flowmeter, flow sensor, flow transmitter, water meter, rotameter, magflow,
      mag meter, 转子流量计, bulk meter, pd meter, flow indicator, mfc, debitmeter, magmeter, mag flo, magflo,
      coriolis, annubar, pitot, flow tube, totaliser, totalizer, flow tx, flow measurement]
  - id: component:level_gauge
    zh: 液位计
    en: level gauge
    description: An instrument that shows a level.
    is_a: component:gauge
    aliases: [水位计, 液位器, 油位计, 料位计, 液位传感器, 油标, level sensor, level transmitter, level tx, level indicator, gauge glass,
      level glass, level gauge glass, 油位表, level radar, ultrasonic level, level troll, level probe, level trans,
      radar level, 油位指示器, level meter, radar gauge, hydrastep, level electrode, ultrasonic head, gwr, displacer,
      milltronics, hydroranger, multiranger, level bridle, bubbler tube, plumb bob, ewli, mog, stock rod,
      level measurement, laser level, 雷达料位, 料位器, 雷达液位, level indication transmitter]
  - id: component:counter
    zh: 计数器
    en: counter
    description: An instrument that counts parts, length or hours.
    is_a: component:gauge
    aliases: [计米器, 记数器, 记米器, hour meter]
  - id: component:diameter_gauge
    zh: 测径仪
    en: dimension gauge
    description: An instrument that measures product size on line.
    is_a: component:gauge
    aliases: [测厚仪, 激光测径仪, diameter gauge, thickness gauge]
  - id: component:analyser
    zh: 分析仪
    en: analyser
    description: An instrument that measures composition.
    is_a: component:gauge
    aliases: [水分仪, 水分测试仪, 露点仪, ph计, 电导率仪, analyzer, ph meter, moisture meter, densitometer, densometer,
      density meter, density gauge, nuclear gauge, consistency meter, qcs scanner, 密度计, 灰分仪, 浓度计, cems,
      turbidity meter, do meter, 浊度仪, 余氯仪, 溶氧仪, 色谱仪, densimeter, ph probe, ph sensor, orp meter,
      conductivity meter, purity meter, viscometer, opacity monitor, dust monitor, silica monitor,
      chlorine monitor, turbidity monitor, ammonia monitor, do monitor, ph monitor, orp electrode, ph head, osa,
      nucleonic, chromatograph, swas, zirconia, moisture monitor, ph tx, turbidimeter, ph measurement,
      conductivity measurement, oxygen measurement, density measurement, emission monitor]
  - id: component:scale
    zh: 秤
    en: weighing scale
    description: A machine that weighs material.
    aliases: [电子秤, 电子称, 料称, 料秤, 地磅, 台秤, 皮带秤, 复检称, 重力计量, weigher, weighbridge, checkweigher, weightometer,
      belt weigher, belt scale, weigh scale, weighing machine, 秤台, 称, 电子皮带秤, multihead, multi head, weigh frame,
      truck scale, 轨道衡, 汽车衡]
  - id: component:camera
    zh: 相机
    en: camera
    description: An imaging or code-reading device.
    aliases: [摄像头, 摄像机, 监控, 视觉系统, 扫码枪, 扫码器, 读码器, vision system, scanner, barcode reader, cctv,
      reader, card reader, badge reader, bar code reader, 读卡器, atr]
  - id: component:electronic_module
    zh: 模块
    en: module
    description: A plug-in electronic unit whose kind the text does not give.
    aliases: [模组, 电子模块, 插件, electronic module, electronics, ai卡, ao卡, di卡, do卡]
  - id: component:integrated_circuit
    zh: 集成电路
    en: integrated circuit
    description: A chip or other small electronic part on a board.
    part_of: [component:control_board, component:drive]
    aliases: [芯片, 集成块电路, 光耦, 光电耦合器, 光耦合器, 比较器, 反向器, 反相器, 运算放大器, 运放, 晶振, 电子元件,
      元器件, chip, ic, optocoupler, opto coupler, op amp, d/a转换器, a/d转换器, 触发器, 门电路, 与非门, 稳压块,
      厚膜电路, 电气元件]
  - id: component:signal_isolator
    zh: 信号隔离器
    en: signal isolator
    description: A unit that passes a signal without an electrical connection.
    aliases: [隔离器, 安全栅, 隔离栅, 信号转换器, signal converter, is barrier]
  - id: component:belt_switch
    zh: 跑偏开关
    en: belt drift switch
    description: A switch that stops a conveyor when its belt wanders, slips or tears.
    is_a: component:switch
    part_of: [component:conveyor]
    aliases: [belt sway switch, sway switch, bss, drift switch, misalignment switch, belt tracking switch,
      zero speed switch, zss, underspeed switch, speed switch, rip switch, belt rip switch, blocked chute switch,
      tilt switch, 撕裂开关, 打滑开关, 堵煤开关, 速度开关, pullkey, pull key, belt rip detector, wander switch, belt wander switch,
      block chute switch, plug chute switch, 堆煤传感器, 防撕裂, sensor belt sway, switch belt sway, switch pull cord,
      sensor block chute, belt sway, belt swey, beltsway, belt deviation switch, deviation switch,
      belt alignment switch, belt slip switch, chute block switch, chute plug switch, plugged chute switch,
      chute switch, belt tear switch, off track switch, side travel switch, belt drift sensor, belt sway sensor,
      belt rip sensor, anti-tear device, anti tear device, tear switch, blocked chute sensor, bds, bws, brs, rip cord,
      rip wire, zsw, rub block, rub blocks, belt protection, deviation protection, tear protection,
      misalignment key, rip det, belt tear detector, 堆煤保护, 撕裂保护, 断链保护, 跑偏保护, 皮带拉绳, belt drift]
  - id: component:dipstick
    zh: 油尺
    en: dipstick
    description: A rod that shows how much oil there is.
    part_of: [component:engine, component:gearbox, component:tank]
    aliases: [dip stick, dipstick tube, 机油尺, 量油尺]
  - id: component:recorder
    zh: 故障录波器
    en: fault recorder
    description: An instrument that stores waveforms or events.
    aliases: [录波器, 录波装置, data logger, chart recorder, recorder]
  - id: component:fire_alarm
    zh: 火灾报警器
    en: fire alarm
    description: A system that warns of fire.
    aliases: [火灾报警系统, 消防报警, fire alarm panel, fire panel, pull station, manual call point, facp, call point,
      break glass, 手报, vesda, fire announcer]
