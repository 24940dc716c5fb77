game-begun =
    { $repeats ->
        [yes] تتكون الشفرة من { n-peg-genitive-pegs } من { $letters }، والتكرار ممكن.
       *[no] تتكون الشفرة من { n-peg-genitive-pegs } من { $letters }، بلا تكرار.
    }
game-row-earned =
    { TRAIT($earned, "nothing") ->
        [yes] لم تحصل المحاولة { $guess } على { FORM($earned, "none") }.
       *[other] حصلت المحاولة { $guess } على { $earned }.
    }
game-guesses-left = بقيت لك { n-guess }.
game-penalty = جزاؤك { $penalty }.
game-penalty-of-limit = جزاؤك { $penalty } من { $limit }.
game-make-a-guess = خمّن الشفرة.
game-guess-again = خمّن من جديد.
game-won = فككت الشفرة في { n-guess-genitive }.
game-won-reward = فككت الشفرة في { n-guess-genitive } بجزاء قدره { $penalty }، وجائزتك: { $reward }.
game-score = النقاط: { $score }.
game-penalty-reached = بلغ جزاؤك الحد، وهو { $limit }.
game-round-over = انتهت الجولة.
game-out-of-guesses = نفدت محاولاتك.
game-resigned = لقد انسحبت.
game-code-was = كانت الشفرة { $code }.
game-code-shows-later = تظهر الشفرة عند انتهاء الجولة.
game-solver-broke = فك الحاسوب شفرتك في { n-guess-genitive }.
game-held-out = صمدت شفرتك أمام { n-guess-genitive }.
game-points-earned = تحصل على { n-point-genitive }.
game-gaps-misfit = في المحاولة خانات فارغة، وقطعها لا توافق الصف { $row }.
game-puzzle-solved = تم الحل: { $code } هي الشفرة الوحيدة التي توافق كل الصفوف.

advice-one-left = بقيت شفرة واحدة فقط: { $guess }.
advice-left = بقيت { n-code }.
advice-try =
    { $could_win ->
        [yes] جرّب { $guess }، فقد تفوز بها.
       *[no] جرّب { $guess }، وهي محاولة استكشافية: لا تفوز، لكنها تقلل الاحتمالات.
    }
advice-aim =
    { $strategy ->
       *[knuth] اختيرت لتترك أقل عدد من الشفرات في أسوأ الأحوال.
        [most-parts] اختيرت لأن لها أكبر عدد من الردود المختلفة.
        [entropy] اختيرت لتعطي أكبر قدر من المعلومات.
        [expected-size] اختيرت لتترك أقل عدد من الشفرات في المتوسط.
        [simple] هي أول شفرة توافق الصفوف.
        [optimal] اختيرت لتحتاج إلى أقل عدد من المحاولات في المتوسط.
    }
advice-costs-score = يخصم التلميح { $cost } من النقاط، ولا يستهلك محاولة.
advice-costs-penalty = يضيف التلميح { $cost } إلى الجزاء.
advice-conflict =
    { COUNT($rows) ->
        [1] لا توجد شفرة توافق الصفوف: لا يمكن أن يصح الصف { $rows }.
        [2] لا توجد شفرة توافق الصفوف: لا يمكن أن يصح الصفان { $rows } معًا.
       *[other] لا توجد شفرة توافق الصفوف: لا يمكن أن تصح الصفوف { $rows } كلها.
    }
advice-perhaps =
    { TRAIT($earned, "nothing") ->
        [yes] ربما لم يحصل الصف { $row } على { FORM($earned, "none") }.
       *[other] ربما حصل الصف { $row } على { $earned }.
    }

hint-no-rows = لا صفوف بعد، فلا شيء نستنتجه.
hint-all-shown = الصفوف السابقة تكشف الشفرة كلها.
hint-none-found = لم يُعثر على استنتاج قصير في هذه الصفوف.
hint-nothing-new =
    { $noun ->
       *[colour] لا يحسم الصف { $row } شيئًا جديدًا عن خانة بعينها أو لون بعينه.
        [digit] لا يحسم الصف { $row } شيئًا جديدًا عن خانة بعينها أو رقم بعينه.
        [symbol] لا يحسم الصف { $row } شيئًا جديدًا عن خانة بعينها أو رمز بعينه.
    }
