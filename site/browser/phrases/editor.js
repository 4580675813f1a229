// The words of the doctrine editor, and of the dialog around it.

/** @satisfies {import('./phrase.js').Phrases} */
export const EDITOR_PHRASES = {
  doctrine: ['Doctrine', 'Doktrin', 'Doctrina', 'Доктрина'],
  doctrines: ['Doctrines', 'Doktrinen', 'Doctrinas', 'Доктрини'],
  yourDoctrines: ['Yours', 'Deine', 'Tuyas', 'Твои'],
  examples: ['Examples', 'Beispiele', 'Ejemplos', 'Примери'],
  doctrineName: [
    'Name of the doctrine',
    'Name der Doktrin',
    'Nombre de la doctrina',
    'Име на доктрината',
  ],
  doctrineText: [
    'Text of the doctrine',
    'Text der Doktrin',
    'Texto de la doctrina',
    'Текст на доктрината',
  ],
  newDoctrine: ['New', 'Neu', 'Nueva', 'Нова'],
  newDoctrineName: ['untitled', 'unbenannt', 'sin nombre', 'без име'],
  inForce: ['in force', 'in Kraft', 'en vigor', 'в сила'],
  exampleCopied: [
    'The example stays as it is. Your version is kept as "{0}".',
    'Das Beispiel bleibt, wie es ist. Deine Fassung heißt „{0}“.',
    'El ejemplo no cambia. Tu versión se guarda como «{0}».',
    'Примерът не се променя. Твоята версия се пази като „{0}“.',
  ],
  doctrineForked: [
    'Another tab changed this doctrine. Your version is kept as "{0}".',
    'Ein anderer Tab hat diese Doktrin geändert. Deine Fassung heißt „{0}“.',
    'Otra pestaña cambió esta doctrina. Tu versión se guarda como «{0}».',
    'Друг раздел промени тази доктрина. Твоята версия се пази като „{0}“.',
  ],
  nameTaken: [
    'There is already a doctrine called "{0}".',
    'Es gibt schon eine Doktrin namens „{0}“.',
    'Ya hay una doctrina llamada «{0}».',
    'Вече има доктрина с име „{0}“.',
  ],
  askDeleteDoctrine: [
    'Delete the doctrine "{0}" for good?',
    'Die Doktrin „{0}“ endgültig löschen?',
    '¿Borrar para siempre la doctrina «{0}»?',
    'Да се изтрие ли завинаги доктрината „{0}“?',
  ],
  copyIt: [
    'Copy your doctrine somewhere before you leave the page.',
    'Kopiere deine Doktrin, bevor du die Seite verlässt.',
    'Copia tu doctrina antes de salir de la página.',
    'Копирай доктрината си, преди да напуснеш страницата.',
  ],
  aboutDoctrines: [
    'A small program that picks your tactic in each round of a battle.',
    'Ein kleines Programm, das in jeder Runde einer Schlacht deine Taktik wählt.',
    'Un pequeño programa que elige tu táctica en cada ronda de una batalla.',
    'Малка програма, която избира тактиката ти във всеки рунд на битката.',
  ],
  doctrineLesson: [
    'The lesson has the language, and an arena.',
    'Die englische Lektion hat die Sprache und eine Arena.',
    'La lección, en inglés, tiene el lenguaje y una arena.',
    'Урокът, на английски, описва езика и има арена.',
  ],
  adopt: ['Put in force', 'In Kraft setzen', 'Poner en vigor', 'Въведи в сила'],
  dismiss: ['Fight without one', 'Ohne kämpfen', 'Luchar sin doctrina', 'Бий се без доктрина'],
  namedInForce: ['In force: {0}.', 'In Kraft: {0}.', 'En vigor: {0}.', 'В сила: {0}.'],
  unlistedInForce: [
    'The doctrine in force is none of these as they stand.',
    'Die Doktrin in Kraft gleicht keiner von diesen.',
    'La doctrina en vigor no coincide con ninguna de estas.',
    'Доктрината в сила не съвпада с никоя от тези.',
  ],
  listIt: [
    'Add it to yours',
    'Zu deinen hinzufügen',
    'Añadirla a las tuyas',
    'Добави я към твоите',
  ],
  tactics: ['Tactics', 'Taktiken', 'Tácticas', 'Тактики'],
};
