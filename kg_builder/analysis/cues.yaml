# Write these in lower case and Simplified Chinese. Latin words match whole.

# An order whose status holds one of these is not finished, so MTTR leaves it out. An order that
# only awaits acceptance (验收中) is not listed: its repair is over.
open_statuses: [待接单, 待派工, 待派单, 待分配, 待处理, 待维修, 待修, 待料, 待件, 待备件, 等待备件, 待执行, 待审批, 已派工,
  已派单, 已接单, 已下达, 新建, 暂停, 挂起, 维修中, 处理中, 进行中, 执行中, 检修中, 未完成, 未完工, 未处理, 未开始, 未关闭,
  open, opened, reopened, new, created, requested, planned, scheduled, assigned, released, started, in progress,
  in-progress, in_progress, inprog, inprg, wip, ongoing, pending, on hold, hold, paused, suspended, deferred,
  waiting, awaiting parts, incomplete, unfinished, not completed, not complete, not closed, not done, wappr, appr,
  wsch, wmatl, wpcond, crtd, rel, pcnf]
# These outrank a shorter open word in the same status, as in SAP's "REL CNF TECO".
finished_statuses: [已完成, 已完工, 已关闭, 验收, closed, completed, complete, done, finished, teco, clsd, cnf]
# Work that was called off has no repair time either.
cancelled_statuses: [取消, 作废, 撤销, 撤单, 驳回, cancelled, canceled, void, rejected, can, dlfl]

# In an asset's id, name or type, these hint at a code that collects odd jobs.
booking_words: [零星, 杂项, 杂活, 其他, 其它, 公共, 公用, 通用, 临时, 虚拟, 全厂, 设施, 保养, 维护, 维修, 安装, 未知, 无编号,
  misc, miscellaneous, general, sundry, sundries, various, other, others, unknown, unassigned, dummy, default,
  overhead, standing order, blanket, facilities, facility, site, workshop, non asset, non-asset, no asset, tbd]

# A search passes over these where they stand beside a word that it knows.
filler_words: [的, 了, 有, 是, 在, 很, 太, 也, 又, 都, 和, 与, 及, 并, 且, 吗, 呢, 有点, 有些, 出现, 发生, 发现, 存在, 严重, 轻微,
  经常, 总是, 老是, 一直, 非常, 比较, 特别, 现象, 情况, 原因, 导致, 造成, 引起, 为什么, 怎么办, 怎么回事, 什么,
  a, an, the, of, in, on, at, is, are, was, were, has, have, and, with, from, for, to, very, keeps, badly, why, my,
  due, caused, by, causing]
