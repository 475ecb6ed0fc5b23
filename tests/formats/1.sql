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
INSERT INTO "chats" VALUES(-1005000000005,'{"id":-1005000000005,"variants":{"colourbet":{"slots":"3"}},"changed_by":"tg:5000000003","changed_at":1798195568.650658,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000025,'{"id":-1005000000025,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000044,'{"id":-1005000000044,"variants":{"loveletter":{"tokens":"1"}},"changed_by":"tg:5000000042","changed_at":1798195572.3667474,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000063,'{"id":-1005000000063,"variants":{"sixtakes":{"target":"10"}},"changed_by":"tg:5000000061","changed_at":1798195573.0279849,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000100,'{"id":-1005000000100,"variants":{"fox":{"target":"16"}},"changed_by":"tg:5000000098","changed_at":1798195573.857267,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000313,'{"id":-1005000000313,"variants":{"chameleon":{"target":"1"}},"changed_by":"tg:5000000311","changed_at":1798195579.008563,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000319,'{"id":-1005000000319,"variants":{"zombie":{"target":"5"}},"changed_by":"tg:5000000317","changed_at":1798195580.1315851,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000337,'{"id":-1005000000337,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000388,'{"id":-1005000000388,"variants":{"superfight":{"target":"1"}},"changed_by":"tg:5000000386","changed_at":1798195581.5703106,"title":"Friends"}');
INSERT INTO "chats" VALUES(-1005000000409,'{"id":-1005000000409,"variants":{"chameleon":{"pack":"ours"},"coup":{"inquisitor":"on"}},"locked":{"coup":["inquisitor"]},"packs":{"chameleon":{"ours":"5ea6b687a32cf50264461cb8632d9edd"}},"subscribers":["tg:5000000408"],"changed_by":"tg:5000000408","changed_at":1798195582.1681504,"title":"Friends"}');
CREATE TABLE inbox (
	id BIGINT NOT NULL, 
	chat BIGINT NOT NULL, 
	received_at DOUBLE NOT NULL, 
	payload TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(700000001,0,1.79819556833969259254e+09,NULL);
INSERT INTO "inbox" VALUES(700000002,0,1.7981955684089708328e+09,NULL);
INSERT INTO "inbox" VALUES(700000003,0,1.79819556865065789219e+09,NULL);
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
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',0,1.79819556872185349468e+09,NULL,'start',NULL,'[[[0],{"hand":["yellow","rainbow","rainbow"],"kind":"dealt"}],[[1],{"hand":["blue","purple","rainbow"],"kind":"dealt"}],[[2],{"hand":["blue","blue","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',1,1.79819556877389192584e+09,1,'person','{"number":9,"colour":"red","kind":"bid"}','[[null,{"seat":1,"bid":{"number":9,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',2,1.79819557111014914508e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":9,"colour":"red","kind":"bid"},"hands":[["yellow","rainbow","rainbow"],["blue","purple","rainbow"],["blue","blue","rainbow"]],"kind":"doubted"}],[[0],{"hand":["yellow","blue","rainbow"],"kind":"dealt"}],[[1],{"hand":["red","green"],"kind":"dealt"}],[[2],{"hand":["red","rainbow","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',3,1.79819557112445735933e+09,1,'person','{"number":1,"colour":"yellow","kind":"bid"}','[[null,{"seat":1,"bid":{"number":1,"colour":"yellow","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',4,1.79819557114887809755e+09,2,'ai','{"number":3,"colour":"red","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',5,1.79819557116482591626e+09,0,'person','{"number":4,"colour":"purple","kind":"bid"}','[[null,{"seat":0,"bid":{"number":4,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',6,1.79819557128534150127e+09,1,'person','{"number":6,"colour":"blue","kind":"bid"}','[[null,{"seat":1,"bid":{"number":6,"colour":"blue","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',7,1.79819557130072379112e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":6,"colour":"blue","kind":"bid"},"hands":[["yellow","blue","rainbow"],["red","green"],["red","rainbow","rainbow"]],"kind":"doubted"}],[[0],{"hand":["red","blue","rainbow"],"kind":"dealt"}],[[1],{"hand":["blue"],"kind":"dealt"}],[[2],{"hand":["purple","rainbow","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',8,1.79819557134325885773e+09,1,'person','{"number":6,"colour":"purple","kind":"bid"}','[[null,{"seat":1,"bid":{"number":6,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',9,1.79819557136300277712e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":1,"bid":{"number":6,"colour":"purple","kind":"bid"},"hands":[["red","blue","rainbow"],["blue"],["purple","rainbow","rainbow"]],"kind":"doubted"}],[[0],{"hand":["red","blue","rainbow"],"kind":"dealt"}],[[2],{"hand":["yellow","green","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',10,1.79819557139800810813e+09,2,'ai','{"number":2,"colour":"purple","kind":"bid"}','[[null,{"seat":2,"bid":{"number":2,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',11,1.79819557141193079943e+09,0,'person','{"kind":"doubt"}','[[null,{"doubter":0,"bidder":2,"bid":{"number":2,"colour":"purple","kind":"bid"},"hands":[["red","blue","rainbow"],[],["yellow","green","purple"]],"kind":"doubted"}],[[0],{"hand":["green","blue"],"kind":"dealt"}],[[2],{"hand":["red","red","blue"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',12,1.79819557145719504352e+09,0,'person','{"number":1,"colour":"blue","kind":"bid"}','[[null,{"seat":0,"bid":{"number":1,"colour":"blue","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',13,1.79819557147539711003e+09,2,'ai','{"number":2,"colour":"red","kind":"bid"}','[[null,{"seat":2,"bid":{"number":2,"colour":"red","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',14,1.79819557151749587057e+09,0,'person','{"number":3,"colour":"green","kind":"bid"}','[[null,{"seat":0,"bid":{"number":3,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',15,1.79819557153523898124e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"green","kind":"bid"},"hands":[["green","blue"],[],["red","red","blue"]],"kind":"doubted"}],[[0],{"hand":["yellow"],"kind":"dealt"}],[[2],{"hand":["green","purple","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',16,1.79819557155257439616e+09,0,'person','{"number":1,"colour":"purple","kind":"bid"}','[[null,{"seat":0,"bid":{"number":1,"colour":"purple","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',17,1.79819557157490348816e+09,2,'ai','{"number":2,"colour":"green","kind":"bid"}','[[null,{"seat":2,"bid":{"number":2,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',18,1.79819557158713722228e+09,0,'person','{"number":3,"colour":"green","kind":"bid"}','[[null,{"seat":0,"bid":{"number":3,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('Gynj9UY583XdcII9',19,1.79819557160410523413e+09,2,'ai','{"kind":"doubt"}','[[null,{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"green","kind":"bid"},"hands":[["yellow"],[],["green","purple","rainbow"]],"kind":"doubted"}],[[2],{"hand":["green","purple","rainbow"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('_XdqfBM2zkvgt6_N',0,1.7981955716593892575e+09,NULL,'start',NULL,'[[[0],{"hand":["red","blue","rainbow"],"kind":"dealt"}],[[1],{"hand":["green","blue","rainbow"],"kind":"dealt"}],[[2],{"hand":["red","green","purple"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('_XdqfBM2zkvgt6_N',1,1.79819557167718625063e+09,2,'ai','{"number":3,"colour":"green","kind":"bid"}','[[null,{"seat":2,"bid":{"number":3,"colour":"green","kind":"bid"},"kind":"raised"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',0,1.79819557172247767445e+09,NULL,'start',NULL,'[[[0],{"cards":["captain","contessa"],"kind":"drew"}],[[1],{"cards":["assassin","ambassador"],"kind":"drew"}],[[2],{"cards":["captain","contessa"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',1,1.79819557174899578096e+09,1,'person','{"action":"exchange","target":null,"kind":"act"}','[[null,{"seat":1,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":1,"role":"ambassador","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',2,1.7981955717688622475e+09,0,'person','{"kind":"challenge"}','[[null,{"challenger":0,"claim":{"seat":1,"role":"ambassador","is_block":false},"kind":"challenged"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',3,1.79819557190114283559e+09,1,'person','{"role":"assassin","kind":"show"}','[[null,{"challenger":0,"claim":{"seat":1,"role":"ambassador","is_block":false},"proof":[],"kind":"settled"}],[null,{"seat":1,"role":"assassin","is_out":false,"kind":"lost"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',4,1.79819557195201158521e+09,2,'ai','{"action":"steal","target":1,"kind":"act"}','[[null,{"seat":2,"act":{"action":"steal","target":1,"kind":"act"},"claim":{"seat":2,"role":"captain","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',5,1.7981955719735715389e+09,1,'person','{"role":"ambassador","kind":"block"}','[[null,{"claim":{"seat":1,"role":"ambassador","is_block":true},"kind":"blocked"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',6,1.79819557199276781086e+09,0,'person','{"kind":"challenge"}','[[null,{"challenger":0,"claim":{"seat":1,"role":"ambassador","is_block":true},"kind":"challenged"}],[null,{"challenger":0,"claim":{"seat":1,"role":"ambassador","is_block":true},"proof":["ambassador"],"kind":"settled"}],[[1],{"cards":["duke"],"kind":"drew"}],[null,{"seat":2,"act":{"action":"steal","target":1,"kind":"act"},"block":{"seat":1,"role":"ambassador","is_block":true},"kind":"foiled"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',7,1.79819557213296484952e+09,0,'person','{"role":"contessa","kind":"lose"}','[[null,{"seat":0,"role":"contessa","is_out":false,"kind":"lost"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',8,1.79819557221931624409e+09,0,'person','{"action":"steal","target":2,"kind":"act"}','[[null,{"seat":0,"act":{"action":"steal","target":2,"kind":"act"},"claim":{"seat":0,"role":"captain","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',9,1.79819557223094296451e+09,1,'person','{"kind":"challenge"}','[[null,{"challenger":1,"claim":{"seat":0,"role":"captain","is_block":false},"kind":"challenged"}],[null,{"challenger":1,"claim":{"seat":0,"role":"captain","is_block":false},"proof":["captain"],"kind":"settled"}],[[0],{"cards":["ambassador"],"kind":"drew"}],[null,{"seat":1,"role":"duke","is_out":true,"kind":"lost"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',10,1.79819557224360752111e+09,2,'ai','{"role":"captain","kind":"block"}','[[null,{"claim":{"seat":2,"role":"captain","is_block":true},"kind":"blocked"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',11,1.79819557225488662723e+09,0,'person','{"kind":"challenge"}','[[null,{"challenger":0,"claim":{"seat":2,"role":"captain","is_block":true},"kind":"challenged"}]]');
INSERT INTO "log" VALUES('LYujy5XRnBEvyBFP',12,1.79819557227087736131e+09,2,'ai','{"role":"captain","kind":"show"}','[[null,{"challenger":0,"claim":{"seat":2,"role":"captain","is_block":true},"proof":["captain"],"kind":"settled"}],[[2],{"cards":["captain"],"kind":"drew"}],[null,{"seat":0,"act":{"action":"steal","target":2,"kind":"act"},"block":{"seat":2,"role":"captain","is_block":true},"kind":"foiled"}],[null,{"seat":0,"role":"ambassador","is_out":true,"kind":"lost"}]]');
INSERT INTO "log" VALUES('WyUXbczoPePgDp2C',0,1.79819557231442260741e+09,NULL,'start',NULL,'[[[0],{"cards":["contessa","ambassador"],"kind":"drew"}],[[1],{"cards":["assassin","contessa"],"kind":"drew"}],[[2],{"cards":["duke","ambassador"],"kind":"drew"}]]');
INSERT INTO "log" VALUES('WyUXbczoPePgDp2C',1,1.79819557232882022853e+09,0,'person','{"action":"exchange","target":null,"kind":"act"}','[[null,{"seat":0,"act":{"action":"exchange","target":null,"kind":"act"},"claim":{"seat":0,"role":"ambassador","is_block":false},"kind":"declared"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',0,1.798195572380418539e+09,NULL,'start',NULL,'[[null,{"number":1,"kind":"began"}],[[0],{"card":3,"kind":"received"}],[[1],{"card":1,"kind":"received"}],[[2],{"card":6,"kind":"received"}],[[1],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',1,1.79819557254092836384e+09,1,'person','{"card":1,"target":2,"guess":2}','[[null,{"seat":1,"play":{"card":1,"target":2,"guess":2},"loser":null,"shown":null,"kind":"played"}],[[2],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',2,1.79819557261525225636e+09,2,'ai','{"card":1,"target":0,"guess":2}','[[null,{"seat":2,"play":{"card":1,"target":0,"guess":2},"loser":null,"shown":null,"kind":"played"}],[[0],{"card":7,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',3,1.79819557273652219772e+09,0,'person','{"card":7,"target":null,"guess":null}','[[null,{"seat":0,"play":{"card":7,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[1],{"card":8,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',4,1.79819557281323480612e+09,1,'person','{"card":8,"target":null,"guess":null}','[[null,{"seat":1,"play":{"card":8,"target":null,"guess":null},"loser":1,"shown":1,"kind":"played"}],[[2],{"card":5,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',5,1.79819557283968949317e+09,2,'ai','{"card":5,"target":0,"guess":null}','[[null,{"seat":2,"play":{"card":5,"target":0,"guess":null},"loser":null,"shown":3,"kind":"played"}],[[0],{"card":5,"kind":"received"}],[[0],{"card":3,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',6,1.79819557286916303635e+09,0,'person','{"card":5,"target":0,"guess":null}','[[null,{"seat":0,"play":{"card":5,"target":0,"guess":null},"loser":null,"shown":3,"kind":"played"}],[[0],{"card":1,"kind":"received"}],[[2],{"card":2,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',7,1.79819557288872838018e+09,2,'ai','{"card":2,"target":0,"guess":null}','[[null,{"seat":2,"play":{"card":2,"target":0,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[2],{"viewer":2,"through":2,"holder":0,"card":1,"current":true,"kind":"glimpse"}],[[0],{"card":4,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',8,1.79819557291484689713e+09,0,'person','{"card":1,"target":2,"guess":3}','[[null,{"seat":0,"play":{"card":1,"target":2,"guess":3},"loser":null,"shown":null,"kind":"played"}],[[2],{"card":1,"kind":"received"}]]');
INSERT INTO "log" VALUES('LKMBsOzgSut4QAjq',9,1.79819557293264698982e+09,2,'ai','{"card":1,"target":0,"guess":4}','[[null,{"seat":2,"play":{"card":1,"target":0,"guess":4},"loser":0,"shown":4,"kind":"played"}],[null,{"number":1,"survivors":[{"seat":2,"card":6,"discarded":9}],"aside":2,"kind":"showdown"}]]');
INSERT INTO "log" VALUES('rCCLmSBWk-x9Ud2B',0,1.79819557297644424436e+09,NULL,'start',NULL,'[[null,{"number":1,"kind":"began"}],[[0],{"card":5,"kind":"received"}],[[1],{"card":1,"kind":"received"}],[[2],{"card":7,"kind":"received"}],[[2],{"card":8,"kind":"received"}]]');
INSERT INTO "log" VALUES('rCCLmSBWk-x9Ud2B',1,1.79819557299113154413e+09,2,'ai','{"card":7,"target":null,"guess":null}','[[null,{"seat":2,"play":{"card":7,"target":null,"guess":null},"loser":null,"shown":null,"kind":"played"}],[[0],{"card":3,"kind":"received"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',0,1.79819557304303097723e+09,NULL,'start',NULL,'[[null,{"rows":[[57],[60],[72],[81]],"kind":"opened"}],[[0],{"hand":[3,6,32,34,45,47,55,78,79,87],"kind":"dealt"}],[[1],{"hand":[20,23,37,48,50,75,84,89,93,104],"kind":"dealt"}],[[2],{"hand":[1,12,19,25,42,44,51,83,91,95],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',1,1.798195573088914156e+09,2,'ai','{"card":1,"kind":"pick"}','[[[2],{"card":1,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',2,1.79819557310085916521e+09,0,'person','{"card":55,"kind":"pick"}','[[[0],{"card":55,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',3,1.79819557310944771761e+09,1,'person','{"card":84,"kind":"pick"}','[[[1],{"card":84,"kind":"picked"}],[null,{"cards":[55,84,1],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',4,1.79819557313209819797e+09,2,'ai','{"row":0,"kind":"take"}','[[null,{"seat":2,"card":1,"row":0,"taken":[57],"too_low":true,"kind":"fell"}],[null,{"seat":0,"card":55,"row":0,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":84,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',5,1.79819557315489864353e+09,0,'person','{"card":3,"kind":"pick"}','[[[0],{"card":3,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',6,1.79819557316614723205e+09,1,'person','{"card":50,"kind":"pick"}','[[[1],{"card":50,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',7,1.7981955731904711724e+09,2,'ai','{"card":83,"kind":"pick"}','[[[2],{"card":83,"kind":"picked"}],[null,{"cards":[3,50,83],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',8,1.79819557320473170283e+09,0,'person','{"row":3,"kind":"take"}','[[null,{"seat":0,"card":3,"row":3,"taken":[81,84],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":50,"row":3,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":83,"row":2,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',9,1.79819557323328018186e+09,1,'person','{"card":75,"kind":"pick"}','[[[1],{"card":75,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',10,1.79819557324840784075e+09,0,'person','{"card":87,"kind":"pick"}','[[[0],{"card":87,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',11,1.79819557326920986175e+09,2,'ai','{"card":44,"kind":"pick"}','[[[2],{"card":44,"kind":"picked"}],[null,{"cards":[87,75,44],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',12,1.79819557328862380976e+09,2,'ai','{"row":2,"kind":"take"}','[[null,{"seat":2,"card":44,"row":2,"taken":[72,83],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":75,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":87,"row":1,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',13,1.79819557330800509453e+09,1,'person','{"card":37,"kind":"pick"}','[[[1],{"card":37,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',14,1.79819557332387042038e+09,0,'person','{"card":47,"kind":"pick"}','[[[0],{"card":47,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',15,1.79819557334628367427e+09,2,'ai','{"card":95,"kind":"pick"}','[[[2],{"card":95,"kind":"picked"}],[null,{"cards":[47,37,95],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',16,1.79819557335790300369e+09,1,'person','{"row":1,"kind":"take"}','[[null,{"seat":1,"card":37,"row":1,"taken":[60,75,87],"too_low":true,"kind":"fell"}],[null,{"seat":0,"card":47,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":95,"row":0,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',17,1798195573.38443,2,'ai','{"card":12,"kind":"pick"}','[[[2],{"card":12,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',18,1.79819557339881181713e+09,0,'person','{"card":34,"kind":"pick"}','[[[0],{"card":34,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',19,1.79819557340874552724e+09,1,'person','{"card":23,"kind":"pick"}','[[[1],{"card":23,"kind":"picked"}],[null,{"cards":[34,23,12],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',20,1.79819557343037724492e+09,2,'ai','{"row":1,"kind":"take"}','[[null,{"seat":2,"card":12,"row":1,"taken":[37],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":23,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":34,"row":1,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',21,1.79819557345004129404e+09,2,'ai','{"card":91,"kind":"pick"}','[[[2],{"card":91,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',22,1.79819557345951247214e+09,0,'person','{"card":6,"kind":"pick"}','[[[0],{"card":6,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',23,1.79819557347788834566e+09,1,'person','{"card":104,"kind":"pick"}','[[[1],{"card":104,"kind":"picked"}],[null,{"cards":[6,104,91],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',24,1.79819557349141097065e+09,0,'person','{"row":2,"kind":"take"}','[[null,{"seat":0,"card":6,"row":2,"taken":[44,47],"too_low":true,"kind":"fell"}],[null,{"seat":2,"card":91,"row":3,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":104,"row":0,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',25,1.79819557351835298533e+09,1,'person','{"card":89,"kind":"pick"}','[[[1],{"card":89,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',26,1.79819557353574323655e+09,0,'person','{"card":32,"kind":"pick"}','[[[0],{"card":32,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',27,1.79819557356033873562e+09,2,'ai','{"card":42,"kind":"pick"}','[[[2],{"card":42,"kind":"picked"}],[null,{"cards":[32,89,42],"kind":"revealed"}],[null,{"seat":0,"card":32,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":2,"card":42,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":89,"row":1,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',28,1.79819557359040212629e+09,2,'ai','{"card":51,"kind":"pick"}','[[[2],{"card":51,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',29,1.79819557359438419348e+09,1,'person','{"card":93,"kind":"pick"}','[[[1],{"card":93,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',30,1.79819557360690832135e+09,0,'person','{"card":78,"kind":"pick"}','[[[0],{"card":78,"kind":"picked"}],[null,{"cards":[78,93,51],"kind":"revealed"}],[null,{"seat":2,"card":51,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":78,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":93,"row":3,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',31,1.79819557363892483709e+09,2,'ai','{"card":25,"kind":"pick"}','[[[2],{"card":25,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',32,1.79819557364725923537e+09,0,'person','{"card":45,"kind":"pick"}','[[[0],{"card":45,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',33,1.79819557365529537201e+09,1,'person','{"card":48,"kind":"pick"}','[[[1],{"card":48,"kind":"picked"}],[null,{"cards":[45,48,25],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',34,1.79819557367506074906e+09,2,'ai','{"row":2,"kind":"take"}','[[null,{"seat":2,"card":25,"row":2,"taken":[6,32,51,78],"too_low":true,"kind":"fell"}],[null,{"seat":0,"card":45,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":1,"card":48,"row":2,"taken":[],"too_low":false,"kind":"fell"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',35,1.79819557369341564176e+09,0,'person','{"card":79,"kind":"pick"}','[[[0],{"card":79,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',36,1.79819557370846700664e+09,2,'ai','{"card":19,"kind":"pick"}','[[[2],{"card":19,"kind":"picked"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',37,1.79819557371685767176e+09,1,'person','{"card":20,"kind":"pick"}','[[[1],{"card":20,"kind":"picked"}],[null,{"cards":[79,20,19],"kind":"revealed"}]]');
INSERT INTO "log" VALUES('LeB7rMjo6XMH5Yl4',38,1.7981955737410159111e+09,2,'ai','{"row":1,"kind":"take"}','[[null,{"seat":2,"card":19,"row":1,"taken":[12,23,34,42,89],"too_low":true,"kind":"fell"}],[null,{"seat":1,"card":20,"row":1,"taken":[],"too_low":false,"kind":"fell"}],[null,{"seat":0,"card":79,"row":2,"taken":[],"too_low":false,"kind":"fell"}],[null,{"number":1,"taken":[8,6,13],"is_last":true,"kind":"round_ended"}]]');
INSERT INTO "log" VALUES('5vmK-c26W_eLTdVK',0,1.79819557378723812106e+09,NULL,'start',NULL,'[[null,{"rows":[[2],[40],[47],[68]],"kind":"opened"}],[[0],{"hand":[6,21,25,28,37,50,53,72,75,86],"kind":"dealt"}],[[1],{"hand":[4,16,26,36,48,49,57,61,76,87],"kind":"dealt"}],[[2],{"hand":[3,5,23,24,30,38,65,82,92,102],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('5vmK-c26W_eLTdVK',1,1.79819557381266427039e+09,2,'ai','{"card":5,"kind":"pick"}','[[[2],{"card":5,"kind":"picked"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',0,1.79819557386443448073e+09,NULL,'start',NULL,'[[null,{"decree":["moons",1],"kind":"opened"}],[[0],{"hand":[["bells",1],["bells",2],["bells",5],["bells",6],["bells",8],["keys",1],["keys",5],["keys",10],["keys",11],["moons",2],["moons",3],["moons",8],["moons",9]],"kind":"dealt"}],[[1],{"hand":[["bells",4],["bells",7],["bells",9],["bells",10],["bells",11],["keys",4],["keys",6],["keys",7],["keys",8],["moons",4],["moons",7],["moons",10],["moons",11]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',1,1.79819557399456095691e+09,0,'person','{"card":["keys",5],"kind":"play"}','[[null,{"seat":0,"card":["keys",5],"kind":"played"}],[[0],{"card":["moons",5],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',2,1.79819557404119658469e+09,0,'person','{"card":["keys",10],"kind":"bury"}','[[[0],{"card":["keys",10],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',3,1.79819557422120285036e+09,1,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":1,"card":["keys",8],"kind":"played"}],[null,{"leader":0,"led":["keys",5],"answer":["keys",8],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',4,1.79819557426851916312e+09,1,'person','{"card":["keys",6],"kind":"play"}','[[null,{"seat":1,"card":["keys",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',5,1.79819557435639882083e+09,0,'person','{"card":["keys",1],"kind":"play"}','[[null,{"seat":0,"card":["keys",1],"kind":"played"}],[null,{"leader":1,"led":["keys",6],"answer":["keys",1],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',6,1.79819557440326118465e+09,0,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":0,"card":["bells",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',7,1.79819557445944595329e+09,1,'person','{"card":["bells",9],"kind":"play"}','[[null,{"seat":1,"card":["bells",9],"kind":"played"}],[null,{"leader":0,"led":["bells",6],"answer":["bells",9],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',8,1.79819557451226639749e+09,1,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":1,"card":["bells",10],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',9,1.79819557452902197836e+09,0,'person','{"card":["bells",2],"kind":"play"}','[[null,{"seat":0,"card":["bells",2],"kind":"played"}],[null,{"leader":1,"led":["bells",10],"answer":["bells",2],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',10,1.79819557454845023155e+09,1,'person','{"card":["keys",7],"kind":"play"}','[[null,{"seat":1,"card":["keys",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',11,1.79819557488939809793e+09,0,'person','{"card":["keys",11],"kind":"play"}','[[null,{"seat":0,"card":["keys",11],"kind":"played"}],[null,{"leader":1,"led":["keys",7],"answer":["keys",11],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',12,1.79819557494298481936e+09,0,'person','{"card":["moons",9],"kind":"play"}','[[null,{"seat":0,"card":["moons",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',13,1.79819557496297669409e+09,1,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":1,"card":["moons",11],"kind":"played"}],[null,{"leader":0,"led":["moons",9],"answer":["moons",11],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',14,1.79819557500555849078e+09,1,'person','{"card":["bells",4],"kind":"play"}','[[null,{"seat":1,"card":["bells",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',15,1.79819557507991504676e+09,0,'person','{"card":["bells",1],"kind":"play"}','[[null,{"seat":0,"card":["bells",1],"kind":"played"}],[null,{"leader":1,"led":["bells",4],"answer":["bells",1],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',16,1.79819557512299895286e+09,0,'person','{"card":["moons",8],"kind":"play"}','[[null,{"seat":0,"card":["moons",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',17,1.79819557514222741131e+09,1,'person','{"card":["moons",4],"kind":"play"}','[[null,{"seat":1,"card":["moons",4],"kind":"played"}],[null,{"leader":0,"led":["moons",8],"answer":["moons",4],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',18,1.79819557516116976733e+09,0,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":0,"card":["bells",5],"kind":"played"}],[[0],{"card":["moons",6],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',19,1.79819557520886564249e+09,0,'person','{"card":["moons",5],"kind":"bury"}','[[[0],{"card":["moons",5],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',20,1.79819557525231981274e+09,1,'person','{"card":["bells",11],"kind":"play"}','[[null,{"seat":1,"card":["bells",11],"kind":"played"}],[null,{"leader":0,"led":["bells",5],"answer":["bells",11],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',21,1.7981955752935144901e+09,1,'person','{"card":["bells",7],"kind":"play"}','[[null,{"seat":1,"card":["bells",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',22,1.7981955754469988346e+09,0,'person','{"card":["bells",8],"kind":"play"}','[[null,{"seat":0,"card":["bells",8],"kind":"played"}],[null,{"leader":1,"led":["bells",7],"answer":["bells",8],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',23,1.79819557548645830155e+09,0,'person','{"card":["moons",3],"kind":"play"}','[[null,{"seat":0,"card":["moons",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',24,1.79819557552573561663e+09,0,'person','{"card":["moons",6],"kind":"swap"}','[[null,{"seat":0,"taken":["moons",1],"given":["moons",6],"kind":"swapped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',25,1.79819557556918716437e+09,1,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":1,"card":["moons",7],"kind":"played"}],[null,{"leader":0,"led":["moons",3],"answer":["moons",7],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',26,1.79819557560846638678e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',27,1.79819557562358760833e+09,0,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":0,"card":["moons",1],"kind":"played"}],[null,{"leader":1,"led":["moons",10],"answer":["moons",1],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',28,1.79819557566203117376e+09,0,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":0,"card":["moons",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',29,1.79819557567635965344e+09,1,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":1,"card":["keys",4],"kind":"played"}],[null,{"leader":0,"led":["moons",2],"answer":["keys",4],"trump":"moons","kind":"trick"}],[null,{"round":1,"tricks":[4,9],"kind":"scored"}],[null,{"decree":["moons",9],"kind":"opened"}],[[0],{"hand":[["bells",1],["bells",2],["bells",4],["bells",5],["bells",9],["keys",1],["keys",2],["keys",9],["keys",10],["moons",5],["moons",7],["moons",8],["moons",11]],"kind":"dealt"}],[[1],{"hand":[["bells",3],["bells",8],["bells",10],["bells",11],["keys",3],["keys",5],["keys",6],["keys",7],["keys",8],["moons",1],["moons",2],["moons",4],["moons",10]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',30,1.79819557569571089744e+09,1,'person','{"card":["bells",8],"kind":"play"}','[[null,{"seat":1,"card":["bells",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',31,1.79819557583880805973e+09,0,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":0,"card":["bells",5],"kind":"played"}],[[0],{"card":["bells",6],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',32,1.79819557587948918343e+09,0,'person','{"card":["bells",4],"kind":"bury"}','[[[0],{"card":["bells",4],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}],[null,{"leader":1,"led":["bells",8],"answer":["bells",5],"trump":"moons","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',33,1.79819557589478301994e+09,1,'person','{"card":["keys",3],"kind":"play"}','[[null,{"seat":1,"card":["keys",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',34,1.79819557593518042568e+09,1,'person','{"card":["bells",3],"kind":"swap"}','[[null,{"seat":1,"taken":["moons",9],"given":["bells",3],"kind":"swapped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',35,1.79819557600992608074e+09,0,'person','{"card":["keys",1],"kind":"play"}','[[null,{"seat":0,"card":["keys",1],"kind":"played"}],[null,{"leader":1,"led":["keys",3],"answer":["keys",1],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',36,1.7981955760532727242e+09,0,'person','{"card":["bells",2],"kind":"play"}','[[null,{"seat":0,"card":["bells",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',37,1.79819557607174372671e+09,1,'person','{"card":["bells",11],"kind":"play"}','[[null,{"seat":1,"card":["bells",11],"kind":"played"}],[null,{"leader":0,"led":["bells",2],"answer":["bells",11],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',38,1.79819557611147332193e+09,1,'person','{"card":["keys",6],"kind":"play"}','[[null,{"seat":1,"card":["keys",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',39,1.79819557629192137721e+09,0,'person','{"card":["keys",9],"kind":"play"}','[[null,{"seat":0,"card":["keys",9],"kind":"played"}],[null,{"leader":1,"led":["keys",6],"answer":["keys",9],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',40,1.79819557633494806294e+09,0,'person','{"card":["keys",2],"kind":"play"}','[[null,{"seat":0,"card":["keys",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',41,1.79819557635332322124e+09,1,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":1,"card":["keys",8],"kind":"played"}],[null,{"leader":0,"led":["keys",2],"answer":["keys",8],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',42,1.79819557639495563507e+09,1,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":1,"card":["moons",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',43,1.79819557641095280646e+09,0,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":0,"card":["moons",11],"kind":"played"}],[null,{"leader":1,"led":["moons",2],"answer":["moons",11],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',44,1.79819557644894313817e+09,0,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":0,"card":["moons",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',45,1.79819557646647810934e+09,1,'person','{"card":["moons",9],"kind":"play"}','[[null,{"seat":1,"card":["moons",9],"kind":"played"}],[null,{"leader":0,"led":["moons",7],"answer":["moons",9],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',46,1.7981955765110559463e+09,1,'person','{"card":["keys",7],"kind":"play"}','[[null,{"seat":1,"card":["keys",7],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',47,1.79819557663661241529e+09,0,'person','{"card":["keys",10],"kind":"play"}','[[null,{"seat":0,"card":["keys",10],"kind":"played"}],[null,{"leader":1,"led":["keys",7],"answer":["keys",10],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',48,1.7981955766771359444e+09,0,'person','{"card":["bells",9],"kind":"play"}','[[null,{"seat":0,"card":["bells",9],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',49,1.79819557674815535541e+09,1,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":1,"card":["bells",10],"kind":"played"}],[null,{"leader":0,"led":["bells",9],"answer":["bells",10],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',50,1.79819557678963208198e+09,1,'person','{"card":["keys",5],"kind":"play"}','[[null,{"seat":1,"card":["keys",5],"kind":"played"}],[[1],{"card":["moons",6],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',51,1.79819557682877707478e+09,1,'person','{"card":["moons",6],"kind":"bury"}','[[[1],{"card":["moons",6],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',52,1.79819557684603905682e+09,0,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":0,"card":["bells",6],"kind":"played"}],[null,{"leader":1,"led":["keys",5],"answer":["bells",6],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',53,1.79819557688694882388e+09,0,'person','{"card":["moons",5],"kind":"play"}','[[null,{"seat":0,"card":["moons",5],"kind":"played"}],[[0],{"card":["keys",11],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',54,1.79819557693064546581e+09,0,'person','{"card":["bells",1],"kind":"bury"}','[[[0],{"card":["bells",1],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',55,1.7981955769463877678e+09,1,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":1,"card":["moons",1],"kind":"played"}],[null,{"leader":0,"led":["moons",5],"answer":["moons",1],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',56,1.79819557699047040942e+09,1,'person','{"card":["moons",4],"kind":"play"}','[[null,{"seat":1,"card":["moons",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',57,1.79819557716649842263e+09,0,'person','{"card":["moons",8],"kind":"play"}','[[null,{"seat":0,"card":["moons",8],"kind":"played"}],[null,{"leader":1,"led":["moons",4],"answer":["moons",8],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',58,1.79819557720584058757e+09,0,'person','{"card":["keys",11],"kind":"play"}','[[null,{"seat":0,"card":["keys",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',59,1.79819557722105264662e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}],[null,{"leader":0,"led":["keys",11],"answer":["moons",10],"trump":"bells","kind":"trick"}],[null,{"round":2,"tricks":[7,6],"kind":"scored"}],[null,{"decree":["keys",7],"kind":"opened"}],[[0],{"hand":[["bells",1],["bells",2],["bells",3],["bells",4],["bells",6],["bells",8],["bells",11],["keys",8],["keys",9],["moons",5],["moons",6],["moons",9],["moons",11]],"kind":"dealt"}],[[1],{"hand":[["bells",5],["bells",7],["bells",10],["keys",1],["keys",5],["keys",6],["keys",10],["keys",11],["moons",1],["moons",2],["moons",4],["moons",7],["moons",8]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',60,1.79819557723650479312e+09,0,'person','{"card":["bells",1],"kind":"play"}','[[null,{"seat":0,"card":["bells",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',61,1.79819557728068542485e+09,1,'person','{"card":["bells",5],"kind":"play"}','[[null,{"seat":1,"card":["bells",5],"kind":"played"}],[[1],{"card":["moons",10],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',62,1.79819557732094836236e+09,1,'person','{"card":["keys",1],"kind":"bury"}','[[[1],{"card":["keys",1],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}],[null,{"leader":0,"led":["bells",1],"answer":["bells",5],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',63,1.79819557734883880614e+09,0,'person','{"card":["moons",11],"kind":"play"}','[[null,{"seat":0,"card":["moons",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',64,1.79819557745390343661e+09,1,'person','{"card":["moons",10],"kind":"play"}','[[null,{"seat":1,"card":["moons",10],"kind":"played"}],[null,{"leader":0,"led":["moons",11],"answer":["moons",10],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',65,1.79819557747021865849e+09,0,'person','{"card":["bells",2],"kind":"play"}','[[null,{"seat":0,"card":["bells",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',66,1.79819557751252079007e+09,1,'person','{"card":["bells",7],"kind":"play"}','[[null,{"seat":1,"card":["bells",7],"kind":"played"}],[null,{"leader":0,"led":["bells",2],"answer":["bells",7],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',67,1.79819557755468797683e+09,1,'person','{"card":["moons",2],"kind":"play"}','[[null,{"seat":1,"card":["moons",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',68,1.79819557758298039437e+09,0,'person','{"card":["moons",9],"kind":"play"}','[[null,{"seat":0,"card":["moons",9],"kind":"played"}],[null,{"leader":1,"led":["moons",2],"answer":["moons",9],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',69,1.79819557762419414523e+09,0,'person','{"card":["bells",11],"kind":"play"}','[[null,{"seat":0,"card":["bells",11],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',70,1.79819557782492375373e+09,1,'person','{"card":["bells",10],"kind":"play"}','[[null,{"seat":1,"card":["bells",10],"kind":"played"}],[null,{"leader":0,"led":["bells",11],"answer":["bells",10],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',71,1.79819557784120106699e+09,0,'person','{"card":["moons",6],"kind":"play"}','[[null,{"seat":0,"card":["moons",6],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',72,1.79819557790835714335e+09,1,'person','{"card":["moons",7],"kind":"play"}','[[null,{"seat":1,"card":["moons",7],"kind":"played"}],[null,{"leader":0,"led":["moons",6],"answer":["moons",7],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',73,1.79819557795179915432e+09,1,'person','{"card":["keys",10],"kind":"play"}','[[null,{"seat":1,"card":["keys",10],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',74,1.79819557799610066414e+09,0,'person','{"card":["keys",9],"kind":"play"}','[[null,{"seat":0,"card":["keys",9],"kind":"played"}],[null,{"leader":1,"led":["keys",10],"answer":["keys",9],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',75,1.79819557801665234559e+09,1,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":1,"card":["moons",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',76,1.79819557808313035965e+09,0,'person','{"card":["moons",5],"kind":"play"}','[[null,{"seat":0,"card":["moons",5],"kind":"played"}],[[0],{"card":["keys",2],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',77,1.79819557812341189384e+09,0,'person','{"card":["bells",4],"kind":"bury"}','[[[0],{"card":["bells",4],"kind":"buried"}],[null,{"seat":0,"kind":"chopped"}],[null,{"leader":1,"led":["moons",1],"answer":["moons",5],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',78,1.79819557813937783239e+09,1,'person','{"card":["keys",5],"kind":"play"}','[[null,{"seat":1,"card":["keys",5],"kind":"played"}],[[1],{"card":["keys",4],"kind":"drew"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',79,1.79819557817837214473e+09,1,'person','{"card":["keys",6],"kind":"bury"}','[[[1],{"card":["keys",6],"kind":"buried"}],[null,{"seat":1,"kind":"chopped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',80,1.7981955782183730602e+09,0,'person','{"card":["keys",8],"kind":"play"}','[[null,{"seat":0,"card":["keys",8],"kind":"played"}],[null,{"leader":1,"led":["keys",5],"answer":["keys",8],"trump":"keys","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',81,1.7981955782561261654e+09,0,'person','{"card":["bells",3],"kind":"play"}','[[null,{"seat":0,"card":["bells",3],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',82,1.798195578303457737e+09,0,'person','{"card":["bells",8],"kind":"swap"}','[[null,{"seat":0,"taken":["keys",7],"given":["bells",8],"kind":"swapped"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',83,1.79819557832295083997e+09,1,'person','{"card":["keys",4],"kind":"play"}','[[null,{"seat":1,"card":["keys",4],"kind":"played"}],[null,{"leader":0,"led":["bells",3],"answer":["keys",4],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',84,1.79819557833791422848e+09,0,'person','{"card":["keys",2],"kind":"play"}','[[null,{"seat":0,"card":["keys",2],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',85,1.79819557862201213839e+09,1,'person','{"card":["keys",11],"kind":"play"}','[[null,{"seat":1,"card":["keys",11],"kind":"played"}],[null,{"leader":0,"led":["keys",2],"answer":["keys",11],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',86,1.79819557866658782962e+09,1,'person','{"card":["moons",4],"kind":"play"}','[[null,{"seat":1,"card":["moons",4],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',87,1.79819557868159866334e+09,0,'person','{"card":["keys",7],"kind":"play"}','[[null,{"seat":0,"card":["keys",7],"kind":"played"}],[null,{"leader":1,"led":["moons",4],"answer":["keys",7],"trump":"bells","kind":"trick"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',88,1.79819557869374251363e+09,1,'person','{"card":["moons",8],"kind":"play"}','[[null,{"seat":1,"card":["moons",8],"kind":"played"}]]');
INSERT INTO "log" VALUES('rOfOL2Ehc1mqqfBd',89,1.79819557870546960828e+09,0,'person','{"card":["bells",6],"kind":"play"}','[[null,{"seat":0,"card":["bells",6],"kind":"played"}],[null,{"leader":1,"led":["moons",8],"answer":["bells",6],"trump":"bells","kind":"trick"}],[null,{"round":3,"tricks":[7,6],"kind":"scored"}]]');
INSERT INTO "log" VALUES('GH7exP7ilTkDJlgP',0,1.79819557873511242868e+09,NULL,'start',NULL,'[[null,{"decree":["keys",2],"kind":"opened"}],[[0],{"hand":[["bells",4],["bells",5],["bells",7],["bells",9],["bells",10],["keys",3],["keys",7],["keys",8],["keys",9],["keys",10],["keys",11],["moons",3],["moons",7]],"kind":"dealt"}],[[1],{"hand":[["bells",1],["bells",3],["bells",6],["bells",11],["keys",1],["keys",5],["moons",1],["moons",2],["moons",4],["moons",5],["moons",6],["moons",8],["moons",9]],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('GH7exP7ilTkDJlgP',1,1.79819557885595703123e+09,1,'person','{"card":["moons",1],"kind":"play"}','[[null,{"seat":1,"card":["moons",1],"kind":"played"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',0,1.79819557902323150632e+09,NULL,'start',NULL,'[[[0],{"word":"Headphones","kind":"told"}],[[1],{"word":null,"kind":"told"}],[[2],{"word":"Headphones","kind":"told"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',1,1.79819557905164408677e+09,0,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":0,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',2,1.79819557906508111951e+09,1,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":1,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',3,1.79819557999049210545e+09,2,'ai','{"text":"portable","kind":"clue"}','[[null,{"seat":2,"text":"portable","kind":"clued"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',4,1.79819558000347352031e+09,0,'person','{"suspect":0,"kind":"vote"}','[[[0],{"suspect":0,"kind":"voted"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',5,1.7981955800124521255e+09,1,'person','{"suspect":1,"kind":"vote"}','[[[1],{"suspect":1,"kind":"voted"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',6,1.7981955800280742645e+09,2,'ai','{"suspect":1,"kind":"vote"}','[[[2],{"suspect":1,"kind":"voted"}],[null,{"votes":[0,1,1],"kind":"counted"}]]');
INSERT INTO "log" VALUES('Omet_evpaisw6LKO',7,1.79819558003971266741e+09,1,'person','{"word":15,"kind":"guess"}','[[null,{"chameleon":1,"word":"Headphones","clue":"gleam","votes":[0,1,1],"accused":1,"guess":"Alarm clock","kind":"revealed"}]]');
INSERT INTO "log" VALUES('E4SOMlcHOC6KD8hS',0,1.79819558008086586003e+09,NULL,'start',NULL,'[[[0],{"word":null,"kind":"told"}],[[1],{"word":"Polka dots","kind":"told"}],[[2],{"word":"Polka dots","kind":"told"}]]');
INSERT INTO "log" VALUES('E4SOMlcHOC6KD8hS',1,1.79819558009354877473e+09,1,'person','{"text":"gleam","kind":"clue"}','[[null,{"seat":1,"text":"gleam","kind":"clued"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',0,1.79819558014814305305e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('E4SOMlcHOC6KD8hS',2,1.79819558015615892413e+09,2,'ai','{"text":"fabric","kind":"clue"}','[[null,{"seat":2,"text":"fabric","kind":"clued"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',1,1.79819558017340159422e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"yellow","face":"feet"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',2,1.79819558019033455846e+09,0,'person','{"kind":"stop"}','[[null,{"seat":0,"turn":{"roll":[{"colour":"yellow","face":"feet"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"shotgun"}],"rolls":1,"brains":1,"eaten":["green"],"shotguns":["yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',3,1.79819558020299553871e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"},{"colour":"red","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',4,1.79819558021492767333e+09,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"},{"colour":"red","face":"feet"}],"rolls":1,"brains":2,"eaten":["green","yellow"],"shotguns":[]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',5,1.798195580278200388e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"brain"},{"colour":"green","face":"feet"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',6,1.79819558030451154707e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"brain"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',7,1.79819558031741142268e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":2,"turn":{"roll":[{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"}],"rolls":3,"brains":4,"eaten":["yellow","green","green","green"],"shotguns":["green","yellow","red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',8,1.79819558032801675795e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"yellow","face":"brain"},{"colour":"yellow","face":"feet"},{"colour":"red","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',9,1.79819558033983659746e+09,0,'person','{"kind":"stop"}','[[null,{"seat":0,"turn":{"roll":[{"colour":"yellow","face":"brain"},{"colour":"yellow","face":"feet"},{"colour":"red","face":"shotgun"}],"rolls":1,"brains":1,"eaten":["yellow"],"shotguns":["red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',10,1.79819558035100293159e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"green","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',11,1.79819558036282730099e+09,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"green","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"}],"rolls":1,"brains":2,"eaten":["green","yellow"],"shotguns":["green"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',12,1.79819558037598538399e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"red","face":"shotgun"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',13,1.79819558039166355134e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"shotgun"},{"colour":"yellow","face":"brain"},{"colour":"green","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":2,"turn":{"roll":[{"colour":"yellow","face":"shotgun"},{"colour":"yellow","face":"brain"},{"colour":"green","face":"shotgun"}],"rolls":2,"brains":2,"eaten":["green","yellow"],"shotguns":["red","green","yellow","green"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',14,1.79819558040276789665e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"green","face":"shotgun"},{"colour":"green","face":"feet"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',15,1.79819558041646051409e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"green","face":"feet"},{"colour":"yellow","face":"brain"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',16,1.79819558042859482761e+09,0,'person','{"kind":"roll"}','[[null,{"seat":0,"dice":[{"colour":"green","face":"brain"},{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',17,1.79819558044005680082e+09,0,'person','{"kind":"stop"}','[[null,{"seat":0,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"brain"}],"rolls":3,"brains":3,"eaten":["yellow","green","yellow"],"shotguns":["green"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',18,1.79819558045143890385e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"green","face":"brain"},{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',19,1.79819558046353268621e+09,1,'person','{"kind":"roll"}','[[null,{"seat":1,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',20,1798195580.47499,1,'person','{"kind":"stop"}','[[null,{"seat":1,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"brain"}],"rolls":2,"brains":5,"eaten":["green","green","green","green","yellow"],"shotguns":["yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',21,1.79819558048673796657e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"shotgun"},{"colour":"yellow","face":"shotgun"},{"colour":"red","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',22,1.7981955805000078678e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"feet"},{"colour":"green","face":"brain"},{"colour":"green","face":"brain"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('BZTAF8ygEymf7Aek',23,1.79819558051498031613e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"green","face":"brain"},{"colour":"green","face":"feet"},{"colour":"red","face":"shotgun"}],"kind":"rolled"}],[null,{"seat":2,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"green","face":"feet"},{"colour":"red","face":"shotgun"}],"rolls":3,"brains":4,"eaten":["red","green","green","green"],"shotguns":["yellow","yellow","red"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',0,1.7981955805551636219e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',1,1.79819558056871676445e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"red","face":"feet"},{"colour":"yellow","face":"brain"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',2,1.79819558061559033393e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"red","face":"shotgun"},{"colour":"green","face":"brain"},{"colour":"yellow","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',0,1.79819558062699389453e+09,NULL,'start',NULL,'[[[0],{"hand":["driver","driver","muscle","conartist","conartist","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[1],{"hand":["driver","lockpick","lockpick","lockpick","muscle","muscle","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[2],{"hand":["driver","driver","lockpick","lockpick","lockpick","muscle","conartist","snitch","snitch","snitch"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',3,1.79819558063826560974e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"feet"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',1,1.7981955806671109199e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["driver","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',4,1.79819558067418909077e+09,2,'ai','{"kind":"roll"}','[[null,{"seat":2,"dice":[{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"feet"}],"kind":"rolled"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',2,1.79819558069342613215e+09,2,'ai','{"card":"driver","kind":"promise"}','[[null,{"seat":2,"card":"driver","kind":"promised"}]]');
INSERT INTO "log" VALUES('mQjd79Nx6Sw-IjZL',5,1.79819558070422172543e+09,2,'ai','{"kind":"stop"}','[[null,{"seat":2,"turn":{"roll":[{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"feet"}],"rolls":4,"brains":2,"eaten":["yellow","green"],"shotguns":["red","yellow"]},"kind":"ended"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',3,1.7981955808319020271e+09,0,'person','{"card":"conartist","kind":"pick"}','[[[0],{"card":"conartist","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',4,1.79819558084201359753e+09,1,'person','{"card":"muscle","kind":"pick"}','[[[1],{"card":"muscle","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',5,1.79819558086037755012e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":1,"contract":["driver","lookout"],"promises":[null,null,"driver"],"played":["conartist","muscle","snitch"],"payouts":[-1,-1,2],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',6,1.79819558087394857411e+09,0,'person','{"cards":2,"kind":"size"}','[[null,{"leader":0,"contract":["conartist","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',7,1.7981955808970310688e+09,2,'ai','{"card":"conartist","kind":"promise"}','[[null,{"seat":2,"card":"conartist","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',8,1.79819558092008662227e+09,1,'person','{"card":"muscle","kind":"pick"}','[[[1],{"card":"muscle","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',9,1.79819558093231344217e+09,0,'person','{"card":"muscle","kind":"pick"}','[[[0],{"card":"muscle","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',10,1798195580.95598,2,'ai','{"card":"conartist","kind":"pick"}','[[null,{"round":2,"contract":["conartist","lookout"],"promises":[null,null,"conartist"],"played":["muscle","muscle","conartist"],"payouts":[0,0,0],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',11,1.79819558096648883819e+09,1,'person','{"cards":3,"kind":"size"}','[[null,{"leader":1,"contract":["lockpick","muscle","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',12,1.79819558098654890066e+09,2,'ai','{"card":"lookout","kind":"promise"}','[[null,{"seat":2,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',13,1.79819558100361633293e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',14,1.79819558101164078713e+09,1,'person','{"card":"driver","kind":"pick"}','[[[1],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',15,1.79819558103082084658e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":3,"contract":["lockpick","muscle","lookout"],"promises":[null,null,"lookout"],"played":["snitch","driver","snitch"],"payouts":[1,-1,1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',16,1.79819558105074858668e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["driver","muscle"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',17,1.79819558106268239023e+09,2,'ai','{"card":"muscle","kind":"promise"}','[[null,{"seat":2,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',18,1.79819558107853484153e+09,0,'person','{"card":"conartist","kind":"pick"}','[[[0],{"card":"conartist","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',19,1.79819558108707046512e+09,1,'person','{"card":"lockpick","kind":"pick"}','[[[1],{"card":"lockpick","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',20,1.79819558110494017604e+09,2,'ai','{"card":"muscle","kind":"pick"}','[[null,{"round":4,"contract":["driver","muscle"],"promises":[null,null,"muscle"],"played":["conartist","lockpick","muscle"],"payouts":[0,0,0],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',21,1.79819558111534190175e+09,0,'person','{"cards":2,"kind":"size"}','[[null,{"leader":0,"contract":["driver","lockpick"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',22,1.79819558114173769954e+09,2,'ai','{"card":"lockpick","kind":"promise"}','[[null,{"seat":2,"card":"lockpick","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',23,1.79819558119621634483e+09,0,'person','{"card":"muscle","kind":"promise"}','[[null,{"seat":0,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',24,1.7981955812037007809e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',25,1.79819558121571969984e+09,0,'person','{"card":"lookout","kind":"promise"}','[[null,{"seat":0,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',26,1.79819558123772907255e+09,0,'person','{"card":"muscle","kind":"promise"}','[[null,{"seat":0,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',27,1.7981955812496643066e+09,0,'person','{"card":"conartist","kind":"promise"}','[[null,{"seat":0,"card":"conartist","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',28,1.79819558126040101048e+09,0,'person','{"card":"conartist","kind":"pick"}','[[[0],{"card":"conartist","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',29,1.79819558127649831774e+09,2,'ai','{"card":"snitch","kind":"pick"}','[[null,{"round":5,"contract":["driver","lockpick"],"promises":["conartist",null,"lockpick"],"played":["conartist","snitch","snitch"],"payouts":[-1,1,1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',30,1.798195581287330389e+09,1,'person','{"cards":2,"kind":"size"}','[[null,{"leader":1,"contract":["conartist","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',31,1.79819558130466556548e+09,2,'ai','{"card":"lockpick","kind":"promise"}','[[null,{"seat":2,"card":"lockpick","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',32,1.79819558132202649111e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',33,1.79819558133110737798e+09,1,'person','{"card":"lookout","kind":"pick"}','[[[1],{"card":"lookout","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',34,1.79819558134687638279e+09,2,'ai','{"card":"lockpick","kind":"pick"}','[[null,{"round":6,"contract":["conartist","lookout"],"promises":[null,null,"lockpick"],"played":["snitch","lookout","lockpick"],"payouts":[2,-1,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',35,1.79819558136278557776e+09,2,'ai','{"cards":2,"kind":"size"}','[[null,{"leader":2,"contract":["lockpick","conartist"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',36,1.79819558137673974037e+09,2,'ai','{"card":"lockpick","kind":"promise"}','[[null,{"seat":2,"card":"lockpick","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',37,1.79819558139558076858e+09,0,'person','{"card":"snitch","kind":"pick"}','[[[0],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',38,1.79819558140235948558e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',39,1.79819558141464066504e+09,2,'ai','{"card":"lockpick","kind":"pick"}','[[null,{"round":7,"contract":["lockpick","conartist"],"promises":[null,null,"lockpick"],"played":["snitch","snitch","lockpick"],"payouts":[1,1,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',40,1.79819558142304778097e+09,0,'person','{"cards":2,"kind":"size"}','[[null,{"leader":0,"contract":["muscle","muscle"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',41,1.79819558143792200088e+09,2,'ai','{"card":"muscle","kind":"promise"}','[[null,{"seat":2,"card":"muscle","kind":"promised"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',42,1.79819558146243977541e+09,1,'person','{"card":"snitch","kind":"pick"}','[[[1],{"card":"snitch","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',43,1.79819558147180509569e+09,0,'person','{"card":"driver","kind":"pick"}','[[[0],{"card":"driver","kind":"picked"}]]');
INSERT INTO "log" VALUES('9zaDPQWJin6hv-Qh',44,1.79819558148212623599e+09,2,'ai','{"card":"driver","kind":"pick"}','[[null,{"round":8,"contract":["muscle","muscle"],"promises":[null,null,"muscle"],"played":["driver","snitch","driver"],"payouts":[-1,2,-1],"kind":"heist"}]]');
INSERT INTO "log" VALUES('9Rr3Kc7PV_t8rwr7',0,1.79819558151251959795e+09,NULL,'start',NULL,'[[[0],{"hand":["driver","lockpick","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[1],{"hand":["driver","driver","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}],[[2],{"hand":["driver","driver","muscle","muscle","conartist","conartist","lookout","snitch","snitch","snitch"],"kind":"dealt"}]]');
INSERT INTO "log" VALUES('9Rr3Kc7PV_t8rwr7',1,1.79819558152072167395e+09,0,'person','{"cards":3,"kind":"size"}','[[null,{"leader":0,"contract":["driver","lookout","lookout"],"kind":"planned"}]]');
INSERT INTO "log" VALUES('9Rr3Kc7PV_t8rwr7',2,1.79819558155595397947e+09,2,'ai','{"card":"lookout","kind":"promise"}','[[null,{"seat":2,"card":"lookout","kind":"promised"}]]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',0,1.79819558157759881019e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',1,1.79819558172146701808e+09,0,'person','{"deck":"characters","number":108,"kind":"pick"}','[[[0],{"card":{"deck":"characters","number":108,"text":"A time traveller from last Tuesday","traits":["clever","distracted"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',2,1.7981955817432162762e+09,1,'person','{"deck":"characters","number":150,"kind":"pick"}','[[[1],{"card":{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',3,1.79819558175879025459e+09,0,'person','{"deck":"attributes","number":44,"kind":"pick"}','[[[0],{"card":{"deck":"attributes","number":44,"text":"has nine lives and is on the ninth","traits":["timid"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',4,1.79819558177266311648e+09,1,'person','{"deck":"attributes","number":99,"kind":"pick"}','[[[1],{"card":{"deck":"attributes","number":99,"text":"has magnetic knees","traits":["electric","clumsy"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',5,1.79819558178342485434e+09,0,'person','{"kind":"rest"}','[]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',6,1.79819558190408277514e+09,1,'person','{"kind":"rest"}','[]');
INSERT INTO "log" VALUES('u8Yv95hiY3GG3w_s',7,1.79819558192312407493e+09,2,'ai','{"seat":1,"kind":"vote"}','[[null,{"voter":2,"seat":1,"kind":"voted"}],[null,{"sides":[{"seat":0,"fighter":[{"deck":"characters","number":108,"text":"A time traveller from last Tuesday","traits":["clever","distracted"]},{"deck":"attributes","number":44,"text":"has nine lives and is on the ninth","traits":["timid"]},{"deck":"attributes","number":57,"text":"knows the opponent’s middle name and will use it","traits":["scary","clever"]}],"argument":null,"building":false},{"seat":1,"fighter":[{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},{"deck":"attributes","number":99,"text":"has magnetic knees","traits":["electric","clumsy"]},{"deck":"attributes","number":267,"text":"has a ring of power, stuck on one toe","traits":["magic","strong"]}],"argument":null,"building":false}],"votes":[null,null,1],"winner":1,"decider":0,"kind":"verdict"}]]');
INSERT INTO "log" VALUES('b1OK8jPv1GdT8VVA',0,1.79819558196622204782e+09,NULL,'start',NULL,'[]');
INSERT INTO "log" VALUES('b1OK8jPv1GdT8VVA',1,1.79819558209412693979e+09,0,'person','{"deck":"characters","number":150,"kind":"pick"}','[[[0],{"card":{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('b1OK8jPv1GdT8VVA',2,1.79819558210155129433e+09,1,'person','{"deck":"characters","number":83,"kind":"pick"}','[[[1],{"card":{"deck":"characters","number":83,"text":"A troll whose bridge has been demolished","traits":["strong","fierce"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('b1OK8jPv1GdT8VVA',3,1.79819558211282348627e+09,0,'person','{"deck":"attributes","number":0,"kind":"pick"}','[[[0],{"card":{"deck":"attributes","number":0,"text":"breathes fire, but only when laughing","traits":["fiery"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('b1OK8jPv1GdT8VVA',4,1.79819558212207865712e+09,1,'person','{"deck":"attributes","number":57,"kind":"pick"}','[[[1],{"card":{"deck":"attributes","number":57,"text":"knows the opponent’s middle name and will use it","traits":["scary","clever"]},"kind":"picked"}]]');
INSERT INTO "log" VALUES('n_n2EnNSKzpZ-1Z1',0,1.79819558219686961167e+09,NULL,'start',NULL,'[[[0],{"hand":["red","yellow","blue","rainbow","rainbow"],"kind":"dealt"}],[[1],{"hand":["red","green","blue","blue","purple"],"kind":"dealt"}],[[2],{"hand":["red","yellow","yellow","purple","rainbow"],"kind":"dealt"}]]');
CREATE TABLE marks (
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('listening since',1.7981955684089708328e+09);
INSERT INTO "marks" VALUES('heard',1.79819558054286503787e+09);
CREATE TABLE outboxes (
	chat BIGINT NOT NULL, 
	due_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (chat)
);
INSERT INTO "outboxes" VALUES(-1005000000005,NULL,0.0,'{"slots":[{"kind":"board","table":"_XdqfBM2zkvgt6_N","message":13,"digest":"84ae4ea09eaeeeea","revision":6,"written_at":1798195571.6863813}],"quota":{"writes":[1798195571.3,1798195571.31,1798195571.36,1798195571.38,1798195571.41,1798195571.43,1798195571.48,1798195571.49,1798195571.53,1798195571.55,1798195571.58,1798195571.59,1798195571.61,1798195571.63,1798195571.63,1798195571.65,1798195571.66,1798195571.67,1798195571.68,1798195571.69],"replies":[1798195568.7170644]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000025,NULL,0.0,'{"slots":[{"kind":"board","table":"WyUXbczoPePgDp2C","message":11,"digest":"0f5d6737a1020f79","revision":7,"written_at":1798195572.3376093}],"quota":{"writes":[1798195571.74,1798195571.75,1798195571.77,1798195571.79,1798195571.92,1798195571.97,1798195571.99,1798195572.01,1798195572.15,1798195572.23,1798195572.25,1798195572.26,1798195572.27,1798195572.29,1798195572.29,1798195572.31,1798195572.32,1798195572.32,1798195572.33,1798195572.34],"last_panel_at":1798195572.2786582}}');
INSERT INTO "outboxes" VALUES(-1005000000044,NULL,0.0,'{"slots":[{"kind":"board","table":"rCCLmSBWk-x9Ud2B","message":13,"digest":"8b9ccfbfc62b286a","revision":6,"written_at":1798195572.9988558}],"quota":{"writes":[1798195572.36,1798195572.37,1798195572.38,1798195572.4,1798195572.4,1798195572.56,1798195572.63,1798195572.75,1798195572.83,1798195572.85,1798195572.89,1798195572.9,1798195572.93,1798195572.95,1798195572.95,1798195572.97,1798195572.98,1798195572.99,1798195572.99,1798195573.0],"replies":[1798195572.3771005],"last_panel_at":1798195572.9295175},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000063,NULL,0.0,'{"slots":[{"kind":"board","table":"5vmK-c26W_eLTdVK","message":13,"digest":"17102dfcc9ac325a","revision":6,"written_at":1798195573.829589},{"kind":"panel","table":"5vmK-c26W_eLTdVK","person":"tg:5000000061","message":3,"digest":"962c26c7a6a7feb6","revision":6},{"kind":"panel","table":"5vmK-c26W_eLTdVK","person":"tg:5000000062","message":4,"digest":"0c0ac8f36fccea8b","revision":6}],"quota":{"writes":[1798195573.49,1798195573.51,1798195573.54,1798195573.55,1798195573.58,1798195573.61,1798195573.63,1798195573.65,1798195573.66,1798195573.67,1798195573.69,1798195573.71,1798195573.73,1798195573.76,1798195573.76,1798195573.78,1798195573.79,1798195573.8,1798195573.8,1798195573.83],"replies":[1798195573.0397449],"last_panel_at":1798195573.8275735},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000100,NULL,0.0,'{"slots":[{"kind":"board","table":"GH7exP7ilTkDJlgP","message":11,"digest":"f3a84bce6283a498","revision":6,"written_at":1798195578.864714},{"kind":"panel","table":"GH7exP7ilTkDJlgP","person":"tg:5000000099","message":3,"digest":"867708619d489052","revision":6,"written_at":1798195578.990825}],"quota":{"writes":[1798195578.03,1798195578.1,1798195578.14,1798195578.15,1798195578.19,1798195578.23,1798195578.27,1798195578.32,1798195578.34,1798195578.35,1798195578.64,1798195578.68,1798195578.69,1798195578.71,1798195578.72,1798195578.73,1798195578.74,1798195578.74,1798195578.75,1798195578.87],"replies":[1798195573.8749735],"last_panel_at":1798195578.990825},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000313,NULL,0.0,'{"slots":[{"kind":"board","table":"E4SOMlcHOC6KD8hS","message":16,"digest":"5497c2cc858cc680","revision":8,"written_at":1798195580.172863}],"quota":{"writes":[1798195579.01,1798195579.01,1798195579.02,1798195579.04,1798195579.05,1798195579.07,1798195579.08,1798195580.0,1798195580.02,1798195580.03,1798195580.04,1798195580.06,1798195580.06,1798195580.08,1798195580.08,1798195580.09,1798195580.09,1798195580.11,1798195580.18],"replies":[1798195579.0182793]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000319,NULL,0.0,'{"slots":[{"kind":"board","table":"mQjd79Nx6Sw-IjZL","message":13,"digest":"31c2f3c17155541f","revision":10,"written_at":1798195580.7185724}],"quota":{"writes":[1798195580.42,1798195580.43,1798195580.44,1798195580.45,1798195580.46,1798195580.48,1798195580.49,1798195580.5,1798195580.52,1798195580.54,1798195580.54,1798195580.55,1798195580.56,1798195580.56,1798195580.57,1798195580.59,1798195580.64,1798195580.66,1798195580.7,1798195580.72],"replies":[1798195580.1434908]},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000337,NULL,0.0,'{"slots":[{"kind":"board","table":"9Rr3Kc7PV_t8rwr7","message":20,"digest":"61901d16d5c81c1b","revision":8,"written_at":1798195581.5664947,"posted_for":2}],"quota":{"writes":[1798195581.34,1798195581.35,1798195581.36,1798195581.38,1798195581.39,1798195581.41,1798195581.42,1798195581.43,1798195581.44,1798195581.46,1798195581.47,1798195581.48,1798195581.5,1798195581.5,1798195581.51,1798195581.52,1798195581.52,1798195581.52,1798195581.53,1798195581.57],"last_panel_at":1798195581.4868937}}');
INSERT INTO "outboxes" VALUES(-1005000000388,NULL,0.0,'{"slots":[{"kind":"board","table":"b1OK8jPv1GdT8VVA","message":15,"digest":"9e551d3ab48d846f","revision":10,"written_at":1798195582.1319194,"posted_for":2},{"kind":"panel","table":"b1OK8jPv1GdT8VVA","person":"tg:5000000386","message":3,"digest":"4afde3335c689079","revision":10,"written_at":1798195582.146231},{"kind":"panel","table":"b1OK8jPv1GdT8VVA","person":"tg:5000000387","message":4,"digest":"4afde3335c689079","revision":10,"written_at":1798195582.1562161}],"quota":{"writes":[1798195581.57,1798195581.6,1798195581.61,1798195581.78,1798195581.79,1798195581.8,1798195581.92,1798195581.94,1798195581.94,1798195581.96,1798195581.97,1798195581.98,1798195581.98,1798195582.13,1798195582.14],"replies":[1798195581.5976312],"last_panel_at":1798195582.1562161},"serial":1}');
INSERT INTO "outboxes" VALUES(-1005000000409,NULL,0.0,'{"slots":[{"kind":"board","table":"3rPdr_wq50hdQcWt","message":8,"digest":"a7f34d024c4fb857","revision":1,"written_at":1798195582.1891408}],"quota":{"writes":[1798195582.17,1798195582.18,1798195582.19,1798195582.19],"replies":[1798195582.1637847,1798195582.1782296,1798195582.1853683]},"serial":3}');
INSERT INTO "outboxes" VALUES(5000000408,NULL,0.0,'{"slots":[{"kind":"board","table":"n_n2EnNSKzpZ-1Z1","message":3,"digest":"d50505225f932d27","revision":2,"written_at":1798195582.2039683}],"quota":{"writes":[1798195582.21,1798195582.21]}}');
CREATE TABLE packs (
	digest TEXT NOT NULL, 
	wanted_at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "packs" VALUES('36e3dd782f93d82f4a9b18b04aeaf830',1.79819557886847925182e+09,'Farm animals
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
INSERT INTO "packs" VALUES('5595f76865b8e9c8efb57111ac720940',1.79819558153484964366e+09,'[Characters]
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
INSERT INTO "packs" VALUES('5ea6b687a32cf50264461cb8632d9edd',1.79819558215107178685e+09,'Fruit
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
INSERT INTO "people" VALUES('tg:5000000023','{"id":"tg:5000000023","name":"Ann","client_language":"en","played":["coup"]}');
INSERT INTO "people" VALUES('tg:5000000024','{"id":"tg:5000000024","name":"Ben","client_language":"en","played":["coup"]}');
INSERT INTO "people" VALUES('tg:5000000042','{"id":"tg:5000000042","name":"Ann","client_language":"en","played":["loveletter"],"chats":[-1005000000044]}');
INSERT INTO "people" VALUES('tg:5000000043','{"id":"tg:5000000043","name":"Ben","client_language":"en","played":["loveletter"]}');
INSERT INTO "people" VALUES('tg:5000000061','{"id":"tg:5000000061","name":"Ann","client_language":"en","played":["sixtakes"],"chats":[-1005000000063]}');
INSERT INTO "people" VALUES('tg:5000000062','{"id":"tg:5000000062","name":"Ben","client_language":"en","played":["sixtakes"]}');
INSERT INTO "people" VALUES('tg:5000000098','{"id":"tg:5000000098","name":"Ann","client_language":"en","played":["fox"],"chats":[-1005000000100]}');
INSERT INTO "people" VALUES('tg:5000000099','{"id":"tg:5000000099","name":"Ben","client_language":"en","played":["fox"]}');
INSERT INTO "people" VALUES('tg:5000000311','{"id":"tg:5000000311","name":"Ann","client_language":"en","played":["chameleon"],"chats":[-1005000000313]}');
INSERT INTO "people" VALUES('tg:5000000312','{"id":"tg:5000000312","name":"Ben","client_language":"en","played":["chameleon"]}');
INSERT INTO "people" VALUES('tg:5000000317','{"id":"tg:5000000317","name":"Ann","client_language":"en","played":["zombie"],"chats":[-1005000000319]}');
INSERT INTO "people" VALUES('tg:5000000318','{"id":"tg:5000000318","name":"Ben","client_language":"en","played":["zombie"]}');
INSERT INTO "people" VALUES('tg:5000000335','{"id":"tg:5000000335","name":"Ann","client_language":"en","played":["snitch"]}');
INSERT INTO "people" VALUES('tg:5000000336','{"id":"tg:5000000336","name":"Ben","client_language":"en","played":["snitch"]}');
INSERT INTO "people" VALUES('tg:5000000386','{"id":"tg:5000000386","name":"Ann","client_language":"en","played":["superfight"],"chats":[-1005000000388]}');
INSERT INTO "people" VALUES('tg:5000000387','{"id":"tg:5000000387","name":"Ben","client_language":"en","played":["superfight"]}');
INSERT INTO "people" VALUES('tg:5000000408','{"id":"tg:5000000408","name":"Ann","client_language":"en","chats":[-1005000000409]}');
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
INSERT INTO "ratings" VALUES(-1005000000025,'coup','tg:5000000023','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000025,'coup','tg:5000000024','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000025,'','tg:5000000023','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000025,'','tg:5000000024','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000044,'loveletter','tg:5000000042','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000044,'loveletter','tg:5000000043','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000044,'','tg:5000000042','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000044,'','tg:5000000043','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000063,'sixtakes','tg:5000000061','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000063,'sixtakes','tg:5000000062','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000063,'','tg:5000000061','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000063,'','tg:5000000062','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000100,'fox','tg:5000000098','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000100,'fox','tg:5000000099','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000100,'','tg:5000000098','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000100,'','tg:5000000099','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000313,'chameleon','tg:5000000311','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000313,'chameleon','tg:5000000312','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000313,'','tg:5000000311','Ann',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000313,'','tg:5000000312','Ben',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000319,'zombie','tg:5000000317','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000319,'zombie','tg:5000000318','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000319,'','tg:5000000317','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000319,'','tg:5000000318','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000337,'snitch','tg:5000000335','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000337,'snitch','tg:5000000336','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000337,'','tg:5000000335','Ann',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000337,'','tg:5000000336','Ben',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000388,'superfight','tg:5000000386','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000388,'superfight','tg:5000000387','Ben',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000388,'','tg:5000000386','Ann',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(-1005000000388,'','tg:5000000387','Ben',2.76353894931404973087e+01,8.06590141354368,1);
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
INSERT INTO "results" VALUES('tg:5000000003','Gynj9UY583XdcII9',1.79819557160410523413e+09,'colourbet','people',2,3,2,0);
INSERT INTO "results" VALUES('tg:5000000004','Gynj9UY583XdcII9',1.79819557160410523413e+09,'colourbet','people',3,3,3,0);
INSERT INTO "results" VALUES('tg:5000000023','LYujy5XRnBEvyBFP',1.79819557227087736131e+09,'coup','people',2,3,0,1);
INSERT INTO "results" VALUES('tg:5000000024','LYujy5XRnBEvyBFP',1.79819557227087736131e+09,'coup','people',3,3,1,0);
INSERT INTO "results" VALUES('tg:5000000042','LKMBsOzgSut4QAjq',1.79819557293264698982e+09,'loveletter','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000043','LKMBsOzgSut4QAjq',1.79819557293264698982e+09,'loveletter','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000061','LeB7rMjo6XMH5Yl4',1.7981955737410159111e+09,'sixtakes','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000062','LeB7rMjo6XMH5Yl4',1.7981955737410159111e+09,'sixtakes','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000098','rOfOL2Ehc1mqqfBd',1.79819557870546960828e+09,'fox','people',2,2,0,0);
INSERT INTO "results" VALUES('tg:5000000099','rOfOL2Ehc1mqqfBd',1.79819557870546960828e+09,'fox','people',1,2,0,0);
INSERT INTO "results" VALUES('tg:5000000311','Omet_evpaisw6LKO',1.79819558003971266741e+09,'chameleon','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000312','Omet_evpaisw6LKO',1.79819558003971266741e+09,'chameleon','people',3,3,1,0);
INSERT INTO "results" VALUES('tg:5000000317','BZTAF8ygEymf7Aek',1.79819558051498031613e+09,'zombie','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000318','BZTAF8ygEymf7Aek',1.79819558051498031613e+09,'zombie','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000335','9zaDPQWJin6hv-Qh',1.79819558148212623599e+09,'snitch','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000336','9zaDPQWJin6hv-Qh',1.79819558148212623599e+09,'snitch','people',1,3,0,0);
INSERT INTO "results" VALUES('tg:5000000386','u8Yv95hiY3GG3w_s',1.79819558192312407493e+09,'superfight','people',2,3,0,0);
INSERT INTO "results" VALUES('tg:5000000387','u8Yv95hiY3GG3w_s',1.79819558192312407493e+09,'superfight','people',1,3,0,0);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seats" VALUES('Gynj9UY583XdcII9','tg:5000000003');
INSERT INTO "seats" VALUES('Gynj9UY583XdcII9','tg:5000000004');
INSERT INTO "seats" VALUES('_XdqfBM2zkvgt6_N','tg:5000000003');
INSERT INTO "seats" VALUES('_XdqfBM2zkvgt6_N','tg:5000000004');
INSERT INTO "seats" VALUES('LYujy5XRnBEvyBFP','tg:5000000023');
INSERT INTO "seats" VALUES('LYujy5XRnBEvyBFP','tg:5000000024');
INSERT INTO "seats" VALUES('WyUXbczoPePgDp2C','tg:5000000023');
INSERT INTO "seats" VALUES('WyUXbczoPePgDp2C','tg:5000000024');
INSERT INTO "seats" VALUES('LKMBsOzgSut4QAjq','tg:5000000042');
INSERT INTO "seats" VALUES('LKMBsOzgSut4QAjq','tg:5000000043');
INSERT INTO "seats" VALUES('rCCLmSBWk-x9Ud2B','tg:5000000042');
INSERT INTO "seats" VALUES('rCCLmSBWk-x9Ud2B','tg:5000000043');
INSERT INTO "seats" VALUES('LeB7rMjo6XMH5Yl4','tg:5000000061');
INSERT INTO "seats" VALUES('LeB7rMjo6XMH5Yl4','tg:5000000062');
INSERT INTO "seats" VALUES('5vmK-c26W_eLTdVK','tg:5000000061');
INSERT INTO "seats" VALUES('5vmK-c26W_eLTdVK','tg:5000000062');
INSERT INTO "seats" VALUES('rOfOL2Ehc1mqqfBd','tg:5000000098');
INSERT INTO "seats" VALUES('rOfOL2Ehc1mqqfBd','tg:5000000099');
INSERT INTO "seats" VALUES('GH7exP7ilTkDJlgP','tg:5000000098');
INSERT INTO "seats" VALUES('GH7exP7ilTkDJlgP','tg:5000000099');
INSERT INTO "seats" VALUES('Omet_evpaisw6LKO','tg:5000000311');
INSERT INTO "seats" VALUES('Omet_evpaisw6LKO','tg:5000000312');
INSERT INTO "seats" VALUES('E4SOMlcHOC6KD8hS','tg:5000000311');
INSERT INTO "seats" VALUES('E4SOMlcHOC6KD8hS','tg:5000000312');
INSERT INTO "seats" VALUES('BZTAF8ygEymf7Aek','tg:5000000317');
INSERT INTO "seats" VALUES('BZTAF8ygEymf7Aek','tg:5000000318');
INSERT INTO "seats" VALUES('mQjd79Nx6Sw-IjZL','tg:5000000317');
INSERT INTO "seats" VALUES('mQjd79Nx6Sw-IjZL','tg:5000000318');
INSERT INTO "seats" VALUES('9zaDPQWJin6hv-Qh','tg:5000000335');
INSERT INTO "seats" VALUES('9zaDPQWJin6hv-Qh','tg:5000000336');
INSERT INTO "seats" VALUES('9Rr3Kc7PV_t8rwr7','tg:5000000335');
INSERT INTO "seats" VALUES('9Rr3Kc7PV_t8rwr7','tg:5000000336');
INSERT INTO "seats" VALUES('u8Yv95hiY3GG3w_s','tg:5000000386');
INSERT INTO "seats" VALUES('u8Yv95hiY3GG3w_s','tg:5000000387');
INSERT INTO "seats" VALUES('b1OK8jPv1GdT8VVA','tg:5000000386');
INSERT INTO "seats" VALUES('b1OK8jPv1GdT8VVA','tg:5000000387');
INSERT INTO "seats" VALUES('3rPdr_wq50hdQcWt','tg:5000000408');
INSERT INTO "seats" VALUES('n_n2EnNSKzpZ-1Z1','tg:5000000408');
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
INSERT INTO "tables" VALUES('Gynj9UY583XdcII9','colourbet',-1005000000005,0,'finished',NULL,1.79819557160410523413e+09,NULL,'{"format":1,"table":{"id":"Gynj9UY583XdcII9","game_key":"colourbet","host":"tg:5000000003","active_at":1798195571.6041052,"chat":-1005000000005,"topic":null,"solo":false,"language":"en","revision":39,"phase":"finished","players":[{"person":"tg:5000000003","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["raise","open"]},{"person":"tg:5000000004","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["open","raise"]},{"person":null,"name":"🤖 Sol","mind":{"level":"hard","style":"bluffer","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"slots":"3"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Boldest bluff: {bidder} bid {bid} with only {count} on the table.",{"bidder":["who",1],"bid":["join",[9,"❤️",["text","red",{},null,null]]," "],"count":4},null,null],["text","Sharpest call: {who} doubted {bid}, and it was one short.",{"who":["who",2],"bid":["join",[3,"🍀",["text","green",{},null,null]]," "]},null,null],["text","Spot on: {bidder} bid {bid}, and exactly {count} turned up.",{"bidder":["who",2],"bid":["join",[2,"🟪",["text","purple",{},null,null]]," "],"count":2},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"155477c82e330b91e046accb12fcea2d3dad904421c5ed78cd09b9a8df16286d","step":19,"prompt_number":20}}','{"options":{"timer":30,"slots":3,"counter":true},"hands":[[],[],["green","purple","rainbow"]],"turn":2,"bids":[],"last_doubt":{"doubter":2,"bidder":0,"bid":{"number":3,"colour":"green","kind":"bid"},"hands":[["yellow"],[],["green","purple","rainbow"]],"kind":"doubted"},"out":[1,0]}');
INSERT INTO "tables" VALUES('_XdqfBM2zkvgt6_N','colourbet',-1005000000005,0,'playing',1.79819558668198752407e+09,1.7981955716593892575e+09,NULL,'{"format":1,"table":{"id":"_XdqfBM2zkvgt6_N","game_key":"colourbet","host":"tg:5000000003","active_at":1798195571.6593893,"chat":-1005000000005,"topic":null,"solo":false,"language":"en","revision":6,"phase":"playing","players":[{"person":"tg:5000000003","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000004","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Rook","mind":{"level":"hard","style":"bluffer","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"slots":"3"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":30,"starts_at":1798195571.6819875,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"a7674a82ecc8ecd7a3f825c3e8d56cfe7f9cd54d989d1e8767534278f26e3c32","step":1,"prompt_number":2}}','{"options":{"timer":30,"slots":3,"counter":true},"hands":[["red","blue","rainbow"],["green","blue","rainbow"],["red","green","purple"]],"turn":0,"bids":[{"seat":2,"bid":{"number":3,"colour":"green","kind":"bid"},"kind":"raised"}],"last_doubt":null,"out":[]}');
INSERT INTO "tables" VALUES('LYujy5XRnBEvyBFP','coup',-1005000000025,0,'finished',NULL,1.79819557227087736131e+09,NULL,'{"format":1,"table":{"id":"LYujy5XRnBEvyBFP","game_key":"coup","host":"tg:5000000023","active_at":1798195572.2708774,"chat":-1005000000025,"topic":null,"solo":false,"language":"en","revision":26,"phase":"finished","players":[{"person":"tg:5000000023","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["doubt","doubt_block","lose","act"]},{"person":"tg:5000000024","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["act","prove","answer"]},{"person":null,"name":"🤖 Quill","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":8,"words":["text","💀 {who} lost {card}.",{"who":["who",0],"card":["join",["🌹",["text","Contessa",{},null,null]]," "]},null,null]},{"prompt_number":10,"words":["text","❗ {who} challenged and was wrong: {rival} showed {cards} and drew a new card.",{"n":1,"who":["who",1],"rival":["who",0],"cards":["join",[["join",["⚓",["text","Captain",{},null,null]]," "]],", "]},"❗ {who} challenged and was wrong: {rival} showed {cards} and drew new cards.",null]},{"prompt_number":10,"words":["text","💀 {who} lost {card} and is out.",{"who":["who",1],"card":["join",["🎩",["text","Duke",{},null,null]]," "]},null,null]},{"prompt_number":13,"words":["text","❗ {who} challenged and was wrong: {rival} showed {cards} and drew a new card.",{"n":1,"who":["who",0],"rival":["who",2],"cards":["join",[["join",["⚓",["text","Captain",{},null,null]]," "]],", "]},"❗ {who} challenged and was wrong: {rival} showed {cards} and drew new cards.",null]},{"prompt_number":13,"words":["text","🛡 {who} blocked {actor}’s steal, as {card}.",{"who":["who",2],"actor":["who",0],"card":["join",["⚓",["text","Captain",{},null,null]]," "]},null,null]},{"prompt_number":13,"words":["text","💀 {who} lost {card} and is out.",{"who":["who",0],"card":["join",["📜",["text","Ambassador",{},null,null]]," "]},null,null]}],"remarks":[],"recap":[["text","Sharpest call: {who} challenged {rival}’s claim of {card}, and won.",{"who":["who",0],"rival":["who",1],"card":["join",["📜",["text","Ambassador",{},null,null]]," "]},null,null],["text","Telling the truth: {who} proved {n} challenger wrong.",{"n":1,"who":["who",1]},"Telling the truth: {who} proved {n} challengers wrong.",null],["text","Best defence: {who} made {n} block.",{"n":1,"who":["who",1]},"Best defence: {who} made {n} blocks.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"bbe57c109e6cbd376e1de00e4effeae8bb324e485d49f09c28da8b7b6563848b","step":12,"prompt_number":13}}','{"options":{"timer":60,"inquisitor":false,"reformation":false,"window":30,"duel_coin":false},"coins":[0,0,2],"lost":[["contessa","ambassador"],["assassin","duke"],[]],"sides":[],"treasury":0,"turn":2,"act":null,"stack":[],"hands":[[],[],["captain","contessa"]],"deck":["duke","duke","assassin","assassin","captain","captain","contessa","ambassador","ambassador"],"drawn":[],"peeks":[],"out":[1,0]}');
INSERT INTO "tables" VALUES('WyUXbczoPePgDp2C','coup',-1005000000025,0,'playing',1.79819558733455872536e+09,1.79819557232882022853e+09,NULL,'{"format":1,"table":{"id":"WyUXbczoPePgDp2C","game_key":"coup","host":"tg:5000000023","active_at":1798195572.3288202,"chat":-1005000000025,"topic":null,"solo":false,"language":"en","revision":7,"phase":"playing","players":[{"person":"tg:5000000023","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000024","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Rook","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":30,"starts_at":1798195572.3345587,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"39d203d481e9bad76297949ea02990cb698653e469e0a20bd049e522f8b15fe1","step":1,"prompt_number":2}}','{"options":{"timer":60,"inquisitor":false,"reformation":false,"window":30,"duel_coin":false},"coins":[2,2,2],"lost":[[],[],[]],"sides":[],"treasury":0,"turn":0,"act":{"action":"exchange","target":null,"kind":"act"},"stack":[{"challengeable":true,"blockable":true,"passed":[],"kind":"window"}],"hands":[["contessa","ambassador"],["assassin","contessa"],["duke","ambassador"]],"deck":["duke","duke","assassin","assassin","captain","captain","captain","contessa","ambassador"],"drawn":[],"peeks":[],"out":[]}');
INSERT INTO "tables" VALUES('LKMBsOzgSut4QAjq','loveletter',-1005000000044,0,'finished',NULL,1.79819557293264698982e+09,NULL,'{"format":1,"table":{"id":"LKMBsOzgSut4QAjq","game_key":"loveletter","host":"tg:5000000042","active_at":1798195572.932647,"chat":-1005000000044,"topic":null,"solo":false,"language":"en","revision":28,"phase":"finished","players":[{"person":"tg:5000000042","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["play"]},{"person":"tg:5000000043","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["play"]},{"person":null,"name":"🤖 Umber","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"tokens":"1"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":5,"words":["join",[["join",["👸",["text","Princess",{},null,"card"]]," "],["text","{who} threw her away and is out, holding {card}.",{"who":["who",1],"card":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],"(1)"]," "]},null,null]],": "]},{"prompt_number":6,"words":["join",[["join",["🤴",["text","Prince",{},null,"card"]]," "],["text","{who} made {target} discard {card} and draw again.",{"who":["who",2],"target":["who",0],"card":["join",[["join",["⚔️",["text","Baron",{},null,"card"]]," "],"(3)"]," "]},null,null]],": "]},{"prompt_number":7,"words":["join",[["join",["🤴",["text","Prince",{},null,"card"]]," "],["text","{who} discarded their own {card} and drew again.",{"who":["who",0],"card":["join",[["join",["⚔️",["text","Baron",{},null,"card"]]," "],"(3)"]," "]},null,null]],": "]},{"prompt_number":8,"words":["join",[["join",["🔎",["text","Spy",{},null,"card"]]," "],["text","{who} looked at {target}’s card.",{"who":["who",2],"target":["who",0]},null,null]],": "]},{"prompt_number":9,"words":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],["text","{who} guessed that {target} holds {card}. Wrong.",{"who":["who",0],"target":["who",2],"card":["join",["⚔️",["text","Baron",{},null,"card"]]," "]},null,null]],": "]},{"prompt_number":10,"words":["join",[["join",["💂",["text","Guard",{},null,"card"]]," "],["text","{who} guessed {card}. Right! {target} is out.",{"who":["who",2],"target":["who",0],"card":["join",[["join",["🛡",["text","Handmaid",{},null,"card"]]," "],"(4)"]," "]},null,null]],": "]}],"remarks":[],"recap":[["text","Mind reader: {who} guessed right with {n} Guard.",{"n":1,"who":["who",2]},"Mind reader: {who} guessed right with {n} Guards.",null],["text","Humblest win: {who} took a round with {card}.",{"who":["who",2],"card":["join",[["join",["👑",["text","King",{},null,"card"]]," "],"(6)"]," "]},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"09e1219382b47bc8406dd42b8a2d57050a368f57ba9eff75a2e0dc13f9ffaed2","step":9,"prompt_number":10}}','{"options":{"timer":60,"tokens":1},"tokens":[0,0,1],"turn":2,"hands":[[],[],[6]],"discards":[[7,3,5,3,1,4],[1,8,1],[1,5,2,1]],"pile":[4],"aside":2,"exposed":[],"protected":[],"glimpses":[{"viewer":2,"through":2,"holder":0,"card":1,"current":false,"kind":"glimpse"}],"showdown":{"number":1,"survivors":[{"seat":2,"card":6,"discarded":9}],"aside":2,"kind":"showdown"}}');
INSERT INTO "tables" VALUES('rCCLmSBWk-x9Ud2B','loveletter',-1005000000044,0,'playing',1.79819560299574398992e+09,1.79819557297644424436e+09,NULL,'{"format":1,"table":{"id":"rCCLmSBWk-x9Ud2B","game_key":"loveletter","host":"tg:5000000042","active_at":1798195572.9764442,"chat":-1005000000044,"topic":null,"solo":false,"language":"en","revision":6,"phase":"playing","players":[{"person":"tg:5000000042","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000043","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Indy","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"tokens":"1"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798195572.995744,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":2,"words":["join",[["join",["🌹",["text","Comtesse",{},null,"card"]]," "],["text","{who} played her, with no effect.",{"who":["who",2]},null,null]],": "]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"dedda83e0e3040b4c8b65a33aed20139c65507eeb8c8c06575fbbbaaa3eb0663","step":1,"prompt_number":2}}','{"options":{"timer":60,"tokens":1},"tokens":[0,0,0],"turn":0,"hands":[[5,3],[1],[8]],"discards":[[],[],[7]],"pile":[1,5,4,1,3,2,1,4,1,2],"aside":6,"exposed":[],"protected":[],"glimpses":[],"showdown":null}');
INSERT INTO "tables" VALUES('LeB7rMjo6XMH5Yl4','sixtakes',-1005000000063,0,'finished',NULL,1.7981955737410159111e+09,NULL,'{"format":1,"table":{"id":"LeB7rMjo6XMH5Yl4","game_key":"sixtakes","host":"tg:5000000061","active_at":1798195573.741016,"chat":-1005000000063,"topic":null,"solo":false,"language":"en","revision":56,"phase":"finished","players":[{"person":"tg:5000000061","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["pick","take"]},{"person":"tg:5000000062","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["pick","take"]},{"person":null,"name":"🤖 Wren","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"10"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":19,"words":["text","The last round is over: {taken}.",{"taken":["join",[["join",[["who",0],"+8🐮"]," "],["join",[["who",1],"+6🐮"]," "],["join",[["who",2],"+13🐮"]," "]],", "]},null,null]}],"remarks":[],"recap":[["text","Biggest stampede: {who} played {card} and took {heads}.",{"who":["who",1],"card":37,"heads":"6🐮"},null,null],["text","Cleanest round: {who} took {n} bullhead in round {round}.",{"n":6,"who":["who",1],"round":1},"Cleanest round: {who} took {n} bullheads in round {round}.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"953813e3d56242b52c94adce54c5c765a4a0b9a9079a39b52f292a9e8b08b05b","step":38,"prompt_number":19}}','{"options":{"timer":60,"target":10,"pro":false},"round":1,"hands":[[],[],[]],"rows":[[1,55,95,104],[19,20],[25,45,48,79],[3,50,91,93]],"picks":[null,null,null],"totals":[8,6,13],"earlier":[0,0,0],"revealed":[],"last_turn":[{"seat":2,"card":19,"row":1,"taken":[12,23,34,42,89],"too_low":true,"kind":"fell"},{"seat":1,"card":20,"row":1,"taken":[],"too_low":false,"kind":"fell"},{"seat":0,"card":79,"row":2,"taken":[],"too_low":false,"kind":"fell"}]}');
INSERT INTO "tables" VALUES('5vmK-c26W_eLTdVK','sixtakes',-1005000000063,0,'playing',1.79819560379308080672e+09,1.79819557378723812106e+09,NULL,'{"format":1,"table":{"id":"5vmK-c26W_eLTdVK","game_key":"sixtakes","host":"tg:5000000061","active_at":1798195573.7872381,"chat":-1005000000063,"topic":null,"solo":false,"language":"en","revision":6,"phase":"playing","players":[{"person":"tg:5000000061","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000062","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Ziggy","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"10"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798195573.7930808,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"289635465b8ff88b005d4966150e8590af66f3ac27e153d6b887dcae303c76d2","step":1,"prompt_number":1}}','{"options":{"timer":60,"target":10,"pro":false},"round":1,"hands":[[6,21,25,28,37,50,53,72,75,86],[4,16,26,36,48,49,57,61,76,87],[3,5,23,24,30,38,65,82,92,102]],"rows":[[2],[40],[47],[68]],"picks":[null,null,5],"totals":[0,0,0],"earlier":[0,0,0],"revealed":[],"last_turn":[]}');
INSERT INTO "tables" VALUES('rOfOL2Ehc1mqqfBd','fox',-1005000000100,0,'finished',NULL,1.79819557870546960828e+09,NULL,'{"format":1,"table":{"id":"rOfOL2Ehc1mqqfBd","game_key":"fox","host":"tg:5000000098","active_at":1798195578.7054696,"chat":-1005000000100,"topic":null,"solo":false,"language":"en","revision":182,"phase":"finished","players":[{"person":"tg:5000000098","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["lead","bury","follow","swap"]},{"person":"tg:5000000099","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["follow","lead","swap","bury"]}],"variant":{"target":"16"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":90,"words":["join",[["bold",["text","Round {round} is over.",{"round":3},null,null]],["text","{who} scored {points} for {n} trick.",{"n":7,"who":["who",0],"points":6},"{who} scored {points} for {n} tricks.",null],["text","{who} scored {points} for {n} trick.",{"n":6,"who":["who",1],"points":3},"{who} scored {points} for {n} tricks.",null]]," "]}],"remarks":[],"recap":[["text","Best round: {who} won {n} trick in round {round}.",{"n":9,"who":["who",1],"round":1},"Best round: {who} won {n} tricks in round {round}.",null],["text","Treasure hunter: {who} won {n} Treasure.",{"n":5,"who":["who",1]},"Treasure hunter: {who} won {n} Treasures.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"ed513f9629ac0da65af57a0dd6061ccec6bf6c2f14df1bfc92b36d5f5e2c4b58","step":89,"prompt_number":90}}','{"options":{"timer":60,"target":16},"round":3,"opener":0,"hands":[[],[]],"decree":["bells",8],"pile":[["moons",3],["keys",3],["bells",9],["keys",1],["bells",4],["keys",6]],"scores":[16,17],"turn":0,"task":"over","trick":[],"tricks":[7,6],"drawn":null,"last_trick":{"leader":1,"led":["moons",8],"answer":["bells",6],"trump":"bells","kind":"trick"}}');
INSERT INTO "tables" VALUES('GH7exP7ilTkDJlgP','fox',-1005000000100,0,'playing',1.79819560886138248446e+09,1.79819557885595703123e+09,NULL,'{"format":1,"table":{"id":"GH7exP7ilTkDJlgP","game_key":"fox","host":"tg:5000000098","active_at":1798195578.855957,"chat":-1005000000100,"topic":null,"solo":false,"language":"en","revision":6,"phase":"playing","players":[{"person":"tg:5000000098","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000099","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"16"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798195578.8613825,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"5bb150d7a54b82b3dee08c1cc27ce4547b56e71399f908b6c8125e9641feb0d6","step":1,"prompt_number":2}}','{"options":{"timer":60,"target":16},"round":1,"opener":1,"hands":[[["bells",4],["bells",5],["bells",7],["bells",9],["bells",10],["keys",3],["keys",7],["keys",8],["keys",9],["keys",10],["keys",11],["moons",3],["moons",7]],[["bells",1],["bells",3],["bells",6],["bells",11],["keys",1],["keys",5],["moons",2],["moons",4],["moons",5],["moons",6],["moons",8],["moons",9]]],"decree":["keys",2],"pile":[["moons",11],["moons",10],["bells",2],["keys",4],["bells",8],["keys",6]],"scores":[0,0],"turn":0,"task":"follow","trick":[["moons",1]],"tricks":[0,0],"drawn":null,"last_trick":null}');
INSERT INTO "tables" VALUES('Omet_evpaisw6LKO','chameleon',-1005000000313,0,'finished',NULL,1.79819558003971266741e+09,'36e3dd782f93d82f4a9b18b04aeaf830','{"format":1,"table":{"id":"Omet_evpaisw6LKO","game_key":"chameleon","host":"tg:5000000311","active_at":1798195580.0397127,"chat":-1005000000313,"topic":null,"solo":false,"language":"en","revision":16,"phase":"finished","players":[{"person":"tg:5000000311","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["clue","vote"]},{"person":"tg:5000000312","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["clue","vote","guess"]},{"person":null,"name":"🤖 Vesper","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Cleanest catch: {who} guessed {guess}, not {word}.",{"guess":"Alarm clock","who":["who",1],"word":"Headphones"},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"8afd1c8551d02ab8af9a3edd4435c19fb5b6a6b878dba595ff7a7576d2afa4f5","step":7,"prompt_number":6}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard","one_word":false},"pack":"36e3dd782f93d82f4a9b18b04aeaf830","topics":[43],"scores":[2,0,2],"dealer":0,"chameleon":1,"word":2,"ballots":[{"suspect":0,"kind":"vote"},{"suspect":1,"kind":"vote"},{"suspect":1,"kind":"vote"}],"phase":"over","clues":[{"seat":0,"text":"gleam","kind":"clued"},{"seat":1,"text":"gleam","kind":"clued"},{"seat":2,"text":"portable","kind":"clued"}],"last":{"chameleon":1,"word":"Headphones","clue":"gleam","votes":[0,1,1],"accused":1,"guess":"Alarm clock","kind":"revealed"}}');
INSERT INTO "tables" VALUES('E4SOMlcHOC6KD8hS','chameleon',-1005000000313,0,'playing',1.79819561016591763493e+09,1.79819558009354877473e+09,'36e3dd782f93d82f4a9b18b04aeaf830','{"format":1,"table":{"id":"E4SOMlcHOC6KD8hS","game_key":"chameleon","host":"tg:5000000311","active_at":1798195580.0935488,"chat":-1005000000313,"topic":null,"solo":false,"language":"en","revision":8,"phase":"playing","players":[{"person":"tg:5000000311","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000312","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Ivy","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798195580.1659176,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"28341a8bbecb3680cfe75f62fdf8c9b3bc7bcb928189b8651a665ea4076dfade","step":2,"prompt_number":3}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard","one_word":false},"pack":"36e3dd782f93d82f4a9b18b04aeaf830","topics":[55],"scores":[0,0,0],"dealer":1,"chameleon":0,"word":15,"ballots":[null,null,null],"phase":"clue","clues":[{"seat":1,"text":"gleam","kind":"clued"},{"seat":2,"text":"fabric","kind":"clued"}],"last":null}');
INSERT INTO "tables" VALUES('BZTAF8ygEymf7Aek','zombie',-1005000000319,0,'finished',NULL,1.79819558051498031613e+09,NULL,'{"format":1,"table":{"id":"BZTAF8ygEymf7Aek","game_key":"zombie","host":"tg:5000000317","active_at":1798195580.5149803,"chat":-1005000000319,"topic":null,"solo":false,"language":"en","revision":43,"phase":"finished","players":[{"person":"tg:5000000317","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["roll","push"]},{"person":"tg:5000000318","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["roll","push"]},{"person":null,"name":"🤖 Otto","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"5"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":21,"words":["text","✋ {who} banked {n} brain.",{"n":5,"who":["who",1]},"✋ {who} banked {n} brains.",null]},{"prompt_number":24,"words":["text","💥 {who} took a third shotgun and lost {n} brain.",{"n":4,"who":["who",2]},"💥 {who} took a third shotgun and lost {n} brains.",null]}],"remarks":[],"recap":[["text","Biggest feast: {who} banked {n} brain in one turn.",{"n":5,"who":["who",1]},"Biggest feast: {who} banked {n} brains in one turn.",null],["text","Greediest roll: {who} rolled on and lost {n} brain.",{"n":4,"who":["who",2]},"Greediest roll: {who} rolled on and lost {n} brains.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"6b3752060613475db9ce978d882cbf0ddb8363aabe1d28eecce4702ad537eafe","step":23,"prompt_number":24}}','{"options":{"timer":60,"target":5,"finish":"everyone"},"scores":[5,9,0],"starter":0,"roller":1,"turn":{"roll":[],"rolls":0,"brains":0,"eaten":[],"shotguns":[]},"last":{"seat":2,"turn":{"roll":[{"colour":"green","face":"brain"},{"colour":"green","face":"feet"},{"colour":"red","face":"shotgun"}],"rolls":3,"brains":4,"eaten":["red","green","green","green"],"shotguns":["yellow","yellow","red"]},"kind":"ended"},"stage":"over","waiting":[]}');
INSERT INTO "tables" VALUES('mQjd79Nx6Sw-IjZL','zombie',-1005000000319,0,'playing',1.7981956107123734951e+09,1.7981955805551636219e+09,NULL,'{"format":1,"table":{"id":"mQjd79Nx6Sw-IjZL","game_key":"zombie","host":"tg:5000000317","active_at":1798195580.5551636,"chat":-1005000000319,"topic":null,"solo":false,"language":"en","revision":10,"phase":"playing","players":[{"person":"tg:5000000317","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000318","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Vesper","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"5"},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":60,"starts_at":1798195580.7123735,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[{"prompt_number":6,"words":["text","✋ {who} banked {n} brain.",{"n":2,"who":["who",2]},"✋ {who} banked {n} brains.",null]}],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"b6be1f7df0628d443ed523d73c5e48941b1b1a78311a2a6666a8f753ef0468ad","step":5,"prompt_number":6}}','{"options":{"timer":60,"target":5,"finish":"everyone"},"scores":[0,0,2],"starter":2,"roller":0,"turn":{"roll":[],"rolls":0,"brains":0,"eaten":[],"shotguns":[]},"last":{"seat":2,"turn":{"roll":[{"colour":"yellow","face":"feet"},{"colour":"yellow","face":"shotgun"},{"colour":"green","face":"feet"}],"rolls":4,"brains":2,"eaten":["yellow","green"],"shotguns":["red","yellow"]},"kind":"ended"},"stage":"race","waiting":[]}');
INSERT INTO "tables" VALUES('9zaDPQWJin6hv-Qh','snitch',-1005000000337,0,'finished',NULL,1.79819558148212623599e+09,NULL,'{"format":1,"table":{"id":"9zaDPQWJin6hv-Qh","game_key":"snitch","host":"tg:5000000335","active_at":1798195581.4821262,"chat":-1005000000337,"topic":null,"solo":false,"language":"en","revision":65,"phase":"finished","players":[{"person":"tg:5000000335","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["pick","size"]},{"person":"tg:5000000336","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["pick","size"]},{"person":null,"name":"🤖 Opal","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Coldest betrayal: {who} promised {card} in heist {round}, then snitched for {n} coin.",{"n":2,"who":["who",2],"card":["join",["🚗",["text","Driver",{},null,"heist card"]]," "],"round":1},"Coldest betrayal: {who} promised {card} in heist {round}, then snitched for {n} coins.",null],["text","Not one heist succeeded. The city sleeps soundly.",{},null,null],["text","Honour among thieves: {who} kept {n} promise.",{"n":4,"who":["who",2]},"Honour among thieves: {who} kept {n} promises.",null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"af68cae0ecb6b89bb00c28183dd7da3cd7427e9d36db50e018ff94cfe37a6493","step":44,"prompt_number":17}}','{"options":{"timer":60,"talk":180,"pay_snitches":true,"fine":false},"hands":[["driver","lookout"],["lockpick","lockpick"],["driver","lockpick"]],"deck":["lookout","conartist","muscle","lookout","conartist","driver","conartist","muscle","lockpick","conartist","muscle","driver","driver","driver","conartist","muscle","muscle","lookout","lookout","lockpick","driver","conartist","lockpick","lookout","lookout","lockpick","lookout"],"coins":[4,4,4],"leader":1,"promises":[null,null,null],"picks":[null,null,null],"round":9,"contract":[],"discards":["driver","lookout","conartist","muscle","conartist","lookout","muscle","muscle","conartist","lockpick","muscle","lookout","driver","driver","muscle","conartist","lockpick","muscle","driver","lockpick","conartist","conartist","lookout","lookout","lockpick","lockpick","conartist","lockpick","muscle","muscle","driver","driver"],"last_heist":{"round":8,"contract":["muscle","muscle"],"promises":[null,null,"muscle"],"played":["driver","snitch","driver"],"payouts":[-1,2,-1],"kind":"heist"}}');
INSERT INTO "tables" VALUES('9Rr3Kc7PV_t8rwr7','snitch',-1005000000337,0,'playing',1.79819571652437496184e+09,1.79819558152072167395e+09,NULL,'{"format":1,"table":{"id":"9Rr3Kc7PV_t8rwr7","game_key":"snitch","host":"tg:5000000335","active_at":1798195581.5207217,"chat":-1005000000337,"topic":null,"solo":false,"language":"en","revision":8,"phase":"playing","players":[{"person":"tg:5000000335","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000336","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Rook","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":{"seconds":180,"starts_at":1798195581.524375,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"3d94a5eece783adbacf66913ae771584e7aa1cfac55dd160ffab5f38bcf923d4","step":2,"prompt_number":2}}','{"options":{"timer":60,"talk":180,"pay_snitches":true,"fine":false},"hands":[["driver","lockpick","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],["driver","driver","lockpick","lockpick","muscle","conartist","lookout","snitch","snitch","snitch"],["driver","driver","muscle","muscle","conartist","conartist","lookout","snitch","snitch","snitch"]],"deck":["driver","muscle","muscle","conartist","driver","conartist","conartist","lookout","lookout","driver","muscle","lookout","muscle","lookout","conartist","driver","lookout","driver","muscle","lockpick","conartist","conartist","lookout","driver","conartist","lockpick","muscle","conartist","driver","lockpick","lockpick","lockpick","muscle","conartist","lockpick","muscle","lookout","muscle","lockpick","lockpick","lookout"],"coins":[3,3,3],"leader":0,"promises":[null,null,"lookout"],"picks":[null,null,null],"round":1,"contract":["driver","lookout","lookout"],"discards":[],"last_heist":null}');
INSERT INTO "tables" VALUES('u8Yv95hiY3GG3w_s','superfight',-1005000000388,0,'finished',NULL,1.79819558192312407493e+09,'5595f76865b8e9c8efb57111ac720940','{"format":1,"table":{"id":"u8Yv95hiY3GG3w_s","game_key":"superfight","host":"tg:5000000386","active_at":1798195581.923124,"chat":-1005000000388,"topic":null,"solo":false,"language":"en","revision":14,"phase":"finished","players":[{"person":"tg:5000000386","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["build","vote"]},{"person":"tg:5000000387","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":["build","vote"]},{"person":null,"name":"🤖 Fenn","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[["text","Biggest win: {who}, with “{won}” against “{lost}”.",{"who":["who",1],"won":"A parrot who knows too much + has magnetic knees + has a ring of power, stuck on one toe","lost":"A time traveller from last Tuesday"},null,null]],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"81848510cf6a956f69f4f7fa7ba2ab9afd1a5ad6b8e5323ccb4a969c277646c2","step":7,"prompt_number":3}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard"},"pack":"5595f76865b8e9c8efb57111ac720940","points":[0,1,0],"marker":0,"corners":[{"seat":0,"fighter":[{"deck":"characters","number":108,"text":"A time traveller from last Tuesday","traits":["clever","distracted"]},{"deck":"attributes","number":44,"text":"has nine lives and is on the ninth","traits":["timid"]},{"deck":"attributes","number":57,"text":"knows the opponent’s middle name and will use it","traits":["scary","clever"]}],"offer":[],"stand_in":[],"argument":null},{"seat":1,"fighter":[{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},{"deck":"attributes","number":99,"text":"has magnetic knees","traits":["electric","clumsy"]},{"deck":"attributes","number":267,"text":"has a ring of power, stuck on one toe","traits":["magic","strong"]}],"offer":[],"stand_in":[],"argument":null}],"votes":[null,null,null],"done":[],"drawn":[[57,59,72,108,150,190],[44,57,98,99,130,148,204,267]],"decider":0,"champion":1,"last":{"sides":[{"seat":0,"fighter":[{"deck":"characters","number":108,"text":"A time traveller from last Tuesday","traits":["clever","distracted"]},{"deck":"attributes","number":44,"text":"has nine lives and is on the ninth","traits":["timid"]},{"deck":"attributes","number":57,"text":"knows the opponent’s middle name and will use it","traits":["scary","clever"]}],"argument":null,"building":false},{"seat":1,"fighter":[{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},{"deck":"attributes","number":99,"text":"has magnetic knees","traits":["electric","clumsy"]},{"deck":"attributes","number":267,"text":"has a ring of power, stuck on one toe","traits":["magic","strong"]}],"argument":null,"building":false}],"votes":[null,null,1],"winner":1,"decider":0,"kind":"verdict"}}');
INSERT INTO "tables" VALUES('b1OK8jPv1GdT8VVA','superfight',-1005000000388,0,'playing',1.79819571712824821468e+09,1.79819558212207865712e+09,'5595f76865b8e9c8efb57111ac720940','{"format":1,"table":{"id":"b1OK8jPv1GdT8VVA","game_key":"superfight","host":"tg:5000000386","active_at":1798195582.1220787,"chat":-1005000000388,"topic":null,"solo":false,"language":"en","revision":10,"phase":"playing","players":[{"person":"tg:5000000386","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":"tg:5000000387","name":"Ben","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Vesper","mind":{"level":"hard","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{"target":"1"},"locked":[],"pack_names":["standard"],"allows_ai":true,"shows_options":false,"clock":{"seconds":180,"starts_at":1798195582.1282482,"running":true,"nudged":false},"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"9984119bf0cfa49ba8918881e33f9bb7b91b104e3d6945e0f172393de9885b23","step":4,"prompt_number":2}}','{"options":{"timer":60,"talk":180,"target":1,"pack":"standard"},"pack":"5595f76865b8e9c8efb57111ac720940","points":[0,0,0],"marker":1,"corners":[{"seat":1,"fighter":[{"deck":"characters","number":83,"text":"A troll whose bridge has been demolished","traits":["strong","fierce"]},{"deck":"attributes","number":57,"text":"knows the opponent’s middle name and will use it","traits":["scary","clever"]},{"deck":"attributes","number":249,"text":"is lit from below at all times","traits":["scary"]}],"offer":[],"stand_in":[],"argument":null},{"seat":0,"fighter":[{"deck":"characters","number":150,"text":"A parrot who knows too much","traits":["flying","clever","loud"]},{"deck":"attributes","number":0,"text":"breathes fire, but only when laughing","traits":["fiery"]},{"deck":"attributes","number":280,"text":"is buffering","traits":["machine","slow"]}],"offer":[],"stand_in":[],"argument":null}],"votes":[null,null,null],"done":[],"drawn":[[14,83,102,141,142,150],[0,57,74,154,206,249,280,300]],"decider":0,"champion":null,"last":null}');
INSERT INTO "tables" VALUES('3rPdr_wq50hdQcWt','chameleon',-1005000000409,0,'lobby',1.79819738218001842497e+09,1.79819558218001842499e+09,'5ea6b687a32cf50264461cb8632d9edd','{"format":1,"table":{"id":"3rPdr_wq50hdQcWt","game_key":"chameleon","host":"tg:5000000408","active_at":1798195582.1800184,"chat":-1005000000409,"topic":null,"solo":false,"language":"en","revision":1,"phase":"lobby","players":[{"person":"tg:5000000408","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":[]}],"variant":{"pack":"ours"},"locked":[],"pack_names":["standard","ours"],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":null,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":null}',NULL);
INSERT INTO "tables" VALUES('n_n2EnNSKzpZ-1Z1','colourbet',5000000408,0,'playing',1.79819558720061063771e+09,1.79819558219686961167e+09,NULL,'{"format":1,"table":{"id":"n_n2EnNSKzpZ-1Z1","game_key":"colourbet","host":"tg:5000000408","active_at":1798195582.1968696,"chat":5000000408,"topic":null,"solo":true,"language":"en","revision":2,"phase":"playing","players":[{"person":"tg:5000000408","name":"Ann","mind":{"level":"medium","style":"","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":true,"decided":[]},{"person":null,"name":"🤖 Zola","mind":{"level":"medium","style":"bluffer","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]},{"person":null,"name":"🤖 Wren","mind":{"level":"medium","style":"cautious","effort":1.0},"presence":"here","left_when_out":false,"missed":0,"draft":[],"novice":false,"decided":[]}],"variant":{},"locked":[],"pack_names":[],"allows_ai":true,"shows_options":false,"clock":null,"auto_at":1798195582.1968696,"hurried":false,"hinted":false,"stop_votes":[],"news":[],"remarks":[],"recap":[],"ending":null,"rematch":null,"followers":[]},"match":{"version":1,"secret":"784308eac60c5f76c53a266c43f658ab093dcb007bb1f33f00fc444bf7ee30ce","step":0,"prompt_number":1}}','{"options":{"timer":30,"slots":5,"counter":true},"hands":[["red","yellow","blue","rainbow","rainbow"],["red","green","blue","blue","purple"],["red","yellow","yellow","purple","rainbow"]],"turn":2,"bids":[],"last_doubt":null,"out":[]}');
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
