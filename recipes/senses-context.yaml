# More examples of the names in kg_builder/linking/senses.yaml, for the word-sense model alone.
# Model-written and model-labelled. Each text is about the first place where its name occurs.
# What follows " @ " is the record's asset type.
线圈:
  component:winding: [线圈烧了 @ 电机, 线圈绝缘低 @ 水泵, 更换线圈 @ 发电机, 线圈接地 电机跳闸, 下层线圈槽口击穿,
    变压器线圈变形, 中频炉线圈漏水 @ 中频炉, 电抗器线圈过热, 励磁机线圈开焊, 振动台线圈断路, 线圈受潮烘干后绝缘恢复,
    磁极线圈匝间短路]
  component:solenoid_coil: [线圈烧 @ 电磁阀, 线圈不得电 @ 接触器, 比例阀不动作 线圈阻值不对, 卸荷阀线圈烧毁,
    开关拒合 查为线圈断线, 电磁铁不吸 线圈开路, 换刀不动作 电磁阀线圈插头脱落, KA3不吸合 线圈坏, 抱闸线圈烧 电机堵转]
接地:
  fault:ground_fault: [6kV母线单相接地, 电机接地 保护动作, 摇绝缘为零 确认接地, 电缆头击穿接地, 信号线磨破接地 报警,
    24V电源接地, 定子接地保护跳闸, 绕组对地击穿接地]
  action:connect: [加装屏蔽并可靠接地, 整改后重新接地, 将屏蔽层两端接地 故障排除, 验电并接地后开工]
  component:earth_wire: [外壳接地未接, 接地虚接, 检查接地良好, 补装接地, 接地断开 外壳带电, 电机接地螺栓松 接地脱开]
接头:
  component:pipe_fitting: [接头漏水, 接头漏油, 接头漏汽, 更换气缸接头, 接头坏了 漏气 @ 气密机, 油站出口接头崩开,
    接头渗漏 紧固, 硫化罐进汽接头断, 接头断 @ 液压站, 快换接头没有插到底 油路不畅, 接头坏, 更换接头, 接头断了]
  component:cable_joint: [接头过热 @ 配电柜, 电机接头烧坏, 变压器低压侧接头发红, 接头虚焊 缺相, 接头绝缘破损 接地,
    定子引线接头开焊, 线路接头氧化]
  none: [皮带的接头撕开 @ 皮带机, 接头开胶 重新硫化, 皮带跑偏 接头不正, 钢轨接头间隙大, 提升带接头螺栓脱落,
    接头起皮 @ 输送机]
不通:
  fault:blocked: [落煤管不通, 取压管不通, 冷却器不通水, 油孔不通 轴瓦烧, 滤网不通, 地漏不通]
  fault:open_circuit: [测量电缆不通, 熔断器不通, 接触器触点不通, 编码器线有一根不通, 绕组不通, 开关不通]
短接:
  action:bypass: [临时短接联锁, 短接该开关后故障消失, 短接后运行正常]
  fault:short_circuit: [两相短接 跳闸, 铜屑把端子短接烧坏, 线皮破损短接 报警]
系统:
  component:unnamed_system: [系统压力低 液压泵异响, 系统漏油, 冷水机组系统缺氟, 系统进空气 水泵不上水, 空压机跳停 系统气压下降,
    系统补水后循环泵正常, 除尘器布袋破 系统阻力大, 皮带机连锁 系统停车, 系统电压波动 电机跳闸, 清洗滤网后系统恢复,
    锅炉给水系统隔离 更换阀门, 系统油温高 冷却器堵, 系统接地 母线电压不平衡, 磨机停 系统倒换风机, 系统不保压 溢流阀卡,
    系统故障, 系统异常 请检查, 注塑机系统无压力]
  component:cnc_system: [加工中心系统死机, 车床开机系统黑屏, 系统参数丢失 机床不能回零, 系统报警 伺服未就绪,
    系统电池电压低 参数丢失, 数控铣床系统不能启动, 重装系统参数后机床正常, 系统无模拟量输出 主轴不转,
    检查系统与驱动器之间的电缆, 系统显示跟随误差过大, 磨床系统不执行程序, 更换系统主板后进给轴正常,
    系统已发出换刀指令 刀架不动, 修改系统的软限位参数, 系统收不到编码器反馈, 系统面板按键失灵 机床无法操作]
光栅:
  component:light_curtain: [冲床光栅报警 不能启动, 光栅被挡住 机器人停机, 安全门和光栅不起作用, 光栅对不上 压机不动作,
    折弯机光栅坏, 光栅失灵 手伸进去不停, 码垛机入口光栅误触发, 光栅坏了, 光栅故障]
  component:position_sensor: [光栅读数头脏 定位不准, 全闭环光栅反馈报警, 加工中心光栅进油 跟随误差大, 光栅无零脉冲 不能回参考点,
    数显表不计数 检查光栅信号, 屏蔽光栅改用电机编码器后正常, 磨床进给轴光栅污染, 光栅正弦信号幅值低 前置放大器报警]
模块:
  component:electronic_module: [模块坏, 更换模块后正常, 模块报警, 模块指示灯不亮, 交换两个模块后故障转移, 充电模块故障,
    模块不工作, 模块烧了, 模块异常 请检查, 温度不显示 模块坏了, 直流屏模块报警, 模块插接不良, 模块的24V端子电压低,
    把模块取出单独通电 输出正常, 模块内一只光耦损坏, 与别的轴互换模块后无变化, 称量模块输出漂移,
    检查模块 扁平电缆插接可靠, 怀疑模块损坏 送修, 测量模块电源正常, 模块上的保险熔断, 模块进水腐蚀, 测量系统模块报警,
    模块电路板有打火痕迹]
  component:power_semiconductor: [变频器炸机 模块击穿, 变频器报过流 测模块短路, 驱动器上电跳闸 模块损坏,
    逆变桥U相模块炸裂, 模块过热 散热器积灰, 更换模块并涂导热硅脂, 快熔烧断 模块已击穿, 伺服驱动器模块烧毁,
    软启动器一相模块击穿, 变流器网侧模块炸, 模块上下桥臂直通, 测模块PN间短路]
  component:io_module: [PLC模块无输出, DCS模块通道坏, 模块输入点不亮, PLC报模块故障, 信号到了模块但PLC读不到,
    更换PLC扩展模块, 远程站模块掉站, 模拟量通道漂移 换模块, 模块输出点烧坏 电磁阀不动作, 分布式IO站模块红灯]
  none: [波纹机模块磨损, 成型机模块错位 产品有飞边, 模块卡住 @ 波纹机, 炉衬陶瓷纤维模块脱落, 网带模块断裂,
    模具的模块裂了, 模块合不严 管子有毛刺, 模块螺丝松 @ 成型机]
失压:
  fault:too_low: [液压站失压, 润滑油泵失压, 管网失压 水泵联启, 蓄能器失压, 气源失压 阀门关闭, 油缸失压下滑,
    系统突然失压 软管爆, 轮胎失压, 平衡缸失压 电流增大, 夹紧油路失压]
  fault:no_power: [母线失压, 电网晃电失压跳闸, 10kV进线失压 备自投动作, 失压脱扣 电机停, PT二次失压, 控制电源失压,
    变电站全站失压, 厂用电失压 断路器跳开]
a/c:
  component:air_conditioner: [a/c not cooling, cab a/c blowing hot, regas a/c, a/c leaking water in office,
    a/c u/s @ excavator, repair a/c, switchroom a/c tripped, a/c compressor noisy, a/c not working at gate 4,
    service a/c and clean filter, no a/c in break room, a/c iced up, check a/c too warm, a/c fan belt broken,
    replace hvac a/c, a/c 12 replace indoor blower motor, roof a/c 3 tripping, remove and replace a/c,
    a/c no 2 gas leak, a/c will not start]
  component:aircraft: [a/c ran rough on takeoff, pilot reports a/c pulls left on taxi, towed a/c to hangar,
    ran a/c no leaks noted, a/c returned to service, a/c would not start mags checked, jacked a/c and changed main tire,
    flew a/c engine ok, ground run a/c good, a/c engine lost rpm in flight, a/c hard to start @ aircraft,
    started a/c and ran engine up]
  no_mention: [230v a/c supply missing, measured 110 volts a/c at coil, charge to a/c 4410,
    no a/c voltage at rectifier input, book hours to a/c no 55, 24v a/c transformer failed,
    a/c and d/c supplies healthy, cost to contractor a/c, 415 v a/c present]
blown:
  fault:blown: [fuse blown, control fuse blown twice, lamp blown, replace blown globe, work light blown,
    blown bulb in stairwell, capacitor blown, igbt blown in drive, diode blown on rectifier, blown element in heater,
    headlights blown, power supply blown, card blown after storm, transformer blown, HT fuse blown on R phase,
    motor blown, coil blown, blown]
  fault:burst: [hose blown, blown hyd hose, replace blown o-ring, head gasket blown, blown seal on cylinder, tyre blown,
    steam line blown, blown hose losing oil, air bag blown, filter bags blown dust at stack, diaphragm blown in pump,
    gland packing blown, flange joint blown, turbo blown, blown pipe under boom, boiler tube blown, engine blown,
    blown fitting spraying oil, valve blown leaking air, radiator hose blown, cylinder blown, pump blown oil everywhere]
blew:
  fault:blown: [fuse blew on start, blew the fuses again, lamp blew, drive blew its igbt, capacitor blew,
    blew a control fuse, thyristor blew]
  fault:burst: [hose blew, blew a hydraulic line, gasket blew, tyre blew, seal blew and lost oil, blew an o-ring,
    pipe blew at elbow]
brush:
  component:brush: [brush worn to limit, brush sparking at commutator, change brush on dc motor, brush stuck in holder,
    slip ring brush chipped, carbon brush gone, brush spring weak, replace brush @ motor, armature scored by brush,
    generator brush dusting, motor brush worn, new brush bedded in, brush worn, alternator brush short]
  none: [sweeper side brush worn, rotating brush clogged with hair, belt cleaning brush bristles worn,
    floor brush not spinning, car wash brush torn, scrubber brush missing, escalator skirt brush loose,
    brush not turning @ vacuum cleaner, door brush strip torn, wire brush wheel worn, hair wrapped round brush,
    weir brush worn on clarifier, vacuum cleaner brush jammed]
cap:
  component:cover: [fuel cap missing, radiator cap leaking, filler cap cracked, replace cap on tank, dust cap fell off,
    cap loose, hub cap missing, oil cap broken, pipe cap leaking, valve cap lost, cap damaged, replace cap,
    inner cap rubbed on shaft, bearing cap melted, end shield cap cracked, grease cap full]
  component:capacitor: [fan motor hums bad cap, cap bulged 35 uf, compressor won't start replaced cap, cap reads 2 mfd,
    dc bus cap leaking electrolyte, dual cap blown on condenser unit, cap shorted on power board,
    single phase motor cap failed, weak cap low microfarads, swollen cap in drive]
choke:
  fault:blocked: [chute choke, line choke cleared by rodding, choke in discharge pipe, crusher choke due to wet coal,
    drain choke, strainer choke, toilet choke, nozzle choke, hopper choke removed, filter choke, pump suction choke,
    screen choke, floor trap choke, mill tripped on choke, sink choke, cooler tubes choke]
  component:reactor: [vfd choke overheating, drive input choke burnt, dc link choke noisy,
    choke winding shorted in inverter, replace choke in capacitor bank, harmonic choke humming,
    rectifier smoothing choke hot, choke terminal burnt in panel, fit choke on motor cable, welder choke failed]
  component:ballast: [tube light choke burnt, replace choke in street light, lamp flickering choke faulty,
    high bay choke failed, choke and starter changed light ok, sodium lamp choke humming,
    light not glowing choke replaced, fitting choke and tube changed, flood light choke and ignitor u/s]
  component:choke_valve: [wellhead choke eroded, choke stuck engine will not start, carburettor choke cable broken,
    production choke trim washed out, petrol engine only runs on choke, choke actuator not stroking on well 4,
    choke passing at manifold, mower choke sticking]
coil:
  component:winding: [coil burnt @ motor, coil earthed @ generator, furnace coil puncture,
    induction coil sparking between turns, transformer coil deformed, magnet coil earthed @ crane,
    coil water leak @ induction furnace, field pole coil shorted, coil to coil short in phase U,
    cut out failed coil and jumpered, coil burnt, coil damaged, f/c coil change,
    first coil from the line lead failed turn to turn, nicked a coil while pulling the rotor, wound a new set of coils,
    pinhole in coil at slot exit, coil sparking due to water, coil cooling water hot @ furnace,
    lifted top coil and rewedged, two coils black at drive end, coil failed to ground in the iron,
    bottom coil loose and dusting, cut the failed coil out of circuit, coil leads crossed when connected,
    inserted coils and varnished, coil insulation brittle]
  component:solenoid_coil: [coil burnt @ solenoid valve, sov coil failed, brake coil burnt on hoist,
    vcb closing failed coil burnt, contactor coil changed, hydraulic valve coil weak]
  component:heat_exchanger: [coil dirty @ air handler, clean coil @ chiller, coil leaking @ air conditioner,
    rtu coil iced, wash coil and change filters, vav reheat coil leaking, fcu coil choked, chiller coil cleaning,
    coil frozen no cooling, hot water coil leak in ceiling, economiser coil leak, superheater coil tube punctured,
    limpet coil cracked on reactor, ahu coil split by frost]
  no_mention: [waiting for coil, coil change delay, bad coil from supplier, coil tail stuck in pinch roll,
    threading new coil, coil fell off car, reject coil edge damage, coil collapsed on mandrel, no coil available,
    unable to load coil, coil 4471 off gauge, strip broke mid coil, telescoped coil removed,
    coil not centred @ rolling mill, steel coil hit guard, feed coil into line, band the coil and weigh it,
    slit coil scratched]
condenser:
  component:condenser: [condenser dirty high head pressure, clean condenser, chiller condenser tubes fouled,
    condenser leaking refrigerant, condenser vacuum low on turbine, brush condenser tubes, a/c condenser blocked,
    condenser leak, replace condenser, condenser water flow low]
  component:capacitor: [ceiling fan slow condenser weak, change condenser 2.5 mfd,
    single phase motor humming condenser burst, pump not starting condenser 36 uf changed, starting condenser bulged,
    fan running slow replace 4 mfd condenser, points and condenser changed on ignition]
core:
  component:core: [core damaged @ motor, core loose, core burnt at slot bottom, core test passed,
    core hot spots after rub, reactor core buzzing, no hot spots in the core, core loss acceptable, arc pitted the core,
    core teeth damaged by rub, core cleaned and tested, burnt out the winding and checked core]
  component:cable: [one core broken in encoder cable, 4 core cable damaged, core snapped in festoon]
  component:heat_exchanger: [core leaking coolant @ truck, evaporator core leaking, rad core holed]
dry:
  fault:lack_of_lubrication: [bearing dry, bearings found dry and noisy, chain dry and squealing, pins dry no grease,
    gearbox dry, coupling dry and worn, bush dry, grease points dry, rope dry needs dressing, slew ring dry, DE brg dry,
    slides dry and scored, dry bearing seized, dry joint squeaks greased it, gears dry, rollers dry, found dry]
  action:dry: [dry the winding in oven, clean and dry terminal box, strip wash and dry stator,
    dry motor and megger again, dry with heat lamps overnight, to dry panel with hot air,
    need to dry insulation before start, open and dry junction box]
  fault:idling: [pump ran dry seal burnt, sump empty pump run dry, tank level low pump was dry,
    seal faces cracked after pump went dry, bore pump operated dry, lost suction and ran dry stator burnt,
    heater fired dry with no water, pump started dry not primed]
  no_mention: [dry cooler fan noisy, dry type transformer humming, dry wall damaged by cart, dry ash line leaking,
    dry riser valve leak, floor is dry now, dry powder extinguisher missing, dry end felt roll bearing,
    dry sprinkler system compressor, winding clean and dry, dry coal store conveyor, area dry no leak found,
    dry gas seal alarm, dry ice cleaning done, weather dry, dry contact input faulty, insulation good and dry,
    dry storage room light out, dry side door stuck, line 3 dry 1 fan motor noisy, silo B dry 2 rotary valve jammed,
    dry 5 felt roll vibrating, unit 1 dry 3 screw conveyor stopped, plant 2 dry 4 blower overload,
    wet 1 and dry 1 mixers no power, hopper dry 6 gate cylinder leak, section 7 dry 2 drive fault]
earthed:
  fault:ground_fault: [coil earthed, motor earthed]
flat:
  fault:flat_tyre: [flat tyre, rear tire flat, trailer has a flat, front left flat, wheel flat nail in it,
    fix flat on cart, pos 3 tyre flat, forklift flat @ forklift, repair flat on truck, tyre going flat slow leak,
    spare is flat, got a flat on haul road]
  fault:discharged: [battery flat, flat batteries no crank, ups battery flat, batteries flat jump started,
    remote battery flat, will not start batt flat, encoder backup battery flat, charger failed and bank went flat,
    plc battery flat lost program, lights left on now flat needs jump start, genset fails to crank cells flat,
    battery is dead flat, emergency light battery flat, radio flat needs charging]
  fault:deformed: [roller worn flat, flat on idler shell, flat on commutator, crane wheel has a flat spot on tread,
    pipe crushed flat, spring gone flat, o-ring flat and hard, slip ring has a flat, hose squashed flat, cam worn flat,
    seal pressed flat, idler seized and worn flat, bearing rollers flat, cable crushed flat, pins worn flat]
  no_mention: [flat bar welded to guard, flat washer missing, flat roof leaking, running flat out,
    flat plate fitted to chute, lay cable flat, trend is flat, flat 4 kitchen tap dripping, flat bed truck hire,
    flat panel display cracked, flat return idler noisy, base checked flat and level, flat screen not working,
    flat face coupling leaking, flat cable damaged]
frozen:
  fault:seized: [bearing frozen, motor frozen will not turn, valve frozen with rust, shaft frozen, roller frozen,
    damper linkage frozen, bolt frozen in housing, pump frozen solid cannot turn by hand, caster frozen,
    actuator frozen]
  fault:icing: [evaporator frozen, coil frozen no airflow, pipe frozen overnight, a/c frozen up with ice,
    water line frozen heat trace off, drain frozen in cold weather, air line frozen thawed it, chiller barrel frozen,
    suction line frozen low refrigerant, hydrant frozen]
  fault:software_fault: [hmi frozen, display frozen rebooted, touch screen frozen, plc frozen power cycled,
    computer frozen, scada frozen restart, controller frozen, camera image frozen, reading frozen on monitor]
gland:
  component:gland_packing: [gland leak, gland leakage @ pump, gland leaking, valve gland leak steam,
    heavy gland leakage, gland tightened leak stopped, replace gland @ pump, gland worn @ valve]
  component:cable_gland: [gland loose @ motor, water got in through gland winding wet,
    gland cracked moisture in terminal box, gland missing on light fitting, cable gland perished,
    rain entered at gland earth fault, resealed gland and dried box, motor gland not tight cable moving]
insulation:
  component:insulation: [insulation low, winding insulation burnt, cable insulation damaged, insulation failed to earth,
    insulation brittle on leads, megger insulation ok, motor insulation weak, insulation cracked in slot,
    wire insulation chafed, insulation damaged, busbar insulation tracked, coil insulation failed]
  component:lagging: [pipe insulation missing, chilled water line insulation wet, duct insulation torn,
    steam line insulation damaged, boiler insulation fallen, replace insulation on suction line,
    tank insulation cladding loose, ceiling insulation hanging, oven door insulation burnt, valve insulation sweating,
    chiller barrel insulation peeling, corrosion under insulation on piping, insulation came off chilled water pipe,
    insulation damaged on steam line near hanger]
key:
  component:shaft_key: [key sheared, key worn @ gearbox, key broken shaft turning free, wheel key loose,
    key damaged in coupling, brake drum key sheared, new key fitted, valve handwheel free key missing, key missing,
    key loose]
  none: [key broken in door, need key for office, key will not turn in lock, copy key for gate, key stuck @ door,
    master key not working, key missing for cabinet, broken key in ignition, function key dead on panel,
    elevator key stuck]
lagging:
  component:lagging: [pipe lagging damaged, steam line lagging missing, exhaust lagging oil soaked,
    refit lagging on valve, boiler lagging wet, duct lagging loose, turbine lagging smoking, tank lagging torn]
  component:pulley_lagging: [pulley lagging worn, belt slipping lagging worn, head drum lagging peeled,
    lagging came off drive pulley, lagging worn @ conveyor, tail pulley lagging torn, replace lagging on snub,
    conveyor lagging lifting, roller lagging damaged]
line:
  component:pipe: [line leaking, water line burst, suction line blocked, oil line cracked, discharge line holed,
    drain line clogged, chemical line leak, line choked, return line chafed leaking oil, replace line,
    gas line corroded, refrigerant line rubbed through, feed line plugged, line broken, sample line blocked,
    supply line leaking under sink, a/c line leaking, chilled water line leak at valve, chemical lines in plant room,
    ash slurry line 2 leaking, caustic line frozen, flushed the line, steam line insulation damaged, duct line dirty,
    hydraulic line 4 leaking, air line damaged, acid line pinhole, dm water line choked, sprinkler line corroded,
    drain line 1 blocked, grease not reaching line crushed]
  component:production_line: [line stopped, line tripped on estop, line 3 down, line will not start, line not jogging,
    whole line stopped for 20 min, restart line after jam, line running slow, line down waiting for fitter,
    pickling line tripped, bottles jam on line 2, cannot run line, bag line stopped, reset and started line]
  component:cable: [phone line dead, overhead line down, power line sparking, 11kv line tripped on earth fault,
    data line no signal, incoming line lost a phase, telephone line noisy, transmission line insulator flashover,
    fibre line cut no comms, line voltage low on ht feeder]
mtr:
  component:motor: [mtr burnt, pump mtr tripping, replace mtr, mtr brg noisy, conv mtr overheating, fan mtr seized,
    rewind mtr, mtr u/s, 15kw mtr earthed, no 2 mtr vibrating, c/o mtr, agitator mtr not starting, 75 kw mtr hot,
    "#3 mtr tripped", megger mtr, 30 hp mtr noisy, P101 mtr tripped, cv12 mtr smoking, hyd mtr leaking,
    pump 2 mtr failed]
  component:gauge: [flow mtr not reading, water mtr reading wrong, calibrate ph mtr, energy mtr display blank,
    hour mtr stopped counting, read gas mtr, volt mtr faulty reading, amp mtr needle stuck, kwh mtr reading taken,
    mass flow mtr drifting]
  no_mention: [replace 12mtr hose, 20 mtr cable laid, belt torn 3 mtr long, 6 mtr pipe changed, leak at 10 mtr level,
    50mtr rope replaced, platform at 8 mtr height, 2 mtr length of chain cut, inserted 15 mtr new belt,
    approx 5 mtr from tail end, 100 mtr wire issued, 1.5 mtr crack in chute, light out at 30mtr floor,
    4 mtr of skirt rubber, hose 2mtr]
o/c:
  fault:open_circuit: [winding o/c, coil o/c no continuity, element reads o/c, thermistor o/c, fuse o/c, rtd gone o/c,
    one phase o/c on meter, sensor wire o/c, resistor o/c, field o/c]
  fault:overcurrent: [tripped on o/c, vfd o/c trip, drive fault o/c on start, breaker o/c relay operated,
    o/c alarm high amps, feeder trips o/c, inverter shows o/c during accel, o/c and e/f trip,
    motor tripping o/c under load]
plug:
  component:connector: [plug broken, plug melted, replace plug, mains cord plug damaged, plug fuse blown,
    no power plug loose, charger plug bent, check lead and plug for damage, outlet plug damp earth leakage, plug loose,
    plug burnt]
  component:pipe_fitting: [plug leaking, oil leak from plug, plug missing oil lost, cleanout plug leaking,
    tube plug blown in cooler, baffle plugs worn, case plug leaking oil, relief plug never removed,
    discharge plug not opening]
  component:spark_plug: [bottom plug fouled on cyl 2, mag drop cleaned plug, plug lead fouled engine rough]
regulator:
  component:pressure_regulator: [air regulator leaking, gas regulator faulty, regulator not holding pressure,
    replace regulator, oxygen regulator gauge broken, water regulator stuck, filter regulator bowl cracked,
    steam regulator hunting, pump regulator sticking, regulator diaphragm split, water leak at regulator,
    level regulator not working in auto, regulator faulty, regulator failed]
  component:voltage_regulator: [alternator regulator failed, not charging regulator faulty,
    generator volts hunting regulator, 5v regulator burnt on board, battery overcharging replace regulator,
    exciter regulator card failed, regulator output 32 volts, genset no voltage regulator blown]
screen:
  component:display: [screen blank, screen frozen, hmi screen cracked, screen flickering,
    operator screen not responding, no picture on screen, replace screen in cab, screen dim backlight gone,
    flight info screen off, error on screen, screen not working, computer screen black, touch not working on screen,
    screen shows alarm, screen dead @ lathe, screen broken, advertising screen off, baggage screen not displaying,
    replace screen, screen faulty, screen not showing anything, screen no display, screen shows wrong hours,
    screen unreadable, screen goes off, screen dead, no power to screen, screen keeps rebooting, screen has lines,
    screen black, screen not lighting up, screen stuck on logo, screen cracked on meter, screen unresponsive]
  component:vibrating_screen: [screen tripped, screen deck blinded, screen exciter bearing hot, screen springs broken,
    coal screen blocked, screen side plate cracked, oversize passing screen holed, screen motor burnt,
    screen choked with wet ore, screen vibrating badly @ vibrating screen, crusher feed screen torn,
    replace panels on screen, screen overloaded stop conveyor, screen mesh torn, sizing screen noisy,
    screen worn @ crusher, screen cross beam cracked, screen chute blocked, screen stopped @ conveyor,
    screen exciter oil black, screen bottom deck mat split, trash screen panels pegged, screen trip,
    screen jammed with coal, screen broken @ crusher]
  component:strainer: [pump screen blocked, clean screen on suction, oil screen full of metal,
    inlet water screen clogged with weed, fuel screen dirty, screen plugged low flow,
    cooling tower basin screen blocked, faucet screen clogged, extruder screen blocked high pressure,
    air inlet screen dirty, hydraulic tank screen collapsed, screen clogged @ pump, drain screen full of debris,
    valve screen scaled, vent screen dirty on roof fan, window screen torn, bird screen blocked on louvre,
    insect screen ripped, clean exhaust fan screens, inlet screen ragged up]
  component:cable_shield: [cable screen not earthed, screen broken on encoder cable, earth the screen at one end,
    signal noise screen disconnected, core shorted to screen, screen earthed both ends ground loop,
    hv cable screen damaged at termination, reterminate screen at gland]
short:
  fault:short_circuit: [short in cable, winding short, panel short fuse blown, motor short,
    wiring short tripped breaker, found short in heater, coil short, short at terminal box, internal short,
    capacitor short, light has a short, thyristor short, electrical short, short]
  fault:too_low: [oil short in gearbox, belt too short, chain short by two links, brushes worn short,
    stroke short of limit, refrigerant short, water short in tank, bags short weight, cut length short, bolt is short,
    coolant short topped up, hose short]
starter:
  component:starter: [starter tripped, motor starter contactor burnt, pump starter not pulling in,
    replace overload in starter, mcc starter faulty, starter coil burnt, fan starter fuse blown,
    starter panel no control supply, conveyor starter tripping, starter contacts welded, starter faulty @ pump,
    reset starter, starter faulty, ahu starter replacement, need to replace the starter in panel,
    borehole starter door handle broken, crusher starter keeps tripping, replace starter, starter failed]
  component:starter_motor: [engine won't crank starter clicks, starter not engaging flywheel, starter u/s @ excavator,
    truck starter failed, genset starter dragging battery ok, starter bendix worn, replace starter and battery,
    starter solenoid stuck no crank, diesel starter burnt, starter failed @ truck, forklift starter grinding,
    starter pinion chewed ring gear, replaced starter and battery on truck, cannot start starter clicks only]
terminal:
  component:terminal: [terminal burnt, loose terminal in panel, motor terminal overheated, battery terminal corroded,
    tighten terminal, terminal 3 loose on contactor, wire off terminal 14, R phase terminal melted,
    no volts at terminal 5 of relay, replace terminal, terminal broken, hot terminal on breaker,
    terminal 2 burnt on motor, cable terminal sparking, moved wire to terminal 7, terminal U1 cracked,
    transformer terminal hot, terminal loose]
  no_mention: [terminal 3 restroom sink leaking, light out at terminal 4 gate 12, terminal 2 baggage belt jammed,
    escalator stopped in terminal 1, terminal B door will not close, roof leak terminal 4 level 2,
    coal terminal conveyor tripped, toilet clogged terminal 3, main terminal elevator down, terminal 4 ahu belt broken,
    north terminal ceiling tile stained, deliver to terminal 2, container terminal crane fault,
    terminal building too warm, terminal 1 arrivals carousel noisy, sign damaged outside terminal,
    terminal 3 chiller alarm, replace carpet in terminal, terminal 5 pump room flooded, terminal A lobby lamps out,
    bus terminal gate stuck, terminal 2 exhaust fan noisy]
track:
  component:track: [track loose, LH track came off, adjust track tension, track slack @ excavator, replace track,
    dozer track worn, track not driving, right track slow to travel, track pin broken, track jumped sprocket,
    track worn]
  component:guide_rail: [door off track, sliding door track bent, curtain track loose, gate track full of dirt,
    crane track worn, trolley jumped track, roller door track damaged, drawer track broken, wagon derailed track spread,
    track dirty @ door, escalator step track worn, window track jammed, carousel track worn]
tube:
  component:pipe: [tube leak, boiler tube burst, condenser tube holed, cooler tube blocked, air tube split,
    pump tube worn, copper tube cracked, tube fouled, intake tube loose, replace tube, tube broken,
    suction tube blocked, pvc tube cracked, superheater tube punctured, vent tube bent, furnace tube hot spot,
    impulse tube removed from switch, heater tube failed, sensing tube not connected, ink tube kinked, guide tube worn]
  component:lamp: [tube not glowing, tube flickering in office, replace fused tube and choke, light tube blown,
    4ft tube out in corridor, led tube not working, change tube and starter in light fitting, uv tube not lit,
    ceiling light tube dim, 40w tube fused]
screw:
  component:screw: [screw loose on cover, guard screw missing, tighten screw on terminal, screw stripped in housing,
    replace screw on door hinge, screw sheared off bracket, adjusting screw seized, handle screw fell out,
    screw broken in end shield, locking screw came loose, screw missing, screw loose, screw broken, replace screw,
    sensor bracket screw loose, rusty screw on nameplate, screw backed out of panel, mounting screw damaged,
    valve cover screw loose, screw stuck in belt, screw jammed in the track, contactor screw overheated]
  component:screw_conveyor: [screw tripped on overload, screw not running, screw jammed with sludge,
    silo discharge via screw blocked, screw motor burnt, screw gearbox leaking oil, screw hanger bearing worn,
    dust screw under baghouse stopped, lime screw choked, screw flights worn, screw shaft broken @ conveyor,
    screenings screw overloaded, hopper screw not turning, screw trough holed, grit screw noisy, screw drive chain off,
    dosing screw will not start, reject screw tripping, screw seized @ feeder, meal screw plugged]
  component:extruder_screw: [screw worn low output @ extruder, screw not recovering @ injection press,
    barrel and screw worn, screw will not turn barrel cold, pull screw and clean burnt resin, extruder 2 screw seized,
    screw slipping at injection, screw snapped cold start @ extruder, screw not going back after shot]
connection:
  component:terminal: [loose connection in panel, connection burnt at contactor, hot connection on breaker,
    motor connection loose, connection corroded on battery, bad connection at sensor, remake connection in junction box,
    cable connection overheated, tighten connection, connection loose, connection broken, earth connection missing,
    busbar connection sparking, star connection melted, heater connection burnt off, connection faulty lamp flickers]
  component:pipe_fitting: [connection leaking, leak at connection, pump suction connection dripping,
    oil leaking from connection on cylinder, sink connection leaking, steam connection blowing, tank connection cracked,
    cooler connection weeping, flanged connection leaking water, air leak at connection to valve,
    hydrant connection damaged, filter connection loose and leaking, gauge connection leaks, nozzle connection blocked,
    hose came off connection, gas connection leak]
ct:
  component:instrument_transformer: [ct burnt in panel, ct secondary open, ammeter reads zero ct faulty,
    breaker ct failed, relay tripped ct wiring loose, 11kv ct oil leak, ct ratio wrong, ct shorted, replace ct,
    metering ct cracked, core balance ct faulty, transformer ct terminal hot]
  component:crane_travel: [crane ct not working, ct brake not holding, ct wheel worn, hoist and ct not moving,
    ct motor tripped @ crane, lt ok ct slow, ct jerking @ crane, ct limit switch failed, eot ct jammed, ct rail broken,
    crane ct overload trip, crane breakdown ct tripped, ct problem @ crane,
    ct coupling bolts sheared]
  component:cooling_tower: [ct fan vibration, ct basin overflowing, ct fills choked, ct make up valve passing,
    ct nozzles blocked, chiller tripped ct water hot, ct fan belt broken, ct sump dirty, ct leaking water,
    ct float stuck, ct spray pump failed, ct 2 fan motor tripped, ct gearbox oil leak on fan]
open:
  fault:open_circuit: [winding open, coil reads open, fuse open, rtd open, heater element open, one phase open at motor,
    thermocouple open, cable core open, contact stays open, field found open on test, resistor open, sensor loop open,
    open on ohms, lamp filament open, solenoid open]
  fault:detached: [belt splice open, weld open on chute, pipe joint open, hose open water everywhere, seam open,
    chain link open, lagging open, clamp open, brazing open, flange open and leaking, coupling open, liner joint open,
    skirt open spilling coal, nut open, belt lacing open]
  fault:left_open: [door open, drain valve open, hatch open all night, bypass valve open, guard open, gate open,
    damper open, cover open dust got in, window open, vent open, lid open, panel door open]
opened:
  fault:detached: [belt splice opened, weld opened, seam opened, pipe opened, hose opened at clamp, chain opened,
    bearing opened, joint opened, flange opened, brazing opened, bolt opened, lagging opened]
  fault:open_circuit: [winding opened, coil opened, fuse opened, element opened, thermistor opened, lead opened,
    rotor circuit opened, contact opened]
  fault:trip: [breaker opened, vcb opened on earth fault, mccb opened under load, incomer opened, relay opened breaker,
    overload opened, feeder breaker opened by itself, recloser opened]
  fault:left_open: [door opened, drain valve opened by mistake, gate opened, hatch opened, guard opened,
    bypass opened, damper opened, cover opened]
dropped:
  fault:too_low: [pressure dropped, flow dropped, voltage dropped, level dropped, speed dropped, current dropped,
    vacuum dropped, output dropped, temperature dropped, insulation resistance dropped, dropped to 2 bar, rpm dropped,
    suction dropped, oil level dropped, tonnage dropped, load dropped]
  fault:detached: [liner dropped into chute, idler dropped, bolt dropped out, guard dropped, plate dropped on belt,
    pin dropped, roller dropped from frame, cover dropped, chain dropped, bearing dropped, tooth dropped in crusher,
    counterweight dropped, door dropped on its hinge, impeller dropped, screen panel dropped, light fitting dropped]
hanging:
  fault:detached: [cable hanging, light hanging from ceiling, guard hanging, skirt rubber hanging, sign hanging,
    cover hanging by one bolt, liner hanging, sensor hanging from its wire, hose hanging, idler hanging, door hanging,
    bracket hanging]
  fault:software_fault: [plc hanging, hmi hanging, computer hanging, scada hanging, display hanging restart it,
    controller hanging, touch screen hanging, software hanging, server hanging, scanner hanging, dcs station hanging]
  fault:blocked: [bunker hanging, coal hanging in chute, hopper hanging, silo hanging no flow, furnace hanging,
    material hanging in bin, wet ore hanging, ash hanging in hopper, feed hanging]
blowing:
  fault:leak: [gland blowing, gasket blowing, flange blowing, seal blowing, hose blowing, trap blowing, joint blowing,
    safety valve blowing, cylinder blowing, exhaust blowing, pipe blowing steam, packing blowing, duct blowing dust]
  fault:blown: [fuse blowing, lamp blowing, bulbs blowing often, control fuse blowing, blowing fuses, blowing globes,
    capacitor blowing, thyristor blowing, heater blowing the fuse, lights blowing]
