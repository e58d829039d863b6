# Bearings, transmission parts, seals, fasteners and lubricants.
format: 1
concepts:
  - id: component:rolling_bearing
    zh: 滚动轴承
    en: rolling bearing
    description: A bearing with balls or rollers between two rings.
    is_a: component:bearing
    aliases: [rolling element bearing, antifriction bearing]
  - id: component:ball_bearing
    zh: 球轴承
    en: ball bearing
    description: A rolling bearing with balls.
    is_a: component:rolling_bearing
    aliases: [滚珠轴承, 深沟球轴承, 角接触轴承, 角接触球轴承, deep groove ball bearing, angular contact bearing]
  - id: component:roller_bearing
    zh: 滚子轴承
    en: roller bearing
    description: A rolling bearing with rollers or needles.
    is_a: component:rolling_bearing
    aliases: [滚柱轴承, 圆柱滚子轴承, 圆锥滚子轴承, 调心滚子轴承, 滚针轴承, taper bearing, tapered roller bearing,
      spherical roller bearing, needle bearing]
  - id: component:plain_bearing
    zh: 滑动轴承
    en: plain bearing
    description: A bearing in which the shaft slides on a film of oil.
    is_a: component:bearing
    aliases: [轴瓦, 瓦, 瓦块, 乌金瓦, 含油轴承, sleeve bearing, journal bearing, white metal bearing, babbitt bearing,
      bearing shell, 瓦面, 乌金, 巴氏合金, 轴瓦乌金, 上瓦, 下瓦, 导瓦, babbitt, white metal, bearing liner,
      bearing lining, big end, main bearing shell, mill brass, brasses, tilting pad, bearing pad, bearing pads,
      bearing shoe, slide shoe, 滑履, morgoil, thrust shoe, thrust shoes, bush bearing, 瓦衬, 轴瓦合金, 轴承合金,
      whitemetal, slipper pad, journal pad, cutless bearing]
  - id: component:thrust_bearing
    zh: 推力轴承
    en: thrust bearing
    description: A bearing that takes axial load.
    is_a: component:bearing
    aliases: [止推轴承, 平面轴承, 压力轴承, 推力瓦, thrust pad, axial bearing]
  - id: component:linear_bearing
    zh: 直线轴承
    en: linear bearing
    description: A bearing that runs along a rod.
    is_a: component:bearing
    aliases: [linear bushing, 导轨块]
  - id: component:slewing_bearing
    zh: 回转支承
    en: slewing bearing
    description: A large bearing on which a structure swings.
    is_a: component:bearing
    aliases: [转盘轴承, 回转轴承, slew ring, slewing ring, slew bearing, slew race, ballrace, ball race, swing bearing]
  - id: component:pillow_block
    zh: 带座轴承
    en: pillow block
    description: A bearing supplied in its own mounting.
    is_a: component:bearing
    aliases: [座轴承, 瓦座, plummer block, bearing unit, flange bearing, plumber block, plummer, pedestal bearing,
      pillow bearing, pillow blk, ucp, ucf]
  - id: component:bearing_housing
    zh: 轴承座
    en: bearing housing
    description: The bore or block in which a bearing sits.
    is_a: component:cover
    part_of: [component:motor, component:pump, component:fan]
    aliases: [轴承室, 轴承箱, 轴承盒, bearing pedestal, bearing seat, bearing bracket, bearing chamber, roll chock,
      bearing block, bearing case, bearing casing, bearing frame, bearing hub, 轴承座孔, bearing box, axle box]
  - id: component:bearing_cap
    zh: 轴承盖
    en: bearing cap
    description: The cover that retains a bearing and its grease.
    is_a: component:cover
    part_of: [component:motor, component:pump, component:fan]
    aliases: [轴承端盖, 轴承压盖, 小盖, 油盖, bearing cover, grease cap]
  - id: component:bearing_race
    zh: 滚道
    en: bearing race
    description: A ring of a rolling bearing and its track.
    part_of: [component:bearing]
    aliases: [内圈, 外圈, 内环, 外环, 套圈, inner race, outer race, inner ring, outer ring, raceway, race]
  - id: component:bearing_cage
    zh: 保持架
    en: bearing cage
    description: The part that spaces the balls or rollers.
    part_of: [component:bearing]
    aliases: [保持器, 珠架, 花篮, ball cage, bearing retainer, brg cage]
  - id: component:rolling_element
    zh: 滚动体
    en: rolling element
    description: A ball or roller of a bearing.
    part_of: [component:bearing]
    aliases: [滚珠, 钢珠, 钢球, 滚子, 滚柱, 滚针, 珠子, bearing ball]
  - id: component:bushing
    zh: 衬套
    en: bushing
    description: A replaceable sleeve in a bore or on a shaft.
    aliases: [轴套, 铜套, 导套, 套筒, 套, 隔套, 胀套, 锥套, bush, bushes, sleeve, taper lock, bushs, bussh, 轴衬,
      shrink disc, taperlock, locking assembly, ringfeder, locking element, 锁紧盘]
  - id: component:oil_ring
    zh: 甩油环
    en: oil ring
    description: A ring that lifts or throws oil.
    part_of: [component:plain_bearing, component:gearbox]
    aliases: [油环, 带油环, 挡油环, oil slinger, flinger, 甩水环, 挡水环, slinger, 油勺, slinger ring, flinger ring]
  - id: component:drive_shaft
    zh: 传动轴
    en: drive shaft
    description: A shaft that carries power between two units.
    is_a: component:shaft
    aliases: [驱动轴, 主动轴, 万向轴, 中间轴, driveshaft, cardan shaft, prop shaft, tailshaft, jackshaft, line shaft,
      接轴, 光杠, d/line, d/shaft, propshaft, cardon shaft, countershaft, counter shaft, lay shaft, layshaft]
  - id: component:output_shaft
    zh: 输出轴
    en: output shaft
    description: The shaft that delivers power.
    is_a: component:shaft
    part_of: [component:gearbox, component:motor]
    aliases: [低速轴, 从动轴, 出轴, low speed shaft]
  - id: component:input_shaft
    zh: 输入轴
    en: input shaft
    description: The shaft that receives power.
    is_a: component:shaft
    part_of: [component:gearbox, component:pump]
    aliases: [高速轴, high speed shaft]
  - id: component:journal
    zh: 轴颈
    en: journal
    description: The part of a shaft that runs in a bearing.
    is_a: component:shaft
    aliases: [轴承位, 轴承档, 轴肩, bearing journal, shaft journal, roll neck]
  - id: component:shaft_key
    zh: 平键
    en: shaft key
    description: A bar that locks a hub to a shaft.
    is_a: component:fastener
    part_of: [component:shaft, component:coupling]
    aliases: [键, 键条, 键销, 半圆键, key, woodruff key, keysteel, 键块]
  - id: component:keyway
    zh: 键槽
    en: keyway
    description: A groove for a key, or a set of splines.
    part_of: [component:shaft, component:coupling]
    aliases: [花键, 花键套, key way, keyseat, spline]
  - id: component:flexible_coupling
    zh: 弹性联轴器
    en: flexible coupling
    description: A coupling that tolerates some misalignment.
    is_a: component:coupling
    aliases: [梅花联轴器, 膜片联轴器, 齿式联轴器, 蛇簧联轴器, jaw coupling, disc coupling, gear coupling, grid coupling,
      tyre coupling, flex coupling, pin bush coupling, bibby, 鼓形齿, coupling gear, coupling chain,
      chain coupling]
  - id: component:fluid_coupling
    zh: 液力耦合器
    en: fluid coupling
    description: A coupling that passes torque through oil.
    is_a: component:coupling
    aliases: [液力偶合器, 耦合器, 偶合器, hydraulic coupling, 液偶, voith coupling, scoop coupling, fluid drive,
      hydro coupling, turbo coupling, 液耦, hydraulic coupler, coupler hydraulic, coupling hydraulic, voith]
  - id: component:universal_joint
    zh: 万向节
    en: universal joint
    description: A joint between shafts that meet at an angle.
    is_a: component:coupling
    aliases: [十字节, 万向联轴器, u-joint, uni joint, cv joint, cardan, cardan joint, 十字包, u joint, u/joint,
      uni-joint, unis, cross joint, ujoint, universal joint cross, shaft cross, drive shaft uni]
  - id: component:coupling_element
    zh: 梅花垫
    en: coupling insert
    description: The elastic part between coupling halves.
    part_of: [component:coupling]
    aliases: [弹性块, 弹性体, 弹性圈, 梅花胶, 对轮垫, coupling element, spider, coupling rubber, coupling bush,
      coupling bushes, coupling pad, coupling tyre, coupling grid, star bush, lovejoy, 弹性垫, 缓冲胶圈, 联轴器胶圈,
      联轴器胶垫, elastic element, disc pack, 对轮胶块, element coupling, rubber coupling, rubber element,
      grid coupling spring, nylon pin, 尼龙柱销, 蛇形弹簧, 棒销, 联轴器垫, 尼龙棒, 胶块, coupling star,
      coupling cushion, coupling buffer, coupling membrane, coupling spyder, spyder, rubber spider,
      coupling tire, coupling spring, coupling disc, coupling shim, coupling sleeve, flex disc,
      coupling elastic block, elastic block]
  - id: component:clutch
    zh: 离合器
    en: clutch
    description: A device that engages and releases a drive.
    aliases: [离合, 电磁离合器, 磁粉离合器, 离合片, 扭力限制器, clutch pack, clutch plate, torque limiter, 扭矩限制器]
  - id: component:pulley
    zh: 皮带轮
    en: pulley
    description: A wheel on which a belt or rope runs.
    aliases: [带轮, 同步轮, 同步带轮, 皮带盘, 滑轮, 绳轮, 主动轮, 从动轮, sheave, belt pulley, timing pulley, pully,
      pulli, puli, pullley, sheve, sheeve, schive, 曳引轮, 天轮, 地滚, polea, polia, pulley wheel, puley, pullay]
  - id: component:tensioner
    zh: 张紧器
    en: tensioner
    description: A device that keeps a belt or chain tight.
    part_of: [component:belt, component:chain]
    aliases: [张紧轮, 涨紧轮, 张紧装置, 涨紧器, 拉紧装置, take-up, jockey pulley, tensioner pulley, take up, takeup,
      gravity take up, gtu, 重锤拉紧, 拉紧小车]
  - id: component:v_belt
    zh: 三角带
    en: V-belt
    description: A drive belt of wedge section.
    is_a: component:belt
    aliases: [v带, v型带, 三角皮带, 多楔带, v belt, vee belt, vbelt, wedge belt, van belt, vanbelt, v.belt, v/belt,
      v - belt, vi belt, v bealt, triangle belt, triangular belt, courroie, cinghia]
  - id: component:timing_belt
    zh: 同步带
    en: timing belt
    description: A toothed drive belt.
    is_a: component:belt
    aliases: [同步皮带, 齿形带, 齿带, 正时皮带, toothed belt, cam belt, synchronous belt, toothbelt, tooth belt]
  - id: component:sprocket
    zh: 链轮
    en: sprocket
    description: A toothed wheel that engages a chain.
    aliases: [链盘, chain wheel, chainwheel, sproket, sprocked, spocket, 驱动链轮, 销轨轮, 齿轨轮, sprockit, sproket gear,
      sprocket gear, gear sprocket, spoket, sprocket head, head sprocket, sprocket segment, sprkt]
  - id: component:pinion
    zh: 小齿轮
    en: pinion
    description: The smaller of two meshing gears.
    is_a: component:gear
    aliases: [主动齿轮, 齿轮轴, pinion gear]
  - id: component:worm_gear
    zh: 蜗轮
    en: worm gear
    description: A screw or its wheel in a right-angle drive.
    is_a: component:gear
    aliases: [蜗杆, 蜗轮蜗杆, 涡轮蜗杆, 涡杆, worm, worm wheel, 蜗轮副, 蜗轮蜗杆副]
  - id: component:bevel_gear
    zh: 锥齿轮
    en: bevel gear
    description: A conical gear for shafts that meet at an angle.
    is_a: component:gear
    aliases: [伞齿轮, 伞齿, 盆角齿, crown wheel]
  - id: component:planetary_gear
    zh: 行星齿轮
    en: planetary gear
    description: A gear of an epicyclic train.
    is_a: component:gear
    aliases: [行星轮, 太阳轮, 齿圈, planet gear, sun gear, ring gear]
  - id: component:gear_rack
    zh: 齿条
    en: gear rack
    description: A straight toothed bar driven by a pinion.
    is_a: component:gear
    aliases: [牙条, 齿轮齿条, rack and pinion, 销排, 齿轨, 销轨]
  - id: component:tooth
    zh: 齿
    en: tooth
    description: One tooth of a gear, sprocket or bucket.
    part_of: [component:gear, component:sprocket, component:bucket]
    aliases: [轮齿, 齿面, 齿牙, teeth, gear tooth, gear teeth, tooth segment, teeth gear]
  - id: component:cam
    zh: 凸轮
    en: cam
    description: A shaped wheel that moves a follower.
    aliases: [偏心轮, 凸轮盘, eccentric, cam follower]
  - id: component:flywheel
    zh: 飞轮
    en: flywheel
    description: A heavy wheel that smooths rotation.
    aliases: [惯性轮, fly wheel]
  - id: component:linkage
    zh: 连杆
    en: linkage
    description: A bar that passes motion or force.
    aliases: [拉杆, 推杆, 摇臂, 摆杆, 曲柄, 杆, 杠, 导杆, rod, link, connecting rod, conrod, tie rod, crank, push rod,
      clevis, turnbuckle, torque arm, 扭力臂, ball joint, 拨叉, 十字头, tappet, rocker arm, pitman, steering rod end]
  - id: component:transmission
    zh: 传动装置
    en: drive train
    description: The parts between a motor and its load.
    aliases: [传动机构, 传动系统, 传动部位, 传动部分, drivetrain, belt drive, chain drive, 传动链, 传动部件, drive line,
      driveline, power train, powertrain, drive system, 驱动装置, hydraulic drive, hyd drive, gear drive, rope drive,
      drive assembly, drive head, drive mechanism, drive arrangement, 主传动, 辅传, 慢驱, 窑主传, 传动]
  - id: component:spring
    zh: 弹簧
    en: spring
    description: An elastic part that stores force.
    aliases: [簧, 拉簧, 压簧, 扭簧, 碟簧, 弹片, 簧片, 弹黄, 气弹簧, gas strut, leaf spring, spring leaves, sping, pegas, resorte,
      main leaf]
  - id: component:electromagnetic_brake
    zh: 电磁制动器
    en: electromagnetic brake
    description: A brake worked by a coil.
    is_a: component:brake
    aliases: [电磁刹车, 电磁抱闸, 失电制动器, 磁粉制动器, magnetic brake, holding brake, em brake, dcem brake]
  - id: component:brake_lining
    zh: 刹车片
    en: brake pad
    description: The friction material of a brake.
    part_of: [component:brake]
    aliases: [制动片, 摩擦片, 闸瓦, 闸皮, 刹车皮, 制动蹄, brake lining, brake shoe, friction plate, brake liner,
      break shoe, break pad, break liner, 闸片, 刹车蹄, 闸衬, 摩擦块, 闸带, brake band, brake block, friction pad,
      friction disc, break lining, kampas rem, ferodo, clutch band, clutch lining, balata, 制动环, 刹车环, 制动瓦, 刹车瓦]
  - id: component:brake_disc
    zh: 制动盘
    en: brake disc
    description: The turning surface that a brake grips.
    part_of: [component:brake]
    aliases: [刹车盘, 制动轮, 制动鼓, 刹车鼓, brake disk, brake drum, brake rotor, 闸盘, 摩擦盘, brake wheel, break drum,
      break disc, break disk]
  - id: component:oil_seal
    zh: 油封
    en: oil seal
    description: A lip seal on a turning shaft.
    is_a: component:seal
    aliases: [骨架油封, 轴封, 唇形密封, lip seal, shaft seal, v-ring, grease seal, simmer ring, simmerring, oilseal, oil sil,
      retenedor, reten, paraolio, semering, retentor, lip ring]
  - id: component:mechanical_seal
    zh: 机械密封
    en: mechanical seal
    description: A shaft seal with two lapped faces.
    is_a: component:seal
    part_of: [component:pump, component:mixer]
    aliases: [机封, 动环, 静环, mech seal, m/seal, cartridge seal, face seal, mechanical closure]
  - id: component:o_ring
    zh: O型圈
    en: O-ring
    description: A rubber sealing ring of round section.
    is_a: component:seal
    aliases: [o形圈, o圈, 0型圈, o型密封圈, o ring, oring, o'ring, 0-ring, 0 ring, o型环, o形环]
  - id: component:gasket
    zh: 密封垫
    en: gasket
    description: A flat seal between two faces.
    is_a: component:seal
    aliases: [垫片, 垫子, 垫, 胶垫, 石棉垫, 纸垫, 钢垫, 硅胶垫, 缠绕垫, 密封垫片, gskt, gasket set, gaskit, gascket, gesket, head gasket,
      jointing, spiral wound, 密封垫圈, paking, empaque]
  - id: component:gland_packing
    zh: 盘根
    en: gland packing
    description: Soft packing pressed round a shaft or stem.
    is_a: component:seal
    part_of: [component:pump, component:valve]
    aliases: [填料, 填料函, 填料密封, packing, gland, stuffing box, packing gland, gland rope, gland follower, 填料压盖,
      盘根绳, 格兰, packing ring, 盘根压盖, gland dori, gland dory, presse-etoupe, estopero, packing rope]
  - id: component:labyrinth_seal
    zh: 迷宫密封
    en: labyrinth seal
    description: A non-contact seal with a winding gap.
    is_a: component:seal
    aliases: [迷宫环, labyrinth, bearing isolator]
  - id: component:dust_seal
    zh: 防尘圈
    en: dust seal
    description: A seal that wipes off or keeps out dirt.
    is_a: component:seal
    aliases: [防尘密封, 刮油环, wiper seal, wiper ring]
  - id: component:bolt
    zh: 螺栓
    en: bolt
    description: A threaded fastener used with a nut or tapped hole.
    is_a: component:fastener
    aliases: [罗栓, 螺柱, 双头螺栓, stud, u-bolt, cap screw, capscrew, ubolt, u bolt, bolts and nuts, nut bolt,
      nut bolts, nuts and bolts, nut & bolt, baut, 固定螺杆, 拉紧螺杆, 穿心螺杆, 螺丝杆, perno, pernos, tornillo, parafuso,
      nutbolt, nut-bolt, nut and bolt, bolt nut, bolt and nut, bolt & nut, bolts & nuts, nuts & bolts, nut/bolt,
      bolt/nut, bold nut, nut bold, mur baut, bolt hammer]
  - id: component:anchor_bolt
    zh: 地脚螺栓
    en: anchor bolt
    description: A bolt that holds a machine to its foundation.
    is_a: component:bolt
    aliases: [地脚螺丝, 底脚螺栓, 底脚螺丝, 膨胀螺栓, hold down bolt, holding down bolt, foundation bolt, foot bolt,
      hd bolt, bolt foundation]
  - id: component:screw
    zh: 螺丝
    en: screw
    description: A small threaded fastener.
    is_a: component:fastener
    aliases: [螺钉, 罗丝, 螺丝钉, 顶丝, 紧定螺钉, 内六角, 螺纹, 丝扣, set screw, grub screw, thread, 调节螺杆]
  - id: component:nut
    zh: 螺母
    en: nut
    description: A fastener with an inside thread.
    is_a: component:fastener
    aliases: [螺帽, 罗母, 螺丝帽, 锁母, 背帽, 丝母, 套母, 锁紧螺母, lock nut, locknut, 锁帽, 并帽]
  - id: component:washer
    zh: 垫圈
    en: washer
    description: A disc under a nut or bolt head.
    is_a: component:fastener
    aliases: [平垫, 弹垫, 弹簧垫, 止动垫圈, spring washer, lock washer, wave washer, 止退垫, 波形垫, 弹簧垫片, 止动垫片,
      tab washer, belleville, 锁紧垫片, 止动片, 锁片]
  - id: component:pin
    zh: 销
    en: pin
    description: A peg that locates or joins parts.
    is_a: component:fastener
    aliases: [销子, 销钉, 销轴, 插销, 柱销, 定位销, 开口销, 卡销, 铆钉, dowel, split pin, cotter pin, roll pin, rivet,
      king pin, kingpin, pivot pin, hinge pin, linch pin, cotter, pin locator, dowel pin]
  - id: component:shear_pin
    zh: 安全销
    en: safety pin
    description: A pin that locks a part, or shears to protect it.
    is_a: component:pin
    aliases: [剪切销, 保险销, 安全肖, shear pin, safety bolt, shear bolt, break pin]
  - id: component:circlip
    zh: 卡簧
    en: circlip
    description: A spring ring that retains a part in a groove.
    is_a: component:fastener
    aliases: [挡圈, 卡环, 弹性挡圈, snap ring, retaining ring, retainer, lock ring, locking ring, 卡圈, 挡环]
  - id: component:clamp
    zh: 卡箍
    en: clamp
    description: A band or clip that holds a pipe or cable.
    is_a: component:fastener
    aliases: [抱箍, 喉箍, 管卡, 卡子, 卡扣, 管夹, 扎带, 箍, clip, hose clamp, cable tie, tie wrap, zip tie, ty-rap,
      strap, 线夹, 电缆夹, 绳卡, u型卡, 管箍, rope clip, bulldog grip, 线卡, klem, adel clamp, 夹紧装置, 夹紧机构, clamp band,
      v band, vband, triclamp, clamping band, clamping ring, clamp ring, hose band]
  - id: component:shim
    zh: 调整垫片
    en: shim
    description: A thin plate that sets a height or gap.
    aliases: [调整垫, 垫铁, 垫块, 垫板, spacer, 隔圈, 肘板垫]
  - id: component:oil
    zh: 润滑油
    en: oil
    description: A liquid lubricant.
    is_a: component:lubricant
    aliases: [油, 油液, 油品, 稀油, 导轨油, 透平油, lube oil, lubricating oil, 油样, oli, aceite, oleo, oill, seal oil]
  - id: component:grease
    zh: 润滑脂
    en: grease
    description: A semi-solid lubricant.
    is_a: component:lubricant
    aliases: [黄油, 油脂, 脂, 锂基脂, 黄甘油, 干油, 牛油, 高温脂, lithium grease, greese, gress, gris, grase, gemuk, grasa,
      grease drum, grease keg, grease barrel, grease cartridge]
  - id: component:gear_oil
    zh: 齿轮油
    en: gear oil
    description: Oil for gear drives.
    is_a: component:oil
    aliases: [传动油, gear lube, transmission oil, transmission fluid]
  - id: component:hydraulic_oil
    zh: 液压油
    en: hydraulic oil
    description: Oil that carries power in a hydraulic system.
    is_a: component:oil
    aliases: [抗磨液压油, hyd oil, hydraulic fluid, hydraulic transmission fluid]
  - id: component:engine_oil
    zh: 机油
    en: engine oil
    description: Oil for combustion engines.
    is_a: component:oil
    aliases: [机械油, motor oil]
  - id: component:lubricator
    zh: 润滑装置
    en: lubricator
    description: A device or system that feeds lubricant.
    aliases: [润滑系统, 润滑站, 稀油站, 注油器, 加油器, 注脂器, 油杯, 油壶, 油盒, 油雾器, oiler, auto lube, autolube, auto greaser, lube system,
      grease system, lubrication system, auto-lube, auto grease, greaser, greasing system, central lube,
      centralised lubrication, grease injector, lube injector, 集中润滑, 自动润滑, oil station, oil cup, permalube,
      permalubes, 干油站, 分油器, 加脂器, auto luber, oil mist unit, grease doser, lube unit, central lubrication,
      lubrication central, centrallubrication, gear spray, girth gear spray, pinion spray, grease spray, spray lube,
      farval, trabon, lub system, lube skid, lubrication unit, air oil unit, 给油器]
  - id: component:grease_nipple
    zh: 黄油嘴
    en: grease nipple
    description: A fitting through which grease is pumped.
    aliases: [油嘴, 注油嘴, 加油嘴, 注油孔, grease fitting, zerk, grease point]
  - id: component:breather
    zh: 呼吸器
    en: breather
    description: A vent that lets a casing breathe.
    part_of: [component:gearbox, component:tank]
    aliases: [透气帽, 通气帽, 透气塞, 通气器, breather cap, 吸湿器, silica gel breather, 呼吸阀帽]
  - id: component:vibration_mount
    zh: 减震器
    en: vibration mount
    description: An elastic support or shock absorber.
    aliases: [减振器, 减震垫, 减振垫, 缓冲器, 缓冲垫, 缓冲块, 避震器, shock absorber, anti-vibration mount,
      rubber mount, buffer, engine mount, isolator mount, strut, shock, bumper, bump stop, rubber buffer, 减震弹簧,
      橡胶弹簧, shock mount, spring isolator, silentblock, silent block, rosta, screen isolator]
  - id: component:fusible_plug
    zh: 易熔塞
    en: fusible plug
    description: A plug that melts to empty an overheated fluid coupling.
    part_of: [component:fluid_coupling]
    aliases: [fuse plug, fusible link, fusable plug, thermal plug, melt plug, melting plug, fusible screw]
  - id: component:backstop
    zh: 逆止器
    en: backstop
    description: A clutch that keeps a conveyor from running back.
    part_of: [component:gearbox, component:conveyor]
    aliases: [holdback, hold back, back stop, anti runback]
  - id: component:brake_caliper
    zh: 制动钳
    en: brake caliper
    description: The part that presses the pads on a brake disc.
    part_of: [component:brake]
    aliases: [刹车钳, 制动臂, caliper, calliper]
  - id: component:collar
    zh: 轴环
    en: collar
    description: A ring fixed on a shaft.
    aliases: [定位环, 推力盘, thrust collar]
  - id: component:insulating_oil
    zh: 绝缘油
    en: insulating oil
    description: Oil that insulates and cools a transformer.
    part_of: [component:transformer]
    aliases: [变压器油, transformer oil]
  - id: component:resin
    zh: 树脂
    en: resin
    description: A resin used to bond, pot or soften water.
    aliases: [环氧树脂, epoxy]
  - id: component:pad
    zh: 衬垫块
    en: pad
    description: A block that bears, guides or cushions.
    aliases: [rubber pad, chair pad, slide pad, jack pad]
  - id: component:disc
    zh: 圆盘
    en: disc
    description: A round plate that turns or closes an opening.
    aliases: [disk, refiner disc, end disc, 磨片, 平衡盘, 配油盘, 配流盘, 止推盘, balance disc, balancing disc]
  - id: component:plain_ring
    zh: 环件
    en: plain ring
    description: A ring of no more particular kind.
    aliases: [dam ring, torch ring, lantern ring, spacer ring, 挡料圈]
  - id: component:cone
    zh: 锥体
    en: cone
    description: The conical part of a cyclone, crusher or spout.
    aliases: [锥部, 锥斗, 动锥]
  - id: component:rubber_part
    zh: 橡胶件
    en: rubber part
    description: A rubber piece that the text names only by its material.
    aliases: [胶皮]
  - id: component:needle
    zh: 缝纫针
    en: needle
    description: The needle of a sewing or knitting machine.
    aliases: [织针, 缝包针, looper]
  - id: component:tie_bar
    zh: 哥林柱
    en: tie bar
    description: A column that carries a moulding machine's clamping force.
    part_of: [component:injection_moulder]
    aliases: [格林柱, tiebar]
  - id: component:flap
    zh: 活门板
    en: flap
    description: A hinged plate that steers or stops material.
    aliases: [flapper, dust flap, mud flap, 挡板门, triple gate]
  - id: component:striker
    zh: 感应片
    en: switch target
    description: The dog or flag that works a switch.
    aliases: [target plate, striker plate, sensor flag, sensor target, prox flag, 撞块, 挡铁, 碰块, 感应块, 撞铁, 减速挡块,
      感应环, 信号盘, speed target, prox target, reflector, limit flag, limit striker, switch flag, limit cam,
      limit dog, limit target, proximity target, switch striker, trip dog, proximity flag]
  - id: component:hand_tool
    zh: 手工具
    en: hand tool
    description: A wrench or other tool, loose or mounted on a rig.
    aliases: [wrench, spanner, tong, tongs, breakout fork, deck fork, 扳手, screwdriver, nutrunner, crowbar,
      chipping hammer]
  - id: component:lens
    zh: 镜片
    en: lens
    description: The glass of a laser, camera or light.
    aliases: [lense, 透镜, 保护镜, 镜头]
  - id: component:trunnion
    zh: 耳轴
    en: trunnion
    description: The stub on which a mill, ladle or cylinder turns.
    aliases: [中空轴, trunion]
