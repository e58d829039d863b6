# Buildings, sanitary fittings and appliances.
format: 1
concepts:
  - id: component:building
    zh: 建筑
    en: building fabric
    description: The fixed parts of a building.
    aliases: [厂房, 房屋, 土建]
  - id: component:wall
    zh: 墙
    en: wall
    description: A wall or partition.
    part_of: [component:building]
    aliases: [墙面, 墙壁, 墙体, 隔断, drywall, dry wall, partition, stucco, baseboard, cladding, molding, moulding trim]
  - id: component:ceiling
    zh: 天花板
    en: ceiling
    description: The inner top of a room.
    part_of: [component:building]
    aliases: [吊顶, 顶棚, celling, cieling, soffit]
  - id: component:ceiling_tile
    zh: 吊顶板
    en: ceiling tile
    description: One panel of a suspended ceiling.
    part_of: [component:ceiling]
    aliases: [ceiling panel, celling tile, 矿棉板]
  - id: component:floor
    zh: 地面
    en: floor
    description: A floor or its covering.
    part_of: [component:building]
    aliases: [地板, 地坪, 地砖, 地毯, 瓷砖, flooring, carpet, carpet tile, tile, floor tile, terrazzo, decking,
      transition strip, threshold, anti skid]
  - id: component:roof
    zh: 屋顶
    en: roof
    description: The outer top of a building.
    part_of: [component:building]
    aliases: [屋面, 房顶, 雨棚, canopy, awning, skylight, roofing, roof sheet, roof panel, roof sheeting]
  - id: component:pavement
    zh: 路面
    en: pavement
    description: A road, path or kerb.
    aliases: [道路, asphalt, sidewalk, curb, kerb, roadway, pothole]
  - id: component:sign
    zh: 标志牌
    en: sign
    description: A board that informs or warns.
    aliases: [指示牌, 警示牌, signage, banner, placard, sign board, signboard]
  - id: component:bollard
    zh: 防撞柱
    en: bollard
    description: A post or cone that keeps traffic off.
    aliases: [delineator, traffic cone, 路锥]
  - id: component:furniture
    zh: 家具
    en: furniture
    description: Desks, counters and other furnishings.
    aliases: [desk, podium, shelf, shelves, shelving, locker, blinds, countertop, 货架, whiteboard, wheelchair]
  - id: component:curtain
    zh: 帘
    en: curtain
    description: A hanging screen.
    aliases: [帘子, 挡帘, strip curtain, dust curtain]
  - id: component:toilet
    zh: 马桶
    en: toilet
    description: A water closet.
    aliases: [坐便器, 蹲便器, 大便器, 便池, wc, w/c, w.c, water closet, commode, toliet, toilat, toilet bowl, loo]
  - id: component:urinal
    zh: 小便器
    en: urinal
    description: A wall-mounted sanitary fitting.
    aliases: [小便池, 小便斗, urnal, unrinal, urnial]
  - id: component:sink
    zh: 洗手池
    en: sink
    description: A basin with a tap and a drain.
    aliases: [洗手盆, 面盆, 洗脸盆, basin, wash basin, washbasin, hand basin, lavatory, lav, mop sink]
  - id: component:shower
    zh: 淋浴器
    en: shower
    description: A shower or eyewash.
    aliases: [花洒, 洗眼器, eyewash, eye wash, eyewash station, safety shower, shower head]
  - id: component:drinking_fountain
    zh: 饮水机
    en: drinking fountain
    description: A unit that gives drinking water.
    aliases: [water fountain, fountain, bottle filling station, water dispenser, 直饮机, bubbler, drinking ftn]
  - id: component:dispenser
    zh: 分配盒
    en: dispenser
    description: A holder that gives out soap, paper or chemicals.
    aliases: [皂液器, 纸巾盒]
  - id: component:water_heater
    zh: 热水器
    en: water heater
    description: A heater of tap water.
    is_a: component:heater
    aliases: [hot water heater, insta-hot, instahot, hot water unit, 开水器, kettle]
  - id: component:ice_machine
    zh: 制冰机
    en: ice machine
    description: A machine that makes ice.
    is_a: component:machine
    aliases: [ice maker, icemaker]
  - id: component:compactor
    zh: 垃圾压缩箱
    en: compactor
    description: A machine that presses or grinds waste.
    is_a: component:machine
    aliases: [trash compactor, garbage disposal, macerator, waste disposal unit, vibrocompactor]
  - id: component:boarding_bridge
    zh: 登机桥
    en: boarding bridge
    description: A movable passage to an aircraft.
    is_a: component:machine
    aliases: [廊桥, jet bridge, jetbridge, jetway, pbb, aerobridge, loading bridge]
  - id: component:vacuum_cleaner
    zh: 吸尘器
    en: vacuum cleaner
    description: An appliance that cleans by suction.
    is_a: component:machine
    aliases: [vaccum cleaner, vacum cleaner, hoover, handheld vacuum, hand held vacuum, cordless vacuum, hand vacuum,
      robot vacuum, carpet cleaner, steam cleaner, steam mop, floor scrubber, 洗地机, 扫地机]
  - id: component:fence
    zh: 围墙
    en: fence
    description: A barrier around a site or an area.
    aliases: [围栏, fence line, fencing]
