El veintiocho de octubre, la temperatura máxima de Bilbao será de catorce grados, y después habrá precipitaciones ligeras.
Hasta las siete se extenderán chubascos desde Portugalete hasta el sur, pero después el tiempo mejorará.
Por la mañana la temperatura mínima del este será de diez grados.
El veintitrés de marzo las temperaturas mínimas subirán un poco en el este de Álava.
Se esperan precipitaciones moderadas desde Mundaca hasta San Sebastián, pero no habrá cambios en el interior de Álava.
Por la tarde habrá chubascos intensos.
Mañana habrá marejada desde Zumaya hasta Bermeo, y nevará por encima de los cuatrocientos metros.
Mañana el cielo estará despejado.
El veintidós de julio habrá chubascos ligeros en Tolosaldea.
Circule con precaución por la carretera de San Sebastián a Bilbao.
Mañana la temperatura mínima de Guetaria será de nueve grados.
El tres de noviembre se midieron veintitrés grados en la Llanada Alavesa.
Se ha activado el aviso naranja por viento en Guipúzcoa.
Mañana por la noche la temperatura subirá hasta los veintidós grados.
El lunes hacia las dos nevará por encima de los ochocientos metros en el sur de Sola y en Bermeo.
Entrará la brisa en Irún y en Bilbao.
A partir del veintidós de enero habrá chubascos en la vertiente cantábrica.
A partir de las diez el cielo estará despejado, sobre todo en Fuenterrabía.
A partir del martes el cielo estará despejado en el Roncal, pero después el tiempo mejorará.
El sábado a mediodía un frente cálido entrará por el centro de Vizcaya.
Las temperaturas máximas bajarán en Baracaldo.
Por la tarde la temperatura máxima de San Sebastián será de treinta grados.
El jueves la temperatura mínima de Llodio será de ocho grados, y a las cinco se acumularán veinte litros por metro cuadrado.
La temperatura mínima del norte será de siete grados.
El viernes por la tarde las máximas no pasarán de catorce grados en Navarra, y habrá chubascos débiles.
Se ha activado el aviso amarillo por nieve en Aralar.
Hoy se alternarán nubes y claros en Álava.
El veinte de mayo se acumularán veinticinco litros por metro cuadrado.
Mañana el mar estará en calma en Lequeitio.
Hoy no conviene subir a Urquiola.
El jueves la temperatura mínima de la Barranca será de seis grados, y al final el viento soplará del este.
Circule con precaución por la carretera de Vitoria a Usúrbil.
Mañana se extenderán chubascos débiles desde Guernica hasta Guipúzcoa.
Por la noche predominarán nubes bajas en el centro, pero no habrá cambios en Beasáin.
Hasta las ocho, la temperatura máxima de la zona de montaña será de diecisiete grados.
El sábado por la mañana habrá marejada desde Ondárroa hasta Lequeitio, y los termómetros marcarán treinta y seis grados.
Según el pronóstico del lunes, se esperan tormentas ligeras, sobre todo en Oarsoaldea y en San Sebastián.
Según el pronóstico del veintiocho de abril, la temperatura mínima de Estella será de dos grados.
El viernes hacia las nueve las nubes se desplazarán hacia Ondárroa, y a las cinco las mínimas llegarán a tres grados bajo cero.
Hoy las temperaturas máximas subirán ligeramente en Ondárroa, pero después el tiempo mejorará.
Hoy el cielo estará despejado.
El sábado se esperan tormentas violentas en San Sebastián, y lloverá.
Mañana por la mañana se extenderán tormentas aisladas desde Urbasa hasta las ciudades.
A partir de las seis puede llover, pero al final el tiempo empeorará.
El viernes, lloverá en Hendaya.
El de ayer fue el día más frío de octubre en Bermeo.
Hoy un frente cálido entrará por Mondragón, y el cielo estará cubierto, con chubascos débiles.
Por la tarde la temperatura mínima del suroeste será de tres grados.
Ayer hubo chubascos débiles en Alsasua.
El jueves al amanecer lloviznará en el Goierri.
Mañana por la tarde el mar estará en calma en Bermeo, y se intensificará el viento del norte.
Según el pronóstico del sábado, puede llover en el sudeste de Álava.
El miércoles por la mañana la temperatura máxima de Vitoria será de veintitrés grados.
Hasta las cuatro, la temperatura mínima del sur de Guipúzcoa será de seis grados.
Hoy la temperatura máxima del Ori será de veinte grados.
Anteayer se midieron treinta y un grados en Opacua.
El jueves no lloverá.
A partir del martes, la temperatura mínima de Bilbao será de ocho grados.
El veintitrés de agosto se recogieron cuatro litros en la estación de Vitoria.
Hasta el dieciocho de septiembre la cota de nieve se situará en trescientos metros en Lejona.
Mañana, las temperaturas bajarán, sobre todo en Bayona.
El miércoles hacia las nueve se intensificará el viento del noroeste en el Amboto, y soplará viento del sur.
A las nueve, las máximas no pasarán de treinta y un grados en Guipúzcoa.
Se ha activado el aviso naranja por viento en el norte.
A mediodía la temperatura oscilará entre doce y dieciocho grados en Ciérvana.
El domingo hacia las cuatro el viento girará al sudeste, sobre todo en Durango.
A mediodía la temperatura mínima de los Pirineos será de nueve grados.
Hoy por la noche predominarán nubes medias en Álava.
El martes por la noche la temperatura máxima de Vitoria será de treinta y un grados.
Circule con precaución por la carretera de Tolosa a San Sebastián.
El martes el viento del norte soplará con fuerza en el interior y en el oeste.
El veintiséis de febrero se midieron veintinueve grados en Ermua.
Según el pronóstico del sábado, el cielo estará cubierto en el oeste de Labort y en Rentería.
A mediodía, se acumularán quince litros por metro cuadrado en la costa, y el viento soplará del nordeste.
El fin de semana habrá tormentas en el sur, y habrá lluvias persistentes.
Al anochecer se acumularán diecinueve litros por metro cuadrado.
Según el pronóstico del dieciséis de noviembre, se formará niebla en Vizcaya.
A partir del jueves se extenderán lluvias desde Navarra hasta la Barranca.
Se alternarán nubes y claros desde Elgóibar hasta Estella.
El jueves hacia las dos las temperaturas mínimas bajarán notablemente, pero no habrá cambios en Vitoria.
El aviso naranja de Aralar estará en vigor hasta el veintiuno de junio.
Se ha activado el aviso naranja por lluvia en Rentería.
El lunes por la mañana, puede llover en Álava.
Hasta las cuatro habrá chubascos, pero al final el tiempo mejorará.
Hasta el jueves se formará niebla en los alrededores de Arechavaleta.
Hoy por la noche se extenderán chubascos moderados desde el centro hasta el norte.
Según el pronóstico del domingo, puede llover en Vitoria y en los puertos de montaña.
Hasta el seis de enero habrá tormentas aisladas en Vitoria, pero no habrá cambios en Vizcaya.
Mañana por la mañana la temperatura mínima de Álava será de cinco grados.
Pasado mañana, se abrirán claros en el nordeste de Guipúzcoa.
Según el pronóstico del miércoles, el viento girará al noroeste en los alrededores de Éibar, y después las máximas no pasarán de veintitrés grados.
Por la noche se abrirán claros en Sopelana y en el interior.
Se ha activado el aviso amarillo por heladas en la Rioja Alavesa.
Mañana las temperaturas bajarán notablemente en los valles.
Hasta el martes hará frío.
A partir del diez de abril la niebla llegará hasta Vizcaya.
A partir de las ocho habrá marejada desde Hendaya hasta Santurce.
Al amanecer nevará.
De madrugada, la temperatura máxima de los montes será de veintitrés grados.
El sábado se esperan aguaceros persistentes en Velate.
A partir del sábado hará frío.
El lunes hacia las siete, se formará niebla desde Estella hasta Basauri.
Hasta el jueves nevará por encima de los trescientos metros.
Hasta las once la temperatura oscilará entre diez y veintitrés grados en Baracaldo.
Se ha activado el aviso amarillo por viento en Vergara.
Anoche nevó en el Oiz.
Circule con precaución por la carretera de Bilbao a Santurce.
Hasta el veintiséis de julio la temperatura oscilará entre cinco y quince grados.
Por la noche la temperatura máxima del centro será de veinte grados.
El catorce de abril lloverá.
El lunes la temperatura bajará hasta los dos grados en Álava.
El río Bidasoa puede desbordarse hoy por la tarde.
A partir de las cuatro no lloverá en Tolosaldea.
De madrugada las rachas serán de cincuenta kilómetros por hora.
Mañana se esperan chubascos moderados.
Hoy por la mañana aumentará la nubosidad.
El martes al amanecer las nubes se desplazarán hacia Urbasa.
El domingo por la noche se esperan aguaceros.
El diecinueve de marzo se midieron veinte grados en el interior de Vizcaya.
Por la mañana la temperatura mínima de Alegría de Álava será de ocho grados, pero no habrá cambios en Bilbao.
Hoy, la temperatura mínima de Vizcaya será de cinco grados.
Hoy se esperan precipitaciones moderadas, sobre todo en el interior.
Hoy las olas serán de tres metros en el puerto de Arminza.
Mañana de madrugada predominarán nubes altas en Guipúzcoa.
Ayer hubo tormentas en los Pirineos.
El sábado no conviene subir al Gorbea.
Soplará viento del este en Pamplona.
A partir de las cinco, el viento girará al sur en los alrededores de Bilbao.
El miércoles, la temperatura máxima de Navarra será de veintidós grados.
Hoy el cielo estará casi despejado desde Pamplona hasta Mundaca.
El trece de noviembre las nubes se desplazarán hacia Aralar.
El lunes la temperatura mínima de Labort será de trece grados.
Se ha activado el aviso rojo por lluvia en Vitoria.
El aviso naranja de San Sebastián estará en vigor hasta el trece de septiembre.
Hoy la temperatura máxima del interior será de veintiún grados, pero no habrá cambios en el Adarra.
El fin de semana habrá chubascos intensos desde Oñate hasta San Sebastián.
El lunes por la tarde, saldrá el sol en los alrededores de Motrico, pero no habrá cambios en el interior de Navarra.
A las tres, la temperatura máxima del oeste será de veinte grados.
Mañana la temperatura mínima de Guecho será de diez grados.
Mañana, lloverá en Guipúzcoa.
El sábado hacia las tres no conviene subir a Aralar.
Por la tarde las temperaturas mínimas subirán notablemente.
Según el pronóstico del lunes, se formará niebla en Bayona.
Hasta el lunes el cielo estará despejado.
Hoy la temperatura máxima del centro será de diecisiete grados, pero después el tiempo empeorará.
Mañana las olas serán de seis metros en el puerto de Fuenterrabía, y a las ocho tendremos un ambiente caluroso.
En marzo llovió más de lo habitual en Lequeitio.
El veintisiete de octubre la temperatura máxima del interior será de veintiséis grados.
El aviso amarillo de Labort estará en vigor hasta el dieciséis de abril.
El sábado al anochecer, la temperatura subirá hasta los catorce grados en San Sebastián.
El nueve de agosto se midieron diecinueve grados en Vitoria.
El cielo estará cubierto, con lluvias intensas, sobre todo en Bilbao.
Mañana se abrirán claros, sobre todo desde Durango hasta Ordicia, y al final el viento del sur soplará flojo.
Al anochecer, habrá tormentas fuertes en la Barranca.
El lunes, la temperatura máxima de Labort será de dieciséis grados.
Mañana se extenderán chubascos fuertes desde el nordeste hasta Zumaya.
El aviso amarillo de Guernica estará en vigor hasta el sábado.
Hoy por la noche nevará, sobre todo en el noroeste.
El martes por la mañana los termómetros marcarán diecinueve grados en Pamplona.
Hasta el jueves la temperatura bajará hasta los cinco grados, y la temperatura bajará hasta los nueve grados.
Por la tarde los termómetros marcarán treinta y siete grados en San Sebastián.
El lunes la cota de nieve bajará a seiscientos metros, y el cielo estará cubierto.
Hoy a mediodía los termómetros marcarán veintidós grados en Éibar, y la temperatura subirá hasta los veintitrés grados.
Tendremos un ambiente agradable, sobre todo en Beasáin.
De madrugada habrá tormentas intensas.
El martes por la noche el viento girará al este.
Según el pronóstico del jueves, lloviznará en Zumárraga.
El martes hacia las seis la niebla llegará hasta la Ribera.
Hoy, lloverá, sobre todo en Tolosa.
El sábado, predominarán nubes bajas desde San Sebastián hasta Vitoria.
A partir de las tres, las rachas serán de cien kilómetros por hora en Orio.
El martes por la noche no conviene subir a Urbasa.
A partir del lunes aparecerán nubes altas desde Arminza hasta Bilbao.
Mañana las temperaturas máximas subirán en el interior, pero al final el tiempo empeorará.
El río Urumea puede desbordarse por la noche.
Habrá chubascos fuertes en San Sebastián.
El veinticinco de junio la temperatura mínima del suroeste será de siete grados.
Hasta las dos las olas serán de tres metros en el puerto de Fuenterrabía, y se esperan chubascos fuertes.
El sábado la temperatura máxima del centro será de diecinueve grados.
Anteayer se midieron treinta y tres grados en Labort.
Se ha activado el aviso amarillo por nieve en el este.
El jueves lloverá en los valles.
A las siete las nubes se desplazarán hacia Fuenterrabía.
A partir de las dos, se intensificará el viento del norte en el norte, y la cota de nieve bajará a quinientos metros.
Al anochecer, puede llover desde Vitoria hasta Lequeitio.
La temperatura mínima de la costa será de seis grados.
Circule con precaución por la carretera de Hernani a San Sebastián.
Ayer se midieron treinta y un grados en el centro.
Anteayer nevó en Urbasa.
Por la noche la niebla llegará hasta Anzuola.
El fin de semana se extenderán lluvias desde el interior de Labort hasta Lequeitio.
Mañana por la tarde se extenderán chubascos débiles desde el norte de Navarra hasta el centro de Sola, pero a las nueve el tiempo mejorará.
Mañana por la mañana hará calor en Vizcaya.
El de ayer fue el día más frío de noviembre en el norte.
No lloverá en el sur.
El martes la temperatura mínima de Bilbao será de dos grados.
Aparecerán nubes bajas en San Sebastián.
El viernes por la tarde los termómetros marcarán dieciséis grados en el este de Vizcaya, pero después el tiempo empeorará.
Se ha activado el aviso amarillo por viento en el suroeste de Guipúzcoa.
Lloviznará en Sangüesa.
El martes se intensificará el viento del noroeste, y se abrirán claros.
A las cuatro se extenderán chubascos desde Arminza hasta San Sebastián.
Hasta el martes la temperatura máxima de Vizcaya será de treinta y cinco grados.
El jueves por la noche hará frío en Vitoria, y aumentará la nubosidad.
A las tres aparecerán nubes bajas en el norte.
La temperatura subirá hasta los quince grados desde Pamplona hasta Fuenterrabía.
El viento soplará del norte, sobre todo en el Txorierri.
A las dos la temperatura máxima de Navarra será de catorce grados.
Mañana por la tarde la temperatura oscilará entre seis y veintidós grados en Bilbao.
Anteayer se midieron veintidós grados en Vitoria.
El domingo puede llover.
Hoy las nubes se desplazarán hacia el interior.
Mañana, se acumularán seis centímetros de nieve en la Ribera, y el viento girará al sur.
Ayer se recogieron ocho litros en la estación de Lequeitio.
A mediodía entrará la brisa en Aralar, y a las siete las mínimas llegarán a dos grados bajo cero.
Hoy, hará calor, sobre todo en Mondragón, pero después el tiempo empeorará.
El aviso amarillo del centro estará en vigor hasta el fin de semana.
Ayer hubo aguaceros persistentes en Ataún.
Según el pronóstico del veintidós de agosto, habrá precipitaciones aisladas en la Rioja Alavesa.
A partir del seis de diciembre se esperan chubascos aislados.
A partir de las siete un frente frío entrará por San Sebastián.
A las doce soplará viento del sudeste.
Hoy se esperan tormentas ligeras en el centro.
A partir del martes habrá lluvias en Vizcaya, pero no habrá cambios en el centro de Vizcaya.
Por la noche hará calor, sobre todo en el Txorierri.
Anoche nevó en Urbasa.
Según el pronóstico del viernes, la temperatura mínima del este será de ocho grados.
Hoy las nubes se desplazarán hacia Bilbao.
Predominarán nubes bajas, sobre todo en Guipúzcoa.
Anteayer se recogieron cuatro litros en la estación de los Pirineos.
El miércoles hacia las ocho el cielo estará cubierto en los valles, y se esperan tormentas persistentes.
Hoy la temperatura oscilará entre doce y veintiún grados en Irún y en Durango, y las temperaturas subirán bruscamente.
Pasado mañana el viento soplará del oeste, sobre todo en Ermua y en el noroeste de Álava.
Mañana a mediodía, se formará niebla en los alrededores de Irún.
Por la noche lloviznará en el noroeste, y al final no se esperan chubascos.
Las rachas serán de sesenta kilómetros por hora en la Barranca.
Anteayer nevó en el Ganekogorta.
Mañana por la mañana las temperaturas mínimas subirán, sobre todo en Pamplona, y habrá aguaceros ligeros.
El martes puede llover desde Vitoria hasta Ermua.
Al amanecer las olas serán de tres metros en el puerto de Guetaria.
El río Arga puede desbordarse hasta las siete.
Por la noche lloverá.
Por la mañana el viento rolará hacia el suroeste en el interior de Álava.
Hoy habrá tormentas en los alrededores de Bilbao.
El cielo estará despejado en el centro.
Se ha activado el aviso rojo por nieve en las ciudades.
Hoy por la tarde nevará por encima de los setecientos metros en el norte de Vizcaya.
Hasta el quince de abril las temperaturas máximas bajarán un poco.
Hoy por la tarde, lloverá en Álava.
Se ha activado el aviso amarillo por lluvia en Tolosa.
Por la tarde la temperatura máxima de Álava será de dieciséis grados.
Mañana la temperatura oscilará entre once y treinta y cuatro grados en Pamplona.
Mañana por la tarde las temperaturas máximas bajarán, pero después el tiempo empeorará.
El viernes el cielo estará casi despejado.
Hasta el miércoles la temperatura máxima de Bilbao será de treinta y cuatro grados.
A partir del lunes el viento soplará del oeste.
El domingo, habrá precipitaciones, sobre todo en Vergara.
Se ha activado el aviso amarillo por viento en el noroeste de Sola.
El lunes, soplará viento del este en Lesaca.
A partir del miércoles saldrá el sol.
Anoche se midieron veintisiete grados en Orduña.
Mañana la temperatura mínima del interior será de trece grados, y saldrá el sol.
Hoy, el cielo estará cubierto, con precipitaciones persistentes en la costa, y el cielo estará despejado.
Hoy se formará niebla en la Barranca.
Mañana soplará viento del norte en el centro de Vizcaya.
Hasta el viernes amainará el viento en la zona de montaña y en Fuenterrabía.
El martes por la mañana, tendremos un ambiente seco en el norte de Álava.
Hasta las once la temperatura máxima de Zarauz será de diecinueve grados.
Según el pronóstico del diecisiete de octubre, habrá chubascos en Urquiola, y al final se intensificará el viento del oeste.
Al anochecer las temperaturas bajarán en los alrededores de Lecumberri.
Al anochecer la temperatura máxima del este será de quince grados.
El veinte de marzo se recogieron doce litros en la estación de Derio.
Hasta las siete habrá marejada desde Bermeo hasta Orio.
Según el pronóstico del viernes, puede granizar en el noroeste.
El lunes por la tarde un frente cálido llegará al nordeste, y el cielo estará cubierto.
Se ha activado el aviso rojo por lluvia en el centro.
Hoy por la mañana se extenderán chubascos débiles desde Álava hasta Tolosaldea.
El veinte de octubre lloverá en Navarra y en Vitoria.
Hasta el viernes habrá tormentas fuertes en San Sebastián.
Según el pronóstico del lunes, entrará la brisa en el norte de Guipúzcoa.
Según el pronóstico del fin de semana, la temperatura máxima de Vizcaya será de dieciocho grados, pero al final el tiempo empeorará.
Mañana la temperatura máxima de Tudela será de dieciocho grados.
Puede granizar en los alrededores de Elorrio, y las temperaturas máximas subirán un poco.
Ayer hubo tormentas moderadas en Motrico.
Por la mañana tendremos un ambiente frío en la Rioja Alavesa, pero después el tiempo mejorará.
Pasado mañana por la mañana la temperatura oscilará entre siete y treinta y ocho grados.
Pasado mañana por la noche no lloverá.
Por la noche, habrá precipitaciones moderadas en la Ribera.
El fin de semana puede granizar.
A partir del miércoles, la temperatura máxima de Zumárraga será de veintidós grados.
Ayer se midieron catorce grados en San Sebastián.
Mañana la temperatura oscilará entre cuatro y treinta y cuatro grados en el suroeste de Vizcaya, y puede llover.
Hoy saldrá el sol en el interior de Guipúzcoa, pero no habrá cambios en el oeste.
Según el pronóstico del lunes, lloverá en Mondragón.
Mañana a mediodía se extenderán tormentas ligeras desde Tudela hasta la zona de montaña.
Por la noche se esperan chubascos aislados en Labort.
Se ha activado el aviso naranja por tormentas en el Adarra.
Hoy de madrugada lloverá en Zaldívar, pero no habrá cambios en el suroeste.
Al anochecer, lloviznará en Éibar.
Mañana tendremos un ambiente húmedo, y amainará el viento.
El dos de mayo se intensificará el viento del norte en San Sebastián, y puede llover.
El jueves al anochecer se extenderán aguaceros débiles desde Tudela hasta Bermeo, y al final el viento girará al nordeste.
Mañana no lloverá en Vitoria, y amainará el viento.
Según el pronóstico del martes, el cielo estará cubierto, con chubascos ligeros en el norte.
Se alternarán nubes y claros en el interior, y los termómetros marcarán catorce grados.
A partir del catorce de febrero el cielo estará nuboso desde Vitoria hasta Tolosa.
Hoy la temperatura mínima del noroeste será de seis grados.
El martes por la mañana una borrasca llegará al sur de Guipúzcoa, y tendremos un ambiente frío.
A las tres saldrá el sol, pero no habrá cambios en Astigarraga.
El miércoles hacia las nueve, hará frío en el sur de Guipúzcoa, y el viento del oeste soplará a rachas.
Mañana al amanecer la niebla llegará hasta el noroeste.
Hoy el viento soplará del sur.
Mañana se acumularán catorce litros por metro cuadrado.
El miércoles por la noche una borrasca llegará a Tudela, y tendremos un ambiente soleado.
Según el pronóstico del viernes, la temperatura mínima del sur será de seis grados, y aparecerán nubes altas.
Por la noche se extenderán aguaceros fuertes desde Velate hasta el oeste, pero a las ocho el tiempo mejorará.
Se acumularán cuatro centímetros de nieve en Barañáin.
Hasta las cinco los termómetros marcarán quince grados en Bilbao.
El aviso amarillo de la costa estará en vigor hasta el domingo.
A partir del fin de semana soplará viento del este en la zona de montaña, y se intensificará el viento del norte.
El pasado martes hubo precipitaciones débiles en el interior.
El pasado lunes nevó en el Gorbea.
Al amanecer soplará viento del este en Vizcaya.
Mañana un frente cálido llegará a la costa, y habrá chubascos.
A partir del jueves predominarán nubes bajas en la zona de montaña, y al final las rachas serán de sesenta kilómetros por hora.
El martes por la mañana aumentará la nubosidad.
A las dos no conviene subir al Ori.
El aviso amarillo de Rentería estará en vigor hasta el dos de octubre.
Al anochecer habrá chubascos débiles en Guipúzcoa.
El jueves se extenderán chubascos persistentes desde el Aizkorri hasta Zarauz, y se esperan chubascos débiles.
Nevará por encima de los mil metros en Salvatierra.
Circule con precaución por la carretera de Éibar a Vergara.
Pasado mañana por la tarde hará calor, pero no habrá cambios en Vitoria.
Hoy la temperatura oscilará entre nueve y catorce grados, sobre todo en Tafalla.
Mañana no conviene subir a Aralar.
Mañana lloverá desde Mondragón hasta Vitoria, pero a las tres el tiempo mejorará.
El pasado miércoles hubo chubascos débiles en el sur.
Mañana por la noche hará calor.
Se ha activado el aviso amarillo por viento en San Sebastián.
Hoy lloverá en Ondárroa.
A partir del lunes hará frío en la vertiente cantábrica.
El sábado hacia las diez se extenderán chubascos aislados desde Baracaldo hasta Oarsoaldea.
En enero llovió más de lo habitual en los montes.
El dos de mayo hará frío en los alrededores de Irún.
Según el pronóstico del viernes, la temperatura mínima del noroeste de Vizcaya será de diez grados.
Según el pronóstico del cuatro de mayo, se esperan aguaceros en Vizcaya.
Por la mañana, lloverá en Navarra y en Musques.
Hoy, saldrá el sol en las cumbres.
Mañana, la cota de nieve bajará a mil metros en el norte.
A partir de las doce predominarán nubes bajas, pero al final el tiempo empeorará.
Hoy una línea de tormentas llegará a Guipúzcoa, y a las cuatro se esperan chubascos débiles.
El sábado hacia las once, los termómetros marcarán dieciocho grados en Vitoria.
Hasta el martes la temperatura mínima del noroeste será de dos grados.
Hoy amainará el viento en la Barranca.
Hasta el miércoles las máximas no pasarán de treinta y dos grados en el interior.
Pasado mañana al anochecer habrá marejada desde Guecho hasta Fuenterrabía.
Ayer se recogieron doce litros en la estación de Baracaldo.
No se esperan chubascos en los alrededores de Vitoria.
El miércoles la temperatura máxima del sur de Guipúzcoa será de veintiocho grados.
Ayer se recogieron diez litros en la estación del centro.
A partir del martes aumentará la nubosidad en el Duranguesado.
En septiembre llovió más de lo habitual en Sola.
Hoy, el cielo estará nuboso en Navarra.
Al amanecer no se esperan precipitaciones.
Pasado mañana el viento girará al norte desde San Sebastián hasta Andoáin, pero no habrá cambios en Durango.
Hasta las dos el viento girará al sur en Baracaldo.
Hasta el trece de mayo las temperaturas máximas bajarán.
El viernes al amanecer hará calor en Vizcaya, pero al final el tiempo empeorará.
Hoy la temperatura máxima de Álava será de quince grados.
Ayer se midieron veintinueve grados en el sur.
Hará frío desde Bilbao hasta Lecumberri.
A mediodía nevará desde Pamplona hasta Mondragón.
El viernes por la tarde lloverá en Baracaldo.
El martes se alternarán nubes y claros.
En julio llovió más de lo habitual en el noroeste.
Al amanecer habrá marejada desde Fuenterrabía hasta Zarauz, y se abrirán claros.
Mañana por la noche se esperan tormentas fuertes en el sur de Vizcaya.
Se ha activado el aviso naranja por viento en Guecho.
Según el pronóstico del quince de agosto, no lloverá en Bermeo, pero para el veinte de agosto cambiará el ambiente.
Hoy helará en los alrededores de Tafalla.
El miércoles habrá tormentas en Vizcaya, y aparecerán nubes bajas.
Según el pronóstico del domingo, saldrá el sol en el Amboto, y después lloverá.
Hasta el viernes lloviznará.
El diez de octubre el viento rolará hacia el este en Corella.
Anoche hubo tormentas en Tudela.
Mañana al anochecer, el viento soplará del suroeste en Navarra y en Guipúzcoa.
Hoy la temperatura subirá hasta los veintitrés grados, sobre todo en el nordeste de Sola.
El jueves al amanecer se alternarán nubes y claros.
El martes por la noche se alternarán nubes y claros en el Duranguesado.
Ayer nevó en Opacua.
A las tres se extenderán chubascos violentos desde el norte de Vizcaya hasta Anzuola.
Mañana por la tarde habrá tormentas débiles en Álava.
El domingo por la mañana una línea de tormentas llegará a Estella.
Hasta las nueve, el cielo estará nuboso en la zona de montaña y en el oeste.
El veintiocho de abril la temperatura del agua de Ciérvana será de quince grados, pero a las diez el tiempo mejorará.
La temperatura bajará hasta los doce grados en Baracaldo.
El diecinueve de abril una línea de tormentas entrará por el sur.
Anoche nevó en Aralar.
El cinco de julio el cielo estará cubierto en el Txorierri.
El doce de junio se recogieron seis litros en la estación de Durango.
Según el pronóstico del miércoles, lloviznará en el suroeste de Vizcaya.
El viernes las máximas no pasarán de quince grados.
Se ha activado el aviso amarillo por lluvia en Santurce.
El viento soplará del este en Baracaldo.
El domingo a mediodía predominarán nubes altas en el interior de Álava.
Mañana por la mañana lloverá, sobre todo en Vizcaya.
La temperatura mínima de Vitoria será de diez grados, y después habrá chubascos persistentes.
A las nueve habrá chubascos.
El nueve de febrero la temperatura máxima de Zarauz será de quince grados.
El seis de enero hubo tormentas en el Duranguesado.
A partir del veinte de diciembre, hará frío en el centro de Navarra.
Hoy por la mañana predominarán nubes bajas, sobre todo en la costa.
Por la noche el cielo estará cubierto, con chubascos fuertes en el norte y en Navarra.
El siete de julio, la temperatura mínima de la Ribera será de doce grados.
Según el pronóstico del viernes, las máximas no pasarán de diecisiete grados en Oarsoaldea.
El jueves hacia las cinco la temperatura máxima del nordeste será de treinta y un grados.
Se ha activado el aviso naranja por lluvia en Oarsoaldea.
Según el pronóstico del veinticinco de febrero, entrará la brisa en las cumbres.
Mañana la cota de nieve bajará a quinientos metros.
El viernes al amanecer lloverá, sobre todo en Tudela.
Hasta el martes, lloverá en Navarra y en Yurre.
Anoche se midieron catorce grados en el interior de Guipúzcoa.
Ayer se midieron dieciséis grados en el norte.
Se ha activado el aviso amarillo por heladas en la Ribera.
Lloverá, sobre todo en Labort, y al final aumentará la nubosidad.
Hasta el sábado la temperatura oscilará entre once y veintidós grados en Durango.
El viernes lloverá, pero no habrá cambios en la costa.
Por la tarde un frente cálido entrará por el norte.
Anoche hubo lluvias ligeras en Mauleón.
El sábado, la temperatura mínima de Basauri será de cinco grados, pero no habrá cambios en Urbasa.
De madrugada se acumularán treinta litros por metro cuadrado en Vizcaya, y aparecerán nubes altas.
Mañana las máximas no pasarán de veintitrés grados desde Munguía hasta Villarreal de Álava.
Mañana saldrá el sol en Estella.
La temperatura mínima de Zumaya será de trece grados.
A partir del martes se extenderán chubascos aislados desde el Amboto hasta el interior.
Anoche se recogieron once litros en la estación de Llodio.
A las tres la cota de nieve bajará a mil doscientos metros en los alrededores de Guecho.
Circule con precaución por la carretera de Mundaca a Lequeitio.
El domingo, el cielo estará despejado, sobre todo en Corella.
Anteayer se midieron quince grados en Navarra.
Ayer se midieron treinta y un grados en San Sebastián.
Mañana al anochecer la temperatura máxima de la costa será de veinticinco grados.
Según el pronóstico del sábado, aparecerán nubes bajas en Tudela.
Hoy a mediodía se esperan chubascos fuertes.
El jueves no conviene subir al Urkulu.
El veintidós de septiembre las rachas serán de setenta kilómetros por hora desde Lequeitio hasta Durango, pero no habrá cambios en Navarra.
El domingo la niebla llegará hasta Tolosa.
Tendremos un ambiente agradable en el norte, pero para el viernes cambiará el ambiente.
El pasado miércoles hubo chubascos en Arechavaleta.
El miércoles por la mañana se abrirán claros.
A partir del fin de semana, lloverá en Vitoria.
El lunes por la mañana lloverá en el norte de Navarra.
Se ha activado el aviso amarillo por lluvia en el centro.
El aviso amarillo de Andoáin estará en vigor hasta el miércoles.
El río Deva puede desbordarse el fin de semana.
Hasta el lunes la cota de nieve bajará a mil metros, sobre todo en la Rioja Alavesa, y habrá chubascos.
Mañana amainará el viento.
Según el pronóstico del sábado, el viento rolará hacia el sur, sobre todo en Tudela.
El jueves de madrugada el cielo estará despejado en Éibar.
Mañana por la mañana las temperaturas subirán cuatro grados en Guipúzcoa.
El martes, tendremos un ambiente agradable en el norte.
Pasado mañana por la mañana amainará el viento en Tudela.
Hoy la temperatura máxima del centro de Labort será de dieciséis grados.
Por la mañana el cielo estará cubierto, con chubascos débiles en Pamplona.
Anoche se midieron dieciséis grados en Vizcaya.
Hoy, las temperaturas serán similares en el suroeste, y se abrirán claros.
El de ayer fue el día más frío de diciembre en la Rioja Alavesa.
Por la mañana una borrasca llegará al nordeste, pero no habrá cambios en Vizcaya.
El martes la temperatura mínima de las cumbres será de doce grados.
El aviso naranja de Salvatierra estará en vigor hasta el sábado.
Mañana por la noche, la temperatura mínima de la costa será de trece grados.
El sábado al anochecer la temperatura oscilará entre trece y treinta y ocho grados en Vizcaya.
A las tres no conviene subir al Aizkorri.
Amainará el viento en Irún, pero para el veintitrés de junio cambiará el ambiente.
Mañana un frente cálido entrará por el nordeste.
Se ha activado el aviso naranja por nieve en el sur.
La temperatura máxima de Bilbao será de veinticinco grados, pero a las cinco el tiempo mejorará.
Hoy la niebla llegará hasta Ondárroa, y a las nueve se alternarán nubes y claros.
Mañana la temperatura mínima del sur será de cuatro grados.
Hoy al anochecer se acumularán dieciséis litros por metro cuadrado en los alrededores de Orio.
Las temperaturas máximas bajarán cinco grados en los valles.
Anteayer se midieron veintiocho grados en Velate.
A las siete la niebla llegará hasta el este.
El de ayer fue el día más frío de marzo en Pamplona.
El domingo hacia las ocho el cielo estará cubierto, con tormentas moderadas en Vizcaya.
Mañana la temperatura máxima de Bilbao será de veintiún grados, pero después el tiempo mejorará.
Hoy por la tarde no conviene subir a Velate.
Ayer se recogieron diez litros en la estación de Bilbao.
El sábado por la noche, la temperatura máxima de Vizcaya será de diecinueve grados.
Mañana, soplará viento del este en los alrededores de Tudela, pero para el martes cambiará el ambiente.
Pasado mañana por la tarde se acumularán treinta y dos litros por metro cuadrado en la Llanada Alavesa.
A partir de las ocho el viento girará al este en Pamplona y en Labort, y al final lloverá.
El viernes lloverá desde Lequeitio hasta Sopelana.
El martes el viento girará al sur en los alrededores de Pamplona.
El jueves, el viento rolará hacia el este en la Ribera.
El martes lloverá en el centro de Guipúzcoa.
Según el pronóstico del viernes, el cielo estará cubierto, con chubascos intensos, sobre todo en San Sebastián.
El lunes la temperatura oscilará entre nueve y veintitrés grados.
Mañana tendremos un ambiente lluvioso.
Hasta el doce de octubre entrará la brisa en Busturialdea, pero no habrá cambios en el noroeste.
El miércoles hacia las dos, lloviznará en Guipúzcoa.
Se ha activado el aviso naranja por tormentas en Bilbao.
Hoy de madrugada se intensificará el viento del nordeste en la Barranca.
El sábado hacia las cuatro la temperatura mínima de Ciérvana será de tres grados.
El sábado por la mañana las máximas no pasarán de veintiséis grados desde Oñate hasta Vergara.
Hasta las cinco, se intensificará el viento del oeste, sobre todo desde Irún hasta Vitoria, y se esperan tormentas débiles.
Hasta el lunes se intensificará el viento del noroeste en el oeste, pero a las once el tiempo empeorará.
Se ha activado el aviso amarillo por nieve en la Llanada Alavesa.
El veinticinco de febrero, las mínimas llegarán a dos grados bajo cero, sobre todo en el sur.
El viernes hacia las ocho la temperatura del agua de Zumaya será de veintiún grados.
Mañana saldrá el sol en el interior y en Irún.
A las siete se esperan aguaceros moderados.
El sábado nevará por encima de los cuatrocientos metros en el centro de Vizcaya.
A partir de las seis, la temperatura bajará hasta los nueve grados en Baracaldo.
El aviso amarillo de Aralar estará en vigor hasta el domingo.
Hoy habrá chubascos débiles en Mondragón.
Según el pronóstico del domingo, la temperatura mínima de Bermeo será de tres grados, y saldrá el sol.
Según el pronóstico del diecisiete de junio, se esperan chubascos débiles en el interior de Navarra, y soplará viento del este.
El fin de semana se abrirán claros en el oeste de Vizcaya.
El aviso amarillo de la costa estará en vigor hasta el miércoles.
A partir del domingo, las rachas serán de cien kilómetros por hora en los alrededores de Isaba.
Mañana por la noche se esperan tormentas.
Hoy por la tarde aumentará la nubosidad, pero no habrá cambios en el Goierri.
Por la noche las olas serán de tres metros en el puerto de Lequeitio, pero no habrá cambios en la Ribera.
Por la mañana habrá marejada desde Orio hasta Arminza.
Hasta las cinco la temperatura máxima de Guipúzcoa será de veintiún grados.
Según el pronóstico del jueves, la temperatura máxima del interior será de treinta y ocho grados.
Pasado mañana habrá chubascos en Guernica, y al final lloverá.
El sábado hacia las tres, aumentará la nubosidad en los alrededores de Baracaldo.
El río Urola puede desbordarse mañana por la mañana.
Hoy la temperatura máxima de Álava será de diecisiete grados.
El domingo la temperatura oscilará entre seis y dieciocho grados en la Ribera.
El jueves por la noche soplará viento del norte en Fuenterrabía.
La cota de nieve bajará a novecientos metros, sobre todo en los montes.
Hoy por la mañana las temperaturas máximas subirán.
Según el pronóstico del fin de semana, aparecerán nubes bajas en la Rioja Alavesa y en Guipúzcoa, pero a las dos el tiempo mejorará.
Por la tarde la temperatura subirá hasta los veintitrés grados, sobre todo en Zarauz y en Pamplona, pero después el tiempo mejorará.
Por la mañana un frente frío entrará por el interior de Sola.
El lunes a mediodía hará frío en el interior.
Habrá precipitaciones fuertes en Navarra, y al final las mínimas llegarán a tres grados bajo cero.
Lloverá, sobre todo desde Andoáin hasta Zarauz.
El jueves la temperatura máxima de Rentería será de veintiocho grados.
Hoy a mediodía no lloverá en San Sebastián.
A partir del fin de semana amainará el viento, pero después el tiempo mejorará.
Hoy por la noche se esperan chubascos persistentes en Bilbao.
El veinticuatro de enero la temperatura del agua de Bermeo será de veintiún grados.
Según el pronóstico del sábado, el viento soplará del suroeste en Bayona, pero para el quince de marzo cambiará el ambiente.
Mañana por la tarde la temperatura del agua de Guecho será de catorce grados.
Hoy nevará.
A las cinco se alternarán nubes y claros en Llodio.
Por la noche predominarán nubes bajas.
Hoy helará en Llodio.
Por la tarde se abrirán claros, y a las cuatro los termómetros marcarán dieciséis grados.
Hoy se formará niebla, pero para el veintiuno de diciembre cambiará el ambiente.
A las diez el mar estará en calma en Mundaca.
El viernes, no lloverá, sobre todo en Bilbao y en Guipúzcoa.
Circule con precaución por la carretera de Tolosa a Bilbao.
Hoy por la noche una borrasca llegará al Aizkorri, y las temperaturas mínimas bajarán.
Según el pronóstico del domingo, las temperaturas bajarán en Hernani.
Hoy nevará por encima de los mil metros.
El jueves al amanecer tendremos un ambiente soleado en la costa.
Se ha activado el aviso naranja por viento en Portugalete.
La temperatura máxima de la Rioja Alavesa será de dieciocho grados, y a las dos se abrirán claros.
A partir del domingo las temperaturas bajarán un poco desde San Sebastián hasta Tafalla.
Las máximas no pasarán de catorce grados en los montes.
El viernes hacia las siete lloverá.
El viernes hacia las seis, se intensificará el viento del sur en Álava.
Hasta el lunes, nevará desde Astigarraga hasta Vitoria.
Mañana, lloverá en Sola y en el noroeste.
Mañana por la mañana el cielo estará nuboso en el Txorierri.
El fin de semana saldrá el sol en Bilbao.
El pasado domingo hubo tormentas ligeras en Villarreal de Álava.
A partir de las nueve un frente frío llegará a Oyarzun.
Se ha activado el aviso amarillo por calor en el interior.
El veintitrés de junio la niebla llegará hasta Guipúzcoa.
El aviso naranja del norte estará en vigor hasta el fin de semana.
Puede granizar en Arminza.
En noviembre llovió más de lo habitual en el Txorierri.
El miércoles habrá chubascos fuertes en el norte de Navarra, y el cielo estará despejado.
A partir de las nueve habrá marejada desde Guecho hasta Ciboure.
Por la mañana, las máximas no pasarán de diecinueve grados en Tudela.
A partir de las cuatro el viento soplará del nordeste en los alrededores de Vitoria.
Hoy se acumularán nueve centímetros de nieve en el noroeste de Navarra, y no se esperan chubascos.
El lunes las olas serán de dos metros en el puerto de Guecho, y a las siete las temperaturas máximas subirán.
Anoche nevó en el Amboto.
Ayer hubo chubascos aislados en Salvatierra.
Hoy habrá tormentas débiles, sobre todo en Sola, y al final lloverá.
El viento soplará del noroeste en Vitoria, pero después el tiempo mejorará.
Amainará el viento en los alrededores de Elorrio.
Al anochecer lloverá, sobre todo en los alrededores de Vitoria.
A partir de las seis las temperaturas mínimas bajarán un poco.
El doce de julio aparecerán nubes de tormenta en Sola y en Baracaldo, y saldrá el sol.
Al anochecer hará calor en el interior de Navarra.
Mañana se extenderán precipitaciones moderadas desde Vizcaya hasta Bilbao.
Hasta las dos tendremos un ambiente frío, sobre todo en el suroeste.
El veinticinco de mayo los termómetros marcarán treinta y tres grados en Estella.
El pasado miércoles se midieron diecisiete grados en el interior.
El lunes por la noche helará.
Por la noche las máximas no pasarán de quince grados en Salvatierra.
El viernes hacia las tres hará frío en los alrededores de Pamplona, y después se esperan precipitaciones fuertes.
Mañana al anochecer no lloverá, sobre todo en Bilbao, pero para el viernes cambiará el ambiente.
El lunes se acumularán diecisiete litros por metro cuadrado en Guecho.
A partir del sábado, aumentará la nubosidad en las cumbres.
Mañana se esperan chubascos en Lejona y en Orduña.
Según el pronóstico del miércoles, se abrirán claros en Vitoria.
El sábado por la mañana una borrasca llegará a Busturialdea.
Por la mañana, predominarán nubes bajas en Tolosaldea, y los termómetros marcarán veintiún grados.
Circule con precaución por la carretera de Basauri a Sangüesa.
A partir del fin de semana, la temperatura mínima del centro de Vizcaya será de nueve grados.
Por la noche el cielo estará nuboso en el Txindoki, pero no habrá cambios en el centro.
El lunes por la tarde el cielo estará nuboso.
El seis de febrero la temperatura mínima de Usúrbil será de once grados, pero para el fin de semana cambiará el ambiente.
Hoy por la tarde saldrá el sol, sobre todo en el norte.
A partir del nueve de octubre, tendremos un ambiente frío, sobre todo en Vizcaya.
El viernes hacia las cinco aparecerán nubes de tormenta en Vizcaya, y se alternarán nubes y claros.
El martes al anochecer se acumularán treinta y siete litros por metro cuadrado.
Según el pronóstico del sábado, la temperatura máxima de Cegama será de catorce grados.
El martes la temperatura oscilará entre dos y quince grados.
Las temperaturas subirán cinco grados en el centro de Álava.
Aparecerán nubes altas en Elanchove y en Vitoria.
El viernes el viento soplará del norte en el Duranguesado y en el sudeste de Navarra.
Según el pronóstico del catorce de mayo, soplará viento del oeste, sobre todo en el centro.
Anteayer se midieron catorce grados en Bilbao.
Por la tarde un frente cálido llegará al norte, pero después el tiempo empeorará.
Al anochecer el cielo estará cubierto.
Ayer se recogieron trece litros en la estación de Bilbao.
El fin de semana un frente frío entrará por Vizcaya.
El jueves hacia las dos, el cielo estará cubierto, sobre todo en los alrededores de Bilbao.
Mañana por la tarde, los termómetros marcarán veinte grados en Irurzun, y soplará viento del este.
A partir del domingo el cielo estará casi despejado en el interior, y se esperan chubascos.
El miércoles, puede llover en el oeste de Álava.
Ayer se midieron dieciocho grados en el sur.
Según el pronóstico del lunes, la temperatura mínima de Hernani será de nueve grados.
Por la noche la temperatura mínima del centro de Navarra será de siete grados.
El viernes por la tarde, la temperatura máxima de Sangüesa será de veinticinco grados, y lloverá.
Circule con precaución por la carretera de Villarreal de Álava a San Sebastián.
Soplará viento del este en la zona de montaña.
A partir del jueves lloverá en el norte.
Hoy, lloverá en Vitoria.
El sábado hacia las diez la temperatura oscilará entre once y treinta y tres grados, sobre todo en Pamplona.
Por la tarde, la temperatura máxima del Hernio será de veinte grados.
A partir del sábado un frente frío llegará a Ordicia.
Mañana el viento soplará del sudeste en San Sebastián.
Mañana el cielo estará despejado, sobre todo en Urquiola.
Hoy lloverá en Estella.
El lunes por la noche la temperatura máxima de la vertiente cantábrica será de quince grados.
Por la mañana la temperatura máxima del Duranguesado será de dieciocho grados.
Por la tarde se esperan tormentas.
A partir de las siete las temperaturas máximas serán similares en el centro.
El martes, el viento girará al este desde Bayona hasta Bermeo.
El fin de semana, el cielo estará cubierto en el sur.
El viernes una línea de tormentas llegará al sur.
En diciembre llovió más de lo habitual en Vitoria.
Mañana por la noche, la temperatura mínima de Ciérvana será de doce grados, y la niebla reducirá la visibilidad.
Hasta las nueve se acumularán veintiséis litros por metro cuadrado en Estella, pero a las tres el tiempo mejorará.
Mañana se formará niebla en el sur y en Vitoria, y la niebla reducirá la visibilidad.
El doce de diciembre las mínimas llegarán a cinco grados bajo cero en Navarra, y el cielo estará nuboso.
El viernes el viento del suroeste soplará a rachas, y soplará viento del noroeste.
A las tres, lloverá en el suroeste de Labort.
A partir del veintisiete de abril lloverá en la costa y en Estella.
El trece de octubre las nubes se desplazarán hacia Zumaya.
El jueves la temperatura mínima de Baracaldo será de trece grados.
Por la mañana aparecerán nubes bajas, sobre todo desde Durango hasta Bilbao.
Se ha activado el aviso rojo por lluvia en el noroeste.
El lunes hacia las dos la temperatura oscilará entre once y catorce grados en el oeste, y el cielo estará cubierto.
El miércoles hacia las cinco no se esperan chubascos, sobre todo en el norte.
Por la tarde las nubes se desplazarán hacia el noroeste.
El aviso rojo de Villava estará en vigor hasta el diecisiete de marzo.
El martes nevará por encima de los novecientos metros.
El diecinueve de julio, las máximas no pasarán de veinte grados en la Llanada Alavesa.
El fin de semana habrá chubascos moderados desde Sara hasta Durango, y el viento del norte soplará flojo.
Por la mañana el viento del sur soplará flojo en Arminza, y el cielo estará despejado.
El de ayer fue el día más frío de septiembre en el sudeste de Labort.
Se acumularán veintidós litros por metro cuadrado en Vitoria.
Por la noche la temperatura bajará hasta los doce grados.
Predominarán nubes bajas, sobre todo en el noroeste.
Al anochecer puede granizar en Pamplona, y a las once amainará el viento.
Hasta el tres de agosto las temperaturas máximas subirán un poco, sobre todo en el Roncal, y a las diez hará frío.
Mañana por la mañana el viento girará al noroeste en Durango y en Navarra.
A partir del veintiuno de abril se formará niebla.
A partir del viernes una borrasca llegará a Guipúzcoa.
A partir del veintitrés de febrero el viento soplará del suroeste, pero para el viernes cambiará el ambiente.
Mañana al anochecer hará calor en Guernica.
Hasta el fin de semana amainará el viento en Vitoria.
El trece de noviembre se formará niebla, pero después el tiempo mejorará.
A partir del tres de mayo, helará, sobre todo en la costa.
La temperatura máxima de Vizcaya será de dieciséis grados.
Hoy la temperatura subirá hasta los veintiocho grados, sobre todo desde Vitoria hasta Usúrbil.
Por la mañana la temperatura mínima de Oarsoaldea será de diez grados, y habrá tormentas.
Por la tarde la temperatura mínima de Oarsoaldea será de cuatro grados, y predominarán nubes altas.
El aviso naranja de Vitoria estará en vigor hasta el jueves.
Mañana predominarán nubes bajas en Villarreal de Álava.
Mañana las temperaturas bajarán ligeramente en Santurce, y al final el viento rolará hacia el nordeste.
Circule con precaución por la carretera de Zarauz a Vitoria.
Según el pronóstico del jueves, el cielo estará nuboso en Álava.
Hoy las nubes se desplazarán hacia el centro de Álava, y predominarán nubes medias.
Mañana puede llover, y después habrá tormentas.
El viernes por la mañana un frente cálido entrará por Roncesvalles, y la temperatura subirá hasta los veintiún grados.
Por la tarde la temperatura mínima de Beasáin será de diez grados.
Por la noche una borrasca llegará a Mauleón, pero a las ocho el tiempo mejorará.
El viento soplará del noroeste en la Rioja Alavesa.
El veintiuno de agosto, lloverá en la Barranca.
Por la noche los termómetros marcarán veintiocho grados, sobre todo en la Rioja Alavesa, y las mínimas llegarán a dos grados bajo cero.
A partir del sábado habrá marejada desde Ondárroa hasta Guetaria, pero no habrá cambios en Villava.
Hoy por la mañana nevará.
Según el pronóstico del domingo, se alternarán nubes y claros en Irún.
Al anochecer el cielo estará despejado en Andoáin y en Tolosa.
El viernes, habrá chubascos persistentes en el oeste de Navarra, y la temperatura subirá hasta los veinte grados.
Mañana se esperan tormentas.
Hoy, la temperatura máxima de los Pirineos será de diecisiete grados.
El lunes la temperatura mínima de Urbasa será de siete grados.
El domingo lloverá.
Ayer se midieron dieciséis grados en Navarra.
Pasado mañana por la noche la temperatura máxima de la Barranca será de dieciocho grados.
Por la noche, soplará viento del oeste en Navarra, y después el cielo estará cubierto, con aguaceros fuertes.
Ayer se midieron veintiocho grados en el sudeste.
Hoy por la noche se esperan chubascos intensos.
La temperatura mínima del sur de Guipúzcoa será de tres grados.
La temperatura máxima de Sola será de dieciocho grados.
Hoy por la tarde habrá marejada desde Guetaria hasta Orio, pero a las siete el tiempo mejorará.
El veinticinco de marzo la temperatura máxima de Guernica será de diecinueve grados.
Por la mañana lloverá, pero al final el tiempo mejorará.
Hoy, la temperatura oscilará entre ocho y diecisiete grados, sobre todo en Guetaria.
Hoy, el viento rolará hacia el nordeste en el Gorbea.
Hasta el martes la temperatura oscilará entre tres y quince grados desde Segura hasta Vitoria, y a las cinco se esperan tormentas aisladas.
Por la noche, la temperatura mínima del centro de Navarra será de siete grados.
El martes el cielo estará cubierto, con lluvias fuertes, sobre todo en el centro de Vizcaya.
Lloviznará en Guipúzcoa y en Irún.
Mañana la niebla reducirá la visibilidad, y al final amainará el viento.
A partir del dieciséis de febrero, las rachas serán de setenta kilómetros por hora en Vizcaya.
Pasado mañana se formará niebla en los alrededores de Plencia, y las mínimas llegarán a dos grados bajo cero.
Las temperaturas subirán en la costa.
Anoche se recogieron cuatro litros en la estación de Zumaya.
El jueves por la tarde puede llover desde Elgóibar hasta Bermeo.
Ayer se recogieron doce litros en la estación de Guetaria.
A las cuatro, las temperaturas mínimas bajarán en Portugalete, y el viento girará al este.
El domingo tendremos un ambiente templado desde Vitoria hasta Pamplona.
El aviso amarillo de la zona de montaña estará en vigor hasta el fin de semana.
Mañana soplará viento del norte en el centro de Vizcaya.
Mañana helará en Oarsoaldea.
A partir del veintitrés de julio se alternarán nubes y claros.
Mañana helará, pero para el fin de semana cambiará el ambiente.
Circule con precaución por la carretera de San Sebastián a Vitoria.
A partir del martes lloverá.
El jueves, la temperatura bajará hasta los once grados en Ataún.
Circule con precaución por la carretera de Bilbao a Fuenterrabía.
El lunes por la noche una línea de tormentas entrará por el interior de Sola.
Por la noche el viento soplará del este, sobre todo en Beasáin.
Hasta el jueves lloviznará en el centro de Guipúzcoa.
El sábado el cielo estará cubierto, con tormentas intensas.
Hoy por la tarde se esperan chubascos, sobre todo en la Ribera, y después la cota de nieve bajará a doscientos metros.
El fin de semana la temperatura oscilará entre tres y treinta y dos grados en los alrededores de Bermeo, y habrá precipitaciones violentas.
A partir del once de marzo habrá tormentas débiles en la Rioja Alavesa, y la temperatura subirá hasta los diecinueve grados.
Por la tarde saldrá el sol, sobre todo en Bayona.
El río Ebro puede desbordarse por la mañana.
Hoy, la cota de nieve bajará a setecientos metros, sobre todo en los alrededores de Vitoria.
Circule con precaución por la carretera de Mondragón a Tudela.
A partir de las diez un frente frío llegará a Bayona.
A partir de las diez se extenderán tormentas fuertes desde San Sebastián hasta Vitoria, pero después el tiempo mejorará.
La temperatura bajará hasta los ocho grados en Zaldívar, pero no habrá cambios en el centro.
A partir del domingo se abrirán claros en Vergara.
Según el pronóstico del cuatro de diciembre, los termómetros marcarán treinta y siete grados en San Sebastián.
Hasta el veinte de agosto tendremos un ambiente frío.
El lunes, predominarán nubes medias en Bilbao y en Álava.
El lunes hacia las ocho aparecerán nubes altas.
El aviso rojo de Tolosa estará en vigor hasta el trece de agosto.
El aviso naranja del oeste de Vizcaya estará en vigor hasta el sábado.
La niebla reducirá la visibilidad en el noroeste.
La temperatura máxima de Guipúzcoa será de treinta y dos grados.
El viernes la temperatura mínima del sur de Álava será de nueve grados, y aumentará la nubosidad.
Se ha activado el aviso amarillo por viento en Bermeo.
A partir del veintitrés de diciembre las temperaturas máximas bajarán.
Hoy se acumularán treinta y dos litros por metro cuadrado en el noroeste.
Por la tarde habrá tormentas intensas desde Bayona hasta Fuenterrabía.
A partir del martes, la temperatura máxima del interior será de treinta y seis grados.
El río Urola puede desbordarse a partir del viernes.
A partir de las doce, saldrá el sol en Vitoria.
Según el pronóstico del lunes, la temperatura mínima de Ataún será de doce grados.
Por la noche las olas serán de cuatro metros en el puerto de Santurce, y después lloverá.
Circule con precaución por la carretera de Bilbao a San Sebastián.
Por la tarde, entrará la brisa en Tolosa.
El lunes las nubes se desplazarán hacia el sur.
Por la mañana se formará niebla.
A partir de las siete no conviene subir al Aizkorri.
El domingo hacia las cuatro se esperan tormentas ligeras, pero no habrá cambios en Irún.
Hasta las dos un frente cálido entrará por el Duranguesado.
El lunes, se formará niebla en Vitoria.
No se esperan tormentas en la Ribera.
El lunes la niebla llegará hasta Guecho.
Mañana las olas serán de tres metros en el puerto de Bermeo.
Mañana habrá tormentas en los alrededores de Bilbao, pero para el domingo cambiará el ambiente.
Al amanecer el mar estará en calma en Zumaya.
Se ha activado el aviso naranja por lluvia en el sur de Navarra.
Hasta el martes hará calor en el interior, pero a las doce el tiempo mejorará.
El domingo tendremos un ambiente fresco en Bermeo, pero para el viernes cambiará el ambiente.
Amainará el viento en Pamplona.
Mañana por la tarde soplará viento del noroeste, sobre todo desde Sestao hasta Tudela.
El martes por la noche se abrirán claros.
El de ayer fue el día más frío de noviembre en Isaba.
El lunes hacia las doce las máximas no pasarán de veinticuatro grados en los alrededores de San Sebastián.
El viernes al anochecer amainará el viento en San Sebastián.
Hasta el lunes habrá tormentas, y entrará la brisa.
Al amanecer se extenderán tormentas desde San Sebastián hasta el centro, y al final lloverá.
El cielo estará cubierto, sobre todo desde Pamplona hasta Vitoria, y después se esperan precipitaciones moderadas.
A partir de las dos las nubes se desplazarán hacia el interior, y tendremos un ambiente caluroso.
De madrugada habrá chubascos ligeros, sobre todo en el oeste de Navarra.
Pasado mañana, la cota de nieve se situará en mil quinientos metros en Labort, y habrá chubascos débiles.
Pasado mañana por la mañana el viento rolará hacia el este.
El de ayer fue el día más frío de febrero en los puertos de montaña.
Por la mañana el cielo estará cubierto, con lluvias ligeras, sobre todo en los Pirineos, y la temperatura oscilará entre diez y veinte grados.
Según el pronóstico del domingo, la temperatura mínima de la Rioja Alavesa será de diez grados.
Pasado mañana, la temperatura bajará hasta los diez grados en el centro de Guipúzcoa.
Hoy habrá tormentas débiles.
Se ha activado el aviso rojo por heladas en la costa.
Lloverá en Labort.
Ayer se recogieron doce litros en la estación del norte de Guipúzcoa.
El martes por la tarde la temperatura bajará hasta los cuatro grados en el noroeste.
Habrá chubascos intensos en Murguía.
Aparecerán nubes de tormenta, sobre todo en Bilbao y en Vizcaya.
Pasado mañana lloverá, sobre todo en Bayona.
El aviso amarillo de Sola estará en vigor hasta el viernes.
Hoy por la mañana se extenderán chubascos moderados desde Bérriz hasta Bilbao, y las máximas no pasarán de veintiún grados.
Se ha activado el aviso naranja por nieve en Navarra.
A las seis un frente frío llegará a Aralar.
Pasado mañana por la noche habrá tormentas, y habrá chubascos violentos.
Hoy por la mañana saldrá el sol desde Ciérvana hasta Éibar.
En junio llovió más de lo habitual en San Sebastián.
El veintidós de enero la temperatura mínima de Ondárroa será de tres grados.
Se ha activado el aviso rojo por lluvia en Bermeo.
Hasta las ocho se acumularán diez centímetros de nieve en el centro.
Por la tarde se extenderán chubascos moderados desde el interior hasta Santurce.
El jueves por la tarde se extenderán lluvias ligeras desde Álava hasta Pamplona.
Mañana, se acumularán ocho centímetros de nieve en los alrededores de Tafalla, y al final lloviznará.
Circule con precaución por la carretera de Bilbao a Bermeo.
El sábado por la noche el viento soplará del noroeste en Oarsoaldea.
Mañana puede llover en Guecho.
Habrá aguaceros moderados en el sur, pero para el viernes cambiará el ambiente.
Por la tarde se intensificará el viento del norte.
Hoy por la noche saldrá el sol en el oeste.
A partir de las cuatro saldrá el sol en la costa, y entrará la brisa.
A partir de las seis la temperatura máxima de la Llanada Alavesa será de dieciséis grados, y las temperaturas mínimas bajarán.
A partir del sábado, la temperatura máxima de Navarra será de veintiún grados.
Nevará en Navarra.
Hoy la temperatura mínima de la costa será de dos grados.
Según el pronóstico del catorce de enero, la temperatura subirá hasta los veintitrés grados, sobre todo en Álava.
Se acumularán nueve centímetros de nieve en Bilbao, y al final lloverá.
Hoy una borrasca entrará por el centro de Vizcaya, pero a las cinco el tiempo mejorará.
Según el pronóstico del lunes, saldrá el sol en Hendaya.
El lunes, habrá precipitaciones violentas en los alrededores de Bilbao.
En abril llovió más de lo habitual en Pamplona.
Hoy habrá marejada desde Santurce hasta Fuenterrabía, pero después el tiempo mejorará.
No se esperan chubascos en el Gorbea, y lloverá.
Pasado mañana por la mañana la cota de nieve bajará a quinientos metros en el interior, y a las once lloviznará.
El martes lloverá, sobre todo en el centro.
A partir del siete de junio, helará en el Duranguesado.
Según el pronóstico del domingo, no se esperan chubascos en el noroeste de Guipúzcoa.
Hoy a mediodía, la temperatura máxima de Guetaria será de treinta y seis grados, pero para el lunes cambiará el ambiente.
A mediodía nevará por encima de los quinientos metros en Hendaya.
El fin de semana las olas serán de cinco metros en el puerto de Zarauz, y a las doce lloverá.
La cota de nieve bajará a seiscientos metros en Irati.
El quince de abril se recogieron cinco litros en la estación de Bermeo.
A las cinco la temperatura mínima de Navarra será de diez grados, pero al final el tiempo empeorará.
Por la tarde, la temperatura máxima de Ciérvana será de veinticuatro grados.
Hoy por la tarde las nubes se desplazarán hacia Bilbao.
A las once el viento del norte soplará flojo en los alrededores de San Sebastián, y lloverá.
A partir del sábado la temperatura bajará hasta los siete grados en el interior de Guipúzcoa.
El miércoles por la tarde saldrá el sol.
Pasado mañana por la tarde el mar estará en calma en Ondárroa.
A partir del jueves la temperatura mínima de San Sebastián será de nueve grados.
Al anochecer la temperatura bajará hasta los diez grados.
Hará calor en Opacua, y al final la temperatura subirá hasta los veintiocho grados.
Saldrá el sol en Guipúzcoa.
Mañana por la mañana las temperaturas mínimas bajarán notablemente, sobre todo en el noroeste.
A partir del sábado lloverá.
A partir de las siete no conviene subir a Urbasa.
La temperatura bajará hasta los dos grados en San Sebastián.
A las cinco habrá chubascos persistentes en Elorrio.
Pasado mañana no se esperan chubascos en Guipúzcoa.
El fin de semana el cielo estará despejado en Lequeitio y en el Gorbea.
Pasado mañana lloverá en Vitoria.
Mañana lloverá.
Al anochecer habrá chubascos, sobre todo en los alrededores de Munguía.
Hoy no lloverá en Navarra.
El domingo al amanecer se extenderán chubascos desde Tolosaldea hasta el interior de Guipúzcoa.
El jueves, se acumularán veintisiete litros por metro cuadrado en los alrededores de Guecho.
Mañana se extenderán tormentas desde la Llanada Alavesa hasta Vizcaya.
Hoy por la mañana habrá marejada desde Ciboure hasta Bermeo.
La temperatura oscilará entre doce y veinticinco grados en el centro.
Según el pronóstico del sábado, la temperatura oscilará entre once y veintidós grados en Pamplona.
De madrugada el viento del sur soplará a rachas.
Habrá chubascos persistentes, sobre todo en Lecumberri.
Circule con precaución por la carretera de Amurrio a Irún.
Mañana se formará niebla en el centro de Álava.
Hoy, lloverá, sobre todo desde San Sebastián hasta Ermua.
Amainará el viento en Pamplona, y al final lloviznará.
El río Arga puede desbordarse el lunes a mediodía.
El cielo estará cubierto en Fuenterrabía, y hará frío.
El de ayer fue el día más frío de abril en el centro.
Según el pronóstico del fin de semana, el viento girará al nordeste en Pamplona.
La temperatura bajará hasta los once grados en Hernani.
Mañana se esperan chubascos moderados en Pamplona.
Hasta el domingo, la temperatura mínima de Oñate será de trece grados.
Hoy habrá tormentas moderadas desde Rentería hasta San Sebastián.
El domingo hacia las doce se formará niebla.
Helará en el centro, y los termómetros marcarán veintiún grados.
Según el pronóstico del martes, se esperan chubascos fuertes en el oeste.
El viernes al anochecer la niebla reducirá la visibilidad.
El miércoles la temperatura máxima de los montes será de veintidós grados.
Nevará en los alrededores de Murguía.
Pasado mañana un frente frío llegará al norte.
Predominarán nubes altas en los alrededores de Sopelana.
Mañana no conviene subir al Gorbea.
Mañana por la tarde helará, y la temperatura subirá hasta los dieciséis grados.
El martes hacia las doce la temperatura bajará hasta los once grados en la Rioja Alavesa, pero para el fin de semana cambiará el ambiente.
El miércoles lloverá en Orduña y en el interior de Guipúzcoa.
A partir del domingo la niebla llegará hasta Busturialdea.
Hoy la temperatura mínima del Txorierri será de trece grados.
El viernes hacia las tres, la temperatura mínima de Aralar será de trece grados.
El jueves la temperatura mínima del Gorbea será de doce grados.
Pasado mañana saldrá el sol.
Por la noche el cielo estará cubierto.
El miércoles hacia las siete se intensificará el viento del noroeste.
El pasado sábado se midieron veintiún grados en el Goierri.
Mañana de madrugada la temperatura mínima de Beasáin será de doce grados, y a las nueve se formará niebla.
De madrugada, lloviznará en el suroeste.
El domingo hacia las diez no se esperan chubascos en Vitoria.
Circule con precaución por la carretera de Bilbao a Durango.
De madrugada la temperatura mínima del centro será de ocho grados.
Mañana, habrá tormentas débiles en el sur de Álava.
Mañana el mar estará en calma en Guecho.
Puede llover en el oeste de Navarra.
A partir de las doce se extenderán precipitaciones aisladas desde el interior hasta Aralar.
Se ha activado el aviso amarillo por nieve en el centro de Navarra.
El fin de semana el cielo estará cubierto en el Txorierri.
Hoy las rachas serán de sesenta kilómetros por hora en el interior, pero no habrá cambios en Elgóibar.
Hasta el miércoles la temperatura máxima del centro de Labort será de veintiún grados, y la temperatura subirá hasta los treinta y seis grados.
Mañana por la tarde predominarán nubes de tormenta en Tolosa.
Se ha activado el aviso naranja por tormentas en Bermeo.
El miércoles de madrugada la temperatura bajará hasta los dos grados en Anzuola.
Circule con precaución por la carretera de Orduña a Bayona.
Hoy, el viento girará al sur en el centro.
A mediodía no conviene subir al Gorbea.
Mañana por la mañana habrá aguaceros, sobre todo en Mondragón y en Guetaria, y después se abrirán claros.
El lunes por la noche se extenderán tormentas ligeras desde Vergara hasta el interior.
El sábado tendremos un ambiente soleado en Guipúzcoa, y al final se esperan tormentas fuertes.
Mañana por la tarde lloviznará.
El aviso amarillo de Rentería estará en vigor hasta el martes.
El martes por la mañana tendremos un ambiente soleado desde Pamplona hasta Bilbao.
Hoy la temperatura subirá hasta los quince grados, sobre todo en Sola.
Ayer nevó en Opacua.
Según el pronóstico del diecisiete de enero, puede llover en el Goierri, pero para el jueves cambiará el ambiente.
El lunes el viento soplará del noroeste en el centro.
El veintiséis de noviembre puede llover en el Aizkorri y en Vitoria, pero para el veintiocho de noviembre cambiará el ambiente.
El miércoles, el viento soplará del noroeste en el suroeste de Navarra.
Hoy por la noche la temperatura bajará hasta los nueve grados.
El lunes hacia las tres no conviene subir al Oiz.
Hoy por la tarde entrará la brisa en el sur de Álava y en Vitoria.
El sábado las máximas no pasarán de veintinueve grados en el norte de Guipúzcoa y en el Roncal, y a las nueve lloverá.
Las temperaturas mínimas bajarán bruscamente en el oeste.
El cielo estará cubierto en el centro de Labort.
El domingo por la mañana se extenderán chubascos desde Pamplona hasta el interior.
Por la tarde el cielo estará despejado, sobre todo en Estella.
El sábado el cielo estará nuboso.
A mediodía se esperan chubascos ligeros, sobre todo desde Ermua hasta Fuenterrabía.
Pasado mañana, lloverá en la Barranca.
Mañana al amanecer habrá marejada desde Fuenterrabía hasta Bermeo.
Hoy, se alternarán nubes y claros en el oeste.
Hoy se formará niebla, sobre todo en las ciudades.
Mañana habrá marejada desde Lequeitio hasta Guecho, y se intensificará el viento del sur.
Según el pronóstico del fin de semana, habrá aguaceros débiles en los valles.
Circule con precaución por la carretera de Sopelana a Vitoria.
El lunes hacia las nueve las máximas no pasarán de veintiún grados en Lequeitio.
Por la noche el viento girará al norte, sobre todo en el sur.
El jueves la temperatura oscilará entre tres y treinta y tres grados, y a las once lloverá.
Circule con precaución por la carretera de Guecho a Pamplona.
Mañana tendremos un ambiente agradable en el suroeste.
Hoy la temperatura máxima de Bilbao será de diecisiete grados, pero a las seis el tiempo mejorará.
El miércoles la temperatura máxima de Hernani será de veinticuatro grados.
A partir del martes el viento girará al suroeste en el sudeste.
A partir del veinticinco de junio, puede llover en el sur de Guipúzcoa.
El lunes a mediodía, la temperatura mínima de Motrico será de doce grados.
Mañana no se esperan aguaceros.
Anoche se midieron veintiún grados en el noroeste.
El miércoles de madrugada la niebla llegará hasta Orio.
El jueves de madrugada entrará la brisa en Bilbao.
Mañana, nevará por encima de los doscientos metros en Navarra, y habrá tormentas débiles.
Se ha activado el aviso amarillo por lluvia en la costa.
Hoy los termómetros marcarán treinta y cinco grados en Vizcaya, y después helará.
Se ha activado el aviso naranja por viento en Bilbao.
Según el pronóstico del domingo, soplará viento del oeste en San Sebastián.
Lloverá en el oeste de Guipúzcoa.
Aumentará la nubosidad en Vizcaya.
Circule con precaución por la carretera de Amurrio a Estella.
Por la tarde la temperatura mínima del Gorbea será de tres grados.
Aparecerán nubes altas en el noroeste de Álava.
El aviso amarillo de la vertiente cantábrica estará en vigor hasta el miércoles.
Mañana se esperan precipitaciones débiles.
Por la tarde soplará viento del noroeste, sobre todo en Zumaya.
El sábado por la tarde, nevará en los alrededores de Bilbao, y habrá tormentas débiles.
Al amanecer el viento soplará del sur en los alrededores de Vitoria.
El sábado por la tarde el cielo estará despejado, sobre todo desde Ciboure hasta Santurce.
Hoy los termómetros marcarán veinte grados.
A partir del sábado las nubes se desplazarán hacia Vizcaya.
El martes aparecerán nubes bajas, sobre todo en el centro.
Circule con precaución por la carretera de Vitoria a Arminza.
Mañana puede granizar desde Salvatierra hasta Beasáin.
El miércoles hacia las tres la temperatura máxima de Estella será de diecisiete grados.
A partir del veintiséis de julio, las rachas serán de setenta kilómetros por hora en el interior.
Por la tarde lloverá en la zona de montaña.
Ayer se midieron veintinueve grados en Vitoria.
Se ha activado el aviso naranja por heladas en Álava.
Hasta las diez aparecerán nubes altas.
Mañana por la tarde el cielo estará cubierto, con lluvias moderadas desde Llodio hasta Pamplona, y se acumularán treinta y cinco litros por metro cuadrado.
Según el pronóstico del sábado, se abrirán claros en el Izarraitz.
El jueves aparecerán nubes bajas.
Mañana se abrirán claros en Álava.
Hoy por la noche soplará viento del norte desde Pamplona hasta Tolosa, pero para el lunes cambiará el ambiente.
Hasta las diez la temperatura subirá hasta los veintitrés grados en Pamplona.
El sábado la temperatura mínima de San Sebastián será de diez grados.
Mañana las nubes se desplazarán hacia Bilbao.
Hará frío en el nordeste, y después aumentará la nubosidad.
Circule con precaución por la carretera de San Sebastián a Vitoria.
Circule con precaución por la carretera de Isaba a Oyón.
Según el pronóstico del tres de diciembre, la temperatura máxima de Sola será de treinta y cinco grados.
Al anochecer, la temperatura máxima de Beasáin será de veinte grados.
Hoy por la tarde no se esperan tormentas, sobre todo en Hernani y en el este de Vizcaya.
A las siete nevará por encima de los novecientos metros, y nevará por encima de los ochocientos metros.
Anoche se recogieron ocho litros en la estación de Sola.
El domingo el viento soplará del sur en el Txorierri.
Circule con precaución por la carretera de Bayona a San Sebastián.
Se ha activado el aviso rojo por nieve en el noroeste.
Hoy puede llover, pero después el tiempo mejorará.
Hasta el sábado no lloverá en Sola, y a las dos predominarán nubes medias.
El sábado por la tarde el viento del noroeste soplará flojo en los alrededores de Plencia, y la temperatura oscilará entre cinco y catorce grados.
Hoy se esperan chubascos moderados.
Aparecerán nubes altas, sobre todo en el interior de Vizcaya.
Mañana amainará el viento.
Ayer se midieron treinta y siete grados en Cambo.
El pasado martes se midieron dieciséis grados en el sur.
Circule con precaución por la carretera de Mondragón a Éibar.
Según el pronóstico del sábado, las temperaturas subirán ligeramente en los valles y en Bilbao.
Según el pronóstico del cinco de enero, las temperaturas mínimas serán similares en los puertos de montaña.
Según el pronóstico del miércoles, nevará en Santurce.
El de ayer fue el día más frío de noviembre en Tudela.
El aviso amarillo de Vitoria estará en vigor hasta el diez de junio.
La temperatura subirá hasta los treinta y tres grados en la Ribera.
Las temperaturas bajarán en el centro.
La temperatura máxima de Bilbao será de veintidós grados.
El jueves habrá tormentas moderadas en el oeste.
Ayer se recogieron once litros en la estación de los Pirineos.
El martes se acumularán veintidós litros por metro cuadrado en el norte de Vizcaya, pero para el viernes cambiará el ambiente.
Ayer se midieron veinte grados en San Sebastián.
Anoche hubo chubascos intensos en Sangüesa.
El miércoles hacia las nueve aparecerán nubes medias.
En marzo llovió más de lo habitual en la costa.
A partir de las tres se formará niebla.
Mañana, se intensificará el viento del noroeste, sobre todo en los Pirineos.
El dieciocho de abril se midieron veintidós grados en Aralar.
Hoy tendremos un ambiente soleado en Hendaya, pero al final el tiempo empeorará.
Las temperaturas subirán en los puertos de montaña.
La temperatura máxima del interior será de veintiún grados.
El veintiuno de octubre las nubes se desplazarán hacia el centro.
El veintiséis de agosto puede llover en Motrico.
A partir del martes aparecerán nubes de tormenta, sobre todo desde Oyón hasta Ondárroa.
El miércoles hacia las siete la temperatura oscilará entre trece y treinta grados.
Ayer hubo aguaceros en Navarra.
El miércoles por la noche el cielo estará cubierto en el oeste, pero no habrá cambios en Guipúzcoa.
Hoy por la mañana se formará niebla en Bilbao.
Al amanecer, amainará el viento, sobre todo desde San Sebastián hasta Bermeo.
El veinticinco de noviembre nevó en el Izarraitz.
Hoy por la noche las mínimas llegarán a cinco grados bajo cero.
Hoy el cielo estará despejado, sobre todo en el centro, y las mínimas llegarán a cuatro grados bajo cero.
A partir del fin de semana se esperan precipitaciones débiles.
Por la tarde la niebla llegará hasta el Urkulu.
El de ayer fue el día más frío de abril en Galdácano.
Por la noche, la temperatura mínima de Sola será de ocho grados.
Hoy tendremos un ambiente inestable en Hernani.
Por la tarde nevará, y no se esperan chubascos.
Se ha activado el aviso naranja por lluvia en la Barranca.
El veinticinco de diciembre la temperatura máxima de Irún será de veintiún grados.
Hasta las diez, el viento soplará del norte en Bilbao.
El de ayer fue el día más frío de agosto en el centro.
Según el pronóstico del jueves, la temperatura bajará hasta los ocho grados en el Gorbea, y a las tres no lloverá.
El domingo la cota de nieve bajará a mil metros, pero para el diecisiete de octubre cambiará el ambiente.
Al anochecer un frente cálido llegará a Navarra.
Según el pronóstico del domingo, los termómetros marcarán treinta y cinco grados, sobre todo en el este.
A partir del fin de semana entrará la brisa en el sur de Álava.
Se ha activado el aviso naranja por tormentas en San Sebastián.
A las cuatro la temperatura máxima del sudeste de Labort será de treinta y siete grados.
A las doce saldrá el sol, sobre todo en Estella.
En julio llovió más de lo habitual en el noroeste de Álava.
El sábado por la noche, no lloverá en Guipúzcoa.
Mañana hará calor.
Hasta el miércoles un frente frío llegará a Llodio.
Mañana se intensificará el viento del sur desde Sopelana hasta Baquio.
El de ayer fue el día más frío de febrero en Bilbao.
Al amanecer se intensificará el viento del nordeste en la Rioja Alavesa y en el este.
El de ayer fue el día más frío de junio en Alsasua.
Se ha activado el aviso amarillo por tormentas en el noroeste.
Pasado mañana por la tarde no lloverá en el norte de Vizcaya, pero no habrá cambios en los Pirineos.
La temperatura máxima de Bilbao será de dieciocho grados, y las temperaturas subirán un poco.
A partir del lunes el viento soplará del sur en Pamplona.
A partir del viernes la temperatura oscilará entre ocho y treinta y siete grados, y las temperaturas mínimas bajarán bruscamente.
A partir del miércoles las rachas serán de cincuenta kilómetros por hora.
Hoy el cielo estará cubierto en Guipúzcoa, pero no habrá cambios en el Goierri.
Mañana habrá tormentas débiles.
El lunes hacia las tres se extenderán chubascos débiles desde el norte hasta el centro de Álava.
Entrará la brisa en Aralar.
Hoy la temperatura subirá hasta los treinta y ocho grados desde Fuenterrabía hasta Zumaya.
Hoy por la tarde soplará viento del sudeste en los alrededores de Bilbao.
El sábado al amanecer tendremos un ambiente templado.
Se ha activado el aviso amarillo por heladas en Andoáin.
El río Arga puede desbordarse el seis de diciembre.
El catorce de mayo nevó en Belagua.
A mediodía, tendremos un ambiente templado en los alrededores de Rentería.
El jueves hacia las cinco, la temperatura máxima de la costa será de treinta y un grados.
El fin de semana la temperatura mínima de Bérriz será de siete grados, y a las seis habrá chubascos.
Hoy por la noche soplará viento del sur.
Hasta las siete la temperatura máxima de la Barranca será de diecinueve grados.
A partir del sábado se formará niebla en Irati, pero no habrá cambios en Bilbao.
Hoy, puede llover en Baracaldo y en el norte.
A las seis lloverá en Bilbao, y al final la temperatura subirá hasta los dieciocho grados.
A partir del fin de semana, la temperatura mínima de San Sebastián será de dos grados, y lloverá.
En diciembre llovió más de lo habitual en el Gorbea.
El sábado hacia las diez el cielo estará cubierto, con lluvias ligeras, sobre todo en el este de Guipúzcoa.
El veintiuno de junio soplará viento del sudeste en Bilbao.
Por la mañana la temperatura bajará hasta los trece grados, sobre todo en el centro, y soplará viento del sur.
El miércoles hacia las diez el cielo estará nuboso en Bermeo y en el norte, pero para el veintisiete de diciembre cambiará el ambiente.
Hasta el domingo la temperatura mínima de Lejona será de doce grados, y lloviznará.
Hoy la temperatura mínima de las cumbres será de diez grados, y a las ocho lloverá.
Según el pronóstico del sábado, el cielo estará despejado en Fuenterrabía.
El viernes, la temperatura mínima de los montes será de seis grados, y aumentará la nubosidad.
El lunes helará, sobre todo en Carranza y en el Ganekogorta.
El miércoles hacia las tres una borrasca entrará por Lodosa.
Mañana por la noche la temperatura máxima del oeste de Navarra será de veintiún grados, y amainará el viento.
Mañana de madrugada, la temperatura bajará hasta los seis grados en Mundaca.
Habrá chubascos moderados en el norte.
Hasta el fin de semana no conviene subir a Aralar.
El dieciocho de junio, la temperatura máxima de Guipúzcoa será de dieciséis grados.
A las cuatro las temperaturas bajarán un poco, sobre todo en Vitoria.
El veintiocho de abril helará, pero a las diez el tiempo mejorará.
Pasado mañana a mediodía, las temperaturas bajarán en Irún.
Hoy, la temperatura mínima del Duranguesado será de diez grados.
El jueves hacia las seis amainará el viento.
Hoy se esperan precipitaciones débiles en Bilbao, pero después el tiempo mejorará.
A mediodía, saldrá el sol en la costa, y al final se esperan tormentas fuertes.
Mañana no conviene subir al Hernio.
El domingo no conviene subir a Opacua.
El pasado martes se recogieron diez litros en la estación de Vitoria.
Mañana lloverá.
La temperatura máxima de la Llanada Alavesa será de treinta y un grados.
Al anochecer lloverá en el sur.
Hasta las dos las olas serán de cinco metros en el puerto de Guecho.
El veintitrés de junio hubo tormentas ligeras en Durango.
El dieciocho de abril, puede granizar en Éibar.
Hoy por la tarde la temperatura subirá hasta los veintitrés grados desde Llodio hasta Aramayona.
Ayer se recogieron nueve litros en la estación del centro.
El viernes el cielo estará cubierto en los alrededores de Vitoria, pero no habrá cambios en el Goierri.
Hasta el martes, la temperatura máxima de Tolosaldea será de treinta y ocho grados.
Por la noche, se intensificará el viento del norte en el centro de Vizcaya.
Pasado mañana el cielo estará nuboso.
Lloverá en Pamplona, y la temperatura bajará hasta los siete grados.
La temperatura máxima del centro de Navarra será de veinte grados.
Por la tarde el cielo estará cubierto.
Mañana una borrasca entrará por Álava.
Hoy al amanecer, las temperaturas subirán desde Pamplona hasta Ondárroa.
Mañana a mediodía se abrirán claros en Sangüesa.
El lunes se extenderán aguaceros débiles desde las cumbres hasta Vitoria.
Aparecerán nubes de tormenta en los valles, y los termómetros marcarán veintidós grados.
Saldrá el sol en Tafalla.
Hoy de madrugada las nubes se desplazarán hacia Álava, y amainará el viento.
Pasado mañana por la mañana las nubes se desplazarán hacia Bilbao.
Las mínimas llegarán a cinco grados bajo cero en Tudela.
Mañana las máximas no pasarán de dieciséis grados.
En marzo llovió más de lo habitual en Labort.
Mañana la temperatura mínima del centro será de siete grados.
A las cinco una masa de aire húmedo llegará a Sangüesa.
El sábado hacia las siete, predominarán nubes medias en San Sebastián, y a las cinco se esperan precipitaciones moderadas.
Por la mañana el cielo estará cubierto.
Mañana se esperan chubascos violentos en Bilbao.
Según el pronóstico del sábado, se intensificará el viento del noroeste en el Ori y en el centro de Labort.
El martes por la noche, la temperatura subirá hasta los diecisiete grados en Guetaria y en Navarra.
Mañana por la noche el cielo estará casi despejado desde Llodio hasta Musques.
El viento rolará hacia el norte en Pamplona.
El miércoles por la mañana la temperatura máxima de Rentería será de quince grados.
A partir del jueves las temperaturas mínimas bajarán un poco en San Sebastián, y soplará viento del noroeste.
El martes por la mañana el cielo estará despejado en los alrededores de San Sebastián, pero al final el tiempo empeorará.
En abril llovió más de lo habitual en Amurrio.
Se esperan chubascos en los alrededores de Guernica.
Hoy por la tarde las temperaturas máximas bajarán en el interior, pero no habrá cambios en el centro.
Ayer se midieron catorce grados en Vizcaya.
A partir de las ocho, hará frío en Urquiola.
El pasado jueves nevó en Opacua.
Hoy, la temperatura mínima de Lejona será de nueve grados.
El pasado jueves se midieron veinticinco grados en la costa.
Por la mañana la temperatura mínima del Adarra será de cuatro grados.
El río Ebro puede desbordarse a mediodía.
Hoy las olas serán de tres metros en el puerto de Guetaria.
Ayer nevó en Urquiola.
A partir del fin de semana predominarán nubes medias.
Por la noche hará frío, sobre todo en los alrededores de Santurce.
Se ha activado el aviso amarillo por nieve en los montes.
El miércoles por la mañana la temperatura oscilará entre diez y veinticinco grados, sobre todo en Idiazábal.
Hoy entrará la brisa.
Se ha activado el aviso amarillo por lluvia en Éibar.
Ayer se recogieron cuatro litros en la estación de San Sebastián.
El fin de semana el cielo estará casi despejado en Vizcaya.
El veintiocho de febrero la niebla llegará hasta Beasáin.
Hasta el martes, se intensificará el viento del noroeste en Mondragón.
El viernes hacia las diez lloviznará.
Por la mañana se extenderán chubascos persistentes desde Vitoria hasta Estella.
El fin de semana soplará viento del noroeste, y a las siete el viento girará al sur.
A partir del miércoles, lloverá en los alrededores de Corella.
Por la mañana la cota de nieve se situará en novecientos metros, sobre todo en Bilbao.
Hoy al amanecer no lloverá en Guipúzcoa.
Mañana por la mañana se abrirán claros en los montes, y al final las temperaturas subirán.
El cinco de febrero las mínimas llegarán a dos grados bajo cero en los alrededores de Hernani.
A partir del jueves las máximas no pasarán de veinticuatro grados, sobre todo en Bilbao.
Hasta las dos la temperatura del agua de Ondárroa será de veintidós grados.
Ayer hubo chubascos en Bilbao.
Pasado mañana por la tarde helará en San Sebastián.
Mañana los termómetros marcarán veinticuatro grados en el centro de Álava.
Mañana por la tarde el cielo estará muy nuboso en los alrededores de Durango.
Se ha activado el aviso amarillo por nieve en la Rioja Alavesa.
El viernes habrá precipitaciones aisladas, sobre todo en Bermeo.
Hoy de madrugada soplará viento del norte.
La temperatura máxima de Fuenterrabía será de veintiún grados, pero después el tiempo mejorará.
A partir de las ocho, la temperatura subirá hasta los veintiún grados en el este de Vizcaya y en el interior de Álava.
La niebla reducirá la visibilidad en los alrededores de Lequeitio.
Hasta las diez el mar estará en calma en Guetaria.
Saldrá el sol en Santurce, y el viento del sur soplará con fuerza.
A partir del miércoles el viento soplará del sudeste en Navarra.
El aviso amarillo de Erandio estará en vigor hasta el viernes.
Según el pronóstico del fin de semana, los termómetros marcarán treinta grados en el centro.
El domingo por la noche se esperan chubascos en los puertos de montaña.
El lunes una borrasca llegará al Txindoki.
El cielo estará cubierto en el Roncal.
Se ha activado el aviso amarillo por lluvia en San Sebastián.
Hoy amainará el viento en Oarsoaldea.
El martes por la mañana amainará el viento, sobre todo en Bermeo, y se abrirán claros.
A partir del cinco de mayo se intensificará el viento del este en Fuenterrabía, pero al final el tiempo empeorará.
El jueves amainará el viento en el Gorbea y en el norte de Navarra, y hará frío.
A las dos se alternarán nubes y claros.
Por la tarde, lloverá en el Txorierri.
Hoy se extenderán tormentas fuertes desde la costa hasta el nordeste de Guipúzcoa.
Según el pronóstico del miércoles, las rachas serán de cincuenta kilómetros por hora en los alrededores de Bermeo.
Mañana la temperatura máxima de Navarra será de veintinueve grados.
Según el pronóstico del viernes, amainará el viento en la zona de montaña.
Circule con precaución por la carretera de Pamplona a Zumárraga.
Hoy la temperatura máxima del noroeste será de catorce grados.
Tendremos un ambiente soleado en Pamplona.
Se ha activado el aviso amarillo por lluvia en Vergara.
A mediodía las temperaturas subirán en los alrededores de San Sebastián.
El domingo se extenderán chubascos fuertes desde Irún hasta Álava.
El veintiséis de noviembre se recogieron dos litros en la estación del sur de Álava.
Mañana por la mañana la temperatura máxima de Zaldívar será de veintiocho grados, y habrá chubascos ligeros.
Según el pronóstico del jueves, la temperatura mínima del sur será de tres grados.
El viernes puede granizar.
Al amanecer la niebla llegará hasta San Sebastián.
Mañana por la mañana la temperatura oscilará entre once y treinta y ocho grados en el centro.
Pasado mañana por la noche se acumularán treinta y cinco litros por metro cuadrado desde Bilbao hasta San Sebastián.
Hasta el lunes se formará niebla.
Hoy por la noche las temperaturas mínimas bajarán un poco en Zarauz, y a las diez las rachas serán de cincuenta kilómetros por hora.
A las once la temperatura mínima de Vitoria será de nueve grados, pero no habrá cambios en el interior.
La temperatura máxima del centro será de dieciséis grados.
A partir del sábado los termómetros marcarán veinticuatro grados.
A partir de las once la niebla llegará hasta Guetaria.
Se ha activado el aviso naranja por nieve en Vizcaya.
El miércoles lloverá en Álava.
Mañana entrará la brisa en Erandio, y tendremos un ambiente templado.
Pasado mañana por la tarde habrá chubascos débiles en los alrededores de Vergara.
Hasta las siete se formará niebla, y después nevará por encima de los setecientos metros.
El viernes la temperatura máxima de las ciudades será de treinta y cuatro grados, pero para el once de julio cambiará el ambiente.
Mañana, habrá precipitaciones en Vera de Bidasoa.
Hoy lloverá.
A partir del lunes la niebla reducirá la visibilidad.
El viernes el cielo estará casi despejado desde San Sebastián hasta Rentería, pero al final el tiempo empeorará.
A partir de las siete, la temperatura mínima de Álava será de once grados, y al final amainará el viento.
Helará en el centro, y las temperaturas subirán un poco.
A partir del veinticinco de febrero hará frío.
Hasta las dos la temperatura mínima del oeste será de nueve grados, y a las diez las mínimas llegarán a tres grados bajo cero.
Hoy el cielo estará cubierto.
El domingo por la tarde lloverá en Tudela.
Mañana la niebla llegará hasta Éibar.
Por la mañana, las temperaturas máximas bajarán en el centro, pero después el tiempo empeorará.
Mañana por la tarde, amainará el viento en la costa.
Mañana las olas serán de dos metros en el puerto de Bermeo.
El sábado hará frío.
Anoche se midieron diecisiete grados en el Duranguesado.
El sábado las rachas serán de cincuenta kilómetros por hora, sobre todo en Labort, y helará.
Se ha activado el aviso naranja por tormentas en el interior.
El lunes amainará el viento en el sur.
Mañana, el cielo estará cubierto en Vitoria y en Bilbao.
Hoy se acumularán nueve centímetros de nieve.
Mañana la cota de nieve bajará a seiscientos metros en Guecho.
El domingo por la tarde, el cielo estará despejado en la vertiente mediterránea.
El nueve de noviembre se midieron diecinueve grados en Mundaca.
Mañana la temperatura máxima de Guipúzcoa será de veintiún grados.
La temperatura mínima de los montes será de doce grados, y a las siete habrá tormentas ligeras.
A las siete puede llover en el interior.
A partir del dos de septiembre las olas serán de tres metros en el puerto de Guetaria, y la cota de nieve bajará a mil metros.
El domingo por la noche no conviene subir al Ori.
El miércoles al anochecer la temperatura mínima del centro de Sola será de dos grados.
Según el pronóstico del lunes, las rachas serán de sesenta kilómetros por hora en Tolosa.
Según el pronóstico del siete de agosto, la temperatura mínima de Fuenterrabía será de cuatro grados.
El domingo se extenderán chubascos desde Ondárroa hasta el interior, pero no habrá cambios en la vertiente mediterránea.
Ayer se recogieron ocho litros en la estación de Munguía.
A partir del veintisiete de febrero las temperaturas serán similares en Elizondo.
El miércoles lloverá.
Pasado mañana por la mañana habrá marejada desde Guecho hasta Bermeo.
Según el pronóstico del martes, el cielo estará nuboso desde Basauri hasta Ataún, pero al final el tiempo mejorará.
Ayer se recogieron cuatro litros en la estación de Elanchove.
El miércoles lloviznará, sobre todo en Oarsoaldea, y soplará viento del este.
Amainará el viento en el Txorierri, y al final habrá tormentas intensas.
El lunes, entrará la brisa en los valles.
El jueves habrá chubascos fuertes en Bermeo.
El río Urola puede desbordarse hoy.
Hoy se acumularán siete centímetros de nieve.
Anteayer se recogieron cinco litros en la estación de la zona de montaña.
El martes al anochecer se acumularán veintidós litros por metro cuadrado en Navarra.
El viernes, predominarán nubes altas, sobre todo en Pamplona.
El viernes a mediodía se extenderán tormentas ligeras desde el este de Sola hasta el interior.
El lunes, la temperatura subirá hasta los diecinueve grados en el norte.
Ayer nevó en el Amboto.
Según el pronóstico del veintiséis de febrero, la temperatura subirá hasta los dieciséis grados en el Goierri.
La temperatura mínima del Ganekogorta será de ocho grados.
Pasado mañana, la temperatura subirá hasta los catorce grados en los valles.
El sábado hacia las dos se intensificará el viento del norte.
El domingo por la tarde la temperatura mínima de Bayona será de siete grados, pero no habrá cambios en el norte.
El aviso rojo de Alsasua estará en vigor hasta el quince de octubre.
En marzo llovió más de lo habitual en Vitoria.
Hasta el veintitrés de agosto la temperatura subirá hasta los veintiún grados en Guipúzcoa.
A partir del sábado puede llover en Ciérvana.
Mañana por la tarde tendremos un ambiente fresco, y después la temperatura oscilará entre siete y dieciocho grados.
Por la tarde las temperaturas mínimas subirán un poco en los alrededores de Bermeo.
Mañana tendremos un ambiente soleado en los alrededores de Ondárroa, y nevará.
El río Urola puede desbordarse a partir del lunes.
Al anochecer la temperatura mínima de Bilbao será de doce grados.
El sábado la temperatura mínima del suroeste será de doce grados, y se abrirán claros.
Al amanecer, se intensificará el viento del sur en el interior y en Zarauz, y al final soplará viento del oeste.
Hoy por la mañana puede granizar, sobre todo en Zarauz, y se intensificará el viento del norte.
Según el pronóstico del lunes, la temperatura mínima del noroeste de Vizcaya será de cuatro grados.
El lunes, entrará la brisa en Vizcaya, y el viento soplará del oeste.
Hasta las diez lloverá en los valles.
Circule con precaución por la carretera de Bilbao a Elanchove.
Por la noche las olas serán de cuatro metros en el puerto de Elanchove.
A partir de las diez la niebla llegará hasta el centro.
Por la noche una línea de tormentas llegará a Baracaldo.
Pasado mañana al amanecer, el viento soplará del sur en Irati.
A partir de las doce, lloviznará en Bilbao y en los valles, y la temperatura subirá hasta los veintidós grados.
Ayer se midieron veintidós grados en el noroeste de Labort.
Mañana el viento girará al sur en Sola.
Ayer se recogieron ocho litros en la estación de San Sebastián.
Por la mañana la temperatura mínima del centro será de cuatro grados, y se acumularán dieciséis litros por metro cuadrado.
Mañana hará calor.
Por la noche la temperatura oscilará entre dos y veintitrés grados.
El viernes hacia las cinco los termómetros marcarán diecisiete grados en el sur.
A partir de las nueve la temperatura mínima de Carranza será de cuatro grados.
Mañana por la noche las temperaturas bajarán.
Por la mañana se esperan chubascos intensos, pero no habrá cambios en Guipúzcoa.
Hará frío en Navarra.
La temperatura mínima del interior de Navarra será de seis grados, y al final nevará.
Pasado mañana las nubes se desplazarán hacia Bilbao, pero no habrá cambios en Pamplona.
El lunes por la noche la temperatura bajará hasta los siete grados en el Txorierri.
El miércoles por la mañana aparecerán nubes bajas, y las rachas serán de ochenta kilómetros por hora.
Por la mañana la temperatura mínima de la Ribera será de cinco grados.
El aviso amarillo de Vitoria estará en vigor hasta el cinco de junio.
Por la mañana, habrá precipitaciones en el noroeste de Guipúzcoa y en Éibar, y la temperatura bajará hasta los dos grados.
Mañana por la tarde, habrá aguaceros persistentes, sobre todo en Bilbao.
El aviso amarillo de Elizondo estará en vigor hasta el trece de febrero.
El viernes se abrirán claros en la zona de montaña.
En febrero llovió más de lo habitual en el este.
Pasado mañana helará en Vitoria.
El pasado jueves hubo lluvias en el centro de Guipúzcoa.
Por la mañana, la temperatura máxima de Guecho será de dieciocho grados, y nevará.
El sábado se esperan aguaceros intensos en Mondragón, y la temperatura subirá hasta los treinta y cinco grados.
Pasado mañana de madrugada soplará viento del sur en Alsasua y en Pamplona.
Se ha activado el aviso naranja por viento en el centro.
El jueves habrá marejada desde Plencia hasta Mundaca, y habrá precipitaciones débiles.
Circule con precaución por la carretera de Pamplona a Galdácano.
A mediodía nevará en Vizcaya.
No se esperan chubascos, sobre todo en Santurce, y habrá chubascos débiles.
El dieciocho de marzo el viento girará al nordeste en el sur de Álava, pero al final el tiempo mejorará.
El viernes puede llover.
Mañana, se esperan lluvias fuertes en Sola.
Hoy saldrá el sol en Cestona y en Estella.
Se formará niebla en Álava.
El sábado a mediodía, el viento soplará del oeste en Guipúzcoa.
La temperatura oscilará entre once y veintiún grados en Vitoria, pero no habrá cambios en Zarauz.
Ayer se midieron quince grados en el este de Guipúzcoa.
El río Bidasoa puede desbordarse el miércoles por la tarde.
Las temperaturas bajarán ligeramente en San Sebastián, pero no habrá cambios en el Roncal.
Ayer hubo tormentas intensas en el suroeste.
El martes la temperatura subirá hasta los diecinueve grados en Navarra, y habrá chubascos débiles.
Por la tarde, la temperatura subirá hasta los dieciocho grados en Álava.
Ayer se midieron veintiún grados en los valles.
Mañana, los termómetros marcarán catorce grados en San Sebastián, y lloverá.
Hoy la temperatura máxima de Aralar será de veintisiete grados, pero para el lunes cambiará el ambiente.
Ayer se midieron diecinueve grados en Vitoria.
El domingo, aumentará la nubosidad en Estella.
El viernes saldrá el sol.
Mañana la temperatura del agua de Fuenterrabía será de veinte grados.
El ocho de diciembre las nubes se desplazarán hacia el oeste.
Las mínimas llegarán a dos grados bajo cero en Velate, y la temperatura bajará hasta los doce grados.
Hoy, la temperatura mínima de las cumbres será de cuatro grados.
El pasado miércoles se recogieron doce litros en la estación de Bayona.
Mañana los termómetros marcarán veintiún grados en los valles y en el centro, y al final habrá precipitaciones.
Hoy, lloverá en Fuenterrabía.
Pasado mañana tendremos un ambiente agradable en Vitoria.
Hoy soplará viento del oeste, sobre todo en Baracaldo.
Mañana el cielo estará nuboso, sobre todo en Aoiz.
A partir del cinco de febrero, nevará en el norte de Labort.
Por la mañana lloverá.
El diez de diciembre, la temperatura máxima de los valles será de veinte grados.
El domingo de madrugada lloverá.
El río Ebro puede desbordarse de madrugada.
El jueves por la tarde se intensificará el viento del noroeste.
A las doce, el cielo estará cubierto en el centro.
El aviso amarillo de Ciérvana estará en vigor hasta el miércoles.
Por la tarde habrá chubascos intensos.
Mañana por la tarde se extenderán lluvias violentas desde el centro de Álava hasta Vizcaya.
Hoy al amanecer la temperatura máxima del suroeste será de veintiún grados.
El domingo nevará.
El aviso amarillo de Pamplona estará en vigor hasta el lunes.
Hoy la temperatura del agua de Mundaca será de dieciséis grados.
El viernes un frente frío entrará por Irún, y después la temperatura oscilará entre ocho y diecisiete grados.
Mañana por la tarde las olas serán de seis metros en el puerto de Santurce.
Por la mañana la temperatura máxima de los montes será de dieciséis grados, pero no habrá cambios en Vizcaya.
El veinte de noviembre nevó en el Adarra.
A partir del diez de marzo, la temperatura máxima de Vitoria será de quince grados.
El lunes un frente frío llegará a San Sebastián.
Hoy el viento del norte soplará flojo en Guipúzcoa.
A partir de las tres lloverá en los alrededores de Vitoria.
Ayer se recogieron cuatro litros en la estación de San Sebastián.
Mañana la niebla reducirá la visibilidad en el suroeste de Navarra.
Hoy por la mañana se extenderán tormentas desde San Sebastián hasta el Adarra, pero a las doce el tiempo mejorará.
Hasta las siete la niebla llegará hasta las ciudades.
Hoy helará.
El miércoles, amainará el viento en Navarra.
La temperatura mínima de Guipúzcoa será de siete grados, pero al final el tiempo mejorará.
Hasta las cuatro una masa de aire húmedo llegará al norte de Guipúzcoa.
El domingo de madrugada las temperaturas mínimas subirán en el interior.
Ayer nevó en el Gorbea.
Hoy por la tarde una línea de tormentas llegará a Opacua.
El sábado hacia las diez la temperatura máxima de la Ribera será de treinta y cinco grados.
Mañana las temperaturas serán similares en el Duranguesado, pero a las diez el tiempo empeorará.
Anoche se recogieron trece litros en la estación del noroeste.
Mañana, los termómetros marcarán veintiún grados en los Pirineos.
A partir de las siete se esperan tormentas persistentes en el sur.
Habrá tormentas persistentes en Labort y en Bilbao.
El jueves por la tarde el viento soplará del sur en Bermeo, y el viento rolará hacia el norte.
Se intensificará el viento del sur en el Duranguesado.
A partir del miércoles, puede llover en Valmaseda.
La temperatura máxima del centro será de diecisiete grados.
Mañana los termómetros marcarán veintiséis grados en Bermeo.
El miércoles hacia las cinco los termómetros marcarán veintitrés grados en Corella.
Hoy la temperatura mínima de Llodio será de cuatro grados, y al final se intensificará el viento del este.
A partir del viernes soplará viento del noroeste.
Mañana el viento girará al sur, y el viento soplará del oeste.
El miércoles hacia las diez un frente frío llegará a Zumaya.
El lunes de madrugada helará en los alrededores de Pamplona.
El tres de junio la niebla reducirá la visibilidad desde San Sebastián hasta Hernani.
Mañana soplará viento del sur en Pamplona.
Hoy se extenderán aguaceros intensos desde Zarauz hasta el interior.
El sábado la temperatura mínima del Gorbea será de cuatro grados.
Hoy el cielo estará cubierto, con chubascos persistentes en el oeste.
Hoy nevará desde San Sebastián hasta Fuenterrabía.
A partir del veinte de diciembre no se esperan precipitaciones.
Las temperaturas mínimas bajarán en el Txindoki, pero después el tiempo mejorará.
Mañana al anochecer la temperatura bajará hasta los trece grados.
Por la noche puede granizar en Basauri.
Hoy por la noche, lloverá en Arceniega.
Por la mañana, el cielo estará cubierto en los alrededores de Baracaldo.
Circule con precaución por la carretera de Vergara a Oñate.
A las cuatro, la temperatura máxima del suroeste será de diecisiete grados.
El sábado hacia las seis, la temperatura máxima de Irún será de quince grados.
Hasta el sábado se intensificará el viento del este en Guipúzcoa, y a las diez la cota de nieve bajará a ochocientos metros.
Hasta las ocho habrá lluvias violentas desde San Sebastián hasta Motrico, pero al final el tiempo empeorará.
El viernes se abrirán claros en Busturialdea.
La temperatura mínima del sur de Guipúzcoa será de cinco grados, pero para el cinco de septiembre cambiará el ambiente.
El dieciocho de abril el cielo estará nuboso en el oeste de Vizcaya y en Santurce.
Por la mañana lloverá desde Lequeitio hasta Pamplona, y el viento girará al norte.
Mañana por la noche la temperatura máxima del centro de Labort será de diecinueve grados.
Ayer se midieron veinte grados en la Barranca.
El miércoles por la noche habrá chubascos en Opacua, y al final la temperatura subirá hasta los treinta y un grados.
Hasta las siete, las temperaturas mínimas bajarán en el interior de Sola.
Puede llover en Bilbao, y lloverá.
Se esperan aguaceros débiles en Bilbao, pero a las cinco el tiempo empeorará.
Por la mañana el viento girará al norte en la costa.
A partir del ocho de mayo lloverá en Fuenterrabía.
Por la tarde amainará el viento.
Pasado mañana las máximas no pasarán de veintidós grados desde Tafalla hasta Mondragón.
Mañana a mediodía habrá tormentas.
A las tres la temperatura máxima del Gorbea será de catorce grados, pero al final el tiempo mejorará.
A las ocho la temperatura mínima de Salvatierra será de once grados.
Hoy lloverá en el interior.
Circule con precaución por la carretera de Pamplona a Vergara.
El lunes el viento del sudeste soplará a rachas.
El viernes por la tarde la cota de nieve se situará en mil doscientos metros desde Alegría de Álava hasta Pamplona.
Hoy, las máximas no pasarán de catorce grados, sobre todo desde Beasáin hasta Tolosa.
El catorce de julio la temperatura oscilará entre seis y treinta y cinco grados en Ondárroa.
El veintidós de enero las olas serán de cinco metros en el puerto de Mundaca, pero después el tiempo empeorará.
Pasado mañana por la tarde un frente frío llegará a Bilbao, y al final se esperan lluvias débiles.
Mañana la temperatura mínima de Álava será de once grados, y las temperaturas bajarán seis grados.
El aviso naranja del sudeste estará en vigor hasta el miércoles.
Mañana tendremos un ambiente templado en los alrededores de Llodio.
Amainará el viento en el interior.
Por la mañana el viento girará al sur.
El tres de marzo, nevará por encima de los trescientos metros en Tolosa, pero al final el tiempo mejorará.
El miércoles hacia las siete el viento soplará del sur desde Fuenterrabía hasta Carranza.
Mañana un frente cálido entrará por la Barranca, pero para el catorce de enero cambiará el ambiente.
Hoy, la niebla reducirá la visibilidad en los alrededores de Oñate, pero no habrá cambios en el norte de Álava.
La temperatura mínima de Fuenterrabía será de seis grados, y al final habrá chubascos fuertes.
La temperatura máxima de San Sebastián será de veintinueve grados.
A partir de las ocho saldrá el sol.
Se ha activado el aviso naranja por heladas en la Ribera.
El viernes por la mañana, la temperatura mínima del interior de Labort será de dos grados.
Hoy por la tarde las olas serán de cuatro metros en el puerto de Elanchove.
Hoy el cielo estará nuboso.
Pasado mañana, la temperatura mínima de Santurce será de cinco grados.
Habrá chubascos desde San Sebastián hasta Llodio.
Mañana las nubes se desplazarán hacia Álava.
Se ha activado el aviso naranja por nieve en Labort.
El viernes de madrugada soplará viento del este en el oeste.
El cinco de octubre puede llover en el Goierri.
El lunes, soplará viento del suroeste en el centro.
Hoy por la mañana las nubes se desplazarán hacia el centro de Guipúzcoa.
El pasado jueves se midieron dieciocho grados en San Sebastián.
A partir del veintiocho de julio el cielo estará cubierto en el Aizkorri.
El quince de octubre las rachas serán de ochenta kilómetros por hora.
El jueves puede llover.
El jueves por la tarde aparecerán nubes bajas en Mondragón, pero no habrá cambios en el centro de Vizcaya.
A partir del lunes tendremos un ambiente fresco, sobre todo en Bilbao.
Hoy el cielo estará cubierto, con lluvias moderadas.
Ayer hubo chubascos ligeros en Beasáin.
Se ha activado el aviso amarillo por viento en el centro.
El martes hacia las nueve un frente cálido entrará por el Ganekogorta, y al final aparecerán nubes bajas.
Se ha activado el aviso naranja por nieve en el Goierri.
El miércoles un frente cálido entrará por el interior, pero no habrá cambios en San Sebastián.
Mañana lloverá, sobre todo en Labort.
A partir de las diez habrá aguaceros débiles.
Ayer se midieron catorce grados en los montes.
El catorce de abril hubo aguaceros débiles en el norte.
Mañana al amanecer, la temperatura bajará hasta los trece grados en Ciboure.
Hoy lloverá en los valles.
El río Oria puede desbordarse al anochecer.
El aviso naranja del centro estará en vigor hasta el jueves.
El viernes hacia las siete, helará en la vertiente mediterránea.
El martes al amanecer se esperan lluvias en Vitoria.
El aviso amarillo de la zona de montaña estará en vigor hasta el sábado.
Pasado mañana entrará la brisa, sobre todo desde Murguía hasta Vitoria.
Hoy a mediodía el viento del suroeste soplará flojo.
Hoy la temperatura del agua de Guetaria será de catorce grados, y puede granizar.
A las siete la temperatura máxima del centro será de dieciocho grados.
El jueves las olas serán de dos metros en el puerto de Santurce.
El diecinueve de mayo un frente cálido entrará por Álava.
Hasta las once el cielo estará nuboso en los alrededores de Bilbao, pero al final el tiempo empeorará.
Mañana la temperatura mínima de Elanchove será de cuatro grados.
Mañana las temperaturas subirán notablemente.
Mañana por la mañana, la temperatura mínima del norte de Guipúzcoa será de doce grados, y a las dos aumentará la nubosidad.
Mañana por la noche, tendremos un ambiente húmedo en Bilbao y en la zona de montaña, y soplará viento del este.
Por la noche se formará niebla en el sudeste.
Hasta el miércoles, las temperaturas subirán en el sur de Álava.
La cota de nieve bajará a doscientos metros en el Oiz y en la Rioja Alavesa.
El domingo se extenderán chubascos violentos desde los Pirineos hasta Irún.
Ayer se recogieron tres litros en la estación del noroeste.
Se ha activado el aviso naranja por lluvia en el oeste.
Hoy la temperatura del agua de Lequeitio será de veintiún grados.
Se ha activado el aviso rojo por viento en Bérriz.
Hasta las cuatro se esperan tormentas violentas en Vizcaya.
El fin de semana la niebla llegará hasta el Amboto, y no lloverá.
Se formará niebla en Lasarte.
La temperatura máxima de Guipúzcoa será de veintitrés grados.
Mañana el viento rolará hacia el sur, pero no habrá cambios en Estella.
Por la tarde, habrá chubascos persistentes en el suroeste.
El viento girará al sur en Labort y en el Duranguesado, pero para el domingo cambiará el ambiente.
Por la mañana se formará niebla en el interior de Vizcaya.
Puede llover, sobre todo en el Urkulu, pero al final el tiempo mejorará.
El domingo hacia las cuatro, lloverá en Velate.
Habrá aguaceros débiles en Corella, y al final lloverá.
Por la tarde se extenderán aguaceros desde Sola hasta el Duranguesado.
Mañana la niebla llegará hasta Oarsoaldea.
Ayer se midieron dieciocho grados en el sur.
Hoy de madrugada aumentará la nubosidad en el interior.
Mañana por la noche el viento girará al este en los Pirineos.
En diciembre llovió más de lo habitual en Éibar.
El cielo estará casi despejado en Vera de Bidasoa.
Hoy de madrugada, la temperatura mínima del centro será de dos grados.
Ayer se recogieron once litros en la estación de Navarra.
Pasado mañana por la noche helará en Bermeo.
Hoy por la tarde el cielo estará cubierto, con tormentas ligeras, y al final aparecerán nubes medias.
El veintitrés de mayo se formará niebla.
El fin de semana, el cielo estará despejado en Guetaria.
A partir de las seis las mínimas llegarán a seis grados bajo cero, pero al final el tiempo empeorará.
Hasta el diecinueve de marzo lloverá.
A partir del viernes el viento del noroeste soplará flojo en el norte de Vizcaya.
El jueves por la mañana la temperatura bajará hasta los once grados en el nordeste.
Hoy las temperaturas bajarán bruscamente, y el cielo estará nuboso.
Ayer hubo tormentas débiles en Vitoria.
Mañana amainará el viento en el norte de Navarra.
Mañana a mediodía el cielo estará despejado en el norte.
El viernes por la mañana la temperatura oscilará entre cuatro y veinte grados.
El sábado habrá marejada desde Fuenterrabía hasta Lequeitio, y la temperatura subirá hasta los veinte grados.
A partir de las diez las mínimas llegarán a tres grados bajo cero en el interior.
Hoy por la noche no conviene subir al Ori.
El martes las olas serán de cinco metros en el puerto de Ciboure.
Hoy por la noche la temperatura máxima de Bilbao será de veintiún grados.
El río Ebro puede desbordarse mañana.
El martes a mediodía el cielo estará despejado.
A partir de las diez lloverá en Bilbao.
No se esperan chubascos en el nordeste, pero al final el tiempo mejorará.
Hoy se intensificará el viento del nordeste en el este.
El domingo, no se esperan tormentas en la costa y en el centro de Navarra.
El lunes aparecerán nubes altas, pero al final el tiempo mejorará.
A las dos un frente cálido entrará por la costa.
El sábado por la mañana amainará el viento, sobre todo en Pamplona.
Hoy las temperaturas subirán ligeramente.
Por la mañana la temperatura subirá hasta los treinta y dos grados en el Goierri.
Ayer hubo chubascos débiles en la costa.
Hoy se esperan tormentas débiles en el interior de Navarra.
A partir de las doce se acumularán ocho centímetros de nieve.
A partir de las siete una línea de tormentas llegará al Goierri, pero no habrá cambios en Álava.
Por la noche las máximas no pasarán de treinta y un grados en Tafalla.
Mañana el viento rolará hacia el norte en el norte de Navarra y en el centro.
Mañana por la tarde la temperatura oscilará entre dos y treinta y dos grados en la costa.
A partir del diecisiete de enero el mar estará en calma en Zarauz.
Mañana por la mañana las olas serán de seis metros en el puerto de Motrico.
Se ha activado el aviso amarillo por calor en Rentería.
El lunes hacia las seis el cielo estará despejado en Baracaldo.
Según el pronóstico del fin de semana, se acumularán doce centímetros de nieve en Tolosaldea y en Guipúzcoa.
Circule con precaución por la carretera de Santurce a Bilbao.
Mañana por la noche no conviene subir al Hernio.
Mañana las nubes se desplazarán hacia Zumaya, y a las siete las temperaturas máximas serán similares.
El aviso amarillo del nordeste estará en vigor hasta el ocho de mayo.
El de ayer fue el día más frío de diciembre en Vizcaya.
Hoy al anochecer la temperatura máxima de Guipúzcoa será de dieciséis grados.
Hasta las dos, las temperaturas máximas subirán un poco en el sur, pero no habrá cambios en el centro.
A partir del viernes el cielo estará despejado en la costa.
Hoy el viento soplará del este en Burguete.
El dieciocho de diciembre la temperatura máxima de la Ribera será de diecisiete grados, pero al final el tiempo mejorará.
El miércoles por la tarde, la cota de nieve bajará a mil metros en el interior de Álava.
Mañana por la tarde el viento soplará del este, sobre todo en el sur de Vizcaya.
Hasta el domingo se esperan aguaceros aislados, pero después el tiempo empeorará.
Por la tarde una borrasca entrará por el centro, y el viento del nordeste soplará con fuerza.
El lunes por la mañana amainará el viento, sobre todo en Yurre.
Se ha activado el aviso naranja por tormentas en Irati.
Hoy por la noche hará frío, sobre todo en Tolosaldea.
El lunes por la mañana las temperaturas máximas subirán, pero a las doce el tiempo mejorará.
El seis de agosto la temperatura bajará hasta los doce grados en el centro y en Sola, pero no habrá cambios en Sola.
El dieciocho de octubre la niebla llegará hasta el oeste de Navarra.
Hasta el domingo habrá marejada desde Fuenterrabía hasta Guetaria.
Mañana por la mañana lloverá.
Hasta las seis se extenderán chubascos ligeros desde el interior hasta Echalar, y al final los termómetros marcarán quince grados.
Se ha activado el aviso amarillo por tormentas en las cumbres.
La temperatura máxima de Guetaria será de dieciocho grados, y las temperaturas bajarán.
Por la noche lloverá.
Circule con precaución por la carretera de Éibar a Orio.
Según el pronóstico del lunes, lloverá en la Rioja Alavesa, y el viento soplará del norte.
Mañana se alternarán nubes y claros.
A las diez se abrirán claros desde Vitoria hasta San Sebastián.
Por la tarde la temperatura oscilará entre ocho y dieciocho grados en el centro y en el noroeste.
Según el pronóstico del once de junio, no lloverá en los Pirineos.
Hasta el martes la temperatura mínima del centro será de dos grados, y después se alternarán nubes y claros.
El lunes al amanecer un frente cálido llegará a Guipúzcoa.
A partir del veintisiete de septiembre helará en Tolosa, y soplará viento del oeste.
A partir de las dos el viento girará al sur.
Ayer se midieron diecinueve grados en Zumárraga.
A partir del fin de semana aparecerán nubes medias en la costa.
Hasta las ocho lloverá en los alrededores de Guecho.
En septiembre llovió más de lo habitual en la Llanada Alavesa.
El fin de semana nevará por encima de los ochocientos metros, sobre todo en Vitoria.
Por la noche habrá aguaceros débiles en Amurrio.
Mañana soplará viento del noroeste, pero al final el tiempo empeorará.
El fin de semana, la temperatura mínima del centro de Navarra será de cuatro grados.
Mañana se extenderán tormentas desde la Barranca hasta el norte.
Hoy por la noche la temperatura mínima del este de Guipúzcoa será de cinco grados, pero para el martes cambiará el ambiente.
Hoy a mediodía lloverá en el sur de Sola, y habrá chubascos.
Ayer hubo chubascos débiles en el noroeste de Guipúzcoa.
Mañana entrará la brisa, y al final la temperatura bajará hasta los ocho grados.
El jueves por la noche la cota de nieve se situará en seiscientos metros.
Anoche hubo chubascos débiles en Labort.
Mañana habrá tormentas ligeras, sobre todo en el noroeste de Labort.
El martes al anochecer aparecerán nubes bajas, sobre todo desde Plencia hasta Tudela, y después soplará viento del sur.
Mañana por la tarde el viento girará al oeste, sobre todo en Urnieta.
Se abrirán claros, sobre todo en la Rioja Alavesa y en el este.
Mañana las olas serán de cinco metros en el puerto de Zumaya.
El domingo al amanecer la temperatura mínima de los valles será de once grados.
El sábado hacia las cuatro se extenderán lluvias desde el este hasta Vitoria.
Pasado mañana no lloverá en el centro de Vizcaya, y después las temperaturas mínimas subirán.
Según el pronóstico del martes, la temperatura mínima de Busturialdea será de tres grados.
Hasta las cinco se intensificará el viento del sur en Labort.
Hoy se acumularán veintitrés litros por metro cuadrado en los puertos de montaña.
Hasta las diez helará.
Pasado mañana habrá marejada desde Ondárroa hasta Arminza.
Hasta el lunes habrá chubascos ligeros, y se abrirán claros.
Lloviznará en el norte.
Pasado mañana habrá tormentas intensas.
Mañana se extenderán tormentas débiles desde la zona de montaña hasta San Sebastián.
Hasta las ocho amainará el viento en Roncesvalles.
El aviso amarillo de la Ribera estará en vigor hasta el lunes.
El cinco de noviembre el cielo estará cubierto.
Hoy por la tarde, habrá tormentas débiles en el Txorierri.
De madrugada las temperaturas bajarán un poco en las ciudades.
Pasado mañana por la mañana el viento girará al sur en Ciboure.
Ayer se midieron catorce grados en la costa.
Circule con precaución por la carretera de Guecho a Vitoria.
El lunes por la mañana, se intensificará el viento del sur, sobre todo en el centro de Labort.
A partir de las nueve las temperaturas bajarán en el centro y en la Barranca.
A partir del veinte de mayo el cielo estará medio cubierto en la costa.
Mañana a mediodía, amainará el viento en Vitoria.
La temperatura subirá hasta los dieciséis grados en el norte.
El martes por la tarde la temperatura máxima de las cumbres será de veintitrés grados.
Lloverá, sobre todo en San Sebastián.
La temperatura oscilará entre siete y diecinueve grados, sobre todo en Pamplona, y lloverá.
Según el pronóstico del veintiocho de marzo, la temperatura máxima del centro será de veintiséis grados.
Mañana la temperatura oscilará entre seis y veintidós grados en Vitoria, y puede granizar.
A partir del domingo, lloviznará en el interior de Guipúzcoa.
Por la noche las mínimas llegarán a seis grados bajo cero, y a las diez predominarán nubes altas.
El fin de semana, la temperatura máxima de Álava será de veintiséis grados.
Hasta las cuatro se formará niebla en el Roncal.
El quince de noviembre, el cielo estará cubierto en Bilbao.
Hoy se extenderán chubascos desde el Duranguesado hasta Vizcaya.
A partir del martes, lloverá en San Sebastián.
Hoy habrá marejada desde Guecho hasta Bermeo.
Por la tarde lloverá.
Circule con precaución por la carretera de Irún a Hendaya.
Hoy de madrugada habrá marejada desde Lequeitio hasta Arminza.
Se abrirán claros en Guipúzcoa.
Mañana amainará el viento en Navarra, pero no habrá cambios en Navarra.
Hasta el catorce de noviembre la temperatura máxima de Beasáin será de veinticinco grados.
A partir del lunes, lloverá en el sur de Labort.
Mañana, helará desde San Sebastián hasta Lequeitio.
Mañana nevará en Bilbao.
El viernes tendremos un ambiente caluroso, sobre todo en los alrededores de Oyarzun.
A las dos las nubes se desplazarán hacia el suroeste de Álava, pero para el veinticinco de julio cambiará el ambiente.
El martes hacia las dos tendremos un ambiente lluvioso.
A partir del viernes un frente frío entrará por los montes, y puede llover.
Según el pronóstico del fin de semana, se abrirán claros, sobre todo en el centro de Sola.
Pasado mañana habrá chubascos fuertes.
Según el pronóstico del jueves, la temperatura máxima del interior será de veintiún grados.
Hasta las tres amainará el viento en las cumbres.
A las ocho lloverá en los puertos de montaña y en el sudeste.
Mañana por la mañana la temperatura máxima de Villarreal de Álava será de treinta y ocho grados.
Hasta el fin de semana se extenderán tormentas intensas desde el este hasta Lequeitio, pero a las tres el tiempo empeorará.
El pasado martes hubo tormentas débiles en el este.
El viernes hacia las cinco el viento girará al noroeste.
El pasado jueves se recogieron cuatro litros en la estación de Guecho.
Soplará viento del noroeste en los puertos de montaña.
El río Deva puede desbordarse el diez de febrero.
A partir del viernes predominarán nubes bajas.
El jueves puede llover en Vitoria y en Labort.
El lunes a mediodía se esperan precipitaciones en los alrededores de Vitoria.
Puede granizar, sobre todo en la costa y en Vitoria.
Mañana por la tarde la temperatura mínima de Vera de Bidasoa será de nueve grados.
El lunes los termómetros marcarán veintitrés grados, pero después el tiempo mejorará.
Circule con precaución por la carretera de Valmaseda a Bilbao.
La temperatura mínima de Baracaldo será de dos grados, y saldrá el sol.
Pasado mañana por la tarde la cota de nieve se situará en mil metros.
El sábado, el cielo estará cubierto en el centro de Navarra.
Se formará niebla desde Sestao hasta Vergara, y los termómetros marcarán veintidós grados.
A partir del domingo se extenderán precipitaciones desde Vitoria hasta el interior de Sola.
Hoy soplará viento del sudeste.
El de ayer fue el día más frío de octubre en la vertiente mediterránea.
Hoy por la tarde habrá precipitaciones débiles en la Ribera, y las temperaturas bajarán notablemente.
Según el pronóstico del sábado, la temperatura mínima del interior será de dos grados.
Hoy el cielo estará cubierto, pero para el lunes cambiará el ambiente.
Por la tarde una borrasca llegará a los montes.
Mañana al amanecer el viento soplará del norte.
Al anochecer saldrá el sol en el oeste.
El sábado por la mañana la temperatura mínima de Baracaldo será de siete grados.
Habrá chubascos persistentes desde Pamplona hasta Guetaria, y la niebla reducirá la visibilidad.
Hoy al amanecer habrá precipitaciones.
El jueves por la tarde, la temperatura máxima de Bayona será de veintiocho grados.
En junio llovió más de lo habitual en los montes.
Por la mañana habrá marejada desde Zumaya hasta Guecho.
El domingo se esperan tormentas débiles.
Hoy la cota de nieve bajará a novecientos metros.
El domingo el viento rolará hacia el sur, sobre todo en Pamplona, pero para el veintiséis de septiembre cambiará el ambiente.
Hasta las diez, la temperatura oscilará entre doce y veintidós grados en el interior, y puede llover.
El doce de abril hubo lluvias moderadas en la Rioja Alavesa.
El cinco de junio no lloverá en el centro.
El quince de mayo nevó en Velate.
Hoy por la noche la temperatura máxima del interior será de veintitrés grados.
El fin de semana la temperatura mínima de Urbasa será de trece grados.
Hoy las temperaturas subirán.
Por la mañana aparecerán nubes bajas en el interior y en Álava.
Por la tarde la temperatura oscilará entre nueve y veintidós grados en Zarauz.
Por la mañana, predominarán nubes de tormenta en Guipúzcoa, y al final aumentará la nubosidad.
Se alternarán nubes y claros, sobre todo desde Bermeo hasta Estella.
Hasta el veintiocho de junio puede llover desde Vitoria hasta San Sebastián.
El jueves por la mañana la temperatura máxima de Mondragón será de veinte grados, pero después el tiempo mejorará.
El cielo estará cubierto en los Pirineos.
A partir de las cinco el viento soplará del noroeste, sobre todo en el sur.
El aviso amarillo de Bermeo estará en vigor hasta el fin de semana.
Mañana por la noche soplará viento del norte en Santurce.
Predominarán nubes bajas en el Txorierri, y a las seis el cielo estará nuboso.
Según el pronóstico del viernes, la temperatura subirá hasta los veinticuatro grados en el Amboto.
El jueves al amanecer la niebla reducirá la visibilidad, sobre todo en Álava, pero después el tiempo mejorará.
Se intensificará el viento del norte, sobre todo en Guipúzcoa.
A partir del domingo la temperatura máxima de Vizcaya será de veintiséis grados.
Según el pronóstico del jueves, la temperatura bajará hasta los seis grados en la costa, pero no habrá cambios en Carranza.
En enero llovió más de lo habitual en San Sebastián.
El viernes por la mañana se acumularán dieciocho litros por metro cuadrado, y se esperan precipitaciones débiles.
Según el pronóstico del diecisiete de octubre, habrá precipitaciones débiles en los alrededores de Fuenterrabía.
El fin de semana el viento del norte soplará con fuerza, sobre todo en Vizcaya.
Las máximas no pasarán de diecisiete grados en Álava.
El sábado, hará calor desde Munguía hasta Llodio.
El fin de semana lloverá en el Oiz.
El viento rolará hacia el norte en el Goierri, y al final se esperan precipitaciones ligeras.
Hasta el viernes predominarán nubes altas en los alrededores de Santurce.
Las temperaturas mínimas subirán un poco en Guernica.
Ayer nevó en el Gorbea.
Anoche se midieron diecisiete grados en Mondragón.
Hasta las cinco tendremos un ambiente húmedo.
Pasado mañana por la noche la cota de nieve se situará en novecientos metros, y habrá precipitaciones débiles.
Hoy helará en los montes.
Se ha activado el aviso naranja por lluvia en el norte de Guipúzcoa.
Mañana las máximas no pasarán de dieciséis grados en Vitoria y en la Llanada Alavesa.
El ocho de mayo el cielo estará despejado en Tudela, y habrá chubascos ligeros.
Hoy, los termómetros marcarán dieciséis grados en el oeste y en Orozco.
El quince de abril se esperan chubascos persistentes en Navarra.
El domingo, se formará niebla en Guipúzcoa y en los puertos de montaña.
El veintiséis de octubre se midieron veinticinco grados en Zarauz.
El sábado hacia las dos la temperatura mínima de Velate será de diez grados.
A partir del domingo entrará la brisa.
Mañana al amanecer la temperatura máxima de Vitoria será de quince grados, pero al final el tiempo mejorará.
A partir del veintiocho de febrero lloviznará en el sur, pero no habrá cambios en la Ribera.
Anteayer se midieron treinta y un grados en Sola.
El sábado por la noche habrá marejada desde Guetaria hasta Lequeitio.
Mañana, la temperatura máxima del interior será de veinte grados.
Hasta las once la temperatura máxima de la costa será de veintiún grados, pero no habrá cambios en Roncesvalles.
A partir del fin de semana la temperatura máxima de Bilbao será de diecisiete grados.
Mañana hará calor en Guernica, y después se formará niebla.
El viento soplará del este en Vitoria y en la zona de montaña.
El miércoles lloverá.
A mediodía lloverá en el Duranguesado, y predominarán nubes bajas.
El domingo por la mañana, las temperaturas bajarán en Pamplona.
Hasta las nueve, la cota de nieve se situará en setecientos metros en Irún.
Aparecerán nubes bajas en Durango.
De madrugada, la temperatura mínima de Vitoria será de cuatro grados.
El río Zadorra puede desbordarse hoy por la mañana.
Hasta las tres, el cielo estará cubierto en Orio.
Anoche se midieron treinta y un grados en Vitoria.
Según el pronóstico del doce de febrero, hará calor en los alrededores de Vitoria.
A partir del fin de semana saldrá el sol en Guipúzcoa.
La temperatura máxima del norte será de veintiocho grados, y se esperan chubascos violentos.
Hoy la temperatura bajará hasta los nueve grados, sobre todo en Zumárraga.
Hoy lloverá en Ondárroa.
El fin de semana saldrá el sol, pero al final el tiempo empeorará.
Hoy se extenderán tormentas débiles desde los Pirineos hasta el sur.
Hoy, aparecerán nubes medias en Vizcaya.
El lunes al amanecer una masa de aire húmedo llegará al centro, y al final se esperan tormentas débiles.
Hoy la temperatura mínima de la costa será de diez grados.
El miércoles la temperatura mínima de Navarra será de tres grados.
Por la mañana el cielo estará cubierto.
El aviso amarillo del noroeste de Labort estará en vigor hasta el miércoles.
El de ayer fue el día más frío de julio en el Aizkorri.
A partir del miércoles saldrá el sol, y al final el viento girará al suroeste.
Hasta el lunes el cielo estará cubierto, con chubascos ligeros, sobre todo en el interior.
Hasta el lunes, el cielo estará cubierto en Zumaya, pero no habrá cambios en el sur de Álava.
Mañana por la mañana la temperatura mínima del norte de Álava será de diez grados.
Hasta las dos soplará viento del oeste en Álava.
Mañana al anochecer se extenderán lluvias desde la Ribera hasta Oarsoaldea.
Los termómetros marcarán dieciséis grados en Vizcaya.
El jueves, tendremos un ambiente frío, sobre todo en Navarra.
El veintiséis de noviembre el viento girará al sudeste.
El viernes hacia las tres, las mínimas llegarán a cinco grados bajo cero desde Estella hasta Isaba.
El pasado jueves hubo chubascos en los Pirineos.
A las once la cota de nieve bajará a mil metros.
El miércoles por la noche, la temperatura máxima de Álava será de veinte grados, y lloviznará.
Por la noche las nubes se desplazarán hacia el Hernio.
El lunes hacia las dos las temperaturas bajarán un poco en Valmaseda, pero no habrá cambios en Álava.
El ocho de junio la temperatura bajará hasta los doce grados en los montes, pero para el miércoles cambiará el ambiente.
A partir del miércoles las mínimas llegarán a seis grados bajo cero en Motrico.
Ayer se recogieron diez litros en la estación del sur de Guipúzcoa.
El lunes por la mañana puede granizar, sobre todo en Vizcaya, pero no habrá cambios en Baracaldo.
Hoy se formará niebla, y después el viento soplará del sur.
Anteayer hubo tormentas fuertes en Guipúzcoa.
Hoy por la noche las nubes se desplazarán hacia Arceniega.
El viernes por la noche la temperatura bajará hasta los diez grados en los Pirineos y en el noroeste.
A partir del dieciséis de noviembre la temperatura mínima del sudeste de Guipúzcoa será de diez grados.
Mañana por la mañana, se formará niebla, sobre todo en Hernani.
Según el pronóstico del veintisiete de mayo, saldrá el sol, sobre todo en el oeste de Navarra y en el sur.
Por la tarde no lloverá en Pamplona, y lloverá.
El diecinueve de noviembre el viento girará al noroeste, sobre todo en Motrico.
Hasta el dos de noviembre se extenderán chubascos ligeros desde Guipúzcoa hasta Sola, y no se esperan precipitaciones.
Hoy al anochecer las temperaturas bajarán bruscamente en Guetaria.
Hoy la temperatura oscilará entre cuatro y veintiséis grados en Bayona y en Álava.
Hoy por la mañana se intensificará el viento del norte.
Ayer hubo tormentas en Fuenterrabía.
El miércoles el cielo estará cubierto, con tormentas débiles en Tolosaldea y en Ermua, y lloverá.
Se ha activado el aviso amarillo por heladas en el Aizkorri.
El diecinueve de diciembre, se alternarán nubes y claros en los montes.
Nevará en la Rioja Alavesa.
El fin de semana las rachas serán de cien kilómetros por hora en el noroeste, y se abrirán claros.
Se abrirán claros en la vertiente cantábrica.
Mañana la temperatura máxima de la costa será de dieciocho grados.
Hoy las temperaturas bajarán.
Por la mañana el viento soplará del nordeste.
Pasado mañana a mediodía, amainará el viento en los alrededores de Bayona.
A las once lloverá en el Txorierri.
Hoy se acumularán dieciséis litros por metro cuadrado en el norte de Navarra.
Hoy, la temperatura máxima del Goierri será de diecisiete grados, pero a las once el tiempo mejorará.
A las cuatro predominarán nubes de tormenta desde Ciérvana hasta San Sebastián.
Anteayer hubo chubascos en Irún.
A partir del diecinueve de mayo las temperaturas mínimas subirán notablemente en el norte, y nevará.
Hoy por la tarde un frente frío llegará al Roncal, y habrá precipitaciones débiles.
El viernes la temperatura máxima del noroeste será de treinta y dos grados.
El dieciséis de octubre puede granizar en los alrededores de Vitoria.
Las temperaturas mínimas subirán bruscamente en Guecho.
A mediodía, puede llover en los alrededores de Vergara.
A partir de las nueve el cielo estará cubierto, con tormentas débiles en el centro.
Según el pronóstico del cinco de abril, las temperaturas bajarán dos grados en el sur, y nevará por encima de los quinientos metros.
Anteayer se midieron dieciocho grados en Sola.
El de ayer fue el día más frío de mayo en el sur.
El cuatro de agosto la niebla llegará hasta el noroeste, pero no habrá cambios en Vergara.
Hoy por la noche las olas serán de dos metros en el puerto de Arminza.
Pasado mañana por la mañana, se esperan chubascos ligeros en el interior.
Pasado mañana se alternarán nubes y claros.
Circule con precaución por la carretera de Bilbao a Irún.
Hoy habrá chubascos intensos en Bilbao.
Mañana, amainará el viento en Orio.
Anoche nevó en el Urkulu.
Ayer hubo chubascos débiles en Navarra.
Hoy lloverá en el sudeste de Guipúzcoa.
El domingo puede granizar.
Mañana por la mañana las temperaturas mínimas bajarán, sobre todo en el interior.
No lloverá desde Zaldívar hasta Guernica.
La temperatura máxima de la vertiente mediterránea será de diecisiete grados, y a las once puede granizar.
El nueve de diciembre hubo tormentas fuertes en Labort.
A partir del diez de abril hará frío.
Al amanecer los termómetros marcarán catorce grados, sobre todo en Tolosa.
Según el pronóstico del cuatro de mayo, la temperatura mínima de Urbasa será de tres grados.
A partir del sábado las nubes se desplazarán hacia Navarra.
A partir de las diez se extenderán chubascos moderados desde Durango hasta Álava, pero para el cinco de enero cambiará el ambiente.
Mañana por la mañana, se formará niebla en los Pirineos.
Por la tarde el viento rolará hacia el norte.
El viernes por la tarde saldrá el sol, y después los termómetros marcarán dieciséis grados.
Se ha activado el aviso amarillo por nieve en Urbasa.
Hoy, se formará niebla en el norte.
Por la mañana no lloverá en el Goierri.
Por la tarde la temperatura mínima de Alsasua será de dos grados.
A las tres habrá marejada desde Guetaria hasta Mundaca.
El sábado un frente frío entrará por el norte.
Al amanecer el cielo estará cubierto.
Hasta el viernes la temperatura mínima del Urkulu será de cuatro grados, y se abrirán claros.
Mañana aumentará la nubosidad en Navarra y en el nordeste de Navarra.
A partir del miércoles no conviene subir al Aizkorri.
La temperatura máxima de Basauri será de veintisiete grados.
A partir del lunes tendremos un ambiente fresco, sobre todo en la costa.
Por la tarde, las mínimas llegarán a cinco grados bajo cero en la zona de montaña.
Hoy soplará viento del sudeste en Vergara y en el suroeste.
El cuatro de diciembre la temperatura máxima del oeste será de catorce grados, pero al final el tiempo mejorará.
A partir de las dos el viento soplará del norte.
El veintiuno de junio el viento girará al norte en Vizcaya.
De madrugada la temperatura subirá hasta los diecinueve grados, sobre todo en los montes, pero a las siete el tiempo mejorará.
Mañana por la tarde la temperatura mínima del Hernio será de cinco grados.
El aviso amarillo de Aralar estará en vigor hasta el quince de julio.
Mañana se formará niebla en Oarsoaldea, pero al final el tiempo mejorará.
El domingo hacia las doce el viento soplará del noroeste en Oarsoaldea.
Hoy por la mañana puede granizar.
La temperatura mínima de Vizcaya será de siete grados, pero al final el tiempo mejorará.
El sábado lloverá, sobre todo en Hernani.
Hoy, aparecerán nubes bajas, sobre todo en Busturialdea.
El martes hacia las dos aparecerán nubes de tormenta en la Rioja Alavesa.
Anteayer hubo lluvias fuertes en la Llanada Alavesa.
A partir del domingo la temperatura mínima del noroeste de Álava será de cinco grados.
A partir del viernes lloverá en la zona de montaña.
Se alternarán nubes y claros en la zona de montaña.
Pasado mañana se esperan chubascos ligeros en Irún, y a las tres se abrirán claros.
Ayer se midieron dieciséis grados en Tudela.
Anteayer se recogieron seis litros en la estación de Vitoria.
El quince de noviembre, helará en los alrededores de Pamplona.
El doce de marzo aparecerán nubes bajas, sobre todo en Bayona.
Ayer se midieron quince grados en el sur de Vizcaya.
Según el pronóstico del fin de semana, saldrá el sol en Oyarzun.
Según el pronóstico del catorce de abril, el viento girará al este en Motrico.
Mañana el cielo estará despejado.
Mañana de madrugada lloverá en el este.
El martes al amanecer puede llover en el oeste.
Por la noche la temperatura mínima de Estella será de ocho grados.
Según el pronóstico del fin de semana, la temperatura mínima de Vitoria será de siete grados.
Se ha activado el aviso amarillo por calor en el norte.
Mañana por la tarde la temperatura bajará hasta los tres grados en Busturialdea.
Por la tarde se esperan tormentas débiles, sobre todo en los alrededores de Lequeitio, y las temperaturas mínimas bajarán.
El martes la temperatura oscilará entre cuatro y veinte grados en Labort.
Hasta las ocho la temperatura del agua de Guecho será de dieciocho grados.
A partir de las doce aumentará la nubosidad en Vitoria.
Mañana la temperatura máxima de Vitoria será de dieciséis grados.
Pasado mañana, se esperan chubascos en la Llanada Alavesa.
A partir del lunes la temperatura mínima del interior de Álava será de siete grados.
Hasta las cuatro puede llover.
Mañana, la temperatura máxima del Duranguesado será de veintidós grados.
Hasta el martes, la temperatura oscilará entre siete y quince grados en el noroeste de Labort.
A partir de las cinco habrá chubascos, sobre todo en Navarra.
El jueves las nubes se desplazarán hacia Bilbao.
Según el pronóstico del miércoles, amainará el viento en el norte.
Hasta las dos puede llover, sobre todo desde Vitoria hasta Oyón, y se alternarán nubes y claros.
Por la mañana la niebla llegará hasta Lequeitio, y se intensificará el viento del sur.
En mayo llovió más de lo habitual en el noroeste.
El de ayer fue el día más frío de septiembre en Pamplona.
Pasado mañana por la tarde no se esperan aguaceros, pero no habrá cambios en el Izarraitz.
Hoy por la noche la temperatura máxima de Álava será de veinticinco grados.
Según el pronóstico del martes, saldrá el sol en las ciudades.
Mañana las máximas no pasarán de veintinueve grados en Lequeitio y en las cumbres.
A partir del lunes se esperan chubascos débiles en la Ribera, y puede llover.
El martes hacia las diez soplará viento del sudeste.
Se abrirán claros en Urbasa.
Por la tarde no lloverá en los alrededores de San Sebastián, pero para el lunes cambiará el ambiente.
El aviso amarillo del centro estará en vigor hasta el viernes.
Mañana lloverá.
El viento del oeste soplará flojo, sobre todo en Alsasua, y después los termómetros marcarán diecinueve grados.
Hoy por la mañana puede llover en Urbasa y en Vizcaya.
Nevará en los alrededores de Pamplona.
Al anochecer se esperan precipitaciones débiles desde Vitoria hasta Zalla.
Hoy predominarán nubes altas, sobre todo en Bilbao.
El domingo puede granizar.
Hasta las seis soplará viento del sur en Vitoria, pero no habrá cambios en Vitoria.
A mediodía las olas serán de cinco metros en el puerto de Orio.
El domingo al amanecer hará calor.
Hasta el dieciséis de junio se extenderán lluvias moderadas desde la costa hasta la Ribera.
A las diez helará.
Hasta las cuatro predominarán nubes altas en el nordeste.
A las cinco el mar estará en calma en Hendaya.
Mañana por la tarde saldrá el sol.
El lunes se alternarán nubes y claros.
El sábado la temperatura subirá hasta los dieciocho grados en el Txorierri.
Hoy el viento soplará del sur en San Sebastián.
A mediodía el viento girará al norte en Bilbao.
Según el pronóstico del doce de abril, helará en Amurrio, y la temperatura subirá hasta los veintiún grados.
Hoy el cielo estará casi despejado en los alrededores de Bilbao, y lloverá.
Lloviznará, sobre todo en el interior, y se acumularán treinta litros por metro cuadrado.
De madrugada la temperatura bajará hasta los cuatro grados en Bilbao.
El miércoles las olas serán de cinco metros en el puerto de Lequeitio, y habrá chubascos ligeros.
Mañana la temperatura máxima del Roncal será de diecisiete grados, y el viento rolará hacia el norte.
El fin de semana la temperatura mínima del este será de seis grados.
Circule con precaución por la carretera de Éibar a Bilbao.
Mañana se intensificará el viento del noroeste en Ondárroa.
Pasado mañana el viento rolará hacia el sur en el interior.
A las cuatro, el cielo estará despejado en Vizcaya.
El fin de semana las nubes se desplazarán hacia el Hernio.
El viernes la temperatura subirá hasta los veintitrés grados en Vizcaya, pero no habrá cambios en Mondragón.
A partir del sábado la temperatura máxima del noroeste será de dieciocho grados, pero para el fin de semana cambiará el ambiente.
Hoy la temperatura mínima de Marquina será de ocho grados.
Mañana las nubes se desplazarán hacia Alegría de Álava.
El martes por la mañana la temperatura mínima de Ermua será de dos grados.
Hoy a mediodía, la temperatura subirá hasta los diecisiete grados en el interior de Álava.
Por la noche saldrá el sol en Guipúzcoa.
A partir de las seis la temperatura mínima de Rentería será de cuatro grados.
Hoy no conviene subir a Irati.
Según el pronóstico del fin de semana, no lloverá desde Salvatierra hasta Estella.
Hasta las cuatro, aparecerán nubes medias en Bilbao.
El cielo estará cubierto en Guipúzcoa.
Hoy, las temperaturas mínimas bajarán bruscamente en San Sebastián.
Hasta las cuatro un frente frío llegará a Vitoria.
El dieciocho de febrero se esperan precipitaciones persistentes en el nordeste de Sola y en el sur.
El jueves por la noche soplará viento del sur en el centro.
Hoy se abrirán claros en Álava.
El miércoles se esperan chubascos aislados en los alrededores de Vergara.
Mañana por la noche las nubes se desplazarán hacia Guernica.
Hoy de madrugada la cota de nieve se situará en cuatrocientos metros en Vizcaya, pero al final el tiempo empeorará.
Pasado mañana la temperatura mínima de los Pirineos será de cuatro grados.
El de ayer fue el día más frío de junio en la Ribera.
Por la noche, la temperatura máxima de Tudela será de veintiocho grados.
Hoy al amanecer lloverá.
Hoy por la tarde el viento del norte soplará con fuerza en Bilbao, y hará frío.
Aumentará la nubosidad en el centro.
Por la tarde el viento rolará hacia el sur desde Ochandiano hasta Cegama, y lloverá.
Por la tarde se formará niebla en el noroeste de Álava.
El viento girará al sudeste en el Adarra.
Hoy habrá aguaceros, sobre todo en los alrededores de Bilbao.
El aviso amarillo de Ciboure estará en vigor hasta el jueves.
Según el pronóstico del lunes, se formará niebla en el interior de Vizcaya.
Circule con precaución por la carretera de Bayona a Munguía.
El martes por la tarde las temperaturas máximas subirán, y a las seis soplará viento del oeste.
A partir del viernes las mínimas llegarán a dos grados bajo cero, pero después el tiempo mejorará.
El lunes por la noche lloverá.
Por la noche tendremos un ambiente frío en Rentería.
El río Oria puede desbordarse hoy.
A partir del martes, lloverá en el centro y en el norte, y después las temperaturas subirán.
Hoy, no se esperan precipitaciones en el Duranguesado, y lloverá.
Circule con precaución por la carretera de Pamplona a Vitoria.
El martes de madrugada, la temperatura mínima del sudeste será de cuatro grados.
Se ha activado el aviso amarillo por heladas en Oarsoaldea.
El tres de noviembre puede llover, y después se esperan chubascos débiles.
El miércoles hacia las cinco el cielo estará cubierto, con precipitaciones moderadas, sobre todo en Navarra.
A mediodía habrá chubascos aislados en Mauleón y en el sur.
De madrugada el viento del oeste soplará con fuerza en Pamplona.
De madrugada saldrá el sol en el interior de Navarra.
El fin de semana helará en Hernani.
Mañana, lloverá, sobre todo en los alrededores de Orio, pero no habrá cambios en el interior de Álava.
Por la tarde, amainará el viento en Irati, y después las temperaturas máximas subirán notablemente.
Hasta el sábado no conviene subir a Irati.
Ayer se midieron diecisiete grados en Lejona.
Hasta las cuatro la temperatura bajará hasta los doce grados en Yurre, pero no habrá cambios en los valles.
Mañana por la tarde, predominarán nubes bajas en Mondragón.
Hoy las olas serán de dos metros en el puerto de Santurce.
El miércoles habrá marejada desde Guetaria hasta Santurce.
Hoy nevará en Bilbao.
Hoy por la tarde un frente cálido llegará a Galdácano, pero no habrá cambios en Oñate.
Según el pronóstico del viernes, tendremos un ambiente fresco en la costa.
El viento soplará del sur en Guipúzcoa.
Se ha activado el aviso amarillo por nieve en la Ribera.
A partir del sábado, soplará viento del este en Vitoria.
A partir de las diez se abrirán claros en Lejona, pero para el sábado cambiará el ambiente.
Las rachas serán de setenta kilómetros por hora en los alrededores de Ciboure.
El río Bidasoa puede desbordarse a las diez.
El sábado puede granizar en el centro de Guipúzcoa.
Hoy por la tarde la cota de nieve bajará a seiscientos metros en Vitoria.
Mañana se abrirán claros.
Al amanecer se esperan chubascos fuertes, pero después el tiempo empeorará.
Mañana aumentará la nubosidad en Guipúzcoa, y el cielo estará medio cubierto.
Mañana habrá precipitaciones ligeras en el Duranguesado.
Se ha activado el aviso naranja por lluvia en Ataún.
Habrá chubascos violentos en el centro de Álava.
Mañana las olas serán de seis metros en el puerto de Zumaya, y después el viento girará al norte.
Helará, sobre todo en el interior, y a las seis las temperaturas serán similares.
El viernes por la mañana lloverá en Navarra.
El aviso amarillo del sur de Vizcaya estará en vigor hasta el jueves.
El martes a mediodía el cielo estará cubierto, con chubascos aislados en el suroeste de Sola.
Mañana por la noche, la temperatura máxima de la costa será de diecinueve grados.
Se esperan tormentas violentas en Navarra.
La temperatura máxima de Vizcaya será de treinta y siete grados.
Hasta las ocho la temperatura oscilará entre cinco y quince grados en el sur.
Hoy por la noche habrá marejada desde Zarauz hasta Santurce, y el cielo estará casi despejado.
Según el pronóstico del jueves, la temperatura mínima de Tolosaldea será de seis grados, y el viento girará al este.
La temperatura mínima de Navarra será de ocho grados.
A partir del fin de semana la temperatura oscilará entre cinco y dieciséis grados.
Hoy, la temperatura máxima de Vitoria será de diecisiete grados.
Hasta el fin de semana puede granizar en el centro de Navarra.
Mañana saldrá el sol en los alrededores de Amurrio, pero no habrá cambios en el interior.
El martes la niebla llegará hasta el sur de Sola, y a las siete aumentará la nubosidad.
Se ha activado el aviso amarillo por nieve en Sestao.
El veintiséis de agosto hará frío en la costa, pero después el tiempo mejorará.
De madrugada habrá precipitaciones fuertes.
Las máximas no pasarán de veintitrés grados en el noroeste de Navarra.
A partir del siete de enero un frente frío entrará por el norte.
A partir del sábado habrá precipitaciones en Bilbao.
Por la tarde saldrá el sol en Bilbao.
Hoy saldrá el sol, sobre todo en el interior y en San Sebastián.
Hoy predominarán nubes altas, sobre todo en el norte.
Se acumularán cinco centímetros de nieve en el norte de Álava.
Según el pronóstico del jueves, se acumularán treinta y cuatro litros por metro cuadrado, sobre todo en los alrededores de Rentería.
Pasado mañana, puede llover en el nordeste.
Mañana una línea de tormentas llegará a Aramayona.
El aviso amarillo de Álava estará en vigor hasta el quince de junio.
Pasado mañana por la noche saldrá el sol.
A mediodía no se esperan chubascos en el Urkulu y en el nordeste, pero a las siete el tiempo mejorará.
A partir del veinticinco de febrero soplará viento del sur en Busturialdea, y habrá aguaceros moderados.
El jueves hacia las tres, la temperatura máxima de Mondragón será de quince grados.
Por la noche la temperatura mínima de Vizcaya será de trece grados.
Hoy a mediodía puede llover en Vizcaya.
Anteayer se recogieron ocho litros en la estación de las cumbres.
Por la noche se extenderán lluvias débiles desde la costa hasta los montes.
Hoy el cielo estará cubierto, sobre todo en los alrededores de Irún.
Mañana la temperatura subirá hasta los veintitrés grados en Fuenterrabía.
El sábado hacia las nueve puede granizar.
La temperatura mínima de Bilbao será de once grados.
Circule con precaución por la carretera de Pamplona a Bilbao.
Se ha activado el aviso amarillo por nieve en Andoáin.
Las temperaturas bajarán en Tafalla.
Mañana habrá tormentas en la costa, y al final aumentará la nubosidad.
Por la tarde lloverá.
Hoy por la noche, la temperatura mínima del noroeste será de dos grados, pero no habrá cambios en el centro.
Hoy, se abrirán claros en Álava, y el cielo estará cubierto.
Por la noche, las temperaturas bajarán en el norte.
Hasta el fin de semana una borrasca entrará por el norte.
Por la noche la temperatura mínima del noroeste será de doce grados, pero después el tiempo empeorará.
El dieciocho de febrero puede llover, y el cielo estará cubierto, con tormentas débiles.
A partir de las once aumentará la nubosidad en Vizcaya, pero a las siete el tiempo empeorará.
El tres de febrero saldrá el sol.
El viernes por la tarde no lloverá en el suroeste de Vizcaya.
Ayer hubo chubascos aislados en Pamplona.
De madrugada se esperan tormentas fuertes, sobre todo en Vizcaya, pero después el tiempo mejorará.
Hoy la niebla llegará hasta el nordeste de Guipúzcoa.
A partir de las tres se intensificará el viento del sur en el suroeste de Guipúzcoa.
Según el pronóstico del diecinueve de abril, la temperatura mínima del interior será de ocho grados.
El jueves hacia las seis las nubes se desplazarán hacia el interior.
El trece de abril no conviene subir al Amboto.
Hasta el martes la niebla llegará hasta la Rioja Alavesa.
Mañana el mar estará en calma en Zarauz.
Por la tarde la temperatura máxima del interior será de veinticuatro grados, y habrá chubascos.
A partir de las seis las temperaturas máximas serán similares, sobre todo en los alrededores de Villarreal de Álava.
Ayer se recogieron doce litros en la estación de la costa.
Hoy la temperatura bajará hasta los once grados desde San Sebastián hasta Tolosa, y la cota de nieve bajará a quinientos metros.
El dos de septiembre se midieron veinte grados en la Ribera.
Hasta las seis el viento girará al sur en el interior de Vizcaya, y a las doce el cielo estará casi despejado.
Se ha activado el aviso amarillo por viento en Guipúzcoa.
El lunes no se esperan tormentas en los alrededores de Alsasua, y después se alternarán nubes y claros.
El siete de octubre no conviene subir al Hernio.
Por la tarde saldrá el sol en la zona de montaña y en Rentería.
Circule con precaución por la carretera de San Sebastián a Tolosa.
El lunes al anochecer predominarán nubes bajas, sobre todo en el sur de Álava.
Hoy el mar estará en calma en Fuenterrabía.
El lunes por la noche aparecerán nubes de tormenta en el interior, pero no habrá cambios en el sur de Sola.
Por la tarde las nubes se desplazarán hacia Guipúzcoa.
Hoy, nevará en Vizcaya.
La cota de nieve bajará a mil quinientos metros en el norte de Sola.
Se ha activado el aviso naranja por lluvia en Tudela.
Habrá chubascos persistentes en Vitoria.
Se ha activado el aviso amarillo por lluvia en el interior de Navarra.
Pasado mañana el cielo estará cubierto, con chubascos aislados en Olite.
Ayer nevó en el Urkulu.
El sábado por la noche, lloverá en Bilbao.
Hasta el siete de septiembre las mínimas llegarán a cinco grados bajo cero en el noroeste de Navarra y en Mundaca.
Hoy, las máximas no pasarán de dieciséis grados, sobre todo en Álava.
Mañana por la tarde se intensificará el viento del este en San Sebastián.
El jueves las temperaturas bajarán, pero no habrá cambios en el Goierri.
Puede granizar en Vitoria, pero no habrá cambios en San Sebastián.
A partir del jueves lloviznará.
El pasado viernes se recogieron cinco litros en la estación de Baracaldo.
Se ha activado el aviso naranja por nieve en Vitoria.
Mañana lloverá en el centro.
Hoy el cielo estará despejado, y la temperatura bajará hasta los ocho grados.
Ayer se recogieron trece litros en la estación de Vizcaya.
La temperatura subirá hasta los dieciséis grados en San Sebastián, y el cielo estará cubierto, con aguaceros persistentes.
Hoy, predominarán nubes altas en el centro, y se intensificará el viento del sur.
Hoy las olas serán de seis metros en el puerto de Ondárroa.
La temperatura mínima de Bilbao será de cinco grados.
Mañana por la tarde no conviene subir al Ori.
Pasado mañana al anochecer, el viento rolará hacia el suroeste en el sur de Guipúzcoa.
Ayer se midieron treinta y cuatro grados en Irati.
Pasado mañana por la mañana la temperatura oscilará entre diez y treinta y tres grados en Tolosaldea.
El sábado a mediodía el viento girará al norte, sobre todo en el noroeste de Guipúzcoa.
Al amanecer lloverá.
Hoy se intensificará el viento del sur en los alrededores de Vitoria, y después el viento girará al norte.
A partir de las tres las nubes se desplazarán hacia la costa.
Lloverá en Aralar.
Circule con precaución por la carretera de Bayona a Valmaseda.
Circule con precaución por la carretera de Tolosa a Mundaca.
Hasta el miércoles el cielo estará cubierto.
Hoy a mediodía, predominarán nubes de tormenta, sobre todo desde Mondragón hasta Éibar, y después tendremos un ambiente fresco.
Se ha activado el aviso naranja por nieve en Basauri.
La temperatura subirá hasta los quince grados en Navarra y en Irún.
A las seis un frente cálido llegará a Guernica.
Hoy la temperatura máxima del noroeste de Álava será de treinta y cinco grados.
La temperatura máxima de la Barranca será de veintitrés grados, pero no habrá cambios en el centro de Vizcaya.
A partir del lunes la temperatura máxima de Andoáin será de veinte grados, y al final el cielo estará nuboso.
El domingo al anochecer las mínimas llegarán a seis grados bajo cero, y la temperatura subirá hasta los dieciocho grados.
Según el pronóstico del lunes, las temperaturas mínimas subirán en Bilbao.
Por la noche, lloverá en la costa.
El lunes a mediodía un frente frío llegará a Estella.
Mañana, las rachas serán de noventa kilómetros por hora en el centro de Álava.
El viento girará al norte desde Bilbao hasta San Sebastián.
Circule con precaución por la carretera de Andoáin a Lodosa.
Hoy la temperatura máxima de Baracaldo será de quince grados, y a las cuatro la temperatura subirá hasta los treinta y cuatro grados.
El quince de febrero, el viento girará al norte en los alrededores de Salvatierra.
Mañana una borrasca llegará a Urbasa.
A partir del veintiuno de agosto entrará la brisa.
Mañana aumentará la nubosidad, pero para el tres de enero cambiará el ambiente.
Se ha activado el aviso rojo por calor en Irún.
De madrugada habrá marejada desde Orio hasta Zumaya.
Hoy tendremos un ambiente templado.
El miércoles por la mañana el viento soplará del noroeste en Pamplona.
Anoche se midieron veintiún grados en el oeste.
Pasado mañana el cielo estará despejado en los alrededores de Vitoria.
Según el pronóstico del miércoles, habrá chubascos fuertes en Portugalete.
A partir del lunes la temperatura mínima de Motrico será de dos grados, y lloverá.
Por la tarde, aumentará la nubosidad en la Barranca, pero a las tres el tiempo mejorará.
El veintidós de mayo la temperatura mínima de Álava será de tres grados.
El miércoles, la temperatura máxima de las ciudades será de catorce grados, y después los termómetros marcarán veintiún grados.
Al amanecer no lloverá, y a las nueve se abrirán claros.
El río Urola puede desbordarse mañana.
Mañana las olas serán de tres metros en el puerto de Fuenterrabía.
A las seis la temperatura subirá hasta los treinta grados en Amurrio.
Hoy la niebla llegará hasta Vitoria.
El sábado por la mañana el viento rolará hacia el noroeste, sobre todo en el sudeste, pero no habrá cambios en Tolosaldea.
El sábado soplará viento del sudeste.
El veintisiete de diciembre, lloverá, sobre todo en Navarra, y después el viento girará al suroeste.
Hoy, habrá aguaceros en Bermeo, pero al final el tiempo mejorará.
El sábado hacia las diez la cota de nieve bajará a mil metros en Irún.
Tendremos un ambiente soleado desde Plencia hasta Vitoria.
El miércoles al amanecer hará calor.
Por la mañana habrá marejada desde Portugalete hasta Lequeitio, y a las ocho habrá precipitaciones persistentes.
Circule con precaución por la carretera de Bilbao a Bayona.
A partir del jueves habrá marejada desde Guetaria hasta Portugalete.
Hasta las tres la temperatura del agua de Ciboure será de veintitrés grados.
El cielo estará despejado en Guipúzcoa, y las mínimas llegarán a tres grados bajo cero.
El jueves habrá marejada desde Guecho hasta Mundaca.
Mañana, puede llover en el noroeste.
Hoy por la noche las temperaturas mínimas bajarán en Guipúzcoa, pero para el fin de semana cambiará el ambiente.
De madrugada las rachas serán de ochenta kilómetros por hora en Tolosaldea.
El cuatro de septiembre se abrirán claros desde Orio hasta Campezo, pero no habrá cambios en Lequeitio.
Mañana el viento del oeste soplará con fuerza en San Sebastián, y al final lloverá.
Según el pronóstico del veintisiete de enero, la temperatura máxima de Pamplona será de quince grados, y al final predominarán nubes de tormenta.
Hasta las cinco entrará la brisa.
El miércoles lloverá, pero a las dos el tiempo empeorará.
A partir de las cuatro, nevará en San Sebastián y en el sudeste de Vizcaya.
El lunes al amanecer se intensificará el viento del norte, pero para el veinticuatro de octubre cambiará el ambiente.
Por la tarde la niebla llegará hasta el Duranguesado.
Hoy el cielo estará nuboso, sobre todo en Guipúzcoa.
Hasta las cuatro, lloverá en los alrededores de Burguete, pero no habrá cambios en Guetaria.
Las temperaturas mínimas bajarán en Basauri, y el viento soplará del norte.
A partir del fin de semana la temperatura máxima de la vertiente mediterránea será de treinta grados.
Hasta las diez habrá tormentas fuertes, y el viento rolará hacia el norte.
Por la tarde la temperatura mínima de Álava será de once grados.
A partir del domingo tendremos un ambiente seco en Vizcaya.
Circule con precaución por la carretera de Guetaria a Vitoria.
Hasta las cinco la cota de nieve se situará en mil metros, y la temperatura subirá hasta los veintinueve grados.
Hoy por la mañana un frente cálido llegará al sur.
El martes, helará en San Sebastián, y predominarán nubes de tormenta.
El viernes por la mañana, los termómetros marcarán treinta y cinco grados en Bilbao y en Guipúzcoa.
Hasta el sábado el mar estará en calma en Elanchove.
Hoy por la tarde un frente cálido llegará a Tolosa.
El jueves, el cielo estará casi despejado, sobre todo en el Urkulu.
Según el pronóstico del fin de semana, saldrá el sol en el norte de Vizcaya.
El domingo por la mañana la niebla llegará hasta la costa.
A mediodía, se acumularán veintiséis litros por metro cuadrado en Vizcaya y en San Sebastián, y a las siete el viento girará al oeste.
Por la mañana la temperatura mínima de Corella será de once grados, pero al final el tiempo empeorará.
Hoy las olas serán de seis metros en el puerto de Guecho, pero para el viernes cambiará el ambiente.
El sábado hacia las cuatro la temperatura subirá hasta los treinta y tres grados en Santurce, y lloverá.
A partir del ocho de agosto la niebla reducirá la visibilidad en la Rioja Alavesa, y el cielo estará cubierto, con chubascos persistentes.
Mañana, la temperatura mínima de la zona de montaña será de cinco grados, y la temperatura subirá hasta los treinta y tres grados.
Por la tarde amainará el viento en los alrededores de Segura.
El cielo estará despejado en el noroeste, y los termómetros marcarán veinticinco grados.
Según el pronóstico del miércoles, habrá tormentas en Pamplona, y el viento girará al norte.
Pasado mañana hará frío, sobre todo en el centro de Álava.
El viento del sudeste soplará a rachas en Vitoria y en el interior de Navarra.
Mañana por la mañana la temperatura mínima de Rentería será de cuatro grados.
Según el pronóstico del ocho de febrero, la temperatura mínima de Lequeitio será de dos grados, y las temperaturas mínimas subirán un poco.
El río Arga puede desbordarse hoy.
Mañana se extenderán chubascos intensos desde Elanchove hasta el Txindoki, y se intensificará el viento del noroeste.
El pasado miércoles se recogieron doce litros en la estación de Navarra.
Anoche hubo tormentas débiles en Busturialdea.
Mañana hará calor, sobre todo en Fuenterrabía.
Mañana la niebla llegará hasta el nordeste.
Mañana por la mañana la niebla reducirá la visibilidad desde Fuenterrabía hasta Bermeo.
Hoy no se esperan precipitaciones en Vitoria.
El ocho de diciembre, amainará el viento en Oarsoaldea.
El de ayer fue el día más frío de julio en Pamplona.
Mañana por la noche se acumularán veintiocho litros por metro cuadrado en Bilbao.
El miércoles por la noche tendremos un ambiente agradable en el norte de Guipúzcoa, y a las siete el viento soplará del norte.
Según el pronóstico del sábado, lloverá en Bermeo y en Oñate.
Las temperaturas mínimas bajarán en el Roncal.
El cielo estará cubierto, con tormentas débiles, sobre todo en Bilbao.
A partir del viernes nevará en Álava.
A mediodía el viento del norte soplará con fuerza.
La temperatura mínima del interior será de ocho grados.
A partir de las cinco, la temperatura máxima de Tolosa será de veinticinco grados, pero al final el tiempo mejorará.
El fin de semana se esperan tormentas intensas.
A partir del veintitrés de noviembre puede llover.
Hasta las cuatro, la temperatura mínima del interior de Álava será de siete grados.
Por la mañana las nubes se desplazarán hacia Ceánuri, pero no habrá cambios en San Sebastián.
Pasado mañana se formará niebla, y a las siete el cielo estará muy nuboso.
Hoy por la tarde tendremos un ambiente templado, sobre todo en el interior.
Pasado mañana, las temperaturas máximas subirán en Busturialdea.
Según el pronóstico del jueves, lloverá en el interior.
El viernes al amanecer el viento soplará del norte en Vitoria.
No lloverá, sobre todo en el centro de Guipúzcoa.
Hasta las dos la temperatura máxima de Opacua será de treinta y tres grados.
Mañana soplará viento del este en Oarsoaldea, y nevará por encima de los novecientos metros.
Mañana un frente frío entrará por Baracaldo.
El fin de semana, el cielo estará nuboso en el centro.
El viento girará al suroeste en Oñate.
A partir del veintitrés de abril lloviznará en el noroeste de Álava, y las temperaturas mínimas bajarán.
Mañana por la tarde la temperatura máxima de Vizcaya será de dieciocho grados.
El lunes por la tarde la temperatura mínima del norte será de cinco grados, pero a las cinco el tiempo empeorará.
Al amanecer se abrirán claros en los alrededores de San Sebastián, y al final soplará viento del norte.
El viernes no conviene subir al Txindoki.
Hoy por la noche el viento rolará hacia el este desde Mondragón hasta Pamplona.
A las dos no conviene subir al Gorbea.
A partir de las doce la niebla llegará hasta Vizcaya.
El veintitrés de octubre el viento rolará hacia el este.
El martes al anochecer la cota de nieve se situará en trescientos metros, pero no habrá cambios en el Txorierri.
El viernes un frente frío llegará a Estella.
Por la tarde puede llover en Basauri.
Hoy helará en Elizondo, y se formará niebla.
Por la noche entrará la brisa en el sur de Navarra, pero no habrá cambios en Urquiola.
Según el pronóstico del miércoles, la temperatura mínima de Urquiola será de dos grados.
El río Nervión puede desbordarse el lunes.
Mañana habrá lluvias persistentes en Elizondo.
Ayer se recogieron dos litros en la estación de la Rioja Alavesa.
Pasado mañana al anochecer saldrá el sol en el noroeste de Guipúzcoa, pero a las cuatro el tiempo empeorará.
En febrero llovió más de lo habitual en Amurrio.
El miércoles por la mañana habrá marejada desde Bermeo hasta Ondárroa.
Según el pronóstico del fin de semana, no se esperan chubascos en los Pirineos.
El martes por la tarde el cielo estará nuboso.
Circule con precaución por la carretera de Villava a Rentería.
El martes hacia las siete nevará por encima de los quinientos metros, sobre todo en Tolosa.
Hoy el viento rolará hacia el sur desde Hernani hasta Pamplona.
Según el pronóstico del trece de julio, la temperatura mínima de Irurzun será de tres grados.
Hoy por la noche el viento soplará del norte.
El jueves al amanecer, hará calor en Álava y en el sur.
A partir del doce de noviembre la temperatura máxima de Ciboure será de diecisiete grados.
El jueves el cielo estará despejado en la vertiente cantábrica y en el Roncal, y después predominarán nubes bajas.
Mañana el mar estará en calma en Hendaya.
El domingo por la noche el mar estará en calma en Zumaya.
Hoy predominarán nubes bajas desde Bayona hasta Zaldívar, pero no habrá cambios en Lequeitio.
Según el pronóstico del viernes, la cota de nieve bajará a ochocientos metros en Tudela.
Ayer se midieron veinticinco grados en San Sebastián.
El jueves por la tarde no conviene subir al Gorbea.
No lloverá, sobre todo en San Sebastián.
Mañana no se esperan precipitaciones.
El fin de semana, soplará viento del norte en los valles.
El viernes hacia las doce, nevará desde San Sebastián hasta Pamplona.
Se esperan chubascos débiles en el centro.
Mañana habrá precipitaciones en San Sebastián.
Hoy a mediodía la temperatura bajará hasta los tres grados en Álava, y la temperatura oscilará entre diez y veintisiete grados.
Ayer se midieron treinta y ocho grados en Bermeo.
El domingo por la mañana lloverá en Irurzun.
A mediodía, la temperatura máxima del interior será de veintidós grados.
La temperatura mínima de la costa será de seis grados.
Mañana la temperatura mínima de la vertiente cantábrica será de diez grados, y a las diez el viento rolará hacia el norte.
A partir del dos de enero lloviznará en Álava.
Ayer hubo precipitaciones en el Txindoki.
Hará frío en la Rioja Alavesa.
Circule con precaución por la carretera de Bilbao a Basauri.
El viernes se alternarán nubes y claros en la Llanada Alavesa.
El sábado por la noche la temperatura bajará hasta los once grados en Zumaya.
El de ayer fue el día más frío de diciembre en el sudeste de Vizcaya.
El diecisiete de octubre no conviene subir a Aralar.
Hoy habrá marejada desde Zumaya hasta Zarauz.
A partir de las diez habrá marejada desde Zumaya hasta Guecho.
El miércoles hacia las diez saldrá el sol.
A partir del jueves nevará.
Hoy habrá marejada desde Fuenterrabía hasta Bermeo, y soplará viento del nordeste.
Ayer se recogieron cuatro litros en la estación de Álava.
Se intensificará el viento del norte en los alrededores de Mondragón.
Se ha activado el aviso naranja por lluvia en Irún.
Por la tarde, se abrirán claros, sobre todo en Velate.
Pasado mañana por la mañana predominarán nubes bajas en Galdácano.
Hasta el trece de enero se acumularán veintidós litros por metro cuadrado.
Se ha activado el aviso amarillo por viento en Tolosaldea.
El lunes por la noche, el viento del este soplará con fuerza en el norte.
Se ha activado el aviso amarillo por heladas en Bayona.
Por la tarde, la temperatura máxima de Ermua será de treinta grados.
Pasado mañana las nubes se desplazarán hacia el interior de Navarra.
Mañana la niebla llegará hasta Elorrio.
En mayo llovió más de lo habitual en los Pirineos.
A partir del viernes lloverá en el suroeste.
El siete de septiembre el viento rolará hacia el sur en los alrededores de Portugalete.
El martes por la mañana la temperatura máxima de la costa será de dieciséis grados, y soplará viento del noroeste.
El viernes, hará frío en Éibar.
Por la mañana, la cota de nieve se situará en mil metros en el Duranguesado y en Ciérvana, y tendremos un ambiente caluroso.
El catorce de octubre, la temperatura máxima de los montes será de veinticuatro grados.
El domingo, habrá precipitaciones fuertes en el interior.
A las tres hará calor desde Oyarzun hasta Guecho.
Hasta el miércoles puede llover en el sur de Vizcaya.
El sábado hará frío.
Hoy por la noche lloverá.
Hoy una línea de tormentas llegará al sudeste, y las mínimas llegarán a cinco grados bajo cero.
Se ha activado el aviso naranja por nieve en San Sebastián.
Pasado mañana, la temperatura máxima del nordeste de Guipúzcoa será de veintinueve grados.
El domingo, aparecerán nubes altas en el sur.
El lunes la temperatura máxima del Gorbea será de veinte grados.
Circule con precaución por la carretera de Bilbao a Basauri.
Hoy la niebla llegará hasta Navarra.
Hoy por la mañana, la temperatura máxima de Pamplona será de diecinueve grados.
El viernes lloverá, sobre todo en Alegría de Álava.
A partir del martes se esperan tormentas intensas, sobre todo en los montes.
Al anochecer la temperatura mínima de Oarsoaldea será de ocho grados.
El cielo estará cubierto, con aguaceros fuertes en Bilbao, pero a las tres el tiempo mejorará.
A mediodía habrá marejada desde Ondárroa hasta Hendaya.
El viernes lloverá en Oñate.
El sábado nevará por encima de los quinientos metros en Álava, pero al final el tiempo empeorará.
Hoy la temperatura máxima de Vitoria será de diecinueve grados.
El miércoles tendremos un ambiente soleado en la Ribera.
Por la tarde la temperatura mínima de Vizcaya será de nueve grados.
El río Ebro puede desbordarse mañana.
Según el pronóstico del lunes, saldrá el sol, sobre todo en el interior de Sola, pero para el dieciocho de julio cambiará el ambiente.
Mañana aparecerán nubes altas desde Vitoria hasta Zumaya.
El sábado hacia las ocho habrá marejada desde Guecho hasta Plencia.
El martes habrá marejada desde Zumaya hasta Guecho.
Por la noche, el cielo estará nuboso en Aoiz.
Pasado mañana por la tarde la temperatura mínima de la zona de montaña será de dos grados.
Según el pronóstico del lunes, la temperatura mínima de la costa será de trece grados.
Hoy el viento del sur soplará con fuerza en Oñate.
A partir del domingo predominarán nubes medias, sobre todo en Tolosaldea.
Soplará viento del oeste en la vertiente cantábrica, y las temperaturas mínimas subirán bruscamente.
Hasta las cinco se abrirán claros, pero para el sábado cambiará el ambiente.
Por la tarde habrá marejada desde Guecho hasta Orio.
En marzo llovió más de lo habitual en Tolosaldea.
Puede llover en Baracaldo.
Por la mañana la cota de nieve bajará a seiscientos metros.
Circule con precaución por la carretera de Bilbao a Aoiz.
Hoy saldrá el sol en el norte, pero no habrá cambios en el sur.
La temperatura mínima del sur será de diez grados.
Mañana la niebla llegará hasta el interior.
Hasta las dos, aumentará la nubosidad en Guipúzcoa.
A partir del martes una masa de aire húmedo llegará al Roncal.
El pasado viernes se midieron quince grados en Fuenterrabía.
El aviso amarillo de Álava estará en vigor hasta el doce de agosto.
Pasado mañana por la noche una borrasca llegará a Andoáin.
Se ha activado el aviso amarillo por lluvia en Zumaya.
A partir del sábado se esperan precipitaciones débiles.
El lunes hacia las siete habrá marejada desde Guecho hasta Lequeitio, y después amainará el viento.
Pasado mañana la temperatura máxima del centro será de veintidós grados.
Se ha activado el aviso naranja por heladas en el noroeste de Vizcaya.
Ayer hubo chubascos aislados en Durango.
Pasado mañana el viento soplará del noroeste.
El martes lloverá en Tafalla.
Habrá chubascos moderados en el norte de Sola, y la cota de nieve se situará en doscientos metros.
Hoy las olas serán de seis metros en el puerto de Fuenterrabía.
Hoy se formará niebla.
Circule con precaución por la carretera de Galdácano a Zumárraga.
Mañana no conviene subir a Aralar.
Soplará viento del oeste en Álava.
Según el pronóstico del domingo, puede llover en Durango, pero para el martes cambiará el ambiente.
A las tres una borrasca llegará al oeste de Labort, y el cielo estará nuboso.
A partir del lunes el cielo estará despejado, pero no habrá cambios en Guipúzcoa.
Hasta las siete amainará el viento en Cestona, pero no habrá cambios en Navarra.
Hoy la temperatura bajará hasta los cinco grados, y el cielo estará despejado.
El catorce de septiembre se extenderán tormentas débiles desde los valles hasta la Ribera.
Según el pronóstico del martes, la temperatura mínima de la costa será de seis grados.
El ocho de marzo no lloverá, y después el cielo estará despejado.
Mañana el viento rolará hacia el noroeste.
Se ha activado el aviso naranja por lluvia en Bilbao.
Al anochecer, no lloverá en el centro.
La temperatura oscilará entre nueve y veinte grados en los alrededores de Irún.
Hasta las ocho el cielo estará cubierto, con tormentas persistentes en Portugalete.
Mañana por la tarde, se esperan chubascos ligeros en el sur de Navarra.
El lunes a mediodía un frente cálido llegará a Guipúzcoa, pero para el lunes cambiará el ambiente.
El miércoles la temperatura mínima de la Barranca será de siete grados.
Según el pronóstico del martes, el cielo estará cubierto, con aguaceros débiles en Vizcaya.
Por la mañana no conviene subir a Urbasa.
Lloverá, sobre todo en el sur de Álava.
Por la mañana se esperan precipitaciones desde Yurre hasta Fuenterrabía, y soplará viento del este.
El miércoles por la mañana la temperatura subirá hasta los catorce grados.
Mañana, se esperan chubascos violentos en Navarra.
Hoy por la tarde un frente frío llegará a Tudela.
El domingo por la noche el viento girará al suroeste en Astigarraga.
El lunes a mediodía las máximas no pasarán de treinta y cinco grados.
A partir de las ocho habrá tormentas fuertes en Lodosa.
Mañana lloviznará, pero al final el tiempo mejorará.
Mañana por la mañana hará calor, y lloverá.
Hoy, la cota de nieve bajará a quinientos metros en el centro.
Aumentará la nubosidad, sobre todo en los alrededores de Salvatierra, y el cielo estará despejado.
Según el pronóstico del domingo, habrá chubascos violentos en el suroeste de Álava.
Mañana la temperatura máxima de Vitoria será de treinta y cuatro grados.
Anoche hubo tormentas ligeras en el centro de Vizcaya.
Mañana por la tarde las nubes se desplazarán hacia Bilbao, y a las cinco hará frío.
En octubre llovió más de lo habitual en el Gorbea.
Hoy, aparecerán nubes de tormenta en el sur.
Según el pronóstico del seis de septiembre, lloviznará en el sur de Álava, y a las seis se intensificará el viento del suroeste.
A las cinco se esperan chubascos fuertes en el Goierri.
La temperatura oscilará entre cuatro y veinticuatro grados en el este y en Velate.
Se ha activado el aviso amarillo por nieve en el sudeste.
A las seis entrará la brisa en el interior de Vizcaya.
El fin de semana, las temperaturas bajarán tres grados en la vertiente cantábrica y en Tudela.
La temperatura mínima de la Barranca será de seis grados.
Hoy, la temperatura mínima de Erandio será de cuatro grados.
Mañana por la mañana, las temperaturas subirán en el interior de Álava.
El sábado los termómetros marcarán treinta grados en Guipúzcoa.
Anteayer se recogieron diez litros en la estación de Hernani.
A las nueve habrá lluvias fuertes en Pamplona, y al final se abrirán claros.
A partir del veintiocho de abril se esperan precipitaciones moderadas en el sur.
A partir de las cinco la temperatura bajará hasta los siete grados.
Según el pronóstico del lunes, los termómetros marcarán treinta y cinco grados, sobre todo en el centro de Guipúzcoa y en el Adarra.
Se ha activado el aviso amarillo por viento en Elanchove.
Hoy soplará viento del este, pero no habrá cambios en Lesaca.
Hoy no lloverá en el nordeste de Guipúzcoa.
Por la tarde, las temperaturas subirán notablemente en Bilbao, pero no habrá cambios en la Llanada Alavesa.
Por la mañana predominarán nubes bajas en el interior de Navarra, y se acumularán dieciséis litros por metro cuadrado.
El jueves a mediodía las nubes se desplazarán hacia el Roncal.
La temperatura oscilará entre doce y treinta y un grados en Ondárroa.
A las cinco las nubes se desplazarán hacia la Ribera.
A partir de las tres se abrirán claros.
El viento del oeste soplará con fuerza en la Llanada Alavesa.
Ayer se midieron catorce grados en San Sebastián.
Hoy por la tarde se esperan tormentas moderadas en Zarauz.
El sábado por la mañana, la temperatura subirá hasta los dieciséis grados en la vertiente mediterránea.
A partir del domingo tendremos un ambiente frío, y las rachas serán de noventa kilómetros por hora.
Mañana un frente cálido entrará por Bilbao, y las temperaturas bajarán notablemente.
Hoy la temperatura máxima de Bilbao será de treinta y cinco grados.
Las máximas no pasarán de treinta y ocho grados en la costa, pero después el tiempo mejorará.
Hoy por la noche un frente frío llegará al centro.
Circule con precaución por la carretera de San Sebastián a Yurre.
El domingo habrá chubascos moderados en Baracaldo.
Mañana lloverá en Urbasa, y lloverá.
Hoy la temperatura máxima de San Sebastián será de treinta y un grados.
Hasta las ocho el cielo estará despejado en el noroeste de Navarra.
Por la noche el viento rolará hacia el suroeste en los alrededores de Burlada, y la cota de nieve bajará a ochocientos metros.
Por la mañana, la temperatura máxima del centro será de veintitrés grados.
Al anochecer las temperaturas bajarán.
Anoche se recogieron doce litros en la estación de los valles.
El miércoles por la mañana se abrirán claros desde Yurre hasta Rentería.
Mañana por la noche se esperan precipitaciones en Navarra.
Mañana una borrasca llegará al sur, pero después el tiempo empeorará.
Según el pronóstico del fin de semana, la temperatura mínima del sur será de siete grados.
A las once la niebla llegará hasta el interior.
Anoche se midieron diecisiete grados en Noáin.
La temperatura mínima de la Barranca será de cinco grados, pero a las siete el tiempo mejorará.
Mañana por la noche la temperatura máxima de Tudela será de quince grados, y después la temperatura oscilará entre once y dieciocho grados.
Por la tarde no conviene subir al Amboto.
Por la mañana la temperatura máxima de San Sebastián será de diecisiete grados, y habrá chubascos.
Hoy se acumularán quince litros por metro cuadrado.
A mediodía la temperatura bajará hasta los cuatro grados, sobre todo en el sur de Vizcaya.
El domingo se esperan chubascos débiles en la costa.
Según el pronóstico del tres de octubre, la temperatura máxima del Txorierri será de dieciséis grados.
Mañana la temperatura mínima de San Sebastián será de dos grados.
Hoy, el cielo estará despejado desde Tudela hasta Vitoria.
El pasado miércoles se recogieron diez litros en la estación de Irún.
A las tres habrá lluvias persistentes.
El siete de noviembre, la temperatura máxima de Bilbao será de diecisiete grados.
Las temperaturas bajarán cinco grados, sobre todo en Lejona.
Por la mañana el viento soplará del norte en la Llanada Alavesa y en el noroeste.
El de ayer fue el día más frío de mayo en Vitoria.
Hasta el jueves habrá tormentas violentas en el centro.
Hará calor en Vitoria.
El pasado lunes se midieron diecisiete grados en el Txindoki.
El domingo por la tarde, la temperatura bajará hasta los cuatro grados en la vertiente mediterránea.
El domingo hacia las once hará frío en el interior de Labort.
El fin de semana la temperatura máxima del Duranguesado será de diecisiete grados, pero para el veinticuatro de febrero cambiará el ambiente.
Hasta el diecisiete de junio el cielo estará muy nuboso, sobre todo en Navarra, y tendremos un ambiente frío.
Mañana por la tarde puede llover desde San Sebastián hasta Bilbao.
Mañana por la tarde lloverá en los alrededores de Munguía.
Según el pronóstico del veintiséis de noviembre, la temperatura mínima de Basauri será de diez grados.
Ayer hubo tormentas persistentes en San Sebastián.
El de ayer fue el día más frío de mayo en la vertiente cantábrica.
Hoy por la mañana los termómetros marcarán catorce grados.
Mañana por la tarde la temperatura mínima de Villava será de cuatro grados.
Mañana por la tarde las temperaturas mínimas subirán cinco grados.
El jueves por la noche la temperatura mínima del interior será de nueve grados.
Mañana el viento soplará del sur en el norte de Vizcaya.
Mañana lloverá, sobre todo en el Amboto, y el viento soplará del sur.
De madrugada, habrá tormentas fuertes en Vizcaya, pero para el viernes cambiará el ambiente.
Según el pronóstico del miércoles, los termómetros marcarán veintidós grados en los alrededores de Baracaldo.
Hoy por la tarde nevará en Tudela, y hará calor.
Hoy las olas serán de seis metros en el puerto de Lequeitio.
Por la noche, amainará el viento en el centro.
Hoy hará frío, y las máximas no pasarán de diecisiete grados.
A mediodía aparecerán nubes altas en los alrededores de Pamplona.
Por la noche las mínimas llegarán a cuatro grados bajo cero, y amainará el viento.
El lunes no lloverá en Irati.
El aviso naranja de Munguía estará en vigor hasta el jueves.
El veintiuno de mayo el viento soplará del norte en el sudeste de Guipúzcoa.
El lunes la temperatura oscilará entre diez y veintiséis grados en Hernani.
Hasta las diez, el viento soplará del suroeste en el este.
El jueves por la noche soplará viento del noroeste en el Adarra.
El miércoles puede llover.
Mañana habrá tormentas fuertes, sobre todo en los valles, y habrá tormentas aisladas.
Anoche hubo tormentas en Bilbao.
Hoy por la mañana, el viento rolará hacia el suroeste desde Irún hasta Vitoria.
El aviso naranja de Pamplona estará en vigor hasta el catorce de mayo.
A partir del fin de semana no conviene subir al Hernio.
El lunes hará frío.
Ayer se midieron veinticuatro grados en el Ori.
Por la mañana puede granizar desde San Sebastián hasta Vitoria.
A partir del martes, el viento girará al este en Sola, pero no habrá cambios en el interior de Guipúzcoa.
El sábado no se esperan precipitaciones.
El diez de junio se recogieron ocho litros en la estación de Vizcaya.
El viernes la temperatura mínima del sur será de trece grados.
Hasta el fin de semana, amainará el viento en los alrededores de Santurce.
Por la tarde habrá chubascos fuertes.
El pasado sábado se midieron treinta y ocho grados en los puertos de montaña.
El miércoles por la mañana puede llover en Navarra.
El pasado martes se midieron dieciocho grados en el interior de Vizcaya.
La temperatura bajará hasta los cuatro grados, sobre todo en el centro.
A las ocho habrá aguaceros.
Hoy por la mañana, habrá chubascos en Guipúzcoa.
Anoche se midieron catorce grados en Vitoria.
El once de octubre, las temperaturas bajarán un poco en la Ribera.
Mañana las olas serán de cuatro metros en el puerto de Zarauz, y el viento soplará del norte.
El catorce de diciembre la temperatura máxima de Pamplona será de dieciséis grados.
El jueves un frente frío entrará por la Rioja Alavesa, y no lloverá.
Mañana puede llover, pero no habrá cambios en Bermeo.
El fin de semana la temperatura bajará hasta los siete grados.
A partir de las doce habrá marejada desde Guecho hasta Santurce.
Hasta el lunes, la temperatura máxima del centro de Navarra será de veinte grados.
El martes las temperaturas máximas serán similares.
A partir del fin de semana el viento del este soplará con fuerza.
El sábado predominarán nubes bajas, sobre todo en San Sebastián, pero para el veintidós de octubre cambiará el ambiente.
Mañana por la tarde, la temperatura mínima de Vitoria será de seis grados.
Helará en Pamplona.
El viernes por la mañana, amainará el viento en el sur de Guipúzcoa y en Bilbao.
El martes por la mañana, la temperatura máxima de Fuenterrabía será de diecisiete grados, pero para el diez de mayo cambiará el ambiente.
A partir del dos de abril la temperatura subirá hasta los diecisiete grados.
El veintitrés de marzo la temperatura máxima del este de Navarra será de dieciséis grados.
El diez de septiembre se recogieron nueve litros en la estación del Roncal.
El miércoles por la tarde, soplará viento del este en Ermua, pero al final el tiempo mejorará.
El martes por la mañana se esperan precipitaciones en Corella.
A partir del viernes no se esperan chubascos.
Por la mañana el cielo estará medio cubierto.
El domingo hacia las once hará frío en Ochandiano, y se esperan tormentas persistentes.
Circule con precaución por la carretera de Villava a Tudela.
Hoy por la tarde la temperatura máxima de Baracaldo será de treinta grados.
Según el pronóstico del sábado, las temperaturas mínimas bajarán en Bilbao.
Saldrá el sol en Ciboure y en Tolosa, y a las cuatro se abrirán claros.
Mañana a mediodía las temperaturas mínimas subirán bruscamente.
El domingo al amanecer se acumularán veinticinco litros por metro cuadrado.
A partir del veintiuno de septiembre, la temperatura mínima de Estella será de trece grados.
Hasta el ocho de junio el viento soplará del sur en los puertos de montaña.
A las siete, helará, sobre todo en Vitoria.
Puede llover en el centro, y después hará calor.
Hoy por la mañana predominarán nubes medias en los alrededores de Vitoria, y a las diez lloverá.
Mañana las olas serán de dos metros en el puerto de Guecho.
Hasta el cinco de julio se esperan chubascos débiles, sobre todo en Fuenterrabía y en Navarra.
El río Zadorra puede desbordarse el dieciséis de julio.
Hoy, la cota de nieve bajará a novecientos metros en Vitoria, pero no habrá cambios en el interior de Guipúzcoa.
Pasado mañana por la noche el viento soplará del este en Lequeitio.
Hoy se esperan chubascos en Bilbao.
Por la mañana la niebla llegará hasta Arminza, y tendremos un ambiente frío.
El domingo al anochecer, la temperatura máxima del sur será de veintiocho grados.
El viernes por la noche una línea de tormentas entrará por Sola.
Por la tarde, las temperaturas mínimas bajarán un poco en Vitoria.
En abril llovió más de lo habitual en San Sebastián.
A partir de las cuatro tendremos un ambiente caluroso, pero a las tres el tiempo mejorará.
Según el pronóstico del fin de semana, lloverá en el noroeste.
Pasado mañana al amanecer las olas serán de cuatro metros en el puerto de Ondárroa.
Por la mañana habrá chubascos aislados en el noroeste y en el Duranguesado.
A partir del domingo puede llover.
Hoy por la tarde, entrará la brisa en Bilbao.
Por la noche, se abrirán claros, sobre todo en el interior.
Mañana las mínimas llegarán a cuatro grados bajo cero desde San Sebastián hasta Baracaldo.
Hasta el diecisiete de octubre, los termómetros marcarán veintinueve grados en el suroeste, y saldrá el sol.
El de ayer fue el día más frío de febrero en Segura.
Pasado mañana lloverá.
Anteayer se recogieron nueve litros en la estación de Navarra.
Por la mañana los termómetros marcarán dieciocho grados en los alrededores de Isaba.
Ayer se recogieron dos litros en la estación del sudeste.
Mañana al amanecer se abrirán claros en los montes.
Mañana, la temperatura mínima del norte será de tres grados.
El veintiséis de mayo los termómetros marcarán dieciocho grados en los alrededores de Alsasua.
Por la mañana tendremos un ambiente soleado.
El jueves una borrasca entrará por el este, pero no habrá cambios en el interior.
Al anochecer se extenderán tormentas débiles desde el Roncal hasta Bermeo, y soplará viento del noroeste.
Según el pronóstico del jueves, la temperatura oscilará entre doce y dieciséis grados en Vitoria.
Por la tarde puede llover, sobre todo en Álava.
El viernes saldrá el sol en los alrededores de Oyón.
Mañana la temperatura bajará hasta los tres grados.
Por la noche la temperatura mínima de Fuenterrabía será de siete grados.
Saldrá el sol desde Mondragón hasta Bilbao.
Hoy la temperatura mínima de Bilbao será de doce grados.
Se esperan aguaceros moderados en los alrededores de Orio, pero no habrá cambios en la costa.
Mañana lloverá, sobre todo en San Sebastián.
La temperatura oscilará entre dos y veintidós grados en el centro, y habrá tormentas persistentes.
Hoy la temperatura mínima de Pamplona será de cuatro grados, pero después el tiempo mejorará.
El sábado hacia las seis la temperatura mínima de Carranza será de diez grados.
El domingo hacia las doce la temperatura máxima del interior será de veinticinco grados.
El viernes, nevará por encima de los mil metros en Bilbao.
Mañana la temperatura del agua de Guecho será de dieciséis grados.
Hoy por la mañana no se esperan chubascos en Guetaria.
A partir de las once la temperatura del agua de Ciérvana será de quince grados, pero a las doce el tiempo mejorará.
El jueves la temperatura mínima de San Sebastián será de ocho grados, pero no habrá cambios en Estella.
A partir del domingo se esperan precipitaciones en Tafalla.
Por la tarde las temperaturas mínimas subirán un poco en Estella.
A partir del viernes las rachas serán de sesenta kilómetros por hora.
Mañana por la mañana el mar estará en calma en Guetaria, pero no habrá cambios en Pamplona.
El veinte de julio habrá chubascos intensos en el sudeste.
El lunes al amanecer la temperatura mínima del sur será de diez grados, y las mínimas llegarán a cuatro grados bajo cero.
Hoy la temperatura oscilará entre nueve y treinta y seis grados.
El martes por la mañana, las temperaturas bajarán notablemente, sobre todo en Santurce.
El viento soplará del sudeste en el Adarra, pero no habrá cambios en Oarsoaldea.
El veintidós de junio puede llover.
Amainará el viento en el Amboto.
A partir del siete de enero, lloverá en Navarra, pero no habrá cambios en Mondragón.
Según el pronóstico del domingo, puede llover en Salvatierra.
El lunes hacia las cinco habrá precipitaciones débiles en el norte, y después se abrirán claros.
Ayer se recogieron once litros en la estación de Velate.
Al amanecer un frente frío llegará al este.
Por la tarde aparecerán nubes altas en el sudeste de Álava.
A partir de las cuatro las olas serán de dos metros en el puerto de Ondárroa.
Mañana lloverá.
El dieciséis de agosto se abrirán claros, sobre todo en Pamplona, y a las doce la temperatura bajará hasta los doce grados.
Por la mañana la temperatura máxima de Vizcaya será de diecisiete grados.
Anoche se recogieron cuatro litros en la estación de Navarra.
A partir del domingo habrá chubascos fuertes.
El miércoles a mediodía predominarán nubes bajas, sobre todo en el interior.
Se esperan chubascos moderados en Leiza, y puede llover.
El doce de mayo se recogieron ocho litros en la estación de Vizcaya.
Hasta las cuatro las temperaturas máximas bajarán en Estella, y al final saldrá el sol.
Por la noche amainará el viento, sobre todo en Zarauz.
Ayer se recogieron seis litros en la estación de los puertos de montaña.
Hoy al anochecer helará en los alrededores de Guernica, y el cielo estará cubierto.
A partir de las cuatro soplará viento del noroeste, sobre todo en Bayona, pero al final el tiempo mejorará.
Soplará viento del noroeste en Vitoria.
Mañana se esperan chubascos, y el cielo estará despejado.
Mañana, la temperatura mínima de los Pirineos será de tres grados.
A partir del diecinueve de octubre se abrirán claros en Navarra.
Según el pronóstico del veintidós de agosto, lloviznará en Baracaldo, pero no habrá cambios en Guipúzcoa.
Hasta el jueves se acumularán cinco centímetros de nieve en Guipúzcoa.
El diecinueve de diciembre hará frío, sobre todo en San Sebastián.
El fin de semana hará frío.
Hoy al anochecer una borrasca llegará a Bilbao.
El sábado hacia las nueve habrá chubascos débiles en Guipúzcoa y en Vitoria.
Según el pronóstico del sábado, habrá tormentas moderadas en las ciudades.
El pasado martes hubo chubascos en el Ganekogorta.
Anoche se midieron dieciséis grados en Bilbao.
A partir del miércoles amainará el viento.
El jueves el cielo estará casi despejado.
Hoy al amanecer se abrirán claros en los alrededores de Alsasua.
Ayer hubo chubascos débiles en Bilbao.
A partir de las tres un frente frío llegará a los montes.
Hoy a mediodía no lloverá.
A partir del domingo tendremos un ambiente húmedo en Fuenterrabía y en Durango.
Ayer se recogieron doce litros en la estación del Gorbea.
Hasta las nueve la temperatura del agua de Guecho será de dieciocho grados.
Se ha activado el aviso naranja por lluvia en Vitoria.
Circule con precaución por la carretera de Estella a Tolosa.
El jueves el viento soplará del este en los alrededores de Oñate.
Hoy al amanecer, el viento soplará del sur en Álava.
De madrugada un frente frío llegará a Irún.
Mañana habrá tormentas desde Yurre hasta Ondárroa.
Mañana, las mínimas llegarán a dos grados bajo cero en la zona de montaña.
Por la tarde el cielo estará casi despejado, sobre todo en Viana.
Se ha activado el aviso naranja por viento en los Pirineos.
A las diez, lloviznará en Bilbao.
Circule con precaución por la carretera de San Sebastián a Éibar.
La temperatura máxima del interior será de treinta y cuatro grados, y al final tendremos un ambiente húmedo.
Según el pronóstico del lunes, las temperaturas bajarán desde Villava hasta Zarauz.
Por la mañana la niebla llegará hasta el norte, pero no habrá cambios en la costa.
A partir de las siete habrá tormentas débiles en el Duranguesado, y las rachas serán de cincuenta kilómetros por hora.
El miércoles hacia las doce las máximas no pasarán de veinte grados, sobre todo en Tudela.
Lloverá en Basauri.
El veintitrés de julio nevó en Velate.
Mañana a mediodía la temperatura del agua de Guecho será de diecisiete grados, y se intensificará el viento del este.
Hasta las ocho lloverá.
A las seis, no lloverá en Tudela, pero para el martes cambiará el ambiente.
El lunes por la tarde el viento rolará hacia el noroeste en la costa.
El lunes por la noche las rachas serán de setenta kilómetros por hora en el sur de Labort, y a las cuatro el cielo estará cubierto.
A partir del siete de agosto un frente cálido entrará por los Pirineos, pero para el martes cambiará el ambiente.
Pasado mañana por la tarde, la temperatura máxima de Irún será de treinta y siete grados.
Hoy la niebla llegará hasta Vitoria, y el viento girará al sur.
Hoy una línea de tormentas entrará por Busturialdea.
Mañana, soplará viento del sur en los alrededores de Guecho.
Mañana por la noche, tendremos un ambiente lluvioso en Guipúzcoa, pero después el tiempo empeorará.
El miércoles aumentará la nubosidad.
Habrá lluvias débiles, sobre todo en Busturialdea, y no se esperan chubascos.
Por la mañana se alternarán nubes y claros desde Tolosa hasta Vitoria, y al final no lloverá.
Pasado mañana el viento rolará hacia el sudeste, pero no habrá cambios en Mondragón.
En junio llovió más de lo habitual en el suroeste.
A partir de las siete el cielo estará despejado.
Mañana, se intensificará el viento del sur en Vizcaya, y soplará viento del sur.
El lunes se extenderán lluvias desde Ochandiano hasta Sola.
Hará calor en los alrededores de Estella.
El viernes por la tarde las nubes se desplazarán hacia Bayona, pero no habrá cambios en Guernica.
Hasta el diecinueve de diciembre la niebla llegará hasta Hernani.
El aviso naranja de Oarsoaldea estará en vigor hasta el fin de semana.
Pasado mañana por la noche se formará niebla, sobre todo en Guecho, pero al final el tiempo empeorará.
Hoy se acumularán diez centímetros de nieve, sobre todo en el Duranguesado.
Mañana predominarán nubes medias en Estella, pero no habrá cambios en los valles.
Hasta las siete la niebla llegará hasta el sur de Vizcaya, y las mínimas llegarán a tres grados bajo cero.
La temperatura mínima del noroeste será de dos grados, y no lloverá.
El viernes hacia las nueve soplará viento del noroeste.
Mañana la temperatura mínima de Vizcaya será de cuatro grados.
La temperatura mínima de la Rioja Alavesa será de tres grados, y predominarán nubes altas.
El viento soplará del sur en el centro de Labort, pero para el lunes cambiará el ambiente.
Ayer hubo precipitaciones aisladas en el sur de Sola.
El de ayer fue el día más frío de noviembre en Lequeitio.
El sábado no se esperan chubascos en el Goierri.
Por la noche los termómetros marcarán veintisiete grados.
Mañana por la mañana aumentará la nubosidad.
Pasado mañana al anochecer tendremos un ambiente agradable en los alrededores de Arceniega.
Hoy por la tarde el viento girará al norte, sobre todo en Lodosa.
El jueves por la tarde, las temperaturas máximas bajarán notablemente en Tolosa.
Por la mañana los termómetros marcarán quince grados en el centro.
A partir de las tres habrá lluvias.
El viernes hacia las seis predominarán nubes medias.
Según el pronóstico del viernes, habrá precipitaciones persistentes en Salvatierra.
Por la noche, la temperatura mínima del centro será de once grados.
Habrá chubascos débiles, sobre todo desde Estella hasta Elizondo.
Mañana la temperatura mínima del norte será de diez grados.
Se alternarán nubes y claros en Santurce.
El lunes tendremos un ambiente fresco.
Por la tarde las temperaturas mínimas subirán.
Por la tarde las máximas no pasarán de diecisiete grados en el Amboto.
Hoy lloverá, sobre todo en Álava.
El miércoles de madrugada las nubes se desplazarán hacia el centro de Álava.
Se ha activado el aviso amarillo por heladas en Berástegui.
Anteayer se midieron catorce grados en Labort.
El martes al anochecer los termómetros marcarán treinta y cuatro grados en las cumbres, y la temperatura bajará hasta los cinco grados.
Pasado mañana, la temperatura máxima del sur será de treinta y siete grados.
Hoy por la mañana lloviznará.
Hoy por la tarde amainará el viento.
Por la tarde el cielo estará despejado desde San Sebastián hasta Pamplona.
El aviso naranja de Elorrio estará en vigor hasta el fin de semana.
El sábado por la mañana no conviene subir a Urquiola.
A partir del viernes la temperatura mínima de la Ribera será de cinco grados, pero para el domingo cambiará el ambiente.
Según el pronóstico del jueves, lloverá en Tolosaldea.
Mañana por la noche la cota de nieve bajará a cuatrocientos metros.
Hoy el cielo estará muy nuboso en el norte de Navarra.
A partir de las cinco, la temperatura bajará hasta los cinco grados en la vertiente cantábrica, y después se acumularán diez centímetros de nieve.
El domingo, el viento soplará del este desde Pamplona hasta Santurce.
Mañana por la mañana, la temperatura mínima de Navarra será de once grados.
El jueves al amanecer habrá marejada desde Ondárroa hasta Fuenterrabía.
A las dos la temperatura máxima de Guecho será de treinta y cinco grados.
Mañana al anochecer se extenderán precipitaciones desde Bilbao hasta Campezo.
Mañana se extenderán chubascos intensos desde Sola hasta la zona de montaña.
El jueves por la mañana, el viento girará al nordeste en el sur.
Mañana la temperatura del agua de Guetaria será de dieciocho grados, y amainará el viento.
El dieciséis de agosto las mínimas llegarán a cinco grados bajo cero en la Rioja Alavesa.
Mañana por la tarde se acumularán dos centímetros de nieve en Viana.
A las ocho el cielo estará despejado, sobre todo en San Sebastián y en el nordeste, y se formará niebla.
Mañana por la tarde, puede llover, sobre todo en Murguía, pero al final el tiempo empeorará.
A partir del lunes saldrá el sol en los alrededores de Tudela, y lloviznará.
El viernes se alternarán nubes y claros, sobre todo en Tudela.
El sábado hacia las cuatro se intensificará el viento del sur.
El río Nervión puede desbordarse hoy por la mañana.
El martes los termómetros marcarán veintiún grados, sobre todo en la Rioja Alavesa.
Según el pronóstico del domingo, se esperan aguaceros débiles desde Tafalla hasta Fuenterrabía.
Hoy por la noche una masa de aire húmedo entrará por el noroeste, pero después el tiempo mejorará.
El lunes soplará viento del oeste desde Baracaldo hasta Estella.
El lunes hará calor desde Hendaya hasta Salvatierra.
Ayer hubo chubascos moderados en el sur.
Ayer se midieron veinte grados en Alsasua.
Hoy por la tarde, habrá lluvias débiles desde Fuenterrabía hasta Noáin.
El fin de semana puede llover, pero a las tres el tiempo mejorará.
Por la noche las rachas serán de sesenta kilómetros por hora.
Circule con precaución por la carretera de Guetaria a San Sebastián.
El miércoles el cielo estará cubierto en los alrededores de Durango.
El viernes por la mañana, el viento soplará del norte, sobre todo en el interior.
El lunes las temperaturas máximas bajarán.
El lunes por la mañana la temperatura del agua de Plencia será de dieciocho grados.
El dos de octubre las máximas no pasarán de dieciséis grados en el este.
Según el pronóstico del viernes, puede llover en las ciudades.
Se ha activado el aviso rojo por lluvia en Andoáin.
Según el pronóstico del dieciocho de agosto, se esperan chubascos moderados, sobre todo en Bilbao.
Pasado mañana se esperan tormentas, sobre todo en Bilbao, y después las mínimas llegarán a seis grados bajo cero.
Hoy la temperatura máxima del noroeste de Guipúzcoa será de veintisiete grados, pero no habrá cambios en Baracaldo.
Aparecerán nubes bajas en los alrededores de Santurce.
Mañana las nubes se desplazarán hacia Vizcaya.
Hoy, la temperatura mínima de los montes será de dos grados.
El lunes por la tarde el viento rolará hacia el oeste en Tolosa.
El martes por la noche, la temperatura bajará hasta los nueve grados en Irún.
A partir del sábado saldrá el sol en Guernica.
Por la mañana la niebla reducirá la visibilidad en Andoáin.
A partir de las nueve la temperatura bajará hasta los diez grados en la zona de montaña.
Se ha activado el aviso amarillo por nieve en el interior.
Hoy a mediodía se esperan tormentas débiles.
Hoy por la tarde habrá precipitaciones intensas, sobre todo en el sur de Álava, y la temperatura bajará hasta los doce grados.
Al anochecer el viento soplará del norte.
Según el pronóstico del jueves, la temperatura mínima de Vera de Bidasoa será de tres grados.
En abril llovió más de lo habitual en Oñate.
El viernes por la noche lloviznará en Llodio.
Se ha activado el aviso amarillo por tormentas en el Duranguesado.
Puede llover, sobre todo en el Gorbea.
Por la mañana la temperatura mínima de las ciudades será de seis grados, y la temperatura oscilará entre ocho y veintinueve grados.
Hoy entrará la brisa en Oyarzun y en Labort, y las temperaturas máximas bajarán.
A partir del martes soplará viento del este en el sur de Navarra.
El domingo a mediodía la temperatura máxima de Andoáin será de dieciocho grados.
Predominarán nubes medias en Bayona, y nevará.
Según el pronóstico del lunes, la temperatura máxima del este será de diecinueve grados.
Se ha activado el aviso naranja por nieve en Navarra.
Hoy, las máximas no pasarán de treinta y siete grados en el Gorbea.
Mañana predominarán nubes altas, sobre todo en el noroeste y en Berástegui.
El de ayer fue el día más frío de marzo en el Txindoki.
El fin de semana el viento girará al norte en Álava.
Helará en Álava.
Hoy se intensificará el viento del este en Amurrio y en el noroeste de Vizcaya, pero no habrá cambios en Barañáin.
A partir del diecinueve de noviembre se formará niebla en Pamplona.
Por la noche la temperatura mínima de Sangüesa será de once grados, y después las temperaturas subirán.
Mañana lloverá en la costa.
Mañana por la noche se extenderán chubascos débiles desde el interior de Navarra hasta Beasáin, y al final las mínimas llegarán a seis grados bajo cero.
Hoy, las temperaturas subirán un poco en Guipúzcoa.
Circule con precaución por la carretera de Derio a Tolosa.
Anoche se recogieron nueve litros en la estación de Guipúzcoa.
Mañana por la mañana el viento soplará del sur, sobre todo en el interior.
Habrá chubascos moderados en Bilbao, y al final no lloverá.
Hoy helará en Baracaldo.
A partir del lunes un frente cálido llegará a Vizcaya.
El sábado la temperatura máxima de la Rioja Alavesa será de treinta grados.
El sábado por la mañana, se formará niebla, sobre todo en Tolosa.
Hoy por la mañana lloverá en Bilbao.
Por la noche la temperatura máxima del norte será de diecisiete grados.
El viento rolará hacia el noroeste en Álava.
El domingo al amanecer, saldrá el sol en Bilbao.
El lunes por la tarde la temperatura mínima de Álava será de cinco grados.
El viernes por la mañana predominarán nubes altas en Vizcaya.
Hasta las cinco habrá lluvias aisladas.
Según el pronóstico del martes, puede granizar en Urbasa, y después las rachas serán de setenta kilómetros por hora.
El aviso amarillo del centro estará en vigor hasta el sábado.
A partir de las diez la temperatura mínima del interior de Labort será de cinco grados.
Hasta el lunes, la temperatura máxima de San Sebastián será de catorce grados.
Hoy al amanecer las olas serán de cinco metros en el puerto de Orio, pero para el sábado cambiará el ambiente.
El sábado por la mañana un frente frío entrará por Aralar, y a las tres amainará el viento.
Anteayer se midieron dieciocho grados en el centro de Álava.
Mañana la temperatura del agua de Fuenterrabía será de veintitrés grados.
El lunes por la noche el viento rolará hacia el norte.
Ayer nevó en el Izarraitz.
Ayer se midieron treinta y cuatro grados en la zona de montaña.
El tres de julio el cielo estará cubierto en el centro de Guipúzcoa, y el viento del norte soplará a rachas.
Mañana por la mañana, aumentará la nubosidad en el interior de Vizcaya.
Al amanecer no lloverá.
Según el pronóstico del jueves, se alternarán nubes y claros, sobre todo en Guipúzcoa.
El veintiocho de abril la temperatura subirá hasta los diecisiete grados, sobre todo en Guernica, y al final se abrirán claros.
A partir del doce de junio aparecerán nubes bajas en Bilbao.
El martes un frente cálido llegará al interior de Álava.
El viernes por la tarde hará calor en los alrededores de Bilbao, y las rachas serán de setenta kilómetros por hora.
Ayer hubo tormentas en el Roncal.
Según el pronóstico del viernes, soplará viento del suroeste en Bayona.
Según el pronóstico del fin de semana, helará en San Sebastián, y las temperaturas máximas subirán notablemente.
El miércoles la temperatura mínima del noroeste será de cuatro grados.
Tendremos un ambiente fresco, sobre todo en el centro, y no lloverá.
Ayer nevó en el Izarraitz.
Se ha activado el aviso amarillo por nieve en Irún.
Por la mañana hará frío en Irún, y puede llover.
Mañana al anochecer, no lloverá en Vergara.
Lloverá, sobre todo en el este de Vizcaya.
Nevará por encima de los cuatrocientos metros en Bayona.
Mañana habrá chubascos fuertes en el Gorbea y en Guecho.
Por la tarde el cielo estará nuboso, sobre todo en Vitoria.
El quince de septiembre la temperatura mínima de Éibar será de ocho grados.
Según el pronóstico del veinticinco de enero, puede granizar en Pamplona.
El jueves se extenderán tormentas débiles desde el este de Navarra hasta Marquina.
Circule con precaución por la carretera de Bayona a Éibar.
No lloverá en Tafalla.
A partir de las dos la temperatura mínima de los valles será de doce grados, pero para el veintiocho de agosto cambiará el ambiente.
Pasado mañana las nubes se desplazarán hacia el norte de Navarra.
Ayer se recogieron once litros en la estación de Amurrio.
El miércoles hacia las diez, hará calor en el sur.
Mañana al anochecer, el cielo estará nuboso en Hernani.
Hoy la temperatura máxima de las cumbres será de diecisiete grados.
Por la noche no lloverá en Munguía.
En abril llovió más de lo habitual en Vizcaya.
A las dos se esperan chubascos débiles.
Hoy a mediodía, la temperatura mínima de las ciudades será de dos grados.
Mañana por la noche nevará.
Mañana al anochecer, se esperan precipitaciones fuertes en la costa.
Según el pronóstico del veintiocho de septiembre, la temperatura mínima del centro de Navarra será de tres grados, y aparecerán nubes altas.
Mañana amainará el viento en Vitoria.
El martes el cielo estará nuboso en el Roncal, pero no habrá cambios en Ciboure.
El viernes una masa de aire húmedo entrará por la costa.
Según el pronóstico del quince de junio, la temperatura mínima del centro será de doce grados.
El fin de semana el viento soplará del noroeste en Hendaya, y el viento girará al suroeste.
El domingo por la tarde se abrirán claros, sobre todo en el Txindoki, pero a las doce el tiempo mejorará.
En julio llovió más de lo habitual en Pamplona.
Habrá chubascos en Pamplona y en el norte de Guipúzcoa.
El martes hacia las cinco, lloverá en Zarauz.
Mañana por la tarde la temperatura mínima de la Ribera será de ocho grados.
Al amanecer, se abrirán claros en la costa.
El tres de septiembre se midieron treinta y ocho grados en el centro.
A partir de las nueve se abrirán claros en la Rioja Alavesa y en Navarra.
Mañana al anochecer aparecerán nubes bajas.
El pasado sábado hubo tormentas ligeras en el centro de Vizcaya.
Hasta las doce se extenderán chubascos violentos desde Navarra hasta San Sebastián, y lloviznará.
El lunes hacia las diez habrá marejada desde Bermeo hasta Elanchove.
Hoy por la noche puede granizar en el norte.
Hoy por la noche, amainará el viento en Tolosaldea.
El aviso naranja de Tolosa estará en vigor hasta el quince de diciembre.
El veinte de septiembre una línea de tormentas llegará al interior.
Hoy, la temperatura máxima de Guipúzcoa será de treinta y seis grados.
El jueves por la tarde no lloverá, sobre todo en los alrededores de Vitoria, pero al final el tiempo empeorará.
Anoche se midieron veintiún grados en el Ganekogorta.
Hasta el miércoles predominarán nubes bajas en Sola.
Los termómetros marcarán treinta grados en Velate, pero para el diecinueve de noviembre cambiará el ambiente.
A las ocho soplará viento del este.
El pasado jueves hubo chubascos débiles en Guetaria.
Se ha activado el aviso naranja por lluvia en Fuenterrabía.
Hoy por la mañana soplará viento del sudeste.
Se ha activado el aviso amarillo por nieve en Bermeo.
A mediodía se acumularán veintitrés litros por metro cuadrado en Labort.
En abril llovió más de lo habitual en Navarra.
El miércoles se extenderán tormentas fuertes desde el Amboto hasta Álava.
Mañana la temperatura del agua de Guecho será de dieciséis grados.
Hasta el miércoles no lloverá, sobre todo en Arechavaleta, y se esperan chubascos ligeros.
El aviso naranja del interior de Guipúzcoa estará en vigor hasta el domingo.
A partir del domingo no se esperan precipitaciones desde San Sebastián hasta Rentería.
Se ha activado el aviso amarillo por lluvia en la Ribera.
Ayer hubo tormentas aisladas en Durango.
El de ayer fue el día más frío de diciembre en el sur.
A partir del sábado la temperatura mínima de Pamplona será de tres grados.
Hoy habrá precipitaciones persistentes.
Hoy por la noche se extenderán tormentas fuertes desde el interior hasta Basauri.
El de ayer fue el día más frío de febrero en la vertiente cantábrica.
El jueves lloverá en Zarauz y en el interior de Sola.
A mediodía nevará, pero no habrá cambios en la costa.
El jueves por la tarde el viento girará al oeste, sobre todo en el noroeste.
Según el pronóstico del catorce de agosto, tendremos un ambiente lluvioso desde Fuenterrabía hasta Vera de Bidasoa, y nevará.
El lunes por la noche una masa de aire húmedo entrará por Guernica.
El viento soplará del norte en la Llanada Alavesa.
Hasta el viernes las temperaturas máximas subirán bruscamente en Hernani, pero a las cinco el tiempo mejorará.
A partir del diez de febrero un frente frío entrará por Bilbao.
Mañana la temperatura mínima de Sola será de diez grados, y se formará niebla.
El lunes por la noche el viento del norte soplará flojo en Oñate, pero a las diez el tiempo empeorará.
Según el pronóstico del jueves, el cielo estará casi despejado en Arminza.
El veinte de septiembre lloverá en el noroeste.
El miércoles al amanecer, las temperaturas bajarán ligeramente en el noroeste.
Mañana por la mañana puede llover.
A las nueve habrá marejada desde Motrico hasta Guecho.
El pasado jueves se midieron treinta y tres grados en Belagua.
A las tres lloviznará, sobre todo en los alrededores de Pamplona, y la temperatura oscilará entre cinco y veinticuatro grados.
Mañana, la temperatura máxima del sur será de veintitrés grados.
Mañana tendremos un ambiente templado desde Ondárroa hasta Estella.
Al anochecer, la temperatura máxima de Mondragón será de veintiún grados.
A partir del veinte de septiembre, la temperatura bajará hasta los siete grados en Tolosa.
Mañana por la noche los termómetros marcarán catorce grados en los alrededores de Pamplona.
El lunes hacia las cuatro la temperatura oscilará entre seis y treinta y seis grados en el sur de Sola.
De madrugada, se abrirán claros en Isaba y en el nordeste, y puede llover.
El domingo lloviznará en Fuenterrabía, y hará calor.
A partir de las siete la temperatura oscilará entre cinco y treinta y un grados, y a las ocho el cielo estará cubierto, con chubascos débiles.
Mañana nevará por encima de los mil doscientos metros, pero no habrá cambios en Labort.
A partir de las cinco el viento soplará del este en Andoáin.
Pasado mañana la niebla llegará hasta Guipúzcoa.
El veintisiete de septiembre se formará niebla en el Hernio.
Hoy la temperatura bajará hasta los trece grados en Álava.
El jueves la temperatura bajará hasta los nueve grados en Cegama, y a las diez los termómetros marcarán veintinueve grados.
Habrá chubascos ligeros en el noroeste y en Guipúzcoa.
Al amanecer el cielo estará despejado en Oñate.
El viernes el viento rolará hacia el sur en San Sebastián.
Según el pronóstico del sábado, habrá aguaceros débiles, sobre todo en Álava.
Por la noche se extenderán chubascos ligeros desde Tolosa hasta las cumbres.
Hasta las tres una masa de aire húmedo entrará por Pamplona.
El martes por la noche las olas serán de dos metros en el puerto de Plencia.
El diez de noviembre se recogieron ocho litros en la estación de Vergara.
Se ha activado el aviso rojo por calor en Vizcaya.
Hoy, la temperatura oscilará entre seis y veinte grados desde Pamplona hasta Baracaldo.
Mañana al amanecer la temperatura máxima de Zarauz será de dieciocho grados, pero no habrá cambios en el sur de Vizcaya.
Se ha activado el aviso amarillo por tormentas en los Pirineos.
La temperatura máxima de Oñate será de veinticinco grados, pero no habrá cambios en el centro de Navarra.
Según el pronóstico del dos de marzo, la temperatura máxima de Vizcaya será de dieciséis grados.
Mañana nevará en la Rioja Alavesa, y nevará.
Mañana, no se esperan tormentas en la Ribera.
El viernes la temperatura mínima de Bilbao será de tres grados.
Se ha activado el aviso naranja por nieve en Navarra.
El de ayer fue el día más frío de diciembre en Navarra.
A mediodía las nubes se desplazarán hacia Sola, y entrará la brisa.
A las tres el viento soplará del noroeste en Éibar, y el viento del noroeste soplará a rachas.
El aviso amarillo de Aramayona estará en vigor hasta el sábado.
Según el pronóstico del catorce de febrero, habrá tormentas violentas en el noroeste, y predominarán nubes de tormenta.
El sábado, las temperaturas serán similares en Velate.
A las once, el viento del norte soplará con fuerza en el nordeste de Navarra.
El domingo predominarán nubes bajas en el norte.
Mañana, el viento girará al noroeste, sobre todo en el interior, y nevará.
El miércoles se abrirán claros en Navarra.
A partir del fin de semana aparecerán nubes altas.
El viernes por la noche, habrá tormentas débiles en el norte.
Anteayer se midieron treinta y un grados en Lazcano.
El veintitrés de mayo se recogieron once litros en la estación de Álava.
El viernes las máximas no pasarán de diecinueve grados en los alrededores de Zumárraga, pero no habrá cambios en Andoáin.
Hoy la temperatura del agua de Guetaria será de dieciocho grados.
A partir del miércoles se esperan precipitaciones débiles en el norte, y se esperan chubascos moderados.
Según el pronóstico del veinte de marzo, las rachas serán de cincuenta kilómetros por hora en la costa.
A partir del martes las olas serán de dos metros en el puerto de Elanchove.
A partir del jueves se abrirán claros en la Ribera.
El veinticinco de septiembre la cota de nieve bajará a doscientos metros.
El pasado domingo se midieron veinte grados en Bermeo.
El aviso naranja de los puertos de montaña estará en vigor hasta el veintiséis de octubre.
Circule con precaución por la carretera de Bilbao a Orio.
A partir del miércoles no conviene subir a Irati.
Al anochecer la temperatura máxima del este de Navarra será de veintidós grados.
El pasado miércoles se recogieron cinco litros en la estación de Durango.
Mañana las nubes se desplazarán hacia el norte, y al final puede granizar.
A partir de las doce se abrirán claros en el nordeste, y las mínimas llegarán a cuatro grados bajo cero.
El domingo hacia las dos la niebla llegará hasta Bilbao, pero al final el tiempo empeorará.
Hoy por la noche la temperatura máxima del suroeste será de veintitrés grados, y la temperatura bajará hasta los trece grados.
Hoy, el viento soplará del nordeste en el norte.
A las seis soplará viento del oeste en Durango.
Por la noche se abrirán claros.
Pasado mañana por la mañana helará en el sur.
El martes lloverá en Navarra, y se alternarán nubes y claros.
El aviso amarillo de Rentería estará en vigor hasta el veintisiete de enero.
Las máximas no pasarán de dieciocho grados, sobre todo en Sola y en el norte de Guipúzcoa.
El viernes nevará en Guipúzcoa.
El pasado martes hubo chubascos fuertes en el Duranguesado.
El viernes las temperaturas bajarán notablemente en Aralar, y a las dos el cielo estará despejado.
Hoy de madrugada las temperaturas mínimas bajarán un poco en Álava.
Mañana puede llover en Santurce.
Se esperan chubascos aislados en Ciboure y en los puertos de montaña.
El martes al amanecer lloverá.
Mañana el cielo estará nuboso en el interior.
Por la mañana, lloviznará, sobre todo en los alrededores de Vitoria.
Hasta las cuatro la temperatura oscilará entre cuatro y treinta y cuatro grados desde Plencia hasta Bilbao.
El lunes soplará viento del norte en Beasáin.
El seis de febrero la niebla llegará hasta el interior.
El sábado se extenderán chubascos débiles desde el Aizkorri hasta Lequeitio, pero a las siete el tiempo mejorará.
El domingo hacia las doce se extenderán chubascos débiles desde Bermeo hasta Bilbao.
El jueves, los termómetros marcarán catorce grados en el Ori, y se esperan precipitaciones ligeras.
El sábado por la mañana la temperatura máxima de Mundaca será de veintiséis grados, y se esperan precipitaciones moderadas.
El viernes tendremos un ambiente frío.
El veintiocho de febrero se midieron quince grados en el Oiz.
La temperatura subirá hasta los catorce grados, sobre todo desde Pamplona hasta Bilbao.
Según el pronóstico del jueves, la cota de nieve bajará a mil quinientos metros, sobre todo en los alrededores de Irún.
Hoy por la mañana lloviznará en Vizcaya, y lloverá.
Se esperan chubascos débiles en Urbasa, pero después el tiempo empeorará.
El lunes las temperaturas mínimas bajarán un poco en Oarsoaldea.
El diez de diciembre nevó en el Aizkorri.
El lunes amainará el viento en los alrededores de San Sebastián.
La temperatura mínima de Pamplona será de dos grados, y lloverá.
La temperatura bajará hasta los ocho grados en Santurce, y al final se acumularán cinco centímetros de nieve.
El miércoles por la mañana las mínimas llegarán a seis grados bajo cero en el norte de Álava, pero al final el tiempo mejorará.
Lloverá en Pamplona.
A partir del diecisiete de junio habrá marejada desde Ciboure hasta Lequeitio, pero al final el tiempo empeorará.
El fin de semana se esperan precipitaciones en Bilbao, y después tendremos un ambiente templado.
El viernes por la noche, habrá tormentas violentas en Vergara, pero al final el tiempo mejorará.
El domingo hacia las tres, predominarán nubes de tormenta en Usúrbil.
El domingo, el viento rolará hacia el norte, sobre todo en la zona de montaña y en San Sebastián.
El veintisiete de diciembre se recogieron nueve litros en la estación del sudeste.
Circule con precaución por la carretera de Echalar a Munguía.
A partir del fin de semana las nubes se desplazarán hacia el Aizkorri.
Circule con precaución por la carretera de Hernani a Irún.
El domingo, el viento soplará del noroeste en Mondragón, pero a las tres el tiempo mejorará.
En diciembre llovió más de lo habitual en Labort.
La temperatura oscilará entre seis y dieciséis grados en Tolosa.
El fin de semana la temperatura máxima del oeste de Labort será de diecisiete grados, y después puede llover.
Mañana el viento rolará hacia el norte, pero no habrá cambios en el norte.
El viernes el viento soplará del noroeste en Orio.
Ayer nevó en Urbasa.
Hoy, los termómetros marcarán treinta y seis grados en Navarra.
El sábado al amanecer las temperaturas serán similares.
El lunes hacia las nueve la temperatura mínima de Guipúzcoa será de once grados.
Hoy una borrasca entrará por Álava, y después las temperaturas subirán.
Por la mañana, los termómetros marcarán veintiún grados en Mundaca.
El lunes lloverá en el oeste.
Hasta las seis se abrirán claros en los montes.
Hoy por la tarde habrá tormentas ligeras, y lloverá.
El lunes por la tarde, la temperatura mínima de Murguía será de trece grados, y lloverá.
El pasado domingo se midieron veintidós grados en el interior.
Se ha activado el aviso amarillo por lluvia en Álava.
A las seis, no lloverá en Guipúzcoa, pero después el tiempo mejorará.
Por la noche, la temperatura máxima de Mondragón será de treinta y siete grados, y se intensificará el viento del norte.
Mañana la temperatura máxima de Álava será de treinta y ocho grados, pero no habrá cambios en Vizcaya.
Hoy de madrugada habrá chubascos débiles en la Barranca.
Circule con precaución por la carretera de Arechavaleta a Ermua.
Por la tarde habrá chubascos persistentes.
A partir de las seis, el cielo estará muy nuboso en Vitoria, pero después el tiempo mejorará.
El domingo al amanecer la temperatura oscilará entre cinco y diecisiete grados en Oarsoaldea.
El jueves hacia las once las temperaturas máximas bajarán un poco.
El fin de semana la temperatura oscilará entre cuatro y veintiún grados.
El fin de semana no conviene subir al Izarraitz.
Ayer se midieron diecisiete grados en el sudeste.
Según el pronóstico del veinticinco de enero, se acumularán trece centímetros de nieve en Burguete.
Mañana las nubes se desplazarán hacia la costa.
Hoy saldrá el sol en Mondragón, y aparecerán nubes bajas.
El viento girará al nordeste en Vitoria.
Anoche nevó en el Gorbea.
Hoy la temperatura mínima del sur de Guipúzcoa será de once grados.
Según el pronóstico del fin de semana, se formará niebla en la costa.
El lunes amainará el viento en los alrededores de Bilbao.
El martes a mediodía las temperaturas máximas bajarán un poco.
Hoy por la tarde la temperatura subirá hasta los dieciséis grados.
El aviso amarillo de los valles estará en vigor hasta el sábado.
Por la mañana una línea de tormentas llegará a Legazpia, pero no habrá cambios en la Llanada Alavesa.
Se ha activado el aviso naranja por lluvia en Vitoria.
A partir del viernes la temperatura bajará hasta los tres grados, sobre todo en Bayona.
Mañana habrá aguaceros en el sur de Vizcaya.
A partir del jueves, tendremos un ambiente soleado en Bilbao y en el interior.
El domingo por la tarde no lloverá.
Pasado mañana la temperatura del agua de Fuenterrabía será de veintitrés grados, y puede llover.
Mañana los termómetros marcarán dieciséis grados.
Hasta las dos, la temperatura mínima de Durango será de dos grados, pero al final el tiempo mejorará.
El domingo al anochecer se formará niebla en el centro, pero no habrá cambios en el suroeste.
A partir de las tres, el viento girará al oeste desde Bayona hasta Durango.
Soplará viento del norte en el suroeste y en los puertos de montaña.
El miércoles al anochecer no se esperan tormentas en Bayona y en San Sebastián, y después lloverá.
Soplará viento del oeste desde San Sebastián hasta Guecho.
Pasado mañana por la tarde, la temperatura máxima de la Ribera será de diecisiete grados, y el cielo estará cubierto.
El cuatro de mayo las rachas serán de sesenta kilómetros por hora en Tafalla, pero al final el tiempo mejorará.
Se ha activado el aviso rojo por lluvia en Lequeitio.
Según el pronóstico del viernes, las temperaturas mínimas serán similares en Navarra y en la Ribera, pero no habrá cambios en Basauri.
El trece de septiembre las temperaturas mínimas serán similares en el centro.
Anteayer hubo chubascos fuertes en Santurce.
A las nueve la temperatura bajará hasta los trece grados en las cumbres.
Hoy se acumularán veintiocho litros por metro cuadrado.
Según el pronóstico del miércoles, no lloverá en el sur de Guipúzcoa.
El aviso rojo de Bermeo estará en vigor hasta el jueves.
El cielo estará despejado en el noroeste.
Hoy por la tarde el viento soplará del noroeste.
El cielo estará muy nuboso en Beasáin, y no lloverá.
Hoy se intensificará el viento del sur en el centro de Labort.
A partir de las seis amainará el viento en Bayona, y el viento rolará hacia el este.
Mañana, helará en el interior de Sola.
Mañana, la temperatura máxima de Zarauz será de quince grados.
Hoy por la tarde, los termómetros marcarán quince grados, sobre todo en el centro de Labort.
Hoy por la noche la temperatura oscilará entre cinco y veintitrés grados en el centro.
El jueves las olas serán de cuatro metros en el puerto de Ondárroa.
Mañana soplará viento del norte en los Pirineos, y se esperan lluvias débiles.
Por la tarde, amainará el viento en Mauleón.
En septiembre llovió más de lo habitual en Sestao.
Según el pronóstico del domingo, el viento soplará del este en el Ori.
Circule con precaución por la carretera de San Sebastián a Pamplona.
Hoy por la tarde habrá marejada desde Bermeo hasta Guetaria.
Hoy, se esperan tormentas violentas, sobre todo en Guecho y en el suroeste.
El viernes la niebla reducirá la visibilidad.
La temperatura mínima de Vizcaya será de nueve grados.
Por la tarde lloverá en Andoáin, y se formará niebla.
A las dos, habrá chubascos débiles en el Roncal.
El fin de semana la temperatura bajará hasta los dos grados en los alrededores de Vitoria.
Por la mañana aumentará la nubosidad en los alrededores de Corella, pero no habrá cambios en el Amboto.
El martes se alternarán nubes y claros en Zumárraga, pero al final el tiempo mejorará.
Mañana la temperatura mínima del interior será de siete grados.
Hasta las seis el viento soplará del noroeste en el centro.
El sábado al anochecer las olas serán de seis metros en el puerto de Fuenterrabía.
A partir del dieciocho de septiembre las temperaturas subirán en Navarra, y después nevará.
La temperatura oscilará entre trece y treinta y seis grados, sobre todo en Guipúzcoa.
Hoy helará.
El sábado por la tarde la temperatura máxima de Bilbao será de veintiocho grados.
Hasta las siete soplará viento del noroeste en la vertiente cantábrica, pero no habrá cambios en Vizcaya.
Hoy al amanecer aparecerán nubes bajas en el centro.
Pasado mañana el viento del norte soplará con fuerza en Pamplona.
Según el pronóstico del dieciocho de marzo, la temperatura máxima de Bilbao será de veintiséis grados.
Ayer hubo chubascos intensos en Vitoria.
Mañana la temperatura mínima de la costa será de nueve grados.
Hoy la niebla llegará hasta el Goierri, y se intensificará el viento del norte.
El martes hacia las diez el cielo estará despejado.
El domingo las temperaturas mínimas subirán un poco desde Vitoria hasta Mondragón.
Hoy la temperatura máxima de la costa será de veinte grados.
El aviso rojo de los montes estará en vigor hasta el viernes.
El martes por la tarde habrá aguaceros débiles en Vizcaya, pero no habrá cambios en Vizcaya.
Mañana por la noche la temperatura del agua de Lequeitio será de diecisiete grados, pero no habrá cambios en la zona de montaña.
El seis de febrero la temperatura bajará hasta los seis grados.
Ayer nevó en Irati.
Hasta el viernes, soplará viento del oeste en el sudeste.
El miércoles por la noche, tendremos un ambiente frío en Bilbao, y a las doce las mínimas llegarán a dos grados bajo cero.
El aviso amarillo de Vizcaya estará en vigor hasta el sábado.
El aviso amarillo de Vizcaya estará en vigor hasta el lunes.
Hoy por la tarde la temperatura mínima del noroeste será de cuatro grados.
Mañana las nubes se desplazarán hacia el noroeste.
Según el pronóstico del viernes, la temperatura mínima de la Llanada Alavesa será de once grados.
El sábado por la tarde, la temperatura mínima del interior será de diez grados, y hará calor.
El lunes saldrá el sol.
Hoy las temperaturas subirán un poco en la costa.
El miércoles el cielo estará cubierto, con aguaceros violentos en la Ribera.
El sábado soplará viento del sudeste.
El siete de noviembre se abrirán claros, sobre todo desde Baracaldo hasta Bilbao.
Mañana por la tarde, soplará viento del noroeste en Álava.
Pasado mañana se extenderán tormentas aisladas desde el centro hasta el interior de Guipúzcoa.
Pasado mañana de madrugada se intensificará el viento del sur en el norte, y habrá precipitaciones débiles.
A partir de las doce se esperan chubascos.
El domingo lloverá en los alrededores de Arminza.
El miércoles al anochecer se esperan chubascos moderados.
Mañana la temperatura mínima de Labort será de ocho grados.
Se ha activado el aviso naranja por lluvia en el norte.
Mañana habrá tormentas persistentes, sobre todo desde Irurzun hasta Fuenterrabía, pero no habrá cambios en Santurce.
El fin de semana el cielo estará cubierto, sobre todo en Ataún.
Hoy la niebla llegará hasta Álava.
Hasta las ocho la cota de nieve bajará a trescientos metros en los alrededores de Guecho.
El jueves no conviene subir al Amboto.
El martes, hará calor en el interior.
Ayer se midieron treinta grados en Navarra.
Mañana por la mañana el cielo estará despejado en el noroeste de Navarra.
El miércoles hacia las cinco el cielo estará nuboso en Tolosaldea.
El tres de mayo se midieron treinta grados en Zalla.
En junio llovió más de lo habitual en la Rioja Alavesa.
Helará en el noroeste.
Soplará viento del sur en Bilbao.
El viernes por la tarde los termómetros marcarán diecinueve grados.
A las seis se abrirán claros.
La temperatura máxima de San Sebastián será de veintiséis grados.
Hoy el viento soplará del nordeste en el sudeste.
A partir de las cinco la temperatura oscilará entre trece y diecisiete grados, sobre todo en los alrededores de Ermua.
Hasta el lunes habrá marejada desde Fuenterrabía hasta Ondárroa.
El pasado jueves se recogieron cuatro litros en la estación de Guipúzcoa.
Mañana las nubes se desplazarán hacia Zumaya.
Anoche se midieron dieciocho grados en Vizcaya.
Mañana no conviene subir a Belagua.
El lunes las mínimas llegarán a cinco grados bajo cero, sobre todo en el interior de Navarra.
El jueves lloviznará en Vitoria.
No lloverá, sobre todo en Guernica.
El once de enero, no se esperan chubascos en el Goierri.
Mañana el cielo estará despejado.
Por la mañana la temperatura del agua de Ciboure será de dieciséis grados.
Mañana por la noche la temperatura mínima de Belagua será de ocho grados.
Por la noche lloverá en el sur de Álava, y lloverá.
El dieciocho de octubre la temperatura mínima del Roncal será de nueve grados.
El lunes hacia las ocho, tendremos un ambiente caluroso en el centro.
El jueves el cielo estará medio cubierto, y se esperan tormentas débiles.
Circule con precaución por la carretera de Pamplona a Bilbao.
Predominarán nubes bajas en Beasáin.
Hasta el nueve de mayo se formará niebla.
La temperatura subirá hasta los veintidós grados en los alrededores de Cestona.
A partir del veintiuno de enero, el cielo estará cubierto, con lluvias fuertes desde Vitoria hasta San Sebastián.
El miércoles habrá chubascos en el norte.
La temperatura máxima de Guipúzcoa será de diecisiete grados.
Mañana, nevará en Oarsoaldea.
Mañana por la noche predominarán nubes medias.
El domingo nevará por encima de los trescientos metros desde Fuenterrabía hasta Villarreal de Álava, y después la temperatura subirá hasta los diecinueve grados.
A mediodía, la temperatura bajará hasta los doce grados en los alrededores de Pamplona, y la temperatura oscilará entre dos y veinticuatro grados.
De madrugada las mínimas llegarán a cuatro grados bajo cero, sobre todo en el oeste, pero a las tres el tiempo mejorará.
El río Ebro puede desbordarse el jueves.
El martes, no lloverá en el centro.
Se ha activado el aviso amarillo por lluvia en el sur de Guipúzcoa.
Se ha activado el aviso amarillo por lluvia en el nordeste.
Mañana las temperaturas máximas serán similares en el norte.
La temperatura mínima del suroeste de Navarra será de cinco grados.
Por la noche el viento rolará hacia el sur en Llodio.
Por la mañana el viento soplará del oeste, y la temperatura oscilará entre seis y veinte grados.
Por la mañana las temperaturas subirán, sobre todo en el Ganekogorta.
A partir de las nueve, habrá aguaceros en el centro.
A las once la niebla reducirá la visibilidad.
La temperatura subirá hasta los diecinueve grados en Sola, pero a las cuatro el tiempo empeorará.
El domingo por la mañana aumentará la nubosidad en Navarra.
Se ha activado el aviso amarillo por lluvia en Estella.
Hasta el veinte de mayo un frente cálido llegará al este de Navarra, pero para el seis de febrero cambiará el ambiente.
El veintitrés de agosto no lloverá.
Hoy por la tarde puede llover, y nevará por encima de los mil quinientos metros.
El pasado domingo hubo chubascos persistentes en Motrico.
El aviso amarillo de Guernica estará en vigor hasta el martes.
Hoy, puede llover, sobre todo desde Éibar hasta Bilbao.
Por la tarde se extenderán chubascos desde San Sebastián hasta el interior.
Hoy, nevará en el oeste, pero no habrá cambios en Irún.
El viernes se intensificará el viento del sur, sobre todo en San Sebastián, pero a las cinco el tiempo mejorará.
Anoche se recogieron dos litros en la estación del noroeste.
El cinco de noviembre, el cielo estará casi despejado en el interior, pero a las nueve el tiempo empeorará.
A mediodía los termómetros marcarán veintidós grados en Guernica, pero después el tiempo empeorará.
Mañana por la tarde lloviznará en la Llanada Alavesa.
Mañana por la mañana, no lloverá en Guecho.
El ocho de diciembre no lloverá.
Hoy al amanecer un frente frío llegará al sur de Guipúzcoa, y a las once las temperaturas mínimas subirán.
Hasta las dos no conviene subir a Velate.
Hoy por la mañana la temperatura máxima del sur de Guipúzcoa será de diecinueve grados.
Circule con precaución por la carretera de Bilbao a San Sebastián.
El miércoles por la tarde el viento rolará hacia el noroeste.
Según el pronóstico del domingo, la temperatura bajará hasta los once grados en los alrededores de Barañáin.
Pasado mañana a mediodía la temperatura máxima de San Sebastián será de treinta y un grados.
Hoy se alternarán nubes y claros.
Hoy se abrirán claros en el Gorbea.
El lunes la temperatura del agua de Hendaya será de quince grados.
El seis de mayo los termómetros marcarán veinte grados en Guipúzcoa.
El aviso amarillo de Baracaldo estará en vigor hasta el fin de semana.
La temperatura bajará hasta los ocho grados en Bilbao.
Mañana la temperatura máxima de Portugalete será de treinta y ocho grados.
Por la mañana una borrasca entrará por Álava.
La temperatura mínima de Bayona será de doce grados.
Hoy la temperatura bajará hasta los doce grados en Éibar, pero no habrá cambios en Navarra.
El lunes las olas serán de cuatro metros en el puerto de Guecho, y al final la cota de nieve se situará en quinientos metros.
A las dos las olas serán de cinco metros en el puerto de Bermeo.
Hoy una borrasca entrará por el noroeste.
El jueves hacia las cinco, se abrirán claros en Labort.
El miércoles, las rachas serán de cincuenta kilómetros por hora en el Ganekogorta.
Hoy los termómetros marcarán treinta grados en el este.
Según el pronóstico del jueves, la temperatura mínima del norte será de tres grados, y a las diez las máximas no pasarán de dieciocho grados.
Lloverá en el centro.
Al amanecer habrá chubascos ligeros.
El jueves lloverá en Fuenterrabía.
Hasta el fin de semana una masa de aire húmedo entrará por Bilbao.
En abril llovió más de lo habitual en Guetaria.
El miércoles se extenderán precipitaciones débiles desde el centro hasta Pamplona, y a las tres se acumularán treinta y seis litros por metro cuadrado.
Según el pronóstico del lunes, el viento del noroeste soplará con fuerza en Baracaldo.
Mañana, no lloverá en el interior, pero no habrá cambios en la zona de montaña.
El cielo estará cubierto, con precipitaciones ligeras en la costa.
El martes por la tarde no lloverá desde Irún hasta Vitoria.
Anteayer hubo tormentas fuertes en Pamplona.
Mañana por la noche aparecerán nubes altas en Álava.
El viernes aparecerán nubes medias.
La temperatura máxima de San Sebastián será de veintiocho grados, pero después el tiempo mejorará.
Hoy por la tarde la temperatura máxima del este será de diecisiete grados.
El viernes nevará por encima de los novecientos metros en Labort, y las temperaturas máximas bajarán bruscamente.
Puede llover en la Ribera, y se abrirán claros.
Por la mañana nevará por encima de los seiscientos metros.
El veintidós de marzo el cielo estará cubierto.
Mañana la temperatura oscilará entre siete y veintiún grados en Orozco, y predominarán nubes medias.
Hasta las nueve un frente cálido llegará al centro.
El río Arga puede desbordarse a partir del jueves.
Hasta el viernes la temperatura máxima de la zona de montaña será de veintidós grados, pero no habrá cambios en el centro.
Hoy un frente frío entrará por el Txindoki.
Hoy no lloverá.
A las seis helará, sobre todo en Beasáin.
Hoy las olas serán de cuatro metros en el puerto de Ciboure.
El pasado miércoles se midieron veintitrés grados en el Txorierri.
Según el pronóstico del domingo, lloviznará, sobre todo en el centro y en el noroeste.
El domingo las nubes se desplazarán hacia Guipúzcoa.
Anoche se midieron catorce grados en San Sebastián.
Mañana a mediodía el viento soplará del oeste.
Hoy predominarán nubes medias, sobre todo en Pamplona, y el cielo estará nuboso.
Mañana el viento soplará del oeste.
La cota de nieve se situará en trescientos metros, sobre todo desde Éibar hasta Guetaria, pero no habrá cambios en Pamplona.
El fin de semana aparecerán nubes bajas en San Sebastián.
Hoy por la mañana la temperatura mínima de Bermeo será de nueve grados.
Hasta las seis un frente frío llegará al oeste de Guipúzcoa.
El viernes hacia las tres la temperatura máxima del Goierri será de quince grados.
El viernes, el viento del norte soplará flojo en la costa.
El lunes saldrá el sol.
Circule con precaución por la carretera de Vitoria a Tudela.
El lunes la temperatura subirá hasta los dieciséis grados.
Ayer nevó en el Ganekogorta.
Hoy por la mañana, la temperatura oscilará entre cinco y dieciocho grados en los alrededores de Vitoria.
Se abrirán claros, sobre todo en Isaba.
Hoy por la noche el cielo estará despejado en los alrededores de San Sebastián.
Anteayer se midieron veintiséis grados en Bilbao.
Ayer hubo tormentas fuertes en Vitoria.
Por la mañana lloverá, sobre todo en los alrededores de Sopelana, y aparecerán nubes altas.
Por la tarde habrá aguaceros en Guipúzcoa.
Hoy por la tarde la temperatura máxima de Vizcaya será de veinticuatro grados.
A partir de las nueve un frente frío entrará por Guipúzcoa.
La temperatura bajará hasta los cinco grados, sobre todo en Bilbao.
El diecisiete de octubre se midieron dieciséis grados en Bilbao.
Hasta el veintiséis de febrero, los termómetros marcarán treinta y seis grados en el interior de Sola, pero no habrá cambios en Álava.
A las cinco se esperan tormentas.
Hasta el miércoles la temperatura máxima de Vitoria será de veintiún grados, y al final no se esperan precipitaciones.
Hoy el cielo estará despejado en Tafalla.
Pasado mañana aumentará la nubosidad.
Mañana la temperatura del agua de Bermeo será de veintidós grados.
Hoy el cielo estará cubierto.
Hasta las seis nevará por encima de los mil doscientos metros en los alrededores de Elizondo.
Hasta el miércoles habrá precipitaciones.
Mañana la temperatura mínima de Éibar será de cuatro grados.
Hoy de madrugada se intensificará el viento del norte en Hendaya y en Guernica.
Hasta el martes el mar estará en calma en Mundaca, y puede granizar.
Hasta el martes, el cielo estará cubierto en los alrededores de Bilbao, pero no habrá cambios en los Pirineos.
Mañana la temperatura mínima de San Sebastián será de cinco grados.
Se ha activado el aviso rojo por viento en Bayona.
El jueves lloverá en el Adarra.
El lunes las olas serán de cinco metros en el puerto de Fuenterrabía.
A las nueve el viento soplará del sur en Navarra, y aumentará la nubosidad.
Por la tarde el viento soplará del noroeste en el centro de Navarra.
El martes hará calor, sobre todo en San Sebastián.
A partir del sábado lloverá en el centro.
Ayer se midieron veinte grados en el interior.
Según el pronóstico del dieciocho de junio, se esperan tormentas moderadas en el centro de Álava.
A mediodía el cielo estará despejado en el Aizkorri.
A partir del miércoles las nubes se desplazarán hacia Aoiz.
Hoy se alternarán nubes y claros en Fuenterrabía.
Anoche nevó en el Amboto.
El domingo hacia las siete se extenderán chubascos ligeros desde Legazpia hasta Sangüesa.
El lunes se abrirán claros.
Hasta las ocho, la temperatura máxima de Guipúzcoa será de treinta grados.
Mañana a mediodía el viento girará al noroeste.
En julio llovió más de lo habitual en el norte de Guipúzcoa.
Anoche se midieron diecisiete grados en el Aizkorri.
Mañana por la tarde, predominarán nubes de tormenta en Guernica.
El veintiséis de junio no lloverá en Sola.
El lunes el cielo estará cubierto, con chubascos ligeros.
Mañana por la noche amainará el viento.
Mañana por la mañana, habrá chubascos débiles, sobre todo en la zona de montaña.
Mañana, amainará el viento en Ciboure, y amainará el viento.
El sábado las temperaturas máximas subirán, sobre todo en la Rioja Alavesa.
A las cinco, la temperatura subirá hasta los veintidós grados en San Sebastián.
Mañana se esperan chubascos ligeros.
Pasado mañana la temperatura máxima de Oarsoaldea será de veinte grados.
A partir del quince de mayo las temperaturas máximas serán similares en los alrededores de Bayona.
El domingo hacia las ocho, el viento soplará del noroeste en el Roncal y en Orio.
El martes por la mañana las olas serán de cinco metros en el puerto de Zarauz.
El cielo estará casi despejado en Navarra.
Según el pronóstico del sábado, la cota de nieve bajará a seiscientos metros en el suroeste.
Habrá chubascos, sobre todo en Estella y en las ciudades.
Según el pronóstico del domingo, amainará el viento en el interior y en Navarra, pero para el jueves cambiará el ambiente.
Ayer hubo chubascos débiles en Aralar.
El viernes por la noche soplará viento del noroeste en Navarra.
El seis de enero se midieron veintitrés grados en la Rioja Alavesa.
A partir del domingo, lloverá en el Adarra.
El lunes al anochecer se acumularán trece centímetros de nieve.
El diecinueve de enero puede llover en Pamplona.
El viernes los termómetros marcarán veintiséis grados en la costa.
Mañana por la noche la niebla llegará hasta Vergara.
Hoy lloverá, sobre todo desde Mondragón hasta Corella, pero no habrá cambios en Guipúzcoa.
Según el pronóstico del veinte de noviembre, la temperatura máxima del interior de Guipúzcoa será de quince grados.
Mañana saldrá el sol en el Adarra.
Según el pronóstico del sábado, la temperatura mínima del norte será de cinco grados.
El lunes hacia las cuatro la temperatura máxima de Bermeo será de veinte grados.
Pasado mañana aparecerán nubes altas en el centro.
El fin de semana, la temperatura máxima de Álava será de veintidós grados.
Mañana por la mañana la temperatura oscilará entre cuatro y quince grados en Valmaseda.
El domingo por la mañana la temperatura máxima de Vizcaya será de veintitrés grados.
Mañana el viento soplará del norte.
Según el pronóstico del viernes, predominarán nubes medias en la costa.
El martes la temperatura máxima del sur será de diecisiete grados.
El martes por la noche, los termómetros marcarán treinta y seis grados en Baracaldo y en la Barranca.
Según el pronóstico del domingo, el viento girará al oeste en San Sebastián y en el norte.
El siete de mayo la temperatura mínima de Navarra será de cinco grados.
El viento rolará hacia el suroeste en Bilbao, pero después el tiempo mejorará.
Ayer hubo precipitaciones fuertes en Vizcaya.
El tres de diciembre la temperatura oscilará entre ocho y treinta y dos grados en Mondragón.
El pasado viernes hubo chubascos fuertes en Sola.
Las temperaturas bajarán un poco, sobre todo en Bilbao.
El quince de marzo, el cielo estará medio cubierto en Álava.
A partir del domingo, la cota de nieve bajará a mil metros en el suroeste.
A partir del tres de abril, la temperatura máxima de Ordicia será de treinta y un grados.
Mañana la temperatura mínima de la Llanada Alavesa será de nueve grados, y la temperatura bajará hasta los tres grados.
Hoy un frente cálido llegará al oeste.
El domingo hacia las cinco las olas serán de dos metros en el puerto de Guetaria, y la temperatura oscilará entre trece y dieciséis grados.
Circule con precaución por la carretera de Éibar a Lejona.
A partir del jueves, amainará el viento en Tolosa.
A partir del martes la temperatura del agua de Santurce será de diecinueve grados.
El pasado sábado se midieron dieciséis grados en el norte.
El jueves al anochecer el mar estará en calma en Lequeitio, pero a las seis el tiempo mejorará.
El río Urumea puede desbordarse a las once.
El fin de semana el cielo estará cubierto, con tormentas ligeras en Guetaria.
Según el pronóstico del lunes, la temperatura oscilará entre tres y treinta grados en la zona de montaña y en el Izarraitz.
Mañana un frente frío entrará por Oarsoaldea.
Hoy el viento girará al sudeste en Labort.
Se formará niebla en el Roncal.
Anteayer se midieron veintidós grados en el interior.
Mañana, lloverá en el nordeste.
Se ha activado el aviso naranja por viento en el centro.
Mañana a mediodía se esperan chubascos en Oñate.
Saldrá el sol en Oarsoaldea.
El viernes la temperatura máxima del interior de Álava será de catorce grados, pero al final el tiempo empeorará.
El jueves de madrugada, la temperatura mínima de Bilbao será de cuatro grados.
Anoche se recogieron trece litros en la estación de Vitoria.
Hoy el cielo estará nuboso en el norte de Sola y en los Pirineos.
Según el pronóstico del sábado, las rachas serán de noventa kilómetros por hora en Tolosaldea.
El veintiocho de abril la temperatura máxima de Aramayona será de dieciséis grados.
Según el pronóstico del lunes, se alternarán nubes y claros en Vitoria.
El de ayer fue el día más frío de enero en Baracaldo.
La temperatura máxima de Sangüesa será de veintiún grados.
La temperatura mínima del Amboto será de seis grados.
A partir del veintidós de abril habrá chubascos ligeros en la Rioja Alavesa.
El domingo por la mañana las nubes se desplazarán hacia San Sebastián.
El martes se abrirán claros en Éibar.
La temperatura máxima de Bilbao será de dieciséis grados.
Hasta el domingo, se abrirán claros en el suroeste y en el este de Sola.
El miércoles de madrugada tendremos un ambiente fresco en el este.
El veintiocho de marzo se midieron diecisiete grados en los Pirineos.
El cinco de diciembre hubo tormentas aisladas en Durango.
Por la noche, las temperaturas subirán un poco en Vizcaya.
Hoy por la tarde la cota de nieve se situará en setecientos metros, y al final lloverá.
El quince de enero, lloverá en Ochandiano.
Hoy, el viento del este soplará a rachas en Sola.
Hoy hará calor.
El lunes al anochecer predominarán nubes altas en el Ganekogorta.
Se ha activado el aviso amarillo por heladas en Bermeo.
El lunes hacia las dos habrá marejada desde Ciboure hasta Elanchove, y las mínimas llegarán a cuatro grados bajo cero.
A partir del cinco de diciembre la temperatura mínima de Noáin será de tres grados, y la temperatura subirá hasta los dieciséis grados.
Mañana la temperatura máxima de Bilbao será de dieciocho grados.
El río Oria puede desbordarse al anochecer.
La temperatura oscilará entre ocho y veinte grados desde Bilbao hasta Hendaya.
Al anochecer las temperaturas mínimas bajarán un poco.
El ocho de septiembre se abrirán claros en Bilbao.
Hasta el veintiséis de marzo la niebla llegará hasta Guipúzcoa, pero no habrá cambios en Busturialdea.
El sábado por la mañana las olas serán de cinco metros en el puerto de Santurce.
Hoy las temperaturas mínimas bajarán cuatro grados.
Hasta las doce una borrasca entrará por Zarauz.
Hoy el viento del sudeste soplará a rachas en el suroeste, y habrá chubascos débiles.
A partir del lunes, la temperatura mínima del noroeste de Navarra será de seis grados.
El fin de semana, el viento girará al noroeste, sobre todo en Zumárraga.
El viernes hacia las diez la temperatura mínima del noroeste será de diez grados, y tendremos un ambiente lluvioso.
Circule con precaución por la carretera de Tudela a Echalar.
A partir del jueves la temperatura bajará hasta los siete grados en los alrededores de San Sebastián, y después los termómetros marcarán veinticinco grados.
El sábado a mediodía el cielo estará despejado en Tudela y en Urbasa.
Hoy las temperaturas máximas serán similares en los alrededores de Bilbao.
El lunes por la tarde la temperatura del agua de Guetaria será de veintidós grados.
Hoy la temperatura máxima de Busturialdea será de catorce grados, y el cielo estará despejado.
Hoy las rachas serán de noventa kilómetros por hora en Vitoria, y después habrá chubascos débiles.
Mañana soplará viento del suroeste en el centro de Guipúzcoa.
El jueves soplará viento del norte, y el cielo estará cubierto, con tormentas débiles.
Hasta el fin de semana aumentará la nubosidad en el sur, pero no habrá cambios en el interior de Vizcaya.
El veinticuatro de enero aparecerán nubes bajas en los montes.
Lloverá en Lodosa.
Las temperaturas máximas subirán ligeramente en la costa.
Mañana por la mañana las olas serán de tres metros en el puerto de Santurce, pero para el domingo cambiará el ambiente.
Hoy por la tarde la temperatura mínima de Vizcaya será de diez grados.
Mañana se esperan chubascos desde Vitoria hasta Bilbao, y no se esperan chubascos.
El miércoles por la tarde, se abrirán claros desde Hernani hasta Zarauz.
Se ha activado el aviso amarillo por calor en Navarra.
Al amanecer las olas serán de cinco metros en el puerto de Mundaca.
Al anochecer la temperatura máxima del este será de diecisiete grados.
Hoy puede llover en Mundaca.
El sábado por la mañana aparecerán nubes bajas desde Sestao hasta Vitoria, y lloverá.
Hasta el diecisiete de julio, lloverá, sobre todo en Vitoria.
El jueves no lloverá en la costa.
Hoy habrá marejada desde Bermeo hasta Hendaya.
El lunes una masa de aire húmedo llegará a las cumbres, y lloverá.
El miércoles predominarán nubes altas en los alrededores de Salvatierra.
Según el pronóstico del sábado, el cielo estará casi despejado en el interior de Vizcaya.
Ayer se midieron treinta y dos grados en Sola.
Hoy el cielo estará nuboso en el sur.
El miércoles por la tarde las olas serán de cuatro metros en el puerto de Hendaya, pero al final el tiempo mejorará.
A partir del lunes la temperatura oscilará entre trece y veintidós grados.
Se ha activado el aviso amarillo por viento en Vitoria.
El sábado por la mañana la temperatura mínima del Txorierri será de tres grados.
El viernes por la tarde la temperatura subirá hasta los treinta y dos grados en Vizcaya, pero después el tiempo mejorará.
Las temperaturas máximas subirán un poco en Vizcaya.
A partir de las ocho, las rachas serán de noventa kilómetros por hora en el noroeste.
El martes por la tarde el viento soplará del sur, sobre todo en el oeste.
El martes por la mañana la niebla llegará hasta el Ori.
Mañana la temperatura mínima de Pamplona será de once grados.
El cielo estará casi despejado en el Adarra.
Mañana las máximas no pasarán de diecisiete grados en el este y en el sur.
Se ha activado el aviso amarillo por nieve en el Gorbea.
Según el pronóstico del dos de abril, puede llover en Álava.
Según el pronóstico del martes, nevará en Navarra.
El miércoles por la mañana la temperatura bajará hasta los once grados en la vertiente cantábrica.
Hoy se extenderán aguaceros débiles desde Lesaca hasta Navarra.
A mediodía la temperatura máxima de Sola será de veinte grados.
Según el pronóstico del sábado, la temperatura máxima del interior será de treinta y cinco grados, y el viento girará al norte.
Según el pronóstico del jueves, los termómetros marcarán veintinueve grados en Bayona, pero al final el tiempo empeorará.
Hasta el sábado, la temperatura máxima del Duranguesado será de veinte grados.
Al amanecer un frente frío llegará al centro.
Hasta las siete tendremos un ambiente soleado en el este de Vizcaya.
El miércoles el mar estará en calma en Guecho.
Mañana las olas serán de seis metros en el puerto de Motrico.
El viento soplará del nordeste en Vitoria, y puede llover.
A partir del veinte de enero amainará el viento, sobre todo en los montes.
A las cinco aparecerán nubes medias.
Por la tarde se abrirán claros.
Por la noche las mínimas llegarán a seis grados bajo cero en Astigarraga.
Mañana lloverá.
Hoy a mediodía, el cielo estará cubierto en Vizcaya.
Se formará niebla en Vizcaya.
Hasta las once se intensificará el viento del norte.
Mañana la niebla llegará hasta Bilbao.
Mañana hará calor.
Pasado mañana por la noche la temperatura máxima de Santurce será de veinticuatro grados.
No se esperan precipitaciones en el sudeste de Sola.
Mañana lloverá en el sudeste de Vizcaya.
Por la mañana soplará viento del oeste, sobre todo en Vitoria, y las rachas serán de sesenta kilómetros por hora.
Mañana por la mañana el viento soplará del este, sobre todo en Navarra.
El martes se esperan chubascos intensos, sobre todo desde Lequeitio hasta Vitoria.
Lloverá en la costa.
El domingo hacia las seis saldrá el sol en Vitoria, y al final habrá aguaceros débiles.
A las seis, helará, sobre todo en los alrededores de Guecho, pero para el jueves cambiará el ambiente.
A partir de las diez habrá chubascos en Legazpia, y los termómetros marcarán diecinueve grados.
El martes por la mañana, predominarán nubes altas en el nordeste de Navarra.
El aviso amarillo de Bilbao estará en vigor hasta el martes.
Por la mañana la niebla reducirá la visibilidad en Echalar.
El río Zadorra puede desbordarse al amanecer.
El jueves un frente cálido entrará por el interior.
Hoy, la temperatura máxima de Llodio será de catorce grados.
Según el pronóstico del jueves, lloverá en los alrededores de Guernica.
Se ha activado el aviso amarillo por calor en Pamplona.
Mañana por la tarde la temperatura mínima de Tolosa será de ocho grados.
Mañana, las temperaturas máximas bajarán notablemente, sobre todo en el Goierri, pero para el veintisiete de mayo cambiará el ambiente.
Ayer hubo lluvias en Fuenterrabía.
El jueves por la mañana un frente frío entrará por el noroeste.
Circule con precaución por la carretera de Vitoria a Guetaria.
A partir del nueve de marzo saldrá el sol.
El once de septiembre se acumularán catorce litros por metro cuadrado en los alrededores de Derio.
El jueves por la noche el cielo estará despejado en la costa.
Habrá chubascos aislados en Guecho.
Mañana lloverá en Vergara.
El viento soplará del oeste en el Urkulu y en el interior de Álava.
El domingo la niebla llegará hasta Oyarzun.
En junio llovió más de lo habitual en San Sebastián.
Mañana por la mañana, aparecerán nubes bajas en el nordeste de Sola.
Mañana, aparecerán nubes bajas en Álava.
El veinticuatro de abril se midieron treinta y cuatro grados en Pamplona.
El aviso amarillo de las cumbres estará en vigor hasta el fin de semana.
El diecisiete de octubre lloverá en Guernica.
Hasta el ocho de febrero, las temperaturas máximas subirán en el Txorierri.
El martes por la noche soplará viento del oeste desde Lequeitio hasta Vitoria.
A partir del domingo el viento soplará del este en el nordeste.
Mañana por la mañana las nubes se desplazarán hacia San Sebastián.
El lunes una borrasca entrará por Álava.
El viernes, la temperatura mínima de Vizcaya será de doce grados.
Por la mañana, el viento soplará del norte en la Llanada Alavesa, pero después el tiempo mejorará.
Las temperaturas mínimas bajarán, sobre todo en Baracaldo.
Se ha activado el aviso amarillo por viento en el oeste.
Ayer hubo chubascos ligeros en los valles.
El lunes una línea de tormentas llegará a Guipúzcoa.
El miércoles las temperaturas máximas bajarán bruscamente en el Txindoki.
Pasado mañana nevará por encima de los mil quinientos metros.
Hoy el cielo estará despejado, sobre todo en los alrededores de Guernica.
A partir del tres de noviembre el viento soplará del sur, sobre todo en los alrededores de Bilbao.
Según el pronóstico del miércoles, las temperaturas subirán, sobre todo en Tudela y en el centro.
A las nueve la temperatura mínima de Elorrio será de dos grados, y a las once se intensificará el viento del sur.
A partir de las tres la temperatura oscilará entre dos y treinta y un grados en Cestona.
Ayer se midieron treinta y siete grados en Irún.
Hoy habrá aguaceros ligeros desde Ordicia hasta Rentería.
Por la noche la niebla reducirá la visibilidad, pero para el siete de mayo cambiará el ambiente.
El sábado hacia las dos la temperatura bajará hasta los dos grados en Bilbao.
A las nueve un frente frío llegará a Opacua, pero después el tiempo mejorará.
Hasta las tres saldrá el sol en la costa y en el centro de Vizcaya.
A las once aparecerán nubes bajas en Vizcaya, pero no habrá cambios en Plencia.
Hasta el veintitrés de agosto la temperatura mínima del norte será de once grados.
Por la noche se formará niebla en Ermua, y tendremos un ambiente seco.
Mañana por la noche la temperatura oscilará entre siete y treinta y un grados en el sur de Navarra.
El jueves por la mañana una masa de aire húmedo llegará a los valles, y no lloverá.
Hasta el miércoles, habrá chubascos moderados en el centro.
El martes por la mañana puede llover en Tolosaldea.
El miércoles habrá marejada desde Zumaya hasta Santurce.
Según el pronóstico del jueves, lloverá en Fuenterrabía, pero a las ocho el tiempo mejorará.
A partir del catorce de julio se formará niebla.
El martes por la mañana, nevará por encima de los mil doscientos metros en San Sebastián.
Según el pronóstico del domingo, la temperatura máxima del noroeste de Navarra será de treinta y dos grados.
Mañana las rachas serán de cien kilómetros por hora, sobre todo en el noroeste.
Por la noche la temperatura oscilará entre cinco y veintitrés grados.
El aviso naranja de Urbasa estará en vigor hasta el miércoles.
Circule con precaución por la carretera de Bilbao a Fuenterrabía.
A partir de las cuatro no lloverá, sobre todo en los alrededores de Guernica.
A las nueve la temperatura oscilará entre ocho y treinta y tres grados.
Circule con precaución por la carretera de Fuenterrabía a Pamplona.
Se ha activado el aviso naranja por nieve en Vizcaya.
Hasta el lunes una borrasca llegará a Amurrio.
El aviso amarillo del interior de Álava estará en vigor hasta el domingo.
El martes por la tarde, el cielo estará casi despejado en el centro de Vizcaya, y se abrirán claros.
El viernes se extenderán chubascos desde Vitoria hasta San Sebastián.
Hasta las siete el viento soplará del nordeste en los alrededores de Éibar, pero a las once el tiempo mejorará.
Hoy puede llover, sobre todo en Álava.
Se ha activado el aviso amarillo por lluvia en Bilbao.
El quince de diciembre se recogieron once litros en la estación del noroeste de Guipúzcoa.
Al amanecer una borrasca llegará al norte.
Por la noche habrá marejada desde Portugalete hasta Mundaca, y lloverá.
Mañana, el viento del sudeste soplará flojo desde Éibar hasta Durango.
El viernes hacia las cinco, nevará en los alrededores de Oñate.
Mañana, puede granizar en el centro de Vizcaya.
Anteayer se midieron dieciséis grados en Velate.
El lunes, no se esperan tormentas en la Llanada Alavesa.
Hasta el martes la temperatura mínima de Navarra será de cinco grados.
Por la tarde, puede granizar en la costa, pero a las nueve el tiempo empeorará.
Hoy el cielo estará medio cubierto en Oarsoaldea, pero no habrá cambios en la costa.
El veintiuno de febrero se recogieron ocho litros en la estación de los valles.
Circule con precaución por la carretera de Pamplona a Bilbao.
A partir del martes las nubes se desplazarán hacia Vizcaya, y lloviznará.
Según el pronóstico del martes, el cielo estará despejado en el sudeste.
El miércoles por la mañana, el viento soplará del sur en el Urkulu, pero después el tiempo mejorará.
El sábado por la mañana entrará la brisa en Vizcaya.
Se ha activado el aviso naranja por lluvia en Álava.
El miércoles se extenderán chubascos desde Labort hasta el oeste.
La temperatura subirá hasta los diecinueve grados en Bayona.
Lloviznará en Amurrio.
Circule con precaución por la carretera de Bilbao a Durango.
Según el pronóstico del sábado, la temperatura máxima de Álava será de veinte grados.
Se ha activado el aviso rojo por lluvia en Bilbao.
Mañana por la noche, el viento girará al oeste en Bilbao.
Según el pronóstico del catorce de noviembre, nevará por encima de los doscientos metros en los alrededores de Vitoria.
Se ha activado el aviso amarillo por lluvia en el Amboto.
Hoy por la mañana, amainará el viento, sobre todo en el norte, pero a las dos el tiempo empeorará.
Según el pronóstico del veinticinco de junio, la temperatura mínima de Lasarte será de siete grados.
Por la tarde la temperatura subirá hasta los veintiséis grados, pero no habrá cambios en el interior de Guipúzcoa.
El sábado por la mañana la temperatura mínima de la Rioja Alavesa será de cinco grados.
A partir de las siete lloverá en Baracaldo y en el este, pero no habrá cambios en Guetaria.
Al amanecer la temperatura mínima del Roncal será de seis grados.
A partir del domingo, se formará niebla desde Guetaria hasta Tafalla.
Mañana por la mañana lloviznará en Pamplona y en Vergara.
A las diez lloverá en el norte de Navarra.
El sábado hacia las cinco la temperatura mínima de Labort será de cuatro grados.
Se ha activado el aviso naranja por nieve en el este.
Por la noche lloverá.
A partir del dieciocho de mayo la temperatura subirá hasta los diecisiete grados en el centro.
Mañana por la noche amainará el viento en el norte de Vizcaya.
Hoy por la tarde, el cielo estará cubierto, con lluvias moderadas en el centro, y saldrá el sol.
Por la noche el viento soplará del norte, y a las ocho entrará la brisa.
El veintitrés de octubre se esperan tormentas persistentes desde Sangüesa hasta Zumárraga.
Mañana lloverá en Guipúzcoa, pero a las once el tiempo mejorará.
Anoche nevó en el Oiz.
Hasta las tres lloverá en el interior.
Por la tarde, las temperaturas mínimas subirán en Lodosa, pero para el diez de septiembre cambiará el ambiente.
El martes hará calor en Carranza y en Álava.
El veinticuatro de diciembre, la temperatura máxima de Bayona será de dieciocho grados, pero al final el tiempo mejorará.
El martes los termómetros marcarán veinte grados en el interior y en el Urkulu.
A mediodía lloverá, y hará calor.
Al amanecer, el viento soplará del noroeste en los alrededores de Bilbao.
Mañana, la temperatura subirá hasta los diecisiete grados en la zona de montaña.
El domingo por la noche lloviznará.
El sábado la temperatura máxima del norte será de treinta grados.
A mediodía, se formará niebla, sobre todo desde Beasáin hasta Ciboure.
A las cinco la temperatura máxima de Hernani será de veintidós grados.
De madrugada la temperatura máxima de Labort será de dieciséis grados, pero después el tiempo mejorará.
Según el pronóstico del martes, se formará niebla en el nordeste.
Mañana por la tarde soplará viento del este.
La temperatura subirá hasta los treinta y seis grados, sobre todo en el interior de Navarra, pero al final el tiempo mejorará.
A partir de las once el cielo estará nuboso, sobre todo desde Pamplona hasta Guecho.
Según el pronóstico del veintiséis de febrero, la temperatura máxima del sudeste será de diecisiete grados.
Por la tarde el mar estará en calma en Guecho, y el cielo estará casi despejado.
Hoy por la mañana amainará el viento desde Bilbao hasta Pamplona, pero después el tiempo mejorará.
El aviso naranja de Durango estará en vigor hasta el doce de enero.
Según el pronóstico del jueves, el cielo estará despejado en los Pirineos, y las temperaturas mínimas bajarán.
El de ayer fue el día más frío de agosto en San Sebastián.
La temperatura máxima del nordeste de Labort será de treinta grados.
Hoy las máximas no pasarán de treinta grados en el oeste de Navarra.
Se ha activado el aviso amarillo por tormentas en Álava.
Según el pronóstico del martes, hará frío en la Rioja Alavesa.
A partir del viernes se esperan chubascos débiles, sobre todo en Arminza.
El aviso amarillo del sudeste estará en vigor hasta el miércoles.
Anteayer hubo tormentas ligeras en Vitoria.
Mañana por la mañana la temperatura mínima del centro será de siete grados.
Mañana las temperaturas máximas serán similares.
El pasado domingo se recogieron seis litros en la estación de las cumbres.
El veintidós de abril lloviznará en los puertos de montaña.
Circule con precaución por la carretera de Baracaldo a Tolosa.
Pasado mañana las olas serán de seis metros en el puerto de Elanchove.
El aviso naranja de Labort estará en vigor hasta el fin de semana.
Según el pronóstico del sábado, la cota de nieve bajará a mil quinientos metros en Vizcaya.
Habrá aguaceros débiles en los alrededores de Carranza, y después se acumularán veinte litros por metro cuadrado.
Ayer se midieron veinte grados en Sola.
Por la noche el cielo estará medio cubierto en el noroeste.
Amainará el viento en Sola y en Bilbao, pero no habrá cambios en el centro de Guipúzcoa.
A partir de las doce entrará la brisa en Fuenterrabía y en Mondragón.
El aviso amarillo del norte de Labort estará en vigor hasta el martes.
Puede llover, sobre todo en Ciérvana.
La temperatura máxima de Guetaria será de veintisiete grados.
Al anochecer un frente frío llegará a Zarauz.
Según el pronóstico del sábado, la temperatura máxima de Vizcaya será de quince grados.
Hasta las siete el viento rolará hacia el norte en los montes.
Mañana se abrirán claros en el este.
El aviso naranja de Amurrio estará en vigor hasta el dos de noviembre.
A partir del seis de abril, nevará por encima de los novecientos metros desde Lazcano hasta Lequeitio, y al final se acumularán ocho centímetros de nieve.
El río Ebro puede desbordarse el domingo.
A partir del dos de mayo, se esperan tormentas ligeras en Bayona.
A partir del martes el cielo estará despejado en Bayona.
Hoy predominarán nubes bajas desde Bilbao hasta Ordicia.
Hasta el domingo, los termómetros marcarán veintisiete grados en la Ribera.
A partir del fin de semana se abrirán claros en Bilbao.
El martes, las mínimas llegarán a cuatro grados bajo cero en Fuenterrabía, pero después el tiempo empeorará.
Anteayer se recogieron siete litros en la estación del centro.
El viernes se extenderán precipitaciones moderadas desde Segura hasta el Izarraitz.
El viernes por la noche la temperatura máxima de Guernica será de quince grados.
Hoy la temperatura del agua de Zumaya será de catorce grados.
Las mínimas llegarán a seis grados bajo cero en el Txindoki.
El lunes las mínimas llegarán a seis grados bajo cero en Guipúzcoa.
Lloverá en el nordeste.
De madrugada, tendremos un ambiente soleado en los alrededores de Vitoria, y puede llover.
El aviso naranja de Álava estará en vigor hasta el fin de semana.
La temperatura mínima de Guipúzcoa será de cuatro grados, y a las dos el viento soplará del sur.
El veinticuatro de febrero se midieron veinte grados en el centro de Labort.
Pasado mañana a mediodía la temperatura máxima del noroeste será de veintidós grados, pero para el fin de semana cambiará el ambiente.
En agosto llovió más de lo habitual en Orio.
Soplará viento del noroeste, sobre todo en Navarra.
Hoy al amanecer se abrirán claros en Pamplona.
El miércoles por la noche soplará viento del sur, sobre todo en Zumaya.
El lunes habrá marejada desde Bermeo hasta Motrico, y después soplará viento del suroeste.
Mañana por la tarde la temperatura máxima de Álava será de treinta y un grados, pero al final el tiempo mejorará.
Mañana por la mañana el mar estará en calma en Bermeo.
Hasta el veintisiete de junio nevará por encima de los doscientos metros.
A las nueve la temperatura máxima del interior será de diecinueve grados.
Por la tarde predominarán nubes bajas en la costa.
Por la noche, la temperatura máxima de Pamplona será de dieciséis grados.
El de ayer fue el día más frío de julio en el interior.
Se ha activado el aviso amarillo por viento en Elizondo.
Hasta el miércoles saldrá el sol, sobre todo desde Lecumberri hasta Hernani.
Hasta las dos un frente frío entrará por Vizcaya, y al final las mínimas llegarán a seis grados bajo cero.
Hasta el martes habrá marejada desde Fuenterrabía hasta Bermeo.
Circule con precaución por la carretera de San Sebastián a Irún.
Anoche hubo chubascos fuertes en la costa.
A partir del ocho de enero saldrá el sol.
El de ayer fue el día más frío de mayo en Amurrio.
Mañana lloverá en Éibar.
Hoy por la tarde una línea de tormentas llegará a Álava.
Mañana habrá tormentas débiles, y tendremos un ambiente frío.
Se ha activado el aviso amarillo por viento en Labort.
Al amanecer habrá chubascos aislados, sobre todo en Vitoria, pero no habrá cambios en el centro de Álava.
Se intensificará el viento del suroeste en el Gorbea.
Ayer se midieron catorce grados en Guipúzcoa.
El de ayer fue el día más frío de marzo en el centro de Vizcaya.
El diez de diciembre se midieron veintiún grados en Orio.
Según el pronóstico del martes, la temperatura mínima del oeste será de seis grados.
El domingo al amanecer la temperatura mínima de Mondragón será de cinco grados, pero al final el tiempo empeorará.
Por la noche, lloviznará en el sur de Navarra.
Por la tarde, la temperatura máxima de Estella será de veintisiete grados.
Predominarán nubes bajas en los alrededores de Musques.
El domingo por la mañana se esperan chubascos.
El veinticinco de abril se recogieron siete litros en la estación de Tudela.
Mañana, hará frío en el noroeste.
Por la noche saldrá el sol en los alrededores de Vitoria, y al final los termómetros marcarán veintiún grados.
Soplará viento del norte en Bilbao.
A las seis la niebla llegará hasta el oeste de Álava, y la temperatura bajará hasta los cuatro grados.
El sábado habrá marejada desde Fuenterrabía hasta Lequeitio.
No lloverá en San Sebastián.
El jueves soplará viento del sur en el centro.
Mañana la temperatura mínima de Basauri será de siete grados, y al final lloverá.
El viento girará al norte en el Urkulu.
El martes al amanecer el cielo estará nuboso, sobre todo en Ataún.
Ayer se recogieron cuatro litros en la estación del centro.
Hasta las seis, la temperatura máxima de la costa será de diecisiete grados.
El río Oria puede desbordarse mañana.
El martes las temperaturas mínimas subirán en Portugalete, y se abrirán claros.
Por la mañana se acumularán veintitrés litros por metro cuadrado, y las máximas no pasarán de catorce grados.
El de ayer fue el día más frío de abril en el norte.
El fin de semana soplará viento del sur, y soplará viento del sur.
Mañana la temperatura máxima de Vizcaya será de veintiún grados.
El martes por la noche, se formará niebla en los alrededores de Rentería.
El martes por la mañana, predominarán nubes bajas, sobre todo en el sur de Vizcaya.
El viernes habrá tormentas ligeras, y lloverá.
Hasta las nueve predominarán nubes bajas.
Por la tarde la temperatura máxima de la Rioja Alavesa será de veintitrés grados.
A partir del sábado las nubes se desplazarán hacia el sur.
En noviembre llovió más de lo habitual en Mauleón.
El aviso rojo de Vitoria estará en vigor hasta el lunes.
El sábado por la tarde no lloverá.
Se ha activado el aviso naranja por lluvia en el este.
Ayer se recogieron cuatro litros en la estación de los valles.
Ayer hubo chubascos en los valles.
Circule con precaución por la carretera de Salvatierra a Bilbao.
Circule con precaución por la carretera de Tolosa a Beasáin.
Hasta las cinco la temperatura máxima de San Sebastián será de dieciocho grados.
La temperatura máxima de Labort será de dieciséis grados.
El pasado lunes hubo lluvias en Lequeitio.
Hasta el trece de abril se formará niebla, pero al final el tiempo mejorará.
Por la mañana la temperatura máxima del interior de Vizcaya será de diecinueve grados.
Hoy por la tarde predominarán nubes bajas en Mondragón, pero no habrá cambios en Pamplona.
Pasado mañana la temperatura mínima del interior será de dos grados.
De madrugada habrá marejada desde Fuenterrabía hasta Ciérvana.
Circule con precaución por la carretera de Elgóibar a Hernani.
El jueves por la tarde, se abrirán claros, sobre todo en el interior de Navarra y en Ciboure.
Hoy soplará viento del noroeste en el sur.
A partir de las diez, no lloverá en Navarra.
Por la mañana hará frío.
A partir del jueves una línea de tormentas llegará a la zona de montaña.
El lunes al anochecer lloverá desde Munguía hasta Irún.
Hasta el lunes, los termómetros marcarán treinta y dos grados, sobre todo en la costa.
Hoy por la mañana las nubes se desplazarán hacia el norte.
A partir del miércoles las nubes se desplazarán hacia Baracaldo.
A partir del viernes, el cielo estará nuboso en el Oiz, y puede granizar.
Según el pronóstico del dieciséis de enero, predominarán nubes bajas en el Roncal.
Por la tarde el cielo estará despejado.
Mañana las olas serán de seis metros en el puerto de Guetaria.
Mañana por la mañana un frente cálido entrará por Orduña.
Según el pronóstico del quince de enero, se acumularán dieciséis litros por metro cuadrado en el interior de Álava.
Hoy, las temperaturas máximas bajarán notablemente en Zarauz.
Anoche se midieron veinte grados en Bermeo.
Mañana, la temperatura mínima de Guipúzcoa será de ocho grados.
Nevará por encima de los mil metros en el centro de Álava.
El martes, el viento del oeste soplará flojo en los alrededores de Pamplona.
El jueves por la mañana el viento soplará del noroeste, y el cielo estará casi despejado.
Por la tarde la temperatura máxima del oeste de Vizcaya será de quince grados, y lloverá.
Mañana las mínimas llegarán a seis grados bajo cero en Bilbao, pero después el tiempo mejorará.
En enero llovió más de lo habitual en los Pirineos.
Al anochecer el cielo estará muy nuboso, pero al final el tiempo empeorará.
Hasta el lunes la niebla llegará hasta el Goierri.
A mediodía el cielo estará despejado en Llodio.
Mañana saldrá el sol en los alrededores de Bayona.
Hoy puede llover.
Las temperaturas mínimas subirán cuatro grados en Oarsoaldea.
Por la tarde no conviene subir al Amboto.
Hoy a mediodía predominarán nubes bajas en Galdácano, y lloverá.
Anoche se midieron veinte grados en Opacua.
El domingo por la mañana la temperatura máxima de Bérriz será de catorce grados.
Puede llover en la Ribera, pero no habrá cambios en el norte.
De madrugada las rachas serán de noventa kilómetros por hora, y al final el cielo estará nuboso.
Se ha activado el aviso amarillo por lluvia en la costa.
Mañana por la tarde la niebla reducirá la visibilidad en el Duranguesado.
Circule con precaución por la carretera de San Sebastián a Bilbao.
Por la tarde las temperaturas máximas subirán seis grados en los alrededores de Murguía.
Por la tarde la temperatura oscilará entre diez y treinta y cinco grados desde Santurce hasta Aramayona.
Hoy por la tarde el viento del norte soplará flojo en Tolosa.
Por la noche saldrá el sol en el este.
Por la noche se esperan tormentas débiles.
Al amanecer una borrasca entrará por Llodio.
El cuatro de agosto hubo chubascos moderados en Bilbao.
A partir del cuatro de marzo predominarán nubes altas en los alrededores de Fuenterrabía, pero no habrá cambios en Pamplona.
El lunes por la mañana aumentará la nubosidad.
Hoy no conviene subir al Ori.
Hoy por la mañana el viento soplará del noroeste, y se intensificará el viento del este.
A las doce la temperatura bajará hasta los dos grados en Sola.
El domingo no lloverá en los alrededores de Mondragón, y a las seis la niebla reducirá la visibilidad.
El domingo no conviene subir a Irati.
Ayer se recogieron nueve litros en la estación del centro de Álava.
Al anochecer tendremos un ambiente frío en Navarra.
Por la mañana tendremos un ambiente frío en los alrededores de Estella.
La temperatura mínima del sur será de siete grados, y el viento girará al nordeste.
A mediodía, la temperatura mínima del norte será de nueve grados.
El domingo hacia las dos, la temperatura máxima del suroeste de Labort será de dieciocho grados.
El domingo hacia las once, la temperatura mínima de Navarra será de cuatro grados, pero después el tiempo mejorará.
Circule con precaución por la carretera de Bilbao a San Sebastián.
Mañana por la mañana la temperatura mínima del interior de Álava será de nueve grados.
A las cuatro se extenderán precipitaciones aisladas desde Guetaria hasta el interior, pero a las tres el tiempo mejorará.
Según el pronóstico del fin de semana, se formará niebla en los alrededores de San Sebastián.
A partir del veinticinco de septiembre el mar estará en calma en Bermeo.
Hoy por la mañana lloviznará en Arminza.
Se ha activado el aviso amarillo por heladas en San Sebastián.
Hoy por la mañana se abrirán claros.
Según el pronóstico del fin de semana, las máximas no pasarán de dieciocho grados en Urquiola.
El aviso naranja de la Ribera estará en vigor hasta el lunes.
Circule con precaución por la carretera de Bilbao a Éibar.
Mañana las nubes se desplazarán hacia el centro.
Hoy las nubes se desplazarán hacia Álava.
En octubre llovió más de lo habitual en el centro.
Circule con precaución por la carretera de Baracaldo a Vitoria.
Por la noche las nubes se desplazarán hacia Vitoria.
El viernes por la noche las nubes se desplazarán hacia Astigarraga, y al final las temperaturas bajarán.
Tendremos un ambiente caluroso en Busturialdea y en Sola.
El martes por la noche el cielo estará casi despejado en las ciudades.
El veintitrés de mayo el cielo estará muy nuboso, pero no habrá cambios en Irún.
Se ha activado el aviso amarillo por lluvia en Ondárroa.
Hasta el veinte de abril las temperaturas máximas bajarán cinco grados desde Aramayona hasta Bilbao, pero no habrá cambios en el este.
Mañana, las temperaturas bajarán notablemente en los alrededores de Sopelana, pero a las doce el tiempo mejorará.
Los termómetros marcarán dieciocho grados en Basauri, pero no habrá cambios en la vertiente mediterránea.
El jueves por la mañana, se alternarán nubes y claros, sobre todo en Astigarraga.
Se ha activado el aviso amarillo por nieve en el noroeste.
Según el pronóstico del domingo, la temperatura subirá hasta los veintitrés grados en el norte.
Mañana el viento soplará del nordeste en el Gorbea.
Según el pronóstico del jueves, los termómetros marcarán veintidós grados en el sur.
El martes las nubes se desplazarán hacia Fuenterrabía.
A mediodía no lloverá.
Por la tarde habrá marejada desde Bermeo hasta Zumaya.
La temperatura mínima de Zumaya será de once grados.
Circule con precaución por la carretera de Guecho a Tafalla.
Mañana soplará viento del noroeste.
El domingo por la mañana se intensificará el viento del norte.
En julio llovió más de lo habitual en el este.
El miércoles al amanecer una borrasca llegará a Navarra, y a las dos hará frío.
Hasta las cuatro las máximas no pasarán de veinte grados en los alrededores de Bermeo, pero al final el tiempo mejorará.
El martes, la temperatura mínima de Vizcaya será de cuatro grados.
El viento girará al noroeste en Durango.
A partir de las ocho amainará el viento en Durango.
Mañana se intensificará el viento del sur.
Mañana, entrará la brisa, sobre todo en Oarsoaldea, pero a las siete el tiempo empeorará.
A partir del domingo puede granizar.
Anteayer se recogieron siete litros en la estación del Txindoki.
Circule con precaución por la carretera de Galdácano a Fuenterrabía.
Según el pronóstico del sábado, la temperatura mínima del norte de Navarra será de dos grados.
Al amanecer las nubes se desplazarán hacia el Duranguesado.
Mañana el viento del sur soplará con fuerza, y habrá lluvias.
A partir de las tres la temperatura mínima de la vertiente cantábrica será de cinco grados, y hará calor.
Por la mañana puede llover en Álava, pero a las cuatro el tiempo empeorará.
El jueves de madrugada el cielo estará medio cubierto en los alrededores de Llodio.
Ayer hubo tormentas persistentes en Murguía.
El sábado por la mañana se extenderán precipitaciones moderadas desde Vitoria hasta el sur de Álava, y lloverá.
Hoy se abrirán claros.
Hoy un frente cálido llegará a Mundaca, y habrá chubascos débiles.
Mañana un frente frío llegará al centro.
Según el pronóstico del domingo, habrá chubascos ligeros en Salvatierra.
Hoy por la tarde se esperan precipitaciones ligeras en Corella.
La temperatura mínima de los Pirineos será de trece grados.
El miércoles de madrugada, hará frío desde Bilbao hasta Baracaldo.
Hoy la temperatura mínima de Pamplona será de ocho grados.
Hasta las ocho la temperatura bajará hasta los nueve grados en la Llanada Alavesa y en el norte.
Pasado mañana el viento rolará hacia el sudeste en las cumbres, pero para el veinticuatro de febrero cambiará el ambiente.
A las doce la temperatura mínima del Goierri será de cinco grados.
El jueves se acumularán treinta litros por metro cuadrado en San Sebastián y en el interior.
Hasta las once habrá marejada desde Bermeo hasta Fuenterrabía.
Circule con precaución por la carretera de Guecho a Vitoria.
El jueves hacia las doce la temperatura mínima del este será de seis grados, y nevará por encima de los seiscientos metros.
Hoy la temperatura máxima de Vitoria será de treinta y seis grados, y se intensificará el viento del noroeste.
El sábado la temperatura mínima de Álava será de diez grados.
Por la tarde las temperaturas bajarán dos grados.
Hasta el catorce de agosto la temperatura mínima de Vitoria será de cuatro grados.
Se ha activado el aviso amarillo por nieve en la vertiente cantábrica.
El jueves un frente cálido entrará por Hernani.
Hasta las ocho la temperatura máxima de Álava será de treinta y cinco grados.
El miércoles hacia las cuatro lloverá en el centro.
El doce de enero la temperatura subirá hasta los veintiocho grados.
Por la mañana se formará niebla en Álava.
El sábado a mediodía lloverá.
Hasta las dos la niebla llegará hasta Cegama.
Nevará por encima de los mil doscientos metros en Mondragón.
Lloverá desde Oyarzun hasta Guernica.
Anteayer se recogieron nueve litros en la estación de Zarauz.
A partir de las once la temperatura máxima de Bayona será de treinta y siete grados.
A las siete el viento girará al oeste en los Pirineos.
Pasado mañana a mediodía helará.
El domingo habrá marejada desde Lequeitio hasta Ondárroa.
El domingo habrá marejada desde Guecho hasta Santurce.
El miércoles por la noche no conviene subir al Amboto.
El viernes el cielo estará despejado en el sur.
El río Nervión puede desbordarse pasado mañana.
Hasta el lunes la temperatura máxima del noroeste será de treinta y un grados, y al final lloverá.
A partir del domingo, la temperatura mínima de Oyón será de cuatro grados.
El aviso amarillo de Anzuola estará en vigor hasta el domingo.
Anoche se midieron quince grados en Ciboure.
Por la mañana, la temperatura mínima del noroeste será de seis grados.
Hoy por la mañana la temperatura mínima de Álava será de siete grados, pero al final el tiempo mejorará.
El miércoles por la mañana, predominarán nubes bajas en los alrededores de Ciboure.
La cota de nieve se situará en trescientos metros en el noroeste.
Según el pronóstico del fin de semana, las máximas no pasarán de quince grados en el Oiz.
Habrá chubascos persistentes en Hernani, pero a las cinco el tiempo mejorará.
A las ocho se esperan tormentas moderadas.
El viernes a mediodía, no se esperan tormentas en el Roncal.
Se ha activado el aviso amarillo por tormentas en Portugalete.
El miércoles al anochecer un frente frío entrará por Bayona, y después la temperatura oscilará entre ocho y catorce grados.
El pasado martes se recogieron cuatro litros en la estación del Roncal.
Por la mañana nevará por encima de los cuatrocientos metros.
El lunes las rachas serán de ciento veinte kilómetros por hora en San Sebastián, y las mínimas llegarán a cinco grados bajo cero.
Habrá aguaceros débiles en Bilbao.
A las dos el cielo estará casi despejado en Vizcaya, y se acumularán ocho centímetros de nieve.
Se ha activado el aviso rojo por nieve en Sola.
Mañana por la tarde se esperan chubascos intensos.
El domingo por la tarde el viento soplará del sur en el sudeste de Álava, y las temperaturas subirán un poco.
Circule con precaución por la carretera de Sestao a Zumárraga.
Hasta las diez entrará la brisa en el Gorbea.
Mañana por la noche, la temperatura subirá hasta los dieciséis grados en el norte de Álava.
El cinco de diciembre se recogieron dos litros en la estación de la costa.
El lunes al amanecer las máximas no pasarán de treinta y dos grados, y lloverá.
El domingo la temperatura máxima de Labort será de veintiséis grados, y la temperatura oscilará entre ocho y veintidós grados.
Por la noche la temperatura bajará hasta los dos grados en Busturialdea.
Mañana de madrugada se extenderán tormentas violentas desde Ordicia hasta Zumárraga.
A partir del veintitrés de mayo hará frío.
Mañana a mediodía, las máximas no pasarán de dieciséis grados en Sola.
Hasta las dos el cielo estará nuboso en Ondárroa, pero no habrá cambios en Zarauz.
El lunes por la mañana saldrá el sol en la Rioja Alavesa.
Hoy por la tarde la temperatura máxima de Murguía será de dieciséis grados.
Hasta las diez las temperaturas subirán.
Mañana el mar estará en calma en Orio.
La temperatura máxima de la zona de montaña será de veintitrés grados.
El pasado viernes hubo precipitaciones moderadas en el norte.
A partir de las cinco la temperatura máxima de Bermeo será de dieciocho grados.
Mañana por la mañana la cota de nieve bajará a mil quinientos metros en Bermeo.
Hoy a mediodía se abrirán claros en Bayona.
Según el pronóstico del martes, puede granizar en los puertos de montaña, pero no habrá cambios en el noroeste de Navarra.
Hoy por la tarde un frente cálido entrará por Santurce.
Por la mañana la temperatura mínima de San Sebastián será de siete grados.
Las temperaturas máximas bajarán notablemente desde Mondragón hasta Tolosa.
Puede llover en Bilbao.
El jueves la cota de nieve bajará a ochocientos metros, sobre todo en los valles, y el cielo estará cubierto.
Por la tarde la temperatura mínima de Durango será de dos grados.
Mañana por la mañana lloverá en San Sebastián.
Mañana hará calor en Bermeo.
En diciembre llovió más de lo habitual en la costa.
El diecinueve de octubre se intensificará el viento del suroeste.
Mañana puede granizar en el sur.
El veinticinco de febrero se acumularán diecisiete litros por metro cuadrado, sobre todo en el este.
Mañana por la tarde soplará viento del sur en Navarra.
Por la tarde la niebla llegará hasta el noroeste.
A partir del veinticuatro de enero se intensificará el viento del norte.
Según el pronóstico del fin de semana, saldrá el sol en Estella, pero después el tiempo empeorará.
A partir del fin de semana, no lloverá en Durango.
Ayer nevó en el Ganekogorta.
El trece de enero, la temperatura oscilará entre nueve y treinta y siete grados en el centro de Álava.
El seis de octubre se extenderán tormentas fuertes desde Guipúzcoa hasta Navarra.
Por la noche, la temperatura mínima del Amboto será de siete grados.
A partir del domingo se extenderán precipitaciones desde el suroeste hasta la costa.
El dos de noviembre el viento soplará del suroeste.
El veintiséis de octubre la cota de nieve bajará a mil quinientos metros en Vitoria.
El río Urumea puede desbordarse hasta el veinticuatro de septiembre.
El martes por la mañana habrá chubascos.
A las cuatro predominarán nubes de tormenta, y el cielo estará casi despejado.
Se abrirán claros en Bilbao.
A partir del miércoles saldrá el sol, sobre todo en la costa, y las temperaturas máximas subirán.
El de ayer fue el día más frío de abril en Orduña.
El pasado domingo nevó en Opacua.
Hasta las dos se alternarán nubes y claros en Górliz y en el Duranguesado.
Ayer se recogieron tres litros en la estación del sudeste.
Mañana por la mañana las máximas no pasarán de veinticinco grados en Oñate, y se esperan chubascos violentos.
A partir del veinticuatro de octubre se extenderán chubascos débiles desde San Sebastián hasta la Ribera.
Hasta el lunes se formará niebla desde Vitoria hasta Ciérvana.
El lunes se acumularán doce centímetros de nieve en el centro.
Lloverá en Aralar.
Hoy de madrugada se intensificará el viento del noroeste en los alrededores de Arechavaleta.
El sábado la temperatura máxima de Irún será de veintiún grados.
Se ha activado el aviso naranja por heladas en el centro.
Según el pronóstico del viernes, la temperatura mínima de Busturialdea será de tres grados.
Hoy por la mañana la temperatura máxima del sur de Guipúzcoa será de quince grados, y la temperatura bajará hasta los diez grados.
El aviso naranja de San Sebastián estará en vigor hasta el jueves.
A las dos la niebla llegará hasta el Txorierri.
El jueves se extenderán chubascos desde la costa hasta Vitoria.
Mañana a mediodía las olas serán de cuatro metros en el puerto de Ondárroa, y se intensificará el viento del norte.
El sábado de madrugada la temperatura bajará hasta los tres grados en Fuenterrabía.
Hasta las nueve lloverá.
Hasta el lunes las olas serán de cuatro metros en el puerto de Lequeitio, pero para el jueves cambiará el ambiente.
Hoy por la mañana soplará viento del oeste en los Pirineos.
Hoy por la noche la niebla llegará hasta los montes.
Mañana la temperatura mínima de Cambo será de tres grados, y al final se formará niebla.
El veintitrés de septiembre la temperatura mínima del interior será de doce grados.
Lloviznará en los puertos de montaña.
El jueves hacia las seis lloverá.
El martes hacia las dos las olas serán de dos metros en el puerto de Santurce.
A partir del catorce de septiembre la temperatura bajará hasta los dos grados, y el cielo estará nuboso.
A mediodía, soplará viento del norte en el norte de Guipúzcoa.
Hoy de madrugada la temperatura máxima del norte será de diecisiete grados.
Hasta el veinte de octubre la temperatura máxima de Estella será de catorce grados.
El pasado domingo se midieron diecinueve grados en Álava.
Hoy por la tarde la temperatura del agua de Bermeo será de catorce grados.
Por la mañana habrá chubascos intensos, sobre todo en Álava.
Hasta las once las temperaturas máximas bajarán en San Sebastián y en Galdácano.
Mañana por la mañana las olas serán de tres metros en el puerto de Lequeitio.
El doce de julio habrá tormentas en la costa.
Anteayer hubo tormentas violentas en el sur.
Según el pronóstico del domingo, la temperatura mínima del oeste será de cinco grados.
A las doce aumentará la nubosidad.
El jueves no lloverá en Bilbao.
El martes por la noche, la temperatura oscilará entre trece y veinte grados en el centro.
Por la tarde lloviznará en Estella.
El miércoles por la tarde habrá chubascos.
Mañana la temperatura máxima del sur será de veintidós grados.
El jueves por la tarde no se esperan tormentas.
El quince de marzo el viento girará al norte en Ondárroa.
Hoy lloverá.
A las doce se extenderán precipitaciones moderadas desde la zona de montaña hasta Álava.
Anteayer se midieron veintidós grados en el norte.
Mañana las rachas serán de setenta kilómetros por hora en Aralar.
Hoy, el viento del suroeste soplará con fuerza en Llodio.
El martes lloverá en Irún, y a las siete lloverá.
Mañana soplará viento del sur.
Por la mañana lloverá en Lequeitio, pero no habrá cambios en el centro de Álava.
Según el pronóstico del siete de julio, hará calor en Tolosa.
Hoy por la mañana el viento soplará del nordeste en el Izarraitz.
Pasado mañana se intensificará el viento del noroeste en Bilbao.
A partir del miércoles, la temperatura subirá hasta los treinta y ocho grados en la costa.
Mañana por la mañana la temperatura máxima del sur será de veintitrés grados.
Hoy las temperaturas mínimas bajarán, sobre todo en el norte.
Lloverá en Sangüesa.
El jueves las olas serán de cuatro metros en el puerto de Hendaya.
Mañana habrá marejada desde Hendaya hasta Orio.
El martes al amanecer la temperatura oscilará entre tres y dieciocho grados en el Goierri.
Hoy por la tarde el viento girará al este, sobre todo en Aramayona.
Hasta el martes el mar estará en calma en Ondárroa.
El veinticuatro de julio la temperatura máxima del Gorbea será de veinte grados.
Mañana el mar estará en calma en Lequeitio.
Mañana saldrá el sol en Pamplona.
La temperatura máxima de Hernani será de treinta y siete grados.
Mañana por la mañana aparecerán nubes bajas.
Hoy los termómetros marcarán veinticuatro grados en Navarra.
A las cinco un frente cálido entrará por el interior.
El veinte de enero no conviene subir a Aralar.
El dieciséis de diciembre aumentará la nubosidad en el Goierri.
La temperatura mínima de Llodio será de doce grados.
Las temperaturas máximas subirán bruscamente en el Duranguesado.
Hoy habrá chubascos débiles en Labort.
Mañana el cielo estará nuboso.
Se abrirán claros en la Llanada Alavesa, y se abrirán claros.
Hasta las tres, la temperatura máxima del sur será de treinta y cinco grados.
El sábado la temperatura del agua de Fuenterrabía será de veintiún grados, pero a las ocho el tiempo mejorará.
Por la tarde las olas serán de dos metros en el puerto de Bermeo, y saldrá el sol.
Según el pronóstico del veinticinco de marzo, puede granizar en Zumaya.
Ayer se midieron catorce grados en Vitoria.
Hoy no conviene subir al Izarraitz.
Mañana la temperatura bajará hasta los cuatro grados en Santurce.
Lloverá, sobre todo en Labort.
Circule con precaución por la carretera de Vitoria a Guernica.
Por la mañana soplará viento del este.
La temperatura oscilará entre cinco y veintidós grados, sobre todo en Hernani.
El sábado, puede llover en Valmaseda.
El sábado a mediodía soplará viento del noroeste en el oeste.
Hoy la temperatura bajará hasta los diez grados, pero a las siete el tiempo empeorará.
Por la mañana nevará por encima de los setecientos metros en Vizcaya.
El domingo por la noche, tendremos un ambiente soleado en los alrededores de Vergara.
Hoy a mediodía el cielo estará muy nuboso en los alrededores de Ciboure.
El lunes de madrugada la temperatura oscilará entre cuatro y dieciséis grados en Navarra y en Bilbao, y al final saldrá el sol.
A partir del once de noviembre el mar estará en calma en Mundaca.
Mañana, predominarán nubes de tormenta en el nordeste.
El fin de semana una línea de tormentas llegará a Guipúzcoa, y a las nueve lloverá.
Al anochecer, se intensificará el viento del noroeste en Vizcaya.
El domingo a mediodía las nubes se desplazarán hacia Álava.
Hoy a mediodía se intensificará el viento del sur.
El viernes por la tarde se abrirán claros en Guecho.
Por la noche lloverá en el interior.
Ayer hubo aguaceros débiles en Álava.
Mañana por la noche, se alternarán nubes y claros desde Anzuola hasta Bilbao.
Mañana la niebla llegará hasta el este.
Hasta las ocho, el viento soplará del sur en el interior y en San Sebastián.
Soplará viento del sur en Zarauz.
Hoy por la mañana se acumularán siete centímetros de nieve, sobre todo en el centro.
El lunes por la noche, se intensificará el viento del norte en los valles.
A partir del jueves los termómetros marcarán treinta y cinco grados en Ordicia y en el centro, pero a las dos el tiempo empeorará.
En marzo llovió más de lo habitual en la zona de montaña.
Se ha activado el aviso rojo por viento en los montes.
El fin de semana, las temperaturas mínimas serán similares, sobre todo en el norte.
Anoche hubo chubascos fuertes en el norte.
Hoy las mínimas llegarán a tres grados bajo cero desde Vergara hasta Estella.
El viernes por la mañana se esperan tormentas débiles en el interior de Navarra.
El domingo al anochecer tendremos un ambiente soleado en los Pirineos.
Mañana a mediodía los termómetros marcarán quince grados en Éibar.
Predominarán nubes medias en Álava, y habrá tormentas ligeras.
Por la tarde no conviene subir a Irati.
El miércoles por la noche se extenderán precipitaciones fuertes desde el sur hasta las cumbres.
Hasta el sábado, hará frío en el interior.
Mañana por la tarde la temperatura mínima de la costa será de doce grados.
Mañana al amanecer la temperatura mínima de los Pirineos será de once grados.
Mañana por la mañana las olas serán de cuatro metros en el puerto de Santurce.
A partir de las siete la temperatura oscilará entre trece y veintidós grados.
Mañana la temperatura máxima de Durango será de quince grados.
Por la mañana, hará frío en el suroeste.
El de ayer fue el día más frío de mayo en el Goierri.
Mañana un frente frío llegará al suroeste de Sola.
Ayer hubo tormentas moderadas en Sola.
El miércoles de madrugada, la temperatura máxima del Hernio será de veintidós grados.
Por la noche el cielo estará cubierto, con chubascos débiles.
Según el pronóstico del dieciséis de noviembre, la temperatura máxima de Segura será de treinta y dos grados.
El fin de semana, nevará por encima de los mil doscientos metros en Oñate.
A partir del martes soplará viento del este.
Hoy el cielo estará despejado en Ermua, pero a las seis el tiempo mejorará.
Hoy por la mañana el viento soplará del este en el centro.
Anoche hubo chubascos débiles en la Ribera.
Hasta las doce se abrirán claros.
A partir del fin de semana se esperan aguaceros en Zumaya.
Mañana las rachas serán de sesenta kilómetros por hora en los alrededores de Oyarzun, y nevará por encima de los setecientos metros.
Se ha activado el aviso naranja por lluvia en Éibar.
Hasta el siete de enero, las mínimas llegarán a dos grados bajo cero en el Goierri.
Las temperaturas subirán, sobre todo en el Adarra, pero para el veintiocho de mayo cambiará el ambiente.
Por la noche, hará calor, sobre todo en el oeste y en el oeste de Álava, y las rachas serán de setenta kilómetros por hora.
Hoy por la noche lloviznará desde San Sebastián hasta Bilbao, pero a las siete el tiempo mejorará.
Mañana las temperaturas máximas bajarán notablemente, sobre todo en Lequeitio, pero después el tiempo empeorará.
Según el pronóstico del dos de enero, lloverá, sobre todo en Vizcaya, pero no habrá cambios en el noroeste.
Por la mañana la temperatura subirá hasta los diecinueve grados en Hendaya, y lloverá.
El veinte de agosto el viento girará al sur, sobre todo desde Bilbao hasta Vitoria.
Se ha activado el aviso amarillo por nieve en el interior de Navarra.
Mañana al amanecer la temperatura máxima de Bayona será de quince grados.
Según el pronóstico del domingo, soplará viento del norte en el interior de Vizcaya, y no lloverá.
Hoy saldrá el sol.
Hoy por la tarde las nubes se desplazarán hacia Vergara.
A partir de las cinco la temperatura oscilará entre doce y diecisiete grados en el oeste de Labort, pero al final el tiempo mejorará.
Al amanecer tendremos un ambiente fresco desde Vitoria hasta Hernani, pero a las nueve el tiempo mejorará.
Hoy aumentará la nubosidad, pero no habrá cambios en la costa.
El viernes hará calor en Pamplona.
Según el pronóstico del jueves, las máximas no pasarán de treinta y tres grados en el norte.
A las doce el cielo estará nuboso en Bayona.
La temperatura máxima de Guipúzcoa será de quince grados.
Según el pronóstico del domingo, saldrá el sol en Vergara.
El domingo por la tarde, se intensificará el viento del oeste en el Duranguesado.
El lunes una borrasca entrará por Navarra.
El río Arga puede desbordarse el martes por la tarde.
Por la mañana, la temperatura mínima de Busturialdea será de tres grados.
Hasta las siete no lloverá en Vitoria, pero después el tiempo mejorará.
La temperatura mínima de Lodosa será de doce grados, y al final las mínimas llegarán a cinco grados bajo cero.
Hoy habrá chubascos débiles, y nevará por encima de los novecientos metros.
Hoy las olas serán de dos metros en el puerto de Hendaya.
Hoy al amanecer el viento rolará hacia el este en la Barranca.
Al anochecer la temperatura subirá hasta los veinte grados en el centro de Vizcaya.
A partir del fin de semana, soplará viento del este en el este.
Hoy a mediodía tendremos un ambiente caluroso, sobre todo en el norte de Álava.
Mañana lloverá en el nordeste de Álava.
El jueves la temperatura máxima de Olite será de diecinueve grados, pero a las dos el tiempo mejorará.
Anteayer se midieron catorce grados en los Pirineos.
Por la mañana la cota de nieve bajará a setecientos metros desde Bayona hasta Zarauz, y al final se formará niebla.
Según el pronóstico del miércoles, el cielo estará despejado en el centro.
Hasta las seis habrá chubascos fuertes en el centro de Guipúzcoa.
Hoy no conviene subir al Ori.
Por la mañana, la temperatura máxima de Bilbao será de veintitrés grados.
Pasado mañana, el cielo estará despejado en el interior.
El miércoles por la noche, la temperatura mínima de Ciboure será de seis grados.
Al amanecer se alternarán nubes y claros en el sur de Vizcaya.
Mañana, lloverá, sobre todo en Tudela.
A partir de las once las temperaturas máximas subirán en Bermeo.
Mañana habrá chubascos fuertes, pero para el jueves cambiará el ambiente.
El pasado jueves se midieron dieciocho grados en Vitoria.
Por la mañana helará en el norte, y el cielo estará despejado.
El lunes por la tarde un frente cálido entrará por los montes.
Hoy por la tarde la temperatura mínima de los puertos de montaña será de dos grados.
El miércoles al anochecer la temperatura del agua de Bermeo será de dieciséis grados, y el cielo estará cubierto, con precipitaciones débiles.
Los termómetros marcarán treinta y siete grados en el centro.
Circule con precaución por la carretera de Lequeitio a Vitoria.
A partir del lunes los termómetros marcarán dieciocho grados, sobre todo en Guipúzcoa.
Hoy la temperatura máxima de Bayona será de veinte grados.
Por la mañana habrá chubascos.
Hasta las tres una masa de aire húmedo llegará al centro, pero no habrá cambios en Oñate.
Anoche se recogieron cuatro litros en la estación de Pamplona.
Por la noche, la temperatura subirá hasta los veintisiete grados en el sur de Álava.
Se intensificará el viento del norte en los alrededores de Bermeo.
El domingo se alternarán nubes y claros en la Barranca y en Echalar, y a las diez la niebla reducirá la visibilidad.
El de ayer fue el día más frío de febrero en Tudela.
Hoy se acumularán dieciséis litros por metro cuadrado.
Hasta el lunes los termómetros marcarán veintitrés grados en el norte.
El jueves por la mañana la temperatura mínima de Bilbao será de doce grados.
Se esperan lluvias moderadas en el noroeste.
El viernes la temperatura máxima de Bilbao será de treinta grados.
El pasado miércoles hubo chubascos en el oeste de Navarra.
Se ha activado el aviso amarillo por tormentas en Zaldívar.
Hoy el viento soplará del norte, y puede granizar.
A partir del viernes helará en Orozco, y las temperaturas mínimas subirán un poco.
Al anochecer las temperaturas mínimas subirán.
El río Zadorra puede desbordarse por la tarde.
Hoy se esperan tormentas débiles en Vitoria, pero no habrá cambios en el nordeste de Vizcaya.
Hoy por la mañana la temperatura máxima de Bilbao será de dieciocho grados.
Hoy, se esperan chubascos ligeros en Baracaldo.
A partir del catorce de febrero no se esperan chubascos en Bayona.
Ayer hubo tormentas ligeras en la Llanada Alavesa.
Según el pronóstico del jueves, la temperatura subirá hasta los diecinueve grados en Pamplona.
A partir del jueves la cota de nieve se situará en novecientos metros en Labort.
Hoy a mediodía se extenderán lluvias desde Bilbao hasta el interior.
El sábado saldrá el sol.
En julio llovió más de lo habitual en el Goierri.
Circule con precaución por la carretera de Villarreal de Álava a Pamplona.
En julio llovió más de lo habitual en los Pirineos.
Por la mañana nevará por encima de los mil metros en la costa, y se esperan tormentas ligeras.
Por la noche se formará niebla, sobre todo en los alrededores de Corella, y las mínimas llegarán a tres grados bajo cero.
A partir de las doce, hará frío en los Pirineos, pero para el veintiocho de noviembre cambiará el ambiente.
A partir de las siete el viento soplará del noroeste en Andoáin.
Mañana por la noche se extenderán chubascos violentos desde San Sebastián hasta el norte de Álava.
Hoy, se formará niebla en Llodio.
Hoy por la noche se formará niebla.
Pasado mañana se formará niebla en Tudela.
Hoy de madrugada las olas serán de tres metros en el puerto de Santurce.
El fin de semana, la temperatura máxima de los montes será de treinta y cinco grados, y la cota de nieve bajará a mil metros.
El fin de semana el viento soplará del noroeste.
Por la mañana las temperaturas mínimas bajarán ligeramente en los Pirineos.
Mañana por la tarde puede granizar, y soplará viento del noroeste.
El aviso amarillo del norte de Vizcaya estará en vigor hasta el lunes.
El martes por la mañana aumentará la nubosidad.
Hasta el miércoles el viento soplará del noroeste en Fuenterrabía.
El nueve de julio nevará.
Hasta las seis la temperatura bajará hasta los nueve grados en la zona de montaña.
Mañana por la tarde la temperatura máxima del centro será de veintitrés grados.
A las siete hará calor, sobre todo en Tafalla.
El de ayer fue el día más frío de abril en Vizcaya.
Hoy una borrasca entrará por Vitoria.
El trece de junio el viento girará al este.
Hoy la temperatura oscilará entre siete y catorce grados.
El diecisiete de mayo se extenderán chubascos violentos desde Orozco hasta el sudeste.
Hasta las cinco las máximas no pasarán de catorce grados en Álava y en Tolosa.
Mañana por la tarde las nubes se desplazarán hacia el sur de Vizcaya.
A partir del domingo amainará el viento en Oarsoaldea, pero al final el tiempo mejorará.
Mañana por la noche, aumentará la nubosidad en Guipúzcoa, y a las once la cota de nieve bajará a mil quinientos metros.
A mediodía las temperaturas subirán en el Gorbea.
Por la tarde la temperatura del agua de Zumaya será de catorce grados.
El martes por la mañana la temperatura mínima de Orio será de ocho grados.
Hoy por la mañana la temperatura del agua de Lequeitio será de catorce grados.
Anoche hubo chubascos en Álava.
Circule con precaución por la carretera de Bayona a Viana.
El dos de febrero se midieron diecisiete grados en Navarra.
Se ha activado el aviso amarillo por heladas en el noroeste de Labort.
Hoy los termómetros marcarán veinte grados, sobre todo en Sola.
El sábado no lloverá.
Hasta las tres, los termómetros marcarán treinta y dos grados, sobre todo en el interior, y la niebla reducirá la visibilidad.
Según el pronóstico del sábado, no lloverá, sobre todo en las ciudades.
Según el pronóstico del miércoles, el cielo estará despejado en Vizcaya.
Hoy nevará, sobre todo en el noroeste de Guipúzcoa.
El fin de semana no conviene subir al Gorbea.
El fin de semana lloverá.
Hoy por la mañana las temperaturas máximas bajarán.
El lunes hacia las nueve habrá tormentas moderadas, pero a las tres el tiempo empeorará.
Mañana se abrirán claros, sobre todo en los valles.
A partir de las nueve, el viento girará al suroeste en Elanchove.
El domingo lloverá.
Lloverá en el sur.
A partir del veintiocho de enero, lloverá en Hendaya y en Bayona.
Hasta el veintiuno de julio aparecerán nubes bajas en Anzuola, y entrará la brisa.
Anteayer se recogieron dos litros en la estación del centro.
Ayer hubo aguaceros ligeros en el oeste de Navarra.
El veinticinco de marzo las temperaturas máximas serán similares.
Hasta las once la temperatura del agua de Guecho será de veintiún grados.
Predominarán nubes altas en Bilbao.
En abril llovió más de lo habitual en Hernani.
El fin de semana aumentará la nubosidad en Pamplona.
Mañana por la mañana lloverá en el noroeste, y al final la cota de nieve bajará a quinientos metros.
Mañana se formará niebla en Rentería.
Mañana por la mañana habrá precipitaciones en los alrededores de Mundaca, pero para el viernes cambiará el ambiente.
Hasta las diez soplará viento del suroeste, sobre todo en el centro, pero no habrá cambios en Derio.
Mañana las temperaturas máximas serán similares, sobre todo en el norte de Vizcaya.
Por la tarde las máximas no pasarán de diecisiete grados, y a las dos las temperaturas subirán bruscamente.
Aparecerán nubes medias desde Vitoria hasta Ordicia.
Mañana las temperaturas bajarán, sobre todo desde Cegama hasta Segura, y aparecerán nubes altas.
Por la tarde una borrasca entrará por Álava, pero después el tiempo empeorará.
Hoy nevará, sobre todo en Vergara.
A las ocho puede llover en la costa.
El lunes por la mañana se intensificará el viento del este en el sur.
El martes por la mañana se acumularán treinta y dos litros por metro cuadrado en Baracaldo.
Aumentará la nubosidad en el Duranguesado.
A partir del sábado un frente cálido llegará a Ciboure.
Mañana al anochecer una masa de aire húmedo entrará por la zona de montaña.
El viento soplará del norte en Vizcaya, y al final las máximas no pasarán de quince grados.
Hoy la niebla llegará hasta el centro.
El tres de febrero nevará por encima de los seiscientos metros en las cumbres.
El lunes al anochecer, la temperatura máxima de Busturialdea será de veintitrés grados, y las rachas serán de cincuenta kilómetros por hora.
Mañana, la temperatura mínima de Tolosaldea será de seis grados.
A partir del lunes se esperan chubascos aislados.
Hoy por la mañana se acumularán veintitrés litros por metro cuadrado en Pamplona.
Mañana la niebla llegará hasta Vitoria.
No lloverá en el norte.
En abril llovió más de lo habitual en Elizondo.
Se ha activado el aviso amarillo por lluvia en el interior de Guipúzcoa.
Ayer hubo aguaceros en Portugalete.
Hoy habrá precipitaciones en el interior, pero después el tiempo empeorará.
El domingo de madrugada predominarán nubes altas, y no se esperan chubascos.
El aviso amarillo de Llodio estará en vigor hasta el jueves.
El jueves la temperatura oscilará entre tres y veinticuatro grados, y las temperaturas subirán.
Mañana lloverá, y al final se acumularán veinte litros por metro cuadrado.
Hoy la temperatura máxima de Ciboure será de treinta y seis grados.
Por la mañana, lloverá en el interior de Álava.
Mañana la cota de nieve bajará a mil metros en Navarra.
Según el pronóstico del cuatro de junio, hará calor, sobre todo en Amurrio.
Hasta las ocho la temperatura mínima de la zona de montaña será de dos grados, y las rachas serán de ciento veinte kilómetros por hora.
Por la mañana las nubes se desplazarán hacia el noroeste.
El río Oria puede desbordarse el jueves.
Hoy amainará el viento en Álava, pero al final el tiempo empeorará.
La temperatura máxima de los valles será de quince grados.
La temperatura máxima del centro será de veinticuatro grados.
Hoy un frente frío entrará por el centro de Navarra.
Hoy la niebla llegará hasta Basauri.
El lunes no conviene subir a Urbasa.
A partir del veinte de julio las olas serán de seis metros en el puerto de Plencia, pero a las nueve el tiempo mejorará.
El río Bidasoa puede desbordarse hasta el jueves.
Mañana, se intensificará el viento del norte en los alrededores de Pamplona.
Por la tarde el viento soplará del noroeste en Pamplona.
Hoy se extenderán chubascos desde el centro hasta Tafalla.
Anoche se recogieron trece litros en la estación del oeste.
El domingo, el cielo estará nuboso en Vergara, pero no habrá cambios en Mondragón.
El viernes por la mañana se formará niebla en el sur.
La temperatura subirá hasta los veintitrés grados en los alrededores de Rentería.
El jueves la temperatura bajará hasta los ocho grados en la costa.
Hoy por la tarde el mar estará en calma en Lequeitio, pero al final el tiempo mejorará.
Hoy, la temperatura subirá hasta los treinta y dos grados desde Bermeo hasta Pamplona.
El aviso amarillo de Bilbao estará en vigor hasta el dieciséis de febrero.
Se ha activado el aviso amarillo por lluvia en el interior.
Ayer hubo precipitaciones débiles en Vitoria.
Ayer se midieron treinta y ocho grados en Navarra.
El viernes hacia las siete lloverá en Vizcaya, y el viento del este soplará con fuerza.
Por la tarde no se esperan chubascos en los Pirineos y en Álava.
Pasado mañana la temperatura máxima de Tudela será de veintiséis grados.
Hoy por la noche tendremos un ambiente templado en los alrededores de Durango.
Mañana al anochecer los termómetros marcarán treinta y tres grados, sobre todo en la zona de montaña.
Mañana las temperaturas máximas subirán en el centro de Guipúzcoa.
A mediodía las olas serán de cinco metros en el puerto de Lequeitio.
En agosto llovió más de lo habitual en la zona de montaña.
Según el pronóstico del miércoles, la temperatura mínima de San Sebastián será de seis grados, pero a las once el tiempo empeorará.
El miércoles por la mañana el cielo estará despejado.
A las siete se intensificará el viento del este en Carranza y en Aralar.
Mañana por la mañana la temperatura bajará hasta los doce grados en el Txorierri.
Hoy las olas serán de seis metros en el puerto de Ciboure.
Hoy por la noche se esperan aguaceros, sobre todo en Bayona.
A partir del domingo una borrasca entrará por el centro.
A las diez se formará niebla en la Barranca.
El aviso amarillo de Pamplona estará en vigor hasta el tres de enero.
Se alternarán nubes y claros en Irún.
En febrero llovió más de lo habitual en el noroeste.
El miércoles hacia las cinco entrará la brisa en Pamplona, pero no habrá cambios en el este.
Mañana al anochecer la temperatura mínima de la costa será de seis grados.
El martes al amanecer, aparecerán nubes bajas en los puertos de montaña.
El jueves por la mañana la temperatura mínima del Oiz será de siete grados.
Hoy por la mañana, habrá chubascos fuertes en Leiza.
La temperatura máxima de Aoiz será de veinte grados.
Según el pronóstico del lunes, las máximas no pasarán de dieciocho grados, sobre todo en los puertos de montaña, pero no habrá cambios en Bilbao.
El jueves hacia las nueve la temperatura oscilará entre once y veinticuatro grados.
Mañana por la mañana un frente cálido llegará a Labort.
Mañana hará calor.
El viernes la temperatura máxima del Duranguesado será de diecisiete grados.
Hoy puede llover desde Éibar hasta Guernica.
Se ha activado el aviso amarillo por nieve en Vizcaya.
Hasta las doce habrá aguaceros violentos.
A partir del sábado, el viento soplará del norte desde San Sebastián hasta Éibar.
Mañana por la mañana habrá marejada desde Mundaca hasta Zumaya.
A partir de las dos nevará en Mondragón, y después lloverá.
Hoy la temperatura mínima del interior de Navarra será de siete grados.
Mañana saldrá el sol en Guipúzcoa, y puede llover.
Al amanecer, se intensificará el viento del oeste en Vitoria, y hará frío.
El cielo estará despejado, sobre todo desde Bermeo hasta Noáin.
El veintiséis de marzo lloverá, pero después el tiempo empeorará.
A partir del sábado, la temperatura máxima de Busturialdea será de diecisiete grados.
A mediodía la cota de nieve bajará a cuatrocientos metros en Alsasua.
El martes la temperatura subirá hasta los dieciséis grados.
A mediodía se extenderán lluvias débiles desde la costa hasta el noroeste.
El miércoles se extenderán tormentas desde el Txorierri hasta los puertos de montaña.
En abril llovió más de lo habitual en Vitoria.
Hasta las nueve un frente frío llegará al Txorierri, y lloverá.
Por la mañana, hará frío, sobre todo en Navarra y en Pamplona.
Hoy de madrugada las olas serán de cinco metros en el puerto de Fuenterrabía.
Hasta las cinco, se esperan aguaceros débiles, sobre todo en Estella, y saldrá el sol.
Mañana se extenderán tormentas intensas desde la costa hasta Bermeo.
El once de noviembre las temperaturas mínimas bajarán.
Pasado mañana al amanecer la temperatura máxima de los Pirineos será de dieciocho grados.
Por la mañana soplará viento del sur en el este.
Según el pronóstico del sábado, amainará el viento, sobre todo en el Gorbea y en Sola.
Anteayer nevó en el Oiz.
El viernes por la mañana, puede llover, sobre todo en Pamplona.
El sábado por la mañana aparecerán nubes bajas en los alrededores de Villava.
Por la mañana el viento rolará hacia el sur en el centro.
Lloverá en San Sebastián.
El pasado jueves se recogieron siete litros en la estación de Górliz.
Al amanecer el viento del noroeste soplará con fuerza en Álava.
Circule con precaución por la carretera de Bayona a Lodosa.
A partir del sábado el cielo estará nuboso en Plencia, pero no habrá cambios en Marquina.
El sábado se intensificará el viento del sudeste en Pamplona.
La temperatura subirá hasta los dieciocho grados desde Zarauz hasta Fuenterrabía.
El viento girará al este en Olite, pero a las ocho el tiempo empeorará.
A partir del jueves la temperatura bajará hasta los doce grados en el interior de Navarra.
Según el pronóstico del lunes, lloverá en Navarra.
La temperatura mínima de Estella será de dos grados.
Hoy por la mañana, la temperatura mínima de la costa será de cuatro grados.
Hoy al amanecer habrá marejada desde Zarauz hasta Arminza.
A partir de las diez la temperatura mínima de Alegría de Álava será de cinco grados.
Las temperaturas mínimas bajarán en Bermeo, y el viento soplará del oeste.
Al anochecer saldrá el sol.
Hoy saldrá el sol en Navarra, y al final el cielo estará despejado.
El pasado sábado nevó en el Oiz.
Por la tarde se esperan chubascos débiles en Isaba.
Por la mañana lloverá en los alrededores de Bilbao.
Mañana la temperatura mínima de Ondárroa será de seis grados.
Por la noche se formará niebla, y a las nueve tendremos un ambiente templado.
Hoy los termómetros marcarán treinta y dos grados en los alrededores de Zumaya.
A partir del martes la temperatura subirá hasta los veintitrés grados en San Sebastián.
Al anochecer predominarán nubes altas desde Baracaldo hasta Mondragón.
Hoy la temperatura máxima del este de Navarra será de veintiséis grados.
Por la tarde, lloverá en Bilbao.
De madrugada aparecerán nubes de tormenta en Orio.
Ayer hubo precipitaciones fuertes en Vizcaya.
Ayer hubo precipitaciones ligeras en el Duranguesado.
Ayer se midieron treinta y cinco grados en la Ribera.
El dieciséis de junio se midieron veinticuatro grados en Arceniega.
El dos de mayo se esperan chubascos fuertes en Tolosa.
Nevará por encima de los mil quinientos metros, sobre todo en los Pirineos.
El sábado se acumularán tres centímetros de nieve en Beasáin, y las máximas no pasarán de dieciséis grados.
Mañana por la noche amainará el viento desde Tafalla hasta Vitoria, y al final se intensificará el viento del norte.
Según el pronóstico del martes, la temperatura oscilará entre cinco y dieciocho grados en los valles.
El miércoles por la tarde la temperatura mínima de los montes será de siete grados.
Hoy por la mañana, la temperatura mínima del Txindoki será de dos grados, y después las temperaturas mínimas bajarán.
El aviso amarillo de Navarra estará en vigor hasta el domingo.
El de ayer fue el día más frío de junio en Bilbao.
En noviembre llovió más de lo habitual en Irurzun.
Hasta el fin de semana la temperatura mínima del nordeste de Vizcaya será de dos grados.
Según el pronóstico del dieciocho de diciembre, las temperaturas serán similares en Pamplona.
El aviso amarillo del este estará en vigor hasta el sábado.
Hoy por la mañana, la temperatura mínima de Vitoria será de cuatro grados.
Por la mañana las temperaturas serán similares.
El sábado de madrugada habrá lluvias aisladas en la costa.
El jueves hacia las doce se extenderán chubascos moderados desde Labort hasta el sudeste.
El veintitrés de septiembre aparecerán nubes medias en Tolosa.
El sábado por la tarde se extenderán precipitaciones persistentes desde el este hasta Sola.
Habrá tormentas desde Tudela hasta Bayona.
Anoche se recogieron nueve litros en la estación de San Sebastián.
A partir de las seis habrá aguaceros débiles en los alrededores de Cestona.
El río Zadorra puede desbordarse pasado mañana por la mañana.
Al anochecer tendremos un ambiente seco, pero al final el tiempo empeorará.
El miércoles hacia las doce las temperaturas subirán notablemente en el nordeste de Álava, y habrá lluvias violentas.
Hoy nevará.
Hoy a mediodía las olas serán de tres metros en el puerto de Santurce.
Hasta las nueve, helará desde Plencia hasta Motrico.
Hasta el diecisiete de febrero la temperatura mínima de los Pirineos será de cuatro grados.
Ayer se recogieron seis litros en la estación de Irati.
El dieciséis de enero habrá aguaceros, sobre todo en Bermeo.
Hoy por la mañana, la temperatura máxima de San Sebastián será de veintiún grados.
A las cinco se esperan chubascos.
El viernes por la mañana la niebla llegará hasta el suroeste de Vizcaya.
El viento girará al noroeste en el norte, pero no habrá cambios en el norte.
El aviso amarillo de Legazpia estará en vigor hasta el viernes.
El sábado las temperaturas mínimas bajarán un poco en el sur de Sola.
Mañana, puede llover, sobre todo en Bayona.
El jueves por la noche una masa de aire húmedo llegará a Fuenterrabía.
A partir del catorce de octubre los termómetros marcarán treinta y seis grados en Bilbao y en los valles.
El martes las nubes se desplazarán hacia Ondárroa, pero no habrá cambios en el sur.
La temperatura mínima de Vitoria será de diez grados.
Mañana lloverá, y a las ocho se alternarán nubes y claros.
El ocho de marzo habrá chubascos en los alrededores de Vitoria, y tendremos un ambiente fresco.
A partir del fin de semana el viento soplará del norte en Arceniega.
El veinticinco de julio la temperatura subirá hasta los veinticinco grados.
El catorce de marzo la niebla llegará hasta Guipúzcoa.
El cinco de noviembre el viento soplará del sur.
El jueves por la mañana predominarán nubes de tormenta.
La temperatura máxima del norte de Navarra será de quince grados.
Hoy por la noche, las temperaturas bajarán un poco en el Txorierri.
Anteayer se midieron quince grados en el sur.
El río Ebro puede desbordarse por la tarde.
A mediodía, la temperatura máxima de Urbasa será de catorce grados, pero después el tiempo mejorará.
Por la mañana, la temperatura mínima de Vizcaya será de dos grados.
Mañana por la noche una línea de tormentas entrará por San Sebastián.
Se ha activado el aviso amarillo por viento en Fuenterrabía.
El de ayer fue el día más frío de marzo en Pamplona.
El veintiuno de agosto la temperatura máxima de Bilbao será de veinticuatro grados, pero no habrá cambios en Guipúzcoa.
Hasta el veinte de marzo el cielo estará despejado.
El viernes por la mañana el cielo estará casi despejado en los alrededores de Aramayona.
El ocho de diciembre la temperatura máxima de Pamplona será de dieciocho grados.
Los termómetros marcarán diecisiete grados en los alrededores de San Sebastián, y la temperatura subirá hasta los treinta y cuatro grados.
Los termómetros marcarán veintidós grados desde Bilbao hasta Éibar.
Lloverá en Murguía.
La temperatura máxima de Derio será de veintitrés grados, pero no habrá cambios en Guipúzcoa.
Anteayer se midieron veintiún grados en Hendaya.
El viernes, saldrá el sol en Pamplona.
Por la mañana las temperaturas serán similares, pero no habrá cambios en Vitoria.
Mañana al anochecer la niebla llegará hasta Fuenterrabía.
Hoy habrá tormentas en el centro de Guipúzcoa.
A partir de las cuatro puede llover, sobre todo en Arminza, y se intensificará el viento del oeste.
Hoy el cielo estará despejado.
A las dos un frente cálido entrará por Llodio, pero a las once el tiempo empeorará.
Ayer se recogieron dos litros en la estación de Pamplona.
Por la tarde no conviene subir a Velate.
Mañana las olas serán de cuatro metros en el puerto de Lequeitio.
Pasado mañana por la mañana el viento soplará del sur en Labort.
A mediodía, predominarán nubes altas en Bilbao.
Por la mañana las temperaturas bajarán bruscamente en los alrededores de Mondragón.
A las dos no conviene subir a Aralar.
El lunes las temperaturas bajarán en los alrededores de Zumaya.
Mañana de madrugada la temperatura máxima del noroeste de Vizcaya será de dieciocho grados.
A partir del doce de octubre la temperatura máxima de Oyarzun será de dieciocho grados.
El miércoles al amanecer lloviznará en Aralar, y el cielo estará cubierto, con tormentas débiles.
Puede llover desde Pamplona hasta Vitoria.
Mañana se intensificará el viento del noroeste.
Mañana por la mañana se formará niebla.
El lunes las rachas serán de noventa kilómetros por hora.
El jueves se esperan tormentas.
Hoy soplará viento del norte en el oeste de Guipúzcoa.
El río Bidasoa puede desbordarse a mediodía.
Lloverá en Éibar.
Hoy por la tarde la temperatura máxima de Álava será de dieciocho grados.
Hará frío, sobre todo en los alrededores de Bermeo.
Mañana helará en Vitoria.
A partir del domingo nevará por encima de los trescientos metros en Vitoria, y al final las máximas no pasarán de diecisiete grados.
Hoy hará frío en el centro de Vizcaya.
El veintitrés de enero el viento soplará del noroeste, sobre todo en Oñate y en el Gorbea.
Mañana por la noche lloverá, y a las once habrá precipitaciones débiles.
El pasado lunes se midieron veintidós grados en Guipúzcoa.
A las doce el viento girará al norte.
La temperatura mínima de Lequeitio será de ocho grados.
Ayer nevó en el Oiz.
Mañana no conviene subir al Amboto.
Hasta las seis, la temperatura máxima de Tafalla será de veintinueve grados.
Mañana hará calor en Guipúzcoa.
Se esperan lluvias, sobre todo en Basauri.
El miércoles hacia las seis hará frío en el Gorbea, y las temperaturas bajarán ligeramente.
El cielo estará cubierto en Orio.
Anteayer nevó en el Ori.
Lloverá, sobre todo en Villarreal de Álava.
Hasta las doce habrá aguaceros intensos en los alrededores de Guecho.
Pasado mañana a mediodía la temperatura bajará hasta los dos grados desde Bilbao hasta Salvatierra.
Hoy se acumularán seis centímetros de nieve en la Barranca.
El aviso amarillo de la costa estará en vigor hasta el veintiocho de noviembre.
Hoy a mediodía la temperatura máxima del noroeste será de quince grados, pero al final el tiempo empeorará.
A las cinco predominarán nubes bajas en el sur.
Por la noche, los termómetros marcarán veinticuatro grados en el nordeste.
El aviso amarillo del oeste estará en vigor hasta el martes.
Hoy de madrugada el cielo estará despejado.
Hoy lloviznará en Bilbao.
Se ha activado el aviso amarillo por lluvia en Bilbao.
Según el pronóstico del viernes, la temperatura máxima de Rentería será de veintiún grados.
El viernes por la mañana no conviene subir al Aizkorri.
El domingo hacia las cuatro, se formará niebla en las ciudades.
El dos de noviembre, saldrá el sol, sobre todo en el Adarra.
En octubre llovió más de lo habitual en Guipúzcoa.
Mañana las máximas no pasarán de veintitrés grados, sobre todo en Elanchove.
Hará calor en Éibar.
En diciembre llovió más de lo habitual en Vitoria.
A partir del miércoles, aparecerán nubes bajas en el sur.
Según el pronóstico del viernes, la temperatura oscilará entre tres y treinta y dos grados en el suroeste de Vizcaya.
Hoy por la mañana aparecerán nubes altas en Sola.
Hoy las máximas no pasarán de treinta grados en Lequeitio.
Mañana al amanecer, puede llover en el Duranguesado.
Hasta las seis lloverá.
Mañana al amanecer, lloverá desde Durango hasta Amurrio.
Por la mañana se extenderán tormentas desde el sudeste de Navarra hasta Busturialdea.
Mañana a mediodía, saldrá el sol en los alrededores de Pamplona, y los termómetros marcarán veintiún grados.
Según el pronóstico del fin de semana, habrá chubascos, sobre todo en Guernica, pero no habrá cambios en el interior.
Por la mañana la temperatura mínima de los puertos de montaña será de tres grados.
A partir del veintiocho de enero no lloverá en el sur, pero a las once el tiempo mejorará.
Hasta el diecinueve de agosto tendremos un ambiente agradable en Mondragón.
A mediodía las temperaturas máximas subirán en la zona de montaña.
Ayer se midieron dieciocho grados en San Sebastián.
Según el pronóstico del sábado, el cielo estará despejado en la Llanada Alavesa, y puede llover.
Hoy el cielo estará nuboso.
El lunes no conviene subir a Belagua.
Anoche hubo chubascos en Beasáin.
A mediodía, nevará por encima de los mil doscientos metros en el centro de Vizcaya.
Por la mañana helará, sobre todo en los alrededores de Andoáin.
Mañana se formará niebla en Salvatierra, pero al final el tiempo mejorará.
El aviso amarillo de los valles estará en vigor hasta el tres de septiembre.
Las máximas no pasarán de diecinueve grados desde Vitoria hasta Plencia, y a las cuatro la temperatura bajará hasta los seis grados.
Mañana soplará viento del sur desde Irurzun hasta Baracaldo.
Anoche hubo chubascos débiles en Vitoria.
Hasta el veintiocho de julio la temperatura del agua de Bermeo será de catorce grados.
Hoy se formará niebla, sobre todo en Tudela, y las rachas serán de noventa kilómetros por hora.
Hoy, el viento rolará hacia el este en el interior.
Según el pronóstico del fin de semana, amainará el viento en los valles, pero al final el tiempo mejorará.
De madrugada, lloverá, sobre todo en el noroeste de Navarra.
Hoy la temperatura mínima del noroeste será de cuatro grados.
El río Urumea puede desbordarse hasta las cuatro.
Ayer nevó en el Aizkorri.
Pasado mañana aparecerán nubes bajas.
El cuatro de mayo se midieron quince grados en el interior.
El viernes por la tarde la temperatura mínima de Vizcaya será de trece grados, pero no habrá cambios en Guipúzcoa.
Según el pronóstico del domingo, las temperaturas mínimas bajarán en el Duranguesado y en Busturialdea.
El martes hacia las once una masa de aire húmedo entrará por Sola.
Hasta el martes, la temperatura mínima de Vizcaya será de once grados.
A partir del dieciocho de diciembre saldrá el sol.
Hoy por la noche lloverá en el suroeste.
El lunes la temperatura máxima de Vizcaya será de treinta grados.
El jueves las nubes se desplazarán hacia el noroeste.
El veintiocho de septiembre el mar estará en calma en Guecho, y los termómetros marcarán diecisiete grados.
El lunes al amanecer, las temperaturas máximas subirán en Urbasa.
Según el pronóstico del martes, la temperatura máxima de San Sebastián será de veinte grados, pero no habrá cambios en el centro.
El jueves hacia las cuatro habrá marejada desde Santurce hasta Lequeitio.
Hoy saldrá el sol, sobre todo en Ordicia.
El diecisiete de enero la temperatura máxima del centro será de veinticinco grados.
Circule con precaución por la carretera de Tolosa a Bilbao.
Según el pronóstico del veintiocho de noviembre, el cielo estará despejado en Vizcaya y en Guetaria, y no lloverá.
Según el pronóstico del dieciséis de enero, hará calor en Plencia.
El viernes se extenderán tormentas desde Tafalla hasta Álava.
El veintidós de junio, tendremos un ambiente inestable en los Pirineos.
Hasta el jueves la temperatura máxima del Gorbea será de diecisiete grados.
Mañana por la noche aparecerán nubes altas en Urquiola.
A mediodía, la temperatura mínima de Busturialdea será de diez grados.
Al amanecer saldrá el sol en Mundaca.
El sábado de madrugada la temperatura mínima de los montes será de doce grados.
Mañana soplará viento del norte en el centro.
El sábado por la tarde lloverá en el sudeste.
El jueves al anochecer, puede granizar en Navarra.
Mañana las nubes se desplazarán hacia el interior de Navarra.
Anteayer se midieron veintitrés grados en el nordeste.
Según el pronóstico del sábado, puede llover, sobre todo en Oñate.
Nevará por encima de los novecientos metros en el centro, y se esperan chubascos persistentes.
Mañana la niebla llegará hasta Belagua, y a las seis la cota de nieve bajará a mil metros.
Circule con precaución por la carretera de Rentería a San Sebastián.
El martes el viento soplará del norte, sobre todo en el norte.
El martes hacia las cuatro, no se esperan precipitaciones, sobre todo en Galdácano.
Nevará en Navarra.
La temperatura máxima de Bilbao será de quince grados.
El viernes aparecerán nubes medias en Hernani, y lloverá.
El miércoles el cielo estará cubierto, con lluvias débiles, y la temperatura bajará hasta los ocho grados.
El nueve de agosto aparecerán nubes bajas.
El sábado por la tarde la temperatura del agua de Bermeo será de veintitrés grados.
El sábado por la tarde puede llover en los alrededores de Éibar.
El lunes un frente frío entrará por el interior.
Hasta las cinco, saldrá el sol en Baquio.
Mañana soplará viento del noroeste en Ordicia, pero no habrá cambios en los Pirineos.
Mañana el viento del norte soplará con fuerza en Villarreal de Álava.
Por la tarde aparecerán nubes bajas en el interior de Álava.
A partir del cinco de abril las temperaturas subirán seis grados en el norte.
Según el pronóstico del dieciséis de marzo, se formará niebla, sobre todo en Bilbao.
Hoy por la noche se formará niebla desde Tolosa hasta Llodio, pero al final el tiempo mejorará.
Hasta el cuatro de diciembre nevará por encima de los doscientos metros en los valles.
Hoy la temperatura subirá hasta los dieciocho grados en los alrededores de Elizondo.
Hoy tendremos un ambiente caluroso desde Legazpia hasta Hernani.
Se ha activado el aviso amarillo por lluvia en la zona de montaña.
El de ayer fue el día más frío de junio en Bilbao.
Anteayer nevó en Belagua.
Se ha activado el aviso amarillo por lluvia en Guecho.
Mañana, habrá chubascos débiles en Górliz, pero al final el tiempo mejorará.
El martes se extenderán chubascos fuertes desde Vitoria hasta Álava.
Hoy una borrasca entrará por el este.
Hoy se esperan precipitaciones débiles, sobre todo en los alrededores de Lesaca, y después el viento soplará del norte.
Hoy la temperatura mínima de Bayona será de dos grados.
Pasado mañana el cielo estará nuboso en Navarra y en Aralar.
Se ha activado el aviso amarillo por tormentas en el noroeste.
Hoy por la tarde lloverá, sobre todo en el interior y en Guipúzcoa.
A partir del veintidós de marzo el cielo estará cubierto, con chubascos débiles en Guipúzcoa, y después aparecerán nubes medias.
A partir del martes hará frío, sobre todo en Labort.
Hoy de madrugada las mínimas llegarán a cinco grados bajo cero.
Anoche se midieron veintiún grados en el interior.
Mañana la temperatura oscilará entre cinco y veinticuatro grados, pero para el miércoles cambiará el ambiente.
El jueves hacia las cuatro se extenderán lluvias violentas desde Bayona hasta Bilbao.
La temperatura mínima del interior de Sola será de doce grados.
El domingo hacia las nueve lloverá en el sudeste.
Hoy se esperan aguaceros débiles.
El aviso naranja de Vizcaya estará en vigor hasta el lunes.
A las nueve nevará.
Mañana por la tarde, helará en el centro de Guipúzcoa.
Según el pronóstico del domingo, no lloverá en el sur de Álava.
El miércoles por la noche las nubes se desplazarán hacia el sur, y amainará el viento.
Se ha activado el aviso amarillo por tormentas en Vizcaya.
A partir de las siete el viento girará al oeste, sobre todo en San Sebastián, pero a las nueve el tiempo mejorará.
La temperatura mínima de Vitoria será de cuatro grados, y tendremos un ambiente soleado.
Según el pronóstico del martes, el cielo estará cubierto, sobre todo en Pamplona.
Por la tarde las mínimas llegarán a seis grados bajo cero en Pamplona, y lloverá.
Por la noche la temperatura oscilará entre dos y veintitrés grados en la costa.
La temperatura máxima de Guetaria será de dieciséis grados.
El pasado miércoles nevó en el Oiz.
El viento rolará hacia el este, sobre todo en Baracaldo.
Hoy por la mañana se formará niebla en la zona de montaña.
La temperatura mínima de San Sebastián será de siete grados.
Anteayer se midieron veinticinco grados en la vertiente cantábrica.
La temperatura máxima de Navarra será de treinta y dos grados, y habrá tormentas.
El domingo por la mañana la temperatura subirá hasta los treinta y ocho grados en Arceniega.
Mañana se abrirán claros en Álava.
Mañana hará frío en el suroeste de Navarra.
El aviso naranja de Elizondo estará en vigor hasta el domingo.
En enero llovió más de lo habitual en los montes.
El diecinueve de noviembre hubo chubascos fuertes en San Sebastián.
Mañana un frente frío llegará a Guipúzcoa, y se intensificará el viento del suroeste.
Predominarán nubes bajas en los alrededores de Bilbao.
Según el pronóstico del domingo, la temperatura máxima de los Pirineos será de veintitrés grados, pero no habrá cambios en Álava.
Por la mañana se esperan chubascos violentos en Sangüesa.
Por la tarde saldrá el sol, sobre todo desde Beasáin hasta Bilbao.
Por la tarde, saldrá el sol en Llodio.
Según el pronóstico del lunes, los termómetros marcarán dieciséis grados en los puertos de montaña.
Según el pronóstico del dos de mayo, la temperatura mínima de Álava será de diez grados, y el viento soplará del nordeste.
Según el pronóstico del veintiuno de agosto, la temperatura mínima de Campezo será de siete grados, pero a las cuatro el tiempo empeorará.
Anoche se recogieron diez litros en la estación de la costa.
El ocho de septiembre, puede llover en el interior.
A partir de las seis la niebla llegará hasta el interior.
Mañana no conviene subir al Hernio.
El domingo hacia las dos una masa de aire húmedo llegará a Labort.
A partir del lunes el viento soplará del nordeste en la Rioja Alavesa.
El martes se abrirán claros.
A las once, lloverá, sobre todo en Guipúzcoa.
La temperatura mínima del Goierri será de once grados.
El martes, la temperatura máxima del sur será de dieciocho grados.
La temperatura máxima de Zarauz será de veintidós grados, pero no habrá cambios en el norte.
Hoy a mediodía la temperatura máxima del interior de Navarra será de veintiocho grados.
A partir de las cuatro los termómetros marcarán treinta y siete grados en Guecho.
Según el pronóstico del miércoles, puede granizar en Vitoria.
El dos de diciembre, la temperatura máxima de San Sebastián será de veintinueve grados.
El martes al amanecer se intensificará el viento del sur, y soplará viento del noroeste.
Pasado mañana, la temperatura oscilará entre cinco y dieciséis grados en Guernica.
El jueves el viento girará al sur, sobre todo en Alegría de Álava y en la vertiente cantábrica.
Se ha activado el aviso amarillo por viento en el suroeste.
El sábado por la mañana el cielo estará nuboso, pero después el tiempo mejorará.
Por la mañana el cielo estará nuboso en Salvatierra.
A partir del fin de semana no conviene subir al Aizkorri.
El quince de abril, la temperatura bajará hasta los cuatro grados, sobre todo en Vergara.
A mediodía, hará calor en San Sebastián y en Durango, pero después el tiempo mejorará.
Por la noche la temperatura subirá hasta los veintiún grados.
El quince de septiembre hubo precipitaciones en el Gorbea.
El veinte de junio el viento soplará del nordeste en el norte de Álava.
Mañana la temperatura mínima de Vitoria será de trece grados, y no lloverá.
Hoy por la tarde saldrá el sol.
El jueves puede llover, sobre todo en Vitoria.
Hoy por la mañana, soplará viento del sudeste en Pamplona.
A las doce, las temperaturas mínimas bajarán en Ciboure.
El sábado por la tarde las temperaturas mínimas bajarán tres grados en Orio.
El aviso naranja de Tolosa estará en vigor hasta el jueves.
Ayer nevó en el Izarraitz.
Hoy el mar estará en calma en Zumaya.
El aviso naranja de Irún estará en vigor hasta el dieciocho de febrero.
Mañana los termómetros marcarán veintiocho grados.
El miércoles se abrirán claros en la Ribera, y amainará el viento.
Pasado mañana la temperatura mínima de Navarra será de once grados.
Hoy las olas serán de tres metros en el puerto de Guecho.
Según el pronóstico del domingo, el cielo estará casi despejado en los alrededores de Amurrio.
Por la tarde la cota de nieve bajará a mil quinientos metros desde Tudela hasta Vergara.
Hoy un frente cálido llegará al norte.
El río Ebro puede desbordarse al anochecer.
El sábado por la noche la temperatura del agua de Zarauz será de veintiún grados.
La temperatura mínima de los valles será de trece grados, y después las temperaturas mínimas subirán notablemente.
Según el pronóstico del fin de semana, no lloverá en San Sebastián.
El jueves los termómetros marcarán dieciocho grados en Mondragón.
Las temperaturas mínimas bajarán, sobre todo en San Sebastián.
Hasta las diez se extenderán chubascos moderados desde Arechavaleta hasta el Gorbea.
El jueves hacia las ocho habrá aguaceros intensos en el Txorierri, y la cota de nieve se situará en doscientos metros.
Se ha activado el aviso amarillo por nieve en Ciboure.
Hoy por la noche la temperatura bajará hasta los doce grados en el Roncal.
A las cuatro puede llover en Pamplona, y hará calor.
No lloverá en Mauleón.
A partir del veintidós de enero se extenderán tormentas débiles desde Elizondo hasta el sur de Vizcaya.
Pasado mañana de madrugada el cielo estará cubierto, con chubascos intensos en la zona de montaña.
Pasado mañana al amanecer una borrasca entrará por Cestona.
Se ha activado el aviso amarillo por viento en Guipúzcoa.
Por la noche la temperatura mínima de los Pirineos será de ocho grados, y amainará el viento.
El viento del sur soplará con fuerza en Guipúzcoa, y al final las máximas no pasarán de veintitrés grados.
Por la noche hará calor en el interior de Álava y en Portugalete.
El domingo la temperatura subirá hasta los treinta y cuatro grados, sobre todo en Tafalla, pero al final el tiempo mejorará.
Hasta el viernes, la temperatura mínima de Irún será de trece grados.
Circule con precaución por la carretera de Tolosa a Lequeitio.
El miércoles soplará viento del noroeste en Orio, y la temperatura oscilará entre siete y treinta y dos grados.
El jueves hacia las ocho nevará por encima de los seiscientos metros.
A partir del domingo se abrirán claros en el sur.
La cota de nieve bajará a mil metros, sobre todo en el norte.
El miércoles al amanecer se abrirán claros.
El viernes por la mañana se extenderán aguaceros desde Oarsoaldea hasta el Roncal, pero después el tiempo empeorará.
El seis de octubre el cielo estará cubierto, con chubascos persistentes en Vizcaya y en Navarra, pero para el viernes cambiará el ambiente.
Anoche nevó en el Amboto.
A las cuatro nevará por encima de los mil doscientos metros en Lequeitio y en la Llanada Alavesa.
Se esperan chubascos débiles, sobre todo en Mondragón.
El lunes el cielo estará despejado desde Durango hasta San Sebastián, pero para el doce de junio cambiará el ambiente.
Anteayer se midieron veintidós grados en los montes.
Hasta las tres las temperaturas mínimas bajarán un poco en el nordeste.
Mañana al amanecer, se esperan chubascos ligeros en el centro.
Anteayer se recogieron trece litros en la estación de la Llanada Alavesa.
Soplará viento del este en Vizcaya, y el viento soplará del sur.
Ayer se recogieron cuatro litros en la estación de Álava.
Por la noche el viento rolará hacia el noroeste en Sopelana.
Hoy la temperatura mínima de Bilbao será de siete grados.
Hoy de madrugada la temperatura bajará hasta los nueve grados.
El martes al amanecer no lloverá, sobre todo en Vitoria.
El viernes por la mañana la temperatura bajará hasta los nueve grados.
Ayer se midieron treinta y siete grados en el noroeste de Vizcaya.
A partir de las cuatro no se esperan tormentas, y después nevará.
Hoy lloverá en Guipúzcoa, y los termómetros marcarán treinta y cuatro grados.
A partir del fin de semana soplará viento del sur.
El lunes la cota de nieve se situará en mil metros en Aramayona, pero al final el tiempo empeorará.
Mañana soplará viento del este desde San Sebastián hasta Ondárroa.
Mañana la temperatura subirá hasta los diecinueve grados en Bilbao, y lloverá.
La temperatura oscilará entre nueve y diecinueve grados en Vitoria.
El viernes predominarán nubes bajas en Bayona, pero no habrá cambios en Pamplona.
El jueves hacia las nueve no lloverá en Santurce.
El quince de febrero la temperatura mínima de Plencia será de seis grados.
Circule con precaución por la carretera de Tudela a Pamplona.
Por la noche entrará la brisa, y habrá tormentas fuertes.
Se intensificará el viento del norte en los valles, pero para el lunes cambiará el ambiente.
Anteayer se recogieron cuatro litros en la estación de las ciudades.
El jueves por la noche hará frío, y lloverá.
El jueves por la mañana la temperatura mínima de Bermeo será de seis grados.
El miércoles por la tarde predominarán nubes bajas.
Se ha activado el aviso naranja por nieve en Vitoria.
El aviso rojo del Roncal estará en vigor hasta el miércoles.
El viernes, habrá tormentas moderadas, sobre todo en Ciboure, y después se acumularán dos centímetros de nieve.
Según el pronóstico del martes, la temperatura máxima de Guipúzcoa será de diecinueve grados, y el viento girará al noroeste.
El viernes la temperatura bajará hasta los trece grados en Carranza, y los termómetros marcarán veintiún grados.
El martes a mediodía no conviene subir a Belagua.
El río Arga puede desbordarse hoy de madrugada.
La temperatura máxima de la vertiente cantábrica será de catorce grados.
Mañana por la tarde la temperatura mínima del Roncal será de dos grados.
Mañana las olas serán de seis metros en el puerto de Motrico.
Mañana por la noche, la temperatura oscilará entre ocho y veintiún grados en Portugalete.
Por la mañana puede granizar en el sur.
Hoy al anochecer la cota de nieve bajará a mil quinientos metros desde San Sebastián hasta Plencia.
Hoy la temperatura oscilará entre siete y veintinueve grados en Hernani.
El viernes de madrugada las nubes se desplazarán hacia el oeste de Álava, y a las dos aparecerán nubes altas.
Hasta las siete las rachas serán de setenta kilómetros por hora.
El miércoles por la noche el viento girará al norte en Opacua.
El viernes hacia las doce el viento girará al suroeste en Belagua, y los termómetros marcarán diecinueve grados.
Por la noche la temperatura mínima de Beasáin será de doce grados.
Se alternarán nubes y claros en Llodio.
El fin de semana habrá precipitaciones débiles.
A partir de las once nevará en Llodio.
Hoy se alternarán nubes y claros en Bilbao, pero para el lunes cambiará el ambiente.
El sábado tendremos un ambiente templado en Busturialdea, pero no habrá cambios en Ciérvana.
El miércoles las máximas no pasarán de treinta y tres grados, y al final el cielo estará cubierto.
Según el pronóstico del diecisiete de febrero, lloverá en el noroeste.
El lunes por la noche, la temperatura máxima de Ondárroa será de veintitrés grados.
El de ayer fue el día más frío de julio en Bilbao.
Puede llover en la costa.
El viernes por la tarde los termómetros marcarán treinta y tres grados en el interior de Guipúzcoa.
Hoy al anochecer la temperatura bajará hasta los seis grados en Vizcaya.
El miércoles hacia las dos el cielo estará cubierto, con lluvias moderadas desde Murguía hasta Pamplona.
Hoy habrá chubascos débiles.
Mañana por la noche saldrá el sol en el oeste.
Según el pronóstico del martes, se formará niebla en los alrededores de Pamplona.
A partir del dos de diciembre se formará niebla en Vitoria.
Pasado mañana el cielo estará medio cubierto desde Zarauz hasta Baracaldo.
El viento rolará hacia el norte, sobre todo en Labort.
A las diez tendremos un ambiente soleado, y la temperatura bajará hasta los tres grados.
El sábado hacia las seis la temperatura máxima de Ordicia será de dieciséis grados, y lloverá.
Mañana por la noche las temperaturas mínimas subirán.
Tendremos un ambiente caluroso en Elorrio.
A partir de las once hará calor.
El pasado jueves se midieron treinta y ocho grados en el interior.
El domingo soplará viento del noroeste en el oeste.
Mañana por la tarde puede llover en Pamplona, pero después el tiempo mejorará.
A partir del lunes lloviznará.
Tendremos un ambiente húmedo en el centro.
Hoy el viento soplará del noroeste, sobre todo en Irún, pero no habrá cambios en el sur de Álava.
A las tres la temperatura oscilará entre nueve y catorce grados en Irún, y las temperaturas bajarán un poco.
A partir de las diez las máximas no pasarán de treinta y un grados.
El martes la temperatura del agua de Guetaria será de dieciocho grados.
A partir del martes hará calor.
El veinte de septiembre, entrará la brisa en el interior.
Por la mañana las olas serán de cinco metros en el puerto de Arminza.
El lunes hacia las doce, el cielo estará muy nuboso en Tolosaldea.
El seis de octubre se recogieron once litros en la estación del norte.
Hoy el viento del norte soplará flojo en los valles.
Por la mañana las temperaturas máximas bajarán ligeramente.
A las seis, se esperan tormentas intensas en el noroeste.
El jueves, las temperaturas mínimas subirán en Navarra.
De madrugada la cota de nieve bajará a doscientos metros.
Hoy a mediodía se intensificará el viento del sur.
Por la mañana el viento soplará del norte.
El martes el mar estará en calma en Zarauz.
A partir del fin de semana las mínimas llegarán a dos grados bajo cero en Tudela.
En marzo llovió más de lo habitual en la costa.
Mañana por la noche, la temperatura subirá hasta los dieciséis grados desde Beasáin hasta Vitoria.
El jueves a mediodía las temperaturas máximas subirán notablemente en el centro de Navarra.
El sábado se intensificará el viento del norte en el sur de Sola.
El catorce de diciembre se formará niebla en la costa, pero a las cuatro el tiempo mejorará.
Se ha activado el aviso amarillo por tormentas en la Ribera.
Por la noche un frente frío llegará a la Rioja Alavesa.
El domingo por la noche se acumularán treinta y siete litros por metro cuadrado en el centro.
Hoy aparecerán nubes medias desde Estella hasta Ciérvana, y después el viento soplará del este.
Ayer nevó en el Oiz.
El viento girará al norte en Fuenterrabía.
El jueves las temperaturas máximas subirán en Lequeitio y en Segura.
El jueves el viento girará al este en el interior.
Hoy un frente frío entrará por Mundaca.
Se ha activado el aviso naranja por calor en el Goierri.
Según el pronóstico del dieciséis de octubre, la temperatura subirá hasta los veintiún grados en el interior de Navarra.
La temperatura máxima de Burguete será de treinta y seis grados.
El veintiuno de abril se recogieron doce litros en la estación de Mondragón.
Hoy lloverá desde Villarreal de Álava hasta Roncesvalles, y el cielo estará cubierto, con chubascos violentos.
El lunes por la noche la temperatura subirá hasta los diecinueve grados en Irún.
En marzo llovió más de lo habitual en la costa.
El miércoles hacia las siete habrá marejada desde Mundaca hasta Zarauz, y a las dos predominarán nubes bajas.
Lloverá en Irún.
El aviso amarillo de Pamplona estará en vigor hasta el jueves.
Mañana la temperatura mínima de Pamplona será de ocho grados.
El catorce de octubre la temperatura bajará hasta los dos grados en Portugalete, pero para el sábado cambiará el ambiente.
El aviso amarillo de la vertiente mediterránea estará en vigor hasta el lunes.
Mañana lloviznará en Bermeo.
Anteayer se midieron veintidós grados en Urquiola.
La temperatura oscilará entre cinco y dieciséis grados en los puertos de montaña.
Hoy las máximas no pasarán de veintidós grados en el interior de Guipúzcoa, y las máximas no pasarán de veintidós grados.
El domingo por la tarde un frente frío llegará al norte.
El sábado hacia las diez se intensificará el viento del norte, sobre todo en el sur.
Ayer se midieron veintiún grados en Estella.
El pasado miércoles se recogieron siete litros en la estación de Elgóibar.
El río Ebro puede desbordarse el martes.
Mañana por la tarde una borrasca entrará por Zumárraga.
Se ha activado el aviso amarillo por calor en Murguía.
El miércoles por la mañana una borrasca llegará a Motrico.
Por la noche, el viento girará al suroeste desde San Sebastián hasta Vitoria, pero no habrá cambios en el centro de Guipúzcoa.
El nueve de agosto habrá precipitaciones desde Urnieta hasta Tudela.
La temperatura máxima del interior de Vizcaya será de catorce grados.
El aviso naranja de la zona de montaña estará en vigor hasta el sábado.
Hoy lloverá en el noroeste de Álava.
Se ha activado el aviso naranja por nieve en Ondárroa.
El jueves por la tarde, lloverá en Busturialdea.
Puede llover en Busturialdea.
Helará en Ataún, y al final lloverá.
Lloviznará, sobre todo en Pamplona.
A las diez, se formará niebla en la costa.
Hasta el fin de semana se extenderán aguaceros moderados desde Vergara hasta Navarra.
Según el pronóstico del domingo, nevará por encima de los doscientos metros, sobre todo en el centro y en Urbasa, pero a las diez el tiempo mejorará.
Ayer hubo chubascos violentos en Irún.
A partir del fin de semana la temperatura mínima de las ciudades será de doce grados.
Hoy nevará por encima de los cuatrocientos metros, pero para el siete de marzo cambiará el ambiente.
El martes por la noche se esperan chubascos moderados desde Guecho hasta Mondragón.
El jueves, los termómetros marcarán veinte grados en los Pirineos.
La temperatura mínima del centro de Vizcaya será de nueve grados.
El aviso amarillo del norte estará en vigor hasta el domingo.
Se ha activado el aviso naranja por lluvia en el este de Álava.
A partir del domingo se formará niebla en San Sebastián, y el viento soplará del norte.
Según el pronóstico del jueves, el cielo estará despejado en San Sebastián.
Por la tarde no lloverá en Vitoria, pero para el domingo cambiará el ambiente.
Anoche hubo aguaceros fuertes en Ondárroa.
Mañana la temperatura subirá hasta los dieciocho grados en Guipúzcoa.
El domingo por la mañana se esperan lluvias ligeras.
Hoy, los termómetros marcarán veintitrés grados en la zona de montaña, y helará.
Hoy amainará el viento desde Guernica hasta Guecho.
Ayer se recogieron cinco litros en la estación de la costa.
Se ha activado el aviso amarillo por lluvia en la Llanada Alavesa.
Por la noche la temperatura subirá hasta los veintitrés grados.
Mañana las olas serán de cinco metros en el puerto de Guetaria.
A partir del domingo, se esperan precipitaciones débiles en el Urkulu.
Mañana, el cielo estará muy nuboso en la costa.
En julio llovió más de lo habitual en el centro.
Mañana por la noche nevará.
El viernes por la tarde, lloviznará desde Vitoria hasta Bayona.
Puede granizar en Sola.
Por la noche la temperatura mínima de San Sebastián será de nueve grados, y habrá chubascos persistentes.
Mañana por la tarde se acumularán diecinueve litros por metro cuadrado.
Hoy por la tarde, el cielo estará cubierto en los alrededores de Zalla, y lloverá.
Ayer se recogieron siete litros en la estación de Vitoria.
El aviso amarillo del sudeste de Guipúzcoa estará en vigor hasta el martes.
Pasado mañana la niebla llegará hasta el sur.
Pasado mañana se esperan precipitaciones débiles en la Llanada Alavesa.
Mañana por la tarde, lloverá en Urnieta.
Mañana tendremos un ambiente fresco, sobre todo en Bermeo.
Hoy se formará niebla.
Circule con precaución por la carretera de Bilbao a Derio.
El lunes hacia las seis, soplará viento del oeste en la vertiente cantábrica, y después el cielo estará cubierto.
Por la mañana la temperatura máxima de Lequeitio será de veintitrés grados.
Ayer se recogieron trece litros en la estación de Bilbao.
Ayer se midieron treinta grados en Sola.
Ayer se recogieron ocho litros en la estación de Urbasa.
A partir del viernes nevará por encima de los mil quinientos metros, y después se abrirán claros.
Anoche se midieron veinticuatro grados en el Roncal.
La temperatura máxima del Urkulu será de veintitrés grados.
Mañana a mediodía habrá marejada desde Zumaya hasta Arminza.
El ocho de mayo la temperatura máxima de la Rioja Alavesa será de treinta y cuatro grados.
A las doce no lloverá en Guipúzcoa.
Por la tarde las temperaturas serán similares, sobre todo en Aralar.
Hasta las tres se acumularán veintitrés litros por metro cuadrado.
Hasta el miércoles se extenderán precipitaciones desde el interior de Vizcaya hasta el Goierri.
Hoy se esperan chubascos.
El domingo hacia las diez, helará en los alrededores de Rentería, y hará calor.
Hoy por la noche, tendremos un ambiente inestable en Vizcaya, y al final soplará viento del sudeste.
El río Nervión puede desbordarse mañana por la noche.
Mañana las olas serán de tres metros en el puerto de Motrico, y se intensificará el viento del noroeste.
El río Oria puede desbordarse el jueves hacia las cuatro.
Pasado mañana por la noche, saldrá el sol en los alrededores de Bayona, y se esperan chubascos.
El martes habrá marejada desde Orio hasta Arminza.
El martes la temperatura mínima de Galdácano será de trece grados.
El de ayer fue el día más frío de noviembre en Andoáin.
Pasado mañana una línea de tormentas llegará al Roncal.
Mañana por la tarde el viento del sudeste soplará flojo desde Cestona hasta Motrico.
Ayer se midieron veintidós grados en el interior de Guipúzcoa.
Saldrá el sol en el interior.
Hoy por la noche lloverá en el oeste.
El sábado al amanecer las temperaturas bajarán en Pamplona.
A partir del domingo la cota de nieve bajará a setecientos metros en la zona de montaña, y la temperatura subirá hasta los veinte grados.
El de ayer fue el día más frío de abril en Llodio.
El lunes al amanecer, las máximas no pasarán de diecinueve grados en los alrededores de Pamplona, y a las cuatro tendremos un ambiente caluroso.
Por la noche las olas serán de seis metros en el puerto de Lequeitio, pero al final el tiempo mejorará.
Al amanecer la temperatura máxima de Durango será de veinte grados.
Hasta el miércoles la temperatura oscilará entre cinco y treinta y tres grados en Llodio, pero después el tiempo mejorará.
Hasta las ocho, nevará por encima de los seiscientos metros en el centro.
Ayer se midieron treinta y siete grados en Mondragón.
El once de agosto se midieron veinte grados en Lodosa.
El veinticinco de septiembre hará frío en Sola.
Por la tarde las nubes se desplazarán hacia el nordeste de Vizcaya.
Mañana se esperan precipitaciones, y a las tres amainará el viento.
El veintiséis de septiembre puede llover, sobre todo en Pamplona.
A mediodía no se esperan chubascos desde Irún hasta Bilbao.
El quince de marzo no conviene subir al Gorbea.
El aviso amarillo de la zona de montaña estará en vigor hasta el martes.
Se abrirán claros en Durango.
En septiembre llovió más de lo habitual en Navarra.
El viernes no lloverá.
El doce de agosto la temperatura mínima de Busturialdea será de seis grados.
Mañana se extenderán chubascos débiles desde Durango hasta Górliz.
Lloverá en Sangüesa.
Circule con precaución por la carretera de Vitoria a Orduña.
Se ha activado el aviso amarillo por viento en Guipúzcoa.
Soplará viento del nordeste en Santurce.
A partir del domingo la temperatura máxima del noroeste de Navarra será de treinta y cuatro grados.
Ayer se midieron diecinueve grados en el Goierri.
El río Arga puede desbordarse hoy.
El lunes el viento del oeste soplará con fuerza.
Hoy por la tarde las temperaturas bajarán un poco en Pamplona, y al final la temperatura bajará hasta los trece grados.
El sábado una borrasca llegará a Guipúzcoa.
Circule con precaución por la carretera de Bilbao a Lequeitio.
Mañana por la mañana la temperatura máxima del sur será de dieciocho grados.
Mañana, lloverá, sobre todo en Guipúzcoa.
Ayer nevó en el Aizkorri.
El domingo la temperatura subirá hasta los veinticinco grados en el norte, y el viento soplará del sudeste.
El pasado domingo hubo tormentas ligeras en el oeste.
El fin de semana, se abrirán claros en la costa.
El sábado habrá chubascos moderados en Cambo.
Hasta el viernes se esperan precipitaciones débiles en Pamplona, y saldrá el sol.
Hasta las seis la niebla llegará hasta Baracaldo.
El martes amainará el viento en el oeste de Álava, y al final la temperatura subirá hasta los diecisiete grados.
El martes se alternarán nubes y claros en Orio.
A las ocho la temperatura máxima de Tafalla será de diecinueve grados, y al final amainará el viento.
El martes a mediodía se extenderán chubascos ligeros desde la Llanada Alavesa hasta Guipúzcoa.
El domingo al anochecer habrá chubascos débiles en el suroeste, pero al final el tiempo empeorará.
Hasta el domingo la niebla llegará hasta el suroeste, y helará.
Mañana por la tarde puede granizar, y el cielo estará nuboso.
Hoy un frente cálido entrará por los montes.
A mediodía el viento rolará hacia el norte en el Duranguesado.
Hoy el cielo estará cubierto.
Mañana una borrasca llegará al Txindoki, y las temperaturas mínimas bajarán ligeramente.
A las diez se alternarán nubes y claros, pero a las ocho el tiempo empeorará.
Hasta el miércoles la temperatura máxima de los Pirineos será de treinta y dos grados.
Hoy, las temperaturas subirán ligeramente en Guipúzcoa, pero después el tiempo mejorará.
Se ha activado el aviso naranja por viento en el sur.
El de ayer fue el día más frío de septiembre en los montes.
Anoche se midieron dieciocho grados en el sudeste.
Según el pronóstico del domingo, las temperaturas serán similares en Guetaria, y el cielo estará cubierto, con precipitaciones ligeras.
Según el pronóstico del quince de enero, los termómetros marcarán treinta y seis grados en Fuenterrabía.
Ayer se midieron veintidós grados en el Hernio.
Mañana el cielo estará medio cubierto en Munguía y en los Pirineos.
Se ha activado el aviso rojo por lluvia en el centro de Vizcaya.
Según el pronóstico del dieciséis de febrero, aparecerán nubes bajas, sobre todo en San Sebastián.
Hoy habrá marejada desde Lequeitio hasta Ciérvana.
A partir de las diez habrá marejada desde Zarauz hasta Lequeitio.
A partir de las doce la temperatura oscilará entre diez y treinta y dos grados en Estella.
El viernes una borrasca llegará a Vitoria.
El veintidós de agosto se extenderán chubascos desde Álava hasta Vizcaya, y después se alternarán nubes y claros.
El fin de semana, helará en los alrededores de Guecho.
El jueves al anochecer, puede granizar, sobre todo en Ondárroa y en Guetaria.
Mañana hará calor, pero para el martes cambiará el ambiente.
Mañana la temperatura máxima de Bilbao será de quince grados.
Mañana las nubes se desplazarán hacia Pamplona.
Hoy las temperaturas subirán, y los termómetros marcarán dieciséis grados.
Hoy por la tarde se abrirán claros.
El viernes por la mañana predominarán nubes bajas, pero al final el tiempo mejorará.
Mañana por la mañana habrá marejada desde Bermeo hasta Guetaria.
El veintiuno de junio, la temperatura máxima del este de Guipúzcoa será de dieciséis grados.
Por la mañana la niebla llegará hasta el Amboto, y al final las temperaturas mínimas bajarán.
Mañana los termómetros marcarán dieciséis grados desde Vitoria hasta Aoiz.
El aviso naranja de Lequeitio estará en vigor hasta el martes.
El miércoles hacia las diez el cielo estará cubierto, con tormentas débiles en los alrededores de Bilbao, pero no habrá cambios en la Rioja Alavesa.
Mañana de madrugada las mínimas llegarán a seis grados bajo cero desde Tudela hasta Vitoria, y lloverá.
El río Bidasoa puede desbordarse a partir del veintisiete de abril.
A partir de las seis los termómetros marcarán diecinueve grados.
El lunes a mediodía puede granizar.
Hoy por la noche el cielo estará cubierto, con chubascos violentos en el interior de Vizcaya.
A partir de las dos lloverá en Vizcaya, y puede llover.
El jueves por la mañana se formará niebla en Oarsoaldea, pero para el domingo cambiará el ambiente.
El lunes hacia las seis aparecerán nubes medias.
El lunes por la noche un frente cálido llegará a Rentería.
El cinco de enero helará.
El sábado hacia las doce se acumularán treinta y ocho litros por metro cuadrado en el norte, pero al final el tiempo mejorará.
Según el pronóstico del fin de semana, las temperaturas máximas subirán un poco en los montes, y aparecerán nubes de tormenta.
Hoy soplará viento del norte en Vitoria.
Anoche hubo chubascos ligeros en el sur.
Hoy se abrirán claros en Guecho.
El sábado por la mañana se formará niebla en los alrededores de Tudela.
Hoy entrará la brisa en el interior.
El martes la temperatura subirá hasta los veintiún grados.
Pasado mañana la temperatura máxima del centro será de treinta y dos grados.
Se acumularán treinta y tres litros por metro cuadrado en el Duranguesado, y el cielo estará medio cubierto.
Mañana por la noche tendremos un ambiente fresco en los alrededores de Pamplona.
Hoy saldrá el sol en Villarreal de Álava.
La temperatura máxima del interior será de veinte grados.
El veintisiete de diciembre se recogieron nueve litros en la estación del norte.
Se ha activado el aviso amarillo por nieve en Álava.
Mañana al anochecer la temperatura máxima de Belagua será de treinta grados.
El veintisiete de noviembre, soplará viento del sur en el Gorbea, y saldrá el sol.
El lunes al amanecer una línea de tormentas entrará por el norte de Álava.
Hoy por la mañana no conviene subir al Amboto.
Mañana amainará el viento en el Gorbea.
El aviso amarillo de Cegama estará en vigor hasta el domingo.
El viernes, la temperatura mínima de Vitoria será de once grados.
El viernes por la noche, el cielo estará casi despejado, sobre todo en Mundaca.
Hoy la cota de nieve bajará a mil metros.
Según el pronóstico del veintitrés de abril, las rachas serán de noventa kilómetros por hora en Vitoria, y lloverá.
Hoy lloverá en Bilbao, pero no habrá cambios en el interior de Vizcaya.
Por la tarde la cota de nieve bajará a cuatrocientos metros en Urbasa.
Hasta las diez, la temperatura bajará hasta los nueve grados en Lazcano, pero no habrá cambios en el noroeste de Álava.
El viento girará al nordeste desde San Sebastián hasta Alsasua.
El miércoles de madrugada, se acumularán veintidós litros por metro cuadrado en el interior.
Hoy al anochecer la niebla reducirá la visibilidad, sobre todo en San Sebastián, y saldrá el sol.
El lunes la temperatura mínima de Belagua será de once grados.
El miércoles por la noche la temperatura máxima de Vizcaya será de quince grados, pero para el viernes cambiará el ambiente.
Mañana, los termómetros marcarán quince grados en el suroeste de Vizcaya.
El jueves al amanecer la temperatura mínima del oeste de Guipúzcoa será de nueve grados.
Hasta el lunes las máximas no pasarán de veintiún grados en Navarra.
Mañana la temperatura subirá hasta los dieciséis grados en los montes.
El domingo por la noche soplará viento del norte en Pamplona.
El domingo las olas serán de dos metros en el puerto de Zumaya.
El viernes por la noche soplará viento del oeste en los alrededores de Mondragón.
Lloverá desde Bermeo hasta Berástegui.
El lunes a mediodía los termómetros marcarán veintisiete grados en los alrededores de Ciboure, pero a las once el tiempo mejorará.
El viento rolará hacia el oeste en el centro.
Ayer hubo precipitaciones en la costa.
El viento soplará del noroeste en Sara.
Se ha activado el aviso amarillo por lluvia en Tolosaldea.
La cota de nieve bajará a mil quinientos metros en el interior de Álava.
Por la mañana no lloverá en el suroeste de Navarra y en San Sebastián.
El de ayer fue el día más frío de agosto en Pamplona.
Hasta el veintidós de agosto las nubes se desplazarán hacia Velate.
Puede llover, sobre todo en Guipúzcoa.
El miércoles al amanecer el cielo estará nuboso en Guipúzcoa.
El río Urumea puede desbordarse mañana.
Hasta las diez puede granizar, y al final se formará niebla.
Por la mañana la temperatura mínima de Baracaldo será de ocho grados.
El martes a mediodía no lloverá en el interior, pero no habrá cambios en Urbasa.
Se esperan chubascos débiles, sobre todo en el centro, y después habrá aguaceros ligeros.
La temperatura bajará hasta los seis grados en Vizcaya.
A partir del miércoles lloverá, y soplará viento del nordeste.
En abril llovió más de lo habitual en Pamplona.
Por la mañana se esperan precipitaciones intensas.
Las máximas no pasarán de veinticinco grados en Vitoria.
Por la mañana, helará en Irún, pero no habrá cambios en el centro de Álava.
Hoy aparecerán nubes altas en Fuenterrabía, pero a las cuatro el tiempo empeorará.
El viento soplará del noroeste en el noroeste.
Por la mañana la temperatura máxima de Hernani será de veintidós grados.
Ayer hubo lluvias ligeras en los Pirineos.
En febrero llovió más de lo habitual en Busturialdea.
Pasado mañana la temperatura máxima de la costa será de treinta grados.
El viernes hacia las tres lloviznará en Guipúzcoa, y a las cinco hará frío.
Habrá chubascos ligeros, sobre todo en el Urkulu.
A las cuatro la temperatura oscilará entre seis y veintitrés grados.
Mañana por la noche la temperatura máxima de Vizcaya será de veintinueve grados.
Por la mañana la temperatura mínima de Tafalla será de once grados, pero no habrá cambios en la Rioja Alavesa.
El viernes habrá marejada desde Fuenterrabía hasta Ondárroa.
El miércoles por la mañana no lloverá.
A partir del sábado puede granizar en Astigarraga.
Anteayer se recogieron siete litros en la estación de Zarauz.
En septiembre llovió más de lo habitual en el norte.
Hoy, habrá chubascos fuertes en Urquiola, pero al final el tiempo mejorará.
El seis de enero, el viento girará al norte en el sur.
Circule con precaución por la carretera de Vitoria a Elgóibar.
El tres de febrero el viento soplará del noroeste.
Ayer se recogieron diez litros en la estación de Segura.
Las mínimas llegarán a cinco grados bajo cero en las ciudades y en el norte, pero para el jueves cambiará el ambiente.
Pasado mañana habrá marejada desde Portugalete hasta Fuenterrabía, y no lloverá.
La temperatura mínima del Duranguesado será de cinco grados.
Mañana por la tarde helará en Ciérvana, pero a las siete el tiempo empeorará.
Mañana la niebla llegará hasta Bayona, pero a las tres el tiempo empeorará.
Mañana por la mañana la temperatura subirá hasta los dieciocho grados.
Por la noche la temperatura mínima de Tolosa será de ocho grados.
La temperatura máxima del este de Navarra será de veintitrés grados, y al final el viento soplará del sur.
El lunes hacia las once la temperatura máxima de Urbasa será de veinte grados, y la temperatura bajará hasta los cinco grados.
Mañana se intensificará el viento del sur en el norte y en Fuenterrabía.
A las ocho puede llover en la zona de montaña y en la Llanada Alavesa.
El cuatro de diciembre las nubes se desplazarán hacia Vitoria.
Según el pronóstico del nueve de septiembre, la temperatura mínima del oeste será de tres grados.
Se ha activado el aviso naranja por viento en el Duranguesado.
A partir de las siete la cota de nieve bajará a cuatrocientos metros, sobre todo en Pamplona.
Hoy se abrirán claros, y soplará viento del norte.
Mañana las olas serán de cinco metros en el puerto de Fuenterrabía, y habrá precipitaciones débiles.
Mañana se extenderán tormentas desde el interior de Vizcaya hasta los puertos de montaña.
Hasta el miércoles la temperatura bajará hasta los dos grados, y a las cuatro las rachas serán de sesenta kilómetros por hora.
Mañana las mínimas llegarán a seis grados bajo cero.
A las seis, el cielo estará cubierto, con precipitaciones intensas en Sola, y después la temperatura bajará hasta los ocho grados.
El fin de semana la temperatura oscilará entre tres y diecinueve grados, y nevará por encima de los trescientos metros.
Aparecerán nubes bajas desde Zarauz hasta Andoáin.
Mañana un frente frío llegará al interior, y puede llover.
El viento soplará del este en el noroeste de Guipúzcoa.
El martes se acumularán seis centímetros de nieve.
Hasta el lunes los termómetros marcarán veintiocho grados en los valles.
A las nueve, lloviznará, sobre todo en la costa.
En octubre llovió más de lo habitual en el este.
El viernes la temperatura subirá hasta los veinte grados en Guernica.
El martes por la noche lloverá en Velate.
El cinco de abril habrá marejada desde Bermeo hasta Zarauz, y puede llover.
El domingo por la tarde tendremos un ambiente inestable en Viana.
Por la mañana las temperaturas serán similares en Hendaya, y no lloverá.
Circule con precaución por la carretera de Idiazábal a Bayona.
Por la mañana la cota de nieve bajará a mil metros, sobre todo en Orio.
Mañana la temperatura bajará hasta los cinco grados en Navarra, pero para el miércoles cambiará el ambiente.
Circule con precaución por la carretera de Pamplona a Vitoria.
De madrugada las olas serán de dos metros en el puerto de Lequeitio.
El aviso naranja de la Llanada Alavesa estará en vigor hasta el martes.
Hoy por la noche lloverá.
El pasado lunes se midieron veintiocho grados en el Ganekogorta.
Amainará el viento desde Guecho hasta Llodio, y después helará.
El trece de noviembre habrá marejada desde Ciérvana hasta Arminza.
Hoy por la tarde puede granizar en el interior de Navarra.
Hoy por la tarde aparecerán nubes altas, sobre todo en el interior.
Mañana una borrasca entrará por el Adarra, y a las ocho puede llover.
Hoy por la tarde las olas serán de cinco metros en el puerto de Zumaya.
Hoy habrá tormentas persistentes en la vertiente cantábrica.
Según el pronóstico del viernes, la temperatura máxima de la vertiente mediterránea será de treinta y seis grados.
A partir de las doce, la temperatura bajará hasta los cinco grados en Guipúzcoa.
Hasta las ocho, soplará viento del norte en Mauleón y en la Rioja Alavesa, y después la temperatura subirá hasta los diecisiete grados.
Hasta las doce entrará la brisa en el Duranguesado, pero a las once el tiempo mejorará.
El veintisiete de mayo se midieron diecisiete grados en el este de Vizcaya.
Hoy, la temperatura máxima del este de Álava será de catorce grados.
Hoy helará, sobre todo en Vitoria.
Hasta el miércoles, el viento soplará del suroeste en Tudela.
A partir del jueves, el viento del norte soplará a rachas en Bayona.
Mañana soplará viento del este en Durango.
Circule con precaución por la carretera de Alsasua a Bilbao.
Se ha activado el aviso naranja por lluvia en San Sebastián.
A partir de las nueve la temperatura mínima del noroeste de Sola será de siete grados, pero no habrá cambios en el este.
El martes por la tarde se extenderán tormentas fuertes desde el oeste hasta el suroeste de Navarra, pero para el fin de semana cambiará el ambiente.
Hoy puede granizar.
A las diez, se intensificará el viento del sur en la costa.
Por la noche, los termómetros marcarán treinta y ocho grados en Vizcaya.
Pasado mañana a mediodía el cielo estará cubierto, con chubascos ligeros en Guecho y en el este.
Ayer se midieron dieciséis grados en el sudeste de Guipúzcoa.
El miércoles a mediodía puede granizar en Álava.
Se ha activado el aviso naranja por nieve en el centro.
Hoy se esperan tormentas.
Mañana, los termómetros marcarán diecinueve grados en San Sebastián, pero no habrá cambios en la costa.
El lunes soplará viento del noroeste, y después habrá chubascos aislados.
Hasta las cuatro aumentará la nubosidad, sobre todo en Vitoria, pero no habrá cambios en el sudeste.
Por la mañana las temperaturas mínimas subirán notablemente en el oeste de Navarra, y al final no lloverá.
El pasado domingo se recogieron diez litros en la estación de Hendaya.
Pasado mañana se extenderán tormentas moderadas desde Ordicia hasta Guipúzcoa.
Por la mañana un frente cálido entrará por Andoáin, pero al final el tiempo mejorará.
Hoy el cielo estará medio cubierto en el oeste.
Mañana la temperatura mínima de la costa será de doce grados.
En septiembre llovió más de lo habitual en Aralar.
A partir del domingo la temperatura máxima de Velate será de treinta y cuatro grados.
El domingo habrá aguaceros ligeros, sobre todo en Bilbao.
A partir del tres de julio se extenderán chubascos débiles desde el Goierri hasta el suroeste.
Pasado mañana se esperan chubascos moderados.
Pasado mañana a mediodía las rachas serán de ochenta kilómetros por hora en Busturialdea, y a las cinco amainará el viento.
Las máximas no pasarán de treinta y un grados en el Txindoki.
Se ha activado el aviso amarillo por viento en Opacua.
Se ha activado el aviso amarillo por viento en los valles.
Mañana por la tarde, la temperatura mínima del centro de Navarra será de once grados.
El dieciséis de febrero la temperatura subirá hasta los dieciséis grados en los alrededores de Durango, pero después el tiempo empeorará.
Hoy por la tarde nevará en Baracaldo.
Al amanecer un frente frío llegará a Pamplona.
La temperatura máxima de Durango será de veintinueve grados.
En julio llovió más de lo habitual en el sur.
Mañana de madrugada saldrá el sol en Tolosaldea.
Hoy tendremos un ambiente caluroso en el centro.
Anteayer se recogieron nueve litros en la estación de Guipúzcoa.
Por la noche habrá tormentas moderadas, sobre todo en el oeste.
A las cuatro la cota de nieve bajará a trescientos metros.
A partir del sábado el viento girará al noroeste, sobre todo en el sudeste.
Ayer se recogieron once litros en la estación de Aoiz.
La temperatura mínima del centro de Guipúzcoa será de doce grados.
El domingo por la tarde la temperatura máxima del Aizkorri será de catorce grados, pero no habrá cambios en el norte.
Según el pronóstico del lunes, saldrá el sol en la Ribera.
Hoy por la mañana el viento girará al nordeste en Ataún y en San Sebastián.
El diecisiete de agosto habrá tormentas moderadas, sobre todo en la Rioja Alavesa.
El doce de junio la temperatura oscilará entre tres y dieciocho grados, sobre todo en el este de Álava.
A partir del martes, nevará por encima de los quinientos metros desde Pamplona hasta Galdácano.
Hasta las diez tendremos un ambiente agradable en el noroeste.
El sábado las olas serán de seis metros en el puerto de Guecho.
A partir del lunes lloverá en Bermeo.
A partir del miércoles se alternarán nubes y claros desde Bayona hasta Bermeo.
Mañana, el cielo estará cubierto, con lluvias moderadas, sobre todo en Hendaya, y saldrá el sol.
Por la tarde un frente frío llegará a Álava.
Se ha activado el aviso amarillo por viento en la Rioja Alavesa.
El lunes se esperan tormentas ligeras.
Hoy habrá marejada desde Zarauz hasta Lequeitio.
El sábado la temperatura bajará hasta los ocho grados.
Según el pronóstico del veintiocho de febrero, se acumularán treinta y un litros por metro cuadrado en Busturialdea.
El ocho de febrero la temperatura bajará hasta los seis grados en Guipúzcoa.
A partir del diecisiete de enero, tendremos un ambiente fresco en la costa.
El dos de febrero hubo chubascos débiles en la Ribera.
A las doce las temperaturas mínimas subirán, sobre todo en Bilbao.
Hoy por la tarde, la temperatura subirá hasta los treinta y tres grados en Guecho.
A las cinco hará calor, pero no habrá cambios en San Sebastián.
A partir de las diez la temperatura bajará hasta los siete grados.
Hoy, no lloverá en el centro.
El dieciocho de junio puede llover, y el viento girará al sur.
Por la tarde la temperatura del agua de Lequeitio será de diecisiete grados.
Según el pronóstico del once de febrero, nevará por encima de los mil doscientos metros, sobre todo en el sur de Álava.
El veintiséis de septiembre, la temperatura máxima de Vitoria será de diecinueve grados.
Por la mañana una borrasca entrará por Navarra.
A mediodía se esperan tormentas intensas.
De madrugada la temperatura del agua de Guecho será de veintitrés grados.
Por la noche las temperaturas bajarán en los alrededores de Mondragón, y soplará viento del sur.
Mañana por la tarde soplará viento del oeste.
El veinticuatro de agosto, no se esperan aguaceros en Álava, pero después el tiempo mejorará.
Por la tarde la temperatura máxima de Oarsoaldea será de dieciséis grados, pero a las dos el tiempo mejorará.
El martes lloverá en Hernani.
Hoy, el cielo estará nuboso en Urbasa.
Anteayer hubo chubascos débiles en la Llanada Alavesa.
Según el pronóstico del domingo, la temperatura máxima de la costa será de dieciocho grados.
Hoy hará calor, sobre todo en Navarra.
Hasta el domingo la temperatura mínima de San Sebastián será de doce grados.
El domingo aparecerán nubes medias, sobre todo en los alrededores de Tudela.
El veintiuno de octubre las temperaturas bajarán en Navarra.
Hoy, la temperatura mínima del interior será de diez grados, pero para el miércoles cambiará el ambiente.
Anteayer se midieron treinta y cuatro grados en los Pirineos.
Por la tarde una borrasca entrará por San Sebastián.
El jueves hará frío, sobre todo en el Goierri y en San Sebastián.
A partir de las tres las olas serán de tres metros en el puerto de Plencia.
Hoy al amanecer lloverá, sobre todo en el este.
Hasta las diez lloverá.
El domingo por la mañana la temperatura bajará hasta los ocho grados en Labort.
El miércoles por la tarde la temperatura oscilará entre cuatro y quince grados en Álava, pero después el tiempo empeorará.
El veintiséis de agosto habrá precipitaciones moderadas.
Mañana, amainará el viento en Navarra.
Pasado mañana la temperatura mínima de la costa será de seis grados, pero no habrá cambios en Vizcaya.
Por la tarde, entrará la brisa en Vitoria, pero para el tres de octubre cambiará el ambiente.
El aviso amarillo de Zarauz estará en vigor hasta el viernes.
El veintiuno de mayo lloviznará en las ciudades, pero a las cinco el tiempo mejorará.
Según el pronóstico del seis de enero, lloverá en el sur.
El río Oria puede desbordarse pasado mañana por la mañana.
Hasta el sábado nevará.
La temperatura oscilará entre seis y veintiséis grados en el interior.
Hoy habrá chubascos fuertes en Álava.
Por la mañana lloverá en el sur.
El pasado lunes hubo chubascos en Sola.
El pasado miércoles se recogieron once litros en la estación del centro de Guipúzcoa.
Hasta el domingo se esperan tormentas débiles.
Según el pronóstico del domingo, nevará en los alrededores de San Sebastián.
El cinco de mayo puede granizar, sobre todo en Navarra, y las temperaturas bajarán bruscamente.
Ayer se recogieron once litros en la estación de Pamplona.
El sábado hacia las cuatro el viento soplará del norte en Zumaya.
El río Ebro puede desbordarse a partir del veinticinco de febrero.
El viernes amainará el viento en Álava.
Ayer se recogieron ocho litros en la estación de Vizcaya.
A las dos no conviene subir al Oiz.
Mañana el cielo estará despejado en el este de Vizcaya.
El viento girará al noroeste en la costa.
El sábado por la noche lloverá.
El domingo hacia las nueve las olas serán de cinco metros en el puerto de Ciérvana, y al final las temperaturas máximas bajarán.
Mañana las nubes se desplazarán hacia el oeste de Vizcaya.
El lunes al amanecer se formará niebla.
A partir de las seis el cielo estará nuboso.
A las seis la temperatura mínima de la zona de montaña será de cinco grados.
Saldrá el sol en Vitoria y en Derio.
Ayer se midieron veintisiete grados en el centro.
El domingo hacia las diez las olas serán de dos metros en el puerto de Guecho.
El pasado domingo se recogieron seis litros en la estación de Ciérvana.
La temperatura oscilará entre cinco y diecisiete grados desde Pamplona hasta Vitoria.
El cielo estará cubierto en los alrededores de Oñate.
Hasta las cinco la temperatura bajará hasta los trece grados.
El sábado hacia las seis la temperatura oscilará entre dos y treinta y tres grados, y lloverá.
El aviso amarillo de Roncesvalles estará en vigor hasta el seis de enero.
El fin de semana el viento soplará del sudeste.
El cuatro de julio lloverá en el interior.
Según el pronóstico del fin de semana, las mínimas llegarán a cinco grados bajo cero en el interior de Guipúzcoa, pero después el tiempo mejorará.
Mañana aumentará la nubosidad.
Por la noche, la temperatura mínima de Bermeo será de ocho grados.
Circule con precaución por la carretera de Anzuola a Fuenterrabía.
Se esperan chubascos ligeros en Sola, pero no habrá cambios en Vizcaya.
El domingo por la tarde lloverá en Elanchove y en Navarra.
El viernes, la temperatura mínima de Durango será de dos grados, pero para el martes cambiará el ambiente.
Se ha activado el aviso rojo por nieve en el norte.
Hasta las seis, las temperaturas máximas bajarán un poco en el Aizkorri.
Mañana al anochecer no lloverá en el Goierri.
El cuatro de enero nevó en el Gorbea.
Según el pronóstico del lunes, la temperatura subirá hasta los treinta y seis grados en Zumaya.
Amainará el viento en el centro de Navarra.
El ocho de septiembre nevó en Velate.
Se ha activado el aviso amarillo por nieve en el centro de Sola.
A mediodía la temperatura máxima del centro de Sola será de veinticuatro grados.
Ayer se recogieron siete litros en la estación del interior de Guipúzcoa.
Hasta el lunes amainará el viento.
Se ha activado el aviso amarillo por calor en el este.
El de ayer fue el día más frío de diciembre en Ermua.
Mañana la temperatura mínima del Txorierri será de diez grados.
A partir del domingo el cielo estará despejado.
El de ayer fue el día más frío de julio en Vitoria.
A partir de las siete las temperaturas bajarán.
El aviso amarillo de la Rioja Alavesa estará en vigor hasta el lunes.
A partir del fin de semana la temperatura oscilará entre cuatro y veinticinco grados, pero no habrá cambios en Pamplona.
El domingo predominarán nubes altas.
El aviso amarillo del centro estará en vigor hasta el veintidós de enero.
Circule con precaución por la carretera de Guernica a Guecho.
El miércoles habrá precipitaciones débiles en el Roncal, pero al final el tiempo mejorará.
Circule con precaución por la carretera de Lequeitio a Bilbao.
Se ha activado el aviso naranja por lluvia en el sur de Vizcaya.
El quince de diciembre la niebla llegará hasta la Llanada Alavesa.
Mañana al anochecer la temperatura mínima de Álava será de cinco grados.
Lloverá en el suroeste, y entrará la brisa.
Hoy, la temperatura mínima de los montes será de nueve grados.
Mañana por la tarde la niebla reducirá la visibilidad, sobre todo en Urbasa y en Navarra.
Mañana a mediodía, saldrá el sol en la Ribera.
Ayer hubo chubascos en el interior de Guipúzcoa.
El miércoles por la noche la temperatura oscilará entre trece y catorce grados en los alrededores de Guetaria.
De madrugada tendremos un ambiente seco en Tolosa y en el interior, y después lloverá.
El lunes la temperatura máxima de la costa será de diecisiete grados, pero a las seis el tiempo mejorará.
El fin de semana las olas serán de seis metros en el puerto de Fuenterrabía.
Se ha activado el aviso naranja por lluvia en los montes.
Hoy de madrugada no lloverá en el interior.
El viernes, las temperaturas subirán un poco en Aoiz, pero no habrá cambios en el este de Navarra.
El sábado las temperaturas mínimas subirán notablemente en Munguía.
Pasado mañana por la tarde se extenderán tormentas débiles desde Baracaldo hasta el interior de Guipúzcoa.
El sábado por la tarde el cielo estará nuboso.
Hasta las doce las nubes se desplazarán hacia el centro de Guipúzcoa.
Mañana no lloverá en Lequeitio, y el viento soplará del norte.
Hasta las tres la temperatura subirá hasta los veintiocho grados.
Según el pronóstico del miércoles, se acumularán treinta y tres litros por metro cuadrado en los valles.
Se ha activado el aviso naranja por lluvia en la costa.
Mañana se intensificará el viento del suroeste en los alrededores de Plencia.
La temperatura máxima de Navarra será de treinta y siete grados, y después puede granizar.
Mañana se extenderán tormentas aisladas desde Roncesvalles hasta Oarsoaldea, y al final la cota de nieve se situará en mil doscientos metros.
El miércoles al amanecer saldrá el sol en San Sebastián.
El viernes el cielo estará cubierto, y amainará el viento.
A partir de las ocho la cota de nieve bajará a setecientos metros en Fuenterrabía, y aumentará la nubosidad.
Por la mañana, nevará por encima de los mil metros, sobre todo en Yurre, y al final entrará la brisa.
Ayer se recogieron cinco litros en la estación de Vizcaya.
Hoy por la mañana el viento soplará del sur.
Anteayer nevó en Opacua.
El veintiocho de agosto no lloverá en los alrededores de Irún.
Mañana, la temperatura oscilará entre nueve y quince grados, sobre todo en la costa, y saldrá el sol.
Hoy la temperatura mínima de San Sebastián será de seis grados, y a las once aparecerán nubes de tormenta.
Anoche se midieron veintiséis grados en Vitoria.
El veintiséis de febrero se midieron dieciocho grados en los Pirineos.
El miércoles por la mañana las olas serán de tres metros en el puerto de Zumaya.
Mañana por la noche la temperatura bajará hasta los siete grados en la Rioja Alavesa y en el norte de Sola.
Hoy predominarán nubes bajas.
Según el pronóstico del lunes, lloverá en Portugalete.
Por la mañana el viento soplará del oeste.
Mañana, no lloverá en Álava.
A partir del viernes habrá aguaceros ligeros, sobre todo en el centro.
En septiembre llovió más de lo habitual en el este de Álava.
Por la tarde una borrasca llegará a la costa, pero después el tiempo empeorará.
Por la tarde el viento soplará del norte.
Mañana una borrasca entrará por Urquiola.
A partir del domingo se intensificará el viento del este.
Se ha activado el aviso amarillo por tormentas en Busturialdea.
En julio llovió más de lo habitual en Vitoria.
Mañana por la tarde se esperan lluvias en Navarra.
Se alternarán nubes y claros en el centro y en Vizcaya.
El lunes hacia las nueve hará frío en las ciudades.
A partir del fin de semana nevará en Salvatierra.
Por la noche, la temperatura mínima del este será de ocho grados.
Hoy, tendremos un ambiente soleado en el Txorierri.
A partir de las cuatro la niebla llegará hasta Vizcaya.
Hasta las seis se extenderán tormentas débiles desde Bilbao hasta Oarsoaldea, y al final la temperatura subirá hasta los veinticinco grados.
Hasta las siete se formará niebla en el suroeste, y después habrá chubascos.
Ayer se recogieron dos litros en la estación de Hernani.
Pasado mañana la temperatura subirá hasta los dieciséis grados, sobre todo en Éibar.
Las máximas no pasarán de dieciséis grados en Álava.
Hasta el domingo no lloverá en el centro de Guipúzcoa.
Al anochecer nevará en Elizondo.
El lunes una borrasca llegará a Ataún, y se esperan precipitaciones débiles.
Hoy la temperatura oscilará entre siete y diecinueve grados en los alrededores de Idiazábal.
A las nueve se esperan precipitaciones aisladas.
Ayer se midieron veintinueve grados en el interior.
Pasado mañana el cielo estará despejado.
Hoy las olas serán de cuatro metros en el puerto de Zarauz.
Por la noche se intensificará el viento del norte en el norte y en el centro de Vizcaya, pero al final el tiempo empeorará.
A mediodía la temperatura máxima de Vitoria será de veinticuatro grados.
A partir del viernes una borrasca entrará por Oarsoaldea, y las máximas no pasarán de dieciocho grados.
Mañana la temperatura mínima de Bilbao será de ocho grados.
Se ha activado el aviso naranja por nieve en Álava.
Por la mañana, las mínimas llegarán a tres grados bajo cero en Bermeo y en Guipúzcoa.
Pasado mañana, la temperatura máxima del norte de Álava será de treinta y un grados.
Hoy helará, sobre todo en Plencia, pero no habrá cambios en el centro de Navarra.
Hoy por la tarde, la temperatura oscilará entre cuatro y treinta y ocho grados en Arminza.
Lloviznará en Pamplona, pero a las seis el tiempo mejorará.
Se formará niebla en San Sebastián, pero no habrá cambios en San Sebastián.
Mañana se esperan precipitaciones fuertes.
Se intensificará el viento del oeste en la costa.
A partir de las dos aumentará la nubosidad, pero a las diez el tiempo mejorará.
El viento soplará del oeste, sobre todo en Navarra, pero no habrá cambios en Tudela.
De madrugada el cielo estará nuboso en Zumaya, y soplará viento del noroeste.
El jueves por la mañana helará.
Mañana por la tarde la temperatura oscilará entre trece y treinta y siete grados, pero al final el tiempo mejorará.
El lunes por la mañana amainará el viento desde Salvatierra hasta Lasarte.
Mañana hará calor en el noroeste.
Se ha activado el aviso amarillo por lluvia en Pamplona.
El sábado se acumularán treinta y dos litros por metro cuadrado en Ciboure.
Por la tarde, la temperatura oscilará entre seis y dieciocho grados en el sudeste.
A partir del once de enero habrá marejada desde Orio hasta Fuenterrabía, y a las doce habrá chubascos ligeros.
Al amanecer no conviene subir al Amboto.
Predominarán nubes altas en Leiza, pero no habrá cambios en Andoáin.
Según el pronóstico del lunes, saldrá el sol en Bilbao.
Pasado mañana la temperatura máxima de Baquio será de catorce grados.
Mañana el viento soplará del suroeste, sobre todo en la Llanada Alavesa, y al final aparecerán nubes altas.
El sábado por la tarde entrará la brisa, sobre todo en Bayona.
A partir de las seis el viento soplará del oeste en el este, y helará.
El fin de semana tendremos un ambiente agradable en Lesaca.
Hoy al anochecer el cielo estará cubierto, con chubascos ligeros en el interior de Vizcaya.
El viernes, se alternarán nubes y claros en Elizondo.
Mañana por la mañana no se esperan tormentas en Labort.
El fin de semana, lloverá en Legazpia.
El domingo el viento soplará del oeste.
El fin de semana una borrasca llegará a la costa.
Pasado mañana por la noche la temperatura bajará hasta los cuatro grados en San Sebastián, pero no habrá cambios en Santurce.
Por la mañana no conviene subir al Gorbea.
A partir del sábado, aumentará la nubosidad en la costa.
El sábado por la mañana el cielo estará nuboso.
Hasta el lunes el cielo estará nuboso en Vizcaya, y las temperaturas máximas bajarán un poco.
Según el pronóstico del domingo, soplará viento del nordeste en Vitoria.
El veintitrés de octubre se intensificará el viento del sudeste en Ciérvana y en Alegría de Álava.
A partir de las siete, nevará por encima de los seiscientos metros en Sola.
Puede llover en Vitoria.
Por la tarde nevará por encima de los mil doscientos metros, y después el cielo estará muy nuboso.
El miércoles, el viento soplará del este en Oarsoaldea.
Hoy las rachas serán de sesenta kilómetros por hora.
Mañana las temperaturas subirán.
A partir del lunes, tendremos un ambiente inestable desde San Sebastián hasta Mondragón.
El jueves por la mañana la temperatura máxima de Tolosaldea será de treinta y dos grados, y al final lloverá.
Hoy, entrará la brisa desde Bilbao hasta Arminza.
Circule con precaución por la carretera de Bilbao a Ermua.
Según el pronóstico del domingo, las rachas serán de noventa kilómetros por hora en San Sebastián, pero después el tiempo mejorará.
El lunes hacia las tres, se acumularán diez centímetros de nieve en el suroeste de Labort.
El pasado lunes se recogieron siete litros en la estación de Santurce.
El fin de semana no lloverá, y al final las temperaturas subirán.
Hasta las tres se extenderán chubascos moderados desde el centro de Guipúzcoa hasta Valmaseda.
El viento rolará hacia el este, sobre todo en Vitoria.
Circule con precaución por la carretera de San Sebastián a Idiazábal.
Por la noche el cielo estará cubierto en Mondragón.
El sábado, soplará viento del sur en Álava.
Ayer se midieron veinticinco grados en el Goierri.
Hasta las ocho la temperatura máxima de Anzuola será de veintinueve grados, y se abrirán claros.
El jueves por la tarde puede granizar en el interior, pero para el viernes cambiará el ambiente.
A partir del miércoles la temperatura del agua de Motrico será de veintitrés grados, pero para el domingo cambiará el ambiente.
Por la noche la temperatura oscilará entre nueve y quince grados, y a las diez la temperatura oscilará entre siete y diecinueve grados.
El martes habrá marejada desde Hendaya hasta Santurce.
El dieciocho de noviembre, hará frío en el centro, y aparecerán nubes bajas.
El sábado, habrá lluvias moderadas en el oeste de Navarra.
Mañana por la noche, el viento girará al este en Vergara.
El jueves hará calor en el Duranguesado.
Mañana no conviene subir al Amboto.
Pasado mañana, la cota de nieve bajará a cuatrocientos metros en Navarra.
Saldrá el sol en Motrico, pero al final el tiempo mejorará.
Se ha activado el aviso naranja por tormentas en el interior.
Por la noche la temperatura mínima del noroeste de Navarra será de nueve grados, y a las tres la temperatura oscilará entre trece y dieciséis grados.
Se acumularán nueve centímetros de nieve en Plencia, pero al final el tiempo empeorará.
Mañana al amanecer la temperatura máxima de Bayona será de diecinueve grados.
De madrugada se esperan lluvias débiles.
El de ayer fue el día más frío de septiembre en Fuenterrabía.
A las tres los termómetros marcarán veinticuatro grados.
Mañana la temperatura máxima del centro será de treinta grados.
Por la tarde habrá chubascos persistentes en el Goierri.
Se ha activado el aviso rojo por viento en el sur de Álava.
Al anochecer se formará niebla en Álava.
Hoy a mediodía lloverá en Fuenterrabía.
Según el pronóstico del cuatro de junio, hará calor en Marquina.
Anteayer se recogieron siete litros en la estación de Guipúzcoa.
El río Nervión puede desbordarse a partir del jueves.
De madrugada helará en los alrededores de San Sebastián.
El sábado las temperaturas mínimas serán similares en Álava y en la zona de montaña, y los termómetros marcarán treinta y dos grados.
Mañana la niebla llegará hasta el sudeste, pero no habrá cambios en el norte de Sola.
Mañana nevará, sobre todo desde Baracaldo hasta Vitoria.
El fin de semana lloverá en Bilbao.
Pasado mañana, soplará viento del norte en Tolosa.
Hoy por la mañana se intensificará el viento del sur.
El martes se esperan tormentas débiles en Ondárroa.
El sábado puede granizar.
Hoy por la mañana, se abrirán claros, sobre todo en el Goierri.
El miércoles, la temperatura máxima de la Rioja Alavesa será de diecisiete grados.
Al amanecer el cielo estará cubierto, con precipitaciones ligeras.
Circule con precaución por la carretera de San Sebastián a Tolosa.
El veintidós de julio, el viento rolará hacia el norte en Éibar.
Lloverá en el interior.
Por la noche habrá marejada desde Zarauz hasta Lequeitio.
Habrá chubascos débiles en el sur, y amainará el viento.
A partir del sábado soplará viento del noroeste, sobre todo desde Tudela hasta Sara, y se acumularán quince litros por metro cuadrado.
El dieciocho de febrero soplará viento del este, sobre todo en los alrededores de Arechavaleta, y habrá tormentas débiles.
Se ha activado el aviso amarillo por heladas en el Txorierri.
Hoy no lloverá en Guecho, y no lloverá.
Mañana por la tarde, se esperan tormentas moderadas en Guipúzcoa.
El domingo se extenderán chubascos débiles desde Vizcaya hasta Baquio.
A partir de las nueve lloverá.
Circule con precaución por la carretera de San Sebastián a Motrico.
Se ha activado el aviso amarillo por lluvia en Vitoria.
A partir del jueves las temperaturas subirán un poco en las ciudades.
Hasta las nueve, habrá chubascos ligeros en Galdácano.
Hoy la cota de nieve bajará a doscientos metros, y soplará viento del norte.
El viento del sur soplará a rachas en Rentería.
El domingo por la noche un frente cálido entrará por Villava, y lloviznará.
Según el pronóstico del domingo, la temperatura mínima del este será de tres grados, y el cielo estará medio cubierto.
El jueves por la mañana las temperaturas máximas bajarán tres grados.
Se ha activado el aviso amarillo por lluvia en Vizcaya.
Según el pronóstico del viernes, aumentará la nubosidad en Motrico.
El jueves al anochecer no lloverá, y la cota de nieve bajará a mil metros.
Mañana al anochecer la niebla llegará hasta la zona de montaña, y después la temperatura subirá hasta los dieciocho grados.
El fin de semana un frente frío entrará por Guipúzcoa, y la temperatura bajará hasta los tres grados.
Hoy al amanecer la temperatura mínima de Amurrio será de cuatro grados.
Hasta las diez el viento rolará hacia el sudeste en el oeste de Vizcaya.
El sábado, se formará niebla en Navarra, pero no habrá cambios en el centro.
A partir de las tres, la temperatura mínima de Amurrio será de cuatro grados.
A las doce, las temperaturas máximas subirán en el Duranguesado.
Mañana puede llover.
De madrugada helará en los alrededores de Bermeo.
El sábado al anochecer se esperan tormentas débiles.
El veintiséis de noviembre habrá marejada desde Zumaya hasta Ciboure.
El viernes el viento girará al norte en el noroeste.
Hoy las temperaturas bajarán en los valles, y amainará el viento.
A partir del veinticinco de enero las temperaturas bajarán en el norte.
El martes por la tarde habrá marejada desde Lequeitio hasta Zumaya.
Por la tarde, se formará niebla en el norte de Navarra.
Se ha activado el aviso rojo por lluvia en el oeste.
Por la tarde la temperatura bajará hasta los nueve grados, sobre todo en la costa.
El diecisiete de enero las olas serán de tres metros en el puerto de Portugalete, y al final se intensificará el viento del nordeste.
Se ha activado el aviso amarillo por lluvia en Vitoria.
Hoy las mínimas llegarán a cuatro grados bajo cero, sobre todo desde Pamplona hasta San Sebastián.
Mañana por la tarde se abrirán claros.
El sábado por la mañana la temperatura del agua de Portugalete será de veinte grados, y a las ocho se abrirán claros.
Mañana aumentará la nubosidad.
A partir del viernes se formará niebla en el centro de Navarra, pero después el tiempo mejorará.
A partir de las nueve no conviene subir a Urquiola.
No lloverá en Vitoria, y el cielo estará cubierto, con aguaceros ligeros.
A partir del fin de semana una borrasca llegará a Álava.
Se ha activado el aviso rojo por heladas en Bayona.
A partir del veinte de agosto la temperatura máxima del centro de Vizcaya será de veintidós grados.
El viernes, la temperatura máxima del Txorierri será de diecinueve grados, pero después el tiempo empeorará.
Ayer se recogieron tres litros en la estación de Busturialdea.
Según el pronóstico del viernes, lloverá en el interior, y los termómetros marcarán dieciséis grados.
El dieciocho de mayo, puede llover en el interior, y después se esperan precipitaciones fuertes.
A las cinco un frente cálido entrará por el noroeste.
Mañana tendremos un ambiente seco.
El de ayer fue el día más frío de agosto en el interior de Labort.
El lunes habrá chubascos débiles en los alrededores de Baracaldo.
A partir del veinticinco de septiembre una línea de tormentas entrará por el noroeste, y la niebla reducirá la visibilidad.
Según el pronóstico del lunes, el cielo estará medio cubierto en Bilbao.
Hoy el cielo estará cubierto, con tormentas persistentes, sobre todo en el suroeste de Guipúzcoa y en Navarra.
A partir del sábado la temperatura máxima de Álava será de veintitrés grados.
Se ha activado el aviso naranja por lluvia en el Aizkorri.
Hoy lloviznará en Álava.
Ayer se recogieron diez litros en la estación de Vizcaya.
De madrugada habrá marejada desde Bermeo hasta Fuenterrabía.
Mañana por la noche, habrá lluvias en el este de Vizcaya.
En octubre llovió más de lo habitual en el noroeste.
El miércoles por la mañana lloverá, sobre todo en Álava.
El miércoles hacia las seis, las temperaturas máximas subirán notablemente en Erandio.
Hoy al anochecer, lloverá en Amurrio.
Según el pronóstico del viernes, las máximas no pasarán de dieciséis grados en Álava.
Por la noche nevará en Vizcaya, pero no habrá cambios en el Amboto.
El viernes habrá marejada desde Portugalete hasta Ciboure.
Hoy las temperaturas máximas serán similares.
Por la tarde las temperaturas mínimas subirán tres grados.
Hoy por la tarde la niebla llegará hasta Sola.
Soplará viento del norte en San Sebastián.
Al amanecer las temperaturas subirán.
El once de octubre la temperatura mínima del Amboto será de diez grados.
Ayer se recogieron tres litros en la estación de los valles.
Puede granizar, sobre todo en los alrededores de Vitoria.
El río Arga puede desbordarse a partir de las cuatro.
A partir de las dos habrá lluvias ligeras en Álava.
El domingo se abrirán claros en Rentería.
A partir del veinticinco de agosto la temperatura mínima de las ciudades será de ocho grados.
Hasta las seis la niebla llegará hasta Vitoria.
A partir del veintiocho de julio se extenderán precipitaciones moderadas desde el norte de Navarra hasta Segura.
Mañana a mediodía hará frío.
Según el pronóstico del quince de junio, la niebla reducirá la visibilidad en Sola.
Hasta el viernes saldrá el sol en el Urkulu.
Mañana al amanecer se esperan chubascos débiles en Tafalla.
La temperatura máxima del Ganekogorta será de treinta y tres grados.
Por la mañana las mínimas llegarán a cuatro grados bajo cero desde Santurce hasta Bilbao.
Mañana por la tarde la temperatura bajará hasta los trece grados, sobre todo en Vitoria y en Guipúzcoa.
Mañana la temperatura mínima de la Barranca será de trece grados.
Anteayer se midieron veinticuatro grados en Pamplona.
Pasado mañana al amanecer, la temperatura bajará hasta los siete grados en los montes.
Circule con precaución por la carretera de Fuenterrabía a Mondragón.
Hoy, saldrá el sol en la costa.
A partir del veinticinco de marzo entrará la brisa en Bermeo.
El lunes se extenderán precipitaciones aisladas desde Guipúzcoa hasta Vizcaya.
El lunes por la noche las máximas no pasarán de veintidós grados en el suroeste, y helará.
El río Oria puede desbordarse por la tarde.
Mañana se extenderán chubascos aislados desde Motrico hasta Irún.
La temperatura mínima de Bermeo será de seis grados, pero después el tiempo mejorará.
Hoy las rachas serán de ciento veinte kilómetros por hora, sobre todo en Usúrbil.
El fin de semana, el viento soplará del norte en San Sebastián, pero a las siete el tiempo mejorará.
Hoy por la noche se abrirán claros.
El fin de semana, el viento rolará hacia el norte, sobre todo en el interior de Álava.
El viernes se abrirán claros en el Amboto.
A las seis la niebla llegará hasta Ciboure, pero a las ocho el tiempo mejorará.
Hasta el martes no lloverá, pero al final el tiempo mejorará.
A partir de las dos se abrirán claros en Bilbao.
Por la tarde la cota de nieve bajará a seiscientos metros en los alrededores de Vitoria.
A partir del veintiuno de septiembre la temperatura mínima de San Sebastián será de dos grados.
Se ha activado el aviso naranja por lluvia en San Sebastián.
A partir del quince de febrero soplará viento del sur, pero para el sábado cambiará el ambiente.
Predominarán nubes bajas en el noroeste de Álava.
Hasta el martes un frente frío entrará por Pamplona, pero después el tiempo mejorará.
Hoy el cielo estará nuboso en Navarra, y nevará por encima de los novecientos metros.
El pasado viernes se midieron treinta y un grados en Bilbao.
El siete de julio habrá tormentas débiles.
Hasta el fin de semana puede granizar.
Mañana por la mañana, las temperaturas mínimas subirán en Bilbao.
El jueves por la tarde el cielo estará nuboso, sobre todo en San Sebastián, pero después el tiempo empeorará.
Hoy por la tarde se extenderán lluvias desde Busturialdea hasta Vizcaya.
Por la noche la temperatura del agua de Bermeo será de veinte grados.
El viernes la temperatura máxima de Guipúzcoa será de veintiún grados.
El río Urola puede desbordarse hoy.
El miércoles por la tarde la temperatura máxima del oeste de Álava será de diecinueve grados, y el viento del noroeste soplará flojo.
A las nueve la temperatura máxima de Éibar será de diecinueve grados.
Ayer se recogieron seis litros en la estación de Bilbao.
Mañana no lloverá.
Anoche se recogieron tres litros en la estación de Astigarraga.
Por la noche, se alternarán nubes y claros en los puertos de montaña.
Por la tarde helará, y la temperatura oscilará entre nueve y catorce grados.
Hoy por la mañana las nubes se desplazarán hacia San Sebastián.
Mañana, el cielo estará cubierto en Sara.
Por la noche tendremos un ambiente fresco en los valles.
El martes al amanecer lloverá en Guecho.
El jueves la temperatura bajará hasta los seis grados.
Hoy las mínimas llegarán a cinco grados bajo cero en el norte, pero al final el tiempo empeorará.
El sábado, el viento girará al noroeste en la costa.
El viernes las temperaturas serán similares, pero a las ocho el tiempo mejorará.
Hoy al anochecer no lloverá, sobre todo en Guipúzcoa, y después las temperaturas máximas subirán.
Según el pronóstico del lunes, la temperatura mínima del Amboto será de ocho grados.
Ayer se midieron diecinueve grados en Vizcaya.
El lunes, la temperatura máxima de Labort será de veintiún grados.
Pasado mañana de madrugada helará en el sur.
Hoy al anochecer el viento girará al oeste en Irún.
Hoy a mediodía habrá chubascos moderados, sobre todo en la Llanada Alavesa, pero no habrá cambios en la Rioja Alavesa.
Pasado mañana, los termómetros marcarán veintisiete grados, sobre todo en Vizcaya y en Mondragón.
Mañana se esperan aguaceros fuertes.
Pasado mañana de madrugada la temperatura del agua de Bermeo será de veintidós grados.
A partir del martes las nubes se desplazarán hacia la costa, pero no habrá cambios en Bilbao.
Al anochecer soplará viento del noroeste en Fuenterrabía.
Hoy se alternarán nubes y claros en Vizcaya.
El diez de octubre amainará el viento.
Se ha activado el aviso naranja por lluvia en Andoáin.
El viernes el cielo estará cubierto, con tormentas persistentes en la zona de montaña, pero para el sábado cambiará el ambiente.
Por la tarde se extenderán chubascos ligeros desde Plencia hasta Zumaya, y las temperaturas serán similares.
El jueves al anochecer no lloverá, y después lloverá.
Ayer hubo chubascos intensos en Urbasa.
La cota de nieve bajará a quinientos metros en el Aizkorri.
El viernes la temperatura oscilará entre once y veintitrés grados en el noroeste.
Mañana las máximas no pasarán de veinticinco grados en Vizcaya.
Pasado mañana predominarán nubes altas.
Mañana por la noche se esperan aguaceros persistentes, pero después el tiempo empeorará.
Por la noche las mínimas llegarán a tres grados bajo cero desde Vitoria hasta Santurce, pero para el jueves cambiará el ambiente.
Mañana los termómetros marcarán quince grados en Oñate.
A partir de las tres las mínimas llegarán a cuatro grados bajo cero desde San Sebastián hasta Durango.
Por la tarde soplará viento del este.
Al anochecer hará frío en Sangüesa.
El miércoles hacia las ocho la temperatura mínima de Baracaldo será de trece grados.
Hoy la temperatura mínima del Ori será de cinco grados.
Mañana por la noche predominarán nubes de tormenta, sobre todo en Baracaldo.
El catorce de octubre hubo tormentas débiles en el Gorbea.
El veintidós de marzo no se esperan chubascos en Sola.
Se ha activado el aviso naranja por lluvia en Anzuola.
El lunes al anochecer, la temperatura mínima del centro de Vizcaya será de trece grados.
A partir del veintidós de febrero se abrirán claros, y el viento soplará del sur.
El miércoles las temperaturas bajarán en Elorrio.
El viernes hacia las seis lloverá, sobre todo en los alrededores de Irún.
A partir del miércoles hará calor en Guetaria, y las mínimas llegarán a cuatro grados bajo cero.
El lunes, las máximas no pasarán de treinta y dos grados en Navarra.
Hoy el mar estará en calma en Fuenterrabía, y al final el viento girará al suroeste.
Hoy al anochecer la cota de nieve se situará en quinientos metros.
No lloverá en el este.
Hasta el lunes lloverá, sobre todo en la Rioja Alavesa.
El diez de diciembre hubo aguaceros fuertes en Tolosa.
Según el pronóstico del nueve de abril, saldrá el sol en el interior de Álava, y se formará niebla.
El viernes por la noche lloverá en Vitoria.
Habrá chubascos ligeros en San Sebastián, y después el cielo estará cubierto, con chubascos persistentes.
El tres de junio se recogieron cinco litros en la estación del suroeste de Vizcaya.
Hoy al amanecer, la temperatura mínima de Álava será de once grados.
A partir de las cinco el cielo estará cubierto, con lluvias débiles en el suroeste.
El miércoles, hará frío, sobre todo en la Rioja Alavesa y en el norte.
Las temperaturas subirán tres grados en Zarauz.
El miércoles amainará el viento, y helará.
Saldrá el sol desde San Sebastián hasta Cestona.
A mediodía el cielo estará cubierto en Mondragón.
Por la tarde, la temperatura máxima de Santurce será de treinta y cuatro grados.
El lunes por la tarde se abrirán claros, sobre todo en Vitoria y en Guipúzcoa.
El domingo por la mañana se extenderán lluvias persistentes desde el norte de Vizcaya hasta el oeste.
Hoy la temperatura oscilará entre siete y veintidós grados.
Hasta las cuatro la temperatura mínima del interior será de trece grados.
El sábado las nubes se desplazarán hacia Navarra, pero después el tiempo mejorará.
A partir de las seis, se abrirán claros, sobre todo en el noroeste, pero no habrá cambios en Zarauz.
Mañana se esperan chubascos fuertes en los alrededores de Legazpia.
El sábado por la noche saldrá el sol en el Roncal.
Mañana la temperatura del agua de Lequeitio será de dieciocho grados.
En julio llovió más de lo habitual en Oyón.
El martes la temperatura máxima del centro de Guipúzcoa será de dieciocho grados.
Pasado mañana las nubes se desplazarán hacia la zona de montaña, y al final las rachas serán de cincuenta kilómetros por hora.
El jueves de madrugada, la temperatura máxima del interior será de dieciocho grados.
El pasado sábado se midieron veintitrés grados en Guipúzcoa.
A partir de las cuatro el viento rolará hacia el nordeste, y el viento rolará hacia el este.
El domingo por la noche, el cielo estará cubierto en Mundaca, y entrará la brisa.
El viernes a mediodía se abrirán claros en la Rioja Alavesa.
Mañana las temperaturas bajarán en la costa, pero no habrá cambios en el suroeste de Guipúzcoa.
A mediodía la temperatura oscilará entre tres y veinticinco grados.
Según el pronóstico del miércoles, las rachas serán de cincuenta kilómetros por hora en Ceánuri.
Por la mañana no lloverá.
Anteayer hubo chubascos moderados en Vitoria.
Hoy no conviene subir al Gorbea.
Pasado mañana el mar estará en calma en Ciérvana.
Por la tarde, aumentará la nubosidad en Ermua.
Mañana una borrasca llegará a la Ribera, y después lloverá.
Por la mañana nevará en el norte.
El río Ebro puede desbordarse mañana por la mañana.
El jueves al amanecer se acumularán treinta y tres litros por metro cuadrado en la Ribera y en Vizcaya, pero no habrá cambios en Ciérvana.
Se ha activado el aviso amarillo por lluvia en Bilbao.
Hoy el viento girará al oeste, sobre todo en Carranza.
Hoy por la mañana las nubes se desplazarán hacia la vertiente mediterránea.
Según el pronóstico del martes, la temperatura máxima de la costa será de treinta y tres grados.
El viernes al anochecer hará calor en el suroeste de Vizcaya.
El domingo hacia las tres habrá chubascos débiles en Beasáin.
Mañana por la tarde, la temperatura mínima de Bermeo será de dos grados.
El diecisiete de enero no se esperan tormentas.
Hasta el martes la temperatura mínima de Vizcaya será de nueve grados.
Mañana por la tarde, la temperatura máxima de Villava será de treinta y ocho grados.
De madrugada predominarán nubes altas en el noroeste, y a las once las temperaturas mínimas subirán notablemente.
El fin de semana habrá precipitaciones ligeras en Guecho.
Predominarán nubes medias en Urquiola, y al final tendremos un ambiente lluvioso.
Mañana al amanecer una borrasca llegará al centro, pero no habrá cambios en el interior de Navarra.
Mañana el viento del norte soplará flojo, pero a las ocho el tiempo mejorará.
Ayer hubo tormentas violentas en Pamplona.
Hoy por la tarde una borrasca llegará a los montes, pero al final el tiempo empeorará.
Circule con precaución por la carretera de Santurce a Elanchove.
Mañana a mediodía las olas serán de cuatro metros en el puerto de Portugalete.
Hoy no se esperan chubascos.
El sábado por la mañana, el viento girará al norte desde Elizondo hasta Pamplona, y entrará la brisa.
Hasta las cinco, predominarán nubes bajas en el sur de Guipúzcoa, y a las seis la cota de nieve bajará a ochocientos metros.
Mañana por la tarde saldrá el sol en San Sebastián.
El sábado hacia las cuatro un frente frío entrará por el centro.
Ayer se recogieron nueve litros en la estación de Vizcaya.
El lunes al amanecer las temperaturas bajarán.
El quince de noviembre las nubes se desplazarán hacia Guipúzcoa, y después los termómetros marcarán veintidós grados.
Hoy lloverá en Bermeo.
El martes la temperatura subirá hasta los catorce grados, pero a las siete el tiempo mejorará.
Según el pronóstico del nueve de diciembre, la temperatura mínima del norte de Guipúzcoa será de seis grados, pero no habrá cambios en la costa.
Hoy lloverá en Sola.
El lunes las nubes se desplazarán hacia el noroeste de Vizcaya.
A las nueve tendremos un ambiente caluroso.
Hoy una línea de tormentas entrará por el Oiz.
El ocho de octubre nevó en Velate.
El jueves por la mañana nevará.
El domingo lloverá en Álava.
Por la tarde no lloverá.
El sábado por la tarde se formará niebla.
A partir del martes habrá chubascos débiles, pero para el dieciocho de septiembre cambiará el ambiente.
Mañana el cielo estará medio cubierto, pero al final el tiempo mejorará.
Lloverá en Vitoria y en el norte.
El sábado no se esperan tormentas.
Mañana por la mañana los termómetros marcarán veintidós grados en Tudela.
Ayer se recogieron ocho litros en la estación de Irati.
El pasado sábado hubo aguaceros persistentes en Lequeitio.
Por la tarde el cielo estará despejado en la costa, pero no habrá cambios en Álava.
Mañana por la tarde la temperatura máxima de Salvatierra será de treinta grados.
El nueve de julio se intensificará el viento del sur, sobre todo desde Guernica hasta Bermeo, pero no habrá cambios en Roncesvalles.
En marzo llovió más de lo habitual en el centro de Vizcaya.
El fin de semana las temperaturas máximas subirán ligeramente en Busturialdea.
Las mínimas llegarán a cinco grados bajo cero en Bayona.
Mañana por la noche la temperatura subirá hasta los veintiún grados, sobre todo en los alrededores de Alsasua.
A partir del jueves una borrasca llegará a San Sebastián.
Se ha activado el aviso naranja por viento en la costa.
El martes a mediodía, se acumularán once centímetros de nieve en el norte.
Se esperan chubascos fuertes en el nordeste, y al final la temperatura oscilará entre once y diecisiete grados.
Hasta las cinco los termómetros marcarán dieciocho grados en el Goierri.
A partir del lunes la temperatura oscilará entre nueve y diecisiete grados en Pamplona.
Ayer nevó en el Adarra.
Hoy por la mañana la temperatura mínima de Santurce será de nueve grados.
Hoy de madrugada no conviene subir a Velate.
Se ha activado el aviso naranja por nieve en el noroeste.
El miércoles predominarán nubes bajas.
Hasta las ocho el viento del sur soplará con fuerza en el interior de Vizcaya, pero al final el tiempo mejorará.
Mañana puede llover, pero no habrá cambios en Guernica.
Mañana por la tarde predominarán nubes bajas, sobre todo en Pamplona.
Ayer se midieron dieciocho grados en Valmaseda.
El martes por la noche la cota de nieve bajará a seiscientos metros.
Ayer hubo chubascos persistentes en el Roncal.
El domingo por la noche soplará viento del sur.
Según el pronóstico del sábado, la temperatura máxima de Beasáin será de veintiún grados.
El miércoles el cielo estará nuboso en los alrededores de Vitoria.
Por la mañana una borrasca entrará por Vizcaya.
A partir del catorce de marzo, la temperatura oscilará entre diez y veintiún grados en el centro.
El domingo la cota de nieve bajará a setecientos metros en Guecho.
Mañana por la noche, la temperatura subirá hasta los quince grados en Oñate.
Habrá tormentas desde Yurre hasta Pamplona.
Hoy, la temperatura máxima del Txorierri será de dieciséis grados.
El miércoles la temperatura bajará hasta los ocho grados en Noáin.
Por la noche, las temperaturas mínimas bajarán en el este.
Mañana habrá marejada desde Zarauz hasta Motrico.
Hasta el miércoles la temperatura mínima del sudeste de Navarra será de siete grados, pero no habrá cambios en Munguía.
El veintiséis de diciembre la temperatura máxima del sur será de dieciséis grados.
Al amanecer habrá chubascos débiles.
El de ayer fue el día más frío de junio en el sur.
El cielo estará nuboso en el interior de Sola.
Mañana el viento soplará del sur en los alrededores de Lequeitio, y el viento del este soplará flojo.
El cielo estará cubierto en el este de Guipúzcoa.
Se ha activado el aviso amarillo por nieve en el sur de Vizcaya.
El pasado jueves se midieron veinte grados en el interior.
Circule con precaución por la carretera de Zarauz a Irún.
El miércoles se alternarán nubes y claros en Pamplona.
El lunes a mediodía una borrasca entrará por la costa.
A partir de las once, predominarán nubes bajas, sobre todo en Álava y en Lequeitio.
Mañana por la tarde el viento soplará del noroeste, pero para el sábado cambiará el ambiente.
El miércoles hacia las ocho el viento del este soplará con fuerza.
La cota de nieve se situará en novecientos metros en Oyón.
Mañana la temperatura máxima del interior será de dieciséis grados.
Por la tarde, las máximas no pasarán de quince grados en Carranza, y habrá tormentas aisladas.
Por la mañana el mar estará en calma en Mundaca.
El diecisiete de septiembre el cielo estará cubierto, con chubascos moderados.
Mañana lloverá en Vergara.
Lloverá en el Duranguesado.
El doce de octubre habrá lluvias violentas.
Según el pronóstico del sábado, puede llover en Tudela, y a las once el viento soplará del noroeste.
A partir del domingo la temperatura del agua de Zarauz será de catorce grados.
Hasta el domingo se acumularán veinticinco litros por metro cuadrado en el este.
Por la tarde habrá marejada desde Santurce hasta Fuenterrabía.
Anoche hubo chubascos fuertes en la Llanada Alavesa.
El río Deva puede desbordarse mañana.
El río Oria puede desbordarse hasta las seis.
El dieciocho de abril habrá marejada desde Hendaya hasta Lequeitio.
El fin de semana la temperatura oscilará entre ocho y diecisiete grados en el Goierri.
Según el pronóstico del once de julio, lloverá en Ondárroa.
A partir del martes el viento soplará del noroeste en los alrededores de Sara.
El ocho de enero, la temperatura mínima de la vertiente cantábrica será de dos grados.
Por la tarde se extenderán chubascos débiles desde el interior de Navarra hasta Elizondo.
Mañana, la temperatura máxima del interior será de veinte grados.
El jueves hacia las dos se abrirán claros.
Hasta las seis la temperatura máxima de Bilbao será de dieciocho grados.
El lunes por la tarde helará.
Hoy nevará.
Hoy, la temperatura máxima del este de Vizcaya será de veintidós grados, y después tendremos un ambiente inestable.
A las ocho la temperatura mínima del centro de Guipúzcoa será de cuatro grados.
El veinte de enero hubo chubascos violentos en el centro de Vizcaya.
El sábado se acumularán quince litros por metro cuadrado en Vitoria.
Mañana, el cielo estará nuboso en la Barranca y en el oeste.
Mañana el viento girará al norte, y al final la temperatura bajará hasta los ocho grados.
Por la tarde se acumularán quince litros por metro cuadrado en Vizcaya.
El sábado la temperatura mínima del noroeste será de cinco grados.
Por la tarde, la temperatura mínima del interior será de once grados.
El martes al anochecer puede llover en el centro.
Mañana se extenderán tormentas desde San Sebastián hasta el noroeste de Guipúzcoa.
El domingo el cielo estará cubierto, con precipitaciones ligeras en Fuenterrabía.
Mañana por la tarde las mínimas llegarán a seis grados bajo cero en Guipúzcoa.
Hoy por la noche lloverá, y el cielo estará despejado.
El de ayer fue el día más frío de febrero en el sudeste de Guipúzcoa.
La temperatura oscilará entre trece y veinticuatro grados en Irún.
Ayer nevó en el Aizkorri.
Por la tarde, el cielo estará casi despejado en el Goierri.
El viernes por la mañana aumentará la nubosidad en Orduña.
Por la mañana un frente frío entrará por Tolosa.
Se ha activado el aviso amarillo por lluvia en Busturialdea.
A partir del miércoles predominarán nubes altas en el noroeste de Vizcaya, y después se esperan lluvias ligeras.
Hasta las cuatro la niebla llegará hasta Álava, y saldrá el sol.
El lunes a mediodía la temperatura del agua de Ciboure será de veintidós grados.
Hoy por la mañana el viento soplará del sur.
Hoy al amanecer la cota de nieve bajará a mil metros en Amurrio.
El viento soplará del sur desde San Sebastián hasta Salvatierra, y después habrá aguaceros ligeros.
Mañana nevará por encima de los novecientos metros en el noroeste.
El miércoles hacia las nueve se formará niebla en la costa.
A partir del diecinueve de agosto las olas serán de seis metros en el puerto de Ondárroa, pero a las doce el tiempo empeorará.
Mañana hará frío en el interior.
La temperatura máxima de Anzuola será de veinte grados.
Circule con precaución por la carretera de San Sebastián a Galdácano.
El jueves hacia las diez se alternarán nubes y claros, y soplará viento del sur.
Pasado mañana la temperatura mínima de Navarra será de tres grados.
A partir del cinco de septiembre un frente cálido entrará por San Sebastián.
Según el pronóstico del viernes, el viento girará al nordeste en Navarra, pero para el martes cambiará el ambiente.
El miércoles por la tarde el viento rolará hacia el norte en Escoriaza.
Hasta las cinco puede llover.
Mañana se intensificará el viento del norte, pero no habrá cambios en el sur.
A partir del sábado soplará viento del este en Bilbao.
Soplará viento del sur en Bilbao.
A partir del fin de semana, puede granizar en Mondragón, pero no habrá cambios en Vergara.
A las diez las mínimas llegarán a cuatro grados bajo cero.
El aviso amarillo del noroeste estará en vigor hasta el lunes.
El cielo estará casi despejado en Guernica, y se formará niebla.
Por la noche la temperatura mínima de la Rioja Alavesa será de seis grados, y puede llover.
A partir del fin de semana nevará desde Pamplona hasta San Sebastián.
Por la mañana, la temperatura máxima del nordeste será de veinticinco grados.
El miércoles lloviznará, sobre todo en Velate.
Al anochecer las rachas serán de sesenta kilómetros por hora.
Por la noche el viento soplará del sur.
El sábado por la noche tendremos un ambiente seco en Vizcaya, y al final amainará el viento.
Hoy la temperatura del agua de Ciérvana será de dieciséis grados, y se acumularán veinte litros por metro cuadrado.
A partir del diecinueve de abril la temperatura mínima del interior de Navarra será de doce grados.
El fin de semana la temperatura mínima del centro de Sola será de ocho grados.
Por la mañana un frente frío entrará por Guetaria.
Se ha activado el aviso amarillo por tormentas en Labort.
Según el pronóstico del jueves, se acumularán treinta y ocho litros por metro cuadrado en Pamplona, pero al final el tiempo mejorará.
La niebla reducirá la visibilidad en la vertiente mediterránea, pero al final el tiempo mejorará.
Hasta las cuatro las máximas no pasarán de dieciocho grados.
Se ha activado el aviso naranja por tormentas en el sur de Sola.
A partir del sábado aparecerán nubes bajas.
El sábado los termómetros marcarán veinte grados en el noroeste.
Por la mañana, hará calor en Durango.
Según el pronóstico del fin de semana, predominarán nubes bajas en Andoáin.
Según el pronóstico del veintitrés de mayo, la temperatura subirá hasta los dieciséis grados, sobre todo en Elgóibar, y puede llover.
Hasta las tres entrará la brisa desde Baracaldo hasta Éibar, y al final predominarán nubes bajas.
El viernes, entrará la brisa en Pamplona.
Según el pronóstico del dos de febrero, nevará por encima de los doscientos metros en las ciudades.
Al amanecer el viento rolará hacia el sur en los alrededores de Bérriz.
El miércoles por la noche, el cielo estará cubierto en Bilbao.
Hoy por la mañana la temperatura máxima de la costa será de quince grados, y amainará el viento.
El sábado hacia las tres puede granizar, sobre todo en Irún, pero no habrá cambios en Munguía.
A partir del sábado nevará por encima de los ochocientos metros, sobre todo en Vitoria, y el viento soplará del norte.
Pasado mañana el viento girará al suroeste en los alrededores de Beasáin.
Hoy los termómetros marcarán treinta y tres grados en Tafalla, y habrá aguaceros.
Según el pronóstico del catorce de diciembre, la temperatura bajará hasta los siete grados en Bermeo, y habrá chubascos fuertes.
La temperatura máxima de Navarra será de treinta y dos grados.
Hoy por la mañana habrá marejada desde Lequeitio hasta Bermeo.
Por la tarde la temperatura mínima de Lequeitio será de cuatro grados, y el viento soplará del norte.
Hoy, amainará el viento en los Pirineos.
Mañana por la mañana, la temperatura mínima del norte de Álava será de once grados.
Por la noche predominarán nubes bajas en San Sebastián.
El doce de enero habrá marejada desde Ciboure hasta Elanchove.
Hasta las diez el mar estará en calma en Guetaria.
El fin de semana la temperatura mínima del sur será de nueve grados, pero después el tiempo mejorará.
Se intensificará el viento del sur en Oyón y en el Urkulu.
Hoy el cielo estará despejado en Irurzun.
El sábado, lloverá en la Ribera.
Por la mañana se intensificará el viento del suroeste.
El martes por la noche un frente frío llegará a Bilbao.
Al anochecer se esperan tormentas violentas, sobre todo en Tudela y en Guipúzcoa, pero no habrá cambios en el centro de Navarra.
Hasta el viernes lloverá en Vizcaya y en Mondragón.
A partir del veintiséis de noviembre lloverá en los alrededores de Pamplona.
El fin de semana se formará niebla desde Berástegui hasta Vitoria.
El veintitrés de febrero se midieron quince grados en Orozco.
El jueves al amanecer las nubes se desplazarán hacia Álava, pero para el catorce de agosto cambiará el ambiente.
El ocho de enero lloviznará.
El diez de octubre la temperatura mínima de Irún será de diez grados, y puede llover.
A partir del once de mayo el viento del norte soplará flojo en Portugalete, y al final las rachas serán de ochenta kilómetros por hora.
Se esperan chubascos moderados, sobre todo en Elgóibar y en San Sebastián.
Se ha activado el aviso amarillo por nieve en el Oiz.
El pasado viernes se recogieron dos litros en la estación de Orio.
Mañana se extenderán aguaceros fuertes desde San Sebastián hasta Bermeo.
Pasado mañana un frente frío entrará por el norte de Guipúzcoa.
Por la noche, se formará niebla en la Ribera, y el cielo estará nuboso.
A partir del dieciocho de septiembre la temperatura bajará hasta los seis grados en el centro de Álava, y después no lloverá.
El jueves por la mañana una masa de aire húmedo entrará por el Duranguesado, y tendremos un ambiente húmedo.
El martes por la noche se intensificará el viento del norte en el interior.
Anteayer se recogieron doce litros en la estación de la costa.
Hoy el cielo estará nuboso en Górliz.
Hoy puede llover en el norte de Guipúzcoa.
El sábado por la tarde se extenderán aguaceros moderados desde Durango hasta el Urkulu.
Tendremos un ambiente fresco, sobre todo en Vitoria.
El aviso amarillo de Vitoria estará en vigor hasta el miércoles.
Hasta las dos no conviene subir a Velate.
Mañana, el viento soplará del oeste en Vizcaya.
Mañana a mediodía, las temperaturas bajarán un poco en los valles y en el Duranguesado.
El miércoles por la noche amainará el viento.
El fin de semana la temperatura máxima del interior será de dieciséis grados.
El jueves lloverá, sobre todo en Guecho.
Hoy la temperatura mínima de Ciboure será de cuatro grados.
Por la mañana la temperatura bajará hasta los trece grados en el sur de Vizcaya.
El aviso amarillo de Navarra estará en vigor hasta el lunes.
La temperatura mínima del Oiz será de diez grados.
Mañana amainará el viento.
Según el pronóstico del fin de semana, se acumularán treinta y cuatro litros por metro cuadrado en los alrededores de Llodio.
El jueves, las máximas no pasarán de veintiún grados en los alrededores de San Sebastián.
Mañana por la tarde saldrá el sol en Bermeo.
El jueves puede llover en la costa.
A partir del dos de julio saldrá el sol en el Duranguesado, pero al final el tiempo empeorará.
Mañana un frente cálido llegará al suroeste de Sola, y se formará niebla.
Se ha activado el aviso amarillo por heladas en el norte.
Ayer se midieron dieciséis grados en el centro de Sola.
El martes por la mañana soplará viento del sudeste, y el viento soplará del sudeste.
Por la noche, el viento del suroeste soplará con fuerza en el Hernio.
El miércoles por la noche las mínimas llegarán a cuatro grados bajo cero en el Goierri.
Mañana por la mañana habrá marejada desde Motrico hasta Bermeo.
Hoy por la tarde lloverá en Vizcaya.
Hoy se esperan tormentas ligeras en el Aizkorri, y se intensificará el viento del sur.
El lunes habrá marejada desde Zumaya hasta Lequeitio.
El sábado la temperatura mínima del nordeste será de dos grados.
A partir del viernes, la temperatura máxima de Amurrio será de dieciocho grados.
Circule con precaución por la carretera de Portugalete a Éibar.
Hoy las rachas serán de ochenta kilómetros por hora en Navarra.
Soplará viento del norte en Guipúzcoa.
Hoy al anochecer predominarán nubes bajas en Baracaldo.
Mañana por la noche la temperatura mínima de la zona de montaña será de doce grados.
El martes por la noche la temperatura máxima de Urquiola será de quince grados, y nevará.
El aviso amarillo del centro estará en vigor hasta el miércoles.
El cuatro de abril se recogieron trece litros en la estación del centro de Labort.
Los termómetros marcarán veintitrés grados desde Fuenterrabía hasta Alsasua.
El diecisiete de abril se abrirán claros.
El domingo lloverá en Navarra y en Burguete, pero a las cinco el tiempo empeorará.
Mañana por la noche el mar estará en calma en Fuenterrabía.
Ayer se recogieron trece litros en la estación de Bilbao.
Hoy la temperatura mínima de los valles será de diez grados, y las temperaturas mínimas subirán tres grados.
El diecinueve de mayo nevará por encima de los ochocientos metros en Lequeitio.
Pasado mañana por la tarde la temperatura mínima de la Ribera será de siete grados.
El sábado por la tarde, la temperatura mínima de las ciudades será de tres grados.
El quince de noviembre hubo precipitaciones aisladas en Guecho.
Según el pronóstico del sábado, el viento rolará hacia el noroeste en el oeste.
Hoy una borrasca llegará a Estella, y el viento girará al nordeste.
Hoy por la noche el viento girará al noroeste, y a las doce soplará viento del norte.
A partir del jueves los termómetros marcarán diecisiete grados en Navarra.
Por la tarde la temperatura mínima de Anzuola será de tres grados.
El aviso naranja de Bilbao estará en vigor hasta el quince de mayo.
Mañana, la temperatura mínima de la Rioja Alavesa será de siete grados.
Hasta las cuatro se abrirán claros en el centro de Álava, pero para el domingo cambiará el ambiente.
El martes hacia las ocho, puede llover en el Duranguesado.
Hasta el sábado aparecerán nubes altas en Cegama.
Ayer se recogieron trece litros en la estación del centro.
Anoche se recogieron doce litros en la estación de Labort.
Hasta las seis, lloviznará en el Duranguesado.
Hoy saldrá el sol en el sudeste, y después nevará.
Hoy se esperan tormentas.
Según el pronóstico del diecisiete de mayo, se esperan precipitaciones violentas en San Sebastián.
Hoy nevará por encima de los mil doscientos metros en los alrededores de San Sebastián.
El viernes los termómetros marcarán dieciséis grados en el centro de Álava.
Hoy la niebla llegará hasta el sudeste de Navarra.
El pasado jueves hubo chubascos en el este de Navarra.
Según el pronóstico del diez de marzo, no lloverá en el oeste.
Mañana, el cielo estará cubierto en el suroeste.
Ayer se recogieron seis litros en la estación del Amboto.
Las temperaturas mínimas bajarán en Elgóibar.
Anoche se midieron quince grados en el noroeste de Álava.
Circule con precaución por la carretera de Guernica a Bermeo.
Por la mañana lloverá.
Hasta el cinco de marzo nevará, sobre todo en Lequeitio.
El viernes el cielo estará despejado en los alrededores de Pamplona, y la cota de nieve se situará en trescientos metros.
Mañana la temperatura máxima del Txorierri será de veintiún grados, pero para el sábado cambiará el ambiente.
Se ha activado el aviso amarillo por tormentas en el Goierri.
Hoy, se intensificará el viento del norte en Labort.
Anteayer nevó en el Txindoki.
A partir del trece de octubre, no lloverá en el noroeste.
Mañana, soplará viento del sur en Labort.
El jueves por la tarde la temperatura máxima de la costa será de veintiocho grados.
Los termómetros marcarán veintiún grados en Bilbao, y después se esperan aguaceros violentos.
Al amanecer, se acumularán catorce litros por metro cuadrado en Mundaca.
Ayer se midieron veinte grados en Berástegui.
Se ha activado el aviso amarillo por lluvia en Berástegui.
Por la tarde la temperatura máxima de Tolosa será de diecinueve grados, y al final no lloverá.
Hoy la temperatura mínima de Vizcaya será de trece grados, y aparecerán nubes bajas.
Pasado mañana se formará niebla.
En enero llovió más de lo habitual en Álava.
Pasado mañana por la tarde el cielo estará despejado en el norte de Labort.
Circule con precaución por la carretera de Bilbao a Vitoria.
Hoy el viento soplará del noroeste.
Ayer hubo precipitaciones violentas en Vizcaya.
Ayer se midieron diecinueve grados en la costa.
A partir del quince de octubre el mar estará en calma en Ondárroa, pero después el tiempo mejorará.
Hoy a mediodía la temperatura oscilará entre siete y veintitrés grados, sobre todo en la zona de montaña.
Las máximas no pasarán de treinta y siete grados en Orio.
A partir de las nueve se extenderán chubascos débiles desde Orio hasta Valmaseda.
El sábado hacia las once la temperatura mínima de Tolosaldea será de nueve grados.
Según el pronóstico del trece de diciembre, se acumularán veintiún litros por metro cuadrado en el oeste.
El lunes hacia las tres la temperatura máxima de Guipúzcoa será de veintiún grados.
A partir del miércoles un frente frío llegará al interior.
El miércoles habrá chubascos en el centro, pero no habrá cambios en el centro.
Hoy no conviene subir a Belagua.
Mañana se alternarán nubes y claros, sobre todo en Marquina, y el cielo estará muy nuboso.
Hoy la temperatura subirá hasta los veintitrés grados, pero a las doce el tiempo mejorará.
Hoy lloverá en Rentería y en el sur de Guipúzcoa.
Hasta las cinco se formará niebla en Labort.
Hoy la temperatura mínima del sur de Navarra será de cinco grados, y habrá tormentas débiles.
Hoy por la noche saldrá el sol en Llodio, y a las tres el viento girará al norte.
El catorce de diciembre lloverá en el centro de Vizcaya.
Hoy una masa de aire húmedo entrará por el interior.
El domingo por la tarde el cielo estará nuboso en Guipúzcoa.
Por la mañana se intensificará el viento del norte.
Hasta el martes las temperaturas mínimas subirán notablemente, sobre todo en el centro.
Hasta las ocho lloverá en Durango, y el viento rolará hacia el sur.
Circule con precaución por la carretera de Guetaria a Mondragón.
El veintitrés de julio hubo tormentas intensas en Vitoria.
El veintidós de julio lloverá en San Sebastián.
Hoy no lloverá en Sola, y a las doce no lloverá.
El diecinueve de julio habrá marejada desde Lequeitio hasta Guecho.
El aviso amarillo del Goierri estará en vigor hasta el sábado.
Pasado mañana por la tarde el cielo estará cubierto, sobre todo en el centro.
Mañana la temperatura bajará hasta los trece grados.
Por la mañana la niebla llegará hasta Beasáin.
El viernes hacia las cinco hará calor.
El pasado viernes hubo chubascos en Tolosaldea.
Según el pronóstico del martes, el cielo estará casi despejado en el interior de Guipúzcoa.
El martes hacia las diez habrá marejada desde Lequeitio hasta Zumaya.
La cota de nieve bajará a mil metros en Navarra.
El lunes hará calor.
El aviso amarillo de Bermeo estará en vigor hasta el miércoles.
Hasta las tres nevará en Labort, pero no habrá cambios en Guipúzcoa.
Según el pronóstico del sábado, lloverá en el Urkulu, y la temperatura bajará hasta los cuatro grados.
Al anochecer el cielo estará despejado, sobre todo en Urbasa y en el interior.
Mañana predominarán nubes de tormenta en Álava.
Anteayer se midieron treinta y ocho grados en Pamplona.
El sábado por la tarde lloverá en Vizcaya, y después no lloverá.
Mañana a mediodía las olas serán de cinco metros en el puerto de Santurce, y el cielo estará cubierto, con lluvias débiles.
Hasta el sábado no se esperan aguaceros en los puertos de montaña, y las temperaturas bajarán.
Hasta las ocho el cielo estará despejado en Elgóibar.
Las temperaturas máximas subirán notablemente en el Ori.
Por la mañana habrá lluvias, y a las siete se intensificará el viento del noroeste.
Se ha activado el aviso amarillo por viento en Navarra.
Según el pronóstico del once de abril, los termómetros marcarán veinte grados en Ataún.
Anteayer hubo chubascos violentos en Oarsoaldea.
El viento rolará hacia el sur en Pamplona.
El lunes por la noche la temperatura mínima de Ondárroa será de tres grados.
El domingo por la mañana predominarán nubes altas, y los termómetros marcarán veintidós grados.
Por la mañana habrá aguaceros moderados desde Tudela hasta Vergara, pero para el domingo cambiará el ambiente.
El viernes saldrá el sol.
El jueves por la mañana las rachas serán de noventa kilómetros por hora.
A partir de las cinco habrá marejada desde Ciérvana hasta Guecho.
Mañana por la noche el cielo estará cubierto, con tormentas violentas en Tudela y en Irún.
Según el pronóstico del lunes, se abrirán claros en el sur de Navarra.
El sábado nevará por encima de los mil doscientos metros en los Pirineos.
A partir de las siete habrá chubascos moderados.
Mañana hará calor.
Al anochecer habrá chubascos, sobre todo en Guernica.
A partir del lunes, las temperaturas máximas subirán notablemente en Fuenterrabía.
Puede llover en Musques.
Por la mañana lloverá.
La temperatura máxima del oeste será de treinta y un grados.
A partir del miércoles, la temperatura máxima de Pamplona será de catorce grados.
Se formará niebla desde Bilbao hasta Irún, pero al final el tiempo empeorará.
Anteayer nevó en el Gorbea.
No lloverá en la vertiente mediterránea.
El aviso rojo del interior de Álava estará en vigor hasta el domingo.
Por la mañana la niebla llegará hasta Bilbao.
Mañana no se esperan precipitaciones en Vizcaya.
Según el pronóstico del miércoles, habrá chubascos violentos en los valles.
Mañana no conviene subir a Irati.
Por la noche, puede granizar en Erandio.
Pasado mañana por la tarde se formará niebla en Álava.
A partir del jueves predominarán nubes medias, sobre todo en el centro.
El viernes de madrugada el viento rolará hacia el noroeste, sobre todo en Vizcaya.
Ayer se midieron veintidós grados en el Goierri.
El lunes las nubes se desplazarán hacia Bilbao.
Pasado mañana por la mañana lloverá, sobre todo en el Goierri y en la Rioja Alavesa, y a las nueve se acumularán dos centímetros de nieve.
El lunes las olas serán de cinco metros en el puerto de Plencia.
El diecinueve de julio la cota de nieve bajará a mil metros en Bayona, y a las nueve se esperan tormentas débiles.
Hasta el lunes lloverá en San Sebastián.
La temperatura máxima de la costa será de catorce grados.
Por la mañana la temperatura máxima de San Sebastián será de diecinueve grados.
Hasta el domingo saldrá el sol en Aralar.
Mañana el mar estará en calma en Guetaria.
El viernes por la mañana la temperatura bajará hasta los trece grados.
A partir de las diez las nubes se desplazarán hacia el sur, y al final puede llover.
El martes por la noche una borrasca entrará por Navarra.
Mañana habrá marejada desde Guetaria hasta Zarauz.
Por la mañana, se acumularán cinco centímetros de nieve en Tudela.
El veintiocho de marzo se midieron quince grados en el Oiz.
Al amanecer el cielo estará despejado.
El viernes al amanecer nevará en Vizcaya.
Mañana de madrugada la temperatura bajará hasta los trece grados.
El sábado puede llover en el interior y en la Ribera, pero no habrá cambios en Guecho.
Mañana por la mañana la temperatura bajará hasta los siete grados en Alegría de Álava.
El viernes los termómetros marcarán veintidós grados en el interior.
Se ha activado el aviso naranja por calor en Álava.
Por la tarde soplará viento del norte en Santurce.
Ayer se recogieron diez litros en la estación del Ori.
De madrugada nevará por encima de los ochocientos metros en Ciérvana y en Tudela, y después la temperatura subirá hasta los diecinueve grados.
Según el pronóstico del miércoles, tendremos un ambiente inestable en el sur, pero no habrá cambios en el interior.
La cota de nieve bajará a seiscientos metros en el interior.
El viernes la temperatura oscilará entre doce y dieciocho grados.
Por la noche se intensificará el viento del nordeste.
Mañana, puede granizar en el nordeste de Vizcaya, pero no habrá cambios en Arminza.
El martes de madrugada, se acumularán dieciocho litros por metro cuadrado en Fuenterrabía, pero a las tres el tiempo empeorará.
Hoy por la noche la temperatura máxima de Arechavaleta será de veintiún grados.
Hoy al anochecer la temperatura mínima de Álava será de cinco grados.
Hasta las cinco puede granizar en Bayona y en Sola.
Hoy la temperatura mínima de Sola será de nueve grados.
El viernes por la tarde se esperan tormentas aisladas.
Según el pronóstico del sábado, aparecerán nubes bajas en el suroeste de Guipúzcoa.
Hoy por la mañana la temperatura máxima de Zumaya será de veinte grados, y lloverá.
El viernes el cielo estará cubierto, con tormentas moderadas en el oeste, y al final las máximas no pasarán de veintidós grados.
Mañana, el cielo estará cubierto en Navarra, y amainará el viento.
Hoy por la mañana lloverá desde Pamplona hasta Erandio.
Hoy la temperatura mínima de Tolosa será de doce grados.
El viernes hacia las seis saldrá el sol.
Hoy soplará viento del norte.
Hoy puede llover en los alrededores de Beasáin.
Hoy, la temperatura bajará hasta los siete grados, sobre todo desde Pamplona hasta San Sebastián.
A partir del martes saldrá el sol.
Ayer hubo lluvias moderadas en el oeste.
El sábado por la tarde las mínimas llegarán a tres grados bajo cero en San Sebastián.
Por la noche el mar estará en calma en Ciérvana.
Habrá lluvias en Álava.
Ayer se midieron veintitrés grados en Hernani.
Por la tarde los termómetros marcarán veinte grados.
El río Oria puede desbordarse hoy por la noche.
Hoy por la mañana, la temperatura máxima de Estella será de veinticinco grados.
A partir del sábado, no se esperan precipitaciones en Llodio.
El lunes por la tarde soplará viento del norte, sobre todo en el centro de Álava, y aparecerán nubes bajas.
Por la mañana la temperatura mínima de Campezo será de cinco grados, y tendremos un ambiente inestable.
Circule con precaución por la carretera de Bayona a Irún.
El martes por la mañana nevará por encima de los doscientos metros.
Ayer hubo tormentas débiles en Plencia.
Ayer hubo precipitaciones ligeras en la Llanada Alavesa.
Hoy la temperatura máxima de Bilbao será de dieciséis grados.
El once de mayo lloverá, y las temperaturas mínimas subirán.
El quince de julio se midieron diecinueve grados en Vera de Bidasoa.
El veintidós de julio la cota de nieve bajará a mil quinientos metros.
Se ha activado el aviso naranja por lluvia en la Ribera.
A las ocho las temperaturas subirán en Tolosaldea, pero no habrá cambios en la Ribera.
Por la mañana se intensificará el viento del oeste, pero al final el tiempo empeorará.
El sábado, la temperatura mínima de Bilbao será de siete grados.
Hoy lloverá en el interior, y las máximas no pasarán de treinta y cinco grados.
En junio llovió más de lo habitual en Labort.
El aviso amarillo del oeste estará en vigor hasta el viernes.
El miércoles hacia las cuatro, puede granizar en Górliz.
El río Urola puede desbordarse el domingo por la tarde.
Mañana al anochecer las nubes se desplazarán hacia Urbasa.
Ayer se midieron veintitrés grados en el sur de Álava.
Se ha activado el aviso naranja por tormentas en el centro.
El miércoles, puede granizar en Fuenterrabía.
A las cinco lloviznará, sobre todo en Ciérvana.
Hoy al amanecer se extenderán chubascos desde Elizondo hasta Llodio.
El de ayer fue el día más frío de septiembre en Arminza.
El martes las olas serán de dos metros en el puerto de Bermeo.
Según el pronóstico del miércoles, no lloverá en Vizcaya.
Según el pronóstico del lunes, las temperaturas máximas bajarán un poco en Sola, y después puede llover.
Según el pronóstico del dos de enero, puede llover, sobre todo desde Noáin hasta Irún.
A partir del fin de semana la temperatura oscilará entre cinco y treinta grados.
El viernes de madrugada, tendremos un ambiente inestable en San Sebastián.
Hasta el miércoles, helará en Amurrio, y predominarán nubes de tormenta.
Se ha activado el aviso amarillo por heladas en la Llanada Alavesa.
Mañana el cielo estará casi despejado en el interior de Guipúzcoa.
Por la mañana la temperatura mínima de los montes será de tres grados.
Se alternarán nubes y claros en Guipúzcoa.
Por la mañana, la temperatura mínima del este será de cinco grados.
El pasado viernes se midieron veinte grados en el noroeste de Vizcaya.
El cielo estará cubierto en el Amboto, pero al final el tiempo empeorará.
Pasado mañana las olas serán de cinco metros en el puerto de Fuenterrabía.
Mañana se formará niebla, y después el viento rolará hacia el norte.
Helará en Lecumberri.
Anteayer nevó en Opacua.
Mañana, la temperatura mínima del centro será de trece grados.
El miércoles la temperatura del agua de Bermeo será de veintitrés grados.
Pasado mañana por la noche las olas serán de cuatro metros en el puerto de Ciboure.
El viernes al anochecer la temperatura máxima del interior será de dieciocho grados.
Anoche se midieron veintitrés grados en San Sebastián.
En mayo llovió más de lo habitual en el centro de Guipúzcoa.
Ayer nevó en el Hernio.
Mañana por la tarde, se esperan aguaceros violentos, sobre todo en Vitoria.
Según el pronóstico del veinticuatro de julio, se abrirán claros en Guetaria.
Hoy las olas serán de cinco metros en el puerto de Lequeitio.
A partir de las doce, la temperatura máxima de Tudela será de quince grados, pero a las diez el tiempo mejorará.
El jueves al anochecer, la temperatura mínima del Oiz será de once grados, y al final los termómetros marcarán treinta grados.
Hoy la temperatura máxima del norte de Vizcaya será de treinta y cinco grados.
A partir del nueve de agosto la niebla llegará hasta Vitoria.
Pasado mañana el cielo estará nuboso.
Anoche hubo chubascos persistentes en los Pirineos.
Mañana los termómetros marcarán catorce grados.
Se ha activado el aviso amarillo por viento en los montes.
Por la tarde la temperatura máxima del interior será de diecisiete grados, pero después el tiempo mejorará.
El trece de julio se recogieron tres litros en la estación de Navarra.
Mañana al amanecer las rachas serán de sesenta kilómetros por hora en los Pirineos.
El pasado sábado hubo chubascos aislados en Navarra.
Por la mañana la temperatura máxima de Tudela será de treinta y un grados.
Hoy, el cielo estará cubierto en Álava.
A partir del lunes, la temperatura bajará hasta los cinco grados en el norte.
Mañana las temperaturas bajarán.
De madrugada amainará el viento en el sur.
El sábado la temperatura máxima de Amurrio será de veintiún grados.
Por la tarde la niebla llegará hasta la Ribera.
El pasado viernes se recogieron siete litros en la estación de San Sebastián.
El domingo lloviznará, y al final se esperan tormentas.
El viento soplará del nordeste en los alrededores de Oyarzun.
A partir del lunes soplará viento del sur en Beasáin.
Según el pronóstico del fin de semana, predominarán nubes de tormenta en Zumárraga.
Mañana los termómetros marcarán treinta y seis grados en Guipúzcoa.
El viernes por la noche la temperatura máxima de Álava será de catorce grados.
Según el pronóstico del sábado, la temperatura bajará hasta los cinco grados en el sur de Álava y en Bilbao.
Anoche se midieron veintitrés grados en Vitoria.
El pasado martes nevó en el Aizkorri.
A partir del diecisiete de marzo un frente frío llegará a Arceniega.
Hoy la cota de nieve bajará a quinientos metros.
Mañana las olas serán de tres metros en el puerto de Bermeo.
Según el pronóstico del lunes, la temperatura máxima del Aizkorri será de dieciocho grados, y se esperan chubascos moderados.
El miércoles al anochecer un frente cálido llegará a Oarsoaldea.
Según el pronóstico del siete de noviembre, la temperatura máxima del este será de treinta y cuatro grados, pero no habrá cambios en el Duranguesado.
En mayo llovió más de lo habitual en el suroeste.
A partir de las nueve la temperatura mínima de Erandio será de nueve grados.
Se ha activado el aviso amarillo por lluvia en Bermeo.
Hoy lloverá en Bayona, y al final lloviznará.
Hoy por la noche la temperatura mínima de Bilbao será de ocho grados, y a las nueve lloverá.
Por la noche la temperatura mínima de los montes será de cinco grados.
Soplará viento del sur, sobre todo en el noroeste de Guipúzcoa.
El lunes a mediodía se esperan precipitaciones débiles en Bilbao.
Hoy por la mañana saldrá el sol desde Bilbao hasta Durango.
Hasta el jueves no lloverá, sobre todo en Fuenterrabía.
El miércoles, la temperatura bajará hasta los cuatro grados en Durango, y después nevará.
El sábado hacia las cinco aparecerán nubes bajas en Tudela, pero después el tiempo mejorará.
Al anochecer, los termómetros marcarán dieciséis grados en Velate.
Al anochecer no lloverá en Urbasa.
Mañana un frente frío llegará a Sola.
El jueves hacia las cuatro se esperan precipitaciones ligeras.
Mañana las máximas no pasarán de treinta grados, y se intensificará el viento del suroeste.
Según el pronóstico del lunes, soplará viento del noroeste en Pamplona.
El de ayer fue el día más frío de mayo en Álava.
La temperatura oscilará entre tres y veintidós grados en Musques y en Lejona, y se esperan tormentas ligeras.
El miércoles, el cielo estará cubierto desde San Sebastián hasta Irún.
Ayer se midieron veintiocho grados en Orozco.
El viernes habrá marejada desde Orio hasta Guetaria.
Mañana al amanecer hará calor.
Hoy el viento rolará hacia el sur en la vertiente cantábrica.
Por la tarde la temperatura mínima de Guipúzcoa será de diez grados, pero no habrá cambios en el sur.
El trece de marzo las rachas serán de ochenta kilómetros por hora.
Mañana habrá precipitaciones.
El viernes por la noche las olas serán de seis metros en el puerto de Guetaria.
El miércoles la temperatura del agua de Bermeo será de quince grados.
Mañana aparecerán nubes altas en el este.
El martes un frente cálido llegará a San Sebastián.
Según el pronóstico del miércoles, la temperatura mínima del interior será de doce grados.
Hasta el veintiocho de agosto el cielo estará despejado.
Lloverá en la vertiente mediterránea, y el viento girará al este.
Mañana se esperan chubascos débiles en Vizcaya.
Hoy se alternarán nubes y claros en Pamplona.
Hasta las doce los termómetros marcarán diecisiete grados.
Por la mañana las mínimas llegarán a cinco grados bajo cero en Vitoria.
Se ha activado el aviso amarillo por viento en Ataún.
En septiembre llovió más de lo habitual en Guetaria.
Mañana las máximas no pasarán de dieciséis grados en Alsasua.
El viernes por la noche, entrará la brisa en el Roncal.
Se ha activado el aviso amarillo por calor en el nordeste.
Se ha activado el aviso rojo por nieve en el sudeste.
El río Oria puede desbordarse el miércoles hacia las once.
El viernes por la mañana helará, y las rachas serán de noventa kilómetros por hora.
Hoy por la tarde la temperatura bajará hasta los siete grados.
El martes la temperatura máxima del interior de Navarra será de veintiún grados.
El sábado por la mañana la temperatura bajará hasta los ocho grados en Vizcaya.
Por la tarde habrá marejada desde Bermeo hasta Arminza.
A las ocho, la temperatura mínima de Estella será de seis grados.
El dieciséis de septiembre las nubes se desplazarán hacia Campezo.
El aviso naranja del Roncal estará en vigor hasta el jueves.
El veintisiete de agosto lloverá en el Gorbea.
El aviso amarillo de la zona de montaña estará en vigor hasta el jueves.
Las temperaturas máximas subirán, sobre todo desde Mondragón hasta Tolosa.
Según el pronóstico del martes, la temperatura máxima de San Sebastián será de diecinueve grados.
Mañana la temperatura mínima del interior será de trece grados, pero para el cuatro de julio cambiará el ambiente.
El aviso amarillo del noroeste estará en vigor hasta el miércoles.
Se ha activado el aviso amarillo por tormentas en Galdácano.
Hará frío en San Sebastián.
Por la mañana no conviene subir a Belagua.
El domingo por la noche helará, pero para el veinticinco de diciembre cambiará el ambiente.
Hasta el martes, helará en San Sebastián, pero no habrá cambios en Campezo.
Hoy por la noche el cielo estará medio cubierto desde San Sebastián hasta Marquina, y los termómetros marcarán veinte grados.
Hoy por la tarde habrá lluvias moderadas en Echalar.
A partir del fin de semana aparecerán nubes bajas en el norte de Navarra.
El aviso amarillo de Álava estará en vigor hasta el lunes.
A partir del sábado puede granizar.
El miércoles de madrugada se extenderán precipitaciones débiles desde el centro de Labort hasta Vizcaya.
Hoy un frente cálido entrará por el Duranguesado, y al final la temperatura bajará hasta los doce grados.
El jueves al anochecer los termómetros marcarán dieciocho grados, sobre todo en los alrededores de Pamplona.
Por la noche el viento soplará del sur, sobre todo en el noroeste, y entrará la brisa.
A las siete, aparecerán nubes bajas en el centro.
Hoy a mediodía la cota de nieve se situará en setecientos metros en los alrededores de San Sebastián, pero no habrá cambios en Zumaya.
El jueves amainará el viento en Lequeitio.
Anteayer nevó en el Ganekogorta.
El cuatro de febrero hubo tormentas en Zarauz.
Hoy la cota de nieve bajará a novecientos metros en Sola.
El aviso amarillo del norte estará en vigor hasta el veintitrés de mayo.
Por la tarde las temperaturas subirán un poco.
La temperatura mínima del centro será de cinco grados.
La temperatura bajará hasta los dos grados en Sola.
Mañana se formará niebla en Guipúzcoa.
El río Zadorra puede desbordarse hoy.
El siete de mayo la temperatura mínima de los montes será de doce grados.
El sábado se formará niebla en Górliz, pero después el tiempo empeorará.
Por la noche la temperatura máxima del oeste de Guipúzcoa será de diecinueve grados.
Hasta el siete de mayo las rachas serán de ochenta kilómetros por hora en Lecumberri.
Por la mañana la temperatura máxima de Vitoria será de diecinueve grados.
El sábado hacia las cuatro, la temperatura mínima del interior será de ocho grados, pero a las cuatro el tiempo mejorará.
Hoy el cielo estará cubierto.
A mediodía la temperatura mínima de Belagua será de ocho grados.
Soplará viento del nordeste en el norte.
Según el pronóstico del veinticuatro de julio, puede llover en Bilbao.
El lunes habrá aguaceros violentos.
A partir del viernes la temperatura máxima de Mondragón será de catorce grados.
A partir de las tres, la temperatura máxima de Álava será de treinta y dos grados.
Según el pronóstico del jueves, la temperatura subirá hasta los veintisiete grados en Carranza.
Según el pronóstico del cuatro de noviembre, soplará viento del este, sobre todo en Navarra y en Burguete.
Hasta el lunes la temperatura bajará hasta los trece grados.
Según el pronóstico del jueves, tendremos un ambiente fresco en el oeste, y lloverá.
Según el pronóstico del fin de semana, soplará viento del norte en Legazpia, y amainará el viento.
Por la tarde hará calor en los alrededores de Salvatierra.
El miércoles hacia las doce un frente frío llegará a Busturialdea.
El trece de junio nevó en el Hernio.
De madrugada se esperan precipitaciones violentas, pero para el veintiuno de febrero cambiará el ambiente.
Mañana nevará en el oeste de Álava y en el interior.
El sábado, la temperatura máxima del centro de Labort será de dieciséis grados.
La temperatura máxima de Guipúzcoa será de veintiún grados.
El viento rolará hacia el suroeste en los alrededores de Vitoria.
Por la noche la temperatura subirá hasta los diecinueve grados.
El martes las nubes se desplazarán hacia la Ribera.
A partir del viernes la temperatura mínima de Bilbao será de cinco grados.
Hasta el martes, la temperatura oscilará entre seis y veintisiete grados desde Bilbao hasta Llodio, y la temperatura oscilará entre trece y treinta y tres grados.
El veintiuno de abril habrá precipitaciones moderadas, pero al final el tiempo empeorará.
Al amanecer la temperatura mínima del sur será de cuatro grados.
El fin de semana tendremos un ambiente fresco en el sur, y los termómetros marcarán veinte grados.
Hoy a mediodía lloverá.
El lunes por la tarde un frente frío llegará al norte.
Hoy las temperaturas serán similares en San Sebastián.
Al amanecer el cielo estará medio cubierto.
Se ha activado el aviso amarillo por tormentas en el interior.
El doce de febrero el viento soplará del sur.
Hasta el martes, la cota de nieve bajará a quinientos metros, sobre todo en Vitoria.
El fin de semana, hará calor en Berástegui.
Por la mañana predominarán nubes altas en la zona de montaña y en Fuenterrabía.
El aviso amarillo de los valles estará en vigor hasta el martes.
Mañana por la tarde, el viento del noroeste soplará flojo en Tudela.
Por la mañana lloverá.
Por la tarde el cielo estará despejado.
El martes el cielo estará cubierto, con aguaceros fuertes, sobre todo en Baracaldo.
Mañana a mediodía no lloverá, pero para el sábado cambiará el ambiente.
Hoy se esperan chubascos moderados, y predominarán nubes de tormenta.
A partir del sábado la temperatura máxima de Pamplona será de veintitrés grados.
Se esperan precipitaciones fuertes en la Rioja Alavesa.
Hoy un frente frío entrará por el centro de Guipúzcoa, pero no habrá cambios en San Sebastián.
Mañana habrá chubascos moderados, sobre todo en el noroeste y en Oarsoaldea, pero no habrá cambios en el Duranguesado.
Se formará niebla en el centro.
El viento soplará del suroeste, sobre todo en la costa.
Hasta el sábado la temperatura subirá hasta los treinta y dos grados, pero a las cuatro el tiempo mejorará.
Según el pronóstico del lunes, la temperatura máxima de la zona de montaña será de veintitrés grados.
El jueves las olas serán de cinco metros en el puerto de Ciboure, y después el viento soplará del suroeste.
El trece de octubre no lloverá en el centro de Álava.
Hasta las doce se abrirán claros.
A partir de las dos la temperatura máxima de Villava será de diecinueve grados, y a las once puede llover.
Se ha activado el aviso naranja por tormentas en el norte de Labort.
Anoche se midieron dieciséis grados en Vitoria.
El domingo las olas serán de cinco metros en el puerto de Lequeitio, y las máximas no pasarán de dieciséis grados.
A partir de las seis se formará niebla, sobre todo en los Pirineos.
Lloverá desde San Sebastián hasta Cambo, y habrá chubascos persistentes.
El lunes, los termómetros marcarán diecisiete grados en Llodio.
Hoy las olas serán de cinco metros en el puerto de Lequeitio, y a las cinco el cielo estará cubierto.
A partir del sábado predominarán nubes bajas en Pamplona, y a las tres se formará niebla.
Mañana habrá lluvias en Navarra, y se abrirán claros.
El sábado la temperatura máxima de la costa será de veinticinco grados.
Circule con precaución por la carretera de Vergara a Vitoria.
Mañana por la noche la temperatura mínima de Guipúzcoa será de siete grados.
Por la tarde, se abrirán claros en las cumbres.
La temperatura máxima del norte de Vizcaya será de treinta y un grados, pero no habrá cambios en el oeste.
Al amanecer la temperatura del agua de Zarauz será de quince grados.
Nevará en Vergara.
Hoy soplará viento del sur en el norte, y soplará viento del norte.
El aviso amarillo del interior de Labort estará en vigor hasta el tres de mayo.
Hoy por la tarde la temperatura máxima de Busturialdea será de veintidós grados.
Por la mañana las temperaturas bajarán en Vizcaya y en Busturialdea, y a las diez predominarán nubes bajas.
A las cinco soplará viento del oeste en el suroeste.
A partir del jueves puede llover en Guipúzcoa.
El lunes de madrugada la temperatura máxima de Navarra será de dieciocho grados.
En abril llovió más de lo habitual en el sudeste de Guipúzcoa.
Hasta el sábado el viento del sur soplará con fuerza.
El viernes por la mañana los termómetros marcarán treinta y cuatro grados en la Ribera.
El sábado hacia las diez un frente frío entrará por Guernica.
Según el pronóstico del miércoles, habrá precipitaciones moderadas en Aralar, pero al final el tiempo mejorará.
El sábado al anochecer la niebla llegará hasta San Sebastián.
Al anochecer se alternarán nubes y claros en Álava.
Circule con precaución por la carretera de Sopelana a Bilbao.
El fin de semana, lloverá, sobre todo en San Sebastián, y predominarán nubes medias.
Mañana por la mañana no conviene subir a Velate.
Hoy por la tarde el viento del este soplará flojo, y soplará viento del noroeste.
Pasado mañana aparecerán nubes altas en la Rioja Alavesa.
Hasta el viernes se extenderán chubascos ligeros desde el Goierri hasta Erandio.
Se ha activado el aviso naranja por viento en Labort.
Entrará la brisa, sobre todo en el Ori, y al final lloverá.
El veinte de febrero habrá aguaceros intensos.
Hoy se formará niebla.
A partir de las siete puede granizar en Irati.
El aviso amarillo del este estará en vigor hasta el viernes.
Hasta las nueve se intensificará el viento del sur.
El viernes hacia las siete, predominarán nubes de tormenta, sobre todo en las ciudades.
Mañana una masa de aire húmedo entrará por Llodio.
Mañana el cielo estará nuboso en los alrededores de Fuenterrabía.
Por la tarde soplará viento del noroeste en el Goierri, pero después el tiempo mejorará.
Pasado mañana, se acumularán tres centímetros de nieve, sobre todo en Álava.
Lloverá en los alrededores de Zumárraga.
El sábado de madrugada las temperaturas bajarán, y la temperatura subirá hasta los veinte grados.
A partir de las dos no conviene subir al Ori.
El diecisiete de julio la niebla reducirá la visibilidad en los alrededores de San Sebastián.
Por la noche se extenderán chubascos moderados desde Vitoria hasta el Izarraitz, y las temperaturas bajarán notablemente.
Mañana amainará el viento en Basauri, pero al final el tiempo empeorará.
Por la mañana se acumularán diecisiete litros por metro cuadrado, y después la temperatura subirá hasta los veintitrés grados.
Según el pronóstico del martes, el cielo estará cubierto en San Sebastián.
Hasta el veinticinco de febrero helará, sobre todo en los Pirineos.
El fin de semana soplará viento del este desde Bayona hasta Fuenterrabía.
Hasta las dos las temperaturas máximas bajarán notablemente desde Alsasua hasta Isaba.
Ayer nevó en el Gorbea.
Hasta las tres la temperatura bajará hasta los once grados.
Hoy lloverá, sobre todo en Irati.
El fin de semana la temperatura máxima de la costa será de veinte grados.
Por la mañana no conviene subir al Hernio.
El domingo hacia las ocho tendremos un ambiente fresco en Guipúzcoa.
El sábado la temperatura bajará hasta los diez grados en las ciudades.
Hoy por la noche la temperatura bajará hasta los diez grados.
El lunes al anochecer se extenderán precipitaciones intensas desde el Hernio hasta el interior.
Hoy, la temperatura máxima de Belagua será de veinticinco grados.
Mañana las mínimas llegarán a cinco grados bajo cero en Bayona.
Por la tarde lloverá.
Pasado mañana de madrugada las olas serán de tres metros en el puerto de Ciboure, y habrá chubascos.
El viernes por la mañana el viento soplará del este.
A partir del martes, los termómetros marcarán quince grados, sobre todo en el centro de Guipúzcoa, pero no habrá cambios en Llodio.
El lunes por la mañana, se acumularán ocho centímetros de nieve en Vizcaya.
Mañana a mediodía la temperatura máxima de San Sebastián será de treinta y cuatro grados.
Mañana, las temperaturas mínimas bajarán notablemente en el sur de Navarra y en Zarauz.
Según el pronóstico del doce de mayo, la temperatura mínima de Baracaldo será de once grados.
Anteayer se midieron treinta grados en Lazcano.
Hoy por la tarde lloverá.
El lunes por la noche las nubes se desplazarán hacia Navarra.
Pasado mañana, la temperatura bajará hasta los ocho grados desde San Sebastián hasta Vitoria.
A partir de las tres las mínimas llegarán a cuatro grados bajo cero desde Bilbao hasta Zarauz.
Hoy por la mañana saldrá el sol en el norte de Guipúzcoa, y el cielo estará cubierto, con lluvias aisladas.
El viento soplará del sur en la zona de montaña y en Lejona.
El cielo estará cubierto, con chubascos ligeros en el nordeste y en la Barranca.
El siete de octubre se abrirán claros.
Ayer se recogieron siete litros en la estación del interior de Guipúzcoa.
Hoy la temperatura máxima del oeste será de catorce grados.
El viernes por la tarde, el viento soplará del este, sobre todo en el interior.
El domingo hacia las cuatro no conviene subir al Aizkorri.
El de ayer fue el día más frío de diciembre en San Sebastián.
El viernes la temperatura máxima del este será de treinta y dos grados.
Mañana habrá marejada desde Santurce hasta Portugalete.
Mañana se acumularán cinco centímetros de nieve en el centro.
Hoy, las temperaturas mínimas subirán un poco, sobre todo en la costa.
Mañana, lloverá en Labort.
Por la noche, la temperatura máxima de Guipúzcoa será de treinta y tres grados, y después las mínimas llegarán a tres grados bajo cero.
Las temperaturas máximas serán similares en el centro.
El de ayer fue el día más frío de marzo en el centro.
Por la tarde la temperatura mínima de Busturialdea será de trece grados, pero para el viernes cambiará el ambiente.
El veintiocho de febrero nevó en Urquiola.
Hoy por la noche la temperatura máxima del centro será de dieciséis grados.
Por la tarde, se esperan tormentas fuertes en el nordeste de Sola y en el centro de Labort.
El doce de septiembre no conviene subir a Urbasa.
Mañana, la temperatura subirá hasta los treinta y seis grados en Bermeo, y el cielo estará nuboso.
Se ha activado el aviso amarillo por viento en Arceniega.
El jueves por la mañana el cielo estará despejado, sobre todo desde Vitoria hasta Pamplona.
Mañana a mediodía, habrá lluvias violentas en los alrededores de Zumaya, y al final habrá chubascos.
Se ha activado el aviso amarillo por lluvia en Tudela.
Las temperaturas mínimas bajarán seis grados en Lequeitio.
Según el pronóstico del jueves, no se esperan tormentas en el oeste.
Mañana el cielo estará cubierto, y las temperaturas bajarán notablemente.
Mañana al anochecer aumentará la nubosidad.
A partir de las cuatro la temperatura mínima de Aramayona será de dos grados.
Mañana la niebla llegará hasta Zumárraga.
El de ayer fue el día más frío de marzo en el interior.
La temperatura máxima de Górliz será de diecisiete grados.
Hoy se alternarán nubes y claros, sobre todo en Bilbao.
Hasta las siete, la temperatura máxima de Rentería será de treinta y siete grados.
Hoy se esperan chubascos desde Arminza hasta Ciboure.
El cielo estará despejado en Busturialdea.
Se ha activado el aviso amarillo por nieve en los Pirineos.
Anteayer hubo chubascos moderados en Pamplona.
Se ha activado el aviso rojo por viento en los valles.
El viento girará al norte en Vitoria.
A mediodía el viento soplará del oeste en el este.
Por la tarde la niebla reducirá la visibilidad, sobre todo en los alrededores de Fuenterrabía.
Hoy puede granizar en San Sebastián y en Irún.
Lloverá en el norte.
Por la mañana saldrá el sol en Vitoria.
Anteayer se midieron catorce grados en Navarra.
El lunes, se formará niebla en la Llanada Alavesa.
Ayer hubo tormentas fuertes en el sur.
Amainará el viento en el norte de Sola.
A partir de las once la temperatura máxima de Pamplona será de veintisiete grados.
A partir del miércoles, lloviznará en la costa, pero después el tiempo mejorará.
El viernes predominarán nubes bajas en Irati.
Circule con precaución por la carretera de Bilbao a Noáin.
Mañana las temperaturas bajarán en los alrededores de Éibar.
El aviso naranja del sur estará en vigor hasta el lunes.
La temperatura mínima de Llodio será de diez grados.
El sábado de madrugada, aparecerán nubes de tormenta en Bilbao.
El río Zadorra puede desbordarse a partir de las diez.
Hoy por la mañana la temperatura mínima de Baracaldo será de diez grados.
Según el pronóstico del veintiséis de abril, la temperatura mínima del interior de Álava será de diez grados.
A partir del domingo, las temperaturas mínimas subirán ligeramente, sobre todo en las ciudades y en Éibar.
El viernes por la noche lloverá en Irún.
Hoy el viento soplará del suroeste en Tolosa, y lloviznará.
Hoy se extenderán precipitaciones ligeras desde el norte hasta Bilbao.
Por la tarde, la temperatura mínima de Baracaldo será de trece grados.
Nevará por encima de los seiscientos metros en Tudela.
Se ha activado el aviso amarillo por nieve en Navarra.
Saldrá el sol, sobre todo desde Plencia hasta Lejona.
El jueves por la mañana se extenderán chubascos débiles desde Amurrio hasta Fuenterrabía.
Por la mañana puede llover en los alrededores de Beasáin.
Por la tarde lloverá en Bermeo.
El sábado por la noche se acumularán catorce litros por metro cuadrado en Burlada.
Mañana, el viento girará al nordeste en la Ribera.
A partir de las doce se alternarán nubes y claros.
Según el pronóstico del fin de semana, hará frío, sobre todo en el este.
El sábado por la mañana, la temperatura mínima de Tudela será de diez grados.
Hoy por la tarde la temperatura bajará hasta los nueve grados, y a las seis los termómetros marcarán diecisiete grados.
El miércoles por la tarde las temperaturas máximas bajarán notablemente.
El aviso amarillo del interior estará en vigor hasta el miércoles.
No lloverá en Aralar.
El domingo por la tarde, amainará el viento en Galdácano, y el cielo estará cubierto.
Se abrirán claros en la zona de montaña.
Por la mañana la temperatura mínima de Valmaseda será de once grados.
El jueves por la mañana un frente frío llegará a San Sebastián.
El ocho de julio, hará frío, sobre todo desde Durango hasta Zumaya.
Se formará niebla en el noroeste y en el interior, y después aparecerán nubes bajas.
Saldrá el sol en Velate.
El jueves a mediodía el viento girará al sur en Navarra, y la temperatura bajará hasta los siete grados.
Mañana el viento girará al sur en Sara.
Hoy a mediodía, hará calor en el interior.
El veinticuatro de octubre soplará viento del norte desde Zumaya hasta Rentería.
El domingo la temperatura oscilará entre seis y veintisiete grados.
Mañana soplará viento del este en los alrededores de Tudela, y lloverá.
Mañana por la mañana la niebla llegará hasta la Llanada Alavesa, y las mínimas llegarán a dos grados bajo cero.
A partir del martes saldrá el sol.
El lunes hacia las once nevará en Estella.
A partir de las diez lloverá en Éibar y en el norte de Guipúzcoa.
El aviso amarillo del sudeste de Guipúzcoa estará en vigor hasta el domingo.
Circule con precaución por la carretera de Hernani a Éibar.
Al anochecer el cielo estará cubierto, con tormentas fuertes en la costa.
Hasta las once lloverá.
Por la tarde se alternarán nubes y claros.
Por la mañana, nevará por encima de los mil metros en los alrededores de Mundaca.
El veintitrés de abril habrá marejada desde Bermeo hasta Elanchove.
Pasado mañana la cota de nieve se situará en mil metros.
A partir del viernes, la temperatura mínima de Sola será de doce grados.
Mañana, la temperatura máxima de Alegría de Álava será de veintinueve grados.
Mañana se acumularán quince litros por metro cuadrado.
El fin de semana, las máximas no pasarán de veintiún grados en Bilbao.
Hoy por la noche lloverá, sobre todo en Guipúzcoa.
El jueves, el viento girará al oeste en Navarra.
Pasado mañana por la tarde la cota de nieve se situará en ochocientos metros, sobre todo en el sur.
Hoy por la mañana nevará en Bilbao y en Tudela, pero no habrá cambios en San Sebastián.
Hoy predominarán nubes de tormenta en Lequeitio.
Mañana predominarán nubes bajas, sobre todo en los Pirineos, y a las once los termómetros marcarán dieciocho grados.
Hoy por la tarde lloviznará en Pamplona.
Se ha activado el aviso amarillo por viento en Vizcaya.
A las doce nevará por encima de los novecientos metros.
Pasado mañana se extenderán lluvias moderadas desde el noroeste de Guipúzcoa hasta los Pirineos.
Las mínimas llegarán a dos grados bajo cero en la vertiente cantábrica.
Ayer hubo chubascos en Vitoria.
Según el pronóstico del viernes, la temperatura oscilará entre cinco y dieciocho grados en Vizcaya.
La temperatura máxima del centro será de quince grados.
De madrugada se acumularán quince litros por metro cuadrado en Sola.
A partir del viernes un frente frío entrará por Irún.
Según el pronóstico del veinticuatro de septiembre, hará calor en el oeste de Guipúzcoa y en Fuenterrabía.
El fin de semana habrá marejada desde Santurce hasta Bermeo.
Hoy tendremos un ambiente húmedo, sobre todo en el noroeste de Vizcaya y en Urbasa, y hará frío.
Las temperaturas máximas bajarán en el sur.
Se ha activado el aviso amarillo por tormentas en el interior.
El miércoles no conviene subir a Aralar.
Según el pronóstico del martes, la temperatura mínima del norte de Navarra será de once grados.
El trece de diciembre se abrirán claros desde Lesaca hasta Arechavaleta, y nevará por encima de los trescientos metros.
El fin de semana la temperatura subirá hasta los veintidós grados.
A partir de las ocho se esperan tormentas violentas en Vizcaya.
Las temperaturas máximas subirán notablemente en Busturialdea y en Durango, pero no habrá cambios en Basauri.
Por la tarde una borrasca entrará por San Sebastián, pero a las siete el tiempo mejorará.
Circule con precaución por la carretera de Fuenterrabía a Ondárroa.
La temperatura mínima del centro será de nueve grados, pero no habrá cambios en el Txorierri.
A mediodía las temperaturas subirán.
El río Oria puede desbordarse a partir de las once.
Anoche se midieron treinta y tres grados en Roncesvalles.
Pasado mañana al amanecer habrá lluvias.
Circule con precaución por la carretera de Echalar a Zumaya.
Hoy por la mañana la temperatura máxima del oeste de Guipúzcoa será de veintinueve grados.
La temperatura máxima de la costa será de treinta grados.
Ayer hubo chubascos fuertes en Elgóibar.
Hasta el nueve de enero la temperatura subirá hasta los veinticinco grados, y soplará viento del suroeste.
Hasta las seis la temperatura mínima de Idiazábal será de trece grados.
Por la tarde nevará por encima de los mil quinientos metros, y la temperatura subirá hasta los veintitrés grados.
Hoy la cota de nieve bajará a mil metros, y hará frío.
El sábado no lloverá en Bayona.
El miércoles, el cielo estará nuboso en Vizcaya.
El lunes por la mañana los termómetros marcarán veintiún grados, pero al final el tiempo empeorará.
A partir de las siete la temperatura subirá hasta los veintitrés grados en los alrededores de San Sebastián, y aparecerán nubes bajas.
El río Nervión puede desbordarse el domingo.
A las nueve, se esperan chubascos intensos en el interior de Álava.
El pasado lunes hubo chubascos en el interior de Vizcaya.
A las seis aparecerán nubes bajas, y al final nevará por encima de los mil metros.
El veintitrés de octubre amainará el viento en los alrededores de Pamplona.
Las rachas serán de ciento veinte kilómetros por hora en los Pirineos, y lloverá.
El aviso naranja del centro de Vizcaya estará en vigor hasta el viernes.
El domingo por la tarde se extenderán chubascos ligeros desde el interior de Guipúzcoa hasta Mondragón.
El río Zadorra puede desbordarse el martes por la tarde.
Se ha activado el aviso amarillo por calor en la vertiente cantábrica.
Se ha activado el aviso amarillo por nieve en Navarra.
El trece de enero la niebla llegará hasta Busturialdea, pero para el domingo cambiará el ambiente.
Hoy la temperatura mínima del sur será de trece grados, pero no habrá cambios en el sur.
Se ha activado el aviso naranja por lluvia en el noroeste de Navarra.
La temperatura mínima de San Sebastián será de cuatro grados.
Hoy habrá chubascos fuertes en Carranza.
El sábado, la niebla reducirá la visibilidad en el noroeste de Navarra, y después el cielo estará casi despejado.
El viento soplará del norte en el sur.
Al anochecer la niebla llegará hasta Vizcaya.
Según el pronóstico del diecinueve de agosto, soplará viento del sudeste, sobre todo en los montes, y al final la cota de nieve bajará a novecientos metros.
El pasado martes se midieron treinta y un grados en Navarra.
Por la mañana la temperatura máxima de Vizcaya será de treinta y ocho grados.
De madrugada la temperatura mínima de la Ribera será de diez grados.
El miércoles por la noche, amainará el viento desde Vergara hasta Guernica.
A partir de las tres aumentará la nubosidad.
El martes al anochecer, se formará niebla desde Alegría de Álava hasta Aramayona.
Hoy por la mañana la temperatura mínima de Bayona será de dos grados.
Mañana se extenderán chubascos desde Navarra hasta Vizcaya.
Se ha activado el aviso amarillo por lluvia en Guipúzcoa.
El cielo estará cubierto, con chubascos fuertes en el sur, y aparecerán nubes altas.
Hasta las tres, predominarán nubes bajas en la Llanada Alavesa.
El sábado hacia las siete la temperatura subirá hasta los quince grados, pero no habrá cambios en Álava.
A partir del lunes tendremos un ambiente agradable.
Según el pronóstico del dos de julio, se acumularán treinta y cinco litros por metro cuadrado en Lequeitio.
Pasado mañana por la tarde amainará el viento en el norte.
El viernes los termómetros marcarán veintidós grados, sobre todo en Pamplona.
El aviso amarillo del este estará en vigor hasta el viernes.
El martes no se esperan chubascos.
Anoche hubo tormentas intensas en Guipúzcoa.
Por la mañana una borrasca llegará a la costa.
El sábado la temperatura máxima del oeste de Guipúzcoa será de veintiún grados, pero no habrá cambios en el noroeste.
Hoy por la mañana, la temperatura máxima de Guipúzcoa será de diecinueve grados.
El miércoles, lloverá en Opacua, y la cota de nieve bajará a trescientos metros.
A partir del veintitrés de julio helará en el centro de Vizcaya.
Se ha activado el aviso naranja por nieve en la Barranca.
Mañana se esperan chubascos violentos, sobre todo en Navarra.
Hasta las siete habrá precipitaciones fuertes en Pamplona.
Pasado mañana lloverá en Guipúzcoa, pero a las seis el tiempo mejorará.
El jueves las nubes se desplazarán hacia Navarra.
Mañana, se esperan chubascos moderados en Echalar.
A partir del sábado se extenderán tormentas moderadas desde la costa hasta los Pirineos.
Mañana las temperaturas bajarán bruscamente, pero a las doce el tiempo mejorará.
Ayer se midieron veintinueve grados en el interior.
Hoy por la mañana tendremos un ambiente frío en el centro.
El domingo la temperatura mínima de Guipúzcoa será de dos grados.
El aviso amarillo del este de Guipúzcoa estará en vigor hasta el dieciséis de agosto.
Mañana hará calor, y las temperaturas máximas subirán.
Por la noche hará frío, y lloverá.
El veinticuatro de febrero se intensificará el viento del sudeste, sobre todo en San Sebastián, y lloverá.
Hoy, las temperaturas mínimas subirán en Oarsoaldea, y las temperaturas bajarán notablemente.
Mañana el cielo estará cubierto, con chubascos fuertes.
Ayer se midieron treinta y siete grados en Ermua.
A partir del fin de semana la temperatura del agua de Arminza será de dieciséis grados.
A partir de las nueve, la temperatura máxima de la costa será de quince grados.
Ayer se midieron quince grados en el norte.
El fin de semana la temperatura máxima del sur será de veintitrés grados.
Hoy al amanecer habrá marejada desde Fuenterrabía hasta Zarauz.
A partir del fin de semana se extenderán chubascos desde el oeste de Navarra hasta Zarauz, y tendremos un ambiente agradable.
Por la noche la temperatura del agua de Zarauz será de diecisiete grados.
Mañana por la tarde lloviznará, sobre todo en el interior de Vizcaya.
El miércoles hacia las cuatro se abrirán claros, sobre todo en Navarra.
Según el pronóstico del jueves, no lloverá en Álava.
Lloverá en el Txorierri.
El río Oria puede desbordarse mañana por la noche.
Las temperaturas bajarán un poco desde Tafalla hasta Bermeo.
Circule con precaución por la carretera de Mondragón a San Sebastián.
Mañana por la mañana el viento rolará hacia el nordeste en Pamplona.
Por la mañana la temperatura máxima de Galdácano será de diecinueve grados.
Según el pronóstico del dieciocho de abril, lloverá desde San Sebastián hasta Tafalla.
Mañana, helará en el centro.
El jueves la temperatura mínima de Munguía será de ocho grados.
Hoy por la noche la cota de nieve se situará en mil doscientos metros en Opacua.
Hoy por la noche predominarán nubes altas en San Sebastián.
Por la mañana nevará, sobre todo en Andoáin, y hará frío.
El pasado viernes se recogieron siete litros en la estación del sur.
El pasado viernes se midieron veintiún grados en el sur.
De madrugada la temperatura máxima de Villava será de quince grados.
El domingo por la tarde las olas serán de cuatro metros en el puerto de Zarauz.
Por la noche el cielo estará medio cubierto en Tafalla.
Hoy la temperatura mínima de Vizcaya será de cuatro grados, y se intensificará el viento del sur.
Por la noche la temperatura subirá hasta los diecisiete grados en Usúrbil.
El domingo al anochecer las temperaturas mínimas bajarán un poco.
Mañana la temperatura subirá hasta los treinta y dos grados en el interior de Sola.
Hasta el lunes la temperatura bajará hasta los doce grados.
Por la tarde la temperatura mínima de Guipúzcoa será de cinco grados.
Hasta las cinco no lloverá, pero no habrá cambios en el sur de Labort.
Mañana la niebla llegará hasta la vertiente cantábrica, y lloverá.
El de ayer fue el día más frío de noviembre en el noroeste de Labort.
Mañana puede llover.
El tres de octubre se recogieron nueve litros en la estación de la Ribera.
Según el pronóstico del domingo, el cielo estará cubierto desde San Sebastián hasta Pamplona.
Hoy la niebla llegará hasta el noroeste de Navarra.
El aviso naranja del noroeste de Navarra estará en vigor hasta el miércoles.
Mañana de madrugada, el cielo estará casi despejado en Guipúzcoa, pero para el viernes cambiará el ambiente.
El jueves por la mañana amainará el viento.
Hoy lloverá en Orio.
A partir del veinticuatro de octubre el viento del oeste soplará flojo.
El martes la cota de nieve bajará a mil metros en los alrededores de Baracaldo.
Hoy, se acumularán dieciocho litros por metro cuadrado en el centro de Vizcaya, pero al final el tiempo mejorará.
A partir de las ocho, no se esperan chubascos en el sur, pero para el martes cambiará el ambiente.
El sábado por la tarde se intensificará el viento del oeste en Baracaldo.
Tendremos un ambiente húmedo en Guernica.
Mañana nevará en Guecho.
A las dos habrá precipitaciones aisladas, y se alternarán nubes y claros.
El dieciocho de julio se midieron treinta y cinco grados en Vitoria.
A partir del miércoles el cielo estará muy nuboso.
Al anochecer, soplará viento del este en la costa, y lloverá.
El río Nervión puede desbordarse hasta las once.
El jueves se abrirán claros, sobre todo en los alrededores de Tudela.
Circule con precaución por la carretera de Lequeitio a San Sebastián.
Mañana la temperatura oscilará entre dos y quince grados en el sur, pero al final el tiempo mejorará.
Pasado mañana la temperatura oscilará entre cinco y diecinueve grados, y se esperan chubascos aislados.
El sábado por la noche nevará por encima de los ochocientos metros, sobre todo en los alrededores de Bermeo.
El lunes hacia las doce habrá marejada desde Lequeitio hasta Mundaca, pero al final el tiempo mejorará.
Mañana hará frío en el sur.
Mañana las rachas serán de cien kilómetros por hora, sobre todo en el centro.
El río Urumea puede desbordarse por la noche.
A partir del lunes, la temperatura máxima del Aizkorri será de treinta y seis grados.
Por la mañana el cielo estará nuboso en Guipúzcoa.
El martes tendremos un ambiente caluroso en el centro de Navarra.
A partir del siete de febrero las nubes se desplazarán hacia Lequeitio.
A mediodía se alternarán nubes y claros en el norte de Guipúzcoa.
El viento girará al sur, sobre todo en la Ribera.
El miércoles, puede llover en los valles, y después habrá tormentas persistentes.
Mañana hará frío en la costa.
El sábado un frente cálido llegará a Villarreal de Álava, y las temperaturas subirán seis grados.
Al anochecer las temperaturas máximas subirán un poco en el Adarra y en Aoiz, pero a las once el tiempo mejorará.
Mañana la temperatura mínima del centro será de tres grados.
Al amanecer, lloverá en el Roncal.
Hasta las once lloverá en Zumárraga.
El tres de septiembre un frente cálido llegará a Vitoria, y puede llover.
Según el pronóstico del cuatro de noviembre, se abrirán claros en Guipúzcoa.
El aviso naranja de los montes estará en vigor hasta el diez de febrero.
A partir de las once puede llover, pero a las dos el tiempo mejorará.
Por la tarde la temperatura máxima de Vitoria será de veintiocho grados, y puede llover.
Hoy saldrá el sol.
Mañana la temperatura mínima del centro será de diez grados.
El veintidós de abril se intensificará el viento del sur en el sur.
Circule con precaución por la carretera de Tafalla a San Sebastián.
Mañana se intensificará el viento del suroeste en Éibar.
Por la tarde el cielo estará cubierto, con tormentas débiles en Irati.
Pasado mañana la niebla llegará hasta el interior de Guipúzcoa.
Por la noche lloverá en el Gorbea.
El once de diciembre las temperaturas máximas subirán en Plencia.
Ayer hubo chubascos ligeros en el nordeste.
El jueves a mediodía, las temperaturas subirán en Idiazábal.
Mañana por la noche la temperatura subirá hasta los treinta y siete grados.
El viernes se esperan chubascos fuertes, pero no habrá cambios en Vizcaya.
A partir del veintitrés de noviembre un frente frío entrará por el sudeste, pero a las ocho el tiempo mejorará.
Hoy se esperan chubascos en Hendaya, y habrá aguaceros moderados.
El fin de semana la temperatura oscilará entre trece y veinticuatro grados.
Hasta las nueve el mar estará en calma en Zumaya.
El martes por la noche el cielo estará despejado.
A partir del martes las temperaturas máximas bajarán cinco grados en el centro.
Se ha activado el aviso naranja por lluvia en el norte de Guipúzcoa.
La temperatura mínima del interior de Navarra será de cinco grados.
El pasado viernes hubo chubascos débiles en los valles.
El jueves a mediodía el viento del norte soplará flojo, pero para el sábado cambiará el ambiente.
El lunes predominarán nubes bajas desde Guecho hasta Beasáin.
Circule con precaución por la carretera de Bilbao a Vitoria.
Según el pronóstico del dieciséis de noviembre, la temperatura mínima de Velate será de trece grados.
A las doce, la temperatura máxima de Álava será de treinta y tres grados.
Mañana la temperatura mínima del Duranguesado será de cuatro grados, y helará.
Pasado mañana por la tarde, la temperatura mínima de Vitoria será de cinco grados.
Por la noche la cota de nieve se situará en mil metros en Elgóibar, y se formará niebla.
Mañana la temperatura oscilará entre tres y dieciséis grados en el centro.
El miércoles al anochecer, puede llover en los alrededores de Bilbao.
El martes por la tarde el cielo estará cubierto, con precipitaciones aisladas en Vizcaya.
La temperatura mínima del interior será de seis grados.
Mañana un frente frío llegará al interior.
Habrá chubascos aislados en Tolosaldea.
Por la tarde la temperatura mínima del sur de Navarra será de dos grados.
Según el pronóstico del martes, el cielo estará despejado en el este.
Por la tarde la temperatura mínima de Álava será de dos grados.
Mañana los termómetros marcarán veintitrés grados, sobre todo en Irún, y a las seis se intensificará el viento del sur.
Hoy por la mañana hará frío.
El pasado jueves se recogieron siete litros en la estación de Álava.
Hasta el miércoles, habrá chubascos en Bilbao.
La cota de nieve bajará a mil doscientos metros en el Roncal.
De madrugada una masa de aire húmedo llegará al este.
La temperatura bajará hasta los cinco grados, sobre todo en Leiza.
A partir del martes se intensificará el viento del sur en Navarra.
Por la noche habrá precipitaciones en Santurce, y al final se abrirán claros.
Hoy se alternarán nubes y claros en la costa.
Pasado mañana el viento girará al noroeste en la zona de montaña.
La temperatura bajará hasta los trece grados en la costa y en el Oiz.
Mañana por la tarde, la temperatura mínima de Urbasa será de dos grados, pero a las dos el tiempo mejorará.
El miércoles se extenderán aguaceros persistentes desde Zumárraga hasta el centro.
Se ha activado el aviso amarillo por tormentas en Tolosa.
El lunes por la tarde un frente cálido llegará al noroeste de Sola.
Circule con precaución por la carretera de Idiazábal a Bilbao.
Al anochecer se esperan lluvias desde Tolosa hasta Elgóibar.
Por la noche las nubes se desplazarán hacia Zumaya.
El sábado por la mañana, hará frío, sobre todo en Hendaya.
Pasado mañana las temperaturas subirán notablemente.
El jueves de madrugada, la temperatura mínima de Zarauz será de dos grados, pero después el tiempo mejorará.
El viernes por la mañana la temperatura mínima de Llodio será de nueve grados.
El domingo por la tarde tendremos un ambiente frío en el norte.
Ayer se midieron veintitrés grados en Zarauz.
Las temperaturas mínimas subirán cuatro grados en el norte, y la temperatura subirá hasta los treinta y dos grados.
Por la tarde, la temperatura máxima de Guipúzcoa será de diecinueve grados, y habrá chubascos.
El sábado hacia las nueve las temperaturas subirán en el interior de Navarra, pero no habrá cambios en Bilbao.
Anoche se midieron quince grados en Tolosaldea.
El domingo la temperatura mínima de Álava será de cuatro grados, y habrá chubascos.
Hasta el siete de marzo las temperaturas serán similares en el Goierri y en el centro.
El lunes, lloverá en Álava.
A partir del quince de diciembre no lloverá, sobre todo en los puertos de montaña y en Aralar.
El martes se intensificará el viento del este en Zarauz.
Según el pronóstico del viernes, aumentará la nubosidad en Estella.
El veintiuno de octubre soplará viento del noroeste.
Los termómetros marcarán veintidós grados desde Bilbao hasta San Sebastián.
La temperatura mínima del interior será de seis grados, pero no habrá cambios en Irún.
En junio llovió más de lo habitual en Navarra.
El veinticuatro de julio las nubes se desplazarán hacia Aoiz.
El aviso rojo de la costa estará en vigor hasta el jueves.
El pasado domingo se midieron diecinueve grados en Bilbao.
Hoy habrá aguaceros ligeros en la costa, y predominarán nubes medias.
Mañana se extenderán tormentas ligeras desde el sudeste hasta Álava.
Hasta las seis se formará niebla.
Ayer hubo tormentas débiles en el norte.
El viernes una masa de aire húmedo llegará a Belagua, y a las seis el cielo estará cubierto.
Hasta el lunes la temperatura máxima de Idiazábal será de veinte grados, y a las dos las máximas no pasarán de dieciséis grados.
A partir de las seis, los termómetros marcarán diecinueve grados en el centro de Vizcaya, y nevará.
El lunes puede llover, sobre todo en el noroeste de Guipúzcoa, pero no habrá cambios en Vizcaya.
Se ha activado el aviso amarillo por calor en el norte.
El martes, la temperatura mínima de Vitoria será de trece grados, y la temperatura bajará hasta los diez grados.
El pasado lunes se recogieron cinco litros en la estación de Urnieta.
El diez de julio se midieron veinticinco grados en Guernica.
El sábado una borrasca entrará por el oeste de Álava.
Circule con precaución por la carretera de San Sebastián a Anzuola.
Hasta las tres, los termómetros marcarán catorce grados en la Rioja Alavesa.
Mañana por la tarde la temperatura máxima de Vitoria será de veintidós grados, pero no habrá cambios en Elizondo.
Hoy lloviznará en Astigarraga.
Hoy, la temperatura máxima de San Sebastián será de veintitrés grados.
El de ayer fue el día más frío de octubre en el nordeste de Álava.
Hoy por la mañana lloverá en el este.
El pasado lunes se midieron diecisiete grados en el sur.
Por la tarde un frente frío llegará a la vertiente cantábrica.
Ayer se midieron veintiún grados en el interior.
El de ayer fue el día más frío de febrero en Mondragón.
El diecinueve de enero, soplará viento del suroeste desde Olite hasta Orio.
La temperatura máxima de Bilbao será de veintisiete grados.
Hoy por la noche se formará niebla, sobre todo en Urbasa.
Pasado mañana, la temperatura oscilará entre cuatro y veintidós grados, sobre todo en Amurrio, y a las siete se abrirán claros.
Se ha activado el aviso naranja por nieve en Portugalete.
Mañana por la noche, la temperatura oscilará entre nueve y dieciocho grados, sobre todo en el noroeste de Guipúzcoa.
Mañana el mar estará en calma en Elanchove.
El jueves por la tarde habrá marejada desde Santurce hasta Ciboure.
A partir del martes una masa de aire húmedo entrará por Vergara.
Se ha activado el aviso amarillo por lluvia en Sola.
El viernes a mediodía las nubes se desplazarán hacia Ciérvana, y se esperan aguaceros.
Según el pronóstico del lunes, la cota de nieve se situará en mil quinientos metros, sobre todo en Oñate.
En agosto llovió más de lo habitual en el sur.
Mañana por la noche el cielo estará despejado, sobre todo en la Ribera.
Mañana por la tarde habrá marejada desde Fuenterrabía hasta Guetaria.
El aviso amarillo del interior estará en vigor hasta el jueves.
Hoy puede llover.
El miércoles al anochecer tendremos un ambiente soleado, pero no habrá cambios en Vitoria.
A partir del miércoles puede granizar desde Zumaya hasta Mondragón.
Pasado mañana, se esperan chubascos, sobre todo en el sur, pero al final el tiempo mejorará.
El martes de madrugada habrá tormentas débiles.
El pasado lunes hubo lluvias persistentes en Lecumberri.
Mañana de madrugada las nubes se desplazarán hacia Tudela, y habrá chubascos ligeros.
Ayer nevó en el Ori.
Hoy al anochecer las olas serán de cinco metros en el puerto de Ciboure, y el cielo estará cubierto, con chubascos moderados.
Los termómetros marcarán veintitrés grados en Guipúzcoa y en Vizcaya, y el viento soplará del noroeste.
Mañana por la mañana, la temperatura mínima de San Sebastián será de doce grados.
Anteayer se midieron treinta y siete grados en Urbasa.
Mañana por la mañana la temperatura oscilará entre seis y dieciséis grados en San Sebastián.
Hoy el cielo estará nuboso, sobre todo en Pamplona.
El sábado la temperatura bajará hasta los trece grados en Tudela.
Mañana, helará en Vitoria.
El de ayer fue el día más frío de diciembre en el norte.
Por la tarde la temperatura máxima de Navarra será de treinta y cuatro grados.
Hoy de madrugada soplará viento del noroeste en Guecho.
Según el pronóstico del fin de semana, la niebla reducirá la visibilidad en el este de Navarra, y a las nueve habrá tormentas débiles.
Hasta las cuatro tendremos un ambiente fresco.
Ayer se midieron quince grados en el oeste de Navarra.
Por la tarde no conviene subir al Izarraitz.
Mañana, hará frío en Vitoria.
Se ha activado el aviso amarillo por calor en el interior.
El domingo, la temperatura mínima de los Pirineos será de ocho grados.
Mañana por la tarde no lloverá en Bilbao.
Ayer se midieron treinta y un grados en Zumaya.
Hoy el cielo estará medio cubierto.
Pasado mañana de madrugada las temperaturas subirán en los alrededores de Tudela.
Por la noche el cielo estará despejado en San Sebastián.
La temperatura mínima del centro de Guipúzcoa será de ocho grados.
De madrugada se formará niebla en Tolosa, pero después el tiempo empeorará.
Amainará el viento en los alrededores de Vitoria.
Se ha activado el aviso rojo por tormentas en Vizcaya.
Circule con precaución por la carretera de Bilbao a Estella.
El pasado viernes se recogieron siete litros en la estación de la Rioja Alavesa.
Hasta el sábado la temperatura bajará hasta los tres grados.
El viento del este soplará flojo en los alrededores de Bermeo, pero después el tiempo mejorará.
El jueves por la noche se extenderán chubascos débiles desde el norte de Vizcaya hasta el noroeste de Álava.
Mañana al anochecer la temperatura máxima de Echalar será de dieciséis grados.
A partir del miércoles la temperatura máxima del sur será de diecinueve grados, pero no habrá cambios en el interior.
La temperatura mínima de Estella será de tres grados.
Ayer se recogieron trece litros en la estación de Sola.
Pasado mañana por la tarde la temperatura subirá hasta los treinta y ocho grados.
De madrugada la temperatura máxima del suroeste será de treinta y un grados, y después helará.
Se acumularán veintisiete litros por metro cuadrado desde Vitoria hasta Mondragón.
Hoy por la noche, los termómetros marcarán dieciséis grados en la costa.
Se ha activado el aviso naranja por viento en Bilbao.
Mañana la temperatura máxima de Mundaca será de veintitrés grados.
El martes hacia las diez se acumularán veintiún litros por metro cuadrado desde Tolosa hasta Alsasua.
Mañana, la temperatura máxima de Fuenterrabía será de treinta y seis grados, pero al final el tiempo mejorará.
El martes se formará niebla en Vizcaya.
El veintiuno de octubre nevará por encima de los novecientos metros, y después las temperaturas máximas subirán.
El lunes hacia las once se extenderán tormentas ligeras desde Bilbao hasta Astigarraga, y lloverá.
El sábado por la noche la temperatura máxima de Vizcaya será de veinte grados.
Por la tarde la temperatura máxima de la costa será de dieciocho grados.
El cielo estará cubierto en Bermeo.
El aviso amarillo de las ciudades estará en vigor hasta el domingo.
El dos de agosto soplará viento del norte, sobre todo en Santurce, y después lloverá.
El domingo se extenderán tormentas desde el sur hasta Durango.
Hoy aparecerán nubes de tormenta en Segura y en San Sebastián.
Mañana la temperatura mínima del centro será de once grados.
El domingo un frente cálido llegará al interior, y a las diez puede llover.
El río Urola puede desbordarse hoy.
A partir del domingo la temperatura del agua de Motrico será de diecinueve grados.
Hoy la niebla llegará hasta Álava.
Por la noche no se esperan chubascos en Vizcaya.
Hoy puede llover en el norte de Guipúzcoa.
Nevará desde Mondragón hasta Portugalete.
Hoy de madrugada las temperaturas mínimas serán similares en la zona de montaña.
El martes por la tarde, el viento girará al este en Lesaca.
Hasta las siete las mínimas llegarán a cinco grados bajo cero en Orduña, y soplará viento del este.
El aviso naranja del noroeste de Vizcaya estará en vigor hasta el seis de febrero.
A partir del tres de octubre la temperatura máxima de Álava será de veintidós grados.
Circule con precaución por la carretera de Fuenterrabía a Pamplona.
Anoche se midieron veintidós grados en Pamplona.
Hoy soplará viento del sur en el centro de Guipúzcoa.
Hasta el domingo se acumularán dieciséis litros por metro cuadrado, sobre todo en el Ganekogorta.
Al anochecer tendremos un ambiente caluroso.
Por la tarde habrá marejada desde Mundaca hasta Motrico.
El de ayer fue el día más frío de mayo en Pamplona.
El martes por la mañana las mínimas llegarán a cuatro grados bajo cero en el sur.
Hoy por la mañana las rachas serán de cincuenta kilómetros por hora.
El diecisiete de febrero el cielo estará cubierto.
La temperatura máxima del sur será de catorce grados.
El sábado hacia las diez, nevará en Pamplona y en Vitoria.
El sábado hacia las cinco la temperatura mínima de Tolosaldea será de once grados.
Por la mañana las temperaturas mínimas bajarán ligeramente en los alrededores de Bilbao.
El sábado por la noche se abrirán claros en los alrededores de Carranza, y lloverá.
El miércoles por la mañana, la temperatura mínima de Yurre será de once grados.
No se esperan precipitaciones en los alrededores de Oñate.
A partir de las seis hará frío en Santurce.
El sábado hacia las cinco, la temperatura máxima de los montes será de catorce grados.
El veintitrés de noviembre un frente cálido llegará al sur, y después no lloverá.
El pasado viernes hubo tormentas fuertes en Guipúzcoa.
El dieciocho de diciembre se recogieron cinco litros en la estación del Goierri.
Mañana habrá marejada desde Guetaria hasta Elanchove.
Anteayer hubo tormentas moderadas en la Llanada Alavesa.
Mañana las máximas no pasarán de veintiséis grados en Baracaldo, y puede llover.
A partir de las tres la cota de nieve bajará a doscientos metros en el centro de Vizcaya.
El domingo hacia las diez se acumularán catorce litros por metro cuadrado en el sudeste y en Baracaldo.
Hoy por la noche se alternarán nubes y claros en el Ganekogorta.
Pasado mañana habrá marejada desde Zarauz hasta Fuenterrabía, y a las tres puede llover.
Las temperaturas subirán seis grados en Sola.
El jueves por la mañana, el viento girará al oeste, sobre todo en el centro, pero después el tiempo mejorará.
El domingo la temperatura mínima del nordeste de Sola será de diez grados, y la cota de nieve bajará a quinientos metros.
El diez de septiembre la temperatura mínima de Álava será de once grados.
Mañana se extenderán chubascos ligeros desde el sur hasta Tolosa.
Ayer se midieron diecisiete grados en Noáin.
Tendremos un ambiente soleado en el suroeste de Sola.
El jueves, la temperatura mínima del este será de doce grados.
Hasta el domingo hará calor, pero al final el tiempo empeorará.
La temperatura máxima de los valles será de quince grados.
El jueves de madrugada la niebla llegará hasta Navarra, pero no habrá cambios en Bermeo.
Mañana las olas serán de dos metros en el puerto de Elanchove, y las máximas no pasarán de dieciocho grados.
Hoy al amanecer la niebla llegará hasta el interior.
La temperatura máxima del sur será de veinte grados.
A partir del dieciséis de marzo, soplará viento del este en Portugalete y en la costa.
Según el pronóstico del veintiuno de agosto, la temperatura máxima de Bilbao será de treinta y un grados.
El de ayer fue el día más frío de octubre en Bilbao.
A partir de las ocho no lloverá en Aralar y en Alsasua, y predominarán nubes bajas.
Circule con precaución por la carretera de Bermeo a Pamplona.
Ayer nevó en el Gorbea.
Por la mañana, tendremos un ambiente agradable en Alsasua, pero a las dos el tiempo mejorará.
El sábado lloverá en Ataún.
Hoy por la noche lloverá.
Mañana por la tarde, helará en la Ribera.
Entrará la brisa en Bilbao.
Ayer nevó en Aralar.
Por la noche amainará el viento.
Hasta el jueves un frente cálido llegará a Bilbao.
A mediodía, el cielo estará cubierto en Basauri.
Se ha activado el aviso amarillo por lluvia en Belagua.
A partir del fin de semana, habrá chubascos moderados en el interior de Álava.
El lunes por la noche se intensificará el viento del noroeste en los alrededores de Viana.
Mañana hará calor, sobre todo en el interior de Sola y en Ciérvana.
Ayer se recogieron dos litros en la estación del este.
El viernes por la mañana se abrirán claros en el Goierri.
A las doce, el cielo estará nuboso en el noroeste.
Ayer se midieron treinta y ocho grados en Ondárroa.
A partir del veintiocho de septiembre las nubes se desplazarán hacia el norte.
A partir del martes habrá tormentas en Bayona.
Ayer se midieron veintiún grados en Vizcaya.
Por la mañana una borrasca llegará a Lequeitio.
El miércoles por la mañana una borrasca llegará al interior.
La temperatura mínima de Álava será de seis grados.
Según el pronóstico del veintiuno de diciembre, hará frío en Vitoria.
El jueves las olas serán de cinco metros en el puerto de Lequeitio.
Se ha activado el aviso rojo por lluvia en Tolosa.
Hasta las diez se esperan aguaceros débiles, sobre todo desde Lodosa hasta Rentería.
Al amanecer una borrasca llegará al este.
Según el pronóstico del tres de noviembre, lloverá en los valles.
El jueves a mediodía se esperan precipitaciones débiles, sobre todo en el oeste.
A partir del lunes se abrirán claros, sobre todo en Basauri.
El jueves entrará la brisa.
Según el pronóstico del domingo, tendremos un ambiente lluvioso en Guipúzcoa.
El domingo hará frío en Éibar.
El pasado martes hubo tormentas ligeras en los Pirineos.
Hoy, se formará niebla desde Bilbao hasta Ataún, y tendremos un ambiente fresco.
A las cuatro el viento soplará del sur en los alrededores de Zalla.
El jueves por la tarde nevará por encima de los ochocientos metros en Baracaldo.
Nevará por encima de los trescientos metros en Anzuola.
Mañana el viento soplará del noroeste en Bermeo, pero al final el tiempo mejorará.
El jueves por la noche hará calor en la costa.
A partir de las ocho, el viento girará al norte en la Rioja Alavesa y en los valles.
Mañana por la tarde la temperatura mínima de Ataún será de nueve grados.
Hoy por la tarde saldrá el sol en Pamplona, y predominarán nubes bajas.
El viento rolará hacia el norte en Vitoria y en Sola.
Por la tarde se esperan lluvias moderadas.
El sábado se extenderán precipitaciones moderadas desde el nordeste hasta el interior.
Mañana a mediodía la niebla llegará hasta el centro, y no lloverá.
Mañana por la mañana lloverá, sobre todo en Oñate.
Circule con precaución por la carretera de Irún a Bilbao.
Hoy se acumularán doce centímetros de nieve, y después nevará por encima de los quinientos metros.
El sábado la temperatura mínima de Bayona será de trece grados.
El jueves por la mañana las nubes se desplazarán hacia Echalar.
El lunes por la noche los termómetros marcarán diecinueve grados.
El diecinueve de marzo se midieron treinta y ocho grados en Navarra.
El martes hacia las doce no se esperan chubascos en la zona de montaña.
El de ayer fue el día más frío de mayo en Guipúzcoa.
El miércoles, la temperatura subirá hasta los treinta y cuatro grados, sobre todo en el Gorbea.
La temperatura máxima de Bilbao será de treinta y ocho grados.
A partir del jueves la cota de nieve bajará a ochocientos metros, pero al final el tiempo mejorará.
Según el pronóstico del martes, las temperaturas máximas serán similares en el sur de Álava, pero al final el tiempo mejorará.
El sábado hacia las siete se extenderán precipitaciones ligeras desde el norte de Álava hasta el interior, y a las once puede granizar.
A partir del veinte de junio la temperatura mínima de Vizcaya será de nueve grados.
Las temperaturas mínimas bajarán en Andoáin.
Mañana la niebla llegará hasta Guipúzcoa.
Se ha activado el aviso amarillo por lluvia en los montes.
A las tres las olas serán de cuatro metros en el puerto de Lequeitio, y a las siete predominarán nubes bajas.
Hoy habrá chubascos fuertes.
El jueves la temperatura máxima de Sola será de veintidós grados, y el viento rolará hacia el nordeste.
Hoy una borrasca llegará a Tolosaldea.
Por la tarde, la temperatura mínima de Guernica será de cinco grados, y entrará la brisa.
El domingo por la mañana, el cielo estará cubierto en Andoáin y en Álava.
Por la noche, no lloverá desde San Sebastián hasta Tudela, pero después el tiempo empeorará.
Anoche hubo aguaceros débiles en la Ribera.
La temperatura mínima de los valles será de dos grados.
El sábado una línea de tormentas entrará por los valles.
El once de septiembre, no lloverá en Vizcaya.
El cinco de febrero nevó en Belagua.
El domingo la temperatura oscilará entre once y veintitrés grados en Álava.
Se ha activado el aviso naranja por heladas en Cestona.
Ayer hubo lluvias persistentes en el Ganekogorta.
El martes habrá tormentas moderadas.
Mañana soplará viento del sur.
Según el pronóstico del sábado, hará frío en Bayona, pero al final el tiempo mejorará.
Hasta el sábado la temperatura mínima de Bilbao será de cuatro grados.
Circule con precaución por la carretera de Zumaya a Pamplona.
Se abrirán claros, sobre todo en Fuenterrabía.
El aviso rojo del sur estará en vigor hasta el martes.
A partir del domingo no lloverá en Escoriaza.
Por la mañana, aparecerán nubes de tormenta en Guipúzcoa.
El viento girará al este en Irati.
Mañana al amanecer, la temperatura máxima de la Rioja Alavesa será de dieciocho grados.
Hasta las seis el viento soplará del sur.
Se ha activado el aviso amarillo por nieve en Vitoria.
Ayer se midieron treinta grados en Oñate.
Se ha activado el aviso amarillo por lluvia en Hernani.
El veinte de septiembre nevó en el Adarra.
Mañana la temperatura bajará hasta los once grados, sobre todo en los valles.
El de ayer fue el día más frío de mayo en la Rioja Alavesa.
Ayer se midieron veinticuatro grados en el sur de Álava.
Hoy, la temperatura mínima del noroeste será de ocho grados, pero al final el tiempo mejorará.
Al anochecer, los termómetros marcarán veinte grados en Arminza y en Vera de Bidasoa.
Hoy saldrá el sol en Estella.
Mañana por la tarde nevará por encima de los trescientos metros.
Mañana de madrugada las olas serán de cuatro metros en el puerto de Zumaya.
Hoy se esperan lluvias débiles, sobre todo en el oeste, y después las mínimas llegarán a dos grados bajo cero.
El fin de semana lloverá.
El lunes la temperatura mínima del centro será de once grados.
Al anochecer, las rachas serán de cien kilómetros por hora en el sur de Álava.
Por la mañana, la temperatura mínima del sur de Navarra será de seis grados.
A partir de las cuatro saldrá el sol.
Al amanecer un frente frío llegará a Vitoria.
Anoche nevó en Aralar.
El dieciocho de abril hubo chubascos en Oarsoaldea.
A partir de las dos la temperatura del agua de Zarauz será de dieciocho grados.
El de ayer fue el día más frío de abril en Irún.
Hoy, se abrirán claros en San Sebastián, y a las diez no se esperan lluvias.
Anoche se midieron veintidós grados en Navarra.
Mañana habrá tormentas débiles en Navarra.
No lloverá en el este.
A las doce soplará viento del norte, sobre todo en los alrededores de Pamplona.
El sábado por la mañana la temperatura mínima del centro de Navarra será de siete grados, y lloviznará.
Hasta el tres de julio se extenderán chubascos fuertes desde Pamplona hasta el centro.
A las doce no lloverá en el norte de Vizcaya.
Hoy la temperatura subirá hasta los treinta y ocho grados.
El siete de marzo un frente frío entrará por Salvatierra.
Por la tarde el mar estará en calma en Fuenterrabía.
A partir del sábado se esperan precipitaciones ligeras en San Sebastián.
El lunes puede llover, sobre todo en el sur.
El martes las temperaturas máximas serán similares.
El fin de semana saldrá el sol en la costa.
El diez de diciembre no conviene subir al Ganekogorta.
Las temperaturas mínimas serán similares en Guipúzcoa, pero a las diez el tiempo mejorará.
Hoy por la noche, lloverá desde Llodio hasta Basauri.
Según el pronóstico del sábado, la temperatura máxima del oeste de Guipúzcoa será de treinta y seis grados, y se acumularán dos centímetros de nieve.
El miércoles el viento soplará del noroeste.
Hoy por la noche se abrirán claros en Álava.
El martes hacia las cinco, las máximas no pasarán de diecinueve grados en la costa, y las máximas no pasarán de dieciocho grados.
A partir del diez de septiembre un frente cálido llegará a Baracaldo.
Por la mañana, la temperatura máxima de la vertiente cantábrica será de veinte grados.
Según el pronóstico del miércoles, predominarán nubes de tormenta desde Vitoria hasta Bilbao, pero a las diez el tiempo mejorará.
El jueves lloverá en Estella.
El pasado domingo se recogieron seis litros en la estación del suroeste de Guipúzcoa.
Hoy por la tarde lloviznará en Vitoria, y a las dos la niebla reducirá la visibilidad.
Se esperan aguaceros en el interior, pero al final el tiempo empeorará.
El lunes la cota de nieve bajará a mil doscientos metros en Vitoria.
Hoy por la mañana saldrá el sol.
Hasta el sábado aumentará la nubosidad en Bermeo.
Pasado mañana por la noche la niebla llegará hasta los Pirineos.
El río Ebro puede desbordarse el viernes por la tarde.
A partir de las cinco las mínimas llegarán a cuatro grados bajo cero en el Hernio.
Por la noche la temperatura mínima de Vitoria será de cinco grados.
Hoy de madrugada hará calor.
En agosto llovió más de lo habitual en Éibar.
Pasado mañana la temperatura máxima de Zarauz será de veintinueve grados, pero a las cinco el tiempo mejorará.
Hasta el nueve de noviembre una masa de aire húmedo entrará por Andoáin.
El jueves por la tarde se acumularán diecinueve litros por metro cuadrado, y al final saldrá el sol.
Hasta las diez la niebla llegará hasta Vizcaya.
Por la noche lloverá, y después las máximas no pasarán de dieciocho grados.
El miércoles habrá chubascos débiles en el este.
Hoy por la tarde tendremos un ambiente húmedo.
Mañana por la mañana se acumularán veinticuatro litros por metro cuadrado desde Tafalla hasta Orio.
A partir del domingo los termómetros marcarán veinte grados en Santurce.
Por la mañana las máximas no pasarán de veintiún grados en Oarsoaldea.
Pasado mañana las temperaturas máximas bajarán.
Mañana la temperatura subirá hasta los veinticuatro grados, sobre todo en la Rioja Alavesa.
A las seis se extenderán tormentas desde los valles hasta los montes.
Mañana la temperatura mínima de San Sebastián será de nueve grados.
Ayer se midieron catorce grados en el Duranguesado.
El sábado al amanecer habrá chubascos en Bilbao y en Álava.
De madrugada la temperatura mínima de la costa será de diez grados.
Hoy por la noche el viento girará al noroeste en Musques.
El aviso naranja del Roncal estará en vigor hasta el viernes.
La temperatura mínima de Bilbao será de cuatro grados.
Mañana por la mañana habrá chubascos débiles en el centro.
Hoy, el viento girará al norte, sobre todo en el norte.
De madrugada se extenderán precipitaciones moderadas desde Vizcaya hasta el centro de Guipúzcoa, y la temperatura oscilará entre ocho y treinta y un grados.
El domingo hacia las doce la temperatura máxima de Labort será de quince grados, y soplará viento del sur.
Mañana las rachas serán de cien kilómetros por hora en el Roncal.
Hoy helará en Álava.
Mañana, la temperatura máxima de Santurce será de catorce grados.
Pasado mañana por la tarde, el viento del nordeste soplará flojo en el norte, pero para el fin de semana cambiará el ambiente.
El martes la temperatura máxima de Zumárraga será de diecisiete grados.
Hoy por la mañana las olas serán de dos metros en el puerto de Guetaria.
El viernes la temperatura mínima de Sola será de nueve grados, y a las cinco lloverá.
Ayer hubo chubascos aislados en Elorrio.
Según el pronóstico del jueves, la temperatura bajará hasta los once grados en Aralar.
Por la mañana el viento soplará del este en el este de Vizcaya.
El lunes hacia las dos no conviene subir a Aralar.
El lunes por la mañana el viento girará al norte en el interior de Guipúzcoa.
Hasta las siete se extenderán chubascos débiles desde el interior de Álava hasta Vitoria.
Por la noche no conviene subir a Velate.
Hasta las doce las olas serán de seis metros en el puerto de Zumaya.
El miércoles aparecerán nubes altas, sobre todo en Álava.
Hoy, se formará niebla en Guipúzcoa.
A las doce hará frío en las ciudades.
Circule con precaución por la carretera de Bilbao a Lequeitio.
A partir del quince de diciembre entrará la brisa en el interior.
El aviso amarillo de Bilbao estará en vigor hasta el tres de abril.
A partir de las cinco la temperatura mínima de Vizcaya será de cinco grados.
El río Urola puede desbordarse a las dos.
A partir del domingo se extenderán tormentas débiles desde Durango hasta Tolosa.
Anoche se midieron dieciocho grados en Ondárroa.
A partir del viernes habrá chubascos moderados en Guetaria, y el viento soplará del sur.
Ayer se recogieron ocho litros en la estación del interior.
El jueves helará.
Pasado mañana se extenderán tormentas moderadas desde el interior hasta Baracaldo.
A partir de las ocho se formará niebla.
Por la tarde la cota de nieve bajará a cuatrocientos metros en Vitoria.
Mañana aparecerán nubes bajas, pero para el fin de semana cambiará el ambiente.
Mañana la niebla llegará hasta el sur de Navarra, y a las tres el cielo estará cubierto, con tormentas aisladas.
Hasta el domingo la temperatura bajará hasta los once grados, sobre todo en Isaba.
El lunes hacia las seis, la temperatura mínima de Estella será de trece grados.
Circule con precaución por la carretera de Pamplona a Vergara.
Anoche se recogieron once litros en la estación de Guipúzcoa.
A partir de las dos nevará por encima de los mil quinientos metros en la zona de montaña.
Según el pronóstico del domingo, habrá chubascos en Bilbao, y puede llover.
Hasta el veintidós de febrero puede llover en los alrededores de Bermeo, pero a las cinco el tiempo mejorará.
Lloverá en el Ganekogorta.
Según el pronóstico del viernes, la temperatura subirá hasta los quince grados en Pamplona.
A partir de las cuatro se abrirán claros en Guipúzcoa.
El pasado domingo hubo chubascos violentos en Vitoria.
A partir de las ocho el mar estará en calma en Santurce.
Hoy el viento soplará del nordeste, sobre todo en Alsasua.
Hasta el lunes, la temperatura máxima de Motrico será de dieciséis grados.
A partir del doce de diciembre se alternarán nubes y claros en Oyarzun, pero no habrá cambios en Guecho.
Circule con precaución por la carretera de Bilbao a Vitoria.
El domingo por la mañana, las temperaturas bajarán ligeramente, sobre todo en la costa, pero después el tiempo empeorará.
Por la tarde se acumularán veintidós litros por metro cuadrado.
Circule con precaución por la carretera de Arminza a Bilbao.
Circule con precaución por la carretera de Vera de Bidasoa a Leiza.
Hoy no conviene subir al Aizkorri.
Hasta las tres la temperatura oscilará entre seis y catorce grados en Bilbao, pero al final el tiempo mejorará.
Hoy, la temperatura mínima del centro de Vizcaya será de trece grados.
Hoy por la tarde, la temperatura bajará hasta los dos grados en la vertiente mediterránea.
Ayer se recogieron cuatro litros en la estación de Pamplona.
El veinticuatro de diciembre se recogieron seis litros en la estación del oeste.
El cielo estará casi despejado en el interior.
El miércoles el cielo estará nuboso en el centro, y puede llover.
Por la tarde predominarán nubes de tormenta en Álava.
Anteayer se recogieron ocho litros en la estación de Zumárraga.
Mañana, la cota de nieve bajará a doscientos metros en el interior, y habrá tormentas.
Hoy la cota de nieve se situará en trescientos metros en la Rioja Alavesa.
La temperatura mínima de la Barranca será de seis grados, y la temperatura oscilará entre seis y veinte grados.
A mediodía la temperatura oscilará entre diez y diecinueve grados, sobre todo desde Plencia hasta Vitoria, y soplará viento del norte.
Mañana, puede granizar en los alrededores de Tudela.
Hoy hará frío en Tolosaldea, y a las diez habrá tormentas persistentes.
Hasta el fin de semana soplará viento del noroeste, sobre todo en la Rioja Alavesa, y predominarán nubes medias.
Según el pronóstico del dos de enero, se esperan chubascos fuertes en la zona de montaña.
El sábado por la tarde las temperaturas mínimas bajarán dos grados en el centro, y saldrá el sol.
La cota de nieve se situará en seiscientos metros en el interior de Guipúzcoa, y después el viento del noroeste soplará flojo.
Hoy al amanecer el viento soplará del norte en los alrededores de Vitoria.
El de ayer fue el día más frío de mayo en Guipúzcoa.
A las once la niebla reducirá la visibilidad.
El martes por la noche las temperaturas subirán.
El lunes la temperatura mínima de Navarra será de seis grados.
El jueves por la tarde habrá marejada desde Guecho hasta Fuenterrabía, pero al final el tiempo empeorará.
A las cinco el viento del sur soplará con fuerza.
El fin de semana, se intensificará el viento del sur en los montes.
A partir del lunes las nubes se desplazarán hacia Bermeo.
Hoy, amainará el viento en Orio.
El aviso amarillo de Mondragón estará en vigor hasta el martes.
Según el pronóstico del miércoles, se abrirán claros en la costa.
Según el pronóstico del martes, la temperatura mínima de la costa será de tres grados.
El veinte de julio lloverá en Guipúzcoa.
Se ha activado el aviso naranja por tormentas en el sur.
Entrará la brisa en las ciudades.
El jueves por la tarde la temperatura mínima del interior será de siete grados, y lloviznará.
A mediodía lloviznará en Guipúzcoa.
Hoy al anochecer se formará niebla en los alrededores de Guernica.
Las temperaturas serán similares en las ciudades.
El jueves las nubes se desplazarán hacia San Sebastián.
El martes por la noche puede llover en el interior de Vizcaya.
El miércoles la temperatura del agua de Guetaria será de quince grados.
El ocho de julio la temperatura mínima del norte de Álava será de doce grados.
Circule con precaución por la carretera de Bermeo a San Sebastián.
Circule con precaución por la carretera de Tolosa a Vergara.
Se ha activado el aviso amarillo por heladas en Vitoria.
Hoy por la noche el viento girará al oeste.
Aparecerán nubes de tormenta en el oeste, y no lloverá.
A partir del viernes, se intensificará el viento del noroeste en Álava, pero no habrá cambios en Valmaseda.
El domingo por la tarde nevará por encima de los mil metros en Tolosaldea.
Hoy las temperaturas máximas subirán un poco.
El lunes por la noche se abrirán claros, y se abrirán claros.
Hoy por la mañana lloverá en el oeste.
El sábado se esperan chubascos débiles en el suroeste.
El lunes, soplará viento del oeste en Bilbao y en el Goierri.
A partir de las doce, el cielo estará cubierto, con chubascos aislados en Guipúzcoa.
El jueves, se formará niebla en Vergara.
El lunes hacia las dos una línea de tormentas llegará a Vitoria.
La temperatura máxima de San Sebastián será de treinta y ocho grados.
Hoy por la noche, el viento girará al sudeste en los Pirineos.
El lunes las nubes se desplazarán hacia Cestona.
Anteayer se midieron veintisiete grados en el sur.
Mañana por la tarde la temperatura máxima de Lasarte será de diecinueve grados.
El martes hacia las tres el viento soplará del nordeste.
Por la mañana la temperatura bajará hasta los tres grados en los alrededores de Lesaca.
Mañana por la noche tendremos un ambiente soleado.
Se ha activado el aviso amarillo por lluvia en el norte.
Mañana habrá chubascos ligeros en Zarauz.
Hasta el viernes las temperaturas mínimas subirán en Durango.
Hoy por la mañana una borrasca entrará por Ondárroa.
El domingo hacia las cuatro la temperatura bajará hasta los trece grados, y después el viento girará al sur.
A las cuatro las temperaturas mínimas bajarán un poco.
Circule con precaución por la carretera de Vitoria a Pamplona.
Hoy el viento rolará hacia el suroeste.
A partir de las siete la temperatura mínima de Vizcaya será de seis grados.
A partir del lunes se esperan chubascos en Labort.
El diecinueve de julio se recogieron nueve litros en la estación del noroeste de Álava.
La temperatura máxima de Bayona será de catorce grados.
El veinticuatro de febrero la temperatura máxima de los valles será de veinte grados.
Por la tarde las nubes se desplazarán hacia Rentería.
La temperatura mínima de la Ribera será de cinco grados, y el viento rolará hacia el noroeste.
Hoy la temperatura bajará hasta los seis grados, sobre todo en Bilbao y en el interior.
Por la mañana, se esperan tormentas en Fuenterrabía, pero a las ocho el tiempo mejorará.
Mañana por la noche soplará viento del noroeste.
La temperatura máxima del centro será de quince grados.
El miércoles el viento soplará del oeste en Sopelana.
A las siete el viento soplará del este, pero para el cinco de diciembre cambiará el ambiente.
Se ha activado el aviso naranja por viento en Anzuola.
Se formará niebla en Navarra.
Anoche se midieron veintitrés grados en Busturialdea.
El viernes por la tarde las nubes se desplazarán hacia el Gorbea.
Según el pronóstico del diecisiete de mayo, el viento soplará del oeste en el centro, y saldrá el sol.
El lunes por la noche las mínimas llegarán a cuatro grados bajo cero en los alrededores de Bayona.
A partir de las doce se esperan chubascos moderados, y a las cuatro se formará niebla.
Hasta el domingo soplará viento del norte.
A mediodía la temperatura subirá hasta los quince grados.
Anteayer nevó en el Txindoki.
A partir del sábado no se esperan lluvias en Opacua.
Mañana por la mañana entrará la brisa en el interior de Labort.
Hasta las ocho aumentará la nubosidad en la costa y en Baracaldo, y a las cinco el viento soplará del norte.
Hasta el veintidós de enero no lloverá desde Zarauz hasta Tudela, y aparecerán nubes de tormenta.
Mañana saldrá el sol en Ondárroa.
Por la tarde, se esperan tormentas en el interior.
La temperatura máxima del centro será de quince grados.
El viernes por la mañana nevará.
El aviso amarillo de la Rioja Alavesa estará en vigor hasta el jueves.
Mañana por la mañana, los termómetros marcarán diecisiete grados en Labort.
El sábado al amanecer una masa de aire húmedo llegará a Bayona.
A partir del sábado nevará en Llodio.
Pasado mañana la temperatura máxima del nordeste será de treinta grados.
Hoy la niebla llegará hasta el nordeste, pero después el tiempo mejorará.
Ayer hubo aguaceros en Tolosaldea.
Por la tarde la temperatura mínima del Duranguesado será de cuatro grados, y al final los termómetros marcarán dieciocho grados.
El jueves, aparecerán nubes altas en el noroeste.
A partir de las seis predominarán nubes altas.
El río Arga puede desbordarse a las siete.
El dieciocho de noviembre aumentará la nubosidad en Vizcaya.
Por la mañana hará calor en Durango.
El domingo una borrasca llegará al suroeste, y se esperan tormentas fuertes.
Ayer nevó en el Hernio.
El veintitrés de enero se recogieron once litros en la estación del norte de Vizcaya.
A partir del veintiocho de abril la temperatura bajará hasta los trece grados en el norte y en el sur.
A partir del viernes lloverá.
Mañana, el viento soplará del sur en Ciboure, y se abrirán claros.
A partir de las cinco, la temperatura máxima de los montes será de treinta y siete grados.
Pasado mañana por la mañana las nubes se desplazarán hacia Oarsoaldea.
El aviso naranja del interior estará en vigor hasta el viernes.
Por la tarde la temperatura subirá hasta los quince grados en el sudeste.
Lloviznará en la vertiente mediterránea.
El viernes habrá marejada desde Arminza hasta Mundaca.
A partir del catorce de julio se abrirán claros en el interior de Vizcaya.
Habrá tormentas aisladas, sobre todo en el centro de Guipúzcoa.
El jueves se extenderán aguaceros intensos desde Vizcaya hasta el sudeste, y al final el viento rolará hacia el oeste.
Se ha activado el aviso naranja por heladas en las ciudades.
El veinte de diciembre entrará la brisa en el norte, y al final hará calor.
Hoy, el viento soplará del nordeste en la Ribera.
La cota de nieve bajará a cuatrocientos metros, sobre todo desde San Sebastián hasta Ochandiano.
Por la mañana se extenderán chubascos violentos desde Bermeo hasta el oeste, y la temperatura subirá hasta los veintidós grados.
Saldrá el sol, sobre todo en la costa y en Elizondo.
El domingo el viento soplará del sur en el interior.
A partir del domingo la temperatura subirá hasta los diecinueve grados.
Se esperan tormentas débiles en el suroeste de Guipúzcoa.
La temperatura máxima del noroeste será de veintitrés grados.
El fin de semana nevará en el noroeste, y la temperatura bajará hasta los dos grados.
El río Oria puede desbordarse a partir del jueves.
Mañana a mediodía habrá chubascos en el Gorbea, y no se esperan tormentas.
Mañana por la noche los termómetros marcarán treinta y tres grados en Guipúzcoa y en el Duranguesado, y el viento girará al sur.
Mañana se abrirán claros en Álava.
A partir del domingo las nubes se desplazarán hacia el Roncal.
Hoy por la tarde, el viento soplará del noroeste en Álava, pero para el sábado cambiará el ambiente.
A las nueve, tendremos un ambiente seco en el Txorierri, pero después el tiempo mejorará.
Por la tarde el cielo estará casi despejado.
Según el pronóstico del veintiséis de julio, las mínimas llegarán a seis grados bajo cero desde Bilbao hasta Éibar.
El martes se abrirán claros en el noroeste, pero para el dieciocho de octubre cambiará el ambiente.
El aviso naranja de Busturialdea estará en vigor hasta el diecisiete de octubre.
El sábado se extenderán chubascos ligeros desde los valles hasta la vertiente mediterránea.
Por la tarde la temperatura máxima de Murguía será de treinta y cinco grados.
Hoy a mediodía las mínimas llegarán a tres grados bajo cero, sobre todo en el norte.
El diecisiete de abril se esperan chubascos, y al final el viento girará al oeste.
El dos de abril, la temperatura máxima de Urbasa será de dieciocho grados, pero al final el tiempo empeorará.
A las doce helará en el Adarra.
Por la mañana, puede llover en la costa, pero no habrá cambios en Ordicia.
Lloviznará en el interior y en Pamplona, y lloviznará.
El miércoles hacia las ocho aumentará la nubosidad, sobre todo en Baquio.
El martes por la tarde predominarán nubes altas.
Según el pronóstico del jueves, se esperan aguaceros débiles en Vitoria.
Al anochecer lloverá en el centro.
Hoy por la tarde habrá marejada desde Bermeo hasta Ondárroa.
Mañana por la noche el viento del sur soplará flojo.
El dos de marzo habrá precipitaciones débiles en Guernica.
El lunes el cielo estará cubierto.
El sábado por la noche predominarán nubes bajas en Opacua.
Anoche nevó en Urbasa.
El martes hacia las tres saldrá el sol.
El miércoles la temperatura máxima de la costa será de veinte grados.
Nevará por encima de los setecientos metros en el Goierri.
Hoy por la noche habrá tormentas desde Lazcano hasta Elizondo.
Se formará niebla en los alrededores de Mundaca.
El miércoles hacia las nueve se extenderán chubascos persistentes desde el Amboto hasta Durango.
El fin de semana, amainará el viento en Orozco, pero al final el tiempo mejorará.
Según el pronóstico del domingo, aparecerán nubes altas en el suroeste de Álava, y se acumularán dieciséis litros por metro cuadrado.
De madrugada se esperan precipitaciones violentas en los alrededores de Irún.
El veintiséis de julio se recogieron cinco litros en la estación del interior de Guipúzcoa.
Al anochecer puede llover en San Sebastián, y habrá tormentas aisladas.
El fin de semana, helará en Navarra.
A las ocho soplará viento del norte en Oñate.
A partir de las doce habrá marejada desde Fuenterrabía hasta Arminza.
El sábado las temperaturas mínimas bajarán en la Rioja Alavesa.
Hoy por la noche, el viento soplará del noroeste, sobre todo en el oeste, y habrá chubascos débiles.
Según el pronóstico del viernes, saldrá el sol en el centro de Vizcaya.
Mañana habrá marejada desde Guecho hasta Portugalete.
A partir de las cinco se extenderán aguaceros desde Vizcaya hasta la Llanada Alavesa, pero a las seis el tiempo mejorará.
El lunes por la noche, puede granizar en Guetaria, pero para el fin de semana cambiará el ambiente.
Pasado mañana saldrá el sol en Éibar.
Hasta las dos, saldrá el sol en el Goierri.
Mañana lloverá.
Mañana, nevará en la Barranca.
Hoy por la mañana se formará niebla en el centro.
Mañana por la noche lloverá en Ciboure.
Mañana el viento soplará del sur en la Rioja Alavesa.
Hoy se esperan precipitaciones débiles en Guipúzcoa, y entrará la brisa.
Hasta el jueves el cielo estará muy nuboso, sobre todo en el oeste.
El viernes por la mañana el viento girará al sur, pero no habrá cambios en San Sebastián.
Hasta las diez se formará niebla en Opacua y en Mondragón, y las máximas no pasarán de dieciocho grados.
El miércoles el mar estará en calma en Bermeo, y se intensificará el viento del noroeste.
Mañana, la temperatura mínima de Irún será de once grados.
Mañana a mediodía tendremos un ambiente fresco desde Pamplona hasta Bilbao.
Mañana soplará viento del noroeste desde Guecho hasta Pamplona.
A partir de las seis las temperaturas mínimas subirán notablemente en el norte de Guipúzcoa.
Se esperan aguaceros débiles en los alrededores de Bayona.
El martes por la tarde no se esperan aguaceros desde Berástegui hasta Vitoria.
Hasta el diecinueve de julio la temperatura mínima del interior será de siete grados, y el viento rolará hacia el sur.
Mañana por la tarde, saldrá el sol en el nordeste de Guipúzcoa.
Al amanecer una masa de aire húmedo entrará por Guipúzcoa.
Hoy por la tarde, la cota de nieve bajará a quinientos metros en San Sebastián.
Hoy se extenderán chubascos desde Urquiola hasta Vergara, pero para el trece de noviembre cambiará el ambiente.
A partir del jueves no conviene subir a Urquiola.
Hoy por la mañana no lloverá en la Rioja Alavesa, y después no se esperan tormentas.
El siete de enero la temperatura subirá hasta los veintitrés grados en Fuenterrabía y en San Sebastián, pero al final el tiempo mejorará.
Mañana por la mañana el cielo estará despejado en Vizcaya, y se acumularán seis centímetros de nieve.
El fin de semana la temperatura máxima de la costa será de dieciséis grados.
Mañana, nevará por encima de los mil doscientos metros en el Goierri.
Por la mañana saldrá el sol en Lequeitio.
El aviso amarillo de la Ribera estará en vigor hasta el jueves.
Al anochecer, el cielo estará medio cubierto en el Amboto.
Hoy la temperatura mínima de la Llanada Alavesa será de ocho grados.
Hoy se abrirán claros, sobre todo en Tudela.
Circule con precaución por la carretera de Tolosa a Guecho.
A las diez el cielo estará medio cubierto en San Sebastián.
Por la tarde aumentará la nubosidad, pero no habrá cambios en el centro.
El aviso amarillo de Busturialdea estará en vigor hasta el jueves.
A las siete lloverá, sobre todo en el sur, pero para el martes cambiará el ambiente.
Hoy un frente frío llegará a Zarauz.
A las tres la temperatura mínima del centro será de tres grados.
Hoy el cielo estará nuboso desde Ciérvana hasta Bilbao, pero no habrá cambios en Álava.
Mañana por la noche se acumularán diecisiete litros por metro cuadrado en el Txindoki.
El martes, se esperan tormentas fuertes en los valles, y después los termómetros marcarán treinta y tres grados.
El jueves la temperatura mínima del centro será de nueve grados.
El domingo por la tarde lloverá en el Amboto.
Hoy lloverá.
Hasta las once habrá marejada desde Guetaria hasta Zumaya.
Según el pronóstico del martes, lloviznará en el centro.
Por la noche la cota de nieve se situará en novecientos metros en Vitoria, pero después el tiempo mejorará.
Hoy por la noche la temperatura bajará hasta los trece grados en el interior.
Mañana, la temperatura máxima de la costa será de treinta y cinco grados, y el viento soplará del noroeste.
A partir de las cinco se esperan chubascos violentos en Estella.
Hoy la temperatura máxima de Guernica será de veintitrés grados.
El viernes se extenderán precipitaciones desde el Amboto hasta la Llanada Alavesa.
A partir del martes no lloverá en el Goierri, pero no habrá cambios en Astigarraga.
El sábado hacia las cuatro la temperatura máxima de Elizondo será de dieciséis grados.
El martes por la tarde se intensificará el viento del suroeste.
El aviso amarillo de Sola estará en vigor hasta el martes.
Hasta el diecinueve de abril las temperaturas subirán en el sur.
Mañana por la tarde, la temperatura mínima del centro será de dos grados.
De madrugada lloverá en la vertiente mediterránea.
A las once no lloverá en Ceánuri, y las temperaturas mínimas serán similares.
El diecinueve de enero nevó en Urbasa.
Se ha activado el aviso amarillo por calor en Álava.
A las ocho no se esperan lluvias.
Mañana, habrá chubascos en San Sebastián y en Galdácano, pero al final el tiempo mejorará.
El viernes, la temperatura máxima de Busturialdea será de veinticinco grados, y al final amainará el viento.
Hoy por la noche un frente frío llegará al sur.
Hoy por la noche aumentará la nubosidad en el oeste.
El domingo por la tarde puede llover en los alrededores de Galdácano, y al final el cielo estará nuboso.
Mañana por la mañana, amainará el viento en el centro de Navarra, y al final aparecerán nubes bajas.
El dieciocho de agosto nevó en el Ori.
El miércoles se formará niebla en el sur, pero al final el tiempo mejorará.
El de ayer fue el día más frío de junio en el Izarraitz.
Se ha activado el aviso amarillo por nieve en el sur de Guipúzcoa.
Según el pronóstico del lunes, habrá aguaceros fuertes en Sola.
Anteayer se recogieron once litros en la estación de Álava.
Al anochecer la temperatura máxima del centro será de veintinueve grados.
El domingo por la noche aumentará la nubosidad en el interior de Vizcaya y en el centro de Guipúzcoa.
Según el pronóstico del miércoles, las temperaturas mínimas bajarán desde Tolosa hasta Cegama.
Según el pronóstico del viernes, nevará por encima de los mil metros en el interior.
Por la tarde, el cielo estará cubierto, con precipitaciones fuertes, sobre todo en Álava.
A las diez predominarán nubes medias en Labort.
A partir del martes hará calor en Navarra.
El cielo estará despejado en la costa.
El viernes por la noche la temperatura máxima de Vitoria será de veinticuatro grados.
Por la tarde se extenderán tormentas débiles desde San Sebastián hasta el norte.
Por la tarde nevará, sobre todo en los alrededores de Bermeo.
El viernes por la tarde puede granizar en Vizcaya.
El jueves hacia las doce la temperatura subirá hasta los treinta y dos grados, sobre todo en el Aizkorri.
Hasta las siete la temperatura mínima de Mauleón será de siete grados, y al final se formará niebla.
Según el pronóstico del lunes, la temperatura mínima de los Pirineos será de cuatro grados.
El domingo la temperatura oscilará entre siete y veintidós grados en la Ribera.
Hoy las olas serán de dos metros en el puerto de Bermeo, pero para el domingo cambiará el ambiente.
Mañana la niebla llegará hasta Vitoria.
Mañana la temperatura mínima de Mondragón será de tres grados, y lloverá.
El veintisiete de diciembre nevó en Aralar.
A las siete los termómetros marcarán diecinueve grados, pero no habrá cambios en Álava.
Mañana el cielo estará cubierto en Urbasa, pero después el tiempo mejorará.
Por la noche se extenderán tormentas moderadas desde el sudeste hasta Álava.
El sábado hacia las once amainará el viento en Barañáin.
El lunes por la tarde se extenderán lluvias débiles desde Motrico hasta Vizcaya.
El aviso naranja de la zona de montaña estará en vigor hasta el martes.
El dieciocho de marzo se recogieron dos litros en la estación del interior.
A mediodía, se alternarán nubes y claros en el interior de Navarra, y la temperatura bajará hasta los siete grados.
El once de abril, el cielo estará cubierto, con chubascos débiles en Navarra.
Según el pronóstico del martes, el cielo estará nuboso, sobre todo en Navarra.
El domingo de madrugada, la temperatura mínima de los Pirineos será de ocho grados.
Hasta las diez las temperaturas mínimas serán similares, sobre todo en Portugalete, y amainará el viento.
A partir de las seis, el viento soplará del norte en San Sebastián, y nevará por encima de los novecientos metros.
El jueves el cielo estará casi despejado.
Mañana las nubes se desplazarán hacia Sara.
Tendremos un ambiente fresco en Vitoria.
El martes el viento soplará del nordeste en el sur, y puede granizar.
Se ha activado el aviso amarillo por tormentas en el nordeste.
El aviso naranja de Derio estará en vigor hasta el nueve de mayo.
El viernes por la noche se extenderán chubascos débiles desde la vertiente mediterránea hasta las ciudades.
El domingo las máximas no pasarán de veintiún grados.
Mañana las olas serán de cinco metros en el puerto de Elanchove, y lloverá.
A partir del martes el viento girará al norte en Guipúzcoa.
El seis de abril no conviene subir al Ori.
A las seis lloverá en Estella.
Hoy las temperaturas subirán en Tolosa.
Por la noche nevará en Pamplona, y después lloverá.
El fin de semana se acumularán treinta y seis litros por metro cuadrado en Guetaria.
Hoy las temperaturas máximas serán similares, sobre todo en el norte de Álava.
Mañana se extenderán chubascos ligeros desde Vitoria hasta Irún.
El aviso amarillo del centro estará en vigor hasta el dieciséis de julio.
El jueves de madrugada se extenderán chubascos moderados desde Vizcaya hasta Guipúzcoa.
Hasta las nueve, el cielo estará cubierto, con aguaceros ligeros en Busturialdea.
Circule con precaución por la carretera de Ciboure a Alsasua.
Al anochecer, la temperatura mínima de la Ribera será de trece grados.
El once de junio se esperan chubascos.
El once de mayo se recogieron once litros en la estación de Busturialdea.
A mediodía las temperaturas mínimas subirán notablemente en el interior de Álava y en el centro de Navarra.
Anoche nevó en el Hernio.
A partir del doce de enero la temperatura mínima de Vizcaya será de tres grados, y nevará por encima de los mil quinientos metros.
Según el pronóstico del diecinueve de mayo, no se esperan chubascos, sobre todo en los alrededores de Vergara.
El sábado se esperan aguaceros débiles en Vergara.
El dieciocho de julio habrá marejada desde Elanchove hasta Bermeo.
En agosto llovió más de lo habitual en el Roncal.
Hoy, la temperatura máxima de Éibar será de treinta y cinco grados.
A partir de las cuatro la temperatura máxima de Amurrio será de diecisiete grados.
El miércoles, tendremos un ambiente seco en el interior de Vizcaya, pero no habrá cambios en Urbasa.
Se esperan chubascos débiles en los alrededores de San Sebastián.
El sábado lloverá en Álava.
Al amanecer nevará por encima de los novecientos metros en Sola.
A partir del dieciocho de abril se abrirán claros en Vizcaya.
Mañana por la tarde las nubes se desplazarán hacia Éibar, y soplará viento del noroeste.
Hoy por la tarde hará frío, sobre todo en Guetaria.
El cielo estará cubierto, con precipitaciones moderadas en Pamplona, y las temperaturas mínimas subirán un poco.
A las nueve se extenderán precipitaciones débiles desde el interior hasta la costa.
Hoy a mediodía el mar estará en calma en Portugalete.
El miércoles se alternarán nubes y claros en la costa.
Hoy la temperatura mínima del nordeste de Sola será de cuatro grados.
Mañana soplará viento del norte, y después la temperatura oscilará entre dos y treinta y cuatro grados.
Hoy por la tarde el cielo estará casi despejado.
De madrugada habrá marejada desde Mundaca hasta Guetaria.
Mañana los termómetros marcarán veintidós grados.
Según el pronóstico del miércoles, el viento girará al este en las cumbres, pero a las doce el tiempo empeorará.
Por la noche la temperatura oscilará entre once y veintinueve grados en Vitoria.
El viernes hacia las diez las mínimas llegarán a cuatro grados bajo cero, sobre todo en el interior.
No lloverá en el Goierri, pero para el jueves cambiará el ambiente.
Mañana el viento rolará hacia el sudeste en Alsasua, y el cielo estará cubierto.
El fin de semana la temperatura máxima del interior de Guipúzcoa será de veintidós grados.
Hoy las temperaturas mínimas subirán notablemente en el oeste de Navarra.
La temperatura máxima del sur será de dieciséis grados, pero no habrá cambios en Guipúzcoa.
El jueves al amanecer la niebla llegará hasta Santurce.
La temperatura oscilará entre ocho y diecinueve grados desde Segura hasta Elgóibar.
Por la noche se acumularán seis centímetros de nieve en el nordeste.
Pasado mañana por la mañana los termómetros marcarán veintiséis grados.
El jueves los termómetros marcarán quince grados en Guetaria.
Hasta las doce, la temperatura subirá hasta los diecisiete grados en el Roncal.
El viernes un frente frío llegará a Álava.
Hoy por la tarde la cota de nieve bajará a mil metros en la Llanada Alavesa.
El martes a mediodía habrá precipitaciones débiles.
Mañana al amanecer puede granizar.
Hoy al amanecer no lloverá en Vizcaya, y la temperatura bajará hasta los diez grados.
Mañana nevará por encima de los mil metros en Álava.
El pasado lunes hubo tormentas moderadas en Oyón.
A las doce lloviznará en Vitoria.
Hoy a mediodía se acumularán tres centímetros de nieve.
Anteayer hubo chubascos débiles en Tudela.
A partir del miércoles se esperan tormentas violentas en el Amboto.
A partir del miércoles, el viento del sur soplará a rachas en los montes.
Hoy por la tarde, no lloverá en el sur de Guipúzcoa, y no lloverá.
A partir del domingo, se esperan precipitaciones en Munguía.
Mañana por la mañana soplará viento del oeste.
A partir del nueve de enero la temperatura bajará hasta los doce grados en el centro de Vizcaya.
A las cuatro se extenderán chubascos fuertes desde Guecho hasta la costa.
La cota de nieve bajará a mil doscientos metros en Navarra.
Mañana se abrirán claros en Durango, pero para el sábado cambiará el ambiente.
Pasado mañana por la tarde la temperatura mínima de Tafalla será de doce grados.
Ayer se midieron veintiún grados en la Ribera.
A las tres puede granizar, sobre todo en Bilbao.
Por la noche la temperatura máxima del sur de Sola será de veintitrés grados.
Se ha activado el aviso amarillo por heladas en el norte.
A partir de las cuatro hará calor en el Txorierri.
A las tres lloverá en la Rioja Alavesa.
Por la mañana la temperatura mínima de la Ribera será de cuatro grados.
Hoy el viento girará al sur.
Mañana el viento del norte soplará a rachas, pero no habrá cambios en la costa.
Anteayer hubo chubascos intensos en las ciudades.
Mañana, la temperatura subirá hasta los veintidós grados, sobre todo en Navarra.
El jueves por la noche puede granizar.
El domingo la niebla llegará hasta la costa, pero a las siete el tiempo empeorará.
Hasta el lunes se esperan lluvias desde Lequeitio hasta Vitoria.
Según el pronóstico del quince de abril, las rachas serán de setenta kilómetros por hora en Alsasua.
Ayer se midieron diecisiete grados en Sola.
El tres de mayo, el cielo estará casi despejado, sobre todo desde Pamplona hasta Hendaya, y se abrirán claros.
El martes por la noche un frente frío entrará por el interior.
Hoy, la temperatura mínima de Lasarte será de ocho grados, y el viento rolará hacia el sur.
Por la tarde, las temperaturas mínimas bajarán en el sur de Vizcaya.
Mañana por la tarde se formará niebla en Bayona.
Las temperaturas máximas subirán notablemente en el Roncal, pero para el viernes cambiará el ambiente.
El lunes las nubes se desplazarán hacia el noroeste de Navarra.
Ayer nevó en el Aizkorri.
Por la noche las temperaturas bajarán en el interior de Vizcaya.
El sábado la temperatura mínima de Alsasua será de trece grados, y a las nueve habrá tormentas fuertes.
Se intensificará el viento del nordeste en los alrededores de Fuenterrabía, y a las dos lloverá.
El domingo habrá aguaceros persistentes desde Villarreal de Álava hasta Vitoria, y se acumularán dos centímetros de nieve.
El martes al amanecer saldrá el sol en el sur y en Durango, y a las once el cielo estará cubierto.
Pasado mañana habrá chubascos débiles en el centro y en Vizcaya, y al final se intensificará el viento del sur.
El seis de abril la cota de nieve se situará en mil metros, y la temperatura bajará hasta los cinco grados.
Hoy los termómetros marcarán treinta y un grados en el Goierri y en Navarra, y se intensificará el viento del sur.
Hoy por la tarde se acumularán trece centímetros de nieve, sobre todo en la costa.
Se ha activado el aviso naranja por lluvia en Sola.
El aviso naranja de Guipúzcoa estará en vigor hasta el miércoles.
El pasado miércoles nevó en Urquiola.
Ayer se recogieron once litros en la estación del sur de Navarra.
El jueves la temperatura oscilará entre seis y treinta y tres grados en Zarauz.
Hoy la temperatura máxima de Bayona será de veintinueve grados.
Mañana se esperan chubascos fuertes desde Valmaseda hasta San Sebastián.
Circule con precaución por la carretera de Zarauz a Vitoria.
Pasado mañana por la noche el viento girará al noroeste, pero a las doce el tiempo mejorará.
Hasta las cuatro habrá marejada desde Plencia hasta Bermeo.
Mañana la temperatura bajará hasta los ocho grados en el sur.
El de ayer fue el día más frío de septiembre en el Duranguesado.
A las tres el viento girará al norte, sobre todo en el Oiz.
El viernes por la tarde lloviznará en Navarra y en el sur de Vizcaya.
El viernes por la noche aparecerán nubes de tormenta en Tafalla.
El aviso amarillo de Bilbao estará en vigor hasta el lunes.
A partir del martes habrá chubascos ligeros en el sur de Labort.
Hoy por la noche lloverá.
Anoche se midieron veintidós grados en el norte de Guipúzcoa.
El jueves el viento rolará hacia el sur en Andoáin, y las mínimas llegarán a dos grados bajo cero.
El viernes, los termómetros marcarán veintidós grados en los alrededores de Tolosa.
En septiembre llovió más de lo habitual en Bayona.
El aviso naranja de Alegría de Álava estará en vigor hasta el fin de semana.
El miércoles de madrugada la temperatura mínima del este será de seis grados, y se esperan chubascos.
Se ha activado el aviso amarillo por calor en Labort.
Según el pronóstico del lunes, la temperatura subirá hasta los diecisiete grados en Guipúzcoa.
Ayer se recogieron tres litros en la estación de los puertos de montaña.
Se ha activado el aviso naranja por viento en el norte.
Mañana el cielo estará medio cubierto en el Duranguesado.
Hoy el cielo estará cubierto, con precipitaciones moderadas en Aralar.
El aviso naranja de la costa estará en vigor hasta el fin de semana.
Hoy las rachas serán de setenta kilómetros por hora en Oarsoaldea.
A las dos, se esperan lluvias fuertes desde Bilbao hasta Aoiz.
A partir del diecisiete de noviembre, lloviznará en Baracaldo.
Hasta el martes, la temperatura máxima de Vergara será de veinte grados.
El jueves la temperatura bajará hasta los dos grados, sobre todo en Ciboure, pero no habrá cambios en Irún.
Hoy el cielo estará cubierto en la costa, y al final las temperaturas mínimas serán similares.
El lunes una línea de tormentas entrará por Bilbao, y al final puede llover.
El lunes el viento soplará del este.
El lunes por la noche, no lloverá en Urbasa.
El veintidós de febrero lloviznará, sobre todo en el oeste y en el Goierri.
Por la mañana se formará niebla.
Hasta el fin de semana una borrasca llegará a Tafalla.
Hoy el cielo estará cubierto, con tormentas aisladas, sobre todo en el Duranguesado.
Por la tarde el viento girará al norte en el interior de Navarra.
Mañana por la mañana aparecerán nubes bajas en el norte de Navarra.
Por la mañana tendremos un ambiente húmedo.
Por la mañana la temperatura máxima de la vertiente mediterránea será de dieciocho grados.
Al amanecer nevará en el interior de Labort, y se esperan tormentas débiles.
Pasado mañana tendremos un ambiente caluroso, pero no habrá cambios en la zona de montaña.
El aviso naranja de Ordicia estará en vigor hasta el jueves.
Hasta el lunes lloverá.
Se ha activado el aviso amarillo por tormentas en la zona de montaña.
Por la mañana habrá chubascos en el norte y en Navarra.
El diecinueve de noviembre el viento del oeste soplará con fuerza.
Hoy habrá precipitaciones en Ceánuri.
Hasta el lunes la temperatura mínima de Lequeitio será de cinco grados.
Pasado mañana por la tarde la temperatura bajará hasta los dos grados.
La temperatura mínima de Álava será de ocho grados.
Se ha activado el aviso amarillo por heladas en la costa.
Por la mañana se extenderán precipitaciones intensas desde Zumaya hasta Olite, y a las seis las temperaturas subirán seis grados.
Por la noche helará, sobre todo en Álava.
Hoy por la tarde habrá lluvias moderadas.
El viernes un frente cálido entrará por Salvatierra.
Hasta el sábado, habrá chubascos débiles, sobre todo en el noroeste.
El viento del norte soplará con fuerza en la Rioja Alavesa, y se esperan tormentas débiles.
Circule con precaución por la carretera de Bilbao a Vitoria.
El domingo las máximas no pasarán de veintidós grados.
Hoy a mediodía un frente frío entrará por Marquina, pero a las cuatro el tiempo mejorará.
Ayer se recogieron nueve litros en la estación de Zaldívar.
El miércoles por la tarde, tendremos un ambiente caluroso en el interior de Álava.
Hoy por la mañana, la niebla reducirá la visibilidad en Vizcaya.
El lunes, no lloverá desde Bilbao hasta Isaba.
El martes hacia las ocho el mar estará en calma en Guetaria, pero no habrá cambios en Amurrio.
El sábado por la tarde una borrasca llegará al este, y se formará niebla.
A partir de las dos, la temperatura máxima de Vizcaya será de diecisiete grados.
En agosto llovió más de lo habitual en Oñate.
A partir del veintidós de febrero las temperaturas mínimas subirán tres grados en Busturialdea.
El río Deva puede desbordarse el miércoles por la tarde.
Mañana predominarán nubes bajas en Vizcaya, y después se acumularán cuatro centímetros de nieve.
Hasta el dieciocho de noviembre, la temperatura oscilará entre doce y veinte grados en Salvatierra.
A partir del martes la temperatura mínima de Bayona será de diez grados.
Hoy la temperatura máxima de Lesaca será de veintiún grados.
Circule con precaución por la carretera de Irún a San Sebastián.
A partir del jueves hará calor en Mondragón, pero después el tiempo mejorará.
Por la noche, puede granizar, sobre todo en Vergara.
El jueves la temperatura mínima de Álava será de cuatro grados.
Circule con precaución por la carretera de Bilbao a Zalla.
El viernes por la noche saldrá el sol en el este, y las temperaturas serán similares.
El veinticuatro de enero lloviznará, pero después el tiempo empeorará.
A partir de las doce la temperatura bajará hasta los dos grados en Plencia.
Por la tarde la temperatura máxima de Vitoria será de veintiún grados.
El viernes, saldrá el sol, sobre todo en el Roncal.
El domingo se acumularán seis centímetros de nieve, y al final la temperatura oscilará entre cinco y dieciocho grados.
El de ayer fue el día más frío de diciembre en Irún.
Por la mañana los termómetros marcarán treinta y ocho grados en Éibar.
Según el pronóstico del fin de semana, puede granizar en la Llanada Alavesa y en Hernani, pero para el sábado cambiará el ambiente.
Mañana la niebla llegará hasta Galdácano, y a las nueve la temperatura oscilará entre ocho y veintidós grados.
Según el pronóstico del nueve de septiembre, tendremos un ambiente frío, sobre todo en Guipúzcoa, y la niebla reducirá la visibilidad.
El sábado al anochecer el viento soplará del norte desde Pamplona hasta Ataún.
Por la noche no lloverá en Guipúzcoa.
No lloverá en la costa.
El río Nervión puede desbordarse por la tarde.
Se ha activado el aviso rojo por tormentas en el interior de Vizcaya.
Hoy al amanecer un frente cálido llegará a Vizcaya.
El jueves por la mañana la temperatura máxima de Urbasa será de treinta y tres grados.
Mañana se alternarán nubes y claros.
A las cuatro la temperatura máxima de Vizcaya será de veintiún grados, pero al final el tiempo mejorará.
A partir del viernes la temperatura subirá hasta los quince grados.
El de ayer fue el día más frío de junio en el Txorierri.
El río Bidasoa puede desbordarse a partir de las seis.
El veinticinco de febrero el viento soplará del norte desde San Sebastián hasta Guecho, y después el cielo estará casi despejado.
El veintiséis de agosto lloverá.
El cielo estará cubierto en Vizcaya y en Sola, y la temperatura oscilará entre dos y veinte grados.
El sábado hacia las once, la temperatura máxima del Ori será de veintitrés grados.
Según el pronóstico del sábado, el cielo estará despejado en Bilbao, pero no habrá cambios en San Sebastián.
El jueves al anochecer se abrirán claros en Burguete.
Según el pronóstico del viernes, el viento del noroeste soplará con fuerza, sobre todo en el sur.
Ayer se midieron veintitrés grados en Vitoria.
Hoy la temperatura máxima del Ori será de veintitrés grados, pero a las doce el tiempo mejorará.
Hoy por la tarde, la temperatura mínima de la vertiente cantábrica será de seis grados, y la temperatura bajará hasta los ocho grados.
Mañana una borrasca entrará por Éibar, y después los termómetros marcarán diecinueve grados.
Hoy por la mañana las temperaturas mínimas subirán en los alrededores de Bilbao, pero después el tiempo empeorará.
El aviso naranja de Guipúzcoa estará en vigor hasta el miércoles.
El viernes lloviznará, sobre todo en los alrededores de Lodosa, pero no habrá cambios en Vitoria.
Anteayer se midieron veintiún grados en Sara.
Mañana a mediodía la temperatura máxima de Arminza será de dieciséis grados.
El domingo por la noche la temperatura del agua de Bermeo será de dieciséis grados.
Hoy por la mañana puede llover.
El domingo por la tarde saldrá el sol en los montes y en el centro.
Mañana el viento soplará del nordeste.
Hoy la temperatura máxima de Orduña será de veintidós grados.
Anteayer se recogieron siete litros en la estación de la costa.
Pasado mañana el cielo estará despejado en los valles.
El viernes por la tarde el cielo estará despejado, pero no habrá cambios en Vitoria.
El de ayer fue el día más frío de agosto en el interior de Guipúzcoa.
A partir del sábado un frente cálido llegará al interior de Navarra.
Las temperaturas mínimas subirán dos grados en la Rioja Alavesa.
El domingo las nubes se desplazarán hacia el Duranguesado, y los termómetros marcarán diecinueve grados.
Según el pronóstico del miércoles, el cielo estará cubierto en el este.
Por la noche la temperatura máxima de Navarra será de catorce grados.
El jueves por la noche se acumularán veintidós litros por metro cuadrado.
El río Nervión puede desbordarse hoy.
Por la tarde la temperatura mínima de San Sebastián será de seis grados, y lloverá.
Mañana aumentará la nubosidad.
La temperatura oscilará entre tres y treinta y ocho grados en Pamplona.
Se ha activado el aviso amarillo por nieve en Beasáin.
El seis de septiembre el cielo estará cubierto en Vizcaya.
El domingo hacia las doce la temperatura del agua de Fuenterrabía será de veinte grados.
Pasado mañana habrá chubascos ligeros.
El cinco de junio lloverá.
El miércoles hacia las cinco, se esperan tormentas débiles desde Tudela hasta Tafalla.
Mañana por la noche las temperaturas máximas subirán en Fuenterrabía y en el interior de Vizcaya.
El de ayer fue el día más frío de marzo en Guipúzcoa.
El jueves se formará niebla desde Vitoria hasta Lequeitio.
El aviso naranja del norte estará en vigor hasta el fin de semana.
Tendremos un ambiente húmedo en la vertiente cantábrica.
Hoy la niebla llegará hasta Rentería.
El viento soplará del este en Irún.
Hasta el martes una borrasca llegará a los montes.
A las dos el viento rolará hacia el sur, sobre todo desde Orozco hasta Zumaya.
A partir del veintiuno de abril habrá chubascos violentos en los alrededores de Arceniega, y a las cinco tendremos un ambiente caluroso.
El domingo, nevará por encima de los mil doscientos metros en la zona de montaña.
La temperatura mínima del centro será de diez grados, y al final soplará viento del sudeste.
A las cuatro saldrá el sol.
Se ha activado el aviso rojo por nieve en las ciudades.
El miércoles por la tarde el viento del sudeste soplará flojo en Pamplona.
Circule con precaución por la carretera de Ermua a Valmaseda.
Mañana las nubes se desplazarán hacia Álava.
La temperatura máxima del interior de Álava será de catorce grados.
No se esperan tormentas en el sur.
El veinticuatro de septiembre la temperatura máxima de Guernica será de treinta y tres grados.
El martes la temperatura subirá hasta los veinte grados en el este y en el oeste, pero no habrá cambios en Álava.
Circule con precaución por la carretera de Hendaya a San Sebastián.
El martes por la tarde, la temperatura oscilará entre diez y veintiún grados en Guecho.
El cielo estará medio cubierto en Irún.
Saldrá el sol en Baracaldo.
Por la noche, la temperatura máxima de Álava será de veinte grados.
Hoy la temperatura mínima de Bermeo será de cuatro grados.
El veintisiete de octubre los termómetros marcarán veintiún grados, sobre todo en Guipúzcoa.
El viernes, la cota de nieve bajará a doscientos metros en el interior de Vizcaya.
Ayer hubo tormentas ligeras en Labort.
Pasado mañana por la noche, nevará en la costa, y hará calor.
Hoy por la noche la temperatura mínima del interior será de cuatro grados.
El viernes, las máximas no pasarán de veintidós grados en el noroeste.
Por la tarde se abrirán claros en San Sebastián.
Mañana hará frío en Hernani.
Se ha activado el aviso amarillo por lluvia en Vitoria.
Mañana se extenderán tormentas moderadas desde Portugalete hasta Tudela.
Según el pronóstico del domingo, se esperan chubascos débiles, sobre todo en Navarra.
El veintidós de mayo la temperatura máxima de Álava será de treinta y dos grados, pero para el sábado cambiará el ambiente.
Mañana se intensificará el viento del sur.
Hoy al anochecer no se esperan chubascos en el centro.
El viernes se extenderán precipitaciones débiles desde el interior de Navarra hasta Alsasua, pero no habrá cambios en el centro.
Mañana al amanecer la temperatura bajará hasta los ocho grados.
El jueves el viento soplará del sur, pero no habrá cambios en Lasarte.
Anteayer se recogieron ocho litros en la estación de Labort.
El jueves hacia las siete, la temperatura máxima de Galdácano será de catorce grados, pero para el nueve de mayo cambiará el ambiente.
A partir del martes el viento girará al norte.
Hoy se esperan chubascos en el centro, y al final la temperatura bajará hasta los once grados.
Nevará en Vizcaya.
De madrugada el cielo estará despejado en el interior de Vizcaya y en Tolosa.
Pasado mañana por la tarde las temperaturas subirán en Hernani.
Por la mañana la temperatura mínima de Sara será de nueve grados.
Puede llover en el norte.
A partir de las once se formará niebla.
Hasta el lunes, se abrirán claros en el noroeste, pero no habrá cambios en el sudeste de Labort.
Hará calor en la Rioja Alavesa.
Al anochecer no lloverá en Vitoria.
La temperatura mínima del nordeste de Guipúzcoa será de seis grados, pero después el tiempo empeorará.
Según el pronóstico del lunes, habrá chubascos débiles en Vitoria.
Amainará el viento en Guecho, y el viento del oeste soplará flojo.
El de ayer fue el día más frío de febrero en el interior.
El veintisiete de agosto hubo lluvias débiles en Vizcaya.
El jueves, se abrirán claros en el Gorbea.
El dieciocho de enero el cielo estará casi despejado en Vitoria.
Mañana hará calor en Guipúzcoa.
Ayer se recogieron tres litros en la estación de la Ribera.
A partir del martes las mínimas llegarán a cuatro grados bajo cero en la costa.
Puede llover, sobre todo en Navarra.
Al amanecer no lloverá en Bilbao.
La temperatura mínima de la costa será de dos grados.
Se intensificará el viento del oeste en Álava.
A partir del domingo la temperatura mínima de Fuenterrabía será de ocho grados, y a las tres no se esperan chubascos.
El veintisiete de marzo no conviene subir a Irati.
Hoy por la noche la temperatura máxima de la costa será de treinta y siete grados.
Mañana se formará niebla en Vergara, y amainará el viento.
El ocho de julio se recogieron nueve litros en la estación de Barañáin.
Lloverá en el Goierri.
El sábado de madrugada habrá chubascos moderados en Guetaria.
Hoy el cielo estará nuboso en los puertos de montaña.
El de ayer fue el día más frío de febrero en el noroeste.
Hoy se extenderán tormentas desde el oeste de Navarra hasta los Pirineos.
Pasado mañana, las temperaturas bajarán en Guipúzcoa.
El domingo amainará el viento desde Hernani hasta Vitoria, pero a las cinco el tiempo empeorará.
De madrugada hará calor.
Se intensificará el viento del norte en el sur.
El miércoles las temperaturas subirán en el centro.
Por la tarde no lloverá.
Hoy tendremos un ambiente caluroso.
Mañana por la mañana la temperatura mínima de Velate será de seis grados.
Mañana no conviene subir a Aralar.
Mañana la temperatura mínima de Pamplona será de tres grados.
Mañana se formará niebla en el Duranguesado.
A partir del nueve de marzo, la temperatura mínima de Bayona será de seis grados.
Se ha activado el aviso amarillo por lluvia en Lodosa.
El jueves la temperatura máxima de Navarra será de veintitrés grados.
Por la mañana lloverá.
A partir del sábado el viento soplará del noroeste en el centro.
A partir de las nueve, se intensificará el viento del oeste en Vitoria.
El sábado se abrirán claros.
Por la tarde, los termómetros marcarán veintidós grados, sobre todo en Vizcaya, y a las diez se alternarán nubes y claros.
Mañana, saldrá el sol, sobre todo en la zona de montaña.
El de ayer fue el día más frío de agosto en la costa.
El miércoles al anochecer, amainará el viento en los alrededores de Fuenterrabía.
Ayer se recogieron diez litros en la estación de Hernani.
El viernes por la mañana se esperan aguaceros débiles, sobre todo desde Tolosa hasta Pamplona.
Mañana la temperatura del agua de Lequeitio será de veintitrés grados.
Hasta las cuatro habrá chubascos.
Pasado mañana por la tarde se alternarán nubes y claros, sobre todo en Vizcaya, pero no habrá cambios en la vertiente mediterránea.
Hoy por la mañana, la temperatura mínima de Navarra será de dos grados.
Ayer hubo precipitaciones en Lazcano.
El martes, puede granizar en Santurce.
Hasta las doce, predominarán nubes bajas en los alrededores de San Sebastián.
Ayer hubo precipitaciones violentas en Basauri.
Pasado mañana los termómetros marcarán treinta y cinco grados en Opacua.
Circule con precaución por la carretera de Bilbao a Beasáin.
El viernes habrá chubascos débiles en Guipúzcoa.
El fin de semana predominarán nubes altas en Alsasua, y nevará por encima de los mil metros.
El de ayer fue el día más frío de mayo en Durango.
Mañana por la mañana las olas serán de cinco metros en el puerto de Fuenterrabía.
Mañana se esperan chubascos moderados en los alrededores de San Sebastián.
Por la mañana las olas serán de tres metros en el puerto de Fuenterrabía.
Hoy la temperatura mínima del interior será de doce grados.
Mañana por la noche se extenderán chubascos débiles desde Urbasa hasta Navarra.
Lloverá en Ondárroa.
El veintiuno de abril, la temperatura máxima de Guipúzcoa será de diecisiete grados, pero al final el tiempo empeorará.
El lunes hacia las doce el viento soplará del norte en el noroeste, pero después el tiempo mejorará.
Por la tarde nevará por encima de los mil quinientos metros en Vizcaya y en Éibar.
Mañana se abrirán claros en Oarsoaldea.
El doce de abril, la temperatura máxima de Mondragón será de veintiún grados.
Según el pronóstico del lunes, no se esperan tormentas en la vertiente cantábrica.
El río Nervión puede desbordarse el jueves a mediodía.
Mañana de madrugada habrá marejada desde Lequeitio hasta Guetaria.
Mañana, el cielo estará cubierto, con lluvias ligeras en el Ganekogorta.
Mañana se acumularán treinta y seis litros por metro cuadrado en los alrededores de Vitoria.
Anoche nevó en el Gorbea.
Hoy por la tarde lloverá en los alrededores de San Sebastián.
A partir del sábado se abrirán claros, sobre todo en Pamplona y en el sur.
Hoy la temperatura mínima de Baracaldo será de nueve grados.
El miércoles el viento del sur soplará flojo en Pamplona y en el Txorierri, pero no habrá cambios en el Duranguesado.
Mañana, se intensificará el viento del sur en la costa.
Mañana, la temperatura mínima del centro será de doce grados.
A partir del veintitrés de julio el viento rolará hacia el sur en el norte de Álava.
A partir del miércoles la temperatura mínima de Elanchove será de tres grados.
La temperatura bajará hasta los tres grados en Oarsoaldea.
Por la mañana las nubes se desplazarán hacia San Sebastián.
El miércoles lloviznará en Guipúzcoa.
El cielo estará cubierto en la costa.
Mañana soplará viento del nordeste, sobre todo en la costa.
Hasta el seis de noviembre lloverá, y a las doce el cielo estará medio cubierto.
Mañana de madrugada la temperatura mínima de Villava será de trece grados.
Por la mañana la niebla reducirá la visibilidad en el norte de Labort, y el cielo estará despejado.
El sábado hacia las ocho habrá marejada desde Orio hasta Fuenterrabía.
Nevará por encima de los doscientos metros en el centro y en Navarra.
Mañana, la temperatura mínima de la costa será de cinco grados.
Mañana la temperatura mínima de Roncesvalles será de seis grados.
Hasta las nueve el viento soplará del este.
El siete de marzo las rachas serán de noventa kilómetros por hora, sobre todo en Amurrio.
El miércoles al anochecer, el viento rolará hacia el norte, sobre todo en Estella.
Circule con precaución por la carretera de Rentería a Fuenterrabía.
Hoy, la temperatura máxima de los montes será de diecisiete grados, pero a las dos el tiempo empeorará.
La temperatura oscilará entre tres y veintidós grados en Pamplona.
Mañana predominarán nubes bajas en Álava.
Hoy, puede granizar en San Sebastián, y las temperaturas mínimas subirán seis grados.
No lloverá en Guipúzcoa.
Hasta las siete, la temperatura mínima de Salvatierra será de seis grados, pero para el veintiuno de junio cambiará el ambiente.
Hoy por la tarde una borrasca llegará a Vizcaya.
El viernes el viento soplará del norte en el este.
Mañana a mediodía el cielo estará despejado, y a las dos aparecerán nubes de tormenta.
Por la tarde, la niebla reducirá la visibilidad, sobre todo en Tolosa.
Mañana de madrugada, la temperatura mínima del interior será de cuatro grados, y se intensificará el viento del noroeste.
Por la noche un frente frío llegará al suroeste.
El fin de semana se extenderán aguaceros moderados desde Bilbao hasta Álava, y al final el viento soplará del norte.
Pasado mañana la temperatura máxima del Gorbea será de catorce grados.
Mañana nevará.
El lunes por la tarde aparecerán nubes bajas en Sara.
Se ha activado el aviso amarillo por tormentas en Bilbao.
La temperatura máxima de Guetaria será de veintisiete grados, y después lloverá.
El pasado domingo se midieron treinta y dos grados en Irún.
El veinte de julio se midieron treinta y dos grados en Cegama.
El diez de febrero las mínimas llegarán a cinco grados bajo cero en Zarauz.
El viernes por la noche habrá precipitaciones.
Hasta el miércoles lloverá, y después los termómetros marcarán quince grados.
Según el pronóstico del fin de semana, habrá precipitaciones fuertes, sobre todo en Bilbao, y el viento soplará del oeste.
Según el pronóstico del martes, la temperatura bajará hasta los once grados, sobre todo en el interior de Vizcaya.
El martes una línea de tormentas llegará al sudeste, y amainará el viento.
El martes saldrá el sol.
El cielo estará cubierto, con tormentas ligeras en los alrededores de Durango, y no se esperan precipitaciones.
El fin de semana la temperatura oscilará entre seis y treinta y dos grados en Viana.
El domingo soplará viento del noroeste en el centro de Guipúzcoa.
Por la tarde lloviznará.
El martes por la tarde, la temperatura máxima del centro de Vizcaya será de veintinueve grados, pero no habrá cambios en Bermeo.
El dieciséis de diciembre habrá chubascos ligeros en el noroeste, pero no habrá cambios en Lequeitio.
Hoy se acumularán trece centímetros de nieve desde San Sebastián hasta Sara.
El sábado hacia las once las temperaturas bajarán.
Según el pronóstico del fin de semana, habrá chubascos en Bayona y en la costa, pero no habrá cambios en los valles.
El trece de mayo no lloverá.
Circule con precaución por la carretera de Vitoria a Mundaca.
El veintidós de agosto, helará en Vizcaya.
Hoy un frente cálido llegará a Estella.
Según el pronóstico del veintiséis de enero, habrá chubascos ligeros en la Rioja Alavesa.
Mañana por la tarde, se alternarán nubes y claros en la costa, pero después el tiempo empeorará.
Mañana a mediodía lloverá desde Oyarzun hasta San Sebastián.
Pasado mañana la niebla llegará hasta Elizondo.
A las doce saldrá el sol en Mundaca.
Según el pronóstico del lunes, el viento soplará del sur en San Sebastián.
Mañana helará en Álava.
El jueves hacia las doce, la temperatura mínima de Ataún será de nueve grados, y al final se esperan lluvias ligeras.
El martes lloverá.
Hasta las once la temperatura bajará hasta los siete grados en el Duranguesado.
Hoy por la tarde la temperatura máxima del centro de Labort será de diecinueve grados.
Hoy por la noche la temperatura máxima del interior de Álava será de diecinueve grados.
Según el pronóstico del veintiséis de diciembre, amainará el viento en el Aizkorri.
Se ha activado el aviso amarillo por viento en el norte.
El viernes no lloverá.
Según el pronóstico del jueves, se formará niebla en el noroeste de Guipúzcoa.
A partir del trece de mayo habrá chubascos en Pamplona.
Se ha activado el aviso amarillo por nieve en el oeste.
El aviso naranja de Álava estará en vigor hasta el martes.
Hoy lloverá en Guipúzcoa.
Por la mañana lloverá en Bilbao.
El martes el viento del norte soplará con fuerza, sobre todo en Motrico.
El martes hacia las diez se abrirán claros, pero para el sábado cambiará el ambiente.
Mañana por la tarde se formará niebla en Bilbao.
Anoche se midieron diecinueve grados en Navarra.
Mañana el cielo estará cubierto, con chubascos fuertes, sobre todo en el oeste.
Según el pronóstico del fin de semana, el cielo estará cubierto, con chubascos fuertes en el sur de Guipúzcoa, y nevará por encima de los cuatrocientos metros.
El veinte de mayo el viento girará al noroeste, sobre todo en los alrededores de Vitoria.
Por la noche, la temperatura mínima de Velate será de nueve grados.
Ayer se midieron dieciséis grados en el sur.
El fin de semana lloverá en la Llanada Alavesa.
Por la noche, la temperatura mínima de Vizcaya será de once grados, y no lloverá.
Se ha activado el aviso naranja por lluvia en Vitoria.
Ayer se midieron veintitrés grados en los montes.
A partir de las ocho la temperatura máxima del sudeste de Vizcaya será de dieciocho grados, y a las diez se formará niebla.
Hoy por la mañana lloverá en la zona de montaña.
A partir de las siete, predominarán nubes de tormenta en el sudeste y en el oeste.
El viernes tendremos un ambiente húmedo.
El quince de noviembre hará calor.
La cota de nieve bajará a seiscientos metros en Vergara.
La temperatura máxima del Txorierri será de treinta y cuatro grados.
Hasta las doce no lloverá en los alrededores de Bilbao.
Mañana la temperatura oscilará entre diez y quince grados.
El martes hará frío desde Irún hasta Pamplona.
El seis de octubre habrá precipitaciones en Vizcaya y en Irún, y después aparecerán nubes bajas.
Se ha activado el aviso rojo por lluvia en Sola.
Hoy por la tarde la temperatura mínima de Zarauz será de tres grados.
El martes al anochecer habrá chubascos.
El miércoles la temperatura bajará hasta los diez grados, y habrá tormentas intensas.
El fin de semana la temperatura mínima del Ganekogorta será de doce grados.
Mañana por la mañana el viento soplará del sur en Vizcaya.
El viernes una masa de aire húmedo entrará por Irún.
Por la tarde se esperan precipitaciones fuertes, sobre todo en Llodio.
Por la noche la temperatura máxima del norte será de dieciséis grados.
Por la mañana los termómetros marcarán treinta y cuatro grados en el sur.
El miércoles hacia las siete la temperatura subirá hasta los diecinueve grados.
Circule con precaución por la carretera de Lequeitio a Noáin.
A partir del dieciséis de junio no lloverá en Belagua y en Baracaldo.
Hoy soplará viento del oeste en Vitoria, pero para el fin de semana cambiará el ambiente.
Hoy las temperaturas mínimas subirán un poco en el Roncal, y hará frío.
El lunes por la noche puede granizar, sobre todo en el oeste.
A partir del martes la temperatura oscilará entre doce y veintidós grados.
Mañana habrá marejada desde Fuenterrabía hasta Santurce.
El veintiuno de febrero, habrá chubascos intensos en Tolosa.
Hoy se formará niebla en Mundaca.
El sábado por la noche la niebla llegará hasta Vizcaya.
El fin de semana las nubes se desplazarán hacia Vitoria.
El veintitrés de mayo se recogieron seis litros en la estación de los puertos de montaña.
El cuatro de octubre tendremos un ambiente seco en el sur.
Mañana, la temperatura mínima de Lequeitio será de once grados.
Al anochecer las temperaturas mínimas bajarán un poco en el Duranguesado.
Se ha activado el aviso amarillo por nieve en Vitoria.
Mañana las rachas serán de noventa kilómetros por hora en el norte.
Pasado mañana no conviene subir al Ori.
Por la mañana lloverá en el interior de Sola.
A mediodía aumentará la nubosidad en los alrededores de Hendaya.
El fin de semana se acumularán seis centímetros de nieve en el norte de Álava.
Mañana por la tarde la temperatura máxima de la Ribera será de veinte grados.
El martes las temperaturas mínimas subirán en Pamplona, y aumentará la nubosidad.
Hoy, habrá precipitaciones ligeras en la Ribera.
El de ayer fue el día más frío de enero en Navarra.
Hasta las doce las temperaturas subirán notablemente en Orio.
A las diez se abrirán claros.
Hoy la temperatura oscilará entre tres y diecisiete grados en el Txorierri.
La temperatura máxima del norte será de veintidós grados.
Por la mañana la cota de nieve bajará a ochocientos metros en Opacua.
El viento rolará hacia el norte en el Duranguesado.
Mañana, las temperaturas mínimas bajarán dos grados en San Sebastián.
Las temperaturas máximas bajarán notablemente en Navarra.
A las cinco, las máximas no pasarán de treinta y tres grados en el este.
Por la tarde la niebla reducirá la visibilidad, y se esperan lluvias aisladas.
El viernes la temperatura mínima de Navarra será de trece grados.
A partir de las once aparecerán nubes de tormenta en el sur, pero no habrá cambios en Sola.
Anteayer hubo chubascos fuertes en el noroeste de Álava.
El dieciocho de enero, la temperatura bajará hasta los nueve grados en los alrededores de Lesaca.
Se ha activado el aviso naranja por viento en Oñate.
Mañana por la noche, la temperatura mínima de Vizcaya será de nueve grados.
El sábado el viento soplará del sudeste en Basauri y en Elanchove.
El martes hacia las once se extenderán precipitaciones ligeras desde Irún hasta Bilbao, y a las doce la temperatura oscilará entre dos y diecisiete grados.
El aviso amarillo de Fuenterrabía estará en vigor hasta el miércoles.
El domingo las rachas serán de noventa kilómetros por hora en los valles.
Hasta el viernes lloverá.
El domingo el viento del noroeste soplará con fuerza.
A partir del jueves un frente frío llegará a Bilbao.
Se intensificará el viento del noroeste en San Sebastián y en Santurce.
El miércoles helará.
Hoy no lloverá en Vizcaya.
El aviso naranja de Amurrio estará en vigor hasta el doce de abril.
El jueves por la tarde lloverá en el sur de Guipúzcoa, pero a las ocho el tiempo empeorará.
Hoy las mínimas llegarán a dos grados bajo cero, sobre todo en Zarauz.
A partir del jueves se esperan chubascos intensos, sobre todo en el Oiz.
El miércoles soplará viento del sur en Guipúzcoa, pero no habrá cambios en Tafalla.
El viernes hacia las doce, la temperatura mínima de Tolosa será de siete grados.
Hoy por la mañana las temperaturas subirán desde Tudela hasta Lequeitio.
A las once la temperatura máxima de San Sebastián será de veintitrés grados.
Según el pronóstico del catorce de enero, la temperatura mínima de Guernica será de seis grados.
El viento girará al norte en el norte de Álava, y a las nueve soplará viento del noroeste.
El aviso amarillo del interior de Sola estará en vigor hasta el nueve de agosto.
En abril llovió más de lo habitual en Tudela.
De madrugada, los termómetros marcarán veinte grados en Guipúzcoa, y a las once las temperaturas mínimas bajarán notablemente.
Hoy la temperatura mínima del norte será de cinco grados, y puede llover.
El miércoles por la tarde habrá aguaceros débiles.
Hoy un frente frío llegará a Navarra.
El domingo las olas serán de tres metros en el puerto de Plencia.
Mañana, puede granizar en el suroeste.
El jueves la temperatura mínima de Vizcaya será de siete grados.
El sábado hacia las dos, puede granizar en Villava.
Por la mañana el cielo estará nuboso en los alrededores de Bayona.
Mañana puede llover, sobre todo desde Durango hasta Bayona.
A las nueve habrá precipitaciones ligeras.
Hasta las diez una borrasca llegará a Oarsoaldea.
Se ha activado el aviso amarillo por viento en Pamplona.
Hoy el viento girará al oeste.
El miércoles las temperaturas subirán un poco en el este, pero al final el tiempo empeorará.
A partir del nueve de diciembre la temperatura máxima del oeste de Álava será de veintidós grados.
Los termómetros marcarán quince grados en San Sebastián.
A partir del fin de semana puede llover.
Se ha activado el aviso amarillo por nieve en el Duranguesado.
El lunes, la temperatura subirá hasta los veintidós grados en Tolosa, pero después el tiempo empeorará.
Por la mañana la temperatura máxima de la costa será de diecinueve grados.
Anteayer se recogieron once litros en la estación de Vitoria.
El viernes al amanecer la temperatura mínima de Murguía será de doce grados, y soplará viento del noroeste.
El martes por la noche las nubes se desplazarán hacia los montes, pero no habrá cambios en el Goierri.
A partir del viernes habrá marejada desde Elanchove hasta Lequeitio.
Hoy a mediodía, el cielo estará nuboso, sobre todo en el interior, pero al final el tiempo empeorará.
A partir del miércoles predominarán nubes de tormenta en Ondárroa.
Pasado mañana soplará viento del suroeste, pero no habrá cambios en Pamplona.
Por la mañana nevará por encima de los cuatrocientos metros.
Hasta las cinco no se esperan chubascos.
Por la noche saldrá el sol, sobre todo en Guecho.
Hoy las temperaturas bajarán desde Durango hasta Irún.
El sábado el cielo estará despejado.
El tres de enero, la temperatura oscilará entre dos y veinte grados en Galdácano.
Por la tarde se intensificará el viento del este, y la temperatura oscilará entre diez y veintiún grados.
Pasado mañana por la mañana el cielo estará nuboso desde Zumaya hasta Bilbao, y al final amainará el viento.
Circule con precaución por la carretera de Ciboure a Beasáin.
Ayer hubo precipitaciones fuertes en Pamplona.
Según el pronóstico del sábado, la temperatura máxima del Txorierri será de catorce grados.
Mañana de madrugada se extenderán lluvias desde el Ganekogorta hasta Guipúzcoa.
Mañana lloviznará en los alrededores de Bermeo.
Al anochecer la temperatura mínima del noroeste será de doce grados.
Mañana el mar estará en calma en Bermeo.
Pasado mañana lloverá.
El veinte de febrero entrará la brisa en Bilbao.
Se abrirán claros en los alrededores de San Sebastián.
Por la mañana lloverá.
Mañana el cielo estará cubierto, sobre todo en Álava, pero para el miércoles cambiará el ambiente.
Por la mañana soplará viento del norte desde Orio hasta Pamplona.
Circule con precaución por la carretera de Guetaria a Murguía.
Hoy por la tarde habrá tormentas débiles.
De madrugada puede llover en los alrededores de Vergara.
Hoy la temperatura máxima de Guecho será de quince grados.
El de ayer fue el día más frío de agosto en el este de Guipúzcoa.
Por la mañana, se formará niebla en el norte de Navarra.
La temperatura mínima de la costa será de siete grados, y el viento soplará del oeste.
El fin de semana habrá chubascos persistentes en el nordeste y en la Llanada Alavesa.
Hoy un frente frío llegará a la costa, y la temperatura oscilará entre trece y treinta grados.
A las cinco, la temperatura mínima del Goierri será de once grados.
Pasado mañana por la mañana, la temperatura mínima de Vitoria será de siete grados.
Mañana predominarán nubes altas en Irún y en Beasáin.
El domingo habrá marejada desde Bermeo hasta Ondárroa.
Hoy a mediodía el viento soplará del sur.
Mañana de madrugada habrá tormentas, y puede llover.
Circule con precaución por la carretera de Tudela a Rentería.
El viernes hacia las dos se esperan precipitaciones persistentes en Aramayona.
El ocho de agosto la temperatura mínima de Guipúzcoa será de siete grados, y la temperatura oscilará entre cuatro y veintiún grados.
A las dos la niebla llegará hasta el norte, pero a las cuatro el tiempo empeorará.
Según el pronóstico del sábado, el cielo estará muy nuboso desde Vitoria hasta Basauri, y el viento girará al sudeste.
Se ha activado el aviso amarillo por nieve en el sur.
Hoy la temperatura mínima de la costa será de cuatro grados.
Hoy las olas serán de dos metros en el puerto de Guecho.
A las nueve, la temperatura máxima de Mundaca será de diecinueve grados.
El jueves las nubes se desplazarán hacia San Sebastián.
Hoy la cota de nieve bajará a mil quinientos metros en el sur.
El fin de semana tendremos un ambiente frío, sobre todo en la vertiente cantábrica.
Pasado mañana, las temperaturas mínimas subirán un poco en el centro, y predominarán nubes bajas.
El jueves se esperan chubascos, y no lloverá.
El domingo, se abrirán claros, sobre todo desde Portugalete hasta Vitoria.
El veinticinco de abril se midieron treinta y ocho grados en el norte de Sola.
Mañana al anochecer tendremos un ambiente húmedo en el suroeste.
Hasta las nueve la temperatura máxima de Vitoria será de diecisiete grados.
Según el pronóstico del jueves, la temperatura bajará hasta los cinco grados en Navarra.
A partir del sábado, el viento girará al norte en el este de Labort, y las máximas no pasarán de diecinueve grados.
Por la mañana la niebla reducirá la visibilidad.
El sábado al amanecer lloverá, pero después el tiempo mejorará.
A partir del fin de semana amainará el viento en los alrededores de Bermeo.
Al anochecer la temperatura mínima de la Barranca será de cinco grados.
A partir de las seis el viento girará al noroeste en Bilbao.
Por la mañana la niebla llegará hasta Santurce, pero después el tiempo mejorará.
El lunes por la noche, lloverá en Álava.
Hoy el cielo estará medio cubierto en Guipúzcoa.
El miércoles la temperatura máxima de Álava será de treinta y tres grados, y al final puede llover.
Hoy se formará niebla en los montes.
Se ha activado el aviso rojo por viento en Bilbao.
El viernes no se esperan precipitaciones.
El martes soplará viento del sudeste, sobre todo en Vizcaya.
A las once habrá marejada desde Guecho hasta Ondárroa.
El miércoles hacia las diez se esperan tormentas violentas.
El lunes se acumularán dieciocho litros por metro cuadrado.
El veinte de enero lloverá en los alrededores de Bayona.
A partir del veintidós de diciembre la temperatura subirá hasta los treinta y dos grados en el sur, y nevará por encima de los mil quinientos metros.
Por la mañana hará frío en Sangüesa.
El domingo el cielo estará cubierto, con tormentas moderadas en Navarra y en Bilbao.
El domingo, predominarán nubes bajas en Guipúzcoa.
Hoy la temperatura máxima de Durango será de veintinueve grados.
El martes habrá marejada desde Portugalete hasta Ciérvana.
El viento girará al sur, sobre todo en el interior, y lloverá.
Mañana de madrugada aparecerán nubes altas en el interior.
Mañana la temperatura oscilará entre diez y catorce grados en Tolosa, pero no habrá cambios en el centro de Álava.
El río Arga puede desbordarse mañana por la tarde.
Hasta las diez el cielo estará cubierto en el interior de Vizcaya y en Bilbao.
Por la tarde el cielo estará casi despejado, sobre todo en el interior de Guipúzcoa.
Las máximas no pasarán de diecisiete grados en Guipúzcoa.
Puede llover en los alrededores de Bilbao.
Hoy por la mañana, la temperatura máxima del norte será de veintisiete grados.
El nueve de diciembre se extenderán tormentas desde el centro hasta el interior de Guipúzcoa.
Hará calor en los alrededores de Noáin, y el viento girará al nordeste.
La temperatura oscilará entre seis y treinta y cinco grados en San Sebastián.
Por la noche la temperatura mínima de Álava será de dos grados.
El domingo hacia las tres la temperatura máxima de Vitoria será de veintitrés grados, y soplará viento del norte.
A las seis el mar estará en calma en Ondárroa, y a las cinco se alternarán nubes y claros.
Hoy por la tarde saldrá el sol.
El aviso rojo de la costa estará en vigor hasta el martes.
A las doce habrá marejada desde Guetaria hasta Fuenterrabía.
El jueves hacia las seis la temperatura mínima del Goierri será de doce grados.
La temperatura máxima de Bilbao será de quince grados.
El martes nevará por encima de los mil quinientos metros en San Sebastián.
Pasado mañana por la mañana las rachas serán de sesenta kilómetros por hora.
Hoy por la mañana lloviznará en los valles.
El martes una masa de aire húmedo entrará por los montes, pero al final el tiempo mejorará.
Hoy por la mañana las nubes se desplazarán hacia Tolosaldea.
El veintitrés de abril se recogieron trece litros en la estación de Navarra.
Ayer hubo tormentas intensas en Zumaya.
Por la tarde la temperatura mínima de Urbasa será de ocho grados, y después tendremos un ambiente templado.
El domingo a mediodía la temperatura mínima del Roncal será de trece grados, y se acumularán diez centímetros de nieve.
El viento girará al sur, sobre todo en el suroeste, pero no habrá cambios en Durango.
Mañana por la mañana se esperan lluvias débiles en la zona de montaña.
El jueves, aparecerán nubes bajas en el Roncal.
Hasta las doce las nubes se desplazarán hacia el este de Guipúzcoa.
Las máximas no pasarán de dieciocho grados en Álava.
Hoy a mediodía, la temperatura subirá hasta los treinta grados en Bilbao.
Por la mañana la temperatura mínima de la zona de montaña será de trece grados.
Mañana nevará por encima de los novecientos metros.
Hoy por la mañana se formará niebla, y las temperaturas bajarán.
Hoy por la tarde no se esperan tormentas en el sur de Sola, y al final el cielo estará nuboso.
Mañana un frente frío llegará a Vitoria, y lloverá.
El lunes el mar estará en calma en Guecho, pero para el miércoles cambiará el ambiente.
El veintitrés de agosto saldrá el sol en Andoáin.
Por la tarde se acumularán doce centímetros de nieve en el noroeste, pero después el tiempo empeorará.
Por la noche se acumularán cuatro centímetros de nieve desde Ondárroa hasta Vitoria.
Mañana por la noche la temperatura mínima de Tudela será de doce grados.
Anoche se midieron treinta y ocho grados en el Oiz.
Ayer nevó en el Oiz.
El de ayer fue el día más frío de abril en Oyarzun.
El lunes por la mañana la temperatura máxima de los montes será de veintiséis grados.
Por la tarde puede llover en el oeste.
Hoy puede llover en Górliz, pero a las seis el tiempo empeorará.
Se ha activado el aviso amarillo por lluvia en Vitoria.
El veinticuatro de agosto habrá marejada desde Santurce hasta Ondárroa.
A partir del lunes, puede llover en Bilbao.
Mañana lloverá desde Guernica hasta Bayona.
Hoy por la mañana se extenderán tormentas violentas desde el centro hasta Bilbao.
El viernes al anochecer, lloverá en Vitoria y en el Roncal, pero al final el tiempo empeorará.
Hasta las once se formará niebla en la costa.
El jueves a mediodía el viento rolará hacia el este en el interior de Sola.
El once de marzo se extenderán chubascos fuertes desde el centro hasta Navarra.
Se ha activado el aviso amarillo por calor en el este.
Amainará el viento en Oarsoaldea.
Por la mañana predominarán nubes bajas en Pamplona.
Anoche se recogieron siete litros en la estación de la costa.
Mañana la temperatura subirá hasta los treinta y seis grados, y al final el viento del suroeste soplará con fuerza.
El pasado jueves nevó en Belagua.
Anoche se recogieron nueve litros en la estación de Pamplona.
Hoy se formará niebla en los montes.
Según el pronóstico del domingo, hará frío en el Amboto.
Por la tarde se acumularán siete centímetros de nieve desde Fuenterrabía hasta Ondárroa, y al final se abrirán claros.
El jueves hacia las tres la temperatura mínima de la costa será de once grados.
Anoche se recogieron ocho litros en la estación de Tolosaldea.
Por la tarde el viento rolará hacia el sur en Guipúzcoa, pero al final el tiempo mejorará.
La temperatura bajará hasta los cuatro grados desde Baracaldo hasta Vitoria, pero al final el tiempo mejorará.
Por la mañana, puede granizar en Éibar.
El sábado la niebla llegará hasta la costa.
La temperatura mínima de las ciudades será de once grados, pero a las nueve el tiempo empeorará.
A las cinco se extenderán tormentas débiles desde Sola hasta el interior.
Mañana aumentará la nubosidad.
Hasta las nueve, el viento soplará del suroeste en el centro de Vizcaya, y el cielo estará cubierto, con chubascos fuertes.
Mañana por la mañana habrá chubascos violentos desde Oñate hasta Vitoria, y al final la temperatura subirá hasta los dieciocho grados.
El río Deva puede desbordarse hasta el fin de semana.
Circule con precaución por la carretera de Bilbao a Vergara.
Ayer se midieron dieciséis grados en el Goierri.
Hoy por la tarde, la temperatura máxima de Carranza será de catorce grados, y amainará el viento.
Según el pronóstico del sábado, el viento rolará hacia el norte en Hernani, pero para el veintiséis de septiembre cambiará el ambiente.
Por la mañana la temperatura bajará hasta los ocho grados en Baquio, pero después el tiempo mejorará.
A partir del veintiocho de agosto las rachas serán de ochenta kilómetros por hora en los alrededores de Zarauz.
A mediodía, no se esperan chubascos en el oeste de Vizcaya y en el sur, pero para el domingo cambiará el ambiente.
Según el pronóstico del cinco de enero, lloverá en Oñate.
A partir del miércoles, habrá tormentas en los alrededores de Guetaria.
Por la mañana una masa de aire húmedo llegará a Vitoria.
Se acumularán veintiocho litros por metro cuadrado desde Baracaldo hasta Llodio.
Mañana la cota de nieve bajará a mil metros en Salvatierra, pero al final el tiempo mejorará.
Por la mañana, se formará niebla en el este.
Hoy hará calor.
Hoy, puede granizar en Labort y en Durango, pero al final el tiempo mejorará.
El sábado de madrugada, lloviznará en Pamplona y en Beasáin, y el viento soplará del este.
Habrá tormentas moderadas en Berástegui, y al final soplará viento del oeste.
Hoy a mediodía tendremos un ambiente caluroso en los alrededores de San Sebastián.
Hoy, la temperatura máxima de Ordicia será de veintiséis grados.
El jueves por la noche las temperaturas máximas bajarán, y a las cuatro se acumularán dieciséis litros por metro cuadrado.
Anteayer nevó en Belagua.
Hoy al anochecer saldrá el sol en Vitoria, y a las dos soplará viento del oeste.
El sábado por la noche, nevará por encima de los ochocientos metros en el suroeste de Navarra.
El martes las mínimas llegarán a dos grados bajo cero en el sur de Labort.
Mañana por la mañana un frente cálido llegará al noroeste, y las temperaturas máximas bajarán.
Lloverá en el centro.
Se ha activado el aviso amarillo por viento en el noroeste.
Hoy las nubes se desplazarán hacia el oeste.
Hoy por la tarde la temperatura mínima de Bayona será de dos grados, pero a las cuatro el tiempo mejorará.
Ayer se midieron quince grados en Campezo.
El jueves lloverá en el oeste.
A partir del fin de semana la temperatura oscilará entre siete y diecinueve grados.
De madrugada las temperaturas máximas bajarán un poco en Vizcaya.
Al amanecer la temperatura subirá hasta los veinte grados en Álava.
Anoche se midieron diecisiete grados en el este.
A partir del fin de semana habrá tormentas débiles.
A partir de las seis se formará niebla.
Por la mañana habrá tormentas moderadas.
El fin de semana, se abrirán claros en Elizondo y en el oeste.
Mañana las temperaturas subirán un poco en la Barranca.
La cota de nieve se situará en setecientos metros en el sur, pero a las dos el tiempo mejorará.
Mañana por la tarde, la cota de nieve bajará a mil metros en el Gorbea, pero no habrá cambios en Baracaldo.
Hasta el fin de semana el viento soplará del oeste desde Guernica hasta Guecho.
A partir del doce de enero el cielo estará cubierto, con precipitaciones fuertes en los alrededores de Tolosa, pero no habrá cambios en el centro.
Por la mañana la niebla reducirá la visibilidad, pero no habrá cambios en Vizcaya.
El tres de julio el cielo estará cubierto, con aguaceros fuertes, y al final lloverá.
Mañana, el cielo estará despejado en Anzuola, y se acumularán siete centímetros de nieve.
Se ha activado el aviso naranja por viento en la Ribera.
El miércoles hacia las once, nevará por encima de los trescientos metros en el interior.
El lunes una línea de tormentas llegará al centro de Navarra.
Mañana el viento soplará del oeste en San Sebastián, y nevará por encima de los quinientos metros.
El domingo las máximas no pasarán de treinta y cuatro grados en Álava, y a las cuatro la cota de nieve bajará a seiscientos metros.
Pasado mañana por la noche, no se esperan precipitaciones en Tolosaldea.
Según el pronóstico del domingo, nevará en la costa.
Hoy no lloverá, y no lloverá.
Al anochecer se formará niebla en el interior.
Por la tarde habrá marejada desde Hendaya hasta Santurce.
El martes entrará la brisa, y al final saldrá el sol.
Saldrá el sol en Bilbao.
Mañana se esperan tormentas en Estella.
Lloverá, sobre todo en Irurzun.
A partir de las cuatro la temperatura mínima del centro será de trece grados.
El veintitrés de agosto la cota de nieve bajará a mil metros en Durango y en el norte.
Puede llover en Santurce.
El domingo por la noche se esperan aguaceros débiles en Busturialdea.
El de ayer fue el día más frío de septiembre en Pamplona.
Mañana, predominarán nubes bajas en Guipúzcoa y en el interior de Navarra, y se intensificará el viento del nordeste.
Por la noche lloverá en los alrededores de Zarauz.
El sábado se esperan precipitaciones, sobre todo en el Duranguesado.
Se ha activado el aviso naranja por viento en Bilbao.
Lloverá en los alrededores de Durango.
Hasta las ocho, nevará por encima de los mil doscientos metros en el Adarra, y los termómetros marcarán dieciséis grados.
El cuatro de octubre se midieron veintinueve grados en el sudeste.
Anteayer se recogieron once litros en la estación de Vizcaya.
Mañana la cota de nieve se situará en trescientos metros en el sur de Vizcaya.
Ayer hubo chubascos fuertes en San Sebastián.
Mañana el viento girará al sur, y la niebla reducirá la visibilidad.
Se ha activado el aviso naranja por nieve en la zona de montaña.
Según el pronóstico del jueves, puede llover en el interior.
El jueves por la tarde soplará viento del norte, y se intensificará el viento del norte.
Según el pronóstico del martes, la temperatura mínima de Bermeo será de cuatro grados.
Mañana, la cota de nieve bajará a cuatrocientos metros en los montes, y al final aparecerán nubes medias.
Pasado mañana las nubes se desplazarán hacia el oeste.
Por la noche, la temperatura máxima del Duranguesado será de treinta y cinco grados.
Se ha activado el aviso amarillo por calor en Álava.
El miércoles por la tarde la niebla llegará hasta Vitoria.
Hasta el domingo, se acumularán veinticinco litros por metro cuadrado en el interior, y se acumularán trece centímetros de nieve.
Ayer hubo chubascos fuertes en Busturialdea.
A partir del martes la temperatura máxima de San Sebastián será de quince grados.
Mañana por la noche aparecerán nubes bajas en Bérriz.
A las tres tendremos un ambiente fresco, pero al final el tiempo mejorará.
Al anochecer se extenderán chubascos ligeros desde Bilbao hasta Irún.
Pasado mañana, puede llover, sobre todo en la Rioja Alavesa.
Ayer se recogieron nueve litros en la estación de Irún.
Ayer se recogieron cinco litros en la estación del interior.
La temperatura mínima de la costa será de once grados.
El viernes las temperaturas mínimas subirán notablemente.
El río Urola puede desbordarse a partir del fin de semana.
Hoy el cielo estará despejado en los alrededores de Plencia, pero a las seis el tiempo mejorará.
Al anochecer la temperatura máxima de Aralar será de treinta y tres grados.
Hoy por la noche nevará, y a las dos las temperaturas máximas subirán.
Hoy los termómetros marcarán catorce grados.
Habrá tormentas en Labort.
Circule con precaución por la carretera de Zumárraga a Irún.
El martes al amanecer saldrá el sol, pero no habrá cambios en el interior.
El lunes por la mañana el cielo estará cubierto.
El domingo hacia las tres hará frío.
De madrugada el viento del este soplará flojo, sobre todo en Tolosa.
El fin de semana la temperatura subirá hasta los veintitrés grados.
Según el pronóstico del doce de abril, el viento soplará del este en Navarra.
Por la tarde se esperan chubascos débiles en el norte de Navarra, y a las seis lloverá.
De madrugada la temperatura mínima del Urkulu será de trece grados.
La temperatura máxima del interior será de catorce grados.
Por la noche un frente cálido llegará a Escoriaza.
Hasta las cuatro amainará el viento, sobre todo en Vitoria.
Mañana el mar estará en calma en Elanchove.
A partir de las cuatro, entrará la brisa en la costa, y la temperatura oscilará entre cuatro y diecinueve grados.
A partir del miércoles, la temperatura mínima de San Sebastián será de nueve grados.
En diciembre llovió más de lo habitual en el interior de Álava.
Mañana, se esperan precipitaciones débiles en San Sebastián.
El aviso naranja del nordeste estará en vigor hasta el nueve de enero.
Hoy no lloverá, sobre todo en Álava.
Se acumularán dieciocho litros por metro cuadrado en Lecumberri.
Hoy habrá chubascos débiles en el Roncal.
Hoy por la mañana la cota de nieve bajará a trescientos metros en los alrededores de Bilbao.
El domingo habrá aguaceros débiles en Irún.
Mañana por la mañana la temperatura máxima de Durango será de diecinueve grados.
Según el pronóstico del cuatro de agosto, soplará viento del norte en Ciboure.
Hoy al amanecer soplará viento del oeste en los alrededores de Guecho.
El pasado miércoles se recogieron once litros en la estación de los valles.
A mediodía lloverá en Elizondo.
Por la tarde un frente cálido llegará a los Pirineos.
La temperatura mínima del este será de cuatro grados.
Hoy no se esperan chubascos en los alrededores de San Sebastián.
A partir del martes las nubes se desplazarán hacia el noroeste de Guipúzcoa.
El martes nevará por encima de los novecientos metros en Ondárroa, pero después el tiempo mejorará.
A partir de las siete la temperatura oscilará entre cuatro y veintiséis grados.
El miércoles por la tarde no lloverá en el noroeste y en el Aizkorri.
Por la tarde una borrasca llegará a Zumaya.
Anteayer se midieron dieciséis grados en San Sebastián.
El pasado lunes hubo chubascos persistentes en Guetaria.
La temperatura subirá hasta los treinta y ocho grados en el interior de Guipúzcoa, pero no habrá cambios en la costa.
Hasta las nueve se acumularán dos centímetros de nieve, sobre todo en Orduña, pero a las tres el tiempo mejorará.
A partir del lunes, nevará en el norte de Álava.
Mañana por la mañana se acumularán cinco centímetros de nieve en Vitoria, y el cielo estará muy nuboso.
A partir de las tres el cielo estará casi despejado.
A partir del trece de julio, nevará por encima de los trescientos metros en San Sebastián, y las temperaturas serán similares.
El domingo una línea de tormentas entrará por Orozco.
Según el pronóstico del sábado, se esperan precipitaciones en Baracaldo, pero a las dos el tiempo mejorará.
El veintidós de febrero, nevará por encima de los cuatrocientos metros desde San Sebastián hasta Bayona.
El viernes por la mañana nevará por encima de los quinientos metros.
Hasta el jueves los termómetros marcarán veintiún grados en Álava y en Elgóibar.
Circule con precaución por la carretera de Guecho a Baracaldo.
El lunes de madrugada se extenderán chubascos desde el interior de Vizcaya hasta el centro de Álava, y el viento girará al sudeste.
El domingo por la noche lloverá en Ondárroa.
El sábado hacia las once la temperatura máxima del este de Guipúzcoa será de treinta y un grados.
A partir del sábado la temperatura mínima de Beasáin será de dos grados.
Hoy al anochecer hará frío.
Hoy por la tarde se esperan chubascos intensos.
Por la mañana se intensificará el viento del noroeste en Mondragón.
A partir de las nueve los termómetros marcarán quince grados en el Duranguesado, pero para el sábado cambiará el ambiente.
Mañana se intensificará el viento del norte en Tudela, y a las ocho los termómetros marcarán veinte grados.
El río Zadorra puede desbordarse el dieciocho de noviembre.
Se ha activado el aviso naranja por calor en Vitoria.
Mañana por la noche la temperatura máxima de Villava será de treinta y siete grados.
Hoy por la mañana no lloverá en Urbasa, pero no habrá cambios en los Pirineos.
El dos de julio, soplará viento del sur en Guipúzcoa.
El río Urumea puede desbordarse por la tarde.
Hasta el miércoles el cielo estará muy nuboso en el oeste de Navarra.
El miércoles por la mañana la temperatura subirá hasta los catorce grados en Álava, pero después el tiempo empeorará.
A partir de las once la temperatura oscilará entre seis y veintiún grados en Lazcano.
A partir del lunes un frente frío entrará por Álava.
El veintidós de mayo la temperatura máxima de Álava será de catorce grados.
Ayer se midieron veinte grados en Navarra.
Hasta el lunes aumentará la nubosidad, sobre todo en Vitoria, y habrá chubascos débiles.
A partir del domingo habrá tormentas violentas en Tolosa.
El jueves por la mañana lloverá en el norte de Álava.
Al anochecer soplará viento del norte.
Mañana al anochecer el viento del noroeste soplará con fuerza en el Goierri.
El viernes amainará el viento en el interior de Guipúzcoa y en Cegama.
El diecisiete de junio la temperatura subirá hasta los veinticuatro grados en los alrededores de Bilbao.
A mediodía las temperaturas máximas bajarán un poco en el oeste.
A las once, las máximas no pasarán de veintitrés grados desde Galdácano hasta Bilbao, pero no habrá cambios en el noroeste de Vizcaya.
Por la mañana se formará niebla, pero después el tiempo mejorará.
El miércoles la cota de nieve se situará en doscientos metros en Bilbao.
El viernes por la mañana se esperan tormentas ligeras en la vertiente mediterránea.
Mañana el viento girará al noroeste, y se esperan precipitaciones moderadas.
A partir de las cinco, habrá chubascos aislados, sobre todo en la Llanada Alavesa, y lloverá.
Por la mañana hará calor en Munguía, pero para el veintiocho de junio cambiará el ambiente.
A partir del fin de semana no conviene subir al Gorbea.
Hoy por la tarde, saldrá el sol en Navarra.
Circule con precaución por la carretera de Pamplona a Lequeitio.
Pasado mañana a mediodía amainará el viento.
A partir de las diez la temperatura mínima de Baracaldo será de seis grados.
El domingo tendremos un ambiente soleado, sobre todo en el Izarraitz, y se intensificará el viento del sur.
El aviso amarillo del sudeste estará en vigor hasta el sábado.
Hoy por la mañana el cielo estará despejado en Lesaca.
El jueves hacia las nueve la niebla llegará hasta Guecho, pero no habrá cambios en San Sebastián.
El jueves por la noche soplará viento del nordeste, y después aparecerán nubes bajas.
El aviso amarillo del centro de Navarra estará en vigor hasta el cinco de noviembre.
El pasado lunes hubo aguaceros débiles en Leiza.
El miércoles el cielo estará despejado.
El veinticinco de abril las nubes se desplazarán hacia el este de Guipúzcoa.
El lunes de madrugada, las temperaturas máximas subirán ligeramente, sobre todo en el norte, pero a las nueve el tiempo empeorará.
El miércoles hacia las siete la temperatura mínima de Guipúzcoa será de nueve grados.
El dieciséis de octubre, se esperan tormentas fuertes en el interior, pero no habrá cambios en Portugalete.
El miércoles por la tarde las temperaturas mínimas serán similares.
El domingo soplará viento del norte, y después lloverá.
Hoy se esperan chubascos en Corella.
Mañana a mediodía el viento girará al norte en San Sebastián.
El lunes, los termómetros marcarán veintinueve grados, sobre todo en el centro y en Éibar, y hará calor.
Mañana se formará niebla en Idiazábal.
El lunes hacia las siete, la temperatura máxima de Bayona será de treinta y cuatro grados.
El quince de septiembre soplará viento del oeste.
Ayer hubo chubascos en Vizcaya.
Mañana la temperatura mínima de Bayona será de cinco grados.
Al amanecer, habrá tormentas persistentes en el centro de Guipúzcoa.
Hoy el viento del nordeste soplará con fuerza, sobre todo en el Gorbea.
Mañana la temperatura máxima del este de Guipúzcoa será de catorce grados, pero no habrá cambios en Pamplona.
El quince de agosto la temperatura mínima de la costa será de siete grados.
Hasta el fin de semana, la temperatura oscilará entre diez y veintitrés grados, sobre todo en el Roncal, pero no habrá cambios en las cumbres.
Mañana lloverá desde San Sebastián hasta Rentería, y lloverá.
El jueves por la mañana, la temperatura bajará hasta los doce grados en el norte de Sola, pero al final el tiempo mejorará.
Por la mañana predominarán nubes altas en Arminza.
A partir del diecinueve de mayo la temperatura mínima de Bilbao será de cuatro grados, y hará frío.
Helará en los alrededores de Echalar, y tendremos un ambiente lluvioso.
El veintisiete de abril se recogieron dos litros en la estación de Álava.
El martes hacia las once se intensificará el viento del este.
A las cuatro la temperatura mínima del Aizkorri será de cinco grados.
Hoy los termómetros marcarán treinta y un grados desde Elorrio hasta Bilbao, pero al final el tiempo mejorará.
El domingo saldrá el sol en Santurce.
Según el pronóstico del viernes, se esperan chubascos ligeros en el centro de Álava.
Mañana la temperatura mínima de Vizcaya será de cinco grados.
Mañana puede llover desde Vitoria hasta Beasáin.
Circule con precaución por la carretera de San Sebastián a Elizondo.
Según el pronóstico del lunes, habrá precipitaciones aisladas en la costa, y aumentará la nubosidad.
El pasado lunes se recogieron trece litros en la estación de Guernica.
Se ha activado el aviso naranja por lluvia en Urbasa.
Lloverá en Busturialdea.
El martes la temperatura bajará hasta los trece grados en el este de Navarra y en el Izarraitz.
Hoy por la mañana aparecerán nubes bajas en los alrededores de Zarauz, pero no habrá cambios en Sopelana.
Por la mañana la temperatura oscilará entre tres y dieciséis grados en el noroeste de Álava y en Álava.
Por la tarde una masa de aire húmedo llegará a Bilbao, y después tendremos un ambiente templado.
Mañana al amanecer habrá precipitaciones.
El viernes hacia las seis lloviznará en el norte de Labort.
Por la mañana, el viento girará al norte en el centro.
A las dos, nevará en los montes, y la temperatura bajará hasta los dos grados.
Por la noche se extenderán tormentas intensas desde el interior hasta Salvatierra.
Ayer se midieron veinte grados en Bermeo.
El sábado por la noche la temperatura subirá hasta los veinticinco grados en el Izarraitz.
A mediodía, hará frío, sobre todo en Pamplona.
Por la tarde una masa de aire húmedo llegará a la Barranca.
El jueves, la temperatura máxima del centro de Álava será de treinta y dos grados.
Habrá tormentas violentas en San Sebastián.
Hasta el quince de abril las nubes se desplazarán hacia Tudela.
La temperatura mínima de Guipúzcoa será de tres grados.
El cuatro de abril no lloverá en el oeste.
Pasado mañana por la noche las temperaturas mínimas bajarán en Guipúzcoa y en Vizcaya.
Según el pronóstico del martes, las rachas serán de sesenta kilómetros por hora en el suroeste de Guipúzcoa.
Según el pronóstico del miércoles, lloviznará, sobre todo desde Beasáin hasta Éibar, y la cota de nieve bajará a cuatrocientos metros.
A partir del fin de semana la temperatura del agua de Zumaya será de veintidós grados.
El domingo hacia las siete, la temperatura mínima de Vitoria será de tres grados.
El cielo estará nuboso en los alrededores de San Sebastián.
El viernes hacia las diez una borrasca llegará al sudeste, pero no habrá cambios en la zona de montaña.
Mañana soplará viento del noroeste en Sola y en Alsasua.
Según el pronóstico del miércoles, la temperatura máxima del nordeste de Navarra será de veintiún grados.
Hoy por la mañana hará calor en Velate y en las cumbres, y habrá tormentas.
De madrugada los termómetros marcarán veintidós grados en el este, pero no habrá cambios en Idiazábal.
El sábado por la noche la temperatura oscilará entre once y veintisiete grados en la Rioja Alavesa.
A mediodía el viento soplará del norte, y la temperatura bajará hasta los seis grados.
El catorce de febrero la temperatura oscilará entre ocho y veinte grados, pero después el tiempo mejorará.
Ayer nevó en Velate.
Hasta las diez amainará el viento.
A partir de las ocho se esperan aguaceros aislados en Mondragón.
El lunes hacia las cinco no conviene subir a Velate.
Mañana la cota de nieve bajará a mil quinientos metros en el Txorierri.
Las temperaturas serán similares en los alrededores de Vitoria.
Hará frío en el oeste, y a las nueve no lloverá.
Mañana lloverá.
Lloviznará en Santurce.
Al amanecer el viento del este soplará flojo desde Urnieta hasta Alsasua.
El diecinueve de abril la niebla llegará hasta Navarra.
Hasta el viernes la cota de nieve se situará en trescientos metros, sobre todo en el este de Vizcaya.
El viernes al amanecer el viento girará al oeste, y habrá aguaceros débiles.
Ayer nevó en Belagua.
El aviso naranja de Munguía estará en vigor hasta el fin de semana.
Se ha activado el aviso amarillo por viento en Munguía.
Hoy se esperan chubascos débiles en el interior.
Mañana por la mañana habrá marejada desde Guetaria hasta Fuenterrabía.
Según el pronóstico del sábado, la temperatura máxima de Motrico será de veintiún grados.
El domingo la niebla llegará hasta el centro de Álava.
Por la noche no conviene subir al Aizkorri.
Según el pronóstico del sábado, habrá aguaceros débiles en el sur.
Hoy habrá marejada desde Orio hasta Ondárroa.
Según el pronóstico del fin de semana, la temperatura subirá hasta los veintiocho grados en los alrededores de Durango.
Habrá chubascos ligeros en el este.
A partir de las cinco la temperatura mínima de Guetaria será de diez grados.
Hasta las dos la cota de nieve bajará a seiscientos metros en Urbasa, pero no habrá cambios en Sola.
Mañana una borrasca entrará por el interior.
El viernes por la mañana, lloverá en el interior de Navarra.
De madrugada las olas serán de dos metros en el puerto de Ondárroa.
Circule con precaución por la carretera de Santurce a Irún.
Pasado mañana no conviene subir al Urkulu.
El viento girará al noroeste en el Goierri.
Anoche se recogieron seis litros en la estación de Galdácano.
Mañana al anochecer el viento girará al norte.
Hoy, las mínimas llegarán a dos grados bajo cero en la zona de montaña.
Mañana por la tarde las temperaturas mínimas bajarán notablemente en Pamplona.
Mañana el viento del suroeste soplará flojo en el interior.
Al anochecer un frente frío llegará a Estella.
La temperatura máxima de Santurce será de diecinueve grados.
Hoy la temperatura subirá hasta los dieciséis grados, sobre todo en Irati.
El río Zadorra puede desbordarse a partir del martes.
A partir de las diez lloverá, pero después el tiempo mejorará.
Hasta las dos habrá marejada desde Guecho hasta Ciérvana.
Anteayer se recogieron diez litros en la estación del centro de Labort.
Se ha activado el aviso rojo por nieve en Pamplona.
En octubre llovió más de lo habitual en Navarra.
Hoy por la tarde la temperatura máxima de San Sebastián será de diecinueve grados.
Mañana al amanecer, los termómetros marcarán treinta y ocho grados, sobre todo en Guipúzcoa.
Hasta el sábado predominarán nubes altas en los valles, y al final la niebla reducirá la visibilidad.
Se ha activado el aviso naranja por nieve en Navarra.
El martes por la noche el viento girará al suroeste en Tudela.
A partir del viernes hará frío.
Hoy las olas serán de cuatro metros en el puerto de Mundaca, y el viento girará al nordeste.
Según el pronóstico del jueves, la temperatura máxima de Vitoria será de diecinueve grados.
El viento girará al sur en Labort.
Ayer se midieron veintiocho grados en el Duranguesado.
Predominarán nubes de tormenta en la Llanada Alavesa.
El martes, lloverá en el Goierri.
A partir de las tres la temperatura máxima del Duranguesado será de veinte grados.
El domingo la temperatura del agua de Bermeo será de diecisiete grados.
A las diez puede llover.
El viernes por la noche el mar estará en calma en Motrico.
Las mínimas llegarán a seis grados bajo cero en Guipúzcoa y en Tolosaldea.
Mañana un frente frío llegará a Ondárroa, pero al final el tiempo empeorará.
El viernes hacia las ocho hará frío en Mundaca.
El río Urumea puede desbordarse el jueves hacia las ocho.
Mañana por la tarde se intensificará el viento del oeste.
Hoy el viento rolará hacia el nordeste, sobre todo desde Bermeo hasta Andoáin, y el viento soplará del sur.
El aviso naranja de Irún estará en vigor hasta el viernes.
El pasado lunes se midieron veintitrés grados en el Txindoki.
El aviso amarillo de Basauri estará en vigor hasta el miércoles.
Mañana por la noche las nubes se desplazarán hacia Vitoria.
El pasado martes se recogieron diez litros en la estación del Duranguesado.
A mediodía aparecerán nubes altas en el noroeste de Sola.
Se ha activado el aviso naranja por lluvia en Guipúzcoa.
Hoy por la mañana la temperatura mínima de Guipúzcoa será de trece grados.
El miércoles la niebla llegará hasta el Roncal.
A partir del lunes, la temperatura máxima de Guipúzcoa será de dieciséis grados.
Hasta las diez el cielo estará medio cubierto en Oñate.
Según el pronóstico del fin de semana, el viento girará al sur, sobre todo en el norte de Álava.
Hoy por la tarde habrá aguaceros.
El martes hacia las diez soplará viento del sudeste en los valles, pero a las once el tiempo mejorará.
Hoy se extenderán chubascos desde Pamplona hasta Vitoria.
Pasado mañana por la tarde se abrirán claros en Sopelana.
Mañana saldrá el sol en Lejona.
Soplará viento del norte en las cumbres, pero a las dos el tiempo empeorará.
A partir de las ocho no conviene subir a Urbasa.
El viernes lloverá en el Goierri.
Según el pronóstico del miércoles, lloverá en Bérriz y en San Sebastián, pero no habrá cambios en el Duranguesado.
Se ha activado el aviso naranja por lluvia en Vitoria.
Hoy los termómetros marcarán diecinueve grados en Vitoria y en Lesaca.
El martes al anochecer la cota de nieve bajará a mil metros, y el cielo estará muy nuboso.
El jueves por la mañana la temperatura máxima de Valmaseda será de veintitrés grados.
Ayer se midieron diecinueve grados en el Txorierri.
A partir del dos de abril lloverá, sobre todo en Álava y en la vertiente cantábrica.
Mañana por la mañana, nevará por encima de los mil metros en la vertiente cantábrica y en el Amboto, y se abrirán claros.
El lunes por la noche la temperatura máxima de Sola será de treinta grados.
El domingo la temperatura máxima de Urquiola será de diecisiete grados.
Hasta las cuatro habrá marejada desde Lequeitio hasta Fuenterrabía.
Mañana el viento soplará del suroeste, sobre todo en Tolosaldea.
Según el pronóstico del once de noviembre, se abrirán claros en Durango.
A partir del fin de semana hará calor.
Hoy una borrasca llegará a San Sebastián, y puede llover.
El río Arga puede desbordarse el jueves hacia las ocho.
Hoy el viento soplará del sur.
El jueves por la mañana la temperatura máxima de Villava será de treinta y siete grados, y el viento del oeste soplará flojo.
El lunes soplará viento del sudeste.
El río Deva puede desbordarse mañana de madrugada.
Según el pronóstico del lunes, lloverá en Pamplona.
El martes por la mañana la temperatura máxima de Bilbao será de catorce grados, pero no habrá cambios en Orio.
El martes hacia las ocho habrá chubascos en Guecho.
A partir del jueves habrá marejada desde Zumaya hasta Bermeo.
Mañana no se esperan precipitaciones.
El domingo a mediodía lloverá.
Mañana la temperatura mínima del centro será de siete grados, y el viento soplará del noroeste.
El fin de semana la temperatura mínima del este será de dos grados.
El aviso naranja de Bilbao estará en vigor hasta el veintidós de octubre.
Ayer se recogieron cinco litros en la estación de Navarra.
A mediodía, aparecerán nubes bajas en Ermua.
Los termómetros marcarán diecisiete grados en Tolosaldea.
Pasado mañana por la noche el cielo estará casi despejado.
Mañana por la mañana, el viento girará al este desde Hernani hasta Bilbao.
El río Urola puede desbordarse hoy por la noche.
A partir de las dos la temperatura mínima del Duranguesado será de diez grados.
El sábado hacia las nueve se alternarán nubes y claros.
El martes lloviznará en Zumaya y en el centro.
A mediodía, las máximas no pasarán de veinte grados en Álava.
A partir del martes tendremos un ambiente caluroso.
El domingo el viento soplará del norte.
Hoy habrá chubascos ligeros desde Vitoria hasta Villarreal de Álava.
Mañana la temperatura oscilará entre cuatro y treinta y cuatro grados.
El veintitrés de abril, la temperatura mínima del interior de Labort será de doce grados.
Según el pronóstico del veintiuno de abril, habrá chubascos fuertes en los Pirineos.
Por la noche saldrá el sol.
Por la mañana la temperatura mínima del centro de Vizcaya será de doce grados.
Mañana, la temperatura máxima del norte de Álava será de veinticuatro grados.
El viernes hacia las cuatro el cielo estará muy nuboso en Vizcaya, y lloverá.
Pasado mañana por la tarde una borrasca llegará al norte.
Según el pronóstico del veintiocho de septiembre, las temperaturas bajarán notablemente en los puertos de montaña.
El fin de semana, aparecerán nubes de tormenta en Vizcaya y en Arceniega.
Según el pronóstico del viernes, el viento soplará del sur en Navarra.
El domingo se extenderán chubascos desde Álava hasta el norte.
Según el pronóstico del veinte de noviembre, entrará la brisa en los puertos de montaña.
Anoche nevó en el Ori.
El jueves, nevará por encima de los ochocientos metros en Vitoria, y al final el viento soplará del sur.
El sábado se extenderán chubascos desde Vizcaya hasta Ciérvana.
El sábado por la tarde aparecerán nubes altas desde Pamplona hasta Alsasua, y lloverá.
Se ha activado el aviso amarillo por nieve en Munguía.
El viernes no conviene subir al Oiz.
Hasta el once de agosto, la temperatura mínima del interior será de cuatro grados.
Se ha activado el aviso amarillo por nieve en el interior de Vizcaya.
Según el pronóstico del jueves, soplará viento del sur en la Rioja Alavesa.
Hoy por la mañana predominarán nubes de tormenta, y se acumularán siete centímetros de nieve.
Al anochecer predominarán nubes bajas en los puertos de montaña.
El río Bidasoa puede desbordarse el miércoles.
A mediodía nevará por encima de los quinientos metros.
El viernes por la mañana no conviene subir al Aizkorri.
Anteayer nevó en el Aizkorri.
Hoy por la mañana la temperatura máxima de Guipúzcoa será de diecisiete grados.
Hasta las siete las nubes se desplazarán hacia Llodio.
Mañana por la noche el viento girará al sur en Labort.
A partir de las once las nubes se desplazarán hacia Irún.
El miércoles por la tarde la temperatura subirá hasta los diecisiete grados en los alrededores de Llodio, pero después el tiempo empeorará.
Por la tarde habrá tormentas débiles en la costa, y las temperaturas serán similares.
Al amanecer la niebla llegará hasta la vertiente cantábrica, y después nevará por encima de los mil quinientos metros.
Hoy por la tarde aparecerán nubes altas en el interior.
Ayer se midieron veintidós grados en el norte de Guipúzcoa.
Hoy de madrugada la temperatura máxima de la zona de montaña será de veinte grados.
A las seis nevará por encima de los seiscientos metros en el oeste.
El martes por la tarde lloverá.
Ayer se recogieron seis litros en la estación del sur.
Hoy por la mañana lloviznará.
Según el pronóstico del jueves, se esperan aguaceros en Ciérvana.
Hoy por la noche habrá chubascos débiles en los alrededores de Marquina.
El jueves nevará por encima de los ochocientos metros, sobre todo en el nordeste y en Rentería, y al final el cielo estará despejado.
El veinticuatro de noviembre no conviene subir al Ganekogorta.
El diecisiete de noviembre lloverá.
Al amanecer una masa de aire húmedo llegará al noroeste.
Hasta el veintisiete de septiembre puede llover en Guipúzcoa.
Hoy se abrirán claros.
Según el pronóstico del dieciocho de marzo, la temperatura oscilará entre ocho y dieciocho grados en los valles, y tendremos un ambiente seco.
Predominarán nubes altas en el Aizkorri.
El jueves se extenderán chubascos moderados desde el interior hasta la costa.
Pasado mañana no conviene subir a Urbasa.
Aparecerán nubes medias en Guipúzcoa.
Hoy el viento girará al noroeste, sobre todo en los alrededores de Hernani.
Anoche nevó en Aralar.
Hoy un frente cálido entrará por Navarra.
Hoy al amanecer un frente cálido entrará por los montes.
Según el pronóstico del diez de septiembre, soplará viento del sur en Pamplona.
El veintitrés de febrero hubo aguaceros en San Sebastián.
El martes, la temperatura mínima del Adarra será de once grados.
Pasado mañana por la noche, las máximas no pasarán de treinta y seis grados en Bilbao.
Hoy la temperatura bajará hasta los once grados, sobre todo en Bilbao.
Según el pronóstico del jueves, el viento rolará hacia el oeste en el suroeste de Navarra.
El lunes, nevará por encima de los cuatrocientos metros en San Sebastián.
El trece de diciembre aparecerán nubes altas, sobre todo en Vizcaya.
Por la noche el viento soplará del sur en Lazcano, pero después el tiempo empeorará.
Mañana por la mañana entrará la brisa en el centro de Vizcaya.
Hoy, la temperatura mínima de Ondárroa será de nueve grados, y habrá chubascos ligeros.
A partir del martes lloverá, pero al final el tiempo mejorará.
Hoy un frente cálido llegará al sur.
Mañana la temperatura oscilará entre dos y catorce grados.
El pasado jueves se recogieron trece litros en la estación de Navarra.
Por la mañana la niebla llegará hasta el interior de Guipúzcoa.
Hasta las dos las nubes se desplazarán hacia el Aizkorri.
Hasta el jueves el viento del este soplará con fuerza, y se acumularán veintiún litros por metro cuadrado.
Según el pronóstico del jueves, la temperatura máxima de Guipúzcoa será de veintinueve grados.
Según el pronóstico del martes, los termómetros marcarán diecinueve grados en Baracaldo y en Santurce.
Según el pronóstico del sábado, soplará viento del este en Oarsoaldea.
El lunes se extenderán precipitaciones violentas desde el este hasta Guecho.
El fin de semana, se acumularán veintidós litros por metro cuadrado en los alrededores de Tafalla, pero para el martes cambiará el ambiente.
Hoy por la noche se acumularán veintiún litros por metro cuadrado en Arechavaleta y en Bilbao.
El veinte de septiembre el viento girará al suroeste, pero después el tiempo mejorará.
El de ayer fue el día más frío de abril en Álava.
El sábado a mediodía, la temperatura máxima de Belagua será de veinticuatro grados.
Mañana la temperatura del agua de Bermeo será de diecisiete grados.
Ayer se recogieron cinco litros en la estación de la zona de montaña.
El lunes, predominarán nubes bajas desde Plencia hasta Irún.
A partir del jueves la temperatura bajará hasta los tres grados en Bilbao.
El aviso naranja del Gorbea estará en vigor hasta el martes.
El miércoles las temperaturas subirán en Guipúzcoa.
El miércoles a mediodía nevará por encima de los trescientos metros en el centro de Navarra.
El seis de noviembre la temperatura mínima del este de Álava será de cuatro grados.
Anoche nevó en Velate.
Mañana por la mañana los termómetros marcarán veinte grados, sobre todo desde Burguete hasta Oñate.
Mañana al anochecer una borrasca entrará por Bayona.
Según el pronóstico del nueve de mayo, el cielo estará despejado en el sudeste de Álava.
Pasado mañana a mediodía puede granizar, y después helará.
Circule con precaución por la carretera de Zalla a Santurce.
Circule con precaución por la carretera de San Sebastián a Valmaseda.
El tres de noviembre se acumularán tres centímetros de nieve, sobre todo desde Éibar hasta Bilbao, pero no habrá cambios en Llodio.
Se ha activado el aviso rojo por lluvia en Álava.
A las diez, nevará en la Rioja Alavesa, pero no habrá cambios en Tolosaldea.
Por la noche la cota de nieve se situará en mil doscientos metros en Santurce, y el viento girará al sudeste.
Predominarán nubes bajas en Vizcaya y en Bilbao, pero no habrá cambios en Tafalla.
El veintiuno de diciembre se intensificará el viento del sur, y se intensificará el viento del sur.
El pasado miércoles se midieron diecinueve grados en la vertiente cantábrica.
El trece de noviembre se recogieron once litros en la estación de Sola.
Mañana por la noche la temperatura oscilará entre diez y dieciséis grados en San Sebastián.
Pasado mañana se extenderán chubascos débiles desde el interior de Álava hasta Sola.
El martes habrá chubascos fuertes, sobre todo en Guipúzcoa.
A mediodía la temperatura máxima de la vertiente mediterránea será de catorce grados.
Mañana, los termómetros marcarán quince grados en San Sebastián.
Ayer nevó en el Oiz.
Pasado mañana a mediodía la temperatura del agua de Bermeo será de dieciocho grados.
No lloverá en el centro de Álava, pero a las siete el tiempo mejorará.
Se ha activado el aviso amarillo por nieve en la Ribera.
Por la tarde la temperatura subirá hasta los veintidós grados en Bilbao, y helará.
A partir de las seis la temperatura máxima de la vertiente cantábrica será de treinta y dos grados.
Anoche hubo tormentas fuertes en Lequeitio.
Mañana por la noche soplará viento del norte.
El viernes un frente frío llegará a Álava, pero no habrá cambios en el norte de Vizcaya.
Por la tarde no conviene subir al Izarraitz.
De madrugada, puede llover desde Elorrio hasta Tafalla, y el viento soplará del sur.
Según el pronóstico del seis de septiembre, se acumularán dieciocho litros por metro cuadrado en el Adarra, y las máximas no pasarán de veintitrés grados.
A mediodía, se esperan aguaceros ligeros, sobre todo en el Hernio.
Ayer se recogieron seis litros en la estación de Vizcaya.
Hoy soplará viento del sur.
Por la mañana las nubes se desplazarán hacia la zona de montaña.
El lunes por la mañana amainará el viento.
Hoy no lloverá.
Pasado mañana, la temperatura mínima de Zumaya será de cinco grados.
Por la noche la temperatura bajará hasta los doce grados, pero después el tiempo mejorará.
Mañana por la tarde un frente cálido entrará por Vizcaya.
De madrugada se extenderán precipitaciones moderadas desde San Sebastián hasta Lequeitio, y después nevará por encima de los novecientos metros.
Al anochecer la temperatura bajará hasta los nueve grados en los puertos de montaña y en Bilbao.
Mañana por la mañana el viento soplará del oeste en el norte.
Mañana, nevará por encima de los seiscientos metros en Éibar y en el este de Navarra.
El diez de octubre habrá tormentas, sobre todo en la Barranca.
A partir del jueves el mar estará en calma en Ondárroa.
A partir de las siete el cielo estará despejado.
El sábado por la tarde la temperatura mínima de Amurrio será de once grados.
El sábado un frente frío entrará por el centro de Álava, pero no habrá cambios en Navarra.
Mañana por la noche no lloverá, sobre todo en los Pirineos y en Vizcaya.
Se abrirán claros en Guecho.
Hasta el sábado se acumularán trece centímetros de nieve en Arechavaleta y en el centro.
El aviso naranja de Vitoria estará en vigor hasta el ocho de noviembre.
Hoy a mediodía lloverá, y a las tres los termómetros marcarán treinta y cuatro grados.
Mañana por la noche el viento girará al este.
El sábado habrá chubascos violentos en Orio.
El diez de marzo un frente frío llegará a Navarra.
El domingo la niebla llegará hasta el Roncal.
A partir del lunes saldrá el sol, pero a las siete el tiempo empeorará.
Hasta las cinco saldrá el sol.
Mañana, saldrá el sol en el norte.
El miércoles de madrugada se extenderán lluvias desde Éibar hasta la costa.
Por la mañana la niebla llegará hasta Belagua.
El domingo por la noche se esperan aguaceros, sobre todo en los montes.
Por la tarde lloverá.
Hoy no conviene subir a Urbasa.
A las seis, no se esperan aguaceros en el noroeste.
El viernes al amanecer las temperaturas subirán en los montes.
Hoy el viento girará al oeste en Tolosa.
El jueves no conviene subir a Urbasa.
Por la mañana, la temperatura máxima del interior será de treinta y siete grados, y a las seis nevará por encima de los novecientos metros.
El lunes al amanecer una borrasca llegará al centro de Vizcaya.
El viernes aumentará la nubosidad en Llodio y en Amurrio, y el viento girará al sudeste.
El sábado hacia las cinco predominarán nubes altas, sobre todo en Bayona.
Según el pronóstico del viernes, se alternarán nubes y claros en Burlada, y a las tres habrá chubascos.
Según el pronóstico del sábado, la temperatura subirá hasta los catorce grados en Salvatierra.
Hoy las olas serán de cinco metros en el puerto de Guecho.
Mañana la temperatura subirá hasta los dieciséis grados en el suroeste.
Se ha activado el aviso amarillo por lluvia en el noroeste.
A las diez, lloverá en Guipúzcoa.
La temperatura máxima de Salvatierra será de veinticuatro grados, y al final lloverá.
El cinco de abril se alternarán nubes y claros en Vizcaya y en Pamplona.
El aviso naranja de la costa estará en vigor hasta el martes.
El aviso rojo de San Sebastián estará en vigor hasta el martes.
El lunes una borrasca entrará por la costa, pero después el tiempo empeorará.
El martes no conviene subir al Hernio.
Circule con precaución por la carretera de Orio a Guetaria.
El veintitrés de marzo, la niebla reducirá la visibilidad desde Sangüesa hasta Hernani.
Según el pronóstico del domingo, las temperaturas subirán cuatro grados desde Valmaseda hasta Lequeitio.
Mañana las olas serán de tres metros en el puerto de Bermeo.
El siete de febrero se extenderán tormentas débiles desde Navarra hasta Tolosa.
Circule con precaución por la carretera de San Sebastián a Arceniega.
A partir de las cuatro lloverá, sobre todo en Bilbao.
A mediodía las temperaturas máximas bajarán un poco.
Por la mañana el cielo estará cubierto, con tormentas débiles en Guipúzcoa.
Por la mañana las máximas no pasarán de catorce grados en el Gorbea.
Por la mañana la temperatura mínima del interior será de nueve grados.
Por la mañana la niebla reducirá la visibilidad en Irún.
A partir de las cinco la niebla llegará hasta Tolosaldea.
Pasado mañana por la mañana nevará, pero al final el tiempo empeorará.
Hoy lloviznará.
Por la mañana la temperatura mínima de Bilbao será de tres grados.
Mañana, se esperan chubascos débiles en Vitoria, pero para el martes cambiará el ambiente.
La niebla reducirá la visibilidad en Elanchove.
El domingo, la temperatura mínima del sur de Labort será de seis grados.
Ayer se midieron diecisiete grados en Tudela.
Se intensificará el viento del oeste en Navarra.
Por la mañana la temperatura oscilará entre diez y treinta y cinco grados en el Txindoki, y aparecerán nubes altas.
Mañana habrá precipitaciones en el interior de Guipúzcoa y en el este de Navarra, y saldrá el sol.
El sábado hacia las nueve puede llover.
El sábado hacia las nueve, entrará la brisa en el interior de Vizcaya.
Circule con precaución por la carretera de Beasáin a Vitoria.
El miércoles, la temperatura máxima de Ondárroa será de treinta y seis grados.
A partir del veintisiete de mayo las temperaturas bajarán en Burlada.
Mañana habrá marejada desde Mundaca hasta Bermeo.
El sábado hacia las once hará calor en Vizcaya.
Por la mañana una borrasca llegará al Txindoki, pero después el tiempo mejorará.
Hoy las temperaturas máximas serán similares en Tudela.
El de ayer fue el día más frío de julio en Baracaldo.
El martes por la noche la niebla reducirá la visibilidad en el interior.
Hoy tendremos un ambiente lluvioso en Labort, y no se esperan chubascos.
Mañana las temperaturas subirán notablemente, sobre todo en Vitoria.
Hoy la temperatura máxima de Irún será de quince grados.
Por la mañana no conviene subir al Urkulu.
Mañana la temperatura oscilará entre ocho y veinticuatro grados desde Vitoria hasta Tolosa.
Por la tarde el viento rolará hacia el noroeste en los puertos de montaña.
Hoy soplará viento del norte.
A partir del cinco de junio los termómetros marcarán treinta y siete grados en Álava.
A las siete un frente frío entrará por Mondragón.
A mediodía la cota de nieve bajará a mil metros, y se formará niebla.
La temperatura mínima del Goierri será de tres grados, pero no habrá cambios en Pamplona.
Hoy por la tarde habrá marejada desde Fuenterrabía hasta Guetaria, pero no habrá cambios en Bilbao.
Pasado mañana la cota de nieve se situará en setecientos metros en el oeste, y los termómetros marcarán dieciséis grados.
El siete de marzo el cielo estará medio cubierto en el Roncal.
El aviso naranja de Vitoria estará en vigor hasta el miércoles.
Mañana por la mañana, habrá aguaceros persistentes, sobre todo en Guernica.
Mañana, la temperatura máxima de Belagua será de veintitrés grados, pero al final el tiempo mejorará.
A partir del once de febrero hará calor en los montes.
El sábado nevará por encima de los mil doscientos metros.
En marzo llovió más de lo habitual en Pamplona.
El lunes se formará niebla.
El viento del nordeste soplará con fuerza, sobre todo en Vitoria.
Mañana por la mañana se intensificará el viento del nordeste.
A partir del domingo, soplará viento del oeste, sobre todo en el norte de Álava.
Por la tarde el viento del norte soplará flojo en los alrededores de Oñate.
Al amanecer la temperatura máxima del oeste de Vizcaya será de diecinueve grados.
Hasta el diecinueve de junio el viento rolará hacia el sur en el noroeste de Álava, y aparecerán nubes altas.
El viernes el cielo estará nuboso, y hará calor.
Ayer se midieron dieciocho grados en el Aizkorri.
El diez de octubre se midieron veinte grados en el interior.
Hoy, la temperatura mínima de Plencia será de dos grados, y al final la niebla reducirá la visibilidad.
Hoy por la tarde, los termómetros marcarán veintidós grados en Bilbao.
Hoy la niebla llegará hasta el Amboto, y aumentará la nubosidad.
Mañana por la tarde se acumularán dos centímetros de nieve desde Guecho hasta Burguete.
A partir del martes predominarán nubes medias.
Hoy se esperan chubascos fuertes en Usúrbil, y helará.
Mañana por la tarde saldrá el sol.
Hoy la temperatura subirá hasta los dieciséis grados en Bayona.
Hoy aparecerán nubes medias.
Mañana por la tarde, soplará viento del noroeste en el sur, y las temperaturas mínimas bajarán notablemente.
El martes por la mañana tendremos un ambiente frío en Navarra, y al final puede llover.
El martes hacia las tres la temperatura del agua de Lequeitio será de veintiún grados.
Lloviznará en los alrededores de Mondragón, y a las doce las temperaturas mínimas bajarán.
El martes hacia las dos se alternarán nubes y claros en Bermeo y en los montes.
El domingo a mediodía tendremos un ambiente caluroso.
Se abrirán claros en los alrededores de Bermeo.
El sábado la temperatura máxima del Gorbea será de dieciocho grados.
Se esperan tormentas débiles en las ciudades.
En febrero llovió más de lo habitual en Oñate.
Según el pronóstico del tres de abril, el viento soplará del sur en Bilbao.
A partir de las tres, se formará niebla en Vitoria.
El fin de semana las temperaturas máximas serán similares, pero para el cuatro de octubre cambiará el ambiente.
Al amanecer nevará, y aumentará la nubosidad.
Pasado mañana por la tarde la temperatura bajará hasta los nueve grados en la Ribera.
Hoy por la noche la temperatura del agua de Zumaya será de diecisiete grados.
Mañana por la noche las olas serán de seis metros en el puerto de Bermeo.
Por la mañana la temperatura del agua de Plencia será de catorce grados.
Pasado mañana se extenderán chubascos débiles desde la zona de montaña hasta los puertos de montaña.
Según el pronóstico del doce de abril, habrá aguaceros en los alrededores de Elgóibar.
Hoy se extenderán aguaceros débiles desde el norte hasta la Rioja Alavesa.
El martes soplará viento del sudeste, sobre todo en San Sebastián.
Mañana no lloverá desde Bermeo hasta Vitoria.
Hasta las nueve el mar estará en calma en Portugalete.
Hasta las ocho, hará calor desde Pamplona hasta Aoiz.
El martes por la tarde las máximas no pasarán de veintiún grados en Bilbao.
Mañana la temperatura mínima de Navarra será de seis grados, pero al final el tiempo mejorará.
Hoy por la tarde se esperan tormentas aisladas en Oñate.
Se intensificará el viento del noroeste en Ordicia.
El martes al amanecer, la niebla reducirá la visibilidad en Tudela.
El diecinueve de mayo lloverá.
Según el pronóstico del lunes, lloverá en los alrededores de Vitoria.
Se ha activado el aviso naranja por lluvia en Vizcaya.
A mediodía nevará por encima de los mil metros en el Duranguesado, y después habrá chubascos intensos.
El de ayer fue el día más frío de julio en la Ribera.
A partir del viernes soplará viento del norte en Labort, pero no habrá cambios en Campezo.
Amainará el viento en los alrededores de Bilbao, y lloviznará.
Hoy de madrugada la temperatura mínima de la zona de montaña será de diez grados.
El cinco de octubre el cielo estará casi despejado en el sur.
Pasado mañana el viento girará al sur en Erandio.
Hoy, las rachas serán de cincuenta kilómetros por hora en Rentería.
El martes nevará por encima de los cuatrocientos metros.
Hoy a mediodía un frente cálido llegará al centro.
Hasta las diez, se acumularán ocho centímetros de nieve, sobre todo en los alrededores de Bayona.
Hoy, las temperaturas bajarán tres grados en Aralar.
Mañana el viento soplará del sur, sobre todo desde Plencia hasta Campezo.
El lunes por la tarde las nubes se desplazarán hacia el norte, y al final las temperaturas bajarán.
El domingo saldrá el sol.
Ayer hubo chubascos en Arceniega.
Se ha activado el aviso naranja por nieve en el Amboto.
A las diez, la temperatura mínima del centro será de tres grados.
A partir del domingo, la temperatura mínima de Pamplona será de seis grados, y se acumularán veintitrés litros por metro cuadrado.
El veintiséis de septiembre hubo tormentas persistentes en Bermeo.
A partir de las once habrá marejada desde Santurce hasta Zumaya.
Mañana la temperatura del agua de Portugalete será de veintitrés grados, y aparecerán nubes altas.
El sábado por la noche saldrá el sol en los valles.
El viernes puede llover en Vitoria.
Ayer nevó en Velate.
Ayer se recogieron once litros en la estación de Navarra.
Hoy, se acumularán diecinueve litros por metro cuadrado, sobre todo en Guetaria.
El veintisiete de octubre hará calor, sobre todo en Bilbao y en Navarra.
Por la noche hará frío desde Mauleón hasta Bilbao.
Hasta las nueve no lloverá.
Hoy las nubes se desplazarán hacia San Sebastián.
El trece de febrero un frente frío llegará al interior, y habrá precipitaciones débiles.
Hoy la temperatura oscilará entre tres y dieciocho grados en Vitoria, y a las dos se intensificará el viento del oeste.
El domingo al anochecer la temperatura subirá hasta los diecinueve grados.
Se ha activado el aviso amarillo por lluvia en Burlada.
Se ha activado el aviso amarillo por heladas en Álava.
Por la noche, la temperatura mínima del centro será de doce grados.
El veintidós de julio el cielo estará despejado, sobre todo desde Zarauz hasta San Sebastián.
Mañana por la noche un frente cálido llegará a Durango.
Mañana por la mañana predominarán nubes bajas en Vizcaya.
El once de julio, predominarán nubes bajas en Fuenterrabía.
El sábado las temperaturas máximas bajarán bruscamente en Ciérvana, pero al final el tiempo empeorará.
Pasado mañana, el viento soplará del suroeste en el interior.
A las ocho las temperaturas subirán un poco en el noroeste de Vizcaya.
Al amanecer los termómetros marcarán quince grados, y el cielo estará cubierto, con precipitaciones débiles.
Ayer se midieron quince grados en Navarra.
El sábado la niebla llegará hasta la Ribera.
A partir de las nueve la temperatura del agua de Motrico será de veintidós grados.
El doce de noviembre se midieron dieciséis grados en Vizcaya.
Hoy a mediodía aumentará la nubosidad.
Mañana saldrá el sol.
Según el pronóstico del lunes, la cota de nieve se situará en novecientos metros en Busturialdea, y helará.
Mañana el cielo estará cubierto, con tormentas ligeras en el norte de Navarra, y soplará viento del noroeste.
La temperatura oscilará entre dos y veintiún grados en los alrededores de Durango.
Al amanecer, la temperatura máxima de Baracaldo será de diecisiete grados, y a las siete el cielo estará nuboso.
Pasado mañana por la tarde la temperatura bajará hasta los trece grados, y después puede granizar.
Se esperan chubascos aislados en Fuenterrabía.
Por la mañana la temperatura bajará hasta los trece grados en Llodio y en el este de Navarra.
El aviso amarillo de Tolosaldea estará en vigor hasta el diecinueve de noviembre.
Mañana se formará niebla en Vitoria.
Mañana por la mañana la temperatura bajará hasta los siete grados en el interior, pero a las cuatro el tiempo mejorará.
Hasta el lunes un frente frío entrará por Fuenterrabía.
El lunes saldrá el sol.
El veintisiete de julio lloviznará.
Mañana por la mañana hará frío.
El seis de noviembre la temperatura máxima del centro será de treinta y tres grados.
A las siete la temperatura mínima del interior de Navarra será de seis grados.
A partir del viernes habrá marejada desde Guetaria hasta Lequeitio.
Hoy no lloverá en el Ori, pero al final el tiempo empeorará.
El catorce de marzo nevará en Sola.
Hoy una masa de aire húmedo llegará al centro de Vizcaya, y al final las temperaturas bajarán.
El sábado lloverá en el norte.
A partir del sábado se intensificará el viento del este, sobre todo en Tudela.
El diecisiete de septiembre lloviznará en el noroeste.
A las seis, se esperan precipitaciones persistentes, sobre todo en los alrededores de Durango.
El jueves por la tarde habrá lluvias ligeras, sobre todo en el interior.
Hasta el once de febrero no lloverá, y lloverá.
Anteayer se recogieron siete litros en la estación de Éibar.
Por la tarde el mar estará en calma en Hendaya, y el viento rolará hacia el sur.
Según el pronóstico del diecinueve de septiembre, soplará viento del este en el norte de Guipúzcoa.
Según el pronóstico del quince de marzo, tendremos un ambiente fresco, sobre todo en la Ribera.
A mediodía el viento girará al sur en el norte de Navarra.
A partir del fin de semana el cielo estará nuboso en Álava.
Hoy un frente cálido entrará por Busturialdea.
Puede granizar en Marquina, pero a las cuatro el tiempo empeorará.
Puede llover, sobre todo en los alrededores de Bilbao.
Hasta las diez la temperatura oscilará entre seis y veintisiete grados, y el viento soplará del oeste.
Hasta las dos predominarán nubes bajas.
Mañana por la noche habrá marejada desde Bermeo hasta Ciboure.
Circule con precaución por la carretera de Vitoria a Zumaya.
El aviso rojo de Vitoria estará en vigor hasta el jueves.
No se esperan tormentas en la costa.
El sábado, habrá precipitaciones fuertes en Álava, y habrá precipitaciones persistentes.
Habrá chubascos en Mondragón.
Se ha activado el aviso naranja por heladas en Bilbao.
Por la tarde puede llover en el noroeste de Navarra.
Hoy, el cielo estará casi despejado en la Llanada Alavesa.
Anteayer se midieron veinticinco grados en Bilbao.
Mañana por la tarde las temperaturas bajarán.
Según el pronóstico del fin de semana, el viento girará al norte en Durango, y después el viento soplará del norte.
Hoy el cielo estará muy nuboso en Guipúzcoa.
A partir del dieciocho de junio habrá precipitaciones en la Rioja Alavesa.
Mañana una línea de tormentas llegará a Pamplona.
Hoy, la temperatura máxima del interior será de quince grados, y entrará la brisa.
La temperatura máxima de Pamplona será de veintitrés grados.
A partir de las cuatro aumentará la nubosidad.
El domingo se esperan precipitaciones desde Usúrbil hasta Elanchove.
Anteayer se midieron catorce grados en San Sebastián.
Hasta el lunes la temperatura mínima del norte será de seis grados.
En abril llovió más de lo habitual en Sangüesa.
El martes al amanecer la temperatura máxima de Elanchove será de veintiún grados.
Hoy aparecerán nubes de tormenta en Guetaria.
Por la mañana se esperan tormentas moderadas en la Ribera.
El miércoles a mediodía, la temperatura mínima de Llodio será de siete grados.
Pasado mañana por la mañana una borrasca entrará por Bermeo, pero para el nueve de agosto cambiará el ambiente.
Hoy por la mañana lloverá, sobre todo en Tudela.
A partir del martes se esperan precipitaciones débiles.
El pasado jueves se midieron veintitrés grados en Amurrio.
Hoy, la temperatura mínima de la Ribera será de dos grados.
En abril llovió más de lo habitual en la Llanada Alavesa.
El domingo, la cota de nieve bajará a cuatrocientos metros en el Roncal.
El jueves hacia las siete los termómetros marcarán veintiún grados.
Por la noche, se acumularán veintidós litros por metro cuadrado en Álava.
La temperatura máxima de Ermua será de treinta y cinco grados.
El viernes por la mañana las máximas no pasarán de veintisiete grados, sobre todo en Guipúzcoa, pero después el tiempo empeorará.
Por la mañana el cielo estará despejado.
Anoche se recogieron trece litros en la estación de Vitoria.
Mañana por la tarde la temperatura máxima de Sangüesa será de veintitrés grados.
El martes el cielo estará nuboso.
Por la tarde las olas serán de cuatro metros en el puerto de Ciérvana.
El miércoles por la tarde habrá chubascos, sobre todo en el centro.
Hoy la cota de nieve se situará en mil doscientos metros desde Oyarzun hasta Roncesvalles.
El viernes de madrugada el viento del suroeste soplará con fuerza, sobre todo desde Bermeo hasta Irún.
Hasta el doce de diciembre la temperatura mínima de Lequeitio será de siete grados, pero después el tiempo mejorará.
Ayer hubo chubascos débiles en Tolosa.
Ayer nevó en el Amboto.
A partir de las dos la temperatura oscilará entre doce y treinta y un grados.
El cielo estará despejado en Anzuola.
Según el pronóstico del veinticinco de diciembre, habrá tormentas débiles en Busturialdea, pero después el tiempo mejorará.
El jueves por la mañana la temperatura mínima del norte de Sola será de once grados, y habrá tormentas débiles.
Tendremos un ambiente frío, sobre todo desde Baracaldo hasta San Sebastián.
El veinticuatro de agosto, la temperatura subirá hasta los quince grados en los alrededores de Vitoria, y la temperatura bajará hasta los dos grados.
Por la tarde, aparecerán nubes bajas en Tafalla.
El río Bidasoa puede desbordarse hoy por la mañana.
Ayer nevó en Urbasa.
La temperatura máxima de la Llanada Alavesa será de treinta y ocho grados.
El sábado se formará niebla en Pamplona.
Se formará niebla en Fuenterrabía.
Pasado mañana por la tarde las temperaturas serán similares en la costa, y se esperan chubascos.
Pasado mañana amainará el viento en Santurce y en la Rioja Alavesa.
El diecisiete de diciembre se recogieron siete litros en la estación del norte.
Mañana no lloverá.
Pasado mañana por la mañana predominarán nubes medias en Belagua, pero no habrá cambios en Noáin.
El cielo estará muy nuboso en los alrededores de Tolosa.
Mañana las rachas serán de cien kilómetros por hora en la Llanada Alavesa.
A partir del quince de febrero saldrá el sol en Guipúzcoa.
El cuatro de abril el cielo estará cubierto, pero no habrá cambios en Álava.
Por la mañana, la temperatura máxima de Labort será de catorce grados, pero no habrá cambios en Santurce.
Mañana no se esperan chubascos desde Durango hasta Vitoria.
A partir de las ocho no conviene subir al Txindoki.
Por la mañana la temperatura máxima de Murguía será de dieciséis grados, y la cota de nieve se situará en seiscientos metros.
Por la tarde hará frío, sobre todo en Vitoria.
Según el pronóstico del fin de semana, las temperaturas mínimas subirán en los alrededores de Bilbao.
Hasta el veinticinco de abril la temperatura subirá hasta los treinta y cinco grados en Opacua.
El domingo amainará el viento en el interior, pero a las ocho el tiempo mejorará.
Circule con precaución por la carretera de Lequeitio a Vitoria.
Pasado mañana la temperatura máxima del centro de Navarra será de veintidós grados, y saldrá el sol.
El domingo la temperatura máxima de Rentería será de veinticinco grados.
Por la mañana la temperatura mínima de Álava será de nueve grados.
Ayer hubo tormentas intensas en Bilbao.
El lunes se extenderán chubascos moderados desde Guernica hasta Álava.
Hasta las nueve, habrá chubascos aislados en Ceánuri.
El veinte de diciembre los termómetros marcarán veinticuatro grados.
Hoy a mediodía un frente frío llegará a Fuenterrabía.
El de ayer fue el día más frío de noviembre en la costa.
Hoy se extenderán lluvias ligeras desde Oarsoaldea hasta el interior de Vizcaya, y la temperatura subirá hasta los veintiún grados.
Ayer nevó en el Izarraitz.
Hasta el veintiocho de abril se extenderán precipitaciones desde Roncesvalles hasta Navarra.
Hoy la temperatura máxima de Aoiz será de quince grados.
Se ha activado el aviso amarillo por tormentas en el sudeste.
A partir del viernes lloviznará desde Irún hasta Cegama.
Hoy por la tarde el cielo estará cubierto, sobre todo desde Tudela hasta Guetaria.
Mañana por la mañana el viento girará al norte.
Mañana un frente frío entrará por el este.
Mañana al amanecer el viento soplará del norte, y la temperatura subirá hasta los veinte grados.
El fin de semana tendremos un ambiente soleado en Álava.
Pasado mañana habrá marejada desde Guecho hasta Lequeitio.
A partir del veinte de septiembre la niebla llegará hasta Sangüesa, y entrará la brisa.
Hoy, la temperatura mínima de Bilbao será de once grados.
Según el pronóstico del jueves, los termómetros marcarán dieciséis grados en Labort.
Por la mañana puede llover en Álava y en el sur.
Mañana no lloverá en el nordeste.
El jueves por la tarde el cielo estará cubierto, con chubascos intensos en el este de Guipúzcoa.
Anteayer se recogieron diez litros en la estación de la costa.
Mañana al anochecer un frente cálido entrará por Tolosa.
El dos de enero se intensificará el viento del sudeste en Vitoria y en San Sebastián.
Hoy la temperatura bajará hasta los cinco grados en Fuenterrabía.
El aviso amarillo de los puertos de montaña estará en vigor hasta el viernes.
Por la mañana saldrá el sol.
Al amanecer, la temperatura subirá hasta los veinte grados en la costa.
El veinticinco de diciembre, nevará en Hendaya.
Por la mañana la temperatura subirá hasta los dieciocho grados desde Vitoria hasta Durango.
Hoy por la tarde la temperatura oscilará entre diez y dieciocho grados.
Se ha activado el aviso naranja por lluvia en los Pirineos.
Mañana por la tarde un frente frío llegará a Durango.
Mañana lloviznará.
Mañana por la mañana no conviene subir al Oiz.
La temperatura subirá hasta los dieciséis grados en Vergara y en Sangüesa.
El cielo estará cubierto en el Hernio.
Anteayer se recogieron seis litros en la estación de Vitoria.
Hoy, el cielo estará medio cubierto en la Barranca.
A las doce, el viento soplará del nordeste en el centro.
Mañana, la temperatura máxima del centro será de veinte grados.
El aviso amarillo de Usúrbil estará en vigor hasta el miércoles.
El diecisiete de febrero tendremos un ambiente caluroso.
Hoy la temperatura del agua de Hendaya será de veinte grados.
El fin de semana, las mínimas llegarán a dos grados bajo cero en Baracaldo, pero después el tiempo mejorará.
El aviso amarillo de San Sebastián estará en vigor hasta el viernes.
Ayer hubo tormentas en la Barranca.
El veintisiete de diciembre lloverá en Hendaya, y no lloverá.
Hoy la temperatura máxima de Viana será de veinticinco grados.
El martes una línea de tormentas llegará a Navarra.
A partir del tres de noviembre soplará viento del sur en Bermeo.
El miércoles la cota de nieve bajará a setecientos metros en la costa.
A las tres, se esperan chubascos aislados, sobre todo en Guipúzcoa, y después el cielo estará despejado.
Circule con precaución por la carretera de Ermua a Baracaldo.
Se acumularán diecisiete litros por metro cuadrado en Idiazábal.
Ayer se midieron veintinueve grados en el nordeste.
El viernes por la tarde las rachas serán de cincuenta kilómetros por hora, sobre todo en los valles.
Hoy, las rachas serán de ochenta kilómetros por hora en la costa.
Por la mañana se abrirán claros.
Mañana lloverá.
Mañana las olas serán de dos metros en el puerto de Hendaya.
A partir de las siete, la temperatura máxima de Alsasua será de veintitrés grados.
El sábado al amanecer no lloverá en el norte de Vizcaya.
Mañana, la temperatura subirá hasta los dieciséis grados en el este y en el suroeste de Vizcaya.
El pasado miércoles hubo tormentas débiles en el interior.
Por la mañana el viento soplará del noroeste en Pamplona.
Hoy el viento del sur soplará a rachas.
Mañana por la mañana nevará.
El viernes por la tarde predominarán nubes bajas.
Se esperan tormentas moderadas en Bayona.
A partir de las cuatro habrá tormentas ligeras en San Sebastián.
Hoy por la noche se intensificará el viento del oeste desde San Sebastián hasta Elanchove, pero al final el tiempo empeorará.
Por la mañana, nevará en el norte.
Mañana no lloverá en los alrededores de Mondragón.
El río Zadorra puede desbordarse mañana.
Por la noche soplará viento del sur desde Tudela hasta Bilbao.
A partir de las once los termómetros marcarán treinta y cuatro grados.
Según el pronóstico del veintiuno de abril, se abrirán claros en el interior.
Hoy al amanecer habrá chubascos fuertes, sobre todo en el interior.
Hasta las tres soplará viento del sur desde Vitoria hasta Pamplona.
El lunes la temperatura máxima de la Llanada Alavesa será de quince grados, y habrá lluvias ligeras.
La temperatura máxima de Tolosa será de quince grados.
A las nueve habrá marejada desde Fuenterrabía hasta Portugalete.
Mañana se esperan precipitaciones ligeras en Bermeo.
A partir del domingo la temperatura mínima de Pamplona será de doce grados.
Se ha activado el aviso naranja por viento en Pamplona.
El domingo hacia las cinco lloverá.
Por la tarde soplará viento del nordeste, sobre todo en Vizcaya.
A partir del tres de enero el mar estará en calma en Plencia.
La temperatura máxima de Bilbao será de diecinueve grados.
El sábado hacia las tres la temperatura mínima de Guernica será de cuatro grados.
El martes hacia las doce un frente frío entrará por Navarra.
Por la tarde amainará el viento desde Bilbao hasta Estella.
Pasado mañana los termómetros marcarán veintiún grados, y los termómetros marcarán veintidós grados.
A partir de las dos un frente cálido llegará al Goierri, y la temperatura oscilará entre nueve y treinta y siete grados.
Saldrá el sol, sobre todo en el norte de Guipúzcoa.
Hasta el domingo la temperatura mínima de Navarra será de siete grados.
El miércoles por la tarde lloverá en el suroeste de Guipúzcoa.
El de ayer fue el día más frío de septiembre en los puertos de montaña.
Por la mañana los termómetros marcarán quince grados en Llodio, pero después el tiempo mejorará.
A partir del viernes las rachas serán de cincuenta kilómetros por hora, pero no habrá cambios en Irurzun.
El aviso amarillo de Baracaldo estará en vigor hasta el dieciocho de abril.
Se ha activado el aviso amarillo por heladas en Pamplona.
El pasado domingo hubo chubascos en el Txindoki.
El martes hacia las cinco la temperatura mínima de Fuenterrabía será de ocho grados.
Mañana, la cota de nieve se situará en cuatrocientos metros, sobre todo en el sur y en Guecho.
A partir de las dos se extenderán chubascos desde Bermeo hasta el centro.
Según el pronóstico del sábado, aparecerán nubes bajas en el sur.
Por la tarde se extenderán chubascos ligeros desde Urquiola hasta Vizcaya, y puede llover.
Se esperan precipitaciones moderadas en Mondragón, pero al final el tiempo empeorará.
El lunes por la noche, amainará el viento en Irún.
Se ha activado el aviso amarillo por calor en el centro de Vizcaya.
El martes hacia las nueve la temperatura mínima del este de Navarra será de nueve grados.
El miércoles por la noche no lloverá, y a las ocho habrá aguaceros.
Se ha activado el aviso amarillo por nieve en el centro.
La temperatura mínima de Pamplona será de diez grados, y no lloverá.
Hoy por la mañana las temperaturas mínimas subirán, sobre todo en Corella.
El domingo por la mañana el viento girará al este en Bilbao y en el noroeste.
Mañana aparecerán nubes medias.
Hoy por la tarde habrá chubascos persistentes en el sudeste y en el este, pero no habrá cambios en Vitoria.
Hasta el veinticuatro de febrero amainará el viento en los alrededores de Valmaseda, pero a las ocho el tiempo mejorará.
Pasado mañana por la noche se alternarán nubes y claros en los alrededores de Guecho, pero a las diez el tiempo mejorará.
El sábado de madrugada helará en el norte de Navarra.
Ayer hubo tormentas aisladas en San Sebastián.
Mañana la niebla llegará hasta Zalla.
Pasado mañana se extenderán chubascos desde el interior de Álava hasta Oñate, y se esperan tormentas.
Circule con precaución por la carretera de San Sebastián a Vergara.
Hoy por la tarde, la cota de nieve se situará en quinientos metros desde Sara hasta Ciboure.
Circule con precaución por la carretera de Guernica a Vitoria.
En febrero llovió más de lo habitual en el Goierri.
Hoy puede granizar en Irún.
Por la tarde habrá aguaceros débiles.
El domingo por la noche la temperatura mínima de San Sebastián será de tres grados.
A partir del dieciséis de octubre helará.
El domingo hacia las once soplará viento del sur desde Bermeo hasta Plencia, y a las siete se esperan tormentas aisladas.
Hoy las nubes se desplazarán hacia Usúrbil.
Según el pronóstico del jueves, las mínimas llegarán a cinco grados bajo cero, sobre todo en el interior.
Mañana por la mañana una borrasca llegará a la costa.
El miércoles no se esperan chubascos.
Hoy habrá chubascos en Elizondo.
Hoy por la mañana el cielo estará muy nuboso.
Hasta el veinticuatro de mayo el viento girará al sur, pero al final el tiempo empeorará.
El viernes por la noche se acumularán veintiún litros por metro cuadrado.
Mañana se abrirán claros, sobre todo en Bayona.
Ayer se midieron treinta y cinco grados en Vitoria.
Hoy saldrá el sol en el sur.
El sábado la niebla llegará hasta Ermua, pero a las siete el tiempo empeorará.
Por la mañana la temperatura máxima de Baracaldo será de veinticuatro grados, y soplará viento del sur.
El viento girará al norte desde San Sebastián hasta Bayona, pero para el martes cambiará el ambiente.
Mañana se abrirán claros.
Por la noche una borrasca llegará a Bilbao.
Hoy, la temperatura mínima del Goierri será de seis grados.
Mañana por la mañana nevará, sobre todo en Guipúzcoa.
El domingo, la niebla reducirá la visibilidad desde Oyarzun hasta Echalar.
Se ha activado el aviso naranja por heladas en el norte.
A partir del jueves, soplará viento del oeste en la Llanada Alavesa.
Hoy por la tarde se extenderán chubascos ligeros desde el centro hasta Bayona, pero para el domingo cambiará el ambiente.
Mañana por la noche se esperan lluvias, sobre todo en el centro de Navarra y en Lasarte.
El aviso rojo de Álava estará en vigor hasta el sábado.
Hoy por la noche una borrasca llegará al Duranguesado.
La temperatura máxima del interior será de veinte grados.
Hasta las diez nevará por encima de los mil doscientos metros, sobre todo en el sur.
El domingo por la noche la temperatura mínima del Roncal será de once grados.
Anteayer se midieron veintiún grados en Pamplona.
El domingo, la temperatura subirá hasta los veinte grados en los alrededores de Cestona.
Mañana la cota de nieve se situará en seiscientos metros en Bilbao.
Por la noche lloviznará en Álava.
Hoy lloverá en la Llanada Alavesa, y habrá aguaceros persistentes.
Hoy al amanecer, la temperatura mínima de Zarauz será de cuatro grados.
En mayo llovió más de lo habitual en el oeste.
Por la tarde lloverá en Navarra.
Hoy por la mañana las temperaturas mínimas bajarán bruscamente en el centro, pero no habrá cambios en Vitoria.
El lunes por la tarde la temperatura máxima de Anzuola será de veinticinco grados.
A partir del veintidós de octubre la temperatura máxima de Pamplona será de dieciséis grados.
Pasado mañana el viento soplará del norte.
Ayer se midieron veintitrés grados en la costa.
El aviso amarillo de Navarra estará en vigor hasta el sábado.
El aviso amarillo del sur de Labort estará en vigor hasta el veintiuno de febrero.
El viernes habrá tormentas débiles en los alrededores de Guecho.
Pasado mañana, el cielo estará despejado en el interior de Vizcaya.
Mañana al amanecer la temperatura mínima de Irún será de cuatro grados.
Hasta las dos el viento girará al sur en los alrededores de Vitoria.
Se formará niebla en Derio, y habrá tormentas ligeras.
El aviso naranja de Mundaca estará en vigor hasta el siete de marzo.
Mañana la temperatura mínima de Álava será de nueve grados.
A partir del lunes aumentará la nubosidad en Busturialdea, y lloverá.
Se esperan chubascos en el Gorbea.
Hoy por la noche el mar estará en calma en Guecho.
El viernes no conviene subir al Aizkorri.
A partir del once de abril la niebla reducirá la visibilidad en Vitoria.
El domingo por la tarde la temperatura del agua de Fuenterrabía será de veintiún grados.
El viernes hará frío, pero al final el tiempo mejorará.
Hoy el cielo estará nuboso en Bilbao.
Ayer nevó en el Gorbea.
Según el pronóstico del domingo, la temperatura máxima de la costa será de veintitrés grados.
Por la tarde, se abrirán claros en Tudela, pero para el dos de septiembre cambiará el ambiente.
El jueves el viento girará al sudeste en el interior, pero a las dos el tiempo mejorará.
Por la noche no conviene subir a Velate.
Mañana por la mañana el cielo estará cubierto, con precipitaciones aisladas en el sur.
El jueves de madrugada la temperatura máxima del centro de Guipúzcoa será de veintitrés grados.
Se ha activado el aviso rojo por viento en la Barranca.
Hoy las olas serán de dos metros en el puerto de Fuenterrabía, y las mínimas llegarán a tres grados bajo cero.
La temperatura oscilará entre diez y veintiséis grados en Valmaseda y en el sur de Navarra.
A las nueve el cielo estará nuboso.
El jueves por la noche, los termómetros marcarán dieciséis grados en Mundaca.
El sábado por la noche la niebla llegará hasta el noroeste.
Hoy por la noche, aparecerán nubes bajas desde Fuenterrabía hasta Durango, pero a las cinco el tiempo empeorará.
La temperatura bajará hasta los dos grados en los alrededores de Vitoria, y predominarán nubes altas.
El río Oria puede desbordarse el seis de marzo.
Circule con precaución por la carretera de San Sebastián a Bilbao.
Hasta las cinco, tendremos un ambiente frío, sobre todo en el sur de Vizcaya y en el interior.
A las once, las temperaturas mínimas bajarán en el este.
Hoy soplará viento del noroeste en la costa, y se abrirán claros.
El jueves por la tarde, no lloverá en los valles, y a las nueve se esperan aguaceros moderados.
El jueves hacia las cuatro aparecerán nubes bajas en el norte.
El lunes por la tarde se extenderán precipitaciones aisladas desde Bérriz hasta Álava.
Según el pronóstico del martes, la temperatura mínima de Zarauz será de trece grados.
El diecisiete de septiembre se midieron diecinueve grados en el Txorierri.
Hasta las tres, puede granizar en el sudeste.
El jueves, las temperaturas subirán en Orozco.
Según el pronóstico del jueves, el cielo estará nuboso en Irún y en el noroeste de Vizcaya.
El lunes por la mañana se abrirán claros en el oeste de Vizcaya.
Según el pronóstico del fin de semana, la temperatura mínima de Navarra será de seis grados.
El pasado lunes se recogieron nueve litros en la estación de Bilbao.
Pasado mañana habrá marejada desde Guecho hasta Fuenterrabía.
El domingo por la noche, el cielo estará cubierto, con precipitaciones intensas en la vertiente mediterránea.
Circule con precaución por la carretera de Irún a Bermeo.
El lunes por la mañana lloverá en Navarra.
El veintisiete de marzo la temperatura subirá hasta los treinta y cinco grados.
A las tres, se esperan chubascos en Guipúzcoa.
Hoy no lloverá en la costa y en Vitoria.
Hoy el cielo estará cubierto.
Por la mañana las olas serán de tres metros en el puerto de Ondárroa.
El veinticinco de febrero, la temperatura mínima de Estella será de ocho grados.
Ayer nevó en Aralar.
El miércoles por la mañana no conviene subir al Gorbea.
El viernes lloverá, sobre todo en Tudela.
Se ha activado el aviso amarillo por viento en el Goierri.
Según el pronóstico del sábado, lloverá en Bilbao, pero no habrá cambios en Vergara.
Soplará viento del sur en Guipúzcoa.
Mañana por la tarde la temperatura subirá hasta los veintitrés grados en el este.
Hoy, la temperatura máxima del centro de Vizcaya será de veinte grados.
El cinco de noviembre se abrirán claros.
Hoy la temperatura subirá hasta los dieciocho grados, pero no habrá cambios en el noroeste de Navarra.
Hasta las dos la temperatura máxima de los puertos de montaña será de diecisiete grados.
Hoy no se esperan chubascos en Andoáin y en el norte.
A partir del lunes se extenderán chubascos desde el norte de Vizcaya hasta Pamplona.
A partir del jueves saldrá el sol, y saldrá el sol.
Por la noche se extenderán tormentas ligeras desde el Amboto hasta Zarauz.
De madrugada no conviene subir al Gorbea.
Según el pronóstico del veintiocho de octubre, se intensificará el viento del norte, sobre todo desde Pamplona hasta Vitoria.
Mañana se esperan tormentas ligeras, pero para el tres de marzo cambiará el ambiente.
El sábado hacia las cuatro la niebla llegará hasta Pamplona, y lloverá.
Pasado mañana el cielo estará cubierto, con aguaceros intensos, sobre todo en el interior, pero no habrá cambios en Bilbao.
Según el pronóstico del seis de octubre, puede llover en Lequeitio y en el centro de Vizcaya.
A las ocho la niebla llegará hasta el norte.
El viento soplará del noroeste en los valles.
La temperatura bajará hasta los diez grados en los alrededores de Zarauz, pero para el veintiuno de agosto cambiará el ambiente.
A las siete la temperatura del agua de Santurce será de catorce grados.
El lunes se abrirán claros desde Vergara hasta Mundaca, y el viento soplará del oeste.
Mañana a mediodía lloverá en Hendaya.
El domingo lloverá en Bermeo.
Según el pronóstico del sábado, amainará el viento en los alrededores de Bilbao.
El lunes por la tarde la temperatura subirá hasta los veintinueve grados, sobre todo en Vizcaya.
Hoy las temperaturas bajarán, sobre todo en Vitoria.
El domingo por la mañana puede llover en Oarsoaldea.
El veintidós de febrero las olas serán de cinco metros en el puerto de Ciérvana.
Por la mañana la temperatura bajará hasta los tres grados en el noroeste de Labort.
Hoy por la mañana puede llover.
El río Deva puede desbordarse a partir del domingo.
Por la mañana las rachas serán de ochenta kilómetros por hora en Baracaldo.
Pasado mañana aparecerán nubes bajas, y la temperatura subirá hasta los catorce grados.
Tendremos un ambiente templado en el norte y en el Hernio.
Mañana lloverá, sobre todo en Vizcaya.
A partir del fin de semana, la temperatura mínima de Santurce será de nueve grados.
Por la noche la cota de nieve bajará a doscientos metros.
A partir del sábado, la temperatura máxima de Oarsoaldea será de diecinueve grados.
Se ha activado el aviso amarillo por lluvia en Basauri.
Las temperaturas subirán un poco en Vizcaya.
Circule con precaución por la carretera de Bilbao a Pamplona.
Al amanecer, el cielo estará casi despejado en los alrededores de Santurce.
El martes, lloverá en los alrededores de Orio.
El ocho de julio los termómetros marcarán diecisiete grados desde Alsasua hasta Orio.
El pasado lunes se recogieron siete litros en la estación del suroeste.
El aviso naranja de Pamplona estará en vigor hasta el veintidós de marzo.
A las cinco el viento soplará del sudeste.
El cielo estará despejado en Irún, y habrá tormentas persistentes.
Hoy lloverá.
Hoy por la mañana lloverá, sobre todo en el norte.
A las cuatro un frente frío entrará por la Rioja Alavesa, pero para el viernes cambiará el ambiente.
El miércoles al amanecer, predominarán nubes bajas en los alrededores de Estella.
El sábado por la tarde la temperatura bajará hasta los cinco grados.
Hoy puede llover en los alrededores de Durango.
Hasta el martes saldrá el sol.
Anoche se midieron dieciocho grados en los montes.
A partir de las once aparecerán nubes altas, y aumentará la nubosidad.
Hoy, aumentará la nubosidad en Yurre.
El veintiuno de abril hubo precipitaciones débiles en el Txorierri.
Hoy no se esperan chubascos en los alrededores de Bérriz.
Mañana hará frío en el sur de Labort, y al final se formará niebla.
El lunes por la mañana la cota de nieve se situará en mil metros en Mundaca.
A partir de las nueve, las rachas serán de ciento veinte kilómetros por hora en los montes.
En junio llovió más de lo habitual en Orozco.
Se ha activado el aviso amarillo por viento en Vitoria.
Mañana por la noche habrá marejada desde Santurce hasta Ciboure, pero para el sábado cambiará el ambiente.
Mañana por la mañana el cielo estará nuboso.
Hoy los termómetros marcarán veinte grados, sobre todo en los alrededores de Zarauz.
A partir de las once se extenderán chubascos débiles desde Arminza hasta el nordeste.
El miércoles hacia las ocho se intensificará el viento del oeste en Bayona, y después el viento soplará del norte.
El domingo por la tarde se extenderán tormentas desde los montes hasta Navarra, y el viento del sur soplará flojo.
El viernes se formará niebla en Lequeitio y en Irún.
Mañana por la mañana el viento soplará del este, y soplará viento del sur.
Se ha activado el aviso amarillo por nieve en los puertos de montaña.
El nueve de mayo hubo chubascos débiles en el centro.
Hoy por la mañana aparecerán nubes altas en Orduña.
El viernes habrá aguaceros débiles desde Guernica hasta Pamplona, pero a las nueve el tiempo mejorará.
A mediodía los termómetros marcarán dieciocho grados en Bilbao.
A partir del fin de semana un frente cálido llegará al nordeste.
Mañana la temperatura máxima del sur de Álava será de diecisiete grados.
Anoche nevó en Urbasa.
Hasta el jueves se alternarán nubes y claros, sobre todo en la zona de montaña.
Hoy por la mañana nevará en Lequeitio.
Mañana por la mañana amainará el viento en Éibar.
Mañana, la temperatura oscilará entre cuatro y treinta y tres grados en el centro.
Se ha activado el aviso rojo por heladas en el centro.
Mañana la temperatura mínima de Pamplona será de doce grados.
Por la tarde lloverá en los valles, y después el cielo estará cubierto.
El lunes la temperatura mínima del sudeste será de nueve grados, y la temperatura subirá hasta los diecisiete grados.
Mañana la temperatura oscilará entre seis y veintiocho grados en el norte de Álava, pero no habrá cambios en el centro de Álava.
A las cuatro las mínimas llegarán a cinco grados bajo cero, sobre todo en Oñate, pero para el trece de enero cambiará el ambiente.
A partir del martes saldrá el sol en Bermeo, y al final el cielo estará cubierto, con tormentas ligeras.
Hoy por la mañana los termómetros marcarán diecisiete grados desde Guecho hasta Éibar, pero después el tiempo mejorará.
El pasado martes se midieron veintinueve grados en el sudeste de Álava.
El veintidós de marzo las temperaturas serán similares.
A las doce, tendremos un ambiente soleado desde Lequeitio hasta Guecho, y el cielo estará cubierto, con chubascos ligeros.
Mañana se extenderán aguaceros desde la costa hasta la Barranca.
Pasado mañana no lloverá en el nordeste y en Bilbao.
Según el pronóstico del veinticuatro de abril, soplará viento del sur en Vitoria, y se acumularán once centímetros de nieve.
Hoy, se formará niebla en el Txorierri.
Mañana las temperaturas subirán ligeramente en Guipúzcoa.
El veintitrés de febrero el cielo estará despejado en los alrededores de Ciboure.
La temperatura mínima del sur de Labort será de nueve grados.
Hoy las temperaturas serán similares en el centro de Álava.
Por la mañana, el cielo estará medio cubierto en el interior.
Por la mañana aparecerán nubes bajas en Mundaca.
Soplará viento del oeste, sobre todo en Bilbao.
Por la mañana la niebla llegará hasta el sur de Guipúzcoa.
El martes por la mañana se intensificará el viento del norte.
El miércoles por la noche las temperaturas subirán, y las mínimas llegarán a dos grados bajo cero.
El sábado el viento soplará del oeste en Irún, pero después el tiempo mejorará.
El miércoles al anochecer amainará el viento en los alrededores de Irún.
Mañana hará frío desde Bermeo hasta Irún.
Soplará viento del sur en Bilbao y en los puertos de montaña.
El jueves por la noche la temperatura bajará hasta los diez grados en Guipúzcoa y en el este.
Según el pronóstico del martes, no lloverá desde Astigarraga hasta Vitoria.
Hoy no se esperan tormentas.
Mañana, habrá tormentas en Álava.
Hasta el veintisiete de marzo los termómetros marcarán veintitrés grados en el Ganekogorta.
Hoy por la tarde lloverá.
A partir del domingo se extenderán precipitaciones desde el suroeste hasta Vizcaya, pero a las diez el tiempo mejorará.
Hasta el trece de marzo nevará.
Mañana las temperaturas bajarán en el sur, pero no habrá cambios en Guetaria.
Se ha activado el aviso amarillo por viento en Álava.
Al amanecer, aparecerán nubes medias en el este.
El martes por la noche aparecerán nubes altas en Guipúzcoa.
La temperatura mínima del interior será de ocho grados.
Mañana la temperatura máxima del sur de Labort será de veinticinco grados.
Según el pronóstico del sábado, la temperatura mínima de Llodio será de cinco grados.
Mañana la temperatura mínima de Plencia será de diez grados.
Mañana las nubes se desplazarán hacia Tolosa.
El veinte de febrero, se esperan tormentas débiles en el Goierri.
Hasta las cuatro, se esperan aguaceros violentos, sobre todo en los valles.
A partir del fin de semana la temperatura máxima de San Sebastián será de treinta y tres grados, pero después el tiempo mejorará.
El veintidós de junio, entrará la brisa en Vitoria.
Por la tarde lloverá en Vizcaya.
Se ha activado el aviso amarillo por nieve en Guipúzcoa.
Las temperaturas subirán ligeramente en Irún.
El viernes se extenderán chubascos débiles desde Opacua hasta la costa.
Puede llover en el suroeste de Navarra.
El tres de enero se esperan precipitaciones débiles, y a las cuatro no se esperan chubascos.
Hoy puede granizar.
A partir del veinticinco de junio la temperatura mínima de Labort será de tres grados, y el viento girará al este.
Según el pronóstico del viernes, la temperatura máxima de Bayona será de veintidós grados.
Por la noche las temperaturas mínimas bajarán en el interior.
Hoy por la tarde, se abrirán claros, sobre todo en los alrededores de Guecho.
Mañana, las máximas no pasarán de veintiséis grados en la costa.
A partir del fin de semana, habrá chubascos débiles en Navarra, y aparecerán nubes bajas.
El dieciocho de agosto se recogieron nueve litros en la estación de Zumaya.
Mañana por la mañana nevará por encima de los cuatrocientos metros.
El fin de semana, aparecerán nubes altas en el sur de Labort.
Hasta el viernes puede llover en Durango.
El lunes por la mañana hará frío en los alrededores de Bermeo.
El sábado se intensificará el viento del sur en Elanchove, y el cielo estará cubierto.
Mañana por la mañana el cielo estará muy nuboso en San Sebastián y en el Urkulu, pero después el tiempo empeorará.
Por la tarde las nubes se desplazarán hacia el centro.
El seis de septiembre las olas serán de tres metros en el puerto de Bermeo, y se acumularán catorce litros por metro cuadrado.
Hoy el viento rolará hacia el este en el oeste.
Pasado mañana, lloverá en los alrededores de Vitoria.
El viento soplará del oeste en Navarra.
Hoy por la mañana un frente frío entrará por Guipúzcoa.
A las once no lloverá en Álava.
Mañana por la tarde una borrasca llegará a Busturialdea.
Según el pronóstico del lunes, la temperatura mínima del sudeste de Vizcaya será de trece grados.
Según el pronóstico del diecisiete de septiembre, la temperatura máxima del centro será de catorce grados, y hará frío.
El lunes por la noche lloviznará en el norte de Álava.
El cielo estará cubierto, con precipitaciones ligeras en los alrededores de Viana.
El dos de agosto, habrá chubascos débiles en Bayona.
El viernes hacia las nueve la temperatura máxima del Ganekogorta será de veintiocho grados, pero no habrá cambios en Mundaca.
Amainará el viento en el sudeste.
La cota de nieve bajará a cuatrocientos metros en Navarra.
El miércoles por la mañana, las temperaturas bajarán bruscamente en el noroeste de Labort.
El martes la temperatura del agua de Ciboure será de veinte grados, pero no habrá cambios en Álava.
Circule con precaución por la carretera de Guetaria a Durango.
A partir de las cuatro, lloverá en Zumaya y en Guipúzcoa.
Pasado mañana por la mañana las temperaturas mínimas bajarán, sobre todo en los valles, y entrará la brisa.
Por la mañana lloverá.
El pasado martes nevó en Velate.
Hoy se extenderán tormentas moderadas desde el interior hasta el centro de Guipúzcoa.
Según el pronóstico del viernes, no lloverá en los montes.
Hoy el cielo estará nuboso en Hernani, y la cota de nieve bajará a quinientos metros.
Hoy, los termómetros marcarán veintidós grados en Álava, y después el cielo estará cubierto, con chubascos moderados.
Mañana se extenderán chubascos débiles desde San Sebastián hasta Bilbao.
Por la mañana la temperatura subirá hasta los treinta y un grados desde San Sebastián hasta Éibar.
A las once lloverá, sobre todo en Lazcano, pero después el tiempo mejorará.
Ayer se recogieron trece litros en la estación de Beasáin.
A partir del lunes predominarán nubes de tormenta.
Se ha activado el aviso naranja por viento en Bilbao.
A partir del domingo, saldrá el sol desde Oyarzun hasta San Sebastián, y al final soplará viento del suroeste.
El martes se formará niebla, pero para el viernes cambiará el ambiente.
Ayer hubo chubascos en Pamplona.
A partir del fin de semana se esperan tormentas fuertes.
Ayer nevó en el Izarraitz.
El viernes por la mañana las olas serán de cinco metros en el puerto de Lequeitio.
Mañana, la temperatura mínima del norte de Guipúzcoa será de seis grados.
Mañana las nubes se desplazarán hacia el Txorierri.
Mañana, nevará por encima de los cuatrocientos metros, sobre todo en Fuenterrabía.
Mañana por la tarde, la cota de nieve se situará en cuatrocientos metros en los alrededores de Zarauz.
Mañana al amanecer el viento rolará hacia el este en el sur.
Hoy, se intensificará el viento del sur, sobre todo desde Legazpia hasta Erandio.
Se alternarán nubes y claros en los alrededores de Hernani.
El sábado habrá tormentas desde Villarreal de Álava hasta Bayona.
Mañana al amanecer las máximas no pasarán de diecinueve grados en el Goierri.
El domingo la niebla llegará hasta el Duranguesado.
A partir de las ocho las mínimas llegarán a cuatro grados bajo cero.
El viernes por la tarde nevará en la costa y en Navarra.
Anoche hubo chubascos violentos en Fuenterrabía.
Hoy habrá marejada desde Guetaria hasta Bermeo.
Al anochecer las mínimas llegarán a dos grados bajo cero en Guernica, y el cielo estará nuboso.
La temperatura máxima del noroeste de Labort será de diecinueve grados, pero a las diez el tiempo empeorará.
Circule con precaución por la carretera de Tudela a Guecho.
Hoy la temperatura mínima de la Ribera será de diez grados.
Mañana la niebla llegará hasta Guipúzcoa.
Hoy la temperatura mínima del interior será de seis grados.
A partir del veintiséis de diciembre, la temperatura oscilará entre once y veintiún grados desde Pamplona hasta Durango.
Mañana al amanecer el viento girará al norte desde Baracaldo hasta San Sebastián.
Hoy por la noche soplará viento del suroeste en Elanchove.
Lloverá desde Usúrbil hasta Zumaya.
El domingo a mediodía se intensificará el viento del noroeste en Urbasa.
Ayer se midieron veintiséis grados en Navarra.
A partir del miércoles el viento girará al suroeste en Tudela y en Oñate.
Hoy por la mañana la temperatura máxima del Aizkorri será de veinticinco grados.
Por la noche la temperatura mínima de Santurce será de nueve grados, y el viento rolará hacia el sur.
El martes la temperatura oscilará entre ocho y veinte grados en Opacua, y el cielo estará nuboso.
Ayer se midieron diecisiete grados en el noroeste de Álava.
Mañana por la tarde lloverá, sobre todo en el norte.
Mañana, el cielo estará nuboso en la costa.
El domingo por la tarde hará frío en Górliz.
El martes por la mañana el viento girará al oeste en el norte.
Mañana las temperaturas mínimas subirán notablemente desde Bilbao hasta San Sebastián.
El jueves hacia las seis las nubes se desplazarán hacia el centro.
Por la tarde el cielo estará cubierto, con chubascos fuertes en el interior de Sola, y aparecerán nubes bajas.
En noviembre llovió más de lo habitual en el sur de Labort.
El nueve de agosto no lloverá, sobre todo en Vitoria, pero a las tres el tiempo empeorará.
Por la noche se esperan chubascos aislados en Guecho.
Por la noche, el cielo estará cubierto en Vizcaya.
Hoy la temperatura máxima de Bilbao será de veinte grados.
El sábado por la mañana habrá precipitaciones ligeras.
Anoche nevó en Urquiola.
El río Zadorra puede desbordarse mañana.
Hoy un frente cálido entrará por Vizcaya.
El martes, las máximas no pasarán de diecisiete grados en Sangüesa.
Mañana las nubes se desplazarán hacia Fuenterrabía.
Se ha activado el aviso amarillo por tormentas en Tafalla.
El once de julio, el viento rolará hacia el norte en Ciboure.
Anteayer se recogieron nueve litros en la estación de Bayona.
El veinticinco de septiembre la temperatura mínima del interior de Guipúzcoa será de cinco grados, pero no habrá cambios en Bilbao.
Al amanecer una borrasca llegará al sur.
A partir del jueves se intensificará el viento del noroeste en Ciboure.
Por la mañana tendremos un ambiente templado en Álava.
El lunes, lloverá, sobre todo en los alrededores de Bilbao.
Al anochecer, la temperatura mínima del norte será de cinco grados, y el viento soplará del sur.
Anoche se midieron veintiún grados en la costa.
A las doce las temperaturas bajarán notablemente, y hará frío.
Mañana por la mañana las rachas serán de cincuenta kilómetros por hora en los montes.
Se ha activado el aviso amarillo por calor en Urbasa.
Según el pronóstico del sábado, lloviznará en Ciboure.
Las máximas no pasarán de veintiséis grados en el interior de Vizcaya y en Vizcaya.
Pasado mañana, la temperatura máxima del Amboto será de treinta grados, y se abrirán claros.
A las cuatro se esperan precipitaciones ligeras, pero después el tiempo empeorará.
Hoy la temperatura subirá hasta los treinta y seis grados en Vizcaya, pero no habrá cambios en Irún.
El miércoles al amanecer predominarán nubes medias en la vertiente cantábrica.
Hoy no se esperan precipitaciones en la zona de montaña.
A las tres nevará.
A partir de las siete la temperatura mínima de San Sebastián será de doce grados.
Por la tarde tendremos un ambiente soleado en el Oiz y en el norte.
El miércoles por la tarde las nubes se desplazarán hacia el Duranguesado.
El lunes por la noche puede granizar en el noroeste de Vizcaya.
El jueves, nevará en los Pirineos.
Ayer se midieron quince grados en la costa.
Pasado mañana a mediodía aumentará la nubosidad desde Vitoria hasta Barañáin.
Mañana se abrirán claros.
El lunes por la noche el cielo estará despejado en Valmaseda.
El viernes habrá marejada desde Zumaya hasta Bermeo.
Ayer se midieron veintiséis grados en los Pirineos.
Aumentará la nubosidad en el norte de Labort.
De madrugada no lloverá en la Barranca, pero a las cuatro el tiempo mejorará.
Hasta el fin de semana la temperatura máxima del interior de Guipúzcoa será de quince grados.
Hoy el cielo estará cubierto, con aguaceros débiles en los alrededores de Bermeo.
Mañana por la tarde se acumularán diecisiete litros por metro cuadrado desde Fuenterrabía hasta Durango, y al final puede llover.
Mañana al amanecer la temperatura mínima de Leiza será de trece grados.
A partir del veintidós de enero no lloverá en Vitoria y en Cestona, pero no habrá cambios en las cumbres.
Mañana por la tarde nevará, sobre todo en la costa y en Oarsoaldea, y puede llover.
Ayer se midieron veinte grados en el sur de Sola.
El sábado hacia las siete un frente cálido entrará por Guipúzcoa.
A partir del cinco de diciembre las temperaturas subirán notablemente.
El diez de noviembre una borrasca entrará por el Txorierri.
Circule con precaución por la carretera de Vitoria a Bayona.
Mañana la temperatura máxima del oeste de Vizcaya será de treinta y tres grados.
El viernes el cielo estará nuboso.
El veintisiete de marzo la temperatura mínima de Guecho será de trece grados.
Hoy el viento soplará del norte.
El tres de agosto se midieron dieciséis grados en el nordeste.
El diecinueve de noviembre, nevará por encima de los setecientos metros en el nordeste.
Al anochecer lloverá.
Se ha activado el aviso amarillo por viento en el norte de Álava.
Según el pronóstico del fin de semana, nevará por encima de los seiscientos metros en el interior de Guipúzcoa, pero para el miércoles cambiará el ambiente.
Mañana, lloverá en los alrededores de Pamplona.
El domingo el mar estará en calma en Bermeo.
Ayer se midieron treinta y siete grados en el centro de Álava.
Hasta el martes hará calor en Santurce.
Mañana las máximas no pasarán de veintiséis grados.
El sábado por la tarde la temperatura mínima del Ganekogorta será de seis grados.
Pasado mañana no lloverá en los Pirineos.
El once de agosto el cielo estará cubierto, con chubascos fuertes.
Habrá aguaceros débiles en el norte de Sola, y las rachas serán de cien kilómetros por hora.
El viento soplará del nordeste en Ermua.
Por la tarde lloverá en Lejona.
A las cuatro el viento rolará hacia el norte.
El jueves se extenderán aguaceros fuertes desde el sur de Álava hasta Navarra, y al final puede granizar.
La temperatura máxima del Gorbea será de diecinueve grados.
Por la noche la temperatura mínima de Cegama será de seis grados.
A partir de las doce la temperatura oscilará entre diez y catorce grados.
El jueves una borrasca llegará a los Pirineos.
A partir de las cinco, entrará la brisa en los alrededores de Sangüesa, y se esperan aguaceros débiles.
Hasta el seis de junio las nubes se desplazarán hacia Guipúzcoa.
Ayer se recogieron once litros en la estación del centro.
Mañana soplará viento del oeste en Sola, pero al final el tiempo mejorará.
El martes hacia las seis las máximas no pasarán de treinta y cuatro grados en el noroeste.
La temperatura oscilará entre diez y treinta y cinco grados en Oyarzun.
Hoy la temperatura mínima de Sola será de dos grados.
El jueves por la tarde la niebla reducirá la visibilidad en los puertos de montaña, y habrá chubascos intensos.
Mañana se extenderán chubascos violentos desde Álava hasta la Rioja Alavesa.
Mañana, la temperatura mínima de Alsasua será de trece grados.
A partir del jueves la niebla llegará hasta Navarra.
Hoy al anochecer la temperatura oscilará entre cuatro y veintidós grados.
El aviso rojo de Bilbao estará en vigor hasta el martes.
Pasado mañana la temperatura máxima de Guecho será de veintitrés grados.
Ayer hubo chubascos ligeros en Idiazábal.
Mañana por la mañana, la temperatura máxima de Navarra será de catorce grados, y nevará.
El jueves la temperatura mínima de Guipúzcoa será de doce grados.
Se formará niebla en Echalar.
A partir de las nueve no conviene subir a Urbasa.
A partir del fin de semana la temperatura bajará hasta los siete grados.
Las temperaturas mínimas subirán ligeramente en el noroeste, y las mínimas llegarán a tres grados bajo cero.
El martes lloverá en Vitoria.
Hoy por la mañana las temperaturas mínimas serán similares.
Hoy por la tarde, puede llover, sobre todo en el centro de Navarra.
Hoy la cota de nieve bajará a mil doscientos metros en los alrededores de Vitoria.
Por la noche las temperaturas serán similares desde Orduña hasta Bilbao.
El sábado por la tarde helará, y aparecerán nubes bajas.
A partir del catorce de noviembre el cielo estará despejado en Navarra, pero a las ocho el tiempo mejorará.
Circule con precaución por la carretera de Bilbao a San Sebastián.
Por la noche las máximas no pasarán de treinta grados en el sur.
El jueves a mediodía la temperatura oscilará entre siete y veinticuatro grados, y tendremos un ambiente fresco.
Hoy no conviene subir al Amboto.
Mañana se esperan tormentas intensas en el interior y en el nordeste de Vizcaya.
El cinco de junio hubo chubascos moderados en Corella.
El domingo por la noche la temperatura oscilará entre cinco y diecinueve grados en el sur.
El jueves al amanecer, el viento soplará del oeste, sobre todo desde Burguete hasta Zumárraga, pero no habrá cambios en el noroeste.
Mañana la temperatura mínima de Bermeo será de ocho grados.
A partir del martes lloverá desde Oñate hasta Bermeo, pero no habrá cambios en Álava.
Al anochecer habrá chubascos débiles, sobre todo en Guernica, y aparecerán nubes bajas.
A partir del nueve de septiembre, el viento girará al oeste en Vitoria.
El sábado, se acumularán treinta y cuatro litros por metro cuadrado en el Oiz.
Mañana nevará desde Tudela hasta Durango.
Mañana por la mañana los termómetros marcarán treinta y seis grados en Navarra, pero para el once de abril cambiará el ambiente.
Hoy, el cielo estará muy nuboso, sobre todo en Bermeo.
Hoy las temperaturas bajarán notablemente.
Por la noche, se intensificará el viento del suroeste en Ermua.
Mañana por la tarde el viento rolará hacia el norte en los alrededores de Vitoria.
Según el pronóstico del viernes, tendremos un ambiente soleado en Tafalla.
El domingo la temperatura máxima de Echalar será de treinta y seis grados, y nevará.
El lunes la niebla llegará hasta el norte, y nevará por encima de los cuatrocientos metros.
El lunes por la noche se acumularán veintidós litros por metro cuadrado, y las máximas no pasarán de veintitrés grados.
El viento soplará del noroeste desde San Sebastián hasta Santurce.
Mañana las temperaturas serán similares en Santurce y en la Barranca.
Habrá chubascos violentos en el sudeste.
Por la tarde la cota de nieve bajará a mil metros.
La temperatura máxima de Navarra será de veintinueve grados.
Anteayer se midieron diecisiete grados en los montes.
El miércoles por la tarde se esperan chubascos violentos en el sur.
Mañana, aumentará la nubosidad en Oarsoaldea, y tendremos un ambiente templado.
Ayer se recogieron dos litros en la estación del centro.
Por la noche el cielo estará cubierto, sobre todo en el centro.
La temperatura máxima de Portugalete será de veintidós grados.
A partir de las seis habrá tormentas fuertes, y el viento soplará del sur.
El lunes lloviznará en las cumbres, y hará frío.
Anoche se recogieron nueve litros en la estación de la costa.
Pasado mañana la temperatura mínima del centro será de ocho grados, y se alternarán nubes y claros.
A partir del veintidós de junio el viento rolará hacia el noroeste.
Hasta el lunes la temperatura mínima de Tudela será de seis grados.
El catorce de noviembre soplará viento del norte en los Pirineos.
La temperatura máxima de Pamplona será de dieciocho grados.
El lunes por la noche la temperatura mínima de Vitoria será de cinco grados.
Circule con precaución por la carretera de Orduña a Irurzun.
Pasado mañana por la mañana la temperatura mínima de Vitoria será de diez grados.
El río Bidasoa puede desbordarse a partir de las seis.
El jueves nevará por encima de los mil metros en Busturialdea.
Hasta el fin de semana se abrirán claros en Barañáin.
Hoy, se esperan precipitaciones fuertes desde Vergara hasta Pamplona.
El sábado por la mañana la temperatura mínima de Guipúzcoa será de cuatro grados, pero no habrá cambios en el Adarra.
El jueves se intensificará el viento del sudeste.
Hoy un frente frío llegará a Galdácano.
Hoy el cielo estará despejado en el norte, pero a las diez el tiempo empeorará.
A mediodía, la temperatura subirá hasta los dieciséis grados en Aoiz, y amainará el viento.
El fin de semana la cota de nieve bajará a mil metros en Irún, y hará frío.
Hoy habrá chubascos moderados en Pamplona.
Hoy al amanecer el mar estará en calma en Motrico, y después se esperan chubascos ligeros.
A partir de las ocho no se esperan tormentas.
A las siete, el cielo estará nuboso en San Sebastián.
Hoy, la temperatura máxima de Pamplona será de veintiún grados.
El domingo de madrugada se abrirán claros en el centro, y nevará por encima de los cuatrocientos metros.
La temperatura mínima de la Llanada Alavesa será de nueve grados, y después predominarán nubes de tormenta.
El miércoles por la tarde una masa de aire húmedo llegará a Lesaca.
El siete de octubre el viento girará al este, sobre todo en Irún, pero después el tiempo mejorará.
Mañana no conviene subir a Aralar.
Hoy soplará viento del sudeste en Bilbao.
Hoy el viento soplará del noroeste en Tolosa.
Mañana hará calor.
Se ha activado el aviso amarillo por heladas en Busturialdea.
Pasado mañana por la noche las nubes se desplazarán hacia Tolosaldea.
A partir del lunes, hará frío en Bilbao.
El pasado jueves se midieron dieciocho grados en Álava.
A partir del tres de julio, la temperatura máxima de Irún será de diecinueve grados.
A las siete la temperatura bajará hasta los once grados en Guecho.
Hasta las nueve se esperan precipitaciones ligeras en Velate.
El pasado jueves nevó en el Aizkorri.
Circule con precaución por la carretera de Vitoria a Estella.
A las cuatro puede llover en el noroeste de Navarra.
Por la mañana lloverá en los alrededores de Bilbao.
A las ocho predominarán nubes medias.
A partir de las diez la temperatura máxima de la Barranca será de veintiún grados, y puede llover.
Lloverá en Irún.
El domingo hacia las once predominarán nubes bajas.
El viernes por la mañana, se esperan tormentas ligeras, sobre todo en la zona de montaña.
Mañana la cota de nieve bajará a mil doscientos metros, sobre todo en el Ganekogorta, y la temperatura subirá hasta los quince grados.
Mañana por la tarde se extenderán tormentas ligeras desde Sola hasta Mondragón.
Según el pronóstico del fin de semana, no lloverá en Ondárroa.
El jueves por la noche nevará, sobre todo en el norte.
A partir de las tres el viento rolará hacia el noroeste en Urbasa.
Según el pronóstico del veintiocho de septiembre, habrá chubascos en el norte y en Guernica.
El lunes hacia las doce nevará.
Mañana se formará niebla en el interior de Guipúzcoa.
El viernes la temperatura máxima de Álava será de diecinueve grados, y la temperatura subirá hasta los treinta y un grados.
A partir de las dos puede llover en el interior de Álava, pero a las cinco el tiempo mejorará.
La temperatura oscilará entre cinco y diecisiete grados en Guipúzcoa.
Hoy las olas serán de cuatro metros en el puerto de Plencia.
Por la noche, el viento rolará hacia el sur en los montes.
El domingo a mediodía nevará, pero a las ocho el tiempo empeorará.
Ayer hubo lluvias fuertes en el norte.
La cota de nieve bajará a doscientos metros, sobre todo en Elgóibar.
El dieciséis de junio los termómetros marcarán treinta y ocho grados en la costa.
Anteayer se midieron treinta y cuatro grados en el centro.
Hasta el cuatro de mayo no conviene subir a Urbasa.
Hoy las mínimas llegarán a tres grados bajo cero, sobre todo en Irún.
Según el pronóstico del diez de marzo, las mínimas llegarán a dos grados bajo cero, sobre todo en el interior.
El diecinueve de agosto habrá lluvias ligeras.
A partir del veinticuatro de enero puede llover en el centro de Álava.
A las nueve un frente frío llegará al Oiz, y a las doce tendremos un ambiente soleado.
Lloverá en los alrededores de Salvatierra, y no lloverá.
Mañana por la tarde predominarán nubes altas en Vizcaya.
El cielo estará nuboso en el Gorbea.
El miércoles las olas serán de dos metros en el puerto de Mundaca.
Circule con precaución por la carretera de Bilbao a Fuenterrabía.
El aviso amarillo del centro de Álava estará en vigor hasta el ocho de octubre.
Mañana a mediodía se extenderán aguaceros desde Irún hasta Llodio, y habrá tormentas aisladas.
Por la tarde los termómetros marcarán veintidós grados en Bayona.
Ayer se recogieron trece litros en la estación de la Llanada Alavesa.
La temperatura máxima de Durango será de treinta y un grados.
El sábado la temperatura máxima de Tolosaldea será de veinticinco grados.
El jueves la cota de nieve se situará en mil metros en San Sebastián.
El miércoles por la mañana lloverá, y al final la temperatura bajará hasta los nueve grados.
Hasta las cinco tendremos un ambiente caluroso.
La temperatura mínima de Vizcaya será de tres grados.
Mañana soplará viento del noroeste en el suroeste.
El miércoles por la noche lloverá, y las mínimas llegarán a cinco grados bajo cero.
Hoy la temperatura mínima de Velate será de ocho grados.
El martes el cielo estará nuboso, sobre todo en los valles.
El cinco de abril el viento girará al norte.
Hoy se extenderán tormentas ligeras desde Oarsoaldea hasta Busturialdea.
El miércoles no se esperan chubascos en el centro.
Hasta el siete de julio las nubes se desplazarán hacia Guetaria.
Mañana por la tarde se extenderán precipitaciones débiles desde los montes hasta Orio.
Hasta el veintiocho de mayo tendremos un ambiente agradable.
La temperatura mínima de Vitoria será de tres grados.
Ayer se midieron dieciséis grados en los Pirineos.
Hoy nevará.
El martes puede llover en Guetaria.
El jueves por la tarde el viento rolará hacia el suroeste.
El río Ebro puede desbordarse el once de noviembre.
El domingo hacia las dos el cielo estará cubierto, con precipitaciones moderadas.
Mañana habrá lluvias fuertes en el sur de Navarra.
Circule con precaución por la carretera de Vitoria a Ondárroa.
Según el pronóstico del domingo, la temperatura máxima del interior será de veintiún grados.
A partir del domingo, se alternarán nubes y claros desde Vitoria hasta Guecho.
Anoche se recogieron seis litros en la estación del interior.
Hasta las siete no conviene subir a Opacua.
El viernes hará frío, y después las temperaturas serán similares.
A mediodía la cota de nieve bajará a trescientos metros.
Mañana por la tarde hará calor en Bilbao.
La cota de nieve bajará a trescientos metros en el norte de Labort y en Vitoria.
Se intensificará el viento del este en Campezo.
Por la mañana las temperaturas mínimas serán similares en la Ribera, y el cielo estará cubierto.
Según el pronóstico del lunes, la temperatura mínima de Vizcaya será de trece grados.
Mañana por la mañana no conviene subir al Ori.
Mañana, la temperatura mínima de Bermeo será de seis grados, y la temperatura bajará hasta los dos grados.
A las tres amainará el viento, sobre todo en Lasarte.
Mañana habrá marejada desde Ciérvana hasta Bermeo, y el viento soplará del norte.
Lloviznará en la costa.
El martes por la tarde aumentará la nubosidad en Bermeo, pero a las seis el tiempo mejorará.
A partir del veintitrés de octubre aumentará la nubosidad.
Se ha activado el aviso rojo por viento en Elanchove.
Ayer se midieron veinte grados en Vitoria.
Pasado mañana a mediodía la temperatura máxima de Tolosaldea será de veintiséis grados, pero no habrá cambios en el suroeste.
Mañana el mar estará en calma en Bermeo.
Hoy por la noche los termómetros marcarán veintitrés grados en el interior de Guipúzcoa.
Ayer hubo aguaceros en Durango.
Hoy por la mañana, hará calor en Tafalla.
El lunes hacia las ocho las temperaturas subirán bruscamente en San Sebastián.
El aviso amarillo del interior estará en vigor hasta el jueves.
Hasta el miércoles, la temperatura máxima del Izarraitz será de dieciséis grados.
El jueves un frente frío llegará a Cambo.
El jueves hacia las dos, lloviznará en Bayona, pero después el tiempo mejorará.
Por la mañana soplará viento del sur en Guetaria.
Se ha activado el aviso amarillo por nieve en la zona de montaña.
Hoy el mar estará en calma en Guetaria.
A partir del sábado predominarán nubes bajas.
La temperatura mínima del centro será de ocho grados.
A las ocho la temperatura mínima del norte será de nueve grados.
Por la tarde, amainará el viento en el Ganekogorta, y a las tres las temperaturas máximas bajarán bruscamente.
Por la mañana la niebla llegará hasta Vergara.
El trece de octubre se esperan chubascos moderados, y lloverá.
Mañana por la mañana entrará la brisa en el norte, y puede llover.
El sábado por la tarde tendremos un ambiente lluvioso.
Mañana, la temperatura subirá hasta los treinta y cinco grados en el interior.
Hoy el viento soplará del sur.
Según el pronóstico del viernes, las temperaturas mínimas subirán en el este.
Hasta las once se esperan chubascos persistentes en el centro.
Se alternarán nubes y claros en Navarra.
El miércoles hacia las cinco habrá marejada desde Ondárroa hasta Zarauz.
El viernes las máximas no pasarán de diecisiete grados.
A partir del miércoles no conviene subir a Aralar.
Ayer se midieron dieciséis grados en Bayona.
Mañana por la mañana las mínimas llegarán a cuatro grados bajo cero.
Ayer se midieron treinta y ocho grados en el oeste.
A las doce, las temperaturas máximas subirán en los alrededores de Lequeitio.
El lunes por la tarde la temperatura máxima de Ermua será de veintiocho grados.
Por la tarde habrá marejada desde Santurce hasta Zarauz.
Por la noche saldrá el sol en el oeste, y a las once lloverá.
De madrugada la niebla reducirá la visibilidad, pero para el lunes cambiará el ambiente.
El viernes hacia las tres helará en el oeste.
El diez de abril no lloverá en el centro.
La temperatura bajará hasta los cinco grados en Isaba.
Ayer nevó en Irati.
Según el pronóstico del lunes, las temperaturas subirán bruscamente en el noroeste de Labort.
Según el pronóstico del dieciocho de diciembre, se abrirán claros en Zaldívar, pero después el tiempo mejorará.
Ayer nevó en Aralar.
Anoche se recogieron diez litros en la estación del norte.
Hoy por la tarde las temperaturas serán similares en Pamplona.
Por la mañana lloverá en Navarra, y a las cinco puede llover.
El fin de semana se acumularán catorce litros por metro cuadrado.
Mañana el viento soplará del suroeste.
El sábado por la tarde soplará viento del norte.
A partir de las once se esperan tormentas.
A partir de las dos un frente frío llegará a Elizondo.
Aumentará la nubosidad, sobre todo desde Bilbao hasta Lesaca, y nevará por encima de los setecientos metros.
Por la tarde la temperatura máxima de Hernani será de catorce grados.
Mañana, habrá aguaceros ligeros en el noroeste.
A partir del dieciséis de mayo una borrasca entrará por la Llanada Alavesa.
El diecinueve de mayo un frente cálido llegará a Navarra.
Por la tarde un frente cálido llegará a Vizcaya.
Hoy habrá marejada desde Hendaya hasta Guetaria.
El domingo hacia las seis se extenderán aguaceros desde Bayona hasta los valles.
Mañana no lloverá en Alegría de Álava.
A las cuatro nevará.
A las nueve la temperatura mínima del interior será de once grados.
Hoy a mediodía, la temperatura máxima del sur será de veintiún grados.
El domingo, saldrá el sol en el interior de Vizcaya.
Hoy se esperan chubascos débiles desde Beasáin hasta Tolosa.
El doce de agosto no se esperan lluvias en San Sebastián.
Por la tarde se esperan aguaceros ligeros.
A partir del nueve de abril un frente frío llegará al centro de Álava.
Pasado mañana puede llover.
Hoy por la noche, se intensificará el viento del sur en Tafalla.
La temperatura mínima del centro será de ocho grados.
Pasado mañana al anochecer se formará niebla.
Por la tarde las olas serán de tres metros en el puerto de Lequeitio.
Mañana, habrá chubascos débiles en la Rioja Alavesa, pero después el tiempo mejorará.
La temperatura bajará hasta los diez grados en Vizcaya, y predominarán nubes de tormenta.
A las ocho un frente cálido llegará a la costa.
A partir del sábado la niebla llegará hasta Vitoria, pero a las ocho el tiempo mejorará.
Circule con precaución por la carretera de Hendaya a Guernica.
El domingo hacia las diez, el viento rolará hacia el nordeste en Murguía.
El jueves hacia las doce nevará en los montes.
A partir del martes habrá marejada desde Bermeo hasta Lequeitio.
Mañana habrá aguaceros en la Barranca.
Circule con precaución por la carretera de Segura a Vitoria.
Se alternarán nubes y claros en el centro.
Hoy por la noche helará en Vizcaya.
El viernes hacia las dos la temperatura subirá hasta los veinticuatro grados en San Sebastián.
Por la noche la temperatura máxima de San Sebastián será de dieciocho grados, y nevará por encima de los mil doscientos metros.
Por la noche saldrá el sol en Vitoria, y soplará viento del sur.
Por la mañana un frente cálido llegará al este.
Mañana por la mañana hará calor en el interior de Vizcaya.
Ayer se midieron veintidós grados en Navarra.
El domingo hacia las ocho la temperatura oscilará entre dos y veinte grados en Tolosa.
Pasado mañana la temperatura máxima de Vizcaya será de veintiún grados.
Mañana lloverá, pero después el tiempo mejorará.
El jueves de madrugada una borrasca llegará al Urkulu.
Circule con precaución por la carretera de Hernani a Baracaldo.
El aviso amarillo de Guipúzcoa estará en vigor hasta el viernes.
Hoy se extenderán aguaceros ligeros desde Tudela hasta el este, y el cielo estará nuboso.
Mañana por la mañana nevará por encima de los seiscientos metros.
Por la mañana el viento soplará del noroeste en la zona de montaña, pero a las cuatro el tiempo empeorará.
Hoy lloverá, sobre todo en el oeste de Álava.
Mañana puede granizar, sobre todo en Bermeo, pero después el tiempo empeorará.
A partir del fin de semana, aumentará la nubosidad en el centro de Sola.
El dieciocho de noviembre se recogieron ocho litros en la estación de Llodio.
Se ha activado el aviso rojo por lluvia en el sudeste.
Hoy por la tarde las temperaturas bajarán ligeramente, sobre todo en Pamplona.
Mañana puede llover en el este, pero al final el tiempo mejorará.
Mañana a mediodía se formará niebla.
Hoy las temperaturas máximas subirán en Escoriaza.
El sábado por la tarde saldrá el sol, sobre todo en Guipúzcoa.
Mañana, aumentará la nubosidad en el centro, pero no habrá cambios en Mundaca.
El río Oria puede desbordarse mañana.
Según el pronóstico del sábado, el cielo estará despejado en la Rioja Alavesa.
Aparecerán nubes bajas, sobre todo desde Guernica hasta Beasáin.
El jueves por la tarde un frente cálido llegará al Gorbea.
Anteayer hubo aguaceros en Fuenterrabía.
Hoy por la noche no conviene subir a Belagua.
Hoy por la tarde no conviene subir al Aizkorri.
Hoy por la tarde la temperatura mínima del interior de Sola será de tres grados, y predominarán nubes bajas.
Circule con precaución por la carretera de San Sebastián a Salvatierra.
Entrará la brisa, sobre todo en el norte, pero no habrá cambios en San Sebastián.
El viernes por la tarde habrá marejada desde Plencia hasta Motrico.
Por la noche, lloverá en los alrededores de San Sebastián.
Ayer se recogieron once litros en la estación de Santurce.
A mediodía, saldrá el sol en Irún y en la vertiente mediterránea.
La temperatura bajará hasta los tres grados en los alrededores de San Sebastián, pero al final el tiempo mejorará.
Mañana una borrasca llegará a los Pirineos.
El veintidós de junio puede llover en el Hernio.
Por la noche el mar estará en calma en Motrico.
A partir de las nueve se intensificará el viento del norte en San Sebastián, y lloverá.
A partir de las diez helará desde Ondárroa hasta Zumaya.
Ayer hubo precipitaciones en la Llanada Alavesa.
Hasta el martes hará calor.
El veintiséis de abril no lloverá.
Se intensificará el viento del sur en Tolosaldea.
El sábado a mediodía, amainará el viento en Tudela.
El fin de semana la temperatura máxima de la Barranca será de diecinueve grados.
A partir del lunes lloverá en Guecho y en el oeste de Vizcaya, y el viento girará al norte.
El viernes no lloverá en Vitoria.
Mañana por la tarde habrá chubascos ligeros.
El aviso amarillo de la costa estará en vigor hasta el miércoles.
Hoy al amanecer lloverá en Álava, y hará frío.
El domingo por la tarde el viento del oeste soplará con fuerza en el nordeste.
El jueves hacia las ocho no lloverá.
Por la noche no se esperan chubascos.
El río Urola puede desbordarse el dieciocho de octubre.
Hoy las nubes se desplazarán hacia Bilbao, y a las once la cota de nieve bajará a mil quinientos metros.
Ayer hubo chubascos persistentes en Ondárroa.
El viernes las máximas no pasarán de veintitrés grados en el sur de Navarra.
Se esperan precipitaciones ligeras, sobre todo en los alrededores de Lequeitio.
Según el pronóstico del fin de semana, la temperatura mínima de las ciudades será de cinco grados.
A partir del jueves se alternarán nubes y claros desde Bilbao hasta Pamplona, y lloverá.
El sábado soplará viento del sur.
Hoy no se esperan chubascos, sobre todo en el centro.
Hoy por la noche predominarán nubes altas en Álava.
Según el pronóstico del diez de abril, el cielo estará cubierto, con tormentas violentas en los alrededores de Oñate, y a las seis puede llover.
Hasta el lunes el cielo estará despejado.
El domingo por la mañana la niebla llegará hasta los Pirineos.
A partir del domingo se acumularán veintidós litros por metro cuadrado en Santurce y en Álava.
El viento soplará del nordeste en Navarra.
Hasta el viernes no conviene subir al Gorbea.
Hoy puede granizar, y lloverá.
La temperatura mínima de Pamplona será de ocho grados.
Hoy la temperatura subirá hasta los veintiún grados, pero a las ocho el tiempo empeorará.
El jueves, el viento del nordeste soplará con fuerza en Álava.
El veintiséis de abril las olas serán de tres metros en el puerto de Bermeo.
A partir de las ocho no conviene subir a Opacua.
El pasado martes se midieron veintidós grados en los valles.
Hasta el fin de semana lloverá en el centro de Álava.
Hoy, saldrá el sol en Fuenterrabía.
A partir de las doce, saldrá el sol en la Ribera.
Mañana por la tarde, la temperatura mínima de Vizcaya será de tres grados.
El de ayer fue el día más frío de agosto en Álava.
Hoy por la noche lloviznará en Vizcaya.
Ayer hubo tormentas en Vitoria.
El viernes se esperan chubascos persistentes, y predominarán nubes bajas.
El jueves, la temperatura subirá hasta los veintitrés grados en los alrededores de Bilbao.
Por la noche el viento soplará del oeste en el oeste, y se formará niebla.
El fin de semana un frente cálido llegará al centro de Sola.
El domingo por la mañana se alternarán nubes y claros en Fuenterrabía, pero no habrá cambios en el interior.
Ayer hubo tormentas fuertes en Vitoria.
A las tres se esperan chubascos violentos en el sur de Navarra.
El veintidós de febrero se extenderán chubascos débiles desde Ordicia hasta el centro.
Según el pronóstico del lunes, se esperan tormentas aisladas en el interior de Navarra.
El sábado, habrá chubascos débiles en el este.
A partir del martes las olas serán de cinco metros en el puerto de Lequeitio.
Hasta las cinco soplará viento del sur en los alrededores de Pamplona.
El veinte de octubre amainará el viento en el interior.
El fin de semana la niebla reducirá la visibilidad en el interior.
Hasta el veinticuatro de abril se extenderán chubascos débiles desde el Goierri hasta Guernica.
Ayer se midieron dieciocho grados en Guernica.
Por la mañana la temperatura subirá hasta los diecisiete grados en Guetaria.
El miércoles al anochecer la niebla llegará hasta el centro.
Pasado mañana por la mañana el cielo estará despejado en la Ribera.
A las cuatro los termómetros marcarán veintiún grados, sobre todo en Guetaria.
El sábado hacia las tres, el viento girará al oeste en Vizcaya y en Bilbao.
Mañana de madrugada la temperatura bajará hasta los nueve grados en Pamplona.
A partir de las dos lloverá en Elanchove.
El sábado por la tarde helará en los montes.
El fin de semana la temperatura máxima de Rentería será de veintitrés grados, pero después el tiempo empeorará.
El río Zadorra puede desbordarse mañana por la mañana.
Hoy las olas serán de dos metros en el puerto de Guetaria.
El martes las temperaturas mínimas bajarán en los alrededores de Pamplona.
El martes por la noche soplará viento del norte en los alrededores de Hendaya.
El domingo habrá tormentas aisladas en Bilbao y en el centro, y las temperaturas mínimas bajarán seis grados.
El jueves hacia las siete la temperatura del agua de Elanchove será de catorce grados.
Mañana los termómetros marcarán treinta y cinco grados en la costa.
A partir del domingo habrá marejada desde Ondárroa hasta Arminza, pero para el seis de noviembre cambiará el ambiente.
El martes por la mañana, las temperaturas mínimas bajarán en los valles, pero después el tiempo mejorará.
Por la tarde el cielo estará cubierto en Vitoria.
El aviso amarillo de Musques estará en vigor hasta el veinticuatro de diciembre.
Hoy aparecerán nubes bajas en Arminza, pero a las dos el tiempo empeorará.
Mañana, habrá precipitaciones aisladas en las cumbres.
Anoche se recogieron cinco litros en la estación de Álava.
El martes una masa de aire húmedo entrará por Berástegui.
A las siete las mínimas llegarán a cinco grados bajo cero, pero al final el tiempo empeorará.
Las temperaturas subirán bruscamente en las ciudades.
Pasado mañana por la tarde se extenderán precipitaciones débiles desde los montes hasta Vitoria.
A partir del jueves habrá aguaceros en los alrededores de Bilbao, y lloverá.
El martes, soplará viento del norte en el oeste.
Mañana amainará el viento en Guetaria.
Mañana por la noche la temperatura máxima del sur será de diecinueve grados, y lloverá.
El río Urumea puede desbordarse por la tarde.
Por la noche, predominarán nubes altas en Vizcaya.
Las temperaturas mínimas bajarán notablemente en Bayona.
Mañana el cielo estará medio cubierto en Vizcaya.
Pasado mañana la temperatura bajará hasta los ocho grados en los alrededores de Elizondo.
El viernes por la tarde las olas serán de dos metros en el puerto de Guecho, y lloviznará.
Hoy, la temperatura mínima de Zarauz será de tres grados, y a las cinco habrá tormentas violentas.
Mañana los termómetros marcarán treinta y cinco grados en los valles.
Se ha activado el aviso rojo por lluvia en Álava.
Al anochecer amainará el viento en Tolosa.
Hoy se intensificará el viento del noroeste en Bayona.
El martes hacia las nueve el viento soplará del sur en el Oiz.
El domingo hacia las ocho, el cielo estará despejado en Bayona.
Mañana por la mañana la temperatura del agua de Bermeo será de veinte grados.
El lunes por la tarde helará, sobre todo en Ciérvana.
Mañana al amanecer saldrá el sol en Pamplona.
Pasado mañana se extenderán lluvias desde Vitoria hasta Éibar, pero no habrá cambios en Fuenterrabía.
Hoy por la tarde, tendremos un ambiente frío en Navarra, y el viento girará al sur.
El de ayer fue el día más frío de abril en Opacua.
Por la mañana se acumularán veintitrés litros por metro cuadrado en el oeste.
Hasta el sábado saldrá el sol.
El pasado lunes nevó en Aralar.
El cuatro de noviembre, la temperatura mínima de San Sebastián será de diez grados.
El sábado hacia las nueve, lloverá en Busturialdea.
Hoy, lloverá en los alrededores de Campezo, y helará.
El martes, la temperatura subirá hasta los treinta grados en el sudeste.
Según el pronóstico del fin de semana, lloverá en Pamplona.
El domingo, lloverá en el interior de Guipúzcoa.
Hoy por la tarde habrá precipitaciones en la Rioja Alavesa, y soplará viento del sur.
Mañana por la noche habrá tormentas, y las máximas no pasarán de veinte grados.
El domingo la temperatura oscilará entre cinco y treinta y seis grados en la costa.
Hasta las once los termómetros marcarán veinte grados desde Beasáin hasta Portugalete.
Hoy la niebla reducirá la visibilidad, sobre todo en Mondragón.
Pasado mañana a mediodía un frente frío entrará por el sur.
Hasta el viernes una masa de aire húmedo llegará al centro de Guipúzcoa, y la temperatura oscilará entre dos y dieciséis grados.
El lunes la cota de nieve bajará a mil metros.
El veinticinco de septiembre, puede llover en el interior de Navarra.
Hoy por la mañana las olas serán de cinco metros en el puerto de Zarauz, y la cota de nieve se situará en quinientos metros.
Hoy de madrugada, se abrirán claros en Sola.
Por la tarde puede llover.
Hasta el veintiocho de diciembre la temperatura mínima de Sola será de once grados.
El miércoles por la noche se extenderán chubascos aislados desde Echalar hasta el Izarraitz.
Mañana por la noche las nubes se desplazarán hacia el sur de Guipúzcoa.
El domingo por la mañana hará calor desde San Sebastián hasta Baracaldo.
Mañana los termómetros marcarán treinta y cinco grados en los Pirineos.
Según el pronóstico del tres de junio, la temperatura máxima de Bilbao será de dieciséis grados.
Se abrirán claros en los alrededores de Ordicia.
Circule con precaución por la carretera de San Sebastián a Basauri.
El domingo hacia las dos la temperatura subirá hasta los quince grados en los valles, y después se abrirán claros.
El aviso amarillo de la vertiente mediterránea estará en vigor hasta el jueves.
El martes hacia las seis la temperatura del agua de Guecho será de quince grados.
El domingo la temperatura máxima del norte de Sola será de quince grados.
Mañana al anochecer, se abrirán claros en Llodio, pero después el tiempo mejorará.
Hoy por la mañana, el cielo estará medio cubierto en el Txorierri.
Hasta las nueve las temperaturas máximas serán similares en San Sebastián, y se abrirán claros.
El domingo a mediodía amainará el viento, pero al final el tiempo mejorará.
Mañana por la tarde un frente cálido llegará al Izarraitz.
Las temperaturas máximas bajarán un poco en Zarauz, pero al final el tiempo empeorará.
El jueves al anochecer la temperatura máxima de Pamplona será de treinta y tres grados.
Por la tarde, la temperatura oscilará entre seis y treinta y seis grados en el noroeste.
Se intensificará el viento del suroeste, sobre todo desde Vitoria hasta Villarreal de Álava.
A partir del viernes un frente frío entrará por el nordeste.
Se ha activado el aviso naranja por viento en Guipúzcoa.
Según el pronóstico del domingo, el viento soplará del norte en el centro de Guipúzcoa.
Hoy por la tarde las rachas serán de ochenta kilómetros por hora en Elgóibar.
Según el pronóstico del veinticuatro de junio, los termómetros marcarán dieciséis grados en el interior de Navarra, y el cielo estará cubierto.
A partir del sábado, la temperatura máxima de Fuenterrabía será de dieciséis grados.
El lunes por la tarde la niebla llegará hasta los puertos de montaña.
El martes por la mañana lloverá en Guipúzcoa, y a las dos puede llover.
Ayer se recogieron diez litros en la estación de Escoriaza.
Tendremos un ambiente soleado en el este.
Por la mañana, puede llover en los alrededores de Plencia.
El jueves la temperatura mínima de la vertiente cantábrica será de siete grados.
El fin de semana, las mínimas llegarán a cuatro grados bajo cero en Ataún.
El lunes las mínimas llegarán a tres grados bajo cero.
A partir de las seis la temperatura máxima del interior de Álava será de diecinueve grados.
Hoy la temperatura máxima de los puertos de montaña será de veintiún grados.
El de ayer fue el día más frío de enero en el centro.
A partir de las ocho se intensificará el viento del sur en Vizcaya y en el noroeste, y después habrá tormentas.
Se formará niebla en el centro y en el nordeste.
Hoy por la tarde las temperaturas subirán.
Circule con precaución por la carretera de Ondárroa a Vitoria.
Hoy por la tarde la cota de nieve bajará a doscientos metros en Ermua, pero al final el tiempo mejorará.
Circule con precaución por la carretera de Munguía a Portugalete.
A las cuatro, la temperatura máxima del Aizkorri será de veintiún grados.
Por la tarde, el viento girará al norte desde Bayona hasta Ermua.
El domingo por la mañana, se esperan chubascos débiles en Alsasua y en el noroeste.
Se ha activado el aviso amarillo por lluvia en Irún.
Según el pronóstico del fin de semana, no se esperan tormentas en Vizcaya, pero no habrá cambios en el sudeste.
El de ayer fue el día más frío de diciembre en el Urkulu.
El trece de noviembre se extenderán chubascos moderados desde Navarra hasta Bilbao, y las máximas no pasarán de veintisiete grados.
Hasta el domingo, habrá chubascos moderados en el interior y en Llodio.
Al anochecer, el viento del oeste soplará flojo en Vizcaya, pero después el tiempo empeorará.
Hasta el tres de marzo las máximas no pasarán de treinta y un grados en el interior.
El sábado por la tarde la temperatura máxima del este de Álava será de veintiún grados, y el viento girará al norte.
La temperatura mínima de Isaba será de dos grados.
El domingo la temperatura oscilará entre diez y dieciséis grados.
Hasta las cuatro, lloverá en Navarra, y no lloverá.
El martes de madrugada la temperatura máxima de Llodio será de catorce grados, y nevará por encima de los setecientos metros.
El veintiocho de diciembre habrá marejada desde Arminza hasta Lequeitio.
Por la mañana el cielo estará cubierto, con chubascos débiles en los alrededores de Vitoria.
Hoy por la noche, la temperatura máxima del centro será de veintitrés grados, y predominarán nubes bajas.
Hoy la temperatura máxima de Navarra será de veintitrés grados.
Lloviznará en Vizcaya.
El fin de semana la temperatura máxima de Orio será de veinticuatro grados.
Se esperan chubascos fuertes en el centro.
Hasta las diez helará en el Gorbea, y el viento girará al este.
Hoy a mediodía, la temperatura máxima del norte será de treinta y un grados, pero no habrá cambios en el sur de Navarra.
Pasado mañana puede llover en Portugalete, pero para el martes cambiará el ambiente.
Mañana la niebla llegará hasta Llodio.
El pasado domingo se midieron veintinueve grados en Bilbao.
Mañana saldrá el sol en la Llanada Alavesa, pero no habrá cambios en Labort.
A partir del seis de junio lloverá en Álava.
Hasta las siete, las temperaturas subirán en el Aizkorri.
El pasado sábado se midieron catorce grados en Opacua.
El trece de mayo se recogieron siete litros en la estación de Sola.
A partir del veintitrés de noviembre, puede llover en los alrededores de Vitoria.
Mañana por la noche se esperan aguaceros en los alrededores de Baracaldo, y habrá chubascos fuertes.
Mañana la temperatura bajará hasta los siete grados en el centro, y el viento soplará del sudeste.
La cota de nieve bajará a trescientos metros en Oarsoaldea, pero no habrá cambios en el nordeste de Vizcaya.
Mañana por la tarde las máximas no pasarán de veintisiete grados en el Txorierri, pero no habrá cambios en el noroeste.
Hasta el jueves se formará niebla.
El sábado se extenderán aguaceros desde Orio hasta los Pirineos.
A partir de las diez se abrirán claros en el sur de Guipúzcoa, y se acumularán dieciséis litros por metro cuadrado.
Hoy habrá marejada desde Guecho hasta Ciboure.
Ayer se recogieron cinco litros en la estación de Mondragón.
Mañana el cielo estará cubierto, con tormentas moderadas.
Las rachas serán de sesenta kilómetros por hora en Hernani.
Hoy al anochecer habrá chubascos fuertes, pero al final el tiempo mejorará.
Circule con precaución por la carretera de Burguete a Galdácano.
A partir de las ocho, las mínimas llegarán a cuatro grados bajo cero en el oeste.
Se abrirán claros en Vizcaya.
La temperatura máxima de Beasáin será de veinticinco grados.
Por la mañana lloverá, sobre todo desde Górliz hasta Vitoria.
A partir del domingo la temperatura mínima de Guipúzcoa será de diez grados.
El martes hacia las nueve el cielo estará casi despejado en Ondárroa.
Anteayer hubo precipitaciones en el centro.
A partir del fin de semana, la temperatura máxima de la costa será de veinte grados.
El jueves por la tarde una borrasca entrará por Bilbao.
El martes, la temperatura subirá hasta los veintiún grados en el sudeste de Guipúzcoa.
El miércoles por la noche la niebla llegará hasta Labort.
Mañana, la temperatura máxima de Guipúzcoa será de veintiocho grados.
Hasta las ocho la temperatura máxima de Beasáin será de treinta y siete grados.
Se alternarán nubes y claros en Irún, y lloverá.
A las once, la temperatura subirá hasta los veintisiete grados en el interior, pero no habrá cambios en Pamplona.
A partir de las cinco habrá precipitaciones intensas.
Pasado mañana por la mañana tendremos un ambiente templado en Guetaria.
A las doce, el viento girará al suroeste en Vitoria.
Helará en los alrededores de Bilbao.
Mañana al amanecer predominarán nubes medias en Bermeo y en Lodosa.
Mañana la temperatura del agua de Guecho será de catorce grados.
Mañana las olas serán de tres metros en el puerto de Ondárroa.
Hoy lloverá, y al final hará frío.
En marzo llovió más de lo habitual en el interior.
Hoy el viento soplará del norte, sobre todo en el sur, y nevará.
Al anochecer, la temperatura oscilará entre siete y veinte grados en el este.
Circule con precaución por la carretera de San Sebastián a Vitoria.
Por la noche la temperatura mínima del noroeste será de siete grados.
Mañana por la tarde se esperan tormentas en el interior.
Pasado mañana por la noche la temperatura máxima de la costa será de quince grados.
Hoy, no lloverá en Santurce.
Por la mañana no se esperan chubascos en Guipúzcoa.
Al amanecer lloverá en los alrededores de Bilbao.
Por la tarde no conviene subir al Ori.
Por la mañana la temperatura mínima del interior será de siete grados.
Mañana por la mañana la temperatura mínima del norte será de cuatro grados.
Hoy las olas serán de cinco metros en el puerto de Plencia.
El viernes las temperaturas máximas subirán.
El veintiuno de enero la temperatura oscilará entre seis y dieciocho grados en los Pirineos.
Hoy habrá marejada desde Portugalete hasta Mundaca.
El jueves por la tarde se extenderán precipitaciones débiles desde el interior hasta Sola.
El jueves la temperatura oscilará entre tres y veinticinco grados en el centro, pero al final el tiempo mejorará.
A partir del lunes, el cielo estará despejado en el norte y en el noroeste.
Se acumularán treinta y siete litros por metro cuadrado en Galdácano.
Según el pronóstico del once de septiembre, aumentará la nubosidad en Noáin, y la temperatura oscilará entre diez y treinta y un grados.
El lunes por la mañana la temperatura subirá hasta los catorce grados.
Según el pronóstico del miércoles, se acumularán doce centímetros de nieve, sobre todo en Álava, pero para el jueves cambiará el ambiente.
El sábado por la tarde, el viento girará al sur en Mondragón.
El miércoles hacia las dos soplará viento del noroeste en Navarra.
El tres de julio, la temperatura subirá hasta los veintisiete grados en San Sebastián.
Hoy, las temperaturas mínimas bajarán en la zona de montaña.
En julio llovió más de lo habitual en Tolosa.
Ayer hubo chubascos persistentes en Tafalla.
Hasta el martes la temperatura máxima de Llodio será de treinta grados.
Lloverá en el noroeste de Álava, y lloviznará.
El siete de julio se midieron quince grados en el este de Álava.
Aumentará la nubosidad en la zona de montaña.
La temperatura máxima de Pamplona será de veintiún grados, pero a las seis el tiempo mejorará.
Pasado mañana habrá tormentas ligeras.
Hoy al anochecer puede granizar en Navarra.
El fin de semana las temperaturas máximas serán similares desde Vitoria hasta Bilbao.
El viernes se acumularán treinta y seis litros por metro cuadrado, sobre todo en el sur.
El de ayer fue el día más frío de enero en el norte.
El viernes las temperaturas subirán en los alrededores de Tolosa.
Por la tarde la temperatura bajará hasta los nueve grados, y lloverá.
Por la noche se extenderán chubascos intensos desde Llodio hasta el Hernio.
Hasta las doce las nubes se desplazarán hacia Lasarte.
Hoy un frente cálido entrará por Álava.
Hoy por la tarde la niebla llegará hasta Oarsoaldea.
Mañana el viento girará al norte.
El jueves por la noche lloverá en Bermeo.
Hasta las seis, la niebla reducirá la visibilidad, sobre todo en Elanchove.
El veintiuno de diciembre se midieron dieciocho grados en el interior de Vizcaya.
Ayer se recogieron ocho litros en la estación de Pamplona.
El domingo por la tarde una borrasca llegará a Navarra.
A las seis las rachas serán de noventa kilómetros por hora.
Hará calor, sobre todo en Irún, y después habrá chubascos fuertes.
El domingo por la mañana la temperatura mínima del norte de Álava será de ocho grados.
Según el pronóstico del fin de semana, se abrirán claros en el sur de Guipúzcoa.
A partir de las ocho la temperatura máxima de Irún será de veintiún grados.
A partir del seis de agosto hará calor en Bermeo.
Pasado mañana se extenderán precipitaciones persistentes desde el norte hasta el noroeste de Navarra.
El fin de semana una masa de aire húmedo entrará por el oeste.
Pasado mañana, habrá lluvias violentas en Tolosa, y se abrirán claros.
Mañana, el viento girará al sudeste en Navarra, pero para el fin de semana cambiará el ambiente.
Hoy una masa de aire húmedo llegará a Pamplona, y habrá chubascos moderados.
A partir del domingo la niebla llegará hasta Bilbao.
El lunes por la tarde lloviznará en el Amboto.
El nueve de mayo se midieron quince grados en Durango.
El viernes por la mañana predominarán nubes altas, y predominarán nubes bajas.
Por la mañana las temperaturas subirán un poco.
El sábado al amanecer, las rachas serán de ciento veinte kilómetros por hora en Bilbao.
El pasado viernes nevó en el Gorbea.
El martes, tendremos un ambiente templado en Durango.
Mañana la temperatura máxima de las cumbres será de catorce grados, pero a las ocho el tiempo mejorará.
Hoy, helará en Fuenterrabía.
El lunes hacia las dos aparecerán nubes medias.
El dos de julio el viento girará al sur.
En noviembre llovió más de lo habitual en el interior de Navarra.
Mañana lloviznará en Bilbao.
Se ha activado el aviso rojo por lluvia en Guipúzcoa.
Se ha activado el aviso amarillo por nieve en el sur.
Hoy lloverá en el oeste.
Hasta el viernes la temperatura mínima de Álava será de cuatro grados.
Se ha activado el aviso naranja por nieve en el sur de Guipúzcoa.
Pasado mañana los termómetros marcarán diecisiete grados en Oarsoaldea.
El domingo a mediodía puede llover en Vizcaya, pero no habrá cambios en Bayona.
A partir de las cuatro no lloverá.
Hoy no conviene subir a Urbasa.
El martes se esperan chubascos débiles, sobre todo en los alrededores de Vitoria, y el viento girará al nordeste.
El pasado domingo se recogieron diez litros en la estación de Anzuola.
Mañana no lloverá en el Amboto.
A partir del martes las olas serán de cinco metros en el puerto de Santurce.
Circule con precaución por la carretera de Bayona a Zarauz.
Por la mañana la temperatura mínima del Ori será de doce grados, pero al final el tiempo empeorará.
Según el pronóstico del doce de abril, hará calor desde Fuenterrabía hasta Estella.
El viento soplará del oeste en el Txorierri.
A partir de las seis hará calor en la Barranca.
A partir del jueves se extenderán precipitaciones ligeras desde los Pirineos hasta Guecho.
Por la tarde la temperatura máxima de la vertiente cantábrica será de diecinueve grados, y después puede llover.
Circule con precaución por la carretera de Éibar a Pamplona.
Se esperan tormentas ligeras, sobre todo en los alrededores de Zaldívar.
Mañana por la noche hará calor, sobre todo en el norte.
La cota de nieve bajará a mil metros en el norte.
Según el pronóstico del jueves, la temperatura mínima de Segura será de tres grados, y habrá tormentas fuertes.
El de ayer fue el día más frío de mayo en Durango.
Se acumularán seis centímetros de nieve en el noroeste, pero a las nueve el tiempo empeorará.
Mañana, la temperatura máxima de Murguía será de veinte grados, y después la temperatura bajará hasta los cuatro grados.
Hoy, la temperatura mínima del sur será de trece grados.
Mañana, el viento soplará del oeste en el sur.
Hoy las temperaturas mínimas bajarán bruscamente, sobre todo en el norte de Álava.
El veintiuno de agosto lloverá.
Se esperan tormentas moderadas desde San Sebastián hasta Vitoria, pero no habrá cambios en el norte.
El sábado lloverá en los puertos de montaña.
A partir de las nueve la temperatura mínima del norte será de doce grados, y no lloverá.
A partir del martes se extenderán aguaceros desde Cestona hasta Urbasa, y habrá tormentas fuertes.
Hoy, la temperatura mínima de Bilbao será de trece grados.
Hoy una línea de tormentas entrará por Pamplona.
El sábado aparecerán nubes medias.
El domingo por la noche la temperatura mínima de Belagua será de ocho grados, pero al final el tiempo mejorará.
El martes, lloverá en los alrededores de Amurrio.
A las diez las temperaturas mínimas bajarán.
Se ha activado el aviso naranja por heladas en Álava.
Pasado mañana aparecerán nubes bajas en el noroeste.
El aviso amarillo de la costa estará en vigor hasta el miércoles.
Se ha activado el aviso amarillo por nieve en la costa.
Mañana las temperaturas bajarán, sobre todo desde San Sebastián hasta Fuenterrabía.
Hoy por la noche, la temperatura máxima del interior será de veintiún grados.
Se alternarán nubes y claros en Bayona.
Anoche se recogieron seis litros en la estación del centro de Álava.
Según el pronóstico del viernes, la temperatura mínima del interior de Labort será de seis grados.
El lunes hacia las nueve las olas serán de dos metros en el puerto de Santurce.
Se ha activado el aviso amarillo por nieve en la Ribera.
El aviso amarillo de la Rioja Alavesa estará en vigor hasta el fin de semana.
Por la tarde, lloverá en el centro de Guipúzcoa.
El aviso naranja del centro estará en vigor hasta el viernes.
A partir del miércoles lloverá.
Mañana, aumentará la nubosidad, sobre todo en el sudeste de Navarra.
El viernes a mediodía, se abrirán claros en los alrededores de Elgóibar.
A partir del veinte de septiembre lloviznará en Ataún.
No lloverá en Guecho.
El aviso amarillo de Navarra estará en vigor hasta el lunes.
El domingo al amanecer, la temperatura mínima de Vitoria será de tres grados.
Hoy la niebla llegará hasta el Duranguesado, y el cielo estará muy nuboso.
Hasta las cinco la temperatura subirá hasta los dieciocho grados desde Tolosa hasta Hernani.
Según el pronóstico del diez de agosto, la temperatura máxima de Navarra será de dieciocho grados.
El martes se extenderán tormentas ligeras desde Guecho hasta las ciudades.
Hoy, la temperatura mínima de San Sebastián será de tres grados.
Soplará viento del noroeste en el sur.
Hoy no conviene subir al Gorbea.
El veinticinco de septiembre se recogieron cuatro litros en la estación de los montes.
Hasta el veintiuno de octubre los termómetros marcarán veintisiete grados en el oeste.
A las tres se extenderán tormentas violentas desde San Sebastián hasta Aoiz.
El lunes al amanecer no se esperan tormentas.
El pasado domingo se midieron veinte grados en el este de Navarra.
A partir del quince de abril aumentará la nubosidad, sobre todo en el sudeste, y las máximas no pasarán de veintitrés grados.
Hoy el cielo estará nuboso, sobre todo en los alrededores de Bermeo.
Hoy, las temperaturas máximas bajarán en los alrededores de Bermeo, y a las ocho nevará por encima de los ochocientos metros.
Hoy hará frío en Bayona.
El sábado el cielo estará nuboso en Elanchove.
A las siete habrá marejada desde Motrico hasta Zumaya.
Se ha activado el aviso amarillo por tormentas en el oeste de Vizcaya.
Mañana al anochecer habrá tormentas moderadas en Aramayona.
Mañana al amanecer, el cielo estará despejado en Pamplona y en San Sebastián, y después se formará niebla.
Hasta el seis de noviembre la niebla llegará hasta el nordeste.
Se ha activado el aviso amarillo por tormentas en Navarra.
Mañana la temperatura subirá hasta los diecisiete grados en los alrededores de Durango.
Según el pronóstico del sábado, el cielo estará cubierto en el sudeste de Vizcaya, pero al final el tiempo mejorará.
El martes, soplará viento del noroeste en los alrededores de San Sebastián.
A partir de las cuatro, la cota de nieve se situará en ochocientos metros, sobre todo en los alrededores de Portugalete, pero no habrá cambios en los valles.
El de ayer fue el día más frío de octubre en Guipúzcoa.
El veintiséis de junio se recogieron cinco litros en la estación de Álava.
Por la tarde se intensificará el viento del sur en los alrededores de Mondragón.
Se ha activado el aviso rojo por calor en el Txindoki.
El lunes a mediodía las temperaturas mínimas serán similares en el norte de Álava.
Hoy, helará desde Hernani hasta Bilbao.
Hoy por la tarde la temperatura máxima de Aramayona será de treinta y dos grados.
El lunes las nubes se desplazarán hacia Navarra.
Por la mañana nevará en el Txorierri.
Hasta las diez el viento soplará del noroeste en la Ribera, pero no habrá cambios en Vizcaya.
Anteayer nevó en Urquiola.
Mañana el cielo estará nuboso en el Roncal.
Hasta las once una masa de aire húmedo llegará a Guipúzcoa.
El domingo por la noche las nubes se desplazarán hacia Bermeo, y al final el cielo estará medio cubierto.
El lunes lloverá en Álava, pero no habrá cambios en Zarauz.
Mañana por la tarde la temperatura máxima del interior será de dieciocho grados, y el cielo estará despejado.
Se ha activado el aviso naranja por lluvia en el sur.
El ocho de febrero se acumularán dieciocho litros por metro cuadrado.
A las tres tendremos un ambiente seco.
Hasta las tres, las temperaturas máximas subirán notablemente en los valles, y después no lloverá.
Se esperan chubascos fuertes en los alrededores de Lequeitio, pero a las diez el tiempo empeorará.
Hoy por la tarde, la temperatura máxima de Vizcaya será de veintidós grados, y el viento del norte soplará a rachas.
El de ayer fue el día más frío de agosto en la costa.
Hoy por la mañana el viento del este soplará a rachas, y hará frío.
A las dos, las máximas no pasarán de treinta y un grados desde Estella hasta Vitoria.
El miércoles por la mañana las olas serán de tres metros en el puerto de Mundaca.
Se ha activado el aviso amarillo por lluvia en Sola.
En octubre llovió más de lo habitual en Bilbao.
El cuatro de diciembre las nubes se desplazarán hacia Guipúzcoa.
Al amanecer una borrasca entrará por Guipúzcoa.
Hoy por la tarde, se esperan aguaceros débiles en Guipúzcoa y en Zumaya, y lloviznará.
Hoy la temperatura mínima de Labort será de cuatro grados.
Hoy la cota de nieve bajará a seiscientos metros en Vizcaya.
A las cinco habrá marejada desde Lequeitio hasta Orio, y al final la temperatura oscilará entre ocho y treinta grados.
El domingo de madrugada la temperatura máxima de Vitoria será de veinte grados.
Por la mañana las temperaturas máximas subirán notablemente en Bilbao y en Mundaca.
Hoy la temperatura bajará hasta los nueve grados en Pamplona.
Ayer hubo aguaceros débiles en Lequeitio.
Se ha activado el aviso amarillo por viento en Urbasa.
A partir del veintidós de noviembre, el cielo estará despejado en Navarra.
Hoy por la mañana, el viento girará al norte en Guipúzcoa.
El miércoles se extenderán chubascos débiles desde Vizcaya hasta Roncesvalles.
A partir del diecisiete de octubre habrá aguaceros en Tolosa, pero no habrá cambios en el norte.
Saldrá el sol en Sola, y después la temperatura oscilará entre cinco y quince grados.
Según el pronóstico del miércoles, habrá chubascos persistentes desde Hernani hasta Guernica, y los termómetros marcarán veinte grados.
El jueves por la noche la temperatura máxima de los montes será de veinticinco grados.
A partir del domingo la temperatura máxima del centro de Guipúzcoa será de treinta y un grados.
El miércoles habrá marejada desde Mundaca hasta Ondárroa.
Mañana saldrá el sol en Baracaldo.
El fin de semana la temperatura oscilará entre doce y dieciséis grados.
Mañana, se abrirán claros en Vizcaya.
Mañana por la tarde lloverá.
Mañana entrará la brisa en Guernica.
Saldrá el sol, sobre todo en la costa y en Bilbao, pero para el fin de semana cambiará el ambiente.
A partir de las cinco, la temperatura máxima del norte de Sola será de veintiún grados.
Hoy la temperatura máxima del norte será de veintitrés grados.
Se ha activado el aviso naranja por lluvia en San Sebastián.
A partir de las once las mínimas llegarán a cuatro grados bajo cero desde Guernica hasta Bayona.
Según el pronóstico del miércoles, aparecerán nubes bajas en el interior.
El sábado hacia las once, la temperatura oscilará entre dos y veintidós grados en Vitoria.
Por la tarde nevará en el este.
Por la tarde amainará el viento en Labort.
Pasado mañana a mediodía tendremos un ambiente inestable en el Roncal.
Hoy por la tarde el viento rolará hacia el sur.
Por la mañana, habrá tormentas ligeras en el noroeste de Guipúzcoa, y no lloverá.
Hoy al anochecer un frente frío llegará a Oarsoaldea.
El aviso amarillo de Vitoria estará en vigor hasta el miércoles.
El martes un frente frío entrará por el suroeste.
Al anochecer, el viento rolará hacia el oeste en Bilbao.
El viento soplará del oeste en Navarra.
Mañana lloverá en Labort, y al final el cielo estará despejado.
Según el pronóstico del sábado, la temperatura máxima de Durango será de diecisiete grados.
El pasado viernes se midieron catorce grados en San Sebastián.
Mañana las temperaturas bajarán un poco en Guipúzcoa y en los Pirineos, y a las siete las temperaturas bajarán.
El jueves habrá chubascos ligeros en Opacua.
A partir de las once la temperatura máxima de Vitoria será de catorce grados, y al final se intensificará el viento del sur.
Mañana por la tarde los termómetros marcarán veintitrés grados en el Aizkorri.
Mañana la temperatura oscilará entre siete y quince grados.
Según el pronóstico del domingo, la temperatura mínima del Roncal será de siete grados.
Según el pronóstico del dos de noviembre, no se esperan tormentas desde Pamplona hasta Éibar.
Pasado mañana las nubes se desplazarán hacia la Llanada Alavesa.
Se ha activado el aviso amarillo por lluvia en Bilbao.
El sábado la temperatura máxima de Barañáin será de diecinueve grados.
El fin de semana el mar estará en calma en Lequeitio, y después lloverá.
Mañana se acumularán dieciséis litros por metro cuadrado, sobre todo en el centro.
Hoy, se intensificará el viento del oeste en Bilbao y en el Gorbea, y lloverá.
Hasta el sábado puede llover, sobre todo en Bilbao, y la temperatura subirá hasta los veintinueve grados.
Hasta las seis se intensificará el viento del norte en Vitoria.
El jueves la temperatura oscilará entre once y treinta y seis grados.
A partir del miércoles aumentará la nubosidad.
Según el pronóstico del sábado, predominarán nubes altas en Lequeitio y en Villava, y saldrá el sol.
Lloverá en los alrededores de Plencia.
Mañana soplará viento del noroeste.
El miércoles lloviznará en Basauri.
A partir del sábado el viento girará al suroeste.
El jueves por la mañana, el viento girará al norte en los alrededores de Bilbao.
Ayer hubo tormentas débiles en Vitoria.
El cinco de agosto la temperatura máxima de la costa será de veintinueve grados.
El pasado miércoles se midieron diecisiete grados en Guipúzcoa.
Hoy al amanecer soplará viento del nordeste en los alrededores de Bilbao, y después el viento girará al oeste.
El viernes habrá tormentas moderadas en el centro de Navarra, pero no habrá cambios en Vitoria.
Mañana un frente frío llegará a Irún.
Por la tarde el mar estará en calma en Elanchove, pero después el tiempo mejorará.
Mañana de madrugada soplará viento del sur en los alrededores de Vitoria.
Amainará el viento en Mauleón.
El fin de semana puede llover en Pamplona, y las rachas serán de setenta kilómetros por hora.
El lunes por la noche lloviznará, y puede llover.
Hasta las seis habrá chubascos violentos.
El de ayer fue el día más frío de enero en Pamplona.
Mañana se extenderán aguaceros débiles desde la Rioja Alavesa hasta Hernani.
El sábado, habrá precipitaciones en Oarsoaldea, pero después el tiempo mejorará.
Hasta las dos la cota de nieve bajará a mil quinientos metros en Vizcaya, pero no habrá cambios en Bayona.
A las siete se extenderán lluvias desde el centro de Sola hasta el centro, pero a las doce el tiempo mejorará.
Mañana por la mañana habrá aguaceros moderados, y después lloverá.
Mañana por la tarde una borrasca llegará a Guipúzcoa.
Hoy se abrirán claros desde Sangüesa hasta Fuenterrabía.
El domingo por la mañana los termómetros marcarán dieciséis grados en los alrededores de Fuenterrabía.
Hoy la niebla llegará hasta el noroeste de Álava.
Por la tarde la niebla llegará hasta Escoriaza.
A partir del veintitrés de diciembre se extenderán lluvias moderadas desde la vertiente cantábrica hasta el Goierri.
El sábado por la tarde se extenderán chubascos desde Velate hasta el sur.
Por la mañana las rachas serán de setenta kilómetros por hora, sobre todo en Guipúzcoa y en Tolosa.
El lunes por la mañana, los termómetros marcarán treinta y seis grados, sobre todo en Andoáin, pero al final el tiempo mejorará.
El miércoles por la noche habrá marejada desde Portugalete hasta Guetaria.
Se ha activado el aviso amarillo por lluvia en la vertiente cantábrica.
Mañana no conviene subir al Hernio.
Hoy se intensificará el viento del norte en Guecho.
Mañana el viento soplará del norte en la zona de montaña.
El viernes hacia las cinco habrá marejada desde Santurce hasta Lequeitio.
Por la tarde un frente cálido llegará al centro.
Hoy por la tarde, la temperatura máxima del Hernio será de dieciocho grados, pero no habrá cambios en el centro de Sola.
El domingo lloviznará.
Lloverá en Irún, y después hará calor.
Hoy tendremos un ambiente soleado desde Bérriz hasta Bayona, y nevará por encima de los trescientos metros.
A las seis una borrasca llegará a Vitoria, pero a las dos el tiempo empeorará.
Mañana habrá marejada desde Lequeitio hasta Orio.
El domingo por la mañana, se esperan chubascos en Tudela.
El jueves hacia las dos, la temperatura mínima de San Sebastián será de trece grados.
Lloverá en el norte de Sola, pero no habrá cambios en la Barranca.
Hoy habrá marejada desde Fuenterrabía hasta Lequeitio, pero no habrá cambios en Guipúzcoa.
A las nueve la temperatura del agua de Zarauz será de veintitrés grados.
Hasta el veinticinco de junio las mínimas llegarán a cuatro grados bajo cero, sobre todo en Navarra.
Mañana por la tarde el viento soplará del noroeste en la Rioja Alavesa, pero para el lunes cambiará el ambiente.
Ayer hubo tormentas en el oeste.
A partir del fin de semana habrá marejada desde Fuenterrabía hasta Zarauz.
Se ha activado el aviso amarillo por nieve en Álava.
De madrugada se abrirán claros en Astigarraga.
Por la noche la temperatura máxima del norte será de veintiún grados.
Mañana por la tarde no lloverá, y se alternarán nubes y claros.
El fin de semana la temperatura máxima de Guipúzcoa será de veintidós grados.
Según el pronóstico del domingo, las máximas no pasarán de quince grados en el centro.
Según el pronóstico del domingo, el viento soplará del norte desde Pamplona hasta San Sebastián.
Hoy habrá aguaceros débiles.
El de ayer fue el día más frío de septiembre en Estella.
Hoy se extenderán precipitaciones moderadas desde Musques hasta el Txorierri.
Soplará viento del norte en el este.
El lunes la temperatura bajará hasta los doce grados en Bayona.
El miércoles por la tarde la temperatura máxima de Aralar será de treinta y ocho grados.
Mañana la temperatura mínima de Labort será de tres grados.
Puede granizar en el Duranguesado.
Mañana por la noche, nevará en la Barranca, y se esperan aguaceros persistentes.
El domingo por la noche la niebla llegará hasta el noroeste de Navarra, y se formará niebla.
Ayer se midieron veinte grados en Bilbao.
Las rachas serán de ochenta kilómetros por hora en el Roncal y en Navarra.
Al anochecer, soplará viento del norte en Basauri.
Por la noche una borrasca llegará a la Rioja Alavesa, y la temperatura bajará hasta los seis grados.
Hoy por la tarde se acumularán dieciocho litros por metro cuadrado desde Bilbao hasta Estella, pero para el jueves cambiará el ambiente.
El fin de semana la niebla reducirá la visibilidad en Mondragón, pero para el lunes cambiará el ambiente.
Mañana por la tarde la temperatura máxima del Duranguesado será de catorce grados, pero al final el tiempo mejorará.
A partir de las siete, la cota de nieve se situará en mil metros, sobre todo en el este.
Pasado mañana, saldrá el sol desde Guecho hasta Estella.
Mañana por la noche el cielo estará cubierto, sobre todo en el Txorierri, pero después el tiempo mejorará.
Hoy por la tarde aparecerán nubes altas en Bermeo, y al final se abrirán claros.
Anoche hubo lluvias moderadas en el suroeste.
A partir del doce de febrero la temperatura bajará hasta los once grados, y después amainará el viento.
El dieciocho de enero lloverá desde Beasáin hasta Bérriz.
Hoy, las máximas no pasarán de veintiún grados en el norte de Álava y en el Oiz.
A partir del veintidós de agosto la temperatura mínima del Amboto será de seis grados, pero al final el tiempo mejorará.
De madrugada el cielo estará cubierto, sobre todo en la costa, y después predominarán nubes altas.
El lunes se abrirán claros.
Por la tarde no conviene subir a Irati.
El lunes se intensificará el viento del sur.
El pasado martes hubo tormentas fuertes en San Sebastián.
Hoy por la noche, el viento rolará hacia el norte en Vitoria.
Se ha activado el aviso naranja por tormentas en el interior.
Ayer se midieron treinta y dos grados en Arminza.
Por la tarde no conviene subir a Irati.
Hoy, lloverá en los valles.
Habrá chubascos en la costa.
Mañana por la noche habrá precipitaciones débiles.
Por la noche se esperan chubascos ligeros en la vertiente cantábrica, pero al final el tiempo mejorará.
Hoy por la tarde, el cielo estará cubierto en Tudela.
El lunes se abrirán claros en el interior de Navarra y en Bayona.
El domingo por la noche, el viento soplará del nordeste en el oeste.
El domingo de madrugada la temperatura mínima de la costa será de tres grados.
Según el pronóstico del miércoles, la temperatura máxima de Éibar será de catorce grados.
El sábado lloviznará en Bilbao, y no lloverá.
El ocho de octubre el cielo estará nuboso en Vitoria.
El río Bidasoa puede desbordarse por la mañana.
La temperatura máxima de Vitoria será de veintiún grados.
Hasta las tres una línea de tormentas entrará por el sur.
Ayer se midieron veintiocho grados en los valles.
El fin de semana el cielo estará despejado, pero no habrá cambios en la zona de montaña.
El lunes a mediodía saldrá el sol en Navarra, pero para el cinco de mayo cambiará el ambiente.
El río Arga puede desbordarse pasado mañana por la tarde.
Al anochecer lloviznará en Navarra.
Según el pronóstico del diecisiete de junio, la temperatura bajará hasta los siete grados en Hernani, y soplará viento del sur.
Al amanecer lloverá en el sur.
Los termómetros marcarán veintiocho grados en Vizcaya.
El de ayer fue el día más frío de noviembre en Bilbao.
A partir del jueves la temperatura mínima de Fuenterrabía será de once grados, y lloverá.
El diecinueve de agosto un frente cálido llegará a Álava.
Pasado mañana a mediodía, la temperatura mínima del interior será de diez grados.
Se ha activado el aviso amarillo por nieve en el sur.
Hoy por la tarde, lloviznará en Bilbao.
Hasta las doce se esperan tormentas persistentes.
Tendremos un ambiente frío en el centro de Álava y en Vitoria.
Según el pronóstico del domingo, la temperatura máxima del suroeste será de veinticuatro grados.
Según el pronóstico del dos de febrero, se esperan chubascos intensos en Aoiz.
Por la tarde una masa de aire húmedo llegará al noroeste.
El viento girará al norte en Beasáin.
El lunes las nubes se desplazarán hacia el noroeste de Álava.
Según el pronóstico del martes, se intensificará el viento del nordeste en Lesaca, y después habrá aguaceros ligeros.
El lunes predominarán nubes medias en la vertiente mediterránea, pero a las nueve el tiempo mejorará.
A partir del veinticuatro de marzo las temperaturas mínimas serán similares, pero al final el tiempo mejorará.
Pasado mañana por la noche el viento soplará del nordeste en los alrededores de Hendaya.
Hasta las cuatro entrará la brisa, sobre todo desde Bayona hasta Baracaldo.
Hará frío en la costa.
Mañana al amanecer el viento soplará del oeste.
El aviso amarillo de Álava estará en vigor hasta el sábado.
Lloverá en Bilbao, pero a las doce el tiempo mejorará.
La temperatura máxima del noroeste será de treinta y seis grados.
A partir de las doce tendremos un ambiente templado.
El martes por la tarde, las mínimas llegarán a cinco grados bajo cero en Bilbao.
Hoy por la tarde, el cielo estará cubierto, con tormentas moderadas en el este.
Mañana el viento soplará del sudeste en Noáin, y saldrá el sol.
Mañana habrá marejada desde Ondárroa hasta Fuenterrabía.
Se ha activado el aviso rojo por tormentas en Labort.
El doce de octubre se recogieron once litros en la estación del oeste de Labort.
El viernes se acumularán diecisiete litros por metro cuadrado en el nordeste.
El domingo las temperaturas mínimas serán similares en Vitoria.
El seis de octubre las temperaturas máximas subirán en el Goierri, y la temperatura subirá hasta los veinticuatro grados.
Ayer se recogieron once litros en la estación de San Sebastián.
Por la noche, la temperatura mínima del noroeste será de trece grados.
El domingo por la mañana la temperatura bajará hasta los siete grados, sobre todo en los Pirineos, pero a las doce el tiempo mejorará.
A partir de las ocho la temperatura mínima de Zumaya será de ocho grados.
El aviso naranja del centro de Navarra estará en vigor hasta el veintisiete de marzo.
Hasta el fin de semana lloverá, sobre todo en los alrededores de Pamplona.
Hoy por la mañana soplará viento del nordeste en Sola y en Vizcaya.
Hoy por la mañana, habrá chubascos violentos en Guipúzcoa.
Pasado mañana, puede llover en Vitoria y en Navarra.
Según el pronóstico del domingo, se acumularán veintiún litros por metro cuadrado desde Idiazábal hasta Hendaya.
Mañana al amanecer los termómetros marcarán catorce grados.
Hoy la temperatura mínima del suroeste será de dos grados, y amainará el viento.
Hoy las mínimas llegarán a tres grados bajo cero.
Ayer se midieron diecisiete grados en Basauri.
Hoy predominarán nubes de tormenta en Bayona.
Hoy por la noche se acumularán treinta y un litros por metro cuadrado en el centro, y aparecerán nubes medias.
Hasta el lunes, el viento del noroeste soplará a rachas en Busturialdea, pero a las diez el tiempo mejorará.
El aviso amarillo de Navarra estará en vigor hasta el viernes.
Se esperan chubascos en Zumaya.
Pasado mañana se extenderán tormentas desde Navarra hasta Álava.
Por la noche la temperatura bajará hasta los tres grados en Navarra.
A mediodía la temperatura máxima de Murguía será de veintitrés grados.
Mañana un frente frío llegará a los montes.
Hasta las cuatro las olas serán de cuatro metros en el puerto de Hendaya.
Hoy las olas serán de tres metros en el puerto de Fuenterrabía, pero no habrá cambios en los valles.
El martes por la mañana se extenderán chubascos aislados desde el Goierri hasta el nordeste.
El lunes por la noche la temperatura subirá hasta los quince grados.
Ayer se midieron veintinueve grados en el sudeste.
Mañana por la tarde la niebla llegará hasta Aralar, y lloverá.
Según el pronóstico del veintiocho de diciembre, la temperatura máxima del este será de veintiséis grados.
Según el pronóstico del seis de agosto, la temperatura máxima de Bilbao será de treinta y cuatro grados, y nevará por encima de los mil doscientos metros.
Hoy al anochecer una borrasca entrará por Busturialdea.
Se ha activado el aviso amarillo por calor en Oñate.
El viernes de madrugada la niebla reducirá la visibilidad en los alrededores de Durango.
Hoy la temperatura máxima del centro será de diecinueve grados.
Según el pronóstico del lunes, soplará viento del norte, sobre todo en Guipúzcoa.
El miércoles de madrugada la cota de nieve bajará a mil doscientos metros en Ciboure.
Ayer se recogieron tres litros en la estación de Guecho.
Mañana al amanecer habrá precipitaciones aisladas en el este de Navarra y en Salvatierra, y las temperaturas bajarán.
El martes hacia las tres se acumularán siete centímetros de nieve, sobre todo en los alrededores de Guernica, pero después el tiempo mejorará.
Ayer se recogieron tres litros en la estación de Vitoria.
Hoy, la temperatura máxima de Guipúzcoa será de veinticuatro grados.
El martes por la mañana el cielo estará despejado en el norte, pero para el martes cambiará el ambiente.
Hoy el viento girará al sur en Irún.
Hasta las ocho la temperatura del agua de Guecho será de veintitrés grados.
Ayer nevó en el Txindoki.
El sábado por la tarde se esperan lluvias débiles en Urnieta, pero para el ocho de mayo cambiará el ambiente.
A partir del once de enero la temperatura bajará hasta los seis grados, sobre todo en el interior de Guipúzcoa.
Por la noche la niebla llegará hasta Sola.
Pasado mañana, habrá precipitaciones ligeras desde Lequeitio hasta Guernica.
Anteayer se recogieron diez litros en la estación de Opacua.
El cielo estará muy nuboso en Navarra y en el noroeste, y después lloverá.
Se acumularán treinta litros por metro cuadrado en el norte.
Las mínimas llegarán a cuatro grados bajo cero en Álava.
Mañana el viento soplará del este en Estella.
Mañana no lloverá.
El jueves por la mañana la temperatura bajará hasta los dos grados en el centro.
Ayer hubo chubascos débiles en Alsasua.
A partir del sábado la temperatura máxima de Zalla será de treinta y cuatro grados.
El dieciocho de marzo se esperan precipitaciones débiles.
A partir de las once, la temperatura mínima del este será de trece grados.
La temperatura mínima de la costa será de ocho grados.
Mañana por la mañana las olas serán de seis metros en el puerto de Zarauz.
Al amanecer la temperatura mínima del centro será de nueve grados.
A partir de las dos, la temperatura mínima de Navarra será de cinco grados, y se esperan chubascos fuertes.
Por la mañana, la temperatura máxima de San Sebastián será de veintidós grados, y el viento del sur soplará a rachas.
Soplará viento del oeste en el este, y el viento soplará del este.
En noviembre llovió más de lo habitual en Durango.
El jueves por la tarde saldrá el sol en el interior.
El río Zadorra puede desbordarse mañana por la tarde.
El martes por la noche aumentará la nubosidad, pero después el tiempo mejorará.
El martes por la mañana el cielo estará nuboso, pero no habrá cambios en los valles.
Se ha activado el aviso amarillo por lluvia en Pamplona.
Hoy la temperatura mínima de Lejona será de once grados, y aparecerán nubes altas.
Mañana por la tarde puede llover en Fuenterrabía.
Mañana por la mañana una borrasca llegará a Zarauz.
El miércoles por la noche las temperaturas subirán notablemente desde Vitoria hasta Pamplona, y a las diez habrá chubascos débiles.
A partir del martes soplará viento del noroeste en Durango.
Mañana por la mañana, habrá precipitaciones en Vizcaya.
El cinco de febrero las olas serán de dos metros en el puerto de Guecho.
A partir del diecisiete de mayo la temperatura subirá hasta los dieciocho grados en Navarra.
Habrá precipitaciones ligeras en Llodio.
Pasado mañana por la tarde se extenderán aguaceros violentos desde Álava hasta San Sebastián.
Por la tarde amainará el viento desde Bermeo hasta Bilbao.
El de ayer fue el día más frío de febrero en Pamplona.
Según el pronóstico del miércoles, soplará viento del oeste en Leiza y en Musques.
Anoche hubo chubascos intensos en Bilbao.
Hoy por la noche el viento soplará del noroeste.
El viento soplará del noroeste en el centro de Álava.
El sábado la temperatura máxima de San Sebastián será de veinticuatro grados, y las temperaturas máximas subirán.
Hoy al amanecer la cota de nieve se situará en mil quinientos metros, sobre todo en Tolosa.
El viento del norte soplará flojo en las cumbres.
Se alternarán nubes y claros en Tudela.
Predominarán nubes bajas, sobre todo en la costa, y después habrá precipitaciones ligeras.
Mañana al amanecer soplará viento del sur en Bermeo.
A las doce la niebla llegará hasta el sur.
Por la mañana el cielo estará despejado en el este, y a las tres nevará por encima de los novecientos metros.
Se ha activado el aviso rojo por calor en el nordeste de Guipúzcoa.
Anteayer nevó en Irati.
Ayer hubo chubascos moderados en Munguía.
El lunes el viento soplará del noroeste desde Lequeitio hasta Guecho.
El lunes aparecerán nubes de tormenta desde Alsasua hasta Ciérvana.
El miércoles una borrasca llegará al Amboto.
Al amanecer la temperatura mínima de los Pirineos será de cuatro grados.
De madrugada una borrasca llegará a Bilbao.
Por la mañana, la cota de nieve bajará a setecientos metros en Oñate, y puede llover.
Se ha activado el aviso naranja por viento en la costa.
Anoche se midieron veintitrés grados en Lequeitio.
Al anochecer se acumularán quince litros por metro cuadrado en el interior.
El río Nervión puede desbordarse por la tarde.
Ayer se midieron treinta y seis grados en la vertiente cantábrica.
Circule con precaución por la carretera de Munguía a Mauleón.
Por la mañana, la temperatura máxima de Aralar será de catorce grados, y nevará.
El miércoles por la tarde se acumularán veinte litros por metro cuadrado en Arechavaleta.
El martes a mediodía nevará en Opacua.
Mañana habrá marejada desde Fuenterrabía hasta Portugalete.
El martes hacia las nueve las olas serán de dos metros en el puerto de Zarauz.
El aviso amarillo del nordeste estará en vigor hasta el miércoles.
El aviso amarillo de Navarra estará en vigor hasta el miércoles.
Hoy las mínimas llegarán a tres grados bajo cero.
A partir de las dos, se esperan lluvias en los alrededores de San Sebastián.
El veintidós de octubre la niebla llegará hasta Vitoria.
A partir del viernes tendremos un ambiente caluroso en Guipúzcoa.
Por la noche la temperatura del agua de Guetaria será de veinte grados.
El miércoles por la noche un frente cálido entrará por Vitoria.
El viernes la temperatura mínima del interior de Navarra será de doce grados, y no lloverá.
El río Oria puede desbordarse hasta el veinticinco de septiembre.
El jueves por la tarde la temperatura máxima del sur será de veintiocho grados.
Se ha activado el aviso amarillo por heladas en Orduña.
El sábado hará frío.
Hoy helará en Álava y en Baquio.
El ocho de septiembre se abrirán claros.
Mañana al amanecer las temperaturas máximas subirán notablemente en Oarsoaldea.
Hoy al anochecer se acumularán doce centímetros de nieve en el interior de Álava, y después lloverá.
Por la noche la temperatura bajará hasta los once grados en Vizcaya.
El aviso amarillo del Duranguesado estará en vigor hasta el seis de agosto.
Mañana la niebla reducirá la visibilidad.
El lunes al amanecer se extenderán lluvias moderadas desde San Sebastián hasta el sur de Labort.
A partir del viernes lloverá, pero no habrá cambios en el oeste.
El miércoles, la temperatura máxima del norte será de veintiséis grados.
El quince de julio, lloverá en la vertiente mediterránea y en San Sebastián.
Hoy al amanecer la temperatura máxima de Navarra será de veintisiete grados.
El aviso amarillo de la Ribera estará en vigor hasta el diecinueve de enero.
No lloverá desde Éibar hasta Fuenterrabía.
El miércoles por la mañana un frente frío llegará a los valles.
La temperatura mínima de la costa será de nueve grados.
Mañana la temperatura máxima de Sola será de treinta y tres grados, y se abrirán claros.
Pasado mañana la temperatura máxima del Duranguesado será de diecisiete grados.
El fin de semana se esperan tormentas moderadas en el centro.
Según el pronóstico del sábado, el viento soplará del norte en Navarra.
El de ayer fue el día más frío de febrero en Álava.
El río Oria puede desbordarse por la mañana.
Mañana a mediodía puede llover en el oeste de Álava.
Mañana no lloverá en la costa.
Se ha activado el aviso amarillo por tormentas en Vitoria.
Por la tarde el cielo estará cubierto en Bilbao.
Por la mañana el cielo estará despejado en Campezo.
A partir de las doce habrá marejada desde Guecho hasta Ondárroa, pero al final el tiempo mejorará.
El viernes hacia las diez habrá precipitaciones aisladas en San Sebastián.
Por la mañana las temperaturas máximas bajarán desde Ataún hasta Tudela.
El miércoles hacia las nueve las temperaturas subirán en el Amboto.
El domingo al amanecer las rachas serán de sesenta kilómetros por hora.
Hasta las siete se extenderán aguaceros débiles desde Fuenterrabía hasta la costa.
El miércoles por la mañana, la temperatura mínima del centro de Guipúzcoa será de ocho grados, y se acumularán seis centímetros de nieve.
Circule con precaución por la carretera de San Sebastián a Estella.
A partir del domingo se formará niebla.
Según el pronóstico del miércoles, soplará viento del norte en Noáin, y a las siete habrá tormentas débiles.
Por la mañana, amainará el viento en Elanchove.
El viernes soplará viento del oeste.
Hasta las dos se extenderán aguaceros moderados desde Portugalete hasta el norte.
Circule con precaución por la carretera de Pamplona a Vitoria.
El río Urumea puede desbordarse mañana.
Según el pronóstico del viernes, aparecerán nubes bajas desde Pamplona hasta Vitoria.
Circule con precaución por la carretera de Basauri a Estella.
El martes por la mañana hará calor desde Éibar hasta Pamplona.
A partir del lunes el cielo estará cubierto, con tormentas aisladas.
El sábado habrá precipitaciones, pero a las seis el tiempo mejorará.
Mañana la temperatura máxima de Idiazábal será de veinte grados.
A las nueve, la temperatura máxima de Lasarte será de diecisiete grados.
Por la mañana se extenderán precipitaciones desde el interior de Guipúzcoa hasta la costa.
Pasado mañana habrá chubascos fuertes en Labort.
Según el pronóstico del once de enero, las rachas serán de sesenta kilómetros por hora en el norte, pero a las doce el tiempo mejorará.
El martes, saldrá el sol en el Roncal y en Pamplona.
A las once la temperatura bajará hasta los once grados.
Ayer se midieron veintiún grados en el sur de Navarra.
El miércoles por la mañana la temperatura oscilará entre ocho y dieciocho grados.
Habrá tormentas, sobre todo en Urbasa.
El fin de semana habrá tormentas fuertes desde Pamplona hasta Zarauz.
El martes se acumularán dieciséis litros por metro cuadrado desde Elizondo hasta Sara.
El once de marzo, la temperatura máxima del interior será de veintitrés grados.
Anteayer se recogieron siete litros en la estación de Galdácano.
Se ha activado el aviso amarillo por nieve en el norte.
Pasado mañana las mínimas llegarán a seis grados bajo cero desde Zumárraga hasta Bilbao.
Mañana las nubes se desplazarán hacia Vizcaya.
Por la tarde, la temperatura máxima del sudeste será de quince grados.
A mediodía lloverá en la Ribera y en San Sebastián, pero después el tiempo mejorará.
El lunes el viento soplará del sur.
El cielo estará cubierto en el interior de Vizcaya.
Las temperaturas máximas bajarán desde Vitoria hasta Guernica.
A partir de las diez se extenderán chubascos fuertes desde Navarra hasta Vizcaya.
Soplará viento del norte en Ondárroa.
Ayer se midieron treinta y cinco grados en Pamplona.
Hoy por la noche amainará el viento.
Mañana no lloverá.
El viernes se extenderán tormentas desde Guipúzcoa hasta el sur, y después aparecerán nubes altas.
El viento soplará del sur en Bermeo.
Según el pronóstico del fin de semana, las rachas serán de cien kilómetros por hora, sobre todo en San Sebastián, pero al final el tiempo empeorará.
Hoy la temperatura máxima de la costa será de veintidós grados.
Hasta las cuatro la temperatura bajará hasta los once grados en el sur.
Mañana las temperaturas mínimas bajarán ligeramente en el suroeste, y la temperatura bajará hasta los cuatro grados.
Mañana por la tarde saldrá el sol, y al final la cota de nieve bajará a mil doscientos metros.
Hoy por la tarde nevará en los alrededores de Bilbao.
Ayer hubo tormentas intensas en Fuenterrabía.
A partir del jueves un frente frío llegará a los valles.
La temperatura oscilará entre tres y dieciocho grados en los montes y en Vitoria.
El aviso amarillo del interior de Álava estará en vigor hasta el diecisiete de marzo.
A las seis las temperaturas serán similares en Álava.
Al anochecer, la temperatura máxima de Guipúzcoa será de dieciséis grados.
A las seis un frente frío llegará al noroeste de Navarra, y después las temperaturas máximas bajarán.
El sábado por la tarde lloverá, sobre todo en Elgóibar, y el cielo estará muy nuboso.
Ayer se midieron dieciocho grados en Guipúzcoa.
Por la noche se extenderán chubascos fuertes desde el norte hasta Éibar.
Hasta las diez se abrirán claros desde San Sebastián hasta Llodio.
Al amanecer nevará por encima de los seiscientos metros en el Hernio, pero para el fin de semana cambiará el ambiente.
En enero llovió más de lo habitual en Vitoria.
A partir del veinte de enero las temperaturas mínimas subirán, y las mínimas llegarán a cinco grados bajo cero.
Hasta el lunes entrará la brisa en Vizcaya.
El jueves se esperan chubascos persistentes en Yurre, pero al final el tiempo mejorará.
Mañana por la mañana lloverá.
El cielo estará cubierto en el centro de Álava.
Anteayer se recogieron once litros en la estación de Navarra.
Hasta el lunes se esperan tormentas, pero para el lunes cambiará el ambiente.
De madrugada, las temperaturas máximas bajarán ligeramente, sobre todo en el centro de Vizcaya.
Lloverá en Santurce.
A partir de las nueve soplará viento del noroeste en el noroeste de Vizcaya.
El lunes al amanecer se esperan precipitaciones débiles desde Éibar hasta Bilbao, pero no habrá cambios en Busturialdea.
Mañana se esperan precipitaciones en el interior y en Guecho.
Mañana las temperaturas serán similares en el Duranguesado.
Hoy la niebla llegará hasta el Txorierri.
A partir del fin de semana no se esperan aguaceros en el sur.
Hoy por la noche el viento girará al norte en Lesaca y en San Sebastián, y tendremos un ambiente caluroso.
Según el pronóstico del fin de semana, el viento soplará del este, sobre todo en los alrededores de Mundaca.
Hasta el jueves, se esperan chubascos débiles desde Bermeo hasta Guernica, pero a las nueve el tiempo mejorará.
Hará frío en el centro, pero para el fin de semana cambiará el ambiente.
Hoy la temperatura oscilará entre cuatro y treinta y dos grados en Vizcaya.
El aviso amarillo de la costa estará en vigor hasta el veinticinco de julio.
Aparecerán nubes altas en los alrededores de Rentería.
El sábado hacia las doce habrá marejada desde Ciérvana hasta Zumaya, y saldrá el sol.
Mañana por la noche el cielo estará cubierto, con tormentas ligeras en la costa.
Hoy habrá marejada desde Santurce hasta Orio, y al final el viento soplará del suroeste.
Hasta el fin de semana se formará niebla desde Elizondo hasta Fuenterrabía.
Por la tarde, saldrá el sol en el norte de Navarra.
Según el pronóstico del diecisiete de septiembre, la temperatura mínima de Vitoria será de cinco grados, pero después el tiempo empeorará.
El miércoles hacia las ocho, la temperatura máxima de Pamplona será de diecisiete grados, pero para el lunes cambiará el ambiente.
A partir del veintitrés de octubre un frente frío entrará por los montes.
El once de mayo el viento rolará hacia el norte, sobre todo en el oeste de Guipúzcoa.
Ayer hubo precipitaciones en Vizcaya.
Mañana por la noche la temperatura oscilará entre dos y dieciséis grados en Motrico, y el cielo estará nuboso.
De madrugada aparecerán nubes altas.
Hoy a mediodía puede llover, y la temperatura subirá hasta los veintisiete grados.
Ayer se midieron veintisiete grados en el norte.
A partir del veinticinco de septiembre las nubes se desplazarán hacia Álava.
El río Urumea puede desbordarse a partir de las tres.
Hoy tendremos un ambiente lluvioso.
En octubre llovió más de lo habitual en Vitoria.
El pasado domingo hubo tormentas ligeras en Álava.
Se esperan precipitaciones intensas en el sur, y amainará el viento.
Mañana por la mañana la temperatura del agua de Fuenterrabía será de diecisiete grados.
A partir del dieciocho de julio la temperatura máxima de Basauri será de veinticuatro grados.
Pasado mañana al anochecer el viento soplará del nordeste, sobre todo en Ataún, y hará frío.
Hoy soplará viento del norte.
La temperatura bajará hasta los once grados en Vitoria y en la Rioja Alavesa.
El sábado por la noche se esperan chubascos débiles en San Sebastián.
Circule con precaución por la carretera de Munguía a Motrico.
El pasado miércoles se recogieron trece litros en la estación de Navarra.
Se ha activado el aviso naranja por lluvia en los Pirineos.
Circule con precaución por la carretera de Santurce a Mondragón.
Mañana no lloverá, sobre todo en la costa.
El fin de semana habrá marejada desde Guetaria hasta Mundaca.
A partir del once de septiembre predominarán nubes de tormenta en Álava y en Cambo.
El fin de semana el cielo estará despejado en los alrededores de Yurre.
A las ocho la temperatura mínima de Álava será de siete grados.
El dieciocho de diciembre una línea de tormentas llegará a la Rioja Alavesa.
Hoy al amanecer se extenderán precipitaciones moderadas desde San Sebastián hasta Arminza.
Hasta el martes, se intensificará el viento del sur en Bermeo, y nevará por encima de los trescientos metros.
El lunes por la tarde el cielo estará cubierto en el Ganekogorta.
Hoy las máximas no pasarán de diecisiete grados.
El pasado miércoles hubo tormentas en los valles.
La temperatura mínima de Ondárroa será de seis grados.
Hasta las ocho las temperaturas máximas subirán.
Pasado mañana el viento soplará del norte en el noroeste.
El fin de semana la niebla llegará hasta la Ribera, y no se esperan precipitaciones.
El martes, habrá aguaceros en el centro, pero al final el tiempo mejorará.
El veinticuatro de mayo, se esperan chubascos moderados en Vizcaya, y la niebla reducirá la visibilidad.
A partir del miércoles la temperatura máxima de San Sebastián será de veintiocho grados, y se esperan precipitaciones aisladas.
El lunes las nubes se desplazarán hacia el noroeste.
La cota de nieve se situará en trescientos metros en Portugalete, y los termómetros marcarán veintisiete grados.
Mañana a mediodía, el viento rolará hacia el este en Andoáin.
Ayer se midieron catorce grados en Oyarzun.
Según el pronóstico del fin de semana, la temperatura máxima de Pamplona será de veintitrés grados.
Anoche se midieron treinta y un grados en el interior.
Mañana las nubes se desplazarán hacia el interior.
El siete de mayo la temperatura mínima de Vizcaya será de seis grados.
A mediodía, la temperatura máxima de Guernica será de treinta y ocho grados.
Según el pronóstico del sábado, puede llover en los alrededores de Santurce.
La temperatura mínima de la costa será de ocho grados.
Por la mañana un frente cálido llegará a Guecho.
Hoy, las máximas no pasarán de veintitrés grados en el interior.
Mañana por la tarde se acumularán veintinueve litros por metro cuadrado en Vizcaya, y puede llover.
Mañana por la mañana, puede llover desde Arminza hasta Vitoria.
Se ha activado el aviso amarillo por lluvia en Vitoria.
La temperatura máxima del sur será de diecinueve grados.
Anoche hubo tormentas en la costa.
El domingo por la tarde el viento soplará del este en los alrededores de Santurce.
Mañana las máximas no pasarán de veintitrés grados en Orduña.
El sábado por la noche, los termómetros marcarán treinta y cinco grados, sobre todo en Guecho.
Según el pronóstico del fin de semana, las máximas no pasarán de catorce grados en Guipúzcoa.
Ayer se recogieron tres litros en la estación de Burguete.
Las temperaturas mínimas serán similares en Pamplona.
El diecisiete de abril lloviznará en Zumaya.
Hasta el martes la temperatura máxima del Goierri será de quince grados, y el cielo estará cubierto.
Hoy el viento soplará del norte.
Mañana por la noche predominarán nubes bajas en Irún.
De madrugada, las temperaturas mínimas subirán en Bayona, pero no habrá cambios en el sur.
A partir de las cuatro la niebla llegará hasta Fuenterrabía, y a las ocho se abrirán claros.
Mañana de madrugada no se esperan chubascos en Sangüesa.
El lunes, la temperatura bajará hasta los dos grados desde Bilbao hasta Llodio.
Por la noche lloverá en Urnieta, y a las seis la temperatura subirá hasta los veintitrés grados.
Por la noche se esperan tormentas ligeras, y a las nueve el cielo estará nuboso.
Mañana por la tarde se extenderán precipitaciones moderadas desde Pamplona hasta Tafalla, y se esperan tormentas.
Mañana al anochecer se extenderán aguaceros violentos desde San Sebastián hasta Vitoria.
A partir de las diez, la temperatura mínima de Guetaria será de seis grados.
El domingo la temperatura máxima de Bilbao será de veintitrés grados.
Se ha activado el aviso amarillo por viento en Vizcaya.
Hoy lloverá, sobre todo en el nordeste.
Ayer se recogieron siete litros en la estación de Navarra.
El lunes a mediodía la temperatura máxima de San Sebastián será de quince grados.
Mañana las máximas no pasarán de treinta y tres grados, sobre todo en Vitoria.
El miércoles, la temperatura máxima de Bilbao será de diecinueve grados.
Ayer hubo chubascos aislados en Vitoria.
El fin de semana amainará el viento en el norte.
A las tres las nubes se desplazarán hacia Sestao.
En octubre llovió más de lo habitual en el Gorbea.
A partir del sábado, la temperatura mínima de Lequeitio será de ocho grados, y a las doce aumentará la nubosidad.
Predominarán nubes bajas en Galdácano, y después la temperatura oscilará entre once y catorce grados.
El lunes el viento girará al norte.
Hoy, la cota de nieve bajará a quinientos metros, sobre todo en la costa.
El fin de semana el cielo estará cubierto en el sudeste de Sola y en Mondragón.
El miércoles no conviene subir al Izarraitz.
Mañana por la mañana, lloverá en los alrededores de Durango.
Hoy por la tarde la temperatura mínima del noroeste de Vizcaya será de nueve grados.
Se ha activado el aviso naranja por lluvia en la vertiente mediterránea.
El de ayer fue el día más frío de marzo en el oeste de Vizcaya.
Hasta las tres, el viento girará al sur, sobre todo en Bilbao y en el oeste de Navarra, pero no habrá cambios en la Rioja Alavesa.
Hoy la temperatura mínima de los Pirineos será de doce grados.
Hoy habrá chubascos en Belagua.
Según el pronóstico del siete de mayo, lloverá en San Sebastián, pero después el tiempo mejorará.
El domingo hacia las doce se extenderán tormentas desde Vizcaya hasta el Gorbea.
Al anochecer, el viento soplará del sur en el sur.
De madrugada, nevará en Elizondo.
Mañana por la tarde la cota de nieve se situará en ochocientos metros en la Llanada Alavesa, y después las temperaturas bajarán notablemente.
Por la mañana se acumularán dieciséis litros por metro cuadrado en los montes.
El fin de semana el cielo estará cubierto, y nevará.
Por la mañana el cielo estará nuboso.
Hoy por la noche una borrasca entrará por Navarra.
El doce de junio la temperatura mínima de Sola será de cinco grados.
Habrá chubascos débiles en San Sebastián.
Helará en el centro.
Mañana se extenderán chubascos ligeros desde el este hasta Durango.
Hoy por la mañana tendremos un ambiente templado, sobre todo en Bilbao.
Al amanecer, no lloverá en el interior.
El martes al anochecer aumentará la nubosidad en el interior.
Según el pronóstico del nueve de enero, lloverá, sobre todo en Navarra.
Según el pronóstico del veintidós de septiembre, amainará el viento en el Gorbea.
Por la mañana la temperatura máxima de Belagua será de quince grados.
El jueves la temperatura subirá hasta los dieciocho grados en Orozco.
El doce de julio lloverá, sobre todo en la Llanada Alavesa.
El aviso amarillo de Baracaldo estará en vigor hasta el domingo.
El lunes por la mañana, se esperan tormentas aisladas en el norte de Guipúzcoa.
Se ha activado el aviso naranja por heladas en Navarra.
A partir de las ocho el cielo estará nuboso.
La temperatura mínima del Goierri será de cinco grados.
Según el pronóstico del veinte de marzo, la temperatura bajará hasta los dos grados en el Duranguesado.
Anteayer se midieron diecisiete grados en Sola.
Hasta las once, habrá aguaceros ligeros en Llodio.
El viernes por la mañana la temperatura mínima del este será de cuatro grados.
El veinticinco de julio, la temperatura máxima de Andoáin será de diecinueve grados.
Hoy la temperatura mínima de Vitoria será de doce grados.
En octubre llovió más de lo habitual en el sur.
Anoche se recogieron doce litros en la estación de Irati.
A las doce la temperatura máxima de Tudela será de treinta y ocho grados.
Ayer hubo tormentas intensas en Alsasua.
Por la noche la temperatura subirá hasta los diecinueve grados.
Mañana al amanecer puede llover en Lequeitio.
Hoy por la mañana, lloverá en Vizcaya y en San Sebastián.
El miércoles la temperatura subirá hasta los quince grados, sobre todo en el noroeste de Guipúzcoa.
A partir del siete de septiembre la niebla llegará hasta Bilbao.
Según el pronóstico del tres de marzo, la temperatura mínima de Musques será de diez grados.
Hasta las nueve, la temperatura máxima de Villarreal de Álava será de veinticinco grados.
Pasado mañana la temperatura mínima del centro de Álava será de dos grados, pero después el tiempo mejorará.
Hasta las diez la temperatura subirá hasta los quince grados desde Tudela hasta Zumaya.
Hoy por la mañana lloverá.
Por la mañana el cielo estará despejado en el interior.
Se esperan lluvias persistentes en Baracaldo.
A partir del viernes la temperatura mínima de Guipúzcoa será de doce grados.
Mañana por la tarde la temperatura bajará hasta los cinco grados en Guecho.
El viento soplará del sur en Vitoria.
Mañana se formará niebla en San Sebastián, pero al final el tiempo empeorará.
Pasado mañana por la mañana, la temperatura mínima de San Sebastián será de trece grados.
El martes por la mañana se extenderán tormentas fuertes desde San Sebastián hasta Pamplona.
A partir del domingo se extenderán chubascos desde la Rioja Alavesa hasta el Amboto.
El martes predominarán nubes bajas en Beasáin, pero no habrá cambios en el centro.
El viernes hacia las diez la temperatura máxima de Ondárroa será de veinticuatro grados.
Según el pronóstico del lunes, la temperatura mínima de Valmaseda será de trece grados, y se esperan tormentas intensas.
Según el pronóstico del sábado, lloverá en el oeste.
Por la mañana el mar estará en calma en Ciboure, pero a las once el tiempo mejorará.
Pasado mañana los termómetros marcarán veinte grados desde Irún hasta Andoáin, y la temperatura subirá hasta los quince grados.
El sábado por la mañana, el viento girará al norte en la costa.
Según el pronóstico del miércoles, la temperatura mínima de Sola será de ocho grados.
El veintiocho de abril las olas serán de dos metros en el puerto de Zumaya.
Hoy al amanecer la temperatura mínima de Urbasa será de tres grados.
El veintiuno de junio la temperatura mínima de Tolosaldea será de siete grados, y a las diez se acumularán dos centímetros de nieve.
A partir del diez de mayo los termómetros marcarán veinte grados en Vizcaya, y después el cielo estará cubierto, con precipitaciones débiles.
Mañana por la mañana soplará viento del sur, sobre todo en Vizcaya.
Se ha activado el aviso naranja por lluvia en Navarra.
Mañana los termómetros marcarán veintidós grados en el centro.
Hasta las dos el viento girará al sur en Sangüesa.
Según el pronóstico del cinco de mayo, el viento girará al este en los alrededores de Bayona.
El sábado se alternarán nubes y claros.
La temperatura máxima de Busturialdea será de treinta y tres grados.
La temperatura máxima de Arechavaleta será de veintidós grados.
Mañana la temperatura oscilará entre diez y diecisiete grados en el norte.
El sábado hacia las siete la temperatura máxima de Álava será de veintiocho grados.
Se abrirán claros en los montes.
Según el pronóstico del miércoles, las temperaturas subirán tres grados en la vertiente mediterránea, pero después el tiempo empeorará.
A partir del diecisiete de septiembre, lloverá, sobre todo en el sur de Álava.
Según el pronóstico del fin de semana, habrá precipitaciones desde Bayona hasta San Sebastián.
El martes al anochecer las nubes se desplazarán hacia el oeste.
Circule con precaución por la carretera de Bilbao a Tudela.
Mañana saldrá el sol en Villarreal de Álava, pero no habrá cambios en Tafalla.
Mañana las olas serán de tres metros en el puerto de Arminza.
A partir del miércoles, se intensificará el viento del norte en Orio y en Busturialdea.
Por la tarde el viento soplará del noroeste en la vertiente cantábrica.
Hoy de madrugada aparecerán nubes bajas en Labort.
Hasta las dos lloverá en el interior de Guipúzcoa y en Guipúzcoa.
Hoy al amanecer, se esperan chubascos ligeros en Vizcaya y en el noroeste de Labort.
El viernes por la tarde puede granizar.
Por la tarde el cielo estará nuboso en Bilbao, y al final la niebla reducirá la visibilidad.
Hasta el viernes se esperan chubascos desde Tudela hasta Bilbao.
El domingo lloverá en los valles, pero no habrá cambios en Bilbao.
Por la tarde no conviene subir a Urbasa.
Hasta las ocho habrá chubascos débiles en Ondárroa.
Pasado mañana el viento soplará del noroeste desde Lequeitio hasta Amurrio.
Hoy por la mañana los termómetros marcarán treinta y ocho grados, pero no habrá cambios en la vertiente mediterránea.
Hoy por la mañana lloverá, sobre todo en Vitoria, y las temperaturas bajarán un poco.
Mañana por la tarde las temperaturas máximas bajarán un poco en Rentería.
El jueves por la tarde habrá marejada desde Guecho hasta Fuenterrabía.
La temperatura máxima de los valles será de veinte grados, y no se esperan chubascos.
El sábado por la noche lloviznará.
Hoy a mediodía se abrirán claros en Sola.
El sábado por la mañana, se abrirán claros, sobre todo en Bilbao, y la cota de nieve bajará a novecientos metros.
Hoy lloviznará en los Pirineos.
Hasta el viernes habrá precipitaciones en los puertos de montaña.
Mañana las temperaturas bajarán en Bilbao.
Mañana el cielo estará despejado.
El sábado hacia las siete, la temperatura máxima del norte será de veintitrés grados, pero no habrá cambios en Vizcaya.
El cielo estará cubierto en Fuenterrabía.
A partir del veintitrés de julio hará calor en Orduña.
El lunes, tendremos un ambiente templado en San Sebastián.
En octubre llovió más de lo habitual en la costa.
Hasta las siete la temperatura máxima de Bilbao será de treinta y cinco grados.
Anoche nevó en el Adarra.
Se intensificará el viento del nordeste en el sudeste de Álava.
El domingo de madrugada, puede granizar en los alrededores de Tudela.
Según el pronóstico del jueves, la temperatura máxima del interior será de veinte grados, pero no habrá cambios en Pamplona.
Hoy por la noche las temperaturas bajarán en los montes.
A partir del dieciséis de agosto el cielo estará nuboso, sobre todo desde Pamplona hasta Bilbao.
Mañana nevará por encima de los trescientos metros.
El domingo por la noche, lloverá en Fuenterrabía, y no se esperan tormentas.
Mañana, la temperatura máxima de Baracaldo será de veintiséis grados.
El sábado el cielo estará despejado en Baracaldo.
Hoy no se esperan chubascos en Vitoria, y el cielo estará casi despejado.
Mañana helará, sobre todo en Oarsoaldea.
Hoy, se formará niebla en Tolosa.
Predominarán nubes altas, sobre todo en el Goierri.
Hoy, tendremos un ambiente templado en la vertiente cantábrica.
Por la noche se extenderán chubascos desde el sudeste hasta Vizcaya.
El viento soplará del norte, sobre todo en el oeste de Sola.
A mediodía, lloverá en el nordeste.
El de ayer fue el día más frío de marzo en Lequeitio.
En abril llovió más de lo habitual en Valmaseda.
Ayer hubo precipitaciones ligeras en Guecho.
Pasado mañana por la mañana la temperatura mínima del interior será de dos grados, y al final habrá precipitaciones débiles.
Ayer hubo tormentas débiles en el Duranguesado.
El miércoles hacia las nueve predominarán nubes bajas, sobre todo en el centro y en Navarra, pero para el domingo cambiará el ambiente.
El martes hacia las siete las olas serán de cinco metros en el puerto de Lequeitio.
A partir del martes no conviene subir al Ganekogorta.
La temperatura máxima de Motrico será de diecisiete grados.
Mañana las temperaturas bajarán tres grados.
Mañana por la noche, nevará por encima de los setecientos metros en Vizcaya y en Vitoria.
Circule con precaución por la carretera de Oyarzun a Éibar.
Las mínimas llegarán a seis grados bajo cero en los alrededores de Arminza, pero al final el tiempo mejorará.
En julio llovió más de lo habitual en Vizcaya.
El río Oria puede desbordarse el lunes.
Anteayer hubo chubascos violentos en la Barranca.
Hoy, el viento soplará del norte en Durango.
Mañana la temperatura oscilará entre siete y veintidós grados en Vizcaya.
La temperatura máxima de Zumaya será de diecinueve grados.
Mañana la temperatura mínima de Vitoria será de once grados.
Hoy un frente frío llegará a Vitoria.
El domingo por la mañana lloviznará en el sudeste.
Según el pronóstico del sábado, nevará en el interior.
El jueves se extenderán tormentas intensas desde el interior hasta el noroeste, pero no habrá cambios en el este.
El viernes por la noche se alternarán nubes y claros, pero al final el tiempo mejorará.
El veintisiete de agosto las temperaturas bajarán un poco en el Roncal.
El jueves por la mañana la temperatura máxima del Goierri será de veinte grados, y a las nueve se abrirán claros.
Por la tarde la temperatura mínima del centro será de nueve grados.
Hará calor en Pamplona.
A partir del jueves se alternarán nubes y claros.
A las siete el viento soplará del norte en la Rioja Alavesa, y después puede granizar.
Anteayer se midieron veintitrés grados en Guecho.
El jueves hacia las diez, el cielo estará nuboso en San Sebastián.
Mañana el cielo estará casi despejado, sobre todo en el norte.
Mañana, no lloverá en el Gorbea.
El jueves el viento girará al este en el interior.
Lloverá en Burlada, pero a las seis el tiempo mejorará.
Hoy de madrugada la temperatura subirá hasta los quince grados.
El domingo por la noche la temperatura máxima de los Pirineos será de veinticuatro grados.
Se intensificará el viento del sur en el centro de Vizcaya, pero a las doce el tiempo mejorará.
Mañana no lloverá en Bilbao.
El miércoles hacia las ocho lloverá desde Tudela hasta Campezo.
Hoy por la noche la temperatura máxima de la costa será de treinta y dos grados.
Hoy al amanecer la temperatura bajará hasta los tres grados en el noroeste de Álava.
Soplará viento del noroeste desde Pamplona hasta Vitoria, y al final soplará viento del suroeste.
A partir del jueves un frente cálido llegará a Irún.
Por la noche, las temperaturas subirán un poco en Villava, pero después el tiempo mejorará.
El miércoles hacia las cinco nevará en Navarra y en el sudeste.
Por la mañana tendremos un ambiente caluroso en los alrededores de San Sebastián.
El lunes a mediodía no lloverá desde Hernani hasta Mondragón.
El dos de marzo, tendremos un ambiente templado, sobre todo en los alrededores de Elanchove, pero al final el tiempo mejorará.
Anoche se midieron dieciséis grados en el interior de Guipúzcoa.
El viento rolará hacia el sur en el Oiz, pero al final el tiempo mejorará.
El lunes hacia las seis amainará el viento en el Urkulu.
Mañana por la mañana las mínimas llegarán a tres grados bajo cero, y lloverá.
Ayer se midieron treinta y cinco grados en Estella.
El viernes al anochecer la temperatura máxima de Pamplona será de treinta y ocho grados, y lloviznará.
Hoy, no lloverá, sobre todo en Pamplona y en la Rioja Alavesa.
Se ha activado el aviso amarillo por nieve en Zarauz.
El río Oria puede desbordarse por la mañana.
Ayer se midieron veinte grados en Vitoria.
Hoy por la tarde saldrá el sol.
Se ha activado el aviso rojo por viento en Sola.
El domingo por la tarde, aumentará la nubosidad en los Pirineos.
El martes hacia las cuatro las máximas no pasarán de veinticinco grados, sobre todo en el sur de Guipúzcoa, y puede granizar.
Mañana lloverá, y lloverá.
Hoy por la mañana no lloverá en Guernica, y amainará el viento.
Mañana la cota de nieve bajará a setecientos metros en el norte.
A partir de las cuatro la niebla llegará hasta Motrico.
El aviso amarillo de los Pirineos estará en vigor hasta el miércoles.
Amainará el viento en Arceniega.
El de ayer fue el día más frío de septiembre en los montes.
El viernes lloverá en Álava.
Pasado mañana por la noche la temperatura bajará hasta los ocho grados.
Hasta el tres de mayo las temperaturas mínimas serán similares, y el viento girará al norte.
El lunes por la tarde el viento soplará del norte en Echalar.
El domingo, la temperatura máxima de Vizcaya será de dieciocho grados.
El miércoles al anochecer una masa de aire húmedo entrará por el nordeste.
Hoy por la tarde las nubes se desplazarán hacia Llodio, y se esperan aguaceros débiles.
A las cuatro, la temperatura bajará hasta los siete grados, sobre todo en el Duranguesado y en Vitoria.
Mañana se acumularán cinco centímetros de nieve, pero al final el tiempo mejorará.
Hasta el viernes, hará frío en Santurce, pero no habrá cambios en el oeste.
Según el pronóstico del diecinueve de octubre, las temperaturas máximas bajarán tres grados en San Sebastián.
Ayer se midieron treinta y cuatro grados en Labort.
Saldrá el sol en Lequeitio.
El domingo al amanecer la temperatura mínima de Lequeitio será de dos grados.
En octubre llovió más de lo habitual en Bilbao.
Hasta el lunes, el cielo estará casi despejado en el sur.
Por la mañana, no lloverá en Pamplona.
Hoy no lloverá.
El miércoles tendremos un ambiente lluvioso, y al final las temperaturas bajarán.
Predominarán nubes bajas en los alrededores de Hernani.
El jueves se acumularán ocho centímetros de nieve.
Hoy habrá chubascos en Ondárroa.
El domingo por la noche se intensificará el viento del nordeste en la vertiente cantábrica.
Hoy puede granizar en Elorrio.
Hasta el lunes tendremos un ambiente seco en el centro de Navarra, y los termómetros marcarán dieciséis grados.
Hoy no conviene subir a Aralar.
Hasta las cuatro no conviene subir al Oiz.
Hasta el diez de mayo lloverá en Irati.
El sábado por la noche el viento soplará del este, sobre todo en Usúrbil.
Mañana soplará viento del noroeste en los alrededores de Ciérvana.
El doce de junio, la temperatura mínima de Vizcaya será de cinco grados.
Las temperaturas máximas serán similares en los alrededores de Bilbao, y se intensificará el viento del este.
El martes por la noche la temperatura oscilará entre trece y treinta y tres grados en Ordicia.
El lunes el mar estará en calma en Motrico.
El martes, la temperatura máxima de Estella será de treinta y seis grados.
Pasado mañana la temperatura máxima de Busturialdea será de veintiún grados, pero después el tiempo mejorará.
Hoy por la noche se esperan chubascos débiles en Guipúzcoa.
Mañana por la noche la temperatura oscilará entre dos y veintinueve grados en los Pirineos, y lloverá.
A partir del martes aumentará la nubosidad.
La temperatura mínima de Bilbao será de dos grados.
Mañana la temperatura máxima de Amurrio será de veintiocho grados.
A partir de las once los termómetros marcarán veinte grados en Berástegui, y puede granizar.
Por la noche, el cielo estará nuboso en los valles.
Se ha activado el aviso amarillo por nieve en el oeste.
El viernes al amanecer habrá lluvias ligeras en la Ribera.
Se ha activado el aviso amarillo por lluvia en Vizcaya.
El lunes las temperaturas bajarán notablemente, sobre todo en Navarra.
El jueves por la mañana, la temperatura subirá hasta los dieciocho grados en la vertiente mediterránea.
La temperatura oscilará entre seis y catorce grados en Tudela.
A las once el mar estará en calma en Ciboure.
El martes la temperatura mínima de Bilbao será de cinco grados, pero a las nueve el tiempo mejorará.
Según el pronóstico del veinticuatro de abril, los termómetros marcarán veinte grados en el noroeste de Vizcaya y en Vergara.
Mañana la temperatura máxima de Vizcaya será de veinte grados, y hará frío.
El domingo, no se esperan lluvias en la costa.
A partir de las once la temperatura máxima de Álava será de veintiséis grados.
Hoy el cielo estará cubierto en Urbasa.
Mañana por la mañana el cielo estará cubierto en Álava.
Por la noche se extenderán chubascos fuertes desde Vitoria hasta Sola.
El veintisiete de diciembre se intensificará el viento del suroeste en Ondárroa.
Mañana la temperatura subirá hasta los veinte grados.
Ayer hubo chubascos en Tolosaldea.
Hasta las doce el viento girará al sur, sobre todo en Vitoria.
El miércoles, las temperaturas mínimas subirán, sobre todo desde Vitoria hasta San Sebastián, y al final el cielo estará despejado.
A partir de las tres la temperatura mínima de Bermeo será de tres grados.
Lloverá desde Lasarte hasta Bilbao.
Hasta el viernes predominarán nubes de tormenta.
Se intensificará el viento del oeste en el interior, pero al final el tiempo empeorará.
Por la mañana la cota de nieve bajará a mil doscientos metros.
Hoy soplará viento del este en el norte.
Mañana habrá marejada desde Elanchove hasta Santurce.
El fin de semana se formará niebla en el suroeste de Vizcaya.
Hasta las cinco la temperatura máxima de Busturialdea será de treinta y cinco grados.
Hasta el viernes habrá marejada desde Zumaya hasta Guetaria.
Hoy por la mañana se extenderán tormentas débiles desde Baracaldo hasta el noroeste de Navarra, y después la cota de nieve bajará a setecientos metros.
Mañana por la tarde la temperatura oscilará entre trece y treinta y siete grados, pero no habrá cambios en Guetaria.
El jueves al anochecer, saldrá el sol desde Guetaria hasta Bilbao.
Hasta el miércoles habrá tormentas aisladas en Irurzun.
Según el pronóstico del lunes, puede llover, sobre todo en Ochandiano.
El viernes tendremos un ambiente inestable en los alrededores de Bilbao.
Hoy saldrá el sol en Navarra.
La temperatura oscilará entre diez y veintiséis grados, sobre todo en el Goierri.
Circule con precaución por la carretera de Pamplona a Ondárroa.
El viernes por la mañana la temperatura subirá hasta los quince grados en el norte.
Según el pronóstico del domingo, las mínimas llegarán a tres grados bajo cero en Vitoria y en Ciérvana.
Por la mañana se esperan tormentas ligeras.
De madrugada habrá precipitaciones en Navarra.
Predominarán nubes bajas, sobre todo en los alrededores de Vitoria.
El sábado por la mañana la temperatura máxima de Vitoria será de catorce grados, pero a las once el tiempo mejorará.
Al amanecer habrá precipitaciones.
Mañana el cielo estará nuboso en Elanchove.
El sábado por la noche una borrasca llegará al centro, y después el cielo estará cubierto.
Anteayer se midieron quince grados en el noroeste.
A partir de las ocho nevará.
Hoy por la noche la temperatura mínima de Vitoria será de cinco grados.
Hasta el miércoles predominarán nubes de tormenta en los alrededores de Lequeitio.
El de ayer fue el día más frío de noviembre en Baracaldo.
Mañana la temperatura bajará hasta los cuatro grados, sobre todo en el sudeste de Navarra, y al final no se esperan chubascos.
El lunes, la temperatura máxima de Navarra será de veintiocho grados.
Hoy se extenderán tormentas desde el este de Navarra hasta el centro de Vizcaya.
La temperatura máxima de Bayona será de quince grados, pero para el dos de septiembre cambiará el ambiente.
El veinte de diciembre se midieron quince grados en Ciboure.
Se ha activado el aviso rojo por lluvia en el centro.
Mañana a mediodía, puede granizar en el suroeste, y saldrá el sol.
Por la tarde no lloverá en los alrededores de Bilbao.
La temperatura bajará hasta los cinco grados en el Duranguesado.
Por la mañana las máximas no pasarán de catorce grados.
El viernes hacia las cinco soplará viento del norte en Burguete y en el Roncal, y soplará viento del sur.
El viento soplará del nordeste, sobre todo en los montes.
Hoy al amanecer las olas serán de tres metros en el puerto de Zumaya.
A mediodía, entrará la brisa, sobre todo en el este de Guipúzcoa.
El veintiuno de diciembre las máximas no pasarán de veintiséis grados en la Barranca.
Hoy la temperatura oscilará entre tres y veintitrés grados desde Tolosa hasta Zumaya, y se acumularán siete centímetros de nieve.
Pasado mañana por la noche la temperatura oscilará entre nueve y dieciséis grados en Labort, pero a las diez el tiempo mejorará.
Ayer se midieron diecisiete grados en Mondragón.
El aviso rojo de San Sebastián estará en vigor hasta el veintiséis de noviembre.
Mañana a mediodía no lloverá en la costa, pero después el tiempo mejorará.
La temperatura máxima de Pamplona será de diecinueve grados.
A partir del lunes la temperatura oscilará entre dos y dieciséis grados en la costa y en el Oiz.
El miércoles por la mañana amainará el viento desde Mondragón hasta Éibar.
El río Bidasoa puede desbordarse pasado mañana.
Se ha activado el aviso naranja por lluvia en Orduña.
A partir de las tres nevará en Pamplona.
Por la mañana un frente frío llegará al centro, y nevará por encima de los trescientos metros.
Según el pronóstico del martes, predominarán nubes altas, sobre todo en el interior.
El lunes hacia las once puede granizar en Éibar, y entrará la brisa.
Pasado mañana se esperan chubascos débiles desde Vitoria hasta Lequeitio.
Circule con precaución por la carretera de Cegama a Pamplona.
Mañana las olas serán de cinco metros en el puerto de Fuenterrabía.
Predominarán nubes bajas en Guipúzcoa, pero al final el tiempo empeorará.
Mañana de madrugada, la temperatura oscilará entre siete y veintiséis grados en Álava.
A las doce habrá marejada desde Guetaria hasta Ciboure.
Hasta las siete el cielo estará despejado en Vergara, y las máximas no pasarán de diecisiete grados.
Mañana por la noche el viento soplará del norte.
Mañana por la mañana las olas serán de tres metros en el puerto de Guecho.
A partir del jueves la temperatura máxima de Ceánuri será de diecinueve grados.
Circule con precaución por la carretera de San Sebastián a Segura.
Hoy saldrá el sol en la costa.
Hoy, la temperatura mínima de Fuenterrabía será de trece grados, y al final lloviznará.
A partir del veinticinco de noviembre habrá chubascos moderados en el sudeste y en el este, y aumentará la nubosidad.
El fin de semana, los termómetros marcarán treinta y un grados en la zona de montaña.
Hasta el cinco de octubre, las rachas serán de setenta kilómetros por hora en la zona de montaña.
Mañana por la tarde habrá chubascos débiles.
Se ha activado el aviso naranja por lluvia en la zona de montaña.
Ayer se recogieron cinco litros en la estación de Álava.
El diecinueve de noviembre hubo precipitaciones en Pamplona.
El lunes hacia las nueve la temperatura mínima de Guernica será de dos grados.
Hasta el fin de semana la temperatura máxima del sudeste será de catorce grados, y a las seis el viento rolará hacia el suroeste.
El de ayer fue el día más frío de mayo en el norte de Álava.
Mañana por la tarde se extenderán precipitaciones ligeras desde Fuenterrabía hasta Labort.
La temperatura subirá hasta los diecinueve grados en Sola.
El miércoles por la mañana lloverá.
El sábado por la tarde se alternarán nubes y claros.
El domingo las olas serán de cuatro metros en el puerto de Ciboure.
Por la tarde aparecerán nubes medias en Andoáin, pero no habrá cambios en el sur de Álava.
Mañana se extenderán precipitaciones débiles desde Labort hasta Anzuola.
Por la tarde, la temperatura máxima de Bilbao será de veintitrés grados.
El domingo, se alternarán nubes y claros en la costa.
Según el pronóstico del siete de octubre, la temperatura mínima de Rentería será de siete grados, y después soplará viento del sur.
Según el pronóstico del lunes, tendremos un ambiente agradable en las cumbres.
Por la mañana la temperatura bajará hasta los trece grados en el oeste.
El martes la temperatura mínima de Labort será de siete grados.
El lunes no se esperan aguaceros en el centro.
El domingo soplará viento del sur en San Sebastián.
El aviso amarillo de Motrico estará en vigor hasta el fin de semana.
El veintiséis de octubre la temperatura bajará hasta los doce grados desde Ochandiano hasta Llodio, y saldrá el sol.
Saldrá el sol en el norte.
Por la noche la cota de nieve bajará a setecientos metros, sobre todo en Bilbao y en Guipúzcoa.
Al anochecer, la temperatura mínima de Oarsoaldea será de diez grados.
El martes por la tarde los termómetros marcarán catorce grados.
Las mínimas llegarán a dos grados bajo cero en Viana.
Circule con precaución por la carretera de Estella a Bilbao.
Mañana la temperatura bajará hasta los cinco grados en Vizcaya y en los montes.
Hoy lloverá en el interior de Navarra.
El lunes por la tarde nevará en Guecho.
Anteayer nevó en el Gorbea.
Hoy por la tarde habrá chubascos fuertes, sobre todo en Vitoria.
Se ha activado el aviso amarillo por viento en Cambo.
Hoy el mar estará en calma en Zarauz.
Hoy por la mañana se extenderán tormentas desde la Barranca hasta la Rioja Alavesa, y a las nueve los termómetros marcarán veintitrés grados.
El miércoles nevará desde Guetaria hasta Pamplona, pero a las siete el tiempo mejorará.
El lunes al anochecer hará calor en la costa.
El lunes lloverá en el centro de Vizcaya, y el viento soplará del nordeste.
Mañana de madrugada la temperatura máxima de Oñate será de quince grados.
Se intensificará el viento del norte en el Aizkorri.
El lunes la temperatura subirá hasta los quince grados en el interior.
Hoy por la tarde no lloverá en los alrededores de Éibar.
El viento girará al este en los valles, pero no habrá cambios en Guipúzcoa.
El miércoles al amanecer se esperan tormentas débiles.
Al anochecer una borrasca entrará por la costa.
Mañana soplará viento del norte en el centro de Álava, y la temperatura oscilará entre trece y treinta y cinco grados.
A las dos lloverá.
Ayer se midieron dieciséis grados en el interior.
Circule con precaución por la carretera de Urnieta a Bilbao.
Mañana, puede llover, sobre todo en Guetaria.
Hoy tendremos un ambiente templado en los alrededores de Zumaya.
El domingo no conviene subir al Ganekogorta.
A partir de las nueve el viento soplará del sudeste desde Oyarzun hasta Guetaria.
Según el pronóstico del jueves, la temperatura máxima de la Ribera será de veintitrés grados, y se formará niebla.
El viento soplará del sur en Tolosa.
Hasta las diez la temperatura subirá hasta los catorce grados en Navarra.
Mañana, lloviznará en la vertiente cantábrica.
Por la noche las temperaturas mínimas bajarán, y habrá precipitaciones.
Por la mañana, lloverá en la vertiente mediterránea, pero para el domingo cambiará el ambiente.
Por la mañana se intensificará el viento del norte en los alrededores de Bilbao.
Por la tarde habrá marejada desde Zumaya hasta Fuenterrabía.
El de ayer fue el día más frío de noviembre en la Rioja Alavesa.
El sábado por la tarde aparecerán nubes altas.
Por la tarde la temperatura máxima de San Sebastián será de veintiún grados.
Lloverá, sobre todo en Pamplona, pero a las dos el tiempo mejorará.
Mañana, amainará el viento, sobre todo desde Vitoria hasta Legazpia.
Según el pronóstico del veintiuno de diciembre, se formará niebla en el este.
Hasta las ocho la temperatura bajará hasta los diez grados.
Se ha activado el aviso rojo por lluvia en el Duranguesado.
Según el pronóstico del jueves, hará calor en los alrededores de Durango.
A partir de las once lloverá, sobre todo en el interior.
A las seis el viento soplará del norte en Salvatierra.
Mañana se extenderán chubascos débiles desde Irurzun hasta el norte de Vizcaya.
El aviso rojo de Vizcaya estará en vigor hasta el miércoles.
Según el pronóstico del fin de semana, la temperatura mínima de Bilbao será de diez grados.
Ayer se midieron veintinueve grados en el Goierri.
La temperatura máxima del Gorbea será de diecinueve grados.
El martes la temperatura máxima de Bilbao será de quince grados.
El quince de enero, la temperatura máxima de la Ribera será de veintiún grados.
Hasta las diez, las temperaturas bajarán notablemente, sobre todo en el Roncal.
Mañana el cielo estará nuboso, sobre todo en los alrededores de Vitoria.
Al amanecer las mínimas llegarán a cuatro grados bajo cero en Bayona.
El viernes, la temperatura mínima del interior de Sola será de tres grados.
Hoy, lloverá en Tudela.
Se ha activado el aviso amarillo por lluvia en San Sebastián.
Mañana de madrugada lloverá en Vitoria, y lloviznará.
El domingo a mediodía habrá marejada desde Fuenterrabía hasta Plencia.
Según el pronóstico del domingo, el viento del sur soplará con fuerza en Mauleón, pero no habrá cambios en el oeste.
A partir del jueves helará en Motrico, y lloverá.
Helará, sobre todo en Bilbao.
De madrugada, el cielo estará cubierto en el sur, y al final el viento del suroeste soplará a rachas.
A partir del martes las nubes se desplazarán hacia Vizcaya.
Por la mañana entrará la brisa, sobre todo en Guipúzcoa.
A partir de las once lloverá en el norte de Navarra.
La temperatura mínima del Aizkorri será de ocho grados.
Hasta el ocho de septiembre predominarán nubes altas en Vizcaya.
Por la tarde las nubes se desplazarán hacia el interior de Sola.
El lunes por la mañana el viento girará al sur.
Hoy se extenderán tormentas débiles desde la vertiente cantábrica hasta Galdácano, pero después el tiempo mejorará.
Por la tarde soplará viento del sudeste.
El sábado se extenderán tormentas moderadas desde el centro de Guipúzcoa hasta Usúrbil.
El aviso amarillo de Sara estará en vigor hasta el ocho de diciembre.
Pasado mañana se esperan tormentas desde Vitoria hasta Bilbao, y después entrará la brisa.
Circule con precaución por la carretera de Vitoria a Bayona.
Circule con precaución por la carretera de San Sebastián a Bilbao.
Mañana por la mañana la temperatura máxima de los montes será de veintitrés grados.
El jueves por la tarde se extenderán chubascos desde la costa hasta las cumbres, pero no habrá cambios en el sur.
Se ha activado el aviso amarillo por viento en Zumárraga.
A partir del domingo, se abrirán claros en Fuenterrabía.
El jueves hacia las nueve la temperatura mínima de Bilbao será de cuatro grados.
El veintiuno de abril la temperatura bajará hasta los doce grados, pero no habrá cambios en Pamplona.
El jueves por la tarde no lloverá, y el cielo estará despejado.
Hoy de madrugada puede granizar en la costa.
Por la noche no conviene subir a Urbasa.
Mañana por la noche la temperatura mínima de Álava será de nueve grados.
Hoy el viento del este soplará con fuerza.
El jueves a mediodía la niebla llegará hasta el este de Álava, y el viento girará al norte.
Hasta las seis soplará viento del norte en el interior de Guipúzcoa.
El río Arga puede desbordarse hasta las cinco.
Por la mañana tendremos un ambiente soleado en la Llanada Alavesa.
El jueves la temperatura mínima de Orio será de once grados.
El de ayer fue el día más frío de noviembre en Tolosa.
El miércoles por la mañana la niebla llegará hasta Guipúzcoa, y lloviznará.
A mediodía nevará por encima de los ochocientos metros en la Ribera, y lloverá.
A las cinco el cielo estará nuboso en el sur.
Mañana por la noche habrá marejada desde Guetaria hasta Guecho.
A partir del domingo lloverá.
El fin de semana, el viento del suroeste soplará a rachas en Vitoria.
El jueves hacia las once la niebla llegará hasta Urbasa.
Circule con precaución por la carretera de Fuenterrabía a Anzuola.
Pasado mañana, las temperaturas mínimas subirán en el centro y en el interior de Guipúzcoa.
Puede llover en el norte, y a las diez nevará.
Por la tarde un frente frío entrará por el sur.
El martes al amanecer se formará niebla en el centro de Álava.
Hasta el ocho de diciembre, lloverá en Pamplona, y al final predominarán nubes de tormenta.
Anoche hubo chubascos débiles en el centro.
No lloverá en la costa.
Mañana por la tarde la cota de nieve bajará a cuatrocientos metros desde Zumaya hasta Santurce.
A las ocho las temperaturas máximas serán similares.
El viernes por la noche, habrá precipitaciones moderadas en la costa.
A partir del jueves la temperatura mínima de Álava será de doce grados.
Se abrirán claros en la Ribera, y aparecerán nubes altas.
El lunes predominarán nubes altas.
El miércoles, la temperatura máxima del centro será de veintidós grados.
Pasado mañana por la tarde la temperatura máxima de Mondragón será de veintitrés grados, pero a las nueve el tiempo empeorará.
A las cuatro lloviznará en la Rioja Alavesa.
Mañana se abrirán claros, sobre todo en Bilbao.
A partir del sábado el viento rolará hacia el norte en Tolosa y en San Sebastián.
Predominarán nubes bajas en Guetaria.
El miércoles las temperaturas subirán en el oeste.
El de ayer fue el día más frío de enero en el nordeste.
Ayer se midieron diecinueve grados en Vitoria.
Por la tarde, el viento rolará hacia el norte en el noroeste, y al final amainará el viento.
Mañana la temperatura bajará hasta los siete grados, pero para el jueves cambiará el ambiente.
A las ocho, el cielo estará cubierto desde Tafalla hasta Ciérvana.
El miércoles por la tarde la temperatura mínima del norte será de ocho grados.
El fin de semana, las rachas serán de noventa kilómetros por hora desde Cestona hasta Orduña.
El jueves las nubes se desplazarán hacia el oeste.
Según el pronóstico del martes, predominarán nubes bajas en los alrededores de Musques.
El martes por la mañana un frente frío entrará por Tudela.
Entrará la brisa en Guipúzcoa y en Bilbao, y al final puede llover.
Mañana lloverá en el sur.
A las siete la temperatura máxima de la Rioja Alavesa será de veinte grados.
Por la tarde puede granizar, sobre todo en el sur de Álava.
Por la tarde, los termómetros marcarán diecinueve grados en la Ribera.
Mañana hará calor.
A partir del seis de mayo puede granizar en el nordeste de Navarra.
Anoche hubo tormentas intensas en Llodio.
Ayer se midieron treinta y tres grados en el norte.
El sábado por la noche, no lloverá en Guipúzcoa.
A partir de las ocho, la temperatura máxima de Bayona será de dieciséis grados, y el viento rolará hacia el oeste.
El de ayer fue el día más frío de enero en el este.
Mañana por la mañana, el viento del oeste soplará flojo desde Pamplona hasta Munguía.
El pasado sábado hubo aguaceros débiles en Andoáin.
Hasta el nueve de enero tendremos un ambiente caluroso, sobre todo en las ciudades, pero no habrá cambios en la zona de montaña.
Por la noche puede llover en los montes, pero para el fin de semana cambiará el ambiente.
Hoy por la tarde la temperatura mínima de la Ribera será de seis grados.
El miércoles, habrá chubascos persistentes en el centro de Álava.
Por la noche se abrirán claros.
Según el pronóstico del veintitrés de marzo, el cielo estará cubierto, con chubascos fuertes en el nordeste.
Puede granizar en el interior, y el cielo estará despejado.
Mañana el viento soplará del norte en Navarra, y después se formará niebla.
Circule con precaución por la carretera de Éibar a Oñate.
Mañana, habrá precipitaciones ligeras en Álava y en Plencia.
El martes la niebla reducirá la visibilidad, pero después el tiempo mejorará.
A partir del viernes la niebla llegará hasta Vitoria.
Anteayer se recogieron once litros en la estación de la costa.
El sábado hacia las once, nevará por encima de los quinientos metros en los puertos de montaña.
El de ayer fue el día más frío de febrero en el Duranguesado.
Anteayer se midieron quince grados en Vizcaya.
A partir de las siete las mínimas llegarán a seis grados bajo cero en Santurce, y la temperatura bajará hasta los seis grados.
Mañana no lloverá.
Hoy puede llover.
Mañana no conviene subir a Opacua.
Según el pronóstico del miércoles, no lloverá en Górliz.
El lunes al amanecer el viento soplará del sur en Vitoria, pero para el lunes cambiará el ambiente.
El sábado hacia las siete la niebla reducirá la visibilidad en la Ribera.
Según el pronóstico del jueves, el cielo estará cubierto en San Sebastián.
El seis de julio la temperatura mínima de Zalla será de seis grados.
Mañana por la mañana se extenderán tormentas desde Vizcaya hasta los montes.
Entrará la brisa, sobre todo en los alrededores de Amurrio.
Hasta las dos se formará niebla desde Vitoria hasta San Sebastián.
El quince de noviembre se midieron quince grados en Bilbao.
El viento girará al oeste en el interior.
El miércoles lloverá, sobre todo en Guipúzcoa, pero a las ocho el tiempo mejorará.
El viento rolará hacia el noroeste en San Sebastián.
El quince de agosto se midieron diecinueve grados en el suroeste de Navarra.
Hoy por la tarde un frente frío llegará al Txorierri.
Por la noche la cota de nieve bajará a seiscientos metros.
El martes soplará viento del norte en el centro de Vizcaya, pero no habrá cambios en la Rioja Alavesa.
Según el pronóstico del jueves, el cielo estará muy nuboso en Vizcaya, pero al final el tiempo empeorará.
El nueve de noviembre los termómetros marcarán treinta y seis grados en Álava, y se esperan chubascos.
El martes por la mañana el cielo estará cubierto en el norte.
Hoy se esperan lluvias.
Ayer se midieron dieciocho grados en Ciérvana.
Hasta las tres se intensificará el viento del norte en Vitoria, y la temperatura oscilará entre trece y veintitrés grados.
Hoy aparecerán nubes altas, sobre todo en Guernica, y al final lloverá.
Pasado mañana lloverá.
Mañana la temperatura mínima de Vizcaya será de cuatro grados.
Mañana se alternarán nubes y claros en Guipúzcoa.
Hoy las nubes se desplazarán hacia Vitoria.
Mañana de madrugada la temperatura mínima de los valles será de cuatro grados.
En julio llovió más de lo habitual en Bermeo.
Mañana por la noche amainará el viento en Belagua, pero para el fin de semana cambiará el ambiente.
A las siete se esperan aguaceros moderados en Navarra.
Hasta el viernes, saldrá el sol en Álava.
Hasta las tres un frente frío entrará por la Ribera, pero para el dieciséis de junio cambiará el ambiente.
A partir del sábado no conviene subir al Ori.
Según el pronóstico del cuatro de febrero, el cielo estará despejado en Irurzun, y lloverá.
Circule con precaución por la carretera de Salvatierra a Tolosa.
El viernes por la tarde predominarán nubes bajas en los alrededores de Tolosa, y se esperan chubascos moderados.
A partir del dos de mayo, hará frío en el este.
Hasta el domingo el mar estará en calma en Hendaya.
Pasado mañana la temperatura máxima de Bilbao será de treinta y seis grados.
El miércoles por la mañana habrá lluvias en Bayona.
A partir de las dos un frente frío llegará a la vertiente mediterránea, y se esperan precipitaciones violentas.
El viernes por la mañana las nubes se desplazarán hacia San Sebastián.
Se ha activado el aviso naranja por lluvia en el este.
A partir del sábado la temperatura máxima del centro de Vizcaya será de catorce grados.
Mañana la niebla llegará hasta la Ribera.
Se ha activado el aviso amarillo por tormentas en Bayona.
El viernes lloverá.
Mañana al amanecer las rachas serán de sesenta kilómetros por hora.
Mañana, la cota de nieve se situará en quinientos metros en Estella.
El veintitrés de noviembre aparecerán nubes bajas en Guipúzcoa.
Hoy por la mañana la temperatura oscilará entre cuatro y dieciocho grados en el Txindoki, pero para el jueves cambiará el ambiente.
Hoy por la tarde la temperatura máxima del centro será de veinticuatro grados.
El domingo por la tarde se extenderán chubascos desde Vitoria hasta la costa, y al final se esperan chubascos intensos.
Puede granizar en Echalar y en Sola, pero no habrá cambios en Álava.
El viernes por la mañana el viento soplará del nordeste.
El pasado jueves se midieron veintiún grados en el interior.
A partir de las doce, la temperatura máxima de Guipúzcoa será de diecinueve grados, y saldrá el sol.
Aparecerán nubes altas en el norte.
A partir del veintitrés de junio un frente cálido llegará al sur.
El domingo hacia las tres el mar estará en calma en Guecho.
Al anochecer se acumularán siete centímetros de nieve, y al final el viento soplará del norte.
A partir del catorce de julio las nubes se desplazarán hacia el oeste de Vizcaya.
Por la mañana, se abrirán claros, sobre todo en Bilbao.
Al amanecer, se formará niebla en Baracaldo.
Anteayer se recogieron diez litros en la estación de Navarra.
Hoy la niebla llegará hasta Vitoria, pero para el seis de febrero cambiará el ambiente.
El cielo estará casi despejado en Durango.
El aviso amarillo de Vizcaya estará en vigor hasta el veinticinco de agosto.
El fin de semana un frente cálido entrará por Álava.
Se ha activado el aviso rojo por lluvia en el centro.
El jueves por la mañana la temperatura máxima de Vitoria será de catorce grados, y se alternarán nubes y claros.
Circule con precaución por la carretera de Zarauz a Sestao.
El martes por la tarde la temperatura mínima del norte será de trece grados.
Mañana la temperatura mínima de Guernica será de diez grados, y a las cuatro lloverá.
La temperatura mínima del centro será de siete grados, pero después el tiempo mejorará.
El jueves se abrirán claros.
El martes por la mañana, lloviznará en Lequeitio.
Se ha activado el aviso amarillo por viento en los Pirineos.
Por la mañana la temperatura mínima del sudeste será de doce grados.
Circule con precaución por la carretera de Mondragón a Berástegui.
El miércoles se acumularán treinta y siete litros por metro cuadrado, sobre todo en el noroeste, y a las siete el viento soplará del noroeste.
Pasado mañana por la tarde las máximas no pasarán de catorce grados en la Rioja Alavesa y en el interior.
Hoy por la tarde el cielo estará cubierto, con lluvias aisladas en Vitoria.
Por la mañana tendremos un ambiente inestable, sobre todo en Labort.
Hoy por la tarde la temperatura mínima de Pamplona será de cuatro grados.
A partir del viernes, aparecerán nubes bajas en Burlada.
El sábado hacia las ocho el viento del nordeste soplará con fuerza, y a las ocho puede llover.
El domingo por la tarde la temperatura máxima de Alegría de Álava será de veintisiete grados, y a las seis el viento soplará del noroeste.
Hoy la temperatura mínima del sur será de seis grados, pero a las cuatro el tiempo empeorará.
El martes al anochecer se formará niebla en Navarra, pero al final el tiempo empeorará.
El doce de junio las temperaturas máximas serán similares.
El viento girará al suroeste en la zona de montaña, pero al final el tiempo mejorará.
El miércoles las temperaturas máximas bajarán.
A partir de las tres habrá tormentas débiles.
Pasado mañana lloverá.
Hoy por la noche las mínimas llegarán a cuatro grados bajo cero en el oeste de Sola.
Mañana por la mañana puede llover.
Se ha activado el aviso amarillo por nieve en Ondárroa.
Mañana por la noche el mar estará en calma en Fuenterrabía.
Mañana al amanecer la temperatura del agua de Bermeo será de veintitrés grados.
El viernes por la noche se formará niebla en el interior.
El lunes por la mañana las nubes se desplazarán hacia el Aizkorri, pero no habrá cambios en Navarra.
El miércoles al anochecer, puede llover, sobre todo en Amurrio.
Se ha activado el aviso naranja por viento en Bayona.
El pasado lunes se recogieron doce litros en la estación de Portugalete.
Por la tarde entrará la brisa.
El tres de agosto la temperatura máxima de Bilbao será de quince grados.
El fin de semana, puede granizar en el centro.
De madrugada amainará el viento desde Bilbao hasta Bermeo, y los termómetros marcarán dieciocho grados.
Hoy lloverá en Motrico.
Hoy por la mañana amainará el viento.
El lunes hacia las cuatro las mínimas llegarán a cinco grados bajo cero desde Estella hasta Bayona.
A partir de las tres las nubes se desplazarán hacia el oeste de Labort, y el cielo estará despejado.
A las dos, la temperatura mínima del sudeste será de trece grados.
El sábado al amanecer las temperaturas mínimas bajarán, y la temperatura oscilará entre siete y diecisiete grados.
No lloverá, sobre todo en el norte de Labort.
Hasta el veintisiete de mayo el cielo estará despejado en Arceniega.
El viento rolará hacia el norte desde San Sebastián hasta Astigarraga.
Mañana por la mañana, la temperatura bajará hasta los seis grados en el sur.
Helará en Vizcaya.
El lunes, predominarán nubes altas en Rentería.
Los termómetros marcarán catorce grados en Guipúzcoa.
Según el pronóstico del diez de enero, habrá chubascos violentos en Vizcaya, y amainará el viento.
El diez de octubre nevará por encima de los seiscientos metros en el Aizkorri y en el noroeste de Álava, y después la cota de nieve se situará en mil metros.
Por la noche se intensificará el viento del oeste, sobre todo en Zarauz.
Mañana predominarán nubes altas en Zumaya.
El río Urola puede desbordarse a partir de las tres.
Ayer se midieron veintitrés grados en el noroeste de Guipúzcoa.
Por la tarde hará calor en Ermua.
Ayer se midieron dieciséis grados en el norte de Labort.
Hoy la temperatura máxima de Irún será de catorce grados, y la niebla reducirá la visibilidad.
Hoy las temperaturas mínimas subirán.
Circule con precaución por la carretera de Roncesvalles a Bermeo.
Por la mañana la temperatura subirá hasta los veintiún grados.
A partir de las dos saldrá el sol, sobre todo en Oarsoaldea.
Aumentará la nubosidad, sobre todo en la zona de montaña.
El pasado lunes se midieron treinta y siete grados en Orozco.
El de ayer fue el día más frío de mayo en Navarra.
El jueves entrará la brisa en los alrededores de Baracaldo.
El sábado, puede llover en Belagua.
El lunes un frente frío llegará al Hernio, y hará calor.
El pasado sábado hubo precipitaciones fuertes en San Sebastián.
Por la mañana, la temperatura máxima de Arminza será de treinta y seis grados.
El fin de semana la cota de nieve bajará a cuatrocientos metros.
Se ha activado el aviso amarillo por lluvia en Estella.
Ayer nevó en el Gorbea.
Hoy por la mañana el cielo estará cubierto en Vitoria.
Mañana lloverá.
Ayer se midieron diecinueve grados en el norte de Álava.
Hasta las tres la temperatura mínima del norte será de trece grados.
A partir del miércoles, la temperatura máxima del oeste será de quince grados.
Mañana se intensificará el viento del sudeste, pero no habrá cambios en el este.
El domingo hacia las cinco soplará viento del este en el sur.
A partir de las ocho las olas serán de tres metros en el puerto de Fuenterrabía, y después el viento girará al oeste.
Se ha activado el aviso amarillo por lluvia en Tudela.
Al amanecer la temperatura mínima de Ochandiano será de tres grados.
El viernes se extenderán tormentas débiles desde Vitoria hasta Santurce.
El miércoles los termómetros marcarán veintitrés grados, pero no habrá cambios en Sola.
Por la tarde, el cielo estará cubierto en Santurce, y a las nueve aparecerán nubes bajas.
Anteayer se midieron dieciséis grados en el Goierri.
El cielo estará nuboso en Orio.
El de ayer fue el día más frío de diciembre en Ceánuri.
Hoy se esperan lluvias débiles en el interior, pero no habrá cambios en Opacua.
A partir del domingo, los termómetros marcarán veintidós grados en Vitoria.
Hoy al amanecer las olas serán de cinco metros en el puerto de Zumaya.
Según el pronóstico del viernes, la temperatura máxima de Zumaya será de veintitrés grados, y al final habrá tormentas débiles.
Circule con precaución por la carretera de Durango a Hernani.
A partir del fin de semana el cielo estará cubierto en el interior de Labort.
El aviso amarillo del Txorierri estará en vigor hasta el trece de diciembre.
Por la tarde la temperatura oscilará entre dos y treinta y cuatro grados en San Sebastián.
Al amanecer el cielo estará despejado en Aoiz.
Por la tarde las olas serán de tres metros en el puerto de Lequeitio, pero a las doce el tiempo empeorará.
Hoy las mínimas llegarán a seis grados bajo cero.
El jueves por la noche predominarán nubes medias, sobre todo en Aralar, y al final se acumularán treinta y cuatro litros por metro cuadrado.
A partir del domingo, se esperan precipitaciones moderadas en Hernani.
A partir del jueves la temperatura máxima de Bilbao será de dieciocho grados.
Aumentará la nubosidad en Fuenterrabía.
Al anochecer la temperatura subirá hasta los treinta y cuatro grados, y los termómetros marcarán quince grados.
El jueves por la noche la niebla reducirá la visibilidad desde Pamplona hasta Oyón.
Ayer nevó en el Amboto.
Hoy aumentará la nubosidad en los alrededores de Derio.
Hasta las diez habrá marejada desde Guecho hasta Santurce.
Mañana por la mañana lloviznará en la costa, y al final las temperaturas máximas bajarán.
Se ha activado el aviso naranja por lluvia en Durango.
Pasado mañana no lloverá en Zarauz, pero después el tiempo mejorará.
Se ha activado el aviso rojo por nieve en Álava.
El aviso naranja de la costa estará en vigor hasta el fin de semana.
Hoy habrá marejada desde Ciboure hasta Arminza.
El aviso rojo del interior estará en vigor hasta el lunes.
Los termómetros marcarán catorce grados, sobre todo en el sudeste de Álava.
Las temperaturas bajarán, sobre todo en el centro de Sola, y después el cielo estará despejado.
Hoy la temperatura oscilará entre diez y treinta y ocho grados en el sur.
Por la mañana se abrirán claros en Galdácano.
A las ocho la temperatura máxima de Ciérvana será de treinta y cuatro grados.
Lloverá en los alrededores de Oñate.
A las ocho la temperatura mínima del suroeste de Navarra será de diez grados.
Hoy por la mañana, lloverá en Guipúzcoa.
Al amanecer la temperatura del agua de Zarauz será de diecisiete grados.
A mediodía la temperatura máxima de Oñate será de dieciocho grados.
El jueves hacia las doce la temperatura máxima de Álava será de veinticuatro grados.
El viernes hacia las dos, la temperatura máxima de Vizcaya será de treinta y tres grados.
Mañana la cota de nieve bajará a mil doscientos metros en Zaldívar, y después el cielo estará medio cubierto.
Hoy el cielo estará cubierto, con tormentas ligeras en el norte.
Hasta el martes aumentará la nubosidad en el Roncal, pero a las doce el tiempo mejorará.
Mañana la niebla llegará hasta la costa.
La temperatura mínima de Lodosa será de dos grados.
El sábado por la mañana, puede llover en Álava.
Según el pronóstico del domingo, el cielo estará cubierto, con aguaceros persistentes en el centro de Guipúzcoa.
No lloverá desde Irún hasta Rentería, pero al final el tiempo empeorará.
Circule con precaución por la carretera de Elizondo a Viana.
Saldrá el sol, sobre todo en Bilbao.
Según el pronóstico del siete de noviembre, saldrá el sol en el nordeste de Navarra, y saldrá el sol.
Hoy por la mañana, la temperatura máxima de Murguía será de veintisiete grados, y la temperatura bajará hasta los cuatro grados.
Al anochecer habrá marejada desde Hendaya hasta Bermeo.
Se ha activado el aviso naranja por calor en Elizondo.
Mañana por la tarde una borrasca llegará a la Ribera, y lloverá.
Se abrirán claros en Navarra.
Ayer se midieron veinte grados en Munguía.
Mañana la temperatura oscilará entre ocho y veintiún grados en los alrededores de Elgóibar.
El miércoles la cota de nieve bajará a cuatrocientos metros en el interior de Navarra.
El aviso amarillo del nordeste estará en vigor hasta el dieciséis de octubre.
Circule con precaución por la carretera de Tudela a Vergara.
El miércoles las temperaturas subirán en el Ganekogorta.
Puede granizar en el norte de Navarra, y lloverá.
Saldrá el sol en Aralar.
A las seis las nubes se desplazarán hacia el suroeste.
A partir del miércoles el viento soplará del noroeste en el oeste, y habrá aguaceros.
El jueves por la tarde la temperatura mínima de Baracaldo será de once grados.
Hasta las siete habrá aguaceros fuertes, sobre todo en Campezo.
Mañana, saldrá el sol en Guipúzcoa.
Hoy por la mañana, habrá chubascos violentos en Bermeo.
El río Urumea puede desbordarse mañana.
El lunes no conviene subir al Ori.
Se ha activado el aviso amarillo por heladas en Zarauz.
Amainará el viento, sobre todo en el Urkulu.
Hoy las olas serán de cinco metros en el puerto de Arminza.
Al anochecer predominarán nubes bajas en Zaldívar.
Mañana por la tarde, habrá lluvias fuertes en el interior.
El martes por la noche el cielo estará despejado en el interior de Sola.
Según el pronóstico del domingo, helará en Álava.
El domingo las temperaturas mínimas serán similares en el centro.
Al anochecer, nevará en las ciudades y en Busturialdea.
Según el pronóstico del jueves, el cielo estará cubierto, con tormentas moderadas en Pamplona.
Se ha activado el aviso rojo por calor en el Duranguesado.
El martes al amanecer hará calor en Álava.
Según el pronóstico del quince de marzo, las mínimas llegarán a dos grados bajo cero en Labort.
Pasado mañana habrá marejada desde Plencia hasta Guecho.
A partir de las seis, las temperaturas bajarán notablemente en Labort.
Se formará niebla en Lasarte.
Circule con precaución por la carretera de Andoáin a Bilbao.
El dieciséis de agosto se midieron treinta grados en Vitoria.
Hasta el veinticinco de noviembre, soplará viento del norte en San Sebastián.
Hoy aparecerán nubes altas en Vizcaya.
Hoy por la mañana se esperan precipitaciones, sobre todo en el interior.
Por la mañana, puede llover en el centro, pero no habrá cambios en el noroeste de Navarra.
Hasta las cuatro la temperatura mínima de Hernani será de dos grados.
Ayer nevó en el Gorbea.
El doce de marzo las temperaturas bajarán cuatro grados, sobre todo en Vitoria, y el viento soplará del noroeste.
Pasado mañana, hará calor desde Irún hasta San Sebastián.
A partir del fin de semana la temperatura mínima del centro será de nueve grados.
El miércoles, la temperatura subirá hasta los veinte grados en el sur.
Según el pronóstico del martes, lloviznará, sobre todo en la Ribera.
Mañana las mínimas llegarán a cuatro grados bajo cero en el sudeste de Guipúzcoa, y a las nueve hará calor.
Hoy se acumularán dieciséis litros por metro cuadrado desde San Sebastián hasta Irurzun.
A partir de las once una línea de tormentas llegará a Vizcaya, y al final puede granizar.
Hasta las ocho la niebla llegará hasta el Roncal.
Pasado mañana nevará desde Pamplona hasta San Sebastián.
Hoy lloverá, pero para el martes cambiará el ambiente.
Por la noche tendremos un ambiente frío en la costa.
A las dos hará frío.
El aviso amarillo de Vizcaya estará en vigor hasta el seis de septiembre.
El seis de septiembre nevó en el Ganekogorta.
Hasta el martes la temperatura máxima de Álava será de quince grados.
Por la tarde, aparecerán nubes altas en Guipúzcoa.
El martes, la temperatura máxima de Pamplona será de catorce grados.
Por la noche lloverá en Tolosa y en Guipúzcoa, y la temperatura bajará hasta los nueve grados.
El viernes, hará frío, sobre todo en Lesaca, pero no habrá cambios en el centro.
A partir del once de febrero las temperaturas bajarán desde Valmaseda hasta San Sebastián.
Mañana no conviene subir al Aizkorri.
Mañana por la tarde habrá precipitaciones en los alrededores de Portugalete.
Mañana por la tarde los termómetros marcarán veintidós grados en Labort.
Mañana habrá aguaceros ligeros en los alrededores de Llodio.
El sábado las olas serán de dos metros en el puerto de Orio, y lloviznará.
El aviso naranja de Tolosaldea estará en vigor hasta el fin de semana.
Mañana por la noche aparecerán nubes altas en Guipúzcoa, y al final las mínimas llegarán a tres grados bajo cero.
Se ha activado el aviso amarillo por viento en Guipúzcoa.
Por la mañana puede granizar.
Circule con precaución por la carretera de Zarauz a Bayona.
Se ha activado el aviso amarillo por nieve en el Txindoki.
El aviso amarillo del centro estará en vigor hasta el viernes.
Por la mañana el viento rolará hacia el norte desde Éibar hasta Ciérvana.
El martes por la tarde no lloverá en el sur.
Según el pronóstico del veintisiete de junio, la temperatura mínima de Elorrio será de diez grados.
Mañana por la mañana no lloverá.
Mañana las rachas serán de cincuenta kilómetros por hora, y después nevará.
Helará en Llodio.
El río Nervión puede desbordarse el cuatro de noviembre.
Por la tarde no conviene subir a Aralar.
Circule con precaución por la carretera de Durango a Vitoria.
Anoche se midieron treinta y ocho grados en Pamplona.
El viernes hacia las once nevará desde Bayona hasta Pamplona.
A mediodía la temperatura mínima de Orio será de ocho grados.
Mañana, nevará en Bayona, pero después el tiempo empeorará.
El domingo por la noche se alternarán nubes y claros, pero a las cinco el tiempo mejorará.
A las nueve las nubes se desplazarán hacia la Ribera.
Hoy por la mañana se formará niebla en la costa, y a las tres se formará niebla.
El jueves la temperatura del agua de Bermeo será de veintiún grados.
El aviso rojo del norte estará en vigor hasta el miércoles.
Mañana predominarán nubes altas en Oarsoaldea.
El aviso rojo del Adarra estará en vigor hasta el miércoles.
Hasta las doce lloviznará en Durango.
Mañana se extenderán precipitaciones débiles desde el Goierri hasta Guecho.
Por la tarde se acumularán seis centímetros de nieve desde Elgóibar hasta San Sebastián.
Mañana, la temperatura oscilará entre trece y veinte grados, sobre todo desde San Sebastián hasta Lasarte.
Según el pronóstico del miércoles, las temperaturas máximas bajarán ligeramente en el noroeste.
Según el pronóstico del sábado, la temperatura máxima de Roncesvalles será de diecinueve grados.
A partir de las cuatro lloviznará en Guipúzcoa.
Pasado mañana por la mañana el cielo estará cubierto en Vizcaya.
Mañana un frente frío llegará a los montes.
Circule con precaución por la carretera de San Sebastián a Bayona.
La temperatura mínima de Elorrio será de dos grados.
La temperatura mínima de Sola será de trece grados.
Hoy por la mañana se esperan chubascos violentos, sobre todo en el Goierri.
Circule con precaución por la carretera de Guetaria a San Sebastián.
A mediodía la temperatura bajará hasta los dos grados, y a las doce el viento rolará hacia el nordeste.
Hoy por la noche la temperatura mínima de Cestona será de ocho grados.
Hasta las siete la temperatura subirá hasta los veintidós grados desde Lequeitio hasta Irún.
El fin de semana habrá marejada desde Bermeo hasta Orio, pero después el tiempo mejorará.
Anteayer se midieron diecisiete grados en Alsasua.
Hoy una masa de aire húmedo llegará al noroeste.
El aviso amarillo del noroeste estará en vigor hasta el sábado.
El viernes, la temperatura bajará hasta los cuatro grados, sobre todo en el Gorbea.
El jueves, no se esperan tormentas en Aralar y en la costa.
El sábado por la mañana las temperaturas subirán en San Sebastián.
Hasta las tres se alternarán nubes y claros en Belagua, pero al final el tiempo empeorará.
El sábado, la temperatura mínima del centro de Guipúzcoa será de cuatro grados.
Ayer hubo aguaceros fuertes en Álava.
A partir de las ocho lloverá.
Mañana por la tarde habrá chubascos en Motrico y en Éibar.
Ayer se recogieron seis litros en la estación de Busturialdea.
Hasta el miércoles se extenderán lluvias débiles desde Álava hasta Sola.
La temperatura mínima del interior de Sola será de ocho grados, y se abrirán claros.
El cielo estará cubierto en el noroeste, pero para el viernes cambiará el ambiente.
Hasta el siete de mayo las olas serán de seis metros en el puerto de Bermeo.
Ayer se midieron treinta y un grados en Labort.
Circule con precaución por la carretera de Vitoria a Portugalete.
El sábado por la noche la temperatura mínima de Álava será de trece grados.
El veinticuatro de enero se extenderán aguaceros moderados desde Guernica hasta Guipúzcoa.
El domingo habrá chubascos débiles en Guipúzcoa y en Sola.
El aviso amarillo del interior de Vizcaya estará en vigor hasta el viernes.
En junio llovió más de lo habitual en el Txorierri.
Hoy no lloverá, sobre todo en los alrededores de Bilbao.
A las cinco los termómetros marcarán veinticuatro grados desde Lazcano hasta Llodio.
Por la mañana la temperatura máxima de Ondárroa será de diecinueve grados.
Hoy por la tarde un frente frío llegará al noroeste de Álava.
Hasta las seis amainará el viento en la costa.
Mañana habrá marejada desde Ciérvana hasta Ondárroa, y habrá chubascos moderados.
El río Urola puede desbordarse por la tarde.
El lunes por la mañana la temperatura máxima de Bilbao será de diecisiete grados.
Mañana por la tarde puede llover en la costa.
Se abrirán claros en Sangüesa.
A partir del cinco de noviembre la temperatura máxima de Fuenterrabía será de veinte grados.
A partir del jueves, la temperatura máxima de la Barranca será de veintidós grados, pero no habrá cambios en Tolosaldea.
Mañana la temperatura mínima de Irún será de trece grados.
Al amanecer, la temperatura mínima del este de Sola será de cuatro grados.
El jueves hacia las diez la temperatura subirá hasta los veintiún grados.
Hoy por la noche hará frío en Sola y en Navarra, y el cielo estará medio cubierto.
Por la tarde los termómetros marcarán quince grados en la costa.
Anoche se midieron veinte grados en Murguía.
Mañana el cielo estará muy nuboso, sobre todo en Vizcaya.
El trece de julio se recogieron cinco litros en la estación del sur de Álava.
Hasta el fin de semana la niebla reducirá la visibilidad en la vertiente cantábrica.
El aviso amarillo de Vitoria estará en vigor hasta el martes.
A las cuatro, lloverá en Aramayona.
Al amanecer, la temperatura mínima de las cumbres será de trece grados.
Hasta el lunes la temperatura mínima de los puertos de montaña será de once grados, pero a las cuatro el tiempo mejorará.
El viernes al anochecer un frente frío entrará por la Llanada Alavesa, pero después el tiempo mejorará.
El dieciocho de diciembre las temperaturas subirán, sobre todo en el centro, y predominarán nubes bajas.
El aviso amarillo de Durango estará en vigor hasta el fin de semana.
Se ha activado el aviso amarillo por nieve en Amurrio.
Mañana las nubes se desplazarán hacia Llodio.
El martes hacia las dos no conviene subir a Aralar.
Hasta el fin de semana tendremos un ambiente lluvioso en el centro, y aumentará la nubosidad.
Predominarán nubes medias desde Lequeitio hasta Fuenterrabía.
El domingo por la tarde hará calor en la Ribera.
La temperatura máxima de Lodosa será de veintiocho grados.
Lloverá en Bermeo, y no se esperan precipitaciones.
Hoy de madrugada la temperatura máxima de la Barranca será de dieciocho grados.
Hoy por la mañana la temperatura mínima de Llodio será de cuatro grados.
El domingo, las temperaturas mínimas subirán en Vitoria.
Hoy se extenderán tormentas débiles desde Alsasua hasta la Rioja Alavesa, y al final tendremos un ambiente seco.
Hoy, la temperatura mínima de Urbasa será de ocho grados.
Se ha activado el aviso rojo por lluvia en el sur.
La temperatura mínima del norte será de seis grados.
Las mínimas llegarán a dos grados bajo cero en Guipúzcoa y en Vitoria.
El miércoles la temperatura máxima de San Sebastián será de veintitrés grados.
Anteayer nevó en el Hernio.
Hoy por la mañana no conviene subir al Urkulu.
Mañana tendremos un ambiente seco en los alrededores de Tudela, y al final habrá tormentas débiles.
No se esperan lluvias en la Rioja Alavesa.
Por la tarde la temperatura bajará hasta los cinco grados en Guecho.
El río Zadorra puede desbordarse a mediodía.
Anteayer nevó en el Aizkorri.
El lunes no conviene subir al Gorbea.
A las siete se extenderán chubascos violentos desde Aoiz hasta el sur.
El fin de semana nevará por encima de los cuatrocientos metros.
Pasado mañana por la tarde lloverá, sobre todo desde Górliz hasta Aramayona.
El trece de junio se esperan tormentas persistentes en el Goierri, y lloverá.
El viento del sudeste soplará a rachas en Santurce.
Hasta las tres no conviene subir al Ganekogorta.
El martes se abrirán claros.
Las máximas no pasarán de dieciocho grados en Vera de Bidasoa.
A las diez habrá lluvias en los alrededores de Idiazábal.
Saldrá el sol en Bayona y en el centro, pero después el tiempo mejorará.
Ayer nevó en Opacua.
Por la tarde los termómetros marcarán catorce grados desde Vitoria hasta Hernani.
Amainará el viento en Navarra, pero después el tiempo empeorará.
El trece de junio hubo precipitaciones persistentes en Vitoria.
Por la noche, lloverá, sobre todo en los alrededores de San Sebastián.
A mediodía hará frío desde Baracaldo hasta Alsasua.
Pasado mañana nevará por encima de los mil metros en el Txorierri, y aparecerán nubes bajas.
A las dos una masa de aire húmedo llegará a la Barranca.
A partir de las once, predominarán nubes de tormenta en los alrededores de Mondragón.
Mañana por la mañana se extenderán aguaceros intensos desde el sur hasta Lecumberri, y a las once la cota de nieve bajará a doscientos metros.
Hasta el lunes las olas serán de dos metros en el puerto de Zarauz.
El cinco de diciembre, predominarán nubes medias en el Hernio.
El fin de semana se extenderán tormentas ligeras desde el interior de Vizcaya hasta Vitoria.
Se ha activado el aviso amarillo por lluvia en Bilbao.
Por la noche la temperatura mínima de la Barranca será de doce grados.
El veintisiete de diciembre las temperaturas máximas subirán notablemente en los alrededores de Lodosa.
Por la mañana la temperatura mínima de Yurre será de cinco grados.
El veinticinco de marzo se recogieron ocho litros en la estación del centro.
Mañana un frente frío llegará a la vertiente mediterránea.
El sábado, se abrirán claros en el sur de Navarra.
El martes hacia las siete el cielo estará casi despejado.
Hoy por la tarde no lloverá en Navarra.
El cuatro de septiembre nevará en San Sebastián.
El domingo hacia las siete las temperaturas bajarán en el Hernio.
Hoy, la temperatura mínima de Irati será de diez grados.
A partir de las seis las nubes se desplazarán hacia Aralar.
Ayer se recogieron once litros en la estación del Amboto.
El sábado por la tarde, la temperatura máxima del sur será de diecisiete grados.
A partir de las cuatro una línea de tormentas llegará a Aralar.
El viernes lloverá en Vitoria, y habrá precipitaciones violentas.
Hoy se esperan tormentas intensas en el nordeste y en el norte de Guipúzcoa.
Mañana, la temperatura máxima de Álava será de dieciocho grados.
No lloverá en Guetaria, pero después el tiempo mejorará.
Mañana, las temperaturas mínimas subirán en los valles.
Hoy por la mañana el viento soplará del este.
Mañana de madrugada, hará calor en los montes, pero después el tiempo mejorará.
No lloverá en Urquiola.
El martes por la tarde las máximas no pasarán de veintitrés grados en Urbasa.
Mañana al anochecer el viento girará al este en San Sebastián.
A partir de las siete el cielo estará muy nuboso desde Tolosa hasta Bilbao.
El martes hacia las doce la temperatura mínima del centro será de cuatro grados, y después el cielo estará casi despejado.
A mediodía se abrirán claros en Vitoria.
El viernes no conviene subir a Aralar.
El río Ebro puede desbordarse el martes a mediodía.
El domingo lloverá.
El miércoles la cota de nieve bajará a mil quinientos metros, sobre todo en los Pirineos.
Hoy a mediodía la temperatura mínima de Bermeo será de once grados.
El sábado, la temperatura mínima de la Llanada Alavesa será de siete grados.
Mañana predominarán nubes bajas.
A partir del martes un frente frío entrará por Guipúzcoa.
El cielo estará cubierto, con precipitaciones moderadas en Éibar.
Mañana habrá marejada desde Zumaya hasta Guecho.
Mañana soplará viento del sudeste en Bilbao.
Hoy helará en Navarra, y la niebla reducirá la visibilidad.
Se ha activado el aviso rojo por lluvia en Vizcaya.
Mañana de madrugada el viento del oeste soplará flojo.
Hasta las tres, la temperatura mínima del norte será de dos grados.
Circule con precaución por la carretera de Alsasua a Elorrio.
Hasta el martes el viento girará al sur, sobre todo en la zona de montaña, pero no habrá cambios en el interior.
El seis de diciembre el viento soplará del oeste en la costa, y a las cuatro tendremos un ambiente caluroso.
Pasado mañana lloverá.
El aviso rojo de San Sebastián estará en vigor hasta el martes.
A partir del quince de diciembre un frente frío llegará a Corella.
Por la tarde se esperan tormentas.
Ayer se midieron treinta y un grados en Alsasua.
Pasado mañana se acumularán veintitrés litros por metro cuadrado en el centro.
Por la mañana se intensificará el viento del noroeste desde Irurzun hasta Pamplona.
Anteayer hubo tormentas ligeras en el norte de Vizcaya.
El pasado miércoles nevó en Urquiola.
Ayer hubo chubascos ligeros en la Llanada Alavesa.
Por la mañana no conviene subir al Adarra.
A partir de las doce un frente frío llegará a Labort, pero a las seis el tiempo mejorará.
Por la tarde la temperatura máxima de la zona de montaña será de catorce grados.
El fin de semana se intensificará el viento del sudeste en el norte.
Hoy lloverá en San Sebastián.
Habrá precipitaciones en el norte de Álava, y lloverá.
Anoche hubo precipitaciones ligeras en el Goierri.
Hasta las once se alternarán nubes y claros en Vergara, y al final lloverá.
El fin de semana la niebla reducirá la visibilidad.
En diciembre llovió más de lo habitual en el oeste.
Mañana no lloverá en la costa.
Mañana la temperatura oscilará entre nueve y dieciocho grados, y después saldrá el sol.
Al amanecer, la temperatura máxima del suroeste será de veinte grados.
Ayer hubo chubascos débiles en Tolosa.
Pasado mañana habrá marejada desde Motrico hasta Santurce.
El lunes las olas serán de cinco metros en el puerto de Ondárroa.
El sábado por la mañana, aparecerán nubes altas en Bilbao.
Según el pronóstico del veintiuno de marzo, soplará viento del norte en la Rioja Alavesa, y puede llover.
Mañana por la mañana el mar estará en calma en Fuenterrabía.
Lloverá en Busturialdea y en Bayona.
A mediodía, el viento soplará del norte en San Sebastián.
Hoy, lloverá, sobre todo en el noroeste.
En diciembre llovió más de lo habitual en Ordicia.
Mañana la temperatura máxima de Ciérvana será de veinte grados, pero para el miércoles cambiará el ambiente.
Puede llover, sobre todo en San Sebastián.
Mañana la niebla llegará hasta el Gorbea.
Hoy por la tarde el cielo estará nuboso, sobre todo en el interior de Guipúzcoa.
El sábado al amanecer la temperatura máxima de Amurrio será de quince grados, y el cielo estará casi despejado.
El sábado un frente frío entrará por el Gorbea, pero después el tiempo mejorará.
Mañana, se abrirán claros en Baracaldo, pero a las diez el tiempo empeorará.
El lunes por la tarde se intensificará el viento del noroeste en Navarra.
Según el pronóstico del veintitrés de noviembre, lloverá, sobre todo en la zona de montaña.
Por la noche un frente frío entrará por Vizcaya.
El pasado viernes se midieron veintidós grados en Álava.
Hoy se esperan tormentas ligeras en San Sebastián, y a las once soplará viento del norte.
Mañana un frente cálido llegará al Roncal.
Mañana al amanecer no lloverá en el Gorbea.
A partir de las seis el viento girará al sur, sobre todo en el sur.
A las nueve las nubes se desplazarán hacia Vitoria.
Mañana al amanecer, amainará el viento en el Oiz, y saldrá el sol.
El aviso naranja de Orio estará en vigor hasta el martes.
Hoy la temperatura mínima de Vizcaya será de cinco grados, y al final lloviznará.
Las mínimas llegarán a tres grados bajo cero en Guecho.
Hoy soplará viento del sur en Irún y en Pamplona, y la temperatura subirá hasta los veintidós grados.
Por la noche saldrá el sol, sobre todo en Navarra.
Al anochecer las máximas no pasarán de veintinueve grados en San Sebastián.
Hasta las diez, las rachas serán de noventa kilómetros por hora en el noroeste.
Al anochecer entrará la brisa, sobre todo en la Barranca.
Por la mañana se esperan precipitaciones débiles en Mundaca, y el cielo estará cubierto, con chubascos fuertes.
A partir de las siete la temperatura máxima de Tudela será de veintitrés grados.
El jueves por la tarde no se esperan precipitaciones, y el cielo estará cubierto.
Hoy el viento soplará del sur en el Urkulu.
Mañana la temperatura mínima de Lequeitio será de siete grados, y aumentará la nubosidad.
A partir del dieciséis de agosto, se alternarán nubes y claros en Zarauz.
El viernes, puede llover desde Llodio hasta Vitoria, y al final las rachas serán de sesenta kilómetros por hora.
El miércoles la cota de nieve bajará a doscientos metros en la zona de montaña.
Mañana por la noche, soplará viento del norte en el oeste.
La temperatura oscilará entre dos y diecinueve grados en Sola.
Anoche nevó en Urbasa.
Según el pronóstico del quince de febrero, las máximas no pasarán de diecinueve grados en Guecho.
Según el pronóstico del dos de febrero, el viento soplará del oeste en el sur de Álava.
Hasta las seis, el cielo estará casi despejado, sobre todo en los Pirineos.
Pasado mañana el cielo estará despejado en San Sebastián.
Mañana al anochecer, soplará viento del norte desde Mondragón hasta Isaba.
Mañana la temperatura máxima del interior será de treinta y seis grados.
A las nueve hará frío en Bilbao.
Por la mañana se alternarán nubes y claros, sobre todo en la vertiente mediterránea.
Hasta las siete, el cielo estará nuboso, sobre todo en la Llanada Alavesa.
Circule con precaución por la carretera de Anzuola a Bermeo.
Hasta el fin de semana, las temperaturas bajarán, sobre todo en los alrededores de Guernica.
Ayer hubo chubascos débiles en Vitoria.
Mañana el viento soplará del norte en Labort.
Mañana se intensificará el viento del oeste en Pamplona.
Hasta las doce un frente cálido llegará al este.
De madrugada las rachas serán de sesenta kilómetros por hora en Álava, y al final lloverá.
Hasta el jueves la temperatura máxima de Vitoria será de veintitrés grados.
Por la mañana las temperaturas bajarán tres grados, y habrá tormentas débiles.
El miércoles a mediodía la niebla reducirá la visibilidad en Navarra, pero para el jueves cambiará el ambiente.
Hasta las seis, hará frío en los alrededores de Lodosa.
A partir del diecinueve de abril las mínimas llegarán a seis grados bajo cero en Guernica.
Por la mañana las temperaturas máximas subirán notablemente en las cumbres.
Hasta las tres aparecerán nubes altas, sobre todo desde Bermeo hasta Guecho, pero después el tiempo mejorará.
La temperatura mínima del interior será de cuatro grados, y al final las temperaturas máximas subirán.
Mañana, los termómetros marcarán dieciocho grados en las ciudades.
Circule con precaución por la carretera de Salvatierra a Tolosa.
Hasta las diez la temperatura bajará hasta los diez grados en Sola, y la temperatura bajará hasta los seis grados.
El veintisiete de septiembre se midieron dieciocho grados en el norte.
El domingo, la temperatura subirá hasta los treinta y tres grados, sobre todo en el nordeste.
A partir del ocho de marzo lloverá en San Sebastián.
Se ha activado el aviso naranja por nieve en Lequeitio.
El veintidós de mayo habrá marejada desde Orio hasta Zumaya.
El lunes por la tarde las olas serán de cuatro metros en el puerto de Elanchove, pero no habrá cambios en Pamplona.
Lloverá en el Duranguesado, y el viento rolará hacia el sur.
El lunes por la tarde habrá tormentas persistentes en el Goierri, y no lloverá.
Se abrirán claros en el centro y en el noroeste.
La temperatura mínima del centro será de cuatro grados, y a las nueve se acumularán diecisiete litros por metro cuadrado.
Según el pronóstico del miércoles, el cielo estará nuboso en los alrededores de Bayona.
Mañana no lloverá en el noroeste.
El pasado domingo se midieron veintiséis grados en San Sebastián.
Hasta el sábado, el viento girará al noroeste en la Llanada Alavesa.
El sábado por la mañana se esperan precipitaciones ligeras.
Por la tarde se extenderán tormentas ligeras desde el interior de Navarra hasta Pamplona.
A partir del fin de semana, se intensificará el viento del noroeste en el noroeste.
Según el pronóstico del sábado, la temperatura máxima de Marquina será de veinte grados.
Por la mañana habrá tormentas débiles en Erandio.
Hoy se abrirán claros.
Mañana puede llover.
Hoy al anochecer se acumularán quince litros por metro cuadrado en el este, pero después el tiempo mejorará.
Mañana al amanecer se formará niebla.
El aviso amarillo de Tolosa estará en vigor hasta el lunes.
A mediodía, las temperaturas mínimas bajarán, sobre todo en los Pirineos, pero al final el tiempo mejorará.
El veinticuatro de marzo, el viento del norte soplará a rachas en los Pirineos y en la Llanada Alavesa, y la niebla reducirá la visibilidad.
El martes las nubes se desplazarán hacia la costa.
A las diez aparecerán nubes bajas en Orio.
A partir del diecinueve de noviembre se esperan chubascos moderados en Navarra.
A las siete, lloviznará en Vizcaya.
Mañana al anochecer la niebla reducirá la visibilidad en Vitoria, pero al final el tiempo empeorará.
Se ha activado el aviso amarillo por viento en Labort.
A partir de las cuatro las máximas no pasarán de catorce grados en el Duranguesado, y habrá aguaceros débiles.
El pasado jueves se recogieron trece litros en la estación de Bilbao.
A las once habrá marejada desde Lequeitio hasta Motrico.
El cuatro de marzo se midieron veintiún grados en el este de Álava.
El río Arga puede desbordarse mañana.
Circule con precaución por la carretera de Elanchove a Oñate.
Según el pronóstico del veinticinco de agosto, las rachas serán de ochenta kilómetros por hora en el interior.
Hoy la temperatura mínima del Aizkorri será de cinco grados.
Según el pronóstico del fin de semana, la temperatura mínima de Bermeo será de trece grados.
Por la tarde, se alternarán nubes y claros en Vitoria.
Hoy las mínimas llegarán a cinco grados bajo cero.
Hoy una borrasca llegará a Navarra.
Por la mañana los termómetros marcarán diecisiete grados en la costa.
El viento soplará del sur desde San Sebastián hasta Lequeitio.
El lunes habrá marejada desde Bermeo hasta Lequeitio.
El viernes el viento del norte soplará con fuerza, sobre todo en el sur.
El aviso amarillo del Roncal estará en vigor hasta el jueves.
El jueves predominarán nubes bajas, sobre todo desde Arceniega hasta Tafalla.
Según el pronóstico del catorce de noviembre, el viento del noroeste soplará flojo en los alrededores de Pamplona.
Ayer se midieron veintiún grados en Guipúzcoa.
El pasado domingo hubo chubascos en la costa.
Mañana puede granizar en Navarra.
Mañana por la tarde la niebla llegará hasta el sur de Vizcaya, y puede llover.
Hasta el jueves la temperatura mínima de Busturialdea será de cuatro grados.
Anteayer se midieron veinticinco grados en la Rioja Alavesa.
Mañana las temperaturas bajarán.
Hoy de madrugada soplará viento del oeste en Escoriaza y en Vizcaya, y el cielo estará muy nuboso.
A las once saldrá el sol en los puertos de montaña.
El lunes no lloverá, y puede granizar.
Ayer hubo lluvias en Zumaya.
Mañana las temperaturas máximas subirán cuatro grados en el norte.
Hoy, el viento rolará hacia el norte en el sur de Navarra.
Por la tarde el viento soplará del sudeste.
Pasado mañana hará frío, sobre todo en Navarra.
El lunes por la mañana la niebla reducirá la visibilidad.
Se ha activado el aviso naranja por nieve en Vizcaya.
Hoy al anochecer el mar estará en calma en Portugalete.
El río Oria puede desbordarse el jueves hacia las diez.
Circule con precaución por la carretera de Portugalete a Pamplona.
El pasado miércoles se midieron veintitrés grados en el Oiz.
Hasta las nueve la niebla llegará hasta el interior.
Por la mañana se esperan chubascos moderados en Ordicia, y a las doce el viento soplará del noroeste.
El sábado por la mañana amainará el viento.
El jueves las máximas no pasarán de veintiún grados en Ataún.
Anoche hubo tormentas débiles en el este de Guipúzcoa.
A partir del veinticuatro de mayo lloverá en Tolosa.
Hoy se extenderán precipitaciones desde el sur de Sola hasta el centro.
Nevará por encima de los mil metros en los Pirineos.
Se esperan precipitaciones ligeras en Bilbao y en Segura.
Mañana las nubes se desplazarán hacia Álava, y se intensificará el viento del este.
A partir del veinticuatro de julio no se esperan precipitaciones.
Circule con precaución por la carretera de Arminza a Salvatierra.
A mediodía habrá precipitaciones persistentes en Tolosa.
Hoy por la tarde la temperatura bajará hasta los tres grados.
Circule con precaución por la carretera de Irún a Burguete.
Ayer se midieron diecinueve grados en Tudela.
Hoy helará, pero a las tres el tiempo empeorará.
A partir del jueves la temperatura mínima de Hernani será de doce grados.
Se ha activado el aviso amarillo por lluvia en Mondragón.
El martes, el cielo estará despejado en Irún.
Según el pronóstico del siete de agosto, habrá tormentas débiles desde San Sebastián hasta Bermeo.
A mediodía se formará niebla en el sur de Navarra.
El domingo puede granizar.
Se acumularán veintitrés litros por metro cuadrado en Bilbao.
El de ayer fue el día más frío de enero en la Barranca.
El miércoles aparecerán nubes bajas en Santurce, y al final lloverá.
El sábado por la mañana habrá marejada desde Lequeitio hasta Guetaria, y habrá chubascos moderados.
El catorce de septiembre la temperatura mínima de Orduña será de ocho grados.
Hoy no lloverá.
La temperatura máxima de Guipúzcoa será de dieciocho grados, pero para el sábado cambiará el ambiente.
El nueve de marzo se extenderán tormentas violentas desde Irún hasta la costa.
Hoy, la temperatura máxima del interior será de quince grados.
El miércoles no lloverá en el suroeste de Álava.
El cinco de marzo hubo lluvias débiles en Rentería.
El aviso naranja de Aralar estará en vigor hasta el lunes.
Hoy el mar estará en calma en Zumaya.
Mañana no se esperan chubascos en el sur de Navarra.
El jueves el cielo estará cubierto en Fuenterrabía, y al final lloverá.
El siete de septiembre el viento girará al sur, y los termómetros marcarán veinticinco grados.
El once de abril se midieron catorce grados en la vertiente mediterránea.
El pasado jueves nevó en el Txindoki.
Hoy por la noche, habrá aguaceros débiles en los alrededores de Bilbao, pero al final el tiempo mejorará.
El fin de semana la temperatura máxima de los puertos de montaña será de quince grados.
Mañana por la tarde, tendremos un ambiente frío en Tolosaldea.
A partir del martes hará frío.
Mañana al amanecer, el cielo estará despejado en Tudela.
Según el pronóstico del veinticuatro de mayo, la temperatura máxima de Fuenterrabía será de quince grados.
Anoche se midieron diecinueve grados en San Sebastián.
El domingo aparecerán nubes bajas en el interior.
El fin de semana, la cota de nieve se situará en doscientos metros en Baracaldo.
El martes por la tarde la temperatura del agua de Guecho será de veinte grados.
El pasado martes se midieron catorce grados en Vergara.
A partir del sábado nevará.
Mañana por la noche, el viento soplará del este desde San Sebastián hasta Vitoria, y soplará viento del sur.
El sábado, se intensificará el viento del noroeste en los alrededores de Amurrio.
Mañana, se esperan tormentas en Escoriaza.
Por la noche, la temperatura máxima de Álava será de dieciséis grados.
Pasado mañana por la tarde, soplará viento del sur en San Sebastián.
A partir de las siete entrará la brisa en el Txorierri, y se formará niebla.
Mañana por la noche el viento soplará del sur en Galdácano.
Circule con precaución por la carretera de Bilbao a San Sebastián.
Mañana lloverá en Vizcaya y en Guipúzcoa.
La temperatura subirá hasta los veintiún grados en Vitoria.
Hasta el martes, el cielo estará cubierto, con tormentas moderadas en Navarra.
El sábado nevará por encima de los seiscientos metros, y las mínimas llegarán a seis grados bajo cero.
El martes el viento girará al sudeste en los alrededores de Bilbao, y la temperatura oscilará entre cuatro y treinta y seis grados.
A las seis soplará viento del sur en la Rioja Alavesa, y se intensificará el viento del sur.
El fin de semana las temperaturas subirán, sobre todo en Álava.
Mañana la temperatura mínima del interior de Labort será de cinco grados, y lloverá.
El fin de semana un frente frío llegará a Guernica, pero al final el tiempo mejorará.
Hoy por la mañana las nubes se desplazarán hacia los puertos de montaña.
La temperatura subirá hasta los diecisiete grados en Bermeo.
El jueves se extenderán lluvias desde el nordeste de Vizcaya hasta el Roncal, y tendremos un ambiente lluvioso.
Predominarán nubes de tormenta, sobre todo en Bilbao, pero no habrá cambios en Irún.
Mañana habrá chubascos débiles desde Bermeo hasta Barañáin.
Mañana la niebla llegará hasta el oeste de Vizcaya, pero para el jueves cambiará el ambiente.
La temperatura mínima de Tudela será de nueve grados.
Hoy habrá tormentas moderadas, sobre todo en el interior, pero después el tiempo mejorará.
A partir del miércoles un frente frío entrará por Velate, pero no habrá cambios en Baracaldo.
Al anochecer la temperatura máxima de la Llanada Alavesa será de veintiséis grados.
A mediodía la temperatura bajará hasta los tres grados.
Según el pronóstico del veinticuatro de noviembre, hará frío desde Bayona hasta Baracaldo.
Hará frío en el centro.
A partir de las seis se extenderán chubascos fuertes desde Álava hasta el sur de Labort.
Mañana la temperatura subirá hasta los catorce grados en la Rioja Alavesa.
Mañana soplará viento del norte en los alrededores de Vitoria.
Habrá tormentas moderadas en Bilbao.
El domingo no lloverá en Álava, y a las cinco helará.
Se ha activado el aviso amarillo por lluvia en Vergara.
Mañana por la tarde la temperatura bajará hasta los seis grados en Oñate, pero no habrá cambios en Arechavaleta.
El veintisiete de agosto se midieron treinta y cinco grados en la Llanada Alavesa.
Circule con precaución por la carretera de Mondragón a Vitoria.
Por la noche helará en el centro de Navarra.
Hoy al amanecer la temperatura máxima del interior será de veinte grados, pero no habrá cambios en Sestao.
Mañana no conviene subir al Gorbea.
A mediodía se esperan chubascos aislados en Pamplona, y al final el viento soplará del sur.
Según el pronóstico del miércoles, las temperaturas máximas subirán un poco en Villava.
Mañana soplará viento del este, y la temperatura subirá hasta los treinta y un grados.
El miércoles por la mañana la temperatura bajará hasta los trece grados, sobre todo en Guetaria.
Hoy, la temperatura mínima del centro será de diez grados.
A partir del diecisiete de abril se extenderán tormentas desde el Goierri hasta Pamplona.
Se ha activado el aviso amarillo por tormentas en Navarra.
Ayer se midieron diecisiete grados en el noroeste.
Hasta el lunes un frente cálido entrará por Amurrio.
Hasta el veintiocho de diciembre las temperaturas mínimas subirán un poco, y puede granizar.
Ayer se midieron veintiocho grados en el oeste de Álava.
Hoy por la mañana el viento del norte soplará con fuerza.
Mañana se extenderán tormentas desde el centro de Sola hasta Llodio, y a las seis no lloverá.
Por la noche un frente frío entrará por el sur.
Mañana por la tarde aparecerán nubes altas en el noroeste de Navarra y en Guipúzcoa.
Anteayer se midieron veinticuatro grados en Álava.
La temperatura mínima del centro será de tres grados.
El pasado jueves se midieron veintiséis grados en Vitoria.
Hoy por la noche el cielo estará despejado.
El aviso amarillo de Guipúzcoa estará en vigor hasta el miércoles.
Hoy la temperatura mínima de Cegama será de cuatro grados.
Mañana la temperatura máxima de Navarra será de dieciséis grados.
Mañana por la noche un frente cálido llegará a la Ribera.
Circule con precaución por la carretera de Bilbao a Lecumberri.
Por la noche un frente cálido llegará a San Sebastián.
Hoy una masa de aire húmedo llegará a Labort.
Por la mañana la temperatura mínima de Burguete será de nueve grados, y saldrá el sol.
El río Urola puede desbordarse hoy.
El viernes soplará viento del suroeste.
El lunes por la tarde un frente frío entrará por Portugalete, y el viento soplará del oeste.
Por la tarde el cielo estará nuboso en Navarra.
Hoy por la mañana las olas serán de seis metros en el puerto de Zumaya.
Saldrá el sol en el centro.
El fin de semana, el viento rolará hacia el sur en Tolosa.
Pasado mañana por la mañana la temperatura máxima del sur será de treinta y dos grados.
Circule con precaución por la carretera de Santurce a Bermeo.
Mañana por la tarde soplará viento del sur desde Tafalla hasta Vera de Bidasoa.
Hoy por la tarde se formará niebla.
El cuatro de diciembre se midieron treinta y tres grados en los valles.
A las cinco se extenderán chubascos intensos desde Bilbao hasta Vitoria.
Mañana por la tarde las temperaturas subirán desde Pamplona hasta Barañáin.
Hasta el lunes se intensificará el viento del noroeste en Bayona, y después las temperaturas bajarán notablemente.
Hasta el veintiocho de agosto se esperan aguaceros fuertes en Álava.
El lunes por la mañana las olas serán de tres metros en el puerto de Lequeitio, pero no habrá cambios en Vizcaya.
Hoy por la tarde, habrá tormentas ligeras en Mondragón, y los termómetros marcarán veintidós grados.
El de ayer fue el día más frío de marzo en el centro.
Anteayer hubo chubascos en la vertiente mediterránea.
El miércoles se abrirán claros.
El miércoles por la mañana saldrá el sol en Busturialdea.
El aviso amarillo del Goierri estará en vigor hasta el miércoles.
El pasado sábado se midieron veintidós grados en Guipúzcoa.
El río Zadorra puede desbordarse de madrugada.
Mañana habrá marejada desde Mundaca hasta Guecho.
Según el pronóstico del viernes, puede granizar, sobre todo en los alrededores de Bilbao, y la temperatura oscilará entre trece y treinta y tres grados.
Al amanecer las nubes se desplazarán hacia Munguía.
Hoy el viento soplará del oeste.
El once de enero la temperatura mínima del este de Guipúzcoa será de cinco grados.
Hasta las siete el viento rolará hacia el noroeste en el Goierri, y el viento girará al noroeste.
A partir de las nueve el viento soplará del sur en Baracaldo y en Ciboure.
Según el pronóstico del sábado, la temperatura oscilará entre dos y quince grados, sobre todo en los alrededores de Baracaldo, y a las cinco el viento soplará del norte.
Según el pronóstico del martes, el viento del suroeste soplará flojo en Álava, y tendremos un ambiente templado.
Hoy al anochecer tendremos un ambiente fresco en el centro de Álava.
Por la noche predominarán nubes bajas en Erandio, y lloverá.
Mañana la temperatura máxima de Álava será de veintidós grados.
Hoy nevará por encima de los mil metros, sobre todo en el centro.
A partir del miércoles, la temperatura máxima de Bilbao será de veintinueve grados.
Pasado mañana por la mañana tendremos un ambiente templado.
Mañana predominarán nubes bajas, sobre todo desde Viana hasta San Sebastián.
Según el pronóstico del viernes, lloverá, sobre todo en el norte.
Mañana el viento rolará hacia el oeste en Vizcaya, y el viento del oeste soplará con fuerza.
Se abrirán claros en Busturialdea y en San Sebastián, y habrá chubascos.
Por la tarde un frente cálido llegará a Guipúzcoa.
A partir de las once habrá marejada desde Ciboure hasta Lequeitio, y después las temperaturas subirán.
Hasta el veinticinco de agosto la temperatura máxima de Labort será de quince grados.
Según el pronóstico del lunes, la temperatura máxima de la costa será de veintidós grados.
El domingo por la tarde, la cota de nieve bajará a mil metros en el interior, pero después el tiempo empeorará.
Hoy, la temperatura máxima de los Pirineos será de treinta y tres grados.
Hasta el fin de semana la temperatura mínima de Álava será de siete grados, pero al final el tiempo empeorará.
Por la noche la temperatura del agua de Zarauz será de dieciocho grados, y al final se alternarán nubes y claros.
Por la noche predominarán nubes de tormenta.
El viernes al anochecer se formará niebla en Vizcaya.
El de ayer fue el día más frío de noviembre en el norte de Vizcaya.
El sábado hacia las diez se extenderán chubascos ligeros desde el sur hasta la vertiente mediterránea.
Hoy al amanecer, aparecerán nubes altas en Oñate.
A partir del domingo el mar estará en calma en Orio.
El domingo hacia las siete la temperatura máxima del centro será de veinte grados.
No se esperan chubascos en Estella.
El miércoles a mediodía las mínimas llegarán a dos grados bajo cero en el centro.
Mañana al anochecer, la temperatura mínima de Bilbao será de cuatro grados, y a las siete las temperaturas máximas bajarán.
Ayer se midieron dieciocho grados en el nordeste.
Mañana, los termómetros marcarán catorce grados en la vertiente cantábrica.
El nueve de enero las rachas serán de ochenta kilómetros por hora en Durango.
El lunes hacia las siete helará en San Sebastián.
El fin de semana una borrasca entrará por el interior de Vizcaya, pero al final el tiempo empeorará.
El aviso amarillo de Fuenterrabía estará en vigor hasta el nueve de marzo.
Hoy de madrugada nevará.
Hasta el dos de agosto la temperatura mínima del interior será de once grados.
El doce de agosto predominarán nubes altas en el centro.
Según el pronóstico del miércoles, amainará el viento en el Gorbea.
El lunes habrá marejada desde Guecho hasta Fuenterrabía.
Se ha activado el aviso naranja por nieve en el Duranguesado.
El río Urola puede desbordarse el sábado por la noche.
Anteayer hubo precipitaciones débiles en el Adarra.
Mañana puede llover en los valles, y hará calor.
El sábado hacia las diez una masa de aire húmedo entrará por Zumaya, pero para el cinco de junio cambiará el ambiente.
Hoy se esperan chubascos fuertes.
El miércoles la temperatura mínima de los valles será de doce grados, pero al final el tiempo empeorará.
Hasta el sábado habrá precipitaciones violentas en los montes.
Según el pronóstico del fin de semana, la temperatura mínima de Lequeitio será de once grados.
Por la tarde, hará calor en Alsasua.
El aviso amarillo del interior estará en vigor hasta el viernes.
El trece de septiembre la temperatura mínima del noroeste será de doce grados.
Se ha activado el aviso amarillo por lluvia en el centro de Álava.
El sábado hará frío en los alrededores de Lecumberri.
Por la mañana se extenderán lluvias desde el norte de Vizcaya hasta el Duranguesado.
Hoy la temperatura máxima de Vitoria será de veinte grados.
El domingo por la mañana se extenderán chubascos débiles desde Álava hasta Busturialdea, y el viento soplará del sur.
Mañana por la mañana las mínimas llegarán a dos grados bajo cero, y la temperatura oscilará entre cinco y diecisiete grados.
Entrará la brisa desde Bilbao hasta Tolosa.
Hasta las doce la temperatura máxima de Bilbao será de diecisiete grados.
Hoy a mediodía las temperaturas subirán un poco.
Mañana un frente frío llegará a Salvatierra.
Circule con precaución por la carretera de Motrico a Vitoria.
El de ayer fue el día más frío de diciembre en Irún.
La temperatura subirá hasta los dieciséis grados en los alrededores de Tudela.
El domingo por la mañana, lloverá en el sur de Guipúzcoa, y lloverá.
Mañana la temperatura máxima de Elizondo será de diecinueve grados.
Hoy por la mañana las temperaturas máximas bajarán en Guipúzcoa, y a las ocho lloverá.
El lunes el viento soplará del sudeste en Sangüesa.
Mañana se acumularán veintitrés litros por metro cuadrado.
El sábado a mediodía las mínimas llegarán a cinco grados bajo cero en los alrededores de Irún, pero a las nueve el tiempo empeorará.
A partir del viernes, el cielo estará cubierto, con chubascos débiles en Tolosa, y después los termómetros marcarán catorce grados.
Hoy saldrá el sol.
Mañana por la noche hará calor desde Vitoria hasta Alegría de Álava.
Mañana se abrirán claros, y la temperatura bajará hasta los doce grados.
El sábado se abrirán claros desde Motrico hasta San Sebastián.
La temperatura máxima de Guipúzcoa será de dieciocho grados.
El sábado la temperatura subirá hasta los veintidós grados.
El viernes la temperatura máxima de Portugalete será de diecinueve grados.
El martes por la tarde no lloverá en Vitoria.
El jueves hacia las dos habrá chubascos violentos, sobre todo desde Bilbao hasta Bayona.
A mediodía el viento del sur soplará flojo.
Hoy no conviene subir al Hernio.
Hoy la temperatura subirá hasta los veintiún grados.
A partir del veintiséis de marzo se intensificará el viento del sur.
El viernes por la mañana las mínimas llegarán a tres grados bajo cero en Pamplona.
Las temperaturas mínimas serán similares en Bilbao.
Hasta las tres las nubes se desplazarán hacia Guipúzcoa.
A partir del seis de septiembre un frente cálido llegará a Vizcaya.
Por la mañana, la temperatura máxima de la Rioja Alavesa será de catorce grados.
Se ha activado el aviso amarillo por viento en el oeste.
El aviso amarillo del suroeste de Navarra estará en vigor hasta el viernes.
Se formará niebla en Guipúzcoa, pero no habrá cambios en el interior.
El veintiséis de septiembre, aparecerán nubes bajas en Vizcaya.
Hasta el domingo, se esperan tormentas débiles en el oeste.
La temperatura máxima del oeste será de diecinueve grados.
El martes por la noche habrá tormentas fuertes.
Mañana saldrá el sol, sobre todo en el interior.
El viernes por la tarde la temperatura del agua de Fuenterrabía será de veintiún grados.
Hoy por la mañana las olas serán de tres metros en el puerto de Lequeitio, y después lloverá.
Mañana al amanecer nevará por encima de los mil quinientos metros.
A partir del jueves la temperatura mínima de Belagua será de ocho grados, pero no habrá cambios en el centro de Álava.
Hasta el domingo el viento girará al este en los valles.
Según el pronóstico del dieciocho de febrero, amainará el viento en la costa.
Hoy por la tarde una masa de aire húmedo llegará al sudeste.
Hoy por la noche el viento girará al sur en el interior.
El lunes entrará la brisa en el interior, y el viento del norte soplará flojo.
Se ha activado el aviso naranja por nieve en el interior de Navarra.
A partir del jueves habrá marejada desde Guetaria hasta Guecho, y amainará el viento.
Ayer hubo lluvias en Ondárroa.
A partir del veintiocho de mayo la temperatura máxima de Vitoria será de diecisiete grados.
Circule con precaución por la carretera de Irurzun a Alsasua.
El veintiséis de marzo habrá marejada desde Portugalete hasta Guecho.
A las siete el cielo estará casi despejado en el Aizkorri, y predominarán nubes medias.
Soplará viento del oeste en los alrededores de Galdácano.
Hasta las once las temperaturas subirán notablemente en Guipúzcoa, y después aumentará la nubosidad.
En diciembre llovió más de lo habitual en Santurce.
El domingo se esperan tormentas.
Según el pronóstico del lunes, lloverá en los valles.
El martes por la tarde el viento soplará del norte, sobre todo en los alrededores de Amurrio.
El sábado el mar estará en calma en Guecho, y después la temperatura bajará hasta los diez grados.
El aviso amarillo del sur estará en vigor hasta el domingo.
Hoy, se esperan precipitaciones moderadas en Amurrio.
El catorce de mayo habrá marejada desde Santurce hasta Lequeitio.
Se abrirán claros en Baracaldo.
A las cuatro el viento rolará hacia el oeste en los alrededores de Vitoria.
Hoy una borrasca llegará al Ori.
El domingo por la tarde los termómetros marcarán treinta y un grados.
El de ayer fue el día más frío de marzo en el centro.
Mañana se intensificará el viento del oeste en los alrededores de Vergara.
El miércoles por la noche la temperatura oscilará entre cuatro y dieciséis grados.
Por la mañana puede llover, sobre todo en el Goierri.
Según el pronóstico del tres de octubre, hará calor, sobre todo en Guecho, pero no habrá cambios en el sur.
Hasta las siete la temperatura mínima de Olite será de cinco grados, pero a las cinco el tiempo empeorará.
Ayer se recogieron nueve litros en la estación del sur.
Las temperaturas subirán un poco en la zona de montaña.
El veintiséis de enero las mínimas llegarán a cinco grados bajo cero en Valmaseda.
En noviembre llovió más de lo habitual en Portugalete.
Ayer hubo chubascos ligeros en Lesaca.
Hoy por la tarde se formará niebla, y se acumularán treinta y un litros por metro cuadrado.
Mañana el viento girará al sudeste en Motrico.
El jueves por la noche, la temperatura máxima de Astigarraga será de quince grados.
Anteayer se midieron diecinueve grados en Leiza.
El pasado jueves nevó en Aralar.
El pasado domingo se recogieron ocho litros en la estación de la costa.
Hasta las once el cielo estará despejado.
El diecisiete de febrero las nubes se desplazarán hacia los puertos de montaña.
Mañana por la mañana la temperatura subirá hasta los diecisiete grados, y habrá chubascos débiles.
A mediodía el cielo estará despejado en los alrededores de Bermeo.
El sábado de madrugada las olas serán de cuatro metros en el puerto de Bermeo.
Hoy, los termómetros marcarán diecisiete grados en el sur.
Tendremos un ambiente lluvioso desde Vitoria hasta Ciérvana, y tendremos un ambiente frío.
Hasta el miércoles la temperatura oscilará entre cuatro y catorce grados en Salvatierra, y al final no lloverá.
Ayer hubo tormentas fuertes en Cambo.
Hoy, la temperatura máxima de Irún será de dieciséis grados.
El aviso amarillo de Irurzun estará en vigor hasta el sábado.
El domingo por la mañana la temperatura máxima de los montes será de veintiún grados.
Hasta las dos, se alternarán nubes y claros en Pamplona.
Se ha activado el aviso amarillo por tormentas en el este.
Hasta las cuatro, la temperatura máxima del nordeste será de diecinueve grados.
El fin de semana nevará por encima de los mil doscientos metros en la zona de montaña.
El nueve de noviembre se midieron veintidós grados en el noroeste.
Hasta el catorce de octubre saldrá el sol, sobre todo en la costa, y saldrá el sol.
Hasta el veintidós de noviembre la temperatura mínima de Beasáin será de dos grados, pero para el sábado cambiará el ambiente.
A partir del jueves, el viento del noroeste soplará a rachas en Álava y en Sola, y a las cuatro el viento rolará hacia el sur.
El sábado por la mañana, la cota de nieve se situará en trescientos metros en el Duranguesado.
Según el pronóstico del fin de semana, la niebla reducirá la visibilidad en los montes.
El diez de junio se extenderán precipitaciones desde Álava hasta Tafalla.
Hoy la temperatura bajará hasta los cuatro grados.
Según el pronóstico del domingo, helará en el norte de Navarra, pero a las tres el tiempo empeorará.
El ocho de marzo la temperatura máxima de Sangüesa será de diecisiete grados.
Hoy por la tarde un frente frío llegará al centro.
Según el pronóstico del domingo, se intensificará el viento del nordeste en Bilbao, pero no habrá cambios en el Duranguesado.
Se ha activado el aviso amarillo por viento en el sur.
Mañana por la tarde habrá tormentas débiles en el Txindoki.
Hoy por la tarde la temperatura subirá hasta los veintisiete grados desde Llodio hasta Amurrio.
La temperatura bajará hasta los tres grados, sobre todo en Elizondo.
Por la tarde la temperatura máxima del sur será de veintidós grados.
Mañana habrá chubascos ligeros.
Circule con precaución por la carretera de Sopelana a Sara.
Anoche se midieron dieciocho grados en Ordicia.
Se ha activado el aviso amarillo por heladas en Cambo.
Por la noche el viento soplará del oeste en la Llanada Alavesa y en Bilbao.
A partir del ocho de abril lloverá.
El aviso naranja de Vitoria estará en vigor hasta el veintitrés de agosto.
El de ayer fue el día más frío de febrero en el Ori.
Hoy la temperatura máxima de Pamplona será de quince grados.
Hasta el nueve de agosto puede granizar en Plencia, y aparecerán nubes de tormenta.
Ayer hubo aguaceros moderados en San Sebastián.
Hoy por la tarde el mar estará en calma en Elanchove.
A las doce, habrá chubascos débiles desde Anzuola hasta Vitoria.
Hasta las siete las máximas no pasarán de veintitrés grados.
A partir del fin de semana el viento rolará hacia el norte en Navarra.
El miércoles por la mañana se alternarán nubes y claros en Bayona, y a las seis las máximas no pasarán de veintidós grados.
Se acumularán veintiún litros por metro cuadrado en la Ribera.
Ayer se midieron treinta y dos grados en San Sebastián.
Pasado mañana por la tarde, se esperan tormentas fuertes en la zona de montaña.
Pasado mañana, las máximas no pasarán de dieciocho grados en el noroeste de Labort.
La temperatura bajará hasta los nueve grados, sobre todo en los alrededores de Vitoria.
Ayer se midieron diecisiete grados en Labort.
Hasta las doce las mínimas llegarán a dos grados bajo cero.
Según el pronóstico del veintiocho de marzo, soplará viento del este en los valles.
Hoy por la tarde puede llover en los alrededores de Sestao.
Hoy se intensificará el viento del sur en Valmaseda.
El miércoles no se esperan chubascos en los alrededores de Vitoria, y después amainará el viento.
Hoy por la noche las nubes se desplazarán hacia el Roncal.
El dos de junio hubo precipitaciones intensas en la Ribera.
Hoy no conviene subir al Gorbea.
Se ha activado el aviso naranja por nieve en Tafalla.
La temperatura máxima de la costa será de treinta y cinco grados.
El viernes hacia las nueve hará frío desde Elanchove hasta Elizondo.
El aviso naranja de la vertiente mediterránea estará en vigor hasta el sábado.
Mañana saldrá el sol en el oeste, pero para el nueve de noviembre cambiará el ambiente.
El miércoles, predominarán nubes altas en los alrededores de Bilbao, y no lloverá.
Aparecerán nubes altas en Guipúzcoa.
De madrugada la temperatura máxima de los montes será de veinte grados.
El jueves hacia las doce las nubes se desplazarán hacia Vitoria, pero después el tiempo empeorará.
Por la noche la temperatura subirá hasta los dieciséis grados.
Hoy puede llover en los valles.
El lunes un frente cálido entrará por Navarra.
Las rachas serán de cincuenta kilómetros por hora en Tolosaldea, pero no habrá cambios en el oeste de Navarra.
Mañana la temperatura máxima de Irún será de treinta y un grados.
Hasta el veintitrés de octubre, soplará viento del suroeste en el norte de Guipúzcoa.
Hoy el viento soplará del nordeste en Hernani.
Hasta las once, predominarán nubes bajas en Ondárroa.
A partir de las once habrá chubascos fuertes.
Por la tarde helará en Vizcaya.
El río Bidasoa puede desbordarse hasta las siete.
Ayer se recogieron ocho litros en la estación de la Rioja Alavesa.
Hoy la temperatura mínima de Carranza será de cuatro grados.
El domingo el mar estará en calma en Santurce, y el cielo estará cubierto.
Habrá aguaceros violentos en el oeste.
Hasta las dos amainará el viento, y a las siete hará frío.
Hasta las once la temperatura oscilará entre siete y veinte grados.
El jueves habrá chubascos moderados en Busturialdea.
Se esperan chubascos débiles, sobre todo en Guipúzcoa.
Se ha activado el aviso amarillo por viento en Tudela.
El sábado el viento girará al noroeste.
El once de febrero, lloverá en Roncesvalles, pero al final el tiempo empeorará.
Mañana hará calor.
El martes de madrugada se acumularán diez centímetros de nieve.
A partir de las seis un frente frío llegará a Portugalete.
A partir del sábado, se intensificará el viento del sudeste en Álava.
Hoy, la temperatura máxima de las ciudades será de veinticinco grados, y las máximas no pasarán de veintiún grados.
Mañana el viento soplará del sur, sobre todo en Llodio.
El viernes, el viento rolará hacia el sur en los alrededores de San Sebastián, y después la cota de nieve bajará a novecientos metros.
Habrá precipitaciones aisladas en Tolosaldea.
El aviso amarillo del este de Vizcaya estará en vigor hasta el martes.
La temperatura mínima de los montes será de dos grados, y la niebla reducirá la visibilidad.
A partir del martes, nevará en Zumárraga, pero después el tiempo mejorará.
Por la mañana la cota de nieve se situará en novecientos metros en Guipúzcoa.
Mañana por la noche un frente frío llegará al interior, y a las nueve las temperaturas mínimas bajarán un poco.
A partir del lunes la temperatura máxima de Vitoria será de treinta y siete grados.
El lunes por la mañana una borrasca llegará al centro de Sola.
Mañana no lloverá en Bilbao.
El veinte de enero se abrirán claros.
Habrá precipitaciones moderadas en la Llanada Alavesa.
El dieciocho de abril la temperatura máxima de Hendaya será de veintisiete grados, y las temperaturas máximas bajarán.
Por la noche, lloverá en el norte de Navarra y en Tudela.
Hasta el diez de abril las temperaturas mínimas subirán ligeramente, sobre todo en los puertos de montaña.
Las temperaturas máximas subirán en los alrededores de Guetaria, y la temperatura bajará hasta los once grados.
El domingo por la tarde habrá lluvias moderadas, sobre todo desde Ceánuri hasta Pamplona.
Los termómetros marcarán dieciséis grados en Vitoria, y se alternarán nubes y claros.
El viento soplará del noroeste, sobre todo en los alrededores de Fuenterrabía.
Hasta las once la niebla llegará hasta el noroeste de Navarra, pero no habrá cambios en el este.
El cielo estará cubierto, con precipitaciones moderadas en el sur de Labort.
Puede llover en Tolosaldea.
A partir del jueves entrará la brisa en el Duranguesado.
A las seis la temperatura mínima de Pamplona será de siete grados.
El viernes hacia las ocho la temperatura del agua de Lequeitio será de diecinueve grados.
Mañana la temperatura del agua de Zarauz será de dieciocho grados.
Mañana por la mañana se formará niebla en Hendaya, y predominarán nubes altas.
El jueves por la noche tendremos un ambiente húmedo en los alrededores de Vitoria, y soplará viento del oeste.
Se esperan chubascos débiles en Pamplona, y la temperatura bajará hasta los siete grados.
Mañana por la tarde las nubes se desplazarán hacia Vitoria.
El viernes las olas serán de dos metros en el puerto de Fuenterrabía.
A partir del veintitrés de abril se abrirán claros en Marquina y en los Pirineos.
El jueves una borrasca entrará por los Pirineos.
Por la tarde las temperaturas máximas bajarán un poco en el sur.
Según el pronóstico del quince de abril, se esperan chubascos en el interior de Guipúzcoa.
A partir del viernes puede granizar, pero no habrá cambios en el nordeste de Navarra.
El veintisiete de julio predominarán nubes bajas en Oyarzun, y los termómetros marcarán diecinueve grados.
De madrugada las olas serán de tres metros en el puerto de Zarauz, pero no habrá cambios en el oeste.
Mañana por la mañana lloviznará en Oyarzun.
El pasado miércoles se midieron quince grados en la costa.
La temperatura bajará hasta los doce grados en Oyarzun y en la costa, pero no habrá cambios en el centro.
A partir del ocho de julio, el viento soplará del nordeste en Navarra.
El martes hacia las siete la temperatura máxima del interior será de veintidós grados.
Por la tarde se extenderán precipitaciones violentas desde Irún hasta Bermeo.
El viernes hacia las siete las rachas serán de ciento veinte kilómetros por hora.
Hasta el trece de febrero puede llover en Bilbao y en Bermeo, y a las dos el cielo estará cubierto, con chubascos débiles.
El lunes al amanecer no lloverá, sobre todo desde Bermeo hasta Bérriz, pero al final el tiempo mejorará.
Hasta las once el cielo estará despejado en Sestao.
Mañana se intensificará el viento del sudeste en el Adarra.
Por la noche la niebla llegará hasta Hendaya, y se esperan tormentas moderadas.
El veintiséis de mayo puede llover en Vitoria, pero al final el tiempo empeorará.
Mañana la temperatura mínima de Arminza será de once grados.
Pasado mañana las nubes se desplazarán hacia Zarauz.
Mañana a mediodía, la temperatura mínima del centro de Vizcaya será de cinco grados, y los termómetros marcarán treinta y cinco grados.
Hoy al amanecer, la temperatura mínima del suroeste será de nueve grados.
Hasta el fin de semana puede llover, y a las seis las rachas serán de noventa kilómetros por hora.
Mañana soplará viento del oeste desde Durango hasta Bilbao.
La temperatura bajará hasta los cinco grados en los alrededores de Vitoria.
Mañana por la mañana los termómetros marcarán veintitrés grados, sobre todo en el Ori y en el interior.
Hoy las temperaturas subirán bruscamente, sobre todo en Vizcaya.
Hasta el jueves una borrasca entrará por el interior.
A las siete, la temperatura mínima del norte de Vizcaya será de seis grados.
Según el pronóstico del sábado, habrá lluvias débiles, sobre todo en los alrededores de San Sebastián.
El río Zadorra puede desbordarse por la tarde.
Anoche hubo aguaceros moderados en Sola.
Hoy puede llover en Estella, y se esperan precipitaciones aisladas.
Por la tarde, aparecerán nubes medias en el Txindoki.
El miércoles por la mañana, no lloverá en Viana.
Hasta las doce se esperan chubascos fuertes en el sur.
Por la mañana un frente cálido llegará a Segura.
Ayer se recogieron nueve litros en la estación de Éibar.
La temperatura mínima de Sopelana será de ocho grados.
Ayer se midieron dieciséis grados en la vertiente cantábrica.
Según el pronóstico del martes, la temperatura máxima de Busturialdea será de veintinueve grados.
El martes por la tarde entrará la brisa desde Pamplona hasta Guecho.
Mañana se esperan chubascos moderados, sobre todo en Ermua.
El martes las mínimas llegarán a dos grados bajo cero desde Zarauz hasta Tafalla.
Mañana por la tarde aumentará la nubosidad en el sur, pero para el dos de abril cambiará el ambiente.
Mañana, la temperatura mínima de Mondragón será de seis grados.
El viernes un frente cálido entrará por los montes.
No se esperan tormentas en el interior de Álava.
Hoy por la noche, se formará niebla en el noroeste.
Hasta el nueve de julio se acumularán dieciséis litros por metro cuadrado en Motrico, pero a las tres el tiempo mejorará.
El ocho de diciembre, el viento soplará del este en Ciboure.
Por la noche una borrasca entrará por la Ribera.
Según el pronóstico del domingo, el viento girará al noroeste en Oarsoaldea.
El jueves la temperatura mínima de la Ribera será de doce grados.
Por la tarde soplará viento del sur desde Ondárroa hasta Tolosa, pero para el miércoles cambiará el ambiente.
El viernes hacia las cinco la temperatura mínima de Vitoria será de once grados.
Mañana, habrá chubascos en Bayona.
Hoy por la mañana el viento soplará del sudeste en Vizcaya, pero no habrá cambios en la vertiente mediterránea.
Se ha activado el aviso rojo por lluvia en Vitoria.
Ayer hubo lluvias ligeras en Álava.
Mañana se formará niebla.
El sábado por la mañana las rachas serán de setenta kilómetros por hora en los alrededores de Valmaseda.
El diecinueve de febrero lloverá en el centro.
Mañana por la mañana la temperatura mínima del interior será de trece grados, pero para el catorce de mayo cambiará el ambiente.
El domingo por la mañana se intensificará el viento del norte.
Según el pronóstico del lunes, las temperaturas máximas bajarán en la zona de montaña.
El miércoles lloverá, sobre todo desde Vergara hasta Erandio.
Mañana por la tarde se abrirán claros.
Pasado mañana por la mañana las olas serán de cinco metros en el puerto de Santurce.
Según el pronóstico del viernes, predominarán nubes bajas en Aoiz.
Pasado mañana la cota de nieve bajará a novecientos metros, sobre todo en los alrededores de San Sebastián.
Circule con precaución por la carretera de Musques a San Sebastián.
Se ha activado el aviso naranja por viento en el noroeste.
Mañana hará frío.
El sábado hacia las nueve tendremos un ambiente inestable.
A partir del lunes el cielo estará despejado en Álava y en el interior de Vizcaya.
El lunes por la mañana no se esperan chubascos.
Según el pronóstico del jueves, la temperatura mínima de Durango será de trece grados.
Aumentará la nubosidad, sobre todo en la Llanada Alavesa, y el cielo estará cubierto.
Hasta las seis soplará viento del noroeste en Vitoria, y habrá tormentas violentas.
El domingo hacia las tres soplará viento del norte en Navarra, y soplará viento del suroeste.
Según el pronóstico del lunes, la temperatura mínima de Bermeo será de tres grados.
Por la mañana la temperatura máxima de Vizcaya será de veintinueve grados.
Se esperan aguaceros en el oeste.
Hasta las siete se extenderán tormentas débiles desde el interior de Guipúzcoa hasta San Sebastián.
Hasta las cinco la temperatura mínima de Pamplona será de ocho grados.
Hoy, no lloverá en Vizcaya.
Por la mañana la temperatura mínima del interior será de diez grados.
Hasta las cuatro el cielo estará despejado en Busturialdea.
Según el pronóstico del once de noviembre, la temperatura máxima de la Barranca será de diecinueve grados, y habrá aguaceros.
El sábado por la noche amainará el viento en San Sebastián.
Mañana la temperatura subirá hasta los veintitrés grados.
Hasta el veinte de mayo la temperatura mínima del nordeste será de nueve grados.
El martes helará.
Por la mañana se acumularán diez centímetros de nieve.
El martes la temperatura máxima de la Ribera será de veintitrés grados.
Por la mañana las olas serán de cinco metros en el puerto de Zarauz.
El catorce de junio las nubes se desplazarán hacia Bayona, pero al final el tiempo mejorará.
Circule con precaución por la carretera de Urnieta a Mundaca.
Por la mañana, soplará viento del sur en Busturialdea, pero a las siete el tiempo mejorará.
Según el pronóstico del jueves, habrá tormentas aisladas en el centro de Labort.
Hoy a mediodía, se esperan chubascos intensos en el noroeste.
Por la noche las olas serán de cinco metros en el puerto de Orio.
A partir del seis de marzo lloviznará en Bilbao.
Hoy al anochecer se extenderán aguaceros débiles desde Baracaldo hasta Irún.
Mañana por la mañana las temperaturas subirán dos grados, sobre todo en el centro de Navarra.
Hoy habrá chubascos débiles en el Txorierri.
De madrugada la temperatura bajará hasta los nueve grados en el interior.
Mañana, la temperatura mínima del sur de Vizcaya será de seis grados, y después amainará el viento.
Mañana, se esperan chubascos fuertes en Fuenterrabía.
A partir del martes amainará el viento en el noroeste.
La temperatura máxima del Goierri será de diecisiete grados, y después las mínimas llegarán a cinco grados bajo cero.
Mañana habrá marejada desde Guecho hasta Portugalete.
Mañana la niebla reducirá la visibilidad en la costa, y al final las máximas no pasarán de quince grados.
Por la mañana las olas serán de tres metros en el puerto de Fuenterrabía, y a las cinco predominarán nubes medias.
Por la mañana la temperatura mínima del interior de Álava será de tres grados, y puede llover.
Hoy el cielo estará despejado en el noroeste, y soplará viento del nordeste.
Se ha activado el aviso naranja por lluvia en Lequeitio.
Hoy, la temperatura bajará hasta los siete grados en Álava, pero al final el tiempo mejorará.
El sábado por la noche puede llover.
El de ayer fue el día más frío de septiembre en el sur de Navarra.
Se ha activado el aviso amarillo por lluvia en la costa.
La temperatura máxima de Irún será de veintitrés grados.
Hoy, habrá chubascos moderados en la Llanada Alavesa.
El lunes por la mañana aumentará la nubosidad en San Sebastián, y se esperan tormentas persistentes.
El viernes habrá tormentas en Álava.
El martes hacia las cinco, las máximas no pasarán de treinta y seis grados en la vertiente mediterránea.
Hasta el siete de septiembre la temperatura máxima de la costa será de veintitrés grados.
Mañana por la mañana, puede granizar en Durango y en el centro de Vizcaya.
Mañana no se esperan chubascos.
Mañana por la tarde helará en el oeste de Vizcaya.
El lunes por la tarde no lloverá, y después lloverá.
El viernes la temperatura mínima de Pamplona será de siete grados.
A partir de las cuatro un frente cálido llegará a Sola, y después el viento rolará hacia el noroeste.
El río Oria puede desbordarse el veintisiete de marzo.
Mañana la temperatura mínima de las ciudades será de trece grados, y lloverá.
El de ayer fue el día más frío de mayo en el centro de Vizcaya.
Circule con precaución por la carretera de Irún a Pamplona.
Mañana habrá chubascos en Navarra.
El aviso amarillo de Sopelana estará en vigor hasta el veintiséis de enero.
Lloviznará, sobre todo en el norte, pero al final el tiempo empeorará.
El lunes, lloverá en el noroeste.
Se abrirán claros en Bayona.
El lunes hacia las ocho las temperaturas serán similares en la costa, pero a las diez el tiempo mejorará.
El miércoles de madrugada el viento del norte soplará con fuerza en el oeste y en Derio.
A partir del veintidós de abril, la cota de nieve se situará en mil doscientos metros en los alrededores de Tolosa, y después se intensificará el viento del este.
Hasta el cuatro de marzo nevará en el oeste de Álava.
Mañana las nubes se desplazarán hacia el interior.
El viernes un frente frío entrará por Vitoria.
A partir de las seis se intensificará el viento del sudeste en las ciudades, y las máximas no pasarán de diecinueve grados.
El viernes al amanecer la temperatura del agua de Bermeo será de veintidós grados.
El pasado domingo se midieron catorce grados en Álava.
A las cinco, lloverá en el norte.
Anoche hubo chubascos en el norte de Álava.
Según el pronóstico del fin de semana, las máximas no pasarán de veintisiete grados en el interior de Labort, y después el viento girará al oeste.
El miércoles hacia las once las temperaturas mínimas bajarán en Bilbao.
Mañana al anochecer, la temperatura máxima del interior de Vizcaya será de treinta y tres grados, y se formará niebla.
Mañana de madrugada, la temperatura mínima del norte será de once grados, y al final no lloverá.
El pasado lunes nevó en el Txindoki.
A partir de las dos amainará el viento.
A partir del sábado lloverá en el este.
Según el pronóstico del domingo, lloviznará en el noroeste, pero después el tiempo empeorará.
Hasta el domingo amainará el viento en el centro de Guipúzcoa.
Hoy la niebla llegará hasta la Rioja Alavesa, pero no habrá cambios en la costa.
Mañana, saldrá el sol, sobre todo en el sudeste.
El de ayer fue el día más frío de enero en Guipúzcoa.
Ayer se midieron veintitrés grados en el centro.
El río Arga puede desbordarse el martes a mediodía.
El martes no lloverá en el noroeste, y al final se intensificará el viento del norte.
Anteayer se midieron dieciséis grados en Vergara.
Hoy por la mañana se extenderán tormentas persistentes desde los Pirineos hasta el centro, y al final habrá lluvias débiles.
El viento girará al suroeste en Mundaca.
Por la mañana el viento del noroeste soplará con fuerza en el suroeste.
Mañana la cota de nieve bajará a mil quinientos metros, y después se esperan tormentas.
No se esperan precipitaciones en Bilbao, y la temperatura oscilará entre ocho y diecisiete grados.
El viernes por la mañana el cielo estará despejado.
Hoy la temperatura mínima de Salvatierra será de dos grados, y a las dos los termómetros marcarán diecisiete grados.
Mañana de madrugada saldrá el sol en Ondárroa.
El domingo hacia las nueve el cielo estará cubierto, con chubascos débiles.
Hoy de madrugada se formará niebla en la zona de montaña.
Según el pronóstico del viernes, la temperatura mínima de Hernani será de dos grados.
Mañana saldrá el sol en Mundaca, y el cielo estará cubierto.
El martes por la mañana se formará niebla en el sur de Navarra.
El viento rolará hacia el norte en Arminza.
Hoy el viento girará al sur en los Pirineos.
A partir del miércoles la niebla reducirá la visibilidad en el norte.
A partir de las tres entrará la brisa en el Roncal.
Hoy por la tarde la temperatura máxima de Sola será de veintidós grados, pero a las ocho el tiempo empeorará.
Habrá tormentas moderadas en Pamplona.
El río Arga puede desbordarse mañana por la mañana.
El sábado habrá chubascos débiles en el centro, y la niebla reducirá la visibilidad.
El pasado martes nevó en el Gorbea.
Hoy al anochecer, tendremos un ambiente soleado en la Barranca.
A partir del lunes el cielo estará cubierto, con precipitaciones violentas.
Por la tarde la temperatura máxima de la costa será de treinta y ocho grados.
El aviso amarillo de Vitoria estará en vigor hasta el dieciocho de febrero.
El aviso naranja de San Sebastián estará en vigor hasta el viernes.
La temperatura máxima del interior de Sola será de diecinueve grados.
Mañana por la tarde no conviene subir al Ori.
Pasado mañana, la temperatura mínima de Bilbao será de tres grados.
Hoy la temperatura bajará hasta los dos grados en San Sebastián, y la temperatura bajará hasta los seis grados.
Por la noche lloverá.
Ayer se midieron dieciocho grados en Zumaya.
El jueves se formará niebla en Orozco, y el viento girará al oeste.
Hoy, la cota de nieve se situará en trescientos metros en el Duranguesado.
Por la noche la temperatura oscilará entre tres y veintiún grados.
Ayer se recogieron cinco litros en la estación de Bilbao.
El sábado el cielo estará cubierto, con chubascos débiles en Navarra.
Mañana se formará niebla en Bilbao.
Ayer hubo tormentas persistentes en Álava.
Mañana al anochecer, la temperatura máxima de Vizcaya será de veintisiete grados.
Por la mañana se intensificará el viento del este en el noroeste.
A partir del miércoles se extenderán precipitaciones moderadas desde Labort hasta San Sebastián.
El diecisiete de febrero se abrirán claros en Guipúzcoa.
Por la tarde saldrá el sol.
A partir del miércoles se abrirán claros en los alrededores de Baracaldo.
Mañana la temperatura mínima de Vizcaya será de cuatro grados, y al final puede granizar.
Hoy por la mañana los termómetros marcarán veintisiete grados en el centro, y las temperaturas bajarán un poco.
Pasado mañana habrá precipitaciones débiles en San Sebastián.
Hoy por la tarde las olas serán de dos metros en el puerto de Hendaya.
Hasta las diez tendremos un ambiente soleado en Vitoria, y a las tres las temperaturas máximas subirán.
El jueves las temperaturas mínimas subirán en Bilbao.
Tendremos un ambiente caluroso, sobre todo en Navarra.
Lloverá en el Goierri, y se intensificará el viento del suroeste.
El viernes, soplará viento del sur en el este, y a las cuatro el viento soplará del nordeste.
Mañana los termómetros marcarán catorce grados en Sola.
El domingo, puede llover en los alrededores de Vitoria.
Hoy por la mañana habrá aguaceros en el centro de Álava.
El pasado viernes se recogieron once litros en la estación de Zumárraga.
Anoche se midieron veintitrés grados en los valles.
Hoy, el viento soplará del noroeste en la Llanada Alavesa.
A partir de las siete no lloverá en Baracaldo.
Mañana se formará niebla en el centro de Labort.
Mañana la temperatura máxima de Bilbao será de catorce grados.
Según el pronóstico del domingo, la temperatura mínima de Vitoria será de seis grados.
Se ha activado el aviso naranja por nieve en Bermeo.
Por la tarde nevará.
Hoy nevará.
Mañana por la noche, la temperatura bajará hasta los cinco grados en los alrededores de Pamplona.
A partir de las ocho, las máximas no pasarán de treinta y un grados en el interior, y a las siete lloverá.
El lunes de madrugada la temperatura del agua de Mundaca será de diecisiete grados.
El viernes por la mañana puede llover en el centro de Guipúzcoa y en los montes, y soplará viento del sudeste.
El viernes hacia las once hará frío en los alrededores de Fuenterrabía.
Se ha activado el aviso amarillo por lluvia en el sur de Navarra.
Soplará viento del este, sobre todo en la costa.
Por la tarde, lloverá en la Llanada Alavesa.
Mañana a mediodía, aparecerán nubes altas en Guecho.
Mañana por la mañana habrá marejada desde Ondárroa hasta Orio, y al final aparecerán nubes de tormenta.
A partir del dos de diciembre las temperaturas subirán en Navarra.
El martes al anochecer aumentará la nubosidad en Guernica.
A las diez puede llover, pero al final el tiempo mejorará.
Por la tarde aparecerán nubes bajas, y al final las temperaturas máximas bajarán ligeramente.
El martes por la mañana el cielo estará cubierto, con chubascos moderados en Navarra.
Hoy la temperatura mínima de la vertiente cantábrica será de doce grados, y después se esperan chubascos débiles.
El viernes por la mañana el cielo estará cubierto, sobre todo en Oyón.
Puede llover en Roncesvalles.
Hasta las ocho soplará viento del noroeste en los alrededores de Llodio, y las temperaturas subirán bruscamente.
Por la noche habrá chubascos violentos.
El domingo a mediodía la temperatura subirá hasta los treinta y un grados, pero al final el tiempo empeorará.
El domingo a mediodía lloviznará en los alrededores de Santurce.
A partir del tres de octubre las mínimas llegarán a tres grados bajo cero en Vitoria, y después la temperatura subirá hasta los veinte grados.
A partir del miércoles el viento soplará del oeste en el Urkulu.
A partir del domingo lloverá en Vizcaya.
Hoy al amanecer el viento girará al sur.
Ayer se midieron veintidós grados en Elizondo.
El jueves a mediodía la temperatura máxima de la costa será de diecisiete grados, y el cielo estará nuboso.
El sábado por la noche habrá marejada desde Portugalete hasta Fuenterrabía.
A partir del domingo la temperatura máxima de la vertiente mediterránea será de diecisiete grados.
Hoy por la mañana una línea de tormentas llegará a los Pirineos.
Por la mañana, lloverá, sobre todo en Durango y en Bilbao.
Hoy, lloverá en los alrededores de San Sebastián, y al final lloverá.
A partir del domingo las olas serán de seis metros en el puerto de Lequeitio.
Mañana el mar estará en calma en Portugalete.
Mañana, se acumularán veintitrés litros por metro cuadrado, sobre todo en Guetaria, y a las seis el viento soplará del este.
El lunes al anochecer la temperatura subirá hasta los veinticuatro grados.
A partir de las ocho el viento del este soplará flojo en el este de Labort, pero a las doce el tiempo empeorará.
El cuatro de enero nevó en el Txindoki.
Por la noche, lloviznará en Vergara, pero no habrá cambios en la costa.
Por la noche habrá tormentas.
Mañana se formará niebla, sobre todo en Oarsoaldea.
Por la tarde se abrirán claros en Navarra, pero para el miércoles cambiará el ambiente.
La temperatura máxima de Tolosaldea será de veintidós grados.
Ayer se midieron quince grados en el este.
Según el pronóstico del jueves, la temperatura bajará hasta los trece grados, sobre todo en el oeste.
Hasta el tres de abril la temperatura mínima del Goierri será de cuatro grados, y el cielo estará despejado.
A las seis el mar estará en calma en Fuenterrabía.
Mañana puede granizar en Bilbao.
Por la noche soplará viento del oeste, pero para el domingo cambiará el ambiente.
El jueves por la noche las máximas no pasarán de veintiún grados en el nordeste.
Mañana por la tarde soplará viento del norte en el centro.
Pasado mañana por la mañana no lloverá en San Sebastián.
Puede llover en San Sebastián.
El lunes por la tarde, la temperatura mínima de los valles será de cinco grados, pero después el tiempo mejorará.
Hoy habrá chubascos en el centro de Guipúzcoa, y a las diez la temperatura subirá hasta los veintiún grados.
Pasado mañana, helará, sobre todo desde Vitoria hasta Alegría de Álava.
Circule con precaución por la carretera de Bermeo a Beasáin.
Hoy al amanecer saldrá el sol en Vitoria.
A partir de las cuatro nevará por encima de los mil doscientos metros en San Sebastián.
Mañana por la mañana habrá marejada desde Fuenterrabía hasta Zarauz, pero no habrá cambios en Tudela.
El viernes por la mañana, habrá lluvias aisladas en Guipúzcoa.
Hoy de madrugada la cota de nieve bajará a quinientos metros en el interior de Sola.
Hoy el viento girará al nordeste en los montes.
Hasta las seis la niebla llegará hasta la Ribera.
Según el pronóstico del jueves, la temperatura máxima del norte será de quince grados.
No se esperan chubascos en Portugalete.
Ayer hubo chubascos moderados en Guipúzcoa.
Anteayer hubo tormentas violentas en Pamplona.
El lunes a mediodía, la niebla reducirá la visibilidad, sobre todo en la costa.
Circule con precaución por la carretera de Pamplona a Valmaseda.
El veintiocho de agosto helará, sobre todo en el interior de Vizcaya, pero después el tiempo mejorará.
El veinte de diciembre predominarán nubes bajas en Vitoria.
En julio llovió más de lo habitual en Labort.
Hará calor en el Oiz, y la temperatura subirá hasta los diecinueve grados.
A partir del martes, la temperatura mínima de Guecho será de seis grados, y no se esperan tormentas.
Hoy al amanecer la temperatura máxima de Vizcaya será de dieciséis grados.
Según el pronóstico del martes, se alternarán nubes y claros en Tudela.
Ayer nevó en Urbasa.
Mañana, se abrirán claros desde Vergara hasta Tudela.
A las siete se abrirán claros en el interior.
Mañana, tendremos un ambiente inestable desde Ceánuri hasta Burguete, y nevará.
El río Nervión puede desbordarse hoy por la mañana.
Mañana amainará el viento en Bilbao.
El lunes la temperatura máxima del norte de Vizcaya será de dieciséis grados.
Por la noche las temperaturas mínimas bajarán un poco, sobre todo en Vitoria y en el centro.
Mañana las temperaturas subirán en Hernani.
El miércoles por la mañana no conviene subir a Velate.
Circule con precaución por la carretera de Sopelana a Campezo.
Hasta las tres habrá marejada desde Mundaca hasta Arminza, pero al final el tiempo mejorará.
El aviso naranja de Guipúzcoa estará en vigor hasta el viernes.
Hoy lloverá, sobre todo en los alrededores de Guecho.
A partir del martes el cielo estará despejado.
El aviso amarillo de Tudela estará en vigor hasta el fin de semana.
Hasta el martes tendremos un ambiente agradable en San Sebastián.
A partir del veinte de diciembre se abrirán claros en Navarra.
Hasta las seis, las temperaturas máximas bajarán un poco, sobre todo en Baracaldo.
El veinticinco de enero hubo chubascos en los valles.
Mañana por la mañana la niebla reducirá la visibilidad, sobre todo en Zarauz.
Por la mañana lloverá en los Pirineos, y después saldrá el sol.
A las cinco habrá tormentas aisladas.
El jueves por la noche aparecerán nubes bajas.
Por la tarde puede granizar en Álava.
A mediodía saldrá el sol en los alrededores de Ondárroa.
Hasta las tres, la temperatura mínima del noroeste será de tres grados, pero a las diez el tiempo mejorará.
El miércoles por la tarde las nubes se desplazarán hacia Irún.
Por la tarde soplará viento del norte en los alrededores de Pamplona.
Hoy de madrugada amainará el viento.
A mediodía se extenderán chubascos ligeros desde Zaldívar hasta Vitoria, y el viento girará al norte.
Se esperan tormentas débiles en el interior.
El domingo aumentará la nubosidad en Vizcaya.
A partir del veinte de noviembre no conviene subir a Aralar.
El miércoles por la mañana, la temperatura mínima de San Sebastián será de tres grados.
A partir del once de febrero tendremos un ambiente lluvioso en Guipúzcoa.
El seis de febrero una borrasca llegará a Zumaya, y lloverá.
El domingo por la noche un frente frío entrará por Labort.
Mañana por la tarde, la temperatura mínima de Fuenterrabía será de cuatro grados.
Por la tarde no lloverá, sobre todo en los alrededores de Estella.
Mañana las temperaturas subirán en Bilbao.
Según el pronóstico del miércoles, el cielo estará medio cubierto en el este, y a las doce se alternarán nubes y claros.
El lunes, los termómetros marcarán diecisiete grados en la Rioja Alavesa.
De madrugada se esperan chubascos ligeros en San Sebastián, y tendremos un ambiente frío.
El sábado al amanecer las máximas no pasarán de dieciséis grados en Navarra.
Circule con precaución por la carretera de Elizondo a Durango.
A partir del jueves se extenderán chubascos débiles desde el centro de Álava hasta Bilbao.
A partir del martes los termómetros marcarán catorce grados.
El domingo hacia las ocho la niebla reducirá la visibilidad en Tolosa y en Lequeitio.
Mañana la temperatura mínima de la costa será de doce grados, y el cielo estará muy nuboso.
En julio llovió más de lo habitual en el oeste.
A partir del sábado, lloviznará en Bilbao.
Lloverá en el centro.
El miércoles por la mañana las nubes se desplazarán hacia el oeste de Labort.
La temperatura subirá hasta los veintidós grados en Vitoria.
El veintiocho de agosto lloverá.
Mañana las temperaturas bajarán dos grados.
Se abrirán claros en Campezo, y después el cielo estará cubierto.
El de ayer fue el día más frío de diciembre en las cumbres.
Mañana la niebla llegará hasta el centro.
La temperatura mínima de Éibar será de cuatro grados.
Mañana no conviene subir a Irati.
El lunes hacia las nueve la temperatura máxima de Estella será de treinta y cuatro grados.
Pasado mañana se formará niebla en el centro.
No se esperan chubascos en Navarra y en el sur.
El martes por la mañana se esperan chubascos débiles en Oyarzun, y después las temperaturas máximas bajarán.
Ayer se midieron veinte grados en la costa.
El viento rolará hacia el sur en Guipúzcoa.
A partir del miércoles las temperaturas máximas subirán.
El aviso rojo del sur de Sola estará en vigor hasta el viernes.
Pasado mañana se abrirán claros.
A partir de las diez lloverá en el interior, pero no habrá cambios en Guipúzcoa.
Mañana hará frío desde Escoriaza hasta Vergara, y después las temperaturas máximas subirán.
Mañana, la temperatura máxima del Txorierri será de veintiún grados.
En octubre llovió más de lo habitual en las cumbres.
Lloviznará en Álava.
El veintidós de octubre puede granizar, pero no habrá cambios en el norte de Vizcaya.
El jueves lloverá en la zona de montaña.
El dieciséis de diciembre se recogieron once litros en la estación de la Barranca.
Hoy, soplará viento del norte en Tafalla.
El miércoles hacia las diez las temperaturas bajarán, sobre todo en Elanchove.
El aviso amarillo de Santurce estará en vigor hasta el viernes.
Hasta el domingo, el viento rolará hacia el noroeste en Álava, y el cielo estará despejado.
El dos de marzo el cielo estará cubierto en Pamplona, y las temperaturas subirán.
El miércoles, la temperatura bajará hasta los siete grados en Ordicia.
Hoy de madrugada un frente frío llegará a Labort.
El fin de semana, la cota de nieve bajará a quinientos metros en el sur de Navarra.
Por la mañana un frente cálido entrará por la costa.
El domingo por la mañana la temperatura mínima de Aoiz será de cuatro grados.
El viernes saldrá el sol en la costa, y después el viento soplará del sur.
Mañana, no lloverá, sobre todo en Irún.
Se ha activado el aviso rojo por viento en el Goierri.
Mañana un frente cálido llegará a Vitoria, pero no habrá cambios en Pamplona.
Se formará niebla desde Bilbao hasta Vitoria.
Mañana, habrá chubascos fuertes en Oñate, y puede llover.
El viernes por la tarde puede granizar.
El río Arga puede desbordarse el sábado.
Mañana las temperaturas subirán en Hernani.
El miércoles por la tarde nevará en Guipúzcoa, y los termómetros marcarán treinta y seis grados.
El jueves por la noche la temperatura máxima del Duranguesado será de veintitrés grados.
El lunes hacia las doce no conviene subir a Belagua.
A las dos, el viento del sudeste soplará con fuerza en la costa.
A partir del fin de semana lloverá en Aramayona.
El domingo por la mañana un frente cálido llegará a los montes, pero al final el tiempo mejorará.
Por la mañana, se abrirán claros en Guipúzcoa.
El martes por la mañana la temperatura bajará hasta los tres grados, pero no habrá cambios en el noroeste.
Mañana se formará niebla, y habrá chubascos débiles.
Mañana al anochecer, lloviznará en Tudela, pero para el martes cambiará el ambiente.
A partir del martes se esperan precipitaciones.
Hasta el martes la niebla reducirá la visibilidad, sobre todo en Guecho.
Mañana al amanecer, tendremos un ambiente seco en el centro.
Mañana por la noche entrará la brisa en Mauleón.
Al amanecer la temperatura máxima de Ciboure será de veintiún grados.
El trece de agosto nevó en Velate.
El domingo la niebla llegará hasta el sur.
A partir de las cuatro lloverá en el Hernio, y las máximas no pasarán de veintiún grados.
A las nueve se extenderán tormentas débiles desde Lecumberri hasta el Izarraitz, pero para el fin de semana cambiará el ambiente.
Hasta el veintiuno de noviembre el cielo estará casi despejado en Navarra, pero no habrá cambios en la Ribera.
El lunes de madrugada la temperatura mínima de Amurrio será de cuatro grados, pero al final el tiempo mejorará.
Mañana al anochecer, lloverá desde Vitoria hasta Zarauz.
Pasado mañana hará frío en los alrededores de Bilbao.
A las tres se formará niebla, pero al final el tiempo empeorará.
El dos de febrero las temperaturas subirán desde Oyarzun hasta Mondragón.
A partir del once de noviembre se alternarán nubes y claros en Vitoria.
La temperatura mínima de la costa será de tres grados.
El viernes por la tarde no conviene subir a Urquiola.
El aviso rojo de Portugalete estará en vigor hasta el martes.
Pasado mañana por la mañana, la temperatura mínima de Guipúzcoa será de diez grados.
El domingo por la noche saldrá el sol desde Orduña hasta Ciérvana.
La temperatura subirá hasta los veintidós grados en Oñate.
Hoy por la tarde la niebla llegará hasta Ondárroa.
Mañana a mediodía el viento soplará del oeste, sobre todo en Vizcaya.
El río Bidasoa puede desbordarse el lunes.
La temperatura bajará hasta los diez grados en los alrededores de Bilbao.
Pasado mañana no lloverá en el norte de Álava.
Mañana por la mañana soplará viento del noroeste en Guipúzcoa.
Por la tarde, la temperatura máxima de la Ribera será de treinta y dos grados, pero no habrá cambios en Belagua.
A las cinco la temperatura máxima de la costa será de veintisiete grados, pero después el tiempo mejorará.
Los termómetros marcarán dieciocho grados en la costa.
Mañana se extenderán lluvias desde las cumbres hasta Urbasa.
Mañana aumentará la nubosidad, sobre todo desde Guernica hasta Ondárroa.
El pasado sábado se recogieron dos litros en la estación de Bilbao.
Mañana se extenderán chubascos moderados desde Munguía hasta el interior de Labort.
Hoy por la tarde la niebla reducirá la visibilidad.
Por la noche las olas serán de dos metros en el puerto de Bermeo, y las mínimas llegarán a tres grados bajo cero.
Hasta el veintiuno de septiembre un frente cálido llegará al norte, y el viento soplará del noroeste.
El de ayer fue el día más frío de julio en Navarra.
Según el pronóstico del sábado, se alternarán nubes y claros, sobre todo en los Pirineos.
Hoy por la noche, las temperaturas máximas subirán en San Sebastián.
El cuatro de mayo hubo tormentas persistentes en Llodio.
Se ha activado el aviso naranja por viento en San Sebastián.
Hoy se esperan aguaceros débiles, sobre todo en San Sebastián.
Ayer nevó en el Gorbea.
A partir del martes habrá chubascos violentos.
El jueves se intensificará el viento del sudeste en el este de Vizcaya.
El domingo las olas serán de seis metros en el puerto de Orio.
Mañana la temperatura máxima del Hernio será de diecisiete grados, y se esperan chubascos.
Por la mañana habrá chubascos en Marquina.
La temperatura máxima de Labort será de treinta y cuatro grados, y después las rachas serán de cien kilómetros por hora.
Según el pronóstico del veintitrés de febrero, habrá tormentas en el oeste, pero para el viernes cambiará el ambiente.
El fin de semana se intensificará el viento del oeste, sobre todo en el centro.
La temperatura bajará hasta los cinco grados en Durango, pero al final el tiempo mejorará.
La temperatura máxima de Alsasua será de diecinueve grados.
A las cinco lloviznará desde San Sebastián hasta Olite.
El jueves por la tarde aparecerán nubes bajas desde Fuenterrabía hasta Pamplona.
Hasta las cuatro habrá tormentas.
El lunes hacia las diez la temperatura máxima de Irati será de dieciséis grados, pero para el seis de abril cambiará el ambiente.
El lunes por la tarde el cielo estará cubierto, con chubascos violentos.
Hoy, las temperaturas máximas bajarán en la Rioja Alavesa, pero no habrá cambios en los Pirineos.
El pasado viernes hubo chubascos persistentes en San Sebastián.
El miércoles por la tarde la temperatura oscilará entre dos y treinta grados en Vitoria.
Se formará niebla en el centro, pero a las nueve el tiempo empeorará.
Hasta las ocho, la temperatura máxima del interior será de veintitrés grados, pero no habrá cambios en Guipúzcoa.
El miércoles, lloverá en el sur.
Anteayer hubo aguaceros en Vitoria.
La temperatura mínima de la Llanada Alavesa será de diez grados.
El aviso amarillo del sudeste estará en vigor hasta el viernes.
El veinticuatro de noviembre se esperan aguaceros en el Gorbea.
Hoy hará calor.
A partir de las once, la temperatura mínima de la costa será de seis grados.
Las temperaturas máximas subirán, sobre todo en Segura.
El aviso amarillo del este de Guipúzcoa estará en vigor hasta el lunes.
Se acumularán veinte litros por metro cuadrado en la Llanada Alavesa.
Mañana nevará por encima de los doscientos metros en las cumbres, y el viento girará al norte.
A partir del miércoles el viento girará al oeste desde Beasáin hasta Bilbao.
Al amanecer el cielo estará nuboso en San Sebastián.
El martes por la noche la niebla llegará hasta el interior.
Según el pronóstico del jueves, las temperaturas máximas subirán bruscamente en la Llanada Alavesa.
Mañana por la mañana lloviznará en Tudela, pero para el domingo cambiará el ambiente.
El lunes por la mañana, lloverá, sobre todo en los alrededores de Bayona.
Por la tarde, amainará el viento en los alrededores de San Sebastián.
En abril llovió más de lo habitual en Vizcaya.
A partir de las seis habrá precipitaciones, pero al final el tiempo mejorará.
Entrará la brisa en los alrededores de Irún.
La temperatura bajará hasta los siete grados en Éibar.
Pasado mañana se formará niebla en San Sebastián.
Hoy la temperatura bajará hasta los once grados.
El río Arga puede desbordarse a partir de las doce.
Mañana lloverá, y al final nevará.
El cielo estará muy nuboso en el interior.
El jueves hacia las dos no lloverá, pero después el tiempo empeorará.
Pasado mañana, habrá precipitaciones débiles, sobre todo en el centro de Guipúzcoa, pero al final el tiempo mejorará.
El viernes, el viento soplará del este en Isaba.
Hoy soplará viento del norte en la Rioja Alavesa, y al final el cielo estará cubierto, con precipitaciones intensas.
Hoy la temperatura bajará hasta los cinco grados en Álava.
Ayer hubo tormentas moderadas en Llodio.
El aviso amarillo del centro estará en vigor hasta el martes.
El miércoles hacia las ocho se esperan chubascos en el centro de Vizcaya.
Por la tarde las olas serán de seis metros en el puerto de Santurce.
El sábado hará frío en Vizcaya, y la temperatura oscilará entre once y veinticinco grados.
El jueves, habrá chubascos, sobre todo en los alrededores de Lesaca.
El jueves las máximas no pasarán de veintitrés grados en la Ribera.
El catorce de agosto la temperatura mínima de Busturialdea será de cuatro grados.
El aviso amarillo de Elanchove estará en vigor hasta el jueves.
Se ha activado el aviso amarillo por tormentas en Irún.
El jueves por la mañana la temperatura mínima del norte será de cinco grados, y después hará frío.
El miércoles la temperatura subirá hasta los veintitrés grados.
Por la noche la temperatura máxima del centro será de veinticuatro grados.
Se ha activado el aviso naranja por heladas en Cestona.
De madrugada tendremos un ambiente húmedo en Guipúzcoa.
El viernes al anochecer el mar estará en calma en Lequeitio, pero no habrá cambios en Guecho.
Por la noche una borrasca llegará a Tolosaldea.
Hoy al anochecer soplará viento del este en los alrededores de Bilbao.
El martes al amanecer la temperatura máxima de Bayona será de catorce grados.
El viernes se intensificará el viento del oeste.
Circule con precaución por la carretera de Bermeo a Elanchove.
Lloverá, sobre todo en Baracaldo, pero no habrá cambios en los Pirineos.
Lloviznará, sobre todo en Álava, y después el viento rolará hacia el noroeste.
El pasado viernes se midieron veinte grados en Pamplona.
A las nueve el cielo estará casi despejado.
A partir del lunes, predominarán nubes bajas en los alrededores de Pamplona, y se esperan chubascos débiles.
Hoy habrá marejada desde Santurce hasta Elanchove.
A partir del ocho de agosto se esperan chubascos débiles en la costa, y se abrirán claros.
Circule con precaución por la carretera de Bermeo a Pamplona.
Los termómetros marcarán diecinueve grados en los Pirineos, y las temperaturas máximas bajarán.
Se ha activado el aviso naranja por nieve en Zumaya.
Por la tarde el cielo estará nuboso en el interior.
Pasado mañana no se esperan tormentas en Vizcaya.
El domingo la temperatura subirá hasta los veinticuatro grados en el sur y en el nordeste, y a las diez los termómetros marcarán veintitrés grados.
Según el pronóstico del fin de semana, las temperaturas bajarán bruscamente en Aralar.
El domingo por la noche la temperatura subirá hasta los treinta grados en el este.
Hoy habrá marejada desde Elanchove hasta Ondárroa.
La temperatura mínima de Mauleón será de dos grados.
Hoy por la tarde habrá precipitaciones intensas, pero no habrá cambios en Tolosaldea.
El diez de mayo hará frío desde Lequeitio hasta Fuenterrabía.
Por la tarde hará frío en Villarreal de Álava y en Tolosa.
Mañana por la mañana la temperatura máxima del centro será de veintidós grados, y se intensificará el viento del noroeste.
La temperatura máxima del Duranguesado será de diecinueve grados.
Hasta las diez lloverá.
Se ha activado el aviso amarillo por lluvia en Plencia.
Mañana a mediodía una borrasca entrará por el centro.
Mañana de madrugada puede llover, sobre todo en los alrededores de Carranza.
Por la tarde, el cielo estará nuboso en los alrededores de Zarauz.
El martes hacia las once, se esperan chubascos intensos, sobre todo en los alrededores de Alsasua.
El viernes por la noche, lloverá en Llodio.
Por la mañana el viento soplará del norte, pero no habrá cambios en Zumárraga.
Hasta el sábado las nubes se desplazarán hacia el nordeste.
Hoy habrá marejada desde Santurce hasta Guetaria, pero para el fin de semana cambiará el ambiente.
Según el pronóstico del domingo, se esperan tormentas fuertes en Belagua.
Según el pronóstico del viernes, lloverá, sobre todo en Astigarraga.
El miércoles hacia las once la temperatura bajará hasta los cuatro grados en Guipúzcoa.
Según el pronóstico del lunes, la temperatura máxima del sur de Guipúzcoa será de quince grados.
Los termómetros marcarán veintitrés grados, sobre todo desde Irún hasta Valmaseda, y a las siete las mínimas llegarán a cinco grados bajo cero.
El viento del suroeste soplará flojo en San Sebastián.
El jueves hacia las doce aparecerán nubes bajas en Vizcaya.
Por la mañana, no lloverá en la Ribera.
Hoy por la tarde la temperatura subirá hasta los veintidós grados, y lloverá.
Hoy por la tarde la temperatura bajará hasta los ocho grados.
A partir del fin de semana, la temperatura máxima de Tafalla será de treinta grados, y al final hará calor.
Hoy al amanecer no conviene subir al Txindoki.
El quince de mayo se midieron diecinueve grados en Munguía.
El de ayer fue el día más frío de agosto en la vertiente cantábrica.
A partir del siete de febrero las rachas serán de sesenta kilómetros por hora.
Mañana la temperatura oscilará entre tres y veintiún grados desde Elorrio hasta Éibar.
Hará frío, sobre todo en el norte de Navarra, pero después el tiempo mejorará.
Se ha activado el aviso amarillo por lluvia en la Rioja Alavesa.
El martes hará frío en Motrico, y las rachas serán de cincuenta kilómetros por hora.
El aviso amarillo de los Pirineos estará en vigor hasta el viernes.
Hasta las diez una línea de tormentas llegará a Irún.
A partir del viernes las temperaturas subirán en el sur de Guipúzcoa.
Se ha activado el aviso rojo por nieve en Pamplona.
El viernes se abrirán claros en el norte de Álava.
Por la noche entrará la brisa en el centro.
A partir del miércoles, se alternarán nubes y claros en Lodosa, y al final las temperaturas subirán notablemente.
El aviso amarillo del Txorierri estará en vigor hasta el martes.
Las mínimas llegarán a tres grados bajo cero en el centro de Álava.
Por la mañana una borrasca llegará a Guecho.
El viernes hacia las seis la temperatura subirá hasta los dieciocho grados en los alrededores de Oyarzun.
El jueves la niebla llegará hasta Guipúzcoa.
A partir del domingo la temperatura máxima de Irún será de treinta y cuatro grados.
El viernes por la mañana helará en la Rioja Alavesa, y habrá chubascos moderados.
Anoche se recogieron trece litros en la estación de Álava.
Mañana una borrasca llegará al interior de Sola.
Según el pronóstico del domingo, aparecerán nubes bajas en Navarra.
El sábado hacia las doce lloverá.
Hoy por la tarde habrá marejada desde Ciboure hasta Ondárroa, y después saldrá el sol.
Mañana el cielo estará nuboso en Vizcaya.
El sábado la niebla llegará hasta el centro, pero no habrá cambios en la costa.
Al anochecer las olas serán de tres metros en el puerto de Guetaria.
Por la tarde saldrá el sol en la costa, y tendremos un ambiente fresco.
El sábado por la tarde se alternarán nubes y claros en el noroeste de Sola.
Por la tarde habrá aguaceros persistentes en el interior de Guipúzcoa.
El sábado hacia las once, saldrá el sol en Aralar.
El fin de semana lloverá en San Sebastián.
A las ocho, el viento girará al oeste en el norte.
A partir del sábado la temperatura del agua de Guecho será de dieciséis grados, pero a las ocho el tiempo empeorará.
Por la mañana, se intensificará el viento del sur en Busturialdea.
El jueves las temperaturas subirán un poco.
Pasado mañana por la mañana saldrá el sol en el norte de Álava.
La temperatura mínima del centro será de trece grados.
El nueve de mayo se recogieron cuatro litros en la estación del norte de Guipúzcoa.
El sábado por la mañana, la temperatura oscilará entre once y veintitrés grados en el sur.
El jueves al amanecer la temperatura oscilará entre doce y veintidós grados desde Basauri hasta Mondragón.
Se ha activado el aviso amarillo por lluvia en Bilbao.
El río Ebro puede desbordarse hoy.
El jueves predominarán nubes altas en el interior de Guipúzcoa.
El domingo por la tarde la temperatura bajará hasta los trece grados en el centro de Álava.
El sábado el cielo estará nuboso en el centro.
Mañana el viento girará al oeste en la zona de montaña.
El aviso rojo de Navarra estará en vigor hasta el veinticuatro de octubre.
La temperatura máxima de la Rioja Alavesa será de treinta y cuatro grados.
Se acumularán dieciocho litros por metro cuadrado en los alrededores de Zumaya.
A partir de las once, se abrirán claros en Álava.
Hoy por la tarde, habrá aguaceros moderados, sobre todo desde Guernica hasta Pamplona.
El fin de semana las mínimas llegarán a dos grados bajo cero en Alsasua.
Según el pronóstico del miércoles, puede granizar en el centro.
Por la tarde las nubes se desplazarán hacia el norte de Álava.
Mañana por la mañana la temperatura máxima del interior de Álava será de diecinueve grados.
Hoy por la noche el viento girará al sur.
Mañana por la tarde habrá marejada desde Guetaria hasta Guecho.
Hoy habrá lluvias fuertes desde Yurre hasta Éibar.
El martes un frente cálido llegará a Tudela.
El dos de mayo el cielo estará cubierto en el Goierri.
Mañana por la tarde saldrá el sol.
A partir del seis de septiembre, el cielo estará casi despejado en Orduña.
A las dos una masa de aire húmedo entrará por los Pirineos.
El fin de semana un frente cálido llegará al centro.
El veinte de julio el viento rolará hacia el nordeste.
A mediodía hará frío, sobre todo en la vertiente mediterránea.
Pasado mañana, se esperan aguaceros en Baracaldo.
Por la mañana, lloviznará en el Goierri.
El jueves hacia las seis se acumularán veintinueve litros por metro cuadrado.
El río Bidasoa puede desbordarse el viernes.
A partir del diecinueve de abril lloverá en los alrededores de Munguía.
Circule con precaución por la carretera de Bermeo a Baracaldo.
A partir del lunes la temperatura mínima de Elgóibar será de ocho grados.
Hoy al anochecer no conviene subir al Ganekogorta.
Mañana aparecerán nubes altas, sobre todo en el oeste, y a las tres lloviznará.
A las siete el cielo estará despejado en Motrico.
A partir del jueves una línea de tormentas entrará por Bermeo.
Por la tarde las temperaturas máximas bajarán un poco desde Irún hasta Bilbao.
El aviso naranja de Vitoria estará en vigor hasta el lunes.
El domingo habrá chubascos persistentes en la costa.
Mañana se abrirán claros en la Ribera.
Hoy la niebla llegará hasta Durango, pero a las ocho el tiempo mejorará.
Circule con precaución por la carretera de Pamplona a Vitoria.
Habrá precipitaciones, sobre todo en el interior.
El fin de semana se extenderán chubascos intensos desde el interior hasta el sur.
Pasado mañana, el viento girará al oeste en los puertos de montaña, pero al final el tiempo empeorará.
Hasta las tres un frente frío entrará por Pamplona, y amainará el viento.
Mañana la temperatura máxima del noroeste de Vizcaya será de diecisiete grados.
Hoy a mediodía habrá chubascos débiles en el norte de Guipúzcoa.
Mañana al amanecer las olas serán de dos metros en el puerto de Orio, y habrá chubascos débiles.
Circule con precaución por la carretera de Sangüesa a Bilbao.
Mañana el cielo estará despejado en Pamplona.
Ayer nevó en el Amboto.
Por la tarde el viento girará al norte en Orio.
La temperatura máxima del Txorierri será de veintidós grados.
Por la mañana predominarán nubes altas.
Mañana la temperatura mínima del interior será de nueve grados, pero después el tiempo empeorará.
Mañana por la tarde una línea de tormentas llegará al centro.
Mañana el mar estará en calma en Ondárroa.
Mañana el viento girará al este en Andoáin.
Hoy, amainará el viento en el oeste de Vizcaya y en Durango.
A partir del veintiséis de septiembre la temperatura del agua de Zarauz será de veintidós grados.
Mañana un frente cálido llegará a Aralar, y la temperatura bajará hasta los diez grados.
Hasta el viernes, se acumularán diecisiete litros por metro cuadrado en Guipúzcoa.
Ayer hubo chubascos débiles en la costa.
Hoy no lloverá, sobre todo en Rentería.
El lunes el viento soplará del sudeste en el oeste, y al final las temperaturas mínimas bajarán notablemente.
El viernes, habrá chubascos fuertes en Navarra.
Pasado mañana por la tarde, amainará el viento en el interior de Navarra.
El cielo estará medio cubierto en Olite.
Ayer se recogieron nueve litros en la estación del interior.
Mañana las nubes se desplazarán hacia el noroeste, y se abrirán claros.
Mañana la temperatura mínima de Mundaca será de cinco grados.
Por la mañana habrá marejada desde Santurce hasta Orio.
Por la mañana saldrá el sol, sobre todo en el centro.
A partir del miércoles las rachas serán de cincuenta kilómetros por hora desde Olite hasta Alsasua.
El domingo por la noche amainará el viento desde Bilbao hasta Lequeitio, y el cielo estará nuboso.
Ayer se midieron treinta grados en Bermeo.
A partir de las diez las mínimas llegarán a dos grados bajo cero, sobre todo en Roncesvalles y en Beasáin.
A partir de las once una línea de tormentas llegará a Fuenterrabía.
Mañana se esperan precipitaciones débiles, sobre todo en el centro.
Circule con precaución por la carretera de Vergara a San Sebastián.
Anoche nevó en el Oiz.
Hasta el sábado, lloverá en el oeste de Guipúzcoa, y al final las rachas serán de setenta kilómetros por hora.
A las cuatro helará.
El de ayer fue el día más frío de octubre en el oeste.
A partir del fin de semana puede granizar.
Hoy a mediodía la temperatura subirá hasta los quince grados en el Txindoki, pero no habrá cambios en Álava.
Mañana, puede llover en el noroeste.
El domingo por la mañana las nubes se desplazarán hacia Lejona, y después se esperan lluvias.
Por la mañana la temperatura mínima del Adarra será de ocho grados.
Por la mañana la niebla llegará hasta el centro de Navarra.
El fin de semana la temperatura bajará hasta los tres grados en el norte.
Lloverá en Bilbao, y las temperaturas subirán.
El río Urumea puede desbordarse a las dos.
Mañana soplará viento del sur en Vizcaya.
Lloverá, sobre todo en Tolosaldea.
Hoy por la noche lloverá en Vitoria.
A las tres, el viento girará al norte en Álava, pero no habrá cambios en el sur.
Hoy las nubes se desplazarán hacia Labort, y la temperatura bajará hasta los cuatro grados.
Mañana saldrá el sol en el centro.
El domingo por la tarde se acumularán quince litros por metro cuadrado en el Duranguesado.
Mañana lloverá en el norte de Guipúzcoa.
El miércoles, la cota de nieve bajará a seiscientos metros en Guipúzcoa, pero después el tiempo empeorará.
El seis de mayo la temperatura bajará hasta los seis grados en el sur de Vizcaya.
Pasado mañana por la mañana amainará el viento en el Roncal y en el noroeste.
Se ha activado el aviso naranja por lluvia en Tolosa.
El aviso rojo de San Sebastián estará en vigor hasta el lunes.
Mañana por la noche las temperaturas máximas bajarán en los valles y en el norte.
Mañana por la noche se acumularán tres centímetros de nieve, pero al final el tiempo empeorará.
El sábado al anochecer se formará niebla, sobre todo en Navarra.
Se ha activado el aviso amarillo por nieve en los valles.
El viernes a mediodía la temperatura oscilará entre ocho y diecinueve grados en Portugalete.
Según el pronóstico del veinte de abril, la temperatura máxima de Bilbao será de dieciséis grados.
A partir del doce de febrero las temperaturas mínimas bajarán cuatro grados.
Por la mañana lloviznará.
Mañana lloviznará en la costa.
A partir del veinte de septiembre las máximas no pasarán de treinta y un grados en Pamplona, y al final entrará la brisa.
A las tres un frente cálido entrará por Pamplona.
Pasado mañana habrá chubascos violentos en el interior de Álava, y las mínimas llegarán a tres grados bajo cero.
Mañana por la tarde, la temperatura bajará hasta los once grados en la Rioja Alavesa.
Por la mañana el viento girará al norte en el centro.
Hasta el miércoles, se esperan chubascos moderados, sobre todo en los montes.
Ayer se midieron veinte grados en la vertiente cantábrica.
Por la mañana, las temperaturas bajarán notablemente en Bilbao.
Mañana las máximas no pasarán de treinta y seis grados, pero a las dos el tiempo empeorará.
Al anochecer, se intensificará el viento del sur en la Ribera, y helará.
Mañana habrá marejada desde Ciboure hasta Zarauz, y soplará viento del suroeste.
El aviso amarillo de Pamplona estará en vigor hasta el lunes.
El domingo los termómetros marcarán veintidós grados en Vitoria.
El fin de semana se formará niebla en el centro.
Mañana por la tarde hará calor en el sudeste.
Se acumularán diecisiete litros por metro cuadrado en Velate.
El viernes por la tarde la temperatura del agua de Bermeo será de dieciocho grados.
La temperatura máxima de Éibar será de veintitrés grados.
Hoy lloverá en Vizcaya.
Según el pronóstico del martes, las máximas no pasarán de veintidós grados en Navarra.
El martes la temperatura mínima de Vergara será de ocho grados.
Mañana al amanecer el viento soplará del norte en el noroeste, pero no habrá cambios en la Llanada Alavesa.
Hasta el dieciséis de octubre la temperatura mínima de Vizcaya será de seis grados, pero a las dos el tiempo mejorará.
Por la tarde nevará por encima de los mil doscientos metros.
Hoy aumentará la nubosidad en Vitoria.
Se ha activado el aviso amarillo por lluvia en el oeste.
Hoy las nubes se desplazarán hacia los valles.
El trece de mayo la niebla reducirá la visibilidad en el sur.
El pasado domingo se midieron dieciocho grados en la costa.
Mañana, aparecerán nubes altas en San Sebastián.
Pasado mañana lloviznará en el Duranguesado, y al final lloverá.
Predominarán nubes altas en el sur.
Pasado mañana se extenderán lluvias desde San Sebastián hasta la zona de montaña.
Se ha activado el aviso amarillo por nieve en Plencia.
El miércoles por la mañana la temperatura del agua de Ciboure será de catorce grados.
El miércoles por la tarde la temperatura mínima del interior será de dos grados.
La temperatura subirá hasta los veintiún grados en Labort.
El viernes por la tarde habrá tormentas fuertes, sobre todo desde Arminza hasta Bilbao.
Por la tarde la temperatura máxima del Goierri será de veintiocho grados.
Por la noche predominarán nubes bajas en Oyón.
Al anochecer se extenderán chubascos débiles desde el centro de Labort hasta el sur.
El jueves a mediodía se esperan tormentas débiles en la vertiente mediterránea.
El miércoles la temperatura bajará hasta los ocho grados en Durango.
Se abrirán claros, sobre todo en el Adarra.
A partir del jueves la temperatura mínima de Rentería será de cuatro grados.
Por la tarde se alternarán nubes y claros.
Hoy soplará viento del noroeste en el Urkulu.
Pasado mañana por la mañana se extenderán aguaceros ligeros desde Corella hasta Bilbao.
A las cinco, entrará la brisa en los alrededores de Bermeo.
Mañana por la mañana habrá marejada desde Arminza hasta Zarauz.
Hoy nevará por encima de los mil metros, sobre todo en Guipúzcoa, pero al final el tiempo empeorará.
Por la mañana hará calor desde Zarauz hasta Baracaldo, pero a las once el tiempo mejorará.
El jueves se abrirán claros.
El domingo la temperatura mínima del Roncal será de nueve grados.
Según el pronóstico del martes, la temperatura oscilará entre diez y veinte grados en el norte de Vizcaya.
Por la mañana aumentará la nubosidad en el sur de Navarra y en Valmaseda.
Hoy una borrasca llegará al noroeste de Guipúzcoa, pero no habrá cambios en el centro.
El fin de semana habrá marejada desde Lequeitio hasta Guetaria.
A partir del diez de noviembre predominarán nubes altas, sobre todo en la vertiente mediterránea.
El sábado por la mañana nevará en Galdácano.
El jueves por la mañana un frente frío llegará a la costa.
Pasado mañana, aparecerán nubes medias en Tolosaldea, y después se intensificará el viento del norte.
Por la mañana saldrá el sol.
En agosto llovió más de lo habitual en el Goierri.
A partir del veintisiete de mayo, la temperatura mínima de Oyarzun será de once grados, y no se esperan tormentas.
Hoy al anochecer la niebla llegará hasta el norte de Álava.
Mañana nevará por encima de los mil quinientos metros, sobre todo en Guipúzcoa y en los Pirineos, y predominarán nubes de tormenta.
Mañana al anochecer la temperatura máxima de Vitoria será de treinta y un grados, pero para el veintiséis de febrero cambiará el ambiente.
Se intensificará el viento del oeste en los alrededores de Éibar.
El veinticinco de septiembre se midieron treinta y ocho grados en la zona de montaña.
Anoche se midieron quince grados en la costa.
Hoy por la noche se acumularán trece centímetros de nieve en los alrededores de San Sebastián.
Hasta el martes el viento soplará del oeste en el Txorierri y en las ciudades.
Hoy el viento girará al sur en la Barranca y en el Txindoki.
El río Ebro puede desbordarse el viernes por la mañana.
Según el pronóstico del lunes, la temperatura máxima de Ataún será de dieciocho grados.
Mañana no lloverá, y después la temperatura subirá hasta los dieciocho grados.
El veinticinco de junio se midieron treinta y tres grados en el norte de Álava.
Amainará el viento en el centro, pero a las ocho el tiempo mejorará.
Según el pronóstico del veintidós de agosto, la temperatura mínima de Labort será de nueve grados.
Se ha activado el aviso amarillo por lluvia en el nordeste.
Se ha activado el aviso amarillo por viento en Andoáin.
Pasado mañana por la tarde el viento soplará del suroeste.
Mañana habrá marejada desde Santurce hasta Guecho, y se abrirán claros.
A partir del domingo saldrá el sol desde Ciérvana hasta Irún, pero a las tres el tiempo empeorará.
El jueves por la mañana, predominarán nubes de tormenta en Vitoria.
Ayer hubo precipitaciones fuertes en el noroeste.
Se esperan precipitaciones en los montes.
El martes el viento del noroeste soplará con fuerza desde Lazcano hasta Ciérvana.
A las nueve tendremos un ambiente templado desde Mondragón hasta Vitoria.
El miércoles el cielo estará cubierto.
Hoy por la mañana aparecerán nubes altas en el Roncal.
El sábado por la tarde los termómetros marcarán veinte grados en el centro.
El miércoles las mínimas llegarán a dos grados bajo cero en Vizcaya y en Urquiola.
El martes las nubes se desplazarán hacia Navarra.
Por la noche, la temperatura mínima de Bayona será de diez grados, y después las mínimas llegarán a tres grados bajo cero.
Hasta el veinticinco de marzo habrá marejada desde Bermeo hasta Guetaria.
A partir del jueves habrá tormentas en San Sebastián.
A partir de las doce el viento soplará del suroeste.
Hoy por la tarde el cielo estará nuboso.
Hoy al amanecer nevará en Bermeo.
Al anochecer los termómetros marcarán diecisiete grados en Tudela y en Pamplona, pero a las diez el tiempo empeorará.
El quince de junio se formará niebla desde Ordicia hasta San Sebastián.
Por la mañana la temperatura subirá hasta los diecisiete grados en Ermua, pero no habrá cambios en Pamplona.
Circule con precaución por la carretera de Ataún a Guernica.
A partir del lunes una borrasca entrará por Sara.
A partir del martes helará.
Según el pronóstico del fin de semana, el cielo estará despejado en la costa.
El martes por la tarde, la temperatura mínima de Navarra será de siete grados.
Hoy por la mañana nevará.
De madrugada tendremos un ambiente frío en Tolosaldea.
A partir de las cinco, se abrirán claros en el noroeste de Álava.
Mañana, el viento soplará del norte, sobre todo desde Mondragón hasta Beasáin.
El jueves las rachas serán de cien kilómetros por hora en San Sebastián.
El río Oria puede desbordarse a partir del lunes.
Por la mañana la temperatura mínima del interior de Vizcaya será de diez grados.
Mañana por la tarde, nevará por encima de los cuatrocientos metros en la vertiente cantábrica.
A las siete los termómetros marcarán dieciocho grados, sobre todo en los alrededores de San Sebastián, pero no habrá cambios en Busturialdea.
Hasta las seis las olas serán de dos metros en el puerto de Plencia, pero no habrá cambios en Bilbao.
Mañana soplará viento del norte, sobre todo en Guipúzcoa y en Bilbao.
El lunes por la mañana la temperatura mínima de los montes será de dos grados.
No lloverá en el sudeste.
A partir del cuatro de diciembre helará en Busturialdea.
Hoy por la tarde la temperatura subirá hasta los treinta y tres grados, sobre todo en los alrededores de Erandio, y no se esperan chubascos.
Por la mañana, lloverá, sobre todo en el interior y en la Rioja Alavesa, y al final las mínimas llegarán a tres grados bajo cero.
Hoy por la mañana, el viento girará al norte en Oyarzun.
El cinco de octubre hubo chubascos débiles en la costa.
El martes hacia las tres las temperaturas bajarán notablemente en el centro.
Por la noche el viento girará al norte.
El martes hacia las seis habrá lluvias.
A mediodía saldrá el sol en Álava.
A partir de las nueve, la temperatura mínima de Elorrio será de cuatro grados.
El jueves al anochecer la temperatura máxima de Irún será de dieciséis grados.
Pasado mañana, la temperatura mínima del centro de Guipúzcoa será de doce grados.
El lunes por la tarde el viento rolará hacia el norte, sobre todo en el centro.
El domingo las temperaturas mínimas subirán.
A partir del martes la niebla llegará hasta Hernani.
Anoche hubo lluvias ligeras en el oeste.
Hoy, la temperatura bajará hasta los dos grados, sobre todo en Guipúzcoa.
Hasta las siete, la temperatura máxima del noroeste será de veinte grados, pero al final el tiempo mejorará.
El nueve de mayo la niebla reducirá la visibilidad en el interior, y la temperatura bajará hasta los trece grados.
A las tres tendremos un ambiente lluvioso.
El sábado puede llover en Navarra.
Ayer se recogieron tres litros en la estación del centro de Vizcaya.
Hasta las diez, lloviznará en Plencia, pero al final el tiempo mejorará.
El aviso naranja de Oyón estará en vigor hasta el domingo.
La temperatura mínima de Fuenterrabía será de siete grados, y las temperaturas mínimas bajarán.
Ayer nevó en Aralar.
El sábado predominarán nubes bajas.
Hoy por la tarde el viento soplará del noroeste en Navarra.
Ayer se midieron dieciséis grados en el sur de Guipúzcoa.
A las dos, la temperatura mínima de Bayona será de dos grados.
El domingo, la temperatura máxima del centro de Navarra será de treinta y seis grados.
Ayer se midieron diecisiete grados en el Txorierri.
El martes al anochecer predominarán nubes bajas desde Vitoria hasta Oyarzun, y se formará niebla.
A partir del seis de junio hará calor en el interior.
Mañana por la noche la temperatura máxima de los Pirineos será de veintidós grados.
El miércoles la temperatura máxima de Pamplona será de veintitrés grados.
Pasado mañana el viento soplará del norte, sobre todo en el interior.
Se ha activado el aviso amarillo por lluvia en el Txindoki.
El viernes se esperan tormentas en Oñate y en el este.
Hoy por la tarde los termómetros marcarán veintinueve grados.
Hoy puede llover en los valles y en el interior de Álava.
Hoy al anochecer la temperatura máxima de la costa será de treinta y cinco grados.
El lunes a mediodía, las temperaturas subirán desde Fuenterrabía hasta Guecho.
A partir del martes el cielo estará cubierto.
El domingo helará desde Elizondo hasta Zaldívar, y a las nueve las temperaturas serán similares.
Hoy el viento rolará hacia el noroeste en Villarreal de Álava.
A las dos el viento girará al norte en Guipúzcoa, y la temperatura subirá hasta los quince grados.
El domingo por la noche el viento del noroeste soplará a rachas, sobre todo en los alrededores de Bilbao, pero al final el tiempo empeorará.
Al amanecer se formará niebla.
El dieciocho de enero habrá chubascos débiles en Bilbao y en Legazpia.
Mañana el viento girará al norte en Vizcaya.
Hoy por la tarde lloverá en el interior, y a las cinco las rachas serán de ochenta kilómetros por hora.
El domingo por la noche, la temperatura máxima de Vitoria será de treinta y ocho grados.
Mañana por la tarde hará frío en Ermua.
Por la tarde, el viento del nordeste soplará con fuerza en el Duranguesado.
Mañana la temperatura bajará hasta los nueve grados en el interior.
No lloverá en San Sebastián.
Hoy habrá marejada desde Plencia hasta Bermeo.
Se ha activado el aviso rojo por heladas en Vizcaya.
El veintitrés de septiembre un frente frío entrará por la Rioja Alavesa, pero para el jueves cambiará el ambiente.
Hoy la temperatura mínima de Oarsoaldea será de cuatro grados.
Mañana por la tarde habrá precipitaciones en el sur.
Pasado mañana, aparecerán nubes de tormenta en el Goierri.
El martes nevará en Guecho.
Pasado mañana por la tarde la temperatura máxima del interior de Labort será de veintidós grados.
Hoy al anochecer un frente frío entrará por Vitoria.
Mañana se extenderán lluvias débiles desde el este de Navarra hasta Vitoria.
Hoy la temperatura bajará hasta los ocho grados en Busturialdea, y puede granizar.
Mañana la temperatura máxima de Bermeo será de quince grados, pero para el miércoles cambiará el ambiente.
Los termómetros marcarán diecisiete grados en el sur de Vizcaya.
A las dos la niebla llegará hasta el oeste.
El aviso naranja de la Llanada Alavesa estará en vigor hasta el martes.
Hoy por la noche la temperatura máxima de Baracaldo será de veintisiete grados.
Hoy la temperatura máxima de Orozco será de quince grados.
La temperatura mínima de Guipúzcoa será de doce grados, y el cielo estará nuboso.
Hoy de madrugada se extenderán chubascos violentos desde Éibar hasta Portugalete.
Hoy por la mañana no conviene subir al Ganekogorta.
Pasado mañana la niebla reducirá la visibilidad, pero para el domingo cambiará el ambiente.
Hoy por la mañana las nubes se desplazarán hacia el interior de Álava.
Hoy las temperaturas bajarán en los alrededores de Bilbao.
El jueves la temperatura máxima de Guetaria será de dieciocho grados.
Hasta las ocho la temperatura oscilará entre tres y veinte grados, sobre todo en las cumbres.
Por la mañana la temperatura máxima de Guipúzcoa será de veintitrés grados.
Pasado mañana al amanecer el viento girará al oeste, sobre todo en el norte de Vizcaya.
Hasta las seis se esperan aguaceros moderados.
La temperatura máxima de Pamplona será de diecisiete grados, y el viento soplará del sudeste.
Hoy no lloverá, pero no habrá cambios en Bilbao.
El martes, tendremos un ambiente fresco desde Llodio hasta Hernani.
Hoy lloverá en Mundaca.
El domingo la temperatura del agua de Guecho será de diecinueve grados.
Hoy por la mañana el viento rolará hacia el sudeste en el noroeste y en Munguía.
Por la mañana se alternarán nubes y claros, sobre todo en el norte.
El aviso amarillo de Bayona estará en vigor hasta el viernes.
Mañana por la noche la niebla reducirá la visibilidad en el oeste de Álava, y no se esperan lluvias.
Lloverá en el Roncal.
Mañana por la noche, el cielo estará cubierto, con tormentas moderadas en Guipúzcoa.
El martes por la tarde aumentará la nubosidad en Baracaldo, pero no habrá cambios en San Sebastián.
Pasado mañana la temperatura máxima de Guipúzcoa será de veintiún grados.
Mañana, amainará el viento en el interior.
El sábado por la tarde, habrá chubascos ligeros en los alrededores de Bermeo, y la temperatura subirá hasta los diecisiete grados.
Por la noche la temperatura subirá hasta los veinticinco grados en San Sebastián.
Ayer se midieron veinte grados en Sola.
Por la tarde habrá tormentas ligeras.
Hasta las dos la temperatura del agua de Lequeitio será de veintitrés grados, y se alternarán nubes y claros.
El fin de semana el mar estará en calma en Fuenterrabía.
Hoy por la noche, la cota de nieve se situará en ochocientos metros en los alrededores de Vitoria, pero no habrá cambios en el centro de Guipúzcoa.
Mañana al amanecer una masa de aire húmedo llegará al centro de Vizcaya.
