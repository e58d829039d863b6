# Process, packaging, paper and textile machines, and their parts.
format: 1
concepts:
  - id: component:digester
    zh: 蒸煮器
    en: digester
    description: A vessel that cooks fruit or chips, or digests sludge.
    is_a: component:machine
    aliases: [digestor, 蒸煮锅, 消化池, 厌氧罐]
  - id: component:steriliser
    zh: 灭菌器
    en: steriliser
    description: A machine that treats goods with heat to kill germs.
    is_a: component:machine
    aliases: [sterilizer, retort, pasteuriser, pasteurizer, 杀菌机, 杀菌釜, 灭菌柜, 灭菌锅]
  - id: component:thresher
    zh: 脱粒机
    en: thresher
    description: A drum that knocks fruit or grain from its stalks.
    is_a: component:machine
    aliases: [threshing drum, depericarper]
  - id: component:crystalliser
    zh: 结晶罐
    en: crystalliser
    description: A vessel in which crystals are grown.
    is_a: component:machine
    aliases: [crystallizer, vacuum pan, 煮糖罐]
  - id: component:homogeniser
    zh: 均质机
    en: homogeniser
    description: A high-pressure machine that breaks up droplets.
    is_a: component:machine
    aliases: [homogenizer]
  - id: component:cooker
    zh: 蒸炸机
    en: cooker
    description: A machine that fries, boils or melts food.
    is_a: component:machine
    aliases: [fryer, melter, blancher, 油炸机, cheese vat]
  - id: component:tray_former
    zh: 开箱机
    en: case erector
    description: A machine that folds cases or trays.
    is_a: component:packaging_machine
    aliases: [tray erector, tray former, carton erector, box erector]
  - id: component:unscrambler
    zh: 理瓶机
    en: unscrambler
    description: A machine that stands bottles or caps in line.
    is_a: component:machine
    aliases: [cap sorter, 理盖机]
  - id: component:inspection_machine
    zh: 检测机
    en: inspection machine
    description: A machine that checks each product on a line.
    is_a: component:machine
    aliases: [ebi, bottle inspector, x-ray, xray, cmm, 验瓶机, 灯检机, 三坐标, color sorter, colour sorter,
      optical sorter]
  - id: component:sealing_jaw
    zh: 封口钳
    en: sealing jaw
    description: A heated bar that seals film.
    part_of: [component:packaging_machine]
    aliases: [seal jaw, seal bar, crimp jaw, 横封, 纵封, 封刀, sealing head, sealer bar]
  - id: component:glue_unit
    zh: 喷胶机
    en: glue unit
    description: The pot and guns that apply adhesive.
    aliases: [glue gun, glue pot, glue tank, hot melt unit, hotmelt, gluer, 胶枪, 热熔胶机]
  - id: component:ribbon
    zh: 碳带
    en: ribbon
    description: A printer's ink film.
    part_of: [component:printer]
    aliases: [色带]
  - id: component:machine_felt
    zh: 毛布
    en: felt
    description: A fabric that carries the sheet through a press or dryer.
    part_of: [component:paper_machine]
    aliases: [press felt, dryer felt, dryer fabric, dryer screen, 毛毯, 干网]
  - id: component:forming_fabric
    zh: 成形网
    en: forming fabric
    description: The mesh on which a sheet forms.
    part_of: [component:paper_machine]
    aliases: [forming wire, 成型网, 聚酯网]
  - id: component:headbox
    zh: 流浆箱
    en: headbox
    description: The box that spreads stock on the forming fabric.
    part_of: [component:paper_machine]
    aliases: [head box, slice lip, 唇板]
  - id: component:suction_box
    zh: 吸水箱
    en: suction box
    description: A vacuum box that draws water from a sheet or felt.
    part_of: [component:paper_machine]
    aliases: [uhle box, vacuum box, 真空箱]
  - id: component:siphon
    zh: 虹吸管
    en: siphon
    description: The pipe that lifts condensate out of a drying cylinder.
    is_a: component:pipe_fitting
    aliases: [syphon, 虹吸器]
  - id: component:textile_machine
    zh: 纺织机
    en: textile machine
    description: A machine that prepares, knits or finishes yarn or cloth.
    is_a: component:machine
    aliases: [carding, carding machine, comber, draw frame, speed frame, autoconer, stenter, knitting machine,
      jet dyeing, dyeing machine, padder, singeing machine, sizing machine, warping machine, 梳棉机, 并条机, 粗纱机,
      络筒机, 定型机, 染色机, 浆纱机, blowroom, bale plucker, circular loom, needle loom, overlock, bartack, knitting m/c]
  - id: component:reed
    zh: 钢筘
    en: reed
    description: The comb that beats the weft on a loom.
  - id: component:heald
    zh: 综框
    en: heald frame
    description: A frame that lifts warp threads.
    aliases: [heald, heddle, dobby, 综丝]
  - id: component:cloth
    zh: 帆布
    en: cloth
    description: A fabric part of no more particular kind.
    aliases: [canvas, canvas cloth, air slide fabric, 透气布, 透气层]
  - id: component:catalyst
    zh: 催化剂
    en: catalyst
    description: A reactor's charge that speeds the reaction.
    aliases: [触媒]
  - id: component:electrolyser
    zh: 电解槽
    en: electrolyser
    description: A stack of cells that splits a solution by current.
    is_a: component:machine
    aliases: [electrolyzer, electrolytic cell, ew cell, electrowinning cell, membrane cell]
  - id: component:chlorinator
    zh: 加氯机
    en: chlorinator
    description: A machine that doses chlorine.
    is_a: component:machine
    aliases: [二氧化氯发生器, 次氯酸钠发生器]
  - id: component:humidifier
    zh: 加湿器
    en: humidifier
    description: A machine that adds moisture to air.
    is_a: component:machine
    aliases: [增湿塔]
  - id: component:paint_booth
    zh: 喷漆房
    en: paint booth
    description: An enclosure for spraying paint.
    is_a: component:machine
    aliases: [spray booth, 喷房]
  - id: component:pallet_changer
    zh: 交换台
    en: pallet changer
    description: The mechanism that swaps a machine tool's pallets.
    part_of: [component:machine_tool]
    aliases: [托盘交换器, 托盘交换装置]
  - id: component:tube_bank
    zh: 受热面
    en: boiler tube
    description: A tube that takes up heat in a boiler.
    is_a: component:pipe
    part_of: [component:boiler]
    aliases: [waterwall, water wall, waterwall tube, 水冷壁, 水冷壁管, 过热器管, 再热器管, 省煤器管, 炉管, 对流管束, bed coil]
  - id: component:tuyere
    zh: 高炉风口
    en: tuyere
    description: A cooled nozzle that blows air into a furnace.
    part_of: [component:furnace]
    aliases: [风口小套, 风口中套, 直吹管]
  - id: component:cooling_stave
    zh: 冷却壁
    en: cooling stave
    description: A water-cooled plate in a furnace's wall.
    is_a: component:cooler
    part_of: [component:furnace]
    aliases: [stave, 水冷板, 水冷炉壁]
  - id: component:lance
    zh: 氧枪
    en: oxygen lance
    description: A pipe that blows oxygen into a melt.
    part_of: [component:furnace]
    aliases: [副枪, lance]
  - id: component:mud_gun
    zh: 泥炮
    en: mud gun
    description: A machine that plugs or drills a furnace's taphole.
    is_a: component:machine
    aliases: [clay gun, taphole drill, 开口机, 液压炮]
  - id: component:roll_guide
    zh: 导卫
    en: roll guide
    description: A guide that leads stock into or out of the rolls.
    part_of: [component:rolling_mill]
    aliases: [导卫板]
  - id: component:column_tray
    zh: 塔盘
    en: column tray
    description: A tray that brings vapour and liquid together in a column.
    aliases: [sieve tray, valve tray, 塔板, 浮阀]
  - id: component:decanting_weir
    zh: 滗水器
    en: decanting weir
    description: A moving weir that draws off clear water.
    is_a: component:weir
  - id: component:torch
    zh: 割炬
    en: cutting torch
    description: A gas or arc torch that cuts or welds.
    aliases: [割枪, torch, welding torch, weld gun, welding gun, gas cutter]
  - id: component:oscillator
    zh: 摆动装置
    en: oscillator
    description: A mechanism that moves a mould, doctor or shower to and fro.
    aliases: [结晶器振动装置, oscillation unit]
  - id: component:cooled_panel
    zh: 水冷炉壁板
    en: water cooled panel
    description: A furnace wall or roof section that carries cooling water.
    part_of: [component:furnace]
    aliases: [water-cooled panel, wc panel, furnace wall panel]
  - id: component:screwdown
    zh: 压下装置
    en: screwdown
    description: The screws that set a rolling mill's gap.
    part_of: [component:rolling_mill]
    aliases: [screw down, screw-down]
  - id: component:precipitator_field
    zh: 除尘器电场
    en: precipitator field
    description: One separately powered section of an electrostatic precipitator.
    part_of: [component:dust_collector]
    aliases: [esp field]
