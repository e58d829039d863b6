# Names that mean different things by their context, with the concepts that each can mean.
# `none` allows that it means none of them. recipes/senses.yaml holds examples of each.
线圈: [component:winding, component:solenoid_coil]
接地: [fault:ground_fault, action:connect, component:earth_wire]
接头: [component:pipe_fitting, component:cable_joint, none]
不通: [fault:blocked, fault:open_circuit]
短接: [action:bypass, fault:short_circuit]
coil: [component:winding, component:solenoid_coil, component:heat_exchanger, none]
gland: [component:gland_packing, component:cable_gland]
plug: [component:connector, component:pipe_fitting, component:spark_plug]
core: [component:core, component:cable, component:heat_exchanger]
key: [component:shaft_key, none]
earthed: [fault:ground_fault, action:connect]
