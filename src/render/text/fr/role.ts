export const role = {
  "option.setup.role": "Un rôle sans permissions pour qui remporte la saison",
  "setup.role": "**Le titre donne le rôle {value}.**",
  "setup.role-unset": "Sans `role`, aucun rôle à gagner.",
  "setup.role-blocked": "**Impossible de donner {role}.**",
  "setup.unchanged": "Rien n’a été modifié.",
  "role.not-allowed": "Il faut la permission Gérer les rôles pour choisir un rôle.",
  "role.above-you": "Tu ne peux choisir qu’un rôle inférieur à ton rôle le plus haut.",
  "role.gone": "Ce rôle a été supprimé. Choisis-en un autre.",
  "role.managed": "Ce rôle est celui de tous, d’un bot ou d’une intégration : il ne peut pas être attribué.",
  "role.powerful":
    "Ce rôle donne des permissions, sur le serveur ou dans un salon. Une récompense ne doit en donner aucune : retire-les d’abord.",
  "role.above-bot":
    "Ce rôle n’est pas sous celui du bot. Dans Paramètres du serveur → Rôles, place le bot au-dessus.",
  "role.not-granted": "Dans Paramètres du serveur → Rôles, accorde **Gérer les rôles** au rôle du bot.",
  "role.refused": "Discord n’a pas laissé le bot vérifier ou modifier ce rôle.",
  "role.failed": "Le bot n’a pas pu transmettre {role}.",
  "role.trophy-safe": "Personne n’y perd son trophée.",
  "button.try-again": "Réessayer",
};
