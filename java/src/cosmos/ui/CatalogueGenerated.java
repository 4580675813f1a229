// Generated from data/ by `make generate`. Do not edit.
package cosmos.ui;

import cosmos.core.Named;
import cosmos.rules.TablesGenerated.*;

import java.util.List;

/** Every text of the game, in every language. */
public final class CatalogueGenerated {
    private CatalogueGenerated() {}

    /** The placeholders of a line of news, which name its values under {@code --json}. */
    static List<String> argumentNames(NewsKind kind) {
        return switch (kind) {
            case BATTLE -> List.of("system", "empire", "losses", "other", "other_losses");
            case BATTLE_START -> List.of("system", "empire", "yours", "theirs");
            case BATTLE_ROUND -> List.of("round", "yours", "theirs");
            case BATTLE_WON -> List.of("left");
            case BATTLE_LOST -> List.of("left");
            case BATTLE_DRAWN -> List.of("yours", "theirs");
            case COLONY -> List.of("empire", "planet");
            case TECH -> List.of("tech");
            case WAR -> List.of("empire", "other");
            case PEACE -> List.of("empire", "other");
            case OFFER -> List.of("empire");
            case SIEGE -> List.of("empire", "planet", "owner");
            case CONQUEST -> List.of("empire", "planet", "loser");
            case ELIMINATED -> List.of("empire");
            case METEOR -> List.of("planet", "empire", "amount");
            case VEIN -> List.of("planet", "empire", "resource");
            case PIRATES -> List.of("system", "empire");
            case BREAKTHROUGH -> List.of("empire", "amount");
            case UNREST -> List.of("planet", "empire");
            case BOOM -> List.of("empire");
            case FLARE -> List.of("empire");
            case DERELICT -> List.of("empire", "system");
            case PIRATES_BEATEN -> List.of("empire", "system");
            case STARGATE -> List.of("empire");
            case RICHES -> List.of("empire", "amount", "goal");
            case BUILT -> List.of("planet", "building", "level");
            case LAUNCHED -> List.of("planet", "unit", "count");
            case OVERRUN -> List.of("system");
        };
    }

    public enum Language implements Named {
        EN("en"),
        DE("de"),
        ES("es"),
        BG("bg");

        public static final List<Language> ALL = List.of(values());

        private final String id;

        Language(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public enum Message {
        RESOURCE_METAL(
                "metal",
                "Metall",
                "metal",
                "метал"),
        RESOURCE_GAS(
                "gas",
                "Gas",
                "gas",
                "газ"),
        RESOURCE_CRYSTAL(
                "crystal",
                "Kristall",
                "cristal",
                "кристал"),
        EMPIRE_TERRAN(
                "Terran Empire",
                "Terra-Imperium",
                "Imperio Terrano",
                "Империя Тера"),
        EMPIRE_ORION(
                "Orion Hegemony",
                "Orion-Hegemonie",
                "Hegemonía de Orión",
                "Хегемония Орион"),
        EMPIRE_LYRA(
                "Lyra Union",
                "Lyra-Union",
                "Unión de Lira",
                "Съюз Лира"),
        EMPIRE_VEGA(
                "Vega Academy",
                "Vega-Akademie",
                "Academia de Vega",
                "Академия Вега"),
        PERSONALITY_WARLORD(
                "Warlord",
                "Kriegsherr",
                "Caudillo",
                "Завоевател"),
        PERSONALITY_BUILDER(
                "Builder",
                "Baumeister",
                "Constructor",
                "Строител"),
        PERSONALITY_SCHOLAR(
                "Scholar",
                "Gelehrter",
                "Erudito",
                "Учен"),
        PLANET_KIND_HOMEWORLD(
                "homeworld",
                "Heimat",
                "natal",
                "родна"),
        PLANET_KIND_GARDEN(
                "garden",
                "Garten",
                "vergel",
                "райска"),
        PLANET_KIND_DESERT(
                "desert",
                "Wüste",
                "desierto",
                "пустинна"),
        PLANET_KIND_GIANT(
                "gas giant",
                "Gasriese",
                "gaseoso",
                "газова"),
        PLANET_KIND_ICE(
                "ice",
                "Eis",
                "helado",
                "ледена"),
        PLANET_KIND_OCEAN(
                "ocean",
                "Ozean",
                "oceánico",
                "океанска"),
        PLANET_KIND_VOLCANIC(
                "volcanic",
                "Vulkan",
                "volcánico",
                "вулканична"),
        BUILDING_MINE(
                "mine",
                "Mine",
                "mina",
                "мина"),
        BUILDING_LAB(
                "lab",
                "Labor",
                "laboratorio",
                "лаборатория"),
        BUILDING_YARD(
                "yard",
                "Werft",
                "astillero",
                "док"),
        BUILDING_FORT(
                "fort",
                "Fort",
                "fuerte",
                "форт"),
        UNIT_INTERCEPTOR(
                "interceptor",
                "Abfangjäger",
                "interceptor",
                "прехващач"),
        UNIT_BOMBER(
                "bomber",
                "Bomber",
                "bombardero",
                "бомбардировач"),
        UNIT_FRIGATE(
                "frigate",
                "Fregatte",
                "fragata",
                "фрегата"),
        UNIT_CRUISER(
                "cruiser",
                "Kreuzer",
                "crucero",
                "крайцер"),
        UNIT_FORT(
                "fort",
                "Fort",
                "fuerte",
                "форт"),
        TECH_ROBOTICS(
                "Robotics",
                "Robotik",
                "Robótica",
                "Роботика"),
        TECH_LOGISTICS(
                "Logistics",
                "Logistik",
                "Logística",
                "Логистика"),
        TECH_TERRAFORMING(
                "Terraforming",
                "Terraforming",
                "Terraformación",
                "Тераформиране"),
        TECH_MINING(
                "Deep Mining",
                "Tiefbergbau",
                "Minería profunda",
                "Дълбочинен добив"),
        TECH_NANOFORGES(
                "Nanoforges",
                "Nanoschmieden",
                "Nanoforjas",
                "Наноковачници"),
        TECH_BEAMS(
                "Beam Weapons",
                "Strahlenwaffen",
                "Armas de rayos",
                "Лъчеви оръжия"),
        TECH_ALLOYS(
                "Alloys",
                "Legierungen",
                "Aleaciones",
                "Сплави"),
        TECH_TORPEDOES(
                "Torpedoes",
                "Torpedos",
                "Torpedos",
                "Торпеда"),
        TECH_DRYDOCKS(
                "Drydocks",
                "Trockendocks",
                "Diques secos",
                "Сухи докове"),
        TECH_PLASMA(
                "Plasma Cannons",
                "Plasmakanonen",
                "Cañones de plasma",
                "Плазмени оръдия"),
        TECH_DEFLECTORS(
                "Deflectors",
                "Deflektoren",
                "Deflectores",
                "Дефлектори"),
        TECH_COMPUTERS(
                "Computers",
                "Computer",
                "Informática",
                "Компютри"),
        TECH_FUSION(
                "Fusion",
                "Kernfusion",
                "Fusión",
                "Ядрен синтез"),
        TECH_QUANTUM(
                "Quantum Theory",
                "Quantentheorie",
                "Teoría cuántica",
                "Квантова теория"),
        TECH_GRAVITICS(
                "Gravitics",
                "Gravitationstechnik",
                "Gravítica",
                "Гравитика"),
        TECH_WORMHOLES(
                "Wormholes",
                "Wurmlöcher",
                "Agujeros de gusano",
                "Червееви дупки"),
        TECH_STARGATE(
                "Stargate",
                "Sternentor",
                "Portal Estelar",
                "Звездна порта"),
        BRANCH_INDUSTRY(
                "Industry",
                "Industrie",
                "Industria",
                "Индустрия"),
        BRANCH_MILITARY(
                "Military",
                "Militär",
                "Ejército",
                "Военно дело"),
        BRANCH_SCIENCE(
                "Science",
                "Wissenschaft",
                "Ciencia",
                "Наука"),
        EFFECT_NONE(
                "wins the game",
                "gewinnt das Spiel",
                "gana la partida",
                "печели играта"),
        /** Takes amount. */
        EFFECT_INCOME(
                "income +{0}%",
                "Einkommen +{0}%",
                "ingresos +{0}%",
                "приходи +{0}%"),
        /** Takes amount. */
        EFFECT_SCIENCE(
                "science +{0}%",
                "Forschung +{0}%",
                "ciencia +{0}%",
                "наука +{0}%"),
        /** Takes amount. */
        EFFECT_WEAPONS(
                "weapons +{0}%",
                "Waffen +{0}%",
                "armas +{0}%",
                "оръжия +{0}%"),
        /** Takes amount. */
        EFFECT_ARMOR(
                "armour +{0}%",
                "Panzerung +{0}%",
                "blindaje +{0}%",
                "броня +{0}%"),
        /** Takes amount. */
        EFFECT_ROOM(
                "planet room +{0}",
                "Platz je Planet +{0}",
                "sitio por planeta +{0}",
                "място за строеж +{0}"),
        /** Takes amount. */
        EFFECT_COLONY_DISCOUNT(
                "colony price -{0}%",
                "Koloniepreis -{0}%",
                "coste de colonia -{0}%",
                "цена на колония -{0}%"),
        /** Takes amount. */
        EFFECT_SHIP_DISCOUNT(
                "ship prices -{0}%",
                "Schiffspreise -{0}%",
                "coste de naves -{0}%",
                "цени на кораби -{0}%"),
        /** Takes empire. */
        VICTORY_CONQUEST(
                "Victory by conquest: {0}. No rival is left.",
                "Sieg durch Eroberung: {0}. Kein Rivale ist mehr übrig.",
                "Victoria por conquista: {0}. No queda ningún rival.",
                "Победа чрез завоевание: {0}. Не остана нито един съперник."),
        /** Takes empire. */
        VICTORY_LOST(
                "Your empire has fallen. Best score: {0}.",
                "Dein Reich ist gefallen. Die meisten Punkte: {0}.",
                "Tu imperio ha caído. Mejor puntuación: {0}.",
                "Империята ти падна. Най-много точки: {0}."),
        /** Takes empire. */
        VICTORY_SCIENCE(
                "Victory by science: {0}. The Stargate is open.",
                "Sieg durch Wissenschaft: {0}. Das Sternentor ist offen.",
                "Victoria científica: {0}. El Portal Estelar está abierto.",
                "Научна победа: {0}. Звездната порта е отворена."),
        /** Takes empire. */
        VICTORY_ECONOMY(
                "Victory by economy: {0}. Its trade rules the stars.",
                "Sieg durch Wirtschaft: {0}. Der Handel dieses Reichs beherrscht die Sterne.",
                "Victoria económica: {0}. Su comercio domina las estrellas.",
                "Икономическа победа: {0} владее звездите с търговията си."),
        /** Takes empire. */
        VICTORY_POINTS(
                "Time is up. Victory on points: {0}.",
                "Die Zeit ist um. Sieg nach Punkten: {0}.",
                "Se acabó el tiempo. Victoria por puntos: {0}.",
                "Времето изтече. Победа по точки: {0}."),
        REFUSAL_NONE(
                "Done.",
                "Erledigt.",
                "Hecho.",
                "Готово."),
        REFUSAL_NOT_YOUR_PLANET(
                "That planet is not yours. `planets` lists those that are.",
                "Dieser Planet gehört dir nicht. `planets` zeigt deine Planeten.",
                "Ese planeta no es tuyo. `planets` muestra los que sí lo son.",
                "Тази планета не е твоя. `planets` показва твоите."),
        REFUSAL_PLANET_BUSY(
                "That planet is already building something. It builds one thing at a time.",
                "Auf diesem Planeten wird schon gebaut. Es geht nur eins nach dem anderen.",
                "Ese planeta ya está construyendo algo. Solo puede con una obra a la vez.",
                "На тази планета вече се строи. Строежите вървят един по един."),
        REFUSAL_TOP_LEVEL(
                "That building is already at its top level there.",
                "Dieses Gebäude hat dort schon die höchste Stufe.",
                "Ese edificio ya está allí en su nivel máximo.",
                "Тази сграда там вече е на най-високото ниво."),
        REFUSAL_NO_ROOM(
                "That planet has no room for another building level.",
                "Auf diesem Planeten ist kein Platz für eine weitere Gebäudestufe.",
                "En ese planeta no queda sitio para otro nivel de edificio.",
                "На тази планета няма място за още едно ниво на сграда."),
        REFUSAL_TOO_POOR(
                "You cannot afford that yet.",
                "Das kannst du dir noch nicht leisten.",
                "Aún no te lo puedes permitir.",
                "Още не можеш да си го позволиш."),
        REFUSAL_NEEDS_TECH(
                "You lack the technology for that ship. `ship` shows which.",
                "Für dieses Schiff fehlt dir eine Technologie. `ship` zeigt, welche.",
                "Te falta una tecnología para esa nave. `ship` indica cuál.",
                "За този кораб ти липсва технология. `ship` показва коя."),
        REFUSAL_NO_YARD(
                "That planet has no yard. `b yard PLANET` builds one.",
                "Dieser Planet hat keine Werft. `b yard PLANET` baut eine.",
                "Ese planeta no tiene astillero. `b yard PLANET` construye uno.",
                "Тази планета няма док. Построй с `b yard PLANET`."),
        REFUSAL_YARD_BUSY(
                "That planet's yard is already building ships.",
                "Die Werft dieses Planeten baut schon Schiffe.",
                "El astillero de ese planeta ya está construyendo naves.",
                "Докът на тази планета вече строи кораби."),
        REFUSAL_YARD_TOO_SMALL(
                "That yard cannot build so many ships at once. `ship` shows its size.",
                "So viele Schiffe kann diese Werft nicht auf einmal bauen. `ship` zeigt ihre Größe.",
                "Ese astillero no puede construir tantas naves a la vez. `ship` indica su capacidad.",
                "Този док не може да строи толкова кораби наведнъж. `ship` показва капацитета му."),
        REFUSAL_TECH_KNOWN(
                "You already know that technology.",
                "Diese Technologie kennst du schon.",
                "Ya conoces esa tecnología.",
                "Вече владееш тази технология."),
        REFUSAL_TECH_LOCKED(
                "That technology needs others first. `tech` shows which.",
                "Diese Technologie setzt andere voraus. `tech` zeigt, welche.",
                "Esa tecnología requiere otras antes. `tech` indica cuáles.",
                "За тази технология първо трябват други. `tech` показва кои."),
        REFUSAL_NO_SHIPS_THERE(
                "You need a ship in that planet's system. `go FROM TO` sends one.",
                "Du brauchst ein Schiff im System dieses Planeten. `go FROM TO` schickt eins hin.",
                "Necesitas una nave en el sistema de ese planeta. Envía una con `go FROM TO`.",
                "Трябва ти кораб в системата на тази планета. Изпрати с `go FROM TO`."),
        REFUSAL_PLANET_TAKEN(
                "That planet already has an owner.",
                "Dieser Planet gehört schon jemandem.",
                "Ese planeta ya tiene dueño.",
                "Тази планета вече има собственик."),
        REFUSAL_ENEMY_THERE(
                "Enemy ships in that system keep your settlers away.",
                "Feindliche Schiffe in diesem System halten deine Siedler fern.",
                "Las naves enemigas de ese sistema cierran el paso a tus colonos.",
                "Вражески кораби в тази система не допускат заселниците ти."),
        REFUSAL_SAME_SYSTEM(
                "The ships are already there.",
                "Die Schiffe sind schon dort.",
                "Las naves ya están allí.",
                "Корабите вече са там."),
        REFUSAL_TOO_FEW_SHIPS(
                "You do not have those ships there, or they already have orders. `planets` lists your fleets.",
                "Diese Schiffe hast du dort nicht, oder sie haben schon Befehle. `planets` zeigt deine Flotten.",
                "No tienes esas naves allí, o ya tienen órdenes. `planets` muestra tus flotas.",
                "Там нямаш такива кораби или те вече имат заповеди. `planets` показва флотилиите ти."),
        REFUSAL_TOO_MANY_ORDERS(
                "Your fleets cannot take any more orders this turn.",
                "In diesem Zug nehmen deine Flotten keine weiteren Befehle an.",
                "Tus flotas no admiten más órdenes este turno.",
                "Флотилиите ти не могат да приемат повече заповеди този ход."),
        REFUSAL_NO_ORDERS(
                "No ships have orders to leave that system.",
                "Kein Schiff hat den Befehl, dieses System zu verlassen.",
                "Ninguna nave tiene orden de salir de ese sistema.",
                "Никой кораб няма заповед да напусне тази система."),
        REFUSAL_SELF(
                "That is your own empire.",
                "Das ist dein eigenes Reich.",
                "Ese es tu propio imperio.",
                "Това е собствената ти империя."),
        REFUSAL_DESTROYED(
                "That empire has been destroyed.",
                "Dieses Reich wurde vernichtet.",
                "Ese imperio ha sido destruido.",
                "Тази империя е унищожена."),
        REFUSAL_ALREADY_AT_WAR(
                "You are already at war with that empire.",
                "Mit diesem Reich bist du schon im Krieg.",
                "Ya estás en guerra con ese imperio.",
                "Вече си във война с тази империя."),
        REFUSAL_TRUCE(
                "The peace is too fresh to break. It holds for 4 turns.",
                "Der Frieden ist zu frisch, um ihn zu brechen. Er hält 4 Züge lang.",
                "La paz es demasiado reciente para romperla. La tregua dura 4 turnos.",
                "Мирът е твърде скорошен, за да го нарушиш. Примирието трае 4 хода."),
        REFUSAL_NOT_AT_WAR(
                "You are not at war with that empire.",
                "Mit diesem Reich bist du nicht im Krieg.",
                "No estás en guerra con ese imperio.",
                "Не си във война с тази империя."),
        REFUSAL_WAR_TOO_YOUNG(
                "Nobody talks of peace until a war is 2 turns old.",
                "Von Frieden spricht niemand, bevor ein Krieg 2 Züge gedauert hat.",
                "Nadie habla de paz hasta que una guerra cumple 2 turnos.",
                "Никой не говори за мир, преди да минат 2 хода война."),
        REFUSAL_PEACE_REJECTED(
                "They refuse, and resent the question. They will listen when they are weaker, or busy with another war.",
                "Sie lehnen ab und nehmen dir die Frage übel. Sie werden zuhören, wenn sie schwächer sind oder noch einen anderen Krieg führen.",
                "Se niegan, y la propuesta les ofende. Te escucharán cuando sean más débiles o estén ocupados con otra guerra.",
                "Отказват и се засягат от предложението. Ще те изслушат, когато отслабнат или са заети с друга война."),
        REFUSAL_NOTHING_TO_CANCEL(
                "Nothing like that is being built there.",
                "Dort wird nichts dergleichen gebaut.",
                "Allí no se está construyendo nada de eso.",
                "Там не се строи нищо такова."),
        /** Takes system, empire, losses, other, other_losses. */
        NEWS_BATTLE(
                "Battle at {0}: {1} loses {2}, {3} loses {4}.",
                "Schlacht bei {0}: {1} verliert {2}, {3} verliert {4}.",
                "Batalla en {0}: {1} pierde {2} y {3} pierde {4}.",
                "Битка при {0}: {1} губи {2}, {3} губи {4}."),
        /** Takes system, empire, yours, theirs. */
        NEWS_BATTLE_START(
                "Battle at {0} against {1}: your units {2}, theirs {3}.",
                "Schlacht bei {0} gegen {1}: Du hast {2} {2|Einheit|Einheiten}, der Gegner {3}.",
                "Batalla en {0} contra {1}: tienes {2} {2|unidad|unidades}; el enemigo, {3}.",
                "Битка при {0} срещу {1}: имаш {2} {2|единица|единици}, а врагът има {3}."),
        /** Takes round, yours, theirs. */
        NEWS_BATTLE_ROUND(
                "Round {0}: you lose {1}, they lose {2}.",
                "Runde {0}: Du verlierst {1}, der Gegner {2}.",
                "Ronda {0}: pierdes {1}; el enemigo, {2}.",
                "Рунд {0}: губиш {1}, врагът губи {2}."),
        /** Takes left. */
        NEWS_BATTLE_WON(
                "You win, with {0} {0|unit|units} left. `battle` has the report.",
                "Du siegst, dir {0|bleibt|bleiben} {0} {0|Einheit|Einheiten}. `battle` zeigt den Bericht.",
                "Vences, y te {0|queda|quedan} {0} {0|unidad|unidades}. `battle` muestra el informe.",
                "Побеждаваш и ти {0|остава|остават} {0} {0|единица|единици}. `battle` показва доклада."),
        /** Takes left. */
        NEWS_BATTLE_LOST(
                "You lose. They have {0} {0|unit|units} left. `battle` has the report.",
                "Du verlierst, dem Gegner {0|bleibt|bleiben} {0} {0|Einheit|Einheiten}. `battle` zeigt den Bericht.",
                "Pierdes. Al enemigo le {0|queda|quedan} {0} {0|unidad|unidades}. `battle` muestra el informe.",
                "Губиш. На врага му {0|остава|остават} {0} {0|единица|единици}. `battle` показва доклада."),
        /** Takes yours, theirs. */
        NEWS_BATTLE_DRAWN(
                "Nobody wins. Units left: yours {0}, theirs {1}.",
                "Unentschieden. Dir {0|bleibt|bleiben} {0} {0|Einheit|Einheiten}, dem Gegner {1}.",
                "Nadie vence. Te {0|queda|quedan} {0} {0|unidad|unidades}; al enemigo, {1}.",
                "Няма победител. Оцелели единици: твои {0}, вражески {1}."),
        /** Takes empire, planet. */
        NEWS_COLONY(
                "{0} settles {1}.",
                "{0} besiedelt {1}.",
                "{0} coloniza {1}.",
                "{0} заселва {1}."),
        /** Takes tech. */
        NEWS_TECH(
                "Research complete: {0}.",
                "Forschung abgeschlossen: {0}.",
                "Investigación completada: {0}.",
                "Завършено изследване: {0}."),
        /** Takes empire, other. */
        NEWS_WAR(
                "{0} declares war on {1}!",
                "{0} zieht gegen {1} in den Krieg!",
                "¡{0} declara la guerra a {1}!",
                "{0} обявява война на {1}!"),
        /** Takes empire, other. */
        NEWS_PEACE(
                "{0} and {1} make peace.",
                "{0} und {1} schließen Frieden.",
                "{0} firma la paz con {1}.",
                "{0} и {1} сключват мир."),
        /** Takes empire. */
        NEWS_OFFER(
                "{0} offers you peace.",
                "{0} bietet dir Frieden an.",
                "{0} te ofrece la paz.",
                "{0} ти предлага мир."),
        /** Takes empire, planet, owner. */
        NEWS_SIEGE(
                "{0} besieges {1}, held by {2}.",
                "{0} belagert {1} ({2}).",
                "{0} asedia {1}, en manos de {2}.",
                "{0} обсажда {1}, владение на {2}."),
        /** Takes empire, planet, loser. */
        NEWS_CONQUEST(
                "{0} takes {1} from {2}!",
                "{0} erobert {1} von {2}!",
                "¡{0} arrebata {1} a {2}!",
                "{0} отнема {1} от {2}!"),
        /** Takes empire. */
        NEWS_ELIMINATED(
                "{0} is destroyed!",
                "{0} ist vernichtet!",
                "¡{0} deja de existir!",
                "{0} вече не съществува!"),
        /** Takes planet, empire, amount. */
        NEWS_METEOR(
                "A meteor hits {0}: {1} loses {2} metal.",
                "Ein Meteorit trifft {0}: {1} verliert {2} Metall.",
                "Cae un meteorito en {0}: {1} pierde {2} de metal.",
                "Метеорит удря {0}: {1} губи {2} метал."),
        /** Takes planet, empire, resource. */
        NEWS_VEIN(
                "Miners on {0} ({1}) strike a new vein of {2}.",
                "Bergleute auf {0} ({1}) stoßen auf ein neues {2}vorkommen.",
                "Los mineros de {0} ({1}) descubren un nuevo yacimiento de {2}.",
                "Миньорите на {0} ({1}) откриват ново находище на {2}."),
        /** Takes system, empire. */
        NEWS_PIRATES(
                "Pirates raid {0}: {1} loses a fifth of its metal and gas.",
                "Piraten überfallen {0}: {1} verliert ein Fünftel der Vorräte an Metall und Gas.",
                "Unos piratas saquean {0}: {1} pierde la quinta parte de su metal y su gas.",
                "Пирати нападат {0}: {1} губи една пета от метала и газа си."),
        /** Takes empire, amount. */
        NEWS_BREAKTHROUGH(
                "A breakthrough: {0} gains {1} research.",
                "Ein Durchbruch: {0} erhält {1} {1|Forschungspunkt|Forschungspunkte}.",
                "Un gran avance: {0} gana {1} de investigación.",
                "Научен пробив: {0} получава {1} {1|точка|точки} наука."),
        /** Takes planet, empire. */
        NEWS_UNREST(
                "Unrest on {0}: {1} loses a mine level.",
                "Unruhen auf {0}: {1} verliert eine Minenstufe.",
                "Disturbios en {0}: {1} pierde un nivel de mina.",
                "Размирици на {0}: {1} губи едно ниво на мината."),
        /** Takes empire. */
        NEWS_BOOM(
                "A trade boom: {0} gains 20 gas and 10 crystal.",
                "Der Handel blüht: {0} erhält 20 Gas und 10 Kristall.",
                "Auge comercial: {0} gana 20 de gas y 10 de cristal.",
                "Търговски подем: {0} получава 20 газ и 10 кристал."),
        /** Takes empire. */
        NEWS_FLARE(
                "A solar flare: the labs of {0} go dark for a turn.",
                "Eine Sonneneruption: {0} muss die Labore für einen Zug abschalten.",
                "Una erupción solar: {0} se queda un turno sin laboratorios.",
                "Слънчево изригване: лабораториите на {0} спират за един ход."),
        /** Takes empire, system. */
        NEWS_DERELICT(
                "{0} salvages two derelict frigates at {1}.",
                "{0} birgt bei {1} zwei verlassene Fregatten.",
                "{0} recupera dos fragatas abandonadas en {1}.",
                "{0} прибира две изоставени фрегати при {1}."),
        /** Takes empire, system. */
        NEWS_PIRATES_BEATEN(
                "{0} beats pirates at {1} and gains 20 metal and 10 gas.",
                "{0} besiegt Piraten bei {1} und erbeutet 20 Metall und 10 Gas.",
                "{0} derrota a unos piratas en {1} y gana 20 de metal y 10 de gas.",
                "{0} разбива пирати при {1} и печели 20 метал и 10 газ."),
        /** Takes empire. */
        NEWS_STARGATE(
                "Warning: {0} starts on the Stargate!",
                "Achtung: {0} beginnt mit der Arbeit am Sternentor!",
                "Atención: ¡{0} empieza el Portal Estelar!",
                "Внимание: {0} започва работа по Звездната порта!"),
        /** Takes empire, amount, goal. */
        NEWS_RICHES(
                "Warning: {0} has produced {1} of the {2} that win!",
                "Achtung: {0} hat schon {1} der {2} Rohstoffe produziert, die den Sieg bringen!",
                "Atención: ¡{0} ya ha producido {1} de los {2} recursos que dan la victoria!",
                "Внимание: {0} вече произведе {1} от нужните за победа {2} ресурса!"),
        /** Takes planet, building, level. */
        NEWS_BUILT(
                "{0}: {1} level {2} is ready.",
                "{0}: {1} Stufe {2} ist fertig.",
                "{0}: obra terminada, {1} de nivel {2}.",
                "{0}: завършен строеж, {1} ниво {2}."),
        /** Takes planet, unit, count. */
        NEWS_LAUNCHED(
                "{0}: new ships, {1} x{2}.",
                "{0}: neue Schiffe, {1} x{2}.",
                "{0}: naves nuevas, {1} x{2}.",
                "{0}: нови кораби, {1} x{2}."),
        /** Takes system. */
        NEWS_OVERRUN(
                "Your doctrine failed in the battle at {0}. `battle` says why.",
                "Deine Doktrin hat in der Schlacht bei {0} versagt. `battle` nennt den Grund.",
                "Tu doctrina falló en la batalla de {0}. `battle` dice por qué.",
                "Доктрината ти се провали в битката при {0}. `battle` казва защо."),
        DIFFICULTY_EASY(
                "easy",
                "leicht",
                "fácil",
                "ниска"),
        DIFFICULTY_NORMAL(
                "normal",
                "normal",
                "normal",
                "нормална"),
        DIFFICULTY_HARD(
                "hard",
                "schwer",
                "difícil",
                "висока"),
        WELCOME_TITLE(
                "EPIC COSMOS",
                "EPIC COSMOS",
                "EPIC COSMOS",
                "EPIC COSMOS"),
        /** Takes seed, systems, empires. */
        WELCOME_SEED(
                "Seed {0}: {1} systems, {2} empires.",
                "Startwert {0}: {1} Systeme, {2} Reiche.",
                "Semilla {0}: {1} sistemas, {2} imperios.",
                "Начално число {0}: {1} системи, {2} империи."),
        /** Takes level. */
        WELCOME_DIFFICULTY(
                "Difficulty: {0}. Your rivals get no bonus.",
                "Schwierigkeit: {0}. Deine Rivalen erhalten keinen Bonus.",
                "Dificultad: {0}. Tus rivales no reciben ninguna ventaja.",
                "Трудност: {0}. Съперниците ти не получават бонус."),
        /** Takes level, percent. */
        WELCOME_BONUS(
                "Difficulty: {0}. Your rivals get {1}% more resources and science.",
                "Schwierigkeit: {0}. Deine Rivalen erhalten {1}% mehr Rohstoffe und Wissenschaft.",
                "Dificultad: {0}. Tus rivales reciben un {1}% más de recursos y ciencia.",
                "Трудност: {0}. Съперниците ти получават с {1}% повече ресурси и наука."),
        WELCOME_AGAIN(
                "These options repeat this game:",
                "Diese Optionen wiederholen dieses Spiel:",
                "Estas opciones repiten esta partida:",
                "Тези опции повтарят тази игра:"),
        /** Takes goal, limit. */
        WELCOME_STORY(
                "You lead the Terran Empire (A) from Sol. Win by destroying your rivals, by researching the Stargate, or by producing {0} resources in all. On turn {1} the best score wins.",
                "Von Sol aus führst du das Terra-Imperium (A). Du gewinnst, wenn du deine Rivalen vernichtest, das Sternentor erforschst oder insgesamt {0} Rohstoffe produzierst. In Zug {1} siegt, wer die meisten Punkte hat.",
                "Gobiernas el Imperio Terrano (A) desde Sol. Ganas si destruyes a tus rivales, si investigas el Portal Estelar o si produces {0} recursos en total. En el turno {1} gana la mejor puntuación.",
                "Управляваш Империя Тера (A) от системата Sol. Печелиш, ако унищожиш съперниците си, разработиш Звездната порта или произведеш общо {0} ресурса. На ход {1} побеждава този с най-много точки."),
        /** Takes planet, home, neighbour. */
        WELCOME_ADVICE(
                "Try `r robotics` to research, `col {0}` to settle the planet next door, `b mine 1` to dig, and `go {1} {2} i 1` to send out a ship. Then `end` the turn. `help` lists every command.",
                "Forsche mit `r robotics`, besiedle mit `col {0}` den Nachbarplaneten, baue mit `b mine 1` eine Mine und schicke mit `go {1} {2} i 1` ein Schiff los. Beende dann den Zug mit `end`. `help` zeigt alle Befehle.",
                "Prueba `r robotics` para investigar, `col {0}` para colonizar el planeta vecino, `b mine 1` para excavar y `go {1} {2} i 1` para enviar una nave. Luego termina el turno con `end`. `help` muestra todos los comandos.",
                "Опитай `r robotics`, за да започнеш изследване, `col {0}`, за да заселиш съседната планета, `b mine 1`, за да копаеш, и `go {1} {2} i 1`, за да изпратиш кораб. После завърши хода с `end`. `help` показва всички команди."),
        /** Takes summary. */
        WELCOME_UNFINISHED(
                "An unfinished game is waiting ({0}). `load 0` resumes it. Once you end a turn here, it is kept for `load backup`.",
                "Eine angefangene Partie wartet ({0}). `load 0` setzt sie fort. Sobald du hier einen Zug beendest, erreichst du sie mit `load backup`.",
                "Tienes una partida a medias ({0}). `load 0` la reanuda. En cuanto termines un turno aquí, podrás recuperarla con `load backup`.",
                "Чака те недовършена игра ({0}). Продължи я с `load 0`. Щом завършиш ход тук, ще я намериш с `load backup`."),
        /** Takes turn. */
        STATUS_TURN(
                "Turn {0}",
                "Zug {0}",
                "Turno {0}",
                "Ход {0}"),
        /** Takes metal, metal_income, gas, gas_income, crystal, crystal_income. */
        STATUS_RESOURCES(
                "Metal {0} (+{1})  Gas {2} (+{3})  Crystal {4} (+{5})",
                "Metall {0} (+{1})  Gas {2} (+{3})  Kristall {4} (+{5})",
                "Metal {0} (+{1})  Gas {2} (+{3})  Cristal {4} (+{5})",
                "Метал {0} (+{1})  Газ {2} (+{3})  Кристал {4} (+{5})"),
        /** Takes tech, progress, cost, income. */
        STATUS_RESEARCH(
                "Research: {0}, {1} of {2} (+{3})",
                "Forschung: {0}, {1} von {2} (+{3})",
                "Investigación: {0}, {1} de {2} (+{3})",
                "Изследване: {0}, {1} от {2} (+{3})"),
        /** Takes progress, income. */
        STATUS_NO_RESEARCH(
                "Research: none chosen, {0} saved up (+{1})",
                "Forschung: nichts gewählt, {0} angespart (+{1})",
                "Investigación: sin elegir, {0} en reserva (+{1})",
                "Изследване: не е избрано, {0} в запас (+{1})"),
        /** Takes produced, goal. */
        STATUS_PRODUCED(
                "Produced: {0} of {1}",
                "Produziert: {0} von {1}",
                "Producido: {0} de {1}",
                "Произведено: {0} от {1}"),
        /** Takes empire. */
        STATUS_WAR(
                "At war: {0}.",
                "Im Krieg: {0}.",
                "En guerra: {0}.",
                "Воюваш срещу {0}."),
        /** Takes empire, letter. */
        STATUS_OFFER(
                "{0} offers peace: `peace {1}` accepts.",
                "{0} bietet Frieden an: `peace {1}` nimmt an.",
                "{0} ofrece la paz: acéptala con `peace {1}`.",
                "{0} предлага мир: приеми с `peace {1}`."),
        /** Takes planet. */
        STATUS_SIEGE(
                "{0} is besieged and falls next turn unless you bring ships!",
                "{0} wird belagert und fällt im nächsten Zug, wenn du keine Schiffe schickst!",
                "¡{0} está bajo asedio y caerá el próximo turno si no llevas naves!",
                "{0} е под обсада и ще падне следващия ход, ако не доведеш кораби!"),
        /** Takes empire, percent. */
        STATUS_STARGATE(
                "Stargate: {0} is at {1}%.",
                "Sternentor: {0} steht bei {1}%.",
                "Portal Estelar: {0} va por el {1}%.",
                "Звездна порта: {0} е на {1}%."),
        /** Takes empire, percent. */
        STATUS_RICHES(
                "Economic goal: {0} is at {1}%.",
                "Wirtschaftsziel: {0} steht bei {1}%.",
                "Meta económica: {0} va por el {1}%.",
                "Икономическа цел: {0} е на {1}%."),
        /** Takes commands. */
        STATUS_OPTIONS(
                "You could: {0}",
                "Vorschläge: {0}",
                "Sugerencias: {0}",
                "Можеш да опиташ: {0}"),
        /** Takes tech. */
        STATUS_GOAL(
                "Then on toward {0}.",
                "Danach weiter bis {0}.",
                "Después, hacia {0}.",
                "След това към {0}."),
        /** Takes empire, strength, system, number. */
        STATUS_APPROACH(
                "{0} is sending ships of strength {1} to {2}. `forecast {3}` judges the battle.",
                "{0} schickt Schiffe der Stärke {1} nach {2}. `forecast {3}` schätzt die Schlacht ein.",
                "{0} envía naves de fuerza {1} a {2}. `forecast {3}` calcula la batalla.",
                "{0} праща кораби със сила {1} към {2}. `forecast {3}` преценява битката."),
        MAP_LEGEND(
                "Below each name: its planets by owner (o is free), then fleets (a3 is three ships of empire A).",
                "Unter jedem Namen: die Planeten nach Besitzer („o“ ist frei), dann die Flotten (a3 sind drei Schiffe von Reich A).",
                "Bajo cada nombre: sus planetas según el dueño («o» si está libre) y luego las flotas (a3 son tres naves del imperio A).",
                "Под всяко име: планетите по собственик („o“ е свободна), после флотилиите (a3 са три кораба на империя A)."),
        /** Takes system. */
        MAP_PARTIAL(
                "This is the region around {0}. `map N` looks around system N.",
                "Das ist die Region um {0}. `map N` zeigt die Umgebung von System N.",
                "Esta es la región de {0}. `map N` muestra los alrededores del sistema N.",
                "Това е районът около {0}. `map N` показва околностите на система N."),
        MAP_STRENGTH_LEGEND(
                "Below each name: its planets by owner (o is free), then the strength of ships and forts (a30 is 30 of empire A).",
                "Unter jedem Namen: die Planeten nach Besitzer (o ist frei), dann die Stärke von Schiffen und Forts (a30 heißt 30 von Reich A).",
                "Bajo cada nombre: sus planetas por dueño (o es libre) y la fuerza de naves y fuertes (a30 es 30 del imperio A).",
                "Под всяко име: планетите по собственик (o е свободна), после силата на корабите и фортовете (a30 е 30 на империя A)."),
        /** Takes number. */
        SYSTEM_UNKNOWN(
                "You have not found system {0} yet. Ships see one lane ahead.",
                "System {0} hast du noch nicht entdeckt. Schiffe sehen eine Route weit.",
                "Aún no has descubierto el sistema {0}. Las naves ven a una ruta de distancia.",
                "Система {0} още не е открита. Корабите виждат на един скок разстояние."),
        /** Takes systems. */
        SYSTEM_LANES(
                "Lanes to: {0}.",
                "Routen nach: {0}.",
                "Rutas a: {0}.",
                "Пътища към: {0}."),
        /** Takes empire, ships. */
        SYSTEM_FLEET(
                "Fleet of {0}: {1}.",
                "Flotte ({0}): {1}.",
                "Flota ({0}): {1}.",
                "Флотилия на {0}: {1}."),
        SYSTEM_COLUMNS(
                "Planet|Owner|Kind|M/G/C|Sci|Mine|Lab|Yard|Fort|Room",
                "Planet|Reich|Art|M/G/K|Fo|Mine|Lab|Werft|Fort|Platz",
                "Planeta|Dueño|Tipo|M/G/C|Cie|Mina|Lab|Ast|Fue|Sitio",
                "Планета|Чия|Вид|М/Г/К|Наука|Мина|Лаб|Док|Форт|Място"),
        SYSTEM_FLEETS_HIDDEN(
                "It is too far away to see fleets there.",
                "Es ist zu weit entfernt, um dort Flotten zu erkennen.",
                "Está demasiado lejos para ver sus flotas.",
                "Твърде далеч е, за да се видят флотилиите там."),
        SYSTEM_REMEMBERED(
                "The buildings are as you last knew them.",
                "Die Gebäude sind so, wie du sie zuletzt kanntest.",
                "Los edificios aparecen como los conociste por última vez.",
                "Сградите са такива, каквито ги знаеш от последния път."),
        PLANETS_COLUMNS(
                "Planet|System|Kind|M/G/C|Sci|Mine|Lab|Yard|Fort|Room",
                "Planet|System|Art|M/G/K|Fo|Mine|Lab|Werft|Fort|Platz",
                "Planeta|Sistema|Tipo|M/G/C|Cie|Mina|Lab|Ast|Fue|Sitio",
                "№|Система|Вид|М/Г/К|Наука|Мина|Лаб|Док|Форт|Място"),
        PLANETS_LEGEND(
                "M/G/C is the richness in metal, gas and crystal, and Sci the science of one lab level.",
                "M/G/K ist das Vorkommen an Metall, Gas und Kristall, Fo die Forschung einer Laborstufe.",
                "M/G/C es la riqueza en metal, gas y cristal, y Cie, la ciencia de un nivel de laboratorio. Ast: astillero. Fue: fuerte.",
                "М/Г/К са залежите на метал, газ и кристал, а „Наука“ е приносът на едно ниво лаборатория."),
        /** Takes planet, project, count, turns. */
        PLANETS_CONSTRUCTION(
                "{0}: {1} x{2}, ready in {3} {3|turn|turns}.",
                "{0}: {1} x{2}, fertig in {3} {3|Zug|Zügen}.",
                "{0}: {1} x{2}, {3|falta|faltan} {3} {3|turno|turnos}.",
                "{0}: {1} x{2}, {3|остава|остават} {3} {3|ход|хода}."),
        /** Takes system, ships. */
        PLANETS_FLEET(
                "Fleet at {0}: {1}.",
                "Flotte bei {0}: {1}.",
                "Flota en {0}: {1}.",
                "Флотилия при {0}: {1}."),
        /** Takes system, destination, ships. */
        PLANETS_ORDER(
                "Leaving {0} for {1}: {2}.",
                "Unterwegs von {0} nach {1}: {2}.",
                "De {0} rumbo a {1}: {2}.",
                "От {0} към {1}: {2}."),
        PLANETS_FREE_COLUMNS(
                "Planet|System|Kind|M/G/C|Sci|Room|Nearest ship",
                "Planet|System|Art|M/G/K|Fo|Platz|Nächstes Schiff",
                "Planeta|Sistema|Tipo|M/G/C|Cie|Sitio|Nave más cercana",
                "Планета|Система|Вид|М/Г/К|Наука|Място|Най-близък кораб"),
        /** Takes planet. */
        PLANETS_HERE(
                "there: `col {0}`",
                "vor Ort: `col {0}`",
                "allí: `col {0}`",
                "там е: `col {0}`"),
        /** Takes lanes. */
        PLANETS_AWAY(
                "{0} {0|lane|lanes} away",
                "{0} {0|Route|Routen} entfernt",
                "a {0} {0|ruta|rutas}",
                "на {0} {0|скок|скока}"),
        /** Takes price. */
        PLANETS_COLONY_PRICE(
                "Your next colony costs {0}. It needs one of your ships in the system.",
                "Deine nächste Kolonie kostet {0}. Dafür muss eines deiner Schiffe im System sein.",
                "Tu próxima colonia cuesta {0}. Necesitas una nave tuya en el sistema.",
                "Следващата ти колония струва {0}. Нужен е твой кораб в системата."),
        /** Takes count. */
        PLANETS_MORE(
                "Free planets farther away: {0}.",
                "Weiter entfernte freie Planeten: {0}.",
                "Planetas libres más lejanos: {0}.",
                "По-далечни свободни планети: {0}."),
        PLANETS_NONE_FREE(
                "You know of no free planet.",
                "Du kennst keinen freien Planeten.",
                "No conoces ningún planeta libre.",
                "Не знаеш за нито една свободна планета."),
        /** Takes metal, gas, crystal. */
        SHOP_PRICE(
                "{0} metal, {1} gas, {2} crystal",
                "{0} Metall, {1} Gas, {2} Kristall",
                "{0} de metal, {1} de gas y {2} de cristal",
                "{0} метал, {1} газ, {2} кристал"),
        /** Takes price, stock. */
        SHOP_SHORTFALL(
                "It costs {0}. You have {1}.",
                "Das kostet {0}. Du hast {1}.",
                "Cuesta {0}. Tienes {1}.",
                "Струва {0}. Имаш {1}."),
        SHOP_BUILDING_COLUMNS(
                "Planet|mine|lab|yard|fort",
                "Planet|mine|lab|yard|fort",
                "Planeta|mine|lab|yard|fort",
                "Планета|mine|lab|yard|fort"),
        /** Takes ships. */
        SHOP_BUILDING_LEGEND(
                "Prices of the next level, in metal/gas/crystal. * marks what you can build now, - what does not fit or must wait. A mine adds the planet's richness to your income again, a lab adds science, a yard level builds {0} ships at once, and a fort defends the system.",
                "Preise der nächsten Stufe in Metall/Gas/Kristall. „*“ zeigt, was du jetzt bauen kannst, „-“, was nicht passt oder warten muss. Eine Mine (mine) bringt das Vorkommen des Planeten noch einmal ein, ein Labor (lab) liefert Forschung, eine Werft (yard) baut je Stufe {0} Schiffe auf einmal, und ein Fort (fort) verteidigt das System.",
                "Precios del siguiente nivel, en metal/gas/cristal. «*» marca lo que puedes construir ya, y «-», lo que no cabe o debe esperar. Una mina (mine) suma otra vez la riqueza del planeta a tus ingresos, un laboratorio (lab) aporta ciencia, cada nivel de astillero (yard) construye {0} naves a la vez y un fuerte (fort) defiende el sistema.",
                "Цени на следващото ниво в метал/газ/кристал. Знакът „*“ показва какво можеш да строиш сега, а „-“ означава, че няма място или трябва да почакаш. Мината (mine) добавя залежите на планетата още веднъж към приходите ти, лабораторията (lab) дава наука, всяко ниво на дока (yard) строи по {0} кораба наведнъж, а фортът (fort) брани системата."),
        SHOP_SHIP_COLUMNS(
                "Ship|M/G/C|Turns|Hull|Damage|Needs",
                "Schiff|M/G/K|Züge|Hülle|Schaden|Braucht",
                "Nave|M/G/C|Turnos|Casco|Daño|Requiere",
                "Кораб|М/Г/К|Ходове|Корпус|Щети|Изисква"),
        SHOP_SHIP_LEGEND(
                "Prices are in metal/gas/crystal, and * marks what you can afford. Damage is against interceptors/bombers/frigates/cruisers/forts. `help ship` tells which ship beats which.",
                "Die Schiffe: Abfangjäger (interceptor), Bomber (bomber), Fregatte (frigate) und Kreuzer (cruiser). Preise in Metall/Gas/Kristall; * zeigt, was du dir leisten kannst. Der Schaden gilt gegen Abfangjäger/Bomber/Fregatten/Kreuzer/Forts. `help ship` verrät, welches Schiff welches schlägt.",
                "Las naves: interceptor, bombardero (bomber), fragata (frigate) y crucero (cruiser). Los precios van en metal/gas/cristal, y * marca lo que puedes pagar. El daño es contra interceptores/bombarderos/fragatas/cruceros/fuertes. `help ship` explica qué nave vence a cuál.",
                "Корабите: прехващач (interceptor), бомбардировач (bomber), фрегата (frigate) и крайцер (cruiser). Цените са в метал/газ/кристал, а * показва какво можеш да си позволиш. Щетите са срещу прехващачи/бомбардировачи/фрегати/крайцери/фортове. `help ship` обяснява кой кораб кого побеждава."),
        /** Takes planet, count, number. */
        SHOP_YARD(
                "{0} builds up to {1} ships at once: `ship KIND COUNT {2}`.",
                "{0} baut bis zu {1} Schiffe auf einmal: `ship KIND COUNT {2}`.",
                "{0} construye hasta {1} naves a la vez: `ship KIND COUNT {2}`.",
                "{0} строи до {1} кораба наведнъж: `ship KIND COUNT {2}`."),
        /** Takes planet. */
        SHOP_YARD_BUSY(
                "{0} is building ships.",
                "{0} baut gerade Schiffe.",
                "{0} está construyendo naves.",
                "{0} в момента строи кораби."),
        /** Takes planet, project, count, price, turns. */
        SHOP_STARTED(
                "{0}: {1} x{2} for {3}, ready in {4} {4|turn|turns}.",
                "{0}: {1} x{2} für {3}, fertig in {4} {4|Zug|Zügen}.",
                "{0}: {1} x{2} por {3}; tardará {4} {4|turno|turnos}.",
                "{0}: {1} x{2} за {3}, срок {4} {4|ход|хода}."),
        /** Takes system, ships, turns. */
        SHOP_SENT(
                "Bound for {0}: {1}, arriving in {2} {2|turn|turns}.",
                "Kurs auf {0}: {1}, Ankunft in {2} {2|Zug|Zügen}.",
                "Rumbo a {0}: {1}; llegada en {2} {2|turno|turnos}.",
                "Курс към {0}: {1}, пристигане след {2} {2|ход|хода}."),
        /** Takes system. */
        SHOP_STOPPED(
                "The ships at {0} stay.",
                "Die Schiffe bei {0} bleiben dort.",
                "Las naves se quedan en {0}.",
                "Корабите при {0} остават на място."),
        RESEARCH_COLUMNS(
                "r TECH|Cost|Effect|State",
                "r TECH|Kosten|Wirkung|Stand",
                "r TECH|Coste|Efecto|Estado",
                "r TECH|Цена|Ефект|Състояние"),
        RESEARCH_KNOWN(
                "known",
                "erforscht",
                "conocida",
                "усвоена"),
        /** Takes turns. */
        RESEARCH_CURRENT(
                "under way: {0} {0|turn|turns}",
                "läuft: noch {0} {0|Zug|Züge}",
                "en curso: {0} {0|turno|turnos}",
                "в процес: още {0} {0|ход|хода}"),
        /** Takes turns. */
        RESEARCH_OPEN(
                "{0} {0|turn|turns}",
                "{0} {0|Zug|Züge}",
                "{0} {0|turno|turnos}",
                "{0} {0|ход|хода}"),
        /** Takes techs. */
        RESEARCH_NEEDS(
                "needs {0}",
                "braucht {0}",
                "requiere {0}",
                "изисква {0}"),
        /** Takes unit. */
        RESEARCH_UNLOCKS(
                "ship: {0}",
                "Schiff: {0}",
                "nave: {0}",
                "кораб: {0}"),
        /** Takes tech, turns. */
        RESEARCH_STARTED(
                "Researching {0}: about {1} {1|turn|turns}.",
                "Du erforschst {0}: etwa {1} {1|Zug|Züge}.",
                "Investigando {0}: alrededor de {1} {1|turno|turnos}.",
                "Изследваш „{0}“: около {1} {1|ход|хода}."),
        /** Takes amount. */
        RESEARCH_HEAD_START(
                "The Stargate keeps at most {0} of the research saved up before it.",
                "Für das Sternentor zählen höchstens {0} der zuvor angesparten Forschungspunkte.",
                "El Portal Estelar aprovecha como máximo {0} de la investigación acumulada hasta ahora.",
                "За Звездната порта се зачитат най-много {0} от натрупаните дотук точки наука."),
        EMPIRES_COLUMNS(
                "Empire|Character|Planets|Techs|Power|Produced|Score",
                "Reich|Charakter|Planeten|Tech|Stärke|Produziert|Punkte",
                "Imperio|Carácter|Planetas|Tec|Poder|Producido|Puntos",
                "Империя|Характер|Планети|Техн.|Мощ|Произведено|Точки"),
        EMPIRES_YOU(
                "you",
                "du",
                "tú",
                "ти"),
        /** Takes empire. */
        EMPIRES_PEACE(
                "{0}: at peace with you.",
                "{0}: im Frieden mit dir.",
                "{0}: en paz contigo.",
                "{0}: в мир с теб."),
        /** Takes empire, turn. */
        EMPIRES_WAR(
                "{0}: at war with you since turn {1}.",
                "{0}: seit Zug {1} im Krieg mit dir.",
                "{0}: en guerra contigo desde el turno {1}.",
                "{0}: във война с теб от ход {1}."),
        EMPIRES_WILLING(
                "They would accept peace.",
                "Sie würden Frieden schließen.",
                "Aceptarían la paz.",
                "Биха приели мир."),
        EMPIRES_UNWILLING(
                "They would refuse peace.",
                "Sie würden einen Frieden ablehnen.",
                "Rechazarían la paz.",
                "Биха отказали мир."),
        /** Takes empire, other. */
        EMPIRES_OTHER_WAR(
                "{0} is at war with {1}.",
                "{0} und {1} führen Krieg gegeneinander.",
                "{0} está en guerra con {1}.",
                "{0} воюва срещу {1}."),
        EMPIRES_DESTROYED(
                "destroyed",
                "vernichtet",
                "en ruinas",
                "в руини"),
        REPORT_NONE(
                "You have not fought a battle yet.",
                "Du hast noch keine Schlacht geschlagen.",
                "Aún no has librado ninguna batalla.",
                "Още нямаш нито една битка."),
        /** Takes system, turn, enemy. */
        REPORT_TITLE(
                "Battle at {0}, turn {1}, against {2}",
                "Schlacht bei {0}, Zug {1}, gegen {2}",
                "Batalla en {0}, turno {1}, contra {2}",
                "Битка при {0}, ход {1}, срещу {2}"),
        REPORT_PIRATES(
                "pirates",
                "Piraten",
                "piratas",
                "пирати"),
        REPORT_COLUMNS(
                "Round|Yours|Theirs",
                "Runde|Du|Gegner",
                "Ronda|Tú|Enemigo",
                "Рунд|Твои|Вражески"),
        REPORT_START(
                "start",
                "Beginn",
                "inicio",
                "начало"),
        REPORT_LEGEND(
                "Units left after each round: interceptors/bombers/frigates/cruisers/forts.",
                "Verbliebene Einheiten nach jeder Runde: Abfangjäger/Bomber/Fregatten/Kreuzer/Forts.",
                "Unidades que quedan tras cada ronda: interceptores/bombarderos/fragatas/cruceros/fuertes.",
                "Оцелели единици след всеки рунд: прехващачи/бомбардировачи/фрегати/крайцери/фортове."),
        HISTORY_NONE(
                "There is no history before the first turn ends.",
                "Einen Verlauf gibt es erst nach dem ersten Zug.",
                "No hay historial hasta que termine el primer turno.",
                "История ще има след края на първия ход."),
        /** Takes first, last. */
        HISTORY_TITLE(
                "Scores, turns {0} to {1}",
                "Punkte von Zug {0} bis {1}",
                "Puntuaciones del turno {0} al {1}",
                "Точки от ход {0} до ход {1}"),
        HISTORY_NO_NEWS(
                "There is no news yet.",
                "Es gibt noch keine Nachrichten.",
                "Aún no hay noticias.",
                "Още няма новини."),
        /** Takes turn. */
        ENDING_TITLE(
                "The game ended on turn {0}",
                "Die Partie endete in Zug {0}",
                "La partida terminó en el turno {0}",
                "Играта завърши на ход {0}"),
        ENDING_COLUMNS(
                "Empire|Pla|Tec|Score",
                "Reich|Pla|Tec|Pkt.",
                "Imperio|Pla|Tec|Ptos",
                "Империя|Пл.|Тех|Точки"),
        ENDING_LEGEND(
                "Pla: planets. Tec: technologies.",
                "Pla: Planeten. Tec: Technologien. Pkt.: Punkte.",
                "Pla: planetas. Tec: tecnologías. Ptos: puntos.",
                "Пл.: планети. Тех: технологии."),
        /** Takes battles, losses, colonies, techs, events. */
        ENDING_TOTALS(
                "Battles: {0}. Units lost: {1}. Colonies: {2}. Technologies: {3}. Events: {4}.",
                "Schlachten: {0}. Verlorene Einheiten: {1}. Kolonien: {2}. Technologien: {3}. Ereignisse: {4}.",
                "Batallas: {0}. Unidades perdidas: {1}. Colonias: {2}. Tecnologías: {3}. Sucesos: {4}.",
                "Битки: {0}. Загубени единици: {1}. Колонии: {2}. Технологии: {3}. Събития: {4}."),
        ENDING_LEAVE(
                "An empty line or `quit` leaves. You can still look around, or `load` a game.",
                "Mit einer leeren Zeile oder `quit` verlässt du das Spiel. Du kannst dich auch noch umsehen oder mit `load` eine Partie laden.",
                "Sal con una línea vacía o con `quit`. Aún puedes echar un vistazo, o cargar una partida con `load`.",
                "Излез с празен ред или с `quit`. Можеш и още да поразгледаш или да заредиш игра с `load`."),
        ENDING_OVER(
                "The game is over. An empty line or `quit` leaves.",
                "Die Partie ist vorbei. Mit einer leeren Zeile oder `quit` verlässt du das Spiel.",
                "La partida ha terminado. Sal con una línea vacía o con `quit`.",
                "Играта свърши. Излез с празен ред или с `quit`."),
        ENDING_GOODBYE(
                "Goodbye.",
                "Bis bald.",
                "Hasta pronto.",
                "До скоро."),
        /** Takes turn, empire, planets. */
        SLOT_SUMMARY(
                "Turn {0}, {1}, {2} {2|planet|planets}",
                "Zug {0}, {1}, {2} {2|Planet|Planeten}",
                "Turno {0}, {1}, {2} {2|planeta|planetas}",
                "Ход {0}, {1}, {2} {2|планета|планети}"),
        /** Takes number. */
        SLOT_NAME(
                "Slot {0}",
                "Slot {0}",
                "Ranura {0}",
                "Слот {0}"),
        SLOT_AUTO(
                "Autosave (0)",
                "Autospeicher (0)",
                "Autoguardado (0)",
                "Автозапис (0)"),
        SLOT_BACKUP(
                "Backup",
                "Sicherung",
                "Copia de seguridad",
                "Резервно копие"),
        SLOT_EMPTY(
                "empty",
                "leer",
                "vacía",
                "празен"),
        SLOT_NO_SUMMARY(
                "not a save",
                "kein Spielstand",
                "no es una partida guardada",
                "не е записана игра"),
        /** Takes slot. */
        SLOT_SAVED(
                "{0}: saved.",
                "{0}: gespeichert.",
                "{0}: partida guardada.",
                "{0}: играта е записана."),
        /** Takes slot. */
        SLOT_LOADED(
                "{0}: loaded.",
                "{0}: geladen.",
                "{0}: partida cargada.",
                "{0}: играта е заредена."),
        /** Takes slot, reason. */
        SLOT_NOT_LOADED(
                "{0}: {1}.",
                "{0}: {1}.",
                "{0}: {1}.",
                "{0}: {1}."),
        /** Takes slot. */
        SLOT_NOT_SAVED(
                "{0} could not be written. What it held is unchanged, and the game goes on.",
                "{0}: Speichern fehlgeschlagen. Der alte Inhalt bleibt erhalten, und die Partie geht weiter.",
                "{0}: no se pudo guardar. Su contenido no ha cambiado y la partida continúa.",
                "{0}: записването не успя. Старото съдържание е непокътнато, а играта продължава."),
        SLOT_NO_BACKUP(
                "The autosave of your last game could not be backed up, so this game was not saved over it. `save 1` saves elsewhere.",
                "Der Autospeicher deiner letzten Partie ließ sich nicht sichern und wurde deshalb nicht mit dieser überschrieben. `save 1` speichert woanders.",
                "No se pudo hacer una copia del autoguardado de tu última partida, así que esta no se ha guardado encima. `save 1` la guarda en otro sitio.",
                "Не можа да се направи копие на автозаписа от предишната ти игра, затова тази не е записана върху него. `save 1` я записва другаде."),
        SLOT_AUTO_ONLY(
                "Slot 0 is the autosave. Use `save 1`, `save 2` or `save 3`.",
                "Slot 0 ist der Autospeicher. Nimm `save 1`, `save 2` oder `save 3`.",
                "La ranura 0 es el autoguardado. Usa `save 1`, `save 2` o `save 3`.",
                "Слот 0 е за автозаписа. Използвай `save 1`, `save 2` или `save 3`."),
        /** Takes reason. */
        SLOT_CORRUPTED(
                "The save is corrupted: {0}.",
                "Der Spielstand ist beschädigt: {0}.",
                "La partida guardada está dañada: {0}.",
                "Записът е повреден: {0}."),
        /** Takes reason. */
        SLOT_TOO_NEW(
                "The save cannot be loaded: {0}.",
                "Der Spielstand lässt sich nicht laden: {0}.",
                "No se puede cargar la partida: {0}.",
                "Записът не може да се зареди: {0}."),
        FILE_OK(
                "ok",
                "in Ordnung",
                "correcto",
                "наред"),
        FILE_MISSING(
                "there is no such file",
                "diese Datei gibt es nicht",
                "el archivo no existe",
                "няма такъв файл"),
        FILE_UNREADABLE(
                "it cannot be read as a file",
                "lässt sich nicht als Datei lesen",
                "no se puede leer como archivo",
                "не може да се прочете като файл"),
        FILE_TOO_LARGE(
                "it is larger than 1 MiB",
                "die Datei ist größer als 1 MiB",
                "ocupa más de 1 MiB",
                "файлът е по-голям от 1 MiB"),
        FILE_UNWRITABLE(
                "it cannot be written",
                "Schreiben nicht möglich",
                "no se puede escribir",
                "не може да се запише"),
        FAULT_UTF16(
                "it is in UTF-16, but the game reads UTF-8",
                "UTF-16, aber das Spiel liest UTF-8",
                "está en UTF-16, pero el juego lee UTF-8",
                "файлът е в UTF-16, а играта чете UTF-8"),
        FAULT_HEADER(
                "this is not an Epic Cosmos save",
                "das ist kein Spielstand von Epic Cosmos",
                "no es una partida de Epic Cosmos",
                "това не е записана игра на Epic Cosmos"),
        /** Takes line. */
        FAULT_ENCODING(
                "line {0} is not UTF-8 text",
                "Zeile {0} ist kein UTF-8-Text",
                "la línea {0} no es texto UTF-8",
                "ред {0} не е текст в UTF-8"),
        /** Takes line. */
        FAULT_SHAPE(
                "line {0} is not \"key=value\"",
                "Zeile {0} hat nicht die Form „Schlüssel=Wert“",
                "la línea {0} no es «clave=valor»",
                "ред {0} не е във вида „ключ=стойност“"),
        /** Takes key. */
        FAULT_REPEATED(
                "\"{0}\" appears twice",
                "„{0}“ kommt doppelt vor",
                "«{0}» aparece dos veces",
                "„{0}“ се среща два пъти"),
        /** Takes version. */
        FAULT_VERSION(
                "version {0}, but the game reads version 1",
                "Version {0}, aber das Spiel liest Version 1",
                "versión {0}, pero el juego lee la versión 1",
                "версия {0}, а играта чете версия 1"),
        /** Takes version. */
        FAULT_LATER_VERSION(
                "version {0}, but the game reads versions 1 and 2",
                "Version {0}, aber das Spiel liest die Versionen 1 und 2",
                "es de la versión {0}, pero el juego lee las versiones 1 y 2",
                "версия {0}, а играта чете версии 1 и 2"),
        /** Takes edition. */
        FAULT_EDITION(
                "edition {0} is not one that this game knows",
                "Edition {0} kennt dieses Spiel nicht",
                "este juego no conoce la edición {0}",
                "играта не познава издание {0}"),
        /** Takes key. */
        FAULT_MISSING(
                "\"{0}\" is missing",
                "„{0}“ fehlt",
                "falta «{0}»",
                "липсва „{0}“"),
        /** Takes stored, computed. */
        FAULT_CHECKSUM(
                "checksum mismatch (stored {0}, computed {1}), the file was edited",
                "falsche Prüfsumme (gespeichert {0}, berechnet {1}), die Datei wurde verändert",
                "la suma de control no coincide (guardada {0}, calculada {1}), el archivo se ha modificado",
                "контролната сума не съвпада (записана {0}, изчислена {1}), файлът е променян"),
        /** Takes key. */
        FAULT_VALUE(
                "wrong value of \"{0}\"",
                "falscher Wert für „{0}“",
                "valor incorrecto de «{0}»",
                "грешна стойност на „{0}“"),
        INPUT_TOO_LONG(
                "That line is longer than 4096 bytes, and was skipped.",
                "Diese Zeile ist länger als 4096 Bytes und wurde übersprungen.",
                "Esa línea supera los 4096 bytes y se ha omitido.",
                "Този ред е по-дълъг от 4096 байта и е пропуснат."),
        INPUT_NOT_TEXT(
                "That line is not UTF-8 text, and was skipped.",
                "Diese Zeile ist kein UTF-8-Text und wurde übersprungen.",
                "Esa línea no es texto UTF-8 y se ha omitido.",
                "Този ред не е текст в UTF-8 и е пропуснат."),
        /** Takes word. */
        INPUT_UNKNOWN_COMMAND(
                "There is no command \"{0}\". `help` lists them.",
                "Den Befehl „{0}“ gibt es nicht. `help` zeigt alle.",
                "No existe el comando «{0}». `help` los muestra todos.",
                "Няма команда „{0}“. `help` показва всички."),
        /** Takes word, names. */
        INPUT_UNKNOWN_NAME(
                "\"{0}\" is not one of: {1}.",
                "„{0}“ steht nicht zur Wahl. Möglich sind: {1}.",
                "«{0}» no está entre las opciones: {1}.",
                "„{0}“ не е сред възможностите: {1}."),
        /** Takes name. */
        INPUT_SUGGESTION(
                "Did you mean `{0}`?",
                "Meintest du `{0}`?",
                "¿Querías decir `{0}`?",
                "Може би имаш предвид `{0}`?"),
        /** Takes usage. */
        INPUT_USAGE(
                "Usage: {0}",
                "Aufruf: {0}",
                "Uso: {0}",
                "Употреба: {0}"),
        /** Takes word, lowest, highest. */
        INPUT_NUMBER(
                "\"{0}\" is not a number from {1} to {2}.",
                "„{0}“ ist keine Zahl von {1} bis {2}.",
                "«{0}» no es un número entre {1} y {2}.",
                "„{0}“ не е число от {1} до {2}."),
        INPUT_INTERRUPTED(
                "Something needs your attention.",
                "Etwas verlangt deine Aufmerksamkeit.",
                "Algo requiere tu atención.",
                "Нещо изисква вниманието ти."),
        /** Takes names. */
        INPUT_AMBIGUOUS(
                "Which one? It could be: {0}.",
                "Was ist gemeint? Möglich sind: {0}.",
                "¿Cuál? Puede ser: {0}.",
                "Кое от тях? Възможни са: {0}."),
        /** Takes word. */
        INPUT_UNKNOWN_SYSTEM(
                "You know of no system \"{0}\". `map` shows their names and numbers.",
                "Du kennst kein System „{0}“. `map` zeigt ihre Namen und Nummern.",
                "No conoces ningún sistema «{0}». `map` muestra sus nombres y números.",
                "Не познаваш система „{0}“. `map` показва имената и номерата им."),
        /** Takes system, number. */
        INPUT_UNKNOWN_PLANET(
                "{0} has no such planet. `sys {1}` lists them.",
                "{0} hat keinen solchen Planeten. `sys {1}` zeigt sie.",
                "{0} no tiene ese planeta. `sys {1}` los muestra.",
                "В {0} няма такава планета. `sys {1}` ги показва."),
        /** Takes word. */
        INPUT_UNKNOWN_TOPIC(
                "There is no help on \"{0}\". Try a command, a building, a ship or a technology.",
                "Zu „{0}“ gibt es keine Hilfe. Versuche einen Befehl, ein Gebäude, ein Schiff oder eine Technologie.",
                "No hay ayuda sobre «{0}». Prueba con una orden, un edificio, una nave o una tecnología.",
                "Няма помощ за „{0}“. Опитай с команда, сграда, кораб или технология."),
        INPUT_NOTHING_FITS(
                "There is nowhere to do that now.",
                "Das geht gerade nirgends.",
                "Ahora no se puede hacer eso en ningún sitio.",
                "В момента това не може да се направи никъде."),
        /** Takes words. */
        INPUT_OTHER_WORDS(
                "Also: {0}.",
                "Auch: {0}.",
                "También: {0}.",
                "Също: {0}."),
        HELP_HELP(
                "this list, or more about one command",
                "diese Liste oder mehr zu einem Befehl",
                "esta lista, o más sobre un comando",
                "този списък или повече за една команда"),
        HELP_MAP(
                "the galaxy (also an empty line)",
                "die Galaxie (auch mit leerer Zeile)",
                "la galaxia (también con una línea vacía)",
                "галактиката (също и с празен ред)"),
        HELP_SYS(
                "a system's planets and fleets",
                "Planeten und Flotten eines Systems",
                "los planetas y las flotas de un sistema",
                "планетите и флотилиите в една система"),
        HELP_PLANETS(
                "your planets, queue and fleets",
                "deine Planeten, Bauaufträge und Flotten",
                "tus planetas, obras y flotas",
                "твоите планети, строежи и флотилии"),
        HELP_TECH(
                "the technology tree",
                "der Technologiebaum",
                "el árbol tecnológico",
                "дървото на технологиите"),
        HELP_R(
                "choose what to research",
                "das Forschungsziel wählen",
                "elegir qué investigar",
                "избери какво да изследваш"),
        HELP_B(
                "build; alone, the prices",
                "bauen; ohne Angaben: die Preise",
                "construir; sin más, los precios",
                "строй сгради; без аргументи: цените"),
        HELP_SHIP(
                "build ships; alone, the prices",
                "Schiffe bauen; ohne Angaben: die Preise",
                "construir naves; sin más, los precios",
                "строй кораби; без аргументи: цените"),
        HELP_GO(
                "send ships to a system",
                "Schiffe in ein System schicken",
                "enviar naves a un sistema",
                "изпрати кораби към система"),
        HELP_STOP(
                "cancel the orders leaving a system",
                "Abflüge aus einem System absagen",
                "anular las salidas de un sistema",
                "отмени заминаванията от система"),
        HELP_COL(
                "found a colony; alone, free planets",
                "Kolonie gründen; ohne Angabe: freie Planeten",
                "fundar una colonia; sin más, planetas libres",
                "основи колония; без аргумент: свободни планети"),
        HELP_EMP(
                "the empires and their wars",
                "die Reiche und ihre Kriege",
                "los imperios y sus guerras",
                "империите и войните им"),
        HELP_WAR(
                "declare war",
                "den Krieg erklären",
                "declarar la guerra",
                "обяви война"),
        HELP_PEACE(
                "propose or accept peace",
                "Frieden anbieten oder annehmen",
                "proponer o aceptar la paz",
                "предложи или приеми мир"),
        HELP_END(
                "end the turn",
                "den Zug beenden",
                "terminar el turno",
                "завърши хода"),
        HELP_WAIT(
                "end up to N turns",
                "bis zu N Züge beenden",
                "pasar hasta N turnos",
                "изчакай до N хода"),
        HELP_AUTO(
                "let the AI play N turns for you",
                "die KI N Züge für dich spielen lassen",
                "dejar que la IA juegue N turnos por ti",
                "остави компютъра да играе N хода вместо теб"),
        HELP_BATTLE(
                "your last battle, by round",
                "deine letzte Schlacht, Runde für Runde",
                "tu última batalla, ronda a ronda",
                "последната ти битка, рунд по рунд"),
        HELP_DOCTRINE(
                "program your admirals; alone, the tactics",
                "Admirale programmieren; allein: die Taktiken",
                "programar a tus almirantes; solo, las tácticas",
                "програмирай адмиралите; само: тактиките"),
        HELP_NEWS(
                "the last 60 lines of news",
                "die letzten 60 Meldungen",
                "las últimas 60 noticias",
                "последните 60 новини"),
        HELP_HISTORY(
                "a chart of the scores",
                "der Punkteverlauf als Diagramm",
                "un gráfico de las puntuaciones",
                "графика на точките"),
        HELP_SAVE(
                "save to slot 1, 2 or 3",
                "in Slot 1, 2 oder 3 speichern",
                "guardar en la ranura 1, 2 o 3",
                "запиши в слот 1, 2 или 3"),
        HELP_LOAD(
                "load a slot; 0 is the autosave",
                "Spielstand laden; 0 ist der Autospeicher",
                "cargar una ranura; la 0 es el autoguardado",
                "зареди слот; 0 е автозаписът"),
        HELP_SLOTS(
                "list the saved games",
                "die Spielstände auflisten",
                "ver las partidas guardadas",
                "списък на записаните игри"),
        HELP_DUMP(
                "what you know, as JSON",
                "alles, was du weißt, als JSON",
                "lo que sabes, en JSON",
                "всичко, което знаеш, като JSON"),
        HELP_QUIT(
                "leave the game",
                "das Spiel verlassen",
                "salir del juego",
                "излез от играта"),
        HELP_STATUS(
                "this turn's figures and warnings",
                "Zahlen und Warnungen dieses Zugs",
                "cifras y avisos de este turno",
                "числата и сигналите за този ход"),
        HELP_FLEETS(
                "your fleets, and those in sight",
                "deine Flotten und die in Sicht",
                "tus flotas y las que ves",
                "твоите флотове и тези, които виждаш"),
        HELP_RALLY(
                "where new ships fly to",
                "wohin neue Schiffe fliegen",
                "adónde van las naves nuevas",
                "накъде летят новите кораби"),
        HELP_FORECAST(
                "how a battle there would end",
                "wie eine Schlacht dort ausginge",
                "cómo acabaría allí una batalla",
                "как би свършила битка там"),
        HELP_CANCEL(
                "stop building, and get the price back",
                "einen Bau abbrechen, mit Erstattung",
                "anular una obra y recuperar su precio",
                "отмяна на строеж с връщане на цената"),
        HELP_UNDO(
                "take back your last order",
                "den letzten Befehl zurücknehmen",
                "deshacer tu última orden",
                "отмяна на последната заповед"),
        MANUAL_HELP(
                "Commands are the same in every language, and capitals do not matter. Names can be cut short: `r rob`, `ship i 2 1`. A line that starts with # is a comment.",
                "Die Befehle sind in allen Sprachen gleich, Groß- und Kleinschreibung ist egal. Namen kannst du abkürzen: `r rob`, `ship i 2 1`. Eine Zeile, die mit # beginnt, ist ein Kommentar.",
                "Los comandos son iguales en todos los idiomas, y las mayúsculas no importan. Los nombres se pueden abreviar: `r rob`, `ship i 2 1`. Una línea que empieza por # es un comentario.",
                "Командите са еднакви на всички езици, а главните и малките букви не се различават. Имената може да се съкращават: `r rob`, `ship i 2 1`. Ред, който започва с #, е коментар."),
        MANUAL_MAP(
                "Each box is a system, with its number and name, and each line is a lane. Ships cross one lane a turn. A large galaxy is shown around your home, or around system N.",
                "Jeder Kasten ist ein System mit Nummer und Namen, jede Linie eine Route. Schiffe legen pro Zug eine Route zurück. Von einer großen Galaxie siehst du die Umgebung deiner Heimat oder die von System N.",
                "Cada recuadro es un sistema, con su número y su nombre, y cada línea es una ruta. Las naves recorren una ruta por turno. De una galaxia grande se muestra la zona de tu planeta natal, o la del sistema N.",
                "Всяко каре е система с номер и име, а всяка линия е път. Корабите правят по един скок на ход, до съседна система. От голяма галактика се показва районът около родната ти система или около система N."),
        MANUAL_SYS(
                "Shows system N: its lanes, its planets with their numbers, and the fleets in it.",
                "Zeigt System N: seine Routen, seine Planeten mit ihren Nummern und die Flotten darin.",
                "Muestra el sistema N: sus rutas, sus planetas con sus números y las flotas que hay en él.",
                "Показва система N: пътищата ѝ, планетите ѝ с техните номера и флотилиите в нея."),
        MANUAL_PLANETS(
                "A planet yields its richness every turn, and as much again for each mine level. Room is the number of building levels that it holds. A besieged planet yields nothing.",
                "Ein Planet liefert in jedem Zug sein Vorkommen, und für jede Minenstufe noch einmal so viel. Platz ist die Zahl der Gebäudestufen, die auf ihn passen. Ein belagerter Planet liefert nichts.",
                "Un planeta rinde su riqueza cada turno, y otro tanto por cada nivel de mina. Sitio es el número de niveles de edificio que caben en él. Un planeta asediado no rinde nada.",
                "Всеки ход планетата дава колкото са залежите ѝ и още толкова за всяко ниво на мината. „Място“ е броят нива на сгради, които побира. Обсадена планета не дава нищо."),
        MANUAL_TECH(
                "Shows every technology with its cost and effect. Industry pays, the military branch wins battles, and science leads to the Stargate, which wins the game.",
                "Zeigt jede Technologie mit Kosten und Wirkung, unter dem englischen Namen, den du nach `r` eingibst. Industrie bringt Einnahmen, Militär gewinnt Schlachten, und Wissenschaft führt zum Sternentor (stargate), mit dem du das Spiel gewinnst.",
                "Muestra cada tecnología con su coste y su efecto, bajo el nombre inglés que se escribe tras `r`. La industria da ingresos, la rama militar gana batallas y la ciencia lleva al Portal Estelar (stargate), que da la victoria.",
                "Показва всяка технология с цената и ефекта ѝ, под английското име, което пишеш след `r`. Индустрията носи приходи, военното дело печели битки, а науката води до Звездната порта (stargate), която носи победата."),
        MANUAL_R(
                "Science adds to one pool each turn, which pays for the technology that you chose. You may change your choice and lose nothing, except when starting on the Stargate. Everyone is told when you do that.",
                "Deine Forschung fließt jeden Zug in einen Topf, aus dem die gewählte Technologie bezahlt wird. Du kannst ohne Verlust umwählen, außer wenn du mit dem Sternentor beginnst. Davon erfahren dann alle.",
                "La ciencia se acumula cada turno en una única reserva, que paga la tecnología elegida. Puedes cambiar de elección sin perder nada, salvo al empezar el Portal Estelar. Cuando lo empiezas, todos se enteran.",
                "Всеки ход науката се трупа в общ запас, от който се плаща избраната технология. Можеш да смениш избора си без загуба, освен когато започваш Звездната порта. Започнеш ли я, всички научават."),
        MANUAL_B(
                "`b mine 1` adds a mine level on planet 1. You pay at once, each level costs more than the last, and a planet builds one level at a time.",
                "`b mine 1` baut auf Planet 1 eine Minenstufe; lab ist das Labor, yard die Werft. Du zahlst sofort, jede Stufe kostet mehr als die vorige, und ein Planet baut immer nur eine Stufe zugleich.",
                "`b mine 1` añade un nivel de mina en el planeta 1; lab es el laboratorio, yard el astillero y fort el fuerte. Pagas en el acto, cada nivel cuesta más que el anterior y un planeta construye los niveles de uno en uno.",
                "`b mine 1` добавя ниво на мината на планета 1; lab е лаборатория, yard е док, а fort е форт. Плащаш веднага, всяко ниво струва повече от предишното, а планетата строи нивата едно по едно."),
        MANUAL_SHIP(
                "`ship i 2 1` builds two interceptors at planet 1, which needs a yard. Interceptors beat bombers, bombers beat cruisers and forts, cruisers beat frigates, and frigates beat interceptors.",
                "`ship i 2 1` baut zwei Abfangjäger auf Planet 1, der dafür eine Werft braucht. Abfangjäger (interceptor) schlagen Bomber, Bomber (bomber) schlagen Kreuzer und Forts, Kreuzer (cruiser) schlagen Fregatten, und Fregatten (frigate) schlagen Abfangjäger.",
                "`ship i 2 1` construye dos interceptores en el planeta 1, que necesita un astillero. Los interceptores vencen a los bombarderos; los bombarderos (bomber), a los cruceros y los fuertes; los cruceros (cruiser), a las fragatas; y las fragatas (frigate), a los interceptores.",
                "`ship i 2 1` строи два прехващача на планета 1, която трябва да има док. Прехващачите (interceptor) побеждават бомбардировачи, бомбардировачите (bomber) побеждават крайцери и фортове, крайцерите (cruiser) побеждават фрегати, а фрегатите (frigate) побеждават прехващачи."),
        MANUAL_GO(
                "`go 3 7` sends every idle ship in system 3 to system 7, and `go 3 7 i 2 f 1` only two interceptors and a frigate. They take a shortest path and fight the enemies that they meet.",
                "`go 3 7` schickt alle Schiffe ohne Befehl von System 3 nach System 7, `go 3 7 i 2 f 1` nur zwei Abfangjäger und eine Fregatte. Sie nehmen einen kürzesten Weg und bekämpfen die Feinde, denen sie begegnen.",
                "`go 3 7` envía todas las naves sin órdenes del sistema 3 al sistema 7, y `go 3 7 i 2 f 1`, solo dos interceptores y una fragata. Toman el camino más corto y combaten a los enemigos que encuentran.",
                "`go 3 7` изпраща всички свободни кораби от система 3 към система 7, а `go 3 7 i 2 f 1` изпраща само два прехващача и една фрегата. Те поемат по най-краткия път и се бият с враговете, които срещнат."),
        MANUAL_STOP(
                "`stop 3` keeps in system 3 the ships that were about to leave it, also those passing through.",
                "`stop 3` hält die Schiffe in System 3, die es gerade verlassen sollten, auch die auf der Durchreise.",
                "`stop 3` retiene en el sistema 3 las naves que iban a salir de él, también las que están de paso.",
                "`stop 3` задържа в система 3 корабите, които са щели да я напуснат, включително преминаващите."),
        MANUAL_COL(
                "`col 5` settles planet 5 at once. One of your ships must be in its system, and is not used up. Each planet that you own makes the next colony dearer.",
                "`col 5` besiedelt Planet 5 sofort. Eines deiner Schiffe muss in seinem System sein und bleibt dir erhalten. Jeder Planet, den du besitzt, macht die nächste Kolonie teurer.",
                "`col 5` coloniza el planeta 5 en el acto. Una nave tuya debe estar en su sistema, y no se gasta. Cada planeta que posees encarece la siguiente colonia.",
                "`col 5` заселва планета 5 веднага. В системата ѝ трябва да има твой кораб, който не се изразходва. Всяка планета, която владееш, оскъпява следващата колония."),
        MANUAL_EMP(
                "Warlords attack the weak, builders race for the economic goal and scholars for the Stargate. Power counts ships, forts and their technology; a weak neighbour invites war. A score counts planets, technologies, power and production.",
                "Kriegsherren greifen die Schwachen an, Baumeister streben nach dem Wirtschaftsziel und Gelehrte nach dem Sternentor. Zur Stärke zählen Schiffe, Forts und ihre Technik; ein schwacher Nachbar lädt zum Krieg ein. Punkte gibt es für Planeten, Technologien, Stärke und Produktion.",
                "Los caudillos atacan a los débiles, los constructores persiguen la meta económica y los eruditos, el Portal Estelar. El poder cuenta las naves, los fuertes y su tecnología; un vecino débil invita a la guerra. La puntuación cuenta planetas, tecnologías, poder y producción.",
                "Завоевателите нападат слабите, строителите гонят икономическата цел, а учените се стремят към Звездната порта. Мощта отчита корабите, фортовете и технологиите им; слабият съсед е покана за война. Точките отчитат планети, технологии, мощ и производство."),
        MANUAL_WAR(
                "`war b` declares war on empire B. To take a planet, clear its system of defenders and keep ships there for two turns in a row. Forts are repaired every turn, so you must beat them twice.",
                "`war b` erklärt Reich B den Krieg. Um einen Planeten zu erobern, besiege alle Verteidiger in seinem System und halte dort zwei Züge in Folge Schiffe. Forts werden jeden Zug repariert, du musst sie also zweimal schlagen.",
                "`war b` declara la guerra al imperio B. Para tomar un planeta, limpia su sistema de defensores y mantén naves allí dos turnos seguidos. Los fuertes se reparan cada turno, así que tendrás que vencerlos dos veces.",
                "`war b` обявява война на империя B. За да превземеш планета, прочисти системата ѝ от защитници и задръж кораби там два поредни хода. Фортовете се поправят всеки ход, така че трябва да ги победиш два пъти."),
        MANUAL_PEACE(
                "`peace b` accepts the offer of empire B, or makes one. Empires accept when they are weak or have other wars, and refuse when they bear a grudge. `emp` shows their mood.",
                "`peace b` nimmt das Angebot von Reich B an oder macht ihm eines. Reiche stimmen zu, wenn sie schwach sind oder andere Kriege führen, und lehnen ab, wenn sie einen Groll hegen. `emp` zeigt ihre Stimmung.",
                "`peace b` acepta la oferta del imperio B, o le hace una. Los imperios aceptan cuando son débiles o tienen otras guerras, y se niegan cuando guardan rencor. `emp` muestra su disposición.",
                "`peace b` приема предложението на империя B или ѝ отправя твое. Империите приемат, когато са слаби или водят други войни, и отказват, когато ти имат зъб. `emp` показва настроението им."),
        MANUAL_END(
                "The rivals act, ships move and fight, sieges advance, planets produce and build, and something may happen by chance. Then the game is saved to slot 0.",
                "Die Rivalen handeln, Schiffe fliegen und kämpfen, Belagerungen schreiten voran, Planeten produzieren und bauen, und manchmal mischt der Zufall mit. Danach wird in Slot 0 gespeichert.",
                "Los rivales actúan, las naves se mueven y combaten, los asedios avanzan, los planetas producen y construyen, y puede ocurrir algo al azar. Después, la partida se guarda en la ranura 0.",
                "Съперниците действат, корабите се движат и се бият, обсадите напредват, планетите произвеждат и строят, а може да стане и нещо случайно. После играта се записва в слот 0."),
        MANUAL_WAIT(
                "Like `end`, N times over. It stops early after a battle, a conquest, a siege, a declaration of war or an offer of peace that concerns you.",
                "Wie `end`, nur N-mal. Hält vorzeitig an, wenn dich eine Schlacht, Eroberung, Belagerung, Kriegserklärung oder ein Friedensangebot betrifft.",
                "Como `end`, pero N veces. Se detiene antes si te afecta una batalla, una conquista, un asedio, una declaración de guerra o una oferta de paz.",
                "Като `end`, но N пъти. Спира по-рано след битка, завоевание, обсада, обявяване на война или предложение за мир, които те засягат."),
        MANUAL_AUTO(
                "The AI runs your empire, diplomacy included, and stops early only if the game ends. It replaces your fleets' orders with its own.",
                "Die KI führt dein Reich samt Diplomatie und hört nur dann früher auf, wenn die Partie endet. Sie ersetzt die Befehle deiner Flotten durch ihre eigenen.",
                "La IA dirige tu imperio, diplomacia incluida, y solo se detiene antes si termina la partida. Sustituye las órdenes de tus flotas por las suyas.",
                "Компютърът управлява империята ти, включително дипломацията, и спира по-рано само ако играта свърши. Той заменя заповедите на флотилиите ти със свои."),
        MANUAL_BATTLE(
                "A battle lasts at most six rounds, and both sides fire at once. Damage is spread over the enemy's kinds of unit by their share of its hull.",
                "Eine Schlacht dauert höchstens sechs Runden, und beide Seiten feuern gleichzeitig. Der Schaden verteilt sich auf die Einheitentypen des Gegners, je nach ihrem Anteil an seinen Hüllenpunkten.",
                "Una batalla dura seis rondas como máximo, y ambos bandos disparan a la vez. El daño se reparte entre los tipos de unidad del enemigo según su parte del casco total.",
                "Битката трае най-много шест рунда и двете страни стрелят едновременно. Щетите се разпределят между видовете вражески единици според дела им в общата здравина на корпусите."),
        MANUAL_DOCTRINE(
                "A doctrine is a small program that picks your tactic in each round of a battle. `doctrine FILE` sets it and `doctrine off` clears it. The shortest is one word, such as `flak`. Saves keep it. `cosmos --arena A B` tries two against each other.",
                "Eine Doktrin ist ein kleines Programm, das in jeder Runde einer Schlacht deine Taktik wählt. `doctrine FILE` setzt sie, `doctrine off` hebt sie auf. Die kürzeste ist ein einziges Wort wie `flak`. Spielstände bewahren sie. `cosmos --arena A B` lässt zwei gegeneinander antreten.",
                "Una doctrina es un pequeño programa que elige tu táctica en cada ronda de una batalla. `doctrine FILE` la establece y `doctrine off` la quita. La más corta es una sola palabra, como `flak`. Se guarda con la partida. `cosmos --arena A B` enfrenta a dos de ellas.",
                "Доктрината е малка програма, която избира тактиката ти във всеки рунд на битката. `doctrine FILE` я задава, а `doctrine off` я отменя. Най-кратката е една дума, например `flak`. Записите я пазят. `cosmos --arena A B` изправя две доктрини една срещу друга."),
        MANUAL_NEWS(
                "Each line starts with its turn. Under fog you hear only of what you could see at the time.",
                "Jede Zeile beginnt mit ihrem Zug. Im Nebel erfährst du nur, was du damals sehen konntest.",
                "Cada línea empieza por su turno. Con niebla, solo te enteras de lo que podías ver en ese momento.",
                "Всеки ред започва с номера на хода. При мъгла научаваш само онова, което тогава е било видимо за теб."),
        MANUAL_HISTORY(
                "Each empire's score is drawn with its letter. Where two meet, the chart shows *.",
                "Die Punkte jedes Reichs werden mit seinem Buchstaben gezeichnet. Wo sich zwei treffen, steht ein *.",
                "La puntuación de cada imperio se dibuja con su letra. Donde coinciden dos, aparece un *.",
                "Точките на всяка империя се чертаят с нейната буква. Където две се срещат, графиката показва *."),
        MANUAL_SAVE(
                "A save is a text file that every port of the game reads, in any language.",
                "Ein Spielstand ist eine Textdatei, die jede Portierung des Spiels in jeder Sprache lesen kann.",
                "Una partida guardada es un archivo de texto que pueden leer todas las implementaciones del juego, en cualquier idioma.",
                "Записаната игра е текстов файл, който всяка реализация на играта чете, на всеки език."),
        MANUAL_LOAD(
                "`load 0` resumes the autosave, and `load backup` the autosave of the game before. A save that is refused leaves the running game as it is.",
                "`load 0` lädt den Autospeicher, `load backup` den Autospeicher der Partie davor. Wird ein Spielstand abgelehnt, bleibt die laufende Partie, wie sie ist.",
                "`load 0` reanuda el autoguardado, y `load backup`, el de la partida anterior. Si se rechaza un archivo, la partida en curso sigue como estaba.",
                "`load 0` продължава от автозаписа, а `load backup` зарежда автозаписа на предишната игра. Ако записът бъде отхвърлен, текущата игра остава непроменена."),
        MANUAL_SLOTS(
                "Shows the summary of each saved game. A save is only checked when you load it.",
                "Zeigt die Kurzbeschreibung jedes Spielstands. Geprüft wird ein Spielstand erst beim Laden.",
                "Muestra el resumen de cada partida guardada. Una partida solo se comprueba al cargarla.",
                "Показва резюмето на всяка записана игра. Записът се проверява чак когато го заредиш."),
        MANUAL_DUMP(
                "One line of JSON, for programs that play. What fog hides is null or left out.",
                "Eine Zeile JSON für Programme, die das Spiel spielen. Was der Nebel verbirgt, ist null oder fehlt.",
                "Una línea de JSON, para programas que juegan. Lo que oculta la niebla vale null o se omite.",
                "Един ред JSON за програми, които играят. Скритото от мъглата е null или липсва."),
        MANUAL_QUIT(
                "The autosave holds the game as it was when the last turn ended. `save 1` also keeps what you did since.",
                "Der Autospeicher enthält die Partie so, wie sie am Ende des letzten Zugs war. `save 1` speichert auch, was du seitdem getan hast.",
                "El autoguardado conserva la partida tal como estaba al terminar el último turno. `save 1` guarda también lo que has hecho desde entonces.",
                "Автозаписът пази играта, каквато е била в края на последния ход. `save 1` запазва и направеното след това."),
        MANUAL_STATUS(
                "Shows again what is shown after each turn: your resources, your research, any warnings, and what you could do.",
                "Zeigt erneut, was nach jedem Zug erscheint: Rohstoffe, Forschung, Warnungen und was du tun könntest.",
                "Vuelve a mostrar lo que aparece tras cada turno: recursos, investigación, avisos y lo que podrías hacer.",
                "Показва отново това, което излиза след всеки ход: ресурси, изследване, сигнали и какво можеш да направиш."),
        MANUAL_FLEETS(
                "Lists every fleet that you can see with its strength, then your own orders and your rally point.",
                "Listet jede Flotte, die du siehst, mit ihrer Stärke auf, dann deine Befehle und deinen Sammelpunkt.",
                "Muestra cada flota que ves con su fuerza, y luego tus órdenes y tu punto de reunión.",
                "Изброява всеки флот, който виждаш, със силата му, после твоите заповеди и сборния ти пункт."),
        MANUAL_RALLY(
                "After `rally Sol`, ships that are finished in any other system leave for Sol on the next turn. `rally off` lets them stay.",
                "Nach `rally Sol` brechen Schiffe, die in einem anderen System fertig werden, im nächsten Zug nach Sol auf. Mit `rally off` bleiben sie.",
                "Tras `rally Sol`, las naves terminadas en otro sistema salen hacia Sol en el turno siguiente. Con `rally off` se quedan.",
                "След `rally Sol` корабите, завършени в друга система, тръгват към Sol на следващия ход. С `rally off` остават."),
        MANUAL_FORECAST(
                "`forecast 7` plays out a battle in system 7 against each rival there or on the way, with what you have there or have sent. `forecast 7 3 4` adds your idle ships in systems 3 and 4. It uses only what you can see, and changes nothing.",
                "`forecast 7` spielt eine Schlacht in System 7 gegen jeden Rivalen durch, der dort oder unterwegs ist, mit allem, was du dort hast oder geschickt hast. `forecast 7 3 4` nimmt deine freien Schiffe aus den Systemen 3 und 4 dazu. Es nutzt nur, was du siehst, und ändert nichts.",
                "`forecast 7` simula una batalla en el sistema 7 contra cada rival que esté allí o en camino, con lo que tienes allí o has enviado. `forecast 7 3 4` añade tus naves libres de los sistemas 3 y 4. Solo usa lo que ves y no cambia nada.",
                "`forecast 7` разиграва битка в система 7 срещу всеки съперник там или на път, с това, което имаш там или е изпратено. `forecast 7 3 4` добавя свободните ти кораби от системи 3 и 4. Използва само видимото и не променя нищо."),
        MANUAL_CANCEL(
                "`cancel 1` stops all that planet 1 is building, and `cancel mine 1` only its mine. You get today's price back. If that planet builds nothing, it does what `stop 1` does.",
                "`cancel 1` bricht alles ab, was Planet 1 baut, und `cancel mine 1` nur seine Mine. Du erhältst den heutigen Preis zurück. Baut der Planet nichts, wirkt es wie `stop 1`.",
                "`cancel 1` anula todo lo que construye el planeta 1, y `cancel mine 1`, solo su mina. Recuperas el precio actual. Si ese planeta no construye nada, hace lo mismo que `stop 1`.",
                "`cancel 1` спира всичко, което строи планета 1, а `cancel mine 1` само мината ѝ. Връща ти се днешната цена. Ако планетата не строи нищо, действа като `stop 1`."),
        MANUAL_UNDO(
                "Takes back this turn's orders, the latest first. A proposal of peace has had its answer, so it and the orders before it stand.",
                "Nimmt die Befehle dieses Zugs zurück, den letzten zuerst. Ein Friedensvorschlag ist schon beantwortet, daher bleiben er und die Befehle davor bestehen.",
                "Deshace las órdenes de este turno, empezando por la última. Una propuesta de paz ya tiene respuesta, así que ella y las órdenes anteriores se mantienen.",
                "Отменя заповедите от този ход, като започва от последната. Предложението за мир вече има отговор, затова то и заповедите преди него остават."),
        /** Takes command. */
        ORDERS_UNDONE(
                "Taken back: `{0}`.",
                "Zurückgenommen: `{0}`.",
                "Deshecho: `{0}`.",
                "Отменено: `{0}`."),
        ORDERS_NOTHING_TO_UNDO(
                "There is no order of this turn to take back.",
                "Es gibt in diesem Zug keinen Befehl zum Zurücknehmen.",
                "No hay ninguna orden de este turno que deshacer.",
                "В този ход няма заповед за отменяне."),
        ORDERS_CANNOT_UNDO(
                "A rival has given its answer, so that and the orders before it stand. `cancel` and `stop` still work.",
                "Ein Rivale hat geantwortet, daher bleiben dieser und die früheren Befehle bestehen. `cancel` und `stop` gehen noch.",
                "Un rival ya ha respondido, así que esa orden y las anteriores se mantienen. Aún puedes usar `cancel` y `stop`.",
                "Съперник вече отговори, затова тази и по-ранните заповеди остават. `cancel` и `stop` още работят."),
        /** Takes planet, project, count, price. */
        ORDERS_CANCELLED(
                "{0}: {1} x{2} is cancelled, and you get back {3}.",
                "{0}: {1} x{2} ist abgebrochen, und du erhältst {3} zurück.",
                "{0}: se cancela {1} x{2} y recuperas {3}.",
                "{0}: {1} x{2} се отменя и си връщаш {3}."),
        /** Takes system, ships. */
        ORDERS_SENT(
                "Bound for {0}: {1}. The way there is unknown.",
                "Unterwegs nach {0}: {1}. Der Weg dorthin ist unbekannt.",
                "Rumbo a {0}: {1}. El camino es desconocido.",
                "Към {0}: {1}. Пътят дотам е неизвестен."),
        /** Takes system. */
        ORDERS_RALLY(
                "New ships fly to {0}. `rally off` ends that.",
                "Neue Schiffe fliegen nach {0}. `rally off` beendet das.",
                "Las naves nuevas vuelan a {0}. `rally off` lo anula.",
                "Новите кораби летят към {0}. `rally off` спира това."),
        ORDERS_NO_RALLY(
                "New ships stay where they are built.",
                "Neue Schiffe bleiben, wo sie gebaut werden.",
                "Las naves nuevas se quedan donde se construyen.",
                "Новите кораби остават там, където са построени."),
        /** Takes tech, techs, turns. */
        ORDERS_GOAL(
                "{0} needs {1} first. They are researched in turn, in about {2} {2|turn|turns} in all.",
                "{0} braucht zuerst {1}. Sie werden nacheinander erforscht, in insgesamt etwa {2} {2|Zug|Zügen}.",
                "{0} necesita antes {1}. Se investigarán por orden, en unos {2} {2|turno|turnos} en total.",
                "{0} изисква първо {1}. Ще се изследват поред, общо за около {2} {2|ход|хода}."),
        FLEETS_COLUMNS(
                "System|Empire|Strength|Ships",
                "System|Reich|Stärke|Schiffe",
                "Sistema|Imperio|Fuerza|Naves",
                "Система|Империя|Сила|Кораби"),
        FLEETS_LEGEND(
                "Ships are interceptors/bombers/frigates/cruisers.",
                "Schiffe: Abfangjäger/Bomber/Fregatten/Kreuzer.",
                "Naves: interceptores/bombarderos/fragatas/cruceros.",
                "Кораби: прехващачи/бомбардировачи/фрегати/крайцери."),
        PAYBACK_BUILDING_COLUMNS(
                "Planet|mine|lab|yard|fort|Payback",
                "Planet|mine|lab|yard|fort|Ertrag",
                "Planeta|mine|lab|yard|fort|Retorno",
                "Планета|mine|lab|yard|fort|Изплащане"),
        PAYBACK_FREE_COLUMNS(
                "Planet|System|Kind|M/G/C|Sci|Room|Pay|Nearest ship",
                "Planet|System|Art|M/G/K|Fo|Platz|Ert|Nächstes Schiff",
                "Planeta|Sistema|Tipo|M/G/C|Cie|Sitio|Ret|Nave cercana",
                "Планета|Система|Вид|М/Г/К|Наука|Място|Изп|Кораб"),
        PAYBACK_MINE(
                "Payback is the number of turns until the next mine level has yielded as much as it costs, its building time included.",
                "Ertrag ist die Zahl der Züge, bis die nächste Minenstufe so viel geliefert hat, wie sie kostet, samt Bauzeit.",
                "Retorno son los turnos hasta que el siguiente nivel de mina rinde lo que cuesta, con su construcción incluida.",
                "Изплащане са ходовете, докато следващото ниво мина даде колкото струва, заедно с времето за строеж."),
        PAYBACK_COLONY(
                "Pay is the number of turns until the planet has yielded that much, without mines.",
                "Ert ist die Zahl der Züge, bis der Planet ohne Minen so viel geliefert hat.",
                "Ret son los turnos hasta que el planeta rinde esa cantidad, sin minas.",
                "Изп са ходовете, докато планетата даде толкова, без мини."),
        /** Takes system, empire. */
        FORECAST_TITLE(
                "At {0} against {1}:",
                "Bei {0} gegen {1}:",
                "En {0} contra {1}:",
                "При {0} срещу {1}:"),
        FORECAST_WON(
                "You would win.",
                "Du würdest gewinnen.",
                "Ganarías.",
                "Ще спечелиш."),
        FORECAST_LOST(
                "You would lose.",
                "Du würdest verlieren.",
                "Perderías.",
                "Ще загубиш."),
        FORECAST_DRAWN(
                "Nobody would win, and both sides would stay.",
                "Niemand würde gewinnen, und beide Seiten blieben dort.",
                "Nadie ganaría, y ambos bandos seguirían allí.",
                "Никой няма да спечели и двете страни ще останат."),
        /** Takes system. */
        FORECAST_NOBODY(
                "You know of nothing to fight at {0}.",
                "Du kennst bei {0} keinen Gegner.",
                "No conoces a nadie con quien luchar en {0}.",
                "Не знаеш за противник при {0}."),
        /** Takes number. */
        FORECAST_WHOLE_NAVY(
                "You have nothing there or on the way, so this is with all your ships. `forecast {0} FROM` picks some.",
                "Du hast dort nichts und nichts ist unterwegs, daher zählen alle deine Schiffe. `forecast {0} FROM` wählt einige aus.",
                "No tienes nada allí ni en camino, así que se cuentan todas tus naves. `forecast {0} FROM` elige algunas.",
                "Нямаш нищо там или на път, затова се броят всичките ти кораби. `forecast {0} FROM` избира някои."),
        FORECAST_UNSEEN(
                "You cannot see ships there, so there may be more.",
                "Du kannst dort keine Schiffe sehen, es könnten also mehr sein.",
                "No puedes ver las naves de allí, así que puede haber más.",
                "Не виждаш корабите там, така че може да има още."),
        FORECAST_TACTICS(
                "This leaves tactics out. With a doctrine, the dice can turn a close battle.",
                "Taktiken sind hier nicht eingerechnet. Mit einer Doktrin können die Würfel eine knappe Schlacht wenden.",
                "Esto no cuenta las tácticas. Con una doctrina, los dados pueden cambiar una batalla igualada.",
                "Тактиките не са отчетени. С доктрина заровете могат да обърнат равностойна битка."),
        ABOUT_MINE(
                "Each level adds the planet's richness to your income once more.",
                "Jede Stufe bringt die Vorkommen des Planeten noch einmal als Einkommen.",
                "Cada nivel suma otra vez la riqueza del planeta a tus ingresos.",
                "Всяко ниво добавя още веднъж богатството на планетата към дохода ти."),
        ABOUT_LAB(
                "Each level adds the planet's science, shown as Sci, to your research.",
                "Jede Stufe fügt deiner Forschung die Wissenschaft des Planeten hinzu.",
                "Cada nivel suma la ciencia del planeta a tu investigación.",
                "Всяко ниво добавя науката на планетата към изследванията ти."),
        ABOUT_YARD(
                "A planet needs one to build ships, and each level builds more of them at once.",
                "Ein Planet braucht sie, um Schiffe zu bauen, und jede Stufe baut mehr auf einmal.",
                "Un planeta lo necesita para construir naves, y cada nivel construye más a la vez.",
                "Нужна е на планетата, за да строи кораби, а всяко ниво строи повече наведнъж."),
        ABOUT_FORT(
                "Each level fights for the whole system, and is repaired after every turn.",
                "Jede Stufe kämpft für das ganze System und wird nach jedem Zug repariert.",
                "Cada nivel lucha por todo el sistema y se repara tras cada turno.",
                "Всяко ниво се бие за цялата система и се поправя след всеки ход."),
        /** Takes price, turns, top, id. */
        ABOUT_BUILDING(
                "Level 1 costs {0}, and level N costs N times that. A level takes {1} {1|turn|turns}, and the highest is {2}. `b {3} PLANET` builds one.",
                "Stufe 1 kostet {0} und Stufe N das N-Fache. Eine Stufe dauert {1} {1|Zug|Züge}, die höchste ist {2}. `b {3} PLANET` baut eine.",
                "El nivel 1 cuesta {0}, y el nivel N, N veces eso. Un nivel tarda {1} {1|turno|turnos}, y el máximo es {2}. `b {3} PLANET` construye uno.",
                "Ниво 1 струва {0}, а ниво N струва N пъти повече. Едно ниво отнема {1} {1|ход|хода}, а най-високото е {2}. `b {3} PLANET` строи едно."),
        /** Takes hull, strength, damage. */
        ABOUT_UNIT(
                "Hull {0}, strength {1}. Damage against interceptors/bombers/frigates/cruisers/forts: {2}.",
                "Hülle {0}, Stärke {1}. Schaden gegen Abfangjäger/Bomber/Fregatten/Kreuzer/Forts: {2}.",
                "Casco {0}, fuerza {1}. Daño contra interceptores/bombarderos/fragatas/cruceros/fuertes: {2}.",
                "Корпус {0}, сила {1}. Щети срещу прехващачи/бомбардировачи/фрегати/крайцери/фортове: {2}."),
        /** Takes price, turns, id. */
        ABOUT_SHIP(
                "It costs {0} and takes {1} {1|turn|turns}. `ship {2} COUNT PLANET` builds some.",
                "Es kostet {0} und dauert {1} {1|Zug|Züge}. `ship {2} COUNT PLANET` baut welche.",
                "Cuesta {0} y tarda {1} {1|turno|turnos}. `ship {2} COUNT PLANET` construye algunas.",
                "Струва {0} и отнема {1} {1|ход|хода}. `ship {2} COUNT PLANET` строи такива."),
        /** Takes branch, cost, effect, state, id. */
        ABOUT_TECH(
                "{0}, cost {1}: {2}. State: {3}. `r {4}` researches it and all that it needs.",
                "{0}, Kosten {1}: {2}. Stand: {3}. `r {4}` erforscht sie und alles, was sie braucht.",
                "{0}, coste {1}: {2}. Estado: {3}. `r {4}` la investiga con todo lo que necesita.",
                "{0}, цена {1}: {2}. Състояние: {3}. `r {4}` я изследва с всичко нужно."),
        /** Takes tech, id. */
        ABOUT_NEEDS(
                "It needs {0}: `r {1}`.",
                "Dafür ist {0} nötig: `r {1}`.",
                "Necesita {0}: `r {1}`.",
                "Изисква {0}: `r {1}`."),
        DOCTRINE_COLUMNS(
                "No.|Tactic|Roll|Damage in %|Speed|Foils|Effect",
                "Nr.|Taktik|Wurf|Schaden in %|Tempo|Stört|Wirkung",
                "N.º|Táctica|Tirada|Daño en %|Vel.|Frena|Efecto",
                "№|Тактика|Зар|Щети в %|Скор.|Пречи|Ефект"),
        /** Takes roll, percent. */
        DOCTRINE_LEGEND(
                "Damage is against interceptors, bombers, frigates, cruisers and forts, for a roll of {0}. A foiled tactic deals {1}% of it. Speed helps to strike first.",
                "Der Schaden gilt gegen Abfangjäger, Bomber, Fregatten, Kreuzer und Forts, bei einem Wurf von {0}. Eine gestörte Taktik richtet {1}% davon an. Tempo hilft, zuerst zuzuschlagen.",
                "El daño es contra interceptores, bombarderos, fragatas, cruceros y fuertes, con una tirada de {0}. Una táctica frenada causa el {1}%. La velocidad ayuda a atacar primero.",
                "Щетите са срещу прехващачи, бомбардировачи, фрегати, крайцери и фортове при зар {0}. Осуетена тактика нанася {1}% от тях. Скоростта помага да удариш първи."),
        /** Takes words. */
        DOCTRINE_CURRENT(
                "Your doctrine: {0}",
                "Deine Doktrin: {0}",
                "Tu doctrina: {0}",
                "Твоята доктрина: {0}"),
        DOCTRINE_NONE(
                "You have no doctrine, so your battles use no dice.",
                "Du hast keine Doktrin, also kommen deine Schlachten ohne Würfel aus.",
                "No tienes doctrina, así que tus batallas no usan dados.",
                "Нямаш доктрина, затова битките ти са без зарове."),
        DOCTRINE_SET(
                "Your admirals now follow that doctrine.",
                "Deine Admirale folgen nun dieser Doktrin.",
                "Tus almirantes siguen ahora esa doctrina.",
                "Адмиралите ти вече следват тази доктрина."),
        DOCTRINE_UNCHANGED(
                "Your admirals fight as before.",
                "Deine Admirale kämpfen wie bisher.",
                "Tus almirantes combaten como antes.",
                "Адмиралите ти се бият както досега."),
        SPECIAL_NONE(
                "-",
                "-",
                "-",
                "-"),
        /** Takes chance. */
        SPECIAL_STUN(
                "stun {0}%",
                "lähmt {0}%",
                "aturde {0}%",
                "зашеметява {0}%"),
        /** Takes chance. */
        SPECIAL_KNOCK_OUT(
                "knock out {0}%",
                "schaltet aus {0}%",
                "elimina {0}%",
                "поваля {0}%"),
        MOVES_COLUMNS(
                "Round|Side|Tactic|Roll|Note",
                "Runde|Seite|Taktik|Wurf|Hinweis",
                "Ronda|Bando|Táctica|Tirada|Nota",
                "Рунд|Страна|Тактика|Зар|Бележка"),
        MOVES_STUNNED(
                "loses the round",
                "setzt aus",
                "pierde la ronda",
                "пропуска рунда"),
        MOVES_TOO_LATE(
                "no units left",
                "keine Einheiten mehr",
                "sin unidades",
                "няма единици"),
        MOVES_FOILED(
                "foiled",
                "gestört",
                "frenada",
                "осуетена"),
        MOVES_STUNS(
                "stuns",
                "lähmt",
                "aturde",
                "зашеметява"),
        MOVES_KNOCKS_OUT(
                "knocks out a unit",
                "schaltet eine aus",
                "elimina una unidad",
                "поваля единица"),
        /** Takes round, side, reason, tactic. */
        MOVES_OVERRUN(
                "Round {0}, {1}: {2}, so `{3}` was used.",
                "Runde {0}, {1}: {2}, daher wurde `{3}` eingesetzt.",
                "Ronda {0}, {1}: {2}, así que se usó `{3}`.",
                "Рунд {0}, {1}: {2}, затова беше използвана `{3}`."),
        OVERRUN_NONE(
                "the doctrine ran to its end",
                "die Doktrin lief bis zum Ende",
                "la doctrina llegó al final",
                "доктрината стигна до края"),
        OVERRUN_STEPS(
                "the doctrine took more than 1000 steps",
                "die Doktrin brauchte mehr als 1000 Schritte",
                "la doctrina dio más de 1000 pasos",
                "доктрината направи над 1000 стъпки"),
        OVERRUN_FULL_STACK(
                "the doctrine stacked more than 32 numbers",
                "die Doktrin stapelte mehr als 32 Zahlen",
                "la doctrina apiló más de 32 números",
                "доктрината сложи над 32 числа в стека"),
        OVERRUN_EMPTY_STACK(
                "the doctrine needed a number from an empty stack",
                "die Doktrin brauchte eine Zahl vom leeren Stapel",
                "la doctrina necesitó un número de la pila vacía",
                "доктрината поиска число от празен стек"),
        MISTAKE_NONE(
                "ok",
                "ok",
                "correcto",
                "наред"),
        MISTAKE_EMPTY(
                "the doctrine has no words",
                "die Doktrin enthält kein Wort",
                "la doctrina no tiene palabras",
                "в доктрината няма думи"),
        /** Takes word. */
        MISTAKE_TOO_MANY_WORDS(
                "\"{0}\" is past the limit of 256 words",
                "\"{0}\" liegt hinter der Grenze von 256 Wörtern",
                "\"{0}\" supera el límite de 256 palabras",
                "\"{0}\" е след границата от 256 думи"),
        /** Takes word. */
        MISTAKE_LONG_WORD(
                "\"{0}\" is longer than 24 bytes",
                "\"{0}\" ist länger als 24 Bytes",
                "\"{0}\" ocupa más de 24 bytes",
                "\"{0}\" е по-дълга от 24 байта"),
        /** Takes word. */
        MISTAKE_NO_NAME(
                "a name is missing after \"{0}\"",
                "nach \"{0}\" fehlt ein Name",
                "falta un nombre después de \"{0}\"",
                "липсва име след \"{0}\""),
        /** Takes word. */
        MISTAKE_BAD_NAME(
                "\"{0}\" is reserved, or is not a name of letters, digits and _",
                "\"{0}\" ist reserviert oder kein Name aus Buchstaben, Ziffern und _",
                "\"{0}\" está reservada o no es un nombre de letras, cifras y _",
                "\"{0}\" е запазена дума или не е име от букви, цифри и _"),
        /** Takes word. */
        MISTAKE_REPEATED_LABEL(
                "the label \"{0}\" appears twice",
                "die Marke \"{0}\" kommt zweimal vor",
                "la etiqueta \"{0}\" aparece dos veces",
                "етикетът \"{0}\" се среща два пъти"),
        /** Takes word. */
        MISTAKE_READ_ONLY(
                "the register \"{0}\" is read-only",
                "das Register \"{0}\" ist nur lesbar",
                "el registro \"{0}\" es de solo lectura",
                "регистърът \"{0}\" е само за четене"),
        /** Takes word. */
        MISTAKE_TOO_MANY_REGISTERS(
                "\"{0}\" is past the limit of 16 registers",
                "\"{0}\" liegt hinter der Grenze von 16 Registern",
                "\"{0}\" supera el límite de 16 registros",
                "\"{0}\" е след границата от 16 регистъра"),
        /** Takes word. */
        MISTAKE_BAD_NUMBER(
                "\"{0}\" is not a number from -2147483648 to 2147483647",
                "\"{0}\" ist keine Zahl von -2147483648 bis 2147483647",
                "\"{0}\" no es un número de -2147483648 a 2147483647",
                "\"{0}\" не е число от -2147483648 до 2147483647"),
        /** Takes word. */
        MISTAKE_UNKNOWN_WORD(
                "unknown word \"{0}\"",
                "unbekanntes Wort \"{0}\"",
                "palabra desconocida \"{0}\"",
                "непозната дума \"{0}\""),
        /** Takes word. */
        MISTAKE_UNKNOWN_LABEL(
                "there is no label \"{0}\"",
                "es gibt keine Marke \"{0}\"",
                "no existe la etiqueta \"{0}\"",
                "няма етикет \"{0}\""),
        /** Takes word. */
        MISTAKE_UNKNOWN_REGISTER(
                "nothing is ever stored in \"{0}\"",
                "in \"{0}\" wird nie etwas gespeichert",
                "nunca se guarda nada en \"{0}\"",
                "в \"{0}\" никога не се записва нищо"),
        /** Takes games, seed. */
        ARENA_TITLE(
                "Fights: {0}. Seed: {1}.",
                "Kämpfe: {0}. Startwert: {1}.",
                "Combates: {0}. Semilla: {1}.",
                "Битки: {0}. Начално число: {1}."),
        ARENA_FORCE_COLUMNS(
                "Round|A|B",
                "Runde|A|B",
                "Ronda|A|B",
                "Рунд|A|B"),
        /** Takes letter. */
        ARENA_WON(
                "{0} has more strength left, and wins.",
                "{0} hat mehr Stärke übrig und gewinnt.",
                "A {0} le queda más fuerza y gana.",
                "На {0} остава повече сила и печели."),
        ARENA_DRAWN(
                "Both have the same strength left: a draw.",
                "Beide haben gleich viel Stärke übrig: unentschieden.",
                "A ambos les queda la misma fuerza: empate.",
                "И на двете остава еднаква сила: равенство."),
        ARENA_COLUMNS(
                "Doctrine|Wins|Share|Failed rounds",
                "Doktrin|Siege|Anteil|Fehlrunden",
                "Doctrina|Victorias|Cuota|Rondas fallidas",
                "Доктрина|Победи|Дял|Провалени рундове"),
        /** Takes count. */
        ARENA_DRAWS(
                "Draws: {0}.",
                "Unentschieden: {0}.",
                "Empates: {0}.",
                "Равенства: {0}."),
        /** Takes games, seed. */
        SIMULATION_TITLE(
                "Games: {0}. Seed: {1}.",
                "Partien: {0}. Startwert: {1}.",
                "Partidas: {0}. Semilla: {1}.",
                "Игри: {0}. Начално число: {1}."),
        /** Takes limit, goal. */
        SIMULATION_LIMITS(
                "Turn limit: {0}. Economic goal: {1}.",
                "Zuglimit: {0}. Wirtschaftsziel: {1}.",
                "Límite de turnos: {0}. Meta económica: {1}.",
                "Лимит на ходовете: {0}. Икономическа цел: {1}."),
        SIMULATION_COLUMNS(
                "Character|Games|Wins|Share|Avg turn",
                "Charakter|Partien|Siege|Anteil|Ø Zug",
                "Carácter|Partidas|Victorias|Tasa|Turno medio",
                "Характер|Игри|Победи|Дял|Среден ход"),
        /** Takes conquest, science, economy, points. */
        SIMULATION_ENDINGS(
                "Wins by conquest {0}, science {1}, economy {2}, points {3}.",
                "Siege: Eroberung {0}, Wissenschaft {1}, Wirtschaft {2}, Punkte {3}.",
                "Victorias: conquista {0}, ciencia {1}, economía {2}, puntos {3}.",
                "Победи: завоевание {0}, наука {1}, икономика {2}, точки {3}."),
        /** Takes turn, systems. */
        SIMULATION_AVERAGES(
                "Average last turn: {0}. Average systems: {1}.",
                "Letzter Zug im Schnitt: {0}. Systeme im Schnitt: {1}.",
                "Turno final medio: {0}. Media de sistemas: {1}.",
                "Среден последен ход: {0}. Среден брой системи: {1}."),
        /** Takes option. */
        USAGE_UNKNOWN(
                "unknown option \"{0}\"",
                "unbekannte Option „{0}“",
                "opción desconocida «{0}»",
                "непозната опция „{0}“"),
        /** Takes option. */
        USAGE_NO_VALUE(
                "{0} needs a value",
                "{0} braucht einen Wert",
                "{0} necesita un valor",
                "{0} изисква стойност"),
        /** Takes option. */
        USAGE_EXTRA_VALUE(
                "{0} takes no value",
                "{0} erwartet keinen Wert",
                "{0} no admite ningún valor",
                "{0} не приема стойност"),
        /** Takes option, lowest, highest, value. */
        USAGE_NUMBER(
                "{0} takes a number from {1} to {2}, not \"{3}\"",
                "{0} erwartet eine Zahl von {1} bis {2}, nicht „{3}“",
                "{0} admite un número entre {1} y {2}, no «{3}»",
                "{0} приема число от {1} до {2}, а не „{3}“"),
        /** Takes option, choices, value. */
        USAGE_CHOICE(
                "{0} takes one of {1}, not \"{2}\"",
                "{0} erwartet einen der Werte {1}, nicht „{2}“",
                "{0} admite uno de los valores {1}, no «{2}»",
                "{0} приема една от стойностите {1}, а не „{2}“"),
        /** Takes option, other. */
        USAGE_CONFLICT(
                "{0} cannot be used with {1}",
                "{0} lässt sich nicht mit {1} kombinieren",
                "{0} no se puede usar con {1}",
                "{0} не може да се използва заедно с {1}"),
        USAGE_NO_DIFFICULTY(
                "edition 1 has no difficulties; add --edition=2 to use --difficulty",
                "Edition 1 hat keine Schwierigkeitsgrade; --difficulty braucht --edition=2",
                "la edición 1 no tiene dificultades; añade --edition=2 para usar --difficulty",
                "издание 1 няма нива на трудност; добави --edition=2, за да ползваш --difficulty"),
        /** Takes option, other. */
        USAGE_NEEDS(
                "{0} needs {1}",
                "{0} setzt {1} voraus",
                "{0} requiere {1}",
                "{0} изисква {1}"),
        /** Takes option, other. */
        USAGE_SAME_FILE(
                "{0} and {1} name the same file",
                "{0} und {1} nennen dieselbe Datei",
                "{0} y {1} indican el mismo archivo",
                "{0} и {1} сочат един и същ файл"),
        USAGE_TWO_FILES(
                "--arena needs two doctrine files",
                "--arena braucht zwei Doktrindateien",
                "--arena necesita dos archivos de doctrina",
                "--arena изисква два файла с доктрини"),
        USAGE_HINT(
                "Try `cosmos --help`.",
                "Hilfe gibt es mit `cosmos --help`.",
                "Prueba `cosmos --help`.",
                "Опитай `cosmos --help`."),
        USAGE_STDIN(
                "standard input",
                "Standardeingabe",
                "entrada estándar",
                "стандартен вход"),
        USAGE_STDOUT(
                "standard output",
                "Standardausgabe",
                "salida estándar",
                "стандартен изход"),
        USAGE_STDERR(
                "standard error",
                "Standardfehlerausgabe",
                "salida de error estándar",
                "стандартен изход за грешки"),
        /** Takes line. */
        USAGE_LINE(
                "line {0}",
                "Zeile {0}",
                "línea {0}",
                "ред {0}"),
        USAGE_BATTLE(
                "a battle is seven numbers, \"vs\" and seven more: four kinds of ship (0 to 999), forts (0 to 9), weapons and armour (0 to 100)",
                "eine Schlacht besteht aus sieben Zahlen, „vs“ und sieben weiteren: vier Schiffstypen (0 bis 999), Forts (0 bis 9), Waffen und Panzerung (0 bis 100)",
                "una batalla son siete números, «vs» y otros siete: cuatro tipos de nave (0 a 999), fuertes (0 a 9), armas y blindaje (0 a 100)",
                "битката се задава със седем числа, „vs“ и още седем: четири вида кораби (от 0 до 999), фортове (от 0 до 9), оръжия и броня (от 0 до 100)"),
        USAGE_NOT_REPLAY(
                "this is not an Epic Cosmos recording of version 1",
                "das ist keine Aufzeichnung von Epic Cosmos in Version 1",
                "no es una grabación de Epic Cosmos de la versión 1",
                "това не е повторение на Epic Cosmos от версия 1"),
        /** Takes line. */
        USAGE_BAD_REPLAY(
                "line {0} does not belong in a recording",
                "Zeile {0} gehört nicht in eine Aufzeichnung",
                "la línea {0} no es válida en una grabación",
                "ред {0} е недопустим във файл с повторение"),
        USAGE_HELP(
                "Usage: cosmos [OPTION]...\nEpic Cosmos, a turn-based space strategy game. Commands come from\nstandard input; `help` lists them.\n\nPlaying:\n  --edition=N          the rules and commands of a new game\n  --seed=N             the galaxy, 0 to 4294967295\n  --systems=N          8 to 200; by default the seed decides\n  --empires=N          2 to 4; by default the seed decides\n  --difficulty=LEVEL   easy, normal or hard; from edition 2\n  --fog=MODE           off, fleets, explore or full\n  --lang=LANGUAGE      en, de, es or bg\n  --color=WHEN         auto, always or never\n  --plain              no line editing; echo each command\n  --json               answer each command with a line of JSON\n  --saves=DIR          where the slots are (default: saves)\n  --memory-saves       keep the slots in memory\n  --load=FILE          start from a save\n  --record=FILE        record the game\n  --replay=FILE        play a recording\n\nSimulating:\n  --simulate=N         play N games between AIs; show the balance\n  --format=FORMAT      table or csv\n  --jobs=N             use at most N threads\n  --trace=FILE         write a line after every command and phase\n  --trace-state        add the whole state to the trace\n  --arena A B          let two doctrine files fight\n  --games=N            that many times; show the wins\n\nChecking:\n  --rng=N              print the first N draws of the dice\n  --checksum           print each input line with its checksum\n  --galaxy             print the generated galaxy\n  --battle             fight the battles given on input\n  --verify-save FILE...  check saves\n  --help, --version\n\nExit status: 0 done, 1 a file was refused, 2 wrong usage.",
                "Aufruf: cosmos [OPTION]...\nEpic Cosmos, ein rundenbasiertes Weltraum-Strategiespiel. Die Befehle\nkommen von der Standardeingabe; `help` listet sie auf.\n\nSpielen:\n  --edition=N          Regeln und Befehle eines neuen Spiels\n  --seed=N             Startwert der Galaxie, 0 bis 4294967295\n  --systems=N          8 bis 200; sonst entscheidet der Startwert\n  --empires=N          2 bis 4; sonst entscheidet der Startwert\n  --difficulty=STUFE   easy, normal oder hard; ab Edition 2\n  --fog=MODUS          Nebel: off, fleets, explore oder full\n  --lang=SPRACHE       en, de, es oder bg\n  --color=WANN         auto, always oder never\n  --plain              kein Zeileneditor; jeden Befehl mit ausgeben\n  --json               jeden Befehl mit einer Zeile JSON beantworten\n  --saves=ORDNER       Ort der Spielstände (Vorgabe: saves)\n  --memory-saves       Spielstände nur im Arbeitsspeicher halten\n  --load=DATEI         mit einem Spielstand beginnen\n  --record=DATEI       die Partie aufzeichnen\n  --replay=DATEI       eine Aufzeichnung abspielen\n\nSimulieren:\n  --simulate=N         N Partien zwischen KIs spielen; Balance zeigen\n  --format=FORMAT      table oder csv\n  --jobs=N             höchstens N Threads nutzen\n  --trace=DATEI        nach jedem Befehl und jeder Phase eine Zeile schreiben\n  --trace-state        dabei auch den ganzen Zustand protokollieren\n  --arena A B          zwei Doktrindateien kämpfen lassen\n  --games=N            so oft; die Siege zeigen\n\nPrüfen:\n  --rng=N              die ersten N Zufallszahlen ausgeben\n  --checksum           jede Eingabezeile mit ihrer Prüfsumme ausgeben\n  --galaxy             die erzeugte Galaxie ausgeben\n  --battle             die Schlachten aus der Eingabe austragen\n  --verify-save DATEI...  Spielstände prüfen\n  --help, --version\n\nExit-Status: 0 fertig, 1 Datei abgelehnt, 2 falscher Aufruf.",
                "Uso: cosmos [OPCIÓN]...\nEpic Cosmos, un juego de estrategia espacial por turnos. Los comandos\nse leen de la entrada estándar; `help` los muestra.\n\nJugar:\n  --edition=N          las reglas y órdenes de una partida nueva\n  --seed=N             semilla de la galaxia, de 0 a 4294967295\n  --systems=N          de 8 a 200; por defecto decide la semilla\n  --empires=N          de 2 a 4; por defecto decide la semilla\n  --difficulty=NIVEL   easy, normal o hard; desde la edición 2\n  --fog=MODO           niebla: off, fleets, explore o full\n  --lang=IDIOMA        en, de, es o bg\n  --color=CUÁNDO       auto, always o never\n  --plain              sin edición de línea; repite cada comando\n  --json               responder a cada orden con una línea de JSON\n  --saves=CARPETA      dónde están las ranuras (por defecto: saves)\n  --memory-saves       mantiene las ranuras en memoria\n  --load=ARCHIVO       empieza desde una partida guardada\n  --record=ARCHIVO     graba la partida\n  --replay=ARCHIVO     reproduce una grabación\n\nSimular:\n  --simulate=N         juega N partidas entre IA y muestra el equilibrio\n  --format=FORMATO     table o csv\n  --jobs=N             usa N hilos como máximo\n  --trace=ARCHIVO      escribe una línea tras cada comando y cada fase\n  --trace-state        añade el estado completo a la traza\n  --arena A B          enfrentar dos archivos de doctrina\n  --games=N            tantas veces; mostrar las victorias\n\nComprobar:\n  --rng=N              muestra las N primeras tiradas de los dados\n  --checksum           muestra cada línea leída con su suma de control\n  --galaxy             muestra la galaxia generada\n  --battle             libra las batallas indicadas en la entrada\n  --verify-save ARCHIVO...  comprueba partidas guardadas\n  --help, --version\n\nCódigo de salida: 0 correcto, 1 archivo rechazado, 2 uso incorrecto.",
                "Употреба: cosmos [ОПЦИЯ]...\nEpic Cosmos, походова космическа стратегия. Командите се четат от\nстандартния вход; `help` ги изброява.\n\nИгра:\n  --edition=N          правилата и командите на нова игра\n  --seed=N             начално число на галактиката, от 0 до 4294967295\n  --systems=N          от 8 до 200; иначе решава началното число\n  --empires=N          от 2 до 4; иначе решава началното число\n  --difficulty=НИВО    easy, normal или hard; от издание 2\n  --fog=РЕЖИМ          мъгла: off, fleets, explore или full\n  --lang=ЕЗИК          en, de, es или bg\n  --color=КОГА         auto, always или never\n  --plain              без редактиране на реда; повтаря всяка команда\n  --json               отговор на всяка команда с ред JSON\n  --saves=ПАПКА        къде са слотовете (по подразбиране: saves)\n  --memory-saves       държи слотовете в паметта\n  --load=ФАЙЛ          започва от записана игра\n  --record=ФАЙЛ        записва повторение на играта\n  --replay=ФАЙЛ        пуска повторение\n\nСимулация:\n  --simulate=N         изиграва N игри между ботове и показва баланса\n  --format=ФОРМАТ      table или csv\n  --jobs=N             използва най-много N нишки\n  --trace=ФАЙЛ         пише по ред след всяка команда и фаза\n  --trace-state        добавя към тези редове цялото състояние\n  --arena A B          битка между два файла с доктрини\n  --games=N            толкова пъти; показва победите\n\nПроверка:\n  --rng=N              извежда първите N хвърляния на заровете\n  --checksum           извежда всеки входен ред с контролната му сума\n  --galaxy             извежда генерираната галактика\n  --battle             разиграва битките, подадени на входа\n  --verify-save ФАЙЛ...  проверява записани игри\n  --help, --version\n\nКод на изход: 0 успех, 1 отхвърлен файл, 2 грешна употреба.");

        private final String[] texts;

        Message(String... texts) {
            this.texts = texts;
        }

        /** As the edition of this number words it. */
        public String text(int edition, Language language) {
            return textsIn(edition)[language.ordinal()];
        }

        private String[] textsIn(int edition) {
            if (edition == 2 && this == WELCOME_UNFINISHED) {
                return new String[] {
                    "An unfinished game is waiting ({0}). `load 0` resumes it. Once you give an order here, it is kept for `load backup`.",
                    "Ein unbeendetes Spiel wartet ({0}). `load 0` setzt es fort. Sobald du hier einen Befehl gibst, bleibt es für `load backup` erhalten.",
                    "Hay una partida sin terminar ({0}). `load 0` la reanuda. En cuanto des una orden aquí, se guarda para `load backup`.",
                    "Чака те недовършена игра ({0}). `load 0` я продължава. Щом дадеш заповед тук, тя се пази за `load backup`.",
                };
            }
            if (edition == 2 && this == ENDING_TOTALS) {
                return new String[] {
                    "All empires together. Battles: {0}. Units lost: {1}. Colonies: {2}. Technologies: {3}. Events: {4}.",
                    "Alle Reiche zusammen. Schlachten: {0}. Verlorene Einheiten: {1}. Kolonien: {2}. Technologien: {3}. Ereignisse: {4}.",
                    "Todos los imperios juntos. Batallas: {0}. Unidades perdidas: {1}. Colonias: {2}. Tecnologías: {3}. Sucesos: {4}.",
                    "Всички империи заедно. Битки: {0}. Загубени единици: {1}. Колонии: {2}. Технологии: {3}. Събития: {4}.",
                };
            }
            if (edition == 2 && this == HELP_HELP) {
                return new String[] {
                    "this list, or more about one thing",
                    "diese Liste, oder mehr zu einem Thema",
                    "esta lista, o más sobre un tema",
                    "този списък или повече по една тема",
                };
            }
            if (edition == 2 && this == MANUAL_HELP) {
                return new String[] {
                    "`help go`, `help mine` and `help robotics` explain one thing. Name a system, planet or empire by its number or by the start of its name: `sys Sol`, `b mine Sol II`, `war orion`. Leave out what can only be one thing. Capitals do not matter, and a line that starts with # is a comment.",
                    "`help go`, `help mine` und `help robotics` erklären je eine Sache. Nenne ein System, einen Planeten oder ein Reich mit der Nummer oder dem Anfang des Namens: `sys Sol`, `b mine Sol II`, `war orion`. Was nur eines sein kann, darf fehlen. Großschreibung ist egal, und eine Zeile mit # am Anfang ist ein Kommentar.",
                    "`help go`, `help mine` y `help robotics` explican una cosa. Nombra un sistema, planeta o imperio por su número o por el inicio de su nombre: `sys Sol`, `b mine Sol II`, `war orion`. Omite lo que solo puede ser una cosa. Las mayúsculas dan igual, y una línea que empieza por # es un comentario.",
                    "`help go`, `help mine` и `help robotics` обясняват по едно нещо. Посочи система, планета или империя с номера ѝ или с началото на името ѝ: `sys Sol`, `b mine Sol II`, `war orion`. Пропусни това, което може да е само едно. Главните букви нямат значение, а ред с # в началото е коментар.",
                };
            }
            if (edition == 2 && this == MANUAL_MAP) {
                return new String[] {
                    "Each box is a system, and each line is a lane. Ships cross one lane a turn. A large galaxy is shown around your home, or around the system that you name. `map strength` shows how strong each side is instead of counting ships.",
                    "Jeder Kasten ist ein System, jede Linie eine Route. Schiffe legen eine Route pro Zug zurück. Eine große Galaxie erscheint um deine Heimat oder um das genannte System. `map strength` zeigt die Stärke jeder Seite statt der Zahl der Schiffe.",
                    "Cada caja es un sistema y cada línea, una ruta. Las naves cruzan una ruta por turno. Una galaxia grande se muestra en torno a tu hogar o al sistema que nombres. `map strength` muestra la fuerza de cada bando en vez de contar naves.",
                    "Всяка кутия е система, а всяка линия е път. Корабите минават по един път на ход. Голяма галактика се показва около дома ти или около посочената система. `map strength` показва силата на всяка страна вместо броя кораби.",
                };
            }
            if (edition == 2 && this == MANUAL_R) {
                return new String[] {
                    "Science adds to one pool each turn, which pays for the technology that you chose. Name a distant one, as in `r stargate`, and all that it needs is researched in turn. You may change your choice and lose nothing, except when starting on the Stargate. Everyone is told when you do that.",
                    "Wissenschaft fließt jeden Zug in einen Vorrat, der die gewählte Technologie bezahlt. Nenne eine ferne, etwa `r stargate`, und alles Nötige wird nacheinander erforscht. Du kannst ohne Verlust wechseln, außer beim Beginn des Sternentors. Davon erfahren alle.",
                    "La ciencia se acumula cada turno y paga la tecnología elegida. Nombra una lejana, como `r stargate`, y se investigará por orden todo lo que necesita. Puedes cambiar sin perder nada, salvo al empezar el Portal Estelar. De eso se enteran todos.",
                    "Науката се трупа всеки ход и плаща избраната технология. Посочи далечна, например `r stargate`, и всичко нужно ще се изследва поред. Можеш да смениш избора си без загуба, освен когато започваш Звездната порта. За това научават всички.",
                };
            }
            if (edition == 2 && this == MANUAL_B) {
                return new String[] {
                    "`b mine 1` adds a mine level on planet 1, `b mine 1 4 5` on three planets, and `b mine all` wherever it fits and you can pay. You pay at once, each level costs more than the last, and a planet builds one level at a time.",
                    "`b mine 1` baut eine Minenstufe auf Planet 1, `b mine 1 4 5` auf drei Planeten und `b mine all` überall, wo sie passt und du zahlen kannst. Du zahlst sofort, jede Stufe kostet mehr als die letzte, und ein Planet baut eine Stufe auf einmal.",
                    "`b mine 1` añade un nivel de mina en el planeta 1; `b mine 1 4 5`, en tres planetas, y `b mine all`, donde quepa y puedas pagarlo. Pagas al momento, cada nivel cuesta más que el anterior y un planeta construye un nivel cada vez.",
                    "`b mine 1` добавя ниво мина на планета 1, `b mine 1 4 5` на три планети, а `b mine all` навсякъде, където има място и можеш да платиш. Плащаш веднага, всяко ниво е по-скъпо от предишното, а планетата строи по едно ниво.",
                };
            }
            if (edition == 2 && this == MANUAL_SHIP) {
                return new String[] {
                    "`ship i 2 1` builds two interceptors at planet 1, which needs a yard. Interceptors beat bombers, bombers beat cruisers and forts, cruisers beat frigates, and frigates beat interceptors. Interceptors also beat cruisers, for their price.",
                    "`ship i 2 1` baut zwei Abfangjäger auf Planet 1, der dafür eine Werft braucht. Abfangjäger (interceptor) schlagen Bomber, Bomber (bomber) schlagen Kreuzer und Forts, Kreuzer (cruiser) schlagen Fregatten, und Fregatten (frigate) schlagen Abfangjäger. Für ihren Preis schlagen Abfangjäger auch Kreuzer.",
                    "`ship i 2 1` construye dos interceptores en el planeta 1, que necesita un astillero. Los interceptores vencen a los bombarderos; los bombarderos (bomber), a los cruceros y los fuertes; los cruceros (cruiser), a las fragatas; y las fragatas (frigate), a los interceptores. Por su precio, los interceptores vencen también a los cruceros.",
                    "`ship i 2 1` строи два прехващача на планета 1, която трябва да има док. Прехващачите (interceptor) побеждават бомбардировачи, бомбардировачите (bomber) побеждават крайцери и фортове, крайцерите (cruiser) побеждават фрегати, а фрегатите (frigate) побеждават прехващачи. За цената си прехващачите побеждават и крайцери.",
                };
            }
            if (edition == 2 && this == MANUAL_GO) {
                return new String[] {
                    "`go 3 7` sends every idle ship in system 3 to system 7, and `go 3 7 i 2 f 1` only two interceptors and a frigate. `go all 7` sends every idle ship that you have. They take a shortest path and fight the enemies that they meet.",
                    "`go 3 7` schickt jedes freie Schiff aus System 3 nach System 7, und `go 3 7 i 2 f 1` nur zwei Abfangjäger und eine Fregatte. `go all 7` schickt alle deine freien Schiffe. Sie nehmen einen kürzesten Weg und bekämpfen die Feinde, die sie treffen.",
                    "`go 3 7` envía todas las naves libres del sistema 3 al 7, y `go 3 7 i 2 f 1`, solo dos interceptores y una fragata. `go all 7` envía todas tus naves libres. Toman un camino más corto y luchan con los enemigos que encuentran.",
                    "`go 3 7` праща всички свободни кораби от система 3 към система 7, а `go 3 7 i 2 f 1` само два прехващача и една фрегата. `go all 7` праща всичките ти свободни кораби. Те минават по най-кратък път и се бият с враговете, които срещнат.",
                };
            }
            if (edition == 2 && this == MANUAL_WAIT) {
                return new String[] {
                    "Like `end`, N times over. It stops early after a battle, a conquest, a siege, a declaration of war or an offer of peace that concerns you. It also stops when a rival nears victory, when an enemy fleet in sight heads for your planets, and while you research nothing.",
                    "Wie `end`, N-mal. Es hält nach einer Schlacht, Eroberung, Belagerung, Kriegserklärung oder einem Friedensangebot an, wenn es dich betrifft. Es hält auch an, wenn ein Rivale dem Sieg nahe kommt, eine sichtbare Feindflotte deine Planeten ansteuert oder du nichts erforschst.",
                    "Como `end`, N veces. Se detiene tras una batalla, conquista, asedio, declaración de guerra u oferta de paz que te afecte. También se detiene si un rival se acerca a la victoria, si una flota enemiga a la vista va hacia tus planetas y mientras no investigues nada.",
                    "Като `end`, N пъти. Спира след битка, завоевание, обсада, обявяване на война или предложение за мир, които те засягат. Спира и когато съперник наближи победата, когато видим вражески флот лети към планетите ти и докато не изследваш нищо.",
                };
            }
            if (edition == 2 && this == MANUAL_DOCTRINE) {
                return new String[] {
                    "A doctrine is a small program that picks your tactic in each round of a battle. `doctrine FILE` sets it and `doctrine off` clears it. The shortest is one word, such as `flak`. Saves keep it. `cosmos --arena A B` tries two against each other. A rival answers a doctrine with its own.",
                    "Eine Doktrin ist ein kleines Programm, das in jeder Runde einer Schlacht deine Taktik wählt. `doctrine FILE` setzt sie, `doctrine off` hebt sie auf. Die kürzeste ist ein einziges Wort wie `flak`. Spielstände bewahren sie. `cosmos --arena A B` lässt zwei gegeneinander antreten. Ein Rivale beantwortet eine Doktrin mit seiner eigenen.",
                    "Una doctrina es un pequeño programa que elige tu táctica en cada ronda de una batalla. `doctrine FILE` la establece y `doctrine off` la quita. La más corta es una sola palabra, como `flak`. Se guarda con la partida. `cosmos --arena A B` enfrenta a dos de ellas. Un rival responde a una doctrina con la suya.",
                    "Доктрината е малка програма, която избира тактиката ти във всеки рунд на битката. `doctrine FILE` я задава, а `doctrine off` я отменя. Най-кратката е една дума, например `flak`. Записите я пазят. `cosmos --arena A B` изправя две доктрини една срещу друга. Съперникът отвръща на доктрина със своя.",
                };
            }
            if (edition == 2 && this == MANUAL_QUIT) {
                return new String[] {
                    "Each order is autosaved as you give it, so `load 0` resumes exactly here.",
                    "Jeder Befehl wird sofort automatisch gespeichert, daher setzt `load 0` genau hier fort.",
                    "Cada orden se guarda automáticamente al darla, así que `load 0` reanuda justo aquí.",
                    "Всяка заповед се записва автоматично, щом я дадеш, така че `load 0` продължава точно оттук.",
                };
            }
            return texts;
        }

        private static final Message[] RESOURCE_MESSAGES = {
            RESOURCE_METAL, RESOURCE_GAS, RESOURCE_CRYSTAL,
        };

        public static Message of(Resource row) {
            return RESOURCE_MESSAGES[row.ordinal()];
        }

        private static final Message[] EMPIRE_MESSAGES = {
            EMPIRE_TERRAN, EMPIRE_ORION, EMPIRE_LYRA, EMPIRE_VEGA,
        };

        public static Message of(Identity row) {
            return EMPIRE_MESSAGES[row.ordinal()];
        }

        private static final Message[] BRANCH_MESSAGES = {
            BRANCH_INDUSTRY, BRANCH_MILITARY, BRANCH_SCIENCE,
        };

        public static Message of(Branch row) {
            return BRANCH_MESSAGES[row.ordinal()];
        }

        private static final Message[] EFFECT_MESSAGES = {
            EFFECT_NONE, EFFECT_INCOME, EFFECT_SCIENCE, EFFECT_WEAPONS,
            EFFECT_ARMOR, EFFECT_ROOM, EFFECT_COLONY_DISCOUNT, EFFECT_SHIP_DISCOUNT,
        };

        public static Message of(Effect row) {
            return EFFECT_MESSAGES[row.ordinal()];
        }

        private static final Message[] VICTORY_MESSAGES = {
            VICTORY_CONQUEST, VICTORY_LOST, VICTORY_SCIENCE, VICTORY_ECONOMY,
            VICTORY_POINTS,
        };

        public static Message of(Ending row) {
            return VICTORY_MESSAGES[row.ordinal()];
        }

        private static final Message[] SPECIAL_MESSAGES = {
            SPECIAL_NONE, SPECIAL_STUN, SPECIAL_KNOCK_OUT,
        };

        public static Message of(Special row) {
            return SPECIAL_MESSAGES[row.ordinal()];
        }

        private static final Message[] OVERRUN_MESSAGES = {
            OVERRUN_NONE, OVERRUN_STEPS, OVERRUN_FULL_STACK, OVERRUN_EMPTY_STACK,
        };

        public static Message of(Overrun row) {
            return OVERRUN_MESSAGES[row.ordinal()];
        }

        private static final Message[] MISTAKE_MESSAGES = {
            MISTAKE_EMPTY, MISTAKE_TOO_MANY_WORDS, MISTAKE_LONG_WORD, MISTAKE_NO_NAME,
            MISTAKE_BAD_NAME, MISTAKE_REPEATED_LABEL, MISTAKE_READ_ONLY, MISTAKE_TOO_MANY_REGISTERS,
            MISTAKE_BAD_NUMBER, MISTAKE_UNKNOWN_WORD, MISTAKE_UNKNOWN_LABEL, MISTAKE_UNKNOWN_REGISTER,
        };

        public static Message of(MistakeKind row) {
            return MISTAKE_MESSAGES[row.ordinal()];
        }

        private static final Message[] REFUSAL_MESSAGES = {
            REFUSAL_NOT_YOUR_PLANET, REFUSAL_PLANET_BUSY, REFUSAL_TOP_LEVEL, REFUSAL_NO_ROOM,
            REFUSAL_TOO_POOR, REFUSAL_NEEDS_TECH, REFUSAL_NO_YARD, REFUSAL_YARD_BUSY,
            REFUSAL_YARD_TOO_SMALL, REFUSAL_TECH_KNOWN, REFUSAL_TECH_LOCKED, REFUSAL_NO_SHIPS_THERE,
            REFUSAL_PLANET_TAKEN, REFUSAL_ENEMY_THERE, REFUSAL_SAME_SYSTEM, REFUSAL_TOO_FEW_SHIPS,
            REFUSAL_TOO_MANY_ORDERS, REFUSAL_NO_ORDERS, REFUSAL_SELF, REFUSAL_DESTROYED,
            REFUSAL_ALREADY_AT_WAR, REFUSAL_TRUCE, REFUSAL_NOT_AT_WAR, REFUSAL_WAR_TOO_YOUNG,
            REFUSAL_PEACE_REJECTED, REFUSAL_NOTHING_TO_CANCEL,
        };

        public static Message of(Refusal row) {
            return REFUSAL_MESSAGES[row.ordinal()];
        }

        private static final Message[] PLANET_KIND_MESSAGES = {
            PLANET_KIND_HOMEWORLD, PLANET_KIND_GARDEN, PLANET_KIND_DESERT, PLANET_KIND_GIANT,
            PLANET_KIND_ICE, PLANET_KIND_OCEAN, PLANET_KIND_VOLCANIC,
        };

        public static Message of(PlanetKind row) {
            return PLANET_KIND_MESSAGES[row.ordinal()];
        }

        private static final Message[] BUILDING_MESSAGES = {
            BUILDING_MINE, BUILDING_LAB, BUILDING_YARD, BUILDING_FORT,
        };

        public static Message of(Building row) {
            return BUILDING_MESSAGES[row.ordinal()];
        }

        private static final Message[] UNIT_MESSAGES = {
            UNIT_INTERCEPTOR, UNIT_BOMBER, UNIT_FRIGATE, UNIT_CRUISER,
            UNIT_FORT,
        };

        public static Message of(Unit row) {
            return UNIT_MESSAGES[row.ordinal()];
        }

        private static final Message[] TECH_MESSAGES = {
            TECH_ROBOTICS, TECH_LOGISTICS, TECH_TERRAFORMING, TECH_MINING,
            TECH_NANOFORGES, TECH_BEAMS, TECH_ALLOYS, TECH_TORPEDOES,
            TECH_DRYDOCKS, TECH_PLASMA, TECH_DEFLECTORS, TECH_COMPUTERS,
            TECH_FUSION, TECH_QUANTUM, TECH_GRAVITICS, TECH_WORMHOLES,
            TECH_STARGATE,
        };

        public static Message of(Technology row) {
            return TECH_MESSAGES[row.ordinal()];
        }

        private static final Message[] PERSONALITY_MESSAGES = {
            PERSONALITY_WARLORD, PERSONALITY_BUILDER, PERSONALITY_SCHOLAR,
        };

        public static Message of(Personality row) {
            return PERSONALITY_MESSAGES[row.ordinal()];
        }

        private static final Message[] DIFFICULTY_MESSAGES = {
            DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD,
        };

        public static Message of(Difficulty row) {
            return DIFFICULTY_MESSAGES[row.ordinal()];
        }

        private static final Message[] NEWS_MESSAGES = {
            NEWS_BATTLE, NEWS_BATTLE_START, NEWS_BATTLE_ROUND, NEWS_BATTLE_WON,
            NEWS_BATTLE_LOST, NEWS_BATTLE_DRAWN, NEWS_COLONY, NEWS_TECH,
            NEWS_WAR, NEWS_PEACE, NEWS_OFFER, NEWS_SIEGE,
            NEWS_CONQUEST, NEWS_ELIMINATED, NEWS_METEOR, NEWS_VEIN,
            NEWS_PIRATES, NEWS_BREAKTHROUGH, NEWS_UNREST, NEWS_BOOM,
            NEWS_FLARE, NEWS_DERELICT, NEWS_PIRATES_BEATEN, NEWS_STARGATE,
            NEWS_RICHES, NEWS_BUILT, NEWS_LAUNCHED, NEWS_OVERRUN,
        };

        public static Message of(NewsKind row) {
            return NEWS_MESSAGES[row.ordinal()];
        }

        private static final Message[] HELP_MESSAGES = {
            HELP_HELP, HELP_STATUS, HELP_MAP, HELP_SYS,
            HELP_PLANETS, HELP_FLEETS, HELP_TECH, HELP_R,
            HELP_B, HELP_SHIP, HELP_GO, HELP_STOP,
            HELP_RALLY, HELP_FORECAST, HELP_COL, HELP_CANCEL,
            HELP_UNDO, HELP_EMP, HELP_WAR, HELP_PEACE,
            HELP_END, HELP_WAIT, HELP_AUTO, HELP_BATTLE,
            HELP_DOCTRINE, HELP_NEWS, HELP_HISTORY, HELP_SAVE,
            HELP_LOAD, HELP_SLOTS, HELP_DUMP, HELP_QUIT,
        };

        public static Message helpOf(Command row) {
            return HELP_MESSAGES[row.ordinal()];
        }

        private static final Message[] MANUAL_MESSAGES = {
            MANUAL_HELP, MANUAL_STATUS, MANUAL_MAP, MANUAL_SYS,
            MANUAL_PLANETS, MANUAL_FLEETS, MANUAL_TECH, MANUAL_R,
            MANUAL_B, MANUAL_SHIP, MANUAL_GO, MANUAL_STOP,
            MANUAL_RALLY, MANUAL_FORECAST, MANUAL_COL, MANUAL_CANCEL,
            MANUAL_UNDO, MANUAL_EMP, MANUAL_WAR, MANUAL_PEACE,
            MANUAL_END, MANUAL_WAIT, MANUAL_AUTO, MANUAL_BATTLE,
            MANUAL_DOCTRINE, MANUAL_NEWS, MANUAL_HISTORY, MANUAL_SAVE,
            MANUAL_LOAD, MANUAL_SLOTS, MANUAL_DUMP, MANUAL_QUIT,
        };

        public static Message manualOf(Command row) {
            return MANUAL_MESSAGES[row.ordinal()];
        }
    }
}
