# Faults that name their own item. It counts where the text gives no item, or only the machine around it.

# By the fault's concept.
concepts:
  fault:interturn_short: component:winding
  fault:broken_bar: component:rotor
  fault:creep: component:bearing
  fault:rotor_rub: component:rotor
  fault:flat_tyre: component:tyre
  fault:discharged: component:battery
  fault:fluting: component:bearing
  fault:demagnetised: component:magnet

# By the fault's words, in lower case and Simplified Chinese.
words:
  component:shaft: [断轴, 轴断, 轴弯, 弯轴, 磨轴]
  component:bearing: [抱轴, 跑内圈, 跑外圈, 走内圈, 走外圈, 跑内圆, 跑外圆, 走内圆, 走外圆, 跑圈]
  component:plain_bearing: [烧瓦, 化瓦, 研瓦, 抱瓦]
  component:pipe: [爆管, 堵管, 断管]
  component:belt: [断带, 撕带, 掉带]
  component:chain: [断链, 掉链, 脱链, 跳链, 卡链]
  component:gear: [断齿, 崩齿, 打齿, 掉齿]
  component:cable: [断线, 掉线头]
  component:fuse: [烧保险, 爆保险, 炸保险]
  component:tyre: [爆胎]

# The item that holds a parameter. It counts where the text gives only the machine that it is usually part of.
holders:
  parameter:setting: component:cnc_system

# The item that an English fault may name, as "belt drift" and "fuse blown" do. It counts beside any item.
named:
  fault:mistracking: component:belt
  fault:blown: component:fuse
  fault:discharged: component:battery
  fault:open_circuit: component:cable
  fault:exposed_conductor: component:cable
  fault:welded_contacts: component:contact
  fault:no_display: component:display
  fault:insulation_breakdown: component:insulation

# Faults that are another fault in one kind of item: a semiconductor that has broken down is shorted.
by_item:
  - [component:power_semiconductor, fault:insulation_breakdown, fault:short_circuit]
  - [component:integrated_circuit, fault:insulation_breakdown, fault:short_circuit]
  - [component:rectifier, fault:insulation_breakdown, fault:short_circuit]
  - [component:capacitor, fault:insulation_breakdown, fault:short_circuit]
