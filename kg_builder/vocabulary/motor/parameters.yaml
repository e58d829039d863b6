# Measurable properties. A compound links by the alias at its end.
format: 1
concepts:
  - id: parameter:temperature
    zh: 温度
    en: temperature
    description: How hot something is.
    aliases: [温, 温度值, 温渡, 温席, 问度, 气温, 室温, 水温, 油温, 风温, 炉温, 料温, 轴温, 瓦温, 壳温, 模温, 表温,
      环温, 环境温度, 表面温度, 运行温度, temp, tmp, temperture, temprature, tempreture, oil temperature, oil temp,
      water temperature, water temp, coolant temp, ambient temperature, ambient temp, ambient]
  - id: parameter:temperature_rise
    zh: 温升
    en: temperature rise
    description: Temperature above that of the surroundings or another point.
    is_a: parameter:temperature
    aliases: [温差, 温升值, temp rise, delta t, temperature difference]
  - id: parameter:current
    zh: 电流
    en: current
    description: Electric current.
    aliases: [电流值, 电留, 电刘, 安培数, 安数, 三相电流, 相电流, 线电流, 运行电流, 工作电流, 负载电流, 额定电流,
      输出电流, 输入电流, 定子电流, 转子电流, 励磁电流, 电枢电流, amp, amperage, ampere, amp draw, current draw, curent,
      running current, running amps, phase current, line current, load current, full load current, full load amps, fla,
      flc, stator current, field current]
  - id: parameter:starting_current
    zh: 启动电流
    en: starting current
    description: Current drawn while a motor runs up.
    is_a: parameter:current
    aliases: [起动电流, 冲击电流, 堵转电流, 涌流, inrush, inrush current, start current, starting amps,
      locked rotor current, lra]
  - id: parameter:no_load_current
    zh: 空载电流
    en: no-load current
    description: Current drawn with no load coupled.
    is_a: parameter:current
    aliases: [空转电流, 空试电流, no load current, no load amps, uncoupled amps, magnetising current]
  - id: parameter:leakage_current
    zh: 泄漏电流
    en: leakage current
    description: Current that flows through insulation or to earth.
    is_a: parameter:current
    aliases: [漏电流, 剩余电流, 零序电流, 接地电流, 轴电流, residual current, earth current, ground current,
      shaft current]
  - id: parameter:voltage
    zh: 电压
    en: voltage
    description: Electric potential difference.
    aliases: [电压值, 电鸭, 电亚, 伏数, 三相电压, 相电压, 线电压, 端电压, 输入电压, 输出电压, 额定电压, 母线电压,
      电网电压, 控制电压, 励磁电压, 轴电压, 网压, volt, voltge, votage, vac, vdc, line voltage, phase voltage,
      supply voltage, bus voltage, control voltage, output voltage, input voltage, 反电动势, 反电势, 纹波]
  - id: parameter:pressure
    zh: 压力
    en: pressure
    description: Pressure of a fluid, or force on a contact.
    aliases: [压, 压强, 压力值, 压利, 鸭力, 气压, 汽压, 油压, 水压, 风压, 背压, 出口压力, 进口压力, 入口压力, 扬程, press, presure, pressue, psi,
      oil pressure, air pressure, water pressure, steam pressure, hydraulic pressure, hyd pressure, discharge pressure,
      suction pressure, back pressure, precharge, pre-charge, oil pr, lub oil pr, compression, draft, furnace draft,
      draught, set pressure, pression, header pressure]
  - id: parameter:vacuum
    zh: 真空
    en: vacuum
    description: Pressure below that of the atmosphere.
    is_a: parameter:pressure
    aliases: [真空度, 负压, 真空值, 吸力, vaccum, vacum, vacuum level, suction, negative pressure]
  - id: parameter:differential_pressure
    zh: 压差
    en: differential pressure
    description: The difference in pressure across a part.
    is_a: parameter:pressure
    aliases: [差压, 压力差, 压降, diff pressure, dp, delta p, pressure differential, pressure difference]
  - id: parameter:speed
    zh: 转速
    en: speed
    description: Rotational or linear speed.
    aliases: [速度, 速, 速率, 转数, 车速, 线速, 线速度, 额定转速, 运行速度, 转素, 专速, 风速, rpm, revs,
      rotational speed, line speed, velocity, spd]
  - id: parameter:slip
    zh: 转差率
    en: slip ratio
    description: How far an induction motor runs below synchronous speed.
    aliases: [转差, 滑差, slip frequency, percent slip]
  - id: parameter:resistance
    zh: 电阻
    en: resistance
    description: Electrical resistance.
    aliases: [阻值, 电阻值, 电组, 阻抗, 接触电阻, 接地电阻, 欧姆值, ohm, resistence, impedance, contact resistance,
      earth resistance, ground resistance, continuity, 阻抗值, 电阻率]
  - id: parameter:insulation_resistance
    zh: 绝缘电阻
    en: insulation resistance
    description: Resistance between a conductor and earth or another phase.
    is_a: parameter:resistance
    aliases: [绝缘值, 绝缘阻值, 绝缘电阻值, 对地电阻, 对地阻值, 对地绝缘, 相间绝缘电阻, 兆欧值, ir, ir reading,
      ir value, megger reading, megger value, meg reading, megohm, insulation reading]
  - id: parameter:dc_resistance
    zh: 直流电阻
    en: DC resistance
    description: The resistance of a winding to direct current.
    is_a: parameter:resistance
    aliases: [直阻, 三相直阻, 三相电阻, 三相阻值, 相电阻, 线电阻, phase resistance, dcr]
  - id: parameter:polarisation_index
    zh: 极化指数
    en: polarisation index
    description: The ratio of insulation resistances read at two times.
    aliases: [吸收比, polarization index, absorption ratio, dielectric absorption ratio]
  - id: parameter:flow
    zh: 流量
    en: flow
    description: The amount of fluid passing in a given time.
    aliases: [流速, 水量, 风量, 气量, 水流, 气流, 水流量, 出水量, 排量, 排气量, 流亮, flow rate, flowrate, airflow,
      air flow, water flow, oil flow, gpm, cfm, 油流, 泄漏量, feed rate, 进给量, 给料量, throughput, 产量]
  - id: parameter:vibration_level
    zh: 振动值
    en: vibration level
    description: The measured size of a vibration.
    aliases: [震动值, 振值, 振幅, 震幅, 振速, 振动速度, 振动烈度, 振动幅值, 振动位移, 加速度, 包络值, 冲击值,
      vibration reading, vib level, vib reading, vibration velocity, vibration amplitude, amplitude, acceleration,
      overall vibration, 轴振, 瓦振, 振动量, 速度有效值, 冲击脉冲, shock pulse]
  - id: parameter:sound_level
    zh: 噪声值
    en: sound level
    description: The measured loudness of a machine.
    aliases: [噪音值, 分贝, 声级, 声压级, 音量, noise level, decibel, dba, sound]
  - id: parameter:power
    zh: 功率
    en: power
    description: Electrical or mechanical power.
    aliases: [有功, 无功, 有功功率, 无功功率, 输出功率, 额定功率, 出力, 功耗, 电耗, kw, kilowatt, wattage, horsepower, power output, power draw,
      power consumption, 功率曲线, 功率特性曲线, core loss, efficiency]
  - id: parameter:power_factor
    zh: 功率因数
    en: power factor
    description: The ratio of real to apparent power.
    aliases: [功率因素, 力率, pf, cos phi]
  - id: parameter:load
    zh: 负载
    en: load
    description: How hard a machine is worked.
    aliases: [负荷, 载荷, 负载率, 负荷率, loading, load factor]
  - id: parameter:torque
    zh: 扭矩
    en: torque
    description: Turning moment.
    aliases: [转矩, 力矩, 扭力, 启动转矩, 制动力矩, 预紧力, torq, starting torque, braking torque, preload]
  - id: parameter:frequency
    zh: 频率
    en: frequency
    description: The frequency of a supply or drive output.
    aliases: [频, 赫兹, 周波, 输出频率, 运行频率, 给定频率, 载波频率, freq, hz, hertz]
  - id: parameter:level
    zh: 液位
    en: level
    description: The height of a liquid or bulk material.
    aliases: [油位, 水位, 料位, 油面, 液面, 油量, 浆位, 夜位, oil level, water level, fluid level, coolant level, lvl,
      drum level]
  - id: parameter:clearance
    zh: 间隙
    en: clearance
    description: The distance between mating parts.
    aliases: [游隙, 间距, 缝隙, 侧隙, 顶隙, 径向间隙, 轴向间隙, 配合间隙, 窜量, gap, backlash, lash, radial clearance,
      axial clearance, 辊缝]
  - id: parameter:air_gap
    zh: 气隙
    en: air gap
    description: The distance between rotor and stator.
    is_a: parameter:clearance
    aliases: [空气隙, 定转子间隙, airgap, air-gap]
  - id: parameter:alignment
    zh: 同心度
    en: alignment
    description: How closely two shafts share one axis.
    aliases: [同轴度, 对中度, 对中值, 平行度, 垂直度, 水平度, 圆度, 跳动量, concentricity, parallelism, roundness, tir,
      平面度, 倾斜量, tracking, centering, centring]
  - id: parameter:tension
    zh: 张力
    en: tension
    description: The pull in a belt, chain, spring or web.
    aliases: [张紧力, 涨紧力, 张紧度, 松紧度, 松紧, 拉力, 弹力, tautness, tightness, spring force, 预紧量]
  - id: parameter:position
    zh: 位置
    en: position
    description: Where a moving part is, or how far it goes.
    aliases: [行程, 角度, 开度, 高度, 原点, 零位, 零点, 定位, stroke, travel, angle, height, home position, 轴位移,
      坐标值]
  - id: parameter:dimension
    zh: 尺寸
    en: dimension
    description: The size of a part or product.
    aliases: [长度, 厚度, 宽度, 直径, 外径, 内径, 壁厚, size, length, thickness, width, diameter, 距离, 深度, 螺距,
      depth, distance, 锥度, 磨损量]
  - id: parameter:capacitance
    zh: 电容量
    en: capacitance
    description: The value of a capacitor.
    aliases: [容值, 电容值, 容量, microfarad, capacity]
  - id: parameter:humidity
    zh: 湿度
    en: humidity
    description: Moisture in air or oil.
    aliases: [相对湿度, 含水量, 含水率, 露点, 水分, relative humidity, moisture content, dew point, dewpoint, 微水]
  - id: parameter:viscosity
    zh: 粘度
    en: viscosity
    description: How thick a lubricant is.
    aliases: [黏度, 稠度, 锥入度, oil viscosity]
  - id: parameter:weight
    zh: 重量
    en: weight
    description: Measured mass.
    aliases: [称重值, 克重, 米重, mass, weight reading]
  - id: parameter:running_time
    zh: 运行时间
    en: running time
    description: How long a machine has run or a step takes.
    aliases: [时间, 运行小时, 运转时间, 运行时长, 启动时间, 加速时间, 减速时间, 延时, run time, runtime, run hours,
      running hours, operating hours, cycle time, ramp time]
  - id: parameter:signal
    zh: 信号
    en: signal
    description: The value that a sensor or controller sends.
    aliases: [反馈, 反馈信号, 读数, 示数, 数值, 给定值, feedback, reading, readout, set point]
  - id: parameter:direction
    zh: 转向
    en: direction of rotation
    description: Which way a shaft turns.
    aliases: [旋转方向]
  - id: parameter:phase_sequence
    zh: 相序
    en: phase sequence
    description: The order in which the three phases peak.
  - id: parameter:setting
    zh: 设定值
    en: setting
    description: A value set in a drive, relay or controller.
    aliases: [整定值, 参数, 增益, setpoint, 定值, 保护定值, 继电保护定值, 给定, 补偿值, 倍率, 系数, 齿轮比, 波特率, parameters, parameter, settings, 报警值,
      限流值, 联锁值, 跳停值, 电流极限, 电流限制, 转矩限制, 偏移量, 时间常数, 阈值, current limit, torque limit, threshold, time delay, accel time,
      decel time, gain, trip class, 转矩提升, 转矩限幅, 限流倍数, 控制方式, 动作值, 惯量比, 允差, sensitivity]
  - id: parameter:runout
    zh: 径向跳动
    en: runout
    description: How far a turning surface strays from true.
    aliases: [轴跳动, 轴向窜动量, 端跳, 径跳, 摆度]
  - id: parameter:accuracy
    zh: 定位精度
    en: accuracy
    description: How closely a machine reaches the position asked of it.
    aliases: [精度, 误差, 位置偏差, 偏差量, 误差值, 零偏]
  - id: parameter:force
    zh: 力
    en: force
    description: A push or pull, such as a clamping force.
  - id: parameter:concentration
    zh: 浓度
    en: concentration
    description: How much of a substance a fluid holds.
    aliases: [含量, 总烃, 乙炔, 余氯, 颗粒度, 电导率, ph值, conductivity, turbidity, dissolved gas, particle count, nox, purity, 纯度,
      氧量, ph, salinity, tds, acidity, hardness, chlorine residual, density, oxygen, dissolved oxygen]
  - id: parameter:dielectric_loss
    zh: 介损
    en: dielectric loss
    description: The share of power that insulation turns into heat.
    aliases: [介质损耗, tan delta, dissipation factor]
  - id: parameter:colour
    zh: 颜色
    en: colour
    description: The colour of a fluid or surface.
    aliases: [color, 色泽]
