### Every animal is masculine, and every quality agrees.

nickname = { $animal } { $quality }
nickname-quality =
    { $quality ->
       *[bold] الجريء
        [brave] الشجاع
        [bright] اللامع
        [calm] الهادئ
        [clever] الذكي
        [cosmic] الفضائي
        [curious] المستكشف
        [daring] المغامر
        [eager] المتحمس
        [gentle] اللطيف
        [happy] السعيد
        [jolly] المرح
        [keen] اليقظ
        [kind] الطيب
        [lively] النشيط
        [lucky] المحظوظ
        [merry] الباسم
        [mighty] القوي
        [nimble] الرشيق
        [noble] النبيل
        [steady] الصبور
        [sunny] الذهبي
        [swift] السريع
        [wise] الحكيم
    }
nickname-animal =
    { $animal ->
       *[badger] السنجاب
        [bear] المهر
        [dolphin] الدلفين
        [eagle] النسر
        [falcon] الصقر
        [finch] الحسون
        [fox] الفهد
        [gecko] الغزال
        [hare] الأرنب
        [heron] الهدهد
        [koala] الكوالا
        [lark] البلبل
        [lion] الأسد
        [lynx] الوشق
        [otter] الشبل
        [owl] الكروان
        [panda] الباندا
        [penguin] البطريق
        [puffin] النورس
        [robin] العندليب
        [seal] الجواد
        [swan] الطاووس
        [tiger] النمر
        [wolf] الشاهين
    }
