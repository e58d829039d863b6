# Heat, leaks, dirt, lubrication and the state of materials.
format: 1
concepts:
  - id: fault:overheating
    zh: 过热
    en: overheating
    description: A part runs hotter than it should.
    kind: symptom
    iso_mode: OHE
    iso_mechanism: "2.7"
    aliases: [发热, 发烫, 烫, 烫手, 很烫, 太烫, 滚烫, 超温, 过温, 高温, 太热, 很热, 过烫, 异常发热, 局部过热, 温升过高, 温升高, 温升超标, 温升大, 发高烧, 发烧, 烧红, 过然,
      overheat, overheated, over heat, over heating, over heated, over-heating, o/heat, o/heating, overheting, hot,
      too hot, very hot, running hot, runs hot, getting hot, red hot, heating up, overtemp, over temp, overtemperature,
      over temperature, o/temp, hot spot, hotspot, running warm, 热, 开锅, boiling over, boiled, glowing red, heat up,
      heats up, getting heated, got heated, heated up, over heats, high temperature, high temp, hi temp, temp high,
      running too hot, too hot to touch, red spot, 红窑, 烫人, 烧得烫手, 过度发热, 热得快, 积热, 超温度, over hot, overhit, over hit,
      ovrheat, overheted, body heating, 热点, 烤软, panas, overhead temperature, everheating, overheatting, recalentamiento,
      瓦温高, too warm, temp rise high, temperature high, heat increase, getting warm, 温升快, 温升过快, temp rise, 异常温升, 温升异常,
      温升较高, 温升偏高, 温升过大, scalding, excessive heat, excess heat, excessive heating, abnormal heat, high heat,
      over hitting, getting heat, got heat, more heat, too much heat, heat more, heat high, heat very high, very heat,
      heating abnormally, abnormal heating, heating problem, heating issue, heat problem, heat issue, heating more,
      heating too much, runs warmer, running warmer, cherry red, running red, smoking hot, temp shooting]
  - id: fault:discoloured
    zh: 变色
    en: discoloured
    description: A surface or lubricant has changed colour.
    kind: damage
    iso_mode: SER
    iso_mechanism: "2.7"
    aliases: [发黑, 变黑, 发蓝, 变蓝, 发黄, 变黄, 褪色, discolored, discolouration, discoloration, blued, blueing,
      blackened, darkened, turned pink, turned black, gone black, turned blue, heat tint, straw coloured, 变成浅紫色,
      熏黑, 泡黑, 焦黄, 黑印, 变深, 变红, 变紫, 变粉, faded, fading, yellowed, sooted, 变白, blue colour, browned, 烤黄,
      燎黑, colour changed, color changed, colour change, color change, become black, became black, 退火]
  - id: fault:smoke
    zh: 冒烟
    en: smoke
    description: Smoke or a smell of burning.
    kind: symptom
    iso_mode: OHE
    iso_mechanism: "2.7"
    aliases: [烟, 烟雾, 有烟, 冒黑烟, 冒白烟, 冒青烟, 冒蓝烟, 浓烟, 起烟, 帽烟, smoking, smoked, smoky, smokey, fumes,
      smouldering, smoldering, 冒糊烟, 冒烟雾, 冒出烟, 冒了烟, smoke coming, smoking badly, blowing smoke, black smoke,
      white smoke, blue smoke, smok, smocking, fuming, berasap, asap keluar]
  - id: fault:burning_smell
    zh: 焦糊味
    en: burning smell
    description: A smell of overheated insulation, rubber or oil.
    is_a: fault:smoke
    iso_mode: OHE
    iso_mechanism: "2.7"
    aliases: [焦味, 糊味, 胡味, 煳味, 焦煳味, 焦臭, 焦臭味, 烧焦味, 烧糊味, 烧焦气味, 焦糊气味, 异味, 怪味, 胶皮味,
      刺鼻气味, burnt smell, burned smell, smell of burning, smells burnt, smells hot, hot smell, burning odor,
      burning odour, burnt odor, electrical smell, 臭氧味, 绝缘漆味, 烧焦的气味, 焦臭气味, 烧胶味, 糊了味, 有味, 气味,
      smelling hot, 塑料味, rubber smell, acrid smell, acrid odor, acrid odour, ozone smell, varnish smell,
      insulation smell, plastic smell, 糊臭味]
  - id: fault:fire
    zh: 起火
    en: fire
    description: Open flame.
    is_a: fault:burnt
    kind: symptom
    iso_mode: BRD
    iso_mechanism: "2.7"
    aliases: [着火, 失火, 燃烧, 明火, 烧着, 自燃, 火灾, on fire, caught fire, flames, in flames, ignited, catch fire, catching fire,
      fire caught, flash fire, 起明火, 冒明火, 烧起来, spontaneous combustion, self combustion]
  - id: fault:poor_cooling
    zh: 散热不良
    en: poor cooling
    description: Heat is not carried away well enough.
    kind: condition
    iso_mode: OHE
    iso_mechanism: "2.7"
    aliases: [散热不好, 散热差, 不散热, 通风不良, 通风不畅, 通风不好, 通风差, 冷却不良, 冷却不足, 冷却不好, 冷却效果差, 降温慢, poor ventilation, inadequate cooling,
      insufficient cooling, lack of cooling, lack of ventilation, 散热不畅, 散热效果差, 通风受阻, 散热不足, 换热差, 换热不良, 换热效果差,
      poor heat transfer, not cooling enough, not cooling well, not cooling properly, no cooling flow]
  - id: fault:leak
    zh: 泄漏
    en: leak
    description: A fluid escapes from where it is held.
    kind: symptom
    iso_mode: ELU
    iso_mechanism: "1.1"
    aliases: [漏, 漏了, 泄露, 渗漏, 渗, 外漏, 滴漏, 跑冒滴漏, 漏液, 渗液, 漏点, 喷漏, 刺漏, 密封不良, 不密封, 泻漏, 泄陋, leaking, leakage, leaked, leaky,
      leakin, leeking, leek, lkg, leking, weep, weeping, seep, seeping, seepage, drip, dripping, spraying, not sealing,
      不严, 合不严, 关不严, 密封不严, 洇水, 甩水, 甩油, 喷水, 喷油, 流水, 淌水, 淌油, 出气, 跑气, 跑汽, 冒气, 冒水, 冒油, 一滩油, 哗哗流, 长流, 存不住水, 窜油, 呲水, 呲油,
      dribbling, spitting oil, spitting water, slinging grease, oozing, ooze, leaker, leakge, leakege, lekage, leakag,
      likage, lickage, leekage, dribling, dribble, puddle, puddling, squirting, spurting, gushing, pouring out,
      running out of, does not seal, won't seal, wont seal, 外泄, 喷出, 喷液, 流出, 流失, 冒液, 跑液, 淌液, 刺开, 呲, 渗出, 漏出, 不密贴, 合不实,
      封不住, 密封不住, bocor, 跑风, 冒出来, kebocoran, rembes, merembes, leackage, leakaged, spitting, pissing, pissing out,
      spray out, fuga, vazamento, tagas, continuously venting, 呲漏, excessive leakage, excessive leak, blowing out,
      blowing off, blowing back, blowing by, laek, weaping, sparying, sprayed out, water splash, splashing,
      not watertight, not airtight, 喷脂, 甩料, 泄放, lkng, spewing, escaping, 冒汗, trickling, drooling, blow-through,
      flowing out, flow out, outflow, leak out, leaked out, seep out, not tight shut, spurt, squirt, pours out,
      lets through, letting through, drop by drop, throwing water, throwing drops, leakiness, close not tight,
      smudges of oil, blowing by gland, not closing tight, 滴胶, 滴酸, 冒酸, untightness, not hermetic, unhermetic,
      dehermetized, loss of tightness, fugitive emission]
  - id: fault:oil_leak
    zh: 漏油
    en: oil leak
    description: Oil or grease escapes.
    is_a: fault:leak
    iso_mode: ELU
    iso_mechanism: "1.1"
    aliases: [渗油, 滴油, 跑油, 流油, 溢油, 漏脂, 甩脂, 漏机油, 漏黄油, 渗漏油, 露油, 楼油, 漏由, oil leakage, oil leaking, leaking oil, oil weep,
      oil seepage, losing oil, throwing oil, grease leak, leaking grease, throwing grease, hydraulic leak, hyd leak,
      oil stains, oil mist, grease running out, grease purging, oil coming out, oil leakege, oil dripping, oil weeping,
      leaked oil, 漏液压油, 漏齿轮油, 漏润滑油, 油迹, 油渍, oil throwing, oil pouring, loses oil, lose oil, oil loss, sweating oil,
      oil sweating, oil come out, oil spill, oil spillage, dripping oil, oil oozing, leak of oil, oli bocor,
      loss of oil, oil seeping, 往外甩油, loosing oil, oil coming, blowing oil, oil escape, oil escaping, oil flowing,
      oil dropping, oil drops, oil falling, oil going out, oil is coming, oil spray, spray oil, spraying oil,
      oil everywhere, oil on floor, oil on the floor, lost oil, oil pushing out, grease coming out, oil link,
      oil traces, oil trace, traces of oil, oil mark, oil came out, sweat oil, oil bleeding, oil patch, oil drained out,
      throwing oil out, oil sheen, oil spot, oil seep, oil drop, wet with oil, oil drip, dropped oil, dropping oil]
  - id: fault:water_leak
    zh: 漏水
    en: water leak
    description: Water or coolant escapes.
    is_a: fault:leak
    iso_mode: ELU
    iso_mechanism: "1.1"
    aliases: [渗水, 滴水, 跑水, 刺水, 楼水, 漏冷却液, water leakage, water leaking, leaking water, coolant leak, leaking coolant,
      losing coolant, water dripping, water coming out, roof leak, rain leak, 漏雨, 渗雨, 滴凝结水, 冒水花, 滋水, shooting water,
      spraying water, water spraying, water coming, losing water, water dropping, water falling, water escape,
      water escaping, water come out, water on floor, water on the floor, water outflow, coolant loss, water drop]
  - id: fault:air_leak
    zh: 漏气
    en: air leak
    description: Air, steam or another gas escapes.
    is_a: fault:leak
    iso_mode: ELU
    iso_mechanism: "1.1"
    aliases: [漏汽, 漏风, 冒汽, 呲气, 撒气, 泄气, 漏蒸汽, 漏真空, 露气, 楼气, 漏起, 漏器, air leakage, air leaking, leaking air, steam leak,
      leaking steam, gas leak, vacuum leak, blowing air, losing air, sucking air, drawing air, air leakege, 漏氢, 漏氮, 漏煤气,
      false air, air ingress, air loss, venting steam, steam leaking, leak steam, steam leakage, steam blowing, 刺汽, 呲汽,
      漏烟, 漏氨, air sucking, steam come out, steam coming out, air coming out, air come out, losing air pressure,
      air bleeding, air escaping, steam escaping, hissing air, loosing air, blowing steam, air going out, air escape,
      air blowing out, steam escape, escape of air, drawing in air, pulling air, air entering, air entry,
      not holding air, 跑煤气]
  - id: fault:material_leak
    zh: 漏料
    en: product leak
    description: Process material escapes.
    is_a: fault:leak
    iso_mode: ELP
    iso_mechanism: "1.1"
    aliases: [漏胶, 漏浆, 漏粉, 漏灰, 跑料, 冒料, 溢料, 撒料, 洒料, 喷料, 跑浆, 反料, 返料, spillage, spill, spilling, material leak,
      process leak, stock leak, dust leak, dust leakage, dust leaking, ash leak, coal spillage, spilled, spillages,
      spilage, 冒灰, 跑灰, 跑粉, 冒粉, 喷粉, 撒煤, 洒煤, 漏煤, 漏渣, 漏钢, 漏铁, 漏矿, 冒炭黑, 返浆, 冒浆, 扬尘, tumpah, tumpahan, dust emission,
      puffing dust, fall through, material falling, 跑介, 漏介, 窜料, 漏酸, 漏碱, breakout, metal penetration, lining penetration,
      跑生料, 穿炉, 漏炉, 穿包, puffing, stack emission, blowing dust, dust coming, fugitive dust, high emission, emission high,
      coal leakage, powder leak, powder leakage, slurry leak, slurry leakage, 跑煤, 喷浆, 飞料]
  - id: fault:internal_leak
    zh: 内漏
    en: internal leak
    description: Fluid passes a closed valve, piston or seal inside a machine.
    is_a: fault:leak
    iso_mode: INL
    iso_mechanism: "1.1"
    aliases: [内泄, 串气, 窜气, 串汽, 串水, 窜水, 串油, 串热气, 关不死, 关不紧, 闭不严, 不保压, 保不住压, 泄压, internal leakage, passing, bypassing,
      blow by, blow-by, blowby, not seating, not holding pressure, 关闭不严, 串冷水, 串蒸汽, 窜液, 串液, 穿气, 内串, 内窜, 互串, 串腔,
      bleeding thru, bleeding through, letting by, leaking by, leaking through, leaking internally, passing through,
      won't seat, wont seat, not holding vacuum, 串通, inner leakage, inner leak, inside leak, internal leaking,
      leak internally, leaking back, blowing thru, blowing through, not sealing tight, cannot close tight, 自卸, 不严密,
      bleeding off, bleeds off, not isolating, "won't isolate", bleeding down, leaking down, leaks down, leaks by,
      leaking across, leaks through, letting back, internal pass, leak down]
  - id: fault:overflow
    zh: 溢出
    en: overflow
    description: A vessel fills beyond its top.
    kind: symptom
    iso_mode: ELP
    iso_mechanism: "1.0"
    aliases: [溢水, 溢流, 满溢, 漫出, 冒槽, 冒顶, 外溢, overflowing, overflowed, running over, overfilled, over flow, over flowing,
      over-flow, spilling over, 冒罐, 漫水, 满水, 溢仓, 冒仓, 溢浆, 翻浆, overfill, over fill, overfilling, over filling, overfull,
      over full, overful, ran over, meluap, luber, 漫浆, 跑泥, boiled over, boil over, foaming over, foamed over]
  - id: fault:blocked
    zh: 堵塞
    en: blocked
    description: A passage is obstructed.
    kind: damage
    iso_mode: PLU
    iso_mechanism: "5.1"
    aliases: [堵, 堵了, 堵住, 堵死, 堵料, 堵管, 阻塞, 淤堵, 淤塞, 脏堵, 冰堵, 塞住, 糊死, 糊住, 不通, 不畅, 不通畅, 不畅通, 赌塞, 赌了, 堵赛, blockage, block,
      blocking, blocked up, clogged, clog, clogging, cloged, plugged, plugged up, choked, obstructed, obstruction,
      restricted, restriction, bogged, blkd, 架桥, backing up, choking, chocked, chocking, chock, chok, choked up,
      chokage, chockage, chowk, chocke, choak, choaked, plugging, pluged, blokage, bloked, blockd, blocage, bunged up,
      packed solid, packed with, blinded, blinding, bridging, rat holing, ratholing, hang up, hang-up, hangup,
      hung up chute, silted, silted up, full of silt, sanded up, ragged up, ragging, backed up, stopped up, slow drain,
      draining slow, draining slowly, 蓬煤, 棚煤, 堵煤, 棚料, 蓬料, 搭桥, 结拱, 塞死, 堵灰, 堵渣, 糊堵, 板结, 淤积, 泥顶住, 塞满, 堵满, 憋堵, mampet,
      tersumbat, buntu, 糊满, 堆煤, furred up, limed up, overgrown, 不通风, 不透气, matted, sumbat, choke up, chokeup, blok,
      bloking, plug up, clogg, cloging, bogging, ragged, pegging, silting, salt bridge, arching over, surcharging,
      solidified, snowman, ring formation, atollo, tapado, entupido, 棚仓, 蓬仓, 起拱, 悬料, 堆雪人, 糊网, 糊筛, 糊篦, 糊袋, 淤死, 饱磨, 闷磨,
      满磨, 胀肚, 塞浆, cemented up, skinned over, gelled, rathole, salted off, salted up, mudded up, concreted in, set hard,
      congested, congestion, plgd, chute block, packed up with, full of hyacinth, not free flowing, material stuck up,
      jammed with material, 凝固, 沉槽, 凝死, bunged, bridged over, sanded out, arched over, 憋料, 囤料, 受阻, plug by, plugged by,
      closed by scale, closed by salt, closed by dust, set up solid, water hyacinth, stuffing, plugged solid,
      full of weed, full of rags, full of sludge, full of mud and stones, waxed up, mudded over, blocked solid,
      packed full, packed off, tarred up, glued up, skulled, rat holed, jam packed, settled out, grown over,
      scaled shut, clagged up, sand packed, narrowed, 堵机, 棚住, 糊煤, 沉浆, 堵烟, tamponed, obturated, colmated]
  - id: fault:corroded
    zh: 腐蚀
    en: corroded
    description: Material has been attacked chemically.
    kind: damage
    iso_mode: STD
    iso_mechanism: "2.2"
    aliases: [腐烂, 蚀穿, 侵蚀, 浸蚀, 酸蚀, 氧化, 铜绿, 发绿, 府蚀, 腐食, corrosion, corroding, corrode, coroded, corrosian, oxidised,
      oxidized, oxidation, eaten away, rotten, rotted, eaten through, eaten out, crrosoon, corrossion, corrison,
      carrosion, corrosive attack, cui, verdigris, tarnished, 烂穿, 蚀坑, 长铜绿, 霉烂, salt air, 酸雾, 盐雾, ate through, keropos,
      korosi, sulphation, sulphated, sulfation, corrosed, corosion, corrotion, wasted, wastage, rotting, etched,
      etching, rust eaten, patina, 点腐蚀, eaten by acid, oxidated, sulfated, eaten by rust, acid attack]
  - id: fault:rust
    zh: 锈蚀
    en: rust
    description: Iron or steel has oxidised.
    is_a: fault:corroded
    iso_mode: STD
    iso_mechanism: "2.2"
    aliases: [锈, 生锈, 锈迹, 锈斑, 锈穿, 锈烂, 上锈, 起锈, 浮锈, 生绣, 绣蚀, rusty, rusted, rusting, rusted out, rusted through,
      surface rust, 锈了, 生了锈, 锈渣, 锈皮, karat, berkarat, karatan, rusted solid up, rust through, rusted thru, rusted away,
      锈坏]
  - id: fault:erosion
    zh: 冲蚀
    en: erosion
    description: Material has been worn away by a flowing medium.
    is_a: fault:worn
    iso_mode: STD
    iso_mechanism: "2.3"
    aliases: [冲刷, 磨蚀, 吹损, 冲坏, eroded, eroding, washed out, washout, washed away, wire drawn, wiredrawn, cut by steam,
      冲损, 冲穿, 吹蚀, 刺坏, washed through, sand blasted through, scoured, scouring, washed thru]
  - id: fault:contaminated
    zh: 污染
    en: contaminated
    description: Dirt, moisture or other matter is where it should not be.
    kind: condition
    iso_mode: SER
    iso_mechanism: "5.2"
    aliases: [脏, 脏污, 太脏, 很脏, 过脏, 污垢, 污物, 污渍, 污秽, 油污, 油泥, 油垢, 进油, 不干净, 不清洁, 杂质, 浑浊, 赃污, contamination, contaminants,
      dirty, dirt, filthy, fouled, fouling, grime, oily, oil soaked, greasy, sludge, gunk, muddy, 沾油, 积液, 存水, 进液, 发霉,
      全是油, 粉末, 碳粉, 侵入, oil ingress, oil into, oil contaminated, oil fouled, soiled, mucky, grubby, gunked up, gummed,
      slurry got in, slurry ingress, bio growth, algae, slime, mouldy, moldy, mildew, packed with mud, full of mud,
      沾满油脂, 有油, 沾污, 粘油, 进浆, 进泥, 积泥, 积油, 积渣, 污损, 浑, 泡油, 浸油, 混入, 进了切削液, 进切削液, 进冷却液, kotor, cloudy, oil collecting,
      oil mud, cobwebs, 沾了油, 霉变, fogged, covered by mud, covered with mud, covered in mud, mud covered, greased over,
      gunky, slimy, has oil, oil on, misted, sucio, 长藻, slurry enter, mud ingress, fuel dilution, diluted, dilution,
      fuel in oil, making metal, metal in oil, glycol in oil, coolant in oil, oil black, black oil, 油变黑, 油脏, bad sample,
      bad oil sample, biological growth, biogrowth, unclean, not clean, 受污, 灰垢, 油灰, 不洁, 有灰, biofouling, barnacled,
      carboned, gunged, gritted up, diesel bug, slimed, sludged, carbon deposit, carbon deposits, carbon deposition,
      oil became black, oil become black, full of oil, marine growth, pollution, polluted, spider web, salt deposit,
      gunked, cruddy, grimy, smudged, oil soak, oil logged, hazy, coke formation]
  - id: fault:dust
    zh: 积灰
    en: dust build-up
    description: Dust, fibre or process material has gathered.
    is_a: fault:contaminated
    iso_mode: SER
    iso_mechanism: "5.2"
    aliases: [积尘, 灰尘, 粉尘, 灰多, 灰尘多, 灰尘大, 进灰, 落灰, 积粉, 积料, 积浆, 积碳, 积炭, 碳粉堆积, 粘料, 沾料, 挂料, 挂浆, dust, dusty, dust buildup,
      dust build up, buildup, build up, build-up, caked, carbon dust, carbon buildup, dust entry, dust ingress,
      dust accumulation, accumulation, accumulated, full of dust, covered in dust, fluff, lint, cotton fluff, carryback,
      carry back, material build up, 粘灰, 满灰, 积煤, 粘煤, 堆料, 积毛, 飞花, 花絮, 铜粉, 胶末, 积满灰, 导电粉尘, 结皮, 挂灰, 挂渣, 黑粉, 黄粉, 灰太厚, 积脂,
      石墨粉, piled up, pile up, piling up, material pile, coating formation, soot, sooted up, soot deposit, sooty,
      berdebu, menumpuk, built up, carboned up, coal stick, material stick, material sticking, mud stick,
      packed with dust, coal dust, material accumulation, coal accumulation, ash accumulation, deposition,
      material deposit, caking, powder ingress, covered by coal dust, sawdust, 挂粉]
  - id: fault:moisture
    zh: 受潮
    en: damp
    description: Moisture has got into insulation or a housing.
    is_a: fault:contaminated
    iso_mode: OTH
    iso_mechanism: "5.2"
    aliases: [潮湿, 潮, 返潮, 吸潮, 回潮, 潮气, 凝露, 结露, 水汽, 湿了, 打湿, 淋湿, 受朝, moisture, moist, wet, dampness, condensation,
      moisture ingress, got wet, sweating, 水珠, 有水珠, 浸湿, 湿透, 潮解, 吸湿, 冷凝水, damp ingress, soaked, sweat, humid, 太潮,
      saturated, 结了露, basah, lembab, high humidity, 受湿, sodden, steamed up, 煤湿, 水雾]
  - id: fault:water_ingress
    zh: 进水
    en: water ingress
    description: Liquid water has entered.
    is_a: fault:contaminated
    iso_mode: OTH
    iso_mechanism: "5.2"
    aliases: [浸水, 泡水, 积水, 淋水, 淋雨, 溅水, 灌水, 含水, 入水, 水浸, 近水, water in, water inside, water entry, water damage,
      water damaged, full of water, submerged, 有水, 带水, 灌入, 水灌入, 倒灌, 滴入, 冷凝水滴入, 进了水, 进雨水, 被水泡, 雨水进入, water got in,
      water entered, water entering, water ingression, water penetration, washdown water, rain water, rainwater,
      water fallen, water wicked, water in oil, 全是水, 泡在水里, water filled, full of seawater, 雨淋, 泡了, 灌进去, 溅入, under water,
      进湿气, water enter, water enters, water go inside, water goes in, water get in, has water, masuk air, kemasukan air,
      terendam, underwater, drowned, coolant go inside, coolant ingress, mixed with water, water mix, water mixed,
      water mixing, get water, got water, water accumulated, water accumulation, accumulated water, water collected,
      ingress of water, taking water, water go in, water went, water gone in, water gone inside, water accumulate,
      water infiltration, filled with rain, rain ingress, full water, water inflow, 浸泡, took water, filled with water,
      infiltration of water, entry of water, had water, water found, letting in water, coolant inside]
  - id: fault:foreign_object
    zh: 异物
    en: foreign object
    description: A solid that does not belong is inside.
    is_a: fault:contaminated
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [杂物, 进异物, 进杂物, 铁屑, 铁销, 金属屑, 金属颗粒, 碎屑, 铁粉, 进沙, debris, foreign body, foreign material, foreign matter, fod,
      metal particles, metal shavings, swarf, grit, metal piece, foreign particle, foreign particles, wood piece, 铜屑,
      切屑, 沙子, 砂子, 砂粒, 带砂, 进砂, 铁块, 铁件, 夹铁块, 夹木头, 石块, 金属碎屑, 金属粉末, rags, 石子, 鸟窝, 磨粒, gravel, iron in the oil,
      foreign piece, iron piece, steel piece, metal particle, metal flakes, strange object, 铁器, rubbish, garbage,
      trash in, litter, plastic bag, rag ball, 垃圾, 编织袋, 木块, 金属粉, metal chips, brass flakes, material entered,
      stone inside, sundries, stone entered, metal inside, 铝屑, ants inside, insects inside, ants in, jellyfish,
      jelly fish]
  - id: fault:scale
    zh: 结垢
    en: scaling
    description: A hard deposit has formed.
    is_a: fault:contaminated
    iso_mode: PLU
    iso_mechanism: "5.1"
    aliases: [水垢, 积垢, 结焦, 结晶, 结块, 结疤, 沉积, scaled, scaled up, limescale, scale buildup, deposits, encrusted,
      scale formation, scale deposit, full of scale, calcified, coked, coking, clinker, clinkering, slagging,
      snowman formation, 结渣, 结圈, 结瘤, 结硬块, 结成硬块, 结碱, 结盐, crystallised, crystallized, 挂焦, 积盐, 挂壁, 粘钢, accretion, 结石墨,
      incrusted, furred, limed, drossed up, sulphate deposit, crusted up, salted]
  - id: fault:icing
    zh: 结冰
    en: icing
    description: Ice or frost has formed.
    kind: condition
    iso_mode: PLU
    iso_mechanism: "5.1"
    aliases: [结霜, 上冻, 冰冻, 冻结, 挂霜, iced, iced up, icing up, frosted, ice buildup, 冻了, 冻上, 覆冰, ice build up,
      ice formation, frost build up, iced over, frosted up, freezing up, freezing, frost, ice on, full ice, full of ice,
      hoarfrost, block of ice, froze over, frozen over]
  - id: fault:lack_of_lubrication
    zh: 缺油
    en: lack of lubrication
    description: A part has too little oil or grease.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "1.0"
    aliases: [少油, 无油, 没油, 没有油, 亏油, 断油, 缺脂, 少脂, 缺黄油, 缺润滑, 缺少润滑, 缺乏润滑, 无润滑, 润滑不良, 润滑不足, 润滑不好, 润滑不到位, 润滑失效, 干磨, 干摩擦, 却油,
      dry, ran dry, run dry, no grease, no oil, no lube, no lubrication, lack of grease, lack of lube, lack of oil,
      poor lubrication, insufficient lubrication, under greased, undergreased, oil starvation, starved, never greased,
      not greased, not lubricated, ungreased, unlubricated, under-lubricated, under lubricated, underlubricated,
      needs lube, needs grease, needs greasing, short of oil, short of grease, out of grease, out of oil,
      starved of oil, starved of grease, lubrication failure, grease starvation, loss of lubrication, bone dry,
      runs dry, no oil flow, won't take grease, not taking grease, not greasing, 失油, 一点油没有, 没黄油, 无脂, 没有黄油, 没加油, 未加油,
      未加脂, 漏加油, 缺润滑油, 缺润滑脂, 缺少润滑油, 缺少润滑脂, 供油不足, 干涩, 油少, 油干, 没抹油, assembled dry, 没打过油, 油已干, 一滴油没有, less grease,
      grease less, want of grease, want of lubrication, without grease, without lubrication, without oil, no greasing,
      not getting grease, kering, lack grease, lack lubrication, less lubrication, lubrication issue,
      lubrication problem, greasing problem, 得不到润滑, 发干, 见不到油, oilless, oil not going, oil not reaching,
      grease not going, grease not reaching, grease not coming, not getting oil, not receiving grease, not lubricating]
  - id: fault:over_lubrication
    zh: 加脂过多
    en: over-greased
    description: A bearing holds too much lubricant.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "1.0"
    aliases: [加油过多, 注脂过多, 注油过多, 油脂过量, 润滑过量, 过润滑, 油加多了, 脂加多了, overgreased, over greased, overgreasing, over greasing,
      too much grease, excess grease, over lubricated, overlubrication, 加多, 加多了, overpacked, over packed, over-greasing,
      over lubrication, overfilled with grease, 加得过多, 油脂过多, 脂过多, 加脂过量, overlubing, over lubing, over grease, 油加太多]
  - id: fault:lubricant_degraded
    zh: 变质
    en: degraded lubricant
    description: Oil or grease has lost its properties.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "2.0"
    aliases: [干涸, 干结, 干枯, 干了, 变干, 变稀, 皂化, 油质差, 油质劣化, dried out, dried up, gone hard, rancid,
      grease breakdown, oil breakdown, caked grease, hardened grease, acidic, varnished oil, 油水分离, 油脂分离, 析油,
      干硬, 硬结, 稀化, oil degraded, grease dried, grease hardened, oxidised oil, oxidized oil]
  - id: fault:emulsified
    zh: 乳化
    en: emulsified
    description: Water has turned a lubricant milky.
    is_a: fault:contaminated
    iso_mode: OTH
    iso_mechanism: "5.2"
    aliases: [乳化变质, 油水混合, 发白, milky, emulsification, creamy, oil become white, oil became white, turned milky,
      become white, became white, 油混水]
  - id: fault:aged
    zh: 老化
    en: aged
    description: Material has deteriorated with time.
    kind: damage
    iso_mode: STD
    iso_mechanism: "2.0"
    aliases: [劣化, 老旧, 陈旧, 年久, 年久失修, 硬化, 发硬, 变硬, 发脆, 变脆, 脆化, 粉化, 风化, 到寿命, 寿命到期, 超期服役, 老话, 老花, ageing, aging,
      deteriorated, deterioration, deteriorating, degraded, degradation, perished, brittle, hardened, dry rot,
      end of life, old age, 不耐温, 老损, 寿命到, 过期, 失去韧性, life expired, time expired, expired, obsolete, weathered,
      sun damaged, gone brittle, embrittled, 软化, softened, 发酥, beyond its service life, out of date, 超期, harden,
      already hard, life end, lifetime over, life over, worn with age, getas, uv damaged, weather checked,
      life completed, completed life, life finished, life complete, old and hard]
  - id: fault:bad_odour
    zh: 恶臭
    en: foul smell
    description: A smell that is not said to be of burning.
    kind: symptom
    iso_mode: OTH
    aliases: [sewer smell, sewage smell, gas smell, sewer odor, foul odor, foul odour, gas odor, musty smell, 煤气味, 氨味,
      下水道味, smell ammonia, ammonia smell, smell, odor, odour, smelly, smelling, stinks, stinking, stink, 臭味, 酸味,
      bad smell]
  - id: fault:refrigerant_leak
    zh: 制冷剂泄漏
    en: refrigerant leak
    description: Refrigerant escapes.
    is_a: fault:leak
    iso_mode: ELU
    iso_mechanism: "1.1"
    aliases: [漏氟, 漏冷媒, 漏雪种, 跑氟, freon leak, leaking refrigerant, refrigerant seepage, lost freon,
      lost refrigerant]
  - id: fault:fuel_leak
    zh: 燃油泄漏
    en: fuel leak
    description: Fuel escapes.
    is_a: fault:leak
    iso_mode: ELF
    iso_mechanism: "1.1"
    aliases: [漏柴油, 漏燃油, 漏汽油, diesel leak, leaking fuel, leaking diesel]
  - id: fault:stained
    zh: 污迹
    en: stained
    description: A surface is marked by dirt, water or paint.
    is_a: fault:contaminated
    iso_mode: SER
    iso_mechanism: "5.2"
    aliases: [stain, staining, water stain, water stained, graffiti, 水渍, 水迹, 涂鸦]
  - id: fault:wrong_lubricant
    zh: 用错油
    en: wrong lubricant
    description: The oil or grease is of the wrong grade, or two were mixed.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "1.0"
    aliases: [wrong grease, wrong oil, wrong grade, incompatible grease, mixed grease, 混用, 混油, 加错油, 牌号不对]
  - id: fault:peeling
    zh: 脱漆
    en: peeling
    description: Paint, a coating or a bonded layer is lifting.
    kind: damage
    iso_mode: SER
    iso_mechanism: "2.0"
    aliases: [peel, peeled, peel off, peeling off, peeled off, delaminated, delamination, delaminating, paint peeling,
      掉漆, 起层, 分层, 脱层, 漆面脱落, pealing, pealed, peal off, lifting off, debonded, debonding, disbonded,
      unbonded, ply separation, terkelupas, mengelupas, lamination opened, flaking off, 掉胶, peelout,
      chalking, de-rubbered, exfoliation]
  - id: fault:trapped_air
    zh: 混入空气
    en: trapped air
    description: Air is in a system that should hold only liquid.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.2"
    aliases: [air in, air in system, air in line, aerated, aeration, foaming, frothing, 有空气, 进空气, 空气侵入, 窝气, 气阻, 气塞, 起泡沫,
      带气泡, 有气泡, foamy, air trapped, air pocket, air inside, masuk angin, air mixing, 进了空气, airating, have air]
  - id: fault:carry_over
    zh: 带液
    en: carry-over
    description: Liquid is carried along with a gas.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.2"
    aliases: [carry over, carryover, oil carry over, liquid slugging, slugging, floodback, 液击, 回液, 带油,
      carrying over]
  - id: fault:low_charge
    zh: 缺氟
    en: low refrigerant charge
    description: A refrigeration circuit holds too little refrigerant.
    is_a: fault:too_low
    kind: condition
    iso_mode: PDE
    aliases: [缺佛, 缺冷媒, 少氟, 缺雪种, 亏氟, gas short, gas shortage, low on charge, low on gas, low gas,
      undercharged, low refrigerant, low freon, short of refrigerant, short of gas]
  - id: fault:empty
    zh: 耗尽
    en: run out
    description: A tank or dispenser has nothing left in it.
    kind: condition
    iso_mode: OTH
    aliases: [ran out, ran empty, run empty, depleted, exhausted, out of fuel, out of paper, 见底, 用完, 用尽, 空了,
      used up, out of ribbon, found empty, out of reagent, habis, kosong, emtpy, running out of fuel, out of diesel, 用光]
  - id: fault:buried
    zh: 掩埋
    en: buried
    description: Covered by spilt material.
    kind: condition
    iso_mode: PLU
    iso_mechanism: "5.1"
    aliases: [buried in, burried, sanded in, covered by material, covered by coal, covered with material, 埋住, 被埋,
      压埋, 埋了, engulfed]
  - id: fault:flooding
    zh: 水淹
    en: flooding
    description: Water stands where there should be none.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [flooded, flood, standing water, water pooling, water logging, water logged, waterlogged, banjir,
      inundated, pooling, ponding, 被淹, 淹了, 被水淹]
  - id: fault:tramp_material
    zh: 大块物料
    en: tramp material
    description: A lump or a piece of metal that is too big or hard for the machine has come with the feed.
    kind: condition
    iso_mode: PLU
    iso_mechanism: "5.3"
    aliases: [tramp iron, tramp metal, tramp steel, boulder, big stone, oversize material, 大块, uncrushable, tramp,
      big rock, oversize rock, lumps, big lump, parting stone, 过铁, metal detected, large rock, large lump,
      oversize coal, oversize lump, 冻煤块, 有废钢]
  - id: fault:weather
    zh: 恶劣天气
    en: bad weather
    description: Wind, rain or snow stopped or harmed equipment.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [high wind, strong wind, heavy rain, storm, typhoon, snow, hail, 大风, 暴雨, 台风, 大雪, 雨夹雪, 沙尘暴]
