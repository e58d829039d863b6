# Pumps, fans and compressors, with hydraulic, pneumatic and pipework parts.
format: 1
concepts:
  - id: component:water_pump
    zh: 水泵
    en: water pump
    description: A pump for water.
    is_a: component:pump
    aliases: [给水泵, 供水泵, 补水泵, 抽水泵, 循环水泵, 冷却水泵, 清水泵, 消防泵, 抽水机, feed water pump,
      cooling water pump, fire pump, bfp, cep, cwp, boiler feed pump, condensate pump, 凝结水泵, 凝泵, 循泵, chw pump,
      chilled water pump, jockey pump, dewatering pump, tdbfp, mdbfp, acw pump, ccw pump, booster set, sw pump,
      sw lift pump, seawater pump]
  - id: component:centrifugal_pump
    zh: 离心泵
    en: centrifugal pump
    description: A pump that moves liquid with an impeller.
    is_a: component:pump
    aliases: [多级泵, 管道泵, 自吸泵, 轴流泵, 磁力泵, multistage pump]
  - id: component:circulating_pump
    zh: 循环泵
    en: circulating pump
    description: A pump that keeps liquid moving round a loop.
    is_a: component:pump
    aliases: [冷却泵, 冷冻泵, 增压泵, 加压泵, circ pump, circulation pump, coolant pump, booster pump, circulator]
  - id: component:submersible_pump
    zh: 潜水泵
    en: submersible pump
    description: A pump that works under liquid.
    is_a: component:pump
    aliases: [潜污泵, 深井泵, 排污泵, 污水泵, 排水泵, sump pump, bore pump, sewage pump, subpump, sub pump,
      ejector pump, borewell pump, borehole pump, flygt, pump sump]
  - id: component:slurry_pump
    zh: 渣浆泵
    en: slurry pump
    description: A pump for liquid laden with solids.
    is_a: component:pump
    aliases: [泥浆泵, 污泥泵, 浆泵, sludge pump, mud pump, warman]
  - id: component:oil_pump
    zh: 油泵
    en: oil pump
    description: A pump for oil or grease.
    is_a: component:pump
    aliases: [机油泵]
  - id: component:hydraulic_pump
    zh: 液压泵
    en: hydraulic pump
    description: A pump that powers a hydraulic system.
    is_a: component:pump
    aliases: [液压油泵, 柱塞泵, 叶片泵, 先导泵, hyd pump, piston pump, vane pump, pilot pump, main hydraulic pump,
      implement pump, charge pump, slew pump, swing pump, steering pump, propel pump, 主液压泵, power steer pump]
  - id: component:gear_pump
    zh: 齿轮泵
    en: gear pump
    description: A pump that moves liquid between meshing gears.
    is_a: component:pump
    aliases: [熔体泵, melt pump]
  - id: component:screw_pump
    zh: 螺杆泵
    en: screw pump
    description: A pump that moves liquid along a screw.
    is_a: component:pump
    aliases: [progressive cavity pump, mono pump]
  - id: component:dosing_pump
    zh: 计量泵
    en: dosing pump
    description: A pump that delivers a measured flow.
    is_a: component:pump
    aliases: [加药泵, 隔膜泵, 蠕动泵, metering pump, diaphragm pump, peristaltic pump, doser, hose pump, dosing unit]
  - id: component:vacuum_pump
    zh: 真空泵
    en: vacuum pump
    description: A pump that draws a vacuum.
    is_a: component:pump
    aliases: [水环泵, 罗茨泵, 真空机组, vac pump, lrvp, vac generator, vacuum generator, vacuum venturi]
  - id: component:impeller
    zh: 叶轮
    en: impeller
    description: The bladed wheel that drives a fluid.
    part_of: [component:pump, component:fan]
    aliases: [叶片, 水轮, 泵轮, impellor, vane, runner, 转轮, 动叶, 静叶, 导叶, guide vane, igv, inlet guide vane,
      wicket gate, diffuser, propeller, expeller, 导叶体, working wheel, rodete, waaier]
  - id: component:wear_ring
    zh: 口环
    en: wear ring
    description: A replaceable ring at a running clearance.
    part_of: [component:pump, component:cylinder]
    aliases: [耐磨环, 导向环, wear band, throatbush, throat bush, neck ring, neck bush, 密封口环]
  - id: component:blower
    zh: 鼓风机
    en: blower
    description: A fan that delivers air at raised pressure.
    is_a: component:fan
    aliases: [罗茨风机, 吹风机, 高压风机, 漩涡风机, 送风机, roots blower, fd fan, forced draft fan, supply fan, 冷风机,
      sf, s.f, fdf, pa fan, primary air fan, sa fan, 一次风机, 二次风机, 密封风机, 排粉机, blowar, blover, soplador]
  - id: component:exhaust_fan
    zh: 排风机
    en: exhaust fan
    description: A fan that draws air or fumes out.
    is_a: component:fan
    aliases: [引风机, 抽风机, 排风扇, 排气扇, 换气扇, 排烟风机, 排风, extraction fan, extractor fan, id fan,
      induced draft fan, ef, e.f., e.f, e/fan, exhauster, extract fan, idf, exh fan, roof fan, extractor, man cooler,
      主抽]
  - id: component:axial_fan
    zh: 轴流风机
    en: axial fan
    description: A fan that moves air along its axis.
    is_a: component:fan
    aliases: [轴流风扇, 吊扇, propeller fan, ceiling fan]
  - id: component:centrifugal_fan
    zh: 离心风机
    en: centrifugal fan
    description: A fan that throws air outward in a scroll.
    is_a: component:fan
    aliases: [离心式风机, radial fan]
  - id: component:air_compressor
    zh: 空压机
    en: air compressor
    description: A compressor that supplies compressed air.
    is_a: component:compressor
    aliases: [空气压缩机, 气泵, 打气泵, 压风机, 螺杆空压机, 螺杆压缩机, 螺杆机, screw compressor, air comp]
  - id: component:refrigeration_compressor
    zh: 制冷压缩机
    en: refrigeration compressor
    description: The compressor of a cooling circuit.
    is_a: component:compressor
    aliases: [冷冻压缩机, 涡旋压缩机, scroll compressor]
  - id: component:solenoid_valve
    zh: 电磁阀
    en: solenoid valve
    description: A valve worked by an electric coil.
    is_a: component:valve
    aliases: [电池阀, 电子阀, 电磁伐, 电磁法, 电滋阀, 电慈阀, solenoid, sol valve, sov, soleniod, electrovalve,
      electro valve, selenoid, selenoid valve, solonoid, s/v, pulse valve, pulse jet valve, solonide valve,
      solonide, s.v, valve island, solenoid bank]
  - id: component:pneumatic_valve
    zh: 气动阀
    en: pneumatic valve
    description: A valve worked by or controlling compressed air.
    is_a: component:valve
    aliases: [气阀, 气控阀, 角座阀, 气动阀门, air valve, angle seat valve]
  - id: component:motorised_valve
    zh: 电动阀
    en: motorised valve
    description: A valve worked by an electric actuator.
    is_a: component:valve
    aliases: [电动阀门, motorized valve, motor operated valve, mov]
  - id: component:ball_valve
    zh: 球阀
    en: ball valve
    description: A quarter-turn valve with a bored ball.
    is_a: component:valve
    aliases: [气动球阀, 旋塞阀, 考克, plug valve, valve ball]
  - id: component:butterfly_valve
    zh: 蝶阀
    en: butterfly valve
    description: A quarter-turn valve with a disc.
    is_a: component:valve
    aliases: [碟阀, bfv]
  - id: component:shutoff_valve
    zh: 截止阀
    en: shut-off valve
    description: A valve that isolates a line.
    is_a: component:valve
    aliases: [闸阀, 闸板阀, 插板阀, 切断阀, 手阀, 水龙头, gate valve, globe valve, isolation valve, stop valve,
      shutoff valve, faucet, water tap, hot water tap, cold water tap, mixer tap, basin tap, spigot, spicket, hose bib,
      hose bibb, bib tap, bibcock, fauct, knife gate, knife gate valve, 龙头, hosebib, drain tap, valve gate,
      sluice valve, ssv, slam shut, miv, rosov]
  - id: component:check_valve
    zh: 单向阀
    en: check valve
    description: A valve that passes flow one way only.
    is_a: component:valve
    aliases: [止回阀, 逆止阀, 底阀, non return valve, non-return valve, nrv, foot valve, back flow, backflow preventer,
      backflow device, backflow prevention device, irrigation backflow, rpz, wafer check, 倒流防止器, 逆止门,
      non return, non-return, reflux valve, clack valve, flap valve, valve foot, ball check, check ball,
      nrv ball]
  - id: component:relief_valve
    zh: 安全阀
    en: relief valve
    description: A valve that opens to limit pressure.
    is_a: component:valve
    aliases: [溢流阀, 泄压阀, 卸荷阀, 排压阀, safety valve, psv, prv, unloader valve, 安全门阀, srv, pvrv, overflow valve, tsv,
      thermal relief, siphon breaker, syphon breaker]
  - id: component:pressure_regulator
    zh: 减压阀
    en: pressure regulator
    description: A valve that holds downstream pressure.
    is_a: component:valve
    aliases: [调压阀, 减压器, 稳压阀, regulator, reducing valve, steam reducer, pressure reducer, air reducer,
      gas reducer, oxygen reducer, reducing station, pressure reductor, co2 reducer, nitrogen reducer, airset,
      prv station]
  - id: component:control_valve
    zh: 调节阀
    en: control valve
    description: A valve that throttles a flow.
    is_a: component:valve
    aliases: [控制阀, 比例阀, 伺服阀, 节流阀, 调速阀, 流量阀, 膨胀阀, 针阀, proportional valve, servo valve, throttle valve, expansion valve,
      needle valve, fcv, pcv, tcv, lcv, 调门, flow control, txv, level control valve, pressure control valve,
      flow control valve, fv, agc servo, moog, servovalve, recirc cv, spray cv, level cv, pressure cv, feed cv]
  - id: component:directional_valve
    zh: 换向阀
    en: directional valve
    description: A valve that routes fluid between ports.
    is_a: component:valve
    aliases: [方向阀, 多路阀, 液压阀, 滑阀, 先导阀, 三通阀, spool valve, pilot valve, hydraulic valve, dcv,
      main control valve, mcv, holding valve, counterbalance valve, load holding valve, 平衡阀, 液压锁, 操纵阀, 片阀,
      电液阀, 换向阀组]
  - id: component:inlet_valve
    zh: 进气阀
    en: inlet valve
    description: A valve that admits air, steam or water.
    is_a: component:valve
    aliases: [进汽阀, 进水阀, 进气阀门, 补水阀, 吸气阀, intake valve, suction valve]
  - id: component:exhaust_valve
    zh: 排气阀
    en: exhaust valve
    description: A valve that releases air or steam.
    is_a: component:valve
    aliases: [排汽阀, 排气阀门, 排气法, 放气阀, 放空阀, 排氧阀, 排阀, vent valve, bleed valve]
  - id: component:drain_valve
    zh: 排水阀
    en: drain valve
    description: A valve that lets out liquid or condensate.
    is_a: component:valve
    aliases: [排污阀, 放水阀, 疏水阀, 疏水器, 排水器, steam trap, auto drain, blowdown valve, auto drain trap,
      drain trap, 疏水门, water trap, condensate trap, moisture trap, stm trap, drain pot trap]
  - id: component:valve_spool
    zh: 阀芯
    en: valve spool
    description: The moving part of a valve, with its stem and seat.
    part_of: [component:valve]
    aliases: [阀杆, 阀座, 阀瓣, 阀片, 阀板, spool, valve stem, valve seat, poppet, 阀针, valve disc, valve plug, valve trim, 门杆,
      门芯, 阀球, 阀碟, valve spindle, valve core, teflon seat, ptfe seat, 阀座孔, dart plug, poppet seat]
  - id: component:manifold
    zh: 分配器
    en: manifold
    description: A block that divides a flow between lines.
    aliases: [分水器, 分水排, 水排, 阀块, 阀组, 阀岛, 分气缸, 分汽缸, 集成块, 歧管, valve bank, valve block,
      distributor, distributor block, manifold block, divider block, distribution block, valve stand]
  - id: component:actuator
    zh: 执行器
    en: actuator
    description: A device that moves a valve or mechanism.
    aliases: [执行机构, 电动头, 气动头, 定位器, 电动推杆, positioner, linear actuator, 电液转换器, 推动器, 液压推动器,
      电力液压推动器, thruster, thuster, thrustor, actuater, acuator, actutor, i/p converter, ip converter,
      gate operator, think top, thinktop, valve operator, 电装, rotork, limitorque, auma, eldro, thrustor unit,
      brake thruster, i/p, i to p, e/p converter, dvc, power cylinder, volume booster, gear operator]
  - id: component:damper
    zh: 风门
    en: damper
    description: A flap that controls airflow in a duct.
    aliases: [风阀, 挡风板, air damper, sadc, windbox damper, wind box damper, dmpr, dampr]
  - id: component:pneumatic_cylinder
    zh: 气缸
    en: pneumatic cylinder
    description: A cylinder worked by compressed air.
    is_a: component:cylinder
    aliases: [汽缸, 气动缸, 气杠, 气钢, 无杆气缸, air cylinder, air ram]
  - id: component:hydraulic_cylinder
    zh: 液压缸
    en: hydraulic cylinder
    description: A cylinder worked by oil.
    is_a: component:cylinder
    aliases: [油缸, 液压油缸, 油杠, 千斤顶, hyd cyl, hyd cylinder, hydraulic ram, jack, lift cylinder, tilt cylinder,
      steering cylinder, hoist cylinder, dump cylinder, lift ram, tilt ram, steering ram, hyd ram, hydraulic jack,
      压下缸, 油动机, hydraulic cyl, hydrolic cylinder, hydrolic jack, 推移千斤]
  - id: component:electric_cylinder
    zh: 电缸
    en: electric cylinder
    description: A rod actuator driven by a motor and screw.
    is_a: component:cylinder
    aliases: [电动缸, 伺服电缸]
  - id: component:piston
    zh: 活塞
    en: piston
    description: The part that slides in a bore under pressure.
    part_of: [component:cylinder, component:compressor, component:engine]
    aliases: [柱塞, 活塞环, plunger, piston ring, plunger tip]
  - id: component:piston_rod
    zh: 活塞杆
    en: piston rod
    description: The rod that carries a piston's force.
    part_of: [component:cylinder]
    aliases: [缸杆, 气缸杆, 油缸杆, cylinder rod, rod end, ram rod]
  - id: component:hydraulic_motor
    zh: 液压马达
    en: hydraulic motor
    description: A motor turned by oil under pressure.
    is_a: component:motor
    aliases: [油马达, 摆线马达, hyd motor, orbital motor, slew motor, swing motor, travel motor, track motor,
      propel motor, 回转马达, 行走马达, hagglund, hagglunds]
  - id: component:air_motor
    zh: 气动马达
    en: air motor
    description: A motor turned by compressed air.
    is_a: component:motor
    aliases: [气马达, 风动马达, pneumatic motor]
  - id: component:hydraulic_system
    zh: 液压系统
    en: hydraulic system
    description: The pump, tank and valves that supply oil power.
    aliases: [液压站, 油站, 泵站, 液压装置, 液压单元, hydraulics, hydraulic unit, power pack, hpu, hyd system,
      hydraulic, hyd, hydrolic, hydaulic, hydrailic, hydralic, hydrulic, hydraulic power pack, hydraulic power unit,
      powerpack, 液压, 液压回路, hydraulic circuit, hydraulic station, hidrolik, hidraulic, hydrolik, hidraulik,
      hidrolic, power unit hydraulic, hydraulic group, group hydraulic, hydraulic aggregate, hydroset,
      hyd station]
  - id: component:air_supply
    zh: 气源
    en: air supply
    description: The compressed air system of a machine.
    aliases: [气动系统, 压缩空气, 三联件, 二联件, 气源处理器, pneumatics, compressed air, air system, frl,
      instrument air, plant air, pneumatic system, 仪表风, 仪用气, downhole air, 气源处理装置, control air, starting air,
      clutch air]
  - id: component:accumulator
    zh: 蓄能器
    en: accumulator
    description: A vessel that stores fluid under pressure.
    aliases: [储能器, 蓄压器, 氮气罐, 皮囊, bladder, 胶囊, 气囊, air bag, airbag, dampener, pulsation dampener,
      pulsation damper]
  - id: component:diaphragm
    zh: 膜片
    en: diaphragm
    description: A flexible sheet that separates two chambers.
    part_of: [component:pump, component:valve]
    aliases: [隔膜, 皮膜, membrane]
  - id: component:hose
    zh: 软管
    en: hose
    description: A flexible pipe.
    is_a: component:pipe
    aliases: [胶管, 橡胶管, 皮管, 波纹管, 金属软管, flexible hose, flexi hose, hosepipe, hose pipe, house pipe, hoses assembly,
      hoze, selang, 水带, flexi, flex hose, lay flat, layflat, manguera, mangueira, hos, hose hyd, furtun]
  - id: component:air_pipe
    zh: 气管
    en: air line
    description: A pipe for compressed air.
    is_a: component:pipe
    aliases: [气路, 气管路, 进气管, 空气管, pu管, air hose, air pipe, airline, air tube, air main, 仪表风管]
  - id: component:oil_pipe
    zh: 油管
    en: oil line
    description: A pipe for oil or grease.
    is_a: component:pipe
    aliases: [油路, 高压油管, 回油管, oil pipe, oil hose]
  - id: component:water_pipe
    zh: 水管
    en: water pipe
    description: A pipe for water.
    is_a: component:pipe
    aliases: [水路, 进水管, 回水管, 排水管, 冷却水管, 下水管, water line, water hose, drain pipe, waterline]
  - id: component:steam_pipe
    zh: 蒸汽管
    en: steam pipe
    description: A pipe for steam.
    is_a: component:pipe
    aliases: [蒸汽管道, 蒸气管, 蒸气管道, 蒸汽管路, 汽管, 乏气管道, steam line]
  - id: component:duct
    zh: 风管
    en: duct
    description: A pipe for ventilation air or exhaust.
    is_a: component:pipe
    aliases: [排气管, 排气管道, 排风管, 烟道, 烟囱, 风筒, ducting, ductwork, exhaust pipe, flue, chimney, wind box,
      windbox, boiler stack, smoke stack, vent stack]
  - id: component:pipe_fitting
    zh: 接头
    en: fitting
    description: A part that joins pipes.
    aliases: [管接头, 快插, 快插接头, 快速接头, 弯头, 三通, 活接, 变径, 对丝, 堵头, 丝堵, 油堵, elbow, tee, union,
      nipple, adaptor, adapter, joint, quick coupler, drain plug, bung, 水管接头, 油管接头, 气管接头, 管路接头, spud,
      hose end, hose fitting, hose tail, reducer fitting, blanking plug, 卡套, 管件接头, mag plug, magnetic plug,
      sump plug, oil plug, filler plug, fill plug, level plug, grease plug, bull plug, vent plug, breather plug,
      inspection plug, casing plug, tube plug, core plug, welch plug, hose connection, pipe connection,
      water connection, air connection, hose coupling, pipe coupling, victaulic coupling, quick coupling,
      quick release coupling, camlock, dresser coupling, 放油塞, 放气塞, 排水塞, 螺塞, 油塞, 哈夫节, 短节,
      drain connection, quick disconnect, victaulic, quick connector, welsh plug, concentric reducer,
      eccentric reducer, straub, viking johnson, gibault, qrc, push fit]
  - id: component:rotary_joint
    zh: 旋转接头
    en: rotary union
    description: A joint that feeds fluid to a turning part.
    is_a: component:pipe_fitting
    aliases: [回转接头, rotary joint, swivel, swivel joint, steam joint, centre joint, center joint, deublin]
  - id: component:flange
    zh: 法兰
    en: flange
    description: A bolted rim that joins pipes or machines.
    aliases: [法兰盘, 法蓝, flange plate]
  - id: component:nozzle
    zh: 喷嘴
    en: nozzle
    description: An opening that shapes a jet.
    aliases: [喷头, 嘴, 嘴子, 射嘴, 射料嘴, 喷枪, 喷咀, spray nozzle, spray gun, sprinkler, spray bar, spray header, sprays,
      sparger, eductor, nozzel, nozle, nossle, 射流器, 喷淋头, water cannon, water spray, spray system, injection quill,
      high pressure shower, hp shower, air knife, 喷水管, 高压喷淋, 喷嘴环, atomiser, atomizer, sprayball, spray ball,
      spray ring, 雾化器, sprinkler head, burner tip, flare tip, boquilla, trim squirt, gun tip, filling gun, 射咀]
  - id: component:air_filter
    zh: 空气过滤器
    en: air filter
    description: A filter for air.
    is_a: component:filter
    aliases: [空滤, 空气滤清器, 空气滤芯, 过滤棉, 滤棉, 滤袋, 布袋, air cleaner, filter bag, filter mat, finger bag, engine air filter,
      cab filter, cabin filter, 进风滤网, 除尘布袋, pre cleaner, precleaner, pre-cleaner, pressuriser filter,
      bag filter, 进风棉]
  - id: component:oil_filter
    zh: 油过滤器
    en: oil filter
    description: A filter for oil.
    is_a: component:filter
    aliases: [油滤, 机滤, 滤油器, 机油滤清器, 机油滤芯]
  - id: component:filter_element
    zh: 滤芯
    en: filter element
    description: The replaceable medium in a filter.
    is_a: component:filter
    aliases: [过滤芯, 滤心, 虑芯, 滤筒, 滤布, 滤纸, filter cartridge, separator element, coalescer, filter cloth,
      press cloth, filter candle, 滤带, 油分芯, 滤板, 三滤, air separator element, filter media, filter belt,
      filter plate, filter pad, filter sleeve, filter paper, filter bed, dust sock]
  - id: component:strainer
    zh: 滤网
    en: strainer
    description: A mesh that catches coarse dirt.
    is_a: component:filter
    aliases: [过滤网, 虑网, 防尘网, y型过滤器, filter screen, suction screen, screen pack, trash rack, 格栅, 拦污栅, stainer,
      y strainer, intake screen, 进风网, window screen, lint screen, vent screen, insect screen, bird screen,
      basket strainer, duplex strainer, oil screen, 吸油网, 防鸟网, 滤水器, resin trap, pump inlet screen,
      oil inlet screen, air inlet screen, intertank screen, interstage screen, suction basket]
  - id: component:separator
    zh: 分离器
    en: separator
    description: A device that parts oil, water or dust from a flow.
    aliases: [油水分离器, 油气分离器, 油分, 汽水分离器, 旋风分离器, cyclone, water separator, 旋流器, 除沫器, 除雾器, 选粉机, hydrocyclone, demister,
      classifier, seperator, oil separator, centricleaner, dmc, 除砂器, 除渣器, desalter, mist eliminator, deduster,
      knelson, destoner, dewaterer, hd cleaner, lc cleaner, cleaner cone, sepax, o-sepa, rock trap, stone trap,
      sand trap, junk trap, catchall, save all, saveall, shaking table, gravity concentrator]
  - id: component:silencer
    zh: 消声器
    en: silencer
    description: A part that quietens an exhaust.
    aliases: [消音器, muffler]
  - id: component:tank
    zh: 罐
    en: tank
    description: A container for liquid or gas.
    aliases: [罐体, 储罐, 槽, 池, 桶, 容器, vessel, reservoir, sump, cistern, expansion tank, header tank, surge tank, pit,
      除氧器, deaerator, 汽包, steam drum, tub, pond, lagoon, 浆塔, 白水池, 吸收塔, 精馏塔, 水仓, seal pot, vacuum receiver, ko drum,
      knockout drum, knock out drum, flash drum, mud drum, reflux drum, surge drum, lp drum, hp drum, gas cylinder,
      nitrogen cylinder, oxygen cylinder, chlorine cylinder, gas bottle, hotwell, hot well, condensate pot, 气瓶, 钢瓶,
      砂缸, 集水坑, 热井, 扩容器, liquid receiver, machine chest, stock chest, white water chest, blend chest, knockout pot,
      ko pot, grit trap, grease trap, absorber, stripper, distillation column, slug catcher, saturator, settler, vat,
      罐子, tangki, tanque, tanki, suction drum, broke chest, drain pot, catch pot, degasser, pachuca, pump box,
      elution column, strip column, calibration pot, scum box, resin column, gas holder, condensate receiver,
      染缸, 胶缸, 配料缸, dump chest, buffer vessel]
  - id: component:water_tank
    zh: 水箱
    en: water tank
    description: A tank or trough of water.
    is_a: component:tank
    aliases: [水槽, 水池, 水罐, 水槽子, 冷却水槽, water bath, cooling trough]
  - id: component:oil_tank
    zh: 油箱
    en: oil tank
    description: A tank of oil or fuel.
    is_a: component:tank
    aliases: [油罐, 油池, 油槽, 油腔, 油室]
  - id: component:air_receiver
    zh: 储气罐
    en: air receiver
    description: A vessel that stores compressed air.
    is_a: component:tank
    aliases: [气罐, 气包, 储气筒, air tank]
  - id: component:rupture_disc
    zh: 爆破片
    en: rupture disc
    description: A disc that bursts to relieve pressure.
    aliases: [防爆膜, 防爆片, bursting disc, burst disc, rupture disk, explosion vent, explosion panel, 防爆门,
      泄爆片]
  - id: component:hydraulic_hose
    zh: 液压管
    en: hydraulic hose
    description: A hose or pipe of a hydraulic system.
    is_a: component:oil_pipe
    aliases: [液压软管, 液压油管, 液压管路, 高压胶管, hyd hose, hydraulic line, hyd line, hydraulic pipe, hyd pipe,
      hydraulic tube, pilot hose, pilot line, case drain, case drain hose]
  - id: component:grease_line
    zh: 黄油管
    en: grease line
    description: A line that carries grease to a lubrication point.
    is_a: component:oil_pipe
    aliases: [润滑管, 润滑油管, 润滑管路, 注脂管, grease hose, grease pipe, lube line, lube hose]
  - id: component:fuel_line
    zh: 燃油管
    en: fuel line
    description: A line that carries fuel.
    is_a: component:pipe
    aliases: [柴油管, fuel hose, fuel pipe, injector line, injector pipe]
  - id: component:coolant_hose
    zh: 冷却液管
    en: coolant hose
    description: A hose of an engine's cooling system.
    is_a: component:water_pipe
    aliases: [radiator hose, coolant pipe, coolant line, heater hose, 水箱管]
  - id: component:hydraulic_filter
    zh: 液压滤芯
    en: hydraulic filter
    description: A filter of a hydraulic system.
    is_a: component:oil_filter
    aliases: [hyd filter, return filter, pilot filter, 液压油滤芯, 液压过滤器, 回油滤芯, 回油过滤器, 先导滤芯]
  - id: component:hydraulic_tank
    zh: 液压油箱
    en: hydraulic tank
    description: The reservoir of a hydraulic system.
    is_a: component:oil_tank
    aliases: [hyd tank, hydraulic reservoir, hydraulic oil tank, hyd oil tank]
  - id: component:fuel_tank
    zh: 燃油箱
    en: fuel tank
    description: A tank that holds fuel.
    is_a: component:oil_tank
    aliases: [柴油箱, diesel tank, day tank]
  - id: component:lube_pump
    zh: 润滑泵
    en: lube pump
    description: A pump that delivers lubricant.
    is_a: component:oil_pump
    aliases: [润滑油泵, 黄油泵, 干油泵, grease pump, lube oil pump, lubrication pump, autolube pump, pump lube oil,
      pump lube, pump lubrication]
  - id: component:water_supply
    zh: 供水系统
    en: water supply
    description: The system that brings water to a machine or building.
    aliases: [供水, 水源, 给水系统, water system, water circulation, seal water, gland water, flush water, irrigation,
      irrigation system, sealing water]
  - id: component:gas_supply
    zh: 供气系统
    en: gas supply
    description: The system that brings fuel gas or steam to a machine.
    aliases: [steam supply, steam system, gas system, 蒸汽系统, 燃气系统, 供汽, nitrogen generator, psa plant,
      oxygen plant, sf6, sf6 gas]
  - id: component:drain
    zh: 排水口
    en: drain
    description: An opening or channel that carries waste water away.
    aliases: [floor drain, roof drain, storm drain, sewer, sewer line, gutter, rain gutter, trench, gully,
      condensate drain, 地漏, 下水道, 排水沟, 地沟, 雨水管, 天沟]
  - id: component:drain_pan
    zh: 接水盘
    en: drain pan
    description: A tray that catches condensate or drips.
    aliases: [drip tray, drip pan, condensate pan, 接油盘, 积水盘, drain tray, catch pan]
  - id: component:expansion_joint
    zh: 膨胀节
    en: expansion joint
    description: A flexible section that takes up movement in a pipe or duct.
    is_a: component:pipe_fitting
    aliases: [补偿器, 软接, 软接头, 软连接, 伸缩节, bellow, flexible joint, flex connector, compensator, bellows,
      soft connection, exhaust bellows, expansion jt]
  - id: component:orifice
    zh: 节流孔
    en: orifice
    description: A small hole that meters a flow.
    aliases: [阻尼孔, 节流器, 孔板, orifice plate, restrictor]
  - id: component:desiccant
    zh: 干燥剂
    en: desiccant
    description: A material that takes up moisture.
    aliases: [吸附剂, 硅胶, 分子筛, silica gel, silicagel, molecular sieve, mol sieve]
  - id: component:membrane
    zh: 滤膜
    en: filter membrane
    description: A thin sheet that separates in a filter or a cell.
    aliases: [ro membrane, uf membrane, 反渗透膜, 超滤膜, 膜元件, 离子膜, 膜丝]
  - id: component:steam_tracing
    zh: 伴热
    en: heat tracing
    description: Steam or electric heating along a pipe.
    is_a: component:heater
    aliases: [steam tracing, heat trace, trace heating, 伴热带, 伴热管, 伴热线, 电伴热, trace heat, electric tracing]
  - id: component:well
    zh: 水井
    en: water well
    description: A borehole or pit that water is pumped from.
    aliases: [wet well, borehole, 深井, 集水井, borewell]
  - id: component:weir
    zh: 堰板
    en: weir
    description: An edge over which liquid leaves a tank.
    aliases: [weir plate, 溢流堰, 出水堰]
  - id: component:aerator
    zh: 曝气器
    en: aeration diffuser
    description: A device that puts air into wastewater.
    aliases: [surface aerator, air diffuser, disc diffuser, 曝气头, 曝气盘, 曝气机, 曝气管, aerator]
  - id: component:flame_arrester
    zh: 阻火器
    en: flame arrester
    description: A mesh that stops a flame from passing along a pipe.
    aliases: [flame arrestor, flame trap]
  - id: component:blind
    zh: 盲板
    en: blanking plate
    description: A plate that closes a pipe at a flange.
    aliases: [spectacle blind, blind flange, spade blind]
  - id: component:manhole
    zh: 人孔
    en: manhole
    description: An opening by which a person enters a vessel or sewer.
    aliases: [man hole, 人孔门, 检查井]
  - id: component:sight_glass
    zh: 视镜
    en: sight glass
    description: A window through which a level or a flow is seen.
    aliases: [油镜, 油窗, 油位视窗, 油位镜, site glass, sightglass, view glass, flow glass, sight gauge]
  - id: component:scoop_tube
    zh: 勺管
    en: scoop tube
    description: The tube that sets the oil fill, and so the speed, of a fluid coupling.
    part_of: [component:fluid_coupling]
  - id: component:anode
    zh: 牺牲阳极
    en: sacrificial anode
    description: A block of metal that corrodes in place of a hull, tank or pipe.
    aliases: [zinc anode, 锌块]
