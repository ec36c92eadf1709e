export const role = {
  "option.setup.role": "Un rol sin permisos para quien gane cada temporada",
  "setup.role": "**El título da el rol {value}.**",
  "setup.role-unset": "Sin `role`, no se da ningún rol.",
  "setup.role-blocked": "**Aún no se puede dar {role}.**",
  "setup.unchanged": "No se cambió nada.",
  "role.not-allowed": "Para elegir un rol hace falta el permiso Gestionar roles.",
  "role.above-you": "Solo puedes elegir un rol por debajo de tu rol más alto.",
  "role.gone": "Ese rol se eliminó. Elige otro.",
  "role.managed": "Ese rol es de todos, de un bot o de una integración, así que no se puede dar.",
  "role.powerful":
    "Ese rol da permisos en el servidor o en un canal. Un premio no debe dar ninguno: quítalos primero.",
  "role.above-bot":
    "Ese rol no está por debajo del rol del bot. En Ajustes del servidor → Roles, sube el del bot.",
  "role.not-granted": "En Ajustes del servidor → Roles, dale **Gestionar roles** al rol del bot.",
  "role.refused": "Discord no dejó al bot comprobar ni cambiar ese rol.",
  "role.failed": "El bot no pudo entregar {role}.",
  "role.trophy-safe": "Nadie pierde su trofeo por esto.",
  "button.try-again": "Reintentar",
};
