# Words that mean another fault than usual where they stand beside one kind of thing.
# A chute that is jammed is blocked, though a jammed roller is seized. The first row that fits is taken.
- of: [component:chute, component:hopper, component:pipe, component:drain, component:filter, component:nozzle,
    component:launder]
  words: [jam, jams, jammed, jamming, jamed, jam up, jammed up, got jam, got jammed, packed up]
  mean: fault:blocked
- of: [component:fuse, component:lamp]
  words: [popped, popping, pops, blown off, blown out, blew out, blow out, blown up, blowing, gone]
  mean: fault:blown
- of: [component:pipe, component:seal, component:tyre, component:diaphragm, component:rupture_disc]
  words: [popped, blow, blows, blowed, blown, blew]
  mean: fault:burst
- of: [component:capacitor]
  words: [popped]
  mean: fault:burst
- of: [component:cover, component:roof, component:door, component:sign, component:lagging]
  words: [blown off, blew off]
  mean: fault:detached
- of: [component:pipe, component:filter, component:tank]
  words: [collapsed, collapse, collapsing, crushed, pinched]
  mean: fault:deformed
- of: [component:belt]
  words: [sway, sways, swaying, not tracking, drift, drifts, drifting, drifted, wanders, shifting, run out]
  mean: fault:mistracking
- of: [component:belt, component:chain]
  words: [sag, sags, sagging, sagged, drooping]
  mean: fault:loose
- of: [component:belt, component:chain]
  words: [jumping, jumps, skipping, skips]
  mean: fault:slipping
- of: [component:chain]
  words: ["off", is off, thrown]
  mean: fault:derailed
- of: [component:valve, component:damper, component:bearing, component:piston, component:cylinder, component:brake,
    component:contactor, component:actuator]
  words: [struck, got struck, getting struck]
  mean: fault:seized
- of: [component:breaker]
  words: [thrown, throwing, popping, pops, dropped, dropping, drops out, dropping out, kicking off, cuts out,
    cutting out]
  mean: fault:trip
- of: [component:battery]
  words: [dead, died, down, drained, draining, empty]
  mean: fault:discharged
- of: [component:power_supply, parameter:voltage]
  words: [cut, cut off, "off", missing, lost, not coming, not available]
  mean: fault:no_power
- of: [component:motor, component:engine, component:compressor, component:pump]
  words: [cut off]
  mean: fault:stops
- of: [component:motor, component:bearing, component:gearbox, component:winding, component:cable, component:pump]
  words: [heating problem, heating issue, heat problem, heat issue, heating abnormally, abnormal heating]
  mean: fault:overheating
- of: [component:pump]
  words: [not lifting, won't lift, no water, no air]
  mean: fault:no_delivery
- of: [component:sensor]
  words: [spiking, spikes, bouncing, glitching, wandering]
  mean: fault:erratic
- of: [component:switch, component:contact, component:contactor]
  words: [not making]
  mean: fault:poor_contact
- of: [component:lubricant]
  words: [leak, leaks, leaking, leakage, leaked, seeping, seepage, weeping, dripping]
  mean: fault:oil_leak
- of: [component:tank]
  words: [full, too full]
  mean: fault:too_high
- of: [parameter:tension]
  words: [low, less, too low]
  mean: fault:loose
- of: [parameter:pressure, parameter:flow, parameter:temperature, parameter:level, parameter:speed]
  words: [down, not coming, not coming up, not increasing, not rising, lost, loss, poor, nil, falling, fall, fell]
  mean: fault:too_low
