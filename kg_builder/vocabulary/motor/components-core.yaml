# The core components. None is broader than another; their kinds are in the other components-*.yaml files.
format: 1
concepts:
  - id: component:motor
    zh: 电机
    en: motor
    description: A machine that turns supplied power into motion, electric unless stated otherwise.
    aliases: [电动机, 马达, 电马达, 点机, 电机组, 电动机组, 电机本体, 电机总成, 主电机, 驱动电机, electric motor,
      elec motor, e-motor, mtr, moter, motr, motro, drive motor, main motor, motor assembly, motor unit, 电动机本体,
      电动机总成, motar, mottor, motoer, mortor, moror, mot, elec mtr, e/motor, 电机整机, 曳引机, electromotor, elmot,
      motore, elektromotor, electro motor, motor listrik, dinamo motor, gantry motor, motor gantry,
      motor electric, moteur, spring charging motor]
  - id: component:generator
    zh: 发电机
    en: generator
    description: A machine that turns mechanical power into electricity.
    aliases: [发电机组, 发电机总成, genset, gen set, generator set, generating set, dynamo, genny, dg set, dg, d.g. set,
      d/g, standby gen, mg set, m-g set, gen, jenset, generador, gerador, genrator, genarator, chp, chp unit,
      t.g set]
  - id: component:bearing
    zh: 轴承
    en: bearing
    description: A part that supports a turning or sliding member with little friction.
    part_of: [component:motor, component:generator, component:pump, component:fan, component:gearbox, component:compressor]
    aliases: [培林, 啤令, 轴成, 轴呈, 轴乘, 轴程, 抽承, 弹子盘, 轴承组, 轴承总成, brg, brng, bearng, baring, bearring, beraing,
      bearing assembly, bearing set, bering, bearin, beering, bearig, brgs, brg's, bearing's, bearing insert,
      insert bearing, laher, 轴承体, baering, bearing barrel, rodamiento, rulman, rolamento, roulement, bantalan, biring,
      bairing, klaher, bearing hanger, bearing vibrator, mancal, descanso, chumacera, balero, cojinete, lozysko,
      palier, rouleman, rulment, rolament, rodaje, cuscinetto, needle roller, lm block]
  - id: component:winding
    zh: 绕组
    en: winding
    description: Turns of insulated wire that carry current to make a magnetic field.
    part_of: [component:motor]
    aliases: [线圈, 线包, 绕阻, 饶组, 线卷, 线匝, 三相绕组, 相绕组, 线圈组, coil, wdg, windng, winding coil,
      phase winding, coil group, 线组, 首匝, 极相组, windings set, winding's, 三相线圈, 相线圈, 线把, 绕组匝间,
      线圈匝间, coil magnet, magnet coil, lilitan, bobina, koil]
  - id: component:stator
    zh: 定子
    en: stator
    description: The stationary magnetic part of an electrical machine.
    part_of: [component:motor]
    aliases: [静子, 定子总成, 定子组件, stater, statr, stator assembly, stator pack, 定于, stator rubber]
  - id: component:rotor
    zh: 转子
    en: rotor
    description: The turning part of an electrical machine.
    part_of: [component:motor]
    aliases: [转子总成, 转子组件, 动子, roter, rotr, rotor assembly, 转于, rotor spider]
  - id: component:shaft
    zh: 轴
    en: shaft
    description: A turning bar that carries torque.
    part_of: [component:motor, component:pump, component:fan, component:gearbox]
    aliases: [转轴, 轴杆, 轴子, 轴头, 轴伸, 轴身, 轴端, 轴系, 大轴, 长轴, shft, shaft end, shaft extension, stub shaft,
      axle, headshaft, tail shaft, saft, shaf, shafting, poros, eje, eixo, safth, shaft screw, flecha]
  - id: component:insulation
    zh: 绝缘
    en: insulation
    description: Material that keeps conductors apart from each other and from earth.
    part_of: [component:winding, component:cable]
    aliases: [绝缘层, 绝缘材料, 绝缘体, 绝缘件, 绝缘结构, 绝缘系统, 绝原, insul, insulaton, insulating material,
      insulation system, 外皮, 绝缘皮, 护套, sheath, 线皮, cable jacket, 绝缘包扎, 绝缘筒, 绝缘盒, 胶木, 电木, insulation cable,
      insulation board, cable skin]
  - id: component:brush
    zh: 电刷
    en: brush
    description: A carbon block that passes current to a commutator or slip ring.
    part_of: [component:motor]
    aliases: [碳刷, 炭刷, 石墨电刷, 石墨刷, 碳精刷, 碳涮, 电涮, carbon brush, carbon brushes, brushes, graphite brush,
      brush set, carbons, carbon bush, carbon brash, slip ring carbon, motor carbons, escobilla,
      carbon brushes motor, carbon brush motor, wire collector, busbar collector, dsl collector, 碳块]
  - id: component:commutator
    zh: 换向器
    en: commutator
    description: The turning contact surface on which the brushes run.
    part_of: [component:motor]
    aliases: [整流子, 换相器, 铜头, comutator, commutater, commy]
  - id: component:core
    zh: 铁芯
    en: iron core
    description: The stack of steel sheets that carries magnetic flux.
    part_of: [component:stator, component:rotor]
    aliases: [铁心, 磁芯, 磁心, 铁蕊, core, magnetic core, core pack, laminated core, core stack, stator iron,
      stator teeth, stator tooth, back iron, 铁芯齿, 铁芯齿部, 铁心齿部, 铁心齿, 铁心段, 铁芯段, 铁芯轭部, 铁芯内圆]
  - id: component:fan
    zh: 风机
    en: fan
    description: A machine or bladed wheel that moves air.
    aliases: [风扇, 电扇, 电风扇, 扇, 扇子, 通风机, 风机组, 凤机, 凤扇, 风善, fan unit, fan assembly, ventilator,
      jet fan, air circulator, air mover, kipas, ventilador, fan motor cooling, air curtain, ffu,
      cooling motor fan, aspirator, 正压风机, 吹吸风, 油烟风柜, 加压风机, draft inducer, draught inducer]
  - id: component:cover
    zh: 罩盖
    en: cover
    description: A part that encloses, closes or shields a machine.
    aliases: [罩, 盖, 罩子, 盖子, 盖板, 外罩, 护盖, 上盖, 下盖, 顶盖, 后罩, 封盖, 罩壳, lid, cap, cover plate, hood,
      cvr, covr, cowel, chamber cover, mudflap, bonnet, mud guard, mudguard, fender, canopy cover, access panel,
      side panel, inspection cover, manhole cover, manway, 滑环室, 防雨帽, sunvisor, sun visor, visor, rockguard,
      rock guard, gallery sheet, front panel, back panel, rear panel, top panel, cover panel, door panel, cover sheet,
      end plate, splash shield, splash plate, 罩板, tutup, tapa, cuver, kover, rocker cover]
  - id: component:terminal
    zh: 接线端子
    en: terminal
    description: A point at which conductors are joined.
    part_of: [component:motor, component:cable]
    aliases: [端子, 接线端, 接线柱, 接线头, 接线桩, 线头, 桩头, 电桩头, 出线端, 接线点, 接线处, terminal post,
      terminal stud, termination, connection, electrical connection, termnal, 接口, 出线口, 星点, 中性点接头, 并头套,
      star point, onnections, conection, connexion, battery terminal, battery post, 抽头, 连片, 连接片, 短接片, 并头,
      针脚, 插脚, 引脚, 中性点, neutral point, 连接排, 接线端头, 接线螺栓, 接线螺柱, 接线部位, 线端, 压接头, 连接端,
      压接处, 压接点, terminal cable, terminal plate, terminal connection, 短路片, borne, battery clamp, neutral link,
      tag block, ferule, cable end]
  - id: component:cable
    zh: 电缆
    en: cable
    description: An insulated conductor or bundle of conductors.
    aliases: [线, 电线, 导线, 线缆, 电缆线, 线路, 缆线, 缆, 连接线, 连线, 电览, 电揽, 铜线, 软线, 护套线, wire, wiring,
      cord, conductor, cabling, cbl, cabel, 光缆, 绕包线, cabl, wirring, wireing, kabel, dsl cable, festoon cable,
      reeling cable, welding lead, jumper, 纤芯, 铜芯, 芯线, 备用芯, cable core, pilot core, cable run, motor tails,
      umbilical, swa, xlpe, 电缆芯, 铜辫, 软辫, 铜辫子, cabo, kable, cabble, cabal, cable wire, wayar, cable festoon,
      wiring panel, multicore, 电缆皮, cordset, cord set]
  - id: component:coupling
    zh: 联轴器
    en: coupling
    description: A part that joins two shafts end to end.
    part_of: [component:motor, component:pump, component:fan, component:gearbox]
    aliases: [联轴节, 连轴器, 连轴节, 靠背轮, 对轮, 联轴气, 连轴, 联结器, coupler, cplg, couplng, coupeling, coupling half, coupling hub,
      cupling, copling, coupelling, kopling, 接手, 联轴套, 连轴套, 联接器, kaplin, acople, acoplamento, couplin, cappling,
      capling, copuling, accouplement, cople, mag drive, magnetic drive, safeset]
  - id: component:gearbox
    zh: 减速机
    en: gearbox
    description: An enclosed gear train that changes speed and torque.
    aliases: [减速器, 减速箱, 齿轮箱, 牙箱, 齿箱, 减数机, 减速齿轮箱, 传动箱, 增速箱, 增速器, gear box, g/box, gbox, gbx, reducer, gear reducer,
      speed reducer, gear unit, reduction box, gearhead, gear-box, gearcase, gear case, g.box, g/b,
      gear reduction unit, 涡轮箱, 蜗轮箱, 变速机, 减速齿箱, gaerbox, gerbox, barring gear, reductor, reduser, dropbox, drop box,
      进给箱, 走刀箱, 挂轮箱, 溜板箱, 齿轮座, pinion stand, 行走箱, 凸轮箱, geared unit, gearunit, speed increaser, 增速机, 行星头, g.b, gear bx,
      reduction gear, reduction unit, worm box, planetary box, bevel box, angle box, cyclo drive, 减速机构, 摆线针轮, girbox,
      gearbok, reduktor, redutor, reducteur, gear boks, gear reduser, cyclo reducer, cyclodrive, smsr,
      planetary drive, wormbox, angle drive, turning gear, circle drive, inching drive, barring drive, 辊箱,
      pinion box, wheel drive]
  - id: component:gear
    zh: 齿轮
    en: gear
    description: A toothed wheel that meshes with another.
    part_of: [component:gearbox, component:pump]
    aliases: [牙轮, 齿盘, 齿轮组, 齿轮副, 大齿轮, 传动齿轮, 尺轮, gear wheel, gearwheel, cog, gear set, gear train,
      bull gear, bullgear, 大齿圈, 鼠牙盘, 齿环, 挂轮, girth gear, toothed wheel, cog wheel]
  - id: component:belt
    zh: 皮带
    en: belt
    description: A flexible loop that carries power or goods.
    aliases: [带, 带子, 传动带, 传动皮带, 平带, 平皮带, 圆带, drive belt, flat belt, belting, blt, 胶带, 扶手带, 皮代,
      fan belt, serpentine belt, o-band, o-bands, faja, correa, correia, sabuk, bellt, beld, spindle tape,
      drive band, oven band, magnet band, feed band, round band, polycord, poly cord, weigh band, cooling band,
      take off band, outfeed band, infeed band, sorting band, transmission band, 悬皮, teflon belt]
  - id: component:chain
    zh: 链条
    en: chain
    description: A loop of linked metal parts that carries power or loads.
    aliases: [链, 链子, 滚子链, 连条, 练条, drive chain, roller chain, 接链环, 连接环, 链节, 马蹄环, chain link,
      master link, connecting link, joining link, rantai, 链环, chian, cadena, chaine, chein, chain elevator,
      chain transmission, half link, chain joint, fender chain, pin chain]
  - id: component:brake
    zh: 制动器
    en: brake
    description: A device that slows or holds a moving part.
    aliases: [刹车, 抱闸, 报闸, 煞车, 刹车器, 制动装置, 刹车装置, 制动系统, 刹车系统, 制动机构, brk, brake unit, brake assembly, braking system,
      brake system, lt break, ct break, park brake, parking brake, service brake, hand brake, handbrake, park break,
      hoist break, retarder, rail brake, storm brake, thruster brake, 盘形闸, 盘闸, 工作闸, 安全闸, 制动闸, 电磁闸, freno, freio, brak,
      brake gantry, gantry brake, break hoist, travel break, trolley break, motor break, break unit, break system,
      break assembly, dcem, brake chamber, 风闸]
  - id: component:seal
    zh: 密封
    en: seal
    description: A part that stops fluid or dirt from passing a joint.
    part_of: [component:pump, component:cylinder, component:valve, component:gearbox, component:bearing]
    aliases: [密封件, 密封圈, 密封环, 密封条, 密封装置, 密封组件, 蜜封, 密封胶圈, 封圈, 胶圈, 皮圈, 皮碗, 水封, 气封, 汽封, 锅圈, 门封, seal ring, sealing ring,
      seal kit, sealing, seel, seal strip, seal strips, seal rubber, rubber seal, door seal, weather strip,
      weatherstrip, weather stripping, 格莱圈, 斯特封, 油挡, 浮动油挡, 挡油圈, 密封片, 鱼鳞片, 密封胶条, 胶条, u cup, u-cup, grommet,
      carbon ring, 门圈, sealing strip, lamella, graphite ring, rotoseal, door packing, 石墨块, 唇口, 密封面, seal face,
      seal faces, wax ring, dust stop, 挡水圈, chevron, taconite, joint ring, rubber ring, dowty, dry gas seal, 密封毡, 毛毡,
      y型圈, u型圈, 密封胶皮, 防水圈, 密封带, 生料带, 毡圈, sil, seal set, 密封唇, kit of joints, v ring, u ring, duo cone, duocone,
      hydroseal, cup leather, 门封条, piston cup, quad ring, backup ring, door rubber]
  - id: component:fastener
    zh: 紧固件
    en: fastener
    description: A part that holds other parts together.
    aliases: [连接件, 固定件, 标准件, fixing, fastening, keeper, keeper plate, huck, hucks, 压板螺丝]
  - id: component:pump
    zh: 泵
    en: pump
    description: A machine that moves liquid or draws a vacuum.
    aliases: [泵组, 泵浦, 泵机, 泵头, 泵总成, pmp, pumpe, pupm, pump set, pumpset, pump unit, pump head, 泵体, pompa, pumb, pum,
      lop, aop, eop, jop, 浆液循环泵, 冲浆泵, p/p, wet end, hydrophore, dcop, acop, bomba, pompe, pamp, punp, moyno, geho,
      sykes, wilden, ccwp, bcw, edop, mag drive pump, lift station, pumping unit, trans pump, pump element,
      pumping element, pump insert, peristaltic]
  - id: component:valve
    zh: 阀门
    en: valve
    description: A device that opens, shuts or regulates a flow.
    aliases: [阀, 伐门, 阀们, 法门, 截门, 节门, 阀体, 阀门组, vlv, vavle, valv, valve body, valve assembly, v/v, vv, valve's, velve,
      volve, vale, piv, tmv, flushometer, flush valve, flusher, angle stop, stop cock, stopcock, cock, 阀组件, 气门,
      air release, arv, curb stop, unloader, flow divider, 主汽门, 汽门, 手动门, 出口门, 入口门, 进口门, 再循环门, 放水门, 排污门, 一次门, 二次门, 旁路门,
      拍门, 锁风阀, 水门, 排渣门, 调阀, 减温水门, 隔离门, 联络门, 放空门, 排气门, 取样门, 疏放水门, 总门, 电动调门, sdv, bdv, esdv, esv, prds, hp bypass,
      lp bypass, b/v, trv, ballcock, ball cock, trycock, bleeder, aov, picv, sample tap, valve cartridge, valvula,
      walve, katup, kran, keran, ventil, velv, wolve, quick exhaust, pinch valve, vanne, xv, snifter, wastegate,
      eev, mpv, makeup float, make up float, recirculation cv, flow cv, bypass cv, steam cv, rotary seal valve,
      关风器, 锁气器, 冲洗门, ball float, mixproof, 定排门, 连排门]
  - id: component:pipe
    zh: 管道
    en: pipe
    description: A tube that carries fluid.
    aliases: [管, 管子, 管路, 管线, 管件, 钢管, 铜管, 铁管, 硬管, 管道系统, piping, pipework, pipeline, tube, tubing, line, steel line,
      pipe line, pipes line, riser, header, down pipe, downpipe, downspout, spool piece, pipe spool, plumbing,
      water main, p-trap, p trap, capillary, 毛细管, 弯管, pipa, rising main, down comer, downcomer, suction spool,
      discharge spool, bullhose, tubing air, pipe bend, standpipe, stand pipe, dropleg, drop leg, force main,
      sewer main, mainline, trunk main, culvert, 管段, 管壁, tuberia, tubo, pipline, pipe-line, piep, pype, feed spool,
      underflow spool, impulse tapping, tapping point, gooseneck, goose neck, steam main, gas main, ring main,
      delivery spool, blowpipe, downleg, down leg, barometric leg, lobster back, dead leg, suction bend,
      pump column, slurry main, pumping main, outlet main, basalt bend, tubulation, canalization, canalisation,
      pf bend, coal bend]
  - id: component:cylinder
    zh: 缸
    en: cylinder
    description: A barrel and piston that turn fluid pressure into straight motion.
    aliases: [缸体, 缸筒, 缸总成, 作动筒, cyl, cylnder, cylinder barrel, cyclinder, ram, cylender, cilinder, silnder,
      cylinders assembly, cyld, cylider, slinder, silinder, die cushion, cilindro, cylindre, selinder, sylinder,
      silender, 气液增压器, verin, hydrojack, cylinder eye]
  - id: component:filter
    zh: 过滤器
    en: filter
    description: A device that removes particles from a fluid.
    aliases: [滤清器, 滤器, 过滤装置, 过虑器, 过滤系统, fltr, filtre, filter unit, filter assembly, pre-filter,
      prefilter, pre filter, hepa, fillter, filtter, dust bag, filter sock, filtro, saringan, philter, dpf,
      particulate filter, afr, air filter regulator, filter regulator, filter leaf, filter sector,
      filter cotton, filter wool, filter fleece, y格, 毛发器, 毛发收集器, vent bag, vent sock, suction sieve, dirt trap,
      mud box]
  - id: component:drive
    zh: 驱动器
    en: drive
    description: A power electronic unit that starts a motor or controls its speed.
    aliases: [驱动, 驱动单元, 驱动板, 调速器, 调速装置, 调速板, 区动器, driver, drive unit, drive module,
      speed controller, 驱动系统, 伺服系统, 伺服单元, 伺服控制单元, 速度控制单元, 伺服模块, 驱动模块, 主轴模块,
      制动单元, 速度调节器, 功率单元, 整流单元, 逆变单元, braking unit, brake chopper, driver card, drive card,
      converter, 速度单元, 回馈单元, 再生单元, 放电单元, 伺服驱动装置, 主轴驱动装置, 进给驱动装置, 直流驱动装置,
      交流驱动装置, 主轴伺服, 驱动控制器, 调速系统, 调速单元, 调速柜, 驱动器模块, convertor]
  - id: component:contactor
    zh: 接触器
    en: contactor
    description: An electrically operated switch for a power or control circuit.
    aliases: [交流接触器, 直流接触器, 主接触器, 真空接触器, 接触气, 结触器, 接触起, 磁力开关, contacter, main contactor, ac contactor,
      vacuum contactor, star contactor, delta contactor, 电磁起动器, 电磁启动器, 磁力起动器, 磁力启动器, contector, kontaktor, conatctor,
      contator, magnetic contactor, magnet contactor, contactar, magnetic contact]
  - id: component:breaker
    zh: 断路器
    en: circuit breaker
    description: A switch that opens by itself on a fault current.
    aliases: [空开, 空气开关, 自动开关, 空气断路器, 短路器, 断路开关, 闸, 电闸, 总闸, breaker, cb, c/b, cct breaker, ckt breaker, main breaker,
      braker, circuit breaka, breakar, brkr, circuit braker, main cb, oil circuit breaker, ocb, sf6 breaker, recloser,
      disjunctor, 馈电开关, 高爆开关, bus coupler, bus tie, trip switch, nfb, 高压开关, 进线开关, 母联开关, 出线开关, brecker, breker, brekar,
      disyuntor, disjuntor, control breaker, air switch, thermomagnetic, termomagnetic, thermo magnetic,
      magnetothermic, magnetothermal, magneto thermic, thermomagnetic switch, thermomagnetic key,
      automatic fuse]
  - id: component:fuse
    zh: 熔断器
    en: fuse
    description: A link that melts to break an excessive current.
    aliases: [保险, 保险丝, 保险管, 熔丝, 熔芯, 熔体, 保险芯, 保险片, 快熔, 熔断丝, 溶断器, fuse link, hrc fuse, fuze, fuse cartridge, 保险器, 熔断体,
      熔丝管, 熔管, 熔片, fius, sekring, fusible, fusivel, kit kat, fuse wire, control fuse, 令克]
  - id: component:switch
    zh: 开关
    en: switch
    description: A device that makes or breaks a circuit when operated.
    aliases: [电源开关, 总开关, 启动开关, 控制开关, 开光, 开管, sw, swtich, swich, switches, power switch, main switch, trigger,
      change over switch, change over, swith, swicth, swtch, swetch, ats, stop motion, deadman, dimmer, saklar,
      suitch, swithc, interruptor, switch on/off, on/off switch, 松绳保护, 越位保护, 示流器, overload limiter,
      door contact, reed contact, cam limit]
  - id: component:sensor
    zh: 传感器
    en: sensor
    description: A device that measures or detects a physical quantity.
    aliases: [感应器, 探头, 检测器, 探测器, 传感气, 传敢器, 感测器, 感应头, senser, snsr, probe, detector, transducer, sender, sender unit,
      pickup, 读数头, 检测器件, 检测元件, 检测装置, 探针, 发信盘, 称重模块, sencer, censor, sensr, senzor, sencor, 测头, 测针, 热检, 风向标, wind vane,
      metal detector, metal det, rip detector, radar, hmd, key phasor, keyphasor, 换能器, 火检, 对刀仪, flow element,
      ph electrode, o2 cell, inclinometer, mag pickup, mpu, 测点, 发讯盘, 发讯器, 发信器, 反馈装置, 反馈元件, 测量元件, sensore, sonda,
      tramp metal detector, metaldetector, sensor head, sensing head, yarn clearer, uv cell, uv sensor, pyranometer,
      captor, capteur, sonde, traductor, flow guard, level guard, rotation guard, flame cell, torque cell, hazmon,
      anti collision, anticollision, anti-collision, lidar, sonar, tiltmeter, guide palm, regulator palm, fireye,
      flame rod, uv scanner, loop scanner, microwave barrier, tmd, electronic ear, mill ear, folaphone, proximitor,
      bently, sensing element, feedback device, rip detect, tension measuring, measuring device, earth monitor,
      belt monitor, rip loop, eye mark, level eye, fire eye, flame monitor, level monitor, 地感, 地感线圈, 激光测距,
      overspeed device, receiver eye, reader head, read head, piezometer, pig signaller, pressure cell,
      fire head, conductivity cell, oxygen cell]
  - id: component:capacitor
    zh: 电容
    en: capacitor
    description: A part that stores electric charge.
    part_of: [component:motor, component:drive]
    aliases: [电容器, 电溶, 电解电容, 滤波电容, capaciter, capacitator, electrolytic capacitor]
  - id: component:heater
    zh: 加热器
    en: heater
    description: A device that produces heat.
    aliases: [电加热器, 电热器, 加温器, 电加热, 加热筒, 加热桶, 加温筒, htr, heating unit, electric heater, 加热, 加温,
      加热装置, 加热系统, 烘烤器, immersion element, geyser, calorifier, unit heater, 高加, 低加, 轴加, 暖风器, hph,
      lph, heather, heter, heater sealing, sealing heater, pemanas, resistencia, hot gas generator,
      thermic fluid heater, hot oil unit, defrost resistance, calrod, heat band, heating bank]
  - id: component:lubricant
    zh: 润滑剂
    en: lubricant
    description: Oil or grease that reduces friction.
    part_of: [component:bearing, component:gearbox]
    aliases: [润滑介质, 润滑材料, lube, lubricating agent, 二硫化钼, 润滑液, graphite block, graphite bar, graphite stick,
      lube block, hyd fluid, thermic fluid]
  - id: component:power_supply
    zh: 电源
    en: power supply
    description: A source of electric power for equipment.
    aliases: [供电, 供电电源, 供电系统, 电源模块, 电源板, 电源装置, 控制电源, 主电源, 动力电源, 三相电源, 市电, 电网,
      psu, power source, power module, mains, mains supply, supply, power supply unit, 电源单元, incomer,
      incoming supply, 直流屏, dc power, incoming power, power feed, grid supply, grid power, 电源电路, 电源盒, 厂用电,
      powersupply, power suplay, power suply, power supplay, poe injector, dc/dc converter, solar panel, 24vdc,
      24v source, source of power, feeding source, utility power]
  - id: component:controller
    zh: 控制器
    en: controller
    description: An electronic unit that runs a machine or process.
    aliases: [控制系统, 控制单元, 控制模块, 控制装置, 控制仪, 电控系统, 控治器, control unit, control module, control system, ctrlr, controler,
      ncu, nck, pmc, mcu, rtu controller, governor, governer, 调速控制器, bms, scada, scada系统, metasys, 自动化系统, 自动装置, 监控系统,
      程控器, 电流调节器, 控制盒, 远程站, pcu, ccu, mmc, ddc, 主控, outstation, rtu panel, avc, ehg, dehc, outstn, control top,
      门控器, burner control box, flame safeguard]
  - id: component:display
    zh: 显示器
    en: display
    description: A screen that shows values or pictures.
    aliases: [显示屏, 屏幕, 屏, 液晶屏, 荧光屏, 显示面板, 显视器, 显示仪, 数显, 数码管, 显像管, monitor, lcd, crt,
      readout, display unit, display board, lcd screen, 显示板, 显示单元, 数显屏, monitor screen, display screen,
      operator screen, operators screen, camera screen, computer screen, dcs screen, plc screen, tv screen, television,
      cab screen, info screen, advertising screen, projector screen, led screen, fids, 监视器, hmi display,
      display panel, dispatch screen, panelview, panel view]
  - id: component:lamp
    zh: 灯
    en: lamp
    description: A source of light.
    aliases: [电灯, 灯具, 照明, 照明灯, 灯泡, 灯管, 灯源, 光源, 灯带, 日光灯, led灯, 工作灯, 台灯, 应急灯, 大灯, light,
      lighting, bulb, globe, light fitting, work light, worklight, headlight, floodlight, fluorescent tube, spotlight,
      spot light, flood light, downlight, high bay, highbay, tube light, tubelight, tail light, street light, head lamp,
      headlamp, light fixture, lighting fixture, luminaire, lite, ligth, lihgt, lampu, bulbs, light bulb, lightbulb,
      fluro, fluoro, fluero, backlight, flasher, blinker, wall pack, wallpack, batten, troffer, fluorescent,
      lighting tower, lighting plant, high beam, low beam, turn signal, brake light, taillight, light pole,
      lighting pole, led fitting, hi bay, high mast, cfl, hpsv, halogen, illumination, lantern, lampara,
      lampada, tube rod, tl lamp, lamp fitting, mercury lamp, sodium lamp, metal halide, search light,
      searchlight, 光管, luminary, led strip, well glass]
  - id: component:compressor
    zh: 压缩机
    en: compressor
    description: A machine that raises the pressure of a gas.
    aliases: [压缩机组, 压宿机, 压索机, compresser, comp, compressor unit, compr, comressor, compresor, kompresor, air end,
      airend, 氢压机, 氧压机, 氮压机, compressor element, compressor head, iac, compressore, komprssor, compressure, comprasor,
      gas booster, vru, 氯压机, 中压气机, 氨压机, 高压气机, 低压气机, 活塞机]
