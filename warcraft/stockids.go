package warcraft

import (
	"slices"
	"strings"
)

// isStockDoodad reports whether version 1.32 of the game has a doodad of this id. Only a list can
// tell: doodads and destructibles share one file, and the shapes of their ids overlap.
func isStockDoodad(id string) bool {
	_, found := slices.BinarySearch(stockDoodads, id)
	return found
}

// stockDoodads is sorted.
var stockDoodads = strings.Fields(`
	ACt0 ACtd AObd AObo AObr AOgs AOhs AOks AOla AOlg AOnt AOob AOsk AOsr APbs APct APms APtv ARrk ASHB ASbc
	ASbr ASd0 ASpr ASpt ASr1 ASra ASv0 ASv1 ASv2 ASv3 ASv4 ASwt ASx0 ASx1 ASx2 AWfl AWfs AWlp AZrf BA00 BB00
	BC00 BCt0 BObo BOct BOth BOtt BPca BPtw BRcr BRfs BRgs BRrc BRrk BRrp BRrs BRsp BSar BSr1 BSra BSrc BSrv
	BSrw CGd0 CObl CObo COdf COhs COla COlg COob CPbs CPct CPlp CPms CRfs CRrk CRrs CSbc CSbl CSbr CSr1 CSra
	DOab DOas DObh DObk DObw DOch DOcp DOcr DOim DOjp DOkb DOlc DOmc DOme DOob DOsv DOsw DOtb DOtc DOtp DOtt
	DRfc DRrk DRst DSa1 DSa2 DSah DSar DSp0 DSp9 EG00 EH00 EHb0 EMs0 EMt0 ES00 ET00 ET01 EW00 GOlc GOob GPsh
	GRfc GRrk GRst GSa1 GSa2 GSah GSar GSp0 GSp9 HA00 HEch HEcs IOch IOic IOob IOpr IOsl IOsm IOss IOst IRcy
	IRgc IRic IRrk IRrs ISa1 ISar ISrb ISs1 ISsr IWbg IWie IWw0 IZft IZrw IZww JOgr JSar JSax JSc2 JSc3 JSc4
	JSco JScs JScx JSr6 JSrc JZif JZud KOdr KOst LCc0 LCc2 LOam LOar LObr LObz LOca LOcb LOce LOch LOct LOfl
	LOgr LOh1 LOhb LOhc LOhp LOic LOlp LOo1 LOo2 LOpg LOrb LOrc LOrh LOsc LOsh LOsk LOsm LOsp LOss LOsw LOt1
	LOth LOtr LOtz LOwb LOwf LOwp LOwr LOxx LPcr LPcw LPfp LPlp LPrs LPwb LPwh LRrk LSba LSeb LSgr LSgs LSin
	LSr1 LSra LSrg LSsb LSsf LSsi LSst LSt0 LSwb LSwl LSwm LWw0 LZth MC00 MH00 MT00 NOal NObc NObk NObo NObt
	NOfg NOfl NOfp NOft NOgv NOok NOtb NPth NRfs NRic NRrk NRwr NSct NSr1 NSra NSrb NWf1 NWf2 NWf3 NWf4 NWfb
	NWfp NWi1 NWi2 NWi3 NWi4 NWpa NWrd NWrw NWsd NWsp NWwh OOal OOgr OOob OOsd OOsk OOst OPop ORfk ORmk ORrk
	ORrr ORrs OSa1 OSar OZfc OZsp PVct RSf0 SA00 SA01 SA02 SA03 SAe0 SAe1 SCt0 SD00 SDs0 SLt0 SRbc SRbe SRbh
	SRbv SS00 SSmt SSst STdl STdm STds SWc0 SWe0 SWs0 SWsd SWse SWsl SWss SWt0 VHae VHms VHs0 VHss VOal VOas
	VOfl VOfs VSvb WD00 WE00 WS00 WS01 WSa0 WSl0 WSs0 WT00 WTa0 XOcl XOcs XOmr YCc1 YCc2 YCc3 YCc4 YCd1 YCd2
	YCd3 YCd4 YCg1 YCg2 YCg3 YCg4 YCl1 YCl2 YCl3 YCl4 YCo1 YCo2 YCo3 YCo4 YCp1 YCp2 YCp3 YCp4 YCr1 YCr2 YCr3
	YCr4 YCs1 YCs2 YCs3 YCs4 YCt1 YCt2 YCt3 YCt4 YCu1 YCu2 YCu3 YCu4 YCx1 YCx2 YCx3 YCx4 YCx5 YCx6 YCx7 YCx8
	YObb YObg YObs YObw YOcp YOec YOf1 YOf2 YOf3 YOfb YOfn YOfr YOfs YOgr YOi1 YOig YOks YOlb YOlp YOm1 YOm2
	YOm3 YOm4 YOm5 YOm6 YOm7 YOmb YOms YOob YOr1 YOr2 YOsa YOsb YOss YOst YOsw YOta YOtf YOth YOts YOwa YOwb
	YOws YPbs YPfa YPfs YPpp YPtp YS00 YS01 YS02 YS03 YS04 YS05 YS06 YS07 YS08 YS09 YS10 YS11 YS12 YS13 YS14
	YS15 YSa1 YSa2 YSa3 YSaw YSb1 YSb2 YSbr YSc2 YSc3 YSc4 YSc5 YSca YScd YSco YScr YScs YSll YSls YSlt YSlx
	YSr0 YSr1 YSr2 YSr3 YSr4 YSr5 YSr6 YSr7 YSr8 YSr9 YSra YSrb YSrc YSrd YSre YSrf YSta YSw0 YSw1 YSw2 YSw3
	YSw4 YSw5 YSw6 YSw7 YSw8 YSw9 YSwA YSwB YSwC YSwD YSwE YZef ZCv1 ZCv2 ZOba ZObz ZOd2 ZOdt ZOfo ZOfp ZOls
	ZOob ZOrb ZOrc ZOrp ZOrt ZOsb ZOsh ZOss ZOst ZOt2 ZOtb ZOtr ZOvr ZPf0 ZPfw ZPlp ZPms ZPru ZPsh ZPtw ZPvp
	ZRbd ZRbs ZRrk ZRrs ZRsp ZSa1 ZSab ZSar ZSas ZSb1 ZSrb ZSs1 ZWbg ZWca ZWcl ZWfs ZWsf ZWsw ZZcd ZZdt ZZgr
	ZZys`)

// otherStockBuildings have a pathing texture in version 1.32, but no shape here. bDNR is a random building.
const otherStockBuildings = `
	bDNR eaoe eaom eaow eate eden edob edos eshy etoa etoe etol etrp halt harm haro hars hgra hlum hshy hvlt
	nbfl nbse nbsm nbsw nbt1 nbt2 nbwd ncap ncaw ncb0 ncb1 ncb2 ncb3 ncb4 ncb5 ncb6 ncb7 ncb8 ncb9 ncba ncbb
	ncbc ncbd ncbe ncbf ncmw ncnt ncp2 ncp3 nct1 nct2 ncta ncte nctl ndch ndfl ndgt ndh0 ndh1 ndh2 ndh3 ndh4
	ndke ndkw ndmg ndrb ndt1 ndt2 nef0 nef1 nef2 nef3 nef4 nef5 nef6 nef7 nefm negf negm negt net1 net2 nfgo
	nfnp nfr1 nfr2 nfrt nft1 nft2 nfv0 nfv1 nfv2 nfv3 nfv4 ngni ngob ngwr nhcn nheb nhn2 nhns nico nitb nmgv
	nnad nnfm nntg nnzg npgf npgr nshr ntn3 ntt1 ntt2 ntx2 nvr0 nvr1 nvr2 nwc1 nwc2 nwc3 nwc4 nzin oalt obea
	ocbw ofor oshy osld otto ovln uaod ubon ugrv unp1 unp2 unpl usap usep ushp uslh utod utom uzg1 uzg2`
