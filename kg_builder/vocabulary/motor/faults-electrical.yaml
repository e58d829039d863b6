# Electrical faults: windings, insulation, supply and protection.
format: 1
concepts:
  - id: fault:short_circuit
    zh: 短路
    en: short circuit
    description: Current takes an unintended path between conductors.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "4.1"
    aliases: [短接故障, 连电, 联电, 混线, 碰线, 串电, 搭线, 短璐, 端路, 烧短路, 内部短路, 金属性短路, 片间短路,
      极间短路, short, shorted, shorting, shorted out, shorting out, short-circuit, short circuited, short-circuited,
      shortcircuit, dead short, s/c, short cct, shrt, 短接, short ckt, short circut, shot circuit, sort circuit,
      short cut, shortcircuited, shorts out, short out, shorted together, 连锡, 碰电, 短了路, 烧连, korslet, konslet,
      直通, 全通, 逆变颠覆, 连了电, korsleting, cortocircuito, s/ckt, 搭连, 碰极, 短路击穿]
  - id: fault:interturn_short
    zh: 匝间短路
    en: inter-turn short
    description: A short between turns or layers of one coil.
    is_a: fault:short_circuit
    iso_mode: BRD
    iso_mechanism: "4.1"
    aliases: [匝短, 匝间击穿, 匝间故障, 层间短路, 层间击穿, 砸间短路, 闸间短路, 股间短路, interturn short,
      inter turn short, turn to turn short, turn-to-turn short, shorted turn, turn fault, interturn fault,
      inter-turn fault, layer short, turn short, turn to turn, turn-to-turn, inter-turn, interturn, inter turn,
      turn to turn fault, turn to turn failure, turn failure, interturn failure, shorted turns, coil to coil short,
      匝间烧损, 匝间损坏, 匝间绝缘击穿]
  - id: fault:phase_short
    zh: 相间短路
    en: phase-to-phase short
    description: A short between two or three phases.
    is_a: fault:short_circuit
    iso_mode: BRD
    iso_mechanism: "4.1"
    aliases: [相间击穿, 两相短路, 三相短路, 相间故障, 相间放炮, 碰相, phase to phase short, phase to phase fault,
      phase-to-phase fault, line to line fault, interphase short, ph-ph short, ph-ph fault, phase to phase,
      phase-to-phase, phase short, phase fault]
  - id: fault:open_circuit
    zh: 断路
    en: open circuit
    description: A conducting path is interrupted.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "4.2"
    aliases: [开路, 不导通, 不通路, 回路不通, 电不通, 内部断路, 断璐, open-circuit, open circuited, open-circuited, o/c, open cct,
      no continuity, lost continuity, gone open, reads open, reading open, 断线, 线断, 未接通, 未连, 未连接, 开线, disconnected,
      open ckt, open circut, not connected, no connection, unplugged, wire break, wire cut, open loop, 无穷大, 未接入, 未接好,
      没接, 漏接, 断芯, 断偶, 不导电, 电阻无穷大, showing open, joint opened, 通不上, 未接, 没有接, 未闭合, 不能导通, disconnection, wire breakage,
      broken circuit, discontinuity, ohms open, 内断, 虚断, 回路断开, 不连通, discontinued, infinite resistance, 断点, circuit open,
      loop open]
  - id: fault:blown
    zh: 熔断
    en: blown
    description: A fuse, lamp or similar part has been destroyed by current.
    is_a: fault:burnt
    iso_mode: BRD
    iso_mechanism: "4.2"
    aliases: [爆保险, blew, keeps blowing, 烧保险, 烧丝, 憋了, fused, fuse blown, blown fuse, fuse gone, 过热熔断, 熔断了, 爆保, blowen,
      blowned, fuse off, fuse cut, blowing fuses, popping fuses, blows fuses]
  - id: fault:ground_fault
    zh: 接地故障
    en: ground fault
    description: A live conductor is connected to earth or to the frame.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "4.5"
    aliases: [接地, 对地短路, 接地短路, 单相接地, 对地击穿, 碰壳, 搭铁, 碰地, 通地, 对地导通, 多点接地, 两点接地, 一点接地, earth fault, earthed, grounded,
      short to ground, short to earth, shorted to ground, shorted to earth, short to frame, gone to ground,
      gone to earth, e/f, gnd fault, grd fault, phase to earth fault, phase to ground fault, 对地局部短路, 局部对地短路, to earth,
      down to earth, dte, failed to ground, failed to earth, ground short, earth short, earthing fault, earth flt,
      ground flt, g/f, body short, body earth, leaking to frame, down to ground, grounding out, grounded out,
      earthing out, 对地, 碰外壳, 对壳短路, 接壳, 对地放炮, zero to earth, went to ground, went to earth, short to body, short body,
      short with body, touch body, grounding fault, earth falt, grnd fault, earth trip, ground trip, earth fault trip,
      ground fault trip, body grounded, earthing problem, e.f, e/leak, body current, current in body, down to frame,
      earth fault came, touching earth, touching to earth, earthed out, touch ground, down ground, to mass, at the mass,
      to the mass, down to the frame, blew to ground, breakdown to ground, leak to earth]
  - id: fault:earth_leakage
    zh: 漏电
    en: earth leakage
    description: Current leaks to earth or makes exposed metal live.
    is_a: fault:ground_fault
    iso_mode: OTH
    iso_mechanism: "4.5"
    aliases: [跑电, 带电, 麻手, 电人, 打手, 麻电, 触电, 楼电, 露电, ground leakage, current leakage, electric shock,
      live frame, live casing, tingle, e/l, earth leak, leakage to earth, getting shock, giving shock, shocking,
      漏电闭锁, leak current, leakage current high, electric leakage, electrical leakage, leak electricity,
      leaking current]
  - id: fault:poor_earthing
    zh: 接地不良
    en: poor earthing
    description: The protective earth is missing or has too much resistance.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "4.5"
    aliases: [未接地, 没接地, 无接地, 接地不好, 接地失效, 接地不可靠, 接地不牢, poor grounding, bad earth, bad ground,
      poor earth, poor ground, not earthed, not grounded, ungrounded, no earth, no ground, earthing missing,
      earth missing, 没有接地]
  - id: fault:phase_loss
    zh: 缺相
    en: phase loss
    description: One phase of a three-phase supply is absent.
    kind: condition
    iso_mode: PDE
    iso_mechanism: "4.4"
    aliases: [断相, 掉相, 少相, 欠相, 失相, 缺项, 却相, 缺一相, 少一相, 断一相, 两相运行, 单相运行, 缺相运行, 跑单相, 走单相, 一相没电, 一相无电, single phasing,
      single-phasing, single phased, lost phase, lost a phase, loss of phase, phase failure, phase fail, missing phase,
      phase missing, open phase, dropped phase, phase down, single phase, two phases, two phasing, on two phases,
      one phase missing, one phase out, phase out, phase lost, 缺了一相, 少了一相, 单相运转, 两相运转, dropping a phase,
      dropped a phase, lost a leg, dropped a leg, leg down, loss phase, lose phase, lack of phase, one phase dead,
      one phase open, one phase not coming, phase cut, phase drop, only two phase, running on two phase,
      two phase running, 一相断电, 一相没有电, 一相失电, phase gone, phase absent, phase not available, phase not coming,
      run in two phase, in two phase, two phase only, 2 phase only, phase miss, less phase, lack phase, one phase gone]
  - id: fault:low_insulation
    zh: 绝缘低
    en: low insulation
    description: Insulation resistance has fallen below what is safe.
    kind: damage
    iso_mode: PDE
    iso_mechanism: "4.5"
    aliases: [绝缘下降, 绝缘降低, 绝缘过低, 绝缘偏低, 绝缘不良, 绝缘不好, 绝缘差, 绝缘不合格, 绝缘为零, 绝缘到零, 绝缘不够, 绝缘不足, 绝缘不达标, 没绝缘, 无绝缘, 没有绝缘,
      poor insulation, weak insulation, low ir, low megger, low meg, meggered low, megs low, megged low, failed megger,
      meggered bad, low megohm, ir low, zero ir, ir zero, low ir value, insulation low, insulation weak,
      insulation down, megger low, megger zero, low insulation resistance, 绝缘值低, 绝缘电阻低, 绝缘性能下降, 绝缘降为零, 绝缘能力下降, 绝缘偏小,
      绝缘薄弱, low isolation, megs bad, megger bad, ir value low, insulation drop, insulation resistance low, poor ir,
      poor megger, megger value low, bad megger, megger failed, ir failed, low pi, pi low, insulation deteriorated,
      绝缘性能差, 绝缘失效, 绝缘强度降低, 绝缘水平下降, 绝缘不过关, 吸收比不合格, megs zero, megger nil, ir nil, zero megger, insulation fault,
      megged bad, megged zero, megger is zero, megger not ok, megger is low, megger reads zero, megger less, ir less,
      ir down, ir poor, megger down, megger poor, low meggar, insulation zero, insulation defect, zero insulation,
      low insu]
  - id: fault:insulation_breakdown
    zh: 击穿
    en: insulation breakdown
    description: A dielectric has been punctured by voltage.
    is_a: fault:low_insulation
    iso_mode: BRD
    iso_mechanism: "4.5"
    aliases: [绝缘击穿, 电击穿, 热击穿, 耐压击穿, 打穿, 击坏, 耐压不合格, dielectric breakdown, dielectric failure, failed hipot,
      failed hi-pot, insulation failure, insulation puncture, insulation punctured, 被击穿, breakdown of insulation, 耐压不过]
  - id: fault:burnt
    zh: 烧毁
    en: burnt
    description: Destroyed or visibly damaged by heat or current.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "2.7"
    aliases: [烧, 烧坏, 烧了, 烧损, 烧掉, 烧断, 烧焦, 烧糊, 烧黑, 烧穿, 烧化, 烧烂, 烧死, 烧废, 烧包, 烧机, 烧怀, 稍坏,
      少坏, 烤坏, 烤焦, 烫坏, 灼伤, 碳化, 炭化, 焦化, 烧瓦, burned, burn, burnt out, burned out, burn out, burnout,
      burnt up, burned up, burning out, burn mark, fried, cooked, charred, scorched, carbonised, carbonized, toasted,
      b/out, 灼痕, 烧伤, 烧灼, brunt, brunt out, burnt off, burnd, bunt out, bernt, roasted, toast, burned through,
      burnt through, smoked out, got burnt, copper splatter, 烤成炭, 烤糊, 烤黑, 烫焦, 磨焦, 过电痕迹, 烧损坏, 烧蓝,
      烧了个洞, terbakar, hangus, gosong, burnet, quemado, queimado, sunog, 化瓦, burning, heat damaged, heat damage,
      heat affected, flash burn, 烧痕, meltdown, burnup, 烤枯, 焦黑, 焦枯, 焦脆, 变焦, 炸黑, carbonization,
      carbonisation, singed, burn down, burnt down, burn up, burn off, jal gaya]
  - id: fault:melted
    zh: 熔化
    en: melted
    description: Melted or fused by heat.
    is_a: fault:burnt
    iso_mode: BRD
    iso_mechanism: "2.7"
    aliases: [融化, 烧熔, 熔融, 熔损, 烤化, 烫化, 化了, 熔毁, melt, melting, molten, melted down, 化开了, 烧化了, 熔结,
      甩铝]
  - id: fault:arc_erosion
    zh: 烧蚀
    en: arc erosion
    description: A contact surface has been eaten away by arcing.
    is_a: fault:burnt
    iso_mode: STD
    iso_mechanism: "2.7"
    aliases: [电弧烧伤, 电弧灼伤, 电蚀, 电腐蚀, 烧麻, 烧毛, 烧出麻点, arc damage, arc burn, arc pitting,
      electrical erosion, spark erosion]
  - id: fault:fluting
    zh: 搓板纹
    en: electrical fluting
    description: Washboard marks that shaft current leaves in a bearing race.
    is_a: fault:worn
    iso_mode: STD
    iso_mechanism: "2.4"
    aliases: [搓衣板纹, 洗衣板纹, 轴电流损伤, 电蚀纹, 电蚀沟槽, fluting, fluted, washboarding, shaft current damage,
      frosting, washboard pattern, washboard marks, edm damage, 电蚀搓板纹]
  - id: fault:sparking
    zh: 打火
    en: sparking
    description: Visible sparks or arcs.
    kind: symptom
    iso_mode: OTH
    iso_mechanism: "4.0"
    aliases: [火花, 冒火花, 冒火星, 火星, 火花大, 火花过大, 冒火, 跳火, 滋火, 呲火, 刺火, 闪火, 打火花, 拉弧, 起弧, 电弧, 弧光, 放电, 放炮, spark, sparked,
      sparks flying, arcing, arc, arced, arching, arking, flashing over, 打弧, dparking, sparkling, sparkin, spraking,
      flashed, 搭火, 冒火光, 打火星, 火球, 电火花, sparkle, 火光, 蓝火, 冒蓝光, 放了炮, 打一下火, 放过炮, 拉火, 闪弧, 喷火, 窜火, sprking, flash marks]
  - id: fault:flashover
    zh: 闪络
    en: flashover
    description: An arc across an insulating surface or around a commutator.
    is_a: fault:sparking
    kind: symptom
    iso_mode: BRD
    iso_mechanism: "4.1"
    aliases: [环火, 爬电, 沿面放电, 污闪, 飞弧, flash over, flash-over, flashed over, ring fire, arc flash,
      surface tracking, tracking marks, carbon tracks, carbon tracking, surface discharge, 树枝状放电, carbon tracked]
  - id: fault:partial_discharge
    zh: 局部放电
    en: partial discharge
    description: Small discharges inside or on high-voltage insulation.
    kind: symptom
    iso_mode: OTH
    iso_mechanism: "4.5"
    aliases: [局放, 电晕, 起晕, 槽放电, 端部放电, corona, corona discharge, slot discharge, pd activity, high pd,
      电晕放电]
  - id: fault:overload
    zh: 过载
    en: overload
    description: The load exceeds the rating.
    kind: condition
    iso_mode: PDE
    iso_mechanism: "6.3"
    aliases: [超载, 过负荷, 超负荷, 过负载, 超负载, 负荷过大, 负载过大, 负载过重, 负荷过重, 负载重, 过栽, 过再, 过力矩, 过转矩, 过扭矩, 超扭矩, 超功率, 憋车, overloaded,
      overloading, over load, over loaded, o/load, o/l, ovld, overtorque, over torque, labouring, laboring, over lode,
      overlode, o.l, ovl, ovrld, hogging load, torques out, torqued out, high torque, over torqued, overfeeding,
      over feeding, overburdened, 压煤, 压料, 压带, 带闸运行, 重载, 超重, 负荷大, 负载大, 负荷重, over capacity, over tension, overtension,
      overfed, overfeed, sobrecarga, overlod, overlaod, heavy load, high load, 负荷过高, 负载过高, taking more load,
      taking high load, taking excess load, taking heavy load, ol fault, ol trip, lugging, straining, torque limit,
      thermal default]
  - id: fault:overcurrent
    zh: 过流
    en: overcurrent
    description: The current exceeds its protective limit.
    kind: symptom
    iso_mode: PDE
    iso_mechanism: "4.0"
    aliases: [过电流, 超电流, 超流, 过留, over current, over-current, o/current, overamping, over amping, over amps, overamp,
      excess current, over currrent, o/c trip, over ampere, over amp, overamps, instantaneous oc, ioc,
      drawing more current, taking more current, taking high current, drawing high current, high ampere, high amper,
      ampere high, amper high, over amper, amping out, too many amps, too much current, too much amps, absorbs too much,
      consumes too much, oc fault, oc trip, o/c fault, taking more ampere, take more ampere, taking more amps,
      pulling high amps]
  - id: fault:overvoltage
    zh: 过压
    en: overvoltage
    description: The voltage exceeds its limit.
    kind: condition
    iso_mode: PDE
    iso_mechanism: "4.4"
    aliases: [过电压, 超电压, 浪涌, over voltage, over-voltage, over volts, o/v, overvolt, voltage surge, power surge,
      voltage spike, 尖峰电压, 电压冲击, voltage spikes, utility surge]
  - id: fault:undervoltage
    zh: 欠压
    en: undervoltage
    description: The voltage is below its limit.
    kind: condition
    iso_mode: PDE
    iso_mechanism: "4.4"
    aliases: [欠电压, 晃电, 电压暂降, 电压跌落, under voltage, under-voltage, under volts, u/v, undervolt, brownout, brown out,
      voltage dip, power dip, voltage sag, 电压闪变, 低电压, 电压瞬降, 电压骤降, power fluctuation, voltage fluctuation, power bump,
      power blip, power blink, voltage drop out, drop voltage, dip voltage, grid dip, supply jerk, power jerk,
      voltage jerk, fall of voltage, mains dip, 暂降]
  - id: fault:trip
    zh: 跳闸
    en: trip
    description: A protective device has disconnected the machine.
    kind: symptom
    iso_mode: UST
    aliases: [跳, 跳停, 跳机, 跳车, 跳电, 跳脱, 跳开, 跳掉, 跳了, 掉闸, 脱扣, 顶闸, 跳保护, 保护动作, 保护跳闸, 保护停机, 速断动作, 差动动作, 联锁跳车, 连锁跳车, 一开就跳, 老跳,
      总跳, 合不上闸, 合不上, 送不上电, 推不上闸, 跳匝, 跳砸, 调闸, 条闸, 跳扎, tripped, tripping, tripped out, tripping out, trip out, trips out,
      keeps tripping, triped, triping, trpd, kicked out, kicking out, kicks out, popped, 热保护, 过热保护, 过载保护, trip off,
      tripped off, trippped, trippd, trpped, triiping, tripp, tripd, got tripped, getting tripped, hard lock out,
      locking out, thermal shutoff, thermal cut out, flagging out, knocked out, knocks out, knocking out, 跳漏保, 跳空开, 跳开关,
      甩负荷, 联跳, 热继动作, 继电器动作, 瓦斯动作, 零序动作, 过流动作, throws out, el lockout, 速断, jump stop, jumped stop, tirp, tripeed,
      locks out, dropped out, drop out, kick out, kicked off, ngetrip, disparo, breaker open, 跳断, 自动断开, 自动分闸, 掉牌,
      gave thermic, thermic trip, switch out, disjunction, high temp cut off, high temp cutout, high temp cut out,
      keeps kicking, lanyard pulled, threw out, 蹦闸, 解列, acts protection, protection acts, protection action,
      protection worked, protection actuated, thermal jumps, thermal jumped, thermic throws, goes in protection,
      went into protection, enters in protection, goes to protection, faults out]
  - id: fault:nuisance_trip
    zh: 误跳闸
    en: nuisance trip
    description: Protection operates although nothing is wrong.
    is_a: fault:trip
    iso_mode: UST
    iso_mechanism: "3.3"
    aliases: [误跳, 无故跳闸, 越级跳闸, 保护误动, 偷跳, nuisance tripping, spurious trip, false trip, false tripping, 误跳停, 无故跳, 保护误跳,
      tripping spuriously, tripping for no reason, tripping without reason, tripped without reason]
  - id: fault:alarm
    zh: 报警
    en: alarm
    description: The machine shows a warning or a fault code.
    kind: symptom
    iso_mode: AIR
    aliases: [告警, 警报, 警告, 报错, 报故障, 故障报警, 报代码, 故障码, 故障代码, 错误代码, 亮红灯, 闪红灯, 抱警, 报井, 报景, 爆警, 保警, 包警, 预警, alarming, alarmed,
      in alarm, alarm on, alm, alrm, warning, error, err, error code, fault code, faulting, faulting out, faulted out,
      alert, 报出, 红灯, 红灯亮, 亮黄灯, 报故, 报码, 报了警, 出现报警, 发信, 光字牌, check engine, check engine light, engine light on,
      caution light, warning light on, warning lights on, waring lights, service light, oil light, fault light,
      error message, alarms out, alaram, alram, allarm, eror, throwing codes, fault alarm, 通信报警, 泄漏报警, beeping,
      bleeping, alarme, report fault, reports fault, in trouble, fault indication, annunciation, annunciated,
      trouble light, 故障灯亮, 报警灯亮, 故障显示, 故障指示, 提示错误, 错误信息, light on, lamp on, light came on, light flashing,
      throwing code, engine light, red light, code active, red light on, 轻瓦斯]
  - id: fault:false_alarm
    zh: 误报警
    en: false alarm
    description: An alarm with no real condition behind it.
    is_a: fault:alarm
    iso_mode: AIR
    iso_mechanism: "3.3"
    aliases: [误报, 假报警, 乱报警, 误告警, 虚报, spurious alarm, nuisance alarm, false warning, 乱报,
      alarms for nothing, alarm without reason, alarms without reason]
  - id: fault:no_power
    zh: 没电
    en: no power
    description: The electrical supply is absent.
    kind: condition
    iso_mode: FTS
    iso_mechanism: "4.3"
    aliases: [无电, 没有电, 断电, 停电, 失电, 掉电, 不得电, 不来电, 不送电, 不供电, 没通电, 未得电, 未上电, 通不上电, 无法通电, 无电源, 没电源, 没有电源, 无电压, 没电压, 没有电压,
      不过电, 供电中断, 末电, no pwr, no voltage, no volts, power loss, loss of power, lost power, power failure, power fail,
      power outage, outage, power cut, blackout, won't power up, wont power up, not powering up, will not power up,
      no power up, no electrical power, no elec power, 不能上电, 无法上电, 上不了电, 无法接通, 不通电, 不上电, no supply, power out,
      power off, power is off, power gone, power down, power trip, power not coming, power not available,
      supply not coming, supply failure, supply failed, supply off, no current, now power, loss power, no incoming,
      no control power, not getting power, not getting supply, no juice, grid failure, load shedding,
      power interruption, 无电流, 没有电流, 无供电, 电源消失, 全厂停电, 失压停电, mati lampu, de-energized, de-energised, 送不上, energy cut,
      loadshedding, control off, no electricity, no energy, supply cut, no mains, mains failure, mains fail, power dead,
      supply dead, no incoming power, power not there, no 24v, power drop out, 来不了电, 电送不上, power shut down,
      power shutdown, lost all electrics, no electrics, pwr fail, grid fail, grid trip, mains off, power cutoff,
      power cut off, load shed, 电源丢失, 电源中断, dropped power, power cutting out, without power, without supply,
      supply not available, no electric, electric off, electricity off, electricity cut, electricity failure,
      electric cut, power failed, power went off, power interrupted, supply interrupted, supply gone, supply missing,
      supply fail, have no power, don't have power, doesn't have power, not have power, no have power, no got power,
      power black out, black out, power supply off, power supply cut, current gone, no kv, power lost, no power supply,
      power is out, current failure, grid disturbance, grid loss, loss of grid, loss of mains, loss of supply voltage,
      fall of energy, absence of tension, no ampere, 冇电]
  - id: fault:discharged
    zh: 亏电
    en: discharged
    description: A battery holds too little charge.
    is_a: fault:too_low
    kind: damage
    iso_mode: LOO
    iso_mechanism: "4.4"
    aliases: [馈电, 电量低, 电量不足, 电量耗尽, 不存电, 存不住电, flat battery, not holding charge, low charge,
      drained flat, won't hold charge, wont hold charge, not hold charge, not having charge, runs out of power,
      gone flat, went flat, run flat, run down, dead battery, 电池耗尽, 放亏, 没电量, 容量下降]
  - id: fault:not_charging
    zh: 不充电
    en: not charging
    description: A charger or generator delivers no charge.
    kind: symptom
    iso_mode: LOO
    iso_mechanism: "4.3"
    aliases: [充不上电, 充不进电, 无法充电, 不能充电, 不发电, 发不出电, 不建压, 无法建压, no charge, won't charge,
      wont charge, will not charge, not generating, does not charge, not charge]
  - id: fault:poor_contact
    zh: 接触不良
    en: poor contact
    description: An electrical joint conducts badly.
    kind: damage
    iso_mode: ERO
    iso_mechanism: "4.2"
    aliases: [接触不好, 接触不实, 接触不上, 接触不到位, 接触不牢, 接触差, 不接触, 虚接, 虚连, 虚焊, 假焊, 接处不良,
      接解不良, bad contact, poor connection, bad connection, high resistance joint, dry joint, cold joint,
      not making contact, 连接不良, 联接不良, 连接不好, 压接不实, 接线不良, loose contact, badly crimped, bad crimp,
      poor crimp, poor joint, poor braze, bad joint, intermittent contact, no contact, contact problem, hot joint,
      压接不良, 没压好, 压接不牢, 没有插到位, 没有插到底, 没插好, 未插好, 未插紧, 插不紧, 插接不良, 接触电阻大,
      似接非接, 焊接不良, improper contact, contact not proper, not contacting, poor termination,
      high resistance connection, hot connection, 接触不可靠, 时通时不通, poorly crimped, partial contact,
      wobble contact, false contact, contact failure, false connection, contact fault, contact not good, 未插到位]
  - id: fault:welded_contacts
    zh: 粘连
    en: welded contacts
    description: Contacts have stuck together and will not open.
    is_a: fault:seized
    iso_mode: STP
    iso_mechanism: "1.6"
    aliases: [熔焊, 粘死, 黏连, 沾连, 烧结, 不释放, 不脱开, 断不开, 分不开, welded shut, welded closed, welded in, not dropping out,
      contacts welded, welded together, 粘在一起, 粘连不开, 触点粘连, 触头粘死, welded itself, 烧粘, contact weld]
  - id: fault:no_pull_in
    zh: 不吸合
    en: not pulling in
    description: A contactor, relay or solenoid does not close when told to.
    is_a: fault:no_operation
    kind: symptom
    iso_mode: FTS
    iso_mechanism: "3.1"
    aliases: [不吸, 吸不住, 吸合不上, 无法吸合, 不能吸合, 未吸合, 拒合, 拒动, won't pull in, wont pull in,
      will not pull in, not energising, not energizing, not latching, won't latch, not holding in,
      not pick up, 合不了闸, 不合闸, 吸合不了, 吸合不牢, 吸不牢]
  - id: fault:miswired
    zh: 接错
    en: miswired
    description: Conductors are connected to the wrong points.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "4.0"
    aliases: [接反, 接线错误, 接错线, 错接, 反接, 误接, 线序错, 接法错误, 头尾接反, 极性反, 相序错, 相序反, 相序错误,
      错相, 反相, 逆相, mis-wired, wired wrong, wired incorrectly, wrongly wired, wrong wiring, incorrect wiring,
      wired backwards, reverse polarity, phase reversal, phases swapped, wrong phase sequence, wrongly connected,
      connected wrong, incorrectly wired, incorrectly connected, wrong connection, phases crossed, crossed phases,
      phases reversed, ph reversing, cross wired, wiring error, 绕错, 嵌反, 线接反, 首尾接错, 接成星形, 接成三角形,
      接错电压, phases inverted, phase reversed, phase reverse, connect wrong, misconnected, connected wrongly,
      connected reverse, 插错, 插反]
  - id: fault:broken_bar
    zh: 断条
    en: broken bar
    description: A bar of a squirrel-cage rotor is cracked or parted.
    is_a: fault:broken
    iso_mode: STD
    iso_mechanism: "2.5"
    aliases: [断笼, 断排, 断笼条, cracked bar, open bar]
  - id: fault:demagnetised
    zh: 退磁
    en: demagnetised
    description: Magnets or field have lost their strength.
    kind: damage
    iso_mode: LOO
    iso_mechanism: "4.0"
    aliases: [失磁, 消磁, 磁性减弱, 无磁, 没磁, 欠励, 无励磁, demagnetized, demagnetisation, demagnetization, field loss, loss of field,
      loss of excitation, lost magnetism, 去磁, 磁性消失, 掉磁, 投不上励, 励磁丢失, 脱磁]
  - id: fault:loss_of_synchronism
    zh: 失步
    en: loss of synchronism
    description: A synchronous or stepper motor falls out of step.
    is_a: fault:erratic
    kind: symptom
    iso_mode: ERO
    iso_mechanism: "3.1"
    aliases: [丢步, 掉步, 不同步, 丢脉冲, out of step, lost steps, losing steps, missed steps, pole slip, out of sync,
      not in sync, 未同步, not synchronized, not synchronised, not synchronous, unsynchronized, losing registration,
      out of register, out of synch, not syncing, not synchronising, not synchronizing, out of phase, failed to sync,
      step-out]
  - id: fault:exposed_conductor
    zh: 裸露
    en: exposed conductor
    description: The covering of a live conductor is missing.
    kind: damage
    iso_mode: STD
    iso_mechanism: "4.5"
    aliases: [破皮, 露铜, 漏铜, 露线, 外露, 脱皮, bare, bared, exposed, bare copper, copper showing, expose,
      exposed wires, bare wire, bare wires, skinned, 磨破皮, 线芯外露, skin open, broken skin, skin broken, skin peeled]
  - id: fault:interference
    zh: 干扰
    en: interference
    description: Electrical noise or harmonics disturb a signal or supply.
    kind: condition
    iso_mode: ERO
    iso_mechanism: "5.3"
    aliases: [电磁干扰, 受干扰, 谐波, 谐波大, 串扰, emi, electrical noise, harmonics, crosstalk, 受到干扰, 共模干扰, signal noise, 受扰]
  - id: fault:lightning
    zh: 雷击
    en: lightning strike
    description: Damage or disturbance by lightning.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [遭雷击, 雷劈, 雷电冲击, 被雷打, lightning, struck by lightning, lightning damage, 遭雷, thunder strike, 打雷]
  - id: fault:shaft_current
    zh: 轴电流
    en: shaft current
    description: Current passes through a bearing from the shaft to the frame.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "4.0"
    aliases: [bearing current, circulating current, shaft voltage discharge]
  - id: fault:interlocked
    zh: 闭锁
    en: interlocked
    description: An interlock or a missing permissive prevents operation.
    kind: symptom
    iso_mode: FTS
    iso_mechanism: "3.1"
    aliases: [inter lock, inhibited, not ready, no ready, no permissive, permissive missing, not healthy, no enable,
      未就绪, 未准备好, 无使能, 没有使能, 不允许启动, 被锁住, 被闭锁, 封锁, 封死, 没有备妥, 未备妥, no permissives, permissive not coming,
      permissive not available, interlock active, ready signal missing, 不就绪, 不使能, 没有准备好, 无备妥, 备妥丢失]
  - id: fault:capacitance_loss
    zh: 失容
    en: loss of capacitance
    description: A capacitor has lost its value.
    kind: damage
    iso_mode: LOO
    iso_mechanism: "4.0"
    aliases: [无容量, 容量消失, 容量衰减, lost capacitance, no capacitance, 没容量]
  - id: fault:will_not_reset
    zh: 无法复归
    en: will not reset
    description: A protective device or an alarm stays latched.
    is_a: fault:no_operation
    kind: symptom
    iso_mode: FTF
    iso_mechanism: "3.1"
    aliases: [won't reset, wont reset, not resetting, not reset, do not want to reset, wouldn't reset, would not reset,
      can't reset, cannot reset, 复不了位, 复位不了, 复位不掉, 消不掉, "won't clear", not clearing]
