# Shorthand of the motor shop. It outranks abbreviations.yaml, which is learned from mining orders.
words:
  agit: agitator
  brg: bearing
  brk: brake
  brkr: breaker
  bkr: breaker
  blwr: blower
  cbl: cable
  cct: circuit
  ckt: circuit
  cntctr: contactor
  cplg: coupling
  cpling: coupling
  ctrl: control
  cvr: cover
  det: detector
  disch: discharge
  dmgd: damaged
  e/fault: earth fault
  e/leakage: earth leakage
  flt: fault
  fltr: filter
  frzr: freezer
  gbx: gearbox
  gskt: gasket
  hdr: header
  hsg: housing
  htr: heater
  insul: insulation
  j/box: junction box
  lkg: leaking
  m/seal: mechanical seal
  mtr: motor
  o/haul: overhaul
  o/heat: overheat
  o/heating: overheating
  o/l: overload
  o/load: overload
  o/temp: over temperature
  pmp: pump
  pp: pump
  pr.: pressure
  pwr: power
  rplc: replace
  s/circuit: short circuit
  sol: solenoid
  suc: suction
  suct: suction
  t/box: terminal box
  vib: vibration
  wdg: winding
  xfmr: transformer
  xmtr: transmitter

# Cut to a letter and a slash before any known word: o/speed, u/voltage.
prefixes: {o/: over, u/: under}
