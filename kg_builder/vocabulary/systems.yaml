# The systems of a machine, and the components that belong to each. Names leave out "component:", and each
# stands for all its kinds, unless a kind is listed itself. The nearest name that decides is taken.
#
#   parts     belong to the system, wherever they sit
#   fallback  belong to it unless a whole that is named decides otherwise: the pump on an engine is the engine's
#   shared    belong to it when they sit within the system, or within something that it `serves`, or on one of
#             its `machines`
hydraulic_system:
  parts: [hydraulic_pump, hydraulic_cylinder, hydraulic_motor, hydraulic_hose, hydraulic_filter, hydraulic_tank,
    hydraulic_oil]
  fallback: [cylinder, piston_rod, accumulator, directional_valve, rotary_joint]
  shared: [pump, motor, cylinder, valve, hose, oil_pipe, pipe_fitting, manifold, o_ring, rotary_joint]
  serves: [attachment, boom, stick, bucket, bucket_linkage, mast, ripper, slew_system, track, final_drive, steering]
  machines: [excavator, loader, forklift]
air_supply:
  parts: [pneumatic_cylinder, air_motor, air_receiver]
  fallback: [air_pipe, pneumatic_valve]
lubricator:
  parts: [lube_pump, grease_line, grease_nipple]
  fallback: [lubricant, oil_pump, oil_pipe, oil_filter, oil_tank]
  shared: [pump, valve, hose, injector]
cooling_system:
  parts: [radiator, coolant, coolant_hose, cooling_tower]
  fallback: [cooler, heat_exchanger, cooling_fan, water_jacket]
engine:
  parts: [turbocharger, starter_motor, spark_plug, magneto, engine_oil, engine_controller, fuel_system]
  fallback: [injector, fuel_pump, fuel_filter, fuel_line, fuel_tank, fuel, exhaust_system, intake, throttle,
    crankshaft, camshaft, cylinder_head]
  shared: [cylinder]
transmission:
  parts: [gearbox, final_drive, torque_converter, gear_oil, backstop]
  fallback: [coupling, clutch, gear, belt, chain, pulley, tensioner, drive_shaft, flywheel, lead_screw, sprocket]
undercarriage:
  parts: [track, track_roller, track_idler, track_adjuster, track_frame]
  fallback: [carrier_roller, tyre, wheel, suspension, steering, crane_travel]
  shared: [idler, sprocket, roller, chain]
  machines: [excavator, loader]
slew_system:
  parts: [slew_drive, slewing_bearing]
attachment:
  parts: [boom, stick, bucket, bucket_tooth, bucket_linkage, ripper, mast, breaker_hammer, drill_string]
brake:
  parts: [brake_lining, brake_disc, brake_caliper]
frame:
  fallback: [base, bracket, handrail, walkway, stairs, guard, weld, leg, hitch]
cab:
  parts: [wiper]
  fallback: [seat, mirror, joystick]
circuit:
  parts: [drive, starter, contactor, breaker, fuse, isolator, transformer, battery, charger, alternator, power_supply,
    switchboard, busbar, conductor_rail, cable_reel, wiring_harness, lamp, substation, earth_electrode]
  fallback: [cable, terminal, capacitor, resistor, reactor, rectifier, power_semiconductor, contact, control_cabinet,
    cable_tray, cable_gland, surge_protector, voltage_regulator, fuse_holder, electromagnet, buzzer]
controller:
  parts: [sensor, switch, display, operator_panel, network_device, software, camera, scale]
  fallback: [electronic_module, integrated_circuit, memory, amplifier, potentiometer, signal_cable, signal_isolator,
    actuator, recorder]
motor:
  parts: [centrifugal_switch]
  fallback: [stator, rotor, commutator, brush, brush_holder, terminal_box, end_shield]
generator: {}
air_conditioner:
  parts: [chiller, refrigerant, evaporator, refrigeration_compressor]
  fallback: [duct, damper, condenser]
conveyor:
  parts: [conveyor_belt, conveyor_chain, conveyor_pulley, belt_splice, pulley_lagging, feeder]
  fallback: [idler, scraper, chute, hopper, slide_gate]
  shared: [belt, roller, pulley, tensioner, carrier_roller]
hoist:
  fallback: [wire_rope, hook, spreader, fairlead, rigging]
fire_system:
  parts: [fire_alarm]
building:
  parts: [toilet, urinal, sink, shower, drinking_fountain, pavement, sign, bollard, furniture]
  fallback: [drain, door_closer, fence]
# These are systems by themselves, and mere parts within another: `minor` makes their own name a fallback.
pump:
  minor: true
  fallback: [mechanical_seal, water_pump]
fan:
  minor: true
compressor:
  minor: true
heater:
  minor: true
pipe:
  minor: true
  fallback: [valve, pipe_fitting, flange, nozzle, strainer, tank, water_supply, gas_supply]
