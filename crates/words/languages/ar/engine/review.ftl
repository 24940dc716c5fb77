lapse-repeats = هذه المحاولة تكرر الصف { $row }.
lapse-no-peg = { lapse-peg }
lapse-peg =
    { $kind ->
        [digit] الرقم { $peg }
        [symbol] الرمز { $peg }
       *[other] ال{ $peg }
    }
lapse-earned-nothing = لم يحصل الصف { $row } على { FORM($earned, "none") }، إذن الشفرة خالية من { $absent }.
lapse-had-all = كانت في الصف { $row } كل قطع الشفرة، إذن الشفرة خالية من { $absent }.
lapse-no-blacks =
    { $style ->
       *[pegs] لم يحصل الصف { $row } على أي دبوس أسود، إذن لا يوجد { lapse-peg } في الخانة { $hole }.
        [bulls] لم يحصل الصف { $row } على أي ثور، إذن لا يوجد { lapse-peg } في الخانة { $hole }.
        [marks] لم يحصل الصف { $row } على أي علامة صح، إذن لا يوجد { lapse-peg } في الخانة { $hole }.
    }
lapse-known-absent = كان يمكنك أن تعرف من الصفوف السابقة أن الشفرة خالية من { $absent }.
lapse-known-hole = كان يمكنك أن تعرف من الصفوف السابقة أن { lapse-peg } في الخانة { $hole }.
lapse-known-not-hole = كان يمكنك أن تعرف من الصفوف السابقة أن { lapse-peg } ليس في الخانة { $hole }.
lapse-foregone = كان الرد عليها معروفًا مسبقًا، فلم تكشف جديدًا.

verdict-last-code = بقيت شفرة واحدة فقط، وكانت هذه.
verdict-win = فوز، مع بقاء { n-code-genitive } في دائرة الاحتمال.
verdict-perfect-guess = محاولة مثالية: لا محاولة تجد الشفرة أسرع منها في المتوسط.
verdict-perfect-probe = محاولة استكشافية مثالية: ما كانت لتفوز، لكن لا محاولة تجد الشفرة أسرع منها في المتوسط.
verdict-good-probe = محاولة استكشافية جيدة: ما كانت لتفوز، لكنها قسّمت الشفرات الباقية جيدًا.
verdict-best-full-row = محاولة قوية: لا يوجد صف كامل يترك شفرات أقل منها في المتوسط.
verdict-best = محاولة قوية: لا محاولة تترك شفرات أقل منها في المتوسط.
verdict-strong = محاولة قوية.
verdict-fair-probe = محاولة استكشافية مقبولة.
verdict-fair = محاولة مقبولة.
verdict-weak = محاولة ضعيفة.
verdict-only-possible = لم يبق ممكنًا إلا { $better }.
verdict-could-have-won = كانت ستترك شفرة واحدة حتمًا، وكذلك { $better }، التي كان يمكن أن تفوز أيضًا.
verdict-codes = { n-code-genitive }
verdict-better-was-sure = تترك في المتوسط { $own }، أما { $better } فتترك واحدة على الأكثر حتمًا.
verdict-better-leaves = تترك في المتوسط { $own }، أما { $better } فتترك { $least }.
verdict-better-is-sooner = تجد { $better } الشفرة أسرع في المتوسط بمقدار { $count } محاولة.
verdict-lucky = حالفك الحظ في الرد، فلم تبق إلا { n-code }.
verdict-penalty = أضافت { $penalty } إلى الجزاء.

headline-last-code = الشفرة الوحيدة الباقية!
headline-won = هذه هي الشفرة!
headline-best = لم تكن هناك محاولة أفضل.
headline-already-shown = كانت الصفوف قد كشفت الشفرة.
headline-foregone = ما كانت هذه المحاولة لتكشف جديدًا.
headline-fair = محاولة مقبولة، لكن كان هناك أفضل منها.
headline-weak = كانت هناك محاولة أفضل بكثير.

review-no-guess = لم تُلعب أي محاولة.
review-found-early = وُجدت الشفرة قبل أن تحسمها الدبابيس.
review-played-at-once = أمكنت معرفة الشفرة بعد المحاولة { $turn }، ولُعبت فورًا.
review-known-after = أمكنت معرفة الشفرة بعد المحاولة { $turn }.
review-still-possible = بقيت { n-code } في دائرة الاحتمال عند النهاية.
review-solver-needs = يحتاج الحاسوب إلى { n-guess-genitive }.
review-solver-fails = لا يفكها الحاسوب في { n-guess-genitive }.
