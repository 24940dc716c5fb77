CREATE TABLE public.accounts (
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    password_hash text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
CREATE TABLE public.challenges (
    challenge_id bigint NOT NULL,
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
    maker_score bigint,
    contest text COLLATE pg_catalog."C",
    starter text COLLATE pg_catalog."C",
    review text COLLATE pg_catalog."C"
);
CREATE TABLE public.mastermind (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.password_attempts (
    player text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.progress (
    player text NOT NULL COLLATE pg_catalog."C",
    solved text NOT NULL COLLATE pg_catalog."C",
    earned text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C"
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
CREATE TABLE public.removals (
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.rooms (
    code text NOT NULL COLLATE pg_catalog."C",
    nonce bigint NOT NULL,
    host_key_hash text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C",
    secrets text NOT NULL COLLATE pg_catalog."C",
    own_secrets bigint NOT NULL,
    seconds bigint NOT NULL,
    hints bigint NOT NULL,
    locked bigint NOT NULL,
    match_number bigint NOT NULL,
    round bigint NOT NULL,
    under_way bigint NOT NULL,
    ends_at bigint,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    address text COLLATE pg_catalog."C",
    updated_at bigint DEFAULT 0 NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    for_class bigint DEFAULT 0 NOT NULL,
    nicknames bigint DEFAULT 0 NOT NULL,
    coach bigint DEFAULT 0 NOT NULL,
    lesson text COLLATE pg_catalog."C"
);
CREATE TABLE public.seats (
    room text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    key_hashes text NOT NULL COLLATE pg_catalog."C",
    joined_at bigint NOT NULL,
    alias text COLLATE pg_catalog."C",
    attempts text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    active_at bigint DEFAULT 0 NOT NULL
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
    shard bigint DEFAULT 0 NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.tokens (
    token_hash text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
INSERT INTO public.accounts VALUES ('@zoë', 'Zoë', '$argon2id$v=19$m=19456,t=2,p=1$2vuWwOcxZs7NHCrnD9Bhpw$/ArkCvjDhru4TwJ/ehFb8poNN0jAoF3ad/hdMV7323s', 1798680031406);
INSERT INTO public.challenges VALUES (1886052712918012785, -7748698886655642288, 3569756958379556970, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '2245', 1798680031698);
INSERT INTO public.games VALUES (1886052712718834736, 5920082371079299212, 1066930980735270222, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '1666', 1798680031508, '', 0, 0, 0, '1122 1344 3325 1666 ', 1798680031556, 23, 700, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052712773732096, 8572150545505463979, 7544639676371407294, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '161', 1798680031560, 'daily 2026-12-24 mini', 0, 1, 0, '123 245 161 ', 1798680031583, 20, NULL, NULL, 'daily 2026-12-24 mini', NULL, NULL);
INSERT INTO public.games VALUES (1886052712801016498, 7116308838023336407, -6666608618044576833, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '6533', 1798680031586, 'brought', 0, 0, 0, '1122 3345 4653 4534 6533 ', 1798680031640, 22, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052712869119332, -3043335413971555797, -5906074049018074556, '@zoë', 'Zoë', '4 ROYGBP 10 0 d', '1453', 1798680031651, 'maker knuth brought', 0, 0, 0, '1122 1344 3145 1453 ', 1798680031651, 52, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052712875657046, -8156949529286594479, 2155953583210284712, '~客人', '客人', '4 ROYGBP 10 0 d', '1146', 1798680031657, 'match', 0, 0, 0, '1122 1146 ', 1798680031673, 20, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052712898679975, 9094397636779985482, -9009882922644281238, '~zoë', 'Zoë', '4 ROYGBP 10 0 d', '3456', 1798680031679, 'match', 0, 0, 0, '1122 ', 1798680031685, 10, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052712933904395, 4297548898761859110, -8952704235588156606, '~guest two', 'guest two', '4 ROYGBP 10 0 d', '2245', 1798680031713, 'challenge 38m9lsot4f9n353n2tlbqr7la0ookkoa9qok0qg', 0, 1, 0, '2245 ', 1798680031724, 20, NULL, NULL, 'challenge 38m9lsot4f9n353n2tlbqr7la0ookkoa9qok0qg', NULL, NULL);
INSERT INTO public.games VALUES (1886052712954161018, 4670117336637830397, -5718799451838081792, '~guest two', 'guest two', '4 - 10 0  0123456789', '7a31', 1798680031732, '', 0, 0, 0, '1234 1256 3764 4158 7931 7a31 ', 1798680031811, 23, 595, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052713798319134, -514350634461463407, -4136186685993778024, '~max', 'Max', '3 RBYGWK 8 0 d', '123', 1798680032537, 'match', 0, 0, 1, '111 123 ', 1798680032568, 21, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052713841932404, 8749738598534766841, -8147534927167104208, '~ada', 'Ada', '3 RBYGWK 8 0 d', '446', 1798680032579, 'match', 0, 0, 1, '! ', 1798680032587, 41, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052713911320276, 8663617776256135013, -1766386250896734213, '~ada', 'Ada', '4 RBYGWK 10 0 d', '4444', 1798680032645, 'seed', 0, 1, 1, '1122 ? ', 1798680032667, 11, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1886052713394425847, 6860611024471367729, 4274042877067763416, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '664', 1798680032152, 'room C99T7V.a5630789 2 1 open', 0, 1, 0, '', 1798680032152, 10, NULL, NULL, 'room C99T7V.a5630789 2 1', NULL, NULL);
INSERT INTO public.games VALUES (1886052713394425848, -3759912386551944396, -276487983728911855, '~max', 'Max', '3 ROYGBP 8 0 d', '664', 1798680032152, 'room C99T7V.a5630789 2 1 open', 0, 1, 0, '112 ', 1798680032160, 10, NULL, NULL, 'room C99T7V.a5630789 2 1', NULL, NULL);
INSERT INTO public.games VALUES (1886052713042879713, 1950236969786698209, 3860782885008589267, '~guest two', 'guest two', '6 ROYGBP 0 0 de', '243663', 1798680031817, '', 0, 0, 0, '120000 ', 1798680031833, 12, NULL, NULL, NULL, '5bad05c8fe45e44e3be1', NULL);
INSERT INTO public.games VALUES (1886052713182153598, 2368362886782639649, 2763277095165913920, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '145', 1798680031950, 'room C99T7V.a5630789 1 1', 0, 1, 0, '112 145 ', 1798680031981, 20, NULL, NULL, 'room C99T7V.a5630789 1 1', NULL, '{"skill":96,"lapses":[]}');
INSERT INTO public.games VALUES (1886052713182471926, 623839606207377784, -6351599749701723233, '~max', 'Max', '3 ROYGBP 8 0 d', '145', 1798680031950, 'room C99T7V.a5630789 1 1', 0, 1, 0, '223 223 145 ', 1798680032016, 20, NULL, NULL, 'room C99T7V.a5630789 1 1', NULL, '{"skill":63,"lapses":[[2,{"repeats":1}]]}');
INSERT INTO public.games VALUES (1886052713182676897, -8227353739286559477, -233299372402576304, '~=gone', '=gone', '3 ROYGBP 8 0 d', '145', 1798680031950, 'room C99T7V.a5630789 1 1', 0, 1, 0, '145 ', 1798680032032, 20, NULL, NULL, 'room C99T7V.a5630789 1 1', NULL, '{"skill":100,"lapses":[]}');
INSERT INTO public.games VALUES (1886052713282641138, -2429123823150662027, 8111207058051363425, '@zoë', 'Zoë', '3 ROYGBP 8 0 d', '332', 1798680032045, 'room C99T7V.a5630789 1 2', 0, 1, 0, '332 ', 1798680032065, 20, NULL, NULL, 'room C99T7V.a5630789 1 2', NULL, '{"skill":92,"lapses":[]}');
INSERT INTO public.games VALUES (1886052713282641139, 3759478171884384398, 28009585257131764, '~max', 'Max', '3 ROYGBP 8 0 d', '332', 1798680032045, 'room C99T7V.a5630789 1 2', 0, 1, 0, '112 ', 1798680032103, 30, NULL, NULL, 'room C99T7V.a5630789 1 2', NULL, '{"skill":92,"lapses":[]}');
INSERT INTO public.games VALUES (1886052713282641140, -3991985923681089097, -6344078158947538131, '~=gone', '=gone', '3 ROYGBP 8 0 d', '332', 1798680032045, 'room C99T7V.a5630789 1 2', 0, 1, 0, '', 1798680032103, 30, NULL, NULL, 'room C99T7V.a5630789 1 2', NULL, '{"skill":null,"lapses":[]}');
INSERT INTO public.mastermind VALUES ('format', '3');
INSERT INTO public.mastermind VALUES ('daily key', '016bbda09b7003d29bf6cce038b0682a8290d7554ef2245c4c7c431d0674fd5d');
INSERT INTO public.mastermind VALUES ('console progress', '{"stars":[{"stage":"nothing","puzzle":1,"stars":1},{"stage":"nothing","puzzle":2,"stars":1}],"boards_won":[],"daily_puzzles":[],"best_run":0}');
INSERT INTO public.mastermind VALUES ('address key', 'd1e1f1daac953ad101cacf4ec700cf8d');
INSERT INTO public.progress VALUES ('@zoë', 'hard-85105160c7? whites-a7d96e41bc ', '{"stars":[{"stage":"nothing","puzzle":1,"stars":3},{"stage":"nothing","puzzle":2,"stars":2},{"stage":"nothing","puzzle":3,"stars":1},{"stage":"nothing","puzzle":4,"stars":3},{"stage":"nothing","puzzle":5,"stars":2},{"stage":"nothing","puzzle":6,"stars":1}],"boards_won":["first-steps"],"daily_puzzles":["2026-12-23","2026-12-24"],"best_run":7}');
INSERT INTO public.rankings VALUES ('@zoë', 'classic', 1, 1, 700, 4, NULL);
INSERT INTO public.rooms VALUES ('C99T7V', 2774730633, 'b0745d3e8c9534fc874d0deba92abfef367fcbb2f09555c0b2e9317228a19ac5', '3 ROYGBP 8 0 d', '664 521', 1, 0, 0, 0, 2, 1, 1, NULL, 2, 1798680031875, 9223372036854775807, '5bad05c8fe45e44e3be1', 1798680032160, 1798680034007, 1, 0, 1, NULL);
INSERT INTO public.rooms VALUES ('N4WPHP', 1002757725, 'eb91976e8fcfc19eb6b4c8819f1f262dea2868522cfb63cadbbcfc3e43fea19d', '4 ROYGBP 10 0 d', '', 0, 0, 0, 0, 1, 1, 0, NULL, 2, 1798680032176, 9223372036854775807, '5bad05c8fe45e44e3be1', 1798680032353, 1798680034020, 1, 1, 0, 'lesson	whites
4 ROYGBP 10 0 d	whites	ckd04unc	0
4 ROYGBP 10 0 d	whites	ckd04unc-2	0
4 ROYGBP 10 0 d	whites	ckd04unc-3	0
4 ROYGBP 10 0 d	whites	ckd04unc-4	0');
INSERT INTO public.rooms VALUES ('HY7F3Y', 3966356123, '15dbf3a5535f718ce642408a5ec980ca61f68ec52993f32a5828c4ad2cde3335', '2 RB 10 0 d', '', 0, 0, 0, 0, 1, 0, 0, NULL, 2, 1798680032359, 4102444800000, '5bad05c8fe45e44e3be1', 1798680032375, 1798680034017, 1, 0, 0, 'stage	nothing
2 RB 10 0 d	blacks	3	0
2 RBY 10 0 d	blacks	3	0
2 RBY 10 0 d	blacks	7	0
2 RBY 10 0 d	blacks	20	0
3 RBY 10 0 d	blacks	12	0
3 RB 10 0 d	blacks	17	0');
INSERT INTO public.seats VALUES ('C99T7V.a5630789', '@zoë', 'Zoë', '6c42e84343ef8abd25e8e886df4c6a2a43edc33918c5ee25d3ac963a43846557 52614c8650c49fe3452eafe560749c7d8d6f7befd94f3a0495b06ba48e3da4d5', 1798680031896, 'Table 1', '', 1798680031896);
INSERT INTO public.seats VALUES ('C99T7V.a5630789', '~max', 'Max', '865f24b4ecd677fadc310294ceaf91fe0194515d6cf41e2c99b6a6d9f7d229f7', 1798680031902, NULL, '', 1798680031902);
INSERT INTO public.seats VALUES ('C99T7V.a5630789', '~=gone', '=gone', '', 1798680031916, NULL, '', 1798680031916);
INSERT INTO public.seats VALUES ('HY7F3Y.ec69ca9b', '~ada', 'Ada', '37c5367ea4cdbd69d9e8e3f0448506eb5b75739b1f02348c56cf54383928322b', 1798680032375, NULL, '', 1798680032375);
INSERT INTO public.seats VALUES ('N4WPHP.3bc4de5d', '~swift heron', 'Swift Heron', '949c0f4f033345f4c38b08604b2c6234de02ec44e1aebbc36eeaf16576a88b3f', 1798680032198, NULL, 's.0.0 sh.0.0 k.0.0', 1798680032311);
INSERT INTO public.seats VALUES ('N4WPHP.3bc4de5d', '~nimble heron', 'Nimble Heron', 'a5111e0a7669d3bb2780b7d1440b8982915295bab1e4638cc5df4869582fb5fb', 1798680032216, NULL, 's.2.3144856804 .1.669831333', 1798680032345);
INSERT INTO public.standings VALUES ('@zoë', 'Zoë', 1, 1, 0, 4, 700, 700, 1798680031556, 0, 0, 0, 1);
INSERT INTO public.standings VALUES ('~guest two', 'guest two', 1, 1, 0, 6, 595, 595, 1798680031811, 0, 0, 0, 1);
INSERT INTO public.tallies VALUES ('', '10', 15, 1);
INSERT INTO public.tallies VALUES ('', '11', 15, 1);
INSERT INTO public.tallies VALUES ('', '12', 15, 1);
INSERT INTO public.tallies VALUES ('', '20', 15, 3);
INSERT INTO public.tallies VALUES ('', '21', 15, 1);
INSERT INTO public.tallies VALUES ('', '22', 15, 1);
INSERT INTO public.tallies VALUES ('', '23', 15, 2);
INSERT INTO public.tallies VALUES ('', '41', 15, 1);
INSERT INTO public.tallies VALUES ('', '52', 15, 1);
INSERT INTO public.tallies VALUES ('', 'players all', 15, 2);
INSERT INTO public.tallies VALUES ('', 'players breaker', 15, 2);
INSERT INTO public.tallies VALUES ('@zoë', '22', 0, 1);
INSERT INTO public.tallies VALUES ('@zoë', '23', 0, 1);
INSERT INTO public.tallies VALUES ('@zoë', '52', 0, 1);
INSERT INTO public.tallies VALUES ('@zoë', 'wins in 4', 0, 1);
INSERT INTO public.tallies VALUES ('~ada', '11', 0, 1);
INSERT INTO public.tallies VALUES ('~ada', '41', 0, 1);
INSERT INTO public.tallies VALUES ('~guest two', '12', 0, 1);
INSERT INTO public.tallies VALUES ('~guest two', '20', 0, 1);
INSERT INTO public.tallies VALUES ('~guest two', '23', 0, 1);
INSERT INTO public.tallies VALUES ('~max', '21', 0, 1);
INSERT INTO public.tallies VALUES ('~zoë', '10', 0, 1);
INSERT INTO public.tallies VALUES ('~客人', '20', 0, 1);
INSERT INTO public.tallies VALUES ('', '10', 6, 2);
INSERT INTO public.tallies VALUES ('', '20', 6, 4);
INSERT INTO public.tallies VALUES ('', '30', 6, 2);
INSERT INTO public.tallies VALUES ('@zoë', '10', 0, 1);
INSERT INTO public.tallies VALUES ('@zoë', '20', 0, 3);
INSERT INTO public.tallies VALUES ('~=gone', '20', 0, 1);
INSERT INTO public.tallies VALUES ('~=gone', '30', 0, 1);
INSERT INTO public.tallies VALUES ('~max', '10', 0, 1);
INSERT INTO public.tallies VALUES ('~max', '20', 0, 1);
INSERT INTO public.tallies VALUES ('~max', '30', 0, 1);
INSERT INTO public.tokens VALUES ('47075b81efb044ddafddbfdcfca93dbaf2d0cae2f389e60fe89fe2373e0356b0', '@zoë', 'script', 1798680031499);
INSERT INTO public.tokens VALUES ('0a624c6525fa1bbe0363ace163a682fa14975b91f45babcbcd2a2f32c6d4a2c2', '@zoë', NULL, 1798680031406);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (challenge_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mastermind
    ADD CONSTRAINT mastermind_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (player, address);
ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.rankings
    ADD CONSTRAINT rankings_pkey PRIMARY KEY (player, preset);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, tally, shard);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token_hash);
CREATE INDEX attempts_by_contest ON public.games USING btree (contest, id) WHERE (contest IS NOT NULL);
CREATE INDEX attempts_by_player ON public.games USING btree (player, contest) WHERE (contest IS NOT NULL);
CREATE INDEX best_breakers ON public.standings USING btree (best_score DESC, total_score DESC, wins DESC, player) WHERE (leader = 1);
CREATE INDEX best_makers ON public.standings USING btree (maker_points DESC, player) WHERE (maker_games > 0);
CREATE INDEX best_ratings ON public.rankings USING btree (preset, rating DESC, games DESC, player) WHERE (rating IS NOT NULL);
CREATE INDEX challenges_by_player ON public.challenges USING btree (player, challenge_id);
CREATE INDEX console_games ON public.games USING btree (created_at, id) WHERE (console = 1);
CREATE INDEX games_by_player ON public.games USING btree (player, shelf, updated_at, id);
CREATE INDEX games_by_shelf ON public.games USING btree (shelf, updated_at, id);
CREATE INDEX games_by_starter ON public.games USING btree (starter, id) WHERE (starter IS NOT NULL);
CREATE INDEX password_attempts_by_expiry ON public.password_attempts USING btree (expires_at);
CREATE INDEX rooms_by_address ON public.rooms USING btree (address, created_at) WHERE (address IS NOT NULL);
CREATE INDEX rooms_by_deadline ON public.rooms USING btree (ends_at) WHERE (ends_at IS NOT NULL);
CREATE INDEX rooms_by_expiry ON public.rooms USING btree (expires_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player, created_at);
CREATE INDEX top_makers ON public.games USING btree (maker_score DESC, updated_at, id) WHERE (maker_score IS NOT NULL);
CREATE INDEX top_scores ON public.games USING btree (win_score DESC, ((updated_at - created_at)), id) WHERE (win_score IS NOT NULL);
