# Words that decide how mentions relate. Write them in lower case and Simplified Chinese.
# Within a list the longest match wins, and Latin words match whole.

# Join mentions of one type into a list.
conjunctions: [、, 和, 与, 及, 以及, 或, 或者, 跟, 还有, 并, 且, /, "&", +, and, or, nor]

# Joins two items that one fault lies between, as in 电机与泵不对中.
joint: 与

# After a fault, these say where it is and not what has it.
places: ["on", in, near, by, under, behind, beside, above, below]

# After a fault, these words and parameters say when it shows, and not what has it: "trips under load".
operating_points:
  words: [under, at, "on", with, without]
  parameters: [parameter:load, parameter:speed]

# After a leak or a reading, these bring in the item that has it: "oil leaking from pump", "level low in tank".
sources: [from, out of, at, in, "on", of, through, around, across]

# Faults that also name the device that guards against them, as in "replace shutdown timer".
guarded_against: [shutdown, shut down, shutoff, shut off, cutout, cut out, stop, trip, alarm, warning, fault, overspeed,
  underspeed, overload, overheat, overtemp, overcurrent, overvoltage, undervoltage, earth leakage, earth fault,
  ground fault, surge, vibration, noise, smoke, fire, wear, slip, misalignment, low, high]

negation:
  # Deny the fault that follows closely.
  before: [无, 没, 没有, 未, 不, 未见, 未发现, 未出现, 未发生, 没发现, 不存在, 不再, 不是, 并非, 不会, 不得,
    不应, 不算, 防, 不允许, 不可, 勿, "no", none, not, nil, never, without, free of, free from, "isn't", "wasn't", no longer]
  # These may as well be said of the thing before them.
  also_trailing: [nil, none]
  # After a thing that is lacking, these tell what came of it: "no flow tripped".
  events: [tripped, tripping, stopped, seized, stalled, burnt, overheated]
  # May stand between such a word and the part whose fault it denies, as in "no visible seal leak".
  qualifiers: [a, an, the, any, of, other, more, new, longer, visible, obvious, apparent, active, abnormal, unusual,
    excessive, major, significant, external, internal, found, find, see]
  # Rule out, look for or prevent the faults in the rest of the clause.
  over_clause: [是否, 有无, 有没有, 是不是, 防止, 避免, 以免, 以防, 预防, 免得, 未发现, 没有发现, 未见, 不存在,
    不再, 不是, 并非, 不会, 不可能, 不得, 不应, 可以排除, 可排除, 排除了, 能排除, 基本排除, 也没有, 未再, 再未,
    杜绝, 严禁, 不要, 注意别, 不致, 不必, 看不到, 听不到, 看不出, 不发生, 未发生, 未出现, 没有出现, 末再, 末见, 末发现,
    区分, 区别, neither, none of, nothing, look for, listen for, guard against, without any, whether, if, prevent, avoid, rule out, ruled out, no sign of, no signs of, no evidence of, no further]
  # Do the same after an inspection, as in "inspect for cracks".
  after_inspection: [for]
  # Rule out the fault just named. One that has gone (异响消失) was real, and is not listed.
  after: [无关, 没有关系, 的可能不大, 的可能性不大, 的可能性很小, 的可能性极小, 可以排除, 可排除, ruled out, not found,
    not present, not evident, none]
  # A "leak check" names a check, and no leak. A "trip, check" does name a trip.
  checked_for: [leak, leakage, crack, wear, corrosion, overspeed, backlash]
  checks: [ck, chk, check, checks, checked, checking, test, tests, tested, testing, survey, inspection]
  # End the reach of any of these.
  resets: [但, 但是, 而是, 只是, 却, 发现, but, found, however, due to, because]
  # Hold a cue's characters and deny nothing.
  lookalikes: [不断, 不停, 不时, 不同, 不久, 不定时, 不明, 无故, 无规律, 不规则, 不慎, 不小心, 不正常, 不少, 不仅,
    不但, 是不是又, 防护, 防爆, 防水, 防尘, 防锈, 消防, do not operate, not only, not yet, not ready, not available, not ok, not stop,
    not clear, not reset, not arrest, not rectify, not solve, not notice, no reason, without reason, without any reason,
    no load, without load, no production, nothing happen, nothing happens, nothing happened, if possible, if required,
    if reqd, if needed, if necessary, if any, if ok, if available, if not, if time, as if, even if, only if, nothing done,
    nothing to do, nothing coming, no spare, no spares, no stock, no standby, no time, no permit, no access, no change,
    no improvement, no effect, no use, no luck, not attended, not done, not possible, not fixed, not repaired,
    not replaced, not changed, not in stock, not sure, not known, never mind]

causation:
  # cause, cue, effect
  forward: [导致, 造成, 引起, 引发, 致使, 使, 使得, 致, 以致, 从而, 因而, 产生, causing, caused, causes,
    led to, leading to, leads to, resulting in, resulted in]
  # effect, cue, cause
  backward: [原因, 由于, 因为, 因, 系, 是由, due to, caused by, because, owing to, result of, traced to, cause]

# Work that is asked for has fixed nothing yet.
request:
  before: [已报, 上报, 需, 需要, 请, 申请, 建议, 要求, 待, 等待, 计划, 准备, 拟, 尽快, 麻烦, 未, 没有, 无需, 不需, 是否, 应, 应该,
    please, pls, need, needs, require, requires, required, request, recommend, to be, awaiting, plan to, not]
  after: [required, needed, reqd, recommended]
  # Ask for the part that follows, with no word for the work: "needs belts".
  part: [need, needs, needed, require, requires, new]

# Before a part that is fitted, these say that it takes the place of another.
spares: [新的, 新件, 新品, 备用, 备件, new, spare, replacement, reconditioned, refurbished, overhauled, rebuilt, another]

# Labels that divide one cell into parts, when a colon follows.
roles:
  symptom: [故障现象, 现象, 故障描述, 问题描述, 问题, symptom, problem, fault, complaint]
  cause: [故障原因, 原因, 原因分析, cause, root cause]
  action: [处理, 处理措施, 处理方法, 处理结果, 处理过程, 维修内容, 维修措施, 解决方法, 解决方案, 措施, 对策, action,
    remedy, fix, solution, correction, work done]

work:
  # A plant's own codes go in the `work_types` setting, which outranks these.
  # What a bare code usually means. A fault in the text outranks this guess.
  codes:
    corrective: [pm01, cm, em, bm, bd]
    preventive: [pm02, pm, ppm]
    inspection: [pdm]
    modification: [mod]
  # Work types that say what they are.
  names:
    corrective: [corrective, corrective maintenance, breakdown, emergency, repair, unplanned,
      unscheduled, reactive, 故障, 故障维修, 故障检修, 事后维修, 抢修, 紧急维修, 报修, 维修, 消缺, 临修, 非计划, 非计划检修]
    preventive: [preventive, preventative, preventive maintenance, planned, scheduled, service,
      预防, 预防性, 保养, 维保, 维护, 计划, 定修, 定期, 大修, 润滑]
    inspection: [insp, inspection, predictive, condition monitoring, 点检, 巡检, 检查, 检测, 状态监测]
    modification: [modification, improvement, project, capital, 改造, 技改, 改善, 安装]
  # In the text, these mark work as planned or not.
  planned: [定期, 例行, 预防性, 按计划, 计划更换, 计划检修, 计划性, 到期, 按周期, 保养时, 年度, 季度, 月度, 年检, scheduled,
    routine, planned, preventive, preventative, annual, yearly, monthly, fortnightly, weekly, quarterly, periodic,
    programmed maintenance, hr service, hour service]
  unplanned: [非计划, 不定期, 抢修, unplanned, unscheduled, breakdown]
  # A record that holds no other work than these is no repair, though its bare code suggests one.
  never_repairs: [action:service, action:oil_change, action:lubricate, action:modify, action:inspect, action:read_meter]
  # The class of a record that names no fault, by the first of these kinds of action that it holds.
  actions:
    - [action:service, preventive]
    - [action:overhaul, preventive]
    - [action:oil_change, preventive]
    - [action:modify, modification]
    - [action:fabricate, modification]
    - [action:relocate, modification]
    - [action:replace, corrective]
    - [action:repair, corrective]
    - [action:rewind, corrective]
    - [action:reseal, corrective]
    - [action:install, modification]
    - [action:weld, corrective]
    - [action:connect, modification]
    - [action:lubricate, preventive]
    - [action:clean, preventive]
    - [action:inspect, inspection]
    - [action:read_meter, inspection]

# Concepts, with all that is narrower, that coding treats alike.
kinds:
  # Work that mends nothing.
  checks: [action:inspect, action:read_meter, action:dismantle]
  # Work that shows an item to have failed, and work that starts its life anew.
  mending: [action:replace, action:rewind, action:repair, action:weld, action:reseal]
  renewals: [action:replace, action:rewind]
  # These renew an item where the one that is fitted is a spare.
  fitting: [action:install]
  # Straight after another fault, these say only how much.
  degrees: [fault:too_high, fault:too_low, fault:overspeed, fault:slow]
  # Said of "A 与 B", these are one fault of the joint between them.
  joints: [fault:misaligned, fault:miswired, fault:loose, fault:rubbing, fault:poor_contact, fault:short_circuit]
  # A fluid is not at fault for its own leak.
  fluids: [component:lubricant, component:coolant, component:fuel, component:refrigerant, component:insulating_oil]
  leaks: [fault:leak]
  # One of these is what leaked, where a leak is said to come from it or it is mended for one.
  hold_fluids: [component:seal, component:pipe, component:pipe_fitting]
  # These happen to an item, and never to a parameter.
  events: [fault:smoke, fault:burnt, fault:noise, fault:trip, fault:stops, fault:seized]

# A parameter and its state that are one fault of the parameter's owner: 轴承温度过高 is 轴承过热.
same_failures:
  - [parameter:temperature, fault:too_high, fault:overheating]
  - [parameter:temperature, fault:overheating, fault:overheating]
  - [parameter:vibration_level, fault:too_high, fault:vibration]
  - [parameter:vibration_level, fault:failed, fault:vibration]
  - [parameter:sound_level, fault:too_high, fault:noise]
  - [parameter:sound_level, fault:failed, fault:noise]
  - [parameter:insulation_resistance, fault:too_low, fault:low_insulation]
  - [component:insulation, fault:too_low, fault:low_insulation]
  - [parameter:vibration_level, fault:vibration, fault:vibration]
  - [parameter:resistance, fault:low_insulation, fault:low_insulation]
  - [component:insulation, fault:low_insulation, fault:low_insulation]
  # What leaks is the item that holds the oil.
  - [component:lubricant, fault:leak, fault:oil_leak]
