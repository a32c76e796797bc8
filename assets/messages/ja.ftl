## The panel

free-play = フリー
journey = ぼうけん
daily = 日がわり
fold-panel = パネルをかくす
unfold-panel = パネルを出す
menu = メニュー
reminder = { $device ->
    [touch] スワイプ、ドラッグ、タップで動く
    [pointer] クリックかドラッグで動く
    [gamepad] スティックで動く · { $hint } ヒント
   *[keyboard] 矢じるしで動く · { $hint } ヒント · { $keys } キー
}
reminder-escape = Escでネズミのそうさにもどる
style = タイプ
style-corridors = 通路
style-field = 野原
style-cave = どうくつ
style-puzzle = パズル
size = 大きさ
width = よこ
height = たて
rings = わっかの数
difficulty = むずかしさ
came-out-as = このめいろはレベル{ $level }になったよ。
level-1 = はじめて
level-2 = かんたん
level-3 = やさしめ
level-4 = ふつう
level-5 = くねくね
level-6 = ひとくせ
level-7 = むずかしい
level-8 = 手ごわい
level-9 = いじわる
level-10 = おに
seed = たね
seed-hint = すきな言葉かコード
new-maze = 新しいめいろ
retry = もう一度
undo = 前のめいろ
undo-tip = ひとつ前のめいろにもどる
no-earlier-maze = これより前のめいろはないよ。
no-later-maze = これよりあとのめいろはないよ。
run-caught-up = べつのウィンドウで先まで進んでいたので、そこからつづけるよ。
run-won-elsewhere = このめいろは、べつのウィンドウでクリアしたよ。
cancel = やめる
close = とじる
dismiss = OK

## Shape and rules

section-rules = 形とルール
classic-rules = クラシックルール
shape = 形
shape-square = 四角
shape-hex = 六角
shape-triangle = 三角
shape-circle = 円
outline = わく
outline-none = なし
outline-heart = ハート
outline-star = 星
outline-mouse = ネズミ
outline-tree = 木
outline-triangle = 三角形
outline-hexagon = 六角形
outline-ring = ドーナツ
outline-letters = 名前や言葉
letters = 文字
first-letters = ハロー
letters-length = 1文字から{ $most }文字まで入れてね。
letters-missing = この文字はかけないよ：{ $characters }
letters-too-small = この文字を読める形にするには、{ $width } × { $height }マスひつようだよ。
outline-picture = 自分の絵
outline-open-picture = 絵から作る…
algorithm = アルゴリズム
algorithm-automatic = むずかしさに合わせる
algorithm-backtracker = あなほり
algorithm-hunt-and-kill = ハント＆キル
algorithm-growing-tree = そだつ木
algorithm-prim = プリム
algorithm-kruskal = クラスカル
algorithm-wilson = ウィルソン
algorithm-aldous-broder = オルダス・ブローダー
algorithm-eller = エラーズ
algorithm-sidewinder = サイドワインダー
algorithm-binary-tree = 二分木
algorithm-division = 部屋分け
about-automatic = むずかしさに合わせて作るよ。
about-backtracker = 長いくねくね道。分かれ道は少なめ。
about-hunt-and-kill = 長い通路が、1行ずつのびていく。
about-growing-tree = 分かれ道の多い、くねくね道。
about-prim = 短い行き止まりだらけで、トゲトゲ。
about-kruskal = かたよりがなく、わき道は短め。
about-wilson = どのめいろも同じくらい出やすい。
about-aldous-broder = どのめいろも同じくらい出やすい。ずっと歩きつづけて作る。
about-eller = 1行ずつ作っていく。
about-sidewinder = いちばん上は一本道。上へ行くのは楽。
about-binary-tree = 道がみんな同じ向きにかたよる。
about-division = 長くてまっすぐなかべ。部屋の中にまた部屋。
loops = ループ
ends = スタートとチーズ
ends-usual = いつもの場所
ends-corners = 反対がわのすみ
ends-sides = 左と右
ends-centre = チーズはまん中
ends-farthest = いちばん遠くに
ends-random = どこでも
crumbs = パンくず
fog = きり

## Journey and daily

journey-level = ステージ{ $number }／{ $count }
level-locked = 先に前のステージをクリアしてね。
skip-to-maze = すぐめいろへ
skip-scene = とばす
mouse-hole = ネズミあな
hole-is-open = ネズミあながひらいた
mouse-hole-of = { $place }のネズミあな
mouse-hole-about = { $place }には、むずかしいパズルが4つかくれているよ。そこでメダルを集めるとあそべるよ。
medals-lacking = この場所でメダルをあと{ $count }まい取ろう。
journey-complete = ぼうけんをクリアしたよ！
prompt-move = 矢じるしキー（← ↑ ↓ →）をおすか、ネズミをドラッグして、チーズへ行こう。
prompt-dead-ends = 行き止まりなら引き返そう。通った道には点がつくよ。
prompt-run = { $device ->
    [touch] スワイプすると、次の分かれ道まで走るよ。
   *[other] Shiftをおしながらだと次の分かれ道まで走るよ。Bで前の分かれ道へ。
}
prompt-field = 広い野原だ。岩をよけて、いちばんの近道をさがそう。
prompt-hex = { $device ->
    [touch] 六角形だ！ななめにスワイプするか、ネズミをドラッグ。
   *[other] 六角形だ！矢じるしを2ついっしょにおすと、ななめに進むよ。
}
prompt-cave = どうくつだ。上から下へぬける道をさがそう。
prompt-loops = こんどは道がいくつもあるよ。いちばん近いのは？
prompt-crumbs = パンくずを全部集めてから、チーズへ行こう。
prompt-triangle = 三角形だ！おしたキーの向きにいちばん近い道へ進むよ。
prompt-mask = めいろはどんな形にもなるよ。
prompt-circle = チーズはまん中。矢じるしを2つおすと、ななめに進むよ。
prompt-fog = きりだ！見えるのは通路の先だけ。一度見た所はのこるよ。
prompt-finale = さいごのめいろだよ。あわてずに、がんばって！
daily-about = どの日も、みんな同じ問題だよ。すきな日をえらんで、あそんでみよう。
daily-result = Scurry { $date } · スコア{ $score }
story-tries = ちょうせん{ $count }回
story-catches = { $count }回つかまった
story-take-backs = { $count }回もどした
story-hints = ヒント{ $count }回
copy-result = けっかをコピー
copied = コピーしたよ。
copied-unwinnable = コピーしたよ。でも、この作品はまだクリアできないよ。
your-best = ベスト：
first-journey = はじめのぼうけん
new-journey = 新しいぼうけん
first-level-number = はじめのぼうけん・ステージ{ $number }
map = 地図
start-journey = ぼうけんに出発
chapter-complete = この章をクリアしたよ！
the-end = おしまい
see-ending = エンディング
ending = 台所の戸だなから、えんとつのてっぺんまで。ネコはとうとう一度も、きみからチーズを守れなかったね。でも、いちばん大きなチーズは空の上。きみにもネコにもとどかないから、ならんですわって、いっしょにながめよう。あそんでくれて、ありがとう。
how-to-move = { $device ->
    [touch] スワイプするか、ネズミをドラッグして、チーズへ行こう。
    [keyboard] 矢じるしキー（← ↑ ↓ →）でチーズへ行こう。
    [pointer] 道をクリックするか、ネズミをチーズまでドラッグしよう。
    [gamepad] スティックか十字キーでチーズへ行こう。
   *[any] 矢じるしキーをおすか、道をクリックして、チーズへ行こう。
}
how-to-go-diagonally = 矢じるしを2ついっしょにおすと、ななめに進むよ。
out-of-reach = { $device ->
    [touch] かべがあるよ。通れる道をタップしてね。
   *[other] かべがあるよ。通れる道をクリックしてね。
}
out-of-line = { $device ->
    [touch] ここでは1手ずつ動くよ。スワイプか、ネズミのとなりをタップ。
   *[other] ここでは1手ずつ動くよ。ネズミのとなりをクリックしてね。
}
on-stairs = かいだんの上にいるよ。
par-from-above = めいろを上から見たので、めあてはいちばんの近道の歩数になったよ。
daily-maze = めいろ
next-puzzle = この日のパズル
daily-puzzle-today = 今日のパズル
daily-puzzle-of = { $date }のパズル
daily-maze-of = { $date }のめいろ
daily-puzzle-result = Scurryパズル { $date } · スコア{ $score }
day-to-come = その日はまだ来ていないよ。
streak = { $days }日れんぞく！
best-time = ベストタイム：{ $time }
new-fastest = ベストタイムが出た！
weekdays = 月 火 水 木 金 土 日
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
earlier-month = 前の月
later-month = 次の月
page-back = もどる
show-position = 今いる場所を出す

## The journey’s chapters, and each level’s idea

place-pantry = 台所の戸だな
place-parlour = ネコの部屋
place-garden = 生けがきの庭
place-meadow = 原っぱ
place-cave = 暗いどうくつ
place-cellar = 地下室
place-larder = 氷の部屋
place-attic = 屋根うら
place-rooftop = 屋根の上
chapter-flaps = 庭のネコドア
chapter-switches = 古いこうざん
chapter-crates = 物おき
idea-first-steps = 戸だなにチーズがあるよ。取りに行こう！
idea-dead-ends = 行き止まりなら引き返そう。通った道には点がつくよ。
idea-so-near = 近いのに遠い！チーズのそばを、いちど通りすぎるよ。
idea-the-wrong-way = チーズのほうへ向かう道が、正しいとはかぎらないよ。
idea-two-ways = こんどは道がいくつもあるよ。いちばん近いのは？
idea-crumbs = パンくずを全部集めてから、チーズへ行こう。
idea-first-things-first = 近くのパンくずから取るのがいいとはかぎらないよ。
idea-the-cat-wakes = たいへん！ポリポリ食べる音で、ネコが起きちゃった。
idea-behind-the-wall = ネコは速いけど、かしこくない。かべに引っかけよう。
idea-sit-still = 待つのがいちばんのときもあるよ。
idea-walk-away = チーズからはなれると、ネコもついてくるよ。
idea-home-again = きみはスタートにもどる。でも、ネコはもどれない。
idea-just-a-whisker = チーズは目と鼻の先。でも、まずはネコをなんとかしよう。
idea-mouse-hole = ネズミあなだ！きみは通れて、ネコは通れないよ。
idea-in-and-out = あなを出たり入ったり。ネコの目を回しちゃおう。
idea-round-the-room = ネコをつれて部屋をひと回り。そっと庭へぬけ出そう。
idea-honeycomb = 庭に出たよ。ここの道は六角形だ。
idea-busy-bees = ミツバチみたいに、ひと回りでパンくずを集めよう。
idea-rose-bed = チーズはバラの花だんのまん中だよ。
idea-out-to-get-in = 中へ入るには、いちど外へ出よう。
idea-trellis = ここでは1歩ごとにジグザグ進むよ。
idea-sweetheart = 庭にハートができたよ。長い行き止まりに気をつけて。
idea-topiary = 木をぬける道はたくさん。いちばんの近道は？
idea-cat-in-the-hedge = ネコが庭までついてきた。パンくずも取らなくちゃ。
idea-round-the-rocks = 広く見えるけど、岩のせいで遠回りになるよ。
idea-back-to-go-on = まずは反対のほうへ進もう。
idea-left-or-right = 岩の右を行く？左を行く？数えてから進もう。
idea-picnic = ピクニックだ！4つのパンくずをどう回る？
idea-dead-end-dell = いちばん広い道は、行き止まり。
idea-sleepy-cousin = ネコが、ねぼすけのいとこをつれてきたよ。
idea-tall-cousin = のっぽのいとこは、考えるじゅんばんが反対だよ。
idea-both-at-once = ネコは2ひき。いっぺんにだましちゃおう。
idea-tunnels = ウサギのあなをおりると、くねくねトンネルだ。
idea-false-trail = トンネルは、先をよく見てから入ろう。
idea-lantern = まっ暗だ！ランタンの光がとどく所しか見えないよ。
idea-follow-your-nose = チーズのにおいがする。鼻をたよりに進もう。
idea-nose-can-lie = ここでは、鼻はあてにならないよ。
idea-been-here-before = トンネルはつながっているよ。前に来たかは足あとでわかる。
idea-crumbs-in-the-dark = 道をおぼえよう。次のパンくずを取るのに役立つよ。
idea-the-deep = ぐるぐるおりて、いちばんおくへ。その先は地下室だ。
idea-locked-out = とびらがあかない。先にカギを取ってこよう。
idea-key-to-a-key = カギのひとつは、べつのとびらの向こうだよ。
idea-on-the-way = カギもパンくずも、通りがかりに拾っておこう。
idea-the-vault = 3つのとびらがチーズを守っているよ。
idea-errands = チーズはすぐとなり。どのカギから取る？
idea-safe-behind-bars = しまったとびらは、ネコも通れないよ。
idea-open-for-both = カギを取ると、ネコもとびらを通れるようになるよ。
idea-the-jailer = カギが2つ、あなが1つ、見はりのネコが1ぴき。
idea-whee = 氷だ！何かに止められるまで、すべっていくよ。
idea-slide-past = チーズを通りすぎるのはかんたん。止まるのがたいへん。
idea-long-way-round = まず遠くへすべって、反対がわからもどろう。
idea-frozen-crumbs = パンくずは、すべりながら拾えるよ。
idea-frozen-key = とびらは、あけるまではブレーキに使えるよ。
idea-figure-skating = ぎゃくに考えよう。どこからすべればチーズに着く？
idea-cold-paws = ネコはすべらない。こんどは、きみのほうが速いよ。
idea-thin-ice = ネコを引きつけて、スーッとにげよう。
idea-under-the-beam = 雨どいをのぼったよ！ここでは道が道の下をくぐるんだ。
idea-over-and-under = 同じ橋を、わたったりくぐったりするよ。
idea-tangle = わたる？くぐる？行き方はひとつじゃないよ。
idea-upstairs = チーズは上の階にあるよ。
idea-down-to-go-up = 上へ行くために、おりることもあるよ。
idea-the-tower = タワーをぐるぐる、のぼったりおりたり。
idea-key-downstairs = カギととびらは、ちがう階にあるかも。
idea-the-whole-loft = 橋もかいだんも使って、天まどをめざそう。
idea-night-watch = 屋根の上のネコには、わなひとつじゃ足りないよ。
idea-two-chimneys = ネコが2ひき、あなが2つ。いつも間にかべをはさもう。
idea-midnight-feast = パンくずごとに、ネコをべつの場所へさそおう。
idea-frosty-slates = かわらはツルツル。カギはその先にあるよ。
idea-patience = あせらないで。ネコがわなにかかるのを待とう。
idea-skylight = とびらがあくとき、2ひきのネコはどこにいるかな？
idea-the-long-lure = チーズまではほんの少し。でも、まずネコを遠くへつれていこう。
idea-cheese-moon = いよいよさいご。チーズの月の下で、わざを全部使おう。
idea-round-the-rose = ネコをつれて、まん中をぐるっとおさんぽ。
idea-gap-in-the-hedge = 生けがきにすき間があるよ。ネコは太っていて通れない。
idea-one-way = ネコドアは一方通行。矢じるしの向きに進もう。
idea-after-you = ネコもネコドアを通るよ。でも、もどってこられない。
idea-no-way-back = 行きと帰りで、べつのネコドアを通ろう。
idea-in-one-out-the-other = きみが通るネコドアと、ネコに通らせるネコドアがあるよ。
idea-cat-and-mouse = このネコはめったに止まらない。動きつづけよう。
idea-the-lodger = ネコがチーズにすわるよ。すわらせてから、さそい出そう。
idea-three-corners = どうくつのすみを2か所、たずねてみよう。
idea-click = スイッチをふんで、ゲートを見てみよう。
idea-on-and-off = 1回ふむだけじゃ足りないよ。
idea-shut-the-cat-out = しまったゲートは、ネコも通れないよ。
idea-helping-paw = スイッチはネコにふんでもらおう。
idea-heave-ho = 木箱に向かって進むと、おせるよ。
idea-in-the-way = 木箱は、動かせるかべだよ。
idea-round-the-bend = おしたら回りこんで、べつの向きにおしてみよう。
idea-two-to-move = 木箱は2つ。それぞれにおき場所があるよ。
idea-over-the-tiles = ついに屋根の上だ。かわらの間のパンくずをわすれずに。
idea-four-corners = すみっこを通っていこう。
idea-hide-and-seek = ひとつのわなから、また次のわなへ。
idea-cat-on-the-cheese = ネコがチーズの上にいると、かえって安全なことも。
idea-leftovers = チーズの上を通るけど、食べるのはまだおあずけ。
idea-statues = じっと待つのも1手。1回では足りないよ。
idea-changing-places = きみはネコのがわへ。ネコはきみのがわへさそおう。
idea-nose-to-nose = ネコはいつもすぐそば。かべからかべへかくれよう。
idea-through-the-skirting = あなを何度も使うよ。
idea-merry-go-round = ぐるっとひと回り。とちゅうでネコをおいていこう。
idea-one-way-street = きみはネコドアを全部通る。ネコがついてくるのは1つだけ。
idea-cat-flap = ここのネコドアは、ほとんどネコ用だよ。
idea-crossroads = どう進んでも、同じマスにもどってくるよ。
idea-single-file = 2ひきのネコは、同じマスにまとめると楽だよ。
idea-far-apart = 速いネコは足止め。おそいネコからはにげきろう。
idea-tag = ネコもきみも、休むひまがないよ。
idea-grand-tour = 原っぱをほとんど全部回るよ。
idea-click-clack = スイッチが大いそがし。
idea-hired-paw = スイッチをふむのは、ほとんどネコの仕事。
idea-your-turn = きみもネコも、スイッチをふむよ。
idea-echo = 何度もスタートにもどるけど、そのたびに様子がちがう。
idea-not-yet = カギはぎりぎりまで取らないでおこう。
idea-put-it-back = 木箱は、前にあった場所へもどるよ。
idea-barricade = ネコを止めたい所に、かべを作ろう。
idea-heavy-lifting = チーズの前に、おして、おして、おしまくろう。
idea-ricochet = 少し歩いてねらいを決めて、長くすべろう。
idea-curling = 止まりたい所に木箱をおこう。
idea-cold-shoulder = チーズにせなかを向けよう。
idea-snowed-in = チーズのそばはすぐ通るけど、食べるのはずっとあと。
idea-hands-off = カギのそばを何度も通るよ。でも、さわらないで。
idea-toy-box = 木箱とスイッチを、かわりばんこに。
idea-puppet-show = あっちへこっちへ、ネコをあやつろう。
idea-one-last-push = 木箱の出番は、さいごのほうだよ。
idea-the-long-way-home = チーズから遠ざかる向きに、たくさん歩くよ。
idea-along-the-gutter = 屋根のふちをたくさん歩くよ。
idea-the-prowler = 屋根じゅう、ネコをつれ回そう。
idea-nine-lives = ほとんどの手に、わながあるよ。
title-first-steps = はじめの一歩
title-dead-ends = 行き止まり
title-so-near = すぐそこなのに
title-the-wrong-way = そっちじゃない
title-two-ways = ふたつの道
title-crumbs = パンくず
title-first-things-first = どれが先？
title-the-cat-wakes = ネコのお目ざめ
title-behind-the-wall = かべのうしろ
title-sit-still = じっとして
title-walk-away = ネコさんこちら
title-home-again = ただいま
title-just-a-whisker = 目と鼻の先
title-mouse-hole = ネズミあな
title-in-and-out = 出たり入ったり
title-round-the-room = 部屋をひと回り
title-honeycomb = ハチのす
title-busy-bees = はたらきバチ
title-rose-bed = バラの花だん
title-out-to-get-in = 出てから入る
title-trellis = ジグザグかきね
title-sweetheart = ハートをどうぞ
title-topiary = 植木のアート
title-cat-in-the-hedge = 生けがきのネコ
title-round-the-rocks = 岩をよけて
title-back-to-go-on = 急がば回れ
title-left-or-right = 右？左？
title-picnic = ピクニック
title-dead-end-dell = 行き止まり谷
title-sleepy-cousin = ねぼすけいとこ
title-tall-cousin = のっぽのいとこ
title-both-at-once = 一石二ニャン
title-tunnels = トンネル
title-false-trail = にせものの道
title-lantern = ランタン
title-follow-your-nose = くんくん
title-nose-can-lie = うそつきな鼻
title-been-here-before = さっきも来た？
title-crumbs-in-the-dark = 暗やみのパンくず
title-the-deep = おくのおく
title-locked-out = しめ出し
title-key-to-a-key = カギのカギ
title-on-the-way = 行きがけに
title-the-vault = チーズの金庫
title-errands = おつかい
title-safe-behind-bars = おりの中は安全
title-open-for-both = あけたらネコも
title-the-jailer = 見はり番
title-whee = つるりん！
title-slide-past = 止まれない！
title-long-way-round = 遠回り
title-frozen-crumbs = こおったパンくず
title-frozen-key = こおったカギ
title-figure-skating = スケートショー
title-cold-paws = ひえひえ肉球
title-thin-ice = ひやひや
title-under-the-beam = 下をくぐって
title-over-and-under = わたってくぐって
title-tangle = こんがらがり
title-upstairs = 上へまいります
title-down-to-go-up = おりてのぼって
title-the-tower = タワー
title-key-downstairs = カギは下の階
title-the-whole-loft = 屋根うらまるごと
title-night-watch = 夜の見回り
title-two-chimneys = 二本のえんとつ
title-midnight-feast = 夜中のごちそう
title-frosty-slates = こおったかわら
title-patience = がまんくらべ
title-skylight = 天まど
title-the-long-lure = 遠くへおいで
title-cheese-moon = チーズの月
title-round-the-rose = バラをぐるり
title-gap-in-the-hedge = 生けがきのすき間
title-one-way = 一方通行
title-after-you = お先にどうぞ
title-no-way-back = 行きと帰り
title-in-one-out-the-other = 入り口と出口
title-cat-and-mouse = 追いかけっこ
title-the-lodger = いそうろう
title-three-corners = すみにおけない
title-click = カチッ
title-on-and-off = オンとオフ
title-shut-the-cat-out = ネコおことわり
title-helping-paw = ネコの手かります
title-heave-ho = よいしょ
title-in-the-way = 通せんぼ
title-round-the-bend = 角を曲がって
title-two-to-move = 箱ふたつ
title-over-the-tiles = かわらをこえて
title-four-corners = すみからすみへ
title-hide-and-seek = かくれんぼ
title-cat-on-the-cheese = ネコのせチーズ
title-leftovers = おあずけ
title-statues = だるまさんが転んだ
title-changing-places = せきがえ
title-nose-to-nose = にらめっこ
title-through-the-skirting = かべのぬけ道
title-merry-go-round = メリーゴーランド
title-one-way-street = もどれない道
title-cat-flap = ネコドア
title-crossroads = 十字路
title-single-file = 前へならえ
title-far-apart = はなればなれ
title-tag = おにごっこ
title-grand-tour = ぐるっと大旅行
title-click-clack = カチカチ
title-hired-paw = ネコのアルバイト
title-your-turn = かわりばんこ
title-echo = やまびこ
title-not-yet = まあだだよ
title-put-it-back = おかたづけ
title-barricade = バリケード
title-heavy-lifting = 力仕事
title-ricochet = ピンボール
title-curling = カーリング
title-cold-shoulder = 知らんぷり
title-snowed-in = 雪ごもり
title-hands-off = さわっちゃだめ
title-toy-box = おもちゃ箱
title-puppet-show = あやつり人形
title-one-last-push = さいごのひとおし
title-the-long-way-home = 遠い帰り道
title-along-the-gutter = 雨どいづたい
title-the-prowler = うろうろネコ
title-nine-lives = 七転び八起き

## Share and print

section-share = シェアとプリント
share = シェア
code = このめいろのコード
no-code = このめいろは大きすぎてコードにできません。「データ（JSON）」で保存して送ってください。
code-unwinnable = この作品はまだクリアできないので、友だちもあそべないよ。
first-of-several-codes = コードがいくつかあったので、1つめをひらいたよ。
copy = コピー
copy-link = リンクをコピー
paste = はりつけ
play-a-code = コードであそぶ
code-hint = 入力してEnter
open-file = 写真やファイルをひらく…
open-file-tip = 印刷しためいろの写真、画像、テキスト、JSONを開けます。ウィンドウにドロップしても開けます。
remove-pictures = 保存した画像を消す（{ $count }）
remove-pictures-tip = 開いた画像は、めいろの下に表示するためにコピーを保存しています。消してもめいろは残ります。
save-as = 保存形式
format-pdf = プリント（PDF）
format-png = 画像（PNG）
format-svg = 線画（SVG）
format-text = テキスト
format-json = データ（JSON）
format-tiles = タイルマップ（文字）
format-csv = 表（CSV）
maze-count = めいろの数
maze-count-about = { $count ->
    [1] 今の画面のめいろです。
   *[other] 「フリー」のせっていでまとめて作ります。
}
per-page = 1ページの問題数
paper-a4 = A4
paper-letter = レター
landscape = 横向き
make-booklet = 冊子を作る…
booklet = 冊子
save-booklet = PDFで保存…
age = 年齢
first-level = 最初
last-level = 最後
wall-points = { $points ->
    [0] めいろに合わせる
   *[other] { $points } pt
}
with-answers = 巻末に答えをつける
booklet-grows = だんだん大きく、紙いっぱいに
booklet-about = タイプ、形、ルールは「フリー」と同じになります。
booklet-story = おはなしの本
booklet-names = 名前
booklet-story-about = 表紙、おはなし、年齢に合ったいろいろなめいろ、賞状がつきます。
booklet-cover = 表紙・おはなし・賞状
names = 1行に1人ずつ
names-open = 名簿を開く…
names-empty = 名前を1行に1人ずつ入力するか、はりつけてください。
names-too-many = 名簿に入れられるのは{ $most }人までです。
names-columns = { $line }行目に項目が2つ以上あります。名前は1行に1人ずつにしてください。
names-long = { $line }行目の名前が{ $most }文字を超えています。
list-encoding = { $line }行目を読み込めません。UTF-8のテキストで保存してください。
export-small-for-coins = ネコのパズルのマスが{ $millimetres }mmしかなく、コインを置けません。縦向きで1ページに1問にしてください。
then-answers = このあとに答え
booklet-no-site = QRコードをつけるには、「せってい」でブラウザ版のアドレスを入力してください。
page-preview = 印刷イメージ
earlier-page = 前のページ
later-page = 次のページ
other-mazes = べつのめいろ
title = タイトル
title-hint = なくてもOK
cell-size = マスの大きさ
wall-width = かべの太さ
with-solution = 答えをつける
answers = 答え
sheet-name = 名前
sheet-date = 日づけ
sheet-task = ネズミからチーズまで、線を引こう。
sheet-task-crumbs = パンくずを全部拾いながら、ネズミからチーズまで線を引こう。
sheet-task-puzzle = ネズミをどう動かせば、チーズに着けるかな？
sheet-par = めあては{ $count }手
sheet-coins = コインをネズミとネコのコマにしよう。1手ごとに、ネズミを上下左右に1マス動かすか、待つよ。
sheet-cat-rule = ネコはきみに近づく向きにだけ動き、かべは通れないよ。近づけないときは動かないんだ。
sheet-cat-ends = ネコにつかまったら負け。はじめからやり直そう。チーズに着けば、すぐクリアだよ。
sheet-cat-comes = 1. 待つと、ネコが近づくよ。
sheet-cat-stays = 2. 待つと、ネコはかべで動けない。
sheet-cat-goes-round = 3. 下へ動くと、回りこまれちゃう！
book-title = わたしのめいろブック
book-subtitle = 子ネズミといっしょにチーズをさがそう
book-owner = この本の持ち主
book-play = 画面でもあそべるよ
certificate = しょうじょう
certificate-for = { $count ->
    [1] あなたはみごと、チーズにたどり着きました。おめでとう！
   *[other] あなたはみごと、めいろを{ $count }問ときました。おかげで子ネズミもおなかいっぱい。おめでとう！
  }
certificate-colour = といためいろの数だけ、チーズに色をぬりましょう。
certificate-signed = サイン
story-pantry = 子ネズミは、おなかがすいて目がさめました。ジャムのうしろにあるのは、チーズかな？
story-parlour = ひと口では足りません。ティーポットのよこを、ぬき足さし足！
story-garden = 庭のカタツムリが、花の間でチーズを見たんですって。
story-meadow = だれかが原っぱでピクニックをしたみたい。何がのこっているかな？
story-hill = びゅうっ！おかの向こうから、風がチーズのにおいを運んできます。
story-cave = どうくつはまっ暗。でも、コウモリが「こっちだよ！」
story-cellar = トンネルの先は地下室。古いチーズたちがねむっています。
story-larder = ぶるるっ！ここは氷の部屋。ひげがこおる前に、急いで！
story-attic = 屋根うらの古いトランクのかげに、だれかがおやつをかくしました。
story-rooftop = 屋根の上では、フクロウがよそ見をしています。今のうち！
story-moon = 大きな黄色いお月さま。もしかして、チーズでできているのかな？
story-home = やっとおうちです。ばんごはんには、いちばん大きなチーズが待っています。
story-cat = しーっ、ネコが起きています！うまくだまして、チーズまで行けるかな？
save-file = 保存…
making = めいろを作っているよ…
writing = 保存中…
exported = { $count ->
    [1] { $path }を保存しました
   *[other] { $count }個のファイルを保存しました。1つめは{ $path }です
}
downloaded = { $count ->
    [1] { $path }をブラウザに送りました。
   *[other] { $count }個のファイルをブラウザに送りました。
}何も出てこないときは、このページをSafari、Chrome、Firefoxで開いてください。
dialog-open = 開く
dialog-save = 保存
dialog-replace = 上書き
dialog-replace-question = はすでにあります。上書きしますか？
dialog-places = 場所
dialog-drives = ドライブ
dialog-removable = リムーバブルドライブ
dialog-home = ホーム
dialog-desktop = デスクトップ
dialog-documents = ドキュメント
dialog-downloads = ダウンロード
dialog-music = ミュージック
dialog-pictures = ピクチャ
dialog-videos = ビデオ
dialog-file = ファイル：
dialog-name-empty = 名前を入力してください。
dialog-name-taken = その名前はすでに使われています。

## Watching

section-watch = しくみを見る
carver = 作り方
watch-carving = 作るところを見る
solver = とき方
watch-solving = さがすところを見る
solver-breadth-first = はばゆうせん
solver-a-star = A*
solver-depth-first = 深さゆうせん
solver-wall-follower = かべづたい
solver-dead-end-filling = 行き止まりうめ
about-breadth-first = 水のように、まんべんなく広がる。
about-a-star = チーズのほうへ先に広がる。
about-depth-first = 1本の道を終わりまでたどる。
about-wall-follower = 左手をかべにつけたまま進む。
about-dead-end-filling = ルートがのこるまで行き止まりをうめる。
heat-map = 遠さを色で見る
watch-assists = さがすところや遠さの色を見ると道がわかるので、このめいろでは1週間メダルがもらえないよ。
watch-unsuited = 見られるのは100 × 100マスまでのめいろだよ。
watch-found = { $steps }歩のルートを見つけた
watch-gave-up = ぐるぐる回って、あきらめた
watch-stop = ゲームにもどる
rival = レースの相手
no-rival = なし
watch-race = レースを見る
solver-race = 先にチーズを見つけるのは？
solver-first = { $name }の勝ち！
watch-extras = できた。次はかいだん、橋、ループ、とびら。
legend-visited = 調べた：{ $count }
legend-frontier = こうほ：あと{ $count }
legend-route = ルート：{ $count }
legend-no-route = ルート：–
legend-gave-up = あきらめた
legend-untouched = まだ
legend-head = 今ここ
legend-farthest = いちばん遠く：{ $steps }歩
how-backtracker =
    となりの新しいマスをくじでえらび、かべをこわして進む。
    どのマスから来たかをおぼえておく。
    となりに新しいマスがなければ、1マスもどる。
how-hunt-and-kill =
    となりの新しいマスをくじでえらび、かべをこわして進みつづける。
    行きづまったら、めいろのとなりの新しいマスを1行ずつさがして、つなぐ。
how-growing-tree =
    こうほを1つ（たいてい、いちばん新しいもの）えらび、となりの新しいマスへつなぐ。
    つないだマスを、こうほに入れる。
    となりに新しいマスがないマスは、こうほから外す。
how-prim =
    めいろのとなりの新しいマスを、全部こうほに入れる。
    こうほをどれか1つえらび、かべをこわしてめいろにつなぐ。
    そのマスも、めいろの一部になる。
how-kruskal =
    全部のかべを、ばらばらのじゅんばんで1つずつ調べる。
    両がわがまだ道でつながっていなければ、こわす。
    もうつながっていれば、のこす。
how-wilson =
    めいろの外のマスから、めいろにぶつかるまで、でたらめに歩く。
    歩いた道からループをのぞいて、通路にする。
how-aldous-broder =
    全部のマスを通るまで、となりのマスへでたらめに進む。
    はじめてのマスなら、入るときにかべをこわす。
    前に来たマスなら、そのまま進む。
how-eller =
    1行の中で、まだつながっていないとなりどうしをつなぐかどうか、コインで決める。
    つながったまとまりごとに、下への道を1つはあける。
    さいごの行で、のこったまとまりを全部つなぐ。
how-sidewinder =
    1行の中で、通路をのばすか止めるかをコインで決める。
    通路ごとに、上への道を1つあける。いちばん上の行は長い一本道。
how-binary-tree =
    マスごとにコインを投げる。表なら、上のかべをこわす。
    うらなら、右のかべをこわす。
    上のはしと右のはしでは、進める向きは1つだけ。
how-division =
    よこ長の部屋は、たてのかべで分けて、すき間を1つあける。
    たて長の部屋は、よこのかべで分けて、すき間を1つあける。
    全部が通路になるまで、両がわで同じことをくり返す。
how-breadth-first =
    こうほの中から、いちばん長く待っているマスをえらぶ。
    そのとなりの新しいマスを、こうほに入れる。
    チーズに着いたら、来た道をたどる。それがいちばん短いルート。
how-a-star =
    「ここまでの歩数＋のこりの予想」がいちばん少ないこうほをえらぶ。
    そのとなりの新しいマスを、こうほに入れる。
    チーズに着いたら、来た道をたどる。それがいちばん短いルート。
how-depth-first =
    まだ行っていない、となりのマスへ進む。
    行き止まりなら、1マスもどる。
    チーズに着いたとき、引き返さなかったマスがルートになる。
how-wall-follower =
    左手をかべにつけたまま歩く。
    ルートのマスにもどってきたら、その間はより道だったということ。
    チーズに着いたとき、より道をのぞいた道がルートになる。
how-dead-end-filling =
    スタートとチーズはのこして、行き止まりをうめる。
    そのとなりが行き止まりになったら、そこもうめる。
    行き止まりがなくなると、のこったマスにルートがある。
play = スタート
single-step = コマ送り
replay = リプレイ
timeline = タイムライン
speed = 速さ

## Records

section-records = きろく
no-records = めいろをクリアすると、ベストきろくがここに出るよ。
totals = クリア{ $wins }回 · { $steps }歩
best-runs = ベストきろく
run-summary = { $steps }歩（めあて{ $par }）
play-again = 自分のベストと勝負
maze-from-file = ファイルのめいろ
first-attempt = はじめてのちょうせん
medal-gold = ゴールド
medal-silver = シルバー
medal-bronze = ブロンズ
medal-tip = { $medal }：{ $steps }歩まで

## Options

section-options = せってい
language = 言語
language-of-system = システムと同じ
theme = テーマ
theme-light = 明るい
theme-dark = 暗い
theme-high-contrast = くっきり
scale = 文字とボタンの大きさ
pace = 速さ
steps-a-second = 1秒に{ $count }歩
always-run = いつも次の分かれ道まで走る
show-clock = タイムを出す
show-ghost = 自分のベストタイムと勝負
reduced-motion = 動きを少なくする
volume = 音の大きさ
mute = 音を消す
tones = 通れる向きを音で知らせる
site = ブラウザ版のアドレス
site-tip = 入力しておくと、「コピー」でだれでも開けるリンクができます。
site-wrong = アドレスはhttps://で始め、空白は入れないでください。
change-keys = キー…

## Keys

keys = キー
reset-keys = リセット
press-a-key = キーをおしてね…
keys-rebind = かえたいキーをえらんでから、新しいキーをおしてね。
keys-fixed = Shiftと向きのキーで次の分かれ道まで走り、矢じるしを2ついっしょにおすとななめに進むよ。Ctrl+Zは、パズルなら1手もどし、ほかでは前のめいろにもどる。Ctrl+Yはその反対。Ctrl+Vで、コピーしたコードをあそべるよ。Tabでパネルへ行き、Escでもどる。
keys-pointer = ドラッグすると、ネズミがついてくるよ。通路の先や前に通った所をクリックすると、そこまで歩く。ホイールでズーム。
keys-gamepad = ゲームパッド：スティックか十字キーで動く。トリガーで走る。Startでひと休み。Yでもう一度。Aで待つ・かいだん・次へ。Bで引き返す・1手もどす。Xでヒント。右スティックをおしこむと見え方がかわる。パズルでは、トリガーで手をもどす・進める。右スティックで先読み。左スティックをおしこむとしおりをはさみ、右をおしこむとしおりへもどる。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-up-left = 左上
action-up-right = 右上
action-down-left = 左下
action-down-right = 右下
action-back = 前の分かれ道へもどる
action-wait = 待つ（ネコがいるとき）
action-take-back = 1手もどす（パズル）
action-redo = 1手進める
action-bookmark = ここにしおりをはさむ
action-to-bookmark = しおりへ行く
action-look-ahead = 先読み（パズル）
action-stairs = かいだんを使う
action-upstairs = 上の階へ
action-downstairs = 下の階へ
action-view = ネズミの目／上から
action-edit = かく／作品であそぶ
action-hint = ヒント
action-pause = ひと休み
action-retry = もう一度
action-new-maze = 新しいめいろ
action-last-maze = 前のめいろにもどる
action-forward-maze = あとのめいろに進む
action-next = 次へ（クリアのあと）
action-zoom-in = 大きくする
action-zoom-out = 小さくする
action-zoom-reset = 元の大きさ
action-mute = 音を消す
action-say-again = 今いる場所（読み上げ）
action-say-more = もっとくわしく（読み上げ）
action-panel = パネルをかくす／出す
action-full-screen = 全画面
action-keys = このリスト

## Playing

steps = 歩
par = めあて
par-tip = めあては、チーズまでのいちばん少ない歩数だよ。
par-in-fog-tip = きりの中では、たんけん名人の歩数がめあてだよ。
position = 場所 { $x }, { $y }
position-in-circle = わっか{ $ring }、マス{ $place }
pause = ひと休み
paused = ひと休み中
resume = つづける
assisted = お助けあり
assisted-tip = 道を見たので、このめいろでは1週間メダルがもらえないよ。
crumbs-first = まだだよ。パンくずが、あと{ $count }つあるよ。
hint = ヒント
hint-an-idea = ひらめき
hint-the-way = 教えて
two-ways = { $device ->
    [touch] そっちには道が2つ。ななめにスワイプしてえらんでね。
   *[other] そっちには道が2つ。矢じるしを2ついっしょにおしてえらんでね。
}
hint-branch-tip = 道が合っているか教えるよ。2点へるよ。
hint-junction-tip = どこまでもどればいいか教えるよ。5点へるよ。
hint-route-tip = この先の道を教えるよ。10点へって、1週間メダルなし。
hint-right-track = この道で合っているよ。次のヒントは道じゅん（10点へって、メダルなし）。
hint-wrong-branch = この道はちがうよ。次のヒントは、もどる場所（5点へるよ）。
hint-junction = 丸いしるしまで{ $steps }歩もどろう。次のヒントは道じゅん（10点へって、メダルなし）。
hint-route = 矢じるしをたどろう。

## Puzzles

key-count = カギととびら
wait = 待つ
take-back = もどす
scrub = ここまでの手
bookmark = ここにしおりをはさむ
to-bookmark = しおりへ行く
no-bookmark = しおりはまだないよ。
look-ahead = 先読み
look-ahead-prompt = { $device ->
    [touch] マスをタップすると、ネコがどこに来るか見えるよ。もう1回でそこへ歩く。
    [pointer] マスを指すと、ネコがどこに来るか見えるよ。クリックでそこへ歩く。
    [gamepad] マスをえらぶと、ネコがどこに来るか見えるよ。Aで歩く、Bでやめる。
   *[other] マスをえらぶと、ネコがどこに来るか見えるよ。Enterで歩く、Escでやめる。
}
explore-prompt = 丸いしるしを動かして見て回ろう。Escでやめる。
no-safe-walk = そこへまっすぐ行くのはあぶないよ。
second-cat = 2ひき目
surprise-me = おまかせ
pieces-go-together = あなにはネコが、木箱にはネコか氷がひつようだから、いっしょに入れるよ。
ladder = はしご
ladder-title = はしご · パズル{ $number }
ladder-rating = うでまえ
ladder-rung = パズル{ $number } · レベル{ $level }（{ $name }）
ladder-solved = ヒントなしでクリア：{ $count }
ladder-about = ヒントなしでとくと、次は少しむずかしくなるよ。ヒントを使うと、やさしくなるよ。
ladder-skip = これはとばす
next-rung = 次のパズル
more-puzzles = パズルのはしご
nothing-to-take-back = もどせる手がないよ。
won-stays-won = もうクリアしたよ。またあそぶなら「もう一度」をおしてね。
terminal-too-short = 一部がかくれています。ターミナルを縦に広げてください。
show-rules = ルール
got-it = わかった
next-rule = 次へ
caught = つかまった！1手もどして、べつの手をためそう。点はへらないよ。
held-back = そこへ行くとネコにつかまるよ。
crate-stuck = 木箱の先に、あいたゆかがないとおせないよ。
shutter-shut = ゲートがしまっているよ。スイッチであけよう。
gate-shut = このとびらは、同じ形のカギであくよ。
rule-cat = きみが動くか待つたびに、ネコは2歩近づくよ。よこに近づけるならよこへ、だめなら、たてに動くんだ。
rule-vertical-cat = のっぽネコは2歩近づくよ。たてが先。
rule-slow-cat = まんまるネコは1歩近づくよ。よこが先。
rule-slow-vertical-cat = のっぽのまんまるネコは1歩近づくよ。たてが先。
rule-hole = きみはかべのあなを通れるけど、ネコは通れないよ。
rule-ice = 氷の上では、かべにぶつかるか、ふつうのゆかに着くまですべるよ。
rule-gate = カギを取ると、同じ形のとびらがあくよ。
rule-flap = ネコドアは、矢じるしの向きにだけ通れるよ。
rule-switch = きみかネコがスイッチをふむと、むらさきのゲートがあいたりしまったりするよ。
rule-shutter = しまったゲートはかべと同じ。スイッチでしかあかないよ。
rule-crate = 木箱に向かって進むと、あいたゆかへ1マスおせるよ。ネコは木箱を通れない。
rule-tip-cat = ネコは遠ざかる向きには動かないから、かべに引っかけよう。チーズに着けば、すぐクリア。
rule-tip-vertical-cat = ネコの名ふだを見ると、先に動く向きと歩数がわかるよ。
rule-tip-slow-cat = 速さはきみと同じ。でも、追いつめられないように。
rule-tip-slow-vertical-cat = 速さはきみと同じ。でも、追いつめられないように。
rule-tip-hole = ネコにはかべと同じ。
rule-tip-ice = ひとすべりで1歩。とちゅうの物も拾えるよ。すべるのはきみだけ。
rule-tip-gate = カギを取ると、とびらはあいたまま。だれでも通れるよ。
rule-tip-flap = 反対がわからは、きみにもネコにもかべと同じ。
rule-tip-switch = ゲートは全部いっしょに動き、しまるとかべになるよ。もう1回ふむには、いちどおりよう。
rule-tip-shutter = ぼうがゆかにしずんでいる間は、だれでも通れるよ。
rule-tip-crate = 引っぱれないから、すみに気をつけて。
moves-legend = 答え：
moves-legend-with-wait = 答え（•は待つ）：
par-in-puzzle-tip = めあては、クリアできるいちばん少ない手の数だよ。
hint-winnable-tip = まだクリアできるか教えるよ。2点へるよ。
hint-take-back-tip = 何手もどせばいいか教えるよ。5点へるよ。
hint-idea-tip = 次にやることに、しるしをつけるよ。5点へるよ。
hint-solution-tip = 答えを全部見せるよ。10点へるよ。
hint-moves-tip = 次の5手を教えるよ。10点へって、1週間メダルなし。
hint-can-win = あと{ $turns }手でクリアできるよ。次のヒントは「ひらめき」（5点へるよ）。
hint-cannot-win = ここからはクリアできないよ。次のヒントは、もどす手の数（5点へるよ）。
hint-take-back = { $turns }手もどそう。次のヒントは「ひらめき」（5点へるよ）。
hint-take-back-first = { $turns }手もどすと、次の手が出るよ。
hint-moves = 次の手：{ $moves }
hint-moves-with-wait = 次の手：{ $moves }（•は待つ）
hint-too-hard = パズルが大きすぎて、ここではヒントを出せないよ。
hint-idea-lure = しるしのマスへネコをさそおう。
hint-idea-push = しるしのマスへ木箱を運ぼう。
hint-idea-fetch = しるしのマスにある物を取ろう。
hint-idea-press = しるしのスイッチをふもう。
hint-idea-reach = しるしのマスへ行こう。
hint-idea-cheese = 次はいよいよチーズだ。
hint-after-idea = 次のヒントは動き方。見るとメダルはなしだよ。
hint-idea-take-back = まず{ $turns }手もどそう。そのあとやることは、しるしを見てね。
solution-playing = これが答えだよ。動くと、きみに交代するよ。
terminal-keys-puzzle = 矢じるし 動く · . 待つ · U もどす · Y 進める · K しおり · J しおりへ · H ヒント · R もう一度 · N 新しく · P 休む · Q 終わる
terminal-caught = つかまった！Uで1手もどす、Rではじめから。
terminal-lesson = { $tile }  { $rule }（Enter：わかった）
no-puzzle = いいパズルが作れないよ。もっと大きくするか、しかけをへらしてね。
too-many-keys = このめいろに入るカギは{ $most }本までだよ。へらすか、めいろを大きくしてね。
pieces-not-square = ネコや氷などのしかけは、1階だけで橋のない、四角いマスのめいろで使えます。
pieces-too-many = 1つのめいろに置けるのは、ネコ2、木箱2、とびら4、スイッチ8、ゲート32までです。
pieces-cell = マス{ $cell }にはしかけを置けません。スタートかブロック、またはめいろの外です。
pieces-crowded = スイッチや木箱には空いたマスが必要ですが、マス{ $cell }は使われています。
pieces-passage = とびら、あな、ネコドア、ゲートには空いた通路が必要ですが、マス{ $first }と{ $second }の間にはありません。
pieces-too-many-states = このパズルは大きすぎて解けません。局面が{ $most }通りを超えています。
read-pictured-extras = この画像にはパンくず、とびら、橋、階、パズルのしかけのどれかがあります。コードかJSONを開いてください。
export-extras = とびら、橋、階、パズルのしかけはテキストにできません。PDF、画像、JSONで保存してください。

## Bridges, floors and first person

bridges = 橋
floors = 階の数
floor-of = { $floor }階／{ $floors }階
upstairs = のぼる
downstairs = おりる
rule-bridge = 橋では、まっすぐわたるか、まっすぐくぐるよ。
rule-tip-bridge = くぐるのは1歩。とちゅうでべつの道へは曲がれないよ。
rule-stairs = かいだんは、上か下の階の同じ場所につながっているよ。
rule-tip-stairs = かいだんに立って、のぼりおりしよう。チーズはいちばん上の階。
terminal-stairs = かいだんだ！Fで使えるよ。
view-first-person = ネズミの目
view-above = 上から
view-not-puzzles = パズルはいつも上から見るよ。
first-person-keys = { $device ->
    [touch] 前をタップで進む。左右をタップで向きをかえる。
    [pointer] 前をクリックで進む。左右をクリックで向きをかえる。
    [gamepad] 上で進む。左右で向きをかえる。
   *[keyboard] ↑ 前へ、↓ 後ろへ、← → 向きをかえる。
}
par-in-first-person-tip = 「ネズミの目」では、たんけん名人の歩数がめあてだよ。

## The editor

draw = かく
edit-this-maze = このめいろを作りかえる
back-to-drawing = つづきをかく
tool-wall = かべ
tool-route = ルート
tool-solid = ブロック
tool-eraser = 消しゴム
tool-start = スタート
tool-cheese = チーズ
tool-crumb = パンくず
tool-cat = ネコ
tool-ice = 氷
tool-hole = あな
tool-gate = とびら
tool-key = カギ
tool-flap = ネコドア
tool-switch = スイッチ
tool-shutter = ゲート
tool-crate = 木箱
tool-tip-wall = { $device ->
    [touch] 線をなぞって、かべを作ろう。2本指でズーム。
   *[other] 線をなぞって、かべを作ろう。右ボタンで消せるよ。
}
tool-tip-route = ネズミからチーズまでなぞって、「しあげる」をおしてね。
tool-tip-solid = なぞったマスは、だれも入れなくなるよ。
tool-tip-eraser = かべやしかけをなぞると消えるよ。
tool-tip-start = ネズミがスタートするマスをえらぼう。
tool-tip-cheese = チーズをおくマスをえらぼう。
tool-tip-crumb = チーズの前に集めるパンくずを、8つまでおけるよ。
tool-tip-cat = 2ひきまでおけるよ。もう1回えらぶと、べつのネコに。
tool-tip-ice = なぞって氷をはろう。ネズミがすべるよ。
tool-tip-hole = 線をえらんで、ネズミだけが通れるあなをあけよう。
tool-tip-gate = 線をえらんでとびらをおき、次にカギをおこう。
tool-tip-key = 丸のついたカギをおくマスをえらぼう。ドラッグもOK。
tool-tip-flap = 線をえらぶと、一方通行のネコドアに。2回目で向きがかわり、3回目で消えるよ。
tool-tip-switch = ゲートを全部あけしめするスイッチをおこう。
tool-tip-shutter = 線をえらぶと、しまったゲートに。2回目であき、3回目で消えるよ。
tool-tip-crate = ネズミがおす木箱を、2つまでおけるよ。
edit-undo = 元にもどす
edit-redo = やり直す
finish-it = しあげる
finish-it-tip = きみのルートとかべのまわりに、めいろを作るよ。もう1回おすと、べつのめいろに。
nothing-to-finish = もうかべを足す場所がないよ。先に少し消してね。
play-it = あそぶ
play-solution = 答え
blank = 全部消す
draft-thinking = 考え中…
draft-winnable = クリアできるよ
draft-difficulty = むずかしさ
draft-cheese-cut-off = ネズミがチーズまで行けないよ
draft-crumb-cut-off = 取りに行けないパンくずがあるよ
draft-caught = まだネコをかわせないよ
draft-no-way-back = まだ1回で全部は回れないよ
draft-slides-past = まだ氷をこえられないよ
draft-too-many-states = 大きすぎてとけないよ。小さくするか、しかけをへらそう
edit-too-large = 作りかえられるのは100 × 100マスまでのめいろだよ。
edit-not-flat = 作りかえられるのは、1階だけで橋のないめいろだよ。
edit-occupied = そこには、もうほかの物があるよ。
edit-not-square = ネコ、氷、あな、ネコドアは、四角いマスで使えるよ。
edit-has-tiles = 野原やどうくつでは、かべのかわりにブロックを使うよ。
edit-no-gate = 先にとびらをおいてね。カギもついてくるよ。
edit-needs-side = Shiftをおしながら矢じるしをおすと、マスのそのがわに線を引けるよ。
reminder-editor = { $device ->
    [touch] 2本指で動かす・ズーム
    [keyboard] Shift+矢じるし かく · Space おく
   *[pointer] 右ボタンで消す · ホイールでズーム
}
keys-editor = エディターでは、1から0とG、I、K、L、O、Xで道具をえらぶよ。矢じるしでカーソルを動かし、Shiftと矢じるしでかき、Spaceでおく。Ctrl+Zで元にもどし、Ctrl+Yでやり直す。まん中のボタンで画面を動かし、Escで終わる。
maze-name = 名前
my-maze = わたしのめいろ
my-mazes = マイめいろ
keep = マイめいろに入れる
no-mazes = めいろをかいて「マイめいろに入れる」をおすと、ここに出るよ。
draft-kept = 「{ $name }」をマイめいろに入れたよ。
draft-kept-for-you = 前の作品は「{ $name }」という名前でマイめいろにあるよ。
open-maze = 「{ $name }」をひらく
delete-maze = 「{ $name }」を消す
rename-maze = 「{ $name }」の名前をかえる
restore-maze = 「{ $name }」を元にもどす
deleted-mazes = 消しためいろと、直す前のめいろだよ。えらぶと元にもどせるよ。

## Races and challenges

two-players = ふたりで
player = プレイヤー{ $number }
head-start = 先にスタート
head-start-seconds = { $seconds ->
    [0] なし
   *[other] { $seconds }秒
}
racer-waits = { $seconds }秒待つ
tally-tip = 勝った回数
clear-tally = 0対0にもどす
next-round = 次のレース
round-ready = { $device ->
    [touch] 画面の自分のがわでスワイプしよう。どっちがわかは、上のネズミのよこの矢じるしを見てね。
   *[other] 先にチーズに着いたら勝ち。よーい、どん！
}
round-head-start = { $player }が先にスタート。相手は待ってね。
round-won = { $player }の勝ち！
round-tied = 引き分け！
reminder-race = 1は文字キー · 2は矢じるしキー
keys-race = レースでは、プレイヤー1がWASD、左Shift、B。プレイヤー2が矢じるし、右Shift、Backspace。ゲームパッドは、1つならプレイヤー2が、2つなら1つずつ使うよ。
race-not-cats = ネコ、木箱、スイッチのあるめいろは、ひとり用だよ。
race-not-floors = かいだんのあるめいろは、ひとり用だよ。
race-too-large = レースができるのは100 × 100マスまでのめいろだよ。
race-solo = ぼうけん、日がわり、はしご、チャレンジは、ひとり用だよ。
race-solo-run = ひとりで始めためいろなので、レースはなしだよ。
race-no-hints = レースではヒントは使えないよ。
view-not-races = レースはいつも上から見るよ。
copy-challenge = チャレンジをコピー
challenge-copied = コピーしたよ。ひらいた人は、きみのゴーストと勝負できるよ。
challenge-time = チャレンジだ！ゴーストのタイムは{ $time }。きみが動くとスタートするよ。
challenge-turns = チャレンジだ！ゴーストは{ $turns }手でクリアしたよ。
challenge-won = ゴースト（{ $mark }）に勝った！
challenge-tied = ゴースト（{ $mark }）と引き分け
challenge-lost = ゴースト（{ $mark }）の勝ち
challenge-too-long = チャレンジにできるのは{ $most }手まで。このきろくは長すぎるよ。
challenge-damaged = チャレンジがこわれているか、途中で切れています。もう一度全部コピーしてください。
challenge-impossible = そのチャレンジの動き方では、めいろをクリアできません。

## At the goal

congratulations = やったね、チーズを見つけた！
well-done = やったね！
score = スコア
classic-score = クラシックスコア
new-best = 新きろく！
hints-cost = ヒントでマイナス{ $points }点
next-harder = 少しむずかしく
next-level = 次のステージ
legend-yours = きみのルート
legend-shortest = いちばんの近道
worst-turn = × いちばん長いより道：{ $steps }歩
worst-turn-tip = そこからリプレイ

## In a terminal

terminal-keys = 矢じるし 動く · H ヒント · B もどる · R もう一度 · N 新しく · U 前へ · P 休む · Q 終わる
terminal-keys-won = Enter 次へ · R もう一度 · N 新しく · リプレイ：Space , . + - · Q 終わる
terminal-bump = ゴツン！そっちはかべだよ。
terminal-not-square = ターミナルで表示できるのは四角いマスのめいろだけです。Nで作れます。今のプレイは残ります。

## Problems

cannot-save = { $path }に保存できません（{ $cause }）。
play-on = このまま遊べます。Scurryは保存を試し続けます。
storage-full = ブラウザの保存領域がいっぱいか、ブロックされているため、保存できません。「きろく」から、セーブデータをファイルに保存できます。
work-failed = ブラウザで処理しきれませんでした。もっと小さいもので試してください。
progress-about = メダル、きろく、作品をほかの端末に移せます。読み込んでも追加されるだけで、今のデータは消えません。
progress-copied = コピーしました。移す先のScurryの「きろく」で「はりつけ」を押してください。
progress-paste = セーブデータをはりつけ
progress-copy = セーブデータをコピー
progress-elsewhere = 前にブラウザで遊んだことがあれば、そちらの「きろく」でセーブデータをコピーして、ここにはりつけてください。
progress-at-risk = このブラウザではセーブデータが消えることがあります。残すには、コピーして、ホーム画面やほかのブラウザのScurryにはりつけてください。
progress-save = セーブデータを保存…
progress-load = セーブデータを読み込む…
progress-loaded = セーブデータを読み込みました。クリア：{ $wins }、作品：{ $mazes }。
progress-unreadable = Scurryのセーブデータではないか、こわれています。何も変更していません。
progress-newer = 新しいバージョンのScurryのセーブデータです。読み込むには更新してください。
quit-unsaved = 最新のセーブデータが保存されていません。
quit-again = このまま終了するには、もう一度ウィンドウを閉じてください。
save-damaged = セーブデータがこわれていました。そのまま{ $path }として残してあります。
save-newer = { $path }は新しいバージョンのScurryのものです。そのまま残しますが、このバージョンではそこに保存できません。
run-unusable = 保存したプレイがめいろと合わないため、続きから遊べません。
no-route = このめいろにはルートがないので、遊べません。
too-large-to-play = このめいろは{ $cells }マスあります。遊べるのは{ $most }マスまでです。
too-many-cells = 大きすぎます。この作り方では{ $most }マスまでです。
too-many-crumbs = このめいろに入るパンくずは{ $most }個までです。減らすか、めいろを大きくしてください。
empty-mask = わくの中のマスが少なすぎます。めいろを大きくするか、濃い色の形がある絵を選んでください。
cannot-make = そのめいろは作れません：{ $cause }
cancelled = 中止しました。
code-character = コードではありません。コードに「{ $found }」は使われません。
code-length = そのコードは{ $count }文字です。文字が足りないか、多すぎます。
seed-is-no-code = コードではないので、たねとして使うよ。
code-typo = コードに入力ミスがあります。1文字ずつ確かめてください。
code-newer = 新しいバージョンのScurryのコードです。開くには更新してください。
read-start-assumed = スタートのしるしがないので、左上にしました。
read-goal-assumed = ゴールのしるしがないので、右下にしました。
read-line-skipped = { $line }行目はめいろの一部ではないので、飛ばしました。
read-more-mazes = { $line }行目から別のめいろがあります。最初のものだけを開きました。
read-code-dropped = ファイルのコードがめいろと合わないので、コードは使いませんでした。
read-symbols = 「{ $wall }」をかべとして読みました。
read-start-mark = 「{ $symbol }」をスタートとして読みました。
read-goal-mark = 「{ $symbol }」をゴールとして読みました。
read-ends-stated = スタートとゴールは、ファイルの数字から決めました。
read-ends-pictured = スタートとゴールは、画像のしるしから決めました。
read-straightened = 画像のゆがみを直しました。かべが違っていたら、エディターで直してください。
read-traced = 画像をなぞって読み取りました。通路にそってネズミをドラッグしてください。
read-goal-in-middle = 入り口が1つなので、チーズは真ん中に置きました。
read-place-mouse = ファイルからはスタートがわかりません。スタートにネズミを置いてください。
read-place-cheese = 次に、ゴールにチーズを置いてください。
read-mend = 読み取ったままではルートがありません。間違っているかべを消してください。
read-failed = ファイルを読み込めません：{ $cause }
read-unrecognised = ファイルにめいろが見つかりません。開けるのは、写真、画像、文字でかいためいろ、Moving AIのマップ、ScurryのJSONです。
read-empty = そのファイルは空です。
read-pdf = PDFは開けません。JPEGで保存するか、めいろの下にあるコードをはりつけてください。
read-other-layout = ほかのプログラム独自の形式で、かべとゆかを並べた行がありません。
read-walls-unclear = 「{ $first }」と「{ $second }」のどちらがかべかわかりません。かべを#にして、開き直してください。
read-ends-unclear = スタートとゴールがわからず、エディターで開くには大きすぎます。scurry playに--fromと--toをつけて使ってください。
read-bad-picture = 画像がこわれているか、途中で切れています。
read-not-picture = PNG、JPEG、GIF、BMP、WebP、SVGの画像ではありません。
read-too-large = ファイルが大きすぎて開けません。
read-character = { $line }行{ $column }列：「{ $found }」は、そこに置けるかべ、ゆか、しるしのどれでもありません。
read-misaligned = { $line }行{ $column }列が、めいろのほかの部分とずれています。
read-row-length = { $line }行目のタイルは{ $found }個ですが、ほかの行は{ $expected }個です。
read-map-header = { $line }行目：マップのヘッダーか行が不完全です。
read-two-starts = スタートが2つあります（{ $first_line }行{ $first_column }列と、{ $line }行{ $column }列）。
read-gaps = 外周のすき間（{ $count }か所）からはスタートとゴールを決められません。SとEのしるしをつけるか、scurry playに--fromと--toをつけて使ってください。
read-json-syntax = { $line }行{ $column }列：JSONがこわれています。
read-json-missing = Scurryのめいろに必要な「{ $field }」がJSONにありません。
read-json-value = JSONの「{ $field }」の値{ $value }が、めいろのほかの部分と合いません。
read-newer = 新しいバージョンのScurryのファイルです。開くには更新してください。
read-no-walls = 画像全体が同じ濃さで、かべがありません。
read-no-grid = 画像にめいろが見つかりません。かべがはっきり、途切れずに全部写っている必要があります。
read-not-utf8 = めいろの記号が古い文字コードで書かれています。UTF-8で保存して、開き直してください。
read-other-picture = この種類の画像は開けません。JPEGで保存してください。
read-progress-file = めいろではなく、セーブデータです。「きろく」から読み込んでください。
read-sokoban = これは倉庫番のステージです。その箱はめいろには使えません。
read-complex-svg = このSVGは複雑すぎて表示できません。PNGで保存してください。
doubt-ends = 画像からは、スタートとゴールがはっきりわかりません。
doubt-several-mazes = 画像にめいろが2つ以上あります。ネズミとチーズを置いて選んでください。
doubt-faint-lines = 薄い線があります。かべが全部読み取れているか確かめてください。
doubt-same-spot = ネズミとチーズが同じ場所にあります。どちらかを動かしてください。
doubt-no-route = その2か所をつなぐ道が見つかりません。どちらも同じめいろのすぐ内側に置いてください。
question-mouse = スタートはどこ？
question-cheese = ゴールはどこ？
question-confirm = これで合ってる？
question-mouse-button = ネズミ
question-cheese-button = チーズ
question-picture = 画像
question-how = スタート、ゴールのじゅんに指してね。
question-walls = 青い線が、読み取ったかべだよ。
question-traced = なぞって読み取ったよ。
read-no-goal = このめいろには、スタートと別の場所にゴールがありません。
read-crumbs = パンくずは8個までで、1マスに1個しか置けません。
read-end-in-wall = スタートかゴールが、通れるマスにありません。
export-small-cells = マスの幅が{ $millimetres }mmしかなく、鉛筆で書くには小さすぎます。めいろを小さくするか、1ページの問題数を減らしてください。
export-missing-characters = 次の文字は印刷できないため、タイトルでは「?」になります：{ $characters }
export-marks-left-out = この形式はかべしか表せないため、しるしは省きました。
export-crumbs-left-out = 表に入るのはチーズ1個だけで、パンくずは入らないため、残りは省きました。タイルマップなら表せます。
export-no-qr-code = コードが長すぎるめいろには、QRコードをつけていません。
export-not-square = テキストで保存できるのは、四角いマスのめいろだけです。
export-too-many-cells = この形式で描けるのは{ $most }マスまでです。テキストかJSONで保存してください。
export-cell-size = 画像が大きくなりすぎます。マスの大きさを{ $most }以下にしてください。
export-failed = ファイルを書き込めませんでした：{ $cause }
export-file-failed = { $path }を書き込めませんでした：{ $cause }
export-partly = 次のファイルは書き込めました：{ $files }

## Players

players = プレイヤー
player-title = プレイヤー
who-is-playing = だれがあそぶ？
players-about = ネズミ、メダル、せっていは、プレイヤーごとにべつだよ。
player-new = 新しく作る
player-change = { $name }のせっていをかえる
player-name = 名前
player-name-taken = ほかのプレイヤーが、今か前に使った名前だよ。
player-mouse = ネズミ
player-done = できた
player-remove = 外す
players-removed = 外した人（セーブデータはそのまま）
player-removed = プレイヤーを外したよ。セーブデータはのこっていて、「プレイヤー」から元にもどせるよ。
player-restore = { $name }を元にもどす
player-unsaved = 保存できなかったため、プレイヤーは交代していません。
coat-taken = このネズミは、ほかのプレイヤーが使っているよ。
coat-grey = はい色
coat-violet = むらさき
coat-brown = 茶色
coat-pink = ピンク
coat-blue = 青
coat-green = 緑
coat-yellow = 黄色
coat-white = 白
coat-red = 赤
coat-black = 黒
coat-orange = オレンジ
coat-teal = 青緑
progress-whose = だれのセーブデータに足す？
progress-of = これは{ $name }のセーブデータだよ。
progress-of-nobody = だれのセーブデータか、ファイルに書かれていないよ。

## Packs

packs = パック
packs-about = パックは、めいろをじゅんにならべたセットだよ。リンクやファイル、本にして、友だちやクラスに送れるよ。
packs-removed = 外したパック
pack-remove = { $name }を外す
pack-new = 新しいパック
pack-paste = パックをはりつけ
pack-open = ファイルをひらく…
pack-untitled = めいろ{ $count }問
pack-maze-number = めいろ{ $number }
pack-progress = { $count }問中{ $done }問クリア
pack-welcome = このパックには、めいろが{ $count }問あるよ。
pack-mazes = このパックの全部のめいろ
pack-play = あそぶ
pack-go-on = つづける
pack-next = 次のめいろ
pack-finish = 終わる
pack-done = 全部クリアしたよ！
pack-ended = これがパックのさいごのめいろだよ。
pack-view-mazes = めいろ
pack-view-share = 送る
pack-view-class = { $count ->
    [0] クラスの結果
   *[other] クラスの結果（{ $count }）
  }
pack-title-hint = 「3週目」など
pack-from-new = 新しいめいろ
pack-new-about = 「フリー」と同じめいろ（{ $style }、{ $shape }、{ $width } × { $height }）になります。別の種類にするには、先にそちらを変えてください。
pack-pick = あそぶじゅんに、めいろをえらんでね。
pack-no-drawings = まだめいろがないよ。めいろをかいて「マイめいろに入れる」をおしてね。
pack-drawing-large = 大きすぎ
pack-make = { $count ->
    [0] パックを作る
   *[other] { $count }問のパックを作る
  }
pack-unwinnable = 「{ $name }」はクリアできないよ。直すか、外してね。
pack-copy = パックをコピー
pack-save = ファイルに保存…
pack-print = 冊子にして印刷…
pack-qr = このパックをひらくQRコード
pack-share-about = リンクとQRコードに、パックがまるごと入っています。サーバーには何も送りません。
pack-no-site = 受け取った人は「パック」を開いて「パックをはりつけ」を押します。リンクとQRコードを作るには、「せってい」でブラウザ版のアドレスを入力してください。
pack-long-qr = このパックは長すぎてQRコードにできません。リンクかファイルで送ってください。
pack-long-link = このパックは長すぎてリンクにできません。ファイルで送ってください。
pack-bad-code = パックの{ $line }行目のコードに間違いがあります。
pack-no-code = パックの{ $line }行目にコードがありません。タイトルにできるのは1行目だけです。
pack-two-codes = パックの{ $line }行目にコードが2つあります。1行に1つずつにしてください。
pack-empty = このパックにはめいろがありません。
pack-too-large = 大きすぎます。パックに入るのは{ $mazes }問、合計{ $cells }マスまでです。
pack-long-name = 「{ $start }…」は長すぎます。タイトルや名前は{ $most }文字までです。
pack-damaged = こわれているか、途中で切れています。もう一度全部コピーしてください。
result-name = きみの名前
result-copy = けっかをコピー
result-needs-name = けっかを出す前に、名前を入れてね。
result-about = 「{ $name }」の名前が入っているよ。パックをくれた人に送ってね。
result-summary = { $name }さんは「{ $title }」を{ $count }問中{ $done }問クリアしました。
result-copied = コピーしたよ。メッセージにはりつけてね。
results-paste = 結果をはりつけ
results-checked = { $packs ->
    [1] 結果を{ $count }件確認しました。
   *[other] 結果を{ $count }件確認しました。{ $packs }個のパックの結果があり、表はパックごとに分かれています。
  }
result-left-out = { $number }件目の結果は除きました。
class-about = 児童は「けっかをコピー」を押して、そのテキストを先生に送ります。1件ずつでもまとめてでも、ここにはりつけてください。動きを再現して、クリアを1つずつ確認します。
class-legend = チェックはクリア（数字は歩数）、電球はお助けありのクリア、横線は未クリア、バツはクリアにならない動きです。
class-done = クリア
class-no-name = 名前なし
class-fewest = 最少歩数
class-won = { $steps }歩、{ $time }でクリア
class-helped = { $steps }歩、{ $time }でクリア（お助けあり）
class-wrong = この動きではクリアになりません
class-unfinished = 未クリア
watched-playing = 動きをリプレイしているよ。きろくにはならないよ。
watched-over = この動きではチーズに着かないよ。「もう一度」でまた見られるよ。
watched-no-record = 見ただけでは、きろくにならないよ

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = めいろ。矢じるしキーで動きます。{ $again }で今いる場所、{ $more }でもっとくわしく、{ $look }でパズルを調べます。Tabでボタンへ行き、Escでもどります。
ear-comma = { "、" }
ear-open = 通れる：{ $ways }。
ear-shut = しまっている：{ $ways }。
ear-no-way = 通れる道なし。
ear-facing = 向き：{ $way }。
way-up = 上
way-down = 下
way-left = 左
way-right = 右
way-up-left = 左上
way-up-right = 右上
way-down-left = 左下
way-down-right = 右下
way-upstairs = 上の階
way-downstairs = 下の階
ear-way-with = { $way }（{ $remark }）
ear-visited = 来たことあり
ear-here = ここ：{ $things }。
ear-thing-at = { $thing }：{ $place }。
ear-up = 上に{ $count }
ear-down = 下に{ $count }
ear-left = 左に{ $count }
ear-right = 右に{ $count }
ear-floors-up = { $count }階分、上
ear-floors-down = { $count }階分、下
ear-same-cell = ここ
thing-mouse = ネズミ
thing-cheese = チーズ
thing-crumb = パンくず
thing-cat = ネコ
thing-vertical-cat = のっぽネコ
thing-slow-cat = まんまるネコ
thing-slow-vertical-cat = のっぽのまんまるネコ
thing-ice = 氷
thing-hole = ネズミあな
thing-flap = ネコドア
thing-switch = スイッチ
thing-shutter = ゲート
thing-crate = 木箱
thing-rock = 岩
thing-gate = とびら{ $number }
thing-key = カギ{ $number }
ear-wall = かべ。
ear-blocked = 通れません。
ear-got-crumb = パンくずを取った。
ear-got-key = カギを取った。
ear-switched = ゲートが動いた。
ear-caught = つかまった！{ $key }で1手もどす。
ear-taken-back = もどした。
ear-restarted = スタートにもどった。
ear-bookmarked = しおりをはさんだ。
ear-paused = ひと休み中。{ $key }でつづける。
ear-won = { $steps }歩。めあて{ $par }。{ $key }で次へ。
ear-medal = メダル：{ $medal }。
ear-position = { $column }列目、{ $row }行目。
ear-size = めいろは、よこ{ $width }、たて{ $height }。
ear-steps = { $steps }歩。
ear-fog = きりが出ている。
ear-wall-cell = かべのマス。
ear-walk-safe = ここまで歩くと：
ear-walk-caught = ここへ来るとちゅうで、ネコにつかまる。
ear-won-before = { $name }、クリアずみ

## The page that loads the browser game. These are plain lines, with no values.

page-loading = 読みこみ中…
page-no-graphics = ScurryにはWebGL2が必要ですが、このブラウザでは無効か、対応していません。別のブラウザを使うか、ハードウェアアクセラレーションをオンにしてください。
page-not-loaded = Scurryを読み込めませんでした。ネット接続と、ブラウザが最新かどうかを確認してください。
page-stopped = Scurryが止まりました。最後のセーブデータは無事です。
page-again = もう一度ためす
page-copy = これをコピーしてね：
page-paste = コードかリンクをここにはりつけてね：
