request-not-both = حدد { $one } أو { $other }، لا الاثنين
request-not-combined =
    { $other ->
        [maker] لا يمكن الجمع بين { $one } ووضع الشفرة بنفسك
       *[other] لا يمكن الجمع بين { $one } و{ $other }
    }
request-needs-server = هذا يحتاج إلى خادم، وليس للعبة هنا خادم

request-no-secret = أدخل الشفرة المطلوب فكها: { n-peg-pegs }
request-challenge-board = للتحدي لوحته الخاصة؛ لا تحدد إعدادات
request-daily-board = لا تقبل لعبة اليوم من الإعدادات إلا preset وpalette وsymbols وhard
request-date = يجب أن يكون الحقل { argument } تاريخًا من { $first } إلى { $last }، بصيغة YYYY-MM-DD
request-play-day = العب شفرة يوم { $date }
request-stale-turn = هذه ليست المحاولة { $turn }: عدد محاولات اللعبة { $count }؛ حمّلها من جديد
request-unplayed = لم تُلعب المحاولة { $turn } في الحقل { argument }: عدد محاولات اللعبة { $count }
request-review-later = تُراجَع اللعبة بعد انتهائها
request-review-after-round = تُراجَع لعبة الغرفة بعد انتهاء جولتها
request-out-of-reach = القيمة { $strategy } في الحقل { argument } فوق طاقة هذه اللوحة: فهي تناسب اللوحات الصغيرة مثل mini وunique وclassic. وأي استراتيجية أخرى تناسب كل اللوحات

request-too-many-rows = يجب ألا يزيد الحقل { argument } على { n-row-genitive-most }
request-lost-zero = { $cause }؛ ربما حذف برنامج الجداول 0 من البداية
request-other-board = { $cause }. يمكن قراءته باستخدام { $ways }

request-no-seed = حدد بذرة اللغز، أو daily
request-seed = يجب أن يكون الحقل { argument } سطرًا واحدًا لا يزيد على { n-letter-genitive-most }
request-puzzles-slow = قيمة الحقل { argument } كبيرة جدًا: يصعب إيجاد ألغاز من نوع { $kind } في هذه اللوحة، ولم يجد البحث المسموح به إلا { $count }
request-puzzles-few = قيمة الحقل { argument } كبيرة جدًا: لا يظهر في هذه اللوحة إلا { $count } من الألغاز المختلفة من نوع { $kind }

file-unloadable = لا يمكن تحميل هذا الملف: { $cause }
file-foreign = لم يُحفظ هذا الملف من ألعاب جهاز
file-stored = لا يمكن قراءة المحفوظ من هذا: { $cause }
file-not-json = ليس كائن JSON كاملًا كما يجب أن يكون كل سطر (انظر العمود { $column })
file-no-format = ليس فيه رقم صيغة، فلم يكتبه الأمر mastermind export
file-newer = تحتاج الصيغة { $format } إلى إصدار أحدث من mastermind
file-damaged = إنه تالف ({ $detail })
