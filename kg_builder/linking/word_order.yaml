# How to find the item in an English name that does not end in it. Kinds are component concepts.

# A part named before one of its wholes is still the part: "motor conveyor" is a motor, though "motor fan" is a fan.
part_first:
  - parts: [bearing, bearing_housing, bolt, shear_pin, seal, coupling, coupling_element, shaft, bushing, motor, gearbox, brake,
      brake_lining, sensor, switch, lamp, cover, hose, v_belt, sprocket, pulley, idler, spring, inverter, contactor,
      breaker, cylinder, valve, display, plc, power_cable, signal_cable, liner, scraper, skirt, wire_rope, pinion, nozzle,
      rotary_joint, rotor, screen_panel, impeller, pipe]
    before: [machine, bucket_wheel, crane_travel, slew_system, cooling_tower, trolley, spreader, boom, chute, hopper,
      diverter, slide_gate, damper, grab, counterweight, cable_reel, fire_system, burner, separator, aerator,
      lance, glue_unit]
  - parts: [bearing, bearing_housing, bolt, seal, coupling, shaft, v_belt, pulley, sprocket, bushing, sensor, terminal,
      power_cable, signal_cable, contactor, capacitor, cover]
    before: [motor, pump, fan, compressor, gearbox, generator]
  - parts: [bearing, bearing_housing, bolt, shaft, bushing, oil_seal, coupling, pulley_lagging, shaft_key, scraper]
    before: [pulley, roller, wheel, tensioner, sprocket, rotor, impeller, exciter, screen_exciter, air_cannon,
      transmission]
  - parts: [bearing, seal, bolt, shaft_key, coupling]
    before: [shaft, universal_joint]
  - parts: [oil_seal]
    before: [bearing, bearing_housing]
  - parts: [bolt]
    before: [bracket, base, frame, flange, cover, skirt, guide_rail, plate, bearing, brake, cylinder, valve, pipe, tank,
      pipe_fitting, slat, crusher_hammer, screen_panel, blade, track, track_shoe, terminal, manhole, door, belt, handrail]
  - parts: [bolt, pin, shaft_key]
    before: [coupling, liner, scraper, bucket, hinge, cylinder, stick, linkage, chain]
  - parts: [seal]
    before: [cylinder, piston, door, valve, filter, flange, manhole, heat_exchanger, pipe_fitting, cylinder_head,
      exhaust_system]
  - parts: [gasket, o_ring]
    before: [cover, pipe]
  - parts: [impeller]
    before: [pump, fan]
  - parts: [motor, gearbox]
    before: [compressor, pump, blower, exhaust_fan, tensioner, hydraulic_system, conveyor_pulley, conveyor_belt, scraper,
      door, rake, roller]
  - parts: [motor]
    before: [tank]
  - parts: [motor, gearbox, cylinder, encoder, photoelectric_sensor, proximity_switch]
    before: [blade, gripper, mould, paddle]
  - parts: [heater]
    before: [packaging_machine, extruder, injection_moulder, gripper, sealing_jaw, mould, barrel, glue_unit]
  - parts: [belt, chain]
    before: [packaging_machine, printer, filling_machine]
  - parts: [inverter, soft_starter]
    before: [pump, blower, exhaust_fan, compressor]
  - parts: [contactor, breaker, fuse]
    before: [heater, lamp, brake, transformer, controller, control_cabinet, switchboard, power_supply]
  - parts: [sensor, switch]
    before: [tank, door, belt, chain, cylinder, brake, pulley, tensioner, cab, compressor, pump, lubricant, fuel,
      coolant]
  - parts: [temperature_sensor, vibration_sensor]
    before: [bearing, winding]
  - parts: [cable, connector]
    before: [sensor, motor, pump, emergency_stop, limit_switch, proximity_switch, solenoid_valve, conveyor, crane, boom,
      trolley, crusher, stacker_reclaimer, ship_loader, spreader, generator, lamp, heater, camera, magnet, starter,
      power_supply, network_device]
  - parts: [winding]
    before: [motor, contactor, brake, solenoid_valve, breaker, transformer, generator]
  - parts: [slip_ring, brush_holder, rotor]
    before: [generator, cable_reel]
  - parts: [pipe, pump, cylinder, valve, filter, seal, oil, cooler, tank]
    before: [hydraulic_system]
  - parts: [pipe, valve]
    before: [pump, compressor, tank, heat_exchanger, cooling_tower, boiler, dust_collector, fire_system, nozzle, drain]
  - parts: [hose]
    before: [cylinder, brake, steering]
  - parts: [hose, oil, filter]
    before: [compressor, gearbox, engine]
  - parts: [pipe, valve, filter, heater, cooler, pipe_fitting]
    before: [oil, fuel, coolant]
  - parts: [pipe]
    before: [grease]
  - parts: [pump, engine, generator, tank]
    before: [fuel, coolant]
  - parts: [pump]
    before: [drain, cooling_tower, boiler, chiller, thickener, dust_collector, fire_system]
  - parts: [filter, fan, compressor]
    before: [air_conditioner, chiller]
  - parts: [fan]
    before: [control_cabinet, transformer, radiator, condenser, dust_collector, cooling_tower, exhaust_system,
      boiler, furnace, oven, evaporator, hopper]
  - parts: [cylinder]
    before: [door, bucket, stick, arm, steering, tensioner, ejector]
  - parts: [cover]
    before: [coupling, pulley, belt, chain, manhole]
  - parts: [lamp]
    before: [walkway, stairs, toilet, cab, gauge, frame, control_cabinet]
  - parts: [display, seat, wiper, joystick, air_conditioner]
    before: [cab]
  - parts: [sprocket, pulley, shaft, gearbox, coupling]
    before: [drive]
  - parts: [power_supply, battery]
    before: [plc]
  - parts: [belt, chain]
    before: [bucket_elevator, magnetic_separator, alternator]
  - parts: [strainer]
    before: [pump]
  - parts: [voltage_regulator]
    before: [generator]
  - parts: [damper, burner, expansion_joint]
    before: [furnace, dust_collector, grinding_mill, boiler]
  - parts: [cylinder]
    before: [chuck]
  - parts: [bearing]
    before: [trunnion]
  - parts: [wheel]
    before: [trolley]
  - parts: [wire_rope]
    before: [tensioner]
# Kinds for which that does not hold: a "screw feeder" is a feeder, and a "bearing oil pump" a pump.
never_part_first: [screw, nut, welder, haul_off, clamp, oil_pump, lube_pump, cooling_fan, oil_tank, bending_machine,
  test_rig, leak_tester, machine_tool, robot]
# Nor does it in names of these forms, which say what a machine handles, how it is built or what it is for.
in_order:
  - '^(?:case|cap|lid|clip|strap|label|washer|rope|ram|spindle|hood|canopy|cord|enclosure|brush|duct|instrument|tacho|axle|bypass valve|windbox) '
  - '\b(?:seal|sealing|gland) (?:air|water|oil|steam|gas|tank|pot) \w'
  - ' (?:cooling|driven|ventilation|flush|wash) (?:pump|fan|blower)'
  - '\b(?:line|header|riser) (?!drain|suction|discharge|inlet|outlet)'
  - '^(?:pipe|tube|tubing|hose) (?:conveyor|mill|extruder|cutter|saw|press|filler|furnace|machine|[a-z]+ing )'
  - '^(?:motor|gearbox) roll'
  - ' (?:room|inspection|access) door'
  - '\b(?:twin|double|single|vertical|horizontal) shaft '
  - '^(?:packing|sealing|gland) (?!packing|rope|pump|valve)'

# What follows one of these is where the item is: "motor of conveyor 3".
prepositions: [of, "on", at, for, near, under, behind, inside, between, from, to]

# Patterns after a name that hold a word for another item, and say only where or how many.
asides:
  - &side '(?:motor|pump|gear ?box|fan|impeller|coupling|turbine|generator|engine|brake) side'
  - '(?:motor|fan|coupling) end$'
  - '\d+ ?(?:pcs|nos|ea|sets?|units?)'
  - 'axis \w$'
side: *side

# Kinds that are named for a fault or a parameter, which may follow them: "switch belt drift", "idler impact".
named_for_faults: [sensor, switch, relay, indicator_lamp, idler, vibrating_screen]

# What a tagger may take into an item's name, though it is no part of it.
edges:
  stamp: '(?:[a-d]|day|night) (?:shift|turn|crew)|(?:shift|crew|team) [a-d]'
  # A first word of one of these forms is a mention of its own, if the vocabulary has it as that type: "cut belt".
  openings:
    fault: '[a-z]{3,}ed|cut|bent|worn|torn|burnt|blown|broken|stuck|faulty|noisy|leaky|(?:leak|rubb|stick|overheat|miss)ing'
    action: '(?:re[a-z]+|chang|clean|clear|check|track|tighten|adjust|inspect|greas|swapp|fitt|install|unblock)ed|bled'
  denial: "(?:not|won'?t|doesn'?t) [a-z]"
  # Faults that also say what kind of item it is, or name a part of it: "perforated plate", "drain hole".
  parts_of_names: [activated, actuated, heated, submerged, flooded, perforated, grooved, corrugated, twisted, coated,
    packed, enclosed, shorted, earthed, grounded, reinforced, recessed, restricted, reduced, reversed, retained,
    regulated, crushed, chilled, elevated, extended, expanded, saturated, unbalanced, hole, holes, slit, earth,
    shutoff, shutdown, cutout, cut-out, lockout, offset, surge, bow, drop, fall, blank, blast, impact, breakout, arc,
    drip, weep, snake, shot, rub, slip, overspeed, underspeed, dry, blocks, foam, bellmouth, runout, overflow,
    oversize, undersize, lagging, wrapping, scaling, sanding, grinding, bending, flashing, ringing]
  # Words that are faults only beside these kinds: a "belt break" is no brake, but a "hoist break" is.
  faults_before:
    heating: [bearing, gearbox, brake, coupling]
  faults_after:
    break: &passive [belt, chain, shaft, pipe, cable, wire_rope, fastener, coupling, spring, linkage, bracket]
    disconnect: *passive
    choke: &passage [pipe, chute, hopper, filter, nozzle, heat_exchanger, drain, pump, separator, launder]
    block: *passage
    alarm: [motor, pump, fan, compressor, drive, machine, bearing, gearbox, tank]

# Concepts with hardly a part that the vocabulary lacks, so an unknown word after them only says which one.
plain_parts: [sensor, switch, limit_switch, proximity_switch, lamp, fuse, breaker, inverter]
# Kinds of which that is true if the word is not English, and so probably a make or a place.
branded_parts: [motor, pump, valve, fan, compressor, gearbox, generator, cylinder, brake, belt, chain, shaft, pipe,
  cable, drive, controller, terminal, bearing, fastener, seal, sensor, switch, lamp, contactor, breaker, capacitor,
  filter, coupling, display, heater, lubricant, power_supply]

# Words that say which item is meant and are never a part of it. They are not taken for typos.
qualifiers:
  place: [inlet, outlet, suction, discharge, infeed, outfeed, input, output, incoming, outgoing, entry, exit, inboard,
    outboard, inside, outside, middle, mid, centre, center, back, tail, up, down, sea, land, seaside, landside,
    waterside, upstream, downstream, zone, bay, level, stage, phase, tunnel, yard, jetty, wharf,
    port, berth, workshop, office, warehouse, stockpile, fix, fixed, free, return, carry, carrying, underground, site,
    point, gallery]
  rank: [main, aux, auxiliary, primary, secondary, tertiary, first, second, third, both, all, each, new, old, existing,
    used, emergency, duty, standby, backup, common, local, big, small, large, long, short, high, low, "no", number, nos,
    type, model, size, class, inch, mm, meter, micron, way, pole, ton, kw, hp, kv, volt, amp, hs, ht, lt, hv, lv, mv, ac, dc]
  duty: [feed, feeding, transfer, dosing, booster, circulation, circulating, recirculation, cooling, heating, sealing,
    washing, wash, flushing, flush, spray, spraying, dewatering, drainage, jockey, fire, safety, bypass, isolation,
    blowdown, purge, aeration, backwash, loading, unloading, filling, mixing, cutting, lifting, hoisting, luffing,
    luff, slewing, travel, travelling, traveling, tilt, tilting, swinging, driven, driving, start, starting, stop,
    open, close, opening, closing, "off", forward, reverse, warning, indication, inspection, service, charging, signal,
    grounding, earthing, reject, product, process, sampling, incline, inclined, star, delta, lubrication, greasing,
    extraction, injection, makeup, reclaim, stacking, conveying, switching, sway, drift, welding, pulse]
  build: [manual, auto, automatic, electric, electrical, mechanical, pneumatic, magnetic, digital, analog, analogue,
    induced, forced, planetary, ceramic, central, angle, centrifugal, axial, radial, vertical, horizontal, rotary, submersible, vibrating, vibro, flexible, portable, mobile,
    telescopic, single, double, heavy, steel, stainless, ss, ms, gi, copper, bronze, aluminium, aluminum, plastic, pvc, hdpe,
    pu, ptfe, teflon, nylon, viton, red, green, blue, yellow, black, white]
  medium: [air, water, steam, gas, vacuum, condensate, slurry, sludge, sewage, effluent, waste, wastewater, brine, acid,
    caustic, chemical, chlorine, ammonia, nitrogen, oxygen, polymer, lime, limestone, gypsum, clinker, cement, coal, ash,
    coke, ore, slag, sand, dust, tailings, concentrate, pulp, stock, liquor, milk, juice, syrup, sugar, flour, bagasse,
    fume, fumes, emulsion, alum, glycol, underflow, overflow, combustion, film,
    gravel, mud, clay, billet, calcine, mortar, resin, solvent, ethanol, methanol, sulphur, urea, molasses,
    bottle, carton, raw, hot, cold, chilled, clean, fresh, soft, treated, potable, demin, dm, cw, chw, cip, fly]
  make: [abb, siemens, weg, teco, toshiba, baldor, sew, nord, flender, bonfiglioli, sumitomo, falk, hansen, skf, fag, nsk,
    ntn, timken, koyo, danfoss, schneider, yaskawa, fuji, mitsubishi, omron, keyence, ifm, sick, festo, smc, parker,
    rexroth, vickers, eaton, grundfos, ksb, ebara, wilo, sulzer, flowserve, kirloskar, atlas, copco, kaeser, ingersoll,
    rand, cummins, perkins, caterpillar, komatsu, volvo, hitachi, metso, sandvik, krones, yokogawa, rosemount, honeywell]
