BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1005000000005,'{"id":-1005000000005,"variants":{"colourbet":{"slots":"3"}},"changed_by":"tg:5000000003","changed_at":1798176507.7553277,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000035,'{"id":-1005000000035,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000064,'{"id":-1005000000064,"variants":{"loveletter":{"tokens":"1"}},"changed_by":"tg:5000000062","changed_at":1798176522.196535,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000078,'{"id":-1005000000078,"variants":{"sixtakes":{"target":"10"}},"changed_by":"tg:5000000076","changed_at":1798176524.9482775,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000124,'{"id":-1005000000124,"variants":{"fox":{"target":"16"}},"changed_by":"tg:5000000122","changed_at":1798176530.766694,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000350,'{"id":-1005000000350,"variants":{"chameleon":{"target":"1"}},"changed_by":"tg:5000000348","changed_at":1798176549.4022617,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000356,'{"id":-1005000000356,"variants":{"zombie":{"target":"5"}},"changed_by":"tg:5000000354","changed_at":1798176553.154498,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000379,'{"id":-1005000000379,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000422,'{"id":-1005000000422,"variants":{"superfight":{"target":"1"}},"changed_by":"tg:5000000420","changed_at":1798176562.0005376,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000433,'{"id":-1005000000433,"variants":{"chameleon":{"pack":"ours"},"coup":{"inquisitor":"on"}},"locked":{"coup":["inquisitor"]},"packs":{"chameleon":{"ours":"5ea6b687a32cf50264461cb8632d9edd"}},"subscribers":["tg:5000000432"],"changed_by":"tg:5000000432","changed_at":1798176563.6537216,"title":"Friends"}');
CREATE TABLE inbox (
	id BIGINT NOT NULL, 
	chat BIGINT NOT NULL, 
	received_at DOUBLE NOT NULL, 
	payload TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(700000001,0,1.79817650751345658307e+09,NULL);
INSERT INTO "inbox" VALUES(700000002,0,1.79817650751345658307e+09,NULL);
INSERT INTO "inbox" VALUES(700000003,0,1.79817650751345658307e+09,NULL);
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	seat INTEGER, 
	cause TEXT NOT NULL, 
	move TEXT, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, step)
);
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',0,1.79817650783159732816e+09,NULL,'start',NULL,'[[[0],{"hand":["red","yellow","yellow"],"kind":"dealt"}],[[1],{"hand":["red","blue","rainbow"],"kind":"dealt"}],[[2],{"hand":["yellow","green","green"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',1,1.79817651528029656413e+09,2,'ai','{"number":3,"colour":"green","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',2,1.79817651547560286521e+09,0,'person','{"number":4,"colour":"yellow","kind":"bid"}','[[null,{"seat":0,"bid":{"number":4,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',3,1.79817651580615115161e+09,1,'person','{"number":6,"colour":"purple","kind":"bid"}','[[null,{"seat":1,"bid":{"number":6,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',4,1.7981765158666887283e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":6,"colour":"purple","kind":"bid"},"hands":[["red","yellow","yellow"],["red","blue","rainbow"],["yellow","green","green"]],"kind":"doubted"}],[[0],{"hand":["red","blue","rainbow"],"kind":"dealt"}],[[1],{"hand":["blue","blue"],"kind":"dealt"}],[[2],{"hand":["red","yellow","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',5,1.79817651600744342799e+09,1,'person','{"number":6,"colour":"blue","kind":"bid"}','[[null,{"seat":1,"bid":{"number":6,"colour":"blue","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',6,1.79817651614265847201e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":6,"colour":"blue","kind":"bid"},"hands":[["red","blue","rainbow"],["blue","blue"],["red","yellow","purple"]],"kind":"doubted"}],[[0],{"hand":["blue","purple","purple"],"kind":"dealt"}],[[1],{"hand":["green"],"kind":"dealt"}],[[2],{"hand":["blue","blue","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',7,1.79817651636370682719e+09,1,'person','{"number":1,"colour":"purple","kind":"bid"}','[[null,{"seat":1,"bid":{"number":1,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',8,1.7981765164469413757e+09,2,'ai','{"number":3,"colour":"blue","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"blue","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',9,1.79817651652006244662e+09,0,'person','{"number":4,"colour":"purple","kind":"bid"}','[[null,{"seat":0,"bid":{"number":4,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',10,1.79817651661020421979e+09,1,'person','{"number":5,"colour":"green","kind":"bid"}','[[null,{"seat":1,"bid":{"number":5,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',11,1.79817651667521572118e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":5,"colour":"green","kind":"bid"},"hands":[["blue","purple","purple"],["green"],["blue","blue","rainbow"]],"kind":"doubted"}],[[0],{"hand":["blue","purple","rainbow"],"kind":"dealt"}],[[2],{"hand":["red","yellow","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',12,1.79817651681030631063e+09,2,'ai','{"number":2,"colour":"red","kind":"bid"}','[[null,{"seat":2,"bid":{"number":2,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',13,1.79817651690725374222e+09,0,'person','{"number":3,"colour":"yellow","kind":"bid"}','[[null,{"seat":0,"bid":{"number":3,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',14,1.79817651700441098207e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"yellow","kind":"bid"},"hands":[["blue","purple","rainbow"],[],["red","yellow","purple"]],"kind":"doubted"}],[[0],{"hand":["yellow","green"],"kind":"dealt"}],[[2],{"hand":["red","green","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',15,1.79817651720173788069e+09,0,'person','{"number":1,"colour":"purple","kind":"bid"}','[[null,{"seat":0,"bid":{"number":1,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',16,1.7981765172822561264e+09,2,'ai','{"number":3,"colour":"red","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',17,1.79817651753947114947e+09,0,'person','{"number":4,"colour":"green","kind":"bid"}','[[null,{"seat":0,"bid":{"number":4,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',18,1.79817651761483025549e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":0,"bid":{"number":4,"colour":"green","kind":"bid"},"hands":[["yellow","green"],[],["red","green","rainbow"]],"kind":"doubted"}],[[0],{"hand":["purple"],"kind":"dealt"}],[[2],{"hand":["yellow","yellow","blue"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',19,1.79817651769439482687e+09,0,'person','{"number":1,"colour":"purple","kind":"bid"}','[[null,{"seat":0,"bid":{"number":1,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',20,1.7981765178020448684e+09,2,'ai','{"number":2,"colour":"red","kind":"bid"}','[[null,{"seat":2,"bid":{"number":2,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',21,1.79817651791974735257e+09,0,'person','{"number":3,"colour":"yellow","kind":"bid"}','[[null,{"seat":0,"bid":{"number":3,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('v543k4AwcQxpgWjO',22,1.79817651801190590853e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"yellow","kind":"bid"},"hands":[["purple"],[],["yellow","yellow","blue"]],"kind":"doubted"}],[[2],{"hand":["blue","blue","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('eciFRHlkVTwL7WME',0,1.79817651835163688656e+09,NULL,'start',NULL,'[[[0],{"hand":["yellow","green","rainbow"],"kind":"dealt"}],[[1],{"hand":["green","blue","rainbow"],"kind":"dealt"}],[[2],{"hand":["red","yellow","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('eciFRHlkVTwL7WME',1,1.79817651847480368615e+09,2,'ai','{"number":3,"colour":"yellow","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',0,1.79817651870393586163e+09,NULL,'start',NULL,'[[[0],{"cards":["assassin","ambassador"],"kind":"drew"}],[[1],{"cards":["captain","captain"],"kind":"drew"}],[[2],{"cards":["duke","contessa"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',1,1.79817651882684230802e+09,2,'ai','{"action":"tax","target":null,"kind":"act"}','[[null,{"seat":2,"act":{"action":"tax","target":null,"kind":"act"},"claim":{"seat":2,"role":"duke","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',2,1.79817651890216779705e+09,0,'person','{"kind":"challenge"}','[[null,{"challenger":0,"claim":{"seat":2,"role":"duke","is_block":false},"kind":"challenged"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',3,1.7981765189580519199e+09,2,'ai','{"role":"duke","kind":"show"}','[[null,{"challenger":0,"claim":{"seat":2,"role":"duke","is_block":false},"proof":["duke"],"kind":"settled"}],[[2],{"cards":["ambassador"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',4,1.79817651922365403169e+09,0,'person','{"role":"assassin","kind":"lose"}','[[null,{"seat":0,"role":"assassin","is_out":false,"kind":"lost"}],[null,{"seat":2,"act":{"action":"tax","target":null,"kind":"act"},"claim":{"seat":2,"role":"duke","is_block":false},"coins":3,"kind":"done"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',5,1.79817651952215695385e+09,0,'person','{"action":"exchange","target":null,"kind":"act"}','[[null,{"seat":0,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":0,"role":"ambassador","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',6,1.79817651971852207181e+09,1,'person','{"kind":"challenge"}','[[null,{"challenger":1,"claim":{"seat":0,"role":"ambassador","is_block":false},"kind":"challenged"}],[null,{"challenger":1,"claim":{"seat":0,"role":"ambassador","is_block":false},"proof":["ambassador"],"kind":"settled"}],[[0],{"cards":["duke"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',7,1.79817651999535942078e+09,1,'person','{"role":"captain","kind":"lose"}','[[null,{"seat":1,"role":"captain","is_out":false,"kind":"lost"}],[[0],{"cards":["assassin","ambassador"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',8,1798176520.19576,0,'person','{"cards":["ambassador"],"kind":"keep"}','[[null,{"seat":0,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":0,"role":"ambassador","is_block":false},"coins":0,"kind":"done"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',9,1.79817652054216647146e+09,1,'person','{"action":"tax","target":null,"kind":"act"}','[[null,{"seat":1,"act":{"action":"tax","target":null,"kind":"act"},"claim":{"seat":1,"role":"duke","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',10,1.7981765206660563946e+09,0,'person','{"kind":"challenge"}','[[null,{"challenger":0,"claim":{"seat":1,"role":"duke","is_block":false},"kind":"challenged"}],[null,{"challenger":0,"claim":{"seat":1,"role":"duke","is_block":false},"proof":[],"kind":"settled"}],[null,{"seat":1,"role":"captain","is_out":true,"kind":"lost"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',11,1.79817652078206562994e+09,2,'ai','{"action":"aid","target":null,"kind":"act"}','[[null,{"seat":2,"act":{"action":"aid","target":null,"kind":"act"},"claim":null,"kind":"declared"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',12,1.79817652088423037522e+09,0,'person','{"kind":"pass"}','[[null,{"seat":0,"unchallenged":null,"unused":["duke"],"kind":"passed"}],[null,{"seat":2,"act":{"action":"aid","target":null,"kind":"act"},"claim":null,"coins":2,"kind":"done"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',13,1.79817652111820244784e+09,0,'person','{"action":"exchange","target":null,"kind":"act"}','[[null,{"seat":0,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":0,"role":"ambassador","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',14,1.79817652121008849145e+09,2,'ai','{"kind":"pass"}','[[null,{"seat":2,"unchallenged":{"seat":0,"role":"ambassador","is_block":false},"unused":[],"kind":"passed"}],[[0],{"cards":["duke","captain"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',15,1.79817652134620451932e+09,0,'person','{"cards":["ambassador"],"kind":"keep"}','[[null,{"seat":0,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":0,"role":"ambassador","is_block":false},"coins":0,"kind":"done"}]]');
INSERT INTO "log" VALUES('0hy7OF4HN9JWW00i',16,1.79817652142736411095e+09,2,'ai','{"action":"coup","target":0,"kind":"act"}','[[null,{"seat":2,"act":{"action":"coup","target":0,"kind":"act"},"claim":null,"kind":"declared"}],[null,{"seat":2,"act":{"action":"coup","target":0,"kind":"act"},"claim":null,"coins":0,"kind":"done"}],[null,{"seat":0,"role":"ambassador","is_out":true,"kind":"lost"}]]');
INSERT INTO "log" VALUES('HFZeA89_-JP1Dz77',0,1.7981765218182463646e+09,NULL,'start',NULL,'[[[0],{"cards":["assassin","ambassador"],"kind":"drew"}],[[1],{"cards":["duke","assassin"],"kind":"drew"}],[[2],{"cards":["captain","ambassador"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('HFZeA89_-JP1Dz77',1,1.79817652193404364582e+09,1,'person','{"action":"exchange","target":null,"kind":"act"}','[[null,{"seat":1,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":1,"role":"ambassador","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',0,1.79817652230758380895e+09,NULL,'start',NULL,'[[null,{"number":1,"kind":"began"}],[[0],{"card":5,"kind":"received"}],[[1],{"card":4,"kind":"received"}],[[2],{"card":7,"kind":"received"}],[[1],{"card":4,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',1,1.79817652264212059979e+09,1,'person','{"card":4,"target":null,"guess":null}','[[null,{"seat":1,"play":{"card":4,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[2],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',2,1.79817652322697615627e+09,2,'ai','{"card":1,"target":0,"guess":5}','[[null,{"seat":2,"play":{"card":1,"target":0,"guess":5},"loser":0,"shown":5,"kind":"played"}],[[1],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',3,1.79817652336244750022e+09,1,'person','{"card":4,"target":null,"guess":null}','[[null,{"seat":1,"play":{"card":4,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[2],{"card":2,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',4,1.79817652353891062732e+09,2,'ai','{"card":2,"target":null,"guess":null}','[[null,{"seat":2,"play":{"card":2,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[1],{"card":2,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',5,1.79817652363007593162e+09,1,'person','{"card":2,"target":2,"guess":null}','[[null,{"seat":1,"play":{"card":2,"target":2,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[1],{"viewer":1,"through":2,"holder":2,"card":7,"current":true,"kind":"glimpse"}],[[2],{"card":6,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',6,1.79817652370320868494e+09,2,'ai','{"card":7,"target":null,"guess":null}','[[null,{"seat":2,"play":{"card":7,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[1],{"card":5,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',7,1798176523.85024,1,'person','{"card":5,"target":1,"guess":null}','[[null,{"seat":1,"play":{"card":5,"target":1,"guess":null},"loser":null,"shown":1,"kind":"played"}],[[1],{"card":3,"kind":"received"}],[[2],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('hE52J3VtkfqMKt5Q',8,1.7981765239372491836e+09,2,'ai','{"card":1,"target":1,"guess":3}','[[null,{"seat":2,"play":{"card":1,"target":1,"guess":3},"loser":1,"shown":3,"kind":"played"}],[null,{"number":1,"survivors":[{"seat":2,"card":6,"discarded":11}],"aside":1,"kind":"showdown"}]]');
INSERT INTO "log" VALUES('6zGD0ddAZc2m49kc',0,1.79817652422214627272e+09,NULL,'start',NULL,'[[null,{"number":1,"kind":"began"}],[[0],{"card":1,"kind":"received"}],[[1],{"card":7,"kind":"received"}],[[2],{"card":2,"kind":"received"}],[[0],{"card":6,"kind":"received"}]]');
INSERT INTO "log" VALUES('6zGD0ddAZc2m49kc',1,1.79817652469421672824e+09,0,'person','{"card":6,"target":1,"guess":null}','[[null,{"seat":0,"play":{"card":6,"target":1,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[0],{"card":7,"kind":"received"}],[[1],{"card":1,"kind":"received"}],[[0],{"viewer":0,"through":6,"holder":1,"card":1,"current":true,"kind":"glimpse"}],[[1],{"viewer":1,"through":6,"holder":0,"card":7,"current":true,"kind":"glimpse"}],[[1],{"card":3,"kind":"received"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',0,1798176525.08507,NULL,'start',NULL,'[[null,{"rows":[[11],[50],[51],[75]],"kind":"opened"}],[[0],{"hand":[13,20,26,29,46,66,69,87,93,97],"kind":"dealt"}],[[1],{"hand":[3,6,30,31,32,44,60,72,91,102],"kind":"dealt"}],[[2],{"hand":[37,40,41,57,62,74,81,84,89,96],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',1,1.79817652547814273841e+09,2,'ai','{"card":89,"kind":"pick"}','[[[2],{"card":89,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',2,1.79817652557428479193e+09,0,'person','{"card":69,"kind":"pick"}','[[[0],{"card":69,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',3,1.79817652564247822764e+09,1,'person','{"card":60,"kind":"pick"}','[[[1],{"card":60,"kind":"picked"}],[null,{"cards":[69,60,89],"kind":"revealed"}],[null,{"seat":1,"card":60,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":69,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":89,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',4,1.7981765258361325264e+09,2,'ai','{"card":84,"kind":"pick"}','[[[2],{"card":84,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',5,1.79817652591231369975e+09,1,'person','{"card":32,"kind":"pick"}','[[[1],{"card":32,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',6,1.79817652605016493798e+09,0,'person','{"card":97,"kind":"pick"}','[[[0],{"card":97,"kind":"picked"}],[null,{"cards":[97,32,84],"kind":"revealed"}],[null,{"seat":1,"card":32,"row":0,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":84,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":97,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',7,1.7981765262500545978e+09,2,'ai','{"card":81,"kind":"pick"}','[[[2],{"card":81,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',8,1.79817652640612983703e+09,0,'person','{"card":46,"kind":"pick"}','[[[0],{"card":46,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',9,1.79817652661345934866e+09,1,'person','{"card":102,"kind":"pick"}','[[[1],{"card":102,"kind":"picked"}],[null,{"cards":[46,102,81],"kind":"revealed"}],[null,{"seat":0,"card":46,"row":0,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":81,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":102,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',10,1.79817652683420562743e+09,2,'ai','{"card":74,"kind":"pick"}','[[[2],{"card":74,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',11,1.79817652694627690317e+09,1,'person','{"card":44,"kind":"pick"}','[[[1],{"card":44,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',12,1.79817652709421038625e+09,0,'person','{"card":20,"kind":"pick"}','[[[0],{"card":20,"kind":"picked"}],[null,{"cards":[20,44,74],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',13,1.79817652725189423565e+09,0,'person','{"row":1,"kind":"take"}','[[null,{"seat":0,"card":20,"row":1,"taken":[50,81],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":44,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":74,"row":0,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',14,1.79817652741017961499e+09,2,'ai','{"card":96,"kind":"pick"}','[[[2],{"card":96,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',15,1.79817652742773604395e+09,1,'person','{"card":6,"kind":"pick"}','[[[1],{"card":6,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',16,1.79817652747923040386e+09,0,'person','{"card":13,"kind":"pick"}','[[[0],{"card":13,"kind":"picked"}],[null,{"cards":[13,6,96],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',17,1.79817652760267972949e+09,1,'person','{"row":2,"kind":"take"}','[[null,{"seat":1,"card":6,"row":2,"taken":[51,60,69,84],"too_low":true,"kind":"fell"}],[null,{"seat":0,"card":13,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":96,"row":0,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',18,1.79817652769158458714e+09,2,'ai','{"card":41,"kind":"pick"}','[[[2],{"card":41,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',19,1.79817652783798909189e+09,0,'person','{"card":66,"kind":"pick"}','[[[0],{"card":66,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',20,1.79817652793803286551e+09,1,'person','{"card":3,"kind":"pick"}','[[[1],{"card":3,"kind":"picked"}],[null,{"cards":[66,3,41],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',21,1.79817652809397840497e+09,1,'person','{"row":2,"kind":"take"}','[[null,{"seat":1,"card":3,"row":2,"taken":[6,13],"too_low":true,"kind":"fell"}],[null,{"seat":2,"card":41,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":66,"row":1,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',22,1.79817652821004462246e+09,2,'ai','{"card":62,"kind":"pick"}','[[[2],{"card":62,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',23,1.79817652831008982657e+09,1,'person','{"card":30,"kind":"pick"}','[[[1],{"card":30,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',24,1.79817652853402900692e+09,0,'person','{"card":87,"kind":"pick"}','[[[0],{"card":87,"kind":"picked"}],[null,{"cards":[87,30,62],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',25,1.79817652863799524306e+09,1,'person','{"row":3,"kind":"take"}','[[null,{"seat":1,"card":30,"row":3,"taken":[75,89,97,102],"too_low":true,"kind":"fell"}],[null,{"seat":2,"card":62,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":87,"row":1,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',26,1.79817652877810907363e+09,2,'ai','{"card":37,"kind":"pick"}','[[[2],{"card":37,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',27,1.79817652887812066075e+09,0,'person','{"card":93,"kind":"pick"}','[[[0],{"card":93,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',28,1.79817652896217370032e+09,1,'person','{"card":91,"kind":"pick"}','[[[1],{"card":91,"kind":"picked"}],[null,{"cards":[93,91,37],"kind":"revealed"}],[null,{"seat":2,"card":37,"row":3,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":91,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":93,"row":1,"taken":[20,44,66,87,91],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',29,1.79817652912241816515e+09,2,'ai','{"card":40,"kind":"pick"}','[[[2],{"card":40,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',30,1.79817652916226387027e+09,1,'person','{"card":72,"kind":"pick"}','[[[1],{"card":72,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',31,1.79817652927018117904e+09,0,'person','{"card":29,"kind":"pick"}','[[[0],{"card":29,"kind":"picked"}],[null,{"cards":[29,72,40],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',32,1.79817652937828826903e+09,0,'person','{"row":2,"kind":"take"}','[[null,{"seat":0,"card":29,"row":2,"taken":[3,41,62],"too_low":true,"kind":"fell"}],[null,{"seat":2,"card":40,"row":3,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":72,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',33,1.79817652948001456265e+09,2,'ai','{"card":57,"kind":"pick"}','[[[2],{"card":57,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',34,1.79817652959019589429e+09,0,'person','{"card":26,"kind":"pick"}','[[[0],{"card":26,"kind":"picked"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',35,1.79817652968219280238e+09,1,'person','{"card":31,"kind":"pick"}','[[[1],{"card":31,"kind":"picked"}],[null,{"cards":[26,31,57],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('-1ndFSVvBUZfjhAi',36,1.79817652986228942871e+09,0,'person','{"row":0,"kind":"take"}','[[null,{"seat":0,"card":26,"row":0,"taken":[11,32,46,74,96],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":31,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":57,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"number":1,"taken":[31,13,0],"is_last":true,"kind":"round_ended"}]]');
INSERT INTO "log" VALUES('uJHmQIRSt7Yhv68R',0,1.79817653013133358958e+09,NULL,'start',NULL,'[[null,{"rows":[[2],[26],[64],[97]],"kind":"opened"}],[[0],{"hand":[6,22,27,35,42,44,68,86,98,104],"kind":"dealt"}],[[1],{"hand":[8,17,24,38,41,56,59,85,94,96],"kind":"dealt"}],[[2],{"hand":[9,12,14,36,45,61,70,73,76,101],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('uJHmQIRSt7Yhv68R',1,1.79817653024893927575e+09,2,'ai','{"card":101,"kind":"pick"}','[[[2],{"card":101,"kind":"picked"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',0,1.79817653081419920923e+09,NULL,'start',NULL,'[[null,{"decree":["moons",11],"kind":"opened"}],[[0],{"hand":[["bells",2],["bells",3],["bells",6],["bells",7],["bells",8],["bells",9],["keys",1],["keys",8],["keys",9],["moons",1],["moons",3],["moons",5],["moons",7]],"kind":"dealt"}],[[1],{"hand":[["bells",1],["bells",4],["bells",5],["bells",10],["keys",2],["keys",4],["keys",6],["keys",10],["keys",11],["moons",2],["moons",8],["moons",9],["moons",10]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',1,1.79817653112229537963e+09,1,'person','{"card":["keys",6],"kind":"play"}','[[null,{"seat":1,"card":["keys",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',2,1.79817653147990846635e+09,0,'person','{"card":["keys",1],"kind":"play"}','[[null,{"seat":0,"card":["keys",1],"kind":"played"}],[null,{"leader":1,"led":["keys",6],"answer":["keys",1],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',3,1.79817653161172509189e+09,0,'person','{"card":["bells",8],"kind":"play"}','[[null,{"seat":0,"card":["bells",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',4,1.79817653211976909632e+09,1,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":1,"card":["bells",10],"kind":"played"}],[null,{"leader":0,"led":["bells",8],"answer":["bells",10],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',5,1.79817653228250741957e+09,1,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":1,"card":["bells",5],"kind":"played"}],[[1],{"card":["moons",6],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',6,1.79817653240769195557e+09,1,'person','{"card":["keys",2],"kind":"bury"}','[[[1],{"card":["keys",2],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',7,1.79817653251813960079e+09,0,'person','{"card":["bells",3],"kind":"play"}','[[null,{"seat":0,"card":["bells",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',8,1.79817653268218803404e+09,0,'person','{"card":["keys",8],"kind":"swap"}','[[null,{"seat":0,"taken":["moons",11],"given":["keys",8],"kind":"swapped"}],[null,{"leader":1,"led":["bells",5],"answer":["bells",3],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',9,1.7981765329429383278e+09,1,'person','{"card":["moons",9],"kind":"play"}','[[null,{"seat":1,"card":["moons",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',10,1.79817653307016682624e+09,0,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":0,"card":["moons",11],"kind":"played"}],[null,{"leader":1,"led":["moons",9],"answer":["moons",11],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',11,1.79817653321418595316e+09,1,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":1,"card":["keys",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',12,1.79817653335417604451e+09,0,'person','{"card":["keys",9],"kind":"play"}','[[null,{"seat":0,"card":["keys",9],"kind":"played"}],[null,{"leader":1,"led":["keys",4],"answer":["keys",9],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',13,1.79817653350393295286e+09,0,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":0,"card":["bells",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',14,1.79817653367142391202e+09,1,'person','{"card":["bells",4],"kind":"play"}','[[null,{"seat":1,"card":["bells",4],"kind":"played"}],[null,{"leader":0,"led":["bells",6],"answer":["bells",4],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',15,1.79817653373223614692e+09,0,'person','{"card":["bells",9],"kind":"play"}','[[null,{"seat":0,"card":["bells",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',16,1.79817653444218587873e+09,1,'person','{"card":["bells",1],"kind":"play"}','[[null,{"seat":1,"card":["bells",1],"kind":"played"}],[null,{"leader":0,"led":["bells",9],"answer":["bells",1],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',17,1.79817653460216784477e+09,1,'person','{"card":["moons",8],"kind":"play"}','[[null,{"seat":1,"card":["moons",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',18,1.79817653489820957184e+09,0,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":0,"card":["moons",7],"kind":"played"}],[null,{"leader":1,"led":["moons",8],"answer":["moons",7],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',19,1.79817653503026819231e+09,1,'person','{"card":["moons",6],"kind":"play"}','[[null,{"seat":1,"card":["moons",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',20,1.79817653522227072714e+09,0,'person','{"card":["moons",5],"kind":"play"}','[[null,{"seat":0,"card":["moons",5],"kind":"played"}],[[0],{"card":["keys",5],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',21,1.79817653542224597934e+09,0,'person','{"card":["keys",5],"kind":"bury"}','[[[0],{"card":["keys",5],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}],[null,{"leader":1,"led":["moons",6],"answer":["moons",5],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',22,1.79817653559500408174e+09,1,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":1,"card":["moons",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',23,1.79817653598753833771e+09,0,'person','{"card":["moons",3],"kind":"play"}','[[null,{"seat":0,"card":["moons",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',24,1.79817653621552395824e+09,0,'person','{"card":["bells",2],"kind":"swap"}','[[null,{"seat":0,"taken":["keys",8],"given":["bells",2],"kind":"swapped"}],[null,{"leader":1,"led":["moons",2],"answer":["moons",3],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',25,1.79817653641065621373e+09,0,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":0,"card":["moons",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',26,1.79817653672220778464e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}],[null,{"leader":0,"led":["moons",1],"answer":["moons",10],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',27,1.79817653685004878042e+09,0,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":0,"card":["keys",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',28,1.79817653699407172199e+09,1,'person','{"card":["keys",10],"kind":"play"}','[[null,{"seat":1,"card":["keys",10],"kind":"played"}],[null,{"leader":0,"led":["keys",8],"answer":["keys",10],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',29,1.79817653717173266407e+09,1,'person','{"card":["keys",11],"kind":"play"}','[[null,{"seat":1,"card":["keys",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',30,1.7981765372250523567e+09,0,'person','{"card":["bells",7],"kind":"play"}','[[null,{"seat":0,"card":["bells",7],"kind":"played"}],[null,{"leader":1,"led":["keys",11],"answer":["bells",7],"trump":"bells","kind":"trick"}],[null,{"round":1,"tricks":[5,8],"kind":"scored"}],[null,{"decree":["bells",8],"kind":"opened"}],[[0],{"hand":[["bells",5],["bells",10],["keys",1],["keys",2],["keys",3],["keys",7],["keys",9],["keys",10],["keys",11],["moons",4],["moons",6],["moons",9],["moons",11]],"kind":"dealt"}],[[1],{"hand":[["bells",1],["bells",6],["bells",7],["bells",9],["keys",4],["keys",5],["keys",6],["keys",8],["moons",2],["moons",5],["moons",7],["moons",8],["moons",10]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',31,1.79817653733414411542e+09,0,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":0,"card":["bells",10],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',32,1.79817653763543939594e+09,1,'person','{"card":["bells",9],"kind":"play"}','[[null,{"seat":1,"card":["bells",9],"kind":"played"}],[null,{"leader":0,"led":["bells",10],"answer":["bells",9],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',33,1.79817653770485639573e+09,0,'person','{"card":["keys",7],"kind":"play"}','[[null,{"seat":0,"card":["keys",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',34,1.79817653780325841907e+09,1,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":1,"card":["keys",4],"kind":"played"}],[null,{"leader":0,"led":["keys",7],"answer":["keys",4],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',35,1.79817653786485648153e+09,0,'person','{"card":["keys",2],"kind":"play"}','[[null,{"seat":0,"card":["keys",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',36,1.79817653806612348559e+09,1,'person','{"card":["keys",6],"kind":"play"}','[[null,{"seat":1,"card":["keys",6],"kind":"played"}],[null,{"leader":0,"led":["keys",2],"answer":["keys",6],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',37,1.79817653822209882735e+09,1,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":1,"card":["bells",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',38,1.79817653856617283821e+09,0,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":0,"card":["bells",5],"kind":"played"}],[[0],{"card":["bells",2],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',39,1.79817653874613237385e+09,0,'person','{"card":["moons",9],"kind":"bury"}','[[[0],{"card":["moons",9],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}],[null,{"leader":1,"led":["bells",6],"answer":["bells",5],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',40,1.79817653887498283388e+09,1,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":1,"card":["moons",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',41,1.79817653907813930513e+09,0,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":0,"card":["moons",11],"kind":"played"}],[null,{"leader":1,"led":["moons",7],"answer":["moons",11],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',42,1.79817653924204087258e+09,0,'person','{"card":["keys",9],"kind":"play"}','[[null,{"seat":0,"card":["keys",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',43,1.79817654000745344162e+09,1,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":1,"card":["keys",8],"kind":"played"}],[null,{"leader":0,"led":["keys",9],"answer":["keys",8],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',44,1.79817654013875746722e+09,0,'person','{"card":["keys",1],"kind":"play"}','[[null,{"seat":0,"card":["keys",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',45,1.79817654037142825125e+09,1,'person','{"card":["keys",5],"kind":"play"}','[[null,{"seat":1,"card":["keys",5],"kind":"played"}],[[1],{"card":["moons",3],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',46,1.79817654054615354538e+09,1,'person','{"card":["moons",8],"kind":"bury"}','[[[1],{"card":["moons",8],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}],[null,{"leader":0,"led":["keys",1],"answer":["keys",5],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',47,1.79817654066609501836e+09,0,'person','{"card":["keys",3],"kind":"play"}','[[null,{"seat":0,"card":["keys",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',48,1.79817654081417584418e+09,0,'person','{"card":["keys",10],"kind":"swap"}','[[null,{"seat":0,"taken":["bells",8],"given":["keys",10],"kind":"swapped"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',49,1.79817654093403029441e+09,1,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":1,"card":["moons",2],"kind":"played"}],[null,{"leader":0,"led":["keys",3],"answer":["moons",2],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',50,1.79817654105011487004e+09,0,'person','{"card":["moons",4],"kind":"play"}','[[null,{"seat":0,"card":["moons",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',51,1.7981765414580490589e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}],[null,{"leader":0,"led":["moons",4],"answer":["moons",10],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',52,1.7981765416140921116e+09,1,'person','{"card":["bells",1],"kind":"play"}','[[null,{"seat":1,"card":["bells",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',53,1.79817654173400092126e+09,0,'person','{"card":["bells",2],"kind":"play"}','[[null,{"seat":0,"card":["bells",2],"kind":"played"}],[null,{"leader":1,"led":["bells",1],"answer":["bells",2],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',54,1.79817654184998083118e+09,1,'person','{"card":["bells",7],"kind":"play"}','[[null,{"seat":1,"card":["bells",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',55,1.7981765420219919682e+09,0,'person','{"card":["bells",8],"kind":"play"}','[[null,{"seat":0,"card":["bells",8],"kind":"played"}],[null,{"leader":1,"led":["bells",7],"answer":["bells",8],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',56,1.79817654217817616459e+09,0,'person','{"card":["keys",11],"kind":"play"}','[[null,{"seat":0,"card":["keys",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',57,1.79817654230201530449e+09,1,'person','{"card":["moons",5],"kind":"play"}','[[null,{"seat":1,"card":["moons",5],"kind":"played"}],[[1],{"card":["bells",11],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',58,1.79817654246603369711e+09,1,'person','{"card":["moons",3],"kind":"bury"}','[[[1],{"card":["moons",3],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}],[null,{"leader":0,"led":["keys",11],"answer":["moons",5],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',59,1.79817654259005475043e+09,0,'person','{"card":["moons",6],"kind":"play"}','[[null,{"seat":0,"card":["moons",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',60,1.79817654275003552437e+09,1,'person','{"card":["bells",11],"kind":"play"}','[[null,{"seat":1,"card":["bells",11],"kind":"played"}],[null,{"leader":0,"led":["moons",6],"answer":["bells",11],"trump":"keys","kind":"trick"}],[null,{"round":2,"tricks":[9,4],"kind":"scored"}],[null,{"decree":["moons",2],"kind":"opened"}],[[0],{"hand":[["bells",1],["bells",4],["bells",9],["bells",10],["bells",11],["keys",2],["keys",3],["keys",4],["keys",5],["keys",8],["keys",10],["moons",4],["moons",7]],"kind":"dealt"}],[[1],{"hand":[["bells",2],["bells",3],["bells",5],["bells",6],["bells",7],["bells",8],["keys",7],["keys",9],["moons",1],["moons",8],["moons",9],["moons",10],["moons",11]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',61,1.79817654291417217257e+09,1,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":1,"card":["bells",5],"kind":"played"}],[[1],{"card":["moons",3],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',62,1.79817654309418106079e+09,1,'person','{"card":["bells",3],"kind":"bury"}','[[[1],{"card":["bells",3],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',63,1.79817654328799462321e+09,0,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":0,"card":["bells",10],"kind":"played"}],[null,{"leader":1,"led":["bells",5],"answer":["bells",10],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',64,1.79817654344240236284e+09,0,'person','{"card":["bells",1],"kind":"play"}','[[null,{"seat":0,"card":["bells",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',65,1.79817654359030246733e+09,1,'person','{"card":["bells",2],"kind":"play"}','[[null,{"seat":1,"card":["bells",2],"kind":"played"}],[null,{"leader":0,"led":["bells",1],"answer":["bells",2],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',66,1.79817654375412583353e+09,0,'person','{"card":["keys",5],"kind":"play"}','[[null,{"seat":0,"card":["keys",5],"kind":"played"}],[[0],{"card":["moons",6],"kind":"drew"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',67,1.79817654391011548043e+09,0,'person','{"card":["bells",9],"kind":"bury"}','[[[0],{"card":["bells",9],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',68,1.79817654413415861126e+09,1,'person','{"card":["keys",7],"kind":"play"}','[[null,{"seat":1,"card":["keys",7],"kind":"played"}],[null,{"leader":0,"led":["keys",5],"answer":["keys",7],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',69,1.79817654427593421936e+09,1,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":1,"card":["moons",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',70,1.79817654461418056487e+09,0,'person','{"card":["moons",6],"kind":"play"}','[[null,{"seat":0,"card":["moons",6],"kind":"played"}],[null,{"leader":1,"led":["moons",1],"answer":["moons",6],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',71,1.79817654477400231359e+09,1,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":1,"card":["bells",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',72,1.79817654487398791316e+09,0,'person','{"card":["bells",11],"kind":"play"}','[[null,{"seat":0,"card":["bells",11],"kind":"played"}],[null,{"leader":1,"led":["bells",6],"answer":["bells",11],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',73,1.79817654504193043707e+09,0,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":0,"card":["keys",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',74,1.79817654534216380115e+09,1,'person','{"card":["keys",9],"kind":"play"}','[[null,{"seat":1,"card":["keys",9],"kind":"played"}],[null,{"leader":0,"led":["keys",4],"answer":["keys",9],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',75,1.79817654551816582687e+09,1,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":1,"card":["moons",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',76,1.79817654568999767301e+09,0,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":0,"card":["moons",7],"kind":"played"}],[null,{"leader":1,"led":["moons",11],"answer":["moons",7],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',77,1.79817654579768061639e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',78,1.79817654646612834932e+09,0,'person','{"card":["moons",4],"kind":"play"}','[[null,{"seat":0,"card":["moons",4],"kind":"played"}],[null,{"leader":1,"led":["moons",10],"answer":["moons",4],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',79,1.79817654666614031794e+09,1,'person','{"card":["bells",7],"kind":"play"}','[[null,{"seat":1,"card":["bells",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',80,1.79817654737009024624e+09,0,'person','{"card":["bells",4],"kind":"play"}','[[null,{"seat":0,"card":["bells",4],"kind":"played"}],[null,{"leader":1,"led":["bells",7],"answer":["bells",4],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',81,1.79817654743913578991e+09,1,'person','{"card":["moons",9],"kind":"play"}','[[null,{"seat":1,"card":["moons",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',82,1.79817654750206017489e+09,0,'person','{"card":["keys",2],"kind":"play"}','[[null,{"seat":0,"card":["keys",2],"kind":"played"}],[null,{"leader":1,"led":["moons",9],"answer":["keys",2],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',83,1.79817654759066033361e+09,1,'person','{"card":["moons",3],"kind":"play"}','[[null,{"seat":1,"card":["moons",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',84,1.79817654769163775448e+09,1,'person','{"card":["bells",8],"kind":"swap"}','[[null,{"seat":1,"taken":["moons",2],"given":["bells",8],"kind":"swapped"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',85,1.79817654776864480972e+09,0,'person','{"card":["keys",10],"kind":"play"}','[[null,{"seat":0,"card":["keys",10],"kind":"played"}],[null,{"leader":1,"led":["moons",3],"answer":["keys",10],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',86,1.79817654781607365603e+09,1,'person','{"card":["moons",8],"kind":"play"}','[[null,{"seat":1,"card":["moons",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',87,1.79817654786733627323e+09,0,'person','{"card":["keys",3],"kind":"play"}','[[null,{"seat":0,"card":["keys",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',88,1.79817654799418497092e+09,0,'person','{"kind":"keep"}','[[null,{"seat":0,"kind":"kept"}],[null,{"leader":1,"led":["moons",8],"answer":["keys",3],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',89,1.79817654819811058048e+09,1,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":1,"card":["moons",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('J2dPD_XjqiAwoHiV',90,1.79817654836613869664e+09,0,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":0,"card":["keys",8],"kind":"played"}],[null,{"leader":1,"led":["moons",2],"answer":["keys",8],"trump":"bells","kind":"trick"}],[null,{"round":3,"tricks":[3,10],"kind":"scored"}]]');
INSERT INTO "log" VALUES('eciFRHlkVTwL7WME',2,1.79817654852832698817e+09,0,'clock','{"kind":"doubt"}','[[null,{"doubter":0,"bidder":2,"bid":{"number":3,"colour":"yellow","kind":"bid"},"hands":[["yellow","green","rainbow"],["green","blue","rainbow"],["red","yellow","purple"]],"kind":"doubted"}],[[0],{"hand":["blue","purple"],"kind":"dealt"}],[[1],{"hand":["red","red","yellow"],"kind":"dealt"}],[[2],{"hand":["purple","purple","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('8zSaXuzUt9i3uJqy',0,1.79817654862315106385e+09,NULL,'start',NULL,'[[null,{"decree":["keys",10],"kind":"opened"}],[[0],{"hand":[["bells",4],["bells",8],["keys",1],["keys",2],["keys",3],["keys",5],["keys",6],["keys",11],["moons",3],["moons",4],["moons",8],["moons",9],["moons",10]],"kind":"dealt"}],[[1],{"hand":[["bells",3],["bells",5],["bells",6],["bells",7],["bells",9],["bells",10],["keys",4],["keys",7],["keys",9],["moons",1],["moons",2],["moons",5],["moons",11]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('8zSaXuzUt9i3uJqy',1,1.79817654887800526617e+09,1,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":1,"card":["keys",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',0,1.79817654955813193318e+09,NULL,'start',NULL,'[[[0],{"word":"Meadow","kind":"told"}],[[1],{"word":"Meadow","kind":"told"}],[[2],{"word":null,"kind":"told"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',1,1.79817654972209525106e+09,1,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":1,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',2,1.7981765519221243858e+09,2,'ai','{"text":"explorer","kind":"clue"}','[[null,{"seat":2,"text":"explorer","kind":"clued"}]]');
INSERT INTO "log" VALUES('HFZeA89_-JP1Dz77',2,1.7981765520021905899e+09,0,'clock','{"kind":"pass"}','[[null,{"seat":0,"unchallenged":{"seat":1,"role":"ambassador","is_block":false},"unused":[],"kind":"passed"}]]');
INSERT INTO "log" VALUES('HFZeA89_-JP1Dz77',3,1.79817655210618805887e+09,2,'ai','{"kind":"pass"}','[[null,{"seat":2,"unchallenged":{"seat":1,"role":"ambassador","is_block":false},"unused":[],"kind":"passed"}],[[1],{"cards":["assassin","contessa"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',3,1.79817655214107418064e+09,0,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":0,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',4,1.79817655254719448087e+09,0,'person','{"suspect":1,"kind":"vote"}','[[[0],{"suspect":1,"kind":"voted"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',5,1.79817655263497924809e+09,1,'person','{"suspect":0,"kind":"vote"}','[[[1],{"suspect":0,"kind":"voted"}]]');
INSERT INTO "log" VALUES('BoaXpBMOE54yST5h',6,1.79817655273013710971e+09,2,'ai','{"suspect":0,"kind":"vote"}','[[[2],{"suspect":0,"kind":"voted"}],[null,{"votes":[1,0,0],"kind":"counted"}],[null,{"chameleon":2,"word":"Meadow","clue":"explorer","votes":[1,0,0],"accused":0,"guess":null,"kind":"revealed"}]]');
INSERT INTO "log" VALUES('J1Vd0el7wzaRwRCP',0,1.79817655293012404436e+09,NULL,'start',NULL,'[[[0],{"word":"Whale","kind":"told"}],[[1],{"word":null,"kind":"told"}],[[2],{"word":"Whale","kind":"told"}]]');
INSERT INTO "log" VALUES('J1Vd0el7wzaRwRCP',1,1.79817655297222542764e+09,1,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":1,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('J1Vd0el7wzaRwRCP',2,1.79817655303923845284e+09,2,'ai','{"text":"gentle","kind":"clue"}','[[null,{"seat":2,"text":"gentle","kind":"clued"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',0,1798176553.22846,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',1,1.79817655328415155406e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"yellow","face":"feet"},{"colour":"green","face":"brain"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',2,1.79817655340242218975e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"yellow","face":"feet"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',3,1.79817655347355914111e+09,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"yellow","face":"feet"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"feet"}],"rolls":2,"brains":2,"eaten":["green","green"],"shotguns":[]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',4,1.79817655396716237067e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"feet"},{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',5,1.79817655410870766638e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"feet"},{"colour":"yellow","face":"feet"},{"colour":"red","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',6,1.79817655418910026551e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"feet"},{"colour":"yellow","face":"shotgun"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',7,1.79817655424039793011e+09,2,'ai','{"kind":"stop"}','[[null,{"seat":2,"turn":{"roll":[{"colour":"green","face":"feet"},{"colour":"yellow","face":"shotgun"},{"colour":"yellow","face":"feet"}],"rolls":3,"brains":2,"eaten":["green","red"],"shotguns":["green","yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',8,1.79817655433200120932e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"yellow","face":"brain"},{"colour":"red","face":"shotgun"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',9,1.79817655442810511593e+09,0,'person','{"kind":"stop"}','[[null,{"seat":0,"turn":{"roll":[{"colour":"yellow","face":"brain"},{"colour":"red","face":"shotgun"},{"colour":"green","face":"feet"}],"rolls":1,"brains":1,"eaten":["yellow"],"shotguns":["red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',10,1.79817655451183748245e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"yellow","face":"feet"},{"colour":"red","face":"feet"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',11,1.79817655458474516864e+09,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"yellow","face":"feet"},{"colour":"red","face":"feet"},{"colour":"green","face":"feet"}],"rolls":1,"brains":0,"eaten":[],"shotguns":[]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',12,1.79817655465117669103e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"red","face":"shotgun"},{"colour":"green","face":"feet"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',13,1.79817655471094942085e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"feet"},{"colour":"green","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',14,1.79817655481910228729e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"shotgun"},{"colour":"yellow","face":"shotgun"},{"colour":"red","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":2,"turn":{"roll":[{"colour":"green","face":"shotgun"},{"colour":"yellow","face":"shotgun"},{"colour":"red","face":"shotgun"}],"rolls":3,"brains":2,"eaten":["green","green"],"shotguns":["red","green","yellow","red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',15,1.79817655484716415405e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"red","face":"feet"},{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',16,1.79817655486718750001e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"red","face":"brain"},{"colour":"green","face":"brain"},{"colour":"green","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',17,1.79817655488894939425e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"red","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":0,"turn":{"roll":[{"colour":"red","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"}],"rolls":3,"brains":5,"eaten":["green","red","green","green","green"],"shotguns":["green","red","red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',18,1.79817655493966984748e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"yellow","face":"brain"},{"colour":"red","face":"shotgun"},{"colour":"yellow","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',19,1.79817655505810904507e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"brain"},{"colour":"green","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',20,1.79817655524609208107e+09,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"green","face":"brain"},{"colour":"green","face":"brain"}],"rolls":2,"brains":5,"eaten":["yellow","yellow","green","green","green"],"shotguns":["red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',21,1.798176555346240282e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"},{"colour":"yellow","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',22,1.79817655545414638524e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":2,"turn":{"roll":[{"colour":"green","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"}],"rolls":2,"brains":2,"eaten":["green","green"],"shotguns":["green","yellow","green","green"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',23,1.79817655556490206721e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"green","face":"feet"},{"colour":"red","face":"shotgun"},{"colour":"yellow","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',24,1.79817655574733161923e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"green","face":"feet"},{"colour":"green","face":"feet"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('SkEFmPNpzwcD_C-1',25,1.79817655580598783487e+09,0,'person','{"kind":"stop"}','[[null,{"seat":0,"turn":{"roll":[{"colour":"green","face":"feet"},{"colour":"green","face":"feet"},{"colour":"yellow","face":"feet"}],"rolls":2,"brains":0,"eaten":[],"shotguns":["red","yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('0vHCh7105z0uFvIp',0,1.79817655597136521342e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('0vHCh7105z0uFvIp',1,1.79817655603175473215e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"},{"colour":"red","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',0,1.79817655622342562676e+09,NULL,'start',NULL,'[[[0],{"hand":["driver","driver","driver","lockpick","muscle","lookout","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[1],{"hand":["driver","driver","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[2],{"hand":["muscle","muscle","conartist","conartist","lookout","lookout","lookout","snitch","snitch","snitch"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('0vHCh7105z0uFvIp',2,1.79817655635361623766e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"red","face":"feet"},{"colour":"yellow","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',1,1.79817655646283054348e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["conartist","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('0vHCh7105z0uFvIp',3,1.79817655651063704495e+09,2,'ai','{"kind":"stop"}','[[null,{"seat":2,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"red","face":"feet"},{"colour":"yellow","face":"shotgun"}],"rolls":2,"brains":3,"eaten":["green","red","green"],"shotguns":["red","yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',2,1.79817655658406782151e+09,2,'ai','{"card":"lookout","kind":"promise"}','[[null,{"seat":2,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',3,1.79817655679015421868e+09,0,'person','{"card":"muscle","kind":"pick"}','[[[0],{"card":"muscle","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',4,1.7981765568515269756e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',5,1.79817655692654776574e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":1,"contract":["conartist","lookout"],"promises":[null,null,"lookout"],"played":["muscle","snitch","snitch"],"payouts":[-1,1,1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',6,1.79817655697117686269e+09,0,'person','{"cards":3,"kind":"size"}','[[null,{"leader":0,"contract":["lockpick","muscle","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',7,1.79817655707093191144e+09,2,'ai','{"card":"lookout","kind":"promise"}','[[null,{"seat":2,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',8,1.79817655709836745261e+09,0,'person','{"card":"lockpick","kind":"pick"}','[[[0],{"card":"lockpick","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',9,1.7981765571663045883e+09,1,'person','{"card":"conartist","kind":"pick"}','[[[1],{"card":"conartist","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',10,1.79817655727812790869e+09,2,'ai','{"card":"lookout","kind":"pick"}','[[null,{"round":2,"contract":["lockpick","muscle","lookout"],"promises":[null,null,"lookout"],"played":["lockpick","conartist","lookout"],"payouts":[0,0,0],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',11,1798176557.39806,1,'person','{"cards":3,"kind":"size"}','[[null,{"leader":1,"contract":["lockpick","lockpick","conartist"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',12,1.79817655749101758004e+09,2,'ai','{"card":"lockpick","kind":"promise"}','[[null,{"seat":2,"card":"lockpick","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',13,1.79817655771004509925e+09,1,'person','{"card":"muscle","kind":"pick"}','[[[1],{"card":"muscle","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',14,1.79817655781403183939e+09,0,'person','{"card":"lookout","kind":"pick"}','[[[0],{"card":"lookout","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',15,1.79817655794751954075e+09,0,'person','{"card":"driver","kind":"pick"}','[[[0],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',16,1.79817655805821394925e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":3,"contract":["lockpick","lockpick","conartist"],"promises":[null,null,"lockpick"],"played":["driver","muscle","snitch"],"payouts":[-1,-1,2],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',17,1.79817655816490459437e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["driver","driver"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',18,1.79817655830607295037e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',19,1.79817655837281084067e+09,2,'ai','{"card":"muscle","kind":"promise"}','[[null,{"seat":2,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',20,1.79817655839068508147e+09,0,'person','{"card":"driver","kind":"pick"}','[[[0],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',21,1798176558.44303,2,'ai','{"card":"muscle","kind":"pick"}','[[null,{"round":4,"contract":["driver","driver"],"promises":[null,null,"muscle"],"played":["driver","snitch","muscle"],"payouts":[-1,2,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',22,1.79817655847667264932e+09,0,'person','{"cards":3,"kind":"size"}','[[null,{"leader":0,"contract":["lockpick","conartist","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',23,1.7981765585354175567e+09,2,'ai','{"card":"conartist","kind":"promise"}','[[null,{"seat":2,"card":"conartist","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',24,1.79817655863134384154e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',25,1.79817655870473384858e+09,0,'person','{"card":"muscle","kind":"promise"}','[[null,{"seat":0,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',26,1.79817655875182533264e+09,0,'person','{"card":"lookout","kind":"promise"}','[[null,{"seat":0,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',27,1.79817655879309844972e+09,0,'person','{"card":"driver","kind":"pick"}','[[[0],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',28,1.7981765588740870952e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":5,"contract":["lockpick","conartist","lookout"],"promises":["lookout",null,"conartist"],"played":["driver","snitch","snitch"],"payouts":[-1,1,1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',29,1798176558.96725,1,'person','{"cards":3,"kind":"size"}','[[null,{"leader":1,"contract":["muscle","conartist","conartist"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',30,1.79817655907575035096e+09,2,'ai','{"card":"conartist","kind":"promise"}','[[null,{"seat":2,"card":"conartist","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',31,1.79817655914463281636e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',32,1.79817655939417982103e+09,1,'person','{"card":"muscle","kind":"promise"}','[[null,{"seat":1,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',33,1.79817655949013519281e+09,1,'person','{"card":"lookout","kind":"pick"}','[[[1],{"card":"lookout","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',34,1.79817655964605855939e+09,2,'ai','{"card":"conartist","kind":"pick"}','[[null,{"round":6,"contract":["muscle","conartist","conartist"],"promises":[null,"muscle","conartist"],"played":["snitch","lookout","conartist"],"payouts":[2,-1,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',35,1.79817655976792049408e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["driver","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',36,1.79817655986806678768e+09,2,'ai','{"card":"lookout","kind":"promise"}','[[null,{"seat":2,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',37,1.79817656001424121857e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',38,1.79817656025018692009e+09,1,'person','{"card":"driver","kind":"pick"}','[[[1],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',39,1.79817656035809755321e+09,2,'ai','{"card":"lookout","kind":"pick"}','[[null,{"round":7,"contract":["driver","lookout"],"promises":[null,null,"lookout"],"played":["snitch","driver","lookout"],"payouts":[2,2,2],"kind":"heist"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',40,1.79817656056216073042e+09,0,'person','{"cards":3,"kind":"size"}','[[null,{"leader":0,"contract":["conartist","conartist","conartist"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',41,1.79817656068217301369e+09,2,'ai','{"card":"conartist","kind":"promise"}','[[null,{"seat":2,"card":"conartist","kind":"promised"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',42,1.79817656091019439697e+09,1,'person','{"card":"driver","kind":"pick"}','[[[1],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',43,1.79817656102216887471e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('xx5AzJ3FN-wm0Jb9',44,1.79817656112622237208e+09,2,'ai','{"card":"conartist","kind":"pick"}','[[null,{"round":8,"contract":["conartist","conartist","conartist"],"promises":[null,null,"conartist"],"played":["snitch","driver","conartist"],"payouts":[2,-1,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('-VdRswKOoHHHdwRX',0,1.79817656151527118686e+09,NULL,'start',NULL,'[[[0],{"hand":["driver","driver","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[1],{"hand":["driver","lockpick","lockpick","muscle","conartist","lookout","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[2],{"hand":["driver","lockpick","muscle","conartist","conartist","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('-VdRswKOoHHHdwRX',1,1.79817656166320347784e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["driver","muscle"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('-VdRswKOoHHHdwRX',2,1.79817656177004289623e+09,2,'ai','{"card":"driver","kind":"promise"}','[[null,{"seat":2,"card":"driver","kind":"promised"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',0,1.79817656205815148357e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',1,1.79817656224607205391e+09,2,'ai','{"deck":"characters","number":34,"kind":"pick"}','[[[2],{"card":{"deck":"characters","number":34,"text":"The reigning village jam champion","traits":["fierce","clever"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',2,1.79817656242627549171e+09,0,'person','{"deck":"characters","number":189,"kind":"pick"}','[[[0],{"card":{"deck":"characters","number":189,"text":"A lava lamp with real lava","traits":["fiery","fragile"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',3,1.79817656253821945189e+09,2,'ai','{"deck":"attributes","number":136,"kind":"pick"}','[[[2],{"card":{"deck":"attributes","number":136,"text":"can swap places with any duck","traits":["magic","sneaky"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',4,1.79817656267995953566e+09,0,'person','{"deck":"attributes","number":252,"kind":"pick"}','[[[0],{"card":{"deck":"attributes","number":252,"text":"is smuggling a badger","traits":["fierce","sneaky"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',5,1.79817656277410268779e+09,2,'ai','{"angle":"power","line":1,"own":2,"other":1,"kind":"boast"}','[[null,{"seat":2,"argument":{"angle":"power","line":1,"own":2,"other":1,"kind":"boast"},"kind":"argued"}]]');
INSERT INTO "log" VALUES('GYeD9YPBRfm-OWnm',6,1.79817656299039888381e+09,1,'person','{"seat":2,"kind":"vote"}','[[null,{"voter":1,"seat":2,"kind":"voted"}],[null,{"sides":[{"seat":0,"fighter":[{"deck":"characters","number":189,"text":"A lava lamp with real lava","traits":["fiery","fragile"]},{"deck":"attributes","number":252,"text":"is smuggling a badger","traits":["fierce","sneaky"]},{"deck":"attributes","number":250,"text":"can copy any move, badly","traits":["clever","clumsy"]}],"argument":null,"building":false},{"seat":2,"fighter":[{"deck":"characters","number":34,"text":"The reigning village jam champion","traits":["fierce","clever"]},{"deck":"attributes","number":136,"text":"can swap places with any duck","traits":["magic","sneaky"]},{"deck":"attributes","number":248,"text":"has an arm that is a live python","traits":["strong","scary"]}],"argument":{"angle":"power","line":1,"own":2,"other":1,"kind":"boast"},"building":false}],"votes":[null,2,null],"winner":2,"decider":0,"kind":"verdict"}]]');
INSERT INTO "log" VALUES('JObLndM0WknXZIf9',0,1.79817656323946905138e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('JObLndM0WknXZIf9',1,1.79817656333825755116e+09,2,'ai','{"deck":"characters","number":47,"kind":"pick"}','[[[2],{"card":{"deck":"characters","number":47,"text":"An estate agent","traits":["sneaky","charming"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('JObLndM0WknXZIf9',2,1.79817656343093681342e+09,2,'ai','{"deck":"attributes","number":161,"kind":"pick"}','[[[2],{"card":{"deck":"attributes","number":161,"text":"has a beard full of useful tools","traits":["armed","clever"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('QomgpBEACUo2r-lN',0,1.79817656391415572163e+09,NULL,'start',NULL,'[[[0],{"hand":["red","green","blue","purple","rainbow"],"kind":"dealt"}],[[1],{"hand":["red","red","yellow","yellow","green"],"kind":"dealt"}],[[2],{"hand":["yellow","yellow","green","purple","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('QomgpBEACUo2r-lN',1,1.79817656403661727902e+09,1,'ai','{"number":4,"colour":"yellow","kind":"bid"}','[[null,{"seat":1,"bid":{"number":4,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
CREATE TABLE marks (
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('listening since',1.79817650754971146585e+09);
INSERT INTO "marks" VALUES('heard',1.79817656256345653536e+09);
CREATE TABLE outboxes (
	chat BIGINT NOT NULL, 
	due_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (chat)
);
INSERT INTO "outboxes" VALUES(-1005000000005,NULL,0.0,'{"slots":[{"kind":"board","table":"eciFRHlkVTwL7WME","message":13,"digest":"df353eb667f9c4b9","revision":10,"written_at":1798176548.619299,"nudge":15,"nudged_for":3}],"quota":{"writes":[1798176516.76,1798176516.87,1798176516.98,1798176517.06,1798176517.26,1798176517.32,1798176517.6,1798176517.66,1798176517.76,1798176517.87,1798176517.99,1798176518.14,1798176518.17,1798176518.3,1798176518.38,1798176518.43,1798176518.53,1798176533.57,1798176548.62,1798176563.74],"replies":[1798176507.8141265]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000035,NULL,0.0,'{"slots":[{"kind":"board","table":"HFZeA89_-JP1Dz77","message":11,"digest":"6453e297b7ce756d","revision":11,"written_at":1798176552.231749,"nudged_for":2}],"quota":{"writes":[1798176519.77,1798176520.05,1798176520.27,1798176520.59,1798176520.73,1798176520.82,1798176520.94,1798176521.19,1798176521.27,1798176521.42,1798176521.53,1798176521.56,1798176521.72,1798176521.77,1798176521.83,1798176521.89,1798176521.98,1798176537.06,1798176552.16,1798176552.24],"last_panel_at":1798176521.4766417}}');
INSERT INTO "outboxes" VALUES(-1005000000064,NULL,0.0,'{"slots":[{"kind":"board","table":"6zGD0ddAZc2m49kc","message":13,"digest":"23a7fbf0a6ba9dcb","revision":10,"written_at":1798176524.736133,"nudge":14,"nudged_for":2},{"kind":"panel","table":"6zGD0ddAZc2m49kc","person":"tg:5000000062","message":2,"digest":"61584a02d4038625","revision":10,"written_at":1798176524.7676542}],"quota":{"writes":[1798176522.15,1798176522.21,1798176522.25,1798176522.31,1798176522.39,1798176522.73,1798176523.29,1798176523.41,1798176523.59,1798176523.68,1798176523.74,1798176523.89,1798176524.0,1798176524.03,1798176524.17,1798176524.22,1798176524.28,1798176524.74,1798176554.8],"replies":[1798176522.243717],"last_panel_at":1798176524.7676542},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000078,NULL,0.0,'{"slots":[{"kind":"board","table":"uJHmQIRSt7Yhv68R","message":13,"digest":"56cde0c39ba85080","revision":7,"written_at":1798176530.2988195,"nudge":14,"nudged_for":1},{"kind":"panel","table":"uJHmQIRSt7Yhv68R","person":"tg:5000000076","message":3,"digest":"56464c5152042b27","revision":7},{"kind":"panel","table":"uJHmQIRSt7Yhv68R","person":"tg:5000000077","message":4,"digest":"f6d73a803a5be231","revision":7}],"quota":{"writes":[1798176528.56,1798176528.69,1798176528.83,1798176528.92,1798176529.01,1798176529.17,1798176529.21,1798176529.32,1798176529.43,1798176529.53,1798176529.63,1798176529.74,1798176529.96,1798176529.99,1798176530.08,1798176530.12,1798176530.15,1798176530.16,1798176530.3,1798176560.24],"replies":[1798176525.0120306],"last_panel_at":1798176530.2621753},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000124,NULL,0.0,'{"slots":[{"kind":"board","table":"8zSaXuzUt9i3uJqy","message":11,"digest":"973231b5fcae4905","revision":6,"written_at":1798176548.9166722},{"kind":"panel","table":"8zSaXuzUt9i3uJqy","person":"tg:5000000123","message":3,"digest":"affa6f5318037ace","revision":6,"written_at":1798176548.9550703}],"quota":{"writes":[1798176545.73,1798176545.85,1798176546.54,1798176546.72,1798176547.4,1798176547.47,1798176547.54,1798176547.61,1798176547.73,1798176547.79,1798176547.84,1798176547.91,1798176548.06,1798176548.26,1798176548.44,1798176548.46,1798176548.61,1798176548.65,1798176548.67,1798176548.92],"replies":[1798176530.8039236],"last_panel_at":1798176548.9550703},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000350,NULL,0.0,'{"slots":[{"kind":"board","table":"J1Vd0el7wzaRwRCP","message":28,"digest":"f3852721c1c72029","revision":8,"written_at":1798176553.0643814}],"quota":{"writes":[1798176549.35,1798176549.43,1798176549.51,1798176549.56,1798176549.67,1798176549.8,1798176551.99,1798176552.28,1798176552.61,1798176552.68,1798176552.78,1798176552.8,1798176552.91,1798176552.93,1798176552.96,1798176553.04,1798176553.07],"replies":[1798176549.5016918]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000356,NULL,0.0,'{"slots":[{"kind":"board","table":"0vHCh7105z0uFvIp","message":13,"digest":"15fc16fdfdafdb3a","revision":8,"written_at":1798176556.5494134}],"quota":{"writes":[1798176554.76,1798176554.84,1798176554.86,1798176554.89,1798176554.91,1798176554.98,1798176555.13,1798176555.33,1798176555.44,1798176555.5,1798176555.63,1798176555.78,1798176555.84,1798176555.86,1798176555.95,1798176555.99,1798176556.01,1798176556.07,1798176556.4,1798176556.55],"replies":[1798176553.1980422]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000379,NULL,0.0,'{"slots":[{"kind":"board","table":"-VdRswKOoHHHdwRX","message":20,"digest":"67116c6ea1c9988b","revision":7,"written_at":1798176561.953175,"posted_for":2}],"quota":{"writes":[1798176559.45,1798176559.54,1798176559.71,1798176559.82,1798176559.92,1798176560.06,1798176560.33,1798176560.47,1798176560.62,1798176560.73,1798176560.97,1798176561.1,1798176561.2,1798176561.23,1798176561.36,1798176561.44,1798176561.53,1798176561.58,1798176561.74,1798176561.96],"last_panel_at":1798176561.0037494}}');
INSERT INTO "outboxes" VALUES(-1005000000422,NULL,0.0,'{"slots":[{"kind":"board","table":"JObLndM0WknXZIf9","message":14,"digest":"792bebb7f5d44bf3","revision":7,"written_at":1798176563.472963},{"kind":"panel","table":"JObLndM0WknXZIf9","person":"tg:5000000421","message":2,"digest":"42d7cf325d4d8971","revision":7}],"quota":{"writes":[1798176561.96,1798176562.0,1798176562.09,1798176562.13,1798176562.63,1798176562.75,1798176562.84,1798176563.06,1798176563.08,1798176563.21,1798176563.26,1798176563.31,1798176563.48],"replies":[1798176562.0896745],"last_panel_at":1798176563.4325695},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000433,NULL,0.0,'{"slots":[{"kind":"board","table":"48dQ8OLDplsiaTCL","message":8,"digest":"f08aa3b27c28d773","revision":1,"written_at":1798176563.8164463}],"quota":{"writes":[1798176563.63,1798176563.71,1798176563.75,1798176563.82],"replies":[1798176563.6290789,1798176563.700001,1798176563.745279]},"serial":3}');
INSERT INTO "outboxes" VALUES(5000000432,1.79817656406604027747e+09,0.0,'{"slots":[{"kind":"board","table":"QomgpBEACUo2r-lN","message":3,"digest":"b279278128f6f487","revision":2,"written_at":1798176564.0281641}],"quota":{"writes":[1798176563.96,1798176564.03]}}');
CREATE TABLE packs (
	digest TEXT NOT NULL, 
	wanted_at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "packs" VALUES('36e3dd782f93d82f4a9b18b04aeaf830',1.79817654897298884394e+09,'Farm animals
Cow | patches, herd, bell, dairy, grazing, kick
Pig | mud, curly, bank, pink, roast
Sheep | herd, counting, curly, jumper, grazing, roast, fluffy
Goat | horns, beard, dairy, climber, grazing, kick
Horse | shoes, ride, race, stable, grazing, working, kick
Donkey | stubborn, ride, ears, stable, grazing, working, kick
Hen | eggs, feathers, peck, fuss, wings, roast
Rooster | dawn, feathers, comb, loud, wings
Duck | pond, eggs, bath, waddle, wings, roast, fluffy
Goose | loud, pond, golden, waddle, wings, roast
Turkey | feast, feathers, peck, winter, wings, roast
Rabbit | ears, hat, burrow, race, fluffy
Bull | horns, red, china, stubborn, grazing, kick
Llama | spit, jumper, mountains, neck, grazing, working, fluffy
Bee | golden, queen, busy, stripes, wings, working
Sheepdog | whistle, herd, loyal, busy, working, fluffy

Wild animals
Lion | pride, king, roar, golden, claws, Africa, hunter
Tiger | stripes, roar, orange, jungle, claws, hunter
Elephant | memory, grey, huge, ears, Africa, vegetarian, heavy
Giraffe | tall, patches, leaves, savannah, Africa, vegetarian
Zebra | stripes, crossing, savannah, herd, Africa, vegetarian
Gorilla | chest, jungle, strong, silver, Africa, vegetarian, furry
Panda | patches, leaves, rare, cuddly, vegetarian, furry
Kangaroo | pocket, boxing, outback, bounce, vegetarian, furry
Koala | sleepy, leaves, outback, cuddly, claws, vegetarian, furry
Wolf | moon, pack, grey, fairytale, claws, hunter, furry
Fox | sly, orange, bins, fairytale, hunter, furry
Bear | sleepy, honey, cuddly, strong, claws, furry, heavy
Hippo | river, huge, mud, yawn, Africa, heavy
Rhino | charge, grey, rare, armour, Africa, vegetarian, heavy
Camel | sand, thirst, caravan, spit, vegetarian, heavy
Crocodile | river, tears, armour, snap, claws, hunter

Under the sea
Shark | teeth, fin, hunter, scary, swimmer, ouch
Whale | song, huge, breath, mammal, swimmer, gentle
Dolphin | clever, fin, mammal, playful, swimmer, gentle
Octopus | arms, ink, clever, disguise, menu, boneless
Jellyfish | sting, wobbly, drift, glow, boneless, ouch
Crab | sideways, claws, shell, grumpy, menu, seabed, ouch
Lobster | claws, red, expensive, pot, menu, seabed, ouch
Seahorse | father, curly, upright, tiny, seabed, gentle
Starfish | arms, five, rockpool, slow, boneless, seabed
Turtle | shell, slow, ancient, breath, swimmer, gentle
Seal | whiskers, playful, mammal, clap, swimmer, gentle
Oyster | shell, expensive, jewel, slippery, menu, boneless, seabed
Eel | slippery, shock, long, teeth, menu, swimmer, ouch
Squid | ink, rings, giant, glow, menu, boneless
Coral | colourful, reef, fragile, pink, boneless, seabed
Prawn | pink, cocktail, tiny, curly, menu

Birds
Eagle | soar, hunter, golf, emblem, large, graceful
Owl | night, wise, hunter, silent, branch
Penguin | suit, ice, flightless, waddle, water, flock
Parrot | copy, pirate, colourful, tropical, noisy, branch
Flamingo | pink, balance, legs, tropical, water, graceful, flock
Swan | ballet, white, neck, lake, water, large, graceful
Peacock | vain, fan, colourful, eyes, noisy, large, graceful
Pigeon | city, messages, statues, grey, branch, flock
Crow | black, clever, omen, field, noisy, branch, flock
Ostrich | sand, flightless, legs, neck, large
Robin | red, winter, garden, small, branch
Seagull | chips, coast, white, thief, water, noisy, flock
Woodpecker | drum, trunk, headache, red, noisy, branch
Hummingbird | small, hover, nectar, tropical, graceful
Pelican | pouch, coast, scoop, lake, water, large
Vulture | circling, bald, omen, soar, large

Creepy-crawlies
Ant | colony, picnic, strong, queen, pest, ouch, leaves
Spider | eight, silk, bath, scary, ouch
Butterfly | change, flowers, delicate, swimming, wings, pretty
Moth | lamp, night, wardrobe, dusty, wings, pest
Wasp | sting, picnic, stripes, angry, wings, pest, ouch
Ladybird | spots, lucky, red, garden, wings, pretty, leaves
Mosquito | blood, whine, net, night, wings, pest, ouch
Snail | slow, trail, house, garden, squishy, leaves
Worm | soil, bait, early, wriggle, squishy
Grasshopper | jump, green, meadow, chirp, leaves
Cockroach | survivor, kitchen, scuttle, scary, pest
Dragonfly | pond, hover, shimmer, delicate, wings, pretty
Flea | jump, blood, market, circus, pest, ouch
Caterpillar | change, hungry, green, wriggle, squishy, leaves
Scorpion | sting, desert, zodiac, scuttle, ouch
Firefly | glow, night, jar, meadow, wings, pretty

Fruit
Apple | teacher, crunchy, pie, orchard, round, tree, lunchbox
Banana | yellow, slip, bunch, curved, smoothie, lunchbox
Orange | peel, juice, segments, breakfast, round, tree, tangy, lunchbox
Lemon | sour, yellow, wedge, peel, tree, tangy, slices
Strawberry | red, cream, jam, summer, smoothie
Grape | bunch, wine, purple, small, round, lunchbox
Pineapple | spiky, tropical, pizza, rings, smoothie, tangy, slices
Watermelon | heavy, summer, stripes, seeds, round, slices
Cherry | red, stone, top, blossom, round, tree
Peach | fuzzy, stone, cream, blush, round, tree
Pear | orchard, shape, poached, green, tree, lunchbox
Mango | tropical, stone, chutney, juice, smoothie, slices
Coconut | hairy, tropical, milk, hard, tree
Kiwi | fuzzy, green, bird, seeds, smoothie, tangy, slices
Plum | purple, jam, stone, wrinkles, round, tree
Blueberry | small, muffin, stain, pie, round, smoothie

Vegetables
Carrot | orange, eyesight, root, snowman, buried, raw, boiled
Potato | jacket, eyes, couch, underground, buried, boiled
Onion | tears, layers, rings, smelly, buried, pizza, round
Garlic | smelly, vampire, bread, crush, buried, pizza
Broccoli | trees, green, steamed, healthy, boiled
Peas | frozen, green, princess, tiny, boiled, round
Sweetcorn | yellow, ears, butter, tiny, boiled, pizza
Pumpkin | orange, carriage, lantern, soup, seeds, round
Cucumber | cool, eyes, salad, pickled, raw, seeds
Lettuce | salad, leaves, iceberg, rabbit, raw, round
Mushroom | cap, damp, forest, soup, pizza
Spinach | iron, leaves, wilt, healthy, raw, pizza
Beetroot | stain, purple, root, pickled, buried, round
Chilli | fire, red, tears, powder, pizza, seeds
Cabbage | layers, leaves, smelly, patch, raw, boiled, round
Aubergine | purple, glossy, spongy, roasted, pizza, seeds

Breakfast
Toast | golden, crumbs, soldiers, burnt, butter
Porridge | bears, warm, bowl, lumpy, pan, healthy
Pancakes | flip, stack, golden, syrup, pan
Waffles | grid, syrup, iron, crisp, butter
Bacon | sizzle, crisp, salty, strips, pan, protein
Sausage | sizzle, links, dog, fried, pan, protein
Omelette | whisk, folded, flip, French, pan, protein
Cereal | bowl, box, milk, crunch, healthy
Croissant | French, crumbs, moon, layers, butter
Yoghurt | culture, pot, milk, spoon, protein, healthy, topping
Bagel | hole, boiled, seeds, round, butter
Marmalade | jar, bitter, spread, sticky, topping
Honey | sticky, golden, jar, darling, healthy, topping
Muffin | paper, baked, top, berries, butter
Boiled egg | soldiers, timer, spoon, crack, protein, healthy
Baked beans | tin, sauce, windy, warm, pan, protein, topping

Dinner time
Pizza | slice, delivery, Italy, cheese, takeaway, tomato, fingers, sharing
Burger | bun, grill, cheese, fast, takeaway, meaty, fingers
Sushi | raw, rice, roll, chopsticks, takeaway, sharing
Curry | spicy, rice, delivery, simmer, takeaway, bowl
Spaghetti | twirl, Italy, long, slurp, tomato, bowl
Tacos | shell, spicy, folded, messy, meaty, fingers
Soup | spoon, slurp, simmer, comfort, tomato, bowl
Salad | raw, dressing, light, toss, tomato, bowl
Steak | rare, grill, expensive, knife, meaty
Lasagne | layers, Italy, oven, cheese, meaty, tomato
Dumplings | steam, parcel, chopsticks, folded, sharing
Kebab | skewer, late, grill, messy, takeaway, meaty, fingers
Paella | rice, pan, saffron, seafood, sharing
Noodles | instant, slurp, long, chopsticks, takeaway, bowl
Roast chicken | Sunday, oven, wishbone, comfort, meaty, sharing
Fish and chips | seaside, vinegar, paper, fast, takeaway, fingers

Sweet treats
Ice cream | scoop, melt, van, summer, children, spoon
Chocolate | bar, melt, dark, gift, wrapper
Doughnut | hole, fried, sprinkles, jam, round
Cheesecake | base, slice, creamy, chilled, baked, spoon, round
Brownie | square, dark, gooey, points, baked
Jelly | wobble, mould, party, chilled, children, spoon
Lollipop | stick, lick, swirl, reward, children, wrapper, round
Candyfloss | cloud, stick, fair, pink, children, light
Marshmallow | campfire, pillow, gooey, pink, children, light
Biscuit | dunk, tin, crumbs, reward, baked, wrapper, round
Cupcake | sprinkles, party, paper, swirl, baked, round
Toffee | chewy, golden, dentist, sticky, wrapper
Apple pie | crust, slice, grandma, cinnamon, baked, spoon, round
Meringue | whisk, cloud, peaks, brittle, baked, light
Popcorn | cinema, bucket, burst, fair, light
Gingerbread | house, man, cinnamon, winter, baked

Drinks
Coffee | morning, beans, bitter, mug, steam, creamy
Tea | leaves, pot, afternoon, mug, steam
Milk | white, carton, bones, spilt, creamy
Water | clear, tap, free, essential, chilled, steam
Lemonade | stand, summer, bubbles, sour, chilled, fruity, fizzy
Cola | bubbles, can, brown, sugar, chilled, fizzy
Hot chocolate | winter, mug, brown, bedtime, steam, creamy
Orange juice | morning, carton, squeeze, vitamins, chilled, fruity
Smoothie | blender, thick, vitamins, straw, chilled, fruity, creamy
Milkshake | straw, thick, diner, froth, chilled, creamy
Wine | cork, cellar, red, vintage, adults, fruity
Beer | froth, barrel, bitter, tap, adults, chilled, fizzy
Champagne | cork, bubbles, wedding, expensive, adults, chilled, fizzy
Cocktail | umbrella, shaken, mixed, summer, adults, fruity
Whisky | barrel, rocks, smoky, amber, adults
Cider | orchard, amber, press, autumn, adults, fruity, fizzy

In the kitchen
Fridge | cold, magnets, hum, door, electric
Oven | hot, gloves, door, timer, electric, baking
Kettle | whistle, steam, spout, morning, electric, wet
Toaster | pop, slots, morning, crumbs, electric, buttons
Microwave | ping, spin, leftovers, timer, electric, buttons
Sink | plug, bubbles, drain, pile, metal, wet
Dishwasher | load, tablet, hum, bubbles, electric, wet, buttons
Blender | blades, noisy, spin, liquid, electric, buttons
Frying pan | flip, hot, handle, oil, metal
Knife | sharp, block, blades, handle, metal, drawer
Whisk | beat, wire, wrist, air, metal, baking, drawer
Grater | holes, sharp, knuckles, cheese, metal, drawer
Rolling pin | flat, wooden, flour, pastry, baking, drawer
Colander | holes, drain, helmet, pasta, metal, wet
Apron | strings, stains, flour, wear, baking, drawer
Scales | balance, grams, exact, zero, baking, buttons

Furniture
Sofa | cushions, television, lazy, coins, soft, nap, sit
Bed | dreams, springs, lazy, king, soft, nap, bedroom
Table | legs, dinner, manners, flat, timber
Armchair | cushions, grandpa, fireside, reading, soft, nap, sit
Wardrobe | doors, hangers, moths, tall, timber, bedroom
Bookcase | reading, tall, spines, rows, timber
Desk | work, legs, drawers, flat, timber
Lamp | shade, switch, reading, genie, bedroom
Mirror | glass, vain, unlucky, wall, hanging, bedroom
Rug | floor, woven, fireside, flying, soft
Stool | legs, bar, three, perch, timber, sit
Hammock | swing, lazy, woven, trees, nap, hanging
Cot | baby, bars, dreams, lullaby, timber, nap, bedroom
Curtains | drawn, theatre, privacy, rail, soft, hanging, bedroom
Bench | park, wooden, substitute, perch, timber, sit
Clock | hands, wall, face, grandpa, hanging

In the bathroom
Toothbrush | bristles, twice, electric, smile, morning, clean
Soap | bubbles, slippery, opera, bar, wet, clean
Towel | dry, fluffy, beach, wrap, wet, soft
Shower | singing, rain, steam, quick, morning, wet, clean, plumbing
Bathtub | soak, bubbles, plug, relax, wet, plumbing
Shampoo | hair, bubbles, bottle, rinse, clean
Razor | sharp, hair, smooth, electric, morning, grooming
Sponge | soak, holes, cake, squeeze, wet, clean, soft
Toilet | seat, throne, lid, handle, plumbing
Comb | teeth, hair, pocket, parting, morning, grooming
Rubber duck | yellow, float, squeeze, toy, wet
Hairdryer | noisy, hot, dry, electric, morning, grooming
Toothpaste | mint, squeeze, smile, stripes, morning, clean
Perfume | bottle, spray, gift, flowers, grooming
Tweezers | pinch, splinter, eyebrows, tiny, grooming
Dressing gown | belt, fluffy, wrap, relax, morning, soft

The toolbox
Hammer | thumb, bang, head, judge, steel, carpenter
Screwdriver | twist, cross, handle, flat, steel, repair
Saw | teeth, wood, dust, magician, steel, carpenter, dangerous
Drill | noisy, dentist, hole, spin, dangerous, repair
Spanner | nuts, twist, mechanic, tight, steel, repair
Pliers | grip, jaws, wire, pull, steel, repair
Tape measure | length, snap, numbers, tailor, carpenter, decorating
Ladder | climb, unlucky, steps, tall, decorating, dangerous
Paintbrush | bristles, drip, coat, handle, decorating
Nail | finger, head, point, rusty, steel, carpenter
Glue | sticky, tube, mend, drip, carpenter, repair
Sandpaper | rough, smooth, dust, wood, carpenter, decorating
Torch | beam, batteries, dark, camping, repair
Axe | chop, wood, swing, head, steel, dangerous
Spirit level | bubble, straight, flat, shelf, carpenter, decorating
Chisel | sculptor, chip, sharp, wood, steel, carpenter, dangerous

Clothes
Jeans | blue, pockets, ripped, legs, zip
T-shirt | slogan, cotton, casual, summer, sleeves, holiday
Dress | wedding, twirl, party, elegant, sleeves, smart, holiday, zip
Suit | interview, wedding, tailor, cards, sleeves, smart
Jumper | wool, itchy, winter, knitted, sleeves, warm
Raincoat | hood, puddles, yellow, waterproof, sleeves, zip
Shorts | summer, knees, legs, sporty, holiday, zip
Skirt | pleats, twirl, knees, hem, smart, zip
Socks | pair, lost, holes, smelly, warm
Pyjamas | night, stripes, cotton, cosy, sleeves, warm
Scarf | neck, knitted, winter, long, warm, accessory
Gloves | pair, fingers, winter, boxing, warm, accessory
Tie | neck, knot, interview, stripes, smart, accessory
Swimsuit | pool, summer, stretchy, wet, holiday
Belt | waist, holes, leather, karate, smart, accessory
Waistcoat | buttons, snooker, elegant, sleeveless, smart

Hats and shoes
Top hat | magician, tall, formal, black, head, fancy
Beret | artist, French, flat, tilted, head, soft
Helmet | safety, hard, bicycle, strap, head, active
Crown | gold, royal, heavy, tooth, head, fancy
Baseball cap | peak, backwards, sporty, casual, head, active
Cowboy hat | ranch, brim, western, leather, head, weather
Sun hat | straw, brim, beach, shade, head, weather
Bobble hat | wool, winter, cosy, ears, head, weather, soft
Slippers | cosy, indoors, glass, quiet, pair, soft
Wellingtons | mud, rubber, puddles, tall, pair, weather
Trainers | sporty, laces, casual, gym, pair, active
High heels | tall, formal, wobble, click, pair, fancy
Flip-flops | beach, rubber, toes, slap, pair
Ice skates | blades, winter, laces, wobble, pair, active
Clogs | wooden, Dutch, hard, click, pair
Flippers | diving, rubber, frog, slap, pair, active

Jobs
Doctor | hospital, coat, handwriting, appointment, degree, emergency, white
Teacher | marks, apple, holidays, board, degree
Firefighter | ladder, siren, brave, pole, emergency, nights
Chef | hat, knives, heat, stars, hands, white, food
Pilot | uniform, wings, captain, announcement, nights
Farmer | early, field, mud, weather, hands, food
Dentist | drill, appointment, chair, rinse, degree, white
Plumber | leak, pipes, tools, van, emergency, hands
Lawyer | case, argue, wig, fees, degree
Police officer | siren, uniform, badge, case, emergency, nights
Hairdresser | chair, mirror, chat, appointment, hands
Baker | early, heat, dozen, flour, hands, white, nights, food
Journalist | deadline, questions, scoop, notebook, degree
Nurse | hospital, uniform, needle, shifts, degree, emergency, nights
Architect | plans, drawing, models, fees, degree
Mechanic | oil, tools, overalls, bonnet, hands

Sports
Football | goal, pitch, penalty, eleven, team, ball, grass
Tennis | love, net, court, serve, ball, grass, swing
Basketball | tall, court, bounce, net, team, ball
Golf | holes, green, clubs, quiet, ball, solo, grass, swing
Swimming | lanes, stroke, goggles, water, solo
Boxing | ring, gloves, rounds, bell, solo, bruises
Cricket | bat, tea, eleven, insect, team, ball, grass, swing
Rugby | oval, pitch, tackle, mud, team, ball, grass, bruises
Cycling | saddle, chain, helmet, tour, solo
Skiing | snow, poles, goggles, lift, solo, bruises
Volleyball | net, beach, serve, spike, team, ball
Baseball | bat, diamond, gloves, home, team, ball, swing
Ice hockey | sticks, goal, helmet, cold, team, bruises
Archery | target, string, aim, quiet, solo
Surfing | beach, board, water, balance, solo
Gymnastics | balance, beam, flexible, chalk, solo

Musical instruments
Piano | keys, grand, pedals, heavy, hit, wood
Guitar | strings, campfire, rock, air, wood, busker
Violin | bow, chin, strings, orchestra, wood, busker
Drums | sticks, loud, rock, neighbours, hit
Trumpet | brass, jazz, loud, fanfare, blow, shiny
Flute | silver, sideways, breath, orchestra, blow, shiny
Saxophone | jazz, curved, reed, smooth, blow, shiny, busker
Harp | angel, strings, pluck, heavy, wood
Cello | bow, knees, deep, orchestra, wood
Accordion | squeeze, folds, folk, keys, busker
Bagpipes | tartan, squeeze, loud, drone, blow, busker
Harmonica | pocket, blues, breath, campfire, blow, busker
Tuba | brass, deep, heavy, march, blow, shiny
Xylophone | bars, sticks, wooden, alphabet, hit
Triangle | shape, simple, ting, silver, hit, shiny
Ukulele | small, island, strings, cheerful, wood, busker

Getting around
Car | keys, traffic, family, licence, commute, engine
Bus | stop, ticket, queue, double, commute, passengers
Train | tracks, ticket, platform, delay, commute, passengers
Bicycle | pedals, bell, chain, balance, commute, effort
Aeroplane | wings, delay, clouds, passport, engine, sky, passengers
Helicopter | blades, hover, rescue, noisy, engine, sky
Ferry | crossing, deck, ticket, waves, commute, wet, passengers
Taxi | meter, hail, yellow, traffic, engine, passengers
Motorbike | leather, helmet, noisy, licence, engine
Tram | tracks, wires, city, bell, commute, passengers
Submarine | deep, sandwich, secret, cramped, engine, wet
Hot-air balloon | basket, clouds, flame, drift, sky, passengers
Skateboard | tricks, deck, ramp, balance, effort
Canoe | paddle, river, narrow, drift, effort, wet
Tractor | field, slow, mud, tyres, engine
Sledge | snow, hill, huskies, slide, effort

Around town
Library | quiet, borrow, shelves, card, public, errand, children
Hospital | beds, visit, emergency, waiting, public, health
School | bell, uniform, lessons, gates, public, children
Bank | vault, borrow, queue, card, errand
Supermarket | aisles, trolley, shelves, queue, errand
Cinema | dark, screen, tickets, aisles, weekend
Museum | old, quiet, guide, exhibits, public, weekend, tourists
Park | bench, gates, ducks, green, public, weekend, health, children
Restaurant | menu, tip, booking, candles, weekend, tourists
Post office | stamps, queue, parcels, counter, public, errand
Gym | sweat, mirrors, January, membership, health
Hotel | beds, booking, stars, keys, tourists
Station | platform, tickets, waiting, clock, public, tourists
Pharmacy | counter, cross, pills, shelves, errand, health
Zoo | cages, feeding, tickets, keeper, weekend, tourists, children
Stadium | crowd, roar, floodlights, gates, weekend

Countries
France | cheese, romance, wine, tower, Europe, skiing
Italy | boot, pasta, wine, ruins, Europe, skiing, ancient
Japan | islands, blossom, rice, trains, skiing
Brazil | carnival, football, rainforest, coffee, hot, huge, beaches
Egypt | desert, river, ruins, tombs, hot, ancient
Australia | desert, reef, barbecue, surf, hot, huge, beaches
Canada | maple, cold, polite, lakes, huge, skiing
India | spices, cricket, rice, monsoon, hot, huge, ancient
China | wall, rice, dragon, tea, huge, ancient
Mexico | spices, cactus, ruins, fiesta, hot, ancient, beaches
Spain | siesta, fiesta, football, olives, Europe, hot, beaches
Greece | islands, myths, olives, ruins, Europe, ancient, beaches
Switzerland | cheese, mountains, watches, trains, Europe, skiing
Kenya | safari, runners, tea, equator, hot
Iceland | volcanoes, cold, sagas, springs, Europe
Netherlands | flat, bicycles, cheese, tulips, Europe

Cities
Paris | romance, tower, fashion, river, capital, Europe
London | rain, clock, palace, river, capital, Europe, huge
New York | apple, taxis, skyscrapers, statue, coast, huge, nightlife
Tokyo | neon, crowded, trains, sushi, capital, huge
Rome | ancient, fountains, hills, empire, capital, Europe
Venice | canals, masks, romance, sinking, coast, Europe
Sydney | opera, harbour, beach, bridge, coast
Cairo | ancient, desert, river, bazaar, capital, hot, huge
Rio de Janeiro | carnival, beach, statue, samba, coast, hot, nightlife
Amsterdam | canals, bicycles, narrow, museums, capital, Europe, nightlife
Dubai | skyscrapers, desert, luxury, shopping, coast, hot
Las Vegas | neon, desert, luck, weddings, hot, nightlife
Athens | ancient, columns, philosophy, hills, capital, Europe, hot
Istanbul | bazaar, bridge, continents, empire, coast, huge
Berlin | wall, techno, bear, museums, capital, Europe, nightlife
Mumbai | films, crowded, monsoon, trains, coast, hot, huge

Weather
Rain | umbrella, wet, drops, grey, falling, crops
Snow | white, cold, silent, angels, falling, chilly
Fog | grey, thick, horn, lost, chilly, air
Thunder | loud, clap, rumble, storm, sky
Lightning | flash, fork, storm, twice, dangerous, sky
Rainbow | seven, gold, arch, colours, sky, pleasant
Hail | stones, cold, dents, bounce, falling, chilly, crops
Sunshine | warm, gold, cheerful, glasses, sky, pleasant
Breeze | gentle, kite, easy, fresh, chilly, pleasant, air
Tornado | spin, funnel, chase, damage, dangerous, air
Hurricane | eye, names, damage, spin, dangerous, air
Frost | white, windscreen, morning, bite, chilly, crops
Heatwave | fan, sweat, records, summer, dangerous
Drought | dry, cracks, thirst, summer, crops
Cloud | fluffy, grey, shapes, lining, sky
Flood | wet, ark, damage, rising, dangerous, crops

Landscapes
Mountain | peak, climb, snow, high, rocky, explorer
Desert | sand, dry, mirage, empty, explorer
Forest | trees, fairytale, shade, lost, green, peaceful
Beach | sand, towel, waves, holiday, wet, coast
River | bank, mouth, flow, bridge, wet, peaceful
Lake | still, monster, rowing, mirror, wet, peaceful
Volcano | hot, ash, peak, sleeping, rocky
Island | castaway, treasure, holiday, surrounded, explorer, coast
Cave | dark, bats, echo, mouth, rocky, explorer
Waterfall | roar, drop, spray, flow, wet
Glacier | slow, melting, blue, snow, explorer
Swamp | mud, mosquitoes, murky, monster, wet, green
Canyon | deep, echo, grand, dry, rocky
Jungle | vines, humid, trees, mosquitoes, green, explorer
Cliff | edge, drop, high, climb, rocky, coast
Meadow | flowers, picnic, grass, bees, green, peaceful

Space
Sun | hot, rise, centre, yellow, round, bright
Moon | cheese, tides, night, phases, round, bright, mission, rocky
Mars | red, rover, planet, dusty, round, mission, rocky
Saturn | rings, planet, gas, giant, round, far
Jupiter | giant, spot, gas, king, round, far
Earth | home, blue, planet, life, round, rocky
Comet | tail, ice, returns, streak, bright, far, watching
Black hole | dark, hungry, gravity, mystery, far
Galaxy | spiral, milky, vast, billions, bright, far
Astronaut | suit, float, training, helmet, mission
Rocket | countdown, launch, salad, hot, mission
Satellite | orbit, dish, signal, launch, mission, watching
Telescope | lens, night, tube, distant, mission, watching
Alien | green, visitor, mystery, life, far
Eclipse | shadow, dark, rare, glasses, watching
Meteor | wish, streak, shower, dinosaurs, bright, rocky, watching

School subjects
Maths | numbers, problems, proof, calculator, equations
History | dates, kings, essays, past, reading, world
Geography | maps, rivers, capitals, trips, world
Biology | cells, frogs, laboratory, life, science, world
Chemistry | laboratory, table, goggles, bonds, science, equations
Physics | forces, formulas, apple, laboratory, science, equations
Art | messy, apron, colours, creative, practical, talent
Music | notes, scales, practice, noisy, practical, talent
Drama | stage, lines, costumes, creative, practical, talent
French | verbs, accent, exchange, trips, reading
Latin | dead, verbs, mottoes, past, reading
Computing | screens, bugs, mouse, logic, science, practical
Philosophy | why, essays, logic, beards, reading
Economics | money, graphs, demand, numbers, equations, world
Cookery | apron, tasting, messy, oven, practical
Literature | essays, poems, chapters, lines, reading

The human body
Heart | beat, love, pump, broken, inside, ache
Brain | clever, grey, wrinkled, storm, head, inside
Eye | colour, pupil, pair, wink, head, two
Ear | drum, pair, ring, wax, head, two, ache
Nose | bridge, runny, face, liar, head
Tongue | taste, twister, pink, language, head, eating
Teeth | fairy, white, wisdom, brush, head, ache, eating
Hair | brush, grey, colour, cut, head
Hand | shake, wave, five, palm, two, bony
Foot | ticklish, arch, five, smelly, two, bony
Knee | cap, bend, proposal, joint, two, bony, ache
Elbow | bend, nudge, grease, joint, two, bony
Stomach | rumble, butterflies, full, acid, inside, ache, eating
Lungs | air, pair, balloons, chest, two, inside
Thumb | up, hitchhike, green, approval, two, bony
Spine | book, shiver, column, posture, inside, bony

Hobbies
Knitting | needles, grandma, pattern, cosy, creative, sitting
Gardening | gloves, soil, patience, outdoors, exercise, nature
Fishing | patience, line, hook, outdoors, nature, sitting
Painting | canvas, brush, colours, frame, creative, class
Photography | flash, frame, focus, album, creative, nature
Baking | oven, rise, sweet, apron, creative
Reading | pages, quiet, cosy, glasses, sitting
Hiking | boots, map, outdoors, blisters, exercise, nature
Dancing | steps, partner, rhythm, blisters, exercise, class
Pottery | wheel, messy, oven, glaze, creative, class
Yoga | mat, breathe, stretch, quiet, exercise, class
Birdwatching | binoculars, patience, hide, dawn, nature
Origami | fold, crane, paper, precise, creative, sitting
Singing | shower, notes, breathe, rhythm, class
Stamp collecting | album, rare, tweezers, envelopes, sitting
Sewing | needles, pattern, machine, buttons, creative, sitting

Toys and games
Chess | king, board, squares, clock, table, wooden
Jigsaw | pieces, corners, picture, patience, table, wooden
Kite | string, wind, tail, park, outside
Teddy bear | cuddle, bedtime, stuffed, picnic, toddler
Yo-yo | string, tricks, returns, spin, wooden, knack
Marbles | glass, lost, roll, round, outside, knack
Dominoes | spots, topple, chain, pieces, table, score
Doll | house, dress, pram, cuddle, toddler
Skipping rope | jump, rhymes, playground, boxer, outside, knack
Hide-and-seek | counting, cupboard, ready, quiet, outside, toddler
Playing cards | king, shuffle, tricks, house, table, score
Dice | spots, roll, luck, six, table, score
Building blocks | tower, topple, stack, pieces, toddler, wooden
Hopscotch | chalk, squares, playground, jump, outside
Darts | board, pub, aim, sharp, score, knack
Boomerang | returns, curved, throw, park, outside, wooden, knack

Mythical creatures
Dragon | fire, hoard, scales, wings, scary, big, flying
Unicorn | horn, rainbow, hooves, rare, magic, beautiful
Mermaid | tail, song, scales, sea, beautiful, hybrid
Vampire | night, bite, cape, pale, scary, flying
Werewolf | moon, silver, hairy, bite, scary, hybrid
Ghost | sheet, pale, chains, night, scary, flying
Fairy | wings, tiny, dust, wishes, magic, flying, beautiful
Giant | tall, beanstalk, footsteps, huge, big
Troll | bridge, internet, ugly, grumpy, scary, big
Phoenix | fire, ashes, wings, comeback, magic, flying, beautiful
Zombie | slow, brains, bite, comeback, scary
Genie | wishes, lamp, three, smoke, magic, flying
Yeti | snow, hairy, footsteps, rare, big
Centaur | hooves, half, archer, Greek, hybrid
Elf | ears, workshop, archer, tiny, magic, beautiful
Kraken | sea, huge, arms, shipwreck, scary, big

Fairy tales
Princess | tower, crown, pea, rescue, palace
Witch | broom, cackle, curse, hat, villain, woods, powerful
Wizard | beard, hat, staff, spells, villain, powerful
Frog | kiss, pond, green, curse, enchanted
Castle | tower, moat, stone, royal, enchanted, palace
Magic wand | wave, spells, sparkle, stick, enchanted, powerful
Glass slipper | midnight, fit, lost, fragile, enchanted, palace
Poisoned apple | bite, red, gift, sleep, enchanted, edible
Spinning wheel | prick, sleep, straw, gold, enchanted
Beanstalk | climb, green, clouds, overnight, enchanted, edible
Stepmother | wicked, jealous, family, chores, villain, palace
Wolf | teeth, disguise, huff, wicked, villain, woods
Woodcutter | axe, rescue, forest, poor, woods
Royal ball | midnight, dance, invitation, gown, palace
Breadcrumbs | trail, lost, birds, forest, woods, edible
Golden egg | goose, precious, greed, fragile, enchanted, edible

Pirates
Treasure | buried, gold, chest, greed, metal, searching
Parrot | shoulder, chatty, feathers, colourful, costume
Eyepatch | black, injury, one, strap, costume
Plank | walk, wooden, splash, punishment, deck, trouble
Cannon | boom, heavy, iron, battle, metal, deck, trouble
Map | cross, folded, directions, buried, searching
Anchor | heavy, chain, tattoo, iron, metal, deck
Rum | bottle, barrel, song, sugar, trouble
Hook | hand, injury, curved, sharp, metal, costume
Cutlass | sharp, curved, battle, belt, metal, costume
Flag | black, skull, flutter, high, costume, mast
Compass | needle, directions, north, spin, metal, searching
Captain | orders, hat, boss, cabin, deck
Crow''s nest | high, lookout, climb, wooden, searching, mast
Mutiny | betrayal, angry, crew, punishment, deck, trouble
Shipwreck | rocks, storm, sunken, divers, searching, trouble

The Middle Ages
Knight | chess, brave, horse, sir, battle, metal
King | chess, throne, crown, orders, castle
Jester | bells, jokes, colourful, cards, castle, entertainment
Monk | robe, silence, bald, manuscript, village
Peasant | poor, fields, mud, revolt, village, grim
Blacksmith | hammer, sparks, iron, horse, village, metal
Archer | aim, feathers, string, battlements, battle
Moat | water, ring, defence, deep, castle
Drawbridge | chains, lower, defence, entrance, castle
Dungeon | chains, dark, deep, rats, castle, grim
Armour | shining, heavy, iron, defence, battle, metal
Sword | stone, sharp, duel, iron, battle, metal
Catapult | fling, siege, stone, aim, battle
Banquet | goblets, roast, hall, plenty, castle, entertainment
Joust | horse, duel, charge, crowd, entertainment
Plague | rats, masks, spread, dark, village, grim

The Wild West
Sheriff | star, law, badge, town, guns
Cowboy | hat, boots, herd, lonely, horses, guns, cattle
Outlaw | mask, reward, hideout, law, guns, money, danger
Saloon | doors, piano, brawl, town, guns
Lasso | loop, throw, catch, spin, horses, cattle
Cactus | prickly, dry, arms, green, wilderness
Gold rush | pan, fever, luck, river, money
Stagecoach | wheels, robbery, bumpy, passengers, horses, money
Ranch | fences, herd, dressing, acres, horses, cattle
Rodeo | bucking, seconds, clown, crowd, horses, danger, cattle
Tumbleweed | rolling, silence, dry, lonely, wilderness
Wanted poster | reward, face, nailed, paper, money
Duel | noon, paces, seconds, silence, guns, danger
Rattlesnake | tail, bite, warning, coiled, wilderness, danger
Horseshoe | luck, nailed, iron, throw, horses
Railway | iron, steam, robbery, passengers, money

At the circus
Clown | nose, shoes, laughs, paint, costume, comic
Juggler | three, catch, drop, hands, practice, comic
Acrobat | flips, flexible, pyramid, sequins, risky, practice
Ringmaster | hat, boss, announce, red, costume, crowd
Trapeze | swing, catch, net, high, risky, overhead
Tightrope | balance, high, pole, net, risky, practice, overhead
Unicycle | balance, wheel, pedals, wobble, practice, comic
Big top | canvas, stripes, pole, round, overhead, crowd
Strongman | weights, moustache, muscles, stripes, costume
Magician | hat, vanish, hands, secrets, practice, costume
Fire-eater | hot, breath, dangerous, throat, risky
Stilts | tall, wobble, legs, wooden, practice
Human cannonball | bang, net, helmet, dangerous, risky, overhead
Mime | silent, box, paint, stripes, costume, comic
Audience | applause, seats, gasp, laughs, crowd
Fortune teller | crystal, future, palm, secrets, costume

At the beach
Sandcastle | bucket, moat, flag, temporary, children, shore
Sunscreen | factor, rub, white, protection, pack, safety
Seashell | ear, collect, spiral, souvenir, children, shore
Wave | crash, hello, foam, ride, wet, shore
Lifeguard | whistle, red, tower, protection, safety, view
Deckchair | stripes, fold, nap, canvas, pack
Parasol | shade, fold, pole, protection, pack
Surfboard | wax, ride, balance, float, wet
Pier | wooden, arcade, stroll, long, view
Lighthouse | tower, beam, stripes, spiral, safety, view
Seaweed | slimy, green, tangle, sushi, wet, shore
Snorkel | tube, breathe, mask, float, wet, pack
Sunglasses | cool, shade, dark, pair, pack
Rock pool | crabs, net, shallow, slimy, wet, children
Tide | moon, twice, turn, timetable, wet, shore
Postcard | stamp, souvenir, hello, picture, view

Camping
Tent | pegs, zip, canvas, leak, bedtime, waterproof
Campfire | smoke, songs, circle, sparks, light, evening
Sleeping bag | zip, cocoon, roll, warm, bedtime
Backpack | straps, heavy, pockets, zip, hike, waterproof
Lantern | glow, hang, moths, night, light, evening
Compass | north, needle, lost, pocket, hike
Penknife | fold, pocket, sharp, handy, hike
Flask | warm, tea, lid, steel, hike
Matches | strike, box, damp, sparks, light
Caravan | tow, wheels, slow, cramped, bedtime
Stars | night, wish, twinkle, countless, light, evening, nature
Insect spray | smell, bites, bottle, summer, hike, evening
Boots | laces, mud, blisters, heavy, hike, waterproof
Ghost story | shiver, night, circle, whisper, bedtime, evening
Air bed | pump, leak, bouncy, roll, bedtime
Stream | babble, stones, cold, paddle, nature

A wedding
Bride | white, late, aisle, star, ceremony, pretty
Groom | nervous, suit, waiting, horses, ceremony, emotional
Ring | gold, finger, circle, forever, ceremony, expensive
Cake | tiers, white, knife, sweet, party, expensive
Bouquet | throw, catch, scent, ribbon, pretty
Veil | lace, white, lift, face, ceremony, pretty
Vows | promise, forever, words, tears, ceremony, emotional
Speech | nervous, jokes, words, microphone, party, emotional
Confetti | throw, paper, mess, colourful, pretty
Honeymoon | suitcase, afterwards, sweet, couple, expensive, booked
Best man | jokes, suit, friend, pocket, party
Bridesmaid | matching, friend, aisle, catch, ceremony, pretty
First dance | song, slow, couple, spotlight, party, emotional
Invitation | envelope, paper, reply, date, pretty
Photographer | pose, flash, smile, album, expensive, booked
Limousine | long, ribbon, driver, arrival, expensive, booked

Celebrations
Birthday | candles, yearly, presents, older, gifts, calendar, friends
New Year | midnight, countdown, promises, yearly, crowds, calendar
Halloween | costumes, sweets, autumn, scary, calendar
Graduation | gown, scroll, proud, throw, milestone
Carnival | costumes, parade, feathers, drums, crowds
Anniversary | silver, yearly, forgotten, couple, gifts, milestone
Housewarming | keys, boxes, plant, neighbours, gifts, milestone, friends
Baby shower | presents, tiny, expecting, pastel, gifts
Retirement | watch, older, goodbye, freedom, gifts, milestone
Valentine''s Day | roses, couple, cards, February, gifts, calendar
Harvest festival | autumn, baskets, thanks, crops, calendar
Coronation | throne, parade, rare, jewels, milestone, crowds
Reunion | years, nostalgia, classmates, older, friends
Engagement | knee, diamond, promises, couple, milestone
Surprise party | secret, hiding, shout, dark, friends
Street party | neighbours, bunting, tables, outdoors, crowds, friends

Kinds of film
Horror | scream, basement, dark, blood, villain, suspense
Comedy | laughs, timing, silly, light, cheerful
Romance | kiss, rain, tissues, date, cheerful
Western | dust, hats, duel, sunset, villain, history
Musical | songs, dance, chorus, stage, cheerful, costumes
Documentary | facts, narrator, real, interviews, history
Cartoon | drawn, children, silly, voices, cheerful, imaginary
Science fiction | future, lasers, robots, effects, imaginary
Thriller | twist, tense, chase, dark, villain, suspense
Action | explosions, chase, stunts, effects, villain
Fantasy | quest, swords, magic, maps, imaginary, costumes
Mystery | twist, suspects, butler, puzzle, villain, suspense
Silent film | piano, captions, old, gestures, history
Superhero | cape, sequels, mask, effects, villain, imaginary, costumes
Disaster | panic, survivors, explosions, warning, suspense
Period drama | bonnets, manners, old, mansion, history, costumes

At the office
Printer | jam, ink, paper, tray, desk, computer
Stapler | click, borrowed, corner, metal, desk
Meeting | agenda, long, minutes, room, dread, chat, presentation
Boss | corner, orders, top, approval, dread, contract
Email | reply, attachment, unread, send, computer, dread
Deadline | looming, stress, Friday, missed, dread, contract
Keyboard | click, letters, crumbs, space, desk, computer
Coffee break | mug, gossip, minutes, relief, chat
Spreadsheet | cells, formulas, rows, totals, computer, presentation
Lift | buttons, awkward, floors, music, chat
Salary | monthly, raise, bank, relief, contract
Intern | young, errands, summer, eager, chat, contract
Swivel chair | spin, wheels, height, back, desk
Paper clip | metal, bent, attachment, tiny, desk
Whiteboard | markers, wipe, ideas, room, presentation
Water cooler | gossip, bubbles, cups, corner, chat

Gadgets
Smartphone | pocket, screen, addictive, ring, battery, portable
Laptop | fold, screen, work, keys, battery, portable
Headphones | music, tangle, ears, private, sound, portable, entertainment
Camera | lens, flash, memories, click, battery, portable
Television | screen, sofa, channels, evening, sound, plugged, entertainment
Remote control | lost, buttons, sofa, channels, battery
Drone | buzz, hover, spy, lens, battery, automatic
Smartwatch | wrist, steps, pulse, buzz, battery, portable
Games console | levels, addictive, buttons, sofa, plugged, entertainment
Calculator | buttons, exam, solar, numbers, battery, portable
Router | signal, blinking, restart, password, plugged
Charger | cable, borrowed, socket, lost, battery, plugged
Robot vacuum | crumbs, bump, round, floor, automatic
Satnav | directions, voice, signal, dashboard, sound, automatic
Radio | signal, music, voice, dial, sound, entertainment
Alarm clock | morning, ring, snooze, numbers, sound, automatic

Feelings
Joy | jump, smile, bright, tears, pleasant, child
Anger | red, boil, shout, fists, unpleasant, sudden
Fear | shiver, dark, freeze, heartbeat, unpleasant, sudden
Sadness | blue, tears, heavy, rain, unpleasant
Jealousy | green, rival, bitter, compare, unpleasant, romance
Love | heartbeat, blind, red, warm, pleasant, romance
Boredom | yawn, clock, sigh, queue, unpleasant, child
Surprise | gasp, jump, eyebrows, party, sudden, child
Pride | lions, chest, fall, medal, pleasant
Guilt | heavy, secret, verdict, sorry, unpleasant, mistake
Embarrassment | red, cheeks, hide, trip, unpleasant, mistake
Hope | tunnel, bright, tomorrow, candle, pleasant, romance
Loneliness | empty, island, blue, quiet, unpleasant, romance
Curiosity | cat, questions, peek, itch, child
Relief | sigh, finally, weight, safe, pleasant, sudden
Disgust | nose, rotten, green, recoil, unpleasant, sudden

Colours
Red | stop, blood, roses, warm, rainbow, bright, hair
Blue | sky, sad, sea, cool, rainbow, eyes
Green | grass, envy, go, nature, rainbow, eyes
Yellow | sun, coward, butter, warm, rainbow, bright
Orange | fruit, sunset, warm, autumn, rainbow, bright
Purple | royal, grapes, bruise, mixed, rainbow
Pink | blush, roses, flamingo, pastel, pale
Black | night, funeral, elegant, ink, hair
White | snow, wedding, blank, surrender, pale, hair
Grey | clouds, age, dull, mixed, pale, hair, eyes
Brown | mud, autumn, wood, chocolate, hair, eyes
Gold | medal, first, royal, shiny, bright, jewellery
Silver | medal, second, shiny, age, hair, jewellery
Turquoise | sea, gem, lagoon, cool, bright, jewellery
Beige | dull, sand, neutral, carpet, pale
Lilac | flower, pastel, spring, scent, pale

Flowers and trees
Rose | thorns, romance, red, scent, vase
Tulip | Dutch, bulb, spring, cup, vase, purple
Sunflower | tall, yellow, seeds, oil, vase
Daisy | chain, lawn, white, simple, wild
Daffodil | yellow, spring, trumpet, bulb, vase
Orchid | exotic, fussy, windowsill, elegant, vase, purple
Poppy | red, seeds, remember, field, vase, wild
Lavender | purple, scent, sleep, field
Dandelion | wish, lawn, weed, yellow, wild
Oak | mighty, squirrel, barrel, ancient, trunk, shade
Palm | beach, hand, exotic, tall, trunk, shade
Pine | needles, scent, cones, evergreen, trunk
Willow | weeping, river, baskets, bendy, trunk, shade
Bamboo | panda, hollow, fast, bendy, shade
Ivy | climb, walls, evergreen, cling, wild
Maple | syrup, flag, autumn, red, trunk, shade

Materials
Wood | grain, knock, splinter, burn, building, plant
Glass | clear, fragile, sand, blown, building, shiny
Steel | strong, stainless, nerves, beams, building, shiny
Plastic | cheap, ocean, recycle, mould, flexible
Paper | fold, recycle, burn, thin, flexible, plant
Rubber | bounce, tyres, stretch, waterproof, flexible, plant
Leather | jacket, hide, smell, polish, clothing, flexible
Wool | itchy, warm, ball, spun, clothing
Silk | smooth, worm, luxury, spun, clothing, shiny
Cotton | fluffy, field, shirts, spun, clothing, plant
Concrete | grey, pour, strong, jungle, building
Marble | statue, veins, luxury, polish, building, shiny, dug
Clay | wheel, mould, fired, tennis, dug
Brick | wall, red, fired, pigs, building
Copper | wire, pipes, coins, red, shiny, dug
Diamond | hard, luxury, clear, forever, shiny, dug

Places to live
Cottage | thatch, cosy, countryside, cheese, rural, ordinary, holiday
Palace | royal, guards, grand, gates, expensive, corridors
Flat | stairs, neighbours, rent, city, cramped, ordinary
Igloo | cold, dome, blocks, cosy, cramped
Houseboat | float, canal, narrow, rocking, cramped, holiday
Treehouse | ladder, children, wooden, high, cramped
Log cabin | wooden, forest, fireplace, cosy, rural, holiday
Mansion | grand, butler, gates, haunted, expensive, corridors
Bungalow | low, retirement, single, garden, ordinary
Penthouse | high, view, city, rich, expensive
Farmhouse | countryside, mud, fireplace, barn, rural
Yurt | round, felt, nomad, portable, cramped, rural, holiday
Monastery | silence, bells, robes, remote, rural, corridors
Dormitory | bunks, students, shared, snoring, cramped, corridors
Camper van | wheels, nomad, narrow, freedom, cramped, holiday
Space station | float, orbit, view, remote, cramped, expensive

At the airport
Passport | photo, stamp, expiry, pocket, checked
Suitcase | wheels, heavy, lost, zip, checked, bags
Runway | long, lights, fashion, speed, plane, landing
Security | belt, queue, liquids, beep, checked, bags
Boarding pass | seat, scan, paper, pocket, checked
Duty-free | perfume, bargain, liquids, browse, bored
Control tower | radar, tall, permission, view, plane
Gate | number, waiting, closing, garden, plane, bored
Carousel | belt, round, waiting, horses, bags, landing
Delay | waiting, groan, weather, announcement, bored
Customs | declare, dogs, traditions, queue, checked, landing
Cabin crew | smile, uniform, exits, announcement, plane
Trolley | wheels, push, wonky, heavy, bags
Lounge | sofas, exclusive, snacks, waiting, bored
Jet lag | tired, clock, awake, afterwards, landing
Window seat | view, clouds, trapped, lean, plane

A detective story
Detective | coat, questions, hunch, pipe, interview
Butler | tray, suspect, polite, gloves, mansion, interview
Alibi | elsewhere, story, watertight, timing, deception, interview
Fingerprint | dust, unique, swirl, gloves, evidence
Witness | saw, oath, questions, story, evidence, interview
Motive | why, money, jealousy, revenge, interview, greed
Poison | bottle, tea, almonds, slow, evidence
Magnifying glass | closer, lens, handle, tiny
Disguise | moustache, wig, coat, false, deception
Safe | combination, painting, crack, money, mansion, greed
Footprint | mud, size, trail, snow, evidence
Ransom note | letters, money, demand, paper, evidence, greed
Handcuffs | click, pair, key, finale
Red herring | fishy, false, trail, distraction, deception
Secret passage | bookcase, hidden, dust, lever, mansion
Will | heir, paper, lawyer, money, mansion, greed

Household chores
Ironing | steam, board, creases, shirts, machine
Vacuuming | noisy, carpet, cord, floor, machine, spotless
Washing up | bubbles, gloves, plates, soak, water, daily
Laundry | basket, spin, shirts, pegs, water, machine
Dusting | feather, sneeze, shelves, cloth, spotless
Mopping | bucket, floor, slippery, wet, water, spotless
Mowing | stripes, noisy, outdoors, summer, machine, garden
Weeding | knees, roots, gloves, outdoors, garden
Making the bed | corners, morning, tuck, creases, daily
Food shopping | list, basket, bags, weekly, money
Emptying the bins | smelly, bags, weekly, outdoors, rubbish
Walking the dog | lead, park, morning, bags, daily
Cleaning windows | ladder, streaks, bucket, cloth, water, spotless
Paying bills | monthly, envelopes, overdue, numbers, money
Recycling | sorting, bottles, green, weekly, rubbish
Watering plants | can, thirsty, wet, green, water, garden

Winter
Snowman | carrot, melt, buttons, build, frozen, fun
Icicle | drip, sharp, roof, melt, frozen, danger
Mittens | pair, string, wool, thumbs, cosy
Fireplace | crackle, logs, warm, chimney, cosy
Blizzard | white, howl, stranded, wind, danger, Arctic, dig
Reindeer | antlers, north, herd, carrot, Arctic
Hibernation | sleep, cave, months, bears, cosy
Hot-water bottle | rubber, warm, bed, kettle, cosy
Snowball | fight, throw, round, white, frozen, fun
Ice rink | circles, fall, blades, music, frozen, fun
Flu | tissues, bed, fever, catch, danger
Blanket | wool, warm, sofa, wrap, cosy
Northern lights | green, sky, dance, night, Arctic
Avalanche | mountain, rumble, buried, white, danger, dig
Ski lift | mountain, queue, dangle, cable, fun
Shovel | driveway, backache, handle, buried, dig

Kinds of music
Jazz | improvise, smoky, brass, cool, club, American
Rock | guitars, loud, stone, stadium, band
Opera | soprano, Italian, tragic, grand, old, voice
Hip-hop | rhymes, beats, street, samples, club, American
Reggae | island, relaxed, bass, sunshine, band, calm
Country | boots, trucks, heartbreak, guitars, band, American
Disco | glitter, flares, dance, seventies, club
Blues | heartbreak, colour, smoky, twelve, band, old, American
Punk | rebel, loud, pins, seventies, band
Techno | beats, warehouse, repetitive, bass, club
Folk | fiddle, stories, traditional, beards, old, calm, voice
Heavy metal | loud, hair, leather, guitars, band
Classical | conductor, wigs, grand, strings, old, calm
Pop | charts, catchy, balloon, glitter, club, voice
Salsa | dance, sauce, brass, hips, club
Lullaby | sleep, gentle, baby, repetitive, old, calm, voice

At the theatre
Stage | boards, fright, raised, centre, building
Curtain | velvet, red, fall, call, building, finale
Spotlight | beam, centre, bright, attention, building
Script | lines, pages, learn, words, preparation
Costume | change, sewing, sequins, character, backstage
Interval | break, queue, drinks, halfway, audience
Applause | hands, standing, thunder, ending, audience, finale
Director | boss, vision, chair, notes, backstage, preparation
Understudy | waiting, backup, learn, chance, backstage, preparation
Rehearsal | practice, repeat, empty, notes, preparation
Ticket | stub, price, row, queue, audience
Balcony | high, view, lovers, row, audience, building
Make-up | mirror, powder, face, character, backstage
Prop | fake, table, carry, object, backstage
Critic | stars, harsh, notes, newspaper, audience
Encore | more, repeat, ending, shout, audience, finale

Shapes and patterns
Circle | round, wheel, endless, compass, smooth, flags
Square | four, town, equal, box, corners
Triangle | three, love, instrument, points, corners
Star | points, night, famous, five, corners, flags, doodle
Heart | love, cards, beat, symmetry, smooth, doodle
Spiral | snail, stairs, dizzy, endless, smooth, doodle
Cube | ice, dice, six, box, corners, solid
Sphere | round, globe, roll, bubble, smooth, solid
Cone | traffic, wafer, hat, points, solid
Pyramid | desert, scheme, tomb, points, corners, solid
Hexagon | six, bees, tiles, nut, corners
Oval | egg, round, track, stretched, smooth
Crescent | moon, pastry, night, curved, smooth, flags
Stripes | zebra, parallel, pyjamas, lines, fabric, flags
Zigzag | lightning, lines, sharp, stairs, corners, fabric
Polka dots | dress, round, dance, ladybird, fabric

In the garden
Shed | wooden, tools, cobwebs, retreat, work, privacy
Greenhouse | glass, warm, tomatoes, effect, work, vegetables
Pond | frogs, lilies, ripples, water, decorative
Lawn | stripes, green, barefoot, trim, play, weekend
Hedge | trim, maze, boundary, green, privacy, weekend
Fence | boundary, wooden, neighbours, paint, privacy
Gnome | beard, hat, fishing, ornament, decorative
Wheelbarrow | push, load, race, tip, work
Hose | water, coiled, kink, spray, work
Compost | rot, worms, peelings, warm, work, vegetables
Barbecue | smoke, summer, tongs, neighbours, weekend
Swing | push, chains, children, mood, play
Scarecrow | straw, hat, birds, guard, vegetables
Rake | leaves, teeth, autumn, tools, work
Sundial | shadow, hours, ornament, ancient, decorative
Trampoline | bounce, springs, children, net, play, weekend

Inventions
Wheel | round, ancient, roll, fortune, everyday, transport
Light bulb | idea, glass, switch, glow, electric, everyday
Telephone | ring, hello, distance, wires, electric, communication
Printing press | ink, books, letters, copies, communication
Steam engine | coal, whistle, pistons, industry, transport
Internet | web, cats, distance, surf, electric, communication
Vaccine | needle, protection, arm, dose, medicine
Battery | charge, positive, flat, power, electric
Zip | teeth, stuck, jacket, quick, everyday
Microscope | lens, tiny, glass, laboratory, medicine
Parachute | jump, silk, cord, protection, transport, risky
Umbrella | fold, rain, forgotten, protection, everyday
X-ray | bones, inside, airport, glow, electric, medicine
Money | paper, pocket, power, trade, everyday
Dynamite | fuse, bang, mining, stick, risky
Alphabet | letters, order, ancient, soup, communication

Pets
Dog | loyal, walk, tail, bone, furry, grooming
Cat | nine, whiskers, aloof, nap, furry, grooming
Goldfish | bowl, memory, orange, silent, quiet, small
Hamster | wheel, cheeks, cage, night, furry, small
Rabbit | ears, hutch, hop, nibble, furry, hay, grooming
Guinea pig | squeak, hutch, experiment, nibble, furry, hay
Tortoise | slow, shell, old, lettuce, quiet
Budgie | cage, mirror, chatty, perch, small
Snake | shed, scales, tank, long, quiet, unusual
Pony | saddle, expensive, tail, wish, hay, grooming
Mouse | squeak, cheese, computer, whiskers, furry, small
Lizard | scales, lamp, tank, tail, quiet, unusual
Ferret | long, smelly, tunnels, thief, furry, unusual
Tarantula | hairy, eight, tank, scary, quiet, unusual
Canary | yellow, song, mine, perch, small
Stick insect | camouflage, thin, silent, leaves, quiet, unusual

Superpowers
Flight | cape, sky, birds, commute, escape, sport
Invisibility | cloak, spy, unnoticed, sneak, escape, thief
Strength | muscles, lift, jars, gym, fight, sport
Speed | blur, race, commute, lightning, escape, sport
Mind reading | secrets, spy, poker, thoughts, knowing
Time travel | paradox, dinosaurs, regrets, clock, knowing
Teleportation | commute, instant, beam, vanish, escape, thief
Healing | bandage, doctor, scars, touch, survive
Shape-shifting | disguise, animals, copy, change, escape
Immortality | forever, lonely, birthdays, clock, survive
Shrinking | ant, laundry, keyhole, sneak, escape, thief
Night vision | owl, dark, carrots, spy, knowing, thief
Freezing | ice, statue, touch, winter, fight
Fire breathing | dragon, spicy, barbecue, hot, fight
Force field | bubble, shield, bounce, safe, fight, survive
Prophecy | lottery, tomorrow, spoilers, crystal, knowing

Spices and sauces
Salt | pinch, sea, white, shaker, sprinkle, salad
Pepper | sneeze, grind, black, shaker, sandwich, fiery, sprinkle
Ketchup | red, bottle, chips, squeeze, sandwich
Mustard | yellow, hot, seeds, sausage, sandwich, fiery
Mayonnaise | eggs, white, jar, chips, sandwich, salad
Vinegar | sour, chips, cleaning, bottle, liquid, salad
Soy sauce | dark, sushi, dip, bottle, liquid
Cinnamon | stick, bark, buns, warm, dessert, sprinkle
Ginger | root, hair, warm, sushi, dessert, fiery
Mint | fresh, leaves, coins, green, dessert
Basil | leaves, Italian, green, windowsill, sprinkle, salad
Vanilla | plain, pod, custard, sweet, dessert
Saffron | expensive, threads, yellow, pinch, sprinkle
Gravy | boat, brown, roast, pour, liquid
Olive oil | drizzle, Italian, press, pour, liquid, salad
Wasabi | green, hot, sushi, nose, fiery
');
INSERT INTO "packs" VALUES('5595f76865b8e9c8efb57111ac720940',1.79817656179092717175e+09,'[Characters]
A goose with a grudge | fierce, loud, flying
A retired dragon | huge, fiery, slow
A supply teacher on her last nerve | fierce, loud
Three raccoons in a raincoat | sneaky, many, clumsy
A haunted wardrobe | scary, tough, slow
A toddler who has missed a nap | fierce, loud, tiny
The world’s oldest lifeguard | wet, slow
A self-checkout machine | machine, loud
A Viking on a gap year | strong, armed, distracted
An octopus with a law degree | clever, wet
A wedding planner on the big day | fierce, fast, clever
A moth the size of a bus | huge, flying, distracted
The last dodo | clumsy, gentle
A librarian who heard that | scary, sneaky
A sourdough starter that got out | gross, huge, slow
A mime with nothing left to lose | sneaky, scary
A brass band falling downstairs | many, loud, clumsy
A vampire dentist | scary, armed
A seagull who has seen your chips | flying, fierce
A knight in rented armour | tough, armed, clumsy
A snowman in denial about spring | icy, fragile
The office printer | machine, fierce, slow
A wizard who skipped the last year of school | magic, clumsy
A hippo in a hurry | huge, fast, wet
A coachload of pensioners | many, tough, slow
A garden gnome who knows what you did | scary, tiny
A werewolf, halfway through changing | fierce, distracted
A traffic warden with a quota | fierce, sneaky
An unlicensed fairy godmother | magic, flying
A kangaroo bouncer | strong, fast
The ghost of a health inspector | scary, clever
A very confident prawn | tiny, wet, charming
A pirate who gets seasick | armed, gross
A robot vacuum with ambitions | machine, tiny, clever
The reigning village jam champion | fierce, clever
A yeti on a beach holiday | strong, icy, distracted
A cat who was not consulted | fierce, sneaky
A tax inspector | scary, clever
A thousand ducklings | many, tiny, charming
A gladiator with hay fever | strong, armed, distracted
A sloth on its ninth espresso | fast, clumsy
An alien exchange student | clever, armed
A scarecrow with a doctorate | clever, scary, fragile
A dinner lady with forty years’ service | tough, armed
The monster from under the bed | scary, sneaky
A pantomime horse in the middle of a divorce | clumsy, distracted
A swarm of unionised bees | many, flying, fierce
An estate agent | sneaky, charming
A volcano with stage fright | huge, fiery, timid
A ninja in squeaky shoes | fast, armed, loud
A mummy coming slowly undone | scary, slow, fragile
A honey badger’s anger coach | tough, gentle
An ice-cream van at midnight | icy, machine, scary
A golden retriever in middle management | charming, distracted
A kraken on its day off | huge, wet, gentle
A ballet dancer who also moves pianos | strong, fast
A crab with a business plan | armed, tough, tiny
The second-best sword fighter in town | armed, fast
A cowboy who is afraid of cows | armed, timid
A sentient bouncy castle | huge, fragile, charming
A grandmother who thinks you look thin | fierce, charming
A woolly mammoth, freshly defrosted | huge, icy, slow
A pigeon who has lived in the station for years | tough, flying, gross
A mad scientist’s sensible sister | clever, electric
An opera singer with a stubbed toe | loud, fierce
A zombie who has gone vegetarian | gross, slow, gentle
A gorilla doing work experience | strong, clumsy
An electric eel in sales | electric, wet, charming
A skeleton with a bad back | scary, fragile
The entire under-sevens football team | many, tiny, distracted
A thundercloud that takes things personally | electric, flying, wet
A chess grandmaster, aged six | clever, tiny
A shark in a paddling pool | fierce, wet, slow
A lumberjack poet | strong, armed, gentle
A genie working out his notice | magic, distracted
A llama banned from three zoos | fierce, gross
A crash-test dummy who has had enough | tough, fierce
An astronaut who was left behind | clever, tough
A ventriloquist’s dummy, unaccompanied | scary, tiny
A tortoise bent on revenge | tough, slow
A head chef during the dinner rush | fiery, armed, loud
A mermaid on dry land | charming, wet, slow
A combine harvester in love | machine, huge, distracted
A troll whose bridge has been demolished | strong, fierce
A hen party on its third day | many, loud
A penguin with diplomatic immunity | icy, charming
A witch from the complaints department | magic, fierce
A Roman legion that will not ask for directions | many, armed, distracted
An angry jelly | wet, fragile
A driving examiner | scary, clever
A unicorn with a criminal record | magic, fierce
The abominable snow intern | icy, timid
A postman who has outrun every dog | fast, tough
A giraffe in a bungalow | huge, clumsy
A fortune teller who did not see this coming | magic, distracted
A vending machine that has your money | machine, tough, slow
A ferret in a position of power | sneaky, fast, tiny
An escaped parade balloon | huge, flying, fragile
A sumo wrestler on tiptoe | huge, strong, sneaky
A caveman with a podcast | strong, loud
A spider who is more scared of you | scary, timid, tiny
A lighthouse keeper who has been alone too long | tough, scary
A centaur in a lift | strong, clumsy
A flock of judgemental flamingos | many, flying
The tooth fairy’s debt collector | magic, scary, flying
A rhino who has lost his glasses | huge, tough, clumsy
A children’s entertainer between parties | scary, tough
A cactus that wants a hug | armed, gentle, slow
A time traveller from last Tuesday | clever, distracted
An owl who is not actually wise | flying, distracted
A blacksmith with a tiny dog | strong, fiery
A sea monster nobody believes in | huge, wet, timid
A spy with a name badge | armed, charming, clumsy
A shopping trolley with one bad wheel | machine, fast, clumsy
A bear who has just been woken | strong, fierce, slow
The queen of a very small country | charming, clever
A phoenix on its final warning | fiery, flying
A yoga teacher who has finally snapped | fast, fierce
A gingerbread bodybuilder | strong, fragile
A goat on a roof | tough, fierce
A detective who suspects everyone | clever, distracted
The thing at the back of the fridge | gross, icy, scary
A cyclops with an eyepatch | huge, strong, clumsy
A hamster who has been training in that wheel | fast, tiny, tough
A plumber who can come next month | armed, wet, slow
An army of odd socks | many, gross, fragile
A stone gargoyle who fears heights | tough, scary, timid
A beekeeper and close friends | many, tough
A disco ball from outer space | electric, flying, charming
A moose who does not care | huge, tough
A getaway driver on a learner’s licence | fast, clumsy
A porcelain doll that was facing the other way | scary, fragile
A PE teacher in the rain | loud, tough, wet
A chameleon having an identity crisis | sneaky, distracted
A minotaur in a china shop | strong, fierce, clumsy
A weather presenter who controls the weather | magic, electric, wet
A walrus in a waistcoat | huge, charming, slow
A teenager asked to empty the dishwasher | fierce, slow
A medieval plague doctor | scary, gross
A toaster that has become self-aware | machine, electric, fiery
An ostrich with a plan | fast, distracted
A nun on a motorbike | fast, tough
The world’s tallest leprechaun | magic, sneaky
A wasp at a picnic | flying, fierce, tiny
A hypnotist who has hypnotised himself | magic, distracted
An iceberg with a reputation | huge, icy, slow
A barbershop quartet of barbarians | many, armed, loud
A skunk on a first date | gross, timid
A museum guard who has seen things | tough, clever
A tyrannosaur trying to make a bed | huge, fierce, distracted
A parrot who knows too much | flying, clever, loud
A bagpiper at dawn | loud, tough
A puddle of surprising depth | wet, sneaky
A supervillain’s accountant | clever, sneaky
A racehorse the morning after the party | fast, fragile
An ancient oak with opinions | huge, tough, slow
A sheep in wolf’s clothing | scary, timid
A stunt double’s stunt double | tough, fast
A colony of ants with a forklift | many, machine, strong
A banshee with a sore throat | scary, flying, fragile
The neighbour with the leaf blower | loud, armed
A polar bear in a heatwave | strong, slow
A court jester on probation | fast, charming
A satnav that has stopped being polite | machine, clever, loud
A frog who claims to be a prince | wet, charming, tiny
A night-shift nurse | tough, clever, armed
A giant’s little brother | huge, timid
A swan with royal protection | fierce, flying, wet
An archaeologist under several curses | clever, scary, clumsy
A piñata that remembers | fierce, fragile
A crocodile in customer service | fierce, wet, charming
An evil twin’s nicer twin | charming, gentle
A firework with a short fuse | fiery, loud, fragile
A mole with a map | sneaky, tiny
A headless horseman without the horse | scary, armed, clumsy
A rugby team carrying a sofa | many, strong, clumsy
A snail with a need for speed | slow, gross, fierce
A sphinx who has forgotten the answer | huge, magic, distracted
A hairdresser who knows everybody’s secrets | armed, clever
A washing machine on its final spin | machine, wet, loud
An elephant who would like to forget | huge, strong, gentle
A samurai stuck in a revolving door | armed, fast, distracted
An imaginary friend | magic, sneaky, fragile
A chihuahua who thinks he is a wolf | fierce, tiny, loud
A hot-air balloonist with a cannon | flying, armed, slow
A bog | gross, wet, slow
A poltergeist who tidies up | magic, sneaky, gentle
A sergeant major turned florist | loud, tough
A hedgehog in a hurry to get home | armed, tiny
A lava lamp with real lava | fiery, fragile
A pub quiz team that takes it seriously | many, clever
A robot butler with a list of grievances | machine, strong, clever
A camel having a bad week | tough, gross
The Grim Reaper’s holiday cover | scary, armed, clumsy
An extremely senior squirrel | fast, clever, tiny
A synchronised swimming team | many, wet, charming
A tornado looking for its keys | huge, fast, distracted
A baby dragon with hiccups | fiery, tiny, flying
A man who once read a book on karate | loud, clumsy
A capybara at peace with everything | gentle, charming, tough
A hydra that cannot agree with itself | huge, many, distracted
An auctioneer on a sugar rush | fast, loud
The person who replies to all | loud, scary
A beaver without planning permission | wet, clever
A suit of armour full of mice | tough, many, clumsy
A figure skater with a score to settle | icy, fast, armed
A wheel of cheese rolling downhill | fast, tough, gross
A mosquito in a dark bedroom | flying, sneaky, tiny
Your future self, here to warn you | clever, slow
A perfectly ordinary potato | tiny, slow

[Attributes]
breathes fire, but only when laughing | fiery
is made entirely of meringue | fragile
rides a furious ostrich | fast, fierce
has brought their mum | many, scary
must narrate every move aloud | loud, distracted
is wielding a frozen salmon | armed, icy
can stop time, but also stops | magic, slow
is wearing roller skates for the first time | fast, clumsy
has the strength of ten accountants | strong
doubles in size when insulted | huge
is on hold with the bank and cannot hang up | distracted
commands an army of pigeons | many, flying
apologises after every blow | gentle
sneezes lightning | electric, loud
is stuck in a deckchair | slow, clumsy
has read the opponent’s diary | clever, sneaky
is invisible from the knees up | sneaky
is carrying a very full bowl of soup | slow, distracted
has a black belt in origami | clever, fast
can summon one confused cow | magic, many
is driving a stolen steamroller | machine, huge, slow
thinks this is a job interview | distracted, charming
has baguettes for arms | armed, fragile
faints at the sound of applause | timid, fragile
is covered in butter | fast, gross
has a cannon that fires hot custard | armed, fiery
is the size of a teaspoon | tiny
is the size of a multi-storey car park | huge, slow
has been training for this since birth | strong, fierce
found out about the fight five minutes ago | distracted
can fly, at walking pace | flying, slow
is wrapped in eleven duvets | tough, slow
has laser eyes and terrible aim | fiery, clumsy
is followed everywhere by a gospel choir | many, loud, charming
cannot turn left | clumsy
has just stepped on a plug | fierce, loud
turns into a sofa when frightened | timid, tough
has a sword that gives unwanted advice | armed, magic, distracted
smells powerfully of old cabbage | gross
has bribed the referee | sneaky, clever
is holding a sleeping baby | gentle, slow
shoots spaghetti from both wrists | armed, gross
gets stronger with every compliment | strong, charming
is being remote-controlled by a toddler | machine, clumsy
has nine lives and is on the ninth | timid
can teleport, but arrives without shoes | magic, fast
is wearing armour made of frying pans | tough, loud
really needs the toilet | fast, distracted
has a trained attack lobster | armed, fierce
controls all nearby cutlery | magic, armed
is allergic to conflict | timid
has an extra arm that supports the opponent | clumsy
freezes anything they lick | icy, gross
is powered by a small, tired hamster | machine, slow
has nothing to lose and a train to catch | fierce, fast
can only move when nobody is looking | sneaky, scary
is trapped inside a giant hamster ball | tough, clumsy
knows the opponent’s middle name and will use it | scary, clever
has a jetpack with four seconds of fuel | flying, fiery
is full of bees | many, scary
must stop for tea every three minutes | slow, distracted
has a moustache with a mind of its own | clever, charming
throws exploding crumpets | armed, fiery
is legally a boat | wet, tough
has fallen in love with the opponent | gentle, distracted
can talk to furniture | magic
is wearing a cape far too long for them | clumsy
has skin like a cast-iron bath | tough
screams like a kettle when angry | loud, fierce
has been cloned six times, each a little worse | many, clumsy
is riding a runaway ride-on mower | machine, fast
can see two seconds into the past | distracted
has a very good lawyer | clever, scary
leaks | wet, fragile
is armed with a strongly worded letter | gentle, clever
brings their own thunderstorm | electric, wet
is made of solid gold and knows it | tough, slow, charming
has not slept since March | fierce, clumsy
has hypnotic eyebrows | magic, charming
can only attack in rhyme | clever, slow
has a catapult full of hedgehogs | armed, many
melts at room temperature | icy, fragile
is standing on the shoulders of a bear | strong, huge
believes themselves to be invisible | distracted, clumsy
has a tail like a wrecking ball | strong, armed
is filming it all for their followers | distracted
can turn anything into soup | magic, wet
is wearing oven gloves that will not come off | clumsy, gentle
has the reflexes of a startled cat | fast
is haunted by a helpful ghost | magic, scary
runs on batteries, not included | machine, slow
has a shield made from a stale naan | tough
spits watermelon seeds at the speed of sound | armed, fast
cries whenever anyone else does | gentle, wet
has a plan with forty-seven steps | clever, slow
is on fire and has not noticed | fiery, distracted
can unhinge their jaw | scary, gross
has been promised a biscuit for winning | fierce
is tied to three hundred balloons | flying, clumsy
has magnetic knees | electric, clumsy
never blinks | scary
is two weeks from retirement | timid, slow
has a fire hose full of gravy | armed, wet, gross
knows one spell, and it makes toast | magic, fiery
has the high ground and a flask of tea | clever
is inflatable | fragile
bounces back from anything, literally | tough, fast
is accompanied by a mariachi band | many, loud
has hands the size of dustbin lids | strong, tough
forgets everything every ten seconds | distracted
has tunnelled in from below | sneaky, strong
is wearing a suit of live crabs | tough, armed
can shrink, but not grow back | magic, tiny
has an ice rink wherever they step | icy, fast
is secretly three smaller copies | many, tiny, sneaky
does all their own sound effects | loud
has a boomerang that holds a grudge | armed, fierce
is terrified of their own shadow | timid
has a shadow that fights too | many, magic
is halfway through a haircut | distracted
can bench-press a bungalow | strong, tough
moves only in slow motion | slow
has a voice that shatters glass | loud, strong
is made of glass | fragile
has a pocket full of angry wasps | armed, many
is wearing flippers | wet, clumsy
has eaten the instruction manual | clever, gross
gives static shocks that could stop a bus | electric, strong
is impossible to stay cross with | charming
has a tank, but cannot park it | machine, armed, tough
must obey anyone who says please | gentle, timid
has the wings of a chicken | flying, clumsy
is fighting from inside a postbox | tough, slow
knows every pressure point, on a horse | clever
has a flamethrower meant for crème brûlée | fiery, armed
is being chased by something much worse | fast, timid
can swap places with any duck | magic, sneaky
has hiccups that cause earthquakes | strong, loud
is carrying all the shopping in one trip | strong, slow
has an evil laugh that takes a full minute | scary, slow
grows a new head when confused | many, scary
is wearing a wet woolly jumper | wet, slow
has a lasso made of liquorice | armed, fragile
can smell fear, and cheese | scary, fierce
has been shrunk in the wash | tiny, wet
is piloting a giant robot grandmother | machine, huge, strong
takes everything literally | distracted
has a venomous handshake | sneaky, gross
is protected by an ancient prophecy, probably | magic, tough
has to win or move back in with their parents | fierce, tough
is glued to a piano | slow, loud
throws a devastating tantrum | fierce, loud
can become a fine mist | magic, sneaky, wet
has brought a spoon | armed
is surrounded by tiny bodyguards | many, tough
has legs that are on backwards | clumsy
fires snowballs with stones in | icy, armed
is extremely ticklish | fragile
has a theme tune that lowers morale | loud, scary
can run up walls but not down them | fast, clumsy
is disguised as the opponent’s best friend | sneaky, charming
has a beard full of useful tools | armed, clever
weighs as much as a cathedral | huge, tough, slow
weighs as much as a crisp | fragile, flying
has just been told to calm down | fierce, fiery
is stuck halfway into a jumper | clumsy, distracted
can command the tides, with a week’s notice | wet, magic, slow
has a chainsaw made of chocolate | armed, fragile
is plugged into the mains by a short lead | electric, strong, slow
has watched every martial arts film twice | fast, loud
lays an egg when startled | timid, gross
has a swarm of drones, all delivering parcels | machine, many, flying
is coated in non-stick | tough, fast
will not fight without a signed permission slip | timid, slow
has antlers wider than the door | armed, clumsy
can read minds, but only the boring bits | magic, clever
is riding a tidal wave on an ironing board | wet, fast, huge
has diplomatic immunity and a cricket bat | armed, tough
keeps stopping to stroke dogs | gentle, distracted
has breath that strips paint | gross, fiery
is a hologram | electric, sneaky, fragile
has an unbreakable umbrella | tough, armed
turns into a pumpkin in five minutes | fast, fragile
is being coached by a wise old turnip | clever
has springs for legs | fast, machine
is wearing noise-cancelling headphones | distracted, tough
can throw their voice, and their teeth | sneaky, gross
has a bag with everything in it, somewhere | armed, slow
is radioactive, in a cheerful way | electric, charming
has already written the victory speech | charming, distracted
fights best when asleep | strong, slow
has a whip made of fairy lights | armed, electric
is balancing on a unicycle | clumsy, fast
can summon a bus, eventually | magic, huge, slow
has teeth like a bear trap | fierce, armed
is dressed as a banana | charming, clumsy
sheds glitter that never comes off | gross, scary
has an identical twin hiding nearby | many, sneaky
is held together with sticky tape | fragile
has the confidence of a man with a barbecue | fiery, loud
gets smaller with every step | tiny
has been raised by wolves | fierce, fast
has been raised by guinea pigs | timid, gentle
owns the building | clever, scary
has a hammer that only hits thumbs | armed, clumsy
can breathe underwater, and nowhere else | wet, fragile
is wearing seven-league slippers | magic, fast
has a cold, and is being dramatic about it | gross, fragile
exhales a blizzard | icy, strong
is sitting in a shopping trolley on a steep hill | fast, clumsy
has a force field that smells of eggs | tough, gross
never skips leg day | strong, fast
has to ask a committee before each move | slow, many
can turn their fists into anvils | strong, magic
is covered in suction cups | sneaky, gross
has a crossbow that fires knitting needles | armed, fast
is only here for the buffet | distracted
has puppy-dog eyes | charming
explodes if anyone says “moist” | fiery, fragile
is standing in a bucket | slow, clumsy
has a pet volcano | fiery, huge
can rewind the last three seconds | magic, clever
is wearing a mascot costume in August | slow, gross
has a hundred tiny hands | many, scary
thinks they have already won | distracted, loud
has an accordion and is not afraid to use it | loud, scary
is made of rubber | tough
can dig faster than a rumour spreads | fast, sneaky
has a trident from a gift shop | armed, wet
is going through a poetry phase | gentle, distracted
has swallowed a foghorn | loud
is backed by the whole village | many, fierce
can climb anything except stairs | fast, clumsy
has a stare that curdles milk | scary, magic
is attached to a bungee cord | fast, flying
has brought a slide presentation | clever, slow
sweats hot sauce | fiery, gross
is a thousand years old and feels it | clever, slow, fragile
was born this morning | tiny, clumsy
has a cloud to ride on | flying, wet
throws furniture, fully assembled | strong, armed
is afraid of the colour of the floor | timid
has set traps everywhere and forgotten where | sneaky, clumsy
can make anyone yawn | magic, sneaky
has elbows sharpened by years of sales shopping | fierce, armed
is frozen from the waist down | icy, slow
has a helicopter hat that really works | flying, machine
insists on taking turns | gentle, slow
has an arm that is a live python | strong, scary
is lit from below at all times | scary
can copy any move, badly | clever, clumsy
has a pogo stick and no fear | fast, fierce
is smuggling a badger | fierce, sneaky
attracts lightning | electric, fragile
has a heart of gold and fists of concrete | strong, gentle
must dance whenever music plays | distracted, charming
has a water pistol filled with lemon juice | armed, wet
is twelve metres tall, mostly neck | huge, fragile
has a note from home excusing them | sneaky, timid
can split into a dozen angry meatballs | many, fierce, tiny
is wearing chain mail knitted by an aunt | tough, charming
has never lost at anything, or tried anything | timid, charming
has a tongue like a chameleon’s | fast, gross
comes with a two-year warranty | machine, tough
has a snow machine and a sense of occasion | icy, machine
is sponsored by an energy drink | fast, loud
can only see things that are moving away | clumsy, distracted
has a ring of power, stuck on one toe | magic, strong
is carrying a ladder and keeps turning round | armed, clumsy
heals by eating cake | tough, magic
has a submarine, on land | machine, tough, slow
is wearing a hat full of scorpions | scary, armed
says “behind you!” very convincingly | sneaky, clever
has the grip of a baby holding hair | strong, fierce
is made of damp cardboard | wet, fragile
can call in one favour from the moon | magic, huge
has a bow and one very special arrow | armed, clever
is trying not to wake anybody | sneaky, gentle
leaves a trail of banana skins | sneaky, clever
has a jaw that can crack coconuts | strong, tough
is buffering | machine, slow
has borrowed the powers of a minor river god | magic, wet
is rolling in a barrel | fast, tough, clumsy
has eyes in the back of their head, and none in front | scary, clumsy
hurls insults that leave real bruises | loud, fierce, magic
is wearing stilts | huge, clumsy
has a doomsday button and no self-control | armed, scary
can hide behind anything, even a lamp post | sneaky
has a lucky sock, unwashed for nine years | gross, magic
is towing a caravan | slow, tough
gives hugs that bend girders | strong, charming
has an ejector seat and a nervous finger | flying, timid
has a fridge for a torso | icy, machine, tough
is fuelled by pure spite | fierce, tough
turns everything they touch into cheese | magic, gross
has a swordfish, and the swordfish has a sword | armed, wet, fierce
is in the middle of a software update | machine, distracted
can outrun their own screams | fast, timid
has a net, a trident and a packed lunch | armed, clever
is conducting an orchestra of geese | many, loud, fierce
has just had their nails done | gentle, distracted
has a dragon on speed dial | fiery, flying, many
arrives by meteor | fiery, fast, strong
is shielded by a wall of unread books | tough, clever
can bend spoons, and only spoons | magic
has a voice like warm honey | charming
is tangled in headphone wires | clumsy, slow
has sharks for shoes | fierce, wet, clumsy
knows where the opponent parked | scary, sneaky
has a defibrillator and poor boundaries | electric, armed
is not angry, just disappointed | scary, gentle
');
INSERT INTO "packs" VALUES('5ea6b687a32cf50264461cb8632d9edd',1.79817656357157301897e+09,'Fruit
Apple | red, crisp
Pear | green
Plum | purple
Lime | sour
');
CREATE TABLE people (
	id TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tg:5000000003','{"id":"tg:5000000003","name":"Ann","client_language":"en","played":["colourbet"],"chats":[-1005000000005]}');
INSERT INTO "people" VALUES('tg:5000000004','{"id":"tg:5000000004","name":"Ben","client_language":"en","played":["colourbet"]}');
INSERT INTO "people" VALUES('tg:5000000033','{"id":"tg:5000000033","name":"Ann","client_language":"en","played":["coup"]}');
INSERT INTO "people" VALUES('tg:5000000034','{"id":"tg:5000000034","name":"Ben","client_language":"en","played":["coup"]}');
INSERT INTO "people" VALUES('tg:5000000062','{"id":"tg:5000000062","name":"Ann","client_language":"en","played":["loveletter"],"chats":[-1005000000064]}');
INSERT INTO "people" VALUES('tg:5000000063','{"id":"tg:5000000063","name":"Ben","client_language":"en","played":["loveletter"]}');
INSERT INTO "people" VALUES('tg:5000000076','{"id":"tg:5000000076","name":"Ann","client_language":"en","played":["sixtakes"],"chats":[-1005000000078]}');
INSERT INTO "people" VALUES('tg:5000000077','{"id":"tg:5000000077","name":"Ben","client_language":"en","played":["sixtakes"]}');
INSERT INTO "people" VALUES('tg:5000000122','{"id":"tg:5000000122","name":"Ann","client_language":"en","played":["fox"],"chats":[-1005000000124]}');
INSERT INTO "people" VALUES('tg:5000000123','{"id":"tg:5000000123","name":"Ben","client_language":"en","played":["fox"]}');
INSERT INTO "people" VALUES('tg:5000000348','{"id":"tg:5000000348","name":"Ann","client_language":"en","played":["chameleon"],"chats":[-1005000000350]}');
INSERT INTO "people" VALUES('tg:5000000349','{"id":"tg:5000000349","name":"Ben","client_language":"en","played":["chameleon"]}');
INSERT INTO "people" VALUES('tg:5000000354','{"id":"tg:5000000354","name":"Ann","client_language":"en","played":["zombie"],"chats":[-1005000000356]}');
INSERT INTO "people" VALUES('tg:5000000355','{"id":"tg:5000000355","name":"Ben","client_language":"en","played":["zombie"]}');
INSERT INTO "people" VALUES('tg:5000000377','{"id":"tg:5000000377","name":"Ann","client_language":"en","played":["snitch"]}');
INSERT INTO "people" VALUES('tg:5000000378','{"id":"tg:5000000378","name":"Ben","client_language":"en","played":["snitch"]}');
INSERT INTO "people" VALUES('tg:5000000420','{"id":"tg:5000000420","name":"Ann","client_language":"en","played":["superfight"],"chats":[-1005000000422]}');
INSERT INTO "people" VALUES('tg:5000000421','{"id":"tg:5000000421","name":"Ben","client_language":"en","played":["superfight"]}');
INSERT INTO "people" VALUES('tg:5000000432','{"id":"tg:5000000432","name":"Ann","client_language":"en","chats":[-1005000000433]}');
CREATE TABLE ratings (
	chat BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (chat, game, person)
);
INSERT INTO "ratings" VALUES(-1005000000005,'colourbet','tg:5000000003','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000005,'colourbet','tg:5000000004','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000005,'','tg:5000000003','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000005,'','tg:5000000004','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000035,'coup','tg:5000000033','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000035,'coup','tg:5000000034','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000035,'','tg:5000000033','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000035,'','tg:5000000034','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000064,'loveletter','tg:5000000062','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000064,'loveletter','tg:5000000063','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000064,'','tg:5000000062','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000064,'','tg:5000000063','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000078,'sixtakes','tg:5000000076','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000078,'sixtakes','tg:5000000077','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000078,'','tg:5000000076','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000078,'','tg:5000000077','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000124,'fox','tg:5000000122','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000124,'fox','tg:5000000123','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000124,'','tg:5000000122','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000124,'','tg:5000000123','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000350,'chameleon','tg:5000000348','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000350,'chameleon','tg:5000000349','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000350,'','tg:5000000348','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000350,'','tg:5000000349','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000356,'zombie','tg:5000000354','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000356,'zombie','tg:5000000355','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000356,'','tg:5000000354','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000356,'','tg:5000000355','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000379,'snitch','tg:5000000377','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000379,'snitch','tg:5000000378','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000379,'','tg:5000000377','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000379,'','tg:5000000378','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000422,'superfight','tg:5000000420','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000422,'superfight','tg:5000000421','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000422,'','tg:5000000420','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000422,'','tg:5000000421','Ben',25.0,8.06590141354368,1);
CREATE TABLE results (
	person TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	game TEXT NOT NULL, 
	opponents TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	seats INTEGER NOT NULL, 
	caught INTEGER NOT NULL, 
	called INTEGER NOT NULL, 
	PRIMARY KEY (person, table_id)
);
INSERT INTO "results" VALUES('tg:5000000003','v543k4AwcQxpgWjO',1.79817651801190590853e+09,'colourbet','people',2,3,3,0);
INSERT INTO "results" VALUES('tg:5000000004','v543k4AwcQxpgWjO',1.79817651801190590853e+09,'colourbet','people',3,3,3,0);
INSERT INTO "results" VALUES('tg:5000000033','0hy7OF4HN9JWW00i',1.79817652142736411095e+09,'coup','people',2,3,0,1);
INSERT INTO "results" VALUES('tg:5000000034','0hy7OF4HN9JWW00i',1.79817652142736411095e+09,'coup','people',3,3,1,0);
INSERT INTO "results" VALUES('tg:5000000062','hE52J3VtkfqMKt5Q',1.7981765239372491836e+09,'loveletter','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000063','hE52J3VtkfqMKt5Q',1.7981765239372491836e+09,'loveletter','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000076','-1ndFSVvBUZfjhAi',1.79817652986228942871e+09,'sixtakes','people',3,3,0,0);
INSERT INTO "results" VALUES('tg:5000000077','-1ndFSVvBUZfjhAi',1.79817652986228942871e+09,'sixtakes','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000122','J2dPD_XjqiAwoHiV',1.79817654836613869664e+09,'fox','people',1,2,0,0);
INSERT INTO "results" VALUES('tg:5000000123','J2dPD_XjqiAwoHiV',1.79817654836613869664e+09,'fox','people',2,2,0,0);
INSERT INTO "results" VALUES('tg:5000000348','BoaXpBMOE54yST5h',1.79817655273013710971e+09,'chameleon','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000349','BoaXpBMOE54yST5h',1.79817655273013710971e+09,'chameleon','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000354','SkEFmPNpzwcD_C-1',1.79817655580598783487e+09,'zombie','people',3,3,0,0);
INSERT INTO "results" VALUES('tg:5000000355','SkEFmPNpzwcD_C-1',1.79817655580598783487e+09,'zombie','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000377','xx5AzJ3FN-wm0Jb9',1.79817656112622237208e+09,'snitch','people',3,3,1,0);
INSERT INTO "results" VALUES('tg:5000000378','xx5AzJ3FN-wm0Jb9',1.79817656112622237208e+09,'snitch','people',1,3,1,0);
INSERT INTO "results" VALUES('tg:5000000420','GYeD9YPBRfm-OWnm',1.79817656299039888381e+09,'superfight','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000421','GYeD9YPBRfm-OWnm',1.79817656299039888381e+09,'superfight','people',2,3,0,0);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seats" VALUES('v543k4AwcQxpgWjO','tg:5000000003');
INSERT INTO "seats" VALUES('v543k4AwcQxpgWjO','tg:5000000004');
INSERT INTO "seats" VALUES('eciFRHlkVTwL7WME','tg:5000000003');
INSERT INTO "seats" VALUES('eciFRHlkVTwL7WME','tg:5000000004');
INSERT INTO "seats" VALUES('0hy7OF4HN9JWW00i','tg:5000000033');
INSERT INTO "seats" VALUES('0hy7OF4HN9JWW00i','tg:5000000034');
INSERT INTO "seats" VALUES('HFZeA89_-JP1Dz77','tg:5000000033');
INSERT INTO "seats" VALUES('HFZeA89_-JP1Dz77','tg:5000000034');
INSERT INTO "seats" VALUES('hE52J3VtkfqMKt5Q','tg:5000000062');
INSERT INTO "seats" VALUES('hE52J3VtkfqMKt5Q','tg:5000000063');
INSERT INTO "seats" VALUES('6zGD0ddAZc2m49kc','tg:5000000062');
INSERT INTO "seats" VALUES('6zGD0ddAZc2m49kc','tg:5000000063');
INSERT INTO "seats" VALUES('-1ndFSVvBUZfjhAi','tg:5000000076');
INSERT INTO "seats" VALUES('-1ndFSVvBUZfjhAi','tg:5000000077');
INSERT INTO "seats" VALUES('uJHmQIRSt7Yhv68R','tg:5000000076');
INSERT INTO "seats" VALUES('uJHmQIRSt7Yhv68R','tg:5000000077');
INSERT INTO "seats" VALUES('J2dPD_XjqiAwoHiV','tg:5000000122');
INSERT INTO "seats" VALUES('J2dPD_XjqiAwoHiV','tg:5000000123');
INSERT INTO "seats" VALUES('8zSaXuzUt9i3uJqy','tg:5000000122');
INSERT INTO "seats" VALUES('8zSaXuzUt9i3uJqy','tg:5000000123');
INSERT INTO "seats" VALUES('BoaXpBMOE54yST5h','tg:5000000348');
INSERT INTO "seats" VALUES('BoaXpBMOE54yST5h','tg:5000000349');
INSERT INTO "seats" VALUES('J1Vd0el7wzaRwRCP','tg:5000000348');
INSERT INTO "seats" VALUES('J1Vd0el7wzaRwRCP','tg:5000000349');
INSERT INTO "seats" VALUES('SkEFmPNpzwcD_C-1','tg:5000000354');
INSERT INTO "seats" VALUES('SkEFmPNpzwcD_C-1','tg:5000000355');
INSERT INTO "seats" VALUES('0vHCh7105z0uFvIp','tg:5000000354');
INSERT INTO "seats" VALUES('0vHCh7105z0uFvIp','tg:5000000355');
INSERT INTO "seats" VALUES('xx5AzJ3FN-wm0Jb9','tg:5000000377');
INSERT INTO "seats" VALUES('xx5AzJ3FN-wm0Jb9','tg:5000000378');
INSERT INTO "seats" VALUES('-VdRswKOoHHHdwRX','tg:5000000377');
INSERT INTO "seats" VALUES('-VdRswKOoHHHdwRX','tg:5000000378');
INSERT INTO "seats" VALUES('GYeD9YPBRfm-OWnm','tg:5000000420');
INSERT INTO "seats" VALUES('GYeD9YPBRfm-OWnm','tg:5000000421');
INSERT INTO "seats" VALUES('JObLndM0WknXZIf9','tg:5000000420');
INSERT INTO "seats" VALUES('JObLndM0WknXZIf9','tg:5000000421');
INSERT INTO "seats" VALUES('48dQ8OLDplsiaTCL','tg:5000000432');
INSERT INTO "seats" VALUES('QomgpBEACUo2r-lN','tg:5000000432');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	chat BIGINT, 
	topic BIGINT NOT NULL, 
	phase TEXT NOT NULL, 
	wake_at DOUBLE, 
	active_at DOUBLE NOT NULL, 
	pack TEXT, 
	snapshot TEXT NOT NULL, 
	state TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('v543k4AwcQxpgWjO','colourbet',-1005000000005,0,'finished',NULL,1.79817651801190590853e+09,NULL,'{"format":1,"table":{"id":"v543k4AwcQxpgWjO","game_key":"colourbet","host":"tg:5000000003","active_at":1798176518.011906,"chat":-1005000000005,"topic":null,"solo":false,"language":"en","revision":43,"phase":"finished","players":[{"person":"tg:5000000003","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["raise","open"]},{"person":"tg:5000000004","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["raise","open"]},{"person":null,"name":"🤖 Bram","mind":{"level":"hard","style":"bluffer","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"slots":"3"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":20,"words":["text","💬 {who}: {line}",{"who":["who",2],"line":["text","I have a plan. I just haven’t met it yet.",{},null,null]},null,null]}],"remarks":[],"recap":[["text","Boldest bluff: {bidder} bid {bid} with only {count} on the table.",{"bidder":["who",1],"bid":["join",[6,"🟪",["text","purple",{},null,null]]," "],"count":1},null,null],["text","Sharpest call: {who} doubted {bid}, and it was one short.",{"who":["who",2],"bid":["join",[4,"🍀",["text","green",{},null,null]]," "]},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"4b2b529f3d9a8898e0cc54dbc5b1bebb67980fa9a934065a52bab97b094a3117","step":22,"prompt_number":23}}','{"options":{"timer":30,"slots":3,"counter":true},"hands":[[],[],["blue","blue","purple"]],"turn":2,"bids":[],"last_doubt":{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"yellow","kind":"bid"},"hands":[["purple"],[],["yellow","yellow","blue"]],"kind":"doubted"},"out":[1,0]}');
INSERT INTO "tables" VALUES('eciFRHlkVTwL7WME','colourbet',-1005000000005,0,'playing',1.79817657859527969353e+09,1.79817654852832698817e+09,NULL,'{"format":1,"table":{"id":"eciFRHlkVTwL7WME","game_key":"colourbet","host":"tg:5000000003","active_at":1798176548.528327,"chat":-1005000000005,"topic":null,"solo":false,"language":"en","revision":10,"phase":"playing","players":[{"person":"tg:5000000003","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":1,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000004","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Otto","mind":{"level":"hard","style":"bluffer","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"slots":"3"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":30,"starts_at":1798176548.5952797,"running":true,"nudged":true},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":2,"words":["text","⏰ Time ran out for {names}.",{"names":["join",[["join",[["who",0]],", "]]," "]},null,null]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"1f59928cbde98f0fcd81e5b6ccb69218aa53e537d401b6fd8241da01a60a4439","step":2,"prompt_number":3}}','{"options":{"timer":30,"slots":3,"counter":true},"hands":[["blue","purple"],["red","red","yellow"],["purple","purple","rainbow"]],"turn":0,"bids":[],"last_doubt":{"doubter":0,"bidder":2,"bid":{"number":3,"colour":"yellow","kind":"bid"},"hands":[["yellow","green","rainbow"],["green","blue","rainbow"],["red","yellow","purple"]],"kind":"doubted"},"out":[]}');
INSERT INTO "tables" VALUES('0hy7OF4HN9JWW00i','coup',-1005000000035,0,'finished',NULL,1.79817652142736411095e+09,NULL,'{"format":1,"table":{"id":"0hy7OF4HN9JWW00i","game_key":"coup","host":"tg:5000000033","active_at":1798176521.427364,"chat":-1005000000035,"topic":null,"solo":false,"language":"en","revision":31,"phase":"finished","players":[{"person":"tg:5000000033","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["doubt","lose","act","keep","block"]},{"person":"tg:5000000034","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["doubt","lose","act"]},{"person":null,"name":"🤖 Luna","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":4,"words":["text","❗ {who} challenged and was wrong: {rival} showed {cards} and drew a new card.",{"n":1,"who":["who",0],"rival":["who",2],"cards":["join",[["join",["🎩",["text","Duke",{},null,null]]," "]],", "]},"❗ {who} challenged and was wrong: {rival} showed {cards} and drew new cards.",null]},{"prompt_number":5,"words":["text","💀 {who} lost {card}.",{"who":["who",0],"card":["join",["🗡",["text","Assassin",{},null,null]]," "]},null,null]},{"prompt_number":5,"words":["text","🎩 {who} took 3 coins in tax, as Duke.",{"who":["who",2]},null,null]},{"prompt_number":7,"words":["text","❗ {who} challenged and was wrong: {rival} showed {cards} and drew a new card.",{"n":1,"who":["who",1],"rival":["who",0],"cards":["join",[["join",["📜",["text","Ambassador",{},null,null]]," "]],", "]},"❗ {who} challenged and was wrong: {rival} showed {cards} and drew new cards.",null]},{"prompt_number":8,"words":["text","💀 {who} lost {card}.",{"who":["who",1],"card":["join",["⚓",["text","Captain",{},null,null]]," "]},null,null]},{"prompt_number":9,"words":["text","📜 {who} exchanged with the deck, as Ambassador.",{"who":["who",0]},null,null]},{"prompt_number":11,"words":["text","❗ {who} challenged {rival}’s claim of {card}, and won.",{"who":["who",0],"rival":["who",1],"card":["join",["🎩",["text","Duke",{},null,null]]," "]},null,null]},{"prompt_number":11,"words":["text","💀 {who} lost {card} and is out.",{"who":["who",1],"card":["join",["⚓",["text","Captain",{},null,null]]," "]},null,null]},{"prompt_number":13,"words":["text","🤝 {who} took 2 coins of foreign aid.",{"who":["who",2]},null,null]},{"prompt_number":16,"words":["text","📜 {who} exchanged with the deck, as Ambassador.",{"who":["who",0]},null,null]},{"prompt_number":17,"words":["text","💥 {who} paid 7 coins for a coup against {target}.",{"who":["who",2],"target":["who",0]},null,null]},{"prompt_number":17,"words":["text","💀 {who} lost {card} and is out.",{"who":["who",0],"card":["join",["📜",["text","Ambassador",{},null,null]]," "]},null,null]}],"remarks":[],"recap":[["text","Sharpest call: {who} challenged {rival}’s claim of {card}, and won.",{"who":["who",0],"rival":["who",1],"card":["join",["🎩",["text","Duke",{},null,null]]," "]},null,null],["text","Deadliest: {who} took {n} card.",{"n":1,"who":["who",2]},"Deadliest: {who} took {n} cards.",null],["text","Telling the truth: {who} proved {n} challenger wrong.",{"n":1,"who":["who",2]},"Telling the truth: {who} proved {n} challengers wrong.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"79cb7e5cf7a6a462b0abeeb707ea7ef781a51e2ee86b158016705dba4fa03971","step":16,"prompt_number":17}}','{"options":{"timer":60,"inquisitor":false,"reformation":false,"window":30,"duel_coin":false},"coins":[0,0,0],"lost":[["assassin","ambassador"],["captain","captain"],[]],"sides":[],"treasury":0,"turn":2,"act":null,"stack":[],"hands":[[],[],["contessa","ambassador"]],"deck":["duke","duke","duke","assassin","assassin","captain","contessa","contessa","ambassador"],"drawn":[],"peeks":[],"out":[1,0]}');
INSERT INTO "tables" VALUES('HFZeA89_-JP1Dz77','coup',-1005000000035,0,'playing',1.79817658217111253733e+09,1.7981765520021905899e+09,NULL,'{"format":1,"table":{"id":"HFZeA89_-JP1Dz77","game_key":"coup","host":"tg:5000000033","active_at":1798176552.0021906,"chat":-1005000000035,"topic":null,"solo":false,"language":"en","revision":11,"phase":"playing","players":[{"person":"tg:5000000033","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000034","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Tansy","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176552.1711125,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":2,"words":["text","⏰ Time ran out for {names}.",{"names":["join",[["join",[["who",0]],", "]]," "]},null,null]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"88635370939584a56a39f56eaef3c3f97ff5d36d7c10de66051589c1499d0bcd","step":3,"prompt_number":3}}','{"options":{"timer":60,"inquisitor":false,"reformation":false,"window":30,"duel_coin":false},"coins":[2,2,2],"lost":[[],[],[]],"sides":[],"treasury":0,"turn":1,"act":{"action":"exchange","target":null,"kind":"act"},"stack":[{"seat":1,"purpose":"keep","kind":"pick"}],"hands":[["assassin","ambassador"],["duke","assassin"],["captain","ambassador"]],"deck":["duke","duke","captain","captain","contessa","contessa","ambassador"],"drawn":["assassin","contessa"],"peeks":[],"out":[]}');
INSERT INTO "tables" VALUES('hE52J3VtkfqMKt5Q','loveletter',-1005000000064,0,'finished',NULL,1.7981765239372491836e+09,NULL,'{"format":1,"table":{"id":"hE52J3VtkfqMKt5Q","game_key":"loveletter","host":"tg:5000000062","active_at":1798176523.9372492,"chat":-1005000000064,"topic":null,"solo":false,"language":"en","revision":18,"phase":"finished","players":[{"person":"tg:5000000062","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":[]},{"person":"tg:5000000063","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["play"]},{"person":null,"name":"🤖 Pip","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"tokens":"1"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":2,"words":["join",[["join",["🛡",["text","Handmaid",{},null,"card"]]," "],["text","{who} is safe until their next turn.",{"who":["who",1]},null,null]],": "]},{"prompt_number":3,"words":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],["text","{who} guessed {card}. Right! {target} is out.",{"who":["who",2],"target":["who",0],"card":["join",[["join",["🤴",["text","Prince",{},null,"card"]]," "],"(5)"]," "]},null,null]],": "]},{"prompt_number":4,"words":["join",[["join",["🛡",["text","Handmaid",{},null,"card"]]," "],["text","{who} is safe until their next turn.",{"who":["who",1]},null,null]],": "]},{"prompt_number":5,"words":["join",[["join",["🔎",["text","Spy",{},null,"card"]]," "],["text","{who} had nobody to target, so nothing happened.",{"who":["who",2]},null,null]],": "]},{"prompt_number":6,"words":["join",[["join",["🔎",["text","Spy",{},null,"card"]]," "],["text","{who} looked at {target}’s card.",{"who":["who",1],"target":["who",2]},null,null]],": "]},{"prompt_number":7,"words":["join",[["join",["🌹",["text","Comtesse",{},null,"card"]]," "],["text","{who} played her, with no effect.",{"who":["who",2]},null,null]],": "]},{"prompt_number":8,"words":["join",[["join",["🤴",["text","Prince",{},null,"card"]]," "],["text","{who} discarded their own {card} and drew again.",{"who":["who",1],"card":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],"(1)"]," "]},null,null]],": "]},{"prompt_number":9,"words":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],["text","{who} guessed {card}. Right! {target} is out.",{"who":["who",2],"target":["who",1],"card":["join",[["join",["⚔️",["text","Baron",{},null,"card"]]," "],"(3)"]," "]},null,null]],": "]}],"remarks":[],"recap":[["text","Mind reader: {who} guessed right with {n} Guard.",{"n":2,"who":["who",2]},"Mind reader: {who} guessed right with {n} Guards.",null],["text","Humblest win: {who} took a round with {card}.",{"who":["who",2],"card":["join",[["join",["👑",["text","King",{},null,"card"]]," "],"(6)"]," "]},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"a98d120570235b01b57b998239ff8bc7c0ffd2616d869c31b409f45f7f54cbd8","step":8,"prompt_number":9}}','{"options":{"timer":60,"tokens":1},"tokens":[0,0,1],"turn":2,"hands":[[],[],[6]],"discards":[[5],[4,4,2,5,1,3],[1,2,7,1]],"pile":[3,8,1],"aside":1,"exposed":[],"protected":[],"glimpses":[{"viewer":1,"through":2,"holder":2,"card":7,"current":false,"kind":"glimpse"}],"showdown":{"number":1,"survivors":[{"seat":2,"card":6,"discarded":11}],"aside":1,"kind":"showdown"}}');
INSERT INTO "tables" VALUES('6zGD0ddAZc2m49kc','loveletter',-1005000000064,0,'playing',1.79817658472701168061e+09,1.79817652469421672824e+09,NULL,'{"format":1,"table":{"id":"6zGD0ddAZc2m49kc","game_key":"loveletter","host":"tg:5000000062","active_at":1798176524.6942167,"chat":-1005000000064,"topic":null,"solo":false,"language":"en","revision":10,"phase":"playing","players":[{"person":"tg:5000000062","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000063","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Clem","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"tokens":"1"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176524.7270117,"running":true,"nudged":true},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":2,"words":["join",[["join",["👑",["text","King",{},null,"card"]]," "],["text","{who} swapped cards with {target}.",{"who":["who",0],"target":["who",1]},null,null]],": "]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"984ce40f508c275d2066eef941c532d1486f2f247d3aea2ea5ff3a062203b1a4","step":1,"prompt_number":2}}','{"options":{"timer":60,"tokens":1},"tokens":[0,0,0],"turn":1,"hands":[[7],[1,3],[2]],"discards":[[6],[],[]],"pile":[1,5,1,4,1,5,3,8,1,2],"aside":4,"exposed":[],"protected":[],"glimpses":[{"viewer":0,"through":6,"holder":1,"card":1,"current":true,"kind":"glimpse"},{"viewer":1,"through":6,"holder":0,"card":7,"current":true,"kind":"glimpse"}],"showdown":null}');
INSERT INTO "tables" VALUES('-1ndFSVvBUZfjhAi','sixtakes',-1005000000078,0,'finished',NULL,1.79817652986228942871e+09,NULL,'{"format":1,"table":{"id":"-1ndFSVvBUZfjhAi","game_key":"sixtakes","host":"tg:5000000076","active_at":1798176529.8622894,"chat":-1005000000078,"topic":null,"solo":false,"language":"en","revision":57,"phase":"finished","players":[{"person":"tg:5000000076","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["pick","take"]},{"person":"tg:5000000077","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["pick","take"]},{"person":null,"name":"🤖 Otto","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"10"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":17,"words":["text","The last round is over: {taken}.",{"taken":["join",[["join",[["who",0],"+31🐮"]," "],["join",[["who",1],"+13🐮"]," "],["join",[["who",2],"+0🐮"]," "]],", "]},null,null]}],"remarks":[],"recap":[["text","Biggest stampede: {who} played {card} and took {heads}.",{"who":["who",0],"card":93,"heads":"15🐮"},null,null],["text","Cleanest round: {who} took {n} bullhead in round {round}.",{"n":0,"who":["who",2],"round":1},"Cleanest round: {who} took {n} bullheads in round {round}.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"6a6e934f0faf36d0b03f2a3e0d1fc3a15c1f185f46e32bf49577654cb959ac4d","step":36,"prompt_number":17}}','{"options":{"timer":60,"target":10,"pro":false},"round":1,"hands":[[],[],[]],"rows":[[26],[93],[29,31,57],[30,37,40,72]],"picks":[null,null,null],"totals":[31,13,0],"earlier":[0,0,0],"revealed":[],"last_turn":[{"seat":0,"card":26,"row":0,"taken":[11,32,46,74,96],"too_low":true,"kind":"fell"},{"seat":1,"card":31,"row":2,"taken":[],"too_low":false,"kind":"fell"},{"seat":2,"card":57,"row":2,"taken":[],"too_low":false,"kind":"fell"}]}');
INSERT INTO "tables" VALUES('uJHmQIRSt7Yhv68R','sixtakes',-1005000000078,0,'playing',1.79817659014680862423e+09,1.79817653013133358958e+09,NULL,'{"format":1,"table":{"id":"uJHmQIRSt7Yhv68R","game_key":"sixtakes","host":"tg:5000000076","active_at":1798176530.1313336,"chat":-1005000000078,"topic":null,"solo":false,"language":"en","revision":7,"phase":"playing","players":[{"person":"tg:5000000076","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000077","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Bix","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"10"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176530.1468086,"running":true,"nudged":true},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"35485572a1f344d5be290366f49f009eca5e53ee54d3b7593575f45f8cd14223","step":1,"prompt_number":1}}','{"options":{"timer":60,"target":10,"pro":false},"round":1,"hands":[[6,22,27,35,42,44,68,86,98,104],[8,17,24,38,41,56,59,85,94,96],[9,12,14,36,45,61,70,73,76,101]],"rows":[[2],[26],[64],[97]],"picks":[null,null,101],"totals":[0,0,0],"earlier":[0,0,0],"revealed":[],"last_turn":[]}');
INSERT INTO "tables" VALUES('J2dPD_XjqiAwoHiV','fox',-1005000000124,0,'finished',NULL,1.79817654836613869664e+09,NULL,'{"format":1,"table":{"id":"J2dPD_XjqiAwoHiV","game_key":"fox","host":"tg:5000000122","active_at":1798176548.3661387,"chat":-1005000000124,"topic":null,"solo":false,"language":"en","revision":184,"phase":"finished","players":[{"person":"tg:5000000122","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["follow","lead","swap","bury"]},{"person":"tg:5000000123","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["lead","follow","bury","swap"]}],"variant":{"target":"16"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":25,"words":["text","🦊 {who} took {taken} and made {given} the decree.",{"who":["who",0],"taken":"🔑8","given":"🔔2"},null,null]},{"prompt_number":31,"words":["join",[["bold",["text","Round {round} is over.",{"round":1},null,null]],["text","{who} scored {points} for {n} trick.",{"n":5,"who":["who",0],"points":2},"{who} scored {points} for {n} tricks.",null],["text","{who} scored {points} for {n} trick.",{"n":8,"who":["who",1],"points":6},"{who} scored {points} for {n} tricks.",null]]," "]},{"prompt_number":40,"words":["text","🪓 {who} drew a card and put one under the pile.",{"who":["who",0]},null,null]},{"prompt_number":47,"words":["text","🪓 {who} drew a card and put one under the pile.",{"who":["who",1]},null,null]},{"prompt_number":49,"words":["text","🦊 {who} took {taken} and made {given} the decree.",{"who":["who",0],"taken":"🔔8","given":"🔑10"},null,null]},{"prompt_number":59,"words":["text","🪓 {who} drew a card and put one under the pile.",{"who":["who",1]},null,null]},{"prompt_number":61,"words":["join",[["bold",["text","Round {round} is over.",{"round":2},null,null]],["text","{who} scored {points} for {n} trick.",{"n":9,"who":["who",0],"points":6},"{who} scored {points} for {n} tricks.",null],["text","{who} scored {points} for {n} trick.",{"n":4,"who":["who",1],"points":1},"{who} scored {points} for {n} tricks.",null]]," "]},{"prompt_number":63,"words":["text","🪓 {who} drew a card and put one under the pile.",{"who":["who",1]},null,null]},{"prompt_number":68,"words":["text","🪓 {who} drew a card and put one under the pile.",{"who":["who",0]},null,null]},{"prompt_number":85,"words":["text","🦊 {who} took {taken} and made {given} the decree.",{"who":["who",1],"taken":"🌙2","given":"🔔8"},null,null]},{"prompt_number":89,"words":["text","🦊 {who} left the decree as it was.",{"who":["who",0]},null,null]},{"prompt_number":91,"words":["join",[["bold",["text","Round {round} is over.",{"round":3},null,null]],["text","{who} scored {points} for {n} trick.",{"n":3,"who":["who",0],"points":6},"{who} scored {points} for {n} tricks.",null],["text","{who} was greedy: {n} trick scores nothing.",{"n":10,"who":["who",1]},"{who} was greedy: {n} tricks score nothing.",null]]," "]}],"remarks":[],"recap":[["text","Greediest round: {who} won {n} trick in round {round}, all for nothing.",{"n":10,"who":["who",1],"round":3},"Greediest round: {who} won {n} tricks in round {round}, all for nothing.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"fa666ed9deb8dbac9f534e0cf6fe32fa15757bb09f54db1c309cc49fd975dbc8","step":90,"prompt_number":91}}','{"options":{"timer":60,"target":16},"round":3,"opener":1,"hands":[[],[]],"decree":["bells",8],"pile":[["moons",5],["keys",1],["keys",6],["keys",11],["bells",3],["bells",9]],"scores":[18,11],"turn":0,"task":"over","trick":[],"tricks":[3,10],"drawn":null,"last_trick":{"leader":1,"led":["moons",2],"answer":["keys",8],"trump":"bells","kind":"trick"}}');
INSERT INTO "tables" VALUES('8zSaXuzUt9i3uJqy','fox',-1005000000124,0,'playing',1.79817657890511250497e+09,1.79817654887800526617e+09,NULL,'{"format":1,"table":{"id":"8zSaXuzUt9i3uJqy","game_key":"fox","host":"tg:5000000122","active_at":1798176548.8780053,"chat":-1005000000124,"topic":null,"solo":false,"language":"en","revision":6,"phase":"playing","players":[{"person":"tg:5000000122","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000123","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"16"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176548.9051125,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"bcce06ce6c6e278f9cff49ee644263e4e894441d5be6fb411244b3202127607e","step":1,"prompt_number":2}}','{"options":{"timer":60,"target":16},"round":1,"opener":1,"hands":[[["bells",4],["bells",8],["keys",1],["keys",2],["keys",3],["keys",5],["keys",6],["keys",11],["moons",3],["moons",4],["moons",8],["moons",9],["moons",10]],[["bells",3],["bells",5],["bells",6],["bells",7],["bells",9],["bells",10],["keys",7],["keys",9],["moons",1],["moons",2],["moons",5],["moons",11]]],"decree":["keys",10],"pile":[["moons",7],["bells",1],["keys",8],["bells",11],["moons",6],["bells",2]],"scores":[0,0],"turn":0,"task":"follow","trick":[["keys",4]],"tricks":[0,0],"drawn":null,"last_trick":null}');
INSERT INTO "tables" VALUES('BoaXpBMOE54yST5h','chameleon',-1005000000350,0,'finished',NULL,1.79817655273013710971e+09,'36e3dd782f93d82f4a9b18b04aeaf830','{"format":1,"table":{"id":"BoaXpBMOE54yST5h","game_key":"chameleon","host":"tg:5000000348","active_at":1798176552.730137,"chat":-1005000000350,"topic":null,"solo":false,"language":"en","revision":14,"phase":"finished","players":[{"person":"tg:5000000348","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["clue","vote"]},{"person":"tg:5000000349","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["clue","vote"]},{"person":null,"name":"🤖 Kiki","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Best disguise: {who} got away with “{clue}” for {word}.",{"clue":"explorer","who":["who",2],"word":"Meadow"},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"55094dfe0a5ca45ec16afd72eb9cc770abcff03698dc1849b1863513597e4163","step":6,"prompt_number":5}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard","one_word":false},"pack":"36e3dd782f93d82f4a9b18b04aeaf830","topics":[25],"scores":[0,0,2],"dealer":1,"chameleon":2,"word":15,"ballots":[{"suspect":1,"kind":"vote"},{"suspect":0,"kind":"vote"},{"suspect":0,"kind":"vote"}],"phase":"over","clues":[{"seat":1,"text":"gleam","kind":"clued"},{"seat":2,"text":"explorer","kind":"clued"},{"seat":0,"text":"gleam","kind":"clued"}],"last":{"chameleon":2,"word":"Meadow","clue":"explorer","votes":[1,0,0],"accused":0,"guess":null,"kind":"revealed"}}');
INSERT INTO "tables" VALUES('J1Vd0el7wzaRwRCP','chameleon',-1005000000350,0,'playing',1.79817658304055213924e+09,1.79817655297222542764e+09,'36e3dd782f93d82f4a9b18b04aeaf830','{"format":1,"table":{"id":"J1Vd0el7wzaRwRCP","game_key":"chameleon","host":"tg:5000000348","active_at":1798176552.9722254,"chat":-1005000000350,"topic":null,"solo":false,"language":"en","revision":8,"phase":"playing","players":[{"person":"tg:5000000348","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000349","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Roo","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176553.0405521,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"42f4731085c5098a02516c7272dd54fbcc5ddbf04d4884d91525584ac24d2a5f","step":2,"prompt_number":3}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard","one_word":false},"pack":"36e3dd782f93d82f4a9b18b04aeaf830","topics":[2],"scores":[0,0,0],"dealer":1,"chameleon":1,"word":1,"ballots":[null,null,null],"phase":"clue","clues":[{"seat":1,"text":"gleam","kind":"clued"},{"seat":2,"text":"gentle","kind":"clued"}],"last":null}');
INSERT INTO "tables" VALUES('SkEFmPNpzwcD_C-1','zombie',-1005000000356,0,'finished',NULL,1.79817655580598783487e+09,NULL,'{"format":1,"table":{"id":"SkEFmPNpzwcD_C-1","game_key":"zombie","host":"tg:5000000354","active_at":1798176555.8059878,"chat":-1005000000356,"topic":null,"solo":false,"language":"en","revision":46,"phase":"finished","players":[{"person":"tg:5000000354","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["roll","push"]},{"person":"tg:5000000355","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["roll","push"]},{"person":null,"name":"🤖 Juno","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"5"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":4,"words":["text","✋ {who} banked {n} brain.",{"n":2,"who":["who",1]},"✋ {who} banked {n} brains.",null]},{"prompt_number":8,"words":["text","✋ {who} banked {n} brain.",{"n":2,"who":["who",2]},"✋ {who} banked {n} brains.",null]},{"prompt_number":10,"words":["text","✋ {who} banked {n} brain.",{"n":1,"who":["who",0]},"✋ {who} banked {n} brains.",null]},{"prompt_number":12,"words":["text","✋ {who} banked {n} brain.",{"n":0,"who":["who",1]},"✋ {who} banked {n} brains.",null]},{"prompt_number":15,"words":["text","💥 {who} took a third shotgun and lost {n} brain.",{"n":2,"who":["who",2]},"💥 {who} took a third shotgun and lost {n} brains.",null]},{"prompt_number":18,"words":["text","💥 {who} took a third shotgun and lost {n} brain.",{"n":5,"who":["who",0]},"💥 {who} took a third shotgun and lost {n} brains.",null]},{"prompt_number":21,"words":["text","✋ {who} banked {n} brain.",{"n":5,"who":["who",1]},"✋ {who} banked {n} brains.",null]},{"prompt_number":23,"words":["text","💥 {who} took a third shotgun and lost {n} brain.",{"n":2,"who":["who",2]},"💥 {who} took a third shotgun and lost {n} brains.",null]},{"prompt_number":26,"words":["text","✋ {who} banked {n} brain.",{"n":0,"who":["who",0]},"✋ {who} banked {n} brains.",null]}],"remarks":[],"recap":[["text","Biggest feast: {who} banked {n} brain in one turn.",{"n":5,"who":["who",1]},"Biggest feast: {who} banked {n} brains in one turn.",null],["text","Greediest roll: {who} rolled on and lost {n} brain.",{"n":5,"who":["who",0]},"Greediest roll: {who} rolled on and lost {n} brains.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"b1a22081fdec82bb9413b0faee866c63b98c1cfb6d0dcd988576505c76abee51","step":25,"prompt_number":26}}','{"options":{"timer":60,"target":5,"finish":"everyone"},"scores":[1,7,2],"starter":1,"roller":1,"turn":{"roll":[],"rolls":0,"brains":0,"eaten":[],"shotguns":[]},"last":{"seat":0,"turn":{"roll":[{"colour":"green","face":"feet"},{"colour":"green","face":"feet"},{"colour":"yellow","face":"feet"}],"rolls":2,"brains":0,"eaten":[],"shotguns":["red","yellow"]},"kind":"ended"},"stage":"over","waiting":[]}');
INSERT INTO "tables" VALUES('0vHCh7105z0uFvIp','zombie',-1005000000356,0,'playing',1.79817658653645920754e+09,1.79817655597136521342e+09,NULL,'{"format":1,"table":{"id":"0vHCh7105z0uFvIp","game_key":"zombie","host":"tg:5000000354","active_at":1798176555.9713652,"chat":-1005000000356,"topic":null,"solo":false,"language":"en","revision":8,"phase":"playing","players":[{"person":"tg:5000000354","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000355","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Yuki","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"5"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176556.5364592,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":1,"words":["text","💬 {who}: {line}",{"who":["who",2],"line":["text","Don’t mind me, I’m only here for the snacks.",{},null,null]},null,null]},{"prompt_number":4,"words":["text","✋ {who} banked {n} brain.",{"n":3,"who":["who",2]},"✋ {who} banked {n} brains.",null]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"01d5bbc76486eda8415f9081ded04ca38caf4e509b52bd4f6842e0ad774bfcd1","step":3,"prompt_number":4}}','{"options":{"timer":60,"target":5,"finish":"everyone"},"scores":[0,0,3],"starter":2,"roller":0,"turn":{"roll":[],"rolls":0,"brains":0,"eaten":[],"shotguns":[]},"last":{"seat":2,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"red","face":"feet"},{"colour":"yellow","face":"shotgun"}],"rolls":2,"brains":3,"eaten":["green","red","green"],"shotguns":["red","yellow"]},"kind":"ended"},"stage":"race","waiting":[]}');
INSERT INTO "tables" VALUES('xx5AzJ3FN-wm0Jb9','snitch',-1005000000379,0,'finished',NULL,1.79817656112622237208e+09,NULL,'{"format":1,"table":{"id":"xx5AzJ3FN-wm0Jb9","game_key":"snitch","host":"tg:5000000377","active_at":1798176561.1262224,"chat":-1005000000379,"topic":null,"solo":false,"language":"en","revision":65,"phase":"finished","players":[{"person":"tg:5000000377","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["pick","size"]},{"person":"tg:5000000378","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["pick","size"]},{"person":null,"name":"🤖 Bix","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":4,"words":["text","💬 {who}: {line}",{"who":["who",2],"line":["text","Fortune favours whoever taps fastest.",{},null,null]},null,null]},{"prompt_number":16,"words":["text","💬 {who}: {line}",{"who":["who",2],"line":["text","No hard feelings. I wasn’t given any.",{},null,null]},null,null]}],"remarks":[],"recap":[["text","Coldest betrayal: {who} promised {card} in heist {round}, then snitched for {n} coin.",{"n":2,"who":["who",2],"card":["join",["🔑",["text","Lockpick",{},null,"heist card"]]," "],"round":3},"Coldest betrayal: {who} promised {card} in heist {round}, then snitched for {n} coins.",null],["text","Finest job: heist {round} came off with {cards}.",{"round":7,"cards":["join",[["join",["🚗",["text","Driver",{},null,"heist card"]]," "],["join",["🔭",["text","Lookout",{},null,"heist card"]]," "]],", "]},null,null],["text","Honour among thieves: {who} kept {n} promise.",{"n":5,"who":["who",2]},"Honour among thieves: {who} kept {n} promises.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"195e5d8e07ec08ede52dc8f6d33ca7c0678a8308cbfb4f728891fded71f7e084","step":44,"prompt_number":17}}','{"options":{"timer":60,"talk":180,"pay_snitches":true,"fine":false},"hands":[["lookout","lookout"],["lockpick","lockpick"],["muscle","lookout"]],"deck":["conartist","muscle","conartist","driver","lockpick","driver","lockpick","driver","muscle","lookout","lockpick","muscle","muscle","muscle","lockpick","lookout","lockpick","lockpick","muscle","driver","muscle","lookout","driver"],"coins":[5,6,6],"leader":1,"promises":[null,null,null],"picks":[null,null,null],"round":9,"contract":[],"discards":["conartist","lookout","muscle","lockpick","muscle","lookout","lockpick","conartist","lookout","lockpick","lockpick","conartist","driver","muscle","driver","driver","driver","muscle","lockpick","conartist","lookout","driver","muscle","conartist","conartist","lookout","conartist","driver","lookout","driver","lookout","conartist","conartist","conartist","driver","conartist"],"last_heist":{"round":8,"contract":["conartist","conartist","conartist"],"promises":[null,null,"conartist"],"played":["snitch","driver","conartist"],"payouts":[2,-1,-1],"kind":"heist"}}');
INSERT INTO "tables" VALUES('-VdRswKOoHHHdwRX','snitch',-1005000000379,0,'playing',1.79817669669301533705e+09,1.79817656151527118686e+09,NULL,'{"format":1,"table":{"id":"-VdRswKOoHHHdwRX","game_key":"snitch","host":"tg:5000000377","active_at":1798176561.5152712,"chat":-1005000000379,"topic":null,"solo":false,"language":"en","revision":7,"phase":"playing","players":[{"person":"tg:5000000377","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000378","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Clem","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":180,"starts_at":1798176561.6930153,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"d0e871d7932d4437ee6c5313efb95fe57b9df687faa96d001944afb565fb87c1","step":2,"prompt_number":2}}','{"options":{"timer":60,"talk":180,"pay_snitches":true,"fine":false},"hands":[["driver","driver","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],["driver","lockpick","lockpick","muscle","conartist","lookout","lookout","snitch","snitch","snitch"],["driver","lockpick","muscle","conartist","conartist","conartist","lookout","snitch","snitch","snitch"]],"deck":["driver","lockpick","conartist","lookout","driver","lookout","driver","driver","muscle","muscle","conartist","lookout","lockpick","muscle","conartist","lookout","lookout","driver","muscle","muscle","driver","conartist","lookout","muscle","lockpick","lockpick","muscle","lookout","lockpick","lookout","muscle","conartist","conartist","lockpick","driver","driver","lookout","lockpick","muscle","conartist","conartist","lockpick"],"coins":[3,3,3],"leader":2,"promises":[null,null,"driver"],"picks":[null,null,null],"round":1,"contract":["driver","muscle"],"discards":[],"last_heist":null}');
INSERT INTO "tables" VALUES('GYeD9YPBRfm-OWnm','superfight',-1005000000422,0,'finished',NULL,1.79817656299039888381e+09,'5595f76865b8e9c8efb57111ac720940','{"format":1,"table":{"id":"GYeD9YPBRfm-OWnm","game_key":"superfight","host":"tg:5000000420","active_at":1798176562.990399,"chat":-1005000000422,"topic":null,"solo":false,"language":"en","revision":13,"phase":"finished","players":[{"person":"tg:5000000420","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["build"]},{"person":"tg:5000000421","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":["vote"]},{"person":null,"name":"🤖 Wren","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Biggest win: {who}, with “{won}” against “{lost}”.",{"who":["who",2],"won":"The reigning village jam champion + can swap places with any duck + has an arm that is a live python","lost":"A lava lamp with real lava"},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"6230bd1c8f48ba7118c91a6026fbb85ae1cc62050d02e561052f0bbbbdb88736","step":6,"prompt_number":3}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard"},"pack":"5595f76865b8e9c8efb57111ac720940","points":[0,0,1],"marker":0,"corners":[{"seat":0,"fighter":[{"deck":"characters","number":189,"text":"A lava lamp with real lava","traits":["fiery","fragile"]},{"deck":"attributes","number":252,"text":"is smuggling a badger","traits":["fierce","sneaky"]},{"deck":"attributes","number":250,"text":"can copy any move, badly","traits":["clever","clumsy"]}],"offer":[],"stand_in":[],"argument":null},{"seat":2,"fighter":[{"deck":"characters","number":34,"text":"The reigning village jam champion","traits":["fierce","clever"]},{"deck":"attributes","number":136,"text":"can swap places with any duck","traits":["magic","sneaky"]},{"deck":"attributes","number":248,"text":"has an arm that is a live python","traits":["strong","scary"]}],"offer":[],"stand_in":[],"argument":null}],"votes":[null,null,null],"done":[],"drawn":[[32,34,57,127,143,189],[109,136,182,248,250,252,283,307]],"decider":0,"champion":2,"last":{"sides":[{"seat":0,"fighter":[{"deck":"characters","number":189,"text":"A lava lamp with real lava","traits":["fiery","fragile"]},{"deck":"attributes","number":252,"text":"is smuggling a badger","traits":["fierce","sneaky"]},{"deck":"attributes","number":250,"text":"can copy any move, badly","traits":["clever","clumsy"]}],"argument":null,"building":false},{"seat":2,"fighter":[{"deck":"characters","number":34,"text":"The reigning village jam champion","traits":["fierce","clever"]},{"deck":"attributes","number":136,"text":"can swap places with any duck","traits":["magic","sneaky"]},{"deck":"attributes","number":248,"text":"has an arm that is a live python","traits":["strong","scary"]}],"argument":{"angle":"power","line":1,"own":2,"other":1,"kind":"boast"},"building":false}],"votes":[null,2,null],"winner":2,"decider":0,"kind":"verdict"}}');
INSERT INTO "tables" VALUES('JObLndM0WknXZIf9','superfight',-1005000000422,0,'playing',1.79817659325899505615e+09,1.79817656323946905138e+09,'5595f76865b8e9c8efb57111ac720940','{"format":1,"table":{"id":"JObLndM0WknXZIf9","game_key":"superfight","host":"tg:5000000420","active_at":1798176563.239469,"chat":-1005000000422,"topic":null,"solo":false,"language":"en","revision":7,"phase":"playing","players":[{"person":"tg:5000000420","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000421","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Fenn","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798176563.258995,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"b9ddcc8a46556aa350eb205dd6280fc96a063972a87ea65fd0e14bfd97a77d94","step":2,"prompt_number":1}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard"},"pack":"5595f76865b8e9c8efb57111ac720940","points":[0,0,0],"marker":1,"corners":[{"seat":1,"fighter":[],"offer":[{"deck":"characters","number":164,"text":"A frog who claims to be a prince","traits":["wet","charming","tiny"]},{"deck":"characters","number":112,"text":"A spy with a name badge","traits":["armed","charming","clumsy"]},{"deck":"characters","number":172,"text":"A firework with a short fuse","traits":["fiery","loud","fragile"]},{"deck":"attributes","number":206,"text":"is wearing seven-league slippers","traits":["magic","fast"]},{"deck":"attributes","number":246,"text":"has a helicopter hat that really works","traits":["flying","machine"]},{"deck":"attributes","number":167,"text":"has a chainsaw made of chocolate","traits":["armed","fragile"]}],"stand_in":[],"argument":null},{"seat":2,"fighter":[{"deck":"characters","number":47,"text":"An estate agent","traits":["sneaky","charming"]},{"deck":"attributes","number":161,"text":"has a beard full of useful tools","traits":["armed","clever"]},{"deck":"attributes","number":264,"text":"has a snow machine and a sense of occasion","traits":["icy","machine"]}],"offer":[],"stand_in":[],"argument":null}],"votes":[null,null,null],"done":[],"drawn":[[47,112,164,172,194,201],[105,161,167,206,246,264,293]],"decider":0,"champion":null,"last":null}');
INSERT INTO "tables" VALUES('48dQ8OLDplsiaTCL','chameleon',-1005000000433,0,'lobby',1.79817836377407145502e+09,1.79817656377407145496e+09,'5ea6b687a32cf50264461cb8632d9edd','{"format":1,"table":{"id":"48dQ8OLDplsiaTCL","game_key":"chameleon","host":"tg:5000000432","active_at":1798176563.7740715,"chat":-1005000000433,"topic":null,"solo":false,"language":"en","revision":1,"phase":"lobby","players":[{"person":"tg:5000000432","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":[]}],"variant":{"pack":"ours"},"locked":[],"pack_names":["standard","ours"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":null}',NULL);
INSERT INTO "tables" VALUES('QomgpBEACUo2r-lN','colourbet',5000000432,0,'playing',1.79817656403661727902e+09,1.79817656391415572163e+09,NULL,'{"format":1,"table":{"id":"QomgpBEACUo2r-lN","game_key":"colourbet","host":"tg:5000000432","active_at":1798176563.9141557,"chat":5000000432,"topic":null,"solo":true,"language":"en","revision":3,"phase":"playing","players":[{"person":"tg:5000000432","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":true,"decided":[]},{"person":null,"name":"🤖 Fig","mind":{"level":"medium","style":"bluffer","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Vesper","mind":{"level":"medium","style":"cautious","effort":1.0},"presence":"here","missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":1798176564.0366173,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"63d8ef8d7097fe7ed53a5efabd52441da5284c9c9cecf584c81903d50f630036","step":1,"prompt_number":2}}','{"options":{"timer":30,"slots":5,"counter":true},"hands":[["red","green","blue","purple","rainbow"],["red","red","yellow","yellow","green"],["yellow","yellow","green","purple","rainbow"]],"turn":2,"bids":[{"seat":1,"bid":{"number":4,"colour":"yellow","kind":"bid"},"kind":"raised"}],"last_doubt":null,"out":[]}');
CREATE INDEX inbox_unhandled ON inbox (chat) WHERE payload IS NOT NULL;
CREATE INDEX inbox_by_age ON inbox (received_at);
CREATE INDEX outboxes_by_due ON outboxes (due_at);
CREATE INDEX seats_by_person ON seats (person);
CREATE UNIQUE INDEX one_open_table_per_place ON tables (chat, topic) WHERE phase IN ('lobby', 'playing', 'paused');
CREATE INDEX tables_by_wake ON tables (wake_at);
CREATE INDEX ended_tables_by_age ON tables (active_at) WHERE phase IN ('finished', 'closed', 'parked');
CREATE INDEX tables_by_pack ON tables (pack) WHERE pack IS NOT NULL;
CREATE INDEX ratings_by_person ON ratings (person);
COMMIT;
