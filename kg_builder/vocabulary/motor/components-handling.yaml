# Bulk handling, mining and port equipment, and their parts.
format: 1
concepts:
  - id: component:bucket_elevator
    zh: 斗式提升机
    en: bucket elevator
    description: Buckets on a belt or chain that lift bulk material.
    is_a: component:conveyor
    aliases: [斗提, 斗提机, bagasse elevator, nut elevator, cap elevator, grain elevator, grain leg, fruit elevator,
      kernel elevator, clinker elevator, cement elevator, sugar elevator, b/elevator, bucket elev,
      bucket conveyor, bucket lifter, wheat elevator, bkt elevator, feed elevator, product elevator,
      recycle elevator, reject elevator, salt elevator, coal elevator, ash elevator, elevator leg,
      recirculation elevator, recirc elevator, lime elevator, sand elevator, shot elevator, ore elevator,
      pellet elevator, meal elevator, chip elevator, fines elevator, return elevator, urea elevator, corn leg]
  - id: component:ship_loader
    zh: 装船机
    en: ship loader
    description: A boom conveyor that loads or unloads vessels.
    is_a: component:machine
    aliases: [shiploader, barge loader, ship unloader, barge unloader, pneumatic unloader, 卸船机]
  - id: component:wagon_tippler
    zh: 翻车机
    en: wagon tippler
    description: A machine that empties wagons or trucks by tipping them.
    is_a: component:machine
    aliases: [tippler, car dumper, truck dumper, truck tipper, tote tipper, cage tipper, side arm charger, 拨车机,
      重调机, 迁车台]
  - id: component:loadout
    zh: 装车机
    en: loadout
    description: A station that fills wagons or trucks.
    is_a: component:machine
    aliases: [load out, train loader, wagon loader, truck loader, tlo, 装车站, 散装机]
  - id: component:slide_gate
    zh: 闸板
    en: slide gate
    description: A plate that opens or shuts a bin, chute or channel.
    aliases: [sluice gate, flow control gate, loadout gate, diverting gate, rod gate, bin gate, hopper gate,
      discharge gate, reject gate, radial gate, clamshell gate, penstock, spile bar, 插板门, 棒条阀, 棒闸, 扇形闸门,
      gate hopper, flow gate, spillway gate, clam gate, pin gate, sector gate, sluice, cut off gate,
      rack and pinion gate, guillotine gate, ebt gate, ebt, stop log, feed gate, pit gate, hydraulic gate,
      pneumatic gate, drain gate, hot air gate, cold air gate, pyrite gate, loading gate, dump gate,
      isolation gate, outlet gate, inlet gate, bottom gate, tunnel gate, sliding gate valve]
  - id: component:cross_member
    zh: 筛梁
    en: cross member
    description: A beam across a screen or a conveyor's frame.
    is_a: component:frame
    aliases: [crossmember, cross beam, cross tube, 激振梁, 承重梁]
  - id: component:counterweight
    zh: 配重箱
    en: counterweight
    description: The weight that tensions a belt or balances a boom.
    aliases: [counter weight, 重锤, 配重小车, take up weight, takeup weight, take-up weight, counter wt]
  - id: component:magnetic_separator
    zh: 磁选机
    en: magnetic separator
    description: A magnet that takes iron or magnetite from a stream.
    is_a: component:machine
    aliases: [mag separator, mag sep, magsep, tramp magnet, overband magnet, belt magnet, 除铁器, overband,
      magnet separator, eddy current separator, ilms, iron remover, metal catcher]
  - id: component:spiral_separator
    zh: 螺旋分选机
    en: spiral concentrator
    description: A helical trough that sorts slurry by density.
    is_a: component:separator
    aliases: [spirals, 螺旋溜槽]
  - id: component:jig
    zh: 跳汰机
    en: mineral jig
    description: A machine that sorts coal or ore in pulsing water.
    is_a: component:machine
    aliases: [baum jig, batac jig, 浅槽分选机, 重介浅槽]
  - id: component:spigot
    zh: 底流口
    en: cyclone spigot
    description: The outlet at a cyclone's tip.
    part_of: [component:separator]
    aliases: [apex, 沉砂嘴, 沉砂口, apex liner, spigot liner]
  - id: component:vortex_finder
    zh: 溢流管口
    en: vortex finder
    description: The outlet tube in a cyclone's top.
    part_of: [component:separator]
    aliases: [dip tube, immersion tube]
  - id: component:basket
    zh: 筛篮
    en: basket
    description: The perforated drum of a centrifuge or a pressure screen.
    aliases: [screen basket, centrifuge basket, press cage, 筛鼓, 筛框]
  - id: component:bowl
    zh: 转鼓
    en: bowl
    description: The bowl of a centrifuge, mixer or cone crusher.
  - id: component:pick
    zh: 截齿
    en: cutter pick
    description: A replaceable point on a breaker roll or a cutting drum.
    aliases: [breaker pick, crusher pick, moil, moil point, chisel, 钎杆]
  - id: component:toggle
    zh: 肘板
    en: toggle plate
    description: The strut that moves a jaw crusher's jaw, and breaks on overload.
    part_of: [component:crusher]
    aliases: [toggle seat, 推力板, toggle]
  - id: component:grinding_media
    zh: 研磨体
    en: grinding media
    description: The balls or rods in a mill.
    part_of: [component:grinding_mill]
    aliases: [mill balls, grinding balls, 钢锻, ball charge, grinding ball]
  - id: component:grab
    zh: 抓斗
    en: grab
    description: A pair of jaws that a crane lifts bulk material with.
    is_a: component:bucket
    aliases: [clamshell, grab bucket, grapple]
  - id: component:shearer
    zh: 采煤机
    en: shearer
    description: A machine that cuts coal or rock at the face.
    is_a: component:machine
    aliases: [continuous miner, roadheader, 掘进机, 综掘机, 煤机, 连采机]
  - id: component:roof_support
    zh: 液压支架
    en: roof support
    description: A hydraulic shield that holds up a longwall's roof.
    is_a: component:machine
    aliases: [powered support, 单体支柱, 护帮板]
  - id: component:line_pan
    zh: 中部槽
    en: line pan
    description: A section of an armoured conveyor's trough.
    part_of: [component:conveyor]
    aliases: [溜槽节, 过渡槽]
  - id: component:shackle
    zh: 卸扣
    en: shackle
    description: A link that joins lifting gear.
    aliases: [bow shackle, d shackle]
  - id: component:fender
    zh: 护舷
    en: berth fender
    description: A cushion on a berth.
  - id: component:scaffold
    zh: 脚手架
    en: scaffold
    description: A temporary working platform.
    aliases: [scaffolding]
  - id: component:hoist_conveyance
    zh: 箕斗
    en: mine skip
    description: The skip or cage that a mine's hoist carries.
    part_of: [component:hoist]
    aliases: [kibble, 罐笼, 吊桶]
  - id: component:grate_cooler
    zh: 篦冷机
    en: grate cooler
    description: A moving grate that cools clinker.
    is_a: component:cooler
    aliases: [clinker cooler, 蓖冷机, 篦床]
  - id: component:riding_ring
    zh: 轮带
    en: riding ring
    description: The steel ring on which a kiln or drum turns.
    aliases: [kiln tyre, kiln tire, dryer tyre]
  - id: component:screen_exciter
    zh: 激振器
    en: screen exciter
    description: The unbalanced drive that shakes a screen or feeder.
    part_of: [component:vibrating_screen, component:feeder]
    aliases: [exciter box, exciter unit, vibrator unit, exciter gearbox, vibrating mechanism]
  - id: component:fairlead
    zh: 导绳器
    en: fairlead
    description: A guide that leads a rope onto its drum.
    aliases: [rope guide, 排绳器]
  - id: component:rigging
    zh: 索具
    en: rigging
    description: The chains, links and blocks by which a bucket or a load hangs.
  - id: component:rail_clamp
    zh: 夹轨器
    en: rail clamp
    description: Jaws that hold a travelling machine to its rail against the wind.
    aliases: [storm clamp, track clamp, 夹轮器, 防爬器]
  - id: component:shell
    zh: 回转筒体
    en: rotating shell
    description: The steel drum of a kiln, mill, dryer or pulley.
    aliases: [kiln shell, mill shell, drum shell, pulley shell, roll shell, roller shell, idler shell, roller skin, drum skin]
  - id: component:bar_screen
    zh: 格栅机
    en: bar screen
    description: A screen, mostly raked by a machine, that keeps debris out of a works or an intake.
    is_a: component:machine
    aliases: [粗格栅, 细格栅, 格栅除污机, 除污机, inlet screen, band screen, step screen, travelling screen, traveling screen,
      travelling water screen, raked screen, escalator screen, tbs, tws]
  - id: component:dump_body
    zh: 自卸车厢
    en: dump body
    description: The tipping tray of a haul truck.
    part_of: [component:vehicle]
    aliases: [truck tray, truck body, dump box, dump vessel]
