import { counted, plural } from "../icu.ts";
import { POINTS } from "./grammar.ts";

export const tournament = {
  "command.tournament": "Organisation : un tournoi de duels blitz dans ce salon",
  "option.tournament.minutes": "Sa durée ({usual, number} par défaut)",
  "tournament.title": "Tournoi de bataille navale",
  "tournament.minutes": counted("minutes", "minute"),
  "tournament.salvo": "salve",
  "tournament.pitch": "Enchaîne les duels blitz dans le temps imparti. Entre et sors quand tu veux.",
  "tournament.scoring": `Une victoire vaut ${counted("win", "point")}, ou {onStreak, number} après ${counted("streak", "victoire")} de suite.`,
  "tournament.joined":
    "{count, plural, =0 {Personne pour l’instant.} one {**# joueur**} other {**# joueurs**}}",
  "tournament.starts-anyone": "Tout organisateur peut le lancer. Délai : {time}",
  "tournament.begun": "Le tournoi de bataille navale a commencé !",
  "tournament.press-play": "Appuie sur Jouer pour commencer.",
  "tournament.bell": "**Fin :** {time}",
  "tournament.interrupted":
    "Le bot s’est absenté et a figé les chronos. Si tu jouais ou attendais, appuie sur **Rejoindre**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Rang {rank, number} : {name}, ${POINTS}`,
  "tournament.playing": "joue",
  "tournament.waiting": "attend",
  "tournament.left": "a quitté",
  "tournament.on-streak": "série",
  "tournament.more": `et ${counted("count", "autre joueur", "autres joueurs")}`,
  "tournament.rang": "C’est fini ! Voici le classement final.",
  "tournament.scoreless": "C’est fini, et personne n’a marqué.",
  "tournament.called-off": "Le tournoi a été annulé.",
  "tournament.called-off-by": "{name} a annulé le tournoi.",
  "tournament.expired": "Personne n’a lancé le tournoi : il a expiré.",
  "tournament.unreachable": "Le tournoi a été annulé, car personne ne peut jouer ici.",
  "tournament.entered-title": "Tu es de la partie",
  "tournament.entered":
    "S’il commence avant {time}, ton premier duel apparaîtra ici. S’il commence plus tard ou si rien n’apparaît, appuie alors sur **Jouer**.",
  "tournament.entered-away":
    "On t’appellera dans ce salon au début du tournoi. Appuie alors sur **Jouer** pour ton premier duel.",
  "tournament.waits-until":
    "Tu es dans la file jusqu’à {time}. Ensuite, ou si le bot redémarre, appuie sur Jouer pour avoir un adversaire.",
  "tournament.last-pairing":
    "Aucun duel ne commence après {time}. Si le bot redémarre avant, appuie sur Jouer.",
  "tournament.waiting-title": "Recherche d’un adversaire…",
  "tournament.waiting-text": "Ta partie apparaîtra ici dès que quelqu’un sera libre.",
  "tournament.kept-apart":
    "La seule personne libre vient de jouer contre toi : pas de revanche avant {time}. Si quelqu’un d’autre arrive, une partie démarre aussitôt.",
  "tournament.nothing-to-watch": "Aucune partie n’est en cours.",
  "tournament.resting-title": "Tu fais une pause",
  "tournament.resting": "Tu n’es pas dans la file. Appuie sur **Jouer** quand tu veux un duel.",
  "tournament.last-games-title": "Plus de nouveau duel",
  "tournament.last-games": "Aucun duel ne commence dans les 90 dernières secondes.",
  "tournament.unranked": `**${POINTS}** · hors classement sur ce serveur`,
  "tournament.over-scored":
    "Le tournoi est terminé. {gained, plural, =0 {Ton adversaire avait plus de touches à la fin.} one {Tu avais plus de touches à la fin : **+# point**.} other {Tu avais plus de touches à la fin : **+# points**.}}",
  "tournament.over-unscored": "Le tournoi est terminé : cette partie ne rapporte rien.",
  "tournament.short":
    "Une victoire avant {shots, plural, one {# tir} other {# tirs}} chacun ne compte pas dans la série, et ne rapporte qu’une fois par adversaire.",
  "tournament.left-title": "Tu n’es pas dans le tournoi",
  "tournament.left-text": "Tu peux le rejoindre jusqu’à la fin, et tu gardes tes points.",
  "tournament.left-playing": "Ta partie continue et compte toujours. Tu n’auras pas d’autre adversaire.",
  "tournament.standing": `**${POINTS}** · rang {rank, number} sur {count, number}`,
  "tournament.next-win": `Série en cours : ta prochaine victoire vaut ${POINTS}.`,
  "tournament.over-title": "Le tournoi est terminé",
  "tournament.gained":
    "{gained, plural, =0 {Aucun point} one {**+# point**} other {**+# points**}} · total {points, number} · rang {rank, number}",
  "tournament.resigning": "Tant que le tournoi dure, ton adversaire marque les points de la victoire.",
  "tournament.unrated": "Cette partie n’est pas classée.",
  "tournament.too-late": "Le tournoi était déjà terminé : cette partie ne rapporte aucun point.",
  "tournament.taken": "Ce salon a déjà un tournoi, et ne peut en avoir qu’un à la fois.",
  "tournament.call-off-title": "Annuler le tournoi ?",
  "tournament.call-off":
    "Il s’arrête aussitôt, sans podium. Les parties en cours peuvent être terminées, et les cotes restent acquises.",
  "podium.title": "Champions",
  "podium.subtitle": `${counted("players", "joueur")} · ${counted("minutes", "minute")}`,
  "podium.winners": `{names} ${plural("count", "remporte le tournoi", "se partagent le titre")} !`,
  "podium.many-winners": `${counted("count", "joueur remporte le tournoi", "joueurs se partagent le titre")} !`,
  "podium.cheer": "Bravo, {mentions} !",
  "podium.points": POINTS,
  "button.tournament-join": "Rejoindre",
  "button.tournament-leave": "Quitter",
  "button.tournament-start": "Lancer",
  "button.my-game": "Ma partie",
  "button.next-game": "Rejouer",
  "button.top-game": "En tête",
  "button.standings": "Classement",
  "button.call-off": "Annuler",
  "button.confirm-call-off": "Oui, l’annuler",
  "button.keep-tournament": "Le garder",
  "notice.tournament-needs-bot":
    "Un tournoi ne se joue que sur un serveur qui a ajouté le bot. Ici, tu peux jouer à `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "Pour organiser un tournoi, il faut la permission Gérer les événements ou Gérer le serveur. Demande à quelqu’un qui l’a, ou joue à `/battleship challenge`.",
  "notice.tournament-without-channel":
    "Le bot ne peut pas écrire de lui-même dans ce salon : le classement peut prendre du retard, et le podium ne sera pas publié. La modération peut lui accorder Voir le salon et Envoyer des messages.",
  "notice.night-without-channel":
    "Le bot ne peut pas écrire de lui-même dans ce salon : personne ne sera appelé au début du tournoi, et le podium ne sera pas publié. Si le tournoi est hebdomadaire, personne ne pourra s’inscrire au suivant. La modération peut accorder au bot Voir le salon et Envoyer des messages.",
  "notice.tournament-gone": "Ce tournoi n’est plus conservé.",
  "notice.tournament-over": "Ce tournoi est terminé.",
  "notice.tournament-full": "Ce tournoi est complet.",
  "notice.tournament-started": "Le tournoi a déjà commencé. Appuie sur Rejoindre pour jouer.",
  "notice.tournament-too-few":
    "Il faut au moins deux joueurs pour un tournoi. Attends du monde, ou appuie toi-même sur Rejoindre.",
  "notice.tournament-not-entered": "Tu ne participes pas à ce tournoi. Appuie sur Rejoindre pour jouer.",
  "notice.tournament-not-organiser":
    "Pour lancer un tournoi, il faut la permission Gérer les événements ou Gérer le serveur.",
  "notice.tournament-not-official":
    "Pour annuler le tournoi, il faut l’avoir organisé, ou avoir la permission Gérer les messages ou Gérer le serveur.",
  "notice.tournament-called-off": "Le tournoi est annulé.",
  "notice.tournament-kept": "Le tournoi continue.",
};
