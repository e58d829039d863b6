# Whole production machines, by trade, and their working parts.
format: 1
concepts:
  - id: component:machine
    zh: 设备
    en: machine
    description: A machine of no stated kind.
    aliases: [机, 机器, 机子, 机台, 机组, 机械, equipment, machinery, m/c, mc, mechine, machin, mashine, mesin]
  - id: component:production_line
    zh: 生产线
    en: production line
    description: A series of machines that make a product.
    is_a: component:machine
    aliases: [产线, 流水线, 挤出线, 装配线, 组装线, 包装线, 下料线, 涂装线, 自动线, 线体, assembly line, packaging line,
      packing line, extrusion line, filling line, bottling line, 镀锌线, 酸洗线, 轧线, 轧制线, 连退线, 喷涂线, 电泳线,
      灌装线, 焊装线, 棒线, 高线, process line, pickling line, galvanizing line, galvanising line, slitting line,
      paint line, cut to length line, 电镀线, 总装线, 冲压线]
  - id: component:extruder
    zh: 挤出机
    en: extruder
    description: A machine that forces material through a die with a screw.
    is_a: component:machine
    aliases: [挤塑机, 挤压机, 押出机, 挤胶机, 滤胶机, 积出机, extrusion machine]
  - id: component:extruder_screw
    zh: 螺杆
    en: extruder screw
    description: The screw that conveys and melts material.
    part_of: [component:extruder, component:injection_moulder]
    aliases: [挤出螺杆, plasticising screw, feed screw, screw tip, check ring, 止逆环, 过胶头]
  - id: component:barrel
    zh: 机筒
    en: barrel
    description: The heated tube in which a screw turns.
    part_of: [component:extruder, component:injection_moulder]
    aliases: [螺筒, 螺桶, 螺桶子, 料筒, 炮筒, 塑化筒]
  - id: component:machine_head
    zh: 机头
    en: machine head
    description: The working head of a machine.
    part_of: [component:extruder, component:braider, component:blow_moulder]
    aliases: [模头, 挤出头, die head, crosshead, extrusion head, strapping head, capping head, filling head,
      taping head, labelling head, stitching head, sewing head, seaming head]
  - id: component:mould
    zh: 模具
    en: mould
    description: A tool that gives material its shape.
    aliases: [模, 磨具, 口型, 口模, 模芯, 模腔, 冲模, 热流道, mold, die, hot runner, 结晶器, mould tube, 结晶器铜管]
  - id: component:mandrel
    zh: 芯棒
    en: mandrel
    description: A core on which a hollow product is formed.
    aliases: [芯轴, 心轴, 机针, 芯杆]
  - id: component:ejector
    zh: 顶针
    en: ejector
    description: A pin that pushes out a finished part.
    part_of: [component:mould, component:injection_moulder]
    aliases: [顶杆, 顶出装置, ejector pin, ejector rod]
  - id: component:injection_moulder
    zh: 注塑机
    en: injection moulding machine
    description: A machine that injects plastic or rubber into a mould.
    is_a: component:machine
    aliases: [注射机, 注胶机, 啤机, 注朔机, injection molding machine, injection moulder, injection press, imm,
      injection machine]
  - id: component:blow_moulder
    zh: 吹塑机
    en: blow moulding machine
    description: A machine that inflates hot plastic into shape.
    is_a: component:machine
    aliases: [吹瓶机, 吹膜机, 中空机, blow molding machine, blow moulder, blow molder, blowmoulder, blowmolder]
  - id: component:forming_machine
    zh: 成型机
    en: forming machine
    description: A machine that shapes a product by heat or pressure.
    is_a: component:machine
    aliases: [热成型机, 蒸汽成型机, 蒸汽机, 吸塑机, 波纹机, 热成型设备, thermoformer, corrugator, roll former,
      die cast machine, diecast]
  - id: component:internal_mixer
    zh: 密炼机
    en: internal mixer
    description: A closed mixer for rubber compound.
    is_a: component:mixer
    aliases: [捏合机, 密练机, banbury, kneader]
  - id: component:open_mill
    zh: 开炼机
    en: two-roll mill
    description: A pair of rolls that work rubber.
    is_a: component:machine
    aliases: [炼胶机, 开练机, open mill, two roll mill]
  - id: component:calender
    zh: 压延机
    en: calender
    description: A set of rolls that form or finish sheet.
    is_a: component:machine
    aliases: [压光机, 压片机, 轧光机]
  - id: component:vulcaniser
    zh: 硫化罐
    en: vulcaniser
    description: A vessel, press or oven that cures rubber.
    is_a: component:machine
    aliases: [硫化机, 硫化锅, 硫化箱, 二硫箱, 锅, 蒸汽罐, 蒸气罐, 高压釜, vulcanizer, autoclave, curing press]
  - id: component:braider
    zh: 编织机
    en: braider
    description: A machine that braids, knits or weaves yarn.
    is_a: component:machine
    aliases: [针织机, 织机, 织布机, 编制机, braiding machine, weaving machine]
  - id: component:spinning_frame
    zh: 细纱机
    en: spinning frame
    description: A machine that prepares or spins yarn.
    is_a: component:machine
    aliases: [捻线机, spinning machine, ring frame]
  - id: component:yarn_carrier
    zh: 锭子
    en: yarn carrier
    description: A spindle that carries a bobbin.
    part_of: [component:braider, component:spinning_frame]
    aliases: [纱锭, 线轴, bobbin]
  - id: component:haul_off
    zh: 牵引机
    en: haul-off
    description: A machine that pulls product along a line.
    is_a: component:machine
    aliases: [牵引装置, 拉料机, haul off, puller, capstan]
  - id: component:winder
    zh: 收卷机
    en: winder
    description: A machine that winds, unwinds or wraps material.
    is_a: component:machine
    aliases: [放卷机, 卷取机, 复卷机, 收辊机, 放辊机, 开卷机, 缠绕机, 缠布机, 绕线机, 收线机, rewinder, unwinder,
      coiler, uncoiler, reeler, decoiler, de-coiler, de coiler, recoiler, re coiler, re-coiler, pay off reel,
      payoff reel, tension reel, 吐丝机, 卷纸机, unwind, laying head, coil box, down coiler, downcoiler, pope reel]
  - id: component:cutting_machine
    zh: 切割机
    en: cutting machine
    description: A machine that cuts material to size.
    is_a: component:machine
    aliases: [裁断机, 切断机, 下料机, 切胶机, 割环机, 隔环机, 分切机, 切纸机, 剪板机, 模切机, 切管机, 切片机,
      guillotine, slitter, shear, laser cutter, crop shear, flying shear, 飞剪, 剪机, slicer, dicer, core cutter,
      wire cut machine, cane leveler, cane leveller, 冷剪, 火切机, mincer, skinner, bias cutter, cross cutter,
      torch cutter, cut off knife, cut off saw, 圆盘剪]
  - id: component:blade
    zh: 刀片
    en: blade
    description: A cutting edge.
    aliases: [刀, 切刀, 切割刀, 割刀, 刮刀, 锯片, 锯条, 锯带, 刀刃, knife, knives, cutter, saw blade, doctor blade,
      cutting edge, scissor, scissors, 剪刃, leading edge, moldboard, mouldboard, end bit]
  - id: component:granulator
    zh: 造粒机
    en: pelletiser
    description: A machine that makes pellets.
    is_a: component:machine
    aliases: [切粒机, 制粒机, pelletizer, granulator, pellet mill]
  - id: component:crusher
    zh: 破碎机
    en: crusher
    description: A machine that breaks material into pieces.
    is_a: component:machine
    aliases: [粉碎机, 碎料机, 撕碎机, 颚破, shredder, jaw crusher, hammer mill, chipper, sizer, feeder breaker, cone crusher,
      impact crusher, roll crusher, ring granulator, 齿辊破, 圆锥破, 反击破, 锤破, 碎煤机, fibrizer, crasher, cruser,
      rotary breaker, clinker breaker, lump breaker, bradford breaker, hpgr, roller press, ripple mill, nut cracker,
      muffin monster, comminutor, double roll, 辊压机, 熟料破, 碎渣机, hammermill, vsi, 破碎站, chancador, chancadora, britador,
      trituradora, crushar, clinker grinder, crust breaker, impactor, multimill, crumbler, sinter breaker,
      coal breaker, cake breaker, prebreaker, pre-breaker, gyratory, barmac, symons, lump buster, delumper,
      cane cutter, unigrator, fibriser, flake breaker, bale breaker]
  - id: component:grinding_mill
    zh: 磨机
    en: grinding mill
    description: A machine that grinds material to powder.
    is_a: component:machine
    aliases: [球磨机, 磨煤机, 立磨, 磨粉机, 砂磨机, mill, ball mill, sag mill, pulveriser, vrm, pulverizer, 生料磨,
      水泥磨, 煤磨, 中速磨, 盘磨, 原料磨, 风扫磨, 矿渣磨, 高压辊磨, 辊磨, pin mill, micropulverizer]
  - id: component:vibrating_screen
    zh: 振动筛
    en: vibrating screen
    description: A machine that sorts material by size.
    is_a: component:machine
    aliases: [筛, 筛子, 筛分机, 震动筛, sieve, sifter, trommel, screen deck, vibro screen, banana screen, scalping screen,
      dewatering screen, grizzly, roller screen, 滚轴筛, 滚筒筛, 弛张筛, 直线筛, sieve bend, sievebend, rotary screen,
      pressure screen, drum screen, deslime screen, desliming screen, drain and rinse screen, reject screen,
      product screen, sizing screen, raw coal screen, coarse screen, fine screen, high frequency screen,
      flip flow screen, static screen, trash screen, vibrator screen, vibration screen, 旋转滤网, screen, star screen,
      wet screen, dry screen, scalper, plansifter, disc screen, primary screen, secondary screen, 筛箱, 筛体, vibrosieve,
      harnero, rotex, dsm, sizing deck, prescreen, grain cleaner, drum cleaner, knotter, screenbox, screen box,
      screener]
  - id: component:mixer
    zh: 搅拌机
    en: mixer
    description: A machine that stirs or blends.
    is_a: component:machine
    aliases: [搅拌器, 混合机, 混料机, 拌料机, 搅拌, 分散机, 搅拌桨, agitator, blender, stirrer, pug mill, pugmill, lime slaker, slaker,
      flocculator, 推流器, ash conditioner, steam conditioner, attritioner, blunger, disperser, crutcher, agi,
      agitator chest]
  - id: component:reaction_vessel
    zh: 反应釜
    en: reaction vessel
    description: A vessel in which a batch reacts.
    is_a: component:tank
    aliases: [反应器, 反应罐, 釜, 发酵罐, reactor vessel, fermenter, refining column, stripping column, absorption column,
      neutraliser, neutralizer]
  - id: component:centrifuge
    zh: 离心机
    en: centrifuge
    description: A machine that separates by spinning.
    is_a: component:machine
    aliases: [脱水机, 甩干机, decanter, batch centrifugal, continuous centrifugal, hydro extractor, 卧螺, tricanter,
      fuge, oil purifier, hfo purifier, fuel purifier, screenbowl, screen bowl, fugal, 卧脱]
  - id: component:dryer
    zh: 干燥机
    en: dryer
    description: A machine that removes moisture.
    is_a: component:machine
    aliases: [烘干机, 干燥器, 除湿机, 冷干机, 吸干机, 烘缸, drier, air dryer, dehumidifier, fbd, lyophiliser,
      lyophilizer, ironer, instrument air dryer]
  - id: component:oven
    zh: 烘箱
    en: oven
    description: A heated chamber for treating product.
    is_a: component:machine
    aliases: [烤箱, 加温柜, 恒温柜, 加热柜, 恒温箱, 烘道, 隧道炉, 固化炉, 成型炉, 蒸箱, curing oven, tunnel oven]
  - id: component:furnace
    zh: 炉
    en: furnace
    description: A chamber for heating at high temperature.
    is_a: component:machine
    aliases: [炉子, 窑, 窑炉, 加热炉, 电炉, 熔炉, 转炉, 直炉, 中频炉, 退火炉, 回转窑, kiln, f/c, fc, f.c., f.c,
      furnance, furnce, eaf, induction furnace, ladle furnace, lrf, 高炉, 电弧炉, 精炼炉, 焚烧炉, incinerator,
      reformer, hag, hot air generator, thermopack, calciner, 烧结机, lehr, forehearth, shaft furnace, shaft kiln,
      roaster]
  - id: component:temperature_unit
    zh: 模温机
    en: temperature control unit
    description: A unit that circulates tempered water or oil.
    is_a: component:machine
    aliases: [油温机, 水温机, 温控机, 温控柜, tcu, mould heater]
  - id: component:paper_machine
    zh: 造纸机
    en: paper machine
    description: A machine that makes paper or prepares its pulp.
    is_a: component:machine
    aliases: [纸机, 碎浆机, 磨浆机, pulper, refiner, deflaker, hydrapulper, hydropulper]
  - id: component:printing_machine
    zh: 印刷机
    en: printing machine
    description: A machine that prints on a product.
    is_a: component:machine
    aliases: [移印机, 丝印机, 印字机, 胶印机, printing press, pad printer, flexo, embosser]
  - id: component:printer
    zh: 打印机
    en: printer
    description: A device that prints labels or marks codes.
    is_a: component:machine
    aliases: [喷码机, 打码机, 打标机, 标记机, 标签机, 贴标机, 打印头, coder, inkjet, labeller, labeler, laser marker,
      print head, 移印头, 喷码头, printhead, labelling machine, labeling machine]
  - id: component:coating_machine
    zh: 涂布机
    en: coater
    description: A machine that applies a coating or adhesive.
    is_a: component:machine
    aliases: [涂胶机, 点胶机, 喷涂机, 喷油机, 复合机, 覆膜机, laminator, coating machine, coating pan]
  - id: component:packaging_machine
    zh: 包装机
    en: packaging machine
    description: A machine that wraps, seals or stacks goods.
    is_a: component:machine
    aliases: [打包机, 封口机, 封箱机, 装盒机, 热缩机, 捆扎机, 码垛机, wrapper, sealer, baler, cartoner, case packer,
      bagger, palletiser, palletizer, strapper, shrinkwrapper, sleever, vacuum packer, case taper, depal, depalletiser,
      depalletizer, depalletisor, crowner, seamer, stitching machine, bag sewing machine, bag stitcher, zip applicator,
      print and apply, 缝包机, bundler, wire tier, shrink tunnel, flow wrap, flowwrapper, unpacker, vffs, ffs machine,
      packing machine, packing m/c, case sealer, rotopacker, roto packer, rotary packer, cement packer,
      bag applicator, bagging machine, bagging m/c, banding machine, blister machine, caser, packer, lidder,
      bander, hooder, overwrapper, carton taper, tape closer, sleeve applicator, strapping m/c]
  - id: component:filling_machine
    zh: 灌装机
    en: filling machine
    description: A machine that fills and caps containers.
    is_a: component:machine
    aliases: [充填机, 旋盖机, 罐装机, filler, capper, depositor, carbonator, nitrogen doser, dough divider, corker]
  - id: component:press
    zh: 压力机
    en: press
    description: A machine that forms work under high force.
    is_a: component:machine
    aliases: [冲床, 压机, 液压机, 油压机, 冲压机, 压铸机, 锻压机, 压装机, presses, punch press, hydraulic press,
      die casting machine, screw press, 螺旋压榨机, cupper]
  - id: component:bending_machine
    zh: 弯管机
    en: bending machine
    description: A machine that bends or straightens tube or sheet.
    is_a: component:machine
    aliases: [折弯机, 卷板机, 矫直机, 校直机, bender, tube bender, press brake, straightener, flattener, flatener,
      flattner, leveller, leveler, brake press]
  - id: component:end_former
    zh: 扩口机
    en: tube end former
    description: A machine that flares, beads or crimps tube ends.
    is_a: component:machine
    aliases: [扩孔机, 缩口机, 墩包机, 蹲包机, 扣压机, 扣押机, 胀管机, 墩包设备, crimper, flaring machine, swager]
  - id: component:assembly_machine
    zh: 装配机
    en: assembly machine
    description: A machine that fits parts together.
    is_a: component:machine
    aliases: [插接机, 对插机, 组装机, 套管机, 铆接机, 伺服机, 插接设备, 对插设备, riveter, insertion machine, wire bonder]
  - id: component:rolling_mill
    zh: 轧机
    en: rolling mill
    description: A machine that reduces metal by rolling or drawing.
    is_a: component:machine
    aliases: [轧钢机, 冷轧机, 热轧机, 拉丝机, mill stand, drawing machine, temper mill, roughing mill, finishing mill,
      skin pass mill, 精轧机, 粗轧机, roll stand, rougher, 精轧, 粗轧]
  - id: component:welder
    zh: 焊机
    en: welder
    description: A machine that welds.
    is_a: component:machine
    aliases: [电焊机, 焊接机, 点焊机, 超声波焊机, 焊枪, welding machine, spot welder, welding set, stud gun]
  - id: component:washing_machine
    zh: 清洗机
    en: washing machine
    description: A machine that cleans parts or cloth.
    is_a: component:machine
    aliases: [洗衣机, 洗瓶机, 抛丸机, 喷砂机, parts washer, pressure washer, shot blaster, power washer, jet washer,
      dishwasher, bottle washer, keg washer, crate washer, tray washer, log washer, washer extractor, dish machine,
      rinser, cbw, sand washer, coal washer, drum washer, wheel wash, wheelwash, laundry extractor,
      washer disinfector, barrel washer, logwasher, screw washer, pulp washer, stock washer, drum scrubber,
      rotary scrubber]
  - id: component:leak_tester
    zh: 气密机
    en: leak tester
    description: A machine that tests parts for leaks.
    is_a: component:machine
    aliases: [气密设备, 检漏仪, 气密仪, 试漏机, 试压机, leak test machine]
  - id: component:test_rig
    zh: 试验台
    en: test rig
    description: A machine that tests products.
    is_a: component:machine
    aliases: [试验机, 测试台, 振动台, 测功机, 检测台, test bench, shaker, dynamometer, hydrotester]
  - id: component:robot
    zh: 机器人
    en: robot
    description: A programmable handling arm.
    is_a: component:machine
    aliases: [机械手, 机械臂, 机器手, 机器臂, robot arm, manipulator, cobot]
  - id: component:gripper
    zh: 夹爪
    en: gripper
    description: A part that grasps the work.
    aliases: [夹头, 夹块, 夹钳, 压钳, 爪, 爪子, 手爪, 抓手, 卡爪, 吸盘, jaw, suction cup, gripper finger, vacuum cup,
      vacuum pad, sucker, pincer, vacuum lifter]
  - id: component:fixture
    zh: 工装
    en: fixture
    description: A device that holds the work in place.
    aliases: [夹具, 胎具, 治具, 检具, 台钳, 虎钳, jig, tooling, vice, vise]
  - id: component:machine_tool
    zh: 机床
    en: machine tool
    description: A machine that cuts metal to shape.
    is_a: component:machine
    aliases: [数控机床, 镗床, 刨床, 拉床, 滚齿机, 线切割, 电火花机, cnc machine, boring machine, edm, planer, canter,
      钻削中心, 钻攻中心, 车铣中心, 插床, 柔性加工单元, shaper, 插齿机, 电火花成形机, boring mill, hobbing machine, shaping machine, broach]
  - id: component:lathe
    zh: 车床
    en: lathe
    description: A machine tool that turns the work.
    is_a: component:machine_tool
    aliases: [数控车床, 数控车, 立车, turning centre, turning center, 车削中心]
  - id: component:milling_machine
    zh: 铣床
    en: milling machine
    description: A machine tool with a rotating cutter.
    is_a: component:machine_tool
    aliases: [加工中心, 数控铣床, 龙门铣, 雕刻机, machining centre, machining center, vmc, cnc mill]
  - id: component:grinder
    zh: 磨床
    en: grinder
    description: A machine that cuts with an abrasive wheel.
    is_a: component:machine_tool
    aliases: [砂轮机, 角磨机, 抛光机, 打磨机, grinding machine, polisher, sander]
  - id: component:drill
    zh: 钻床
    en: drill
    description: A machine that makes holes.
    is_a: component:machine_tool
    aliases: [台钻, 摇臂钻, 电钻, 钻机, 攻丝机, drill press, drilling machine, drill rig, bolter, simba]
  - id: component:saw
    zh: 锯床
    en: saw
    description: A machine that cuts with a toothed blade.
    is_a: component:machine_tool
    aliases: [锯, 带锯, 圆锯, 电锯, bandsaw, band saw, bandmill, headrig, resaw, edger]
  - id: component:spindle
    zh: 主轴
    en: spindle
    description: The main shaft, which turns a tool, the work or a wheel.
    is_a: component:shaft
    part_of: [component:machine_tool, component:fan]
    aliases: [主轴单元, 主轴组件, main shaft, mainshaft, 主轴锥孔, sprindle, 镗杆]
  - id: component:feed_axis
    zh: 进给轴
    en: feed axis
    description: One controlled direction of motion.
    part_of: [component:machine_tool, component:robot]
    aliases: [伺服轴, 进给系统, 进给机构, axis, servo axis, 坐标轴, 回转轴, 直线轴, 垂直轴, 数控轴, 分度轴]
  - id: component:lead_screw
    zh: 丝杠
    en: lead screw
    description: A screw that turns rotation into travel.
    aliases: [丝杆, 滚珠丝杠, 滚珠丝杆, 丝杠副, leadscrew, ball screw, ballscrew, 丝杠螺母副]
  - id: component:guide_rail
    zh: 导轨
    en: guide rail
    description: A track along which a part travels.
    aliases: [滑轨, 滑道, 线轨, 直线导轨, 轨道, 导柱, 光轴, rail, guide, slideway, guideway, linear guide, 曲轨, 钢轨,
      尖轨, 道岔, crane rail, rail joint, rail line, crane track, lt rail, ct rail, 罐道, crane line, roller path,
      guide post, guide shoe]
  - id: component:slide
    zh: 滑块
    en: slide
    description: A part that travels on a guide.
    aliases: [滑台, 滑板, 拖板, 溜板, 导向块, 滑座, 横移台, slider, carriage, saddle, guide block, 滑枕, 横梁滑座,
      cross slide, 床鞍, sliding block, 滑鞍]
  - id: component:chuck
    zh: 卡盘
    en: chuck
    description: A clamp on a spindle.
    part_of: [component:machine_tool, component:winder]
    aliases: [筒夹, 弹簧夹头, collet, 拉爪]
  - id: component:tool_changer
    zh: 刀库
    en: tool changer
    description: The store and arm that exchange tools.
    part_of: [component:machine_tool]
    aliases: [换刀装置, 换刀臂, atc, tool magazine, 换刀机构]
  - id: component:turret
    zh: 刀架
    en: tool turret
    description: The holder that presents tools to the work.
    part_of: [component:lathe, component:cutting_machine]
    aliases: [刀塔, 刀台, 刀座, 刀盘, turret, tool post, toolpost, 上刀体, 转塔]
  - id: component:cutting_tool
    zh: 刀具
    en: cutting tool
    description: A tool that removes material.
    aliases: [钻头, 铣刀, 车刀, 丝锥, 砂轮, 刀柄, 冲头, drill bit, end mill, grinding wheel, tool holder, punch, 拉钉,
      pull stud, 滚刀, 枪钻, 锥柄]
  - id: component:tailstock
    zh: 尾座
    en: tailstock
    description: The support for the far end of the work.
    part_of: [component:lathe]
    aliases: [尾架, 顶尖, tail stock]
  - id: component:worktable
    zh: 工作台
    en: worktable
    description: A table that carries the work.
    aliases: [转台, 转盘, 回转台, 分度盘, 台面, 桌子, table, turntable, rotary table, workbench, platen]
  - id: component:crusher_hammer
    zh: 锤头
    en: crusher hammer
    description: A wearing part that strikes the feed in a crusher.
    part_of: [component:crusher]
    aliases: [环锤, 板锤, blow bar, ring hammer, beater, hammer head, blowbar, rotor tip, crusher teeth, sizer teeth,
      sizer tooth]
  - id: component:liner
    zh: 衬板
    en: liner
    description: A replaceable plate or lining that takes the wear.
    aliases: [wear plate, wear liner, wear strip, wear pad, lining, mantle, concave, bowl liner, jaw plate, lifter bar,
      mill liner, chute liner, 衬条, 内衬, 耐磨板, 颚板, 衬里, 衬胶, 陶瓷片, 轧臼壁, 破碎壁, hardox, 轮衬, lifter,
      lifters, liner plate, cheek plate, wearstrip, impact plate, breaker plate, anvil, ripple plate, trash plate,
      wear shoe, wear shoes, wear bar, wear block, turcite, 护套板, 反击板, 辊皮, 贴塑, 磨盘瓦, 磨环, 辊套, 护甲,
      窑口护铁, 护铁, 耐磨条, 前护板, 后护板, 搪瓷, 动颚, 齿板, 衬块, 磨盘, grinding table, roller tyre, roller tire,
      bull ring, crusher jaw, fixed jaw, swing jaw, moving jaw, jaw liner, linner, ceramic liner,
      ceramic tile liner, lining board, 耐磨软带, jaw die, chocky bar, chocky block, ceramic tile, wear tile,
      anvil ring, scraper ring, nose ring]
  - id: component:refractory
    zh: 耐火材料
    en: refractory
    description: The heat-resisting lining of a furnace or ladle.
    part_of: [component:furnace, component:boiler]
    aliases: [耐火砖, 浇注料, 炉衬, 窑衬, 窑皮, castable, bricks, brick, fire brick, ramming mass, refractory lining,
      窑砖, 卫燃带, porous plug, well block, 透气砖, brickwork]
  - id: component:screen_panel
    zh: 筛网
    en: screen panel
    description: The mesh or plate through which a screen sorts material.
    part_of: [component:vibrating_screen]
    aliases: [筛板, 筛条, 筛面, 篦条, 篦板, screen mesh, screen cloth, screen mat, screen media, grate bar, grate plate,
      grizzly bar, panel screen, mesh screen, wedge wire, wedgewire, screen module, poly panel, pu panel, deck panel,
      deck mat, wire mesh, wiremesh, woven mesh, punch plate, 筛片, 隔仓板, 炉排, 炉排片, 栅条, fire bar, firebar,
      travelling grate, traveling grate, jali, boiler grate, poly deck, polydeck, punched plate, urethane panel,
      piano wire, face wire, grid bar, dryer screen plate]
  - id: component:crucible
    zh: 坩埚
    en: crucible
    description: The pot in which a furnace melts metal.
    part_of: [component:furnace]
    aliases: [crusible]
  - id: component:furnace_yoke
    zh: 磁轭
    en: yoke
    description: The iron that guides the flux around a furnace coil.
    part_of: [component:furnace]
    aliases: [uoke]
  - id: component:ladle
    zh: 钢包
    en: ladle
    description: A vessel that carries molten metal.
    aliases: [铁水包, 中间包, 铁包, laddle, ladel, tundish]
  - id: component:launder
    zh: 流槽
    en: launder
    description: An open channel for molten metal or slurry.
    aliases: [溜子, 出钢槽, lounder, spout, nali, tilting runner, iron runner, slag runner]
  - id: component:caster
    zh: 连铸机
    en: continuous caster
    description: A machine that casts molten metal as a strand.
    is_a: component:machine
    aliases: [ccm, casting machine, continuous casting machine, billet caster, 连铸, 扇形段, dummy bar,
      caster segment]
  - id: component:leak_detector
    zh: 漏炉报警装置
    en: ground leak detector
    description: A sensor that warns when metal nears a furnace coil.
    is_a: component:sensor
    aliases: [gld, earth leak detector]
  - id: component:flotation_cell
    zh: 浮选机
    en: flotation cell
    description: A tank that floats minerals out of a slurry.
    is_a: component:machine
    aliases: [float cell, 浮选槽, flotation machine, rougher cell, cleaner cell, scavenger cell, jameson cell,
      column cell, float bank]
  - id: component:thickener
    zh: 浓密机
    en: thickener
    description: A tank in which solids settle and are raked out.
    is_a: component:machine
    aliases: [浓缩机, 刮泥机, 沉淀池, 二沉池, 澄清池, clarifier, 吸泥机, 刮吸泥机, 高密池, decker, feedwell, feed well]
  - id: component:soot_blower
    zh: 吹灰器
    en: soot blower
    description: A device that clears deposits from boiler tubes.
    is_a: component:machine
    part_of: [component:boiler]
    aliases: [sootblower, wall blower, lrsb]
  - id: component:air_preheater
    zh: 空预器
    en: air preheater
    description: A heat exchanger that warms combustion air.
    is_a: component:heat_exchanger
    part_of: [component:boiler]
    aliases: [空气预热器, aph, 省煤器, economiser, economizer, 过热器, 再热器, superheater, reheater]
  - id: component:air_cannon
    zh: 空气炮
    en: air cannon
    description: A device that frees material with a blast of air.
    aliases: [air blaster, 振打器, 仓壁振动器, rapper, vibrator, rapping hammer, air shock, bin blaster, blaster,
      big blaster, knocker, hammering device, rapping system, sonic horn]
