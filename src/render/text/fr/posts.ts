import { who, Who, ofWhom } from "./grammar.ts";

export const posts = {
  "ending.unreached": "Le duel est clos, car son rappel n’a pas pu être remis",
  "reminder.warn-fire": `{mention}, il te reste peu de temps pour tirer sur ${who("opponent")}.`,
  "reminder.warn-place": `{mention}, il te reste peu de temps pour placer ta flotte face à ${who("opponent")}.`,
  "board.called": "{mentions} : **Ma flotte** ouvre le panneau de jeu.",
  "board.invited": "Invitation : {mention}",
  "result.call": "{mentions}, le duel de bataille navale est terminé.",
  "result.sunk": `${Who("winner")} a coulé la flotte ${ofWhom("loser")} et gagne !`,
  "result.resigned": `${Who("loser")} a abandonné : ${who("winner")} gagne.`,
  "result.out-of-time": `${Who("loser")} a perdu au temps : ${who("winner")} gagne.`,
  "result.no-winner": `Le duel entre ${who("first")} et ${who("second")} s’est terminé sans vainqueur.`,
  "button.see-board": "Voir le plateau",
  "thread.name": "Bataille navale : {first} – {second}",
  "button.open-thread": "Ouvrir le fil",
  "notice.thread-forbidden":
    "Ce duel reste dans le salon, car le bot n’a pas le droit d’y créer un fil et d’y écrire. La modération peut lui accorder Voir le salon, Voir les anciens messages, Créer des fils publics et Envoyer des messages dans les fils.",
  "notice.thread-refused": "Ce duel reste dans le salon, car Discord a refusé de lui créer un fil.",
  "notice.private-thread":
    "Le bot n’est pas membre de ce fil privé : le plateau peut prendre du retard, et un rappel n’arrive que juste après un coup. Mentionne le bot ici pour l’ajouter. Continue, la partie ne risque rien.",
  "notice.board-hidden":
    "Discord n’a montré le plateau qu’à toi, comme il peut le faire en mode lent ou avec AutoMod. Le bot le republiera à ta prochaine action. D’ici là, ton adversaire peut utiliser `/battleship show`.",
  "refusal.clock-restarted":
    "Le bot n’a pas pu prévenir ton adversaire que tu attends. Il le fait maintenant, et son délai repart de zéro.",
  "call.thread": "{mentions}, le duel de bataille navale se joue dans ce fil.",
  "call.start": "{mentions}, la partie de bataille navale a commencé, et le chrono tourne !",
  "call.new-channel":
    "{mentions}, la partie de bataille navale continue ici, car son salon a été fermé. Le délai repart de zéro.",
  "result.party": "{names} {count, plural, one {remporte} other {remportent}} la mêlée navale !",
  "result.party-void": "La mêlée navale se termine sans vainqueur.",
};
