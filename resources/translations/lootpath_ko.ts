<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>Lootpath</name>
    <message>
        <source>The number of rows</source>
        <translation>행의 수</translation>
    </message>
    <message>
        <source>The number of columns</source>
        <translation>열의 수</translation>
    </message>
    <message>
        <source>There is no boss. Choose Boss in the palette and click the map.</source>
        <translation>보스가 없습니다. 팔레트에서 보스를 고르고 지도를 클릭하세요.</translation>
    </message>
    <message>
        <source>There are no players. Choose Player in the palette and click the map.</source>
        <translation>플레이어가 없습니다. 팔레트에서 플레이어를 고르고 지도를 클릭하세요.</translation>
    </message>
    <message>
        <source>The dps of player {id}</source>
        <translation>플레이어 {id}의 dps</translation>
    </message>
    <message>
        <source>The boss&apos;s HP</source>
        <translation>보스의 HP</translation>
    </message>
    <message>
        <source>Walls cut every player off from the boss; the judge needs someone to reach it.</source>
        <translation>모든 플레이어가 벽에 막혀 보스에게 갈 수 없습니다. 원래 문제에서는 한 명 이상이 도달해야 합니다.</translation>
    </message>
    <message>
        <source>The judge&apos;s raids have no keys, doors or documents.</source>
        <translation>원래 문제의 레이드에는 열쇠, 문, 문서가 없습니다.</translation>
    </message>
    <message>
        <source>Several markers share row {row}, column {column}; the judge allows one a cell.</source>
        <translation>{row}행 {column}열에 말이 여러 개 있습니다. 원래 문제에서는 한 칸에 하나만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>There are no keys to collect that are not held already.</source>
        <translation>이미 가진 열쇠 말고는 모을 열쇠가 없습니다.</translation>
    </message>
    <message>
        <source>The judge&apos;s thief collects documents, not keys.</source>
        <translation>원래 문제의 도둑은 열쇠가 아니라 문서를 모읍니다.</translation>
    </message>
    <message>
        <source>There are no documents. Choose Document in the palette and click the map.</source>
        <translation>문서가 없습니다. 팔레트에서 문서를 고르고 지도를 클릭하세요.</translation>
    </message>
    <message>
        <source>The judge&apos;s thief starts outside the map.</source>
        <translation>원래 문제의 도둑은 지도 밖에서 출발합니다.</translation>
    </message>
    <message>
        <source>The number of heists in this file</source>
        <translation>이 파일의 잠입 퍼즐 수</translation>
    </message>
    <message>
        <source>The number of items in {name}</source>
        <translation>{name}의 아이템 수</translation>
    </message>
    <message>
        <source>The length of the road from {first} to {second}</source>
        <translation>{first}–{second} 길의 길이</translation>
    </message>
    <message>
        <source>A road leads from {name} to itself; the judge allows none.</source>
        <translation>{name}에서 자기 자신으로 가는 길이 있습니다. 원래 문제에서는 허용되지 않습니다.</translation>
    </message>
    <message>
        <source>The number of regions</source>
        <translation>지역의 수</translation>
    </message>
    <message>
        <source>The number of roads</source>
        <translation>길의 수</translation>
    </message>
    <message>
        <source>There are no regions. Add one on the canvas.</source>
        <translation>지역이 없습니다. 캔버스에 지역을 추가하세요.</translation>
    </message>
    <message>
        <source>The range</source>
        <translation>수색 범위</translation>
    </message>
    <message>
        <source>{what} is {value}; the judge allows whole numbers from {least} to {most}.</source>
        <translation>{what}: 현재 {value}, 문제의 제한은 {least}~{most}의 정수입니다.</translation>
    </message>
    <message>
        <source>…and 1 more like it.</source>
        <translation>…비슷한 항목이 1개 더 있습니다.</translation>
    </message>
    <message>
        <source>…and {count} more like it.</source>
        <translation>…비슷한 항목이 {count}개 더 있습니다.</translation>
    </message>
    <message>
        <source>Looking for the cause</source>
        <translation>원인 찾는 중</translation>
    </message>
    <message>
        <source>Case {number:,} of {count:,}</source>
        <translation>테스트 케이스 {number:,}/{count:,}</translation>
    </message>
    <message>
        <source>The program leaves out a region whose distance is exactly the range. Compare with &apos;at most&apos;.</source>
        <translation>거리가 수색 범위와 정확히 같은 지역을 빠뜨립니다. &apos;이하&apos;로 비교하세요.</translation>
    </message>
    <message>
        <source>The program keeps the first way that it finds to a region, though a shorter one may turn up later. Use Dijkstra&apos;s algorithm, or visit a region again when its distance improves.</source>
        <translation>나중에 더 짧은 경로가 나올 수 있는데도 처음 찾은 경로를 그대로 씁니다. 다익스트라 알고리즘을 쓰거나, 거리가 줄어들면 그 지역을 다시 방문하세요.</translation>
    </message>
    <message>
        <source>The program never lands in a region that has no roads. Try every region, with its own items.</source>
        <translation>길이 하나도 없는 지역에는 낙하해 보지 않습니다. 그 지역의 아이템을 포함해 모든 지역을 시도하세요.</translation>
    </message>
    <message>
        <source>The program follows a road in one direction only. Add each road in both directions.</source>
        <translation>길을 한 방향으로만 따라갑니다. 각 길을 양방향으로 추가하세요.</translation>
    </message>
    <message>
        <source>The program does not pick up a key on the border. Treat an entrance like any other cell.</source>
        <translation>가장자리에 있는 열쇠를 줍지 않습니다. 입구도 다른 칸과 똑같이 처리하세요.</translation>
    </message>
    <message>
        <source>The program does not count a document on the border. Treat an entrance like any other cell.</source>
        <translation>가장자리에 있는 문서를 세지 않습니다. 입구도 다른 칸과 똑같이 처리하세요.</translation>
    </message>
    <message>
        <source>The program does not treat a door on the border as a door: it opens with its key, however late that is found, and never without. Put a ring of floor around the map and start there.</source>
        <translation>가장자리의 문을 문으로 처리하지 않습니다. 문은 열쇠를 늦게 찾더라도 열리고, 열쇠 없이는 열리지 않습니다. 지도 바깥을 빈 칸으로 한 겹 두르고 거기서 출발하세요.</translation>
    </message>
    <message>
        <source>The program enters only through floor, but a key, a document or an openable door on the border is a way in too. Put a ring of floor around the map and start there.</source>
        <translation>빈 칸으로만 들어가지만, 가장자리의 열쇠, 문서, 열 수 있는 문도 입구입니다. 지도 바깥을 빈 칸으로 한 겹 두르고 거기서 출발하세요.</translation>
    </message>
    <message>
        <source>The program takes the corners of the map twice, or not at all. Put a ring of floor around the map and start there.</source>
        <translation>지도의 네 귀퉁이를 두 번 처리하거나 아예 빠뜨립니다. 지도 바깥을 빈 칸으로 한 겹 두르고 거기서 출발하세요.</translation>
    </message>
    <message>
        <source>The program keeps to one entrance, but the thief may leave and come back elsewhere with the keys. Put a ring of floor around the map and start there.</source>
        <translation>입구를 하나만 쓰지만, 도둑은 열쇠를 들고 나갔다가 다른 곳으로 다시 들어올 수 있습니다. 지도 바깥을 빈 칸으로 한 겹 두르고 거기서 출발하세요.</translation>
    </message>
    <message>
        <source>The program does not go back to a door whose key it finds later. Keep a list of locked doors for each letter, and go on from them when the key turns up.</source>
        <translation>열쇠를 나중에 찾았을 때 그 문으로 돌아가지 않습니다. 잠긴 문을 알파벳별로 모아 두었다가, 열쇠를 찾으면 거기서 탐색을 이어 가세요.</translation>
    </message>
    <message>
        <source>The program misses keys that are held from the start. Take every letter of that line as a key.</source>
        <translation>처음부터 가지고 있는 열쇠를 빠뜨립니다. 그 줄의 모든 글자를 열쇠로 처리하세요.</translation>
    </message>
    <message>
        <source>The program takes the 0 that means no keys for a key. Test for 0 before reading the letters.</source>
        <translation>열쇠가 없다는 뜻의 0을 열쇠로 처리합니다. 글자를 읽기 전에 0인지 확인하세요.</translation>
    </message>
    <message>
        <source>The program carries keys or documents over from one case to the next. Reset both for each case.</source>
        <translation>이전 테스트 케이스의 열쇠나 문서가 다음 케이스에 남습니다. 케이스마다 둘 다 초기화하세요.</translation>
    </message>
    <message>
        <source>cannot start {name}: {reason}</source>
        <translation>{name} 실행에 실패했습니다: {reason}</translation>
    </message>
    <message>
        <source>The program keeps the boss alive at exactly 0 HP. End the fight at 0 HP or less.</source>
        <translation>HP가 정확히 0일 때 보스를 살아 있는 것으로 봅니다. HP가 0 이하이면 전투를 끝내세요.</translation>
    </message>
    <message>
        <source>The program gives loot to a player who arrives just as the boss dies. A player&apos;s first hit lands in the second after they arrive.</source>
        <translation>보스가 쓰러지는 순간에 도착한 플레이어에게도 전리품을 줍니다. 첫 공격은 도착한 다음 1초 동안 들어갑니다.</translation>
    </message>
    <message>
        <source>The program measures distances through walls. Use a breadth-first search from the boss.</source>
        <translation>벽을 통과해서 거리를 잽니다. 보스에서 시작하는 너비 우선 탐색(BFS)을 쓰세요.</translation>
    </message>
    <message>
        <source>The program takes the players&apos; ids to be a, b, c and so on. Allow for any of the 26 letters.</source>
        <translation>플레이어의 아이디가 a, b, c 순서라고 가정합니다. 알파벳 26자 중 무엇이든 올 수 있습니다.</translation>
    </message>
    <message>
        <source>The program expects the dps lines in a certain order. Give each dps to the id on its line.</source>
        <translation>dps 줄이 정해진 순서로 온다고 가정합니다. 각 dps를 그 줄에 적힌 아이디에 저장하세요.</translation>
    </message>
    <message>
        <source>The damage dealt before a late player arrives overflows 32 bits. Count it in 64-bit integers.</source>
        <translation>늦는 플레이어가 도착하기 전까지의 피해량이 32비트 범위를 넘습니다. 64비트 정수로 계산하세요.</translation>
    </message>
    <message>
        <source>The program leaves out a player who hits in the same second as another. Let all the hits of a second land before looking at the boss&apos;s HP.</source>
        <translation>다른 플레이어와 같은 초에 공격하는 플레이어를 빠뜨립니다. 그 초의 공격을 모두 적용한 뒤에 보스의 HP를 확인하세요.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>signal {name}</source>
        <translation>시그널 {name}</translation>
    </message>
    <message>
        <source>exit status {status}</source>
        <translation>종료 코드 {status}</translation>
    </message>
    <message>
        <source>Right: the program printed {printed}.</source>
        <translation>맞았습니다: 프로그램의 출력은 {printed}입니다.</translation>
    </message>
    <message>
        <source>Wrong answer: the program printed {printed}, and the answer is {expected}.</source>
        <translation>틀렸습니다: 프로그램의 출력은 {printed}, 정답은 {expected}입니다.</translation>
    </message>
    <message>
        <source>Crash: the program ended with {ending}. The answer is {expected}.</source>
        <translation>런타임 에러: 프로그램이 비정상 종료했습니다({ending}). 정답은 {expected}입니다.</translation>
    </message>
    <message>
        <source>Time-out: the program was stopped after {limit:g} s. The answer is {expected}.</source>
        <translation>시간 초과: {limit:g}초가 지나 프로그램을 중단했습니다. 정답은 {expected}입니다.</translation>
    </message>
    <message>
        <source>Too much output: the program was stopped after {output} MB of output or {errors} MB of error output. The answer is {expected}.</source>
        <translation>출력 초과: 출력이 {output} MB 또는 오류 출력이 {errors} MB를 넘어 프로그램을 중단했습니다. 정답은 {expected}입니다.</translation>
    </message>
    <message>
        <source>Likely cause: {cause}</source>
        <translation>예상 원인: {cause}</translation>
    </message>
    <message>
        <source>The 1 case passed, in {seconds:.2f} s.</source>
        <translation>테스트 케이스 1개를 {seconds:.2f}초 만에 통과했습니다.</translation>
    </message>
    <message>
        <source>All {count} cases passed. The slowest took {seconds:.2f} s.</source>
        <translation>테스트 케이스 {count}개를 모두 통과했습니다. 가장 느린 케이스는 {seconds:.2f}초 걸렸습니다.</translation>
    </message>
    <message>
        <source>({size:,} characters)</source>
        <translation>({size:,}자)</translation>
    </message>
    <message>
        <source>Its error output:</source>
        <translation>오류 출력:</translation>
    </message>
    <message>
        <source>Why the answer is what it is:</source>
        <translation>정답이 이렇게 나오는 이유:</translation>
    </message>
    <message>
        <source>A quote in this command is never closed: {command}</source>
        <translation>이 명령에 닫히지 않은 따옴표가 있습니다: {command}</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>빌드 중</translation>
    </message>
    <message>
        <source>The build was stopped.</source>
        <translation>빌드를 중단했습니다.</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>빌드에 실패했습니다.</translation>
    </message>
    <message>
        <source>the number of puzzles</source>
        <translation>퍼즐의 수</translation>
    </message>
    <message>
        <source>puzzle {number}: {message}</source>
        <translation>{number}번 퍼즐: {message}</translation>
    </message>
    <message>
        <source>The distance table is made for up to {most:,} regions, and this drop has {count:,}.</source>
        <translation>거리 표는 지역 {most:,}개까지만 만들 수 있는데, 이 퍼즐에는 {count:,}개가 있습니다.</translation>
    </message>
    <message>
        <source>Measuring every distance</source>
        <translation>모든 거리 계산 중</translation>
    </message>
    <message>
        <source>Best yield against range may visit {most:,} regions and roads, and this drop needs more. A shorter range or a smaller network would fit.</source>
        <translation>범위별 최대 획득량은 지역과 길을 {most:,}번까지만 방문해 계산하는데, 이 퍼즐에는 더 필요합니다. 수색 범위나 그래프를 줄이면 계산할 수 있습니다.</translation>
    </message>
    <message>
        <source>Trying every range</source>
        <translation>모든 수색 범위 시도 중</translation>
    </message>
    <message>
        <source>Laying out the regions</source>
        <translation>지역 배치 중</translation>
    </message>
    <message>
        <source>1 item from the best landing</source>
        <translation>최적의 낙하로 아이템 1개</translation>
    </message>
    <message>
        <source>{answer} items from the best landing</source>
        <translation>최적의 낙하로 아이템 {answer}개</translation>
    </message>
    <message>
        <source>This drop has no regions yet. Add at least one region.</source>
        <translation>아직 지역이 없습니다. 지역을 하나 이상 추가하세요.</translation>
    </message>
    <message>
        <source>Trying every landing</source>
        <translation>모든 낙하 지점 시도 중</translation>
    </message>
    <message>
        <source>Looking behind the locked doors</source>
        <translation>잠긴 문 뒤를 살펴보는 중</translation>
    </message>
    <message>
        <source>Looking beyond the range</source>
        <translation>수색 범위 밖을 살펴보는 중</translation>
    </message>
    <message>
        <source>This puzzle has no region at index {index}.</source>
        <translation>이 퍼즐에는 인덱스가 {index}인 지역이 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle has no player {id}.</source>
        <translation>이 퍼즐에는 {id} 플레이어가 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle has no cell at row {row}, column {column}.</source>
        <translation>이 퍼즐에는 {row}행 {column}열 칸이 없습니다.</translation>
    </message>
    <message>
        <source>Looking for keys</source>
        <translation>열쇠 찾는 중</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>dps</source>
        <translation>dps</translation>
    </message>
    <message>
        <source>arrival</source>
        <translation>도착 시각</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>피해량</translation>
    </message>
    <message>
        <source>share</source>
        <translation>기여도</translation>
    </message>
    <message>
        <source>loot</source>
        <translation>전리품</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>증명됨</translation>
    </message>
    <message>
        <source>This map has {count:,} documents and keys; a table holds at most {most:,}.</source>
        <translation>이 지도에는 문서와 열쇠가 {count:,}개 있습니다. 표에는 {most:,}개까지만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>item</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>도달</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>step</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>열쇠 {key}</translation>
    </message>
    <message>
        <source>region</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>yield</source>
        <translation>획득량</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최적</translation>
    </message>
    <message>
        <source>This is a wall. Nobody can walk through it.</source>
        <translation>벽입니다. 아무도 지나갈 수 없습니다.</translation>
    </message>
    <message>
        <source>{thing} is in a sealed room: no door leads there.</source>
        <translation>{thing}는 사방이 막힌 방에 있습니다. 그곳으로 통하는 문이 없습니다.</translation>
    </message>
    <message>
        <source>{thing} are sealed in: no door leads there.</source>
        <translation>{thing}는 사방이 막힌 곳에 있습니다. 그곳으로 통하는 문이 없습니다.</translation>
    </message>
    <message>
        <source>Door {door} stays locked.</source>
        <translation>{door} 문은 끝까지 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} is not the thief, and takes no part in this heist.</source>
        <translation>{id} 플레이어는 도둑이 아니어서 이 잠입에 참여하지 않습니다.</translation>
    </message>
    <message>
        <source>{count} more document is behind other doors.</source>
        <translation>다른 문 뒤에 문서가 {count}개 더 있습니다.</translation>
    </message>
    <message>
        <source>{count} more documents are behind other doors.</source>
        <translation>다른 문 뒤에 문서가 {count}개 더 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} is kept from the boss by {doors}.</source>
        <translation>{id} 플레이어는 {doors}에 막혀 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Player {id} is walled off from the boss.</source>
        <translation>{id} 플레이어는 벽에 막혀 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>{thing} is cut off from the boss by {doors}.</source>
        <translation>{thing}에서는 {doors}에 막혀 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>{thing} is walled off from the boss.</source>
        <translation>{thing}에서는 벽에 막혀 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>No road leads from {landing} to {name}, so no range would reach it.</source>
        <translation>{landing}에서 {name}까지 가는 길이 없어, 수색 범위를 아무리 늘려도 닿지 않습니다.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} 또는 {last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}, {last}</translation>
    </message>
    <message>
        <source>Key {keys}</source>
        <translation>{keys} 열쇠</translation>
    </message>
    <message>
        <source>Keys {keys}</source>
        <translation>{keys} 열쇠</translation>
    </message>
    <message>
        <source>The document at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 문서</translation>
    </message>
    <message>
        <source>{count} documents, the first at row {row}, column {column},</source>
        <translation>{row}행 {column}열 등에 있는 문서 {count}개</translation>
    </message>
    <message>
        <source>This key</source>
        <translation>이 열쇠</translation>
    </message>
    <message>
        <source>This door</source>
        <translation>이 문의 위치</translation>
    </message>
    <message>
        <source>This document</source>
        <translation>이 문서</translation>
    </message>
    <message>
        <source>This cell</source>
        <translation>이 위치</translation>
    </message>
    <message>
        <source>door {doors}</source>
        <translation>{doors} 문</translation>
    </message>
    <message>
        <source>doors {doors}</source>
        <translation>{doors} 문</translation>
    </message>
    <message>
        <source>{thing} is behind its own door.</source>
        <translation>{thing}는 그 열쇠로 열어야 하는 문 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>{thing} is behind {doors}.</source>
        <translation>{thing}는 {doors} 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>{thing} are behind {doors}.</source>
        <translation>{thing}는 {doors} 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>Key {key} is not on the map.</source>
        <translation>{key} 열쇠는 지도에 없습니다.</translation>
    </message>
    <message>
        <source>Key {key} is walled off.</source>
        <translation>{key} 열쇠는 벽에 막혀 있습니다.</translation>
    </message>
    <message>
        <source>Keys {keys} form a cycle: each waits for the next.</source>
        <translation>{keys} 열쇠는 사이클을 이룹니다. 각 열쇠를 얻으려면 다음 열쇠가 필요합니다.</translation>
    </message>
    <message>
        <source>{thing} can be reached in stage 1, without finding any key.</source>
        <translation>{thing}에는 열쇠를 찾지 않고도 1단계에서 도달할 수 있습니다.</translation>
    </message>
    <message>
        <source>{thing} can be reached in stage {stage}, which opens with {doors}.</source>
        <translation>{thing}에는 {doors}을 열면 시작되는 {stage}단계에서 도달할 수 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} is the thief.</source>
        <translation>{id} 플레이어가 도둑입니다.</translation>
    </message>
    <message>
        <source>The thief comes from outside.</source>
        <translation>도둑은 바깥에서 들어옵니다.</translation>
    </message>
    <message>
        <source>They can collect {count} key.</source>
        <translation>열쇠 {count}개를 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>They can collect {count} keys.</source>
        <translation>열쇠 {count}개를 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>They can steal {count} document.</source>
        <translation>문서 {count}개를 훔칠 수 있습니다.</translation>
    </message>
    <message>
        <source>They can steal {count} documents.</source>
        <translation>문서 {count}개를 훔칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} arrives at {arrival:,} s and deals {damage:,} damage, for {share} of the loot.</source>
        <translation>{id} 플레이어는 {arrival:,}초에 도착해 {damage:,}의 피해를 입힙니다. 전리품의 몫은 {share}입니다.</translation>
    </message>
    <message>
        <source>With {hp:,} HP or less they would get nothing.</source>
        <translation>보스의 HP가 {hp:,} 이하라면 전리품을 얻지 못합니다.</translation>
    </message>
    <message>
        <source>Nobody arrives sooner, so they get loot at any HP.</source>
        <translation>더 먼저 도착하는 플레이어가 없어, HP와 상관없이 전리품을 얻습니다.</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1% 미만</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>99% 초과</translation>
    </message>
    <message>
        <source>Player {id} arrives at {arrival:,} s, {late:,} s after the boss falls.</source>
        <translation>{id} 플레이어는 보스가 쓰러지고 {late:,}초 뒤인 {arrival:,}초에 도착합니다.</translation>
    </message>
    <message>
        <source>Player {id} arrives at {arrival:,} s, just as the boss falls.</source>
        <translation>{id} 플레이어는 보스가 막 쓰러지는 {arrival:,}초에 도착합니다.</translation>
    </message>
    <message>
        <source>With {hp:,} HP or more they would get loot.</source>
        <translation>보스의 HP가 {hp:,} 이상이라면 전리품을 얻습니다.</translation>
    </message>
    <message>
        <source>That is more than a boss can have.</source>
        <translation>이는 보스 HP의 상한을 넘는 값입니다.</translation>
    </message>
    <message>
        <source>This arrival is not proven: a faster walk may exist, but none under {least:,} s.</source>
        <translation>이 도착 시각은 증명되지 않았습니다. 더 빠른 경로가 있을 수 있지만 {least:,}초보다 빠를 수는 없습니다.</translation>
    </message>
    <message>
        <source>Not every arrival is proven, so these figures may change.</source>
        <translation>증명되지 않은 도착 시각이 있어 이 수치는 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Nobody can reach the boss, so it keeps its {hp:,} HP.</source>
        <translation>아무도 보스에게 갈 수 없어 보스의 HP는 {hp:,} 그대로입니다.</translation>
    </message>
    <message>
        <source>The boss has {hp:,} HP and falls at {second:,} s to {count} player.</source>
        <translation>HP가 {hp:,}인 보스는 플레이어 {count}명의 공격으로 {second:,}초에 쓰러집니다.</translation>
    </message>
    <message>
        <source>The boss has {hp:,} HP and falls at {second:,} s to {count} players.</source>
        <translation>HP가 {hp:,}인 보스는 플레이어 {count}명의 공격으로 {second:,}초에 쓰러집니다.</translation>
    </message>
    <message>
        <source>Everyone who can reach it gets loot.</source>
        <translation>보스에게 갈 수 있는 플레이어는 모두 전리품을 얻습니다.</translation>
    </message>
    <message>
        <source>It would take {hp:,} HP for anyone else to get loot.</source>
        <translation>다른 플레이어도 전리품을 얻으려면 HP가 {hp:,} 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>{thing} is {count} step from the boss.</source>
        <translation>{thing}에서 보스까지는 {count}칸입니다.</translation>
    </message>
    <message>
        <source>{thing} is {count} steps from the boss.</source>
        <translation>{thing}에서 보스까지는 {count}칸입니다.</translation>
    </message>
    <message>
        <source>That leaves out any detour for keys.</source>
        <translation>열쇠를 가지러 돌아가는 거리는 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Player {ids} can get key {key}.</source>
        <translation>{ids} 플레이어는 {key} 열쇠를 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>Players {ids} can get key {key}.</source>
        <translation>{ids} 플레이어는 {key} 열쇠를 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>No player can get key {key}.</source>
        <translation>{key} 열쇠를 얻을 수 있는 플레이어가 없습니다.</translation>
    </message>
    <message>
        <source>Landing in {name} yields {count} item from {regions}.</source>
        <translation>{name}에 낙하하면 {regions}에서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>Landing in {name} yields {count} items from {regions}.</source>
        <translation>{name}에 낙하하면 {regions}에서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>{count} region</source>
        <translation>지역 {count}개</translation>
    </message>
    <message>
        <source>{count} regions</source>
        <translation>지역 {count}개</translation>
    </message>
    <message>
        <source>The best landing yields {more:,} more.</source>
        <translation>최적의 지점에 낙하하면 {more:,}개를 더 얻습니다.</translation>
    </message>
    <message>
        <source>No other landing yields as many.</source>
        <translation>이만큼 얻을 수 있는 다른 낙하 지점은 없습니다.</translation>
    </message>
    <message>
        <source>It ties for the best with {count} other landing.</source>
        <translation>다른 낙하 지점 {count}곳과 공동 1위입니다.</translation>
    </message>
    <message>
        <source>It ties for the best with {count} other landings.</source>
        <translation>다른 낙하 지점 {count}곳과 공동 1위입니다.</translation>
    </message>
    <message>
        <source>{count} more region</source>
        <translation>그 밖의 지역 {count}개</translation>
    </message>
    <message>
        <source>{count} more regions</source>
        <translation>그 밖의 지역 {count}개</translation>
    </message>
    <message>
        <source>through {names}</source>
        <translation>{names} 경유</translation>
    </message>
    <message>
        <source>by a direct road</source>
        <translation>직통</translation>
    </message>
    <message>
        <source>{name} is {distance} away {way}, {beyond} beyond the range.</source>
        <translation>{name}까지의 거리는 {distance}({way})이며, 수색 범위를 {beyond}만큼 벗어납니다.</translation>
    </message>
    <message>
        <source>That is further than a range can be.</source>
        <translation>이는 수색 범위의 상한보다 먼 거리입니다.</translation>
    </message>
    <message>
        <source>{name} is {distance} away {way}, with {spare} of the range to spare.</source>
        <translation>{name}까지의 거리는 {distance}({way})이며, 수색 범위가 {spare}만큼 남습니다.</translation>
    </message>
    <message>
        <source>{name} is {distance} away {way}, just within the range.</source>
        <translation>{name}까지의 거리는 {distance}({way})이며, 수색 범위에 딱 들어옵니다.</translation>
    </message>
    <message>
        <source>It adds {count} item.</source>
        <translation>여기서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>It adds {count} items.</source>
        <translation>여기서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>{what} is over the limit of {most:,}</source>
        <translation>{what}: 상한({most:,})을 넘습니다</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>열의 수</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>행의 수</translation>
    </message>
    <message>
        <source>found {text}; expected {what}</source>
        <translation>{text} 대신 다음이 와야 합니다: {what}</translation>
    </message>
    <message>
        <source>this is a binary file; expected text</source>
        <translation>바이너리 파일입니다. 텍스트 파일이어야 합니다</translation>
    </message>
    <message>
        <source>this file is not UTF-8, and was read as {encoding}</source>
        <translation>UTF-8 파일이 아니어서 {encoding} 인코딩으로 읽었습니다</translation>
    </message>
    <message>
        <source>cannot decode with {name}; expected an encoding such as utf-8 or cp949</source>
        <translation>{name} 인코딩으로는 읽을 수 없습니다. utf-8이나 cp949 같은 인코딩이어야 합니다</translation>
    </message>
    <message>
        <source>the byte {byte:#04x} is not valid here in {encoding}; expected text in one encoding throughout</source>
        <translation>{encoding}에서는 이 자리에 {byte:#04x} 바이트가 올 수 없습니다. 텍스트 전체가 한 인코딩이어야 합니다</translation>
    </message>
    <message>
        <source>the region at a road&apos;s end</source>
        <translation>길 끝의 지역</translation>
    </message>
    <message>
        <source>an arc such as &apos;a 1 2 30&apos;</source>
        <translation>&apos;a 1 2 30&apos; 같은 간선</translation>
    </message>
    <message>
        <source>this is one arc more than the {count:,} that were declared</source>
        <translation>선언된 {count:,}개보다 간선이 많습니다</translation>
    </message>
    <message>
        <source>a road&apos;s length: {fault}</source>
        <translation>길의 길이: {fault}</translation>
    </message>
    <message>
        <source>arc {number:,} of {count:,}</source>
        <translation>간선 {count:,}개 중 {number:,}번째</translation>
    </message>
    <message>
        <source>the text ends here; expected {what}</source>
        <translation>텍스트가 여기서 끝납니다. 다음이 더 와야 합니다: {what}</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽는 중</translation>
    </message>
    <message>
        <source>a line such as &apos;p sp 100 250&apos;</source>
        <translation>&apos;p sp 100 250&apos; 같은 줄</translation>
    </message>
    <message>
        <source>the number of regions</source>
        <translation>지역의 수</translation>
    </message>
    <message>
        <source>the number of arcs</source>
        <translation>간선의 수</translation>
    </message>
    <message>
        <source>DIMACS road network</source>
        <translation>DIMACS 도로망</translation>
    </message>
    <message>
        <source>the range</source>
        <translation>수색 범위</translation>
    </message>
    <message>
        <source>the number of roads</source>
        <translation>길의 수</translation>
    </message>
    <message>
        <source>a region&apos;s item count</source>
        <translation>지역의 아이템 수</translation>
    </message>
    <message>
        <source>a road&apos;s length</source>
        <translation>길의 길이</translation>
    </message>
    <message>
        <source>judge text for a drop needs at least one region</source>
        <translation>낙하의 채점 입력에는 지역이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>judge text numbers the regions and leaves out their names</source>
        <translation>채점 입력에서는 지역에 번호를 붙이고 이름은 뺍니다</translation>
    </message>
    <message>
        <source>judge text leaves out the regions&apos; positions</source>
        <translation>채점 입력에서는 지역의 위치가 빠집니다</translation>
    </message>
    <message>
        <source>Drop judge text</source>
        <translation>낙하 채점 입력</translation>
    </message>
    <message>
        <source>this is no list of roads; expected two regions and a length on each row</source>
        <translation>길 목록이 아닙니다. 행마다 지역 두 개와 길이가 있어야 합니다</translation>
    </message>
    <message>
        <source>column {name} holds the regions; expected another for the length</source>
        <translation>{name} 열에는 지역이 들어 있습니다. 길이는 다른 열이어야 합니다</translation>
    </message>
    <message>
        <source>commas in the lengths were read as decimal commas</source>
        <translation>길이의 쉼표를 소수점으로 읽었습니다</translation>
    </message>
    <message>
        <source>this road leads nowhere; expected a region&apos;s name</source>
        <translation>이 길은 끝이 비어 있습니다. 지역 이름이 있어야 합니다</translation>
    </message>
    <message>
        <source>this road has no length; expected a number</source>
        <translation>이 길에는 길이가 없습니다. 숫자가 있어야 합니다</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>the first row was read as a header: {names}</source>
        <translation>첫 행을 머리글로 읽었습니다: {names}</translation>
    </message>
    <message>
        <source>no column gives a length, so every road has length 1</source>
        <translation>길이를 나타내는 열이 없어 모든 길의 길이를 1로 보았습니다</translation>
    </message>
    <message>
        <source>column {name} was read as the length</source>
        <translation>{name} 열을 길이로 읽었습니다</translation>
    </message>
    <message>
        <source>column {names} is not used</source>
        <translation>{names} 열은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>columns {names} are not used</source>
        <translation>{names} 열은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>an edge list leaves out the range</source>
        <translation>간선 목록에서는 수색 범위가 빠집니다</translation>
    </message>
    <message>
        <source>an edge list leaves out 1 region that has no road</source>
        <translation>간선 목록에서는 연결된 길이 없는 지역 1개가 빠집니다</translation>
    </message>
    <message>
        <source>an edge list leaves out {count} regions that have no road</source>
        <translation>간선 목록에서는 연결된 길이 없는 지역 {count}개가 빠집니다</translation>
    </message>
    <message>
        <source>an edge list leaves out the items</source>
        <translation>간선 목록에서는 아이템이 빠집니다</translation>
    </message>
    <message>
        <source>an edge list leaves out the regions&apos; positions</source>
        <translation>간선 목록에서는 지역의 위치가 빠집니다</translation>
    </message>
    <message>
        <source>an edge list leaves out the title</source>
        <translation>간선 목록에서는 제목이 빠집니다</translation>
    </message>
    <message>
        <source>an edge list holds a single drop, with at least one road</source>
        <translation>간선 목록에는 길이 하나 이상인 낙하 퍼즐 하나만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>an edge list cannot keep the name {name} as it is</source>
        <translation>간선 목록에는 {name} 이름을 그대로 담을 수 없습니다</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>간선 목록</translation>
    </message>
    <message>
        <source>Edge list with tabs</source>
        <translation>탭으로 구분한 간선 목록</translation>
    </message>
    <message>
        <source>XML cannot hold the control characters in {text}</source>
        <translation>XML에는 {text}의 제어 문자를 담을 수 없습니다</translation>
    </message>
    <message>
        <source>GraphML holds drops only</source>
        <translation>GraphML에는 낙하 퍼즐만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>this is not well-formed XML: {reason}</source>
        <translation>올바른 XML이 아닙니다: {reason}</translation>
    </message>
    <message>
        <source>found the XML entity {name}; expected a file without entities</source>
        <translation>XML 엔티티({name})가 있습니다. 엔티티가 없는 파일이어야 합니다</translation>
    </message>
    <message>
        <source>elements are nested too deeply; the limit is {most}</source>
        <translation>요소가 너무 깊이 중첩되어 있습니다. 상한은 {most}단계입니다</translation>
    </message>
    <message>
        <source>found a hyperedge; expected roads with two ends</source>
        <translation>하이퍼에지가 있습니다. 길의 끝은 두 개여야 합니다</translation>
    </message>
    <message>
        <source>found the name {name} again, or an empty one; expected each region once</source>
        <translation>이름({name})이 중복되거나 비어 있습니다. 각 지역은 한 번만 나와야 합니다</translation>
    </message>
    <message>
        <source>{what}: {fault}</source>
        <translation>{what}: {fault}</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>attribute {names} is not used</source>
        <translation>{names} 속성은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>attributes {names} are not used</source>
        <translation>{names} 속성은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>there is no node {name}; expected the id of one</source>
        <translation>{name} 노드가 없습니다. 있는 노드의 id여야 합니다</translation>
    </message>
    <message>
        <source>1 road has no length given, and counts as 1</source>
        <translation>길이가 주어지지 않은 길 1개는 길이를 1로 보았습니다</translation>
    </message>
    <message>
        <source>{count} roads have no length given, and count as 1 each</source>
        <translation>길이가 주어지지 않은 길 {count}개는 길이를 각각 1로 보았습니다</translation>
    </message>
    <message>
        <source>some labels are repeated, so the regions are named by their ids</source>
        <translation>중복된 레이블이 있어 id를 지역 이름으로 썼습니다</translation>
    </message>
    <message>
        <source>the positions are very close together; the automatic layout would spread them</source>
        <translation>지역의 위치가 서로 너무 가깝습니다. 자동 배치로 펼칠 수 있습니다</translation>
    </message>
    <message>
        <source>found {text}; expected a coordinate within {most:,} of 0</source>
        <translation>{text} 대신 절댓값이 {most:,} 이하인 좌표가 와야 합니다</translation>
    </message>
    <message>
        <source>graphs inside nodes were read as part of the graph around them</source>
        <translation>노드 안의 그래프를 바깥 그래프의 일부로 읽었습니다</translation>
    </message>
    <message>
        <source>the number of cases is missing; assumed {count:,}</source>
        <translation>테스트 케이스의 수가 없어 {count:,}개로 보았습니다</translation>
    </message>
    <message>
        <source>the number of cases</source>
        <translation>테스트 케이스의 수</translation>
    </message>
    <message>
        <source>&apos;.&apos; for floor, &apos;*&apos; for a wall, &apos;$&apos; for a document or a letter for a key or a door</source>
        <translation>빈 칸 &apos;.&apos;, 벽 &apos;*&apos;, 문서 &apos;$&apos; 또는 열쇠나 문을 뜻하는 알파벳</translation>
    </message>
    <message>
        <source>this grid has no header, and was read as a heist of {height} x {width} with &apos;*&apos; for a wall</source>
        <translation>첫 줄에 크기가 없는 격자여서, &apos;*&apos;가 벽인 {height} x {width} 잠입 퍼즐로 읽었습니다</translation>
    </message>
    <message>
        <source>this line was read as the keys held</source>
        <translation>이 줄을 가지고 있는 열쇠로 읽었습니다</translation>
    </message>
    <message>
        <source>this line is as wide as the grid, and was read as a row and not as the keys held</source>
        <translation>이 줄은 격자와 너비가 같아, 가지고 있는 열쇠가 아니라 행으로 읽었습니다</translation>
    </message>
    <message>
        <source>no keys are given; assumed that none are held</source>
        <translation>열쇠가 주어지지 않아 가진 열쇠가 없는 것으로 보았습니다</translation>
    </message>
    <message>
        <source>the keys held, as small letters, or 0 for none</source>
        <translation>가지고 있는 열쇠(소문자, 없으면 0)</translation>
    </message>
    <message>
        <source>judge text for a heist cannot hold a thief who starts inside the map</source>
        <translation>잠입의 채점 입력에는 지도 안에서 출발하는 도둑을 담을 수 없습니다</translation>
    </message>
    <message>
        <source>judge text for a heist cannot ask for keys to be collected</source>
        <translation>잠입의 채점 입력에서는 열쇠 모으기를 목표로 할 수 없습니다</translation>
    </message>
    <message>
        <source>judge text for a heist leaves out the players</source>
        <translation>잠입의 채점 입력에서는 플레이어가 빠집니다</translation>
    </message>
    <message>
        <source>judge text for a heist leaves out the boss</source>
        <translation>잠입의 채점 입력에서는 보스가 빠집니다</translation>
    </message>
    <message>
        <source>Heist judge text</source>
        <translation>잠입 채점 입력</translation>
    </message>
    <message>
        <source>the file is over the limit of {most} MB</source>
        <translation>파일 크기가 상한인 {most} MB를 넘습니다</translation>
    </message>
    <message>
        <source>this is a folder; expected a file</source>
        <translation>폴더입니다. 파일이어야 합니다</translation>
    </message>
    <message>
        <source>cannot read this file: {reason}</source>
        <translation>이 파일을 읽을 수 없습니다: {reason}</translation>
    </message>
    <message>
        <source>this table names none of the regions; expected names such as {name}</source>
        <translation>이 표에는 일치하는 지역이 하나도 없습니다. {name} 같은 이름이 있어야 합니다</translation>
    </message>
    <message>
        <source>{name} is on no road, and was added on its own</source>
        <translation>{name} 지역은 연결된 길이 없어 따로 추가했습니다</translation>
    </message>
    <message>
        <source>{count} regions are on no road, and were added on their own, {name} first</source>
        <translation>{name} 등 지역 {count}개는 연결된 길이 없어 따로 추가했습니다</translation>
    </message>
    <message>
        <source>cannot tell which column holds the items; expected two columns, or one named &apos;items&apos;</source>
        <translation>어느 열이 아이템인지 알 수 없습니다. 열이 두 개이거나 &apos;items&apos; 열이 있어야 합니다</translation>
    </message>
    <message>
        <source>the items of {name}: {fault}</source>
        <translation>{name}의 아이템: {fault}</translation>
    </message>
    <message>
        <source>{fault} (the text from line {line} on is left over after puzzle {number}, and was read as another)</source>
        <translation>{fault} ({number}번 퍼즐 뒤에 남은 {line}번째 줄부터의 텍스트를 다른 퍼즐로 읽었습니다)</translation>
    </message>
    <message>
        <source>found {text} after the last puzzle; expected the end of the text</source>
        <translation>마지막 퍼즐 뒤에 내용({text})이 더 있습니다. 텍스트가 끝나야 합니다</translation>
    </message>
    <message>
        <source>judge text holds one kind of puzzle; this is a {found}, and a {kind} was expected</source>
        <translation>채점 입력에는 한 종류의 퍼즐만 담을 수 있습니다. {kind} 퍼즐이어야 하는데 {found} 퍼즐입니다</translation>
    </message>
    <message>
        <source>judge text leaves out the title</source>
        <translation>채점 입력에서는 제목이 빠집니다</translation>
    </message>
    <message>
        <source>&apos;.&apos; for floor, &apos;#&apos; for a wall, &apos;@&apos; for the start, &apos;$&apos; for a document or a letter for a key or a door</source>
        <translation>빈 칸 &apos;.&apos;, 벽 &apos;#&apos;, 출발점 &apos;@&apos;, 문서 &apos;$&apos; 또는 열쇠나 문을 뜻하는 알파벳</translation>
    </message>
    <message>
        <source>this is a second start; expected one &apos;@&apos;</source>
        <translation>두 번째 출발점입니다. &apos;@&apos;는 하나여야 합니다</translation>
    </message>
    <message>
        <source>this maze has no start; expected one &apos;@&apos;, or a &apos;$&apos; to steal from outside</source>
        <translation>이 미로에는 출발점이 없습니다. &apos;@&apos; 하나가 있거나, 바깥에서 훔칠 &apos;$&apos;가 있어야 합니다</translation>
    </message>
    <message>
        <source>this grid has no header, and was read as a heist of {height} x {width} with &apos;#&apos; for a wall and no keys held</source>
        <translation>첫 줄에 크기가 없는 격자여서, &apos;#&apos;이 벽이고 가진 열쇠가 없는 {height} x {width} 잠입 퍼즐로 읽었습니다</translation>
    </message>
    <message>
        <source>a row in quotes</source>
        <translation>따옴표로 감싼 행</translation>
    </message>
    <message>
        <source>a row in quotes, or &apos;]&apos;</source>
        <translation>따옴표로 감싼 행 또는 &apos;]&apos;</translation>
    </message>
    <message>
        <source>the quote that closes this row</source>
        <translation>이 행을 닫는 따옴표</translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;]&apos;</source>
        <translation>&apos;,&apos; 또는 &apos;]&apos;</translation>
    </message>
    <message>
        <source>the end of the text</source>
        <translation>텍스트의 끝</translation>
    </message>
    <message>
        <source>this row has {count} tile; expected {width}</source>
        <translation>이 행은 {count}칸입니다. {width}칸이어야 합니다</translation>
    </message>
    <message>
        <source>this row has {count} tiles; expected {width}</source>
        <translation>이 행은 {count}칸입니다. {width}칸이어야 합니다</translation>
    </message>
    <message>
        <source>Key maze</source>
        <translation>열쇠 미로</translation>
    </message>
    <message>
        <source>&apos;.&apos;, &apos;G&apos; or &apos;S&apos; for floor, or &apos;@&apos;, &apos;O&apos;, &apos;T&apos; or &apos;W&apos; for a wall</source>
        <translation>빈 칸 &apos;.&apos;, &apos;G&apos;, &apos;S&apos; 또는 벽 &apos;@&apos;, &apos;O&apos;, &apos;T&apos;, &apos;W&apos;</translation>
    </message>
    <message>
        <source>the map was read as a raid with no boss or players yet, and no diagonal steps</source>
        <translation>이 지도를 보스와 플레이어가 아직 없고 대각선 이동도 없는 레이드로 읽었습니다</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 지도</translation>
    </message>
    <message>
        <source>Lootpath puzzles</source>
        <translation>Lootpath 퍼즐</translation>
    </message>
    <message>
        <source>the number of players</source>
        <translation>플레이어의 수</translation>
    </message>
    <message>
        <source>the length of this list</source>
        <translation>이 목록의 길이</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>검사 중</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>this file is version {version}, from a newer Lootpath; expected version {known}. Update to open it</source>
        <translation>더 새로운 Lootpath에서 만든 버전 {version} 파일입니다. 읽을 수 있는 버전은 {known}입니다. 열려면 업데이트하세요</translation>
    </message>
    <message>
        <source>found {text}; expected one of: {choices}</source>
        <translation>{text} 대신 다음 중 하나가 와야 합니다: {choices}</translation>
    </message>
    <message>
        <source>the boss&apos;s HP</source>
        <translation>보스의 HP</translation>
    </message>
    <message>
        <source>the dps</source>
        <translation>dps</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>the column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>the number of items</source>
        <translation>아이템의 수</translation>
    </message>
    <message>
        <source>this list has the wrong length; expected {count} values</source>
        <translation>이 목록의 길이가 맞지 않습니다. 값이 {count}개여야 합니다</translation>
    </message>
    <message>
        <source>there is no region {name}; expected the name of one in &apos;regions&apos;</source>
        <translation>{name} 지역이 없습니다. &apos;regions&apos;에 있는 이름이어야 합니다</translation>
    </message>
    <message>
        <source>the length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>this list of roads has no range; expected one to be given, with --range on the command line</source>
        <translation>이 길 목록에는 수색 범위가 없습니다. 범위를 지정해야 합니다(명령줄에서는 --range)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>several columns could be the length ({names}); expected one to be chosen, with --length-column on the command line</source>
        <translation>길이일 수 있는 열이 여러 개입니다({names}). 하나를 골라야 합니다(명령줄에서는 --length-column)</translation>
    </message>
    <message>
        <source>there is no column {name}; expected one of: {names}</source>
        <translation>{name} 열이 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>1 region has no items given, and counts as 1</source>
        <translation>아이템 수가 주어지지 않은 지역 1개는 아이템을 1개로 보았습니다</translation>
    </message>
    <message>
        <source>{count} regions have no items given, and count as 1 each</source>
        <translation>아이템 수가 주어지지 않은 지역 {count}개는 아이템을 각각 1개로 보았습니다</translation>
    </message>
    <message>
        <source>1 one-way road was read as two-way</source>
        <translation>단방향 길 1개를 양방향으로 읽었습니다</translation>
    </message>
    <message>
        <source>{count} one-way roads were read as two-way</source>
        <translation>단방향 길 {count}개를 양방향으로 읽었습니다</translation>
    </message>
    <message>
        <source>1 length was rounded to six decimal places</source>
        <translation>길이 값 1개를 소수점 아래 여섯 자리로 반올림했습니다</translation>
    </message>
    <message>
        <source>{count} lengths were rounded to six decimal places</source>
        <translation>길이 값 {count}개를 소수점 아래 여섯 자리로 반올림했습니다</translation>
    </message>
    <message>
        <source>the range and items that were given are not used, as there is no drop</source>
        <translation>낙하 퍼즐이 없어 지정한 수색 범위와 아이템은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>found {text}; expected {what}, a whole number</source>
        <translation>{text} 대신 정수가 와야 합니다({what})</translation>
    </message>
    <message>
        <source>{what} is {text}; expected {least:,} to {most:,}</source>
        <translation>{what}: 현재 {text}, 허용 범위는 {least:,}~{most:,}입니다</translation>
    </message>
    <message>
        <source>found {text}; expected {what}, in far fewer characters</source>
        <translation>{text} 대신 훨씬 짧은 값이 와야 합니다({what})</translation>
    </message>
    <message>
        <source>skipped {text}, which is not part of a puzzle</source>
        <translation>퍼즐이 아닌 부분({text})을 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} lines from {text} on, which are not part of a puzzle</source>
        <translation>퍼즐이 아닌 {count}줄을 {text}부터 건너뛰었습니다</translation>
    </message>
    <message>
        <source>the number of code blocks</source>
        <translation>코드 블록의 수</translation>
    </message>
    <message>
        <source>the number of headings</source>
        <translation>제목 줄의 수</translation>
    </message>
    <message>
        <source>found {text} outside any puzzle; expected only prose or answers here</source>
        <translation>어느 퍼즐에도 속하지 않는 내용({text})이 있습니다. 여기에는 설명이나 정답만 올 수 있습니다</translation>
    </message>
    <message>
        <source>&apos;.&apos; for floor, &apos;X&apos; for a wall, &apos;B&apos; for the boss or a small letter for a player</source>
        <translation>빈 칸 &apos;.&apos;, 벽 &apos;X&apos;, 보스 &apos;B&apos; 또는 플레이어를 뜻하는 소문자</translation>
    </message>
    <message>
        <source>this grid has no header, and was read as a raid of {height} x {width} with &apos;X&apos; for a wall</source>
        <translation>첫 줄에 크기가 없는 격자여서, &apos;X&apos;가 벽인 {height} x {width} 레이드로 읽었습니다</translation>
    </message>
    <message>
        <source>no dps or HP is given; assumed 1 dps for each player and {hp} HP</source>
        <translation>dps와 HP가 주어지지 않아 각 플레이어의 dps는 1, 보스는 {hp} HP로 보았습니다</translation>
    </message>
    <message>
        <source>the number of players is {count}, but the map has {found}; expected them to agree</source>
        <translation>플레이어의 수는 {count}명인데 지도에는 {found}명이 있습니다. 두 수가 같아야 합니다</translation>
    </message>
    <message>
        <source>found a second {letter}, after the one on line {line}; expected the boss and each player once</source>
        <translation>{line}번째 줄에 나온 {letter} 문자가 또 나옵니다. 보스와 각 플레이어는 한 번만 나와야 합니다</translation>
    </message>
    <message>
        <source>this map has no boss; expected one &apos;B&apos;</source>
        <translation>이 지도에는 보스가 없습니다. &apos;B&apos;가 하나 있어야 합니다</translation>
    </message>
    <message>
        <source>the id and dps of a player on the map who has none yet: {ids}</source>
        <translation>지도에 있지만 아직 dps가 없는 플레이어({ids})의 아이디와 dps</translation>
    </message>
    <message>
        <source>the dps of player {id}</source>
        <translation>플레이어 {id}의 dps</translation>
    </message>
    <message>
        <source>judge text for a raid cannot hold keys, doors or documents</source>
        <translation>레이드의 채점 입력에는 열쇠, 문, 문서를 담을 수 없습니다</translation>
    </message>
    <message>
        <source>judge text for a raid needs a boss</source>
        <translation>레이드의 채점 입력에는 보스가 있어야 합니다</translation>
    </message>
    <message>
        <source>judge text cannot hold two players, or a player and the boss, on one cell</source>
        <translation>채점 입력에서는 한 칸에 두 플레이어, 또는 플레이어와 보스가 함께 있을 수 없습니다</translation>
    </message>
    <message>
        <source>judge text for a raid leaves out the keys held</source>
        <translation>레이드의 채점 입력에서는 가지고 있는 열쇠가 빠집니다</translation>
    </message>
    <message>
        <source>judge text for a raid leaves out where a thief starts and what they collect</source>
        <translation>레이드의 채점 입력에서는 도둑의 출발 위치와 목표가 빠집니다</translation>
    </message>
    <message>
        <source>Raid judge text</source>
        <translation>레이드 채점 입력</translation>
    </message>
    <message>
        <source>there is nothing here; expected a puzzle</source>
        <translation>내용이 비어 있습니다. 퍼즐이 있어야 합니다</translation>
    </message>
    <message>
        <source>found {text}; expected a Lootpath file, judge text, a grid or a road network</source>
        <translation>{text} 대신 Lootpath 파일, 채점 입력, 격자 또는 도로망이 와야 합니다</translation>
    </message>
    <message>
        <source>there is no format {name}; expected one of: {names}</source>
        <translation>{name} 형식은 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>cannot save: this is a folder; expected a file</source>
        <translation>저장할 수 없습니다: 파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot save: this file is read-only</source>
        <translation>저장할 수 없습니다: 읽기 전용 파일입니다</translation>
    </message>
    <message>
        <source>cannot save: the folder does not exist</source>
        <translation>저장할 수 없습니다: 폴더가 없습니다</translation>
    </message>
    <message>
        <source>cannot save: {reason}</source>
        <translation>저장할 수 없습니다: {reason}</translation>
    </message>
    <message>
        <source>{text} could have a decimal comma or a thousands separator; expected it without the comma, as {fraction} or {whole}</source>
        <translation>{text}의 쉼표가 소수점인지 천 단위 구분인지 알 수 없습니다. {fraction} 또는 {whole}처럼 쉼표 없이 써야 합니다</translation>
    </message>
    <message>
        <source>found {text}; expected a number written like the others in its column</source>
        <translation>{text} 대신 같은 열의 다른 값과 표기가 같은 숫자가 와야 합니다</translation>
    </message>
    <message>
        <source>found {text}; expected a whole number from 0 to {most:,}</source>
        <translation>{text} 대신 0 이상 {most:,} 이하의 정수가 와야 합니다</translation>
    </message>
    <message>
        <source>this JSON is nested too deeply; expected a Lootpath file</source>
        <translation>이 JSON은 너무 깊이 중첩되어 있습니다. Lootpath 파일이어야 합니다</translation>
    </message>
    <message>
        <source>the field {name} is repeated; expected it once</source>
        <translation>{name} 필드가 중복됩니다. 한 번만 나와야 합니다</translation>
    </message>
    <message>
        <source>found {text}, which is half of a character; expected whole ones</source>
        <translation>반쪽짜리 문자({text})가 있습니다. 온전한 문자여야 합니다</translation>
    </message>
    <message>
        <source>the text ends here; expected the rest of the JSON</source>
        <translation>텍스트가 여기서 끝납니다. JSON의 나머지가 와야 합니다</translation>
    </message>
    <message>
        <source>found {text}; expected valid JSON ({reason})</source>
        <translation>{text} 대신 올바른 JSON이 와야 합니다({reason})</translation>
    </message>
    <message>
        <source>text</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>found the unknown field {name}; expected only the format&apos;s own</source>
        <translation>알 수 없는 {name} 필드가 있습니다. 이 형식에 정의된 필드만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>the field {name} is missing; expected it here</source>
        <translation>{name} 필드가 없습니다. 여기에 있어야 합니다</translation>
    </message>
    <message>
        <source>this number is far too large; expected one within Lootpath&apos;s limits</source>
        <translation>수가 너무 큽니다. Lootpath의 제한 안에 있어야 합니다</translation>
    </message>
    <message>
        <source>this value cannot be read ({reason})</source>
        <translation>이 값을 읽을 수 없습니다({reason})</translation>
    </message>
    <message>
        <source>a cell here is badly quoted or far too long; expected each quote to close at the end of its cell</source>
        <translation>따옴표가 잘못되었거나 너무 긴 셀이 있습니다. 따옴표는 셀의 끝에서 닫혀야 합니다</translation>
    </message>
    <message>
        <source>this row has {count} cells; expected at most {width}</source>
        <translation>이 행에는 셀이 {count}개 있습니다. {width}개 이하여야 합니다</translation>
    </message>
    <message>
        <source>skipped {text} as a title or comment</source>
        <translation>{text} 줄을 제목이나 주석으로 보고 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count:,} lines as titles or comments, from {text} on</source>
        <translation>{text}부터 {count:,}줄을 제목이나 주석으로 보고 건너뛰었습니다</translation>
    </message>
    <message>
        <source>row {number} of {count}</source>
        <translation>{count}개 행 중 {number}번째 행</translation>
    </message>
    <message>
        <source>skipped the spaces between tiles</source>
        <translation>칸 사이의 공백을 건너뛰었습니다</translation>
    </message>
    <message>
        <source>found {text} in row {number} of {count}; expected {legend}</source>
        <translation>{count}개 행 중 {number}번째 행의 {text} 대신 다음이 와야 합니다: {legend}</translation>
    </message>
    <message>
        <source>this row has over {count:,} tiles; expected {width}</source>
        <translation>이 행은 {count:,}칸이 넘습니다. {width}칸이어야 합니다</translation>
    </message>
    <message>
        <source>this name does not say which format to write; expected a format to be chosen, or one of: {extensions}</source>
        <translation>이 이름으로는 저장할 형식을 알 수 없습니다. 형식을 고르거나 다음 확장자 중 하나를 써야 합니다: {extensions}</translation>
    </message>
    <message>
        <source>{format} can be read but not written</source>
        <translation>{format} 형식은 읽을 수만 있고 저장할 수는 없습니다</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>저장 중</translation>
    </message>
    <message>
        <source>Building the walls</source>
        <translation>벽 세우는 중</translation>
    </message>
    <message>
        <source>the depth is {depth}, but a dungeon of {rows} × {columns} holds at most {most}; expected a larger map</source>
        <translation>깊이가 {depth}인데 {rows} × {columns} 던전의 최대 깊이는 {most}입니다. 지도가 더 커야 합니다</translation>
    </message>
    <message>
        <source>Laying out the puzzle</source>
        <translation>퍼즐 배치 중</translation>
    </message>
    <message>
        <source>Building the roads</source>
        <translation>길 만드는 중</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>벌판</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Rooms and corridors</source>
        <translation>방과 복도</translation>
    </message>
    <message>
        <source>Lock-and-key dungeon</source>
        <translation>열쇠 던전</translation>
    </message>
    <message>
        <source>Road network</source>
        <translation>도로망</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>트리</translation>
    </message>
    <message>
        <source>Dense network</source>
        <translation>밀집 그래프</translation>
    </message>
    <message>
        <source>there is no generator {name}; expected one of: {names}</source>
        <translation>{name} 생성기는 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>{name} cannot make a {kind}; expected one of: {names}</source>
        <translation>{name} 생성기로는 {kind} 퍼즐을 만들 수 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>only a raid has a number of players, and this is a {kind}</source>
        <translation>플레이어의 수는 레이드에만 있는데, 이것은 {kind} 퍼즐입니다</translation>
    </message>
    <message>
        <source>only a dungeon has a depth, and the generator is {name}</source>
        <translation>깊이는 던전에만 있는데, 지금 생성기는 {name}입니다</translation>
    </message>
    <message>
        <source>the depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>the depth is {depth}, but the judge&apos;s raids have no doors; expected 0</source>
        <translation>깊이가 {depth}인데 원래 문제의 레이드에는 문이 없습니다. 0이어야 합니다</translation>
    </message>
    <message>
        <source>a network has no rows and columns; expected its size as a number of regions</source>
        <translation>그래프에는 행과 열이 없습니다. 크기는 지역의 수로 지정해야 합니다</translation>
    </message>
    <message>
        <source>{what} is {value:,}; the judge allows {least:,} to {most:,}</source>
        <translation>{what}: 현재 {value:,}, 문제의 제한은 {least:,}~{most:,}입니다</translation>
    </message>
    <message>
        <source>Measuring the map</source>
        <translation>지도 측정 중</translation>
    </message>
    <message>
        <source>Hiding the documents</source>
        <translation>문서 숨기는 중</translation>
    </message>
    <message>
        <source>the number of players is {count}, but this map has room for {room}; expected fewer, or a larger map</source>
        <translation>플레이어가 {count}명인데 이 지도에는 {room}명만 놓을 수 있습니다. 인원을 줄이거나 지도를 키워야 합니다</translation>
    </message>
    <message>
        <source>Working out the stages</source>
        <translation>단계 계산 중</translation>
    </message>
    <message>
        <source>1 key can be collected</source>
        <translation>열쇠 1개 획득 가능</translation>
    </message>
    <message>
        <source>{answer} keys can be collected</source>
        <translation>열쇠 {answer}개 획득 가능</translation>
    </message>
    <message>
        <source>0 documents to steal</source>
        <translation>훔칠 문서 0개</translation>
    </message>
    <message>
        <source>{answer} of 1 document can be stolen</source>
        <translation>문서 1개 중 {answer}개 획득 가능</translation>
    </message>
    <message>
        <source>{answer} of {total} documents can be stolen</source>
        <translation>문서 {total}개 중 {answer}개 획득 가능</translation>
    </message>
    <message>
        <source>Finding the route</source>
        <translation>경로 찾는 중</translation>
    </message>
    <message>
        <source>Finding which keys are needed</source>
        <translation>필요한 열쇠 찾는 중</translation>
    </message>
    <message>
        <source>Measuring between the prizes</source>
        <translation>목표물 사이의 거리 계산 중</translation>
    </message>
    <message>
        <source>Looking for the shortest route</source>
        <translation>최단 경로 찾는 중</translation>
    </message>
    <message>
        <source>The thief is player {id}, who is not on the map.</source>
        <translation>도둑으로 지정된 {id} 플레이어가 지도에 없습니다.</translation>
    </message>
    <message>
        <source>Searching the building</source>
        <translation>빌딩 탐색 중</translation>
    </message>
    <message>
        <source>Shortening the route</source>
        <translation>경로 줄이는 중</translation>
    </message>
    <message>
        <source>found {text}; expected a number such as 3 or 2.5</source>
        <translation>{text} 대신 3이나 2.5 같은 숫자가 와야 합니다</translation>
    </message>
    <message>
        <source>{text} is negative; expected a number from 0</source>
        <translation>{text} 값은 음수입니다. 0 이상이어야 합니다</translation>
    </message>
    <message>
        <source>{text} is too large; the limit is {most:,}</source>
        <translation>{text} 값은 너무 큽니다. 상한은 {most:,}입니다</translation>
    </message>
    <message>
        <source>{text} has too many decimals; expected at most six</source>
        <translation>{text} 값은 소수 자릿수가 너무 많습니다. 여섯 자리 이하여야 합니다</translation>
    </message>
    <message>
        <source>{what} is {value:,}; expected at least {least:,}</source>
        <translation>{what}: 현재 {value:,}, 하한은 {least:,}입니다</translation>
    </message>
    <message>
        <source>{what} is {value:,}; the limit is {most:,}</source>
        <translation>{what}: 현재 {value:,}, 상한은 {most:,}입니다</translation>
    </message>
    <message>
        <source>the boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>player {id}</source>
        <translation>플레이어 {id}</translation>
    </message>
    <message>
        <source>1 document</source>
        <translation>문서 1개</translation>
    </message>
    <message>
        <source>{count} documents</source>
        <translation>문서 {count}개</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>열쇠 1개</translation>
    </message>
    <message>
        <source>{count} keys</source>
        <translation>열쇠 {count}개</translation>
    </message>
    <message>
        <source>1 door</source>
        <translation>문 1개</translation>
    </message>
    <message>
        <source>{count} doors</source>
        <translation>문 {count}개</translation>
    </message>
    <message>
        <source>1 wall</source>
        <translation>벽 1개</translation>
    </message>
    <message>
        <source>{count} walls</source>
        <translation>벽 {count}개</translation>
    </message>
    <message>
        <source>found {text}; expected a whole number of items from 0</source>
        <translation>{text} 대신 0 이상의 정수인 아이템 수가 와야 합니다</translation>
    </message>
    <message>
        <source>A region needs a name.</source>
        <translation>지역에는 이름이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Another region is already called {name}.</source>
        <translation>이름이 {name}인 지역이 이미 있습니다.</translation>
    </message>
    <message>
        <source>The name {name} holds half a character, which cannot be saved.</source>
        <translation>이름({name})에 반쪽짜리 문자가 있어 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>No region is called {name}.</source>
        <translation>이름이 {name}인 지역이 없습니다.</translation>
    </message>
    <message>
        <source>A length or range must be from 0 to {most:,}.</source>
        <translation>길이와 수색 범위는 0 이상 {most:,} 이하여야 합니다.</translation>
    </message>
    <message>
        <source>Pasting this would put more than 26 players on the map.</source>
        <translation>붙여넣으면 지도의 플레이어가 26명을 넘습니다.</translation>
    </message>
    <message>
        <source>found {id}; expected a letter from a to z that no other player has</source>
        <translation>{id} 대신 다른 플레이어가 쓰지 않는 소문자(a~z)가 와야 합니다</translation>
    </message>
    <message>
        <source>the cell [{row}, {column}] holds {tile}; expected floor under a player or the boss</source>
        <translation>[{row}, {column}] 칸이 {tile}입니다. 플레이어와 보스는 빈 칸에 있어야 합니다</translation>
    </message>
    <message>
        <source>found the key {key}; expected letters from a to z</source>
        <translation>열쇠 {key} 대신 소문자(a~z)가 와야 합니다</translation>
    </message>
    <message>
        <source>expected one item count and one position a region</source>
        <translation>지역마다 아이템 수와 위치가 하나씩 있어야 합니다</translation>
    </message>
    <message>
        <source>found the name {name}; expected one that is not empty and not repeated</source>
        <translation>{name} 대신 비어 있지 않고 중복되지 않는 이름이 와야 합니다</translation>
    </message>
    <message>
        <source>the position is out of range; the limit is {most:,} either way</source>
        <translation>위치가 범위를 벗어납니다. 절댓값의 상한은 {most:,}입니다</translation>
    </message>
    <message>
        <source>the range in millionths</source>
        <translation>수색 범위(백만분의 1 단위)</translation>
    </message>
    <message>
        <source>expected two ends and one length a road</source>
        <translation>길마다 양 끝과 길이 하나가 있어야 합니다</translation>
    </message>
    <message>
        <source>this road leads nowhere; expected a region at each end</source>
        <translation>이 길은 끝이 비어 있습니다. 양 끝에 지역이 있어야 합니다</translation>
    </message>
    <message>
        <source>the length in millionths</source>
        <translation>길이(백만분의 1 단위)</translation>
    </message>
    <message>
        <source>{what} is {text}; expected a whole number</source>
        <translation>{what}: 현재 {text}, 정수여야 합니다</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>레이드</translation>
    </message>
    <message>
        <source>Heist</source>
        <translation>잠입</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>낙하</translation>
    </message>
    <message>
        <source>Tracing the paths</source>
        <translation>경로 역추적 중</translation>
    </message>
    <message>
        <source>Trying orders of keys</source>
        <translation>열쇠 순서 시도 중</translation>
    </message>
    <message>
        <source>Finding walks through the doors</source>
        <translation>문을 지나는 경로 찾는 중</translation>
    </message>
    <message>
        <source>Measuring distances to the boss</source>
        <translation>보스까지의 거리 계산 중</translation>
    </message>
    <message>
        <source>Doors whose key is on the map count as open. Fetching the keys can take a player longer.</source>
        <translation>열쇠가 지도에 있는 문은 열린 것으로 봅니다. 열쇠를 가져오느라 실제로는 더 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This map is too large to try the boss on every cell: {cells:,} cells times {starts} starting cells is over the limit of {most:,}.</source>
        <translation>지도가 너무 커서 모든 칸에 보스를 놓아 볼 수 없습니다. {cells:,}칸과 출발 칸 {starts}개의 곱이 상한({most:,})을 넘습니다.</translation>
    </message>
    <message>
        <source>Walking each player to every cell</source>
        <translation>플레이어별로 모든 칸 탐색 중</translation>
    </message>
    <message>
        <source>The players can hold too many different sets of keys to try the boss on every cell. Fewer keys, fewer players or a smaller map would make it affordable.</source>
        <translation>플레이어가 가질 수 있는 열쇠 조합이 너무 많아 모든 칸에 보스를 놓아 볼 수 없습니다. 열쇠나 플레이어, 지도 크기를 줄이면 계산할 수 있습니다.</translation>
    </message>
    <message>
        <source>Trying the boss on every cell</source>
        <translation>모든 칸에 보스를 놓아 보는 중</translation>
    </message>
    <message>
        <source>Trying each set of keys</source>
        <translation>열쇠 조합 시도 중</translation>
    </message>
    <message>
        <source>{answer} of {players} player gets loot</source>
        <translation>{players}명 중 {answer}명 전리품 획득</translation>
    </message>
    <message>
        <source>{answer} of {players} players gets loot</source>
        <translation>{players}명 중 {answer}명 전리품 획득</translation>
    </message>
    <message>
        <source>{answer} of {players} players get loot</source>
        <translation>{players}명 중 {answer}명 전리품 획득</translation>
    </message>
    <message>
        <source>{headline} (not proven)</source>
        <translation>{headline} (증명되지 않음)</translation>
    </message>
    <message>
        <source>The search through the doors ran out of budget, so the answer is not exact: every walk is legal, but a faster one may exist.</source>
        <translation>문을 지나는 탐색이 계산 한도에 이르러 답이 정확하지 않을 수 있습니다. 모든 경로는 규칙에 맞지만 더 빠른 경로가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} arrives at {arrival} s by the best walk found, and cannot arrive before {earliest} s.</source>
        <translation>{id} 플레이어는 지금까지 찾은 가장 빠른 경로로 {arrival}초에 도착하며, {earliest}초보다 먼저 도착할 수는 없습니다.</translation>
    </message>
    <message>
        <source>The boss falls with exactly 0 HP. If it stayed alive at 0 HP, the answer would be {other}.</source>
        <translation>보스가 정확히 HP 0으로 쓰러집니다. HP 0에서도 살아 있다고 보면 답은 {other}입니다.</translation>
    </message>
    <message>
        <source>This raid has no boss and no players yet. Place the boss and at least one player.</source>
        <translation>아직 보스와 플레이어가 없습니다. 보스와 플레이어 한 명 이상을 놓으세요.</translation>
    </message>
    <message>
        <source>This raid has no boss yet. Place the boss on the map.</source>
        <translation>아직 보스가 없습니다. 지도에 보스를 놓으세요.</translation>
    </message>
    <message>
        <source>This raid has no players yet. Place at least one player on the map.</source>
        <translation>아직 플레이어가 없습니다. 지도에 플레이어를 한 명 이상 놓으세요.</translation>
    </message>
    <message>
        <source>Searching from the boss</source>
        <translation>보스에서부터 탐색 중</translation>
    </message>
    <message>
        <source>Measuring between keys and doors</source>
        <translation>열쇠와 문 사이의 거리 계산 중</translation>
    </message>
    <message>
        <source>Preparing the solver for large puzzles. This happens only once.</source>
        <translation>큰 퍼즐을 풀 준비를 하고 있습니다. 처음 한 번만 필요합니다.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>A file holds at most {most:,} puzzles.</source>
        <translation>한 파일에는 퍼즐을 {most:,}개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove puzzle</source>
        <translation>퍼즐 삭제</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Compressing the animation</source>
        <translation>애니메이션 압축 중</translation>
    </message>
    <message>
        <source>exporting puzzle {number} of {count}; --puzzle chooses another</source>
        <translation>퍼즐 {count}개 중 {number}번을 내보냅니다. 다른 퍼즐은 --puzzle로 고릅니다</translation>
    </message>
    <message>
        <source>The regions are still being laid out. Paste again when they appear.</source>
        <translation>아직 지역을 배치하고 있습니다. 지역이 나타나면 다시 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Delete road</source>
        <translation>길 삭제</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>선택 항목 삭제</translation>
    </message>
    <message>
        <source>Delete region</source>
        <translation>지역 삭제</translation>
    </message>
    <message>
        <source>Laying out the regions…</source>
        <translation>지역 배치 중…</translation>
    </message>
    <message>
        <source>Then drag from one region to another to join them with a road.</source>
        <translation>그다음 한 지역에서 다른 지역으로 드래그하면 길로 이어집니다.</translation>
    </message>
    <message>
        <source>Click anywhere to add a region</source>
        <translation>아무 곳이나 클릭해 지역을 추가하세요</translation>
    </message>
    <message>
        <source>{name}: {count} item</source>
        <translation>{name}: 아이템 {count}개</translation>
    </message>
    <message>
        <source>{name}: {count} items</source>
        <translation>{name}: 아이템 {count}개</translation>
    </message>
    <message>
        <source>Road from {first} to {second}: length {length}</source>
        <translation>{first}–{second} 길: 길이 {length}</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>클립보드</translation>
    </message>
    <message>
        <source>The clipboard holds no regions that can be pasted.</source>
        <translation>클립보드에 붙여넣을 수 있는 지역이 없습니다.</translation>
    </message>
    <message>
        <source>Best regions</source>
        <translation>최적의 지역</translation>
    </message>
    <message>
        <source>The landing shown</source>
        <translation>표시된 낙하 지점</translation>
    </message>
    <message>
        <source>Regions in range</source>
        <translation>수색 범위 안의 지역</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>범위 안 지역</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>The yield of each landing</source>
        <translation>낙하 지점별 획득량</translation>
    </message>
    <message>
        <source>Land in</source>
        <translation>낙하 지점</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>획득량</translation>
    </message>
    <message>
        <source>Every landing</source>
        <translation>모든 낙하 지점</translation>
    </message>
    <message>
        <source>Landing in {name} yields {count} item within a range of {range}.</source>
        <translation>{name}에 낙하하면 수색 범위 {range} 안에서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>Landing in {name} yields {count} items within a range of {range}.</source>
        <translation>{name}에 낙하하면 수색 범위 {range} 안에서 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>That is {count:,} fewer than the best.</source>
        <translation>최댓값보다 {count:,}개 적습니다.</translation>
    </message>
    <message>
        <source>The best region is {name}. Click any region to try landing there.</source>
        <translation>최적의 지역은 {name}입니다. 다른 지역을 클릭하면 그곳에 낙하해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>{count} regions tie for the best: {names}.</source>
        <translation>지역 {count}개가 공동 1위입니다: {names}.</translation>
    </message>
    <message>
        <source>{count:,} regions tie for the best, among them {names}.</source>
        <translation>{names} 등 지역 {count:,}개가 공동 1위입니다.</translation>
    </message>
    <message>
        <source>The distance between every two regions</source>
        <translation>모든 지역 쌍의 최단 거리</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Why there is no table</source>
        <translation>표가 없는 이유</translation>
    </message>
    <message>
        <source>Measuring every distance…</source>
        <translation>모든 거리 계산 중…</translation>
    </message>
    <message>
        <source>Bold, shaded cells are in range. ∞ means no way. Click a row to land there.</source>
        <translation>굵게 칠해진 칸은 수색 범위 안이고, ∞는 갈 수 없다는 뜻입니다. 행을 클릭하면 그곳에 낙하합니다.</translation>
    </message>
    <message>
        <source>Add regions to see the distances between them.</source>
        <translation>지역을 추가하면 지역 사이의 거리가 표시됩니다.</translation>
    </message>
    <message>
        <source>&amp;Find a region…</source>
        <translation>지역 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Lay out automatically</source>
        <translation>자동 배치(&amp;L)</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>자동 배치</translation>
    </message>
    <message>
        <source>range {range}</source>
        <translation>범위 {range}</translation>
    </message>
    <message>
        <source>{count} item</source>
        <translation>아이템 {count}개</translation>
    </message>
    <message>
        <source>{count} items</source>
        <translation>아이템 {count}개</translation>
    </message>
    <message>
        <source>Yield as the range grows</source>
        <translation>수색 범위에 따른 획득량</translation>
    </message>
    <message>
        <source>Reached, at the distance shown</source>
        <translation>도달함(숫자는 거리)</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>도달하지 못함</translation>
    </message>
    <message>
        <source>Just settled, as the nearest that waited</source>
        <translation>대기 중 가장 가까워 방금 확정됨</translation>
    </message>
    <message>
        <source>Settled, with its turn and its distance</source>
        <translation>확정됨(숫자는 순서와 거리)</translation>
    </message>
    <message>
        <source>Waiting, with its best distance so far</source>
        <translation>대기 중(숫자는 현재까지의 최단 거리)</translation>
    </message>
    <message>
        <source>Found, but not within the range</source>
        <translation>발견했지만 수색 범위 밖</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>발견하지 못함</translation>
    </message>
    <message>
        <source>never settled</source>
        <translation>확정되지 않음</translation>
    </message>
    <message>
        <source>settled in turn {turn:,} of {count:,}</source>
        <translation>{count:,}개 중 {turn:,}번째로 확정</translation>
    </message>
    <message>
        <source>landing here yields {count} item</source>
        <translation>여기에 낙하하면 아이템 {count}개</translation>
    </message>
    <message>
        <source>landing here yields {count} items</source>
        <translation>여기에 낙하하면 아이템 {count}개</translation>
    </message>
    <message>
        <source>No range up to {range} yields more.</source>
        <translation>수색 범위를 {range}까지 늘려도 더 얻지 못합니다.</translation>
    </message>
    <message>
        <source>Best yield against range</source>
        <translation>범위별 최대 획득량</translation>
    </message>
    <message>
        <source>takes the lead at range {range}</source>
        <translation>범위 {range}에서 1위가 됨</translation>
    </message>
    <message>
        <source>This step and the next</source>
        <translation>현재 구간과 다음 구간</translation>
    </message>
    <message>
        <source>{count} item from a range of {range}</source>
        <translation>범위 {range}부터 아이템 {count}개</translation>
    </message>
    <message>
        <source>{count} items from a range of {range}</source>
        <translation>범위 {range}부터 아이템 {count}개</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Yield by region</source>
        <translation>지역별 획득량</translation>
    </message>
    <message>
        <source>{count} road</source>
        <translation>길 {count}개</translation>
    </message>
    <message>
        <source>{count} roads</source>
        <translation>길 {count}개</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Rename region</source>
        <translation>지역 이름 변경</translation>
    </message>
    <message>
        <source>Set items</source>
        <translation>아이템 수 변경</translation>
    </message>
    <message>
        <source>Set length</source>
        <translation>길이 변경</translation>
    </message>
    <message>
        <source>Find a region</source>
        <translation>지역 찾기</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>일치 항목</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>{place:,} of {count:,}</source>
        <translation>{place:,}/{count:,}</translation>
    </message>
    <message>
        <source>range ends</source>
        <translation>범위 끝</translation>
    </message>
    <message>
        <source>Reconnect road</source>
        <translation>길 다시 연결</translation>
    </message>
    <message>
        <source>{name} · {distance} away</source>
        <translation>{name} · 거리 {distance}</translation>
    </message>
    <message>
        <source>Range {reach} of {limit}: {count} item</source>
        <translation>범위 {reach}/{limit}: 아이템 {count}개</translation>
    </message>
    <message>
        <source>Range {reach} of {limit}: {count} items</source>
        <translation>범위 {reach}/{limit}: 아이템 {count}개</translation>
    </message>
    <message>
        <source>The search starts in {name}</source>
        <translation>{name}에서 탐색 시작</translation>
    </message>
    <message>
        <source>{settled:,} of {count:,}: {name} is settled at {distance}</source>
        <translation>{settled:,}/{count:,}: {name} 확정, 거리 {distance}</translation>
    </message>
    <message>
        <source>{turn}: at {distance}</source>
        <translation>{turn}: 거리 {distance}</translation>
    </message>
    <message>
        <source>Click a region to try landing there.</source>
        <translation>지역을 클릭하면 그곳에 낙하해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Yield of landing there</source>
        <translation>그곳에 낙하할 때의 획득량</translation>
    </message>
    <message>
        <source>A shaded region raises the best yield at some range, first at the one shown.</source>
        <translation>색칠된 지역은 어떤 수색 범위에서 최대 획득량을 갱신합니다. 숫자는 처음 갱신하는 범위입니다.</translation>
    </message>
    <message>
        <source>Takes the lead at range</source>
        <translation>1위가 되는 범위</translation>
    </message>
    <message>
        <source>at {range}</source>
        <translation>범위 {range}</translation>
    </message>
    <message>
        <source>Problem with the range</source>
        <translation>수색 범위 오류</translation>
    </message>
    <message>
        <source>Problem with the selection</source>
        <translation>선택 항목 오류</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>수색 범위</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>A landing yields the items of every region within this distance.</source>
        <translation>낙하하면 이 거리 안에 있는 모든 지역의 아이템을 얻습니다.</translation>
    </message>
    <message>
        <source>How to draw</source>
        <translation>그리는 방법</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 항목</translation>
    </message>
    <message>
        <source>Click a region or a road to edit it.</source>
        <translation>편집할 지역이나 길을 클릭하세요.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Between {first} and {second}</source>
        <translation>{first}–{second} 사이</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>수색 범위 변경</translation>
    </message>
    <message>
        <source>Add a region</source>
        <translation>지역 추가</translation>
    </message>
    <message>
        <source>Click empty space.</source>
        <translation>빈 곳을 클릭합니다.</translation>
    </message>
    <message>
        <source>Add a road</source>
        <translation>길 추가</translation>
    </message>
    <message>
        <source>Drag from one region to another.</source>
        <translation>지역에서 지역으로 드래그합니다.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Select a region, then drag it.</source>
        <translation>지역을 선택한 뒤 드래그합니다.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Double-click a name or a number.</source>
        <translation>이름이나 숫자를 더블 클릭합니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Right-click, or press Delete.</source>
        <translation>우클릭하거나 Delete를 누릅니다.</translation>
    </message>
    <message>
        <source>Add region</source>
        <translation>지역 추가</translation>
    </message>
    <message>
        <source>Add road</source>
        <translation>길 추가</translation>
    </message>
    <message>
        <source>Move region</source>
        <translation>지역 이동</translation>
    </message>
    <message>
        <source>Move regions</source>
        <translation>지역 이동</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>빈 칸</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>key {letter}</source>
        <translation>열쇠 {letter}</translation>
    </message>
    <message>
        <source>door {letter}</source>
        <translation>문 {letter}</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>빈 칸</translation>
    </message>
    <message>
        <source>boss with {hp:,} HP</source>
        <translation>보스(HP {hp:,})</translation>
    </message>
    <message>
        <source>player {id} with {dps:,} dps</source>
        <translation>플레이어 {id}(dps {dps:,})</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>지도</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>row {row}, column {column}: {what}</source>
        <translation>{row}행 {column}열: {what}</translation>
    </message>
    <message>
        <source>{rows} × {columns} selected of {size}</source>
        <translation>{size} 중 {rows} × {columns} 선택됨</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>격자(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>눈금자(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>미니맵(&amp;M)</translation>
    </message>
    <message>
        <source>No players yet. Choose Player in the palette and click the map.</source>
        <translation>아직 플레이어가 없습니다. 팔레트에서 플레이어를 고르고 지도를 클릭하세요.</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>초당 피해량(dps)</translation>
    </message>
    <message>
        <source>Damage per second of {id}</source>
        <translation>{id}의 초당 피해량</translation>
    </message>
    <message>
        <source>Change dps</source>
        <translation>dps 변경</translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation>종류 변경</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Keys held from the start</source>
        <translation>처음부터 가지고 있는 열쇠</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Change keys held</source>
        <translation>가진 열쇠 변경</translation>
    </message>
    <message>
        <source>Boss HP</source>
        <translation>보스 HP</translation>
    </message>
    <message>
        <source>Where the thief starts</source>
        <translation>도둑의 출발 위치</translation>
    </message>
    <message>
        <source>Change start</source>
        <translation>출발 위치 변경</translation>
    </message>
    <message>
        <source>What the thief collects</source>
        <translation>도둑이 모으는 것</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Change goal</source>
        <translation>목표 변경</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>가진 열쇠</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Change HP</source>
        <translation>HP 변경</translation>
    </message>
    <message>
        <source>Player {id}</source>
        <translation>플레이어 {id}</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>바깥</translation>
    </message>
    <message>
        <source>Finding a route…</source>
        <translation>경로 찾는 중…</translation>
    </message>
    <message>
        <source>There is nothing to walk to.</source>
        <translation>찾아갈 대상이 없습니다.</translation>
    </message>
    <message>
        <source>The shortest route takes 1 step.</source>
        <translation>최단 경로는 1칸입니다.</translation>
    </message>
    <message>
        <source>The shortest route takes {count} steps.</source>
        <translation>최단 경로는 {count}칸입니다.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>도달 불가</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>도달 가능</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>놓침</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Documents taken</source>
        <translation>훔친 문서</translation>
    </message>
    <message>
        <source>Documents missed</source>
        <translation>놓친 문서</translation>
    </message>
    <message>
        <source>Doors still locked</source>
        <translation>잠긴 문</translation>
    </message>
    <message>
        <source>Documents, keys and doors</source>
        <translation>문서, 열쇠, 문</translation>
    </message>
    <message>
        <source>What</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Step {now:,} of {steps:,}</source>
        <translation>이동 {now:,}/{steps:,}</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>소지품</translation>
    </message>
    <message>
        <source>{stage}: open from the start</source>
        <translation>{stage}: 처음부터 열림</translation>
    </message>
    <message>
        <source>{stage}: behind door {doors}</source>
        <translation>{stage}: {doors} 문 뒤</translation>
    </message>
    <message>
        <source>{stage}: behind doors {doors}</source>
        <translation>{stage}: {doors} 문 뒤</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Stage {name}</source>
        <translation>단계 {name}</translation>
    </message>
    <message>
        <source>Which key leads to which</source>
        <translation>열쇠의 의존 관계</translation>
    </message>
    <message>
        <source>Replay the heist</source>
        <translation>잠입 리플레이</translation>
    </message>
    <message>
        <source>Replay the search</source>
        <translation>탐색 리플레이</translation>
    </message>
    <message>
        <source>Stages and keys</source>
        <translation>단계와 열쇠</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>브러시 작게</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>브러시 크게</translation>
    </message>
    <message>
        <source>Previous letter</source>
        <translation>이전 알파벳</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>다음 알파벳</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Letter {letter}</source>
        <translation>알파벳 {letter}</translation>
    </message>
    <message>
        <source>walled off</source>
        <translation>벽에 막힘</translation>
    </message>
    <message>
        <source>{seconds:,} s</source>
        <translation>{seconds:,}초</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>늦음</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>피해량</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>기여도</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Nobody can reach the boss.</source>
        <translation>아무도 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The boss falls at {seconds:,} s.</source>
        <translation>보스는 {seconds:,}초에 쓰러집니다.</translation>
    </message>
    <message>
        <source>{left:,} of {full:,} HP</source>
        <translation>HP {left:,}/{full:,}</translation>
    </message>
    <message>
        <source>{hp:,} HP</source>
        <translation>HP {hp:,}</translation>
    </message>
    <message>
        <source>HP over time, and arrivals</source>
        <translation>시간에 따른 HP와 도착 시각</translation>
    </message>
    <message>
        <source>{now:,} of {seconds:,} s</source>
        <translation>{now:,}/{seconds:,}초</translation>
    </message>
    <message>
        <source>The boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>1 step from the boss</source>
        <translation>보스까지 1칸</translation>
    </message>
    <message>
        <source>{count} steps from the boss</source>
        <translation>보스까지 {count}칸</translation>
    </message>
    <message>
        <source>Steps to the boss</source>
        <translation>보스까지의 거리</translation>
    </message>
    <message>
        <source>Wave {now:,} of {waves:,}</source>
        <translation>탐색 깊이 {now:,}/{waves:,}</translation>
    </message>
    <message>
        <source>with the boss here, 1 gets loot</source>
        <translation>보스가 여기 있으면 1명이 전리품 획득</translation>
    </message>
    <message>
        <source>with the boss here, {count} get loot</source>
        <translation>보스가 여기 있으면 {count}명이 전리품 획득</translation>
    </message>
    <message>
        <source>Looters if the boss stood there</source>
        <translation>보스 위치별 전리품 획득 인원</translation>
    </message>
    <message>
        <source>now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1명</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count}명</translation>
    </message>
    <message>
        <source>Answer against boss HP</source>
        <translation>보스 HP에 따른 답</translation>
    </message>
    <message>
        <source>Replay the raid</source>
        <translation>레이드 리플레이</translation>
    </message>
    <message>
        <source>Distance to the boss</source>
        <translation>보스까지의 거리</translation>
    </message>
    <message>
        <source>Where to put the boss</source>
        <translation>보스 위치별 답</translation>
    </message>
    <message>
        <source>Answer against HP</source>
        <translation>HP에 따른 답</translation>
    </message>
    <message>
        <source>Cut off: {things}. Undo brings it back.</source>
        <translation>잘려 나감: {things}. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>오른쪽으로 회전</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Crop to selection</source>
        <translation>선택 영역만 남기기</translation>
    </message>
    <message>
        <source>Resize map…</source>
        <translation>지도 크기 변경…</translation>
    </message>
    <message>
        <source>Wall the border</source>
        <translation>가장자리를 벽으로 두르기</translation>
    </message>
    <message>
        <source>Insert rows above</source>
        <translation>위에 행 삽입</translation>
    </message>
    <message>
        <source>Insert rows below</source>
        <translation>아래에 행 삽입</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Insert columns to the left</source>
        <translation>왼쪽에 열 삽입</translation>
    </message>
    <message>
        <source>Insert columns to the right</source>
        <translation>오른쪽에 열 삽입</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>지도 크기 변경</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>What is cut off</source>
        <translation>잘려 나가는 것</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>기준 위치</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 변경</translation>
    </message>
    <message>
        <source>This cuts off: {things}.</source>
        <translation>잘려 나가는 것: {things}.</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>잘려 나가는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>채우기(&amp;F)</translation>
    </message>
    <message>
        <source>Filling…</source>
        <translation>채우는 중…</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>브러시(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>지우개(&amp;E)</translation>
    </message>
    <message>
        <source>All 26 players are on the map. Drag one to move it, or erase one.</source>
        <translation>플레이어 26명이 모두 지도에 있습니다. 드래그해서 옮기거나 한 명을 지우세요.</translation>
    </message>
    <message>
        <source>Place boss</source>
        <translation>보스 놓기</translation>
    </message>
    <message>
        <source>Place player</source>
        <translation>플레이어 놓기</translation>
    </message>
    <message>
        <source>Move boss</source>
        <translation>보스 이동</translation>
    </message>
    <message>
        <source>Move player</source>
        <translation>플레이어 이동</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>선택(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>직선(&amp;L)</translation>
    </message>
    <message>
        <source>Rec&amp;tangle</source>
        <translation>사각형(&amp;T)</translation>
    </message>
    <message>
        <source>Filled rect&amp;angle</source>
        <translation>채운 사각형(&amp;A)</translation>
    </message>
    <message>
        <source>New raid</source>
        <translation>새 레이드</translation>
    </message>
    <message>
        <source>Who reaches the boss in time for loot?</source>
        <translation>누가 제때 도착해 전리품을 얻을까요?</translation>
    </message>
    <message>
        <source>New heist</source>
        <translation>새 잠입</translation>
    </message>
    <message>
        <source>Which documents do the keys let you reach?</source>
        <translation>열쇠로 어떤 문서를 훔칠 수 있을까요?</translation>
    </message>
    <message>
        <source>New drop</source>
        <translation>새 낙하</translation>
    </message>
    <message>
        <source>Where should you land for the most items?</source>
        <translation>어디에 낙하해야 아이템이 가장 많을까요?</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Why the view is not shown</source>
        <translation>보기가 표시되지 않는 이유</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>도표</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>State of the result</source>
        <translation>결과의 상태</translation>
    </message>
    <message>
        <source>Out of date. Press Solve (F5) again.</source>
        <translation>퍼즐이 바뀌었습니다. 풀기(F5)를 다시 누르세요.</translation>
    </message>
    <message>
        <source>Not ready to solve</source>
        <translation>아직 풀 수 없습니다</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>푸는 중…</translation>
    </message>
    <message>
        <source>Press Solve (F5) to find out.</source>
        <translation>풀기(F5)를 눌러 확인하세요.</translation>
    </message>
    <message>
        <source>Point at anything in the drawing, or at a row above, to see why.</source>
        <translation>그림이나 위 표의 행을 가리키면 이유가 표시됩니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>표시(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>리플레이(&amp;P)</translation>
    </message>
    <message>
        <source>What is shown over the drawing</source>
        <translation>그림 위에 표시할 내용</translation>
    </message>
    <message>
        <source>Time in the replay</source>
        <translation>리플레이 시점</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>리플레이 속도</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Something went wrong inside Lootpath. Your work is still open: save it, then restart Lootpath.</source>
        <translation>Lootpath 내부에서 오류가 발생했습니다. 작업은 아직 열려 있으니 저장한 뒤 Lootpath를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The details are in {log}</source>
        <translation>자세한 내용: {log}</translation>
    </message>
    <message>
        <source>The details could not be written to the log.</source>
        <translation>자세한 내용을 로그에 기록하지 못했습니다.</translation>
    </message>
    <message>
        <source>Recovery copies cannot be written, so unsaved work would not outlast a crash.</source>
        <translation>복구용 사본을 저장할 수 없습니다. 비정상 종료되면 저장하지 않은 작업이 사라집니다.</translation>
    </message>
    <message>
        <source>Lootpath stopped before this work was saved. Restore it?</source>
        <translation>이 작업을 저장하기 전에 Lootpath가 종료되었습니다. 복구하시겠습니까?</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Restoring {name}…</source>
        <translation>{name} 복구 중…</translation>
    </message>
    <message>
        <source>{name} could not be restored. Its copy has been kept.</source>
        <translation>{name} 작업을 복구하지 못했습니다. 사본은 그대로 남아 있습니다.</translation>
    </message>
    <message>
        <source>cannot lock this folder; the disk may be full or read-only</source>
        <translation>이 폴더를 잠글 수 없습니다. 디스크가 가득 찼거나 읽기 전용일 수 있습니다</translation>
    </message>
    <message>
        <source>cannot make this folder: {reason}</source>
        <translation>이 폴더를 만들 수 없습니다: {reason}</translation>
    </message>
    <message>
        <source>this text holds {count:,} puzzles; expected one (paste it on the canvas to open them all)</source>
        <translation>이 텍스트에는 퍼즐이 {count:,}개 있습니다. 하나여야 합니다(모두 열려면 캔버스에 붙여넣으세요)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>The puzzle as judge text</source>
        <translation>채점 입력으로 나타낸 퍼즐</translation>
    </message>
    <message>
        <source>What is wrong with the text</source>
        <translation>텍스트의 오류</translation>
    </message>
    <message>
        <source>About the text</source>
        <translation>텍스트 안내</translation>
    </message>
    <message>
        <source>This puzzle has no text: {reason}. Text entered here replaces the drawing.</source>
        <translation>이 퍼즐은 텍스트로 나타낼 수 없습니다: {reason}. 여기에 입력하면 그림을 대체합니다.</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>텍스트 편집</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {fault}</source>
        <translation>{line}번째 줄 {column}번째 글자: {fault}</translation>
    </message>
    <message>
        <source>That text is too large for the text pane. Paste it on the canvas to open it.</source>
        <translation>텍스트가 너무 커서 텍스트 창에 넣을 수 없습니다. 캔버스에 붙여넣어 여세요.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>…and 1 more notice.</source>
        <translation>…알림이 1개 더 있습니다.</translation>
    </message>
    <message>
        <source>…and {count} more notices.</source>
        <translation>…알림이 {count}개 더 있습니다.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>안내</translation>
    </message>
    <message>
        <source>Running the program</source>
        <translation>프로그램 실행 중</translation>
    </message>
    <message>
        <source>Check my solution</source>
        <translation>내 풀이 채점</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Build command</source>
        <translation>빌드 명령</translation>
    </message>
    <message>
        <source>Run command</source>
        <translation>실행 명령</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>케이스 수</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Seconds a case</source>
        <translation>시간 제한(초)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Run on the open puzzle</source>
        <translation>열린 퍼즐로 실행</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>소스 파일</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>Failing case</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>The puzzle could not be copied as judge text.</source>
        <translation>퍼즐을 채점 입력으로 복사하지 못했습니다.</translation>
    </message>
    <message>
        <source>Copied as judge text.</source>
        <translation>채점 입력으로 복사했습니다.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Copy as &amp;judge text</source>
        <translation>채점 입력으로 복사(&amp;J)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;About Lootpath</source>
        <translation>Lootpath 정보(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>창에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>풀기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel solving</source>
        <translation>풀기 취소(&amp;C)</translation>
    </message>
    <message>
        <source>Search l&amp;onger</source>
        <translation>더 오래 탐색(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>자동 풀기(&amp;L)</translation>
    </message>
    <message>
        <source>Solve after every edit</source>
        <translation>편집할 때마다 풀기</translation>
    </message>
    <message>
        <source>&amp;Undo {step}</source>
        <translation>{step} 실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo {step}</source>
        <translation>{step} 다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>An editor and solver for three path puzzles: the raid, the heist and the drop.</source>
        <translation>레이드, 잠입, 낙하의 세 가지 경로 퍼즐을 그리고 푸는 프로그램입니다.</translation>
    </message>
    <message>
        <source>The line at fault</source>
        <translation>오류가 있는 줄</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>끌어다 놓은 텍스트</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>{name} 내보내는 중…</translation>
    </message>
    <message>
        <source>Exported {name}.</source>
        <translation>{name} 파일로 내보냈습니다.</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>그림을 복사했습니다.</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>표 내보내기</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 표</translation>
    </message>
    <message>
        <source>Preparing the replay…</source>
        <translation>리플레이 준비 중…</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>프레임 그리는 중…</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>리플레이 내보내기</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 애니메이션</translation>
    </message>
    <message>
        <source>Export frames</source>
        <translation>프레임 내보내기</translation>
    </message>
    <message>
        <source>Numbered PNG images</source>
        <translation>번호를 붙인 PNG 이미지</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 파일이 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Exported 1 frame, {name}.</source>
        <translation>프레임 1개({name})를 내보냈습니다.</translation>
    </message>
    <message>
        <source>Exported {count} frames, from {name} on.</source>
        <translation>{name}부터 프레임 {count}개를 내보냈습니다.</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Picture as PNG or SVG…</source>
        <translation>그림을 PNG 또는 SVG로(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture to the &amp;clipboard</source>
        <translation>그림을 클립보드로(&amp;C)</translation>
    </message>
    <message>
        <source>Replay as animated &amp;GIF…</source>
        <translation>리플레이를 GIF 애니메이션으로(&amp;G)…</translation>
    </message>
    <message>
        <source>Replay as numbered &amp;frames…</source>
        <translation>리플레이를 프레임별 이미지로(&amp;F)…</translation>
    </message>
    <message>
        <source>Result &amp;table as CSV…</source>
        <translation>결과 표를 CSV로(&amp;T)…</translation>
    </message>
    <message>
        <source>Puzzle files</source>
        <translation>퍼즐 파일</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>New from generator</source>
        <translation>생성기로 만들기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>오류 내용</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>This cannot be made: {reason}.</source>
        <translation>만들 수 없습니다: {reason}.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>New from &amp;generator…</source>
        <translation>생성기로 만들기(&amp;G)…</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>생성기</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>How many keys must be found, each behind the door of the last</source>
        <translation>차례로 찾아야 하는 열쇠의 수(각 열쇠는 앞 열쇠의 문 뒤에 있음)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>다른 시드</translation>
    </message>
    <message>
        <source>Within the judge&apos;s limits</source>
        <translation>문제의 제한 지키기</translation>
    </message>
    <message>
        <source>{generator} {seed}</source>
        <translation>{generator} {seed}</translation>
    </message>
    <message>
        <source>Open a network</source>
        <translation>도로망 열기</translation>
    </message>
    <message>
        <source>The first roads</source>
        <translation>앞부분의 길</translation>
    </message>
    <message>
        <source>Length column</source>
        <translation>길이 열</translation>
    </message>
    <message>
        <source>How far a landing reaches</source>
        <translation>낙하 지점에서 수색할 수 있는 거리</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>파일에 있는 대로</translation>
    </message>
    <message>
        <source>1 in each region. Choose a table…</source>
        <translation>지역마다 1개. 표 선택…</translation>
    </message>
    <message>
        <source>{name} does not say everything that a drop needs. It begins:</source>
        <translation>{name}에는 낙하 퍼즐에 필요한 정보가 일부 없습니다. 앞부분은 다음과 같습니다:</translation>
    </message>
    <message>
        <source>A table of regions and their items</source>
        <translation>지역별 아이템 수를 담은 표</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>키보드와 마우스(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>{line}번째 줄: {message}</translation>
    </message>
    <message>
        <source>Untitled {number}</source>
        <translation>제목 없음 {number}</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>{name} 여는 중…</translation>
    </message>
    <message>
        <source>{name} can be read in more than one way. Which is it?</source>
        <translation>{name}의 내용은 여러 형식으로 읽을 수 있습니다. 어느 형식입니까?</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>열 수 없습니다: {name}</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Puzzles in this file</source>
        <translation>이 파일의 퍼즐</translation>
    </message>
    <message>
        <source>&amp;Add puzzle</source>
        <translation>퍼즐 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate puzzle</source>
        <translation>퍼즐 복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove puzzle</source>
        <translation>퍼즐 삭제(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Previous puzzle</source>
        <translation>이전 퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translation>다음 퍼즐(&amp;N)</translation>
    </message>
    <message>
        <source>Add puzzle</source>
        <translation>퍼즐 추가</translation>
    </message>
    <message>
        <source>Duplicate puzzle</source>
        <translation>퍼즐 복제</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>…and 1 more.</source>
        <translation>…외 1개.</translation>
    </message>
    <message>
        <source>…and {count} more.</source>
        <translation>…외 {count}개.</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>{name}의 변경 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>{name} 저장 중…</translation>
    </message>
    <message>
        <source>Save as a Lootpath file…</source>
        <translation>Lootpath 파일로 저장…</translation>
    </message>
    <message>
        <source>{name} could not be saved.</source>
        <translation>{name} 파일을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>{name} cannot hold this: {reason}.</source>
        <translation>{name}에는 이 내용을 담을 수 없습니다: {reason}.</translation>
    </message>
    <message>
        <source>A Lootpath file holds everything.</source>
        <translation>Lootpath 파일에는 모두 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Another program has changed {name}. Saving over it would lose those changes.</source>
        <translation>다른 프로그램이 {name} 파일을 변경했습니다. 덮어쓰면 그 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Nothing on the disk has changed, and your work is still open here.</source>
        <translation>디스크의 내용은 바뀌지 않았고, 작업도 그대로 열려 있습니다.</translation>
    </message>
    <message>
        <source>{name} cannot hold everything:</source>
        <translation>{name}에는 일부 내용을 담을 수 없습니다:</translation>
    </message>
    <message>
        <source>Saving over {name} makes final what was skipped or assumed in reading it:</source>
        <translation>{name} 파일을 덮어쓰면 읽을 때 건너뛰거나 가정한 내용이 그대로 확정됩니다:</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Scroll, Space+drag, middle drag</source>
        <translation>스크롤, Space+드래그, 가운데 버튼 드래그</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>포인터 위치에서 확대/축소</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Ctrl+휠, 핀치</translation>
    </message>
    <message>
        <source>Take back a drag</source>
        <translation>드래그 취소</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>오른쪽 버튼</translation>
    </message>
    <message>
        <source>Line from the last cell</source>
        <translation>마지막 칸에서 직선 긋기</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+클릭</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>칸의 종류 집기</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+클릭</translation>
    </message>
    <message>
        <source>Move the cell cursor</source>
        <translation>칸 커서 이동</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>커서 위치 클릭</translation>
    </message>
    <message>
        <source>Drag from the cursor</source>
        <translation>커서에서 드래그</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+방향키</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>선택 영역 이동</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+방향키</translation>
    </message>
    <message>
        <source>Click empty space</source>
        <translation>빈 곳 클릭</translation>
    </message>
    <message>
        <source>Drag between regions</source>
        <translation>지역 사이를 드래그</translation>
    </message>
    <message>
        <source>Select, then drag</source>
        <translation>선택한 뒤 드래그</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>추가 선택</translation>
    </message>
    <message>
        <source>Shift+click, drag a band</source>
        <translation>Shift+클릭, 영역 드래그</translation>
    </message>
    <message>
        <source>Set lengths or items</source>
        <translation>길이 또는 아이템 수 변경</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>숫자 입력</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>키보드와 마우스</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Change title</source>
        <translation>제목 변경</translation>
    </message>
    <message>
        <source>solved in {seconds:.1f} s</source>
        <translation>풀이 시간 {seconds:.1f}초</translation>
    </message>
    <message>
        <source>solved in {milliseconds} ms</source>
        <translation>풀이 시간 {milliseconds} ms</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>포인터가 가리키는 것</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>열린 파일</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>The language changes the next time Lootpath starts.</source>
        <translation>언어는 Lootpath를 다음에 시작할 때 바뀝니다.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>권한이 없습니다</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>허용되지 않는 작업입니다</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>디스크에 남은 공간이 없습니다</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>읽기 전용 파일 시스템입니다</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>폴더가 아닙니다</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>파일 이름이 너무 깁니다</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>파일이 너무 큽니다</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>입출력 오류입니다</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>실행할 수 있는 형식이 아닙니다</translation>
    </message>
    <message>
        <source>The great hall</source>
        <translation>대연회장</translation>
    </message>
    <message>
        <source>Night at the archive</source>
        <translation>한밤의 기록 보관소</translation>
    </message>
    <message>
        <source>Keys to the keep</source>
        <translation>성채의 열쇠</translation>
    </message>
    <message>
        <source>Harbour island</source>
        <translation>항구의 섬</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>columns {first} and {second} were read as the roads&apos; ends</source>
        <translation>{first} 열과 {second} 열을 길의 양 끝으로 읽었습니다</translation>
    </message>
    <message>
        <source>{text} was read as {number}, and the numbers like it in the same way</source>
        <translation>{text} 값을 {number}(으)로 읽었으며, 비슷한 수도 같은 방식으로 읽었습니다</translation>
    </message>
    <message>
        <source>Choose Document in the palette and click the map.</source>
        <translation>팔레트에서 문서를 고른 뒤 지도를 클릭하세요.</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>획득</translation>
    </message>
    <message>
        <source>{name} is the puzzle&apos;s own file; expected another name</source>
        <translation>{name} 파일은 퍼즐 원본입니다. 다른 이름이 필요합니다</translation>
    </message>
    <message>
        <source>Text that you had not finished typing is in the text pane (Ctrl+T).</source>
        <translation>입력을 마치지 못한 텍스트가 텍스트 창(Ctrl+T)에 있습니다.</translation>
    </message>
    <message>
        <source>Close {name}?</source>
        <translation>{name}을(를) 닫을까요?</translation>
    </message>
    <message>
        <source>The text pane holds text with an error, which cannot be saved.</source>
        <translation>텍스트 창에 오류가 있는 텍스트가 있으며, 이 텍스트는 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Discard all {count}</source>
        <translation>{count}개 모두 버리기</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사 중…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>붙여넣는 중…</translation>
    </message>
    <message>
        <source>A disc shows its items, and its badge the yield.</source>
        <translation>원 안의 수는 아이템 수, 배지는 획득량입니다.</translation>
    </message>
    <message>
        <source>The program runs the loops of Floyd and Warshall&apos;s algorithm in the wrong order. The loop over the region in the middle goes outermost.</source>
        <translation>프로그램이 플로이드-워셜 알고리즘의 반복문을 잘못된 순서로 실행합니다. 거쳐 가는 지역의 반복문이 가장 바깥에 와야 합니다.</translation>
    </message>
    <message>
        <source>found {text}; expected two regions and a few plain attributes</source>
        <translation>{text}이(가) 있습니다. 지역 두 개와 단순한 속성 몇 개가 와야 합니다</translation>
    </message>
    <message>
        <source>if these are roads alone, put the line &apos;from to length&apos; above them</source>
        <translation>길만 나열한 것이라면 맨 위에 &apos;from to length&apos; 줄을 넣으세요</translation>
    </message>
    <message>
        <source>this was read as judge text, since its counts add up</source>
        <translation>개수가 맞아떨어져서 채점 입력으로 읽었습니다</translation>
    </message>
    <message>
        <source>the first row was read as a road, not as a header</source>
        <translation>첫 행을 머리글이 아닌 길로 읽었습니다</translation>
    </message>
    <message>
        <source>column {first} was read as the regions, and {second} as the items</source>
        <translation>{first} 열을 지역으로, {second} 열을 아이템으로 읽었습니다</translation>
    </message>
    <message>
        <source>{text} was read as a name, not as a comment</source>
        <translation>{text}을(를) 주석이 아닌 이름으로 읽었습니다</translation>
    </message>
    <message>
        <source>This puzzle is outside the judge&apos;s limits, so a program may fail on it and still be accepted.</source>
        <translation>이 퍼즐은 채점 제한을 벗어나므로, 여기서 틀리는 프로그램도 정답 처리될 수 있습니다.</translation>
    </message>
    <message>
        <source>skipped {text}, which is the sum of the other rows</source>
        <translation>{text}은(는) 다른 행의 합계여서 건너뛰었습니다</translation>
    </message>
    <message>
        <source>1 region is not in the table of items, and counts as 1 unless the network gives its items</source>
        <translation>지역 1개가 아이템 표에 없어, 도로망에 값이 없으면 1개로 칩니다</translation>
    </message>
    <message>
        <source>{count} regions are not in the table of items, and count as 1 unless the network gives theirs</source>
        <translation>지역 {count}개가 아이템 표에 없어, 도로망에 값이 없으면 각각 1개로 칩니다</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>낙하 지점</translation>
    </message>
    <message>
        <source>{count} frames already exist, from {name} on. Replace them all?</source>
        <translation>{name}부터 프레임 {count}개가 이미 있습니다. 모두 바꿀까요?</translation>
    </message>
    <message>
        <source>this was read as a list of roads, since as judge text it has a fault on line {line}: {fault}</source>
        <translation>채점 입력으로 읽으면 {line}번째 줄에 오류가 있어 길 목록으로 읽었습니다: {fault}</translation>
    </message>
    <message>
        <source>a file of this name is read as {format} unless another format is chosen</source>
        <translation>이 이름의 파일은 다른 형식을 고르지 않으면 {format} 형식으로 읽힙니다</translation>
    </message>
    <message>
        <source>opens</source>
        <translation>열 수 있음</translation>
    </message>
    <message>
        <source>Keys in reach</source>
        <translation>얻을 수 있는 열쇠</translation>
    </message>
    <message>
        <source>Doors that open</source>
        <translation>열 수 있는 문</translation>
    </message>
    <message>
        <source>From {name}: 1 item so far</source>
        <translation>{name}에서 출발: 지금까지 아이템 1개</translation>
    </message>
    <message>
        <source>From {name}: {count} items so far</source>
        <translation>{name}에서 출발: 지금까지 아이템 {count}개</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>도달</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>열림</translation>
    </message>
    <message>
        <source>not taken</source>
        <translation>미획득</translation>
    </message>
    <message>
        <source>Doors unlocked</source>
        <translation>열린 문</translation>
    </message>
    <message>
        <source>1 key collected so far</source>
        <translation>지금까지 모은 열쇠 1개</translation>
    </message>
    <message>
        <source>{count} keys collected so far</source>
        <translation>지금까지 모은 열쇠 {count}개</translation>
    </message>
    <message>
        <source>1 document taken so far</source>
        <translation>지금까지 훔친 문서 1개</translation>
    </message>
    <message>
        <source>{count} documents taken so far</source>
        <translation>지금까지 훔친 문서 {count}개</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>이동 중</translation>
    </message>
    <message>
        <source>The boss fell at {seconds:,} s.</source>
        <translation>보스는 {seconds:,}초에 쓰러졌습니다.</translation>
    </message>
    <message>
        <source>At the boss: {arrived} of {players}</source>
        <translation>보스에게 도착: {players}명 중 {arrived}명</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>in wave {wave:,}</source>
        <translation>탐색 깊이 {wave:,}</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>아직</translation>
    </message>
    <message>
        <source>Reached by the wave: {found} of {players}</source>
        <translation>탐색이 닿은 플레이어: {players}명 중 {found}명</translation>
    </message>
    <message>
        <source>Move {thing}</source>
        <translation>{thing} 이동</translation>
    </message>
    <message>
        <source>At this moment</source>
        <translation>현재 시점</translation>
    </message>
    <message>
        <source>Frontier: reached just now</source>
        <translation>탐색 경계: 방금 도달한 칸</translation>
    </message>
    <message>
        <source>Another program has changed {name}. Opening it again would lose the unsaved work in its tab.</source>
        <translation>다른 프로그램이 {name} 파일을 변경했습니다. 다시 열면 이 탭의 저장하지 않은 작업이 사라집니다.</translation>
    </message>
    <message>
        <source>Discard and open</source>
        <translation>버리고 열기</translation>
    </message>
    <message>
        <source>Reopen &amp;last files</source>
        <translation>지난번 파일 다시 열기(&amp;L)</translation>
    </message>
    <message>
        <source>{number:,} of {count:,}</source>
        <translation>{number:,} / {count:,}</translation>
    </message>
    <message>
        <source>Name a region</source>
        <translation>지역 이름 짓기</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>이름 입력</translation>
    </message>
    <message>
        <source>Reopen the file from last time</source>
        <translation>지난번 파일 다시 열기</translation>
    </message>
    <message>
        <source>Reopen the {count} files from last time</source>
        <translation>지난번 파일 {count}개 다시 열기</translation>
    </message>
    <message>
        <source>{name} has been deleted, moved or emptied, so this tab holds the only copy. Save it?</source>
        <translation>{name} 파일이 삭제 또는 이동되었거나 비어 있어 이 탭에만 내용이 남아 있습니다. 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>1 other file was open last time. {keys} opens it again.</source>
        <translation>지난번에 다른 파일 1개가 열려 있었습니다. {keys} 키로 다시 열 수 있습니다.</translation>
    </message>
    <message>
        <source>{count} other files were open last time. {keys} opens them again.</source>
        <translation>지난번에 다른 파일 {count}개가 열려 있었습니다. {keys} 키로 다시 열 수 있습니다.</translation>
    </message>
    <message>
        <source>This file has been deleted, moved or emptied.</source>
        <translation>이 파일은 삭제 또는 이동되었거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>a breakpoint or trap</source>
        <translation>중단점 또는 트랩</translation>
    </message>
    <message>
        <source>an invalid memory access</source>
        <translation>잘못된 메모리 접근</translation>
    </message>
    <message>
        <source>a lack of memory</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>an illegal instruction</source>
        <translation>잘못된 명령어</translation>
    </message>
    <message>
        <source>a DLL that is damaged or made for another processor</source>
        <translation>손상되었거나 다른 프로세서용인 DLL</translation>
    </message>
    <message>
        <source>an index out of bounds</source>
        <translation>인덱스 범위 초과</translation>
    </message>
    <message>
        <source>a division by zero</source>
        <translation>0으로 나누기</translation>
    </message>
    <message>
        <source>an integer overflow</source>
        <translation>정수 오버플로</translation>
    </message>
    <message>
        <source>a stack overflow</source>
        <translation>스택 오버플로</translation>
    </message>
    <message>
        <source>a missing DLL</source>
        <translation>DLL 없음</translation>
    </message>
    <message>
        <source>a DLL of the wrong version</source>
        <translation>버전이 맞지 않는 DLL</translation>
    </message>
    <message>
        <source>an interruption by Ctrl+C</source>
        <translation>Ctrl+C로 중단</translation>
    </message>
    <message>
        <source>a DLL that failed to start</source>
        <translation>DLL 초기화 실패</translation>
    </message>
    <message>
        <source>a corrupted heap</source>
        <translation>힙 손상</translation>
    </message>
    <message>
        <source>an abort or a buffer overrun</source>
        <translation>강제 중단 또는 버퍼 오버런</translation>
    </message>
    <message>
        <source>an invalid argument to the C library</source>
        <translation>C 라이브러리에 넘긴 잘못된 인수</translation>
    </message>
    <message>
        <source>an uncaught exception</source>
        <translation>처리되지 않은 예외</translation>
    </message>
    <message>
        <source>The compiler ended with {ending}.</source>
        <translation>컴파일러가 비정상 종료했습니다({ending}).</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>이 패턴에 맞는 파일이 없습니다</translation>
    </message>
    <message>
        <source>{count:,} files match this pattern; expected one</source>
        <translation>이 패턴에 맞는 파일이 {count:,}개입니다. 하나여야 합니다</translation>
    </message>
    <message>
        <source>Lootpath cannot start.</source>
        <translation>Lootpath를 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>its kind has no judge text</source>
        <translation>이 종류에는 채점 입력 형식이 없습니다</translation>
    </message>
    <message>
        <source>Door {door} needs a second key {key}</source>
        <translation>{door} 문에는 두 번째 {key} 열쇠가 필요한데</translation>
    </message>
    <message>
        <source>Door {door} needs a third key {key}</source>
        <translation>{door} 문에는 세 번째 {key} 열쇠가 필요한데</translation>
    </message>
    <message>
        <source>Door {door} needs another key {key} after {count:,} are spent</source>
        <translation>{door} 문에는 {count:,}개를 쓴 뒤에도 {key} 열쇠가 하나 더 필요한데</translation>
    </message>
    <message>
        <source>{need}, and there is no other.</source>
        <translation>{need}, 다른 열쇠가 없습니다.</translation>
    </message>
    <message>
        <source>{need}, and the other one lies behind it.</source>
        <translation>{need}, 남은 하나는 그 문 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>{need}, and the others lie behind it.</source>
        <translation>{need}, 남은 열쇠는 모두 그 문 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>{need}, and no walk has one left for it.</source>
        <translation>{need}, 어떻게 걸어도 그때 남는 열쇠가 없습니다.</translation>
    </message>
    <message>
        <source>Key {key} can be reached, but no walk brings it to this door.</source>
        <translation>{key} 열쇠는 얻을 수 있지만, 이 문까지 가져올 방법이 없습니다.</translation>
    </message>
    <message>
        <source>{thing} is walled off.</source>
        <translation>{thing}는 벽에 막혀 있습니다.</translation>
    </message>
    <message>
        <source>{thing} are walled off.</source>
        <translation>{thing}는 벽에 막혀 있습니다.</translation>
    </message>
    <message>
        <source>{thing} cannot be reached: the arrows lead the other way.</source>
        <translation>{thing}에는 갈 수 없습니다. 화살표가 반대쪽을 향합니다.</translation>
    </message>
    <message>
        <source>{thing} cannot be reached: the way there passes the boss, where a walk ends.</source>
        <translation>{thing}에는 갈 수 없습니다. 보스를 지나야 하는데, 걸음은 보스에서 끝납니다.</translation>
    </message>
    <message>
        <source>{thing} cannot be reached.</source>
        <translation>{thing}에는 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>{thing} may be within reach, but the search ran out of budget before it could tell.</source>
        <translation>{thing}에 갈 수 있을지도 모르지만, 확인하기 전에 계산 한도에 이르렀습니다.</translation>
    </message>
    <message>
        <source>This arrow can be left only upwards, and cannot be entered from above.</source>
        <translation>이 화살표에서는 위로만 나갈 수 있고, 위에서는 들어올 수 없습니다.</translation>
    </message>
    <message>
        <source>This arrow can be left only to the left, and cannot be entered from the left.</source>
        <translation>이 화살표에서는 왼쪽으로만 나갈 수 있고, 왼쪽에서는 들어올 수 없습니다.</translation>
    </message>
    <message>
        <source>This arrow can be left only to the right, and cannot be entered from the right.</source>
        <translation>이 화살표에서는 오른쪽으로만 나갈 수 있고, 오른쪽에서는 들어올 수 없습니다.</translation>
    </message>
    <message>
        <source>This arrow can be left only downwards, and cannot be entered from below.</source>
        <translation>이 화살표에서는 아래로만 나갈 수 있고, 아래에서는 들어올 수 없습니다.</translation>
    </message>
    <message>
        <source>{thing} can be reached.</source>
        <translation>{thing}에는 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>It takes one key {key}, and then stays open.</source>
        <translation>{key} 열쇠 하나를 쓰면 그 뒤로는 열려 있습니다.</translation>
    </message>
    <message>
        <source>It opens one door {door}, and is then spent.</source>
        <translation>{door} 문 하나를 열면 사라집니다.</translation>
    </message>
    <message>
        <source>this format leaves out the labels</source>
        <translation>이 형식에서는 라벨이 빠집니다</translation>
    </message>
    <message>
        <source>this format leaves out the notes</source>
        <translation>이 형식에서는 메모가 빠집니다</translation>
    </message>
    <message>
        <source>this format leaves out which findings were dismissed</source>
        <translation>이 형식에서는 의도한 것으로 표시한 검토 항목이 빠집니다</translation>
    </message>
    <message>
        <source>judge text cannot hold single-use keys</source>
        <translation>채점 입력에는 일회용 열쇠를 담을 수 없습니다</translation>
    </message>
    <message>
        <source>judge text cannot hold arrows</source>
        <translation>채점 입력에는 화살표를 담을 수 없습니다</translation>
    </message>
    <message>
        <source>the number of labels</source>
        <translation>라벨의 수</translation>
    </message>
    <message>
        <source>the number of dismissed findings</source>
        <translation>의도한 것으로 표시한 검토 항목의 수</translation>
    </message>
    <message>
        <source>&apos;.&apos; for floor, &apos;#&apos; for a wall, &apos;$&apos; for a document, a letter, or one of ← ↑ → ↓</source>
        <translation>바닥 &apos;.&apos;, 벽 &apos;#&apos;, 문서 &apos;$&apos;, 알파벳 또는 ← ↑ → ↓ 중 하나</translation>
    </message>
    <message>
        <source>a row of tiles</source>
        <translation>타일 한 행</translation>
    </message>
    <message>
        <source>there is no floor left for the players and the boss; expected a &apos;.&apos;</source>
        <translation>플레이어와 보스가 설 바닥이 없습니다. &apos;.&apos; 칸이 있어야 합니다</translation>
    </message>
    <message>
        <source>there is no style {name}; expected one of: {names}</source>
        <translation>{name} 방식은 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>only a dungeon has single-use keys, and the generator is {name}</source>
        <translation>일회용 열쇠는 던전에만 있는데 생성기가 {name}입니다</translation>
    </message>
    <message>
        <source>the judge knows neither single-use keys nor arrows, so this cannot keep its limits</source>
        <translation>채점 입력에는 일회용 열쇠와 화살표가 없으므로 문제의 제한을 지킬 수 없습니다</translation>
    </message>
    <message>
        <source>no such dungeon was found; expected another seed, a larger map or a lower depth</source>
        <translation>그런 던전을 찾지 못했습니다. 다른 시드, 더 큰 지도 또는 더 낮은 깊이가 필요합니다</translation>
    </message>
    <message>
        <source>a dungeon of {rows} × {columns} is too small for single-use keys; expected at least {least} × {least}</source>
        <translation>{rows} × {columns} 던전은 일회용 열쇠를 쓰기에 너무 작습니다. {least} × {least} 이상이어야 합니다</translation>
    </message>
    <message>
        <source>the depth is {depth}, which here is the number of single-use doors; expected {least} to {most}</source>
        <translation>깊이가 {depth}입니다. 여기서 깊이는 일회용 문의 수이며 {least} 이상 {most} 이하여야 합니다</translation>
    </message>
    <message>
        <source>a dungeon of {rows} × {columns} cannot hold {doors} single-use doors and {players} players; expected fewer players, or a larger map</source>
        <translation>{rows} × {columns} 던전에는 일회용 문 {doors}개와 플레이어 {players}명이 들어가지 않습니다. 플레이어를 줄이거나 지도를 키워야 합니다</translation>
    </message>
    <message>
        <source>a dungeon of {rows} × {columns} cannot hold {doors} single-use doors; expected a larger map</source>
        <translation>{rows} × {columns} 던전에는 일회용 문 {doors}개가 들어가지 않습니다. 더 큰 지도가 필요합니다</translation>
    </message>
    <message>
        <source>the length of the label</source>
        <translation>라벨의 길이</translation>
    </message>
    <message>
        <source>1 arrow</source>
        <translation>화살표 1개</translation>
    </message>
    <message>
        <source>{count} arrows</source>
        <translation>화살표 {count}개</translation>
    </message>
    <message>
        <source>1 label</source>
        <translation>라벨 1개</translation>
    </message>
    <message>
        <source>{count} labels</source>
        <translation>라벨 {count}개</translation>
    </message>
    <message>
        <source>found {tile} in column {column}; expected &apos;.&apos;, &apos;#&apos;, &apos;$&apos;, a letter from a to z or A to Z, or one of ← ↑ → ↓</source>
        <translation>{column}열의 {tile} 대신 &apos;.&apos;, &apos;#&apos;, &apos;$&apos;, 알파벳(a~z, A~Z) 또는 ← ↑ → ↓ 중 하나가 와야 합니다</translation>
    </message>
    <message>
        <source>the cell [{row}, {column}] has a label already; expected one a cell</source>
        <translation>[{row}, {column}] 칸에는 이미 라벨이 있습니다. 라벨은 한 칸에 하나여야 합니다</translation>
    </message>
    <message>
        <source>the length of the notes</source>
        <translation>메모의 길이</translation>
    </message>
    <message>
        <source>this code is empty; expected that of a finding, such as &apos;trap&apos;</source>
        <translation>코드가 비어 있습니다. &apos;trap&apos; 같은 검토 항목의 코드가 와야 합니다</translation>
    </message>
    <message>
        <source>found a cell, which only a map has; expected a &apos;name&apos; or nothing</source>
        <translation>칸은 지도에만 있습니다. &apos;name&apos; 필드를 쓰거나 비워 두어야 합니다</translation>
    </message>
    <message>
        <source>Every region is connected to every other.</source>
        <translation>모든 지역이 서로 이어져 있습니다.</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>그 밖의 {count:,}곳</translation>
    </message>
    <message>
        <source>{names} has no way to the largest part of the network.</source>
        <translation>{names}에서는 도로망의 가장 큰 부분으로 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>{names} have no way to the largest part of the network.</source>
        <translation>{names}에서는 도로망의 가장 큰 부분으로 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Lead of the best landing</source>
        <translation>최선의 낙하 지점이 앞서는 정도</translation>
    </message>
    <message>
        <source>{best} is 1 item ahead of {second}</source>
        <translation>{best} 지역이 {second} 지역보다 아이템 1개 많음</translation>
    </message>
    <message>
        <source>{best} is {count} items ahead of {second}</source>
        <translation>{best} 지역이 {second} 지역보다 아이템 {count}개 많음</translation>
    </message>
    <message>
        <source>Change the items in {name} from {now:,} to {to:,}</source>
        <translation>{name} 지역의 아이템을 {now:,}개에서 {to:,}개로 바꾸기</translation>
    </message>
    <message>
        <source>With single-use keys or arrows the order of moves matters, so the answer comes from trying orders of doors, and there is no flood to replay. Replay the heist instead.</source>
        <translation>일회용 열쇠나 화살표가 있으면 움직이는 순서가 중요해서, 문을 여는 순서를 하나씩 시도해 답을 구합니다. 그래서 다시 보여 줄 탐색 과정이 없습니다. 대신 잠입 리플레이를 보세요.</translation>
    </message>
    <message>
        <source>The search ran out of budget, so the answer is the best found: another walk may collect more.</source>
        <translation>계산 한도에 이르러, 지금까지 찾은 최선을 답으로 했습니다. 더 많이 모으는 경로가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The route takes this document at step {step:,}.</source>
        <translation>경로의 {step:,}번째 걸음에서 이 문서를 얻습니다.</translation>
    </message>
    <message>
        <source>This document can be reached, but not in the same walk as all that the route takes.</source>
        <translation>이 문서에는 갈 수 있지만, 경로가 얻는 문서 전부와 한 번에 모을 수는 없습니다.</translation>
    </message>
    <message>
        <source>Each of {count:,} can be reached, but no walk collects more than {best:,}: a choice rules some out.</source>
        <translation>{count:,}개에 각각 갈 수 있지만, 하나를 고르면 놓치는 것이 있어 한 번에 {best:,}개까지만 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>Each of {count:,} keys can be reached, but one walk collects only {best:,}.</source>
        <translation>열쇠 {count:,}개에 각각 갈 수 있지만, 한 번에는 {best:,}개만 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>Each of {count:,} documents can be reached, but one walk collects only {best:,}.</source>
        <translation>문서 {count:,}개에 각각 갈 수 있지만, 한 번에는 {best:,}개만 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>No walk collects the document at row {row}, column {column}.</source>
        <translation>{row}행 {column}열의 문서는 어떻게 걸어도 얻을 수 없습니다.</translation>
    </message>
    <message>
        <source>No walk collects key {key} at row {row}, column {column}.</source>
        <translation>{row}행 {column}열의 {key} 열쇠는 어떻게 걸어도 얻을 수 없습니다.</translation>
    </message>
    <message>
        <source>With single-use keys or arrows, the way from a cell to the boss depends on the moves made before, so one wave from the boss cannot measure it. Replay the raid instead.</source>
        <translation>일회용 열쇠나 화살표가 있으면 한 칸에서 보스까지 가는 길이 앞서 움직인 경로에 따라 달라져서, 보스에서 시작하는 탐색 한 번으로는 잴 수 없습니다. 대신 레이드 리플레이를 보세요.</translation>
    </message>
    <message>
        <source>With single-use keys or arrows, each place for the boss needs its own search through the orders of doors, so they cannot all be tried at once. Move the boss to try one.</source>
        <translation>일회용 열쇠나 화살표가 있으면 보스 위치마다 문을 여는 순서를 따로 탐색해야 해서, 모든 위치를 한 번에 시도할 수 없습니다. 보스를 옮겨서 하나씩 확인해 보세요.</translation>
    </message>
    <message>
        <source>Player {id} cannot reach the boss: the arrows lead the other way.</source>
        <translation>{id} 플레이어는 보스에게 갈 수 없습니다. 화살표가 반대쪽을 향합니다.</translation>
    </message>
    <message>
        <source>No walk to the boss was found for player {id}, but there may be one.</source>
        <translation>{id} 플레이어가 보스에게 가는 경로를 찾지 못했지만, 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Player {id} cannot reach the boss.</source>
        <translation>{id} 플레이어는 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>No walk to the boss was found, but the search ran out of budget before it could rule one out.</source>
        <translation>보스에게 가는 경로를 찾지 못했지만, 없다고 확인하기 전에 계산 한도에 이르렀습니다.</translation>
    </message>
    <message>
        <source>{spread:,} s, from {first:,} s to {last:,} s</source>
        <translation>{spread:,}초 ({first:,}초부터 {last:,}초까지)</translation>
    </message>
    <message>
        <source>Spread of arrivals</source>
        <translation>도착 시간의 차이</translation>
    </message>
    <message>
        <source>Fairest boss cell</source>
        <translation>가장 공평한 보스 위치</translation>
    </message>
    <message>
        <source>not found within the budget</source>
        <translation>계산 한도 안에서 찾지 못함</translation>
    </message>
    <message>
        <source>where the boss stands</source>
        <translation>지금 보스가 있는 곳</translation>
    </message>
    <message>
        <source>row {row}, column {column}, with a spread of {spread:,} s</source>
        <translation>{row}행 {column}열, 도착 시간의 차이 {spread:,}초</translation>
    </message>
    <message>
        <source>Move the boss to row {row}, column {column}</source>
        <translation>보스를 {row}행 {column}열로 옮기기</translation>
    </message>
    <message>
        <source>Key {key} opens nothing: there is no door {door}.</source>
        <translation>{key} 열쇠로 열 것이 없습니다. {door} 문이 없습니다.</translation>
    </message>
    <message>
        <source>Door {door} at row {row}, column {column} never opens.</source>
        <translation>{row}행 {column}열의 {door} 문은 끝까지 열리지 않습니다.</translation>
    </message>
    <message>
        <source>Door {door} at row {row}, column {column} guards nothing: everything can be reached without it.</source>
        <translation>{row}행 {column}열의 {door} 문은 지키는 것이 없습니다. 이 문을 지나지 않아도 어디든 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Key {key} is not needed: the same players reach the boss with no door {door}.</source>
        <translation>{key} 열쇠는 필요하지 않습니다. {door} 문을 지나지 않아도 같은 플레이어가 보스에게 갑니다.</translation>
    </message>
    <message>
        <source>Key {key} is not needed: the thief collects as much through no door {door}.</source>
        <translation>{key} 열쇠는 필요하지 않습니다. {door} 문을 지나지 않아도 도둑이 그만큼 모읍니다.</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>막힘</translation>
    </message>
    <message>
        <source>things that cannot be reached</source>
        <translation>갈 수 없는 곳</translation>
    </message>
    <message>
        <source>prizes that no one walk collects</source>
        <translation>한 번에 모을 수 없는 목표물</translation>
    </message>
    <message>
        <source>doors that never open</source>
        <translation>열리지 않는 문</translation>
    </message>
    <message>
        <source>doors that guard nothing</source>
        <translation>지키는 것이 없는 문</translation>
    </message>
    <message>
        <source>keys that are not needed</source>
        <translation>필요 없는 열쇠</translation>
    </message>
    <message>
        <source>Not proven: the review ran out of budget, and may have missed {what}.</source>
        <translation>증명되지 않음: 검토가 계산 한도에 이르러 다음을 놓쳤을 수 있습니다: {what}.</translation>
    </message>
    <message>
        <source>No order of moves can trap a player.</source>
        <translation>어떤 순서로 움직여도 플레이어가 막히지 않습니다.</translation>
    </message>
    <message>
        <source>Trying the map without each door</source>
        <translation>문을 하나씩 막아 보는 중</translation>
    </message>
    <message>
        <source>Looking for traps</source>
        <translation>막힘을 찾는 중</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1걸음</translation>
    </message>
    <message>
        <source>{count} steps</source>
        <translation>{count}걸음</translation>
    </message>
    <message>
        <source>{steps} for player {id}</source>
        <translation>{id} 플레이어 기준 {steps}</translation>
    </message>
    <message>
        <source>{share:.0%} of the walk (1 step)</source>
        <translation>경로의 {share:.0%} (1걸음)</translation>
    </message>
    <message>
        <source>{share:.0%} of the walk ({count} steps)</source>
        <translation>경로의 {share:.0%} ({count}걸음)</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>되돌아가기</translation>
    </message>
    <message>
        <source>Mends are tried on maps of up to {most:,} cells.</source>
        <translation>수정안은 {most:,}칸 이하의 지도에서만 찾습니다.</translation>
    </message>
    <message>
        <source>This map has too many rooms, doors and arrows for mends to be tried.</source>
        <translation>이 지도는 방, 문, 화살표가 너무 많아 수정안을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Trying small edits</source>
        <translation>작은 수정을 시험하는 중</translation>
    </message>
    <message>
        <source>{mend} (another trap remains)</source>
        <translation>{mend} (다른 막힘은 남음)</translation>
    </message>
    <message>
        <source>{finding} There are more like it.</source>
        <translation>{finding} 비슷한 것이 더 있습니다.</translation>
    </message>
    <message>
        <source>Move key {key} from row {row}, column {column} to row {to_row}, column {to_column}</source>
        <translation>{key} 열쇠를 {row}행 {column}열에서 {to_row}행 {to_column}열로 옮기기</translation>
    </message>
    <message>
        <source>Add a key {key} at row {row}, column {column}</source>
        <translation>{row}행 {column}열에 {key} 열쇠 놓기</translation>
    </message>
    <message>
        <source>Remove door {door} at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 {door} 문 없애기</translation>
    </message>
    <message>
        <source>Remove the arrow at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 화살표 없애기</translation>
    </message>
    <message>
        <source>Remove the {count} arrows at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 화살표 {count}개 없애기</translation>
    </message>
    <message>
        <source>Open the wall at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 벽 뚫기</translation>
    </message>
    <message>
        <source>spending a key on door {door} at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 {door} 문에 열쇠를 쓰면</translation>
    </message>
    <message>
        <source>stepping on the arrow at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 화살표를 밟으면</translation>
    </message>
    <message>
        <source>Player {id} can get stuck: after {step}, the boss is out of reach.</source>
        <translation>{id} 플레이어가 막힐 수 있습니다. {step} 보스에게 갈 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>1, and it is never fatal</source>
        <translation>1곳, 막히는 일 없음</translation>
    </message>
    <message>
        <source>{count}, and none is ever fatal</source>
        <translation>{count}곳, 막히는 일 없음</translation>
    </message>
    <message>
        <source>{count:,}, of which {fatal:,} can be fatal ({share:.0%})</source>
        <translation>{count:,}곳, 그중 {fatal:,}곳에서 막힐 수 있음 ({share:.0%})</translation>
    </message>
    <message>
        <source>Choices that matter</source>
        <translation>되돌릴 수 없는 선택</translation>
    </message>
    <message>
        <source>Trying each order of doors</source>
        <translation>문을 여는 순서를 시험하는 중</translation>
    </message>
    <message>
        <source>Finding the rooms</source>
        <translation>방을 찾는 중</translation>
    </message>
    <message>
        <source>Measuring between the keys and doors</source>
        <translation>열쇠와 문 사이의 거리를 재는 중</translation>
    </message>
    <message>
        <source>There are too many orders of doors to prove what can be reached, so the stages cannot be shown.</source>
        <translation>문을 여는 순서가 너무 많아 어디까지 갈 수 있는지 증명하지 못했으므로 단계를 보여 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>계속 사용</translation>
    </message>
    <message>
        <source>Single-use, no traps</source>
        <translation>일회용, 막힘 없음</translation>
    </message>
    <message>
        <source>Single-use, a puzzle</source>
        <translation>일회용, 순서 퍼즐</translation>
    </message>
    <message>
        <source>What is promised</source>
        <translation>보장하는 내용</translation>
    </message>
    <message>
        <source>The review proves that no order of moves can trap a player.</source>
        <translation>어떤 순서로 움직여도 플레이어가 막히지 않음을 검토로 증명합니다.</translation>
    </message>
    <message>
        <source>Only a few orders of doors are right. Most leave a player stuck.</source>
        <translation>문을 여는 올바른 순서는 몇 가지뿐입니다. 대부분의 순서에서는 플레이어가 막힙니다.</translation>
    </message>
    <message>
        <source>How many single-use doors there are</source>
        <translation>일회용 문의 수</translation>
    </message>
    <message>
        <source>Point arrows</source>
        <translation>화살표 방향 정하기</translation>
    </message>
    <message>
        <source>Drag, or click again</source>
        <translation>드래그 또는 다시 클릭</translation>
    </message>
    <message>
        <source>The last key</source>
        <translation>마지막 열쇠</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>도서관</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>금고</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>서재</translation>
    </message>
    <message>
        <source>Each key a opens one door A, and is then spent. Arrows go one way. One door, opened too early, leaves the thief stuck: open Review to see which, and to mend it.</source>
        <translation>a 열쇠는 A 문 하나를 열면 사라집니다. 화살표는 한 방향으로만 지나갑니다. 너무 일찍 열면 도둑이 막히는 문이 하나 있습니다. 검토를 열어 어느 문인지 확인하고 고쳐 보세요.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>single-use key {letter}</source>
        <translation>일회용 열쇠 {letter}</translation>
    </message>
    <message>
        <source>single-use door {letter}</source>
        <translation>일회용 문 {letter}</translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation>위쪽 화살표</translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation>왼쪽 화살표</translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation>오른쪽 화살표</translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation>아래쪽 화살표</translation>
    </message>
    <message>
        <source>{what}, labelled “{text}”</source>
        <translation>{what}, 라벨 “{text}”</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>Change label</source>
        <translation>라벨 변경</translation>
    </message>
    <message>
        <source>Remove label</source>
        <translation>라벨 삭제</translation>
    </message>
    <message>
        <source>{count:,} in hand, {spent:,} spent</source>
        <translation>{count:,}개 보유, {spent:,}개 사용</translation>
    </message>
    <message>
        <source>For player {id}. Click another player to see theirs.</source>
        <translation>{id} 플레이어 기준입니다. 다른 플레이어를 클릭하면 그 플레이어의 단계가 보입니다.</translation>
    </message>
    <message>
        <source>Single-use keys are counted once a letter, as if they lasted.</source>
        <translation>일회용 열쇠는 계속 쓸 수 있는 것처럼 글자마다 한 번만 셉니다.</translation>
    </message>
    <message>
        <source>Arrows are followed, but a key counts even with no way back from it.</source>
        <translation>화살표는 따르지만, 돌아올 길이 없는 곳의 열쇠도 얻은 것으로 셉니다.</translation>
    </message>
    <message>
        <source>A real walk may need more keys, and may not get everywhere.</source>
        <translation>실제 경로에서는 열쇠가 더 필요할 수 있고, 모든 곳에 가지 못할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Single-use</source>
        <translation>일회용</translation>
    </message>
    <message>
        <source>Each key of this letter opens one door, and is then spent (U)</source>
        <translation>이 글자의 열쇠는 문 하나를 열면 사라집니다 (U)</translation>
    </message>
    <message>
        <source>Turn the arrow</source>
        <translation>화살표 돌리기</translation>
    </message>
    <message>
        <source>Make {letter} single-use</source>
        <translation>{letter} 열쇠를 일회용으로 설정</translation>
    </message>
    <message>
        <source>Make {letter} last</source>
        <translation>{letter} 열쇠의 일회용 해제</translation>
    </message>
    <message>
        <source>Single-use key {letter}</source>
        <translation>일회용 열쇠 {letter}</translation>
    </message>
    <message>
        <source>Step {steps:,} is the fatal one</source>
        <translation>{steps:,}번째 걸음에서 막힘</translation>
    </message>
    <message>
        <source>Stuck. The red area, and all that has a cross, is out of reach from now on.</source>
        <translation>막혔습니다. 붉은 구역과 가위표가 붙은 곳에는 이제 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>On the way to the ringed cell.</source>
        <translation>테두리가 쳐진 칸으로 가는 중입니다.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Add notes</source>
        <translation>메모 추가</translation>
    </message>
    <message>
        <source>Change notes</source>
        <translation>메모 변경</translation>
    </message>
    <message>
        <source>This puzzle is too large for the text pane. Save it to see it in a text editor.</source>
        <translation>퍼즐이 너무 커서 텍스트 창에 표시할 수 없습니다. 저장한 뒤 텍스트 편집기에서 보세요.</translation>
    </message>
    <message>
        <source>Native rows, because {reason}. An edit keeps all else.</source>
        <translation>{reason}. 그래서 기본 형식의 행으로 표시합니다. 편집해도 나머지는 유지됩니다.</translation>
    </message>
    <message>
        <source>these letters stay single-use: {letters}</source>
        <translation>다음 글자는 일회용으로 유지됩니다: {letters}</translation>
    </message>
    <message>
        <source>The judge&apos;s limits</source>
        <translation>문제의 제한</translation>
    </message>
    <message>
        <source>The puzzle is within them.</source>
        <translation>퍼즐이 제한 안에 있습니다.</translation>
    </message>
    <message>
        <source>Intended: {finding}</source>
        <translation>의도한 것: {finding}</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}: {value}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>발견 사항</translation>
    </message>
    <message>
        <source>Mends and measures</source>
        <translation>수정안과 지표</translation>
    </message>
    <message>
        <source>Dismiss as intended</source>
        <translation>의도한 것으로 표시</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Review longer</source>
        <translation>더 오래 검토</translation>
    </message>
    <message>
        <source>Cancel the review</source>
        <translation>검토 취소</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>검토(&amp;V)</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>검토하는 중…</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>아직 검토하지 않았습니다.</translation>
    </message>
    <message>
        <source>Mends</source>
        <translation>수정안</translation>
    </message>
    <message>
        <source>Trying small edits…</source>
        <translation>작은 수정을 시험하는 중…</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>다시 표시</translation>
    </message>
    <message>
        <source>Review now</source>
        <translation>지금 검토</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>수정안</translation>
    </message>
    <message>
        <source>Insert {symbol}</source>
        <translation>{symbol} 삽입</translation>
    </message>
    <message>
        <source>The map as native rows</source>
        <translation>기본 형식의 행으로 나타낸 지도</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>열었음</translation>
    </message>
    <message>
        <source>not opened</source>
        <translation>열지 않음</translation>
    </message>
    <message>
        <source>left behind</source>
        <translation>두고 감</translation>
    </message>
    <message>
        <source>Keys spent</source>
        <translation>쓴 열쇠</translation>
    </message>
    <message>
        <source>Keys picked up</source>
        <translation>주운 열쇠</translation>
    </message>
    <message>
        <source>Doors opened</source>
        <translation>연 문</translation>
    </message>
    <message>
        <source>Doors left shut</source>
        <translation>열지 않은 문</translation>
    </message>
    <message>
        <source>not proven</source>
        <translation>증명 안 됨</translation>
    </message>
    <message>
        <source>no way</source>
        <translation>길 없음</translation>
    </message>
    <message>
        <source>No walk to the boss was found, but there may be one.</source>
        <translation>보스까지 가는 경로를 찾지 못했지만, 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Review ({count})</source>
        <translation>검토 ({count})</translation>
    </message>
    <message>
        <source>The trap</source>
        <translation>막히는 경로</translation>
    </message>
    <message>
        <source>Par (shortest walk)</source>
        <translation>기준 걸음 수 (최단 경로)</translation>
    </message>
    <message>
        <source>The thief can get stuck: after {step}, they can collect at most {left} instead of {best}.</source>
        <translation>도둑이 막힐 수 있습니다. {step} {best}개가 아니라 {left}개까지만 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>This map has single-use keys or arrows; the judge allows none.</source>
        <translation>이 지도에는 일회용 열쇠나 화살표가 있지만, 문제에서는 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>0 items, as {count:,} landings tie</source>
        <translation>0개, 낙하 지점 {count:,}곳이 동점</translation>
    </message>
    <message>
        <source>{finding} So can player {ids}.</source>
        <translation>{finding} {ids} 플레이어도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>{finding} So can players {ids}.</source>
        <translation>{finding} {ids} 플레이어도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>The puzzle is not finished yet.</source>
        <translation>퍼즐이 아직 완성되지 않았습니다.</translation>
    </message>
    <message>
        <source>Limits of the contest problem&apos;s judge</source>
        <translation>원래 대회 문제의 제한</translation>
    </message>
    <message>
        <source>None of the small edits that were tried mends this without a new error.</source>
        <translation>시험해 본 작은 수정으로는 새 오류 없이 고칠 수 없습니다.</translation>
    </message>
    <message>
        <source>Preview: {headline} · Esc goes back</source>
        <translation>미리 보기: {headline} · Esc 키로 돌아가기</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Keys held from the start: {keys}.</source>
        <translation>처음부터 가진 열쇠: {keys}.</translation>
    </message>
    <message>
        <source>A round key opens every arched door of its letter, and is kept.</source>
        <translation>둥근 열쇠는 같은 글자의 아치 문을 모두 열며 없어지지 않습니다.</translation>
    </message>
    <message>
        <source>A square key is single-use: it opens one square door of its letter, which then stays open.</source>
        <translation>네모 열쇠는 일회용입니다. 같은 글자의 네모 문 하나를 열며, 그 문은 계속 열려 있습니다.</translation>
    </message>
    <message>
        <source>An arrow can be left only the way it points, and cannot be entered against it.</source>
        <translation>화살표 칸에서는 가리키는 방향으로만 나갈 수 있고, 거슬러 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The range is {range}.</source>
        <translation>수색 범위는 {range}입니다.</translation>
    </message>
    <message>
        <source>Where should you land, and how many items do you get there?</source>
        <translation>어디에 낙하해야 하며, 그곳에서 아이템을 몇 개 얻을까요?</translation>
    </message>
    <message>
        <source>The number in a region is its items, and the number on a road is its length. Roads go both ways.</source>
        <translation>지역 안의 숫자는 아이템 수이고, 길 위의 숫자는 길이입니다. 길은 양방향입니다.</translation>
    </message>
    <message>
        <source>You get the items where you land, and those of every region within the range by the shortest way.</source>
        <translation>낙하한 지역과, 최단 거리가 수색 범위 안인 모든 지역의 아이템을 얻습니다.</translation>
    </message>
    <message>
        <source>How many new key letters can the thief collect in one walk?</source>
        <translation>도둑이 한 번에 모을 수 있는 새 열쇠는 몇 종류일까요?</translation>
    </message>
    <message>
        <source>How many documents can the thief collect in one walk?</source>
        <translation>도둑이 한 번에 모을 수 있는 문서는 몇 개일까요?</translation>
    </message>
    <message>
        <source>The thief is player {id}, and stays on the map.</source>
        <translation>도둑은 {id} 플레이어이며, 지도 밖으로 나가지 않습니다.</translation>
    </message>
    <message>
        <source>The thief starts outside, and can go in and out wherever the edge is open.</source>
        <translation>도둑은 바깥에서 출발하며, 가장자리가 열린 곳이면 어디로든 드나들 수 있습니다.</translation>
    </message>
    <message>
        <source>The thief steps up, down, left or right, and picks up whatever they step on.</source>
        <translation>도둑은 상하좌우로 움직이며 밟은 것을 줍습니다.</translation>
    </message>
    <message>
        <source>They start as one of the players, or outside the map. The answer is the most that one walk collects.</source>
        <translation>도둑은 플레이어의 자리나 지도 바깥에서 출발합니다. 답은 한 번에 모을 수 있는 최대 개수입니다.</translation>
    </message>
    <message>
        <source>Can the player reach the boss, and in how few steps?</source>
        <translation>플레이어가 보스에게 갈 수 있을까요? 최소 몇 걸음일까요?</translation>
    </message>
    <message>
        <source>How many players hit the boss before it falls?</source>
        <translation>보스가 쓰러지기 전에 공격하는 플레이어는 몇 명일까요?</translation>
    </message>
    <message>
        <source>The boss has {hp:,} HP.</source>
        <translation>보스의 HP는 {hp:,}입니다.</translation>
    </message>
    <message>
        <source>Damage per second (dps): {each}.</source>
        <translation>초당 피해(dps): {each}.</translation>
    </message>
    <message>
        <source>A step up, down, left or right takes one second. A walk ends at the boss.</source>
        <translation>상하좌우로 한 걸음에 1초가 걸립니다. 보스에게 닿으면 이동이 끝납니다.</translation>
    </message>
    <message>
        <source>All players set out at once, each by their fastest walk and with keys and doors of their own.</source>
        <translation>모든 플레이어가 동시에 출발해 가장 빠른 길로 가며, 열쇠와 문은 플레이어마다 따로입니다.</translation>
    </message>
    <message>
        <source>From the second after arriving, a player deals their dps every second. The boss falls when a second ends with its HP at 0 or below, and the loot is shared by damage.</source>
        <translation>플레이어는 도착한 다음 초부터 매초 자기 dps만큼 피해를 줍니다. 한 초가 끝날 때 HP가 0 이하이면 보스가 쓰러지고, 전리품은 피해량에 따라 나눕니다.</translation>
    </message>
    <message>
        <source>Play cannot start in a wall or off the map. Choose another cell.</source>
        <translation>벽이나 지도 밖에서는 시작할 수 없습니다. 다른 칸을 고르세요.</translation>
    </message>
    <message>
        <source>An arrow can be left only the way it points.</source>
        <translation>화살표 칸에서는 화살표 방향으로만 나갈 수 있습니다.</translation>
    </message>
    <message>
        <source>An arrow cannot be entered against the way it points.</source>
        <translation>화살표 칸에는 화살표를 거슬러 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Door {door} takes a key {key}, and yours are spent.</source>
        <translation>{door} 문에는 {key} 열쇠가 필요한데, 모두 써 버렸습니다.</translation>
    </message>
    <message>
        <source>Door {door} takes a key {key}.</source>
        <translation>{door} 문에는 {key} 열쇠가 필요합니다.</translation>
    </message>
    <message>
        <source>That beats the best walk that Lootpath found.</source>
        <translation>Lootpath가 찾은 최선의 경로보다 짧습니다.</translation>
    </message>
    <message>
        <source>That is 1 step over par.</source>
        <translation>기준보다 1걸음 많습니다.</translation>
    </message>
    <message>
        <source>That is {count} steps over par.</source>
        <translation>기준보다 {count}걸음 많습니다.</translation>
    </message>
    <message>
        <source>That is par: no walk is shorter.</source>
        <translation>기준과 같습니다. 더 짧은 경로는 없습니다.</translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>기준과 같습니다.</translation>
    </message>
    <message>
        <source>1 landing</source>
        <translation>낙하 1회</translation>
    </message>
    <message>
        <source>{count} landings</source>
        <translation>낙하 {count}회</translation>
    </message>
    <message>
        <source>Land where the most items lie within {range}.</source>
        <translation>수색 범위 {range} 안에 아이템이 가장 많은 곳에 낙하하세요.</translation>
    </message>
    <message>
        <source>Landing in {name} gets 1 item.</source>
        <translation>{name} 지역에 낙하하면 아이템 1개를 얻습니다.</translation>
    </message>
    <message>
        <source>Landing in {name} gets {count} items.</source>
        <translation>{name} 지역에 낙하하면 아이템 {count}개를 얻습니다.</translation>
    </message>
    <message>
        <source>No landing gets more.</source>
        <translation>더 많이 얻는 낙하 지점은 없습니다.</translation>
    </message>
    <message>
        <source>Another landing gets more.</source>
        <translation>더 많이 얻는 낙하 지점이 있습니다.</translation>
    </message>
    <message>
        <source>Collect as many key letters as one walk can.</source>
        <translation>한 경로로 서로 다른 열쇠를 최대한 많이 모으세요.</translation>
    </message>
    <message>
        <source>Collect as many documents as one walk can.</source>
        <translation>한 경로로 문서를 최대한 많이 모으세요.</translation>
    </message>
    <message>
        <source>No walk collects more.</source>
        <translation>더 많이 모으는 경로는 없습니다.</translation>
    </message>
    <message>
        <source>No walk that Lootpath found collects more.</source>
        <translation>Lootpath가 찾은 경로 중에는 더 많이 모으는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing can be collected from here, but you can walk about.</source>
        <translation>여기서는 모을 수 있는 것이 없지만, 돌아다닐 수는 있습니다.</translation>
    </message>
    <message>
        <source>Choose where to come in: click a cell, or go round the outside. Steps count once you are in.</source>
        <translation>들어갈 곳을 고르세요. 칸을 클릭하거나 바깥을 따라 돌면 됩니다. 걸음은 들어간 뒤부터 셉니다.</translation>
    </message>
    <message>
        <source>You are player {id}. Reach the boss before it falls.</source>
        <translation>{id} 플레이어입니다. 보스가 쓰러지기 전에 도착하세요.</translation>
    </message>
    <message>
        <source>Reach the boss.</source>
        <translation>보스에게 가세요.</translation>
    </message>
    <message>
        <source>No walk leads to the boss from where you start.</source>
        <translation>출발 위치에서 보스까지 가는 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Since step {step:,}, no walk leads to the boss.</source>
        <translation>{step:,}번째 걸음부터는 어떻게 가도 보스에게 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The boss fell at {second:,} s, so there is no loot left.</source>
        <translation>보스가 {second:,}초에 쓰러져 남은 전리품이 없습니다.</translation>
    </message>
    <message>
        <source>You reached the boss, and all the loot is yours.</source>
        <translation>보스에게 도착해 전리품을 모두 차지했습니다.</translation>
    </message>
    <message>
        <source>You arrived at {arrival:,} s and the boss fell at {second:,} s, so you get no loot.</source>
        <translation>{arrival:,}초에 도착했고 보스는 {second:,}초에 쓰러져 전리품을 받지 못합니다.</translation>
    </message>
    <message>
        <source>You arrived at {arrival:,} s and dealt {damage:,} damage, so your share is {share}.</source>
        <translation>{arrival:,}초에 도착해 피해를 {damage:,}만큼 입혔으므로 내 몫은 {share}입니다.</translation>
    </message>
    <message>
        <source>Choices that can be fatal</source>
        <translation>막힐 수 있는 선택</translation>
    </message>
    <message>
        <source>cannot export to this kind of file; expected .png, .svg, .html or .pdf</source>
        <translation>이 종류의 파일로는 내보낼 수 없습니다. .png, .svg, .html 또는 .pdf여야 합니다</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>{givens} The answer: {headline}.</source>
        <translation>{givens} 답: {headline}.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>용어</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>설명서(영어)</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>방향키 또는 W A S D</translation>
    </message>
    <message>
        <source>Walk or land there</source>
        <translation>그곳으로 걷기 또는 낙하</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Play from a cell</source>
        <translation>칸에서 플레이 시작</translation>
    </message>
    <message>
        <source>Go on after a win</source>
        <translation>성공한 뒤 다음으로</translation>
    </message>
    <message>
        <source>Move puzzle</source>
        <translation>퍼즐 이동</translation>
    </message>
    <message>
        <source>About the preview</source>
        <translation>미리 보기 정보</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 쪽</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 쪽</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>The preview was cancelled.</source>
        <translation>미리 보기를 취소했습니다.</translation>
    </message>
    <message>
        <source>Page {number:,} of {count:,}</source>
        <translation>{count:,}쪽 중 {number:,}쪽</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>The first {count} rows. Export CSV for all.</source>
        <translation>처음 {count}행입니다. 전체는 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>All {count:,} in the file</source>
        <translation>파일의 {count:,}개 모두</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>이 퍼즐만</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Making the web page…</source>
        <translation>웹 페이지 만드는 중…</translation>
    </message>
    <message>
        <source>1 level, {size:,} KB</source>
        <translation>레벨 1개, {size:,} KB</translation>
    </message>
    <message>
        <source>{count} levels, {size:,} KB</source>
        <translation>레벨 {count}개, {size:,} KB</translation>
    </message>
    <message>
        <source>One file that plays in any browser, offline and on a phone. The solution shows once a level is won.</source>
        <translation>파일 하나로 오프라인이나 휴대폰의 브라우저에서도 플레이할 수 있습니다. 풀이는 레벨을 깬 뒤에 나타납니다.</translation>
    </message>
    <message>
        <source>With the solution</source>
        <translation>풀이 포함</translation>
    </message>
    <message>
        <source>Export web page</source>
        <translation>웹 페이지 내보내기</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>학습지 만드는 중…</translation>
    </message>
    <message>
        <source>Most puzzles on a page</source>
        <translation>한 쪽의 최대 퍼즐 수</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>With the answer key</source>
        <translation>정답지 포함</translation>
    </message>
    <message>
        <source>Export worksheet</source>
        <translation>학습지 내보내기</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 문서</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>쪽 그리는 중…</translation>
    </message>
    <message>
        <source>Print worksheet</source>
        <translation>학습지 인쇄</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>프린터로 보냈습니다.</translation>
    </message>
    <message>
        <source>&amp;Web page that plays offline…</source>
        <translation>오프라인으로 플레이하는 웹 페이지(&amp;W)…</translation>
    </message>
    <message>
        <source>Work&amp;sheet as PDF…</source>
        <translation>학습지를 PDF로(&amp;S)…</translation>
    </message>
    <message>
        <source>Worksheet to the p&amp;rinter…</source>
        <translation>학습지를 프린터로(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>내보내기와 인쇄(&amp;E)</translation>
    </message>
    <message>
        <source>The puzzle is too large to be answered from this picture.</source>
        <translation>퍼즐이 너무 커서 이 그림만으로는 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>{width:,} × {height:,} pixels</source>
        <translation>{width:,} × {height:,} 픽셀</translation>
    </message>
    <message>
        <source>Begin with the puzzle only</source>
        <translation>퍼즐만 보이는 장면으로 시작</translation>
    </message>
    <message>
        <source>Making the table…</source>
        <translation>표 만드는 중…</translation>
    </message>
    <message>
        <source>With the result table</source>
        <translation>결과 표 포함</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>A web page takes 1 to {most:,} puzzles, not {count:,}.</source>
        <translation>웹 페이지에는 퍼즐을 1개부터 {most:,}개까지 담을 수 있는데, 지금은 {count:,}개입니다.</translation>
    </message>
    <message>
        <source>With it the page would pass its limit of {most} MB.</source>
        <translation>이 퍼즐을 담으면 페이지가 한도인 {most}메가바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>이 페이지에는 자바스크립트가 필요합니다.</translation>
    </message>
    <message>
        <source>This kind of puzzle cannot be played in a web page.</source>
        <translation>이 종류의 퍼즐은 웹 페이지에서 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>Puzzle {name} cannot be exported. {reason}</source>
        <translation>{name} 퍼즐을 내보낼 수 없습니다. {reason}</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>레벨 {number}</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨 목록</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>밝은 테마와 어두운 테마 전환</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>지도 전체 보기</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>기준 {par}</translation>
    </message>
    <message>
        <source>The best found, which is not proven</source>
        <translation>찾은 것 중 최선이며, 증명되지는 않았습니다</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Take back the fatal move</source>
        <translation>막히기 전으로 돌아가기</translation>
    </message>
    <message>
        <source>Your best {steps}</source>
        <translation>내 기록 {steps}</translation>
    </message>
    <message>
        <source>{count} of {total} finished</source>
        <translation>{total}개 중 {count}개 완료</translation>
    </message>
    <message>
        <source>The first key</source>
        <translation>첫 열쇠</translation>
    </message>
    <message>
        <source>Walk to the boss. A door opens only for someone who holds the key of its letter.</source>
        <translation>보스에게 걸어가세요. 문은 같은 글자의 열쇠를 가진 사람에게만 열립니다.</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>가까운 것과 먼 것</translation>
    </message>
    <message>
        <source>Either key b opens door B. Par is the fewest steps that will do: can you match it?</source>
        <translation>어느 b 열쇠로도 B 문이 열립니다. 기준은 가장 적은 걸음 수입니다. 기준에 맞춰 보세요.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>Collect all five documents. Arrows go one way, so look where each one leads before you step on it.</source>
        <translation>문서 다섯 개를 모두 모으세요. 화살표는 한 방향으로만 지나가므로, 밟기 전에 어디로 이어지는지 살펴보세요.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Two rivals set out when you do, and the loot is shared by damage. Every wasted step costs you some of it.</source>
        <translation>경쟁자 둘이 동시에 출발하고, 전리품은 준 피해만큼 나눕니다. 한 걸음을 낭비할 때마다 몫이 줄어듭니다.</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>들락날락</translation>
    </message>
    <message>
        <source>You start outside, wherever you like, and may leave and come in again. Collect all four documents.</source>
        <translation>바깥의 원하는 곳에서 시작하고, 나갔다가 다시 들어올 수도 있습니다. 문서 네 개를 모두 모으세요.</translation>
    </message>
    <message>
        <source>Where to land</source>
        <translation>어디에 내릴까</translation>
    </message>
    <message>
        <source>You get the items of every region within 5 of your landing, by road. Choose the landing that gives the most.</source>
        <translation>낙하 지점에서 길을 따라 거리 5 이내에 있는 모든 지역의 아이템을 얻습니다. 가장 많이 얻는 낙하 지점을 고르세요.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>시장</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>방앗간</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>농장</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>부두</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>쓰면 사라지는 열쇠</translation>
    </message>
    <message>
        <source>A square key opens one door and is then gone. Three doors are in reach, and you can pay for one.</source>
        <translation>네모난 열쇠는 문 하나를 열면 사라집니다. 갈 수 있는 문은 셋이지만 열쇠는 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>잔돈 계산</translation>
    </message>
    <message>
        <source>Every door takes a key of its own. There are just enough for all four documents, so count before you spend.</source>
        <translation>문마다 열쇠가 하나씩 듭니다. 문서 네 개를 모두 모으기에 꼭 맞는 수이니, 쓰기 전에 세어 보세요.</translation>
    </message>
    <message>
        <source>The toll road</source>
        <translation>통행료</translation>
    </message>
    <message>
        <source>Three doors stand before the boss, and you have no key yet. Every way back here has its price.</source>
        <translation>보스 앞에 문이 셋 있는데 열쇠는 아직 없습니다. 돌아오는 길마다 치를 값이 있습니다.</translation>
    </message>
    <message>
        <source>The cloister</source>
        <translation>회랑</translation>
    </message>
    <message>
        <source>A door that you have opened stays open. There is not one key to spare.</source>
        <translation>한 번 연 문은 계속 열려 있습니다. 남는 열쇠는 하나도 없습니다.</translation>
    </message>
    <message>
        <source>The locksmith&apos;s house</source>
        <translation>열쇠공의 집</translation>
    </message>
    <message>
        <source>Two kinds of key, and both run out. Plan the whole walk before you open the first door.</source>
        <translation>열쇠는 두 종류이고 둘 다 쓰면 사라집니다. 첫 문을 열기 전에 끝까지 계획하세요.</translation>
    </message>
    <message>
        <source>First keys</source>
        <translation>열쇠 첫걸음</translation>
    </message>
    <message>
        <source>Paste a problem&apos;s input</source>
        <translation>문제 입력 붙여넣기</translation>
    </message>
    <message>
        <source>Paste the input of a raid, a heist or a drop, and it opens as a drawing with its answer.</source>
        <translation>레이드, 잠입, 낙하 문제의 입력을 붙여 넣으면 답과 함께 그림으로 열립니다.</translation>
    </message>
    <message>
        <source>Pasting anywhere in the window opens it too.</source>
        <translation>창의 아무 곳에나 붙여 넣어도 열립니다.</translation>
    </message>
    <message>
        <source>The drawing leaves out too much to list (tiles: {tiles:,}).</source>
        <translation>그림에 나타내지 못한 것이 너무 많아 나열할 수 없습니다(타일 {tiles:,}개).</translation>
    </message>
    <message>
        <source>Tiles that are not clear in the drawing, at (row, column) counted from 0: {each}.</source>
        <translation>그림에서 알아보기 어려운 타일과 0부터 센 (행, 열): {each}.</translation>
    </message>
    <message>
        <source>door {door}</source>
        <translation>문 {door}</translation>
    </message>
    <message>
        <source>single-use {thing}</source>
        <translation>일회용 {thing}</translation>
    </message>
    <message>
        <source>arrow {arrow}</source>
        <translation>화살표 {arrow}</translation>
    </message>
    <message>
        <source>The map has {cells:,} cells, and a web page takes at most {most:,}.</source>
        <translation>지도가 {cells:,}칸인데, 웹 페이지에는 {most:,}칸까지만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>걸음</translation>
    </message>
    <message>
        <source>Key {letter}</source>
        <translation>{letter} 열쇠</translation>
    </message>
    <message>
        <source>An arrow goes only one way.</source>
        <translation>화살표는 한 방향으로만 지날 수 있습니다.</translation>
    </message>
    <message>
        <source>No free way leads there. Spend keys and cross arrows one at a time.</source>
        <translation>그곳까지 바로 갈 수 있는 경로가 없습니다. 열쇠를 쓰는 문과 화살표는 하나씩 지나야 합니다.</translation>
    </message>
    <message>
        <source>Your walk</source>
        <translation>내 경로</translation>
    </message>
    <message>
        <source>Best walk</source>
        <translation>최선의 경로</translation>
    </message>
    <message>
        <source>Best walk found</source>
        <translation>찾은 것 중 최선의 경로</translation>
    </message>
    <message>
        <source>Move with the arrow keys or WASD, or click where to go. Z undoes and R restarts.</source>
        <translation>방향키나 W, A, S, D 키로 움직이거나 갈 곳을 클릭합니다. Z 키는 실행 취소, R 키는 다시 시작입니다.</translation>
    </message>
    <message>
        <source>Swipe to move, or tap where to go. Pinch to zoom.</source>
        <translation>밀어서 움직이거나 갈 곳을 누릅니다. 두 손가락으로 확대합니다.</translation>
    </message>
    <message>
        <source>The drawing leaves out too much to list (regions: {regions:,}, roads: {roads:,}).</source>
        <translation>그림에 나타내지 못한 것이 너무 많아 나열할 수 없습니다(지역 {regions:,}개, 길 {roads:,}개).</translation>
    </message>
    <message>
        <source>Items that are not clear in the drawing: {each}.</source>
        <translation>그림에서 알아보기 어려운 아이템 수: {each}.</translation>
    </message>
    <message>
        <source>Roads that are not clear in the drawing, with their lengths: {each}.</source>
        <translation>그림에서 알아보기 어려운 길과 그 길이: {each}.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>여기서부터 플레이(&amp;H)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Back to before the fatal move</source>
        <translation>막히기 직전으로 돌아가기</translation>
    </message>
    <message>
        <source>Be the next player</source>
        <translation>다음 플레이어로 바꾸기</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>이전 퍼즐</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>편집으로</translation>
    </message>
    <message>
        <source>While pla&amp;ying</source>
        <translation>플레이 중(&amp;Y)</translation>
    </message>
    <message>
        <source>Place in the file</source>
        <translation>파일 안의 순서</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Who you are</source>
        <translation>내 플레이어</translation>
    </message>
    <message>
        <source>Steps and par</source>
        <translation>걸음 수와 기준</translation>
    </message>
    <message>
        <source>How things stand</source>
        <translation>현재 상황</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>플레이 방법</translation>
    </message>
    <message>
        <source>Puzzle {number:,} of {count:,}</source>
        <translation>퍼즐 {count:,}개 중 {number:,}번째</translation>
    </message>
    <message>
        <source>par {par:,}</source>
        <translation>기준 {par:,}</translation>
    </message>
    <message>
        <source>par {par:,} or less</source>
        <translation>기준 {par:,} 이하</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Watch the answer unfold.</source>
        <translation>답이 나오는 과정을 재생해 보세요.</translation>
    </message>
    <message>
        <source>The puzzle being played</source>
        <translation>플레이 중인 퍼즐</translation>
    </message>
    <message>
        <source>No way on from here was found.</source>
        <translation>여기서 이어 갈 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Solved: {score}.</source>
        <translation>성공했습니다: {score}.</translation>
    </message>
    <message>
        <source>You are stuck.</source>
        <translation>막혔습니다.</translation>
    </message>
    <message>
        <source>Move with the arrow keys or W, A, S and D, or click a cell to walk there.</source>
        <translation>방향키나 W, A, S, D로 움직이거나, 칸을 클릭해 그곳까지 걸어가세요.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>위로 가세요.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>왼쪽으로 가세요.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <translation>오른쪽으로 가세요.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>아래로 가세요.</translation>
    </message>
    <message>
        <source>Come in at the marked cell.</source>
        <translation>표시된 칸으로 들어가세요.</translation>
    </message>
    <message>
        <source>Yours: {steps:,}</source>
        <translation>내 경로: {steps:,}</translation>
    </message>
    <message>
        <source>The best: {steps:,}</source>
        <translation>최선의 경로: {steps:,}</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>No way leads there that spends no key and crosses no arrow.</source>
        <translation>열쇠를 쓰거나 화살표를 지나지 않고 그곳으로 가는 길은 없습니다.</translation>
    </message>
    <message>
        <source>Click a region to land there, or go to it with the arrow keys and press Enter.</source>
        <translation>지역을 클릭해 낙하하거나, 방향키로 고른 뒤 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>The network is too large. A web page takes at most {regions:,} regions and {roads:,} roads.</source>
        <translation>도로망이 너무 큽니다. 웹 페이지에는 지역 {regions:,}개와 길 {roads:,}개까지만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Press Enter to land in {name}.</source>
        <translation>Enter 키를 누르면 {name} 지역에 낙하합니다.</translation>
    </message>
    <message>
        <source>You found it at the first try.</source>
        <translation>한 번에 찾았습니다.</translation>
    </message>
    <message>
        <source>Click a region to land there, or choose one with the arrow keys or Page Up and Page Down and press Enter.</source>
        <translation>낙하할 지역을 클릭하거나, 방향키 또는 PgUp, PgDown 키로 고른 뒤 Enter 키를 누릅니다.</translation>
    </message>
    <message>
        <source>Tap a region to land there. Drag to look around, and pinch to zoom.</source>
        <translation>낙하할 지역을 누릅니다. 끌어서 둘러보고 두 손가락으로 확대합니다.</translation>
    </message>
    <message>
        <source>{count:,} of the {total:,} on the map</source>
        <translation>지도의 {total:,}개 중 {count:,}개</translation>
    </message>
    <message>
        <source>Key letters</source>
        <translation>열쇠 글자</translation>
    </message>
    <message>
        <source>{count} of {total} on the map</source>
        <translation>지도의 {total}개 중 {count}개</translation>
    </message>
    <message>
        <source>Choose a marked entrance. Steps count once you are in.</source>
        <translation>표시된 입구를 고르세요. 걸음은 들어갈 때부터 셉니다.</translation>
    </message>
    <message>
        <source>You are stuck: from here no walk collects as much as the best one.</source>
        <translation>막혔습니다. 여기서는 어떤 경로로도 최선의 경로만큼 모을 수 없습니다.</translation>
    </message>
    <message>
        <source>no loot</source>
        <translation>전리품 없음</translation>
    </message>
    <message>
        <source>Shares of the loot</source>
        <translation>전리품의 몫</translation>
    </message>
    <message>
        <source>Play as player {id}</source>
        <translation>{id} 플레이어로 하기</translation>
    </message>
    <message>
        <source>You are stuck: no walk leads to the boss any more.</source>
        <translation>막혔습니다. 이제 보스까지 가는 경로가 없습니다.</translation>
    </message>
    <message>
        <source>The boss fell at {second} s. You can still reach it, but there is no loot left.</source>
        <translation>보스가 {second}초에 쓰러졌습니다. 도착할 수는 있지만 남은 전리품이 없습니다.</translation>
    </message>
    <message>
        <source>You reached the boss!</source>
        <translation>보스에게 도착했습니다!</translation>
    </message>
    <message>
        <source>Your share of the loot is {share}.</source>
        <translation>전리품 중 내 몫은 {share}입니다.</translation>
    </message>
    <message>
        <source>The boss fell at {second} s, so you are too late for loot.</source>
        <translation>보스가 {second}초에 쓰러져서 전리품을 얻기에는 늦었습니다.</translation>
    </message>
    <message>
        <source>Puzzle only</source>
        <translation>퍼즐만</translation>
    </message>
    <message>
        <source>Paste a problem&apos;s &amp;input…</source>
        <translation>문제 입력 붙여넣기(&amp;I)…</translation>
    </message>
    <message>
        <source>Play the &amp;levels that come with Lootpath</source>
        <translation>기본 레벨 플레이(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules of the puzzles</source>
        <translation>퍼즐 규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>From a programming contest. See it drawn and solved.</source>
        <translation>프로그래밍 대회의 입력을 그림과 답으로 봅니다.</translation>
    </message>
    <message>
        <source>Draw a map or a road network, see the answer and why, play it, and hand it on.</source>
        <translation>지도나 도로망을 그리고, 답과 이유를 보고, 직접 플레이하고, 다른 사람에게 건네세요.</translation>
    </message>
    <message>
        <source>A Lootpath file, a map or a road network.</source>
        <translation>Lootpath 파일, 지도 또는 도로망.</translation>
    </message>
    <message>
        <source>A judge is a programming contest&apos;s grader, and judge text is the plain input that it gives a program.</source>
        <translation>채점기는 프로그래밍 대회의 채점 시스템이고, 채점 입력은 채점기가 프로그램에 주는 일반 텍스트입니다.</translation>
    </message>
    <message>
        <source>Par is the fewest steps in which the goal can be met.</source>
        <translation>기준은 목표를 이룰 수 있는 가장 적은 걸음 수입니다.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>채점기</translation>
    </message>
    <message>
        <source>The sizes and values that the contest problem promises. Lootpath allows more.</source>
        <translation>대회 문제가 보장하는 크기와 값의 범위입니다. Lootpath는 그 이상도 허용합니다.</translation>
    </message>
    <message>
        <source>HP and dps</source>
        <translation>체력과 dps</translation>
    </message>
    <message>
        <source>The boss&apos;s hit points, and the damage that a player deals it each second.</source>
        <translation>보스의 체력과, 플레이어가 1초마다 보스에게 입히는 피해입니다.</translation>
    </message>
    <message>
        <source>The items that a landing gets: its own, and those of every region in range.</source>
        <translation>낙하 지점과 수색 범위 안의 모든 지역에서 얻는 아이템의 합입니다.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>막힘</translation>
    </message>
    <message>
        <source>A move after which a goal that could be met no longer can. Review finds them.</source>
        <translation>이룰 수 있던 목표를 더는 이룰 수 없게 만드는 걸음입니다. 검토에서 찾아 줍니다.</translation>
    </message>
    <message>
        <source>A small change that Review has proven to remove a trap.</source>
        <translation>막힘을 없앤다는 것을 검토에서 증명한 작은 변경입니다.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>A file of several puzzles, which are played in their order.</source>
        <translation>여러 퍼즐을 담은 파일이며, 순서대로 플레이합니다.</translation>
    </message>
    <message>
        <source>The number that settles a generator&apos;s choices. The same seed gives the same puzzle.</source>
        <translation>생성기의 선택을 정하는 수입니다. 시드가 같으면 같은 퍼즐이 나옵니다.</translation>
    </message>
    <message>
        <source>Click the cell to play from.</source>
        <translation>플레이를 시작할 칸을 클릭하세요.</translation>
    </message>
    <message>
        <source>Puzzle {number} was passed over: {why}</source>
        <translation>{number}번 퍼즐을 건너뛰었습니다: {why}</translation>
    </message>
    <message>
        <source>This kind of puzzle cannot be played.</source>
        <translation>이 종류의 퍼즐은 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>Getting ready to play…</source>
        <translation>플레이 준비 중…</translation>
    </message>
    <message>
        <source>Levels of our own, from the first key to a real puzzle.</source>
        <translation>첫 열쇠부터 본격 퍼즐까지, 기본 레벨 모음.</translation>
    </message>
    <message>
        <source>Notes: {notes}</source>
        <translation>메모: {notes}</translation>
    </message>
    <message>
        <source>Preparing the worksheet</source>
        <translation>학습지 준비 중</translation>
    </message>
    <message>
        <source>This puzzle has no answer yet</source>
        <translation>이 퍼즐에는 아직 답이 없습니다</translation>
    </message>
    <message>
        <source>It has no answer yet. {reason}</source>
        <translation>아직 답이 없습니다. {reason}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>single-use key</source>
        <translation>일회용 열쇠</translation>
    </message>
    <message>
        <source>key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>single-use door</source>
        <translation>일회용 문</translation>
    </message>
    <message>
        <source>door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>gets loot</source>
        <translation>전리품 획득</translation>
    </message>
    <message>
        <source>never arrives</source>
        <translation>도착 못 함</translation>
    </message>
    <message>
        <source>the thief&apos;s start</source>
        <translation>도둑의 출발점</translation>
    </message>
    <message>
        <source>collected</source>
        <translation>획득함</translation>
    </message>
    <message>
        <source>not on this route</source>
        <translation>이 경로에 없음</translation>
    </message>
    <message>
        <source>stays locked</source>
        <translation>열지 못함</translation>
    </message>
    <message>
        <source>order of the keys</source>
        <translation>열쇠를 줍는 순서</translation>
    </message>
    <message>
        <source>best landing</source>
        <translation>최적 낙하 지점</translation>
    </message>
    <message>
        <source>within its range</source>
        <translation>수색 범위 안</translation>
    </message>
    <message>
        <source>items from landing there</source>
        <translation>그곳에 낙하할 때의 획득량</translation>
    </message>
    <message>
        <source>Answer key: {title}</source>
        <translation>정답과 해설: {title}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>{number} / {count}쪽</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답과 해설</translation>
    </message>
    <message>
        <source>no printer is installed; export a PDF instead</source>
        <translation>설치된 프린터가 없습니다. 대신 PDF로 내보내세요</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>It is too large to be legible on paper.</source>
        <translation>너무 커서 종이에서는 알아보기 어렵습니다.</translation>
    </message>
    <message>
        <source>Puzzle {number}: {message}</source>
        <translation>퍼즐 {number}: {message}</translation>
    </message>
    <message>
        <source>No installed font has these characters: {characters}</source>
        <translation>다음 문자가 있는 글꼴이 설치되어 있지 않습니다: {characters}</translation>
    </message>
    <message>
        <source>the chosen pages are past the last one, which is page {count}</source>
        <translation>선택한 쪽이 마지막 쪽({count}쪽)보다 뒤에 있습니다</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <translation>프린터로 보내지 못했습니다</translation>
    </message>
    <message>
        <source>par at most {par:,}</source>
        <translation>기준 {par:,} 이하</translation>
    </message>
    <message>
        <source>answer {answer}</source>
        <translation>답 {answer}</translation>
    </message>
    <message>
        <source>Error: {message}</source>
        <translation>오류: {message}</translation>
    </message>
    <message>
        <source>…and 1 more error.</source>
        <translation>…외 오류 1개.</translation>
    </message>
    <message>
        <source>…and {count} more errors.</source>
        <translation>…외 오류 {count}개.</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>Move to the &amp;top</source>
        <translation>맨 위로 이동(&amp;T)</translation>
    </message>
    <message>
        <source>Move to the &amp;bottom</source>
        <translation>맨 아래로 이동(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Move puzzle</source>
        <translation>퍼즐 이동(&amp;M)</translation>
    </message>
    <message>
        <source>Measuring the puzzles…</source>
        <translation>퍼즐 측정 중…</translation>
    </message>
    <message>
        <source>Sort puzzles</source>
        <translation>퍼즐 정렬</translation>
    </message>
    <message>
        <source>No puzzle in this file has that measure.</source>
        <translation>이 파일에는 그 지표가 있는 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>The puzzles are in that order already.</source>
        <translation>퍼즐이 이미 그 순서로 놓여 있습니다.</translation>
    </message>
    <message>
        <source>1 puzzle lacks that measure, and goes last.</source>
        <translation>그 지표가 없는 퍼즐 1개는 맨 뒤에 둡니다.</translation>
    </message>
    <message>
        <source>{count} puzzles lack that measure, and go last.</source>
        <translation>그 지표가 없는 퍼즐 {count}개는 맨 뒤에 둡니다.</translation>
    </message>
    <message>
        <source>&amp;Lowest first</source>
        <translation>낮은 값부터(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highest first</source>
        <translation>높은 값부터(&amp;H)</translation>
    </message>
    <message>
        <source>No walk leads to the boss</source>
        <translation>보스에게 가는 경로 없음</translation>
    </message>
    <message>
        <source>Looking for the next step…</source>
        <translation>다음 걸음 찾는 중…</translation>
    </message>
    <message>
        <source>Play cannot start on the boss. Choose another cell.</source>
        <translation>보스가 있는 칸에서는 플레이를 시작할 수 없습니다. 다른 칸을 고르세요.</translation>
    </message>
    <message>
        <source>That is a wall.</source>
        <translation>그곳은 벽입니다.</translation>
    </message>
    <message>
        <source>No open way leads there.</source>
        <translation>그곳으로 가는 열린 길이 없습니다.</translation>
    </message>
    <message>
        <source>Since step {step:,}, you can no longer collect enough to win.</source>
        <translation>{step:,}번째 걸음부터는 이길 만큼 모을 수 없습니다.</translation>
    </message>
    <message>
        <source>Too late: the boss has fallen.</source>
        <translation>너무 늦었습니다. 보스가 이미 쓰러졌습니다.</translation>
    </message>
    <message>
        <source>The boss can be reached in 1 step</source>
        <translation>보스까지 1걸음에 갈 수 있습니다</translation>
    </message>
    <message>
        <source>The boss can be reached in {count} steps</source>
        <translation>보스까지 {count}걸음에 갈 수 있습니다</translation>
    </message>
    <message>
        <source>With or without it, players see each puzzle&apos;s title, notes and par.</source>
        <translation>풀이를 넣든 빼든, 플레이하는 사람에게 각 퍼즐의 제목, 메모, 기준 걸음 수가 보입니다.</translation>
    </message>
    <message>
        <source>The replay is the solution. Without it there is one frame.</source>
        <translation>리플레이가 곧 풀이입니다. 풀이를 빼면 한 프레임만 남습니다.</translation>
    </message>
    <message>
        <source>Copied the picture, with its solution.</source>
        <translation>그림을 풀이와 함께 복사했습니다.</translation>
    </message>
    <message>
        <source>Play from the real start</source>
        <translation>원래 출발점에서 플레이</translation>
    </message>
    <message>
        <source>You start from a cell of your choice, and par counts from there.</source>
        <translation>직접 고른 칸에서 출발하며, 기준도 그 칸부터 셉니다.</translation>
    </message>
    <message>
        <source>Try {name}. It narrows the search, but may not be the best.</source>
        <translation>{name}에 낙하해 보세요. 후보를 좁혀 주지만, 최선이 아닐 수도 있습니다.</translation>
    </message>
    <message>
        <source>this square table has no headings to say what it is</source>
        <translation>이 정사각형 표에는 무엇인지 알려 주는 머리글이 없습니다</translation>
    </message>
    <message>
        <source>the first line may be a road, or may count the regions and the roads</source>
        <translation>첫 줄은 길일 수도 있고, 지역과 길의 수일 수도 있습니다</translation>
    </message>
    <message>
        <source>this is in the {format} format, which Lootpath does not read; expected a level, a network or judge text</source>
        <translation>Lootpath가 읽지 않는 {format} 형식입니다. 레벨, 도로망 또는 채점 입력이어야 합니다</translation>
    </message>
    <message>
        <source>this is a Tiled tileset or template; expected a map that uses it</source>
        <translation>Tiled 타일셋이나 템플릿입니다. 이것을 쓰는 지도여야 합니다</translation>
    </message>
    <message>
        <source>this JSON has the fields {names}; expected a Lootpath file, a Tiled map, an LDtk project or a network</source>
        <translation>이 JSON의 필드는 {names}입니다. Lootpath 파일, Tiled 지도, LDtk 프로젝트 또는 도로망이어야 합니다</translation>
    </message>
    <message>
        <source>this is a program; expected a puzzle, such as its input</source>
        <translation>프로그램입니다. 그 입력과 같은 퍼즐이어야 합니다</translation>
    </message>
    <message>
        <source>{cause}; expected one of these to be chosen, with --format on the command line: {names}</source>
        <translation>{cause}. 다음 중 하나를 골라야 합니다(명령줄에서는 --format): {names}</translation>
    </message>
    <message>
        <source>this text fits several formats</source>
        <translation>이 텍스트는 여러 형식에 맞습니다</translation>
    </message>
    <message>
        <source>Node-link JSON</source>
        <translation>노드-링크 JSON</translation>
    </message>
    <message>
        <source>the number of attributes with a default</source>
        <translation>기본값이 있는 속성의 수</translation>
    </message>
    <message>
        <source>a quotation or comment starts here; expected it to be closed</source>
        <translation>여기서 따옴표나 주석이 시작됩니다. 닫혀 있어야 합니다</translation>
    </message>
    <message>
        <source>a word, a number, or other text in double quotes</source>
        <translation>단어, 숫자 또는 큰따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>이름이나 값</translation>
    </message>
    <message>
        <source>DOT holds drops only</source>
        <translation>DOT에는 낙하만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>{fault}; if {name} is not the length, --length-column chooses another, and &apos;none&apos; makes every road 1</source>
        <translation>{fault}. {name} 속성이 길이가 아니라면 --length-column으로 다른 것을 고르세요. &apos;none&apos;은 모든 길을 1로 만듭니다</translation>
    </message>
    <message>
        <source>a second graph starts here; expected one in a file</source>
        <translation>여기서 두 번째 그래프가 시작됩니다. 파일에 하나만 있어야 합니다</translation>
    </message>
    <message>
        <source>this network changes over time, and all of its times were read as one</source>
        <translation>시간에 따라 변하는 도로망이며, 모든 시점을 하나로 합쳐 읽었습니다</translation>
    </message>
    <message>
        <source>a value for {name}</source>
        <translation>{name}의 값</translation>
    </message>
    <message>
        <source>the name of an attribute</source>
        <translation>속성의 이름</translation>
    </message>
    <message>
        <source>this has no {name}; expected one</source>
        <translation>{name} 항목이 없습니다. 있어야 합니다</translation>
    </message>
    <message>
        <source>this is not valid {format}: {reason}</source>
        <translation>올바른 {format} 형식이 아닙니다: {reason}</translation>
    </message>
    <message>
        <source>the links&apos; ends were read as places in the list of nodes, counted from 0</source>
        <translation>링크의 양 끝을 노드 목록에서 0부터 센 위치로 읽었습니다</translation>
    </message>
    <message>
        <source>this is not a list; expected one of nodes or of links</source>
        <translation>목록이 아닙니다. 노드나 링크의 목록이어야 합니다</translation>
    </message>
    <message>
        <source>this link lacks an end; expected &apos;source&apos; and &apos;target&apos;, or &apos;from&apos; and &apos;to&apos;</source>
        <translation>이 링크에는 한쪽 끝이 없습니다. &apos;source&apos;와 &apos;target&apos;, 또는 &apos;from&apos;과 &apos;to&apos;가 있어야 합니다</translation>
    </message>
    <message>
        <source>section {name} is not used</source>
        <translation>{name} 구역은 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>the length of a word</source>
        <translation>단어의 길이</translation>
    </message>
    <message>
        <source>a vertex&apos;s number</source>
        <translation>정점의 번호</translation>
    </message>
    <message>
        <source>attributes with a value each, and double quotes around text that has spaces</source>
        <translation>값이 하나씩 있는 속성과, 공백이 있는 텍스트를 묶는 큰따옴표</translation>
    </message>
    <message>
        <source>the numbers of two vertices</source>
        <translation>두 정점의 번호</translation>
    </message>
    <message>
        <source>this matrix has {count:,} numbers; expected {due:,}</source>
        <translation>이 행렬에는 수가 {count:,}개 있습니다. {due:,}개여야 합니다</translation>
    </message>
    <message>
        <source>Level in text</source>
        <translation>텍스트로 된 레벨</translation>
    </message>
    <message>
        <source>Level in a table</source>
        <translation>표로 된 레벨</translation>
    </message>
    <message>
        <source>Level in a picture</source>
        <translation>그림으로 된 레벨</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 지도</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled 지도 JSON</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 프로젝트</translation>
    </message>
    <message>
        <source>the rows of a level</source>
        <translation>레벨의 행</translation>
    </message>
    <message>
        <source>the darker colour, {colour}, was read as wall</source>
        <translation>더 어두운 색({colour})을 벽으로 읽었습니다</translation>
    </message>
    <message>
        <source>this was read in Lootpath&apos;s own alphabet, with {wall} for a wall</source>
        <translation>{wall} 기호를 벽으로 하여 Lootpath 고유의 기호로 읽었습니다</translation>
    </message>
    <message>
        <source>this was read as a maze, with {walls} for a wall, &apos;S&apos; for the player and {goal} for the boss</source>
        <translation>벽은 {walls}, 플레이어는 &apos;S&apos;, 보스는 {goal}인 미로로 읽었습니다</translation>
    </message>
    <message>
        <source>this project has no levels; expected at least one</source>
        <translation>이 프로젝트에는 레벨이 없습니다. 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>level {name}: {fault}</source>
        <translation>레벨 {name}: {fault}</translation>
    </message>
    <message>
        <source>layer {name} has {count:,} cells; expected {size:,}</source>
        <translation>{name} 레이어에 칸이 {count:,}개 있습니다. {size:,}개여야 합니다</translation>
    </message>
    <message>
        <source>the level has no symbol {names}</source>
        <translation>레벨에 {names} 기호가 없습니다</translation>
    </message>
    <message>
        <source>the level has no symbols {names}</source>
        <translation>레벨에 {names} 기호가 없습니다</translation>
    </message>
    <message>
        <source>this level has no layers to choose from</source>
        <translation>이 레벨에는 고를 레이어가 없습니다</translation>
    </message>
    <message>
        <source>{symbols} and {count:,} more</source>
        <translation>{symbols} 외 {count:,}개</translation>
    </message>
    <message>
        <source>this level needs a legend for its symbols: {symbols}; expected their meanings, in a line like this one:</source>
        <translation>이 레벨의 기호에는 범례가 필요합니다: {symbols}. 다음과 같은 줄로 뜻을 알려 주어야 합니다:</translation>
    </message>
    <message>
        <source>the number of different symbols</source>
        <translation>서로 다른 기호의 수</translation>
    </message>
    <message>
        <source>the number of cells in all layers</source>
        <translation>모든 레이어의 칸 수</translation>
    </message>
    <message>
        <source>there is no layer {name}; expected one of: {names}</source>
        <translation>{name} 레이어가 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>a file on this computer that ends in {extensions}</source>
        <translation>이 컴퓨터에 있고 {extensions}(으)로 끝나는 파일</translation>
    </message>
    <message>
        <source>it cannot be found from text that is no file</source>
        <translation>파일이 아닌 텍스트에서는 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>the number of pixels</source>
        <translation>픽셀의 수</translation>
    </message>
    <message>
        <source>this picture is damaged, or of a kind that cannot be read</source>
        <translation>그림이 손상되었거나 읽을 수 없는 종류입니다</translation>
    </message>
    <message>
        <source>this picture has over {most} colours, as a photo or a smoothed drawing does; expected flat colours</source>
        <translation>사진이나 부드럽게 처리한 그림처럼 색이 {most}개를 넘습니다. 단색으로 칠한 그림이어야 합니다</translation>
    </message>
    <message>
        <source>each block of {side} x {side} pixels was read as one cell</source>
        <translation>{side} x {side} 픽셀 블록 하나를 한 칸으로 읽었습니다</translation>
    </message>
    <message>
        <source>a field is missing or wrong: {reason}</source>
        <translation>필드가 없거나 잘못되었습니다: {reason}</translation>
    </message>
    <message>
        <source>layers or fields are nested too deeply</source>
        <translation>레이어나 필드가 너무 깊이 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>skipped 1 object outside the map</source>
        <translation>지도 밖에 있는 오브젝트 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} objects outside the map</source>
        <translation>지도 밖에 있는 오브젝트 {count}개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped 1 player or boss that something else covers</source>
        <translation>다른 것에 덮인 플레이어나 보스 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} players or bosses that something else covers</source>
        <translation>다른 것에 덮인 플레이어나 보스 {count}개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>1 large object is a wall only in the cell under its centre</source>
        <translation>큰 오브젝트 1개는 그 중심 아래의 칸에서만 벽입니다</translation>
    </message>
    <message>
        <source>{count} large objects are walls only in the cells under their centres</source>
        <translation>큰 오브젝트 {count}개는 그 중심 아래의 칸에서만 벽입니다</translation>
    </message>
    <message>
        <source>a {kind} is not played on a map</source>
        <translation>{kind} 퍼즐은 지도에서 하는 것이 아닙니다</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>{row}행 {column}열</translation>
    </message>
    <message>
        <source>this is a second boss; expected one</source>
        <translation>두 번째 보스입니다. 하나여야 합니다</translation>
    </message>
    <message>
        <source>this is one player too many; the limit is {most}</source>
        <translation>플레이어가 너무 많습니다. 한도는 {most}명입니다</translation>
    </message>
    <message>
        <source>its data is damaged; expected tile numbers as {encoding}</source>
        <translation>데이터가 손상되었습니다. {encoding} 형식의 타일 번호여야 합니다</translation>
    </message>
    <message>
        <source>it has more tiles than its {size:,} cells</source>
        <translation>타일이 칸 수({size:,}개)보다 많습니다</translation>
    </message>
    <message>
        <source>it has {count:,} tiles; expected {size:,}</source>
        <translation>타일이 {count:,}개 있습니다. {size:,}개여야 합니다</translation>
    </message>
    <message>
        <source>this map is {orientation}; expected a square grid</source>
        <translation>{orientation} 지도입니다. 정사각형 격자여야 합니다</translation>
    </message>
    <message>
        <source>skipped 1 object that has no class or name</source>
        <translation>클래스도 이름도 없는 오브젝트 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} objects that have no class or name</source>
        <translation>클래스도 이름도 없는 오브젝트 {count}개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>layer {name} was read without its offset</source>
        <translation>{name} 레이어를 오프셋 없이 읽었습니다</translation>
    </message>
    <message>
        <source>layer {name}: {fault}</source>
        <translation>레이어 {name}: {fault}</translation>
    </message>
    <message>
        <source>the classes in {name} are not known: {fault}</source>
        <translation>{name}에 있는 클래스를 알 수 없습니다: {fault}</translation>
    </message>
    <message>
        <source>a Tiled map holds a single raid or heist</source>
        <translation>Tiled 지도에는 레이드나 잠입 하나만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>the legend and layers that were given are not used, as this is no level</source>
        <translation>레벨이 아니므로 지정한 범례와 레이어는 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 통합 문서</translation>
    </message>
    <message>
        <source>expected the numbers of regions and of roads, and then a line for each road</source>
        <translation>지역과 길의 수가 나오고, 이어서 길마다 한 줄씩 있어야 합니다</translation>
    </message>
    <message>
        <source>this line counts {count:,} roads, but {listed:,} lines follow</source>
        <translation>이 줄은 길이 {count:,}개라고 하지만, 뒤에 {listed:,}줄이 있습니다</translation>
    </message>
    <message>
        <source>{text} was read as the numbers of regions and of roads</source>
        <translation>{text} 부분을 지역과 길의 수로 읽었습니다</translation>
    </message>
    <message>
        <source>Roads under a line of counts</source>
        <translation>개수 줄 아래의 길 목록</translation>
    </message>
    <message>
        <source>both ends are in one column; expected two</source>
        <translation>양 끝이 같은 열에 있습니다. 서로 다른 두 열이어야 합니다</translation>
    </message>
    <message>
        <source>this is no matrix; expected a square table of lengths</source>
        <translation>행렬이 아닙니다. 길이가 적힌 정사각형 표여야 합니다</translation>
    </message>
    <message>
        <source>this square table was read as a matrix of lengths, in which a blank or 0 is no road</source>
        <translation>이 정사각형 표를 길이의 행렬로 읽었습니다. 빈칸이나 0은 길이 없다는 뜻입니다</translation>
    </message>
    <message>
        <source>skipped 1 number on the diagonal</source>
        <translation>대각선의 수 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} numbers on the diagonal</source>
        <translation>대각선의 수 {count}개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>no column is headed {name}; expected the same headings on both sides</source>
        <translation>머리글이 {name}인 열이 없습니다. 행과 열의 머리글이 같아야 합니다</translation>
    </message>
    <message>
        <source>the table goes on here; expected {size} rows and columns</source>
        <translation>표가 여기서 더 이어집니다. 행과 열이 {size}개여야 합니다</translation>
    </message>
    <message>
        <source>Matrix of lengths</source>
        <translation>길이의 행렬</translation>
    </message>
    <message>
        <source>only one end&apos;s column is given; expected those of both ends</source>
        <translation>한쪽 끝의 열만 지정되었습니다. 양 끝의 열이 모두 있어야 합니다</translation>
    </message>
    <message>
        <source>this is not valid JSON: {reason}</source>
        <translation>올바른 JSON이 아닙니다: {reason}</translation>
    </message>
    <message>
        <source>this JSON is nested too deeply, or has a number that is too long</source>
        <translation>이 JSON은 너무 깊이 중첩되어 있거나 너무 긴 수가 있습니다</translation>
    </message>
    <message>
        <source>there is no sheet {name}; expected one of: {names}</source>
        <translation>{name} 시트가 없습니다. 다음 중 하나여야 합니다: {names}</translation>
    </message>
    <message>
        <source>sheet {names} is not used</source>
        <translation>{names} 시트는 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>sheets {names} are not used</source>
        <translation>{names} 시트는 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>several sheets could hold the roads ({names}); expected the headings &apos;from&apos; and &apos;to&apos; on one, or --layer</source>
        <translation>길이 들어 있을 만한 시트가 여럿입니다({names}). 하나에 &apos;from&apos;과 &apos;to&apos; 머리글을 달거나 --layer로 골라야 합니다</translation>
    </message>
    <message>
        <source>unpacked, this workbook is over the limit of {most} MB</source>
        <translation>이 통합 문서는 압축을 풀면 한도인 {most} MB를 넘습니다</translation>
    </message>
    <message>
        <source>this workbook is damaged; expected one that Excel opens</source>
        <translation>통합 문서가 손상되었습니다. Excel에서 열리는 것이어야 합니다</translation>
    </message>
    <message>
        <source>this workbook has no text in its cells, and their colours are not read</source>
        <translation>이 통합 문서의 셀에는 텍스트가 없으며, 셀의 색은 읽지 않습니다</translation>
    </message>
    <message>
        <source>merged cells count only as their first cell</source>
        <translation>병합된 셀은 첫 셀로만 칩니다</translation>
    </message>
    <message>
        <source>the number of cells</source>
        <translation>셀의 수</translation>
    </message>
    <message>
        <source>another program made or changed this file, and it may hold more than Lootpath reads; expected another name</source>
        <translation>다른 프로그램이 만들거나 바꾼 파일이라 Lootpath가 읽는 것보다 많은 내용이 있을 수 있습니다. 다른 이름이어야 합니다</translation>
    </message>
    <message>
        <source>the numbers add up as a drop, but the lines do not; expected three on the first, or --format drop</source>
        <translation>수의 개수는 낙하와 맞지만 줄은 맞지 않습니다. 첫 줄에 수가 셋 있거나 --format drop을 지정해야 합니다</translation>
    </message>
    <message>
        <source>cannot draw to this kind of file; expected .png or .svg</source>
        <translation>이 종류의 파일에는 그릴 수 없습니다. .png나 .svg여야 합니다</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>파일 다시 읽기</translation>
    </message>
    <message>
        <source>&amp;Map for Tiled…</source>
        <translation>Tiled용 지도(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Network for Graphviz…</source>
        <translation>Graphviz용 도로망(&amp;N)…</translation>
    </message>
    <message>
        <source>Export a map for Tiled</source>
        <translation>Tiled용 지도 내보내기</translation>
    </message>
    <message>
        <source>Export a network for Graphviz</source>
        <translation>Graphviz용 도로망 내보내기</translation>
    </message>
    <message>
        <source>&amp;Change the legend…</source>
        <translation>범례 바꾸기(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Read the file again</source>
        <translation>파일 다시 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Follow changes without asking</source>
        <translation>묻지 않고 변경 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open a level with a legend…</source>
        <translation>범례를 정해 레벨 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>가져오기(&amp;M)</translation>
    </message>
    <message>
        <source>{name} has changed on disk.</source>
        <translation>디스크의 {name} 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>{name} has changed on disk, and no longer reads as it did.</source>
        <translation>디스크의 {name} 파일이 바뀌었고, 더는 전처럼 읽히지 않습니다.</translation>
    </message>
    <message>
        <source>this was read with the legend that you gave it before</source>
        <translation>전에 정한 범례로 읽었습니다</translation>
    </message>
    <message>
        <source>The meanings below are suggestions.</source>
        <translation>아래의 뜻은 제안입니다.</translation>
    </message>
    <message>
        <source>The meanings below are those that you gave, with suggestions for any new symbols.</source>
        <translation>아래의 뜻은 전에 정한 것이며, 새 기호에는 제안을 넣었습니다.</translation>
    </message>
    <message>
        <source>The meanings below are those that you gave for {name}.</source>
        <translation>아래의 뜻은 {name}에 정했던 것입니다.</translation>
    </message>
    <message>
        <source>Symbols and their meanings</source>
        <translation>기호와 그 뜻</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>기호</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>뜻</translation>
    </message>
    <message>
        <source>(space)</source>
        <translation>(공백)</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>Open a level</source>
        <translation>레벨 열기</translation>
    </message>
    <message>
        <source>A key opens one door, and is then spent</source>
        <translation>열쇠는 문 하나를 열고 나면 사라짐</translation>
    </message>
    <message>
        <source>Level in the preview</source>
        <translation>미리 볼 레벨</translation>
    </message>
    <message>
        <source>What do the symbols in {name} mean?</source>
        <translation>{name}의 기호는 무슨 뜻인가요?</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Choose at least one layer.</source>
        <translation>레이어를 하나 이상 고르세요.</translation>
    </message>
    <message>
        <source>None: every road is 1</source>
        <translation>없음: 모든 길이 1</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>읽은 내용</translation>
    </message>
    <message>
        <source>Regions: {regions:,}. Roads: {roads:,}.</source>
        <translation>지역 {regions:,}개, 길 {roads:,}개.</translation>
    </message>
    <message>
        <source>A range of {range} is suggested: a usual landing then reaches its nearest few regions.</source>
        <translation>수색 범위 {range}을(를) 제안합니다. 보통의 낙하 지점에서 가까운 지역 몇 곳에 닿는 범위입니다.</translation>
    </message>
    <message>
        <source>{name} was made or changed by another program, and may hold more than Lootpath reads. Lootpath does not save over it.</source>
        <translation>{name} 파일은 다른 프로그램이 만들거나 바꾼 것이라 Lootpath가 읽는 것보다 많은 내용이 있을 수 있습니다. Lootpath는 이 파일을 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>this fits no format that Lootpath reads; in the likeliest, {fault}</source>
        <translation>Lootpath가 읽는 어느 형식에도 맞지 않습니다. 가장 가까운 형식으로 보면: {fault}</translation>
    </message>
    <message>
        <source>{fault} (a level in another alphabet needs a legend: --tile, or File &gt; Import)</source>
        <translation>{fault} (다른 기호로 그린 레벨에는 범례가 필요합니다: --tile 또는 파일 &gt; 가져오기)</translation>
    </message>
    <message>
        <source>this lists each region&apos;s neighbours on one line; expected one road a line</source>
        <translation>한 줄에 한 지역의 이웃을 모두 적은 목록입니다. 한 줄에 길 하나여야 합니다</translation>
    </message>
    <message>
        <source>skipped 1 empty row inside the level</source>
        <translation>레벨 안의 빈 행 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped {count} empty rows inside the level</source>
        <translation>레벨 안의 빈 행 {count}개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>the layers&apos; grids differ, and that of {name} gives the cells</source>
        <translation>레이어마다 격자가 달라 {name}의 격자를 칸으로 삼았습니다</translation>
    </message>
    <message>
        <source>the picture does not divide into equal blocks, so each pixel was read as one cell</source>
        <translation>그림이 같은 크기의 블록으로 나뉘지 않아 픽셀 하나를 한 칸으로 읽었습니다</translation>
    </message>
    <message>
        <source>hidden layers count like the others: {names}</source>
        <translation>숨긴 레이어도 다른 레이어와 똑같이 칩니다: {names}</translation>
    </message>
    <message>
        <source>this is a table of positions; expected two regions and a length on each row</source>
        <translation>위치의 표입니다. 행마다 두 지역과 길이가 있어야 합니다</translation>
    </message>
    <message>
        <source>only the cells&apos; text was read, and not their colours</source>
        <translation>셀의 텍스트만 읽었고 색은 읽지 않았습니다</translation>
    </message>
    <message>
        <source>the number of cells along a side</source>
        <translation>한 변의 칸 수</translation>
    </message>
    <message>
        <source>a number here is infinite or NaN, or a list holds itself; expected plain values</source>
        <translation>무한대나 NaN인 수가 있거나 목록이 자기 자신을 담고 있습니다. 보통의 값이어야 합니다</translation>
    </message>
    <message>
        <source>it is not clear which column or attribute is the length, if any ({names}); expected one to be chosen, with --length-column on the command line, where &apos;none&apos; makes every road 1</source>
        <translation>어느 열이나 속성이 길이인지 분명하지 않습니다({names}). 하나를 골라야 합니다(명령줄에서는 --length-column, &apos;none&apos;은 모든 길을 1로 만듭니다)</translation>
    </message>
    <message>
        <source>the number of cells in a row, or of styles</source>
        <translation>한 행의 셀이나 스타일의 수</translation>
    </message>
    <message>
        <source>this is no list of roads; if it is a level, expected text in its cells, as their colours are not read</source>
        <translation>길의 목록이 아닙니다. 레벨이라면 셀의 색은 읽지 않으므로 셀에 텍스트가 있어야 합니다</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>Some markers or settings that you changed here no longer fit the file. Undo brings them back.</source>
        <translation>여기서 바꾼 플레이어, 보스 또는 설정 일부가 더는 파일에 맞지 않습니다. 실행 취소로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Reading it again replaces what you drew here.</source>
        <translation>다시 읽으면 여기서 그린 내용이 바뀝니다.</translation>
    </message>
    <message>
        <source>It can be read again after play.</source>
        <translation>플레이를 마친 뒤에 다시 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>{name} has changed on disk, and its legend needs another look.</source>
        <translation>디스크의 {name} 파일이 바뀌어 범례를 다시 살펴봐야 합니다.</translation>
    </message>
    <message>
        <source>Reading {name} again replaces what you drew in its tab.</source>
        <translation>{name} 파일을 다시 읽으면 이 탭에서 그린 내용이 바뀝니다.</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>벽(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>빈 칸(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>플레이어(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Boss</source>
        <translation>보스(&amp;B)</translation>
    </message>
    <message>
        <source>D&amp;ocument</source>
        <translation>문서(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>열쇠(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Door</source>
        <translation>문(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Arrow</source>
        <translation>화살표(&amp;A)</translation>
    </message>
    <message>
        <source>Select symbols, or a layer, to see where they are. Click a meaning or press Space to change theirs.</source>
        <translation>기호나 레이어를 선택하면 어디에 있는지 보입니다. 뜻을 클릭하거나 Space를 눌러 바꾸세요.</translation>
    </message>
    <message>
        <source>This lesson takes maps of up to {most:,} cells, and this one has {cells:,} ({rows} × {columns}).</source>
        <translation>이 수업은 {most:,}칸까지의 지도만 다루는데, 이 지도는 {cells:,}칸({rows} × {columns})입니다.</translation>
    </message>
    <message>
        <source>It is at the front, as it has waited longest.</source>
        <translation>가장 오래 기다려서 맨 앞에 있습니다.</translation>
    </message>
    <message>
        <source>It joined later than the cell at the front, and a queue is first in, first out.</source>
        <translation>맨 앞의 칸보다 늦게 들어왔고, 큐에서는 먼저 들어온 것이 먼저 나갑니다.</translation>
    </message>
    <message>
        <source>Which cell leaves the queue next?</source>
        <translation>다음에 큐에서 나오는 칸은 어느 것입니까?</translation>
    </message>
    <message>
        <source>up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>It is open, and the search has not seen it yet.</source>
        <translation>지나갈 수 있고, 탐색이 아직 보지 않은 칸입니다.</translation>
    </message>
    <message>
        <source>Any open neighbour that is new will do. This lesson takes {cell} first.</source>
        <translation>지나갈 수 있는 새 이웃이면 어느 것이든 됩니다. 이 수업은 {cell} 칸을 먼저 넣습니다.</translation>
    </message>
    <message>
        <source>Which neighbour of {cell} can join the queue next?</source>
        <translation>{cell} 칸의 이웃 중 다음에 큐에 들어갈 수 있는 것은 어느 것입니까?</translation>
    </message>
    <message>
        <source>Right: {answer}. {why}</source>
        <translation>정답입니다: {answer}. {why}</translation>
    </message>
    <message>
        <source>The answer: {answer}. {why}</source>
        <translation>정답: {answer}. {why}</translation>
    </message>
    <message>
        <source>Wrong: {chosen}. {why} The answer: {answer}.</source>
        <translation>오답입니다: {chosen}. {why} 정답: {answer}.</translation>
    </message>
    <message>
        <source>The answer to this puzzle is not proven, so no lesson can end on it.</source>
        <translation>이 퍼즐의 답은 증명되지 않아서, 그 답으로 끝나는 수업을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>수업 준비 중</translation>
    </message>
    <message>
        <source>A lesson has at most {most:,} steps, and this method takes more on this puzzle.</source>
        <translation>수업은 최대 {most:,}단계인데, 이 퍼즐에서 이 방법은 그보다 더 걸립니다.</translation>
    </message>
    <message>
        <source>This lesson takes up to {most_regions} regions and {most_roads} roads, and this network has {regions:,} and {roads:,}.</source>
        <translation>이 수업은 지역 {most_regions}개와 길 {most_roads}개까지만 다루는데, 여기에는 지역 {regions:,}개와 길 {roads:,}개가 있습니다.</translation>
    </message>
    <message>
        <source>dist[i][j] ← 0 where i = j, and ∞ elsewhere</source>
        <translation>거리[i][j] ← i = j이면 0, 아니면 ∞</translation>
    </message>
    <message>
        <source>for each road i–j: dist[i][j] ← min(dist[i][j], its length)</source>
        <translation>길 i–j마다: 거리[i][j] ← 최솟값(거리[i][j], 길의 길이)</translation>
    </message>
    <message>
        <source>for each middle region k:</source>
        <translation>경유 지역 k마다:</translation>
    </message>
    <message>
        <source>for each pair of regions i, j:</source>
        <translation>지역의 쌍 i, j마다:</translation>
    </message>
    <message>
        <source>if dist[i][k] + dist[k][j] &lt; dist[i][j]:</source>
        <translation>거리[i][k] + 거리[k][j] &lt; 거리[i][j]이면:</translation>
    </message>
    <message>
        <source>dist[i][j] ← dist[i][k] + dist[k][j]</source>
        <translation>거리[i][j] ← 거리[i][k] + 거리[k][j]</translation>
    </message>
    <message>
        <source>for each row i: sum[i] ← items of all j with dist[i][j] ≤ range</source>
        <translation>행 i마다: 합[i] ← 거리[i][j] ≤ 수색 범위인 모든 j의 아이템</translation>
    </message>
    <message>
        <source>answer ← the largest sum</source>
        <translation>답 ← 가장 큰 합</translation>
    </message>
    <message>
        <source>for each landing s:</source>
        <translation>낙하 지점 s마다:</translation>
    </message>
    <message>
        <source>heap ← [(0, s)];  dist ← 0 for s, and ∞ elsewhere</source>
        <translation>힙 ← [(0, s)];  거리 ← s는 0, 나머지는 ∞</translation>
    </message>
    <message>
        <source>while the heap is not empty:</source>
        <translation>힙이 빌 때까지 반복:</translation>
    </message>
    <message>
        <source>(d, u) ← pop the smallest entry</source>
        <translation>(d, u) ← 가장 작은 항목을 꺼냄</translation>
    </message>
    <message>
        <source>if d &gt; dist[u]: skip it, as it is stale</source>
        <translation>d &gt; 거리[u]이면: 낡은 항목이므로 건너뜀</translation>
    </message>
    <message>
        <source>sum[s] ← sum[s] + items[u]</source>
        <translation>합[s] ← 합[s] + 아이템[u]</translation>
    </message>
    <message>
        <source>for each road u–v, of length w:</source>
        <translation>길이가 w인 길 u–v마다:</translation>
    </message>
    <message>
        <source>if d + w &lt; dist[v] and d + w ≤ range:</source>
        <translation>d + w &lt; 거리[v]이고 d + w ≤ 수색 범위이면:</translation>
    </message>
    <message>
        <source>dist[v] ← d + w;  push (d + w, v)</source>
        <translation>거리[v] ← d + w;  힙에 (d + w, v) 넣음</translation>
    </message>
    <message>
        <source>1 way tried</source>
        <translation>경로 비교 1번</translation>
    </message>
    <message>
        <source>{count} ways tried</source>
        <translation>경로 비교 {count}번</translation>
    </message>
    <message>
        <source>{ways} + {moves:,} heap moves</source>
        <translation>{ways} + 힙 연산 {moves:,}번</translation>
    </message>
    <message>
        <source>Floyd-Warshall</source>
        <translation>플로이드-워셜</translation>
    </message>
    <message>
        <source>Dijkstra from every region</source>
        <translation>지역마다 다익스트라</translation>
    </message>
    <message>
        <source>Heap, smallest first</source>
        <translation>힙, 작은 것부터</translation>
    </message>
    <message>
        <source>Heap, in the order of the regions</source>
        <translation>힙, 지역 순서대로</translation>
    </message>
    <message>
        <source>Distances from {s}, newest first</source>
        <translation>{s}에서의 거리, 최근 것부터</translation>
    </message>
    <message>
        <source>Sums within {range}</source>
        <translation>수색 범위 {range} 안의 합</translation>
    </message>
    <message>
        <source>A new search starts from {u}, which goes on the heap at 0.</source>
        <translation>{u} 지역을 거리 0으로 힙에 넣고 새 탐색을 시작합니다.</translation>
    </message>
    <message>
        <source>The entry says {d}, and the best distance known for {u} is {known}.</source>
        <translation>항목의 거리는 {d}이고, {u} 지역의 알려진 최단 거리는 {known}입니다.</translation>
    </message>
    <message>
        <source>its items are added</source>
        <translation>아이템을 더한다</translation>
    </message>
    <message>
        <source>it is skipped</source>
        <translation>건너뛴다</translation>
    </message>
    <message>
        <source>{u} came off the heap at {d}. What happens to it?</source>
        <translation>거리가 {d}인 {u} 지역을 힙에서 꺼냈습니다. 이제 어떻게 합니까?</translation>
    </message>
    <message>
        <source>{u} at {d} comes off the heap, as no entry is smaller.</source>
        <translation>더 작은 항목이 없으므로 거리가 {d}인 {u} 지역을 힙에서 꺼냅니다.</translation>
    </message>
    <message>
        <source>Its entry is {d}, and the heap has one of {least}.</source>
        <translation>그 항목의 거리는 {d}인데, 힙에는 거리가 {least}인 항목이 있습니다.</translation>
    </message>
    <message>
        <source>No entry is smaller than {least}.</source>
        <translation>{least}보다 작은 항목은 없습니다.</translation>
    </message>
    <message>
        <source>It ties at {least} with {u}, which this lesson takes first.</source>
        <translation>{u} 지역과 똑같이 거리가 {least}이고, 이 수업은 그쪽을 먼저 꺼냅니다.</translation>
    </message>
    <message>
        <source>Which region comes off the heap next?</source>
        <translation>다음에 힙에서 나오는 지역은 어느 것입니까?</translation>
    </message>
    <message>
        <source>{u} was settled at {known} already, so this entry of {d} is stale and is skipped.</source>
        <translation>{u} 지역은 이미 거리 {known}에서 확정되었으므로, 거리가 {d}인 이 낡은 항목은 건너뜁니다.</translation>
    </message>
    <message>
        <source>{u} is settled at {d}, and its items ({items:,}) bring the sum to {total:,}.</source>
        <translation>{u} 지역이 거리 {d}에서 확정되고, 아이템 {items:,}개를 더하면 합은 {total:,}입니다.</translation>
    </message>
    <message>
        <source>The way is {sum}, against {known} so far and a range of {range}.</source>
        <translation>이 경로는 {sum}이고, 지금까지의 거리는 {known}, 수색 범위는 {range}입니다.</translation>
    </message>
    <message>
        <source>it is pushed</source>
        <translation>힙에 넣는다</translation>
    </message>
    <message>
        <source>it is no shorter</source>
        <translation>더 짧지 않다</translation>
    </message>
    <message>
        <source>it is out of range</source>
        <translation>범위를 벗어난다</translation>
    </message>
    <message>
        <source>A road of {length} leads from {u} to {v}. What becomes of that way?</source>
        <translation>길이가 {length}인 길이 {u}에서 {v}까지 이어집니다. 이 경로는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>{v} by way of {u} is {sum}, its best so far, so it goes on the heap.</source>
        <translation>{u} 지역을 거쳐 {v}까지는 {sum}이고, 지금까지 가장 짧으므로 힙에 넣습니다.</translation>
    </message>
    <message>
        <source>{v} by way of {u} is {sum}, which does not beat {known}.</source>
        <translation>{u} 지역을 거쳐 {v}까지는 {sum}이고, {known}보다 짧지 않습니다.</translation>
    </message>
    <message>
        <source>{v} by way of {u} is {sum}, which is beyond the range of {range}.</source>
        <translation>{u} 지역을 거쳐 {v}까지는 {sum}이고, 수색 범위 {range} 밖입니다.</translation>
    </message>
    <message>
        <source>The heap is empty, so a landing in {s} yields {total:,}.</source>
        <translation>힙이 비었으므로 {s}에 낙하할 때의 획득량은 {total:,}입니다.</translation>
    </message>
    <message>
        <source>Distances, and the sums within {range}</source>
        <translation>거리와 수색 범위 {range} 안의 합</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>합</translation>
    </message>
    <message>
        <source>Distances, with {k} in the middle</source>
        <translation>거리, 경유 지역은 {k}</translation>
    </message>
    <message>
        <source>Each region is at 0 from itself, and no other way is known yet, which is written ∞.</source>
        <translation>각 지역에서 자신까지는 0이고, 다른 경로는 아직 모르므로 ∞로 적습니다.</translation>
    </message>
    <message>
        <source>A road from {i} to itself cannot beat 0, so nothing changes.</source>
        <translation>{i}에서 자신으로 가는 길은 0보다 짧을 수 없으므로 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The road {i}–{j} puts {length} in the matrix, once for each direction.</source>
        <translation>{i}–{j} 길의 길이 {length} 값을 방향마다 한 번씩 행렬에 적습니다.</translation>
    </message>
    <message>
        <source>Another road {i}–{j}, of {length}, is no shorter than the one before, so nothing changes.</source>
        <translation>길이가 {length}인 또 다른 {i}–{j} 길은 앞의 길보다 짧지 않으므로 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>A cell keeps the smaller of what it had and the road&apos;s length.</source>
        <translation>칸에는 원래 값과 길의 길이 중 작은 쪽이 남습니다.</translation>
    </message>
    <message>
        <source>The next road is {i}–{j}, of length {length}. What does their cell hold afterwards?</source>
        <translation>다음은 길이가 {length}인 {i}–{j} 길입니다. 그 뒤 이 쌍의 칸에는 어떤 값이 들어 있습니까?</translation>
    </message>
    <message>
        <source>{k} is the middle region now: is any pair nearer by way of it?</source>
        <translation>이제 경유 지역은 {k}입니다. 이곳을 거치면 더 가까워지는 쌍이 있을까요?</translation>
    </message>
    <message>
        <source>The cell takes the smaller of {known} and {sum}.</source>
        <translation>칸에는 원래 값({known})과 경유한 값({sum}) 중 작은 쪽이 들어갑니다.</translation>
    </message>
    <message>
        <source>{i} to {j} is tried by way of {k}. What does their cell hold afterwards?</source>
        <translation>{i}에서 {j}까지 {k} 지역을 거쳐 봅니다. 그 뒤 이 쌍의 칸에는 어떤 값이 들어 있습니까?</translation>
    </message>
    <message>
        <source>{i} to {j} by way of {k} is {sum}, which beats {known}, so the cell changes.</source>
        <translation>{i}에서 {j}까지 {k} 지역을 거치면 {sum}이고, {known}보다 짧으므로 칸이 바뀝니다.</translation>
    </message>
    <message>
        <source>{i} to {j} by way of {k} is {sum}, which does not beat {known}, so the cell stays.</source>
        <translation>{i}에서 {j}까지 {k} 지역을 거치면 {sum}이고, {known}보다 짧지 않으므로 칸은 그대로입니다.</translation>
    </message>
    <message>
        <source>No pair is nearer by way of {k}, so this round left the matrix as it was.</source>
        <translation>{k} 지역을 거쳐 가까워지는 쌍이 없어서, 이번 라운드에는 행렬이 그대로입니다.</translation>
    </message>
    <message>
        <source>By way of {k}, 1 pair came nearer: its cells and its roads are marked.</source>
        <translation>{k} 지역을 거쳐 1쌍이 가까워졌고, 그 칸과 길을 표시했습니다.</translation>
    </message>
    <message>
        <source>By way of {k}, {count} pairs came nearer: their cells and their roads are marked.</source>
        <translation>{k} 지역을 거쳐 {count}쌍이 가까워졌고, 그 칸과 길을 표시했습니다.</translation>
    </message>
    <message>
        <source>In the row of {i}, the items of the regions at {range} or less add up to {total:,}.</source>
        <translation>{i} 행에서 거리가 {range} 이하인 지역의 아이템을 더하면 {total:,}개입니다.</translation>
    </message>
    <message>
        <source>Every region at {range} or less counts, and so does {i} itself.</source>
        <translation>거리가 {range} 이하인 지역은 모두 세고, {i} 자신도 셉니다.</translation>
    </message>
    <message>
        <source>How many items are within {range} of {i}?</source>
        <translation>{i}에서 거리 {range} 안에 있는 아이템은 몇 개입니까?</translation>
    </message>
    <message>
        <source>The answer is {answer:,}, the largest sum, from a landing in {regions}.</source>
        <translation>답은 가장 큰 합인 {answer:,}이고, {regions}에 낙하할 때 나옵니다.</translation>
    </message>
    <message>
        <source>queue ← [the start];  keys ← those held from the start</source>
        <translation>큐 ← [시작 칸];  열쇠 ← 처음부터 가진 열쇠</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>큐가 빌 때까지 반복:</translation>
    </message>
    <message>
        <source>cell ← take the front of the queue</source>
        <translation>칸 ← 큐의 맨 앞을 꺼냄</translation>
    </message>
    <message>
        <source>if a document is there: take it</source>
        <translation>문서가 있으면: 가져감</translation>
    </message>
    <message>
        <source>if a new key is there: add it to keys</source>
        <translation>새 열쇠가 있으면: 열쇠에 더함</translation>
    </message>
    <message>
        <source>move the doors that wait for it to the queue</source>
        <translation>그 열쇠를 기다리던 문을 큐로 옮김</translation>
    </message>
    <message>
        <source>for each neighbour that is not a wall and not yet seen:</source>
        <translation>벽이 아니고 아직 보지 않은 이웃마다:</translation>
    </message>
    <message>
        <source>if it is a door whose key is not held: let it wait</source>
        <translation>열쇠가 없는 문이면: 대기 목록에 넣음</translation>
    </message>
    <message>
        <source>else: add it to the queue</source>
        <translation>아니면: 큐에 넣음</translation>
    </message>
    <message>
        <source>The flood counts all that is within reach, which is right only while every step can be taken back. This map has arrows or single-use doors, so one walk may get less.</source>
        <translation>플러드 필은 닿을 수 있는 것을 모두 세는데, 이는 모든 걸음을 되돌릴 수 있을 때만 맞습니다. 이 지도에는 화살표나 일회용 문이 있어서 한 번의 이동으로는 그보다 적게 모을 수 있습니다.</translation>
    </message>
    <message>
        <source>Flood with doors that wait</source>
        <translation>문을 대기시키는 플러드 필</translation>
    </message>
    <message>
        <source>1 cell taken</source>
        <translation>꺼낸 칸 1개</translation>
    </message>
    <message>
        <source>{count} cells taken</source>
        <translation>꺼낸 칸 {count}개</translation>
    </message>
    <message>
        <source>Queue, front first</source>
        <translation>큐, 맨 앞부터</translation>
    </message>
    <message>
        <source>Doors that wait</source>
        <translation>기다리는 문</translation>
    </message>
    <message>
        <source>The flood starts where the thief stands, with {cell} in the queue.</source>
        <translation>도둑이 서 있는 {cell} 칸을 큐에 넣고 탐색을 시작합니다.</translation>
    </message>
    <message>
        <source>The flood starts at {cell}, on a ring of floor around the map.</source>
        <translation>지도를 둘러싼 바닥 위의 {cell} 칸에서 탐색을 시작합니다.</translation>
    </message>
    <message>
        <source>{cell} leaves the front of the queue.</source>
        <translation>{cell} 칸을 큐의 맨 앞에서 꺼냅니다.</translation>
    </message>
    <message>
        <source>{cell} holds a document, which makes {taken} so far.</source>
        <translation>{cell} 칸에 문서가 있어서 지금까지 {taken}개가 됩니다.</translation>
    </message>
    <message>
        <source>{cell} holds key {key}, which is held from now on.</source>
        <translation>{cell} 칸에 {key} 열쇠가 있어서 이제부터 가지고 다닙니다.</translation>
    </message>
    <message>
        <source>No door {door} is waiting, and any that is met later will open at once.</source>
        <translation>기다리는 {door} 문은 없고, 앞으로 만나는 것은 바로 열립니다.</translation>
    </message>
    <message>
        <source>1 door {door} was waiting for this key, and now joins the queue.</source>
        <translation>이 열쇠를 기다리던 {door} 문 1개가 이제 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>{count} doors {door} were waiting for this key, and now join the queue.</source>
        <translation>이 열쇠를 기다리던 {door} 문 {count}개가 이제 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>Every door {door} on the waiting list joins, and no other door.</source>
        <translation>대기 목록의 {door} 문은 모두 들어가고, 다른 문은 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Key {key} is found. How many doors join the queue now?</source>
        <translation>{key} 열쇠를 찾았습니다. 지금 큐에 들어가는 문은 몇 개입니까?</translation>
    </message>
    <message>
        <source>Key {key} is held.</source>
        <translation>{key} 열쇠를 가지고 있습니다.</translation>
    </message>
    <message>
        <source>Key {key} is not held, but may turn up later.</source>
        <translation>{key} 열쇠는 아직 없지만 나중에 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>it joins the queue</source>
        <translation>큐에 들어간다</translation>
    </message>
    <message>
        <source>it waits</source>
        <translation>기다린다</translation>
    </message>
    <message>
        <source>it counts as a wall</source>
        <translation>벽으로 친다</translation>
    </message>
    <message>
        <source>The flood meets door {door} at {cell}. What happens to it?</source>
        <translation>탐색이 {cell} 칸에서 {door} 문을 만납니다. 이 문은 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>그곳은 지도 밖입니다.</translation>
    </message>
    <message>
        <source>That is a door, and its key is not held.</source>
        <translation>그곳은 문이고, 그 열쇠가 없습니다.</translation>
    </message>
    <message>
        <source>The flood has seen it already.</source>
        <translation>탐색이 이미 본 칸입니다.</translation>
    </message>
    <message>
        <source>Key {key} is held, so door {door} at {cell} joins the queue like any floor.</source>
        <translation>{key} 열쇠가 있으므로 {cell} 칸의 {door} 문은 바닥처럼 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>{cell} is new, so it joins the back of the queue.</source>
        <translation>{cell} 칸은 처음 보므로 큐의 맨 뒤에 들어갑니다.</translation>
    </message>
    <message>
        <source>Key {key} is not held, so door {door} at {cell} goes on the waiting list.</source>
        <translation>{key} 열쇠가 없으므로 {cell} 칸의 {door} 문은 대기 목록에 들어갑니다.</translation>
    </message>
    <message>
        <source>The queue is empty, and the answer is {answer}: the new keys found.</source>
        <translation>큐가 비었고, 답은 새로 찾은 열쇠의 수인 {answer}입니다.</translation>
    </message>
    <message>
        <source>The queue is empty, and the answer is {answer}: the documents taken.</source>
        <translation>큐가 비었고, 답은 훔친 문서의 수인 {answer}입니다.</translation>
    </message>
    <message>
        <source>for each open neighbour that has no dist yet:</source>
        <translation>지나갈 수 있고 아직 거리가 없는 이웃마다:</translation>
    </message>
    <message>
        <source>dist[neighbour] ← dist[cell] + 1;  add it to the queue</source>
        <translation>거리[이웃] ← 거리[칸] + 1;  이웃을 큐에 넣음</translation>
    </message>
    <message>
        <source>for each player p, in order of arrival:</source>
        <translation>도착 순서대로 플레이어 p마다:</translation>
    </message>
    <message>
        <source>HP ← HP − rate × seconds since the last arrival</source>
        <translation>HP ← HP − 초당 피해 × 직전 도착 뒤 흐른 초</translation>
    </message>
    <message>
        <source>if HP ≤ 0: stop, as p is too late</source>
        <translation>HP ≤ 0이면: p는 늦었으므로 멈춤</translation>
    </message>
    <message>
        <source>looters ← looters + 1;  rate ← rate + dps[p]</source>
        <translation>획득자 ← 획득자 + 1;  초당 피해 ← 초당 피해 + dps[p]</translation>
    </message>
    <message>
        <source>answer ← looters</source>
        <translation>답 ← 획득자</translation>
    </message>
    <message>
        <source>for each player p:</source>
        <translation>플레이어 p마다:</translation>
    </message>
    <message>
        <source>queue ← [p&apos;s cell];  dist ← 0 for that cell only</source>
        <translation>큐 ← [p의 칸];  거리 ← 그 칸만 0</translation>
    </message>
    <message>
        <source>if the boss is there: arrival[p] ← dist[cell];  next player</source>
        <translation>보스가 있으면: 도착[p] ← 거리[칸];  다음 플레이어로</translation>
    </message>
    <message>
        <source>queue ← [the boss&apos;s cell];  dist ← 0 for that cell only</source>
        <translation>큐 ← [보스의 칸];  거리 ← 그 칸만 0</translation>
    </message>
    <message>
        <source>if p is there: arrival[p] ← dist[cell];  stop after the last p</source>
        <translation>p가 있으면: 도착[p] ← 거리[칸];  마지막 p이면 멈춤</translation>
    </message>
    <message>
        <source>One search from the boss cannot know which keys a player will hold, and here keys open doors ({doors}). Search from each player instead.</source>
        <translation>보스에서 한 번 탐색해서는 플레이어가 어떤 열쇠를 가질지 알 수 없는데, 이 지도에는 열쇠로 여는 문({doors})이 있습니다. 플레이어마다 탐색하는 방법을 고르세요.</translation>
    </message>
    <message>
        <source>Breadth-first search from each player</source>
        <translation>플레이어마다 너비 우선 탐색</translation>
    </message>
    <message>
        <source>Breadth-first search from the boss</source>
        <translation>보스에서 너비 우선 탐색</translation>
    </message>
    <message>
        <source>Distances with keys {keys}, newest first</source>
        <translation>{keys} 열쇠를 가졌을 때의 거리, 최근 것부터</translation>
    </message>
    <message>
        <source>Distances, newest first</source>
        <translation>거리, 최근 것부터</translation>
    </message>
    <message>
        <source>time {seconds} s</source>
        <translation>시각 {seconds}초</translation>
    </message>
    <message>
        <source>rate {rate:,}</source>
        <translation>초당 피해 {rate:,}</translation>
    </message>
    <message>
        <source>looters {looters}</source>
        <translation>획득자 {looters}명</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>A new search starts from player {id}: {cell} is in the queue, at distance 0.</source>
        <translation>플레이어 {id}에게서 새 탐색을 시작합니다. {cell} 칸이 거리 0으로 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>The only search starts from the boss: {cell} is in the queue, at distance 0.</source>
        <translation>보스에게서 단 한 번의 탐색을 시작합니다. {cell} 칸이 거리 0으로 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>{cell} leaves the front of the queue, at distance {distance}.</source>
        <translation>거리가 {distance}인 {cell} 칸을 큐의 맨 앞에서 꺼냅니다.</translation>
    </message>
    <message>
        <source>{cell} joins the queue at distance {distance} with key {key}, and with it every cell is new again.</source>
        <translation>{cell} 칸이 {key} 열쇠를 가지고 거리 {distance}에서 큐에 들어가며, 이 열쇠로는 모든 칸이 다시 새 칸입니다.</translation>
    </message>
    <message>
        <source>{cell} is new, so it gets distance {distance} and joins the back of the queue.</source>
        <translation>{cell} 칸은 처음 보므로 거리 {distance} 값을 받고 큐의 맨 뒤에 들어갑니다.</translation>
    </message>
    <message>
        <source>It has a distance already: {distance}.</source>
        <translation>이미 거리가 있습니다: {distance}.</translation>
    </message>
    <message>
        <source>An arrow forbids that step.</source>
        <translation>화살표 때문에 그렇게 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The boss is here, so player {id} arrives at {seconds} s, and this search can stop.</source>
        <translation>여기에 보스가 있으므로 플레이어 {id}의 도착 시각은 {seconds}초이고, 이 탐색은 끝납니다.</translation>
    </message>
    <message>
        <source>Player {id} stands here, and so arrives at {seconds} s.</source>
        <translation>여기에 서 있는 플레이어 {id}의 도착 시각은 {seconds}초입니다.</translation>
    </message>
    <message>
        <source>The queue is empty, so there is no way to the boss for {players}.</source>
        <translation>큐가 비었으므로 {players}에게는 보스로 가는 길이 없습니다.</translation>
    </message>
    <message>
        <source>The searching is done, and the fight begins with the boss at {hp:,} HP.</source>
        <translation>탐색이 끝났고, 보스의 HP {hp:,}에서 전투가 시작됩니다.</translation>
    </message>
    <message>
        <source>A player gets loot only if the boss has more than 0 HP on their arrival, and it has {hp:,}.</source>
        <translation>도착할 때 보스의 HP가 0보다 커야 전리품을 얻는데, 지금 HP는 {hp:,}입니다.</translation>
    </message>
    <message>
        <source>Does player {id} get loot?</source>
        <translation>{id} 플레이어는 전리품을 얻습니까?</translation>
    </message>
    <message>
        <source>Of those still on their way, nobody arrives before {seconds} s.</source>
        <translation>아직 오는 중인 플레이어 가운데 {seconds}초보다 먼저 도착하는 이는 없습니다.</translation>
    </message>
    <message>
        <source>Player {id} needs {seconds} s, and somebody is sooner.</source>
        <translation>{id} 플레이어는 {seconds}초가 걸리고, 더 빠른 플레이어가 있습니다.</translation>
    </message>
    <message>
        <source>Who arrives next?</source>
        <translation>다음에 도착하는 플레이어는 누구입니까?</translation>
    </message>
    <message>
        <source>The boss is dead by then, so player {id} is too late, as is anyone after.</source>
        <translation>그때 보스는 이미 쓰러졌으므로 {id} 플레이어와 그 뒤의 모두가 늦었습니다.</translation>
    </message>
    <message>
        <source>The boss is alive, so player {id} gets loot, and the rate rises to {rate:,} a second.</source>
        <translation>보스가 살아 있으므로 {id} 플레이어는 전리품을 얻고, 초당 피해는 {rate:,}까지 오릅니다.</translation>
    </message>
    <message>
        <source>The answer is {count}: one player finds the boss alive.</source>
        <translation>답은 {count}입니다. 보스가 살아 있을 때 도착한 플레이어가 한 명입니다.</translation>
    </message>
    <message>
        <source>The answer is {count}: that many players find the boss alive.</source>
        <translation>답은 {count}입니다. 보스가 살아 있을 때 도착한 플레이어의 수입니다.</translation>
    </message>
    <message>
        <source>At most {most} frames are made: here steps {first:,} to {last:,} of {steps:,}.</source>
        <translation>프레임은 최대 {most}개까지 만듭니다. 여기서는 전체 {steps:,}단계 중 {first:,}단계부터 {last:,}단계까지입니다.</translation>
    </message>
    <message>
        <source>A frame for</source>
        <translation>프레임 단위</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>단계마다</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>라운드마다</translation>
    </message>
    <message>
        <source>L&amp;esson</source>
        <translation>수업(&amp;E)</translation>
    </message>
    <message>
        <source>Next method</source>
        <translation>다음 방법</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>먼저 물어보기</translation>
    </message>
    <message>
        <source>Give answer {number}</source>
        <translation>{number}번으로 답하기</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>수업 끝내기</translation>
    </message>
    <message>
        <source>During a lesson</source>
        <translation>수업 중</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>Ask for each step before it is shown (A)</source>
        <translation>각 단계를 보여 주기 전에 먼저 묻습니다 (A)</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>의사 코드</translation>
    </message>
    <message>
        <source>What just happened</source>
        <translation>방금 일어난 일</translation>
    </message>
    <message>
        <source>Data structures</source>
        <translation>자료 구조</translation>
    </message>
    <message>
        <source>Work on the whole puzzle</source>
        <translation>퍼즐 전체에 드는 작업량</translation>
    </message>
    <message>
        <source>Why there is no lesson</source>
        <translation>수업이 없는 이유</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>마지막 단계였습니다.</translation>
    </message>
    <message>
        <source>Step forward, and you are asked before you are shown.</source>
        <translation>한 단계 앞으로 가면, 보여 주기 전에 먼저 묻습니다.</translation>
    </message>
    <message>
        <source>{right:,} of {answered:,} right</source>
        <translation>{answered:,}문제 중 {right:,}개 정답</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>답 보기</translation>
    </message>
    <message>
        <source>A round back</source>
        <translation>한 라운드 뒤로</translation>
    </message>
    <message>
        <source>A round forward</source>
        <translation>한 라운드 앞으로</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>{shown} of {whole}</source>
        <translation>{whole} 중 {shown}</translation>
    </message>
    <message>
        <source>no lesson on this puzzle</source>
        <translation>이 퍼즐에는 수업 없음</translation>
    </message>
    <message>
        <source>Step {now:,} of {steps:,}, round {round:,} of {rounds:,}</source>
        <translation>{now:,} / {steps:,}단계, {round:,} / {rounds:,}라운드</translation>
    </message>
    <message>
        <source>Pasted samples</source>
        <translation>붙여 넣은 예제</translation>
    </message>
    <message>
        <source>Largest inputs</source>
        <translation>가장 큰 입력</translation>
    </message>
    <message>
        <source>It is right {change}.</source>
        <translation>{change} 맞습니다.</translation>
    </message>
    <message>
        <source>No one small change that was tried makes it right. The nearest input that it gets right is:</source>
        <translation>시도한 작은 변경 중 어느 것으로도 맞지 않습니다. 맞힌 입력 중 가장 비슷한 것:</translation>
    </message>
    <message>
        <source>Every wrong answer was too high by exactly {amount}.</source>
        <translation>틀린 답은 모두 정확히 {amount}만큼 컸습니다.</translation>
    </message>
    <message>
        <source>Every wrong answer was too low by exactly {amount}.</source>
        <translation>틀린 답은 모두 정확히 {amount}만큼 작았습니다.</translation>
    </message>
    <message>
        <source>Every wrong answer was too high.</source>
        <translation>틀린 답은 모두 정답보다 컸습니다.</translation>
    </message>
    <message>
        <source>Every wrong answer was too low.</source>
        <translation>틀린 답은 모두 정답보다 작았습니다.</translation>
    </message>
    <message>
        <source>The program prints more than the answers, such as leftover debug output. Print only the answers, and send anything else to the error output.</source>
        <translation>지우지 않은 디버그 출력처럼 답이 아닌 것도 출력합니다. 답만 출력하고, 나머지는 오류 출력으로 보내세요.</translation>
    </message>
    <message>
        <source>Shrinking the input: {size:,} characters left</source>
        <translation>입력을 줄이는 중: {size:,}자 남음</translation>
    </message>
    <message>
        <source>Looking for other failures</source>
        <translation>다른 실패를 찾는 중</translation>
    </message>
    <message>
        <source>Looking for clues</source>
        <translation>단서를 찾는 중</translation>
    </message>
    <message>
        <source>It was right on no input that was tried.</source>
        <translation>시도한 입력 중 맞힌 것이 없습니다.</translation>
    </message>
    <message>
        <source>The program will run with your rights: it can read, change and send your files. Go on only if you trust it.</source>
        <translation>이 프로그램은 사용자의 권한으로 실행되어 파일을 읽고, 바꾸고, 밖으로 보낼 수 있습니다. 믿을 수 있을 때만 계속하세요.</translation>
    </message>
    <message>
        <source>These {count} programs will run with your rights: they can read, change and send your files. Go on only if you trust them.</source>
        <translation>프로그램 {count}개가 사용자의 권한으로 실행되어 파일을 읽고, 바꾸고, 밖으로 보낼 수 있습니다. 믿을 수 있을 때만 계속하세요.</translation>
    </message>
    <message>
        <source>cannot read this folder: {reason}</source>
        <translation>이 폴더를 읽을 수 없습니다: {reason}</translation>
    </message>
    <message>
        <source>there is no program here; expected files such as {names}</source>
        <translation>여기에는 프로그램이 없습니다. {names} 같은 파일이 필요합니다</translation>
    </message>
    <message>
        <source>{seconds:.2f} s at {amount:,}</source>
        <translation>{amount:,}일 때 {seconds:.2f}초</translation>
    </message>
    <message>
        <source>over {timing}</source>
        <translation>{timing} 초과</translation>
    </message>
    <message>
        <source>Its time grows with {what} until it is stopped: {timings}.</source>
        <translation>실행 시간이 {what}에 따라 늘어나다가 중단되었습니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time hardly grows with {what}: {timings}.</source>
        <translation>실행 시간이 {what}에 따라 거의 늘지 않습니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows more slowly than {what}: {timings}.</source>
        <translation>실행 시간이 {what}보다 천천히 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows in step with {what}: {timings}.</source>
        <translation>실행 시간이 {what}에 비례해 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows faster than {what}: {timings}.</source>
        <translation>실행 시간이 {what}보다 빠르게 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows with the square of {what}: {timings}.</source>
        <translation>실행 시간이 {what}의 제곱에 비례해 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows with the cube of {what}: {timings}.</source>
        <translation>실행 시간이 {what}의 세제곱에 비례해 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Its time grows faster than the cube of {what}: {timings}.</source>
        <translation>실행 시간이 {what}의 세제곱보다 빠르게 늘어납니다: {timings}.</translation>
    </message>
    <message>
        <source>Timing the program on ever larger inputs</source>
        <translation>입력을 키워 가며 시간을 재는 중</translation>
    </message>
    <message>
        <source>when mirrored left to right</source>
        <translation>좌우를 뒤집으면</translation>
    </message>
    <message>
        <source>when mirrored top to bottom</source>
        <translation>위아래를 뒤집으면</translation>
    </message>
    <message>
        <source>when rows and columns are swapped</source>
        <translation>행과 열을 맞바꾸면</translation>
    </message>
    <message>
        <source>without the last row</source>
        <translation>마지막 행이 없으면</translation>
    </message>
    <message>
        <source>without the last column</source>
        <translation>마지막 열이 없으면</translation>
    </message>
    <message>
        <source>with one more row of floor at the bottom</source>
        <translation>아래에 빈 칸 한 행을 더하면</translation>
    </message>
    <message>
        <source>with one more column of floor on the right</source>
        <translation>오른쪽에 빈 칸 한 열을 더하면</translation>
    </message>
    <message>
        <source>with one more row of floor at the top</source>
        <translation>위에 빈 칸 한 행을 더하면</translation>
    </message>
    <message>
        <source>with one more column of floor on the left</source>
        <translation>왼쪽에 빈 칸 한 열을 더하면</translation>
    </message>
    <message>
        <source>without the wall at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 벽이 없으면</translation>
    </message>
    <message>
        <source>without any walls</source>
        <translation>벽이 하나도 없으면</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>맞았습니다</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>출력 초과</translation>
    </message>
    <message>
        <source>Does not build</source>
        <translation>컴파일 에러</translation>
    </message>
    <message>
        <source>No compiler</source>
        <translation>컴파일러 없음</translation>
    </message>
    <message>
        <source>Too much memory: the program was stopped at over {limit:g} MB. The answer is {expected}.</source>
        <translation>메모리 초과: {limit:g} MB를 넘어 프로그램을 중단했습니다. 정답은 {expected}입니다.</translation>
    </message>
    <message>
        <source>Given more time, it was right after {seconds:.2f} s.</source>
        <translation>시간을 더 주자 {seconds:.2f}초 만에 맞혔습니다.</translation>
    </message>
    <message>
        <source>{limit:g} s were not enough either.</source>
        <translation>{limit:g}초로도 부족했습니다.</translation>
    </message>
    <message>
        <source>Given more time: {verdict}</source>
        <translation>시간을 더 준 결과: {verdict}</translation>
    </message>
    <message>
        <source>Its answers were right in every case that it finished. It is only too slow.</source>
        <translation>끝까지 실행한 케이스는 모두 맞혔습니다. 너무 느릴 뿐입니다.</translation>
    </message>
    <message>
        <source>Its answers were right, but on this machine it is slower than the judge allowed.</source>
        <translation>답은 맞지만, 이 컴퓨터에서는 채점기의 제한보다 느립니다.</translation>
    </message>
    <message>
        <source>On this machine it took over {seconds:.1f} s, and at most {megabytes:,.0f} MB.</source>
        <translation>이 컴퓨터에서 시간은 {seconds:.1f}초를 넘겼고, 메모리는 최대 {megabytes:,.0f} MB를 썼습니다.</translation>
    </message>
    <message>
        <source>On this machine it took at most {seconds:.2f} s and {megabytes:,.0f} MB.</source>
        <translation>이 컴퓨터에서 최대 {seconds:.2f}초와 {megabytes:,.0f} MB를 썼습니다.</translation>
    </message>
    <message>
        <source>The judge allowed {language} {seconds:g} s and {megabytes:g} MB.</source>
        <translation>채점기의 {language} 제한은 {seconds:g}초와 {megabytes:g} MB였습니다.</translation>
    </message>
    <message>
        <source>That is more memory than the judge allowed.</source>
        <translation>채점기의 메모리 제한을 넘습니다.</translation>
    </message>
    <message>
        <source>{passed:,} of {cases:,}</source>
        <translation>{passed:,} / {cases:,}</translation>
    </message>
    <message>
        <source>{tally}, {count:,} not run</source>
        <translation>{tally}, {count:,}개 생략</translation>
    </message>
    <message>
        <source>Another likely mistake: {cause}</source>
        <translation>또 다른 예상 원인: {cause}</translation>
    </message>
    <message>
        <source>The output given for sample {number} is {theirs}, but our answer is {ours}.</source>
        <translation>예제 {number}의 출력은 {theirs}, Lootpath의 답은 {ours}입니다. 서로 다릅니다.</translation>
    </message>
    <message>
        <source>The sample&apos;s output equals our answer.</source>
        <translation>예제의 출력이 Lootpath의 답과 같습니다.</translation>
    </message>
    <message>
        <source>The outputs of {count} samples equal our answers.</source>
        <translation>예제 {count}개의 출력이 Lootpath의 답과 같습니다.</translation>
    </message>
    <message>
        <source>This is the smallest input found that fails the same way:</source>
        <translation>같은 방식으로 실패하는 입력 중 찾아낸 가장 작은 것:</translation>
    </message>
    <message>
        <source>It fails on this input:</source>
        <translation>이 입력에서 실패합니다:</translation>
    </message>
    <message>
        <source>Clues:</source>
        <translation>단서:</translation>
    </message>
    <message>
        <source>--- Failure {number} of {count} ---</source>
        <translation>--- 실패 {number} / {count} ---</translation>
    </message>
    <message>
        <source>{passed:,} of {cases:,} cases passed.</source>
        <translation>케이스 {cases:,}개 중 {passed:,}개를 통과했습니다.</translation>
    </message>
    <message>
        <source>Case {number:,} failed, and the check stopped. --all goes on.</source>
        <translation>{number:,}번 케이스에서 실패해 채점을 멈췄습니다. --all 옵션을 주면 계속합니다.</translation>
    </message>
    <message>
        <source>{language} needs {tool}, which was not found. Install it, and put its folder on the PATH.</source>
        <translation>{language}에 필요한 {tool} 명령을 찾지 못했습니다. 설치한 뒤 그 폴더를 PATH에 넣으세요.</translation>
    </message>
    <message>
        <source>the number of regions that are all joined to each other</source>
        <translation>서로 모두 이어진 지역의 수</translation>
    </message>
    <message>
        <source>Go on from a region only when its distance has improved.</source>
        <translation>거리가 줄었을 때만 그 지역에서 탐색을 이어 가세요.</translation>
    </message>
    <message>
        <source>The program goes wrong when several roads join the same two regions. Keep only the shortest.</source>
        <translation>같은 두 지역을 잇는 길이 여럿일 때 틀립니다. 가장 짧은 길만 남기세요.</translation>
    </message>
    <message>
        <source>Plain drops</source>
        <translation>평범한 낙하</translation>
    </message>
    <message>
        <source>Exactly at the range</source>
        <translation>정확히 수색 범위</translation>
    </message>
    <message>
        <source>Shorter ways by more roads</source>
        <translation>돌아가는 지름길</translation>
    </message>
    <message>
        <source>Regions that are cut off</source>
        <translation>고립된 지역</translation>
    </message>
    <message>
        <source>Repeated roads</source>
        <translation>중복된 길</translation>
    </message>
    <message>
        <source>Some programs that the judge accepted get repeated roads wrong too. Only this group has any, so the other groups show what else is wrong.</source>
        <translation>채점기를 통과한 프로그램 중에도 중복된 길을 잘못 다루는 것이 있습니다. 중복된 길은 이 그룹에만 있으므로, 다른 그룹에서 나머지 잘못을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>with the roads listed in reverse order</source>
        <translation>길을 역순으로 나열하면</translation>
    </message>
    <message>
        <source>with the regions numbered in reverse order</source>
        <translation>지역 번호를 역순으로 매기면</translation>
    </message>
    <message>
        <source>with one more region, which has no roads</source>
        <translation>길이 없는 지역을 하나 더하면</translation>
    </message>
    <message>
        <source>with a range of {new} instead of {old}</source>
        <translation>수색 범위가 {old} 대신 {new}이면</translation>
    </message>
    <message>
        <source>the road &apos;{a} {b} {length}&apos;</source>
        <translation>&apos;{a} {b} {length}&apos; 길</translation>
    </message>
    <message>
        <source>without {road}</source>
        <translation>{road}이 없으면</translation>
    </message>
    <message>
        <source>when {road} names its ends the other way</source>
        <translation>{road}의 양 끝을 바꿔 적으면</translation>
    </message>
    <message>
        <source>when {road} is {new} long</source>
        <translation>{road}의 길이가 {new}이면</translation>
    </message>
    <message>
        <source>without region {number}</source>
        <translation>{number}번 지역이 없으면</translation>
    </message>
    <message>
        <source>when the items in region {number} are {new}, not {old}</source>
        <translation>{number}번 지역의 아이템이 {old}개 대신 {new}개이면</translation>
    </message>
    <message>
        <source>the number of keys</source>
        <translation>열쇠의 수</translation>
    </message>
    <message>
        <source>A list of the doors that wait for each key spares searching again.</source>
        <translation>열쇠마다 기다리는 문의 목록을 두면 다시 탐색하지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>A key on the border does not open a door that the program met before it. Put a ring of floor around the map and start there, so that every key goes through the same code.</source>
        <translation>가장자리의 열쇠가 그보다 먼저 만난 문을 열지 못합니다. 지도 바깥을 빈 칸으로 한 겹 두르고 거기서 시작해, 모든 열쇠가 같은 코드를 거치게 하세요.</translation>
    </message>
    <message>
        <source>Plain heists</source>
        <translation>평범한 잠입</translation>
    </message>
    <message>
        <source>Prizes and keys on the border</source>
        <translation>가장자리의 문서와 열쇠</translation>
    </message>
    <message>
        <source>Doors met before their keys</source>
        <translation>열쇠보다 먼저 만나는 문</translation>
    </message>
    <message>
        <source>Several maps in one input</source>
        <translation>한 입력에 여러 지도</translation>
    </message>
    <message>
        <source>with the maps in reverse order</source>
        <translation>지도의 순서를 뒤집으면</translation>
    </message>
    <message>
        <source>without map {number}</source>
        <translation>{number}번 지도가 없으면</translation>
    </message>
    <message>
        <source>{change} in map {number}</source>
        <translation>{number}번 지도에서 {change}</translation>
    </message>
    <message>
        <source>without the first {thing}</source>
        <translation>첫 번째 {thing} 하나가 없으면</translation>
    </message>
    <message>
        <source>without the second {thing}</source>
        <translation>두 번째 {thing} 하나가 없으면</translation>
    </message>
    <message>
        <source>without the third {thing}</source>
        <translation>세 번째 {thing} 하나가 없으면</translation>
    </message>
    <message>
        <source>without the {thing}</source>
        <translation>{thing} 하나가 없으면</translation>
    </message>
    <message>
        <source>without the {thing} at row {row}, column {column}</source>
        <translation>{row}행 {column}열의 {thing} 하나가 없으면</translation>
    </message>
    <message>
        <source>when key {letter} is not held at the start</source>
        <translation>{letter} 열쇠를 처음에 갖고 있지 않으면</translation>
    </message>
    <message>
        <source>when key {letter} is held from the start</source>
        <translation>{letter} 열쇠를 처음부터 갖고 있으면</translation>
    </message>
    <message>
        <source>with the letter {old} renamed {new}</source>
        <translation>글자 {old} 대신 {new} 글자를 쓰면</translation>
    </message>
    <message>
        <source>with a ring of floor around the map</source>
        <translation>지도 바깥을 빈 칸으로 한 겹 두르면</translation>
    </message>
    <message>
        <source>answer ← the new keys found</source>
        <translation>답 ← 새로 찾은 열쇠의 수</translation>
    </message>
    <message>
        <source>answer ← the documents taken</source>
        <translation>답 ← 훔친 문서의 수</translation>
    </message>
    <message>
        <source>One search from the boss finds the distance of every player.</source>
        <translation>보스에서 한 번만 탐색하면 모든 플레이어의 거리를 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The program lets a walled-off player, who cannot reach the boss, fight from the start. Leave out the players that the search never reaches.</source>
        <translation>벽에 막혀 보스에게 갈 수 없는 플레이어가 처음부터 싸우는 것으로 봅니다. 탐색이 닿지 않은 플레이어는 빼세요.</translation>
    </message>
    <message>
        <source>The program counts a walled-off player, who cannot reach the boss, among those who get loot. Leave out the players that the search never reaches.</source>
        <translation>벽에 막혀 보스에게 갈 수 없는 플레이어도 전리품을 받는 것으로 셉니다. 탐색이 닿지 않은 플레이어는 빼세요.</translation>
    </message>
    <message>
        <source>The program crashes or hangs on a walled-off player, who cannot reach the boss. Let the search end without them, and leave them out of the fight.</source>
        <translation>벽에 막혀 보스에게 갈 수 없는 플레이어가 있으면 죽거나 끝나지 않습니다. 그 플레이어 없이도 탐색이 끝나게 하고, 전투에서 빼세요.</translation>
    </message>
    <message>
        <source>The program crashes or hangs unless the ids are a, b, c and so on. Allow for any of the 26 letters.</source>
        <translation>아이디가 a, b, c 순서가 아니면 죽거나 끝나지 않습니다. 26개 글자 어느 것이든 받도록 하세요.</translation>
    </message>
    <message>
        <source>Plain raids</source>
        <translation>평범한 레이드</translation>
    </message>
    <message>
        <source>Ties and close calls</source>
        <translation>동시 도착과 간발의 차</translation>
    </message>
    <message>
        <source>Ids and dps lines in any order</source>
        <translation>임의의 아이디와 dps 순서</translation>
    </message>
    <message>
        <source>Walled-off players</source>
        <translation>벽에 막힌 플레이어</translation>
    </message>
    <message>
        <source>Long walks</source>
        <translation>먼 거리</translation>
    </message>
    <message>
        <source>with the dps lines in the order of the alphabet</source>
        <translation>dps 줄을 알파벳 순서로 놓으면</translation>
    </message>
    <message>
        <source>with the dps lines in reverse order</source>
        <translation>dps 줄을 역순으로 놓으면</translation>
    </message>
    <message>
        <source>with player {id} renamed {name}</source>
        <translation>플레이어 {id}의 아이디가 {name}이면</translation>
    </message>
    <message>
        <source>with {new:,} HP instead of {old:,}</source>
        <translation>HP가 {old:,} 대신 {new:,}이면</translation>
    </message>
    <message>
        <source>when player {id} has {new:,} dps instead of {old:,}</source>
        <translation>플레이어 {id}의 dps가 {old:,} 대신 {new:,}이면</translation>
    </message>
    <message>
        <source>without player {id}</source>
        <translation>{id} 플레이어가 없으면</translation>
    </message>
    <message>
        <source>one cell to the right</source>
        <translation>오른쪽으로 한 칸</translation>
    </message>
    <message>
        <source>one cell down</source>
        <translation>아래로 한 칸</translation>
    </message>
    <message>
        <source>one cell to the left</source>
        <translation>왼쪽으로 한 칸</translation>
    </message>
    <message>
        <source>one cell up</source>
        <translation>위로 한 칸</translation>
    </message>
    <message>
        <source>with player {id} {way}</source>
        <translation>{id} 플레이어를 {way} 옮기면</translation>
    </message>
    <message>
        <source>with the boss {way}</source>
        <translation>보스를 {way} 옮기면</translation>
    </message>
    <message>
        <source>for each open neighbour that has no dist with these keys yet:</source>
        <translation>지나갈 수 있고 지금 가진 열쇠로는 아직 거리가 없는 이웃마다:</translation>
    </message>
    <message>
        <source>for each neighbour that can step to cell, and has no dist yet:</source>
        <translation>이 칸으로 올 수 있고 아직 거리가 없는 이웃마다:</translation>
    </message>
    <message>
        <source>Players, in order of arrival</source>
        <translation>플레이어, 도착 순서대로</translation>
    </message>
    <message>
        <source>{cell} joins the queue at distance {distance}, and its door uses up one key {key}.</source>
        <translation>{cell} 칸이 거리 {distance}에서 큐에 들어가며, 그 문에 {key} 열쇠 하나를 씁니다.</translation>
    </message>
    <message>
        <source>Player {id} arrives at {second} s, and the boss still has {hp:,} HP.</source>
        <translation>{id} 플레이어가 {second}초에 도착하고, 보스의 HP는 그대로 {hp:,}입니다.</translation>
    </message>
    <message>
        <source>Player {id} arrives at {second} s, when the boss&apos;s HP is {sum}.</source>
        <translation>{id} 플레이어가 {second}초에 도착하고, 그때 보스의 HP는 {sum}입니다.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>예상 원인</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Mark on the drawing: {clue}</source>
        <translation>그림에 표시: {clue}</translation>
    </message>
    <message>
        <source>Mark it on the drawing</source>
        <translation>그림에 표시</translation>
    </message>
    <message>
        <source>Smallest input</source>
        <translation>가장 작은 입력</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>오류 출력</translation>
    </message>
    <message>
        <source>Why the answer is what it is</source>
        <translation>정답의 이유</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>Hold it to the judge&apos;s time and memory</source>
        <translation>채점기의 시간과 메모리 제한 적용</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>How its time grows</source>
        <translation>실행 시간의 증가</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>통과한 케이스</translation>
    </message>
    <message>
        <source>Time and memory</source>
        <translation>시간과 메모리</translation>
    </message>
    <message>
        <source>On the open puzzle.</source>
        <translation>열린 퍼즐로 실행했습니다.</translation>
    </message>
    <message>
        <source>So far:</source>
        <translation>지금까지:</translation>
    </message>
    <message>
        <source>1 different failure.</source>
        <translation>실패는 1가지입니다.</translation>
    </message>
    <message>
        <source>{count} different failures.</source>
        <translation>실패는 {count}가지입니다.</translation>
    </message>
    <message>
        <source>Right, but too slow</source>
        <translation>답은 맞지만 너무 느립니다</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>채점 중…</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>채점 결과 없음</translation>
    </message>
    <message>
        <source>Right, but too much memory</source>
        <translation>답은 맞지만 메모리가 많습니다</translation>
    </message>
    <message>
        <source>Making the cases</source>
        <translation>케이스를 만드는 중</translation>
    </message>
    <message>
        <source>Grade a folder</source>
        <translation>폴더 채점</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>선택하지 않음</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Each source file in the folder, or in a folder within it, is one program.</source>
        <translation>폴더와 그 하위 폴더에 있는 소스 파일 하나가 프로그램 하나입니다.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>채점표</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV로 저장…</translation>
    </message>
    <message>
        <source>Run the programs</source>
        <translation>프로그램 실행</translation>
    </message>
    <message>
        <source>The folder cannot be graded.</source>
        <translation>폴더를 채점할 수 없습니다.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>최장 시간</translation>
    </message>
    <message>
        <source>{done} of 1 program</source>
        <translation>프로그램 1개 중 {done}개</translation>
    </message>
    <message>
        <source>{done} of {count} programs</source>
        <translation>프로그램 {count}개 중 {done}개</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>표를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>{seconds:.2f} s</source>
        <translation>{seconds:.2f}초</translation>
    </message>
    <message>
        <source>Check again when it is saved</source>
        <translation>저장할 때마다 다시 채점</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>보고서 복사</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Choose a program ({languages}). It gets judge text on its standard input, and should print the answers. For each way in which it is wrong, you get a small puzzle that shows it.</source>
        <translation>프로그램을 선택하세요({languages}). 표준 입력으로 채점 입력을 받아 답을 출력해야 합니다. 틀리는 방식마다 그것을 보여 주는 작은 퍼즐을 찾아 드립니다.</translation>
    </message>
    <message>
        <source>The program cannot be read.</source>
        <translation>프로그램을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>A puzzle that the program gets wrong will be drawn here.</source>
        <translation>프로그램이 틀리는 퍼즐이 여기에 그려집니다.</translation>
    </message>
    <message>
        <source>Chec&amp;k my solution</source>
        <translation>내 풀이 채점(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Grade a folder…</source>
        <translation>폴더 채점(&amp;G)…</translation>
    </message>
    <message>
        <source>the number of cells on the map</source>
        <translation>지도의 칸 수</translation>
    </message>
    <message>
        <source>Lootpath cannot build a {suffix} file.</source>
        <translation>{suffix} 파일은 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>On this machine it took at most {seconds:.2f} s, too short a time to measure its memory.</source>
        <translation>이 컴퓨터에서 최대 {seconds:.2f}초가 걸렸습니다. 너무 짧아 메모리는 재지 못했습니다.</translation>
    </message>
    <message>
        <source>The program collects items from regions that no way leads to. Start every distance at a value such as 1000: not 0 or -1, nor so large that a sum of two overflows.</source>
        <translation>갈 수 없는 지역의 아이템도 줍습니다. 거리의 초깃값은 1000 정도로 하세요. 0이나 -1도, 둘을 더하면 오버플로가 나는 큰 값도 안 됩니다.</translation>
    </message>
    <message>
        <source>Finding how short a route can be</source>
        <translation>경로가 얼마나 짧아질 수 있는지 계산하는 중</translation>
    </message>
    <message>
        <source>The best route found takes {steps:,} steps, at most {percent}% longer than the best possible: none takes fewer than {least:,}.</source>
        <translation>찾은 경로는 {steps:,}칸으로, 최단 경로보다 많아야 {percent}% 깁니다. {least:,}칸보다 짧은 경로는 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Rows and columns</source>
        <translation>행과 열(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit name or length</source>
        <translation>이름 또는 길이 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;notes</source>
        <translation>메모 편집(&amp;N)</translation>
    </message>
    <message>
        <source>Puzzles in this &amp;file</source>
        <translation>이 파일의 퍼즐(&amp;F)</translation>
    </message>
    <message>
        <source>Replay the drop</source>
        <translation>낙하 리플레이</translation>
    </message>
    <message>
        <source>Find the smallest puzzle that your program gets wrong.</source>
        <translation>내 프로그램이 틀리는 가장 작은 퍼즐을 찾습니다.</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>아래로 이동(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Sort puzzles</source>
        <translation>퍼즐 정렬(&amp;S)</translation>
    </message>
    <message>
        <source>Apply mend</source>
        <translation>수정안 적용</translation>
    </message>
</context>
</TS>
