proof-fact = { $facts }.
proof-so = إذن { $facts }.
proof-but = ولكن { $facts }.
proof-that-means = معنى ذلك: { $facts }.
proof-because = { $facts }، لذلك { $result }.
proof-leaves = فلا يبقى إلا { $fillings }.
proof-leaves-no-hole =
    { $also ->
        [yes] ولا تبقى أيضًا خانة يكون فيها { $filling }.
       *[no] فلا تبقى خانة يكون فيها { $filling }.
    }

proof-earned = حصل الصف { $row } على { $keys }.
proof-earned-just = حصل الصف { $row } على { $keys } فقط.
proof-earned-none = لم يحصل الصف { $row } على { FORM($keys, "none") }.
proof-earned-none-so = لم يحصل الصف { $row } على { FORM($keys, "none") }، إذن { $facts }.
proof-none-in-place = لم يحصل الصف { $row } على { FORM($keys, "none") }، إذن لا شيء من { proof-its-pieces } في مكانه الصحيح.
proof-all-match = حصل الصف { $row } على { $keys }، إذن في الشفرة { proof-the-pieces } نفسها بترتيب آخر: { proof-tally }.
proof-one-for-each = حصل الصف { $row } على { $keys }، بعدد { proof-its-pieces } كلها.
proof-tried = يحتوي الصف { $row } على { proof-tally }، وحصل على { $keys }.
proof-tried-in-vain = يحتوي الصف { $row } على { $pegs }، لكنه لم يحصل إلا على { $keys }.

proof-are-for = وجاء ذلك من { $pegs }.
proof-no-other-in-place = إذن لا شيء من بقية { proof-its-pieces } في مكانه الصحيح.
proof-are-for-known = وجاء ذلك مما نعرف أنه في الشفرة: { proof-tally }.
proof-some-are-for-known = وجاء { $count } منها مما نعرف أنه في الشفرة: { proof-tally }.
proof-leaves-only = فلا يبقى إلا { $count }، إذن { $facts }.
proof-must-be-for = { $facts }، فلا بد أن ذلك جاء من { proof-tally }.
proof-but-holes-not = { $facts }، لا في { $holes }.
proof-but-not-in = { $facts }، ولكن ليس في { $holes }.
proof-come-from = { $facts }، فلا يمكن الحصول على { $keys } إلا من { $holes }.
proof-whites-are-for = إذن سبب { $keys } في الصف { $row } هو { proof-tally }.
proof-explains = وهذا هو سبب { $keys }، إذن { $facts }.
proof-must-be-black = { $facts }، إذن حصل { $pegs } على شيء، ولا يمكن أن يكون غير { $keys }.
proof-if-not-in-place = { $facts }، فلو لم يكن { $pegs } في المكان الصحيح لحصل الصف على { $keys }.
proof-some-in-place = { $facts }، إذن يقع { $noun } في هذا الصف في مكانه الصحيح { proof-times } على الأقل.
proof-scarce =
    { $count ->
        [0] { $facts }، إذن لا يحصل { $noun } في هذا الصف على شيء من ذلك.
       *[other] { $facts }، إذن يحصل { $noun } في هذا الصف على { $count } على الأكثر.
    }
proof-reach-only-if = لا يصل الصف إلى { $count } إلا بهذا الشرط: { $facts }.

proof-would-earn = { $facts }، فكان يجب أن يحصل الصف { $row } على { $keys }.
proof-would-earn-for = عندئذ كان سيحصل الصف { $row } على { $keys } بسبب { proof-tally }.
proof-but-earned =
    { $count ->
        [0] لكنه لم يحصل على شيء من ذلك.
       *[other] لكنه لم يحصل إلا على { $count }.
    }
proof-but-could-earn =
    { $count ->
        [0] ولكن { $facts }، فلا يمكن أن يحصل الصف على شيء من ذلك.
       *[other] ولكن { $facts }، فلا يمكن أن يحصل الصف على أكثر من { $count }.
    }
proof-would-make = لكن هذا يؤدي إلى { $keys }.
proof-in-all =
    { $count ->
        [0] إذن لا يمكن أن يحصل الصف كله على شيء من ذلك.
       *[other] إذن لا يمكن أن يحصل الصف كله على أكثر من { $count }.
    }
proof-lone-white =
    { $kind ->
       *[colour] لكن مع وجود { $pegs } في المكان الصحيح، لا تبقى خانة أخرى للقطعة الأخيرة.
        [digit] لكن مع وجود { $pegs } في المكان الصحيح، لا تبقى خانة أخرى للرقم الأخير.
        [symbol] لكن مع وجود { $pegs } في المكان الصحيح، لا تبقى خانة أخرى للرمز الأخير.
    }

proof-differ = لا يختلف الصفان { $first } و{ $second } إلا في { $holes }، و{ $lead }.
proof-same-guess = الصفان { $first } و{ $second } محاولة واحدة مكررة، ومع ذلك { $lead }.
proof-neither = إذن كلاهما خاطئ هناك: { $facts }.
proof-gives = { $facts }، وبهذا يحصل الصف { $row } على { $keys }.
proof-gets-none = { $facts }، فلا يحصل الصف { $row } على { FORM($keys, "none") } من { $holes }.
proof-fall-short = لو حصل الصف { $other } على { $keys } من { $holes }، لما حصل الصف { $row } منها على شيء، ولما بلغ العدد المطلوب.
proof-no-more =
    { $more ->
        [yes] إذن لا يمكن أن يحصل الصف { $row } على المزيد من تلك الخانات: { $facts }.
       *[no] إذن لا يمكن أن يحصل الصف { $row } على { FORM($keys, "none") } من تلك الخانات: { $facts }.
    }
proof-make-up = لتعويض الفرق، يجب أن يكون الصف { $row } صحيحًا في { $holes }: { $facts }.
proof-make-up-alone = لتعويض الفرق، يجب أن يكون الصف { $row } صحيحًا في { $holes }، وأن يكون الصف { $other } خاطئًا في بقية تلك الخانات: { $facts }.
proof-no-hole-to-make-up = إذن لم تبق للصف { $row } خانة يعوّض فيها الفرق.
proof-cannot-make-up = لا يمكن تعويض الفرق من { $holes }.

proof-same-pegs = في الصفين { $first } و{ $second } { proof-the-pieces } نفسها، ومع ذلك { $lead }.
proof-share = يشترك الصفان { $first } و{ $second } في { proof-tally }.
proof-also-has = يحتوي الصف { $row } أيضًا على { FORM($pegs, "on") }.
proof-does-not-add-up = وهذا لا يستقيم.

proof-between-them = حصل الصفان { $first } و{ $second } معًا على { $keys }.
proof-nothing-in-common =
    { $kind ->
       *[colour] ولا يشتركان في أي لون.
        [digit] ولا يشتركان في أي رقم.
        [symbol] ولا يشتركان في أي رمز.
    }
proof-nothing-counts-twice = لا شيء يُحسب في الصفين معًا، إذ { $facts }.
proof-can-count-twice = لا يمكن أن يُحسب في الصفين معًا إلا { proof-tally }.
proof-must-count-twice = يجب أن يُحسب { proof-tally } في الصفين معًا.
proof-account-for-all = إذن يغطيان الشفرة كلها: ليس فيها شيء يغيب عن الصفين معًا.
proof-account-for = إذن يعثران على { $pegs } من الشفرة، فلا يغيب عنهما معًا أكثر من { $count }.
proof-too-many-pegs = هذا يحتاج إلى { $pegs }، وليس في الشفرة إلا { $count }.
proof-neither-right = لا يمكن أن يصح أي منهما في { $holes }.
proof-both-right = لا يمكن أن يصحا معًا إلا في { $holes }.
proof-differ-everywhere =
    { $others ->
        [yes] وهما مختلفان في كل خانة أخرى، فلا تعطي الخانة أكثر من { $keys }.
       *[no] وهما مختلفان في كل خانة، فلا تعطي الخانة أكثر من { $keys }.
    }
proof-every-hole-gives =
    { $others ->
        [yes] للوصول إلى { $count }، يجب أن تعطي كل خانة أخرى كل ما تستطيع: { $facts }.
       *[no] للوصول إلى { $count }، يجب أن تعطي كل خانة كل ما تستطيع: { $facts }.
    }
proof-both-needed = ولن يصلا إلى { $count } إلا إذا صحا معًا هناك.
proof-could-earn-between-them =
    { $count ->
        [0] إذن لا يمكن أن يحصلا على شيء من ذلك.
       *[other] إذن لا يمكن أن يحصلا على أكثر من { $count }.
    }

proof-missed = حصل الصف { $row } على { $keys }، إذن تحتوي الشفرة على { $pegs } مما غاب عن الصف.
proof-both-missed = إذن تحتوي الشفرة على { $pegs } مما يغيب عن الصفين معًا.
proof-know-which = ونحن نعرف ما غاب: { proof-tally }.
proof-know-some = ونحن نعرف { $count } مما غاب: { proof-tally }.
proof-know-too-many = لكننا نعرف { $count } مما غاب: { proof-tally }.
proof-missed-can-only-be = ولا يمكن أن يكون الغائب إلا { $filling }.
proof-left-apart-from = وباستثناء { $noun }، لم يبق لذلك إلا { proof-tally }.
proof-nothing-left-to-be = لكن لم يبق شيء يصلح لذلك.

proof-found = تحتوي الشفرة على { $pegs } لا أكثر، وقد وجدنا ذلك في { $holes }.
proof-no-other-hole = إذن لا يوجد { FORM($filling, "none") } في أي خانة أخرى.
proof-all-ruled-out =
    { $kind ->
       *[colour] لكن كل لون مستبعد من { $holes }.
        [digit] لكن كل رقم مستبعد من { $holes }.
        [symbol] لكن كل رمز مستبعد من { $holes }.
    }
proof-nothing-left = إذن لم يبق شيء يوضع في { $holes }.
proof-little-room = تحتوي الشفرة على { proof-tally }، فلا يبقى مكان إلا في { n-hole-genitive }.
proof-code-full = تحتوي الشفرة على { proof-tally }. المجموع { $count }، فليس فيها شيء آخر.
proof-code-overfull = لكن الشفرة تحتوي على { proof-tally }، وهذا لا يتسع له مكان في { n-hole-genitive }.
proof-no-room = لكن الشفرة تحتوي على { $pegs }، ولم تبق خانة لذلك.
proof-any-further = ولو تكرر { $nouns } لوجب أن يكون هناك أيضًا.
proof-not-enough = وهذا لا يكفي لملء { proof-those-holes }.
proof-filled-only-if = لا يمكن ملء { proof-those-holes } إلا بهذا الشرط: { $facts }.
proof-uses-all-up = ملء { proof-those-holes } يستهلك ذلك كله، إذن { $facts }.
proof-only-fit =
    { $case ->
       *[facts] بما تبقى، لا توافق شفرةٌ الصف { $row } إلا بهذا الشرط: { $facts }.
        [row-fails] بما تبقى، لا توجد شفرة توافق الصف { $row }.
        [holes-fail] بما تبقى، لا يمكن ملء كل الخانات.
    }

proof-suppose = لنفترض ما يلي: { $facts }.
proof-cannot-be =
    { $size ->
        [0] إذن لا يمكن أن يكون { FORM($filling, "none") } في { $holes }.
        [1] إذن لا يمكن أن يكون { FORM($filling, "none") } في { $holes }: فهذا يناقض الصف { $first }.
       *[other] إذن لا يمكن أن يكون { FORM($filling, "none") } في { $holes }: فهذا يناقض الصفين { $first } و{ $second }.
    }
proof-supposed-wrongly = إذن كان الافتراض خاطئًا، و{ $facts }.

proof-so-no-code = إذن لا توجد شفرة توافق هذه الصفوف.
proof-counting-room = بحساب ما بقي من خانات، { $facts }.
proof-solved = عرفنا كل الخانات. الشفرة، بدءًا من الخانة الأولى: { FORM($code, "bare") }.
proof-no-code = لا توجد شفرة توافق هذه الصفوف.
proof-code-is = الشفرة، بدءًا من الخانة الأولى: { FORM($code, "bare") }.
proof-nothing-known =
    { $kind ->
       *[colour] ما زال أي لون ممكنًا في أي خانة.
        [digit] ما زال أي رقم ممكنًا في أي خانة.
        [symbol] ما زال أي رمز ممكنًا في أي خانة.
    }

proof-look-at-row = انظر إلى الصف { $row }.
proof-compare-rows = قارن بين الصفين { $first } و{ $second }.
proof-look-at-holes =
    { $kind ->
       *[colour] انظر أي الخانات بقيت لكل لون.
        [digit] انظر أي الخانات بقيت لكل رقم.
        [symbol] انظر أي الخانات بقيت لكل رمز.
    }
proof-try-hole = جرّب ما يمكن أن يكون في { $holes }، وانظر هل تبقى كل الصفوف صحيحة.
proof-try-count = جرّب كم مرة يمكن أن يظهر { $noun }، وانظر هل تبقى كل الصفوف صحيحة.

proof-no-puzzles =
    { $size ->
        [0] ليس لهذه اللوحة ألغاز من نوع { $asked }
       *[other] ليس لهذه اللوحة ألغاز من نوع { $asked }؛ والمتاح: { $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] لم تعط هذه اللوحة لغزًا من نوع { $asked } بهذه البذرة، وقد تعطيه بغيرها
       *[other] لم تعط هذه اللوحة لغزًا من نوع { $asked } بهذه البذرة، وقد تعطيه بغيرها؛ والمتاح: { $available }
    }
proof-difficulty =
    { $level ->
        [easy] «سهل»
        [medium] «متوسط»
        [hard] «صعب»
       *[other] «{ label-lesson }»
    }
