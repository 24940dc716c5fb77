color =
    { $color ->
       *[red] 红色
        [orange] 橙色
        [yellow] 黄色
        [green] 绿色
        [blue] 蓝色
        [purple] 紫色
        [white] 白色
        [black] 黑色
        [cyan] 青色
        [pink] 粉色
        [brown] 棕色
        [grey] 灰色
    }
color-empty = 空格
earned-blacks =
    { $style ->
       *[pegs]
            { $form ->
                [label] { $count }黑
               *[other] { $count }个黑钉
            }
        [bulls]
            { $form ->
                [label] { $count }A
               *[other] { $count }个A
            }
        [marks] { $count }个对勾
    }
earned-whites =
    { $style ->
       *[pegs]
            { $form ->
                [label] { $count }白
               *[other] { $count }个白钉
            }
        [bulls]
            { $form ->
                [label] { $count }B
               *[other] { $count }个B
            }
        [marks] { $count }个三角
    }
earned-nothing =
    { $style ->
       *[pegs] 0个判定钉
        [bulls] 0个A和0个B
        [marks] 0个对勾和0个三角
    }
