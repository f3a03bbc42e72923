El martes por la tarde la niebla llegará hasta Cegama.
Hoy por la noche habrá lluvias persistentes en Pamplona.
Según el pronóstico del fin de semana, el viento soplará del sur en Labort.
Por la mañana el viento rolará hacia el norte, y saldrá el sol.
Hasta las tres, el cielo estará cubierto en Irún, y después las temperaturas serán similares.
El veinte de diciembre hubo tormentas débiles en Guipúzcoa.
Las mínimas llegarán a tres grados bajo cero en el Duranguesado y en Sola.
Las temperaturas bajarán, sobre todo en el este de Navarra, pero para el jueves cambiará el ambiente.
Se ha activado el aviso naranja por viento en Mondragón.
Mañana entrará la brisa en la Rioja Alavesa.
El martes el cielo estará despejado en Lequeitio, pero a las dos el tiempo empeorará.
Ayer se recogieron seis litros en la estación de Álava.
Hará calor en la vertiente cantábrica.
Hasta el domingo se extenderán precipitaciones desde Llodio hasta Velate.
El martes se esperan aguaceros moderados.
El martes a mediodía no conviene subir al Ori.
Mañana por la mañana, tendremos un ambiente agradable en la costa.
Según el pronóstico del viernes, las mínimas llegarán a cinco grados bajo cero desde Arminza hasta Tafalla, pero al final el tiempo mejorará.
El miércoles se acumularán veintidós litros por metro cuadrado.
Al anochecer la temperatura subirá hasta los catorce grados en el sur de Navarra.
A mediodía, saldrá el sol, sobre todo en la costa.
Mañana por la mañana un frente frío entrará por Bilbao.
El jueves se alternarán nubes y claros.
El cinco de abril se recogieron seis litros en la estación de Villava.
A partir del sábado predominarán nubes de tormenta en Navarra.
El miércoles habrá marejada desde Lequeitio hasta Bermeo.
El cielo estará casi despejado en Bermeo.
Mañana de madrugada soplará viento del sur en Vitoria y en Guipúzcoa.
Hoy, entrará la brisa en San Sebastián, pero no habrá cambios en Vizcaya.
Según el pronóstico del jueves, la cota de nieve se situará en seiscientos metros en Vizcaya.
Según el pronóstico del sábado, se intensificará el viento del sur en la Rioja Alavesa.
La temperatura máxima del Amboto será de dieciocho grados.
A partir del diez de abril, se formará niebla en el este de Sola.
El domingo hará calor en el Txindoki.
El lunes el cielo estará casi despejado en el Duranguesado.
Mañana por la noche la temperatura máxima del interior será de treinta y tres grados.
A partir del viernes se esperan tormentas débiles, pero para el jueves cambiará el ambiente.
Por la tarde un frente frío llegará a los montes.
Ayer se midieron dieciséis grados en el sur de Labort.
A partir del veinte de mayo no lloverá.
Hoy por la tarde las temperaturas subirán notablemente en los alrededores de San Sebastián.
El tres de julio, lloverá en Alegría de Álava.
El viernes la temperatura mínima del centro de Sola será de tres grados.
El viernes por la mañana habrá marejada desde Lequeitio hasta Arminza.
Mañana habrá marejada desde Motrico hasta Portugalete, y el cielo estará cubierto.
Hoy por la tarde la temperatura mínima del Roncal será de tres grados.
El veintiocho de julio soplará viento del este en el noroeste y en el Roncal.
El pasado miércoles se midieron veintiún grados en Éibar.
El lunes por la mañana no se esperan chubascos en las ciudades.
Se ha activado el aviso amarillo por nieve en Campezo.
Según el pronóstico del lunes, puede llover en la costa.
A partir del domingo habrá marejada desde Elanchove hasta Fuenterrabía.
Por la noche puede llover, sobre todo en Navarra.
Amainará el viento, sobre todo desde Mundaca hasta Aoiz.
Hasta el domingo se extenderán chubascos ligeros desde el Txindoki hasta Bilbao.
A las once habrá tormentas.
El aviso amarillo del oeste de Álava estará en vigor hasta el veintiséis de junio.
Por la tarde habrá marejada desde Hendaya hasta Fuenterrabía.
El jueves la niebla llegará hasta Navarra.
Predominarán nubes bajas en la vertiente mediterránea.
Hoy predominarán nubes altas en Zumaya.
Mañana al anochecer la temperatura máxima de Busturialdea será de diecinueve grados.
Ayer se midieron veintitrés grados en el interior de Labort.
El fin de semana saldrá el sol en Ceánuri, y la niebla reducirá la visibilidad.
El sábado por la noche nevará por encima de los mil doscientos metros en los alrededores de Zalla.
Hoy la temperatura máxima de Irún será de veinticinco grados, y las mínimas llegarán a cinco grados bajo cero.
Mañana por la noche predominarán nubes altas en el nordeste.
Según el pronóstico del catorce de octubre, la temperatura máxima de Vizcaya será de veintidós grados.
Por la noche predominarán nubes medias.
Hoy se abrirán claros en Tolosa y en Villarreal de Álava.
Hará frío en los alrededores de Pamplona.
El fin de semana soplará viento del sur.
El doce de enero habrá marejada desde Lequeitio hasta Motrico.
Las rachas serán de cien kilómetros por hora, sobre todo en el oeste de Labort.
Se intensificará el viento del norte en los alrededores de Bilbao, y tendremos un ambiente frío.
Mañana de madrugada un frente frío entrará por el norte de Navarra, pero después el tiempo mejorará.
Mañana se extenderán tormentas débiles desde Bilbao hasta Sola.
Hoy el cielo estará cubierto, con precipitaciones fuertes en Beasáin, y después puede llover.
Por la tarde se intensificará el viento del este en Vizcaya.
A partir del viernes amainará el viento en el noroeste.
A partir del fin de semana los termómetros marcarán veintitrés grados en Pamplona y en el este de Vizcaya.
Según el pronóstico del lunes, la cota de nieve bajará a setecientos metros en Arminza.
El veinticinco de mayo hubo aguaceros fuertes en la Ribera.
A partir de las tres el viento del norte soplará flojo.
Tendremos un ambiente seco en Labort.
Hoy un frente cálido llegará a San Sebastián.
A partir del domingo las rachas serán de ochenta kilómetros por hora en Bayona.
De madrugada soplará viento del sur en el Roncal y en el centro de Sola, y después se formará niebla.
Por la tarde la temperatura subirá hasta los dieciocho grados.
A partir de las ocho, la niebla reducirá la visibilidad en el oeste.
Por la tarde, hará calor, sobre todo en San Sebastián, pero para el cuatro de abril cambiará el ambiente.
Hoy al amanecer las temperaturas subirán notablemente, y puede granizar.
A las nueve saldrá el sol.
Mañana el cielo estará nuboso en el interior, pero a las dos el tiempo mejorará.
Se ha activado el aviso amarillo por lluvia en Navarra.
Ayer hubo chubascos moderados en la Rioja Alavesa.
La temperatura máxima de Tolosaldea será de veinte grados.
Ayer se midieron dieciséis grados en el Aizkorri.
El domingo se abrirán claros en los alrededores de San Sebastián.
El cielo estará nuboso en Guipúzcoa.
Hoy por la mañana la cota de nieve bajará a trescientos metros, sobre todo en Baracaldo.
A partir de las diez hará calor en los alrededores de Vera de Bidasoa.
Según el pronóstico del sábado, aumentará la nubosidad en Pamplona.
Pasado mañana por la noche saldrá el sol desde Pamplona hasta Durango.
A partir del domingo la temperatura mínima del interior de Navarra será de siete grados, y las temperaturas máximas bajarán bruscamente.
A partir del diecinueve de julio el cielo estará nuboso desde Bilbao hasta Segura.
A las nueve la temperatura mínima del centro de Navarra será de diez grados.
Al anochecer el cielo estará medio cubierto, sobre todo en Bilbao.
El martes hacia las diez nevará por encima de los mil metros.
Por la tarde, el cielo estará cubierto, con chubascos moderados desde Santurce hasta Vitoria, y la temperatura subirá hasta los veintidós grados.
Hasta el jueves los termómetros marcarán veinte grados en Navarra.
Por la tarde no conviene subir al Aizkorri.
Hoy un frente frío entrará por Orio.
Se ha activado el aviso amarillo por tormentas en Vergara.
Hoy a mediodía, las rachas serán de ciento veinte kilómetros por hora en Álava.
Circule con precaución por la carretera de Bilbao a Tolosa.
Ayer se midieron treinta y siete grados en el noroeste.
A las nueve hará frío en el Ori.
El viernes los termómetros marcarán diecisiete grados en los alrededores de Mundaca.
Mañana, hará frío en los alrededores de Mondragón.
Hoy se intensificará el viento del noroeste desde Pamplona hasta Irún, y lloverá.
En diciembre llovió más de lo habitual en Pamplona.
Anoche hubo chubascos intensos en el noroeste.
El diecinueve de septiembre lloverá en Sola.
A mediodía la temperatura máxima de Segura será de quince grados.
Se ha activado el aviso amarillo por nieve en Estella.
Ayer hubo chubascos en el interior.
Ayer hubo chubascos moderados en el sur de Álava.
El diez de abril el cielo estará cubierto, con chubascos débiles, sobre todo en Bermeo.
A las seis, predominarán nubes bajas en Navarra, pero después el tiempo empeorará.
Hasta las siete la temperatura máxima de Zarauz será de veintiocho grados.
Al amanecer la temperatura mínima de Álava será de dos grados.
Pasado mañana un frente cálido llegará a Mondragón.
Hoy por la noche la temperatura máxima del sur será de diecisiete grados.
Por la noche no lloverá en la costa, y lloverá.
La temperatura mínima de Tolosa será de once grados.
Por la mañana la temperatura subirá hasta los diecisiete grados en Vizcaya.
La temperatura mínima de Tolosaldea será de once grados, y a las ocho se formará niebla.
Por la tarde no lloverá en Busturialdea.
El domingo de madrugada soplará viento del norte en Tudela.
Hasta el siete de diciembre lloviznará, sobre todo en los puertos de montaña.
Por la mañana la temperatura máxima de Bilbao será de dieciséis grados, y las mínimas llegarán a tres grados bajo cero.
Según el pronóstico del sábado, se alternarán nubes y claros en Beasáin.
El aviso naranja del interior estará en vigor hasta el cinco de enero.
El fin de semana un frente frío llegará al sur.
Mañana por la mañana entrará la brisa en Álava, y entrará la brisa.
A las cinco no conviene subir al Gorbea.
A partir del viernes aparecerán nubes medias en el centro.
El río Deva puede desbordarse el sábado.
Hoy por la tarde se esperan tormentas violentas en Lequeitio.
El fin de semana la temperatura máxima de Oñate será de veintiún grados.
Hoy por la noche habrá marejada desde Guecho hasta Bermeo.
Por la tarde se abrirán claros desde San Sebastián hasta Zumárraga, y la temperatura bajará hasta los tres grados.
Mañana las nubes se desplazarán hacia San Sebastián.
Ayer se recogieron doce litros en la estación de Irati.
Según el pronóstico del fin de semana, lloverá en el sudeste.
Según el pronóstico del lunes, se esperan aguaceros moderados, sobre todo en Bilbao, pero después el tiempo mejorará.
Hoy al anochecer las nubes se desplazarán hacia el Duranguesado.
Mañana por la mañana la niebla reducirá la visibilidad en la Rioja Alavesa y en el centro de Navarra.
El aviso naranja de Tudela estará en vigor hasta el miércoles.
Pasado mañana a mediodía un frente frío llegará al centro.
El lunes por la mañana la temperatura mínima del Duranguesado será de cinco grados.
El sábado por la tarde habrá marejada desde Bermeo hasta Portugalete.
A mediodía se extenderán chubascos débiles desde Vizcaya hasta la zona de montaña.
Pasado mañana la niebla llegará hasta la costa.
El sábado al anochecer amainará el viento en el interior de Guipúzcoa, y después helará.
Mañana las olas serán de cinco metros en el puerto de Arminza, y puede llover.
Hasta el veintiséis de julio, el cielo estará despejado en Noáin, pero para el once de julio cambiará el ambiente.
El veinticuatro de mayo se midieron veintitrés grados en la costa.
Hasta las dos, la temperatura subirá hasta los diecinueve grados en los alrededores de Ordicia.
Según el pronóstico del sábado, el viento soplará del noroeste en los alrededores de Bilbao, pero a las ocho el tiempo empeorará.
Mañana por la tarde la temperatura máxima de la Rioja Alavesa será de veintitrés grados, y la temperatura oscilará entre once y veinte grados.
Hoy, puede granizar en San Sebastián, pero para el domingo cambiará el ambiente.
Hoy la temperatura máxima del interior será de dieciséis grados, pero no habrá cambios en San Sebastián.
Al anochecer aparecerán nubes altas, y lloverá.
Se ha activado el aviso naranja por tormentas en el oeste.
Hará calor, sobre todo en los valles.
Habrá lluvias débiles en los valles.
Según el pronóstico del lunes, se abrirán claros en Bermeo.
Hoy por la mañana se esperan tormentas fuertes.
Mañana por la mañana lloverá, y se acumularán trece centímetros de nieve.
Mañana se esperan chubascos ligeros, pero a las doce el tiempo mejorará.
Según el pronóstico del domingo, habrá tormentas ligeras, sobre todo en Guipúzcoa.
El veinticinco de enero, habrá tormentas ligeras en el Duranguesado.
El viernes por la tarde se alternarán nubes y claros en Álava, y puede granizar.
La temperatura mínima del norte de Álava será de trece grados.
El viernes por la tarde las nubes se desplazarán hacia los montes.
Hoy por la noche lloverá en los alrededores de San Sebastián.
El miércoles a mediodía lloverá, sobre todo desde Durango hasta Segura.
En diciembre llovió más de lo habitual en Urquiola.
El aviso amarillo de las ciudades estará en vigor hasta el sábado.
Hoy la temperatura máxima del sur será de veinte grados, y no se esperan chubascos.
Pasado mañana de madrugada, la temperatura oscilará entre ocho y veintitrés grados en San Sebastián, y al final el viento soplará del sur.
El diecisiete de noviembre soplará viento del norte.
El río Ebro puede desbordarse a las once.
A partir de las tres el viento del nordeste soplará con fuerza.
Hoy, soplará viento del sur, sobre todo en San Sebastián.
El sábado la niebla llegará hasta el este de Navarra.
El aviso amarillo de la vertiente cantábrica estará en vigor hasta el veintiuno de enero.
A partir del martes se extenderán tormentas desde los montes hasta Vizcaya.
Por la noche lloverá en el este de Vizcaya.
El pasado domingo se midieron catorce grados en la vertiente cantábrica.
Se intensificará el viento del noroeste, sobre todo en Vitoria, pero para el fin de semana cambiará el ambiente.
Mañana la temperatura máxima de la zona de montaña será de treinta y cinco grados.
Pasado mañana se extenderán tormentas débiles desde Musques hasta el sudeste de Guipúzcoa.
El viento girará al norte en la Llanada Alavesa y en el Txorierri.
El veintiocho de junio el mar estará en calma en Fuenterrabía.
El domingo por la tarde el viento soplará del nordeste.
Hasta el miércoles, no lloverá en Zumaya.
Circule con precaución por la carretera de Hernani a Vitoria.
Mañana un frente cálido llegará al centro de Guipúzcoa.
A partir de las cinco se extenderán tormentas fuertes desde el sur de Vizcaya hasta el noroeste de Guipúzcoa.
A partir de las diez lloverá.
El veintitrés de agosto nevó en Irati.
Por la noche la temperatura máxima de Baracaldo será de veintiocho grados.
A partir del martes habrá tormentas intensas.
El jueves la cota de nieve bajará a cuatrocientos metros.
Hoy la temperatura oscilará entre once y treinta y cinco grados desde Anzuola hasta Vitoria.
Hasta el fin de semana, el cielo estará despejado en Vitoria.
El martes amainará el viento en la vertiente cantábrica.
Lloverá en Mondragón.
Según el pronóstico del veintitrés de marzo, la temperatura bajará hasta los trece grados en Bérriz, y el viento girará al sur.
El jueves la temperatura mínima de la costa será de trece grados, pero al final el tiempo empeorará.
El martes un frente frío llegará al interior de Guipúzcoa.
Mañana se extenderán aguaceros débiles desde el centro hasta el Gorbea.
Pasado mañana se intensificará el viento del noroeste desde Durango hasta Zarauz, pero para el jueves cambiará el ambiente.
Hoy por la mañana predominarán nubes altas en los alrededores de Irún, y soplará viento del sur.
Mañana se intensificará el viento del norte desde Guetaria hasta Fuenterrabía.
Se ha activado el aviso naranja por heladas en el norte de Navarra.
La temperatura máxima del interior será de dieciséis grados.
Hasta las siete la niebla reducirá la visibilidad.
El miércoles lloverá en Tolosa, y habrá chubascos intensos.
Según el pronóstico del tres de marzo, hará frío en los alrededores de Leiza.
Mañana, lloverá en Ciboure, y puede llover.
Por la mañana el viento girará al este en el este de Sola y en Labort.
Tendremos un ambiente inestable en Navarra, y amainará el viento.
El fin de semana se formará niebla en los alrededores de San Sebastián.
La temperatura subirá hasta los treinta grados en las cumbres.
El lunes hacia las dos el cielo estará despejado.
A partir del viernes el cielo estará cubierto, con precipitaciones fuertes, sobre todo en el centro.
A mediodía, la cota de nieve bajará a quinientos metros en el Duranguesado, y no lloverá.
El sábado tendremos un ambiente templado en Pamplona.
Mañana se alternarán nubes y claros, sobre todo en Munguía, pero no habrá cambios en Belagua.
El de ayer fue el día más frío de agosto en Durango.
Anteayer se recogieron dos litros en la estación de los valles.
El jueves el mar estará en calma en Fuenterrabía, y después las máximas no pasarán de treinta y seis grados.
Mañana por la tarde amainará el viento, y se acumularán doce centímetros de nieve.
Mañana por la tarde la cota de nieve bajará a cuatrocientos metros.
El río Arga puede desbordarse el domingo al amanecer.
Hasta las dos soplará viento del sur.
Hoy por la noche los termómetros marcarán treinta y cinco grados.
En junio llovió más de lo habitual en Vitoria.
Predominarán nubes de tormenta en Vizcaya y en Lejona, pero no habrá cambios en la Ribera.
El sábado predominarán nubes medias en Estella.
A partir de las nueve el viento girará al este en el interior, pero a las cinco el tiempo empeorará.
Hasta el domingo, tendremos un ambiente templado en la Rioja Alavesa y en los Pirineos.
Hoy amainará el viento.
Hoy a mediodía hará calor en Portugalete.
Hasta las once el viento soplará del sur, y a las tres las máximas no pasarán de treinta y cinco grados.
Hasta el viernes se abrirán claros.
Puede llover en el Duranguesado.
El miércoles soplará viento del sur en Pamplona.
El aviso rojo de Irún estará en vigor hasta el miércoles.
El viernes el cielo estará despejado en la costa.
Se ha activado el aviso amarillo por calor en Baquio.
El jueves por la tarde se extenderán chubascos débiles desde el interior hasta Mondragón.
Mañana puede llover en los alrededores de Zumaya.
A las siete, lloviznará en el Aizkorri.
El de ayer fue el día más frío de octubre en Sola.
Hasta las diez las rachas serán de setenta kilómetros por hora en Hernani.
A las doce saldrá el sol.
El jueves, saldrá el sol en Fuenterrabía y en Tolosa.
Hoy la temperatura máxima de San Sebastián será de dieciséis grados.
El cinco de octubre se recogieron cuatro litros en la estación de Tudela.
Pasado mañana habrá tormentas.
El miércoles la temperatura bajará hasta los cinco grados.
Circule con precaución por la carretera de Aramayona a Tudela.
Hoy, los termómetros marcarán catorce grados, sobre todo en los alrededores de Estella.
Según el pronóstico del martes, soplará viento del norte en Oarsoaldea.
A partir de las tres no lloverá.
En marzo llovió más de lo habitual en Cambo.
Hoy, helará en los alrededores de Irún.
A partir del lunes el viento soplará del norte en Basauri.
El jueves al amanecer las olas serán de dos metros en el puerto de Lequeitio, y a las ocho soplará viento del noroeste.
A partir del martes se esperan aguaceros moderados, y la temperatura bajará hasta los cinco grados.
Pasado mañana por la tarde la niebla llegará hasta Zarauz.
Según el pronóstico del fin de semana, habrá tormentas débiles en el sur.
Mañana por la mañana no lloverá en el suroeste.
Hoy una línea de tormentas llegará a Guipúzcoa.
Por la tarde soplará viento del norte desde Zarauz hasta Bayona, y la temperatura oscilará entre tres y quince grados.
No lloverá en el centro.
El catorce de enero lloviznará en Vizcaya, pero para el martes cambiará el ambiente.
El cuatro de noviembre las máximas no pasarán de dieciocho grados, sobre todo en Labort y en Vizcaya.
Por la noche la temperatura máxima del interior de Navarra será de quince grados.
Hoy, el cielo estará cubierto, con tormentas aisladas, sobre todo en Llodio.
Hoy por la mañana lloverá, sobre todo en la vertiente mediterránea.
El aviso amarillo de Velate estará en vigor hasta el fin de semana.
A partir de las once la temperatura mínima de los Pirineos será de dos grados.
A las seis habrá aguaceros débiles en Éibar, pero no habrá cambios en la costa.
Se ha activado el aviso naranja por lluvia en Elorrio.
Hoy, el cielo estará muy nuboso en Vizcaya, pero al final el tiempo mejorará.
Hoy saldrá el sol en la vertiente mediterránea.
El jueves por la tarde amainará el viento, pero al final el tiempo mejorará.
El sábado a mediodía el cielo estará casi despejado en Busturialdea.
A mediodía no lloverá en el interior de Vizcaya.
Anoche se recogieron cinco litros en la estación de Navarra.
A mediodía, se formará niebla en el centro.
Ayer hubo tormentas moderadas en Guecho.
Circule con precaución por la carretera de Vitoria a Mondragón.
El lunes por la tarde la temperatura mínima del Gorbea será de diez grados.
Hoy las nubes se desplazarán hacia Éibar.
El veintisiete de septiembre aumentará la nubosidad, y saldrá el sol.
El diez de diciembre se midieron veinte grados en el centro.
La temperatura mínima de Guetaria será de nueve grados.
El viernes hacia las cinco un frente frío llegará a Aralar.
Circule con precaución por la carretera de Aoiz a San Sebastián.
Mañana a mediodía se extenderán lluvias desde Guipúzcoa hasta la costa, y al final las rachas serán de noventa kilómetros por hora.
Hasta las seis se abrirán claros en el noroeste de Álava y en Bilbao.
El martes hacia las doce, las temperaturas bajarán, sobre todo en el centro de Vizcaya.
Mañana se esperan precipitaciones en el centro.
Al amanecer, amainará el viento en Velate y en Navarra.
El río Urumea puede desbordarse hasta las doce.
Según el pronóstico del fin de semana, se abrirán claros en Guipúzcoa.
El lunes la temperatura del agua de Fuenterrabía será de diecinueve grados, y al final se acumularán doce centímetros de nieve.
Hoy a mediodía se esperan precipitaciones violentas.
Hasta el sábado la temperatura máxima de Pamplona será de veintidós grados.
El ocho de mayo se recogieron cuatro litros en la estación del norte.
Por la tarde se extenderán lluvias ligeras desde los montes hasta Sola.
A las once se extenderán tormentas débiles desde San Sebastián hasta Bayona.
A partir de las diez tendremos un ambiente caluroso, sobre todo desde Amurrio hasta Irún.
Anteayer se midieron treinta y tres grados en Lequeitio.
Por la mañana la niebla llegará hasta Guecho.
Mañana la temperatura mínima de Navarra será de doce grados.
Nevará por encima de los doscientos metros en el Aizkorri y en el nordeste.
Según el pronóstico del diecisiete de junio, se esperan aguaceros ligeros en Álava.
Circule con precaución por la carretera de Tudela a Sangüesa.
El fin de semana no lloverá en los montes, pero no habrá cambios en Vitoria.
Hasta las cinco una línea de tormentas llegará al interior.
Por la tarde no se esperan precipitaciones, pero a las seis el tiempo empeorará.
A partir del nueve de marzo, la temperatura máxima de Aralar será de veintiún grados.
Según el pronóstico del dieciocho de diciembre, tendremos un ambiente soleado en Bilbao, pero para el martes cambiará el ambiente.
El de ayer fue el día más frío de octubre en el sur de Guipúzcoa.
Hasta el miércoles un frente frío llegará a Ciérvana.
El fin de semana tendremos un ambiente caluroso en Estella, pero para el veinticuatro de noviembre cambiará el ambiente.
Por la noche habrá chubascos débiles en Elgóibar.
Hoy a mediodía un frente frío llegará a Oarsoaldea.
Hoy por la mañana la temperatura mínima del centro será de seis grados.
Mañana las mínimas llegarán a tres grados bajo cero.
El domingo la temperatura máxima de Baracaldo será de veintiún grados.
Las máximas no pasarán de quince grados, sobre todo en Bermeo.
Mañana la temperatura máxima de Pamplona será de dieciocho grados.
Mañana hará frío en Vizcaya.
El domingo la temperatura máxima de Salvatierra será de quince grados.
El sábado no conviene subir al Oiz.
A mediodía tendremos un ambiente caluroso en Vera de Bidasoa.
Se ha activado el aviso amarillo por tormentas en la Llanada Alavesa.
La niebla reducirá la visibilidad desde Bilbao hasta Zarauz.
Las mínimas llegarán a tres grados bajo cero en los Pirineos, pero para el veintiuno de abril cambiará el ambiente.
De madrugada el viento soplará del oeste en los montes.
Mañana el cielo estará cubierto, con tormentas persistentes en Galdácano.
Hoy, el cielo estará nuboso, sobre todo en Álava y en Oyarzun.
El viernes el cielo estará muy nuboso, pero a las cuatro el tiempo mejorará.
Hasta el fin de semana los termómetros marcarán quince grados en los alrededores de Baracaldo.
A partir de las cuatro predominarán nubes medias en Busturialdea.
El aviso amarillo del suroeste de Guipúzcoa estará en vigor hasta el trece de junio.
Saldrá el sol en los Pirineos, pero para el doce de noviembre cambiará el ambiente.
Hoy al amanecer la temperatura máxima de la Rioja Alavesa será de veintiún grados.
El pasado miércoles se midieron veinte grados en el oeste.
Mañana predominarán nubes bajas en Basauri.
Por la mañana lloverá, sobre todo en los Pirineos.
El viernes las olas serán de tres metros en el puerto de Elanchove.
La temperatura máxima de San Sebastián será de dieciséis grados.
Mañana habrá marejada desde Motrico hasta Guecho.
A partir de las cinco lloverá desde Bilbao hasta Estella.
Hasta el martes la temperatura mínima de Noáin será de trece grados, y a las cuatro predominarán nubes bajas.
Soplará viento del norte desde Sopelana hasta Bayona, y al final el viento girará al norte.
Mañana por la mañana se extenderán tormentas débiles desde San Sebastián hasta los valles.
Hoy habrá aguaceros moderados en los alrededores de Oñate.
A partir del veintidós de diciembre, soplará viento del norte en la costa.
El quince de julio hubo precipitaciones en el noroeste.
Mañana, el cielo estará nuboso en Roncesvalles.
A partir del martes predominarán nubes altas, sobre todo en el centro.
Hoy se extenderán chubascos desde la Rioja Alavesa hasta Guipúzcoa.
Mañana la temperatura máxima de Yurre será de veintiocho grados.
Por la mañana, el viento soplará del sur, sobre todo en San Sebastián.
El lunes se acumularán diez centímetros de nieve, y las máximas no pasarán de dieciocho grados.
Mañana, se acumularán veintiún litros por metro cuadrado en Pamplona.
A partir del fin de semana habrá chubascos ligeros en el interior y en Aralar.
Mañana se formará niebla en Vitoria, y aumentará la nubosidad.
Ayer se recogieron ocho litros en la estación de la costa.
El fin de semana lloverá en Tudela, pero a las seis el tiempo empeorará.
El domingo hacia las cinco se extenderán chubascos ligeros desde Navarra hasta Vitoria.
Mañana se intensificará el viento del sudeste en el suroeste.
Hoy de madrugada se formará niebla en Navarra, pero al final el tiempo empeorará.
Según el pronóstico del doce de diciembre, el cielo estará nuboso en Baracaldo.
El dos de marzo nevará por encima de los trescientos metros.
Pasado mañana al amanecer lloverá en Olite.
Anoche se midieron veinte grados en los montes.
Hoy por la noche, el viento soplará del sudeste en Tolosa.
Pasado mañana la cota de nieve se situará en setecientos metros en los alrededores de Motrico, pero no habrá cambios en el oeste de Navarra.
El domingo hacia las cinco, helará, sobre todo en el sur.
El sábado por la tarde las nubes se desplazarán hacia Navarra.
Hasta el viernes se intensificará el viento del sur.
El río Bidasoa puede desbordarse el lunes por la mañana.
El miércoles al amanecer la temperatura mínima de Navarra será de tres grados.
El lunes, la temperatura oscilará entre once y dieciséis grados en la Ribera.
El diez de mayo la temperatura mínima del sur será de once grados.
Hoy la temperatura oscilará entre cinco y veintiún grados, sobre todo en Vitoria, pero no habrá cambios en Vizcaya.
El once de noviembre se midieron diecinueve grados en el interior.
El viernes por la tarde las nubes se desplazarán hacia Pamplona.
Ayer se midieron veintiún grados en el Amboto.
Habrá chubascos ligeros en el este de Álava, pero no habrá cambios en la costa.
A las nueve se alternarán nubes y claros en el nordeste de Navarra.
El fin de semana una línea de tormentas entrará por las ciudades.
Al anochecer la temperatura mínima del centro será de cinco grados.
Mañana la temperatura mínima del oeste de Navarra será de cuatro grados.
A partir del quince de abril un frente frío llegará a Vitoria, y a las dos el cielo estará cubierto.
Pasado mañana habrá chubascos moderados.
El domingo amainará el viento.
Por la tarde no lloverá, y a las siete puede llover.
Anoche hubo precipitaciones fuertes en la zona de montaña.
A las diez, tendremos un ambiente templado en los alrededores de Baquio.
Al anochecer amainará el viento en los alrededores de Vitoria.
Según el pronóstico del jueves, la temperatura mínima de Vitoria será de cinco grados, pero para el viernes cambiará el ambiente.
Circule con precaución por la carretera de Bilbao a Berástegui.
Hoy por la tarde la temperatura subirá hasta los diecisiete grados, sobre todo en Bilbao.
Habrá tormentas, sobre todo en Vitoria.
Se acumularán veinte litros por metro cuadrado en el centro.
Por la tarde se intensificará el viento del noroeste.
El viernes helará en Pamplona.
El río Urola puede desbordarse el ocho de mayo.
A partir del lunes, la temperatura máxima de Pamplona será de veintidós grados.
El de ayer fue el día más frío de abril en Motrico.
El lunes una masa de aire húmedo entrará por el interior.
El lunes los termómetros marcarán treinta y un grados en el interior de Navarra.
El aviso naranja de Berástegui estará en vigor hasta el veintiuno de septiembre.
A partir del sábado, soplará viento del sur en la costa.
El pasado domingo se recogieron cuatro litros en la estación de Fuenterrabía.
Mañana habrá aguaceros aislados en Santurce.
El trece de marzo se recogieron once litros en la estación de la vertiente mediterránea.
El martes por la mañana soplará viento del oeste, sobre todo desde Bilbao hasta Echalar.
El sábado por la tarde la temperatura bajará hasta los ocho grados en los alrededores de Motrico.
Hoy el cielo estará cubierto, con tormentas débiles, sobre todo en San Sebastián, pero a las nueve el tiempo empeorará.
El cielo estará cubierto, con precipitaciones débiles en los alrededores de Pamplona.
Hasta el siete de febrero soplará viento del norte.
Las máximas no pasarán de diecinueve grados en Zarauz, y después hará calor.
Por la noche la temperatura máxima de Fuenterrabía será de veintidós grados.
Se ha activado el aviso amarillo por viento en Guernica.
El lunes amainará el viento en Velate.
El viernes por la mañana, la temperatura máxima del centro de Guipúzcoa será de diecinueve grados.
Por la mañana amainará el viento en la costa y en Navarra.
Hasta el miércoles se acumularán veintinueve litros por metro cuadrado en Vitoria.
El sábado por la noche la cota de nieve bajará a mil quinientos metros en Aoiz, y los termómetros marcarán veintiún grados.
Mañana, se formará niebla, sobre todo en el norte y en el noroeste.
Las mínimas llegarán a seis grados bajo cero en el norte de Labort.
El río Deva puede desbordarse por la mañana.
Por la tarde lloverá en el noroeste, y después lloverá.
Mañana por la noche la temperatura oscilará entre nueve y dieciséis grados desde Tudela hasta San Sebastián.
Mañana al anochecer la temperatura bajará hasta los tres grados en Guipúzcoa.
Mañana las temperaturas mínimas bajarán en Navarra.
Circule con precaución por la carretera de Mondragón a Motrico.
Hoy no lloverá, y puede llover.
Se ha activado el aviso amarillo por calor en Bilbao.
Hoy el mar estará en calma en Ciboure.
El jueves por la tarde la niebla llegará hasta Vizcaya.
Anteayer se midieron quince grados en Llodio.
Hasta el domingo los termómetros marcarán diecinueve grados en el centro.
Hoy el viento girará al este en Navarra.
Amainará el viento en Álava.
El viernes al anochecer, soplará viento del sur en Labort.
El martes hacia las ocho habrá chubascos fuertes en Vizcaya.
El lunes la temperatura bajará hasta los nueve grados.
Hoy por la mañana la temperatura máxima de Santurce será de treinta y un grados.
El cuatro de enero nevó en Irati.
El domingo al amanecer la niebla llegará hasta el este, y tendremos un ambiente templado.
Anoche hubo aguaceros moderados en el Goierri.
El sábado por la noche lloverá, y soplará viento del noroeste.
Mañana por la mañana, la temperatura máxima del nordeste será de dieciocho grados.
Por la mañana las temperaturas mínimas subirán en Labort.
Por la tarde el viento soplará del este en Navarra.
Hasta las tres las máximas no pasarán de veintiocho grados en el Urkulu, y habrá tormentas débiles.
La temperatura mínima de Plencia será de nueve grados, y habrá tormentas moderadas.
Mañana a mediodía se abrirán claros en Vitoria y en Navarra, y después el cielo estará despejado.
El de ayer fue el día más frío de mayo en Irati.
El martes por la mañana el viento girará al norte en Santurce.
A partir del domingo no conviene subir al Txindoki.
A partir de las diez la temperatura mínima de Oyarzun será de siete grados, y la niebla reducirá la visibilidad.
Se ha activado el aviso naranja por nieve en las cumbres.
El lunes lloverá desde Vitoria hasta Bermeo, pero al final el tiempo mejorará.
A partir del martes las máximas no pasarán de quince grados, sobre todo en Bermeo, y tendremos un ambiente templado.
Por la tarde un frente frío llegará a la costa.
El tres de septiembre la temperatura oscilará entre dos y catorce grados.
El cuatro de febrero las nubes se desplazarán hacia el Gorbea.
Según el pronóstico del martes, se intensificará el viento del este en San Sebastián.
Hoy, lloverá en Usúrbil.
Mañana la temperatura bajará hasta los cuatro grados.
A las cinco el viento soplará del norte, sobre todo en el sur de Álava, pero al final el tiempo empeorará.
Mañana por la tarde el viento soplará del sudeste.
A partir del diecinueve de enero, lloverá en Pamplona.
El miércoles al amanecer la temperatura máxima de Bilbao será de veintiún grados.
