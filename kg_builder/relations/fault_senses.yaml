# Words that mean another fault than usual where they are said of one kind of thing.
# A chute that is jammed is blocked, though a jammed roller is seized. The first row that fits is taken.
# `of` lists concepts or a whole type. Each of `words` is a pattern for the whole mention, less a leading "is" or "got".
# With `usually`, a row holds only for words that would otherwise mean that fault.
senses:
  # Passages clog, and moving parts seize.
  - of: [component:chute, component:hopper, component:pipe, component:drain, component:filter, component:nozzle,
      component:launder, component:heat_exchanger, component:separator, component:toilet, component:urinal,
      component:sink, component:air_passage, component:orifice, component:breather, component:spigot,
      component:screen_panel]
    words: ['(?!stuck (?:open|on|down|shut|closed)$).*(?:jam|stuck).*', struck up,
      packed up, hanging, hanging up, hung, hung up, hang, hanged]
    mean: fault:blocked
  - of: [component:chute, component:hopper, component:pipe, component:drain, component:nozzle, component:launder,
      component:orifice, component:spigot]
    words: ['(?:material |heavy )?buil[dt][ -]?up', caked up, coated up, choke, closed up]
    mean: fault:blocked
  - of: [component:filter, component:pipe, component:nozzle, component:drain, component:chute, component:orifice,
      component:heat_exchanger]
    words: ['(?:full|filled) (?:of|with) (?!water|air|oil|condens|holes)[a-z ]+']
    mean: fault:blocked
  - of: [component:vibrating_screen, component:screen_panel, component:filter]
    words: [pegged, blind, matted up]
    mean: fault:blocked
  - of: [component:pipe, component:drain, component:water_supply]
    words: [frozen, froze, frozen up, froze up]
    mean: fault:icing
  - of: [component:roller, component:wheel]
    words: [standing, stand still]
    mean: fault:seized
  - of: [component:valve, component:damper, component:slide_gate, component:cylinder, component:actuator,
      component:brake, component:hoist, component:gauge, component:push_button, component:contactor]
    words: [hanging, 'hanging (?:halfway|half way|open|closed)']
    mean: fault:seized
  - of: [component:filter]
    words: [saturated, loaded]
    mean: fault:blocked
  - of: [component:motor, component:bearing, component:rotor, component:shaft, component:roller, component:wheel,
      component:pulley, component:gearbox, component:gear, component:piston, component:cylinder, component:brake,
      component:actuator, component:sprocket, component:chain, component:coupling, component:contactor]
    words: [block, blocked, blocks, blocking, in block]
    mean: fault:seized
  - of: [component:motor, component:bearing, component:rotor, component:shaft, component:roller, component:wheel,
      component:pulley, component:gearbox, component:gear, component:piston, component:cylinder, component:brake,
      component:actuator, component:sprocket, component:chain, component:coupling, component:contactor, component:valve,
      component:damper, component:door, component:slide_gate, component:flap]
    words: [struck, 'struck (?:in|at) .*', stack, stacked, freeze, freezes, gripped, hangs, hanged, hung, hang up,
      hanging up]
    mean: fault:seized
  - of: [component:controller, component:display, component:software, component:network_device]
    words: [hang, hangs, hung, hang up, hung up, hanging, frozen, froze, froze up, frozen up, locked up, crash, crashed,
      crashing]
    mean: fault:software_fault
  - of: [component:engine, component:diesel_generator, component:vehicle, component:forklift]
    words: [stall, stalls, stalled, stalling, stalled out, stalls out]
    mean: fault:stops

  # What blows, pops or opens.
  - of: [component:pipe, component:pipe_fitting, component:tank, component:heat_exchanger]
    words: ['(?:a )?pin ?-?hole[sd]?', 砂眼, 沙眼]
    mean: fault:leak
  - of: [component:seal, component:valve, component:flange, component:pipe]
    words: [untight, 'fumes(?: coming)?(?: out)?']
    mean: fault:leak
  - of: [component:gearbox, component:gear_motor, component:lubricant, component:cylinder]
    words: ['sweat(?:s|ing)(?: out)?']
    mean: fault:oil_leak
  - of: [component:filter_element, component:expansion_joint]
    words: [blown, blew, blown out]
    mean: fault:burst
  - of: [component:pipe, component:pipe_fitting, component:seal, component:cylinder]
    words: [hissing]
    mean: fault:leak
  - of: [component:cable_gland, component:clamp]
    words: [open, opened]
    mean: fault:loose
  - of: [component:packaging_machine, component:sealing_jaw, component:machine_head]
    words: [not sealing, "won't seal", wont seal]
    mean: fault:loss_of_function
  - of: [component:relief_valve]
    words: ['popping.*', popped, pops, lifting, lifted, lifts]
    mean: fault:spurious_operation
  - of: [component:fusible_plug]
    words: ['blown.*', 'blew.*', gone, fused, popped, burst]
    mean: fault:melted
  - of: [component:shear_pin]
    words: [gone, blown, popped, went]
    mean: fault:broken
  - of: [component:rupture_disc]
    words: [gone, went, responded, operated, activated]
    mean: fault:burst
  - of: [component:pipe, component:pipe_fitting]
    words: [blown off, blew off, blow off]
    mean: fault:detached
  - of: [component:engine, component:turbocharger, component:gearbox, component:pump, component:compressor,
      component:bearing, component:cylinder]
    words: [blown, blew]
    mean: fault:failed
  - of: [component:breaker, component:overload_relay]
    words: [open, opened, out, "off", down, blown, gone off]
    mean: fault:trip
  - of: [component:guard, component:manhole]
    words: [open]
    mean: fault:left_open
  - of: [component:filter_element, component:screen_panel, component:liner, component:plate, component:expansion_joint]
    words: [open, opened, opened up]
    mean: fault:torn
  - of: [component:valve]
    words: ['(?:kept |left )?crack(?:ed)? open']
    mean: fault:left_open
  - of: [component:fuse, component:lamp]
    words: [popped, popping, pops, blown off, blown out, blew out, blow out, blow off, blown up, blowing, gone]
    mean: fault:blown
  - of: [component:fuse]
    words: [burst, bursted, blast, blasted, cut, cut off, fired]
    mean: fault:blown
  - of: [component:pipe, component:seal, component:tyre, component:diaphragm, component:rupture_disc]
    words: [popped, blow, blows, blowed, blown, blew, blown open, blown through, blew through]
    mean: fault:burst
  - of: [component:capacitor]
    words: [popped]
    mean: fault:burst
  - of: [component:cover, component:roof, component:door, component:sign, component:lagging]
    words: [blown off, blew off]
    mean: fault:detached
  - of: [component:weld, component:belt_splice, component:belt, component:chain, component:wire_rope]
    words: ['(?:joint |patch )?open(?:ed|ing)?(?: up| out)?']
    mean: fault:broken
  - of: [component:weld, component:belt_splice]
    words: [separated, separating, separation, came out, came apart, coming apart, came off]
    mean: fault:broken
  - of: [component:pipe, component:pipe_fitting, component:coupling, component:linkage, component:fastener]
    words: [open, opened, disconnect, disconnected, disconnection, removed]
    mean: fault:detached
  - of: [component:pipe, component:pipe_fitting, component:linkage, component:fastener]
    words: [slipped]
    mean: fault:detached
  - of: [component:chain, component:shaft, component:spring, component:cylinder, component:actuator,
      component:wire_rope]
    words: [disconnect, disconnected, not connected]
    mean: fault:detached
  - of: [component:winding, component:heater, component:resistor, component:fuse, component:thermocouple, component:rtd]
    words: [open, opened, one phase open, interrupted]
    mean: fault:open_circuit
  - of: [component:valve, component:damper, component:slide_gate]
    words: [closed, shut, closed condition, valved shut]
    mean: fault:not_in_use
  - of: [component:valve, component:damper, component:door, component:slide_gate]
    words: [open, still open, full open]
    mean: fault:left_open
  - of: [component:pipe, component:filter, component:tank]
    words: [collapsed, collapse, collapsing, crushed, pinched, pressed]
    mean: fault:deformed
  - of: [component:bearing, component:gear, component:gearbox, component:coupling]
    words: [crash, crashed, scattered, dispersed]
    mean: fault:shattered

  # Belts, chains and wheels.
  - of: [component:belt, component:conveyor]
    words: ['sway.*', 'drift.*', not tracking, going out, wanders, shifting, running out, ran out, deviation,
      run out, runs out, running off, runs off, deviate, deviating, side, out of side, crooked running, runs crooked]
    mean: fault:mistracking
  - of: [component:belt, component:chain]
    words: [sag, sags, sagging, sagged, drooping, too long]
    mean: fault:loose
  - of: [component:belt, component:chain]
    words: [jumping, jumps, skipping, skips]
    mean: fault:slipping
  - of: [component:chain]
    words: ["off", out, thrown, slipped, drop, drops, dropping, got down, escaped, escapes, run off, ran off, runs off]
    mean: fault:derailed
  - of: [component:conveyor_belt]
    words: ["off", out]
    mean: fault:mistracking
  - of: [component:belt, component:wire_rope, component:track]
    words: ["off", out, thrown]
    mean: fault:derailed
  - of: [component:wheel, component:trolley, component:crane, component:chain, component:wire_rope, component:track]
    words: [off track, off the track, out of track, out from track, slipped off]
    mean: fault:derailed

  # What sinks, comes off or wears away.
  - of: [component:cylinder, component:boom, component:bucket, component:hoist, component:arm, component:stick,
      component:mast, component:hook, component:brake]
    words: [drops, dropping, drift, drifts, drifting, drifted, creep, falls, sinks]
    mean: fault:slipping
  - of: [component:roller, component:belt, component:fastener, component:liner, component:plate, component:bucket,
      component:cover, component:wheel]
    words: [drop, drops, dropped out, drop out]
    mean: fault:detached
  - of: [component:pipe, component:cable, component:pipe_fitting, component:fastener, component:cover,
      component:linkage, component:liner, component:plate, component:wheel, component:coupling, component:spring,
      component:terminal, component:striker, component:pulley_lagging, component:skirt, component:bucket_tooth,
      component:handle, component:sprocket]
    words: ["off"]
    mean: fault:detached
  - of: [component:fastener, component:hose, component:liner, component:bushing, component:terminal, component:cable,
      component:spring, component:linkage]
    words: [out]
    mean: fault:detached
  - of: [component:liner, component:plate, component:roller, component:lagging, component:refractory,
      component:cable_tray]
    words: [down]
    mean: fault:detached
  - of: [component:fastener, component:bushing, component:bearing, component:coupling, component:gear,
      component:sprocket]
    words: [walking, walked, moving, working]
    mean: fault:loose
  - of: [component:coupling, component:shaft, component:pulley, component:fastener, component:handle,
      component:impeller, component:sprocket, component:gear]
    words: [free, became free, 'turn(?:s|ing) (?:round|freely|idle)']
    mean: fault:loose
  - of: [component:shaft, component:pulley, component:wheel, component:roller, component:coupling, component:commutator]
    words: [run out, running out]
    mean: fault:wobble
  - of: [component:spigot, component:nozzle, component:orifice, component:bushing, component:keyway,
      component:bearing_housing, component:vortex_finder, component:wear_ring]
    words: ['over ?sized?', big, too big, too large, opened out]
    mean: fault:worn
  - of: [component:cable, component:hose, component:pipe, component:wire_rope]
    words: [rubbed, 'rubbed on .*']
    mean: fault:worn
  - of: [component:commutator, component:journal]
    words: [rough]
    mean: fault:scored
  - of: [component:sprocket, component:tooth]
    words: [hooked]
    mean: fault:worn
  - of: [component:seal, component:shaft_key]
    words: [rolled]
    mean: fault:deformed
  - of: [component:wire_rope]
    words: [crossed]
    mean: fault:entangled
  - of: [component:nozzle, component:sensor, component:switch, component:cover]
    words: [covered]
    mean: fault:contaminated
  - of: [component:coupling_element, component:bushing, component:brush, component:brake_lining, component:gear,
      component:belt, component:bearing, component:seal, component:sprocket, component:tyre]
    words: [wasted]
    mean: fault:worn
  - of: [component:spring]
    words: [weak, soft, tired, collapsed, lazy]
    mean: fault:fatigue
  - of: [component:seal, component:rubber_part, component:hose, component:diaphragm, component:coupling_element]
    words: [weak, hard, stiff, soft]
    mean: fault:aged
  - of: [component:roller, component:wheel]
    words: [flat, flats]
    mean: fault:worn
  - of: [component:tyre]
    words: [soft, down]
    mean: fault:flat_tyre
  - of: [component:brush, component:brake_lining, component:liner, component:scraper, component:pulley_lagging,
      component:skirt, component:crusher_hammer, component:tooth, component:bucket_tooth, component:pick,
      component:blade, component:pad, component:tyre, component:seal, component:bushing, component:screen_panel,
      component:impeller, component:wear_ring, component:sprocket, component:coupling_element, component:rubber_part]
    words: [finish, finished, over, used up, spent, exhausted, too short, too thin, end of life, 'down to .*',
      '(?:at|on|below|past) (?:the )?(?:limit|minimum)']
    mean: fault:worn
  - of: [component:brush, component:brake_lining, component:liner, component:scraper, component:pad]
    words: [low, down, very low]
    mean: fault:worn
  - of: [component:brush]
    words: [short]
    mean: fault:worn

  # Electrical parts.
  - of: [component:breaker, component:overload_relay]
    words: [thrown, throws, throwing, popping, pops, drop, drops, dropped, dropping, drop down, dropped down, drops out,
      dropping out, fall, falls, fell, falling, fall down, falling down, fell down, jump, jumps, jumped, jumping,
      jump off, jumped off, kicked, kicking, kicking off, cut off, cut out, cuts out, cutting out, go off, goes off,
      going off, went off, gone off, released, falls out, fall out, fell out, picked up, open by itself,
      opens by itself, not holding, "won't hold", wont hold]
    mean: fault:trip
  - of: [component:switch, component:relay, component:breaker, component:trip_unit]
    words: [acting, acts, actuated, actuating, activated, activating, triggered, triggering, operating, active]
    mean: fault:trip
  - of: [component:breaker, component:overload_relay, component:motor, component:drive, component:pump, component:fan,
      component:compressor, component:conveyor, component:crusher, component:grinding_mill, component:feeder]
    words: ['disarm(?:s|ed|ing)?']
    mean: fault:trip
  - of: [component:switch]
    words: [stays made, made all the time, latched in, stays in, stays pressed]
    mean: fault:seized
  - of: [component:switch, component:sensor]
    words: [chatter, chatters, chattering]
    mean: fault:intermittent
  - of: [component:sensor, component:switch]
    words: [faulting]
    mean: fault:failed
  - of: [component:sensor, component:scale, parameter]
    words: [deviates, deviating, deviated, 'deviates .*']
    mean: fault:inaccurate
  - of: [component:proximity_switch, component:speed_sensor, component:photoelectric_sensor]
    words: ['gap (?:too )?(?:wide|big|large|more|increased)', too far, too far away]
    mean: fault:misaligned
  - of: [component:power_semiconductor, component:rectifier, component:capacitor, component:integrated_circuit]
    words: ['[已被]?击穿了?']
    mean: fault:short_circuit
  - of: [component:terminal]
    words: [pushed back, pushed in, backed out]
    mean: fault:loose
  - of: [component:belt_switch, component:emergency_stop]
    words: [pulled, pressed, pushed, hit, knocked, bumped]
    mean: fault:trip
  - of: [component:switch, component:relay, component:fuse]
    words: [bridged, bridged out, jumped, jumped out, linked out]
    mean: fault:not_in_use
  - of: [component:terminal, component:commutator]
    words: [bridged, bridging]
    mean: fault:short_circuit
  - of: [component:contactor, component:starter]
    words: [not holding, "won't hold", wont hold, not hold]
    mean: fault:no_pull_in
  - of: [component:sensor, component:switch, component:network_device, parameter:signal]
    words: [dropping out, drops out, cutting out, cuts out, dropping off]
    mean: fault:intermittent
  - of: [component:sensor, component:striker, component:limit_switch, component:proximity_switch,
      component:photoelectric_switch]
    words: [knocked, bumped]
    mean: fault:misaligned
  - of: [component:insulation, component:terminal, component:busbar, component:winding]
    words: [tracking]
    mean: fault:flashover
  - of: [component:cable]
    words: [stripped, peeled]
    mean: fault:exposed_conductor
  - of: [component:capacitor]
    words: [weak]
    mean: fault:capacitance_loss
  - of: [component:fuse]
    words: [out, "off", not holding]
    mean: fault:blown
  - of: [component:display]
    words: ["off", dark, black, not coming]
    mean: fault:no_display
  - of: [component:battery]
    words: [dead, died, down, drain, drained, draining, empty, weak, not holding]
    mean: fault:discharged
  - of: [parameter:voltage, parameter:power]
    words: [cut, cut off, "off", gone, missing, absent, lost, not coming, not available, not there, interrupted]
    mean: fault:no_power
  - of: [parameter:current]
    words: [gone, cut, cut off, not available]
    mean: fault:no_power
  - of: [component:power_supply]
    words: ["no", not healthy, cut, cut off, "off", missing, absent, lost, loss, not coming, not available, unavailable,
      not there, interrupted, interruption, go off, goes off, went off, gone off, went out]
    mean: fault:no_power
  - of: [component:switch, component:contact, component:contactor]
    words: [not making, not made, "won't make", wont make, not make]
    mean: fault:poor_contact
  - of: [component:busbar, component:terminal, component:cable, component:commutator, component:brush,
      component:winding, component:contactor, component:contact, component:breaker, component:insulation]
    words: [flashing]
    mean: fault:sparking
  - of: [component:motor, component:winding, component:cable, component:controller, component:contactor,
      component:drive]
    words: [fired]
    mean: fault:burnt
  - of: [component:sensor, parameter]
    words: [bouncing, glitching, wandering, jump, jumps, jumped, dancing]
    mean: fault:erratic
  - of: [component:sensor]
    words: [spiking, spikes]
    mean: fault:erratic
  - of: [parameter:signal]
    words: [noise, noisy]
    mean: fault:interference
  - of: [component:bearing]
    words: [电蚀]
    mean: fault:fluting
  - of: [component:bearing]
    words: [烧结, 粘死]
    mean: fault:seized
  - of: [component:capacitor]
    words: [干涸, dried out, dried up]
    mean: fault:capacitance_loss
  - of: [component:terminal, component:controller, component:integrated_circuit, component:resistor,
      component:capacitor]
    words: [脱焊, 开焊]
    mean: fault:poor_contact
  - of: [component:terminal, component:fastener]
    words: [退出, 退出一半, 缩了回去]
    mean: fault:loose
  - of: [component:contact, component:contactor]
    words: [fused, fused together]
    mean: fault:welded_contacts
  - of: [component:insulation]
    words: ['punctur.*']
    mean: fault:insulation_breakdown
  - of: [component:cable]
    words: [pinched, squeezed, pressed]
    mean: fault:failed
  - of: [component:lamp]
    words: [went out, gone out, goes out, black, not coming, not coming on]
    mean: fault:unlit
  - of: [component:buzzer, component:fire_alarm]
    words: [going off, goes off, went off, ringing, sounding]
    mean: fault:alarm
  - of: [component:sensor, component:switch, component:valve, component:cylinder, component:bearing, component:gearbox,
      component:brake, component:belt, component:chain, component:coupling]
    words: [error, eror]
    mean: fault:failed
  - of: [component:buzzer]
    words: [not blowing, not ringing, silent, mute]
    mean: fault:no_operation
  - of: [component:network_device, component:controller]
    words: [offline, off line]
    mean: fault:communication_loss
  - of: [component:burner, component:boiler, component:furnace, component:oven, component:heater]
    words: ["(?:won't|wont|will not|fails? to|failed to|not) light(?:ing)?(?: up| off)?"]
    mean: fault:no_start

  # Machines and fluids.
  - of: [component:fuel_system, component:hydraulic_system, component:pipe, component:pump]
    words: [air]
    mean: fault:trapped_air
  - of: [component:engine, component:diesel_generator]
    words: ['(?:very )?rough(?:ness)?']
    mean: fault:erratic
  - of: [component:burner]
    words: [out, "off"]
    mean: fault:stops
  - of: [component:heater, component:oven, component:dryer]
    words: [cold]
    mean: fault:no_heating
  - of: [component:air_conditioner, component:chiller]
    words: [warm]
    mean: fault:no_cooling
  - of: [component:seal, component:flange, component:pipe_fitting]
    words: [running, running too much, wet, sweating, passing, throwing, venting]
    mean: fault:leak
  - of: [component:valve]
    words: [not holding, "won't hold", wont hold, not hold]
    mean: fault:internal_leak
  - of: [component:pump, component:cover, component:seal, component:connector, component:bearing]
    words: [not seating, "won't seat", wont seat]
    mean: fault:misassembled
  - of: [component:lubricant, component:coolant, component:fuel, component:refrigerant]
    words: [short, finish, finished, down]
    mean: fault:too_low
  - of: [component:lubricant]
    words: [thrown, thrown out, throwing, out, lost, loss]
    mean: fault:oil_leak
  - of: [component:lubricant]
    words: [black, dark, thick]
    mean: fault:contaminated
  - of: [component:lubricant]
    words: [white]
    mean: fault:emulsified
  - of: [component:lubricant]
    words: [hard, hardened, thin, caked]
    mean: fault:lubricant_degraded
  - of: [component:lubricant]
    words: ["no", missing, not there]
    mean: fault:lack_of_lubrication
  - of: [component:water_supply, component:air_supply, component:gas_supply]
    words: [cut, cut off, "off", lost, loss, not available]
    mean: fault:no_utility
  - of: [component:tank, component:well]
    words: [dry, ran dry, run dry]
    mean: fault:empty
  - of: [component:motor, component:engine, component:compressor, component:pump]
    words: [cut off, die, went dead]
    mean: fault:stops
  - of: [component:pump]
    words: [not lifting, "won't lift", no water, no air]
    mean: fault:no_delivery
  - of: [component:lubricant, component:coolant, component:fuel]
    words: [coming out, come out, comes out, came out, coming, falling, going out, running out, passing, drained out]
    mean: fault:leak
  - of: [component:lubricant, component:coolant, component:fuel, component:air_supply, component:water_supply]
    words: [not coming]
    mean: fault:no_delivery
  - of: [component:lubricant]
    words: [leak, leaks, leaking, leakage, leaked, seeping, seepage, weeping, dripping]
    mean: fault:oil_leak
  - of: [component:tank, component:hopper, parameter:level]
    words: [full, too full]
    mean: fault:too_high

  # Short Chinese words.
  - of: [component:pipe, component:filter, component:chute, component:nozzle, component:valve, component:drain,
      component:heat_exchanger]
    words: [不通]
    mean: fault:blocked
  - of: [component:filter, component:chute]
    words: [满, 满了]
    mean: fault:blocked
  - of: [component:shaft_key, component:keyway]
    words: [滚, 滚了, 滚键]
    mean: fault:worn
  - of: [component:brush, component:brake_lining]
    words: [到头, 到头了, 到限]
    mean: fault:worn
  - of: [component:belt]
    words: [跑, 跑了]
    mean: fault:mistracking
  - of: [component:belt_splice]
    words: [拉开, 开, 开了]
    mean: fault:broken
  - of: [component:chain]
    words: [落, 落了]
    mean: fault:derailed
  - of: [component:textile_machine, component:packaging_machine, component:spinning_frame]
    words: ['老?断线']
    mean: fault:sheet_break
  - of: [parameter:signal]
    words: [不来, 没有]
    mean: fault:no_signal
  - of: [component:sensor, parameter:signal]
    words: [不变]
    mean: fault:inaccurate
  - of: [parameter:flow]
    words: [没有]
    mean: fault:no_delivery

  # Readings and settings.
  - of: [parameter:setting]
    words: [wrong, incorrect, not correct, 不符, 不对, 不正确, 不一致, 不匹配, 不合适, 不当, 不准, 动过,
      '(?:[仍还也却竟均]?[为是在]|设[为在成]|置于|处于|指在|变成|被拨到).+']
    mean: fault:wrong_setting
  - of: [parameter:setting]
    words: [lost, 丢失]
    mean: fault:software_fault
  - of: [parameter:signal, parameter:current, parameter:voltage, parameter:pressure, parameter:temperature,
      parameter:speed, parameter:flow]
    words: [跳动, 自己跳动]
    mean: fault:erratic
  - of: [parameter:tension]
    words: [low, less, too low]
    mean: fault:loose
  - of: [parameter:alignment]
    words: [out, "off", wrong, bad, poor, disturbed, problem, issue, not ok, not good, not proper, not correct,
      improper]
    mean: fault:misaligned
  - of: [parameter:insulation_resistance]
    words: [bad, not ok, not good, fail, failed, weak, not coming]
    mean: fault:too_low
  - of: [component:insulation]
    words: [weak, down]
    mean: fault:low_insulation
  - of: [component:sensor, component:scale, parameter]
    words: ['mis-?match(?:ed)?(?: .*)?', difference, not same, not changing, no change, not varying, not coming to zero]
    mean: fault:inaccurate
  - of: [parameter:signal, parameter:weight, parameter:level, parameter:temperature, parameter:pressure, parameter:flow]
    words: ['(?:stuck|frozen|freeze|hang|hanged|hung)(?: up| at .*)?', not moving]
    mean: fault:inaccurate
  - of: [component:scale, parameter:weight, parameter:position]
    words: ['(?:way |miles |well )?out']
    mean: fault:inaccurate
  - of: [parameter:signal]
    words: [full, empty, flat, full scale]
    mean: fault:inaccurate
  - of: [parameter:flow]
    words: ["no"]
    mean: fault:no_delivery
  - of: [parameter:signal]
    words: ["no"]
    mean: fault:no_signal
  - of: [parameter:voltage, parameter:power]
    words: ["no"]
    mean: fault:no_power
  - of: [parameter:pressure, parameter:level]
    words: ["no", gone, not holding]
    mean: fault:too_low
  - of: [parameter]
    words: [heavy, large, maxed, shooting, shoots up, 'not (?:reduc|decreas|dropp?|fall)(?:e|ing)?']
    mean: fault:too_high
  - of: [parameter]
    words: ['(?:reach|near|approach|touch|cross)(?:es|ed|ing)? (?:the )?(?:alarm|trip)(?: level| limit| value)?']
    mean: fault:too_high
  - of: [parameter]
    words: [short, small, dip, dipped, dipping, dips]
    mean: fault:too_low
  - of: [parameter:signal, parameter:weight]
    words: [wrong, not proper, not correct, different, difference, false]
    mean: fault:inaccurate
  - of: [parameter:signal]
    words: [not coming, not available, missing, lost, loss, absent, gone, 丢失]
    mean: fault:no_signal
  - of: [parameter:pressure, parameter:flow, parameter:temperature, parameter:level, parameter:speed, parameter:voltage,
      parameter:resistance, parameter:frequency, parameter:power, parameter:current]
    words: [down, not coming, not increasing, not increase, not rising, not building, not build, lost, loss, poor, nil,
      weak, under, falling, fall, falls, fell, falling off, fall down, falling down, fell down, drop down, dropped,
      dropped down, came down, come down, "(?:can ?not|can't) (?:up|increase|build up|reach)"]
    mean: fault:too_low
  - of: [parameter]
    words: ['[^降下落]*(?:[升上提起抬]|\b(?:up|ris|rais|lift)).*']
    usually: fault:no_travel
    mean: fault:too_low
  - of: [parameter]
    words: ['.*(?:[降下落]|\b(?:down|lower)).*']
    usually: fault:no_travel
    mean: fault:too_high
