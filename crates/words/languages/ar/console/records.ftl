recap-title = المراجعة
recap-skill = المهارة { $skill }
recap-skill-inexact = المهارة { $skill } (مقارنةً بأفضل محاولة وُجدت)
recap-luck = الحظ { $luck }
recap-lost = المحاولات الضائعة { $guesses }
recap-codes = { n-code }
recap-narrowed = { $before } ← { $after }
recap-known = المعروف حتى الآن:
recap-chart = الشفرات الباقية
recap-chart-scale = (لوغاريتمي)
recap-chart-start = البداية
recap-solver = الحاسوب أمام الشفرة نفسها
recap-unfinished = تُراجَع اللعبة بعد انتهائها؛ تابعها بالأمر {"\u2066"}play --resume { $id }{"\u2069"}
column-player = اللاعب
column-board = اللوحة
column-status = الحالة
column-guesses = محاولات
column-score = النقاط
column-points = النقاط
column-id = المعرّف
column-changed = آخر تغيير
column-finished = انتهت
column-last-played = آخر لعب
column-games = ألعاب
column-wins = فوز
column-guesses-per-win = محاولة/فوز
column-best = الأفضل
column-total = المجموع
column-average = المتوسط
column-as-maker = بشفراته
column-code = الشفرة
cell-board = { label-preset }
cell-anonymous = مجهول
cell-status =
    { $status ->
       *[playing] جارية
        [won] فوز
        [lost] خسارة
        [resigned] انسحاب
        [solved] فُكّت
        [unsolved] صمدت
    }
records-none = لا توجد ألعاب كهذه.
records-none-started = لم تبدأ أي لعبة في الطرفية
records-more = { $shown } من { $count }. للمزيد أضف {"\u2066"}--cursor { $cursor }{"\u2069"}
records-ranked-after = يدخل الحساب الترتيب بعد { n-game-genitive } على لوحة جاهزة.
records-totals = الألعاب المحتسبة: { $games }، واللاعبون: { $players }. فوز: { $won }، خسارة: { $lost }، انسحاب: { $resigned }، وضع شفرة: { $made }.
records-top = أعلى النتائج
records-makers = واضعو الشفرات
records-players = اللاعبون
records-rankings = الترتيب: { $board }
records-totals-of = حصيلة { $player }
records-latest-of = آخر ألعاب { $player }
