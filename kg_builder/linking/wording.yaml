# Words that may trail a component's name without changing what it is.
empty_heads: [总成, 组件, 部件, 部分, 部位, 装置, 本体, 系统, 机构, 表面, 内部, 处, 备件, 边,
  边缘, 面, 端面, 体, 副, 侧,
  assembly, assemblies, assy, unit, units, kit, kits, set, sets, pack, system, systems, mechanism, device, body, bodies,
  surface, face, faces, edge, edges, side, section, area, internals, parts, components, group, grp, gp, assem, assm,
  complete, return, carry, upper, lower, inner, outer, top, bottom, internal, external, north, south, east, west, ds,
  nds, os, standby, spare, water, slurry, coal]

# Heads whose meaning depends on the kind of thing that is named before them. `owner` means that thing itself.
# The head alone means the same where the record names, or its asset is, one of the kinds in `near`.
owned_heads:
  - heads: [drive, drives, drive unit, drive units, 驱动]
    after: [conveyor, feeder, crusher, grinding_mill, mixer, vibrating_screen, thickener, furnace, dryer,
      stacker_reclaimer, bucket_wheel, rake, scraper, roller, conveyor_pulley, belt, chain, track, door]
    means: transmission
  - heads: [card, cards, board, boards, 板]
    after: [controller, drive, relay, amplifier, rectifier, power_semiconductor, network_device, encoder, exciter,
      voltage_regulator, power_supply, memory]
    means: control_board
  - heads: [模块, module, modules]
    after: [controller]
    means: io_module
  - heads: [screw, screws]
    after: [sampler, dust_collector, hopper, separator, boiler, thickener, dryer, water_treatment, furnace]
    means: screw_conveyor
  - heads: [panel, panels, cloth, cloths, mat, mats, wire, wires, net, nets, media, deck, decks, bar, bars, module, modules]
    after: [vibrating_screen]
    means: screen_panel
  - heads: [wheel]
    after: [fan]
    means: fan_blade
  - heads: [gate, gates]
    after: [hopper, chute, loadout, feeder, weir, scale, duct]
    means: slide_gate
  - heads: [element, elements, cartridge, cartridges, bag, bags, sock, socks]
    after: [filter, separator, dust_collector]
    near: [filter, dust_collector]
    means: filter_element
  - heads: [element, elements]
    after: [heater, oven, furnace, sealing_jaw, packaging_machine]
    means: heating_element
  - heads: [blade, blades]
    after: [fan]
    means: fan_blade
  - heads: [blade, blades, tip, tips, rubber, rubbers]
    after: [scraper]
    means: scraper
  - heads: [plug, plugs]
    after: [coupling]
    near: [fluid_coupling, fusible_plug]
    means: fusible_plug
  - heads: [plug, plugs]
    after: [gearbox, tank, pipe, housing, heat_exchanger, cylinder, manifold, drain, bearing_housing]
    means: pipe_fitting
  - heads: [plug, plugs]
    after: [ladle]
    means: refractory
  - heads: [insert, inserts, element, elements, grid, grids, rubber, rubbers, tyre, tire, star, buffer, buffers, membrane]
    after: [coupling]
    near: [coupling]
    means: coupling_element
  - heads: [drum, drums]
    after: [conveyor, belt, tensioner]
    means: conveyor_pulley
  - heads: [drum]
    after: [boiler]
    means: tank
  - heads: [wire, wires]
    after: [hoist, grab]
    means: wire_rope
  - heads: [wire, wires]
    after: [paper_machine]
    means: forming_fabric
  - heads: [spigot, spigots]
    after: [separator, jig]
    near: [separator]
    means: spigot
  - heads: [block, blocks]
    after: [hydraulic_system, valve, lubricator]
    means: manifold
  - heads: [block, blocks, shoe, shoes]
    after: [brake]
    means: brake_lining
  - heads: [block, blocks]
    after: [hoist, crane, wire_rope]
    means: hook
  - heads: [block, blocks]
    after: [bearing]
    means: pillow_block
  - heads: [ring, rings]
    after: [piston, cylinder, seal, valve, flange]
    means: seal
  - heads: [ring, rings]
    after: [pump, impeller]
    means: wear_ring
  - heads: [ring, rings]
    after: [furnace, dryer]
    means: riding_ring
  - heads: [ring, rings]
    after: [crusher]
    means: crusher_hammer
  - heads: [servo, servos]
    after: [hydraulic_system, hydraulic_cylinder, hydraulic_pump, rolling_mill, turbine]
    near: [hydraulic_system, hydraulic_cylinder, rolling_mill, turbine]
    means: control_valve
  - heads: [clamp, clamps]
    after: [wagon_tippler, press, injection_moulder, mould, machine_tool, welder, hydraulic_system, roller, turret]
    near: [wagon_tippler, injection_moulder, hydraulic_system, hydraulic_cylinder]
    means: fixture
  - heads: [coil, coils]
    after: [tank, air_conditioner, chiller, dryer, boiler, heat_exchanger, cooling_tower]
    means: heat_exchanger
  - heads: [core, cores, bundle, bundles, matrix]
    after: [heat_exchanger]
    means: owner
  - heads: [elevator, elevators]
    after: [furnace, grinding_mill, crusher, hopper, dryer, feeder, vibrating_screen, packaging_machine]
    means: bucket_elevator
  - heads: [spindle, spindles]
    after: [valve, slide_gate]
    means: valve_spool
  - heads: [spool, spools]
    after: [pipe, separator, slurry_pump, tank, thickener]
    near: [slurry_pump, separator, thickener]
    means: pipe
  - heads: [joint, joints]
    after: [cable, busbar]
    means: cable_joint
  - heads: [joint, joints, clip, clips]
    after: [belt, conveyor]
    means: belt_splice
  - heads: [joint, joints, cross]
    after: [drive_shaft, universal_joint]
    means: universal_joint
  - heads: [reducer, reducers]
    after: [pipe]
    means: pipe_fitting
  - heads: [tip, tips, bar, bars]
    after: [crusher]
    near: [crusher]
    means: crusher_hammer
  - heads: [tip, tips]
    after: [burner, nozzle, lance]
    means: nozzle
  - heads: [tip, tips]
    after: [contactor, breaker, starter]
    near: [contactor, breaker, starter]
    means: contact
  - heads: [tip, tips, tooth, teeth, lip, lips]
    after: [bucket, bucket_wheel, ripper, excavator]
    means: bucket_tooth
  - heads: [bar, bars, pan, pans]
    after: [conveyor, feeder, chain]
    means: slat
  - heads: [cup, cups]
    after: [bucket_elevator]
    means: bucket
  - heads: [shoe, shoes, tip, tips]
    after: [screw_conveyor, mixer, paddle]
    means: liner
  - heads: [shell, shells]
    after: [bearing]
    means: plain_bearing
  - heads: [shell, shells]
    after: [pump, valve, motor, gearbox, fan, filter]
    means: housing
  - heads: [cell, cells]
    after: [battery, electrolyser, cooling_tower, analyser]
    means: owner
  - heads: [head, heads, tip, element, cell, loop, fork, paddle, palm, pointer, whisker]
    after: [sensor, switch]
    means: owner
  - heads: [flag, flags, target, targets]
    after: [sensor, switch]
    means: striker
  - heads: [head, heads, end]
    after: [pump]
    means: owner
  - heads: [chest, trim, gate, cartridge]
    after: [valve]
    means: owner
  - heads: [lacing]
    after: [conveyor, belt]
    near: [conveyor, belt]
    means: belt_splice
  - heads: [screen, screens]
    after: [controller, drive, operator_panel, sensor]
    means: display
  - heads: [head, heads]
    after: [packaging_machine, filling_machine, printer]
    means: machine_head
  - heads: [board, boards, card, cards]
    after: [actuator, sensor, charger, scale, welder]
    means: control_board
  - heads: [band, bands]
    after: [conveyor, feeder, oven, dryer, magnet, magnetic_separator, scale, packaging_machine, roller]
    means: belt
  - heads: [flag, dog, cam, striker]
    after: [limit_switch]
    means: striker
  - heads: [points]
    after: [switch, contactor]
    means: contact
  - heads: [pin, pins]
    after: [connector, socket]
    means: owner
  - heads: [eye, eyes, clevis]
    after: [cylinder]
    means: owner
  - heads: [element, cartridge, insert]
    after: [pump]
    means: owner
  - heads: [shoe, shoes]
    after: [vehicle]
    near: [brake]
    means: brake_lining
  - heads: [pointer]
    after: [gauge]
    near: [gauge]
    means: gauge
  - heads: [runner, runners]
    after: [conveyor]
    near: [conveyor]
    means: idler
  - heads: [enamel]
    after: [tank]
    near: [tank, manhole]
    means: liner
  - heads: [drawer, bucket, module, truck]
    after: [switchboard]
    means: breaker

# Tags that say what kind of thing they are on: those of instruments, wiring diagrams and a machine's axes.
tags:
  component:sensor: '(?:[ptfl]i?t|[ptfl][ei]|[pl]g|pdi?t|pdi|[awdz]it|[vwz]t|[vw]e)[- ]?\d{3,}[a-z]?'
  component:valve: '[xfplthz]c?v[- ]?\d{3,}[a-z]?'
  component:switch: '(?:(?:[ptflzv]|pd)s[hloc]{0,2}-?\d{3,}[a-z]?|s[abq]\d{1,3})'
  component:controller: '[ptfl]ic[- ]?\d{3,}[a-z]?'
  component:contactor: 'km\d{0,3}'
  component:relay: 'k[at]\d{1,3}'
  component:overload_relay: 'fr\d{1,2}'
  component:breaker: 'qf\d{0,3}'
  component:feed_axis: '(?:[xyzabcuvw]\d?|第[一二三四五六\d]|各|该)轴'
  component:conveyor: 'bc[- ]?\d{1,3}[a-z]?'
  component:inverter: 'acs ?\d{3,4}|atv ?\d{2,3}'
  component:fuse: 'fu\d{1,3}'
  component:solenoid_valve: 'yv\d{1,3}'

# Bare words that also name a compound which ends in them, if nothing else does: "hoist remote".
bare_heads: [remote, control, controls, card, limit, limits, ls, rubber, rubbers, lux, gb, relief, boot, boots,
  disconnect, catch, mesh, sol, break, breaks, contractor, chord, shoot, hammer, hammers, tier, barring, tb, cartridge,
  cartridges, carbon, brass, grate, grates, self, lift, lifts, airlock, scale, coals, laser, lasers, ultrasonic, drag, trap,
  mono, pi, pg, lg, act, splice, skip, jet, jets, centrifugal, alarm, shell, suction, delivery, tapping,
  doctor, detection, booster, flexible, sv]
# Names that end in one of those and are a setting.
settings: '(?:.* )?(?:current|amps?|voltage|power|torque|speed|frequency|temp|temperature|time|alarm|trip|soft|software) limits?'

# Names that some languages join to the word before them: "anolytpump".
glued_heads: ['pumps?', 'motors?', 'valves?', 'bearings?', 'sensors?', 'filters?', 'belts?', 'rolls?', 'rollers?',
  'hoses?', 'cables?', 'cylinders?', switch, gearbox, coupling, chain, shaft, conveyor, compressor]

# Letters that writers of other languages exchange, each with what it is reduced to, in turn.
spelt_by_ear: [[ph, f], ['c(?=[eiy])|z', s], ['[cs]h', '$'], ['ck|c|q', k], [x, ks], [w, v], ['(?<=.)h|e$', ''],
  ['(?<=.)[aeiouy]+', a], ['(.)\1', '\1']]

# Faults that give way to any other named in the same mention: 磨损过大 is wear.
vague: [fault:failed, fault:too_high, fault:too_low, fault:erratic]

# Openings that say only how much or how often, and stay outside a fault's mention.
degrees: [badly, heavily, severely, slightly, very, keeps, keep, 严重, 轻微, 很, 太, 老是, 一直]

# Faults that, before another word, only say how that is: "slow filling" holds no refill.
openings: ["no", slow, poor, bad, low, high, hard, heavy, wrong, weak, less, more, over, under, improper, false, tight,
  excess, excessive, abnormal, big, little, late, short, loose, stop, stops, stopped, lost, fail, failed, uneven, erratic,
  incorrect, insufficient, intermittent, oil, water, dust, metal, brake, earth, ground, contact, lock, plug, thermal]

# Those of them that add nothing to the fault after an item: "abnormal gearbox noise".
stresses: [abnormal, excessive, excess, heavy, big, bad, high]

# Faults that, after an item, may only end the verb before it: "spitting oil out".
particles: [out, "off", up, over, under, open, loose, free, bad, hard, heavy, slow, slowly, wrong]

# What follows one of these in a fault's mention is a remark, and is left out.
remarks: [informed, inform, intimated, reported, told, advised, pls, plz, please, kindly, as per, since, send, sent,
  see, ref, needs, need, awaiting, waiting, for, between, during, while, when, before]

# Between two faults in one mention, these bring in the reason for the first: "tripping with overvoltage".
reasons: [with, "on", by, due to, because of, from, after]

# Beside a duration these tell of downtime and are no fault: "45 mins lost".
delays: [lost, delay, delayed]
duration: '\d[\d.]{0,4} ?(?:m|mins?|minutes?|h|hrs?|hours?)\b'

# Openings that say only that something will not work, for faults that no alias names.
inability: [不能正常, 无法正常, 不能, 无法, 不会, 未能, 没法, 不肯, "won't", wont, will not, "can't", cant, cannot, can not,
  unable to, not able to, failed to, fails to, fail to, failing to, refuses to, refused to,
  aint, "ain't", does not, "doesn't", doesnt, do not,
  "don't", dont, did not, "didn't", didnt, would not, "wouldn't", wouldnt, could not, "couldn't", couldnt, no longer,
  "isn't", isnt, "wasn't", "weren't"]
inability_means: fault:loss_of_function
# These say the same only where an alias does: 未吸合 is 不吸合, but 未预热 is something left undone.
# What follows them did not happen, so it names no fault.
omissions: [没有, 未, 没, "not ", "no ", "never "]

# Openings that mean "no": "without flow" is "no flow".
lacks: [without, absence of, lack of, loss of, lost, losing, want of]

# Words around a bare word that leave it bare: "is off again".
auxiliaries: [is, are, was, were, has, have, been, got, gets, getting, gone, found, become, became, too, very, bit,
  keeps, keep, still, shows, showing, presents, get, went, always, already, completely, totally, running, runs,
  giving, gives, having, making, makes, observed, noticed, seen, being, fully, slightly, badly]
adverbs: [again, already, badly, completely, frequently, often, observed, noticed, found, seen, reported, repeatedly,
  continuously, heavily, slightly, fully, totally, suddenly]

articles: [a, an, the, its, their, some, much]

# Bare words for faults that say nothing inside a longer mention: "out" has failed, but "took out" has not.
only_alone: [chip, stood, stands, complaint, free, venting,
  out, down, up, "off", "no", over, under, above, going, us, open, opened, full, stop,
  standing, lock, contact, ground, brake, braking, code, step, strip, metal, wood, log, water, oil, sand, carbon, blue,
  rock, coating, smooth, sharp, active, reverse, shift, moved, max, used, band, stack, plug, solid, salt, finish, flash,
  gap, thermal, week, big, rise, spinning, release, removed, tracking, heavy, hard, sort, false, different, little,
  zero, interlock, wrong, rain, lack, cold, stone, lifting, lifted, packed, blow, blows, groove, mud, stacked, cycling,
  crying, creeping, rocks, pass, passage, waste, bump, dip, swing, skid, shock, eat, stick, shared, scales, chips,
  washed, pointed, spread, flipped, settled, settling, rotated, tipped, sliding, tapping, floating, steaming, kicking,
  grabbing, grabs, grab, slick, polished, lying, plastered, move, naked, interruption, crimped]

# Forms of a whole mention that tell its fault better than an alias inside it does: 整定过小 is no low value.
telling_forms:
  fault:wrong_setting: '(?:设置|设定|整定|给定|定值|[设调拨改])得?(?:[过太偏]?[高低大小长短]|不正确|[到在]最[大小])|set (?:too|very) [a-z]+'
  fault:burning_smell: '(?=.*(?:smell|odou?r)).*(?:burn|hot|smok|electric).*'
  fault:ground_fault: '(?:[与对碰通]|接了)(?:地|[机外]?壳|铁[芯心]?)(?:短[路接]|相碰|击穿)?'
  fault:phase_loss: '缺[abcuvw]相|(?:[ryb]|one|1) phase (?:is )?(?:not coming|not available|gone|absent|off)'
  fault:material_leak: '(?:dust|coal|ash|ore|powder|material|slurry|pulp|product) (?:is )?(?:com|go)(?:e|es|ing)? out'
  fault:air_leak: '(?:air|steam|gas) (?:is )?(?:coming|(?:comes?|came|goes|going) out)'
  fault:mistracking: '(?:run|go|mov|shift|sway|walk|drift)[a-z]* (?:over )?(?:to|towards?) (?:the )?(?:one side|a side|side|left|right)(?: side)?'
  fault:incomplete_travel: '(?:open|close|turn|lift|clamp|revers)[a-z]* (?:not in place|not in position|halfway|only half|half only)'
  fault:loss_of_function: 'cut(?:ting)? not [a-z]+|drop(?:s|ping)? (?:bag|bottle|carton|case|part|product|sheet|the [a-z]+|[a-z]{2,}[^s]s)'
  fault:inaccurate: '(?:read|show|count)(?:s|ing)? (?:\d+ )?(?:less|more|minus|not same|different)|(?:count|weigh|mark|measure|indicate|give)s? (?:wrong|bad)(?: value)?|(?:read|show)(?:s|ing) (?:stuck|flat|nil|full scale|bad value|way [a-z]+|\d+ ?[a-z%]* (?:low|high))'
  fault:oil_leak: '(?:loss|losses|escape|exit) of oil|(?:chuck|expel|let|spit|throw)[a-z]* oil'
  fault:blocked: '(?:is )?(?:closed|stopped up) (?:by|with) (?:material|product|pulp|dust|dirt|mud|ash|scale|slag|ice|sand|fibre|fiber|deposit)s?'
  fault:spurious_operation: '(?:act|actuat|action|start|clos|open|operat)(?:e?s|ed|ing)? (?:alone|unduly|without (?:any )?(?:reason|cause|command|metal))|self (?:start|clos|open)(?:e|s|es|ed|ing)?'
  fault:detached: '(?:is |c[ao]me )?(?:out|off) (?:of|from) (?:the |its |their )?(?:pulley|sheave|guide|seat|socket|holder|bracket|groove|slot|hook|hinge)s?'
  fault:noise: 'sounds? (?:is )?(?:problem|issue|not good|not normal|high|more)|(?:dry|scratch|loose|cracking|jam|stuck) (?:sound|noise)'
  fault:no_signal: 'no [a-z]+ (?:feedback|indication|signal)|(?:[a-z]+ )?(?:feedback|indication|signal|position) (?:is )?(?:not coming|not came|not received|missing)'
  fault:product_defect: '(?:double|bias) cut|cut(?:s|ting)? (?:uneven|slant|short|long|crooked|angle .+|length .+)'
  fault:slipping: '(?:c[ao]m|go|went|drift|cre[ep])[a-z]* down (?:slowly )?(?:alone|itself|on its own|by itself|with load|under load)|drift(?:s|ing) (?:open|closed|shut)'
  fault:low_insulation: '(?:megger|ir|insulation to (?:ground|earth))(?: value| reading)? (?:is |very )*(?:not ok|not good|not coming|less|down|0|zero|nil)'
  fault:no_power: '(?:no|lost|loss of) (?:[a-z0-9]+ ){1,2}(?:power|voltage|supply)'
  fault:too_low: '(?:no|lost|loss of|loo?sing|loses) (?:[a-z]+ ){1,2}(?:pressure|vacuum)|short on [a-z ]+|not up to (?:the )?(?:setting|set ?point|spec|pressure|temp(?:erature)?)|fall (?:of|in) (?:flow|level|speed)|(?:gas|oil|nitrogen) finish(?:ed)?|(?:length|flame|stroke) short|(?:只有|仅[有为]?|只剩下?|[跌掉]到了?)[约\d额].*'

# Forms of a whole mention that tell its fault where no alias does. The first that fits is taken.
# Chinese says how and then with what result, so 撞扁 and 砸凹 are both deformed.
fault_forms:
  fault:operator_error: '(?:忘|未及时|未按|未先|没先|未确认|未核对|强行|野蛮|违[规章])[一-鿿]+'
  fault:leak: '(?:loss|exit|escape|pass) of (?:emulsion|pulp|slurry|water|steam|gas|fluid|liquid|acid|glycol)|blowing (?:stock|slurry|product|liquor|water).*'
  fault:intermittent: 'work(?:s|ing)? (?:only (?:if|when|sometimes)|one time).*'
  fault:loss_of_function: '(?:[a-z]+ ){0,2}(?:not |non[ -])(?![a-z]+ed\b|only|yet)[a-z]+(?: [a-z]+){0,3}|(?:loss of|loo?sing|loses|lost)(?: [a-z]+){1,2}|no [a-z]{3,}ing|(?:stay|remain)(?:s|ed|ing)? [a-z ]+|不[一-鿿]{2}|[一-鿿]{1,2}不(?:[了上开住][一-鿿]{0,2}|[进下出起回][来去]?)'
  fault:inaccurate: '(?:read|show|weigh|count|indicate?)(?:s|ing) [a-z\d].*|\d+ ?[a-z%]* (?:out|off|under|over)|(?:off|out) by .+|reject(?:s|ing) (?:all|everything|good).*'
  fault:stops: 'stop(?:s|ped)? [a-z]+|[a-z]+ stop'
  fault:entangled: '[a-z]+ wrap'
  fault:foreign_object: 'foreign [a-z ]+|(?:chips?|stones?|rocks?|wood|rags?|weeds?|plastic|metal) (?:in|inside)(?: [a-z ]+)?'
  fault:too_high: 'over [a-z]+ing|(?:[高竟已]?达到?|[升冲涨]到)了?[约\d额].*|高达|冲到'
  fault:noise: '[^不无没未]+[声叫]|(?!no )[a-z ]+ sounds?'
  fault:worn: '磨[一-鿿]{1,4}'
  fault:deformed: '[撞砸压挤顶拉碰摔][扁凹翘宽斜]了?'
  fault:scored: '[扫刮划擦拉][伤花毛]了?'
  fault:contaminated: '(?:积|沾|吸入|吸进|混有|混进)[一-鿿]{1,5}|(?:cover(?:ed)?|coated|caked|full|filled) (?:in|with|by|of) [a-z ]+|(?:salt|sand|mud|dust|oil|slurry|ash) (?:in|inside|on)(?: [a-z ]+)?|[a-z]+ covered|with (?:salt|sand|mud|dust|dirt|coal|ash)(?: [a-z]+)?|(?:tar|slag|compound|glue|ash|solids?) (?:stick|sticking|settled?)'
  fault:spurious_operation: '[a-z ]+ (?:itself|by it self|by self|on its own|by themselves|spontaneously|falsely)|false [a-z ]+'

# Openings that reverse a fault's word, so that 不断 is not taken for 断.
reversals: [不, 无, 没, 没有, 未, not, "no"]

# Kinds that a part handles and does not sit in: an oil cooler is no part of the oil.
never_wholes: [component:lubricant]

# Characters that say where on a whole its part is: the 泵 of 泵前阀 is still a pump.
places: 的前后上下左右内外进出入体头端侧底顶

# Characters after which a one-character name is a word of its own: the 高 of 太高了, not of 高压.
word_endings: " 了,.。;!\n"

# Words that say something of a name's sense only where they stand right beside it. "0" is any number.
fillers: ["0", a, an, and, at, by, for, from, in, is, "no", not, of, "on", the, to, was, with, 了, 的, 不, 有, 后]

# Words across which two others are still neighbours: "battery is flat".
linking_words: [is, are, was, were, has, have, been, gone, found, the, 的, 已, 被]
