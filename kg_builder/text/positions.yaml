# Sides and positions, in lower case and Simplified Chinese. The last list only looks like them.
drive end: [驱动端, 负荷端, 负载端, 轴伸端, 传动端, 驱动侧, 负荷侧, 传动侧, de, d/e, d.e, drive end, drive-end,
  drive side]
non-drive end: [非驱动端, 非负荷端, 非负载端, 非轴伸端, 非传动端, 非驱动侧, 非负荷侧, 自由端, 风扇端, nde, n.d.e,
  non drive end, non-drive end, non-drive-end, ode, non drive side, non-drive side]
left: [左, 左侧, 左边, 左面, l/h, lh, lhs, l/hs, l.h, left, left hand]
right: [右, 右侧, 右边, 右面, r/h, rh, rhs, r/hs, r.h, right, right hand]
front: [前, 前端, 前侧, 前部, front, fwd]
rear: [后, 后端, 后侧, 后部, rear, aft]
upper: [上部, 上端, 上侧, 上层, upper]
lower: [下部, 下端, 下侧, 下层, lower, bottom]
x axis: [x轴, x axis, x-axis]
y axis: [y轴, y axis, y-axis]
z axis: [z轴, z axis, z-axis]
"": [左右, 之前, 之后, 然后, 以后, 随后, 最后, 目前, 提前, 以前, 当前, 前后, 开机后, 启动后, 运行后, 分钟后, 小时后]
