# Maintenance work. A mention links by the longest alias that it contains.
format: 1
concepts:
  - id: action:replace
    zh: 更换
    en: replace
    description: Take a part out and put another in its place.
    aliases: [换, 换新, 换上, 换掉, 换下, 换了, 换好, 换件, 替换, 调换, 掉换, 改换, 撤换, 拆换, 倒换, 更新, 重换, 另换, 已换, 整体更换, 重新更换, 跟换, 更焕, 更还, 更化, 根换,
      更唤, replaced, replacing, replacement, replce, repalce, relace, repl, rplc, rpl, rplcd, change, changed, changing,
      change out, changed out, changing out, changeout, change-out, c/o, c/out, chg, chng, swap, swapped, swap out,
      swapped out, exchange, exchanged, renew, renewed, renewal, r&r, r/r, remove and replace, removed and replaced,
      fit new, fitted new, 更挽, 更換, rplce, rplace, rplaced, put new, put in new, install new, installed new,
      new one fitted, switch out, switched out, changeover to new, chnge, chnaged, chaged, chage, chang, replased,
      replcd, replaed, repalced, replacment, replacd, rep'd, r & r, r and r, ganti, diganti, 代换, 换用, 改换成, 改用, 换成, 换为,
      配换, 换装, 更换新, 换个, chgd, swopped, substitute, substituted, tukar, penggantian, substitution, relamp, relamped, swop,
      replaceing, chenge, cambio, rescreened, re-clothe, retube, retubed, rebag, rebagged, re-rope, reroped, rebelt,
      rebelted, reclothed, rebrushed, repulled, r+r, new installed, new fitted, exch, rnw, rnwd, new one, put other,
      changement, put spare, spare fitted, new provided, provided new, swung out, cut in new, spare installed,
      fitted spare, installed spare, 调新, chgout, rebearing]
  - id: action:oil_change
    zh: 换油
    en: oil change
    description: Drain a lubricant and fill with new.
    is_a: action:replace
    aliases: [换脂, 换黄油, 换机油, 换新油, change oil, changed oil, drain and refill, drained and refilled, oil changed]
  - id: action:repair
    zh: 维修
    en: repair
    description: Restore a faulty item to working order.
    aliases: [修, 修理, 修复, 修好, 检修, 抢修, 返修, 修补, 修缮, 整修, 修整, 小修, 处理, 处置, 排除, 排故, 消缺, 解决, 补漏, 堵漏, 治漏, 维休, 唯修, 为修, 修里,
      repaired, repairing, repiar, repare, rpr, rprd, rep, fix, fixed, fixing, mend, mended, rectify, rectified,
      correct, corrected, resolve, resolved, patch, patched, make good, attend, attended, attending, rectification,
      rectifying, rework, reworked, redo, redone, remade, remake, sorted, sort out, sorting, made good, make safe,
      corrections, correction, worked on, work on, working on, revived, reapir, repaire, repaird, reapired, repir,
      perbaikan, perbaiki, patching, 消除, 纠正, 冷补, 热补, 硫化修补, 重做, 捣鼓, 弄好, 整好, 堵上, 补胀, plugged tube, tube plugging,
      vulcanise, vulcanised, vulcanized, vulcanising, cold joint repair, redid, stitched, vulcanisation, rerailed,
      gunning, reinforce, reinforced, reinforcing, reinforcement, relagging, re-lag, re-lagging, strip lagged, retiling,
      retile, arrest, arrested, arresting, belzona, deal with, dealt with, normalize, normalized, normalise, normalised,
      sew, sewn, clamped, regrout, regrouted, grouting, re-piping, repipe, restrung, rubber line, retip, 冷粘, 包胶,
      cold patch, hot patch, rerail, re-railed, plugged tubes, 复轨, restitched, set right, put right, remedied,
      reparation, restoration, redress, cut and joint, straight joint, hot joint, cold bonding, vulcanization,
      online sealing, brick lining, rebrick, metal sprayed, panel beat, frp coating, patch work, clamping,
      clamping done, clamp provided, clamp fitted, re-clip, reclipping, plugging done, jointing done, cut and joined,
      clipping, capped off, direct joint, plated over, clamp applied, epoxied, puttied, pinched off, patch provided,
      patch fitted, insert fitted, laced, stapled, skived, re-reeved, dowelled, joint made, tubes plugged, tube plugged,
      hot vulcanizing, cold vulcanizing, fibreglassed, bandaged, stitching, lacing, riveting, 打包箍, 堵孔, 灌浆, repr,
      retubing, re-tubing]
  - id: action:send_out
    zh: 外修
    en: send for repair
    description: Have an outside shop do the repair.
    is_a: action:repair
    aliases: [送修, 外委, 委外, 外委维修, 委外维修, 外协维修, 返厂, 返厂维修, 发厂家, 送厂, 外送, sent for repair, send out, sent out, send away,
      sent away, sent to shop, sent to vendor, return to vendor, sent to workshop, sent to workshop for repair,
      send to workshop, sent for overhaul, sent to the shop]
  - id: action:overhaul
    zh: 大修
    en: overhaul
    description: Strip a machine and restore it throughout.
    is_a: action:repair
    aliases: [中修, 解体检修, 解体大修, 全面检修, 拆修, 翻新, 翻修, 抽芯检修, 再制造, overhauled, overhauling, o/haul, o/h, rebuild, rebuilt,
      rebuilding, refurbish, refurbished, refurb, recondition, reconditioned, remanufacture, overhauling done,
      rebabbitted, rebabbitt, remetalled, remetal, rebarred, rebar, recage, restacked, restack, recore, reline, relined,
      relining, relagged, relag, rewedge, rewedged, reconditioning, refurbishment, 重新浇铸, 重浇, 重叠, 重新叠压, 挂瓦, 重新挂瓦, 大平车]
  - id: action:weld
    zh: 焊接
    en: weld
    description: Join or build up by welding, brazing or soldering.
    aliases: [焊, 点焊, 电焊, 烧焊, 焊上, 钎焊, 铜焊, 锡焊, 氩弧焊, 汗接, 旱接, welded, welding, braze, brazed, solder, soldered, brezzing,
      brazing, soldering, tack weld, tack welded, 气割, tacked, weld fill]
  - id: action:machine
    zh: 机加工
    en: machining
    description: Restore a surface or fit by cutting, sleeving or plating.
    aliases: [车削, 精车, 镗孔, 攻丝, 扩孔, 钻孔, 打孔, 刮研, 下刻, 拉槽, machined, turn down, line bore, undercut,
      drill, drilled, tapped, 车小, 车制, 车平, 镗, 铣, 铰孔, 配铰, 倒角, 研刮, 钻通, 打大眼, bored, recut, knurled,
      bushed, milled, reamed, stop drill, stop drilled, metalizing, metallising, plating, silver plated, 打止裂孔,
      reaming, 配刮, 套丝, line boring, lineboring]
  - id: action:grind
    zh: 打磨
    en: grind
    description: Smooth a surface with an abrasive.
    aliases: [研磨, 修磨, 抛光, 磨光, 砂光, 去毛刺, 磨刀, 刃磨, 锉修, regrind, ground down, polish, polished, dress, dressed, stoned,
      lapped, deburr, sharpen, sharpened, sanded, bed in, bedded in, buffed, buff, 打毛, lapping, honed, emery, filed, 重磨,
      锉, fettling, chamfered, roughened, 配磨, 磨环, bedding, 铲刮, 配研, 研去, 磨去, polishing, reground]
  - id: action:straighten
    zh: 校直
    en: straighten
    description: Bring a bent part back to shape.
    is_a: action:repair
    aliases: [矫直, 调直, 矫正, 整形, 校平, 敲平, straightened, straightening, reshape, bend back, 敲直, 扳正, bent it back,
      made straight, 扳直, 敲正]
  - id: action:insulate
    zh: 绝缘处理
    en: reinsulate
    description: Restore insulation by taping or varnishing.
    is_a: action:repair
    aliases: [包扎, 重新包扎, 包绝缘, 加强绝缘, 浸漆, 浸漆烘干, 补绝缘, 刷绝缘漆, 缠胶布, 包好, 灌胶, re-insulate, reinsulated, insulate, insulated,
      taped, tape up, taped up, varnish, varnished, revarnish, dip and bake, vpi, 重包, 重新包, 缠绝缘, retaped, re-taped,
      resleeved, reinsulation, overspray, 补包, taping, insulation done, heat shrunk]
  - id: action:reseal
    zh: 重新密封
    en: reseal
    description: Make a joint tight again.
    aliases: [打胶, 涂胶, 打密封胶, 封堵, 密封处理, 加盘根, 压盘根, 粘接, 粘补, resealed, re-seal, sealed, seal up, resealing, glue, glued,
      caulk, 涂密封胶, reglued, recaulk, recaulked, caulked, caulking, sealant applied, compound applied, siliconed,
      loctited, 注胶, 灌封, sealant injected, regasket]
  - id: action:rewind
    zh: 重绕
    en: rewind
    description: Replace the winding of a machine with a newly wound one.
    aliases: [重新绕制, 重新绕线, 重绕线圈, 绕线, 绕制, 重缠, 缠线, 缠线圈, 绕线圈, 下线, 重新下线, 嵌线, 重新嵌线, 改绕, 重饶, rewound, rewinding, re-wind,
      re-wound, rewinded, rewnd, 重嵌, 重下, 重下线, 重绕绕组, rewinding done, re winding, re wind, rwd, rebobination]
  - id: action:inspect
    zh: 检查
    en: inspect
    description: Look at, test or measure an item to learn its state.
    aliases: [查, 检, 查看, 察看, 检视, 查验, 检验, 核查, 核对, 复查, 复检, 排查, 查找, 查明, 观察, 目视, 拆检,
      解体检查, 开盖检查, 抽芯检查, 听诊, 听音, 捡查, 检察, 检杳, inspected, inspecting, inspection, insp, inspct,
      inpsect, check, checked, checking, chk, chkd, chck, ck, check out, checked out, recheck, looked at, examined,
      verified, assess, survey, audit, 看, 量, 试, 监听, 验收, 确认, 核实, confirm, verify, ut, ndt, look at, mpi, scan,
      listen, listen to, look, examine, 判别, 验证, 比对, 巡找, 验电, 开箱, verification, search, find, locate,
      locating, detection, checkup, check up, chek, cheked, checkd, cek, 观测, 查出, 核, 筛查, 抽查, 校核, ck'ed,
      ops ck, borescope, borescoped, dye pen, reviewed, evaluated, eddy current, 内窥, scanned, rescanned, exam,
      thermovision, examination, assessment, revise, revised, liquid penetrant]
  - id: action:patrol
    zh: 点检
    en: routine inspection
    description: A scheduled round of simple checks.
    is_a: action:inspect
    aliases: [巡检, 巡查, 巡视, 日检, 周检, 月检, 年检, 定检, 专检, 点巡检, 日常点检, 例行检查, 定期检查, 预防性点检,
      典检, 点捡, patrol, rounds, walkdown, walk down, walkaround, daily check, weekly check, routine check,
      prestart check, 巡维, 特巡, vib route]
  - id: action:diagnose
    zh: 诊断
    en: troubleshoot
    description: Search for the cause of a fault.
    is_a: action:inspect
    aliases: [分析, 查原因, 找原因, 查故障, 查线, 查漏, 检漏, 故障诊断, troubleshooting, troubleshot, trouble shoot,
      t/s, diagnose, diagnosed, diagnosis, investigate, investigated, investigation, fault find, fault finding, trace,
      traced, analyse, analyze, analysis]
  - id: action:test
    zh: 测试
    en: test
    description: Try an item under set conditions.
    is_a: action:inspect
    aliases: [试验, 检测, 实验, 试压, 打压试验, 耐压试验, 探伤, 化验, 取样, 预试, 侧试, tested, testing, tst, retest, function test,
      pressure test, hipot, hi-pot, surge test, sample, sampled, sampling, 耐压, 打压, 保压, 核容, 取油样, 取气, 着色, 匝间冲击, hydrotest,
      hydro test, load bank, load test, recert, ductor, 色谱分析, stroked, stroke check, isolation test, resample,
      recertified, hydrostatic test, recertification, certification]
  - id: action:test_run
    zh: 试车
    en: test run
    description: Run a machine to prove it.
    is_a: action:inspect
    aliases: [试机, 试运, 试转, 试运行, 试运转, 空试, 空载试车, 带载试车, 点动, 盘车, test ran, trial run, run test,
      run up, ran up, bump test, bumped, solo run, test drive, trial, trial taken, inched, 试启, 单试, ground run,
      rerun, run-up, runup, dry run]
  - id: action:measure
    zh: 测量
    en: measure
    description: Take a reading with an instrument.
    is_a: action:inspect
    aliases: [测, 量测, 测定, 实测, 复测, 测温, 测振, 测震, 测电流, 测电压, 测速, 监测, 监控, 跟踪, 测两, measured,
      measuring, measurement, monitor, monitored, monitoring, take readings, took readings, thermography, thermal scan,
      ir scan, vibration analysis, vib check, vib survey, readings, clocked, ohmed, gauged, 红外, thermal imaging,
      vibration reading, thickness check]
  - id: action:megger
    zh: 摇绝缘
    en: insulation test
    description: Measure insulation resistance.
    is_a: action:inspect
    aliases: [摇测, 测绝缘, 遥测绝缘, 打绝缘, 绝缘测试, 绝缘检测, 量绝缘, megger, meggered, meggar, megged, meg,
      megger test, ir test, meg test, 摇一下, megging, meggering, ir tested, ir checked]
  - id: action:read_meter
    zh: 抄表
    en: read meter
    description: Record the reading of a meter or counter.
    aliases: [抄录, 抄数, 读表, 抄电表, 抄水表, 记录读数, 抄读, 超表, meter reading, meter read, read meters,
      record reading, record hours, log readings, log hours]
  - id: action:clean
    zh: 清理
    en: clean
    description: Remove dirt or deposits.
    aliases: [清, 清洗, 清洁, 清扫, 清除, 清灰, 除尘, 除灰, 除垢, 除锈, 除污, 去污, 打扫, 擦, 擦拭, 擦洗, 擦净, 洗, 刷洗, 冲洗, 吹扫, 吹灰, 清污, 清淤, 清渣, 打扫卫生, 青理,
      请理, 清里, 清冼, cleaned, cleaning, clean out, cleaned out, clean up, cleanup, cln, claen, wash, washed, washing,
      wash down, wipe, wiped down, blow out, blow down, blew down, flush, flushed, flushing, degrease, descale,
      vacuumed, steam clean, 刮净, 吹净, 除净, air blowing, air blow, air blown, blew it out, blown through, hosed out,
      hosed down, hose down, washdown, powerwash, power wash, pressure wash, pressure washed, hydroblast, hydrojet,
      hydrojett, jetted, rinsed, rinse, degreased, descaled, scraped, scraped off, housekeeping, house keeping, cip,
      boilout, backwash, backflush, back flush, back flushed, sweep, swept, clearned, claned, cleand, bersihkan, 掏, 掏料,
      掏出, 捞出, 反吹, 吹, 冲, 除冰, 破冰, 化开, 做卫生, 滤油, 过滤, 油净化, filtration, thawed, defrost, defrosted, de-iced, 酸洗, 拆洗, hoovered,
      hosed, lanced, scour, desilting, desanding, 浸泡, delime, delimed, boiling out, sand blasting, sandblasting,
      sand blasted, sanitized, sanitised, vac out, steamed, needle gunned, 煮炉, chipped out, water blast, water blasting,
      handraked, hand raked, shovelled, shoveled, mucked out, muck out, mucking, 排旧脂, tidy up, mop, mopped, dust off,
      dusted, scrubbed, scrub, decalcified, waterblasted, tidied up, wiped off, wiped clean, cleaned off, hosed off,
      washed off, washed down, backwashed, backwashing, blown clean, scraped out, chipped off, blown down, sanitation,
      wire brushed, centrifuged, vacuuming, soot blowing, pigging, pigged, water lance, tube brushing, acidized, 敲冰, 消毒,
      waterwash, shovel out, decoking]
  - id: action:unblock
    zh: 疏通
    en: unblock
    description: Clear an obstruction.
    is_a: action:clean
    aliases: [清堵, 通堵, 捅开, 通开, 排堵, 梳通, unblocked, unclog, unclogged, unplug, clear, cleared, clearing, rod out, rodded,
      rodding, poking, poked, snaked, snake, plunged, augered, dechoke, dechoked, de-choked, dechoking, choke removed,
      jam cleared, jam removed, unblocking, unclogging, 吹通, 捅, 通一下, 通针, declog, declogged, declogging, unchoke,
      unchoked, derag, deragged, deragging, dig out, dug out, digging out, dredge, dredged, air lancing, lancing, unbog,
      unbogged, desludge, desludging, 清仓, 捅堵, 打焦, 清焦, deblocked, dug up, scooped out, barred out, jack hammered,
      jackhammered, chiselled, raked out, bogged out, sucked out, punched out, reamed out]
  - id: action:dry
    zh: 烘干
    en: dry out
    description: Drive moisture out of a winding or enclosure.
    aliases: [干燥, 干燥处理, 烘烤, 烘燥, 烘潮, 烤干, 吹干, 晾干, 驱潮, 除湿, 除潮, 哄干, dried, dried out, drying, dry,
      dryout, bake, baked, baking, bake out, oven dry, dried off, stoved, oven dried]
  - id: action:lubricate
    zh: 润滑
    en: lubricate
    description: Apply oil or grease.
    aliases: [加油, 打油, 注油, 补油, 上油, 抹油, 涂油, 添油, 加脂, 注脂, 补脂, 涂脂, 打黄油, 加黄油, 注黄油, 抹黄油, 加润滑油, 加润滑脂, 加机油, 加注, 补加, 润化, 闰滑,
      lubricated, lubricating, lubrication, lube, lubed, lub, relube, relubricate, grease, greased, greasing, regrease,
      regreased, re-grease, oiled, oiling, 填脂, 淋油, 补黄油, 补润滑脂, 补充润滑脂, 加了油, greasing done, lubrication done, oil top up,
      oil topped up, regreasing, re-greasing, 打了油, 抹了油, 加了脂, 打了黄油, relubricated, topped up oil, top up oil, oil added,
      added oil, added grease, add oil, add grease, oil filled, oil filling, oil topped, topping oil, oil top-up,
      relubrication, grising, oil given, grease given, grease supply, grease applied, oil put, oil poured, 给油, greese]
  - id: action:refill
    zh: 补充
    en: top up
    description: Add a fluid or consumable.
    aliases: [加水, 补水, 加液, 补液, 加满, 充气, 加氟, 充氟, 充电, 灌装, topped up, top off, topped off, topup, refill, refilled, fill,
      filled, fill up, add, added, recharge, recharged, regas, charging, 充氮, 补气, 补氟, 加药, 配液, 补加冷媒, refuel, refuelled,
      filling, topping up, top-up, regassed, gas charging, gas charged, addition, inflate, inflated, pumped up,
      replenish, replenished, topped, priming, primed, reprime, reprimed, supplement, 充注, complement of oil,
      make up oil, precharged]
  - id: action:drain
    zh: 排放
    en: drain
    description: Let a fluid out.
    aliases: [放油, 排油, 放水, 排水, 放气, 排空, 排污, 放空, 排脂, drained, draining, bleed, bled, bleeding, vent, vented, purge, purged,
      pump out, 排气, 排泥, 抽水, pumped out, pumped down, dewatered, purging, blowdown, emptied, 控水, air release,
      release air, emptying, 泄空, 排泡]
  - id: action:adjust
    zh: 调整
    en: adjust
    description: Change a setting or position.
    aliases: [调, 调节, 调试, 调校, 调好, 调正, 微调, 重调, 调高, 调低, 调大, 调小, 调紧, 调松, 调平, 整定, 设定, 设置, 重设, 改参数, 纠偏, 条整, 掉整, adjusted,
      adjusting, adjustment, adj, adjst, ajust, readjust, readjusted, set, set up, setup, tune, tuned, tuning, retune,
      reposition, repositioned, regulate, 降, 降低, 升高, 提高, 加大, 减小, 关小, 开大, 延长, 缩短, 校, 降温, shorten, trimmed, retracked,
      retrack, retimed, retime, recentred, recentered, centred, centered, levelled, leveled, ajusted, adjested, setel,
      下调, 上调, 调回, 调至, 调到, 调为, 理顺, 自学习, 拨好, 扶正, 截短, 重新标零, gap setting, rearrange, rearranged, re-aimed, reaimed,
      retaught, reteach, homing, zero return, origin setting, equalise, equalize, compensation, autotuned, adjusment,
      ajustment, 对间隙, 调间隙, throttled, leveling, levelling, regulation, gauge setting, air setting, regapped, lengthened,
      拨到, 拨回, 拨至, 设为, gap set, gap adjusted, limit set, setting done, tweaked, tweak, tracking done, squared up,
      trued up, gapped, re-indexed, slackened, re-ranged, reranged, parameter changed, link removed, took a link out]
  - id: action:align
    zh: 找正
    en: align
    description: Bring shafts or pulleys into line.
    is_a: action:adjust
    aliases: [对中, 校中, 找中心, 找同心, 找平, 对正, 校正, 重新找正, 重新对中, 激光对中, 打表, 加垫, 垫平, aligned, aligning, alignment, realign,
      realigned, re-align, realignment, laser align, laser aligned, laser alignment, shim, shimmed, reshim, line up,
      lined up, lasered, allignment, alligned, alignment done, 重新找中心, realined, centering, centring, find center,
      recentre, aligment, alligment, 调偏, reshimmed, 对光, 对准]
  - id: action:balance
    zh: 动平衡
    en: balance
    description: Correct the mass distribution of a rotating part.
    aliases: [做动平衡, 校动平衡, 找平衡, 校平衡, 做平衡, 静平衡, 配重, 现场动平衡, balanced, balancing, rebalance,
      rebalanced, re-balance, dynamic balance, trim balance, field balance]
  - id: action:tension
    zh: 张紧
    en: tension
    description: Set the pull of a belt or chain.
    is_a: action:adjust
    aliases: [涨紧, 胀紧, 拉紧, 绷紧, 收紧, tensioned, tensioning, retension, retensioned, re-tension, take up slack, 紧链, 掐链, 紧带,
      took up, taken up]
  - id: action:calibrate
    zh: 校准
    en: calibrate
    description: Set an instrument against a reference.
    is_a: action:adjust
    aliases: [标定, 校验, 校对, 检定, 校表, 校秤, 校零, 调零, 对零, 较准, 效验, calibrated, calibrating, calibration, recalibrate,
      recalibrated, cal, calib, recal, zeroed, rezero, zero and span, spanned, kalibrasi, standardisation, tared, 对时,
      通标气, recalibration, rezeroed, standardised, standardized, zeroing, zero setting, auto zero, teaching, teached,
      retrain, referencing, resynchronised, resynchronized]
  - id: action:tighten
    zh: 紧固
    en: tighten
    description: Make a fastening tight.
    aliases: [紧, 拧紧, 上紧, 锁紧, 旋紧, 压紧, 把紧, 扭紧, 打紧, 复紧, 重紧, 紧一下, 紧了, 固定, 加固, 固紧, 绑扎, 捆扎, 扎紧, 紧故, 仅固, tightened, tightening,
      tighten up, retighten, retightened, re-tighten, tighen, tightn, torque, torqued, retorque, retorqued, re-torque,
      secure, secured, resecure, fasten, fastened, nip up, nipped up, snug up, tighting, tighted, tightend, tightned,
      tightning, retight, retightening, nipped, bolt down, bolted down, bolted, rebolted, screwed on, refixed, refix,
      refastened, resecured, re-secure, re-secured, kencangkan, 压回, 打卡子, 预紧, zip tied, retied, strapped, reclipped,
      safetied, resafetied, 锁固, 重扎, 重绑, flogged up, flog up, rattled up, press tight, tigthen, retighting, re-bolt,
      rebolt, snugged, cinched, fastening, hot bolting, hot bolted, tied up, reclamped, refixing, tight back]
  - id: action:install
    zh: 安装
    en: install
    description: Put an item in place.
    aliases: [装, 加装, 装上, 装好, 装配, 组装, 回装, 装回, 复装, 重装, 新装, 增装, 安上, 安设, 装设, 增设, 新增, 架设, 敷设, 铺设, 布线, 放线, 按装, 安转, 安状,
      installed, installing, installation, instal, instl, inst, intall, reinstall, reinstalled, re-install, fit, fitted,
      refit, refitted, mount, mounted, remount, assemble, assembled, reassemble, reassembled, attach, reattach, put in,
      put on, hang, 安, 加, 放, 挂, 加设, 添加, 增加, 配管, 铺, 贴, 套上, fitting, put up, put back, put it back, put back together,
      put back on, back in place, place back, reattached, reattachment, rehang, rehung, reseat, reseated, re-seated,
      erected, laid, pressed in, fited, provided, pasang, 配齐, 配置, 插回, 穿销, 穿线, reassembly, attached, riveted, rivetted,
      pinned, repinned, staked, 补齐, 插上, erection, erect, boxed up, box up, swung in, hooked back on, pushed back,
      inserted, montage, hooked back up, knocked back in, reinsert, reinserted, respooled]
  - id: action:connect
    zh: 接线
    en: connect
    description: Make or remake a connection.
    aliases: [接, 接电, 接上, 接通, 连接, 压接, 对接, 配线, 改线, 倒相, 调相, 换相, 调线, connected, wire up, wired, wired up, hook up,
      hooked up, terminate, crimp, crimped, splice, spliced, hardwired, jointed, rejoin, splicing, bonded, repiped,
      run power, 压线, 复线, 改接, 插拔, 重插, 插好, 插紧, tie in, tied in, 熔纤]
  - id: action:remove
    zh: 拆除
    en: remove
    description: Take an item away.
    aliases: [拆, 拆卸, 拆下, 拆掉, 拆走, 拆出, 卸, 卸下, 取下, 取出, 拿掉, 去除, 去掉, 移除, 撤除, 拔出, 拔下, 抽出, 吊出, 割除, 拆线, 折除, 折卸, removed,
      removing, removal, remve, rmv, rmvd, took off, took out, uninstall, dismount, disconnect, disconnected, uncouple,
      uncoupled, extract, 脱开, 拿开, 拿下, 拉出, 剔除, 铲除, lift out, lifted, lift off, pull, pulled, take off, take out,
      strip out, cut back, cutting, took it out, taken out, taken off, pulling out, demolish, 剪掉, 截去, 剪开, 割, 割开, 摇出, 吊下,
      解开, removel, demounted, decowled, 剪除, 剪去, 截掉, 刮去, 刮除, 敲掉, 撬, gouge out, trim back, rig out, rigged out, decouple,
      decoupled, deblinding, cut away, dismounted, taken away, extraction, torched off, took it off]
  - id: action:dismantle
    zh: 解体
    en: dismantle
    description: Take an item apart.
    is_a: action:remove
    aliases: [拆解, 拆开, 分解, 开盖, 抽芯, 抽转子, 打开, dismantled, disassemble, disassembled, disassembly, strip, stripped,
      strip down, stripped down, tear down, teardown, take apart, open up, opened up, took apart, taken apart,
      took it apart, cut open, dismantling, bongkar, 剖开, 剥开, 揭盖, 翻瓦, 刨开, 解剖, 开盒, 揭瓦, tore down]
  - id: action:service
    zh: 保养
    en: service
    description: Routine upkeep.
    aliases: [维护, 维保, 维护保养, 保全, 养护, 例保, 一保, 二保, 一级保养, 二级保养, 定保, 定期保养, 日常保养, 年度保养, 预防性维护, 预防性保养, 预防性维护保养, 预防性维修, 预防维护,
      预防保养, 保样, 维户, serviced, servicing, svc, maintain, maintained, maintenance, maint, pm, preventive maintenance,
      preventative maintenance, planned maintenance, routine maintenance, annual service, ppm, preventive, winterize,
      revision, 轮保]
  - id: action:modify
    zh: 改造
    en: modify
    description: Change the design of an item.
    aliases: [改, 改装, 改进, 改良, 改善, 改制, 改型, 改动, 修改, 更改, 整改, 技改, 升级, 优化, 加高, 加长, 加宽, 扩容, 该造, modified, modifying,
      modification, mod, upgrade, upgraded, retrofit, retrofitted, convert, converted, alter, altered, redesign,
      improve, extend, upsize]
  - id: action:fabricate
    zh: 制作
    en: fabricate
    description: Make a new part.
    aliases: [做, 制做, 制造, 加工, 自制, 定做, 定制, 新做, 配做, 焊制, 下料, 制坐, fabricated, fabricating,
      fabrication, fab, make, made, make up, made up, manufacture, manufactured, build, built, 预制, 加方, 配作, create]
  - id: action:relocate
    zh: 搬迁
    en: relocate
    description: Move an item to another place.
    aliases: [搬, 搬运, 搬移, 移动, 移机, 移装, 移位, 移到, 移至, 迁移, 挪, 挪动, 挪位, 转移, 转运, 吊装, 吊运,
      relocated, relocating, relocation, move, moved, moving, transfer, transferred, reroute, rerouted, transport, 起吊]
  - id: action:reset
    zh: 复位
    en: reset
    description: Clear a trip or alarm, or start again.
    aliases: [重启, 重新启动, 重新起动, 重置, 复归, 重新上电, 断电重启, 重新送电, 合闸, 重新合闸, 消警, 清除报警, 消除报警, 初始化, 恢复出厂, 复为, resetting, re-set,
      restart, restarted, reboot, rebooted, power cycle, power cycled, cycle power, cycled power, reclose, reclosed,
      acknowledge, reseted, resetted, resetting done, jump start, jump started, jumpstart, 搭电, 清零, 复零, power recycled,
      rebooting, off and on, powered down and up, rearm, rearmed, re-arm, rearming, relit, relight]
  - id: action:program
    zh: 编程
    en: program
    description: Load or change software or parameters.
    aliases: [改程序, 修改程序, 下载程序, 重写程序, 刷程序, 刷机, 重装系统, 备份, programmed, programming, reprogram,
      reprogrammed, reload, reloaded, reflash, configure, configured, reconfigure, firmware update, programing,
      downloaded, updated, 示教, download, parameters loaded]
  - id: action:paint
    zh: 刷漆
    en: paint
    description: Apply a protective coating.
    aliases: [喷漆, 补漆, 涂漆, 上漆, 刷油漆, 防腐, 防腐处理, 防锈处理, painted, painting, repaint, repainted, recoat, coated, touch up, 油漆,
      补刷, 喷涂, stencil, restripe, 刷油]
  - id: action:isolate
    zh: 隔离
    en: isolate
    description: Make a machine safe, or take it out of use.
    aliases: [挂牌, 上锁, 挂牌上锁, 停用, 封存, 退出运行, isolated, isolation, lock out, locked out, lockout, loto,
      tag out, tagged out, decommission, decommissioned, blank off, blanked off, cautioned off, barricaded]
  - id: action:bypass
    zh: 短接
    en: bypass
    description: Work round a part for the time being.
    aliases: [旁路, 跨接, 屏蔽, 临时短接, 切备用, 倒备用, 切换, bypassed, by-pass, jumper out, jumpered, jumped out, bridge out, bridged,
      override, overridden, switch over, switched over, jumper, changed over, change over, changeover, 倒泵, linked out]
  - id: action:restore
    zh: 恢复
    en: restore
    description: Put equipment back into its working place or state after other work.
    aliases: [复原, restored, reinstate, reinstated, back in service, put back in service, returned to service,
      return to service, taken in service, put in service, taken into service]
  - id: action:supply
    zh: 供应
    en: supply
    description: Order or deliver a part for a job.
    aliases: [采购, 领用, 备料, order, purchase, air freight, deliver, delivered, restock, provide, supplied, bring,
      pick up, ordered, procure]
  - id: action:repack
    zh: 换盘根
    en: repack
    description: Renew the packing of a gland or bearing.
    is_a: action:replace
    aliases: [repacked, repacking, gland packed, packing added]
  - id: action:operate
    zh: 操作
    en: operate
    description: Start, stop, open or shut equipment.
    aliases: [turn on, turned on, turn off, turn back on, switched on, start up, started up, commissioned, 开启, 关闭,
      关好, 关阀, 倒机, 投运, 投入, 开机, 通电, 送电, exercise, exercised]
  - id: action:rekey
    zh: 换锁芯
    en: rekey
    description: Change a lock so that it takes another key.
    aliases: [re-key, re-keyed, rekeyed]
  - id: action:weld_repair
    zh: 补焊
    en: weld repair
    description: Mend a crack, hole or worn surface by welding, brazing or soldering.
    is_a: action:repair
    aliases: [焊补, 堆焊, 重焊, 重新焊接, 焊好, 焊牢, 焊修, 补焊牢, reweld, re-weld, rewelded, weld up, welded up, resolder, resoldered,
      rebrazed, hardfaced, hardface, hard facing, built up, rewelding, re-welding, hardfacing, build up welding,
      weld build up, gouging, vee out, patch welding, 挖补, 贴补, build up, weld repaired, repair weld, repair welding,
      gouge and weld, 加焊, gouged, welding repair, overlaid, pad welded]
  - id: action:remachine
    zh: 车修
    en: remachine
    description: Restore a worn surface or fit.
    is_a: action:repair
    aliases: [镶套, 镶个套, 刷镀, 电刷镀, 喷涂修复, 激光熔覆, 光车, 车圆, 车光, 车一刀, 刮瓦, 修刮, skim, skimmed, skimming, rebore, rebored, resleeve,
      sleeved, metal spray, rebushed, rebush, helicoil, retap, re-tap, rethread, rethreaded, retapped]
  - id: action:reconnect
    zh: 重新接线
    en: reconnect
    description: Remake an electrical joint that has failed.
    is_a: action:repair
    aliases: [重接, 重新压接, 重新接好, 重压, 接好, 飞线, reconnected, rewire, rewired, rewiring, reterminate, reterminated, relugged,
      re-lugged, rejoined, respliced, recrimped, relug, relugging, retermed, re-splice, resplice, resocket, made off,
      接链, 接带, 打扣, jointing, relaced, reconnection, 插牢, coupled back, connection done, connection made, join back]
  - id: action:free
    zh: 解卡
    en: free up
    description: Make a stuck part move again.
    is_a: action:repair
    aliases: [盘活, 排除卡滞, freed, freed up, freed off, unjam, unjammed, unstuck, untangled, made free, make free, unseized,
      worked free, knocked free, barred free, untwisted]
  - id: action:interchange
    zh: 互换
    en: interchange
    description: Swapping two like parts, mostly to see whether the fault moves with them.
    aliases: [交换, 对换, 对调, interchanged, swapped over, swapped round, swapped around, cross swap, 轮换]
