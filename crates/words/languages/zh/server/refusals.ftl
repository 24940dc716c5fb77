server-busy =
    { $part ->
       *[solver] 求解程序正忙；请稍后再试
        [hasher] 登录密码校验正忙；请稍后再试
        [database] 数据库正忙；请稍后再试
    }
server-no-database = 数据库不可用；请稍后再试
server-damaged = 已保存的内容损坏了
server-too-many-connections = 服务器的连接太多
server-too-many-requests = 请求太多；上限是每秒{ $rate }次
server-body-too-large = 请求内容超过 64 KiB
server-body-too-slow = 请求内容超过10秒还没传完

account-name-taken = 这个名字已被使用
account-no-signup = 这台服务器不接受新账号
account-members-only = 这台服务器仅限成员使用；请先登录
account-log-in = 请先登录，或用 Authorization: Bearer 发送令牌
account-wrong-login = 名字或登录密码不对
account-wrong-password = 当前的登录密码不对
account-password-length = 登录密码必须是{ $min }到{ $max }个字符
account-too-many-attempts = 登录密码尝试次数太多；请{ $minutes }分钟后再试
account-check-late = 没能及时校验登录密码；请稍后再试
account-changed = 登录状态变了，所以没有执行任何操作
account-wrong-token = 令牌不对或已被撤销
account-no-token = 你没有这个编号的令牌
account-too-many-tokens = 一个账号最多有{ $most }个令牌；请先撤销一个

room-unknown = 没有这个房间号的房间
room-too-many-codes = 输错房间号的次数太多；请一分钟后再试
room-wrong-key = 这个密钥不属于这个房间；它的座位可能已被移除
room-not-the-host = 只有房主能这样做；请提供 host_key
room-not-shared = 其他设备连不上这台服务器；请用 --share 启动它
room-gone = 这局游戏的房间已经不在了
room-locked = 房主锁定了这个房间
room-full = 房间已满：已有{ $most }名玩家
room-name-taken = 房间里已经有人用这个名字了
room-nobody-named = 这里没有人叫这个名字
room-join-lesson-over = 这节课结束了；房主重新开放后你可以加入
room-join-match-over = 这场比赛结束了；房主再开一场时你可以加入
room-play-begun = 游戏已经开始，所以只有房主能这样做
room-no-hints = 这个房间不能使用提示
room-no-coach = 这个房间不能使用教练
room-time-up = 游戏结束：本轮时间到了

room-too-many-rooms = 这个地址一天内已经开了{ $most }个房间；请删除一个，或稍后再试
room-too-many-rounds = 这个地址开始的轮次太多；请几分钟后再试
room-empty = 还没有人加入
room-no-round = 现在没有正在进行的一轮
room-other-round = 下一轮不是第{ $meant }轮：房间现在是第{ $round }轮
room-round-under-way = 第{ $round }轮还在进行
room-match-over = 比赛结束了；请再开一场
room-match-not-over = 这场比赛还没结束
room-secrets-count = 共{ $rounds }轮，每轮需要一个密码，但给了{ $given }个
room-too-many-secrets = 密码必须是1到{ $most }个
room-secret-refused = 第{ $round }轮：{ $cause }

room-not-a-lesson = 这个房间是比赛，没有谜题
room-lesson-not-started = 房主还没有开始上课
room-lesson-over = 这节课结束了
room-no-puzzle = 这个房间只有{ $count }道谜题
room-stage-too-short = 这一关最多{ $most }道谜题
room-too-few-puzzles = 这个棋盘没有那么多这类谜题
