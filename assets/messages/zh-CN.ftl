## The panel

free-play = 自由玩
journey = 旅程
daily = 每日
fold-panel = 收起面板
unfold-panel = 展开面板
menu = 菜单
reminder = { $device ->
    [touch] 滑动、拖动或点按来移动
    [pointer] 点击或拖动来移动
    [gamepad] 摇杆移动 · { $hint } 提示
   *[keyboard] 方向键移动 · { $hint } 提示 · { $keys } 全部按键
}
reminder-escape = 按 Esc 继续控制小老鼠
style = 类型
style-corridors = 走廊
style-field = 原野
style-cave = 洞穴
style-puzzle = 谜题
size = 大小
width = 宽
height = 高
rings = 圈数
difficulty = 难度
came-out-as = 这个迷宫的实际难度是 { $level } 级。
level-1 = 入门
level-2 = 轻松
level-3 = 简单
level-4 = 适中
level-5 = 曲折
level-6 = 有点难
level-7 = 困难
level-8 = 很难
level-9 = 烧脑
level-10 = 超级难
seed = 种子
seed-hint = 任意文字或代码
new-maze = 新迷宫
retry = 重来
undo = 上一个迷宫
undo-tip = 回到上一个迷宫
no-earlier-maze = 前面没有迷宫了。
no-later-maze = 后面没有迷宫了。
run-caught-up = 你在另一个窗口里走得更远，就从那里接着玩吧。
run-won-elsewhere = 你已经在另一个窗口里走完这个迷宫了。
cancel = 取消
close = 关闭
dismiss = 知道了

## Shape and rules

section-rules = 形状与规则
classic-rules = 经典规则
shape = 形状
shape-square = 方格
shape-hex = 六边形
shape-triangle = 三角形
shape-circle = 圆形
outline = 轮廓
outline-none = 无
outline-heart = 爱心
outline-star = 星星
outline-mouse = 小老鼠
outline-tree = 大树
outline-triangle = 三角形
outline-hexagon = 六边形
outline-ring = 圆环
outline-letters = 名字或词语
letters = 文字
first-letters = 你好
letters-length = 请输入 1 到 { $most } 个字。
letters-missing = 这些字画不出来：{ $characters }
letters-too-small = 这些字至少需要 { $width } × { $height } 格才能看清。
outline-picture = 你的图片
outline-open-picture = 选择图片…
algorithm = 算法
algorithm-automatic = 按难度选择
algorithm-backtracker = 回溯法
algorithm-hunt-and-kill = 猎杀法
algorithm-growing-tree = 生长树
algorithm-prim = 普里姆算法
algorithm-kruskal = 克鲁斯卡尔算法
algorithm-wilson = 威尔逊算法
algorithm-aldous-broder = 奥尔德斯-布罗德算法
algorithm-eller = 埃勒算法
algorithm-sidewinder = 响尾蛇算法
algorithm-binary-tree = 二叉树
algorithm-division = 递归分割
about-automatic = 按难度来设计迷宫。
about-backtracker = 走廊又长又弯，岔路很少。
about-hunt-and-kill = 长长的走廊，一行一行长出来。
about-growing-tree = 道路曲折，时常分岔。
about-prim = 到处是短短的死胡同。
about-kruskal = 分布均匀，岔路较短。
about-wilson = 每种迷宫出现的机会都相同。
about-aldous-broder = 每种迷宫出现的机会都相同。它是一路随意走出来的。
about-eller = 一行一行地生成。
about-sidewinder = 顶行畅通，向上走很容易。
about-binary-tree = 所有的路都偏向同一边。
about-division = 又长又直的墙，房间套房间。
loops = 环路
ends = 起点和奶酪
ends-usual = 默认位置
ends-corners = 在两个对角
ends-sides = 一左一右
ends-centre = 奶酪在中央
ends-farthest = 路程最远
ends-random = 随机位置
crumbs = 饼干
fog = 迷雾

## Journey and daily

journey-level = 第 { $number } 关，共 { $count } 关
level-locked = 先通过前面的关卡吧。
skip-to-maze = 改玩迷宫
skip-scene = 跳过
mouse-hole = 老鼠洞
hole-is-open = 老鼠洞打开了
mouse-hole-of = { $place }：老鼠洞
mouse-hole-about = { $place }里藏着四道难题，在那里赢得奖牌就能解锁。
medals-lacking = 还要在这里赢 { $count } 枚奖牌。
journey-complete = 你走完了整个旅程！
prompt-move = 用方向键 ← ↑ ↓ →，或者拖动小老鼠，去找奶酪吧。
prompt-dead-ends = 遇到死胡同？掉头就好。小圆点是你走过的地方。
prompt-run = { $device ->
    [touch] 滑一下，就会一直跑到下一个路口。
   *[other] 按住 Shift 可以跑到下一个路口，按 B 回到上一个路口。
}
prompt-field = 开阔的原野：绕过石头，找出最短的路。
prompt-hex = { $device ->
    [touch] 六边形！可以斜着滑，也可以拖着小老鼠走。
   *[other] 六边形！同时按两个方向键可以斜着走。
}
prompt-cave = 洞穴：找一条路，从最上面走到最下面。
prompt-loops = 现在不止一条路了，哪条最短？
prompt-crumbs = 先捡完所有饼干，再去吃奶酪。
prompt-triangle = 三角形！按哪个方向，就走最靠近那个方向的出口。
prompt-mask = 什么图案都能变成迷宫。
prompt-circle = 奶酪在圆心。同时按两个方向键可以斜着走。
prompt-fog = 起雾了！只能顺着走廊看，看过的地方会留在图上。
prompt-finale = 最后一个迷宫。慢慢来，祝你好运！
daily-about = 大家的题目都一样。选一天来玩吧。
daily-result = Scurry { $date } · 得分 { $score }
story-tries = 尝试 { $count } 次
story-catches = 被抓 { $count } 次
story-take-backs = 悔步 { $count } 次
story-hints = 提示 { $count } 次
copy-result = 复制我的成绩
copied = 已复制。
copied-unwinnable = 已复制，但这个迷宫现在还不能通关。
your-best = 最佳：
first-journey = 旧旅程
new-journey = 新旅程
first-level-number = 旧旅程第 { $number } 关
map = 地图
start-journey = 开始旅程
chapter-complete = 这一章完成了！
the-end = 故事讲完了
see-ending = 看结局
ending = 从食品间到烟囱顶，猫一次也没能拦住你吃奶酪。可是最大的那块奶酪挂得太高，你们谁也够不着，只好并排坐下，一起望着它。谢谢你来玩！
how-to-move = { $device ->
    [touch] 滑动屏幕，或者拖着小老鼠，走到奶酪那里。
    [keyboard] 用方向键 ← ↑ ↓ → 走到奶酪那里。
    [pointer] 沿着路点击，或者把小老鼠拖到奶酪那里。
    [gamepad] 用摇杆或十字键走到奶酪那里。
   *[any] 用方向键，或者沿着路点击，走到奶酪那里。
}
how-to-go-diagonally = 同时按两个方向键可以斜着走。
out-of-reach = { $device ->
    [touch] 有墙挡着，点一下走得通的地方吧。
   *[other] 有墙挡着，点击走得通的地方吧。
}
out-of-line = { $device ->
    [touch] 这里一次只走一步。滑一下，或者点小老鼠旁边的格子。
   *[other] 这里一次只走一步。点击小老鼠旁边的格子吧。
}
on-stairs = 你站在楼梯上。
par-from-above = 你已经俯视过迷宫，目标步数改按最短路线算。
daily-maze = 迷宫
next-puzzle = 当天的谜题
daily-puzzle-today = 今天的谜题
daily-puzzle-of = { $date }的谜题
daily-maze-of = { $date }的迷宫
daily-puzzle-result = Scurry 谜题 { $date } · 得分 { $score }
day-to-come = 那一天还没到。
streak = 连续 { $days } 天！
best-time = 最快用时：{ $time }
new-fastest = 刷新了最快纪录！
weekdays = 一 二 三 四 五 六 日
month-of-year = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
month-in-date = { $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
date = { $year }年{ $month }{ $day }日
earlier-month = 上个月
later-month = 下个月
page-back = 返回
show-position = 显示我的位置

## The journey’s chapters, and each level’s idea

place-pantry = 食品间
place-parlour = 猫的客厅
place-garden = 树篱花园
place-meadow = 草地
place-cave = 幽暗山洞
place-cellar = 地窖
place-larder = 冷藏室
place-attic = 阁楼
place-rooftop = 屋顶
chapter-flaps = 花园的小门
chapter-switches = 旧矿洞
chapter-crates = 仓库
idea-first-steps = 食品间里有奶酪，快去拿吧！
idea-dead-ends = 遇到死胡同？掉头就好。小圆点是你走过的地方。
idea-so-near = 近在眼前，却要绕一圈才吃得到。
idea-the-wrong-way = 朝着奶酪的岔路，不一定是对的。
idea-two-ways = 现在不止一条路了，哪条最短？
idea-crumbs = 先捡完所有饼干，再去吃奶酪。
idea-first-things-first = 最近的那块饼干，不一定要最先捡。
idea-the-cat-wakes = 糟糕，吃得太响，把猫吵醒了。
idea-behind-the-wall = 猫跑得快，却不聪明。把它困在墙后面。
idea-sit-still = 有时候，最好的一步是等一等。
idea-walk-away = 先往远离奶酪的地方走，猫会跟过来。
idea-home-again = 你会回到起点，猫却回不去了。
idea-just-a-whisker = 奶酪就在旁边，可是得先对付猫。
idea-mouse-hole = 老鼠洞！你钻得过去，猫不行。
idea-in-and-out = 钻进来，钻出去，把猫绕晕。
idea-round-the-room = 带着猫满屋子转，再溜进花园。
idea-honeycomb = 到了花园，小路有六个方向。
idea-busy-bees = 像蜜蜂一样，一趟捡完所有饼干。
idea-rose-bed = 奶酪在玫瑰花坛的正中间。
idea-out-to-get-in = 想往里走，先得往外绕。
idea-trellis = 在这里，每走一步都要拐个弯。
idea-sweetheart = 园丁剪出了一颗爱心，里面有长长的死胡同。
idea-topiary = 穿过这棵树的路有很多，找最短的一条。
idea-cat-in-the-hedge = 猫跟出来了，还有一块饼干要捡。
idea-round-the-rocks = 看着很空旷，可是有石头挡着，只能绕远路。
idea-back-to-go-on = 先朝相反的方向走。
idea-left-or-right = 从石头左边还是右边走？先数一数。
idea-picnic = 野餐啦！想好一条路，捡完四块饼干。
idea-dead-end-dell = 最宽的路反而走不通。
idea-sleepy-cousin = 猫带来了爱睡觉的表弟。
idea-tall-cousin = 高个子表哥的想法正好相反。
idea-both-at-once = 两只猫！要用一招同时骗过它们。
idea-tunnels = 钻进兔子洞，里面是弯弯曲曲的地道。
idea-false-trail = 走进地道之前，先看看它通到哪里。
idea-lantern = 好黑！灯笼只能照亮眼前的路。
idea-follow-your-nose = 闻到奶酪的香味了，跟着鼻子走吧。
idea-nose-can-lie = 在这里，鼻子会骗你。
idea-been-here-before = 这些地道是相通的，看脚印就知道来没来过。
idea-crumbs-in-the-dark = 记住走过的路，捡下一块饼干时用得上。
idea-the-deep = 一圈一圈走到最深处，那里通向地窖。
idea-locked-out = 门锁着，先去拿钥匙。
idea-key-to-a-key = 先用一把钥匙开门，才能拿到另一把。
idea-on-the-way = 钥匙和饼干，顺路就捡起来。
idea-the-vault = 三道门牢牢守着奶酪。
idea-errands = 奶酪就在隔壁，先拿哪把钥匙？
idea-safe-behind-bars = 关着的门也能挡住猫。
idea-open-for-both = 拿到钥匙以后，猫也能过这扇门。
idea-the-jailer = 两把钥匙，一个洞，还有一只看门的猫。
idea-whee = 是冰面！你会一直滑，直到被挡住。
idea-slide-past = 从奶酪旁边滑过很容易，想停在那里可就难了。
idea-long-way-round = 先滑远一点，再从另一边回来。
idea-frozen-crumbs = 滑过饼干，就能把它捡起来。
idea-frozen-key = 门还关着的时候，正好能帮你刹车。
idea-figure-skating = 倒着想：从哪里才能滑到奶酪？
idea-cold-paws = 猫不会滑冰，这回你比它快。
idea-thin-ice = 等猫走近，再一下子滑走。
idea-under-the-beam = 顺着水管爬上来！这里的路上下交错。
idea-over-and-under = 同一座桥，你要从上面走，也要从下面钻。
idea-tangle = 走上面还是下面？走得通的路不止一条。
idea-upstairs = 奶酪在楼上。
idea-down-to-go-up = 有时候，要先下楼才能上去。
idea-the-tower = 绕着高塔，上上下下。
idea-key-downstairs = 钥匙和门不一定在同一层。
idea-the-whole-loft = 又有桥又有楼梯，一直通到天窗。
idea-night-watch = 在屋顶上，一个圈套可困不住猫。
idea-two-chimneys = 两只猫，两个洞。记得和猫隔着一堵墙。
idea-midnight-feast = 每捡一块饼干，都得把猫引到别处。
idea-frosty-slates = 瓦片结冰了，钥匙就在那边。
idea-patience = 耐心一点，让猫自己走进圈套。
idea-skylight = 想一想，门打开时两只猫会在哪里。
idea-the-long-lure = 奶酪只有几步远，可是得先把猫引得远远的。
idea-cheese-moon = 最后一关：在奶酪月亮下，用上学到的所有本领。
idea-round-the-rose = 带着猫散散步，绕着中间走一圈。
idea-gap-in-the-hedge = 树篱上有个缺口，猫太胖，钻不过去。
idea-one-way = 单向门只朝一边开，跟着箭头走。
idea-after-you = 猫也会穿过单向门，而且回不来。
idea-no-way-back = 从一扇单向门出去，再从另一扇回来。
idea-in-one-out-the-other = 有的单向门给你走，有的给猫走。
idea-cat-and-mouse = 这只猫总也不歇着，你也别停下。
idea-the-lodger = 猫会坐在奶酪上。先让它坐，再把它引开。
idea-three-corners = 洞穴里有两个角落值得去一趟。
idea-click = 踩一下开关，看看闸门。
idea-on-and-off = 只踩一次可不够。
idea-shut-the-cat-out = 关着的闸门也能挡住猫。
idea-helping-paw = 让猫替你踩开关。
idea-heave-ho = 朝箱子走，就能推动它。
idea-in-the-way = 箱子是一堵能搬动的墙。
idea-round-the-bend = 先往一边推，再绕过去往另一边推。
idea-two-to-move = 两个箱子，各有各的位置。
idea-over-the-tiles = 终于上屋顶了。别漏掉瓦片间的饼干。
idea-four-corners = 这条路要从角落绕过去。
idea-hide-and-seek = 一个圈套接着一个圈套。
idea-cat-on-the-cheese = 有时候，让猫坐在奶酪上最安全。
idea-leftovers = 你会先从奶酪上走过，之后才能吃。
idea-statues = 站着不动也算一步，这招要用不止一次。
idea-changing-places = 往猫那边走，再把猫引到你这边。
idea-nose-to-nose = 猫一直跟得很近，要不断找墙躲。
idea-through-the-skirting = 你会一次又一次地钻洞。
idea-merry-go-round = 绕一圈，顺路把猫困住。
idea-one-way-street = 每扇单向门你都要过，猫只跟着你过一扇。
idea-cat-flap = 这些单向门主要是给猫走的。
idea-crossroads = 不管怎么走，都要回到同一格。
idea-single-file = 两只猫挤在一格，比分开好对付。
idea-far-apart = 困住快的那只猫，别让慢的追上。
idea-tag = 猫歇不了多久，你也一样。
idea-grand-tour = 你会走遍大半片草地。
idea-click-clack = 这回开关可有得忙了。
idea-hired-paw = 开关多半要靠猫来踩。
idea-your-turn = 你和猫都要踩开关。
idea-echo = 你会一次次回到起点，可每次情况都不一样。
idea-not-yet = 钥匙越晚拿越好。
idea-put-it-back = 箱子还要回到它待过的地方。
idea-barricade = 在要挡住猫的地方，造一堵墙。
idea-heavy-lifting = 吃到奶酪之前，要推很多次箱子。
idea-ricochet = 先走几小步对准，再一口气滑出去。
idea-curling = 想在哪里停下，就把箱子推到那里挡着。
idea-cold-shoulder = 先背对着奶酪走。
idea-snowed-in = 早早路过奶酪，很晚才吃得到。
idea-hands-off = 你会路过钥匙好几次，别去碰它。
idea-toy-box = 箱子和开关轮流上场。
idea-puppet-show = 来来回回，牵着猫走。
idea-one-last-push = 箱子可以留到快结束时再推。
idea-the-long-way-home = 有好多步都得往远离奶酪的方向走。
idea-along-the-gutter = 一大段路都要贴着屋檐走。
idea-the-prowler = 带着猫满屋顶跑。
idea-nine-lives = 几乎每一步都有陷阱。
title-first-steps = 第一步
title-dead-ends = 死胡同
title-so-near = 近在眼前
title-the-wrong-way = 别走错了
title-two-ways = 两条路
title-crumbs = 饼干
title-first-things-first = 谁先谁后
title-the-cat-wakes = 猫醒了
title-behind-the-wall = 墙的后面
title-sit-still = 坐着别动
title-walk-away = 转身走开
title-home-again = 回到起点
title-just-a-whisker = 就差一点点
title-mouse-hole = 老鼠洞
title-in-and-out = 钻进钻出
title-round-the-room = 绕屋一圈
title-honeycomb = 蜂窝
title-busy-bees = 忙碌的蜜蜂
title-rose-bed = 玫瑰花坛
title-out-to-get-in = 先出后进
title-trellis = 花架
title-sweetheart = 大爱心
title-topiary = 园丁的大树
title-cat-in-the-hedge = 树篱里的猫
title-round-the-rocks = 绕过石头
title-back-to-go-on = 以退为进
title-left-or-right = 左还是右
title-picnic = 野餐
title-dead-end-dell = 死胡同山谷
title-sleepy-cousin = 瞌睡虫表弟
title-tall-cousin = 高个子表哥
title-both-at-once = 一箭双雕
title-tunnels = 地道
title-false-trail = 别上当
title-lantern = 灯笼
title-follow-your-nose = 跟着鼻子走
title-nose-can-lie = 鼻子也会骗人
title-been-here-before = 好像来过
title-crumbs-in-the-dark = 黑暗中的饼干
title-the-deep = 洞穴深处
title-locked-out = 锁在门外
title-key-to-a-key = 一把接一把
title-on-the-way = 顺路
title-the-vault = 宝库
title-errands = 跑腿
title-safe-behind-bars = 门后很安全
title-open-for-both = 门为谁开
title-the-jailer = 看守
title-whee = 冲呀！
title-slide-past = 擦肩而过
title-long-way-round = 绕远路
title-frozen-crumbs = 冻饼干
title-frozen-key = 冻钥匙
title-figure-skating = 花样滑冰
title-cold-paws = 爪子冰冰凉
title-thin-ice = 如履薄冰
title-under-the-beam = 房梁下
title-over-and-under = 桥上桥下
title-tangle = 一团乱麻
title-upstairs = 上楼
title-down-to-go-up = 先下后上
title-the-tower = 高塔
title-key-downstairs = 钥匙在楼下
title-the-whole-loft = 整个阁楼
title-night-watch = 守夜
title-two-chimneys = 两个烟囱
title-midnight-feast = 夜宵
title-frosty-slates = 结霜的瓦片
title-patience = 耐心
title-skylight = 天窗
title-the-long-lure = 放长线
title-cheese-moon = 奶酪月亮
title-round-the-rose = 绕花一圈
title-gap-in-the-hedge = 树篱的缺口
title-one-way = 只进不出
title-after-you = 您先请
title-no-way-back = 有去有回
title-in-one-out-the-other = 这边进那边出
title-cat-and-mouse = 猫捉老鼠
title-the-lodger = 不速之客
title-three-corners = 逼到角落
title-click = 咔哒
title-on-and-off = 开了又关
title-shut-the-cat-out = 把猫关在外面
title-helping-paw = 猫来帮忙
title-heave-ho = 嘿哟嘿哟
title-in-the-way = 挡路
title-round-the-bend = 拐个弯
title-two-to-move = 两个箱子
title-over-the-tiles = 走过瓦片
title-four-corners = 从角到角
title-hide-and-seek = 捉迷藏
title-cat-on-the-cheese = 奶酪上的猫
title-leftovers = 留到最后吃
title-statues = 木头人
title-changing-places = 换位置
title-nose-to-nose = 鼻子碰鼻子
title-through-the-skirting = 穿墙而过
title-merry-go-round = 旋转木马
title-one-way-street = 单行道
title-cat-flap = 猫的小门
title-crossroads = 十字路口
title-single-file = 排成一队
title-far-apart = 天各一方
title-tag = 你追我赶
title-grand-tour = 草地一日游
title-click-clack = 咔哒咔哒
title-hired-paw = 猫咪小帮工
title-your-turn = 轮到你了
title-echo = 回声
title-not-yet = 别着急
title-put-it-back = 放回去
title-barricade = 路障
title-heavy-lifting = 力气活
title-ricochet = 弹来弹去
title-curling = 冰壶
title-cold-shoulder = 不理不睬
title-snowed-in = 大雪封门
title-hands-off = 别碰
title-toy-box = 玩具箱
title-puppet-show = 木偶戏
title-one-last-push = 最后一推
title-the-long-way-home = 漫漫回家路
title-along-the-gutter = 沿着屋檐走
title-the-prowler = 夜游的猫
title-nine-lives = 九条命

## Share and print

section-share = 分享与打印
share = 分享
code = 这个迷宫的代码
no-code = 这个迷宫太大，做不成代码。想分享，请把它保存为“数据（JSON）”。
code-unwinnable = 这个迷宫现在还不能通关，朋友没法玩。
first-of-several-codes = 里面有好几个代码，这是第一个。
copy = 复制
copy-link = 复制链接
paste = 粘贴
play-a-code = 用代码打开迷宫
code-hint = 输入后按回车
open-file = 打开照片或文件…
open-file-tip = 支持纸上迷宫的照片、图片、文本和 JSON，也可以把文件拖进窗口。
remove-pictures = 删除保存的图片（{ $count }）
remove-pictures-tip = 打开图片后，游戏会留一份副本显示在迷宫下面。删除副本后迷宫还在。
save-as = 保存为
format-pdf = 练习纸（PDF）
format-png = 图片（PNG）
format-svg = 矢量图（SVG）
format-text = 文本
format-json = 数据（JSON）
format-tiles = 方块地图（文本）
format-csv = 表格（CSV）
maze-count = 迷宫数量
maze-count-about = { $count ->
    [1] 屏幕上的这个迷宫。
   *[other] 按“自由玩”的设置生成一组。
}
per-page = 每页迷宫数
paper-a4 = A4
paper-letter = 美式信纸
landscape = 横向
make-booklet = 制作练习册…
booklet = 练习册
save-booklet = 存为 PDF…
age = 年龄
first-level = 从
last-level = 到
wall-points = { $points ->
    [0] 自动
   *[other] { $points } 磅
}
with-answers = 书后附答案
booklet-grows = 迷宫逐渐变大，铺满页面
booklet-about = 迷宫采用“自由玩”的类型、形状和规则。
booklet-story = 故事书
booklet-names = 名字
booklet-story-about = 有封面、故事、适合这个年龄的各种迷宫，还有一张奖状。
booklet-cover = 封面、故事和奖状
names = 每行一个名字
names-open = 打开班级名单…
names-empty = 请输入或粘贴名字，每行一个。
names-too-many = 名单最多 { $most } 个名字。
names-columns = 第 { $line } 行不止一项。请每行只写一个名字。
names-long = 第 { $line } 行的名字超过了 { $most } 个字。
list-encoding = 第 { $line } 行读不出来。请把文件存成 UTF-8 文本。
export-small-for-coins = 有猫的谜题格子只有 { $millimetres } 毫米宽，放不下硬币。请纵向打印，每页一个。
then-answers = 后附答案
booklet-no-site = 想要二维码，请在“选项”里填上网页版的网址。
page-preview = 打印预览
earlier-page = 上一页
later-page = 下一页
other-mazes = 换一批
title = 标题
title-hint = 可不填
cell-size = 格子大小
wall-width = 墙的粗细
with-solution = 附带答案
answers = 答案
sheet-name = 姓名
sheet-date = 日期
sheet-task = 画一条路，帮小老鼠吃到奶酪。
sheet-task-crumbs = 画一条路，帮小老鼠捡完所有饼干，再吃到奶酪。
sheet-task-puzzle = 想一想，小老鼠怎样走才能吃到奶酪。
sheet-par = 用 { $count } 步通关
sheet-coins = 用硬币当小老鼠和猫。每一回合，小老鼠可以向上、下、左或右走一格，也可以原地等待。
sheet-cat-rule = 猫每一步都要离你更近，而且不能穿墙。没法靠近你时，它就不动。
sheet-cat-ends = 被猫抓到就输了，要从头再来。只要走到奶酪那里，你就赢了。
sheet-cat-comes = 1. 你原地等待，猫走近了。
sheet-cat-stays = 2. 你再等。有墙挡着，猫不动。
sheet-cat-goes-round = 3. 你往下走。糟了，猫能绕过来了！
book-title = 我的迷宫书
book-subtitle = 帮小老鼠找到奶酪
book-owner = 这本书的主人是
book-play = 在屏幕上玩
certificate = 奖状
certificate-for = 走出了 { $count } 个迷宫，让小老鼠吃上了晚饭。真棒！
certificate-colour = 每走出一个迷宫，就给一块奶酪涂上颜色。
certificate-signed = 签名
story-pantry = 小老鼠睡醒了，肚子咕咕叫。果酱后面是奶酪吗？
story-parlour = 一小口可不够。踮起脚，从茶壶旁边溜过去！
story-garden = 到了花园，蜗牛说花丛里有奶酪。
story-meadow = 有人在草地上野餐过。他们留下了什么？
story-hill = 呼——风把奶酪的香味吹过了山坡。
story-cave = 山洞黑黑的，蝙蝠吱吱叫：“这边走！”
story-cellar = 地道通向地窖，老奶酪都在那里睡觉。
story-larder = 好冷！冷藏室里结了冰。快点，别把胡子冻住了！
story-attic = 阁楼上，有人在旧箱子后面藏了一份点心。
story-rooftop = 爬上屋顶，猫头鹰正看着别处。就是现在！
story-moon = 月亮又大又黄，会不会是奶酪做的？
story-home = 终于到家了，晚饭就是那块最大的奶酪！
story-cat = 嘘，猫醒了！你能骗过它，走到奶酪那里吗？
save-file = 保存…
making = 正在生成迷宫…
writing = 正在保存…
exported = { $count ->
    [1] 已保存 { $path }
   *[other] 已保存 { $count } 个文件，第一个是 { $path }
}
downloaded = { $count ->
    [1] 已通过浏览器下载 { $path }。
   *[other] 已通过浏览器下载 { $count } 个文件。
}如果没有看到，请用 Safari、Chrome 或 Firefox 打开本页。
dialog-open = 打开
dialog-save = 保存
dialog-replace = 替换
dialog-replace-question = 已经存在，要替换吗？
dialog-places = 位置
dialog-drives = 驱动器
dialog-removable = 可移动驱动器
dialog-home = 主文件夹
dialog-desktop = 桌面
dialog-documents = 文档
dialog-downloads = 下载
dialog-music = 音乐
dialog-pictures = 图片
dialog-videos = 视频
dialog-file = 文件：
dialog-name-empty = 请输入名称。
dialog-name-taken = 这个名称已被使用。

## Watching

section-watch = 算法演示
carver = 生成算法
watch-carving = 看它生成
solver = 求解算法
watch-solving = 看它找路
solver-breadth-first = 广度优先
solver-a-star = A*
solver-depth-first = 深度优先
solver-wall-follower = 沿墙走
solver-dead-end-filling = 填死胡同
about-breadth-first = 像水一样均匀地漫开。
about-a-star = 优先朝奶酪的方向找。
about-depth-first = 一条路走到底再回头。
about-wall-follower = 左爪一直扶着墙走。
about-dead-end-filling = 填掉死胡同，剩下的就是路。
heat-map = 距离热力图
watch-assists = 看找路或热力图就会知道路线，这个迷宫一周内就拿不到奖牌了。
watch-unsuited = 只能演示不超过 100 × 100 格的迷宫。
watch-found = 找到了一条 { $steps } 步的路
watch-gave-up = 绕了一圈，放弃了
watch-stop = 回到游戏
rival = 比赛对手
no-rival = 没有对手
watch-race = 看它们比赛
solver-race = 谁先找到奶酪？
solver-first = { $name }获胜！
watch-extras = 已完成，正在添加楼梯、桥、环路或门。
legend-visited = 已走过：{ $count }
legend-frontier = 待处理：{ $count }
legend-route = 路线：{ $count }
legend-no-route = 路线：–
legend-gave-up = 已放弃
legend-untouched = 还没走到
legend-head = 当前位置
legend-farthest = 最远：{ $steps } 步
how-backtracker =
    随机选一个没去过的相邻格，把墙打通。
    记住刚才所在的格子。
    周围都去过了，就退回一格。
how-hunt-and-kill =
    不断随机选一个没去过的相邻格，把墙打通。
    走不动时，逐行寻找紧挨迷宫的新格子，把它连上。
how-growing-tree =
    选一个待处理的格子（常常是最新的），打通到没去过的相邻格。
    把这个相邻格标为待处理。
    一个格子的周围都去过了，它就处理完了。
how-prim =
    把紧挨迷宫的新格子都标为待处理。
    随机选一个待处理的格子，把它和迷宫打通。
    这个格子就成了迷宫的一部分。
how-kruskal =
    按随机的顺序，一堵一堵地检查所有的墙。
    如果墙的两边还不相通，就拆掉它。
    如果已经相通，就留着它。
how-wilson =
    从迷宫外的一格出发，随意地走，直到碰上迷宫。
    去掉绕过的圈子，把走来的路打通。
how-aldous-broder =
    随机走向一个相邻格，直到走遍所有格子。
    如果是新格子，就拆掉进来时的那堵墙。
    如果以前来过，就继续走。
how-eller =
    沿着一行抛硬币，决定要不要打通还不相通的相邻格。
    每组相通的格子至少向下打通一处。
    到了最后一行，把剩下的各组全部连通。
how-sidewinder =
    沿着一行抛硬币，决定这一段是延长还是结束。
    每一段向上打通一处。最上面一行是完整的一段。
how-binary-tree =
    在每一格抛硬币。正面：向上打通。
    反面：向右打通。
    在最上边和最右边，只有一个方向可选。
how-division =
    宽的房间用一堵竖墙隔开，留一个缺口。
    高的房间用一堵横墙隔开，留一个缺口。
    两边都照这样继续分，直到全部变成走廊。
how-breadth-first =
    取出等得最久的待处理格子。
    把它旁边没去过的格子标为待处理。
    找到奶酪后沿原路返回：这就是最短路线。
how-a-star =
    取出“已走步数加上估计剩余步数”最小的待处理格子。
    把它旁边没去过的格子标为待处理。
    找到奶酪后沿原路返回：这就是最短路线。
how-depth-first =
    走向一个没去过的相邻格。
    遇到死胡同就退回一格。
    找到奶酪时，走过又没退出来的格子就连成了路线。
how-wall-follower =
    左爪扶着墙，一直往前走。
    又回到了路线上的格子？刚才那一圈就是弯路。
    找到奶酪时，去掉弯路，剩下的就是路线。
how-dead-end-filling =
    填上每条死胡同的尽头，起点和奶酪除外。
    如果相邻格也成了死胡同，就把它也填上。
    死胡同都填完了，路线就在剩下的格子里。
play = 播放
single-step = 单步
replay = 回放
timeline = 进度
speed = 速度

## Records

section-records = 记录
no-records = 走出一个迷宫，你的最佳成绩就会出现在这里。
totals = 通关 { $wins } 次 · { $steps } 步
best-runs = 最佳成绩
run-summary = { $steps } 步，目标步数 { $par }
play-again = 挑战自己的最佳成绩
maze-from-file = 来自文件的迷宫
first-attempt = 首次尝试
medal-gold = 金牌
medal-silver = 银牌
medal-bronze = 铜牌
medal-tip = { $medal }：不超过 { $steps } 步

## Options

section-options = 选项
language = 语言
language-of-system = 跟随系统
theme = 主题
theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
scale = 界面大小
pace = 速度
steps-a-second = 每秒 { $count } 步
always-run = 总是跑到下一个路口
show-clock = 显示计时
show-ghost = 和最快的自己赛跑
reduced-motion = 减少动画
volume = 音量
mute = 静音
tones = 用声音提示能走的方向
site = 网页版的网址
site-tip = 填好后，复制出来的就是谁都能打开的链接。
site-wrong = 网址以 https:// 开头，中间没有空格。
change-keys = 按键…

## Keys

keys = 按键
reset-keys = 恢复默认
press-a-key = 请按一个键…
keys-rebind = 要更改按键，先选中一项，再按下新的键。
keys-fixed = Shift 加方向键跑到下一个路口，同时按两个方向键斜着走。Ctrl+Z 在谜题中悔一步，其他时候回到上一个迷宫，Ctrl+Y 重做。Ctrl+V 打开复制的代码。Tab 进入面板，Esc 返回。
keys-pointer = 拖动可以带着小老鼠走。点击走得通的走廊或去过的地方，它就会走过去。滚轮可以缩放。
keys-gamepad = 手柄：摇杆或十字键移动，扳机键奔跑，Start 暂停，Y 重来，A 等待、走楼梯或继续，B 退回或悔一步，X 提示，按下右摇杆切换视角。在谜题里，扳机键悔步和重做，右摇杆预判，按下左摇杆放书签，按下右摇杆回到书签。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-up-left = 左上
action-up-right = 右上
action-down-left = 左下
action-down-right = 右下
action-back = 回到上一个路口
action-wait = 等待（有猫时）
action-take-back = 悔一步（谜题中）
action-redo = 重做一步
action-bookmark = 把书签放在这里
action-to-bookmark = 回到书签
action-look-ahead = 预判（谜题中）
action-stairs = 走楼梯
action-upstairs = 上楼
action-downstairs = 下楼
action-view = 老鼠视角或俯视
action-edit = 画迷宫或试玩
action-hint = 提示
action-pause = 暂停
action-retry = 重来
action-new-maze = 新迷宫
action-last-maze = 回到上一个迷宫
action-forward-maze = 前往下一个迷宫
action-next = 通关后玩下一个
action-zoom-in = 放大
action-zoom-out = 缩小
action-zoom-reset = 默认缩放
action-mute = 静音
action-say-again = 播报我的位置（读屏）
action-say-more = 播报更多信息（读屏）
action-panel = 收起或展开面板
action-full-screen = 全屏
action-keys = 按键列表

## Playing

steps = 步
par = 目标步数
par-tip = 目标步数就是吃到奶酪最少要走的步数。
par-in-fog-tip = 在迷雾中，目标步数是探路高手要走的步数。
position = 位置 { $x }, { $y }
position-in-circle = 第 { $ring } 圈，第 { $place } 格
pause = 暂停
paused = 已暂停
resume = 继续
assisted = 用了帮助
assisted-tip = 你看过路线了，所以这个迷宫一周内拿不到奖牌。
crumbs-first = 别急，还有 { $count } 块饼干没捡呢。
hint = 提示
hint-an-idea = 思路
hint-the-way = 教我走
two-ways = { $device ->
    [touch] 那边有两条路。斜着滑一下，选一条吧。
   *[other] 那边有两条路。同时按两个方向键，选一条吧。
}
hint-branch-tip = 告诉你走得对不对，扣 2 分。
hint-junction-tip = 标出应该退回的地方，扣 5 分。
hint-route-tip = 显示接下来的一段路，扣 10 分，一周内也拿不到奖牌。
hint-right-track = 你走对了。再问一次可以看到路线（扣 10 分，没有奖牌）。
hint-wrong-branch = 这条路不对。再问一次可以看到该退回哪里（扣 5 分）。
hint-junction = 退回 { $steps } 步，到圆圈那里。再问一次可以看到路线（扣 10 分，没有奖牌）。
hint-route = 跟着箭头走。

## Puzzles

key-count = 钥匙和门
wait = 等待
take-back = 悔一步
scrub = 这次走过的每一步
bookmark = 把书签放在这里
to-bookmark = 回到书签
no-bookmark = 还没有放书签。
look-ahead = 预判
look-ahead-prompt = { $device ->
    [touch] 点一个格子，看看猫会走到哪里。再点一次就走过去。
    [pointer] 指向一个格子，看看猫会走到哪里。点击就走过去。
    [gamepad] 选一个格子，看看猫会走到哪里。按 A 走过去，按 B 退出。
   *[other] 选一个格子，看看猫会走到哪里。按回车走过去，按 Esc 退出。
}
explore-prompt = 移动圆圈，看看棋盘各处。按 Esc 退出。
no-safe-walk = 没法安全地直接走到那里。
second-cat = 两只猫
surprise-me = 随机搭配
pieces-go-together = 有老鼠洞就得有猫，有箱子就得有猫或冰面。缺的会帮你加上。
ladder = 天梯
ladder-title = 天梯 · 第 { $number } 题
ladder-rating = 积分
ladder-rung = 第 { $number } 题 · { $level } 级，{ $name }
ladder-solved = 无提示解开：{ $count } 题
ladder-about = 不用提示解开一题，下一题就会难一点。用了提示，题目就会变简单。
ladder-skip = 跳过这一题
next-rung = 下一题
more-puzzles = 谜题天梯
nothing-to-take-back = 已经没法再悔步了。
won-stays-won = 这一题你已经赢了。按“重来”可以再玩一次。
terminal-too-short = 棋盘有一部分看不到，请把终端拉高一些。
show-rules = 规则
got-it = 明白了
next-rule = 下一条
caught = 被抓住了！悔一步，换个走法试试吧，不扣分。
held-back = 走到那里会被猫抓住。
crate-stuck = 箱子后面要有空地才推得动。
shutter-shut = 这道闸门关着，踩开关才能打开。
gate-shut = 要用形状相同的钥匙才能打开这扇门。
rule-cat = 你每走一步或等待一次，猫就朝你走两步：能横着走就横着走，不然就竖着走。
rule-vertical-cat = 高个子猫朝你走两步，优先竖着走。
rule-slow-cat = 胖猫只朝你走一步，优先横着走。
rule-slow-vertical-cat = 高个子胖猫只朝你走一步，优先竖着走。
rule-hole = 墙上的小洞，你钻得过去，猫钻不过去。
rule-ice = 在冰面上会一直滑，碰到墙或普通地面才停。
rule-gate = 钥匙能打开形状相同的门。
rule-flap = 单向门只能朝箭头的方向通过。
rule-switch = 开关能打开和关上紫色的闸门。你和猫都能踩它。
rule-shutter = 关着的闸门就是一堵墙，只有开关能打开它。
rule-crate = 朝箱子走，就能把它往空地上推一格。箱子能挡住猫。
rule-tip-cat = 猫只会靠近你，不会后退，所以可以把它困在墙后面。只要吃到奶酪，你就赢了。
rule-tip-vertical-cat = 猫的牌子上画着它优先走的方向，还有每回合走几步。
rule-tip-slow-cat = 它不比你快，但还是能把你堵住。
rule-tip-slow-vertical-cat = 它不比你快，但还是能把你堵住。
rule-tip-hole = 对猫来说，它就是一堵墙。
rule-tip-ice = 滑一次只算一步，路过的东西都会捡起来。只有你会滑。
rule-tip-gate = 捡到钥匙，对应的门就会一直开着，谁都能过。
rule-tip-flap = 从另一边看，它就是一堵墙，你和猫都过不去。
rule-tip-switch = 所有闸门会一起动，关着的就是墙。想再踩一次，要先走开再回来。
rule-tip-shutter = 栏杆降到地下以后，谁都能通过。
rule-tip-crate = 箱子不能拉，小心别推进角落。
moves-legend = 答案：
moves-legend-with-wait = 答案（• 表示等待）：
par-in-puzzle-tip = 目标步数就是通关最少要走的步数。
hint-winnable-tip = 告诉你还能不能赢，扣 2 分。
hint-take-back-tip = 告诉你要悔几步，扣 5 分。
hint-idea-tip = 标出接下来要做的事，扣 5 分。
hint-solution-tip = 演示完整的答案，扣 10 分。
hint-moves-tip = 显示接下来的五步，扣 10 分，一周内也拿不到奖牌。
hint-can-win = 还能赢，最少再走 { $turns } 步。再问一次可以得到思路（扣 5 分）。
hint-cannot-win = 从这里已经赢不了了。再问一次可以知道要悔几步（扣 5 分）。
hint-take-back = 要悔 { $turns } 步。再问一次可以得到思路（扣 5 分）。
hint-take-back-first = 先悔 { $turns } 步，就会显示接下来的走法。
hint-moves = 接下来：{ $moves }
hint-moves-with-wait = 接下来：{ $moves }（• 表示等待）
hint-too-hard = 这个谜题太大，在这里给不出提示。
hint-idea-lure = 把猫引到标出的格子。
hint-idea-push = 把箱子推到标出的格子。
hint-idea-fetch = 先去拿标出的东西。
hint-idea-press = 去踩标出的开关。
hint-idea-reach = 先走到标出的格子。
hint-idea-cheese = 接下来就去吃奶酪。
hint-after-idea = 下一个提示会显示走法，看了就拿不到奖牌。
hint-idea-take-back = 先悔 { $turns } 步，再看标记，就知道接下来该做什么。
solution-playing = 这就是答案。走一步就能自己接着玩。
terminal-keys-puzzle = 方向键移动 · . 等待 · U 悔一步 · Y 重做 · K 书签 · J 回书签 · H 提示 · R 重来 · N 新迷宫 · P 暂停 · Q 退出
terminal-caught = 被抓住了！按 U 悔一步，按 R 重来。
terminal-lesson = { $tile }  { $rule }（回车：明白了）
no-puzzle = 这里放不下好玩的谜题。请加大棋盘，或者少放一些道具。
too-many-keys = 这个迷宫只放得下 { $most } 把钥匙。请少放一些，或者加大迷宫。
pieces-not-square = 猫、冰面等谜题道具需要方形格子，只能有一层，也不能有桥。
pieces-too-many = 一个迷宫最多有 2 只猫、2 个箱子、4 道门、8 个开关和 32 道闸门。
pieces-cell = 第 { $cell } 格不能放道具：它是起点或石块，或者在迷宫外面。
pieces-crowded = 开关和箱子要单独占一格，而第 { $cell } 格已经有东西了。
pieces-passage = 门、老鼠洞、单向门和闸门都要单独占一条通道，而第 { $first } 格和第 { $second } 格之间没有。
pieces-too-many-states = 这个谜题太大，解不出来。它有超过 { $most } 种局面。
read-pictured-extras = 图片里有饼干、门、桥、楼层或谜题道具。请改用它的代码或 JSON。
export-extras = 文本存不下门、桥、楼层和谜题道具。请保存为 PDF、图片或 JSON。

## Bridges, floors and first person

bridges = 桥
floors = 楼层
floor-of = 第 { $floor } 层，共 { $floors } 层
upstairs = 上楼
downstairs = 下楼
rule-bridge = 遇到桥，要么从桥上直走，要么从桥下直穿。
rule-tip-bridge = 从桥下穿过只算一步，不能拐到另一条路上。
rule-stairs = 楼梯通到上一层或下一层的同一个位置。
rule-tip-stairs = 站到楼梯上，就可以上楼或下楼。奶酪在顶层。
terminal-stairs = 这里有楼梯！按 F 上下楼。
view-first-person = 老鼠视角
view-above = 俯视
view-not-puzzles = 谜题只能俯视。
first-person-keys = { $device ->
    [touch] 点前方向前走，点两边转身。
    [pointer] 点击前方前进，点击两侧转身。
    [gamepad] 向上推前进，向左右推转身。
   *[keyboard] ↑ 前进，↓ 后退，← → 转身。
}
par-in-first-person-tip = 在老鼠视角下，目标步数是探路高手要走的步数。

## The editor

draw = 画迷宫
edit-this-maze = 修改这个迷宫
back-to-drawing = 继续画
tool-wall = 墙
tool-route = 路线
tool-solid = 石块
tool-eraser = 橡皮
tool-start = 起点
tool-cheese = 奶酪
tool-crumb = 饼干
tool-cat = 猫
tool-ice = 冰面
tool-hole = 老鼠洞
tool-gate = 门
tool-key = 钥匙
tool-flap = 单向门
tool-switch = 开关
tool-shutter = 闸门
tool-crate = 箱子
tool-tip-wall = { $device ->
    [touch] 沿着格线拖动来画墙，用两根手指缩放。
   *[other] 沿着格线拖动来画墙，用右键擦掉。
}
tool-tip-route = 从小老鼠拖到奶酪，再按“帮我画完”。
tool-tip-solid = 拖动来放石块，有石块的格子谁也进不去。
tool-tip-eraser = 在墙或道具上拖动，就能把它擦掉。
tool-tip-start = 选一个格子，让小老鼠从这里出发。
tool-tip-cheese = 选一个格子放奶酪。
tool-tip-crumb = 最多放八块饼干，捡完才能吃奶酪。
tool-tip-cat = 最多放两只猫。再点一次可以换一种猫。
tool-tip-ice = 拖动来铺冰，小老鼠会在上面滑行。
tool-tip-hole = 选一条格线，开一个只有小老鼠钻得过的洞。
tool-tip-gate = 选一条格线放门，然后放它的钥匙。
tool-tip-key = 给圈出的钥匙选一个格子，也可以拖动任何一把钥匙。
tool-tip-flap = 选一条格线放单向门。再选一次换方向，第三次就拿掉。
tool-tip-switch = 放一个开关，它能打开和关上所有闸门。
tool-tip-shutter = 选一条格线放关着的闸门。再选一次打开，第三次就拿掉。
tool-tip-crate = 最多放两个箱子，让小老鼠来推。
edit-undo = 撤销
edit-redo = 重做
finish-it = 帮我画完
finish-it-tip = 围着你画的路线和墙长出一个迷宫。再按一次可以换一个。
nothing-to-finish = 已经没有地方加墙了，请先擦掉一些。
play-it = 试玩
play-solution = 答案
blank = 清空
draft-thinking = 正在计算…
draft-winnable = 可以通关
draft-difficulty = 难度
draft-cheese-cut-off = 小老鼠吃不到奶酪
draft-crumb-cut-off = 有的饼干小老鼠捡不到
draft-caught = 现在还躲不过猫
draft-no-way-back = 还不能一趟全部走完
draft-slides-past = 现在还过不了冰面
draft-too-many-states = 太大了，算不出来：请缩小一些或拿走一个道具
edit-too-large = 最多只能修改 100 × 100 格的迷宫。
edit-not-flat = 有多层楼或者有桥的迷宫不能修改。
edit-occupied = 那里已经有别的东西了。
edit-not-square = 猫、冰面、老鼠洞和单向门只能用在方格上。
edit-has-tiles = 原野和洞穴里只有石块，没有薄墙。
edit-no-gate = 先放一扇门，钥匙会跟着出现。
edit-needs-side = 按住 Shift 再按方向键，就能在那一边画。
reminder-editor = { $device ->
    [touch] 用两根手指移动和缩放
    [keyboard] Shift 加方向键画线 · 空格放置
   *[pointer] 右键擦除 · 滚轮缩放
}
keys-editor = 画迷宫时：1 到 0、G、I、K、L、O 和 X 选择工具。方向键移动光标，Shift 加方向键画线，空格放置。Ctrl+Z 撤销，Ctrl+Y 重做。鼠标中键移动画面，Esc 离开。
maze-name = 名字
my-maze = 我的迷宫
my-mazes = 我的作品
keep = 存入我的作品
no-mazes = 画一个迷宫并存下来，它就会出现在这里。
draft-kept = “{ $name }”已存入“我的作品”。
draft-kept-for-you = 刚才画的迷宫已存入“我的作品”，名叫“{ $name }”。
open-maze = 打开“{ $name }”
delete-maze = 删除“{ $name }”
rename-maze = 给“{ $name }”改名
restore-maze = 找回“{ $name }”
deleted-mazes = 删除的作品和以前的版本。点一下就能找回。

## Races and challenges

two-players = 双人比赛
player = 玩家 { $number }
head-start = 提前出发
head-start-seconds = { $seconds ->
    [0] 不提前
   *[other] { $seconds } 秒
}
racer-waits = 等 { $seconds } 秒
tally-tip = 获胜的局数
clear-tally = 比分清零
next-round = 下一局
round-ready = { $device ->
    [touch] 在自己那半边屏幕上滑动。看看顶上你的小老鼠，它旁边的箭头指着你那一边。
   *[other] 谁先吃到奶酪谁就赢。预备，跑！
}
round-head-start = { $player } 先跑，另一位等一等。
round-won = { $player } 赢了这一局！
round-tied = 平局！
reminder-race = 字母键控制 1 号 · 方向键控制 2 号
keys-race = 比赛时：玩家 1 用 WASD、左 Shift 和 B，玩家 2 用方向键、右 Shift 和退格键。只有一个手柄时归玩家 2，有两个时一人一个。
race-not-cats = 有猫、箱子或开关的迷宫只能一个人玩。
race-not-floors = 多层的迷宫只能一个人玩。
race-too-large = 比赛用的迷宫不能超过 100 × 100 格。
race-solo = 旅程、每日迷宫、天梯和挑战只能一个人玩。
race-solo-run = 这一局是一个人开始的，所以不能比赛。
race-no-hints = 比赛时没有提示。
view-not-races = 比赛时只能俯视。
copy-challenge = 复制挑战
challenge-copied = 已复制。打开它的人就能和你的影子比赛。
challenge-time = 来挑战吧！影子用了 { $time }，你能更快吗？你一出发，它就出发。
challenge-turns = 来挑战吧！影子用 { $turns } 步就通关了。
challenge-won = 你打破了影子的纪录（{ $mark }）！
challenge-tied = 你追平了影子的纪录（{ $mark }）
challenge-lost = 还没打破影子的纪录（{ $mark }）
challenge-too-long = 挑战最多能记录 { $most } 步，这一局超过了。
challenge-damaged = 这个挑战损坏了或不完整，请重新复制全部内容。
challenge-impossible = 这个挑战里的走法不能通关。

## At the goal

congratulations = 太棒了，你找到奶酪了！
well-done = 真棒！
score = 得分
classic-score = 经典得分
new-best = 新纪录！
hints-cost = 提示扣了 { $points } 分
next-harder = 再难一点
next-level = 下一关
legend-yours = 你的路线
legend-shortest = 最短路线
worst-turn = × 最长的弯路：{ $steps } 步
worst-turn-tip = 从那里开始回放

## In a terminal

terminal-keys = 方向键移动 · H 提示 · B 退回 · R 重来 · N 新迷宫 · U 撤销 · P 暂停 · Q 退出
terminal-keys-won = 回车 下一个 · R 重来 · N 新迷宫 · 回放：空格 , . + - · Q 退出
terminal-bump = 咚！那边是墙。
terminal-not-square = 终端只能显示方格迷宫。按 N 换一个，这一局会保留。

## Problems

cannot-save = 无法保存到 { $path }（{ $cause }）。
play-on = 你可以继续玩，游戏会再试着保存。
storage-full = 浏览器的存储空间已满或被禁用，所以无法保存。你可以在“记录”里把进度存成文件。
work-failed = 浏览器处理不了，请换个小一点的试试。
progress-about = 把奖牌、成绩和作品带到另一台设备上。载入只会添加，不会覆盖原有的进度。
progress-copied = 已复制。请在另一个 Scurry 的“记录”里按“粘贴”。
progress-paste = 粘贴我的进度
progress-copy = 复制我的进度
progress-elsewhere = 以前在浏览器里玩过吗？请在那里的“记录”中复制进度，再粘贴到这里。
progress-at-risk = 这个浏览器可能会清除你的进度。想留住它，请先复制，再粘贴到主屏幕上或其他浏览器里的 Scurry。
progress-save = 把进度存成文件…
progress-load = 载入进度…
progress-loaded = 进度已载入。通关：{ $wins } 次。作品：{ $mazes } 个。
progress-unreadable = 这不是 Scurry 的进度文件，或者它已损坏。什么都没有改动。
progress-newer = 这份进度来自新版 Scurry，请更新后再载入。
quit-unsaved = 最新的进度还没有保存。
quit-again = 如果仍要退出，请再关闭一次窗口。
save-damaged = 有一个存档损坏了，已原样保留为 { $path }。
save-newer = { $path } 来自新版 Scurry，会保持原样。现在这个版本不能保存到那里。
run-unusable = 存档和迷宫对不上，没法继续玩。
no-route = 这个迷宫走不通，所以不能玩。
too-large-to-play = 这个迷宫有 { $cells } 格，游戏最多支持 { $most } 格。
too-many-cells = 太大了。这种方法最多只能生成 { $most } 格的迷宫。
too-many-crumbs = 这个迷宫只放得下 { $most } 块饼干。请少放一些，或者加大迷宫。
empty-mask = 轮廓盖住的格子太少。请加大迷宫，或者换一张有深色图形的图片。
cannot-make = 无法生成这个迷宫：{ $cause }
cancelled = 已取消。
code-character = 这不是迷宫代码：代码里不会有“{ $found }”。
code-length = 这个代码有 { $count } 个字符，不是少了就是多了。
seed-is-no-code = 这不是迷宫代码，所以用作种子。
code-typo = 这个代码输错了，请逐个字符检查。
code-newer = 这个代码来自新版 Scurry，请更新后再打开。
read-start-assumed = 没有标出起点，所以从左上角出发。
read-goal-assumed = 没有标出终点，所以终点在右下角。
read-line-skipped = 第 { $line } 行不属于迷宫，已跳过。
read-more-mazes = 第 { $line } 行起是另一个迷宫，只打开了第一个。
read-code-dropped = 文件里的代码和迷宫对不上，已忽略。
read-symbols = 把“{ $wall }”当作墙。
read-start-mark = 把“{ $symbol }”当作起点。
read-goal-mark = 把“{ $symbol }”当作终点。
read-ends-stated = 起点和终点来自文件里的数字。
read-ends-pictured = 起点和终点来自图片里的标记。
read-straightened = 图片已摆正。如果有墙不对，可以在“画迷宫”里修改。
read-traced = 已照着图片描出迷宫。拖着小老鼠沿走廊走吧。
read-goal-in-middle = 只有一个入口，所以奶酪在中间。
read-place-mouse = 文件里看不出起点。请把小老鼠放到起点。
read-place-cheese = 再把奶酪放到终点。
read-mend = 读出的迷宫走不通。请擦掉不对的墙。
read-failed = 无法读取文件：{ $cause }
read-unrecognised = 文件里没有找到迷宫。Scurry 可以打开照片、图片、文本迷宫、Moving AI 地图和它自己的 JSON。
read-empty = 这个文件是空的。
read-pdf = 这是 PDF。请另存为 JPEG，或者粘贴迷宫下面的代码。
read-other-layout = 这个文件是其他程序自己的格式，里面没有一行行的墙和地面。
read-walls-unclear = 分不清“{ $first }”和“{ $second }”哪个是墙。请把墙写成 #，再打开一次。
read-ends-unclear = 分不清起点和终点，迷宫又太大，不能编辑。请给 scurry play 加上 --from 和 --to。
read-bad-picture = 图片已损坏，或者不完整。
read-not-picture = 这不是 PNG、JPEG、GIF、BMP、WebP 或 SVG 图片。
read-too-large = 文件太大，无法打开。
read-character = 第 { $line } 行第 { $column } 列：“{ $found }”不是这里该有的墙、地面或标记。
read-misaligned = 第 { $line } 行第 { $column } 列和迷宫的其他部分没有对齐。
read-row-length = 第 { $line } 行有 { $found } 格，其他行是 { $expected } 格。
read-map-header = 第 { $line } 行：地图的文件头或内容不完整。
read-two-starts = 文件里有两个起点：第 { $first_line } 行第 { $first_column } 列，和第 { $line } 行第 { $column } 列。
read-gaps = 边界上有 { $count } 个缺口，分不清起点和终点。请用 S 和 E 标出，或者给 scurry play 加上 --from 和 --to。
read-json-syntax = 第 { $line } 行第 { $column } 列：JSON 格式有误。
read-json-missing = JSON 里缺少 Scurry 迷宫必需的“{ $field }”。
read-json-value = JSON 里“{ $field }”的值 { $value } 和迷宫的其他部分不符。
read-newer = 这个文件来自新版 Scurry，请更新后再打开。
read-no-walls = 图片只有一种颜色，没有墙。
read-no-grid = 图片里没有找到迷宫。墙要清楚、连续，并且全部在画面里。
read-not-utf8 = 这个迷宫的符号用的是旧编码。请另存为 UTF-8，再打开一次。
read-other-picture = Scurry 打不开这种图片。请另存为 JPEG。
read-progress-file = 这是进度文件，不是迷宫。请在“记录”里载入。
read-sokoban = 这是《推箱子》的关卡，不是迷宫。
read-complex-svg = 这个 SVG 太复杂，画不出来。请另存为 PNG。
doubt-ends = 图片里看不清迷宫的起点和终点。
doubt-several-mazes = 图片里不止一个迷宫。小老鼠和奶酪放在哪个里面，就玩哪个。
doubt-faint-lines = 有些线条太淡。请看看是不是每堵墙都读出来了。
doubt-same-spot = 小老鼠和奶酪在同一个地方。请移开一个。
doubt-no-route = 这两个地方之间没有找到路。请把它们都放到同一个迷宫里面。
question-mouse = 起点在哪里？
question-cheese = 终点在哪里？
question-confirm = 这样对吗？
question-mouse-button = 小老鼠
question-cheese-button = 奶酪
question-picture = 图片
question-how = 先点起点，再点终点。
question-walls = 蓝色是读出的墙。
question-traced = 墙是照着图片描出来的。
read-no-goal = 这个迷宫只有起点，没有单独的终点。
read-crumbs = 一个迷宫最多有 8 块饼干，每块独占一格。
read-end-in-wall = 起点或终点不在可以走的格子上。
export-small-cells = 格子只有 { $millimetres } 毫米宽，用铅笔很难画。请缩小迷宫，或者每页少放几个。
export-missing-characters = 这些字印不出来，标题里会用问号代替：{ $characters }
export-marks-left-out = 这种格式只能画墙，所以省略了标记。
export-crumbs-left-out = 表格只能保存一块奶酪，不能保存饼干，其余的已略去。方块地图可以显示它们。
export-no-qr-code = 有的迷宫代码太长，做不成二维码。
export-not-square = 只有方格迷宫可以保存为文本。
export-too-many-cells = 这种格式最多画 { $most } 格。请保存为文本或 JSON。
export-cell-size = 图片会太大。请把格子大小设为 { $most } 或更小。
export-failed = 无法写入文件：{ $cause }
export-file-failed = 无法写入 { $path }：{ $cause }
export-partly = 已写入这些文件：{ $files }

## Players

players = 玩家
player-title = 玩家
who-is-playing = 谁来玩？
players-about = 每位玩家都有自己的小老鼠、奖牌和选项。
player-new = 新玩家
player-change = 修改{ $name }
player-name = 名字
player-name-taken = 这个名字有别的玩家在用，或者以前用过。
player-mouse = 小老鼠
player-done = 完成
player-remove = 移除
players-removed = 已移除，进度都还留着
player-removed = 已移除这位玩家。进度还保留着，可以在“玩家”里找回。
player-restore = 找回{ $name }
player-unsaved = 游戏没能保存，所以还没有换玩家。
coat-taken = 这只小老鼠已经有主人了。
coat-grey = 灰色
coat-violet = 紫色
coat-brown = 棕色
coat-pink = 粉色
coat-blue = 蓝色
coat-green = 绿色
coat-yellow = 黄色
coat-white = 白色
coat-red = 红色
coat-black = 黑色
coat-orange = 橙色
coat-teal = 青色
progress-whose = 加到谁的进度里？
progress-of = 这个文件是{ $name }的进度。
progress-of-nobody = 这个文件没有写是谁的进度。

## Packs

packs = 迷宫集
packs-about = 迷宫集是按顺序排好的几个迷宫，可以做成链接、文件或练习册，发给朋友或全班同学。
packs-removed = 已移除
pack-remove = 移除{ $name }
pack-new = 新建迷宫集
pack-paste = 粘贴迷宫集
pack-open = 打开文件…
pack-untitled = { $count } 个迷宫
pack-maze-number = 迷宫 { $number }
pack-progress = 完成 { $done }/{ $count }
pack-welcome = 这个迷宫集有 { $count } 个迷宫。
pack-mazes = 这个迷宫集里的迷宫
pack-play = 开始
pack-go-on = 继续
pack-next = 下一个迷宫
pack-finish = 完成
pack-done = 全部完成啦！
pack-ended = 这是迷宫集里的最后一个迷宫。
pack-view-mazes = 迷宫
pack-view-share = 发送
pack-view-class = { $count ->
    [0] 全班成绩
   *[other] 全班成绩（{ $count }）
  }
pack-title-hint = 比如“第三周”
pack-from-new = 新迷宫
pack-new-about = 它们和“自由玩”里的迷宫同一类：{ $style }，{ $shape }，{ $width } × { $height }。想要别的，请先去那里修改。
pack-pick = 按要玩的顺序点选迷宫。
pack-no-drawings = 你还没有保存过迷宫。先画一个，再按“存入我的作品”。
pack-drawing-large = 太大了
pack-make = { $count ->
    [0] 做成迷宫集
   *[other] 把 { $count } 个迷宫做成迷宫集
  }
pack-unwinnable = “{ $name }”没法通关。请改一改，或者不选它。
pack-copy = 复制迷宫集
pack-save = 存成文件…
pack-print = 印成练习册…
pack-qr = 打开这个迷宫集的二维码
pack-share-about = 整个迷宫集都在链接和二维码里，不会上传到服务器。
pack-no-site = 收到的人打开“迷宫集”，按“粘贴迷宫集”就能玩。想要链接和二维码，请在“选项”里填上网页版的网址。
pack-long-qr = 这个迷宫集太长，做不成二维码。请发送链接或文件。
pack-long-link = 这个迷宫集太长，做不成链接。请用文件发送。
pack-bad-code = 迷宫集第 { $line } 行的代码有错。
pack-no-code = 迷宫集第 { $line } 行没有代码。只有第一行可以是标题。
pack-two-codes = 迷宫集第 { $line } 行有两个代码。请每行只写一个迷宫。
pack-empty = 这个迷宫集里没有迷宫。
pack-too-large = 太大了。一个迷宫集最多 { $mazes } 个迷宫，一共最多 { $cells } 格。
pack-long-name = “{ $start }…”太长了。标题或名字最多 { $most } 个字。
pack-damaged = 内容损坏或不完整。请重新完整复制。
result-name = 你的名字
result-copy = 复制我的成绩
result-needs-name = 要交成绩，请先写上名字。
result-about = 成绩上的名字是{ $name }。谁给你的迷宫集，就把成绩发给谁。
result-summary = “{ $title }”共 { $count } 个迷宫，{ $name }完成了 { $done } 个。
result-copied = 已复制。把它粘贴到消息里吧。
results-paste = 粘贴成绩
results-checked = { $packs ->
    [1] 已核对 { $count } 份成绩。
   *[other] 已核对 { $count } 份成绩。它们来自 { $packs } 个迷宫集，各有各的表。
  }
result-left-out = 第 { $number } 份成绩没有计入。
class-about = 请每位学生按“复制我的成绩”，再把那段文字发给你。逐份或一起粘贴到这里都可以，游戏会把每次通关重走一遍来核对。
class-legend = 对勾表示通关，后面是步数；灯泡表示靠帮助通关；横线表示还没通关；叉号表示走法不能通关。
class-done = 完成
class-no-name = 没有名字
class-fewest = 最少步数
class-won = { $steps } 步通关，用时 { $time }
class-helped = 靠帮助 { $steps } 步通关，用时 { $time }
class-wrong = 走法不能通关
class-unfinished = 未完成
watched-playing = 正在演示走法，不计成绩。
watched-over = 这样走吃不到奶酪。按“重来”可以再看一遍。
watched-no-record = 演示不计成绩

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = 迷宫。用方向键移动。按 { $again } 听位置，按 { $more } 听更多信息，按 { $look } 查看谜题。按 Tab 前往按钮，按 Esc 返回。
ear-comma = { "、" }
ear-open = 能走：{ $ways }。
ear-shut = 关着：{ $ways }。
ear-no-way = 没有路可走。
ear-facing = 朝向：{ $way }。
way-up = 上
way-down = 下
way-left = 左
way-right = 右
way-up-left = 左上
way-up-right = 右上
way-down-left = 左下
way-down-right = 右下
way-upstairs = 上楼
way-downstairs = 下楼
ear-way-with = { $way }（{ $remark }）
ear-visited = 走过
ear-here = 这里有：{ $things }。
ear-thing-at = { $thing }：{ $place }。
ear-up = 往上 { $count } 格
ear-down = 往下 { $count } 格
ear-left = 往左 { $count } 格
ear-right = 往右 { $count } 格
ear-floors-up = 往上 { $count } 层
ear-floors-down = 往下 { $count } 层
ear-same-cell = 就在这里
thing-mouse = 小老鼠
thing-cheese = 奶酪
thing-crumb = 饼干
thing-cat = 猫
thing-vertical-cat = 高个子猫
thing-slow-cat = 胖猫
thing-slow-vertical-cat = 高个子胖猫
thing-ice = 冰面
thing-hole = 老鼠洞
thing-flap = 单向门
thing-switch = 开关
thing-shutter = 闸门
thing-crate = 箱子
thing-rock = 石头
thing-gate = { $number } 号门
thing-key = { $number } 号钥匙
ear-wall = 有墙。
ear-blocked = 过不去。
ear-got-crumb = 捡到饼干了。
ear-got-key = 捡到钥匙了。
ear-switched = 闸门动了。
ear-caught = 被抓住了！按 { $key } 悔一步。
ear-taken-back = 已悔步。
ear-restarted = 回到起点了。
ear-bookmarked = 书签放好了。
ear-paused = 已暂停。按 { $key } 继续。
ear-won = 走了 { $steps } 步。目标步数：{ $par }。按 { $key } 继续。
ear-medal = 获得{ $medal }。
ear-position = 第 { $column } 列，第 { $row } 行。
ear-size = 迷宫宽 { $width } 格，高 { $height } 格。
ear-steps = 走了 { $steps } 步。
ear-fog = 有迷雾。
ear-wall-cell = 实心墙。
ear-walk-safe = 如果走到这里：
ear-walk-caught = 走到这里的路上会被猫抓住。
ear-won-before = { $name }，已通关

## The page that loads the browser game. These are plain lines, with no values.

page-loading = 正在加载…
page-no-graphics = Scurry 需要 WebGL2，但这个浏览器没有开启或不支持。请换一个浏览器，或者打开硬件加速。
page-not-loaded = 无法加载 Scurry。请检查网络，并确认浏览器是最新版本。
page-stopped = Scurry 停止运行了。上次的存档还在。
page-again = 再试一次
page-copy = 请复制：
page-paste = 请把代码或链接粘贴到这里：
