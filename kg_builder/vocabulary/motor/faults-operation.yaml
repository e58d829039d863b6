# Faults of function: what a machine fails to do, and readings out of range.
format: 1
concepts:
  - id: fault:failed
    zh: 故障
    en: failed
    description: The text says only that something is bad.
    kind: damage
    iso_mode: BRD
    aliases: [坏, 坏了, 坏掉, 损坏, 损毁, 损伤, 受损, 毁坏, 已坏, 异常, 不正常, 失灵, 失效, 不灵, 不灵敏, 不良, 不好, 不好用, 不好使, 不管用, 不能用, 不能使用, 无法使用,
      无法正常使用, 不能正常使用, 用不了, 没法用, 不起作用, 无效, 不行, 有问题, 问题, 出问题, 毛病, 有毛病, 缺陷, 报废, 不合格, 趴窝, 罢工, 故章, 古障, 固障, 顾障, 怀了, 环了, 损环,
      损怀, 埙坏, 失零, 异长, 导常, fail, failure, failing, faild, fault, faulty, fualty, falty, bad, gone bad, defective, defect,
      damaged, damage, damged, dmg, dmgd, u/s, unserviceable, unservicable, malfunction, malfunctioning, problem, issue,
      trouble, abnormal, out of order, broken down, broke down, breakdown, b/down, no good, kaput, knackered, shot,
      destroyed, playing up, acting up, not working properly, not working correctly, 错误, 有误, 出错, 差错, 变差, 性能变差, 失去作用,
      质量差, 故瘴, 故漳, 故陣, gone, stuffed, on the blink, u.s, faulted, buggered, cactus, b/d, bd, b.d, b down, brk down,
      break down, brake down, brekdown, breakdwn, brkdwn, o/o/o, ooo, o.o.o, o/oo, oos, o/o/s, out of service,
      out of commission, out of action, not in service, went down, is down, prob, probs, prblm, problm, probelm, proble,
      problum, isue, issu, abnormality, abnormal condition, not good, not ok, not okay, nok, n/g, dodgy, flawed, glitch,
      glitching, unrepairable, beyond repair, written off, condemned, on the way out, on its way out, packed up,
      packed in, given up, had it, rooted, spoilt, spoiled, spoil, demage, demange, damege, dammage, dammaged, damaje,
      damge, damadged, defected, faulty condition, gone faulty, went bad, failur, falure, faliure, failuer, faulti,
      harm, not working right, not functioning properly, not operating properly, not operating correctly,
      not functioning correctly, not working well, working improperly, rusak, 间题, 问提, 受伤, 损, 坏啦, 弄坏, 用坏, 废了, 不能正常, 性能不良,
      性能下降, 不太好, 不大好, 没修好, 有故障, 出故障, 坏死, 不可靠, 不满足要求, 不符合要求, 不符合, wrecked, munted, anomaly, discrepancy, 不理想, 不达要求,
      ruined, very poor, flaw, 失常, 报销, 丧失, 不对劲, 出毛病, discrep, unavailable, battered, ng, not normal, unnormal, troubled,
      problematic, bombed, rosak, bermasalah, dicky, compromised, dilapidated, poor condition, not in good condition,
      not proper, not healthy condition, demaged, breakdwon, brakedown, troble, trobel, mulfunction, malfuction,
      malfuntion, danado, averia, falla, sira, nackered, duff, shagged, stuffed up, crook, unsatisfactory, unsat,
      not satisfactory, non serviceable, not serviceable, not usable, unusable, no use, mal function, mal-function,
      misbehaving, misbehave, not functioning well, poor result, b\d, falt, b/dwn, flty, unhealthy, rusak berat,
      rusak parah, nfg, banjaxed, bricked, dud, gave up, trashed, out of work, out of function, out of use,
      out of operation, not in order, disorder, not properly, not proper working, bad condition, bad state, end life,
      breakdowned, kharab, nosto, defectuous, danified, injured, in default, something wrong, acting funny,
      acting strange, messed up, screwed up, goosed, totalled, totaled, caput, iffy, not right, on their way out,
      clapped out, 坏脱, 坏左, malf, kaputt, averiated]
  - id: fault:unstated
    zh: 未说明的故障
    en: unstated fault
    description: A repair was done, but the record names no fault.
    kind: damage
    iso_mode: UNK
    iso_mechanism: "6.4"
  - id: fault:no_operation
    zh: 不动作
    en: no operation
    description: A machine or part will not start, turn or act.
    kind: symptom
    iso_mode: FTS
    aliases: [不动, 不动了, 不工作, 不运行, 不运转, 不运作, 不走, 不干活, 无动作, 没动作, 没有动作, 动不了, 走不了, 走不动, 无法动作, 不能动作, 无法运行, 不能运行, 无法正常运行,
      不能正常运行, 无法运转, 不能运转, 无法工作, 不能工作, 无法正常工作, 不能正常工作, 运行不了, 没反应, 无反应, 没有反应, 不反应, 无响应, 不响应, 不响, 不执行, 无法操作, 不能操作, 不自动, 不切,
      切不断, 不打印, 不夹, 不压, 不弹, 不换向, 不切换, 不东, 不公作, not working, not work, doesn't work, doesnt work, does not work,
      won't work, wont work, will not work, not workin, not wrking, n/w, inoperative, inoperable, inop, not operating,
      not operational, won't operate, will not operate, not functioning, non functional, not running, won't run,
      wont run, will not run, does not run, doesn't run, not moving, won't move, wont move, will not move, no movement,
      no response, not responding, unresponsive, dead, no go, not engaging, 不运动, 没有转动, 未转动, 不移动, 不能移动, 无法移动, 未动作, 不旋转,
      不摆, 不震, 不振动, 不肯走, 不往前走, 不翻转, 不下压, 不张开, 不松开, 不起来, 不加载, 不摇头, 没有运动, 无运动, no drive, not firing, not sounding,
      not going, wont go, won't go, not travelling, not slewing, not tracking, not stroking, no working, non working,
      non-working, nonworking, not worked, notworking, not woking, not wroking, not workng, nt working, no work,
      non operating, non operational, non-operational, nonoperational, non functioning, non-functioning, non-functional,
      nonfunctional, no longer working, no longer works, not operate, not operated, not function, no function, not run,
      no run, not move, not actuating, not activating, not acting, not jogging, not flushing, no flushing, no flush,
      won't flush, not tramming, not hoisting, not advancing, not indexing, not cycling, not switching,
      not changing over, not selecting, not shifting, not clamping, not locking, not unlocking, not cutting,
      not printing, not expanding, not loading, not pulsing, not igniting, nothing happens, does nothing, tidak jalan,
      tidak berfungsi, 不动弹, 不运做, 不做功, 不干了, 无法正常投运, 不投, 拒分, 不分闸, 不储能, 不换刀, 不进给, 不能进给, 不换挡, 不执行动作, 毫无反应, 无应答, 不吸气, 不吸盐,
      找不到刀, no move, no sound, 投不上, 没动, 点不动, 没起来, 没张开, no action, not action, no act, no respond, not respond,
      unfunctional, no operate, not active, not actuate, tidak bisa, no funciona, not taking command, not vibrate,
      not vibrating, not attract, not energize, not operable, non-op, non op, not in working condition, not in working,
      not in operation, not engage, not lock, not jog, not clamp, not shift, not select, not index, not walking,
      not propelling, not driving, not tilting, not tipping, not dumping, not actioning, not cutting in,
      not accelerating, not oscillating, not swivelling, not reacting, not come in service, 不抬起, 不夹紧, 不锁紧, 不松刀, 不反转,
      不正转, 不定向, 不啮合, 不走车, 不摆动, 不起振, 不振, 不加速, 不自动运行, 分不了闸, 切换不了, 按不动, 提不动, 无任何动作, not wkg, not wrkng, not responsive,
      dysfunctional, unoperational, unoperable, non-operative, nothing working, 不变速, 不分度, 无进给, 毫无动静, 无动静, 没动静, 没有任何反应,
      无任何反应, 合闸失败, no gears, no forward, not turning over, not kicking on, not come on load, not coming on load,
      stopped working, stop working, quit working, stoped working, stopped functioning, stopped operating,
      ceased working, ceased to work, not functional, not operative, not taking run, not operation, not use,
      not forward, not reverse, not apply, not applying, not actuated, no running, no moving, no rotating, no operating,
      no functioning, not react, not obey, not following command, works not, not getting operated,
      not responding to command, not take command, without function, remains off, stays off, not sparking, not hitting,
      not hammering, not shaking, not rapping, not shorting, not dropping, not alarming, no spark, not striking,
      not knocking, no steering, no steer, no crowd, no hydraulics, no hyd, lost hydraulics, no percussion, no horn,
      no audio, no tone, no motion, lost drive, loss of drive, loss of rotation, not accepting command, not modulating,
      not following the command, not following demand, not taking auto, no answer, no arc, not excited, no reaction,
      no oscillation, not steering, not changing gear, 不听使唤, 不管事, 切换失败, 切不过去, 切换不过去, 不剪, 唔走, 唔郁, 啮合不上]
  - id: fault:no_start
    zh: 无法启动
    en: will not start
    description: A machine does not start on demand.
    is_a: fault:no_operation
    iso_mode: FTS
    aliases: [不启动, 不起动, 不能启动, 不能起动, 无法起动, 启动不了, 起动不了, 启动不起来, 起动不起来, 启不动, 起不动, 启不来, 起不来, 起不了, 启动失败, 起动失败, 未启动, 无法正常启动,
      不能正常启动, 不开机, 开不了, 开不了机, 开不起来, 开不开机, 无法开机, 不能开机, 无法开启, 打不着, 打不着火, 点不着, 不启机, 不气动, won't start, wont start,
      not starting, not start, no start, no-start, does not start, doesn't start, doesnt start, did not start,
      would not start, can't start, cant start, cannot start, unable to start, fail to start, fails to start,
      failed to start, failure to start, fts, won't turn on, wont turn on, will not turn on, not turning on,
      won't come on, not coming on, won't crank, not taking start, not getting start, not getting started, not started,
      not getting on, not getting switched on, not switching on, won't switch on, not turn on, not come on, not coming,
      no crank, not cranking, won't restart, not restarting, would not restart, failed to run, fail to run,
      start failure, starting failure, starting problem, starting trouble, start fail, won't fire, won't light off,
      fails to ignite, ignition failure, failed to ignite, 点火失败, 点不着火, 不点火, 不着车, 启动不着, 启动不成功, 开不动, 启不了, 起不了车, 开不了车, 不起车,
      开不起机, 启动无反应, 拒启, 起不动车, fail start, failed start, can't be started, cannot be started, can not be started,
      not able start, no arranca, not kicking in, refused to start, failed to pick, start fault, starting fault,
      starting issue, start issue, start problem, not restart, not getting run, not able to start, 不能再启动, 起动不成功, 开不了泵,
      no engine start, 开不起, ftr, 启动不起, not kick in, unable start, can not on, cannot on, can't on, not power on,
      not switch on, not get on, no starting, not startup, not start up, not taking on, no ignition, no flame, no pilot,
      "won't fire up", "turns over won't start", 不启, 未自启, 投励失败, 起励失败]
  - id: fault:no_rotation
    zh: 不转
    en: not turning
    description: A part that should rotate stands still.
    is_a: fault:no_operation
    iso_mode: FTS
    aliases: [不转了, 不转动, 不会转, 不能转, 不能转动, 无法转动, 无法旋转, 转不了, 转不起来, 没转, 只响不转, 不赚,
      不专, won't turn, wont turn, will not turn, does not turn, doesn't turn, not rotating, won't rotate,
      will not rotate, no rotation, not spinning, won't spin, wont spin, will not spin, not revolving, not rotate,
      not spin, not turn, won't go round, not going round, 不回转, 不转圈, 不能回转, 转不起, non-rotation,
      rotation impossible]
  - id: fault:hard_start
    zh: 启动困难
    en: hard to start
    description: A machine starts slowly or only after several tries.
    kind: symptom
    iso_mode: FTS
    aliases: [起动困难, 难启动, 难起动, 不好启动, 启动慢, 启动缓慢, 启动吃力, 启动无力, 启动时间长, 启动时间过长, 启动超时, hard starting, hard start,
      slow to start, slow start, difficult to start, struggles to start, slow to run up, slow to get away,
      slow to accelerate, long start, 难以启动, 难以起动, 起动慢, 起动缓慢, 起动时间长, 起动时间过长, start difficult, slow to crank,
      taking long to start, heavy start]
  - id: fault:no_heating
    zh: 不加热
    en: not heating
    description: A heater gives no heat.
    kind: symptom
    iso_mode: LOO
    aliases: [不加温, 不升温, 不热, 不发热, 不上温, 不起温, 不制热, 无法加热, 不能加热, 无法升温, 加不上温, 加不了热, 不家热, no heat, no heating, won't heat,
      wont heat, will not heat, not heating up, not getting hot, no hot water, not getting warm, not warming, not heat,
      not hot, not hot enough, doesn't get hot enough, blowing cold, blowing cold air, 加不了温, 不上温度, 升不了温, 温度上不去, 不加硫,
      不加汽, 加不了汽, not heating enough, temp not rising, temperature not rising, temperature no up, not reaching temp,
      not reaching temperature, stopped heating, not making temp, not heated, gone cold, stays cold, remains cold,
      stay cold]
  - id: fault:no_cooling
    zh: 不制冷
    en: not cooling
    description: A cooler gives no cooling.
    kind: symptom
    iso_mode: LOO
    aliases: [不冷, 不降温, 不冷却, 不凉, 无法制冷, 无法降温, 不致冷, no cooling, won't cool, will not cool, not cold, blowing warm,
      blowing hot, not cool, not chilling, no chilling, not getting cold, not cold enough, warm air, blowing warm air,
      blowing hot air, less cooling, low cooling, 制冷差, 制冷效果差, 制冷不良, 不够冷, no cold, not very cold, stopped cooling,
      without refrigeration, not freezing]
  - id: fault:no_delivery
    zh: 不出料
    en: no delivery
    description: A pump, fan or feeder delivers nothing.
    kind: symptom
    iso_mode: LOO
    aliases: [不上水, 不出水, 不打水, 不抽水, 不进水, 不补水, 不回水, 不供水, 不上油, 不出油, 不打油, 不供油, 不上料, 不下料, 不吸料, 不送料, 不进料, 不排料, 不排气, 不进气, 不出气,
      不打气, 不出风, 不抽风, 不循环, 不上量, 不打压, 不起压, 不上压, 吸不上料, 吸不上水, 抽不上水, 打不上水, 抽不上来, 不上浆, not pumping, won't pump, will not pump,
      not feeding, won't feed, not delivering, no flow, no discharge, not draining, won't drain, not filling,
      not blowing, no suction, 不吹气, 不喷, 不给气, 不过水, 不过冷水, 不出热水, 不射料, 不排水, 不出雾, 不起雾, 不喷油, 不出签, not sucking, won't suck,
      not suck, no suck, loss of suction, lost suction, not picking up, won't pick up, not vacuuming, not hoovering,
      no airflow, no air flow, no water flow, loss of flow, lost flow, no output flow, not discharging,
      not lifting water, not taking suction, not building pressure, not developing pressure, not building,
      not dispensing, not spraying, not dosing, not flowing, not emptying, not conveying, 没风, 无风, 没有风, 不吹风, 没有吹风, 不出泥,
      不出灰, 不出液, 不出粉, 不下煤, 不下灰, 不送丝, 不排氧, 不排痒, 不排污, 不排渣, 不喷吹, 不喷码, 不出墨, 不出胶, 不过凉水, 无流量, 没流量, 没有流量, 断流, 打不上, 打不出, 抽不出,
      抽不上, 吸不上, 带不上油, 不出力, 不抽真空, 不出电, 引不上水, 升不起压, 打不上量, not come out, not coming out, no material out,
      not giving discharge, not transfer, no spray, pumps nothing, 不打量, not discharge, not bringing water, not pump,
      no delivery pressure, not giving pressure, not giving flow, poor delivery, not throwing water,
      not lifting the water, not getting water, no suction pressure, dead headed, deadheaded, deadheading, 不出浆, 不下矿,
      不给料, stopped pumping, stopped sucking, stopped picking up, nothing coming out, not out flow, no out flow,
      no outflow, oil not coming, water not coming, material not coming, not giving water, without flow,
      runs but no flow, not up material, not lifting material, not pushing water, not giving output, no circulation,
      not injecting, not extruding, water not flow, not lifting oil, not moving water, 上不去水, 不吸墨]
  - id: fault:no_utility
    zh: 断供
    en: loss of supply
    description: Air, water or steam does not reach the machine.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [没气, 没有气, 无气, 断气, 停气, 没汽, 停汽, 没水, 没有水, 无水, 断水, 停水, 缺水, 缺料, 断料, no air, no water, no steam, loss of air,
      loss of water, out of water, no coolant, no cooling water, no air pressure, no gas, no fuel, loss of steam,
      air failure, water failure, starvation, loss of coolant, 没料, 无料, 断煤, 没凉水, 没有蒸汽, 没蒸汽, 无蒸汽, 没冷却水, 无冷却水, 没有冷却水, 断冷却水,
      断风, 停风, without air, without water, 断浆, water cut, air cut, steam cut, water shut off, lack of water, lack of air,
      lack of steam, no instrument air, no compressed air, no plant air, no industrial air, no process water]
  - id: fault:no_material
    zh: 无料可加工
    en: no material
    description: Nothing arrives to be processed, which idles a machine that may be sound.
    kind: condition
    iso_mode: OTH
    aliases: [no cane, no feed, no coal, no ore, no product, feed starvation, no raw material, no stock feed,
      no bottles, no scrap, no chips, no clinker, no limestone, no billets, no hot metal, no trucks, material shortage,
      cane shortage, coal shortage, ore shortage, shortage of material, want of material, want of cane,
      material not available, lack of material, lack of feed, lack of ore]
  - id: fault:will_not_open
    zh: 打不开
    en: will not open
    description: A valve, door or brake stays shut.
    is_a: fault:no_operation
    iso_mode: FTO
    aliases: [不打开, 无法打开, 不能打开, 开不开, 不开, 张不开, 不松闸, 不开闸, 未打开, 没打开, won't open, wont open, not opening, fails to open,
      failed to open, not releasing, won't release, will not release, not open, fail to open, failed shut,
      failed closed, 不开门, 开启不了, 不开模, 打不开闸, 不松开闸, 不松, not release, not liberate, stays applied, not disengaging,
      won't disengage, not unlock, fail close, fail closed, not getting open, stayed shut, stays shut, stays closed,
      remains closed, no open, opens not, not opened, open fail, open failure, opening failure, stay close, stay closed,
      remains applied, remain closed, remained closed, not letting go, not unclamping, not unlatching, 松不了刀, 松不了, 不缓解]
  - id: fault:will_not_close
    zh: 关不上
    en: will not close
    description: A valve, door or clamp stays open.
    is_a: fault:no_operation
    iso_mode: FTC
    aliases: [不关, 不关闭, 关不了, 关不住, 无法关闭, 不能关闭, 盖不上, 不闭合, 闭合不了, 合不拢, 不合模, won't close, wont close, not closing,
      fails to close, failed to close, won't shut, will not shut, not close, not shutting, fail to close, failed open,
      stays open, staying open, 关闭不了, 关不了门, 不关门, 合不了, 合不住, always open, hung open, no closes, fail open,
      not getting close, not getting closed, refused to close, can not full close, not turning all the way off,
      not shutting fully, remains open, non-closing, no close, not closed, not shut, close fail, close failure,
      closing failure, not reseated, not reseating, stay open, remain open, remained open, 关不拢, jammed open]
  - id: fault:no_travel
    zh: 不升降
    en: will not travel
    description: A part does not make its stroke or return from it.
    is_a: fault:no_operation
    iso_mode: FTS
    aliases: [不升, 不降, 不上升, 不下降, 不起升, 升不起来, 升不上去, 降不下来, 下不去, 下不来, 抬不起来, 不前进, 不后退, 不伸, 不缩, 不伸出, 不缩回, 不回位, 不复位, 不归位, 不回原点,
      不回零, 不回弹, 回不去, 回不来, 退不回, 无法复位, 不能复位, 无法升降, won't lift, not lifting, won't raise, not raising, won't lower,
      not lowering, not extending, won't extend, not retracting, won't retract, not returning, won't return, not homing,
      won't home, 放不下来, 提不起来, 缩不回来, 伸不出来, 退不出, 不下落, not raising up, not going up, not going down, not coming down,
      not coming up, won't go up, won't go down, won't come down, 不上行, 不下行, 不回退, 收不回, 退不出来, 上不去下不来, 不下翻, 不抬, 不落, 不退,
      不返回, 不伸缩, 不能回零, 不能回参考点, 落不下, 不回来, 抬不起, 落不到底, no lifting, not lift, not rise, not rising up, not return,
      not extend, not retract, not expand, can't up, can't down, can not up, can not down, not traveling, not travel,
      no travel, won't slew, not luffing, not taking stroke, not swing, not swinging, not reversing, no gantry,
      no hoist, no tram, no propel, 升不起, 不牵引, 不行走, 不走刀, can not be raised, cannot be raised, 提不出, 伸不出, 不落下, 不收回, 不浮起,
      不下放, 不回参考点, 不变幅, not raise, not lower, not telescoping, no lift, no swing, no slew, 不退回, cannot up, cannot down,
      no up, no down, not up down, not go up, not go down, not come down, not come up, not lifting up, not up, not down,
      not fall back, not rebound, no long travel, no cross travel, "won't telescope"]
  - id: fault:incomplete_travel
    zh: 不到位
    en: incomplete travel
    description: A movement ends short of or beyond its position.
    kind: symptom
    iso_mode: ERO
    iso_mechanism: "3.4"
    aliases: [没到位, 未到位, 到不了位, 走不到位, 行程不够, 过位, 超程, 超行程, 冲顶, 过冲, not in position, short stroke, short stroking,
      overtravel, over travel, overshoot, overshooting, over run, overrun, overruns, overshot, not fully open,
      not fully closed, not closing fully, not opening fully, not reaching position, out of index, over hoist, 越位, 冲过头,
      过卷, 过头, 蹲底, 不平层, 未顶到位, overran, overtravelled, overtraveled, over travelled, index not complete, not to position,
      not reach position, half open, not complete stroke, 没落到位, not fully close, not close fully, not open fully,
      not full open, not full close, not fully closing, not fully opening, not in home position, 不在原位, 拉不到底,
      stays halfway, stay in middle, stays in middle, stay halfway, partial open, partially open, partly open,
      half closed, partially closed, in mid position, not reach open position, only half opening, goes past position,
      未开到位, 未关到位, 伸不到, 停不到位]
  - id: fault:will_not_stop
    zh: 停不下来
    en: will not stop
    description: A machine keeps running when told to stop.
    kind: symptom
    iso_mode: STP
    iso_mechanism: "3.1"
    aliases: [不停, 不停机, 停不了, 停不住, 无法停止, 不能停止, 无法停机, 不能停机, 关不掉, 一直转, 一直运行, 常转, won't stop, wont stop, not stopping,
      fails to stop, failed to stop, won't turn off, won't shut off, will not shut off, runs continuously,
      keeps running, running on, running continuously, continuously running, constantly running, running constantly,
      continuous running, keeps on running, always on, stays on, staying on, not shutting off, not turning off,
      not switching off, not cutting off, won't switch off, won't shut down, will not shut down, keeps flushing,
      constantly flushing, continuously flushing, 停不掉, 停不下, 旋转不停, 不灭, 常亮, 一直进气, 始终进气, 不卸载, 长转, runs nonstop,
      running nonstop, always running, ran continuously, runs constantly, run continuously, running non stop,
      not cut off, not cutting out, stay on, won't cut out, not cut out, not unloading, 常吹, 一直加热, non stop running,
      on all time, on all the time, always run, nonstop, without stop, without stopping, runs all the time,
      running all the time, permanently on, run all the time, not tripping, did not trip, failed to trip, fail to trip,
      keep running, running continuous]
  - id: fault:unlit
    zh: 不亮
    en: not lit
    description: A lamp gives no light.
    kind: symptom
    iso_mode: FTF
    iso_mechanism: "3.2"
    aliases: [不亮了, 灭了, 熄灭, 点不亮, 不发光, 不量, not lighting, won't light, no light, unlit, not illuminating, not glowing,
      not lighting up, not light up, lights out, light out, won't light up, no lights, 无照明, 没亮, 全灭, not light,
      no lighting, lamp off, not burning, stays dark]
  - id: fault:no_display
    zh: 不显示
    en: no display
    description: A screen or meter shows nothing.
    kind: symptom
    iso_mode: AIR
    iso_mechanism: "3.2"
    aliases: [无显示, 没显示, 没有显示, 显示不了, 无法显示, 不能显示, 黑屏, 白屏, 蓝屏, 不展示, 无读数, 无指示, 不显, blank, blank screen, black screen,
      screen blank, not displaying, no reading, no readout, no indication, not reading, no picture, no image, no video,
      not showing, display gone, not appearing, 没图像, 无图像, 无画面, 没画面, 无任何显示, 无数据显示, 一片漆黑, 无数据, 没数据, 不出数, 全黑, went dark,
      no show, shows nothing, showing nothing, 无字符, picture gone, indication gone, black picture, display off]
  - id: fault:no_signal
    zh: 无信号
    en: no signal
    description: A sensor or output gives no signal.
    kind: symptom
    iso_mode: AIR
    iso_mechanism: "3.2"
    aliases: [没信号, 没有信号, 信号丢失, 丢信号, 信号中断, 无反馈, 没反馈, 反馈丢失, 不感应, 感应不到, 检测不到, 无感应, 不计数, 无输出, 没输出, 没有输出, 不输出, signal loss,
      loss of signal, lost signal, no feedback, feedback loss, no output, not sensing, not detecting, not counting,
      feedback not coming, signal not coming, no pulse, no pulses, not picking, not sensed, not reading tags,
      no transmit, not transmitting, reading zero, reads zero, 测不到, 扫码失败, 扫不上, 不报警, 不识别, 识别不到, 无脉冲, 不发信号, 不给信号,
      no dial tone, loss of echo, flatlining, reading 0, signal missing, 打不通, 呼不通, 没来, no detect, not detect,
      no detection, not sense, no sensing, not registering, signal lost, lost feedback, flatlined, no reads, no read,
      not giving signal, not giving feedback, signal not available, not sending signal, losing signal, no count,
      not triggering, not picking signal, not seeing, no data, not updating, zero output, zero showing, showing zero,
      shows zero, show zero, no induction, lose pulse, losing pulses, gives nothing, without signal, indicates zero,
      indicating zero, echo loss, lost echo, no echo, not making limit, not proving, not picking up signal, flat line,
      limit not coming, indication not coming, limit not made, feedback not came, no coverage, no measurement,
      no position, tach loss, 没数, 无开信号, 无关信号, 信号不来, 信号丢, lack of confirmation, no confirmation]
  - id: fault:communication_loss
    zh: 通讯故障
    en: communication fault
    description: Devices cannot exchange data.
    kind: symptom
    iso_mode: AIR
    iso_mechanism: "3.2"
    aliases: [通信故障, 通讯异常, 通信异常, 通讯中断, 通信中断, 通讯失败, 通信失败, 通讯不上, 通讯超时, 无通讯, 连不上, 连接不上, 连接失败, 掉线, 离线, 断网, comms fault,
      comm fault, comms loss, comm loss, comms failure, comms error, lost comms, no comms, communication loss,
      communication lost, communication error, communication failure, loss of communication, not communicating,
      comm fail, comms fail, comms down, not connecting, network down, network failure, lost connection,
      connection lost, link down, 通讯不通, 通信不通, 丢包, 不上传, 通讯断, 不通讯, 不能通讯, 不能通信, 通信超时, 通信不上, 通讯错误, 通信错误, lost communication,
      loss communication, loss comm, no communication, losing comms, loosing comms, no network, no reception,
      poor reception, bad reception, comms issue, communication issue, communication problem, comms dropout,
      communication fail, comm failure, comm error, profibus fault, network fault, no comm, no link, off the network,
      can bus error, can bus fault, no wifi, not polling, 掉站, 通信断, 通迅故障, communication break]
  - id: fault:software_fault
    zh: 死机
    en: software fault
    description: A controller hangs or has lost its program or settings.
    kind: damage
    iso_mode: FTF
    iso_mechanism: "3.5"
    aliases: [宕机, 当机, 程序错误, 程序错乱, 程序丢失, 程序乱, 参数丢失, 数据丢失, 系统崩溃, 闪退, 自动重启,
      software error, program error, lost program, program lost, lost parameters, screen frozen, rebooting, corrupted,
      hanged, hanging up, freezes, locking up, program corrupted, memory loss, lost memory, software bug,
      software issue, programming issue, programing problem, 自行重启, 反复重启, 自动复位, 不初始化, 初始化不了,
      参数混乱, 参数错乱, 程序跑飞, 自己重启, hanging screen, stop mode, lost its program, blue screened]
  - id: fault:stops
    zh: 停机
    en: stops
    description: A machine stops without being told to.
    kind: symptom
    iso_mode: UST
    aliases: [停, 停了, 停转, 停车, 停止, 停运, 自停, 骤停, 突停, 自动停, 自动停机, 自动停止, 自动停车, 突然停机, 突然停止, 突然停转, 突然停车, 无故停机, 异常停机, 意外停机, 中途停机,
      频繁停机, 非计划停机, 停止运行, 停止工作, 自动关机, 熄火, 挺机, stopped, stopping, stoppage, keeps stopping, stopped running,
      stops running, cut out, cuts out, cutting out, cuts off, cutting off, shuts down, shuts off, shutting off,
      unexpected shutdown, unplanned stop, died, dies, quit, dropping out, drops out, shutdown, shut down,
      shutting down, 中断, turns off, turning off, switches off, switching off, going off, goes off, went off, shut off,
      shuts itself off, quitting, quits, conked out, conks out, halted, got stopped, stopped suddenly, cut-out,
      stops working, flame out, flameout, flame failure, e-stopped, 停住, 停线, 停泵, 停产, 停炉, 灭火, 自停机, 停摆, 中止, 困人, mati,
      stop halfway, mft, shut itself down, kicking off, sudden stop, suddenly stop, stop suddenly, stop by itself,
      auto stop, self stop, detention, aborting, aborted, aborts, berhenti, stoped, stoppped, stopp, flame off,
      fire go off, won't stay running, went out, gone off, shutoff, won't stay on, won't keep running, 停下, 停顿, 关机,
      cutout, stood still, estop, auto off, off automatically, automatically off, suddenly off, sudden off, go off,
      getting off, off by itself, switch off by itself, off itself, shut itself, standstill, stop in middle,
      stops short, stopped short, self off, auto shutdown, off by self, stop turning, stopped turning, choco-tei,
      turned off alone, turns off alone, stands still, stop in cycle, stops alone, stopping short, cutting off early,
      keeps going out, going out again, flame loss, loss of flame, lost flame, "won't stay lit", not staying lit,
      paralyzed, paralysed, paralised, cut itself off]
  - id: fault:too_high
    zh: 过高
    en: too high
    description: A value is above its proper range.
    kind: symptom
    iso_mode: PDE
    aliases: [高, 偏高, 太高, 很高, 较高, 超高, 升高, 增高, 变高, 上升, 上涨, 飙升, 猛升, 骤升, 突升, 高了, 大, 过大, 偏大, 太大, 很大, 较大, 增大, 变大, 增加, 过多, 太多,
      偏多, 过量, 过长, 太长, 超标, 超限, 超上限, 超差, 超额定, 超范围, 超出范围, 超过额定值, 居高不下, 降不下去, 爆表, 篇高, high, hi, very high, excessive,
      elevated, rising, increased, increasing, climbing, above normal, above limit, over limit, exceeded, too much,
      too big, spiking, spike, 变长, 剧增, 突增, 一直涨, 超, 超过允许值, 超过规定值, 过重, oversize, in the red, more than, trending up,
      going up, gone up, creeping up, shooting up, shot up, pegged, off scale, maxed out, hi hi, high high, higher,
      on higher side, higher side, too long, too heavy, over charged, overcharged, in red, 升至, 升到, 猛增, 急升, 急剧上升, 激增, 顶表,
      打满, 满量程, 尖峰, 上涨快, 高报, 高高, 高于, 大于, 超过, 超出, 调不下来, spiked, oversized, hotter, too thick, shoot up, is big, too large,
      tinggi, over range, overrange, alto, over level, overcharging, over charging, o/charging, out of limit,
      limit over, over weight, overweight, 超量, 超调, 高出, increase, overfrequency, over frequency, over inflated,
      overinflated, 猛涨, 越限, 大增, 达到上限, pressurising, pressurizing, pressuring up, reached max, at maximum, rising trend,
      crossing limit, crossed limit, above range, beyond limit, exceed, exceeding, rised, reach maximum, over spec,
      overdosing, too strong, full scale, heavy amps, pulling amps, using oil, consuming oil, burning oil,
      passed the limit, to high]
  - id: fault:overspeed
    zh: 超速
    en: overspeed
    description: A machine runs faster than it should.
    kind: symptom
    iso_mode: HIO
    iso_mechanism: "3.1"
    aliases: [过速, 飞车, 过快, 太快, 偏快, 快, 变快, over speed, overspeeding, over-speed, too fast, running fast,
      runaway, racing, over revving, to fast, over speeding, ran away, running away, 熟的快, oversped, over rev,
      overrev, 跑车]
  - id: fault:overpressure
    zh: 超压
    en: overpressure
    description: The pressure is above its limit.
    is_a: fault:too_high
    iso_mode: PDE
    aliases: [憋压, 压力超限, over pressure, over-pressure, overpressurised, overpressurized, over pressurisation,
      over pressurization, overpressurisation, overpressurization]
  - id: fault:too_low
    zh: 过低
    en: too low
    description: A value is below its proper range.
    kind: symptom
    iso_mode: PDE
    aliases: [低, 偏低, 太低, 很低, 较低, 超低, 降低, 下降, 变低, 低了, 下跌, 跌落, 骤降, 突降, 小, 过小, 偏小, 太小, 很小, 较小, 变小, 减小, 减少, 过少, 太少, 偏少, 过短,
      太短, 不足, 不够, 达不到, 不达标, 上不去, 上不来, 升不上来, 提不上去, 打不上去, 为零, 到零, 低于下限, 超下限, 掉压, 失压, 没压力, 无压力, 没有压力, 没真空, 没有真空, 篇低, low,
      lo, very low, insufficient, inadequate, reduced, decreased, decreasing, dropping, drop, below normal, below limit,
      not enough, not reaching, too small, no pressure, losing pressure, pressure loss, loss of pressure, no vacuum, 少,
      减弱, 变弱, 衰减, 减半, 缩短, 涨不上来, 涨不上去, 建立不起来, 建不起来, 压不起来, 起不了压, below minimum, too cold, derated, on lower side,
      lower side, going down, gone down, trending down, shortage, deficient, underfilled, not meeting setpoint,
      not maintaining, not building up, not developing, not achieving, derate, derating, low low, 降至, 降到, 瞬降, 为0, 归零,
      低于, 小于, 偏弱, 低报, 欠载, 未能建立, 加不上, 上不上, 起不来压, 提不起, 过细, 偏细, 不充分, too thin, poor vacuum, low vacuum, lost vacuum,
      lost pressure, without pressure, short of flow, too short, no tension, 抽不净, 接近于零, 一直是零, 调不上去, 加不上载, 疲软, 没负压,
      showing less, too less, not sufficient, rendah, kurang, less pressure, less flow, fall of pressure, lost capacity,
      lacking, short of, bajo, oil less, losing level, loses pressure, lose pressure, short on head, below level,
      poor flow, not high enough, low on oil, lost charge, undercharging, 无压, 变短, 低速运行, 小流量, 低温, under inflated,
      underinflated, underfrequency, under frequency, decrease, reduce, reducing, 跌至, 提不高, 锐减, 骤减, at zero,
      under minimum, under limit, weakened, not reach, lack of pressure, lack of flow, lack of suction, discharge less,
      delivery less, under range, below range, not increasing, down on speed, less than normal, depressurized,
      depressurised, 过薄, 减退, 跌到, loosing pressure, loosing vacuum, losing vacuum, not rising, not raising pressure,
      not picking up pressure, not reaching set point, not achieved, not maintained, stone cold, under standard,
      underload, under load alarm, underweight, under weight, under dosing, underdosing, under min, pressure decay,
      short on capacity, poor output, "can't keep up", not keeping up, not making pressure, not making rate,
      falling behind, under spec, shortage of oil, to low, 缺液, 没压, not buildup, not achive, not attaining,
      fall of tension, lost precharge, no precharge, gone low]
  - id: fault:slow
    zh: 缓慢
    en: slow
    description: A machine moves or responds too slowly.
    kind: symptom
    iso_mode: LOO
    aliases: [慢, 过慢, 太慢, 偏慢, 很慢, 变慢, 迟缓, 迟钝, 滞后, 掉速, 降速, 转得慢, 转的慢, 动作慢, 反应慢, 升温慢, too slow, running slow, runs slow,
      slowly, sluggish, slowing, slowing down, underspeed, under speed, lagging, not up to speed, delayed, opening late,
      taking long, takes long, too long to, 欠速, 延迟, 转速慢, 走得慢, lambat, 跑不快, 转不快, 半速, losing speed, takes forever,
      taking time, taking a while, taking ages, delaying, taking more time, takes more time, low speed running,
      speed drop, rpm drop, dropping revs, take long time, taking long time, takes long time, time too long,
      "won't come up to speed", not coming up to speed, not picking up speed, not reaching speed, u/speed,
      "won't speed up", zero speed]
  - id: fault:weak
    zh: 无力
    en: weak
    description: A drive gives too little force or torque.
    is_a: fault:too_low
    iso_mode: LOO
    aliases: [没劲, 没力, 没有力, 没力气, 没有劲, 乏力, 带不动, 拖不动, 带不起来, 出力不足, 动力不足, 力量小, 力度不够, 劲小, underpowered, lack of power,
      lacks power, lacking power, no torque, struggling, bogging down, down on power, down on torque, low power,
      loss of torque, lost torque, no guts, gutless, poor performance, low performance, underperforming,
      operating weakly, strugle, struggles, 性能低下, 效率低, 出力低, 使不上劲, 没有力量, lemah, bogs down, weakness, barely trickles,
      poor suction, suction poor, not performing, performance drop, no strength, not strong, powerless, 不吃劲,
      inefficient, 太软, losing power, loses power, loosing power, lose power, low on power, not taking load,
      not take load, no pull, 带不上负荷, feeble, effect is poor, poor effect, without force, without strength, no force,
      limp mode, 没吸力, 雾化差, 冇力, no grunt, short backup time]
  - id: fault:erratic
    zh: 不稳定
    en: erratic
    description: A value or behaviour is unstable, intermittent or inaccurate.
    kind: symptom
    iso_mode: ERO
    aliases: [不稳, 波动, 波动大, 浮动, 飘, 乱跳, 跳变, 跳数, 乱动, 乱走, 紊乱, 错乱, 混乱, 忽高忽低, 忽大忽小, 忽快忽慢, 时快时慢, 时高时低, 时大时小, 不均匀, 不均, 不匀, 不一致,
      不平稳, 振荡, 震荡, 喘振, 爬行, 失控, 不受控, 不受控制, 控制不住, 不问定, 不隐定, eratic, erratically, unstable, instability, unsteady,
      fluctuating, fluctuation, fluctuate, hunting, surging, oscillating, oscillation, swinging, jumping, jumpy, jerky,
      jerking, irregular, inconsistent, uneven, out of control, pulsating, 脉动, 一顿一顿, 顿挫, 颠簸, 时通时断, 断续, 时断时续, 乱叫, 突变, 自激,
      忽上忽下, 时多时少, 时长时短, 长短不齐, 长短不一, 参差不齐, 不一样, 不规则, 无规律, 不规律, 一窜一窜, 一冲一冲, 一停一顿, 来回跳, 来回摆, 抖动不稳, stuttering, stutter,
      skipping, skips, misfire, misfiring, pulsation, pulsing, surge, surges, variation, varying, varies, hunts,
      fluctuates, flactuation, fluctuting, not stable, not steady, uncontrollable, uncontrolled, not controlling,
      all over the place, ran rough, runs rough, ran very rough, hesitation, hesitating, coughed, coughing, sputtering,
      spluttering, backfire, backfiring, fluttering, wanders, 控不住, 跟不住, 跟不上, 忽长忽短, 不平顺, 不连续, 不固定, 不恒定, swings, 来回窜, 乱摆,
      oscillates, excursions, cogs, cogging, 打嗝, jerk, jerks, haywire, not constant, fluctuative, fluktuatif,
      stick slip, 抢风, 飘移, 喘动, spongy, spongey, lumpy, 正反馈, running rough, rough running, jolts, jolting, irratic, 波动较大,
      波动过大, 波动很大, 乱显示, 显示乱, 乱变, 不断变化, 来回变化, 跳跃, up n down, value jump, reading jump, 飘动, all over the shop, spiky,
      bucking, lurching, snatching, grabby, jumps about, jumps around, pendling, value swing, jittery, jittering,
      too sensitive, oversensitive, not repeatable]
  - id: fault:intermittent
    zh: 时好时坏
    en: intermittent
    description: A fault comes and goes.
    is_a: fault:erratic
    iso_mode: ERO
    aliases: [时有时无, 断断续续, 时转时停, 时转时不转, 时走时停, 时开时停, 时灵时不灵, 时亮时不亮, 一会好一会坏, 间歇, 间歇性, 间断, 偶发, intermittently, intermitent,
      intermittant, intermit, on and off, comes and goes, sporadic, cutting in and out, stop start, comes in and out,
      off and on, turning off and on, now and then, works sometimes, sometimes works, 时有时没有, 有时不, 偶尔不,
      sometimes no work, sometimes not working, sometime not working, sometimes work, int fault, turns on and off,
      going on and off, on & off, in and out, 走走停停, 忽停忽转, 时好时不好, 偶尔失灵, flaky, flakey, unreliable, temperamental,
      glitchy, working intermittently, works intermittently, sometimes on sometimes off, sometime ok sometime no,
      sometimes ok sometimes not, going and coming, coming and going, come and go, goes and comes, on off on off,
      one time yes and one no, sometimes yes sometimes no, hit and miss, hit or miss, works when it wants,
      works only sometimes]
  - id: fault:inaccurate
    zh: 不准
    en: inaccurate
    description: A reading or position differs from the truth.
    is_a: fault:erratic
    iso_mode: AIR
    iso_mechanism: "3.4"
    aliases: [不准确, 失准, 不精确, 误差, 误差大, 偏差, 偏差大, 有偏差, 漂移, 零漂, 温漂, 失真, 不符, 显示不对, 显示错误, 不对, 数值不对, 不归零, 不淮, incorrect,
      wrong reading, false reading, incorrect reading, reading wrong, reads wrong, not accurate, drift, drifting,
      drifted, out of calibration, out of cal, out of tolerance, out of spec, reading high, reads high, reading low,
      reads low, showing wrong, wrong value, false signal, false indication, mis-reading, misreading, misread,
      losing position, lost position, position error, 假指示, 假信号, 假液位, 指示不准, 不精准, 对不上数, 不真实, 虚高, 不变化, 相差, over reading,
      under reading, reading neg, disagree, 多计, 少计, 零点跑了, descalibrated, decalibrated, uncalibrated, error reading,
      reading error, misjudge, misjudgment, mismatching, not matching, not tally, not tallying, wrong indication,
      reading backwards, false reject, rejecting good, minus reading, negative reading, 读数不变, not showing zero,
      zero error, zero shift, not match, 不正确, reading light, reading heavy, not reading correctly, not reading right,
      showing minus, 恒值, 跳字, 走字不准, faulty reading, bad reading, not calibrated, deviation, out spec,
      reading incorrectly, reads incorrectly, reading off, reading is off, reads off, not correct, showing false,
      showing different, wrong show, wrong showing, value mismatch, position mismatch, reading mismatch,
      feedback mismatch, false level, false value, erroneous, misleading, false sensing, wrong sensing,
      not showing correct, not showing correctly, not showing properly, wrong weight, misdetection, misdetect,
      reading freeze, value freeze, reading frozen, value frozen, frozen value, 变值, 锥度, 有锥度, wrong signal,
      shows nonsense, reading nonsense, reads nonsense, miles out, not coming to zero, not returning to zero,
      "won't zero", not zeroing, stuck reading, false high, false low, reading rubbish, showing more,
      not reading correct, wrong count, wrong temperature reading, weighing heavy, weighing light, values frozen,
      wrong status, out of range, constant reading, bad pv, abnormal reading, abnormal value, upscale, downscale, 显示不变,
      假满, 误判, 误信号, 零点漂, 跑点, not plausible, implausible, unplausible, wrong figures, wrong numbers, reading garbage,
      value fixed, value stuck, unrealistic, not realistic, unreliable reading, incoherent, illogical, not agreeing,
      stuck at one value, wrong number, overstates, understates, over reads, under reads, repeatability out, falsifies]
  - id: fault:flicker
    zh: 闪烁
    en: flickering
    description: A lamp or screen flickers or shows a garbled picture.
    is_a: fault:erratic
    iso_mode: AIR
    iso_mechanism: "3.3"
    aliases: [闪, 频闪, 闪屏, 花屏, 乱码, 忽明忽暗, 一闪一闪, 显示不全, 显示不清, flicker, flashing, blinking, garbled,
      scrambled, 杂乱的字符, 缺笔画, 发花, blink, flicking]
  - id: fault:spurious_operation
    zh: 误动作
    en: spurious operation
    description: A device acts without being told to.
    kind: symptom
    iso_mode: ERO
    iso_mechanism: "3.1"
    aliases: [误动, 误启动, 自启动, 自行启动, 自己动, 误触发, 乱动作, 连刀, starts by itself, starting on its own, false trigger,
      false triggering, uncommanded movement, moving on its own, moves on its own, moving by itself,
      operating by itself, maloperation, mal operation, mal-operation, false operation, 自己启动, 自动启动, 自行动作, 自己动作, 自转, 误发,
      误剪, 误开, open by itself, opens by itself, opened spuriously, 自己开, 误剔, false rejects, actuated falsely,
      acts by mistake, false activation, self activate, active by itself, ghost trigger, 连冲, mal operated, maloperated,
      mal operating, acted falsely, close itself, closes itself, lifted early, lifting early, spurious signal,
      opened too early, wrong action, false action, acting falsely, false acting, false actuation, false operating,
      false detection, coming false, closed suddenly, went shut, undue actuation, ghost signal, phantom signal]
  - id: fault:wrong_direction
    zh: 反转
    en: wrong rotation
    description: A machine turns the wrong way.
    kind: symptom
    iso_mode: ERO
    aliases: [倒转, 逆转, 转反, 转向反, 转向错误, 转向不对, 方向反, 方向相反, 反向旋转, running backwards, runs backwards, running backward,
      running in reverse, reverse rotation, wrong direction, turning backwards, spinning backwards, wrong way,
      reverse direction, rotating backwards, rotating in reverse, back spinning, windmilling, 反着转, 转向相反, ran backwards,
      spins backward, spins backwards, backspun, backspin, 倒着转, 倒着飞转, run backward, run backwards, rollback, run back,
      runback, turns inverted, reverse running, rotation reverse, opposite direction, terbalik, going backwards,
      goin backwards, turning in reverse, rotating reverse, rotating opposite, reverse run, turn backward,
      turning backward]
  - id: fault:frequent_starts
    zh: 频繁启停
    en: short cycling
    description: A machine starts and stops too often.
    kind: condition
    iso_mode: ERO
    aliases: [频繁启动, 频繁起动, 启停频繁, 启动频繁, 起动频繁, 反复启停, 反复启动, short-cycling, frequent starts, too many starts,
      excessive starts, rapid cycling, frequent starting, frequent start stop, repeated starts, repeated starting,
      cycling on and off, cycling too often, 连续启动, 启动过频, 起动过频, 反复开关, 频繁起停, 频繁加卸载, 频繁点动, 频繁动作, stop-starting, 点动频繁, 过于频繁,
      连启, jogging constantly, too many restarts, 反复点动, 动作过频, unloading frequently, loading unloading frequently,
      frequent cut in, cut in frequently, frequent loading unloading, starts too often, starting too often,
      start stop many times, run and stop frequent, cutting in every minute, keeps cutting in]
  - id: fault:wrong_setting
    zh: 设置错误
    en: wrong setting
    description: A setting or adjustment is not what it should be.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "3.4"
    aliases: [设置不当, 设定错误, 设定不当, 设错, 整定不当, 整定错误, 整定值偏小, 调整不当, 调节不当, 参数错误, 失调, incorrect setting, set wrong,
      set incorrectly, out of adjustment, misadjusted, misconfigured, setting wrong, wrong parameter, wrong parameters,
      set too low, set too high, setting disturbed, setting changed, out of setting, factory default, 误设, 错设, 输错, 误改,
      设置不对, 设定不对, 设置有误, 设定有误, 设置不合理, 调错, 调得不当, 调整不良, 定值错误, out of adj, 调乱, 未作设定, 改错, 没改, 未拨回, not set properly,
      wrong adjustment, setting not proper, setting out, 调得太低, 调得太高, wrong range, not adjusted, not adjusted correctly,
      wrongly set, incorrectly set, parameter changed, settings changed, 被修改, 被改动, 被清零, 未设定, 误输入, 没有设定, 配合不当,
      out of adjust]
  - id: fault:operator_error
    zh: 误操作
    en: operator error
    description: The machine was used wrongly.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "6.3"
    aliases: [操作不当, 操作失误, 操作错误, 违章操作, 违规操作, 使用不当, 人为损坏, human error, misuse, user error, incorrect operation, abuse,
      operator mistake, driver mistake, wrong operation, operational error, mishandling, mishandled, improper operation,
      误碰, 误按, 被人按下, 硬扳, 野蛮操作, 人为, forget close, forgot to close, forgot to open, forget open, operator fault,
      misoperate, 强启, 强开, 硬启, 斜拉, 歪拉斜吊, 带负荷启动, 带料启动, 满载启动, 带压启动, 非同期合闸, 处理不当, 未盘车, 未暖泵, 未灌泵, 未灌引水, mis operation,
      miss operate, misoperation, passenger error, customer error, driver error, operating error, 误拍]
  - id: fault:idling
    zh: 空转
    en: running empty
    description: Turns without moving its load.
    kind: symptom
    iso_mode: LOO
    aliases: [干转, running dry, dry running, dry run, 空打, 干抽, 干烧, 空抽, 空跑, running when empty,
      ran without water, running without water, 吸空]
  - id: fault:burr
    zh: 毛刺
    en: burr
    description: A rough edge left on a part or product.
    kind: damage
    iso_mode: SER
    iso_mechanism: "2.0"
    aliases: [起毛刺, 飞边, burred, burrs, sharp edge, sharp edges]
  - id: fault:flat_tyre
    zh: 瘪胎
    en: flat tyre
    description: A tyre that has lost its air.
    kind: damage
    iso_mode: STD
    iso_mechanism: "1.1"
    aliases: [flat, 爆胎, 没气了, flast, deflated, going flat, flat tire, 扎胎, 亏气, 轮胎没气, tyre puncture,
      tire puncture, desinflated]
  - id: fault:hazard
    zh: 隐患
    en: hazard
    description: A state that has done no harm yet but could.
    kind: condition
    iso_mode: OTH
    aliases: [安全隐患, trip hazard, tripping hazard, safety hazard, unsafe, not up to code, 失爆, slippery]
  - id: fault:not_in_use
    zh: 未投入
    en: switched off
    description: Something that should be in service has been left off or shut.
    kind: condition
    iso_mode: OTH
    aliases: [未投, 未投运, 没投, 没开, 忘开, 未开启, 误关, 被关闭, left off, turned off, not turned on, left closed, left shut,
      valved off, left isolated, left in manual, left in local, valved out, disarmed, 打在就地, 打在手动, 留在就地位, 忘了开, 未合, 未切换,
      left throttled, on bypass, in bypass, left in bypass, found closed, found off, found isolated, found switched off,
      被退出, 被屏蔽, 被解除, 被旁路, 被隔离, 未启用, 未投用, in local]
  - id: fault:left_open
    zh: 未关
    en: left open
    description: Something that should be shut or off has been left open or on.
    kind: condition
    iso_mode: OTH
    aliases: [没关, 忘关, 忘关阀, 未关闭, 没关严, 未关严, 没封, 半开, left on, ajar, 没盖严, held open, found open, leave open, wide open,
      stayed open, came open, flew open, swung open, propped open, wedged open, chocked open]
  - id: fault:dim
    zh: 昏暗
    en: dim
    description: A lamp or screen is too faint to use.
    kind: symptom
    iso_mode: LOO
    aliases: [dimmed, faint, unreadable, illegible, blurred, blurry, hard to read, not showing clear, 看不清, 模糊, 发暗, 变暗,
      太暗, 不清晰, 不清楚, 微亮, blur, poor visibility, not clear, 字不清, not readable]
  - id: fault:poor_finish
    zh: 表面质量差
    en: poor finish
    description: The surface that a machine produces is marked or rough.
    kind: symptom
    iso_mode: OTH
    aliases: [波纹, 直波纹, 振纹, 刀痕, 接刀痕, 啃刀痕, 啃刀, 让刀, 棱面, 粗糙, 光洁度差, 粗糙度差, chatter marks,
      rough finish, tool marks, chatter mark, tool mark, surface rough, 震纹, 刀纹, 波浪纹, 棱带]
  - id: fault:process_upset
    zh: 工艺波动
    en: process upset
    description: The process left the conditions that the machine is made for.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [upset, 工况异常, 工况波动, slag boiling, metal boiling, incomplete combustion, poor combustion]
  - id: fault:backflow
    zh: 倒流
    en: reverse flow
    description: Fluid flows the wrong way.
    kind: symptom
    iso_mode: INL
    iso_mechanism: "1.1"
    aliases: [back flowing, backflowing, flowing back, 回流, 反水, 返水, 回冷水, 逆流, 倒吸]
  - id: fault:poor_maintenance
    zh: 维护不当
    en: poor maintenance
    description: Upkeep was missed or done badly.
    kind: condition
    iso_mode: OTH
    aliases: [lack of maintenance, neglected, never serviced, overdue, 保养不当, 缺乏保养, 缺乏维护, 失修, 维护不到位,
      保养不到位, 漏检, 漏项, 未巡检, 未保养, 未清理, 长期未清, not serviced, missed service, missed pm]
  - id: fault:manufacturing_defect
    zh: 制造缺陷
    en: manufacturing defect
    description: A part was faulty as it was made or designed.
    kind: condition
    iso_mode: OTH
    aliases: [manufacturing fault, casting defect, design fault, design flaw, porosity, voids, blow holes, 设计缺陷, 铸造缺陷,
      材质不良, 质量问题, 气孔, 夹渣, 缩孔, porous]
  - id: fault:loss_of_function
    zh: 功能丧失
    en: loss of function
    description: An item does not do something that it should, in words that no other fault covers.
    kind: symptom
    iso_mode: FTF
    aliases: [not effective, ineffective, not pulling down, not pulling vacuum, 烫不住]
  - id: fault:misfeed
    zh: 送料不良
    en: misfeed
    description: Product or material is not taken in or carried as it should be.
    kind: symptom
    iso_mode: ERO
    aliases: [misfeeds, misfeeding, mis-feed, miss feed, double feed, double feeding, mispick, mispicks, pick up error,
      vacuum miss, misloaded, double blank, 双张, 双料, 叠板]
  - id: fault:product_defect
    zh: 产品不良
    en: product defect
    description: The machine runs, but what it makes is out of specification.
    kind: symptom
    iso_mode: OTH
    aliases: [short shot, short shots, bad seals, poor seals, cocked caps, flagging labels, underfilling, underfill,
      low fills, skipping stitch, shade variation, weld ng, misprint, misprinting, off spec, off-spec, oversize product,
      跑粗, 次品, 废品, 色差, 辊印, 收卷不齐, 跳针, 漏针]
  - id: fault:timeout
    zh: 超时
    en: timeout
    description: A step did not finish in the time allowed.
    kind: symptom
    iso_mode: ERO
    iso_mechanism: "3.1"
    aliases: [time out, timed out, times out, timing out, time-out, watchdog timeout, time over]
