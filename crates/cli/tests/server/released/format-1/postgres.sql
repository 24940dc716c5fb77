CREATE TABLE public.accounts (
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    password_hash text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
CREATE TABLE public.challenges (
    id bigint NOT NULL,
    nonce_high bigint NOT NULL,
    nonce_low bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C",
    secret text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
CREATE TABLE public.games (
    id bigint NOT NULL,
    nonce_high bigint NOT NULL,
    nonce_low bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C",
    secret text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    debug bigint NOT NULL,
    unlisted bigint NOT NULL,
    console bigint NOT NULL,
    moves text NOT NULL COLLATE pg_catalog."C",
    updated_at bigint NOT NULL,
    shelf bigint NOT NULL,
    win_score bigint,
    maker_points bigint,
    contest text COLLATE pg_catalog."C"
);
CREATE TABLE public.mastermind (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.password_attempts (
    player text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    attempts bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.rankings (
    player text NOT NULL COLLATE pg_catalog."C",
    preset text NOT NULL COLLATE pg_catalog."C",
    games bigint NOT NULL,
    wins bigint NOT NULL,
    total_score bigint NOT NULL,
    guesses_in_wins bigint NOT NULL,
    rating bigint
);
CREATE TABLE public.standings (
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    breaker_games bigint NOT NULL,
    wins bigint NOT NULL,
    resigned bigint NOT NULL,
    guesses_in_wins bigint NOT NULL,
    best_score bigint NOT NULL,
    total_score bigint NOT NULL,
    last_broke bigint NOT NULL,
    maker_games bigint NOT NULL,
    maker_points bigint NOT NULL,
    last_made bigint NOT NULL,
    leader bigint NOT NULL
);
CREATE TABLE public.tallies (
    player text NOT NULL COLLATE pg_catalog."C",
    tally text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
INSERT INTO public.accounts VALUES ('@zoë', 'Zoë', '$argon2id$v=19$m=19456,t=2,p=1$mHLYkQQ533oDDcIktS8xpg$Sr9NnEAqGvwVgfLTbzfq5KPL8imLZ6tx/QQmxYxvQX0', 1798185525897);
INSERT INTO public.challenges VALUES (1885534186965533061, -7079722141285970834, 1958546351825580652, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '1453', 1798185526814);
INSERT INTO public.games VALUES (1885534186055326909, -2705238522243011252, 1344790704826902437, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '615', 1798185525946, '', 0, 0, 0, '123 234 515 511 615 ', 1798185526004, 23, 375, NULL, NULL);
INSERT INTO public.games VALUES (1885534186121924023, 4498790138819981260, 2894451428289836182, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '655', 1798185526010, '', 0, 0, 0, '123 445 466 655 ', 1798185526054, 23, 469, NULL, NULL);
INSERT INTO public.games VALUES (1885534186175818080, -597240019416707408, -2489908134615202256, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '634', 1798185526061, '', 0, 0, 0, '123 234 256 534 634 ', 1798185526119, 23, 375, NULL, NULL);
INSERT INTO public.games VALUES (1885534186243366869, 7068117808632705378, 1208058323081822704, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '623', 1798185526126, '', 0, 0, 0, '123 134 156 523 623 ', 1798185526187, 23, 375, NULL, NULL);
INSERT INTO public.games VALUES (1885534186314484806, -1813576779787536151, -827513648313895838, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '632', 1798185526194, '', 0, 0, 0, '? ', 1798185526201, 10, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186328969908, 6109058344889307573, 5455932655450370976, '@zoë', 'Zoë', '6 ROYGBP 0 150 de', '166461', 1798185526207, '', 0, 0, 0, '111223 333244 114355 125566 141612 166461 ', 1798185526291, 23, 600, NULL, NULL);
INSERT INTO public.games VALUES (1885534186422570271, -8944431979263523090, -7887482627212680633, '~guest one', 'guest one', '4 ROYGBP 10 0 d', '3313', 1798185526297, '', 0, 0, 0, '1122 2344 3315 3316 3313 ', 1798185526356, 23, 600, NULL, NULL);
INSERT INTO public.games VALUES (1885534186490680100, -960326426366825033, 835921611357941308, '~guest one', 'guest one', '4 ROYGBP 10 0 ', '5412', 1798185526362, '', 0, 0, 0, '1234 2345 1452 4152 5412 ', 1798185526417, 23, 493, NULL, NULL);
INSERT INTO public.games VALUES (1885534186562510952, -6455736370660692410, -2691351013503471142, '~guest one', 'guest one', '4 ROYGBP 12 0 db', '4210', 1798185526430, '', 0, 0, 0, '0123 1242 2012 2231 4210 ', 1798185526485, 23, 724, NULL, NULL);
INSERT INTO public.games VALUES (1885534186625811702, 54663649531183182, 8912757488710464709, '~guest one', 'guest one', '5 ROYGBPWK 12 0 d', '46548', 1798185526490, '', 0, 0, 0, '11234 25677 27388 56468 46548 ', 1798185526549, 23, 967, NULL, NULL);
INSERT INTO public.games VALUES (1885534186692499125, 3639914573173779695, 5428280468439713444, '~guest one', 'guest one', '6 ROYGBPWK 15 0 d', '118228', 1798185526554, '', 0, 0, 0, '112233 124522 612726 111728 111221 118228 ', 1798185526665, 23, 1161, NULL, NULL);
INSERT INTO public.games VALUES (1885534186815304058, -8933754982663250385, -1647192810167339665, '~anonymous', 'Anonymous', '6 ROYGBP 0 0 de', '451352', 1798185526671, '', 0, 0, 0, '120000 ? ! ', 1798185526690, 43, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186841592914, -3317139914825143162, 5195265870561046869, '~anonymous', 'Anonymous', '8 NCKWPBGYOR 1 0 dbh', '41581049', 1798185526696, '', 0, 0, 0, '12300aaa ', 1798185526701, 33, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186852963655, 641898621224906021, 5708761818260626718, '~anonymous', 'Anonymous', '4 ROYGBP 0 5 de', '3115', 1798185526707, '', 0, 0, 0, '0000 ', 1798185526712, 33, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186864646982, 3654667300922903748, -8341039833640378416, '~guest two', 'guest two', '4 ROYGBP 10 0 d', '3632', 1798185526718, 'maker knuth', 0, 0, 0, '1122 1344 3526 1462 3632 ', 1798185526718, 53, NULL, 5, NULL);
INSERT INTO public.games VALUES (1885534186870754740, -7484230287760642074, 5281176459405971144, '~anonymous', 'Anonymous', '4 ROYGBP 2 0 d', '6666', 1798185526724, 'maker entropy', 0, 0, 0, '1234 1556 ', 1798185526724, 62, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186876639631, -2913665239200579303, -3647759260266416275, '~anonymous', 'Anonymous', '4 ROYGBP 10 0 d', '4155', 1798185526730, '', 1, 0, 0, '', 1798185526730, 12, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186882090139, -3156242073907764174, -1376039286108794057, '~anonymous', 'Anonymous', '4 ROYGBP 10 0 d', '1241', 1798185526735, '', 0, 1, 0, '', 1798185526735, 10, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186887295253, -1509598395925079787, 2438882950615169839, '~anonymous', 'Anonymous', '4 ROYGBP 10 0 d', '1414', 1798185526740, 'seed', 0, 0, 0, '1122 ', 1798185526745, 12, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1885534186898514755, -8051709615570905952, -4565353929525532241, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '1515', 1798185526751, 'daily 2026-12-24 classic', 0, 1, 0, '1122 1134 1516 1511 1515 ', 1798185526808, 20, NULL, NULL, 'daily 2026-12-24 classic');
INSERT INTO public.games VALUES (1885534186971179249, 7953580030563081801, 5923669319324360102, '~guest two', 'guest two', '4 ROYGBP 10 0 d', '1453', 1798185526820, 'challenge 38lc6mj1tu0ob7dvoosf8bkcdodis9s7n2pn4r0', 0, 1, 0, '1122 1344 3145 1453 ', 1798185526864, 20, NULL, NULL, 'challenge 38lc6mj1tu0ob7dvoosf8bkcdodis9s7n2pn4r0');
INSERT INTO public.games VALUES (1885534187023439729, -4361442629162712251, -3583749604387006211, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '1453', 1798185526870, 'challenge 38lc6mj1tu0ob7dvoosf8bkcdodis9s7n2pn4r0', 0, 1, 0, '', 1798185526870, 10, NULL, NULL, 'challenge 38lc6mj1tu0ob7dvoosf8bkcdodis9s7n2pn4r0');
INSERT INTO public.games VALUES (1885534187046659462, -8166005922373131042, 5909334045307429308, '~console', 'console', '4 RBYGWK 10 0 d', '1414', 1798185526892, 'seed', 0, 1, 1, '1122 ', 1798185526894, 11, NULL, NULL, NULL);
INSERT INTO public.mastermind VALUES ('format', '1');
INSERT INTO public.mastermind VALUES ('daily key', 'c910e681d8175316cdf901bba2225140b718c1754921c40a21c386feefc67f43');
INSERT INTO public.rankings VALUES ('@zoë', 'mini', 5, 4, 1594, 19, 318800000);
INSERT INTO public.rankings VALUES ('@zoë', 'deluxe', 1, 1, 600, 6, NULL);
INSERT INTO public.standings VALUES ('@zoë', 'Zoë', 5, 5, 0, 25, 600, 2194, 1798185526291, 0, 0, 0, 1);
INSERT INTO public.standings VALUES ('~guest one', 'guest one', 5, 5, 0, 26, 1161, 3945, 1798185526665, 0, 0, 0, 1);
INSERT INTO public.standings VALUES ('~anonymous', 'Anonymous', 3, 0, 1, 0, 0, 0, 1798185526712, 0, 0, 0, 1);
INSERT INTO public.standings VALUES ('~guest two', 'guest two', 0, 0, 0, 0, 0, 0, 0, 1, 5, 1798185526718, 0);
INSERT INTO public.tallies VALUES ('', '10', 3);
INSERT INTO public.tallies VALUES ('', '11', 1);
INSERT INTO public.tallies VALUES ('', '12', 2);
INSERT INTO public.tallies VALUES ('', '20', 2);
INSERT INTO public.tallies VALUES ('', '23', 10);
INSERT INTO public.tallies VALUES ('', '33', 2);
INSERT INTO public.tallies VALUES ('', '43', 1);
INSERT INTO public.tallies VALUES ('', '53', 1);
INSERT INTO public.tallies VALUES ('', '62', 1);
INSERT INTO public.tallies VALUES ('', 'players all', 4);
INSERT INTO public.tallies VALUES ('', 'players breaker', 3);
INSERT INTO public.tallies VALUES ('', 'players maker', 1);
INSERT INTO public.tallies VALUES ('@zoë', '10', 2);
INSERT INTO public.tallies VALUES ('@zoë', '20', 1);
INSERT INTO public.tallies VALUES ('@zoë', '23', 5);
INSERT INTO public.tallies VALUES ('@zoë', 'medals silver', 1);
INSERT INTO public.tallies VALUES ('@zoë', 'wins in 4', 1);
INSERT INTO public.tallies VALUES ('@zoë', 'wins in 5', 3);
INSERT INTO public.tallies VALUES ('@zoë', 'wins in 6', 1);
INSERT INTO public.tallies VALUES ('~anonymous', '10', 1);
INSERT INTO public.tallies VALUES ('~anonymous', '12', 2);
INSERT INTO public.tallies VALUES ('~anonymous', '33', 2);
INSERT INTO public.tallies VALUES ('~anonymous', '43', 1);
INSERT INTO public.tallies VALUES ('~anonymous', '62', 1);
INSERT INTO public.tallies VALUES ('~console', '11', 1);
INSERT INTO public.tallies VALUES ('~guest one', '23', 5);
INSERT INTO public.tallies VALUES ('~guest two', '20', 1);
INSERT INTO public.tallies VALUES ('~guest two', '53', 1);
INSERT INTO public.tokens VALUES ('482797572bfc8336a2bb8e9bb2941f6278cca04c4a6a36fefb2862a8f2895033', '@zoë', 'bot', 1798185525939);
INSERT INTO public.tokens VALUES ('c5e478aab2107649ba8e514f284e141f7da42cdf031fe9b0f0716c1ab76df7fc', '@zoë', NULL, 1798185525898);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mastermind
    ADD CONSTRAINT mastermind_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (player, address);
ALTER TABLE ONLY public.rankings
    ADD CONSTRAINT rankings_pkey PRIMARY KEY (player, preset);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, tally);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX attempts_by_contest ON public.games USING btree (contest, id) WHERE (contest IS NOT NULL);
CREATE INDEX attempts_by_player ON public.games USING btree (player, contest) WHERE (contest IS NOT NULL);
CREATE INDEX best_breakers ON public.standings USING btree (best_score DESC, total_score DESC, wins DESC, player) WHERE (leader = 1);
CREATE INDEX best_makers ON public.standings USING btree (maker_points DESC, player) WHERE (maker_games > 0);
CREATE INDEX best_ratings ON public.rankings USING btree (preset, rating DESC, games DESC, player) WHERE (rating IS NOT NULL);
CREATE INDEX challenges_by_player ON public.challenges USING btree (player, id);
CREATE INDEX console_games ON public.games USING btree (id) WHERE (console = 1);
CREATE INDEX games_by_player ON public.games USING btree (player, shelf, updated_at, id);
CREATE INDEX games_by_shelf ON public.games USING btree (shelf, updated_at, id);
CREATE INDEX password_attempts_by_expiry ON public.password_attempts USING btree (expires_at);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player, created_at);
CREATE INDEX top_makers ON public.games USING btree (maker_points DESC, updated_at, id) WHERE (maker_points IS NOT NULL);
CREATE INDEX top_scores ON public.games USING btree (win_score DESC, ((updated_at - created_at)), id) WHERE (win_score IS NOT NULL);
