server-busy =
    { $part ->
       *[solver] الحاسوب مشغول؛ أعد المحاولة بعد قليل
        [hasher] فحص كلمات المرور مشغول؛ أعد المحاولة بعد قليل
        [database] قاعدة البيانات مشغولة؛ أعد المحاولة بعد قليل
    }
server-no-database = قاعدة البيانات غير متاحة؛ أعد المحاولة بعد قليل
server-damaged = المحفوظ من هذا تالف
server-too-many-connections = اتصالات الخادم كثيرة جدًا
server-too-many-requests = الطلبات كثيرة جدًا؛ الحد { $rate } في الثانية
server-body-too-large = حجم الطلب أكبر من 64 كيبيبايت
server-body-too-slow = استغرق وصول الطلب أكثر من 10 ثوانٍ

account-name-taken = هذا الاسم مستخدم
account-no-signup = لا يقبل هذا الخادم حسابات جديدة
account-members-only = هذا الخادم لأعضائه؛ سجّل الدخول أولًا
account-log-in = سجّل الدخول أولًا، أو أرسل رمز وصول في Authorization: Bearer
account-wrong-login = الاسم أو كلمة المرور غير صحيحة
account-wrong-password = كلمة المرور الحالية غير صحيحة
account-password-length = يجب أن يكون عدد أحرف كلمة المرور من { $min } إلى { $max }
account-too-many-attempts = جُرّبت كلمات مرور كثيرة؛ أعد المحاولة بعد { n-minute-genitive-minutes }
account-check-late = تعذر فحص كلمة المرور في الوقت المحدد؛ أعد المحاولة بعد قليل
account-changed = تغيّر تسجيل الدخول، فلم يُنفَّذ شيء
account-wrong-token = رمز الوصول خاطئ أو أُلغي
account-no-token = ليس لديك رمز وصول بهذا المعرّف
account-too-many-tokens = أقصى عدد لرموز الوصول في الحساب { $most }؛ ألغِ أحدها أولًا

room-unknown = لا توجد غرفة بهذا الرمز
room-too-many-codes = جُرّبت رموز غرف خاطئة كثيرة؛ أعد المحاولة بعد دقيقة
room-wrong-key = هذا المفتاح ليس لهذه الغرفة؛ ربما أُزيل مقعده
room-not-the-host = هذا للمضيف وحده؛ أرسل host_key
room-not-shared = لا يصل أي جهاز آخر إلى هذا الخادم؛ شغّله بالخيار {"\u2066--share\u2069"}
room-gone = لم تعد غرفة هذه اللعبة موجودة
room-locked = أقفل المضيف هذه الغرفة
room-full = هذه الغرفة ممتلئة: فيها { n-player-most }
room-name-taken = في هذه الغرفة شخص بهذا الاسم
room-nobody-named = لا أحد هنا بهذا الاسم
room-join-lesson-over = انتهى هذا الدرس؛ يمكنك الانضمام إذا أعاد المضيف فتحه
room-join-match-over = انتهت هذه المباراة؛ يمكنك الانضمام إذا بدأ المضيف مباراة جديدة
room-play-begun = بدأ اللعب، فصار هذا للمضيف وحده
room-no-hints = اللعب في هذه الغرفة بلا تلميحات
room-no-coach = اللعب في هذه الغرفة بلا مدرّب
room-time-up = انتهت اللعبة: نفد وقت الجولة

room-too-many-rooms = فتح هذا العنوان { $most } من الغرف في يوم واحد؛ احذف إحداها أو انتظر
room-too-many-rounds = بدأ هذا العنوان جولات كثيرة؛ أعد المحاولة بعد دقائق
room-empty = لم ينضم أحد بعد
room-no-round = لا توجد جولة جارية
room-other-round = الجولة { $meant } ليست التالية: الغرفة عند الجولة { $round }
room-round-under-way = الجولة { $round } ما زالت جارية
room-match-over = انتهت المباراة؛ ابدأ مباراة جديدة
room-match-not-over = لم تنته هذه المباراة بعد
room-secrets-count = تلزم شفرة لكل جولة: المطلوب { $rounds } والموجود { $given }
room-too-many-secrets = يجب أن يكون عدد الشفرات من 1 إلى { $most }
room-secret-refused = الجولة { $round }: { $cause }

room-not-a-lesson = هذه الغرفة سباق، وليس فيها ألغاز
room-lesson-not-started = لم يبدأ المضيف الدرس بعد
room-lesson-over = انتهى الدرس
room-no-puzzle = ليس في هذه الغرفة إلا { n-puzzle }
room-stage-too-short = أقصى عدد للألغاز في هذه المرحلة { $most }
room-too-few-puzzles = عدد الألغاز أكبر مما في هذه اللوحة من ذلك النوع
