# Mechanical faults: noise, vibration, wear, breakage and fit.
format: 1
concepts:
  - id: fault:noise
    zh: 异响
    en: noise
    description: An abnormal or excessive sound.
    kind: symptom
    iso_mode: NOI
    aliases: [响, 异音, 异声, 噪音, 噪声, 杂音, 杂声, 怪声, 怪响, 响动, 异常声音, 异常响声, 异常声响, 异常噪音, 异常噪声, 声音异常, 声音大, 声音不对, 声音不正常, 声音过大, 声音很大,
      响声大, 噪音大, 噪声大, 动静大, 动静不对, 很吵, 太吵, 乱响, 发响, 作响, 异想, 意响, 易响, 燥音, noisy, noisey, nosiy, noize, loud, abnormal noise,
      unusual noise, strange noise, funny noise, excessive noise, making noise, abnormal sound, strange sound,
      unusual sound, sounds bad, sounds rough, 声音, 响声, 声响, 异晌, 吼声, 叫声, 叫, 躁声, 躁音, 噪昔, roughness, racket, noice, nois,
      noisey running, abnormal sounds, sound coming, making sound, making a noise, some noise, heavy sound, bad sound,
      odd noise, weird noise, 异常声, 异常响动, 声音异样, 声音不好, 声大, 声响大, 有声音, 有响声, 发闷, bunyi, berisik, sounded rough, roaring,
      roar, crackling, crackles, grunting, slamming, louder, 咣当, 哗啦哗啦, 敲鼓, whirs, sizzling, giving sound, got sound,
      has sound, have sound, sound abnormal, abnormal voice, strange voice, unusual voice, big sound, high sound,
      more sound, rough sound, sounds like gravel, ruido, maingay, kasar, crackly, whirring, graunching, graunch,
      gravelly, tapping noise, 吼叫, rumbly, grumbling, 放电声, 打齿声, 汽蚀声, 气蚀声, 扫膛声, creaking, gurgling, fizzing, drumming,
      squalling, noisily, singing noise, different sound, unwanted sound, extra sound, heavy noise, over sound,
      high voice, rattly, kettling, gritty, crunchy, growly, whiny, throbbing]
  - id: fault:hum
    zh: 嗡嗡响
    en: humming
    description: A low electromagnetic drone.
    is_a: fault:noise
    iso_mode: NOI
    aliases: [嗡嗡, 嗡嗡声, 嗡鸣, 嗡响, 电磁声, 电磁噪声, 电磁噪音, 交流声, 哼哼, 哼声, 闷响, 声音沉闷, 声音发闷, 轰鸣,
      翁翁响, hum, buzz, buzzing, droning, growl, growling, 嗡声, 低频声, groaning, groan, drone, buzzy]
  - id: fault:squeal
    zh: 尖叫
    en: squealing
    description: A high-pitched sound.
    is_a: fault:noise
    iso_mode: NOI
    aliases: [啸叫, 尖啸, 尖叫声, 啸叫声, 吱吱响, 吱吱声, 吱吱叫, 叽叽响, 刺耳, 刺耳声, 哨声, 嘶嘶声, squeal, squeak,
      squeaking, squeaky, screech, screeching, screaming, whine, whining, whistling, chirping, howling, hissing, 哨音,
      啸声, 尖啸声, squeel, squeeling, shriek, shrieking, whistle, hiss, howl, chirp, squawking]
  - id: fault:knock
    zh: 撞击声
    en: knocking
    description: A repeated impact or rattle.
    is_a: fault:noise
    iso_mode: NOI
    aliases: [敲击声, 碰撞声, 咔咔响, 咔咔声, 咔哒声, 哒哒响, 哒哒声, 咯噔响, 咯噔咯噔, 咣当响, 哐当响, 咣咣响, 当当响, 嘎嘎响, 哗啦响, 哗哗响, 咚咚响, knock, banging,
      clunk, clunking, clanking, rattle, rattling, clicking, ticking, chatter, chattering, thumping, 咯噔声, 哗啦声, 砰一声, 炒豆声,
      咔嗒声, 咣当声, 哐当声, 咚咚声, 咯咯声, 嘎嘎声, 啪啪声, 哒哒, 咯噔, 敲缸, 冲击声, bang, tick, clatter, clattering, clank, clacking, hammering,
      thud, thump, impacting, bumping, pinging, poping, popping, hitting sound, hitting noise, beating sound, 撞击响,
      pounding, pinking, slapping, clonking, clonk, clanging, clang, thudding]
  - id: fault:grinding_noise
    zh: 摩擦声
    en: grinding noise
    description: A rough sound of surfaces running on each other.
    is_a: fault:noise
    iso_mode: NOI
    aliases: [磨擦声, 沙沙声, 沙沙响, 刮擦声, 金属声, 金属摩擦声, 研磨声, 干磨声, 隆隆声, grinding, grinding sound,
      rumble, rumbling, scraping noise, crunching, grating noise, rubbing sound, rubbing noise, scraping sound,
      metallic sound, metallic noise]
  - id: fault:vibration
    zh: 振动
    en: vibration
    description: Abnormal or excessive vibration.
    kind: symptom
    iso_mode: VIB
    iso_mechanism: "1.2"
    aliases: [震动, 振, 震, 抖, 抖动, 发抖, 颤动, 颤抖, 震颤, 振颤, 哆嗦, 振动大, 震动大, 振动过大, 震动过大, 振动偏大, 振动超标, 震动超标, 振动异常, 震动异常, 异常振动, 异常震动,
      剧烈振动, 振动加剧, 振动增大, 振动高, 异振, 震手, 振手, 阵动, vibrating, vibrate, vibe, vib, vibn, vibraton, viberation, high vibration,
      high vib, hi vib, excessive vibration, excess vibration, heavy vibration, shaking, shake, shudder, shuddering,
      judder, juddering, vibs, vibraion, vibartion, virbation, vaibration, vibrasi, getar, vibrates, shaky, trembling,
      振感, 震感, 振得厉害, 振刀, 颤振, 晃得厉害, shook, 过振, bergetar, getaran, vibracion, vibrtion, vabration, vibretion, ring bounce,
      晃动大, vibrated, shivering, quivering, tremble, over vibration, vibro, vibration high, vibration more, trepidation,
      high oscillation]
  - id: fault:resonance
    zh: 共振
    en: resonance
    description: Vibration amplified at a natural frequency.
    is_a: fault:vibration
    iso_mode: VIB
    iso_mechanism: "1.2"
    aliases: [共震, 谐振, 拍振, 油膜振荡, 油膜涡动, resonating, resonant, oil whirl, oil whip]
  - id: fault:wobble
    zh: 晃动
    en: wobbling
    description: A part sways or runs out as it turns.
    is_a: fault:vibration
    iso_mode: VIB
    iso_mechanism: "1.2"
    aliases: [晃, 摇晃, 摆动, 摇摆, 偏摆, 摆头, 甩动, 跳动, 径向跳动, 跳动大, 摆动大, wobble, wobbly, swaying, rocking, bouncing, whipping,
      runout, run-out, 横摆, 点头, 摆头大, 摇头, sway, flapping, flopping, belt slap, run out of true, out of true, goyang,
      oleng, wobling, wobbeling, wabbling, dancing, 扭摆, shimmy, shimmying, hopping]
  - id: fault:seized
    zh: 卡死
    en: seized
    description: A part that should move is stuck or jammed.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "1.6"
    aliases: [卡, 卡住, 卡滞, 卡涩, 卡阻, 卡顿, 卡壳, 卡紧, 卡料, 卡机, 发卡, 抱死, 咬死, 抱轴, 锁死, 别住, 憋住, 别劲, 夹住, 夹死, 挤住, 顶死, 研死, 锈死, 冻住, 粘住,
      转不动, 盘不动, 盘车不动, 扳不动, 拧不动, 推不动, 拉不动, 卡主, 咔死, 卡斯, seize, seizing, seizure, siezed, seized up, ceased up, stuck,
      sticking, sticks, sticky, jam, jammed, jamming, jamed, jammed up, binding, bound up, locked up, locked solid,
      frozen, froze, frozen up, hung up, 未松开, 松不开, 拆不下来, 取不下来, 拔不出, 阻滞, 闷住, 滑不动, gummed up, stucked, stuk, struck up,
      stuck up, got stuck, jam up, jamm, jammd, jamd, got jam, set solid, gummed solid, rusted solid, rusted in,
      iced solid, siezing, ceased, sized up, wedged, pinched, trapped, not free, unable to rotate by hand, 锈住, 锈卡, 挂住,
      压住, 卡塞, 卡到, 卡在, 卡牢, 憋卡, 犯卡, 犯克, 克住, 涩住, 胀死, 涨死, 冰冻住, 滞坯, 堆钢, 卡钢, macet, cobble, cobbled, 咬了, 别在, 箍死, wedging,
      stucking, jammming, jaming, sieze, hung, chip biting, trabado, trabada, atascado, travado, not moving freely,
      not rotating freely, not rotate freely, tersangkut, nyangkut, terjepit, 别死, 压溜, 压耙, 别卡, 涩死, 夹钢, gummy,
      stuck closed, stuck in, siezd, seased, lock up, not rotating by hand, cannot turn by hand, won't budge, 盘不转, 转不过去,
      抱住, 咬住, 粘滞, 顶住, 挤死, 研住, 胶死, lodged, hooked up, stands fast, sits fast, 卡停, 冻死, 噎死, starting to grab,
      stays hanging, can not turn by hand, not turning by hand, unable to turn by hand, hand rotation not possible,
      not coming to neutral, not returning to neutral, atorado]
  - id: fault:stall
    zh: 堵转
    en: stalled
    description: The motor is energised but its load holds it still.
    is_a: fault:seized
    kind: symptom
    iso_mode: BRD
    iso_mechanism: "1.6"
    aliases: [闷车, 憋停, 憋死, 闷死, 压死, 赌转, stall, stalling, locked rotor, blocked rotor, stalls out, stalled out,
      bogged down, 憋住不转, 闷机, 压停]
  - id: fault:stiff
    zh: 不灵活
    en: stiff
    description: A part moves only with unusual effort.
    kind: damage
    iso_mode: SER
    iso_mechanism: "1.6"
    aliases: [发紧, 发涩, 发沉, 太紧, 过紧, 盘车重, 盘车沉, 盘车费力, 盘车困难, 转动不灵, 转动困难, 转动费力, 不顺畅, 费劲, 吃力, too tight, overtight, over tight,
      hard to turn, tight spot, dragging, notchy, hard to operate, hard to open, hard to close, hard to move,
      difficult to open, difficult to close, difficult to operate, difficult to turn, difficult to slide, closing hard,
      overtensioned, over tensioned, overtightened, over tightened, heavy to turn, 涩, 发滞, 不灵便, 阻力大, 阻力过大, 不顺,
      running heavy, seret, drags, hard to rotate, hard rotating, hard movement, tight to turn, lazy action, 手感重, 摇不动,
      not turn smooth, not turning smoothly, not smooth, very tight, too stiff, 很紧, 沉重, hard operation,
      hard in operation, operation hard, hard to pull, hard to push, goes heavy, turns heavy, hard to shift,
      hard to engage, hard to steer, hard to slide, hard to push in, hard to press, stiction, harsh shift]
  - id: fault:worn
    zh: 磨损
    en: worn
    description: Material has been lost through use.
    kind: damage
    iso_mode: STD
    iso_mechanism: "2.4"
    aliases: [磨坏, 磨薄, 磨平, 磨穿, 磨透, 磨光, 磨没, 磨细, 磨短, 磨小, 磨大, 磨偏, 偏磨, 磨耗, 磨破, 磨烂, 磨完, 磨掉, 磨伤, 磨出沟, 磨损过度, 过度磨损, 磨损超限, 损耗, 耗损,
      起槽, 起沟, 摩损, 模损, 磨埙, 魔损, wear, wearing, worn out, worn down, worn through, worn thin, wore, wore out, warn out,
      wear and tear, excessive wear, abraded, abrasion, chafing, frayed, fraying, grooved, glazed, 磨圆, 磨秃, 秃, 钝, 变薄, 秃噜,
      拉出沟槽, flogged, flogged out, chafe, chafed, wornout, worn off, wornt out, warn, wearout, wear out, weared,
      weared out, wore down, wearing out, chewed, chewed out, chewed up, balding, bald, blunt, dull, thinning, thinned,
      worn oversize, wallowed, wallowed out, lipped, ridged, rubbed through, eaten, down to metal, 减薄, 太薄, 沟槽, 磨痕, 磨毛,
      磨成, 磨到极限, 磨旷, 磨漏, 磨凹, 磨尖, 磨秃了, 啃伤, 啃坏, 磨出, 磨亮, 用钝, 变钝, aus, 磨到头, down to the rivets, 起毛, shaving, haus, worned,
      getting thin, tipis, grooving, oblong, ovalled, elongated hole, egged out, wallered out, enlarged, undersize,
      under size, uneven wear, flat spotted, flatted, corrugated, corrugation, blunted, desgaste, gastado, 啃边, chaffed,
      consumed, rounded over, not sharp, polished smooth, wall loss, metal loss, no teeth, fretting, fretted, worn flat,
      past wear limit, below discard, at discard, down to the wear line, 磨损到限, 到限, 磨损过快, wear & tear, rubbed out,
      gone thin, hollowed, 凹槽, threadbare, scalloped, razor thin, wron out, wared out, worm out, wormed out, wear off,
      weared off, wear down, eat up, ground down, become thin, became thin, worn short, groove deep, deep groove, botak,
      down to rivets, over used, ate up, ate out, gone through, rubbed thru, worn thru, wore through, wore thru,
      gone thru, chafed through, worn away, down to the holder, down to the steel, down to the cords, cords showing,
      worn smooth, worn oval, knife edged, hammered out, pounded out, egg shaped, hooked teeth, wiped through,
      near limit, ate away, eaten up, 啃齿, 磨薄了, wallered, down to nothing, teeth finish]
  - id: fault:scored
    zh: 拉伤
    en: scored
    description: A sliding surface is scratched or galled.
    is_a: fault:worn
    iso_mode: STD
    iso_mechanism: "2.4"
    aliases: [划伤, 刮伤, 擦伤, 划痕, 刮痕, 拉毛, 拉痕, 拉沟, 拉缸, 研伤, 咬伤, 胶合, 刮花, scoring, scratched, scratch,
      scuffed, scuffing, galled, galling, gouged, smeared, wiped, nicked, nick, skidding marks, skid marks,
      scrape marks, score marks, picked up, 擦痕, 深痕, 硌伤, 划出, 打伤, 压伤, 挤伤, 夹伤, 划道, 拉丝, wiping, 碾瓦,
      pick up marks, cut mark, cut marks, scrached, scrach, gouge, gouging, tergores, 拉瓦, 沟痕, 打毛, 拖伤, 扫伤,
      scuff, 研损, 发毛, 研坏]
  - id: fault:pitting
    zh: 点蚀
    en: pitting
    description: Small pits or flakes have come out of a rolling surface.
    is_a: fault:worn
    iso_mode: STD
    iso_mechanism: "2.6"
    aliases: [麻点, 麻坑, 麻面, 剥落, 剥离, 起皮, 掉皮, 疲劳剥落, 剥蚀, 凹坑, 压痕, pitted, spalling, spalled, spall, flaking, flaked,
      brinelling, brinelled, false brinelling, pits, pit marks, 麻斑, 小坑, 掉渣, 剥皮, 脱层剥落, cratered, cavitation pits, 爆瓷,
      硌出坑, 打出坑, 凹痕, 有坑]
  - id: fault:creep
    zh: 跑圈
    en: bearing creep
    description: A bearing ring turns on its shaft or in its housing.
    is_a: fault:loose
    iso_mode: STD
    iso_mechanism: "1.5"
    aliases: [跑外圈, 跑内圈, 跑套, 走外圈, 走内圈, 走外圆, 走内圆, 跑外圆, 耍圈, 滚键, spun, spinning in housing,
      spinning on shaft, turning in housing, spun in housing, slipping on shaft, walking on shaft, 滚了, 跑内圆, 跑圆,
      跟着转]
  - id: fault:stripped
    zh: 滑丝
    en: stripped
    description: Threads or teeth no longer grip.
    is_a: fault:worn
    iso_mode: STD
    iso_mechanism: "2.4"
    aliases: [滑牙, 滑扣, 溢扣, 乱扣, 烂牙, 秃扣, 扫齿, 滑齿, 花丝, stripped out, stripped thread, cross threaded, cross-threaded,
      rounded off, threads gone, thread damage, thread damaged, threads stripped, 乱牙, 划扣, 滑了丝, 跳牙, thread gone,
      slipped teeth, slip teeth, slip thread, thread slip, thread slipped, 扫牙]
  - id: fault:rubbing
    zh: 摩擦
    en: rubbing
    description: Parts that should clear each other touch.
    kind: damage
    iso_mode: NOI
    iso_mechanism: "1.3"
    aliases: [磨擦, 刮擦, 刮蹭, 剐蹭, 碰擦, 碰磨, 碰摩, 相擦, 相碰, 擦碰, 干涉, 蹭, 刮, 刮壳, 擦壳, rub, rubbed, scraping, fouling on, touching,
      catching, hitting, touched, metal touch, touching body, fouls, clashed, clashing, 啃轨, 啃道, 碰壳摩擦, 蹭到, 蹭壳, 刮到, 擦到,
      相蹭, 相磨, 磨壳, 扫筒, 拖滞, 拖闸, 磨碰, friction, gesek, bergesekan, cutting into, chafing on, interfering, grazing,
      riding on, hit together, hit each other, touch each other, touching each other, gnaw rail, gnawing rail, 拖磨]
  - id: fault:rotor_rub
    zh: 扫膛
    en: rotor rub
    description: The rotor touches the stator bore.
    is_a: fault:rubbing
    iso_mode: BRD
    iso_mechanism: "1.3"
    aliases: [扫堂, 扫镗, 扫塘, 擦膛, 拖底, 定转子相擦, 定转子摩擦, rotor strike, poling, pole rub, rotor to stator rub,
      stator rub, rotor drag, 蹭膛, 擦铁芯, rubbing stator, rotor touching stator, pulled over]
  - id: fault:broken
    zh: 断裂
    en: broken
    description: A part has snapped, cracked or burst.
    kind: damage
    iso_mode: STD
    iso_mechanism: "2.5"
    aliases: [断, 断了, 断掉, 断开, 折断, 折了, 拉断, 扭断, 剪断, 崩断, 压断, 挤断, 磨断, 撞断, 扯断, 挣断, 绷断, 震断, 振断, 断股, 断轴, 断齿, 断头, 断列, 段裂, 破, 破损,
      破了, 破坏, 烂, 烂了, broke, break, breaking, breakage, brocken, borken, brkn, broken off, broke off, snapped, snap,
      snapped off, sheared, sheared off, fractured, fracture, severed, parted, busted, 折, 折掉, 折断了, 豁, 豁口, 断了针, 破洞, 漏洞,
      有洞, hole, holed, cut, split, let go, mangled, crumbling, brokn, brokan, broked, brocked, borke, brken, breaked,
      brake off, breack, bracken, snaped, sheard, shear off, shered, sheered, sheered off, cut off, cutted, got cut,
      breach, breached, falls apart, falling apart, in half, 打断, 断成, 折损, 破口, 破损严重, 割断, 切断了, 拽断, 咬断, 轧断, 锈断, 啃断, 崩了, 断丝,
      断节, 断带, 断链, putus, patah, pecah, quebrado, quebrada, quebradas, roto, shearing, brokened, brokend, brokken,
      come apart, coming apart, chunked out, chunking, lose teeth, losing teeth, teeth missing, tooth missing,
      missing teeth, missing tooth, birdcage, stranding, 打刀, 掉角, twisted off, sheared through, gave in, broken strands,
      broken strand, stranded, unravelling, unraveling, 缺叶, 断成两截, two pieces, 开缝, 缺角, wrung off, give way, chopped,
      chopped off, two piece, 2 piece, 2 pieces, in two pieces, broke in two, without teeth, teeth less, lost teeth,
      break off, destruction, teeth loss, teeth gone, lost tooth, teeth lost, tooth lost, tooth gone, gave way,
      given way, tut gaya, toot gaya, jebol, 崩掉, 打牙, 崩牙, 缺块, 剪切断, 劈了, pinched in two, splintered, strand open,
      strands open]
  - id: fault:cracked
    zh: 开裂
    en: cracked
    description: A part has a crack but is still in one piece.
    is_a: fault:broken
    iso_mode: STD
    iso_mechanism: "2.5"
    aliases: [裂, 裂纹, 裂缝, 裂开, 裂了, 裂痕, 裂口, 龟裂, 破裂, 胀裂, 涨裂, 冻裂, 震裂, 振裂, 微裂纹, 列纹, crack,
      cracking, craked, crackd, hairline crack, splitting, crazed, crak, craced, creck, crack developed, fissure,
      裂了缝, 开口, 崩纹, retak, fatigue crack, 疲劳裂纹, craking, fissured, crazing, fisura, trinca, heat checked,
      heat checking, split open, developed crack]
  - id: fault:weld_failure
    zh: 开焊
    en: cracked weld
    description: A welded, brazed or soldered joint has parted.
    is_a: fault:broken
    iso_mode: STD
    iso_mechanism: "2.5"
    aliases: [脱焊, 掉焊, 焊口开, 焊口开裂, 焊缝开裂, 甩锡, 开汗, broken weld, weld crack, weld failure, failed weld, thrown solder,
      weld broken, welding broken, welding crack, weld cracked, cracked welds, dewelded, 焊点脱落, 焊缝裂, 焊口裂, 开了焊,
      unsoldered, open weld, weld open, welding open, weld opened, unwelded]
  - id: fault:shattered
    zh: 碎裂
    en: shattered
    description: A part has broken into pieces.
    is_a: fault:broken
    iso_mode: BRD
    iso_mechanism: "2.5"
    aliases: [碎, 碎了, 破碎, 打碎, 压碎, 散架, 散了, 散珠, 崩, 崩裂, 崩齿, 崩角, 崩口, 打齿, 掉齿, 掉块, 缺口, 缺齿,
      smashed, collapsed, disintegrated, fell apart, fallen apart, in pieces, chipped, crumbled, crushed, collapse,
      colapsed, collapsing, stove in, broke up, broken up, breaking up, chipping, fragmented, 挤溃, 打飞, 散落, 崩刃,
      崩缺, 碎掉, 解体了, 散花, 掉牙, 甩散, crush, crumble, chip off, shatter, hancur, in bits, gompal]
  - id: fault:burst
    zh: 爆裂
    en: burst
    description: A part has been split open by pressure.
    is_a: fault:broken
    iso_mode: BRD
    iso_mechanism: "2.8"
    aliases: [爆, 爆了, 爆开, 爆管, 爆破, 爆炸, 炸, 炸裂, 炸了, 炸机, 崩开, 胀破, 暴裂, 暴管, bursting, bursted,
      ruptured, rupture, exploded, explosion, blew up, blown up, blowout, blew out, brust, bust, blasted, blast,
      blown apart, blown out, blown off, blew off, blew apart, blew open, 爆掉, 炸开, 炸毁, 炸管, 鼓爆, 冲开, 撑破,
      刺垫, 呲垫, 冲垫, explode, exploding, meledak, meletup]
  - id: fault:torn
    zh: 撕裂
    en: torn
    description: A soft part is ripped, cut or holed.
    is_a: fault:broken
    iso_mode: STD
    iso_mechanism: "2.5"
    aliases: [撕开, 撕破, 扯破, 划破, 割破, 刮破, 扎破, 穿孔, 砂眼, 沙眼, 窟窿, tear, tearing, ripped, rip, hole in, pinhole, pin hole,
      shredded, tore, teared, tored, torned, ripping, slashed, gashed, gash, sliced, 撕带, 撕坏, 撕烂, 纵撕, 划开, 割伤, 扯坏, 针孔, 漏眼,
      sobek, robek, koyak, 撕了, 穿了, 扎穿, 扯伤, pierced, perforated, punched through, in shreds, berlubang, bolong,
      perforation, holed through, cut through, longitudinal cut, fray, tattered, slitted, 撕边, 扯边, 破袋, puncture,
      punctured, puncher, punture, punchure, 拉豁, pncture, punctur, phat gaya, pulling apart]
  - id: fault:fatigue
    zh: 疲劳
    en: fatigue
    description: Material weakened by repeated loading.
    kind: damage
    iso_mode: STD
    iso_mechanism: "2.6"
    aliases: [金属疲劳, 疲劳损伤, 疲劳失效, 失去弹性, 弹力不足, 没弹性, fatigued, metal fatigue, lost tension]
  - id: fault:loose
    zh: 松动
    en: loose
    description: A part is no longer held tightly.
    kind: damage
    iso_mode: SER
    iso_mechanism: "1.5"
    aliases: [松, 松了, 松脱, 松弛, 松驰, 松开, 松掉, 松懈, 松垮, 松晃, 过松, 太松, 偏松, 变松, 震松, 振松, 不牢, 不牢固, 未拧紧, 没上紧, 紧固不到位, 固定不牢, 送动, 松洞, 宋动,
      松东, looseness, loosened, loosening, came loose, come loose, coming loose, worked loose, working loose, loos,
      slack, not tight, insecure, unsecured, backed out, backed off, backing out, 晃荡, 旷, 旷量, 松旷, 未锁紧, 固定不住, 退扣, 开扣, 没拧紧,
      未紧固, 不紧, loosed, losse, loosen, lossened, loose fit, loosely, got loose, gone loose, rattling loose,
      not tightened, not retorqued, undertorqued, not attached properly, not secure, not secured, pulling away,
      slackened, slackness, 框动, 松扣, 松退, 没紧, 没固定, 未固定, 没压紧, 未压紧, 不紧固, kendor, longgar, unscrewed, 没锁紧, never tightened,
      不牢靠, 不结实, 不稳固, lost their tension, turned in the frame, finger tight, hand tight, never torqued, 未锁, 未夹紧, 错动,
      kendur, slacking, undone, untightened, uprooted, suelto, flojo, relaxed, came undone, come undone, not attached,
      not fixed, unbolted, broke loose, broken loose, break loose, have movement, has movement, excessive movement,
      excess movement, excess float, not fastened, not anchored, wiggling, wiggly, not properly secured,
      not properly tightened, shaking loose, shaken loose, vibrated loose, backing off, not torqued, 紧力不足, 过盈不足, 不够紧,
      紧固不良, floppy, vibrated out, low tension, tension low, free rotating, rotating free, rotating freely,
      turning freely, turns freely, spinning freely, spins freely, not tighten, loosely fitted, shaky on shaft, 没有压紧,
      working out, creeping out, migrated, migrating, standing proud, sticking out, protruding, turning on shaft,
      slid along, turning free, turns free, half out, 缩针, 往前窜, lacks tension]
  - id: fault:excess_clearance
    zh: 间隙过大
    en: excessive play
    description: A fit has more clearance than it should.
    is_a: fault:loose
    iso_mode: STD
    iso_mechanism: "1.3"
    aliases: [间隙大, 游隙大, 游隙过大, 间隙超标, 旷量大, 框量大, 旷动, 虚位, 窜动, 串动, 窜轴, 串轴, 轴向窜动, 轴窜, play, free play, end play, endplay,
      end float, excess play, too much play, slop, sloppy, excessive clearance, excessive backlash, gap more, more gap,
      more play, axial play, radial play, axial float, axial shuttling, excess clearance, excess gap, 外窜, 间隙增大, 间隙变大,
      有间隙, 晃量, 轴向串动, backlash big, big gap, gap big, gap too big, large clearance, big clearance,
      clearance is too large, clearance too large, clearance big, clearance more, more clearance, over clearance, oblak,
      speleng, 失动, gap large, gap too wide, gap too large, large gap, wide gap, 空程, with clearance, with play,
      with backlash, shuttling, axial movement]
  - id: fault:detached
    zh: 脱落
    en: detached
    description: A part has come off or out of its place.
    kind: damage
    iso_mode: STD
    iso_mechanism: "1.5"
    aliases: [掉, 掉了, 掉落, 掉下, 掉下来, 掉出, 脱开, 脱离, 脱掉, 脱节, 脱槽, 脱位, 脱胶, 开胶, 滑落, 滑出, 滑脱, 坠落, 甩掉, 飞出, 震掉, 振掉, 碰掉, 拔脱, 托落, 脱洛,
      fell off, fallen off, falling off, fall off, fell out, fallen out, came off, come off, coming off, came out,
      came apart, dropped off, popped off, popped out, pulled out, dislodged, separated, hanging off, thrown off,
      adrift, come adrift, came adrift, torn off, ripped off, 脱钩, 窜出, 弹出, 蹦飞, 甩开, 甩出, 脱出, 脱壳, fell down, fall down,
      fallen down, falling down, fall of, fell of, fall out, falling out, falls off, falls out, comes off, comes out,
      come out, coming out, came away, come away, got out, hanging, hanging down, hanging loose, dangling,
      throwing belts, threw, flew off, blown away, slipped off, slipped out, slid off, knocked off, knocked down,
      ripped out, pulled off, decoupled, dismounted, unhooked, unseated, disengaged, walked out, 掉下去, 脱下, 脱销, 脱胎, 退针,
      退出来, 跑出, 跑掉, 垮落, 垮塌, 塌落, 冲掉, 掉刀, lepas, copot, 拉脱, slid out, pulled apart, unglued, thrown clear, fell inside, 撞飞,
      摔下来, 拽脱, worked free, walked off, 挤飞, terlepas, tercabut, came down, come down, coming away, fell into, fall into,
      drop off, droped off, dropped down, drop down, pulling out, pulled through, pop out, dislodge, unclipped,
      slip out, slip off, walking out, worked out, blown down, jatuh, have fallen, has fallen, fly off, fly out,
      flying off, pop off, pull out, letting go, come free, came free, broke free, broke away, broken away, lid off,
      fallen over, fell over, knocked over, toppled, falldown, separation, separating, seperated, uncoupled, 脱挡,
      not in place, come of, came of, jumping out, dropped, droped, 脱线, 飞脱, 甩脱, unhinged, slid down, fell from, unstuck,
      falls away, plucked, thrown out, get off, get out, slip down, slided out, fall inside, fallen in, fell in, unhook,
      lying down, laying down, out from bracket, slipped from, came out from, spun off, pulled free, sheared away,
      wound off, wound out, unscrewed itself, fell away, off its spindle, off its hinge, off hinges, off its mount,
      lost off, torn out, torn away, ripped away, popping out, slips out, overturned, jumping out of gear, shaken off,
      vibrated off, 掉箱, 掉袋, worked its way out, working its way out, worked itself out, wire off, pin out,
      off from place]
  - id: fault:derailed
    zh: 脱轨
    en: derailed
    description: A chain, belt or carriage has left its track.
    is_a: fault:detached
    iso_mode: STD
    iso_mechanism: "1.3"
    aliases: [掉道, 出轨, 掉轨, 掉链, 脱链, 掉带, 跳槽, 跳链, 跳齿, 出槽, off the rail, jumped off, jumped track, off sprocket, off pulley,
      derail, derailment, derailing, de-railed, off rail, off rails, out of rail, came off track, jumped, thrown track,
      detracked, 掉到, 下道, 脱道, 脱带, 脱槽跳绳, 跳绳, 链条掉, jumped a tooth, jumping teeth, jump out, jump off, jumping off,
      out from rail, out of sprocket, out from sprocket, out of pulley, out from pulley, out of groove, overrode,
      anjlok, 飘链, 漂链, 爬齿, off its runners, rode up, riding up, pushed off the track, knocked off track, out from sheave,
      out of sheave, off sheave, off the sheave, off the pulley, off the drum, off drum, off the sprocket, 乱槽, 出辙,
      climbing the rail, riding over, riding off, out of mesh, not meshing, 脱齿, climb rail, climbed the rail]
  - id: fault:missing
    zh: 缺失
    en: missing
    description: A part that should be there is not.
    kind: damage
    iso_mode: STD
    aliases: [丢失, 丢了, 遗失, 缺少, 缺损, 不见了, 少了, 缺件, 漏装, 未装, absent, not fitted, not installed, msng, 不见, 没了, left out, 漏设,
      未安装, 未配置, 没装, 未配备, mising, missng, misssing, stolen, 被盗, hilang, theft, not provided, not available, awol,
      not refitted, cannibalised, cannibalized]
  - id: fault:deformed
    zh: 变形
    en: deformed
    description: A part has lost its shape.
    kind: damage
    iso_mode: STD
    iso_mechanism: "1.4"
    aliases: [变型, 走形, 扭曲, 翘曲, 翘起, 压扁, 挤扁, 压瘪, 瘪, 凹陷, 塌陷, 失圆, 不圆, 椭圆, 不平, 拉长, 伸长, 下垂, deformation, distorted, distortion,
      warped, warping, twisted, buckled, dented, dent, flattened, out of round, out of shape, stretched, elongated,
      flat spot, 塌, 下沉, 起皱, 翻边, 卷边, 扭斜, 压溃, 凸出, 形变, dinted, sagged, sagging, crumpled, oval, ovality, out-of-round,
      dinged, ding, pushed in, caved in, squashed, mushroomed, birdcaged, birdcaging, bellmouthed, necked, creased,
      wrinkled, 砸扁, 压变形, 撞变形, 吸瘪, 凹进, 凸起, 凸台, 拉伸, 抻长, 变长了, 扭转变形, 瓢曲, 塌腰, 下挠, drooped, drooping, sunk, sank, flared out,
      not flat, 不平整, 不平直, 瘪了, 走了形, 拱起, lopsided, deform, deformated, curled, curling, curling up, curled up, wrinkle,
      crease, folded, fold over, folded over, bunched up, rolled over, stretching, elongation, penyok, melar, 打褶, 起褶,
      折边, 叠带, wavy, sprung, cupped, stoved in, sucked in, imploded, not straight, elongate, curved, deflected,
      deflection, misshapen, dished, bellied, 扭伤, 拧成麻花, 扭成麻花, 翘着, 镦粗, 挠度大, 歪扭, splayed, caved, sunken, ovalized,
      squeezed, pancaked, shrunk, shrinked, warpage, bashed in, bashed, flipped over, peened, peened over, spread open,
      doubled over, rucked up, bunching, subsided, subsidence, belled out]
  - id: fault:bent
    zh: 弯曲
    en: bent
    description: A part that should be straight is not.
    is_a: fault:deformed
    iso_mode: STD
    iso_mechanism: "1.4"
    aliases: [弯, 弯了, 撞弯, 压弯, 顶弯, 变弯, 打弯, 别弯, 挠曲, bend, bowed, kinked, kink, crooked, bended, bending,
      got bend, bow, thermal bow, 弯折, 扭弯, 折弯了, bengkok, bowing, doblado]
  - id: fault:bulging
    zh: 鼓包
    en: bulging
    description: A part has swollen.
    is_a: fault:deformed
    iso_mode: STD
    iso_mechanism: "1.4"
    aliases: [鼓起, 鼓肚, 鼓胀, 膨胀, 起鼓, 起泡, 胀管, 胀大, 涨大, 发胀, 溶胀, bulged, bulge, swollen, swelling,
      swelled, blistered, ballooned, blister, blistering, puffed, puffed up, 鼓了, 起包, 胀起, 胀鼓, 泡胀, 泡涨,
      bloated, ballooning, kembung]
  - id: fault:misaligned
    zh: 不对中
    en: misaligned
    description: Parts are out of line or out of position.
    kind: condition
    iso_mode: VIB
    iso_mechanism: "1.3"
    aliases: [对中不良, 对中不好, 对中偏差, 对中超差, 不同心, 不同轴, 中心不正, 中心偏, 找正不良, 不对正, 对不正, 对不准, 对不上, 移位, 位移, 偏移, 偏位, 偏斜, 偏离, 偏, 偏了, 歪,
      歪斜, 倾斜, 不平行, 不垂直, 不水平, 走位, 跑位, 不居中, misalignment, mis-aligned, mis aligned, missaligned, misalign,
      out of alignment, out of line, not aligned, poor alignment, bad alignment, off centre, off center,
      out of position, shifted, skewed, cocked, tilted, 位置不对, 不正, 错位, 错台, 窜位, 安装不正, off set, offset, off to one side,
      out of square, out of level, not level, not square, not centred, not centered, off-centre, off-center, displaced,
      dislocated, moved out, shifting, out of place, alignment out, alignment off, alignment disturbed, disalignment,
      miss alignment, misallignment, misalligned, miss aligned, skew, leaning, pipe strain, 右移, 左移, 错开, 不在一条线, 位置不当,
      位置偏, 不共线, 对中差, 对中不准, 找正不好, 张口, 歪了, 装歪, 不在中心, 没找正, desaligned, tipped over, not leveling, 不对齐, 不平齐, disaligned,
      unaligned, miss align, missalign, missalignment, misaligment, not align, not in line, unleveled, unlevel,
      not concentric, not centre, not center, position out, position shift, mispositioned, displacement, slanted,
      slanting, miring, geser, bergeser, crabbing, gap disturbed, position disturbed, aimed wrong, askew, out of gauge,
      not lining up, not lined up, out of gear, off level, out of plumb, 跑斜, 偏载, alignment problem, alignment issue,
      off alignment, off track, off the track, off of the track, off its track, out of track, out from track, 同轴度差,
      同心度差, 中心不对, 不在同一轴线, 位置移动, 位置变动, 挪位, 没对准, 未对准, 不对位, outta square, cockeyed, listing, out of centre, out of center,
      not in centre, not in center, bad aligned, badly aligned, poorly aligned, wrong alignment, wrong position,
      improper alignment, alignment not ok, centre out, center out, senget, 没有对准, knocked out of line,
      knocked out of alignment, knocked out of position, knocked out of place, pushed out of line, knocked sideways,
      knocked over to one side, out of parallel, not parallel, 错口, 没对上, 切斜, lost timing, out of timing, out of time,
      timing off, mistimed, timing disturbed]
  - id: fault:mistracking
    zh: 跑偏
    en: mistracking
    description: A belt or web runs to one side.
    is_a: fault:misaligned
    kind: symptom
    iso_mode: ERO
    iso_mechanism: "1.3"
    aliases: [走偏, 跑边, 串边, 偏带, 跑片, tracking off, running off, off tracking, poor tracking, mistracked, wandering,
      tracking to, tracking issue, tracking problem, off-tracking, mis-tracking, miss tracking, mistrack, belt sway,
      belt drift, belt wander, swayed, running to one side, running out, running off centre, side travel, walking, 跑边了,
      偏跑, 蛇行, misstracking, miss track, tracking out, out of tracking, belt swaying, meandering, meander, snaking,
      run deviation, running deviation, belt deviation, deviated, running skew, running one side, going one side,
      going to one side, one side running, side running, run to side, run off, runs off, line out, belt out, juling,
      jogging to side, belt walk, belt walking, tracking left, tracking right, belt shift, belt shifting,
      off centre running, running off center, belt wandering, side tracking, runs to side, drifting to one side,
      one side shifting, belt drifting, belt off track, side out, going side, go side, running side, running sideways,
      running cross, side shifting, side shift, crooked running, running crooked, runs crooked, tracking not good,
      go one side, run one side, move one side, moving one side, not running in centre, not running in center,
      not running straight, not run in center, walk left, walk right, drift trip, sway trip, tracking trip, wander trip,
      drift alarm, tracked off, tracked over, tracking over, ran off, skew running, ran to one side, run side,
      side moving, moving side, decentered, decentred, tracking fault]
  - id: fault:eccentricity
    zh: 偏心
    en: eccentricity
    description: The rotor is not centred in the bore.
    is_a: fault:misaligned
    iso_mode: VIB
    iso_mechanism: "1.3"
    aliases: [气隙不均, 气隙不均匀, 气隙不匀, 气隙偏心, 静偏心, 动偏心, eccentric, uneven air gap, air gap eccentricity]
  - id: fault:soft_foot
    zh: 软脚
    en: soft foot
    description: A machine foot does not sit flat on its base.
    is_a: fault:misaligned
    iso_mode: VIB
    iso_mechanism: "1.3"
    aliases: [虚脚, 地脚悬空, 垫不实, 基础下沉, 沉降, softfoot, soft-foot, foundation settlement]
  - id: fault:unbalanced
    zh: 不平衡
    en: unbalanced
    description: Mass, current or voltage is unevenly shared.
    kind: condition
    iso_mode: VIB
    iso_mechanism: "1.2"
    aliases: [失衡, 不平横, 不均衡, 动不平衡, 静不平衡, 动平衡不良, 动平衡差, 动平衡失效, 平衡不良, 平衡破坏, 偏重, 偏相, 三相不平衡, 三相不平, 三相不均, unbalance, imbalance,
      imbalanced, inbalance, out of balance, off balance, not balanced, unbal, phase imbalance, phase unbalance, 不对称,
      不相等, 相差悬殊, un balance, unbalancing, unbalence, disbalance, 不平衡度大, 平衡差, 失去平衡, outa balance, 动平衡不好, 平衡不好, 三相不一致,
      平衡失调, balancing problem, balance problem, balancing issue, balance out, not balance, no balance,
      balancing disturbed, balance issue, balance disturbed, poor balance, bad balance, unequal currents,
      unequal current, uneven current, 没配平, out of bal]
  - id: fault:slipping
    zh: 打滑
    en: slipping
    description: A friction drive or brake does not hold.
    kind: symptom
    iso_mode: LOO
    iso_mechanism: "1.0"
    aliases: [丢转, 溜车, 溜钩, 下滑, 滑车, 刹不住, 抱不住, 夹不住, 夹不紧, 压不紧, 锁不住, 锁不紧, 打划, slip, slipped, slippage, sliping, not holding,
      won't hold, not gripping, creeping down, sliped, slipage, slippin, drifts down, drifting down, lowers itself,
      sinking, not braking, no brakes, 倒溜, 溜坡, 下坠, 自降, 自动下滑, 下落, 没刹车, 没制动, 刹不死, 克不住, 稳不住, selip, skidding, rolls back,
      roll back, rolling back, 出溜, 挂不住, 往下溜, skids, creeps down, creeping in, creep down, 滑绳, lowers by itself,
      go down by itself, goes down by itself, creeps up, freewheels, freewheeling, sinks by itself,
      coming down on its own, sliding back, bleeds down, drift down, coming down automatically,
      go down slowly by itself, natural falling, no hold, 下溜, 滑移, goes down alone, creeping open, skipping teeth,
      dropping load, drops load, drops the load, brake fade, poor braking, no traction, crept down, spinning out,
      sinks with load]
  - id: fault:impact_damage
    zh: 撞坏
    en: impact damage
    description: A part has been struck.
    is_a: fault:failed
    iso_mode: STD
    iso_mechanism: "5.3"
    aliases: [碰坏, 砸坏, 压坏, 挤坏, 摔坏, 撞伤, 碰伤, 砸伤, vandalised, vandalized, 打坏, 顶翻, 顶坏, 刮坏, 卷坏, wreck, accident damage,
      rock damage, impact marks, beat up, beaten up, banged up]
  - id: fault:entangled
    zh: 缠绕
    en: entangled
    description: Material has wrapped around a moving part.
    kind: damage
    iso_mode: BRD
    iso_mechanism: "1.6"
    aliases: [缠住, 缠料, 缠死, 绞住, 绞入, 卷入, 打结, 乱绳, tangled, wrapped around, wrapped up, snagged, caught up, wrapped,
      wrapped round, wound round, wound around, tangle, roping, 缠上, 缠绳, 缠辊, 绕住, 搅住, 卷住, 夹绳, snag, sangkut, 卷进, wound by,
      wrap around, terlilit, tangling, 咬绳, entangle, wraped, 缠满, overwrapped, roped, birdnested, balled up, wadded up,
      cross wound, miscoiled, miswound, mis-spooled, bad spooling, crossed over, 缠刀, 缠布, 缠草, 缠抹布, 绕皮辊, 乱卷, 缠了绳子, 缠胶带,
      缠编织袋]
  - id: fault:cavitation
    zh: 汽蚀
    en: cavitation
    description: Vapour bubbles collapse inside a pump.
    kind: condition
    iso_mode: NOI
    iso_mechanism: "2.1"
    aliases: [气蚀, 空蚀, 空化, 抽空, 气缚, cavitating, cavitate, air locked, airlock, air lock, lost prime, losing prime,
      loss of prime, not priming, won't prime, air bound, vapour lock, vapor lock, gas locked, vapor locked,
      vapour locked, lose prime, loses prime, lost its prime, air taken, taking air, lost priming, loss of priming,
      priming lost, 气穴, gassed up, gassing up, gas lock, gas bound, airlocked, air locking, priming problem,
      priming issue, loss prime]
  - id: fault:misassembled
    zh: 装配不当
    en: incorrectly fitted
    description: A part was put in wrongly, or is the wrong one.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "1.3"
    aliases: [安装不当, 安装不良, 装配不良, 安装不到位, 装反, 装错, 错装, 安反, 型号不对, 选型不当, 不匹配, fitted wrong, installed wrong,
      installed backwards, incorrectly installed, poor installation, wrong part, wrong size, undersized, wrongly fitted,
      fitted wrongly, fitted backwards, fitted incorrectly, installed incorrectly, wrongly installed, put back wrongly,
      upside down, back to front, wrong way round, wrong type, wrong motor, incorrect size, incorrect sized, mismatched,
      poor workmanship, 选型错误, 选型不对, 选型偏小, 用错, 装配错误, 安装错误, 装配不到位, 装倒, 装颠倒, 配错, 不配套, installed reverse, fitted reverse,
      wrong installation, wrong assembly, wrong fitment, improper fitment, not welded properly, not fitted properly,
      not installed properly, not seated, put in backward, put in backwards, fitted upside down, wrong way up, 焊反,
      布线不合理, installed backward, mounted reverse, coupled badly, 型号不符, in backwards, on backwards]
  - id: fault:water_hammer
    zh: 水锤
    en: water hammer
    description: A pressure shock in a liquid line.
    kind: condition
    iso_mode: NOI
    iso_mechanism: "5.3"
    aliases: [水击, 水冲击, pressure shock]
  - id: fault:sheet_break
    zh: 断纸
    en: web break
    description: The sheet, strip or strand that a machine is making has parted.
    kind: symptom
    iso_mode: UST
    aliases: [sheet break, strip break, paper break, 断膜, thread break, thread breaking, yarn break, end breakage,
      film break, warp break, weft break, 断纱, 断经, 断纬]
  - id: fault:rodent_damage
    zh: 鼠害
    en: vermin damage
    description: Animals have gnawed or got into equipment.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [老鼠, 鼠咬, 小动物, 被老鼠咬, rat bite, rodent, rodents, rats, vermin, rat chewed, bird nest, mice,
      gnawed, gnawed through, 壁虎, 蛇, bitten by rat, rat bitten, rat cut, eaten by rat, chewed by rats, mouse bite,
      mouse eat, lizard, snake, gecko, rats chewed]
  - id: fault:high_bar
    zh: 凸片
    en: high bar
    description: A commutator segment or its mica stands proud.
    kind: damage
    iso_mode: STD
    iso_mechanism: "1.4"
    aliases: [high mica, raised bar, lifted bar, 云母凸出, 云母突出]
  - id: fault:collision
    zh: 碰撞
    en: collision
    description: A part was struck, and the text does not say what that did to it.
    kind: condition
    iso_mode: OTH
    iso_mechanism: "5.3"
    aliases: [磕碰, 撞击, 撞机, 撞车, 被撞, crashed, struck, hit by, run over, crash, collided, got hit, smashed into, ran into,
      backed into, 撞刀, 撞板, 撞到, 碰到, 撞了, 砸到, knocked, bumped, tertabrak, collide, rammed, clipped by, 相撞, 撞上, rock hit,
      rock fall, driven into]
